"""Positions, and the order of the reserve and the stock, which all positions of a game share.

The waste and then the stock are one row of *places*, a bit for each, in the order in which their
cards are turned. A card that is played leaves its place empty. Turning is no step of a search: any
card that turning can bring to the top of the waste is *within reach*, and is played directly.
"""

from __future__ import annotations

import cython

from canfield.game import Table
from canfield.solver.packing import BITS, has_redeals_to_spare

# A position for Python to keep: columns, roots, home, stock, waste, reserve, redeals and so on.
PackedPosition = tuple[int, ...]

if not cython.compiled:
    from canfield.solver.declared import (
        HIGH_ROWS,
        ODD_ROWS,
        ONE,
        UNLIMITED,
        Position,
        Words,
        count,
        highest,
        index_of,
        lowest,
    )


class Layout:
    start: Position
    reserve_cards: Words  # the top card, by the number of cards in the reserve
    card_at: Words  # by `index_of` a place
    place_of: Words  # by `index_of` a card
    cards_from: Words  # by `index_of` a place: the cards dealt to it and to all behind it

    def __init__(self, table: Table) -> None:
        self.base_rank, self.draw = table.base_rank, table.rules.draw
        self.places = len(table.waste) + len(table.stock)
        self._read(table)
        self._list_cards_from()
        self._group(cython.address(self.start))

    def _read(self, table: Table) -> None:
        bits, at = BITS[self.base_rank], cython.address(self.start)
        for column in table.columns:
            holder = 0
            for dealt in column:
                card = bits[dealt]
                at.columns |= card
                at.roots |= 0 if holder else card
                at.on_odd_row |= card if holder & ODD_ROWS else 0
                at.on_high_row |= card if holder & HIGH_ROWS else 0
                holder = card
            at.ends |= holder
        for pile in table.foundations:
            for dealt in pile:
                at.home |= bits[dealt]
        for dealt in table.reserve:
            at.reserve += 1
            self.reserve_cards[at.reserve] = bits[dealt]
        for size, dealt in enumerate(table.waste + table.stock):
            card = bits[dealt]
            self.card_at[index_of(ONE << size)], self.place_of[index_of(card)] = card, ONE << size
        size = len(table.waste)
        at.stock, at.waste = (ONE << self.places) - 1, (ONE << size) - 1
        at.redeals = UNLIMITED if has_redeals_to_spare(table) else table.redeals_left or 0

    def pack(self, at: Position) -> PackedPosition:
        return (
            *(at.columns, at.roots, at.home, at.stock, at.waste, at.reserve, at.redeals),
            *(at.ends, at.on_odd_row, at.on_high_row),
        )

    def unpack(self, packed: PackedPosition, at: Position) -> None:
        at.columns, at.roots, at.home, at.stock, at.waste, at.reserve, at.redeals = packed[:7]
        at.ends, at.on_odd_row, at.on_high_row = packed[7:]
        self._group(at)

    def reorder(self, reserve: int, places: int, cards_in_order: Words) -> None:
        """Deal the bottom of the reserve and these places again. Packed positions still fit."""
        for taken in range(reserve):
            self.reserve_cards[taken + 1] = cards_in_order[taken]
            self.place_of[index_of(cards_in_order[taken])] = 0
        for taken in range(reserve, reserve + count(places)):
            self.card_at[index_of(lowest(places))] = cards_in_order[taken]
            self.place_of[index_of(cards_in_order[taken])] = lowest(places)
            places &= places - 1
        self._list_cards_from()

    def pick_up(self, at: Position, card: int) -> None:
        """Take `card` from the stock or the reserve, if it is in one of them."""
        place = self.place_of[index_of(card)] & at.stock
        if not place:
            at.reserve -= card == self.reserve_cards[at.reserve]
            return
        if not card & at.this_pass and at.redeals != UNLIMITED:
            at.redeals -= 1
        at.stock ^= place
        at.waste = at.stock & place - 1
        # This pass goes on in whole draws from `card`. In a fresh one, all behind it come sooner.
        front = ~self.cards_from[index_of(place)]
        behind = ~front ^ card
        firsts, seconds, lasts = at.firsts, at.seconds, at.lasts
        stops = firsts if card & firsts else seconds if card & seconds else lasts
        at.firsts = firsts & front | seconds & behind
        at.seconds = seconds & front | (lasts if self.draw == 3 else firsts) & behind
        at.lasts = lasts & front | firsts & behind
        self._find_reach(at, stops & behind)

    def keep_front(self, at: Position, places: int) -> None:
        """Leave only the first so many places in the stock, and lift any limit on passes."""
        front = ~self.cards_from[index_of(ONE << places)]
        at.stock &= (ONE << places) - 1
        at.waste &= at.stock
        at.firsts, at.seconds, at.lasts = at.firsts & front, at.seconds & front, at.lasts & front
        at.redeals = UNLIMITED
        at.this_pass &= front
        at.next_pass = at.lasts | self._last_of(at.stock)

    def turn(self, at: Position) -> None:
        """Draw, after a redeal if need be. This leaves the reach as it was."""
        if at.stock == at.waste:
            at.waste = 0
            at.redeals -= at.redeals != UNLIMITED
        for _ in range(self.draw):
            at.waste |= lowest(at.stock & ~at.waste)

    def turns_to(self, at: Position, card: int) -> int:
        """How many draws and redeals come before `card` is played."""
        place = self.place_of[index_of(card)] & at.stock
        if not place:
            return 0
        upto = at.stock & (place | place - 1)
        if card & at.this_pass:
            return self.draws(upto & ~at.waste)
        return self.draws(at.stock & ~at.waste) + 1 + self.draws(upto)

    def draws(self, places: int) -> int:
        return (count(places) + self.draw - 1) // self.draw

    def waste_top(self, at: Position) -> int:
        return self._last_of(at.waste)

    def _list_cards_from(self) -> None:
        cards, place = 0, ONE << self.places >> 1
        while place:
            cards |= self.card_at[index_of(place)]
            self.cards_from[index_of(place)] = cards
            place >>= 1

    def _group(self, at: Position) -> None:
        """Work out from the places what `pick_up` then keeps up to date."""
        at.firsts = at.seconds = at.lasts = stops = 0
        places, in_pass, in_draw = at.stock, ONE, ONE
        while places:
            card = self.card_at[index_of(lowest(places))]
            at.firsts |= card if in_pass == 1 else 0
            at.seconds |= card if in_pass == min(2, self.draw) else 0
            at.lasts |= card if in_pass == self.draw else 0
            in_pass = 1 if in_pass == self.draw else in_pass + 1
            if not places & at.waste:
                stops |= card if in_draw == self.draw else 0
                in_draw = 1 if in_draw == self.draw else in_draw + 1
            places &= places - 1
        self._find_reach(at, stops)

    def _find_reach(self, at: Position, stops: int) -> None:
        """`stops` are the cards on which the whole draws of this pass end."""
        last = self._last_of(at.stock)
        at.this_pass = self._last_of(at.waste) | stops | last
        at.next_pass = at.lasts | last if at.redeals else 0

    def _last_of(self, places: int) -> int:
        return self.card_at[index_of(highest(places))] if places else 0
