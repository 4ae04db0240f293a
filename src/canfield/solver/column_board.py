"""The board with real columns, which is right under all rules. Each step is one legal move.

A card in a column that is no root lies on a *holder*, which is one rank higher. So two bits for
each card, the row of its holder, tell the columns whole, and forget only their order. Moving a run
changes the bits of its first card alone.
"""

from __future__ import annotations

import cython

from canfield.game import Rules
from canfield.solver.packing import fitting_cards

if not cython.compiled:
    from canfield.solver.board import Board
    from canfield.solver.declared import (
        ALL_CARDS,
        BASE_CARDS,
        BUILD,
        HIGH_ROWS,
        LAST_CARDS,
        ODD_ROWS,
        ONE,
        Position,
        Words,
        count,
        higher_in_suit,
        index_of,
        lowest,
        of_same_rank,
        rank_down,
        rank_up,
        wanted_after,
    )
    from canfield.solver.layout import Layout

# A step that builds has a *target*, a holder or this bit, and keeps its number above BUILD.
SPACE = ONE << 63


def step_onto(card: int, target: int) -> int:
    return card | BUILD | count(target - 1) << 53


def target_of(step: int) -> int:
    return ONE << (step >> 53)


def cover_of(at: Position, card: int) -> int:
    """The card that lies on `card`, or 0."""
    odd = at.on_odd_row if card & ODD_ROWS else ~at.on_odd_row
    high = at.on_high_row if card & HIGH_ROWS else ~at.on_high_row
    return of_same_rank(rank_down(card)) & at.columns & ~at.roots & odd & high


def holder_of(at: Position, card: int) -> int:
    odd = ODD_ROWS if card & at.on_odd_row else ~ODD_ROWS
    high = HIGH_ROWS if card & at.on_high_row else ~HIGH_ROWS
    return SPACE if card & at.roots else of_same_rank(rank_up(card)) & odd & high


def end_of(at: Position, card: int) -> int:
    while not card & at.ends:
        card = cover_of(at, card)
    return card


def tangled(at: Position) -> int:
    """The cards that lie past the wrap in a column: on a card of the base rank, or further on."""
    cards, bases = 0, at.columns & BASE_CARDS & ~at.ends
    while bases:
        card = cover_of(at, lowest(bases))
        bases &= bases - 1
        while card:
            cards |= card
            card = cover_of(at, card)
    return cards


def blocked_columns(at: Position, unsure: int) -> int:
    """How many columns have a card above a lower one of its suit. `unsure` cards do not count."""
    blocked, roots = 0, at.roots if at.columns & ~at.roots & LAST_CARDS else 0
    while roots:
        card, higher = lowest(roots), 0
        roots ^= card
        while card and not card & higher & ~unsure:
            higher |= 0 if card & unsure else higher_in_suit(card)
            card = cover_of(at, card)
        blocked += card != 0
    return blocked


def lift(at: Position, card: int) -> None:
    at.ends |= holder_of(at, card) & ALL_CARDS
    at.roots &= ~card
    at.on_odd_row &= ~card
    at.on_high_row &= ~card


class ColumnBoard(Board):
    fits_on: Words  # These two go by `index_of` a card.
    holders_of: Words

    @cython.locals(number=cython.int, cards=cython.ulonglong)
    def __init__(
        self, layout: Layout, rules: Rules, safe_rounds: int = 0, turned: int = 52
    ) -> None:
        Board.__init__(self, layout, rules, safe_rounds, turned)
        self.moves_any_run = rules.move == "any"
        self.moves_last_card = rules.move != "column"
        self.spaces_take_any = rules.spaces == "any"
        for number, cards in enumerate(fitting_cards(rules, layout.base_rank)):
            self.fits_on[index_of(ONE << number)] = cards
            while cards:
                self.holders_of[index_of(lowest(cards))] |= ONE << number
                cards &= cards - 1

    def list_steps(self, at: Position, steps: Words) -> int:
        wanted, top = wanted_after(at.home), self.layout.reserve_cards[at.reserve]
        safe = self._safe_cards(at, at.ends | top)
        steps[0] = lowest(safe & (at.ends | top))
        if steps[0]:
            return 1

        at_hand = top | self._reach_up_to(at, safe)
        builds = at_hand & ~safe | self.movable(at)
        if not self.has_space(at):
            builds &= self._fitting(at.ends)
        return self._with_targets(at, (at_hand | at.ends) & wanted, builds, steps)

    def allows(self, at: Position, step: int) -> bool:
        card = step & ALL_CARDS
        at_hand = self.layout.reserve_cards[at.reserve] | at.this_pass | at.next_pass
        if not step & BUILD:
            return card & (at_hand | at.ends) & wanted_after(at.home) != 0
        return (
            card & (at_hand | self.movable(at)) != 0
            and target_of(step) & self.targets(at, card) != 0
        )

    def take(self, at: Position, step: int) -> None:
        card = step & ALL_CARDS
        if card & at.columns:
            lift(at, card)
        else:
            self.layout.pick_up(at, card)
            at.home &= ~card
            at.columns |= card
            at.ends |= card
        if step & BUILD:
            self._lay(at, card, target_of(step))
        else:
            at.home |= card
            at.columns ^= card
            at.ends ^= card
        if self.refills and at.reserve and self.has_space(at):
            card = self.layout.reserve_cards[at.reserve]
            at.reserve -= 1
            at.columns |= card
            at.roots |= card
            at.ends |= card

    def targets(self, at: Position, card: int) -> int:
        """Where `card` may be built, if it may leave its pile."""
        targets = self._ends_for(at, card)
        if card & at.columns and targets:
            targets &= ~end_of(at, card)  # A long run can fit on its own last card.
        if card & at.roots or not self.has_space(at):
            return targets  # In a space, a whole column would only change places.
        if self.spaces_take_any or not card & (at.columns | at.home):
            targets |= SPACE
        return targets

    def movable(self, at: Position) -> int:
        """The cards of the columns and the foundations that may leave for another column."""
        cards = self._cards_to_take_back(at) if self.take_back else 0
        if self.moves_any_run:
            return cards | at.columns
        return cards | at.roots | (at.ends if self.moves_last_card else 0)

    def has_space(self, at: Position) -> bool:
        return count(at.roots) < self.column_count

    def _with_targets(self, at: Position, homes: int, builds: int, steps: Words) -> int:
        """As `_in_order`, with a step for each target of a card that is built."""
        ordered, size = cython.declare(cython.ulonglong[105]), 0
        for index in range(self._in_order(at, homes, builds, ordered)):
            card = ordered[index] & ALL_CARDS
            targets = self.targets(at, card) if ordered[index] & BUILD else 0
            steps[size] = card
            size += not ordered[index] & BUILD
            while targets:
                steps[size] = step_onto(card, lowest(targets))
                targets, size = targets & targets - 1, size + 1
        return size

    @cython.locals(found=cython.ulonglong)
    def _holding_only(self, holders: int, cards: int) -> int:
        found = 0
        while holders:
            if not self.fits_on[index_of(lowest(holders))] & ~cards:
                found |= lowest(holders)
            holders &= holders - 1
        return found

    def _fitting(self, holders: int) -> int:
        cards = 0
        while holders:
            cards |= self.fits_on[index_of(lowest(holders))]
            holders &= holders - 1
        return cards

    def _ends_for(self, at: Position, card: int) -> int:
        return self.holders_of[index_of(card)] & at.ends

    def _lay(self, at: Position, card: int, target: int) -> None:
        at.ends &= ~target
        at.roots |= card if target == SPACE else 0
        at.on_odd_row |= card if target & ODD_ROWS else 0
        at.on_high_row |= card if target & HIGH_ROWS else 0
