"""The board for four columns in alternating colours: any run moves and anything fills a space.

A card lies on a card of the slot above its own, and the two cards of a slot are *twins*.

The columns are only a set of cards, and their roots. That forgets the order of the columns, and
which twin a card lies on. Neither matters: when one twin is covered and the other is not, the cover
can move across and back, so either may count as the uncovered one. (Should both be in one column,
26 cards apart, some card between them is the twin of another column's last card, and a first move
across parts them.) `lines` puts those moves back. Where a column is free, any cover can move there,
so all cards count as ends.
"""

from __future__ import annotations

import cython

from canfield.game import Rules

if not cython.compiled:
    from canfield.solver.board import Board
    from canfield.solver.declared import (
        ALL_CARDS,
        BASE_CARDS,
        BUILD,
        SLOTS,
        Position,
        Words,
        lowest,
        wanted_after,
    )
    from canfield.solver.layout import Layout


def above(slots: int) -> int:
    return (slots << 1 | slots >> 25) & SLOTS


def below(slots: int) -> int:
    return (slots >> 1 | slots << 25) & SLOTS


def with_one(cards: int) -> int:
    """The slots that have at least one of `cards`."""
    return (cards | cards >> 26) & SLOTS


def with_two(cards: int) -> int:
    return cards & cards >> 26


def cards_of(slots: int) -> int:
    return slots | slots << 26


def has_four(bits: int) -> bool:
    bits &= bits - 1
    bits &= bits - 1
    return bits & bits - 1 != 0


class ColourBoard(Board):
    def __init__(
        self, layout: Layout, rules: Rules, safe_rounds: int = 0, turned: int = 52
    ) -> None:
        Board.__init__(self, layout, rules, safe_rounds, turned)
        self.holders = SLOTS & ~BASE_CARDS if rules.wrap == "cut" else SLOTS

    def is_won(self, at: Position) -> bool:
        """With open cards, a free column and no reserve, so few are lost that it counts as won."""
        return at.ends == ALL_CARDS and not at.reserve if self.open_cards else at.home == ALL_CARDS

    def list_steps(self, at: Position, steps: Words) -> int:
        # An open card counts as loose if its open twin is: either may be meant.
        open_cards = self.open_cards & ~at.home
        loose = open_cards & cards_of(with_one(open_cards & ~at.columns))
        on_table = at.columns | self.layout.reserve_cards[at.reserve] | loose
        safe = self._safe_cards(at, on_table)
        steps[0] = lowest(safe & on_table)
        if steps[0]:
            return 1

        linked = self._ends_with_links(at.ends & SLOTS, loose)
        reach = at.this_pass | at.next_pass
        fits = ALL_CARDS if at.ends == ALL_CARDS else cards_of(below(linked & self.holders))
        ready = reach | self._ready_on_table(at, linked, loose)
        homes = self._with_open_cards(ready, loose) & wanted_after(at.home)
        return self._in_order(at, homes, (reach & ~safe | self._cards_to_build(at)) & fits, steps)

    def _holding_only(self, holders: int, cards: int) -> int:
        return holders & cards_of(above(with_two(cards)) | SLOTS & ~self.holders)

    def _ends_with_links(self, ends: int, loose: int) -> int:
        """`ends`, and the slots in which a chain of loose cards, built on one of them, could end.

        Open cards are built only as the *links* that a step needs. That loses nothing: one that
        stays in the stock can be built later, and meanwhile covers no card.
        """
        more = ends
        while more:
            more = below(more & self.holders) & with_one(loose) & ~ends
            ends |= more
        return ends

    def _cards_to_build(self, at: Position) -> int:
        """The cards outside the stock that it may help to build, wherever they fit."""
        cards = self.layout.reserve_cards[at.reserve]
        # With no refill to come, `normalise` has joined all the runs that need no link.
        if at.ends != ALL_CARDS and (self._will_refill(at) or self.open_cards & ~at.home):
            cards |= at.roots
        return cards | self._cards_to_take_back(at) if self.take_back else cards

    def _ready_on_table(self, at: Position, linked: int, loose: int) -> int:
        """The reserve's top, and the cards in the columns that are uncovered or can be."""
        cards = self.layout.reserve_cards[at.reserve] | at.columns & ~loose & cards_of(linked)
        # A loose card may count as its open twin, where that lies uncovered in a column.
        return cards | loose & at.ends & cards_of(with_one(self.open_cards & at.columns))

    def allows(self, at: Position, step: int) -> bool:
        card, top = step & ALL_CARDS, self.layout.reserve_cards[at.reserve]
        cards = top | at.this_pass | at.next_pass
        if not step & BUILD:
            return card & (cards | at.columns & at.ends) & wanted_after(at.home) != 0
        cards |= self._cards_to_take_back(at) | (at.roots if self._will_refill(at) else 0)
        fits = ALL_CARDS if at.ends == ALL_CARDS else cards_of(below(at.ends & self.holders))
        return card & cards & fits != 0

    def take(self, at: Position, step: int) -> None:
        card = step & ALL_CARDS
        slot = with_one(card)
        open_pair = self.open_cards & ~at.home & cards_of(slot)
        if step & BUILD:
            self._link(at, above(slot))
        elif card & open_pair and open_pair & ~at.columns:
            # Either open twin may be the one in the columns. If that one is uncovered, it is
            # better to send it home and keep the other in the stock.
            if open_pair & at.columns & at.ends:
                at.columns &= ~open_pair
            elif card & at.columns:
                at.columns ^= open_pair
        elif card & at.columns:
            self._link(at, slot)

        self.layout.pick_up(at, card)
        if step & BUILD:
            at.columns |= card
            at.home &= ~card
        else:
            at.columns &= ~card
            at.home |= card
        at.roots &= ~card
        self.normalise(at)

    def _will_refill(self, at: Position) -> bool:
        return self.refills and at.reserve != 0

    def _link(self, at: Position, slot: int) -> None:
        """Build the shortest chain of open cards that leaves a card of `slot` uncovered."""
        while self.open_cards and not slot & at.ends:
            at.columns |= lowest(self.open_cards & ~at.home & ~at.columns & cards_of(slot))
            slot = above(slot)

    def normalise(self, at: Position) -> None:
        """Refill an empty column, and give positions that play alike the same bits."""
        at.on_odd_row = at.on_high_row = 0
        if self._will_refill(at) and not has_four(at.roots):
            at.roots |= self.layout.reserve_cards[at.reserve]
            at.columns |= at.roots
            at.reserve -= 1
        # Of two open twins, call the one in the columns the lower.
        pairs = with_two(self.open_cards & ~at.home)
        at.columns ^= cards_of(pairs & at.columns >> 26 & ~at.columns)
        ones, twos = with_one(at.columns), with_two(at.columns)
        if not self._will_refill(at):
            # With no refill to come, joining two runs can be undone, so all runs count as joined.
            held, both_held = below(ones & self.holders), below(twos & self.holders)
            one_root = ones & ~held | twos & ~both_held
            lower = one_root & at.columns
            at.roots = lower | (one_root & ~lower | twos & ~held) << 26
        # A slot has an uncovered card if it has more cards than there are covers.
        covers = at.columns & ~at.roots
        ends = ones & ~above(with_one(covers)) | twos & ~above(with_two(covers))
        at.ends = cards_of(ends) if has_four(at.roots) else ALL_CARDS
