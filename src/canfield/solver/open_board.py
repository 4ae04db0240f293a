"""The games with open cards, on real columns.

Three things keep the positions few. Each only helps the player, so a loss is still a proof, under
all rules.

- A loose card is built only as a *link*, at the moment that another card needs it to reach the end
  of a column. Until then it can wait in the stock, where it covers nothing. Nor need it fill a
  space, since here any card that could lie on it may fill the space itself.
- Open *twins*, which hold the same cards and lie on the same cards, are not told apart until one
  goes home. It then counts as whichever suits the player.
- With the reserve gone, a column free and no card tangled, the game counts as won.
"""

from __future__ import annotations

import cython

from canfield.game import Rules

if not cython.compiled:
    from canfield.solver.column_board import (
        SPACE,
        ColumnBoard,
        blocked_columns,
        cover_of,
        holder_of,
        lift,
        tangled,
    )
    from canfield.solver.declared import (
        ALL_CARDS,
        BUILD,
        ONE,
        Position,
        Words,
        index_of,
        lowest,
        wanted_after,
    )
    from canfield.solver.layout import Layout


class OpenBoard(ColumnBoard):
    twins_of: Words  # by `index_of` a card, which is among them

    @cython.locals(number=cython.int, other=cython.int)
    def __init__(self, layout: Layout, rules: Rules, safe_rounds: int, turned: int) -> None:
        ColumnBoard.__init__(self, layout, rules, safe_rounds, turned)
        self.spaces_take_any = True
        for number in range(52):
            own = index_of(ONE << number)
            for other in range(number % 13, 52, 13):
                twin = index_of(ONE << other)
                holds_alike = self.fits_on[own] == self.fits_on[twin]
                if holds_alike and self.holders_of[own] == self.holders_of[twin]:
                    self.twins_of[own] |= ONE << other

    def is_won(self, at: Position) -> bool:
        return not at.reserve and self.has_space(at) and (self.moves_any_run or not tangled(at))

    def list_steps(self, at: Position, steps: Words) -> int:
        if not self.moves_last_card and blocked_columns(at, self._unsure(at)):
            return 0  # See `quick_losses.Deadlocks`.
        wanted, top = wanted_after(at.home), self.layout.reserve_cards[at.reserve]
        uncovered = top | at.ends & ~self.open_cards
        steps[0] = lowest(self._safe_cards(at, uncovered) & uncovered)
        if steps[0]:
            return 1

        at_hand = top | at.this_pass | at.next_pass
        ready = at_hand | uncovered | self._open_twins(at, at.ends & self.open_cards)
        homes = wanted & self._with_open_cards(ready, self._open_twins(at, self._loose(at)))
        return self._with_targets(at, homes, at_hand | self.movable(at), steps)

    def take(self, at: Position, step: int) -> None:
        if step & self.open_cards and not step & BUILD:
            self._loosen(at, step & ALL_CARDS)
        ColumnBoard.take(self, at, step)
        self.normalise(at)

    @cython.locals(ends=cython.ulonglong)
    def _ends_for(self, at: Position, card: int) -> int:
        ends, loose = 0, self._loose(at)
        while card:
            holders = self.holders_of[index_of(card)]
            ends |= holders & at.ends
            card = lowest(holders & loose)
            loose ^= card
        return ends

    def _lay(self, at: Position, card: int, target: int) -> None:
        while target != SPACE and not target & self.holders_of[index_of(card)]:
            link = lowest(self.holders_of[index_of(card)] & self._loose(at))
            at.columns |= link
            ColumnBoard._lay(self, at, card, link)
            card = link
        ColumnBoard._lay(self, at, card, target)

    def _loose(self, at: Position) -> int:
        return self.open_cards & ~at.home & ~at.columns

    def _open_twins(self, at: Position, cards: int) -> int:
        twins = 0
        while cards:
            twins |= self.twins_of[index_of(lowest(cards))]
            cards &= cards - 1
        return twins & self.open_cards & ~at.home

    def _unsure(self, at: Position) -> int:
        """The open cards in the columns that could as well be one of their twins."""
        unsure, cards = 0, at.columns & self.open_cards
        while cards:
            if self._open_twins(at, lowest(cards)) != lowest(cards):
                unsure |= lowest(cards)
            cards &= cards - 1
        return unsure

    def _loosen(self, at: Position, card: int) -> None:
        """Make `card` loose. Twins that are ends return to the stock, and one takes its spot."""
        twins = self._open_twins(at, card)
        while twins & at.ends:
            end = lowest(twins & at.ends)
            lift(at, end)
            at.columns ^= end
            at.ends ^= end
        if card & at.columns:
            self._replace(at, card, lowest(twins & ~at.columns))

    def _replace(self, at: Position, card: int, twin: int) -> None:
        holder, cover = holder_of(at, card), cover_of(at, card)
        if cover:
            lift(at, cover)
        lift(at, card)
        at.columns ^= card | twin
        at.ends ^= card | twin
        self._lay(at, twin, holder)
        if cover:
            self._lay(at, cover, twin)

    def normalise(self, at: Position) -> None:
        """Of open twins, call those in the columns the lowest."""
        cards = at.columns & self.open_cards
        while cards:
            card = lowest(cards)
            cards ^= card
            lower_twins = self.twins_of[index_of(card)] & self._loose(at) & card - 1
            if lower_twins:
                self._replace(at, card, lowest(lower_twins))
