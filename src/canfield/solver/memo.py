"""The positions that a search has met, and what became of each.

Entries are numbered from 1 in the order in which they were met, and a hash index finds them. An
entry is *unsettled* while it is on the search's path, or leads back to it.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from canfield.solver.allowance import Allowance, Buffer
    from canfield.solver.declared import (
        ALL_CARDS,
        FORGOTTEN,
        MOST_ENTRIES,
        UNLIMITED,
        Entry,
        Outcome,
        Position,
        Words,
        entry_of,
        has_key,
        holds,
        memset,
        mixed,
        scaled,
    )


class Memo:
    """It knows a position only if it has met that very one."""

    key: Words

    def __init__(self, allowance: Allowance) -> None:
        self.entries, self.index = Buffer(allowance), Buffer(allowance)
        self.unsettled = Buffer(allowance)
        self.entry_bytes = cython.sizeof(Entry)
        self.size = self.capacity = self.cells = self.unsettled_count = self.earliest = 0
        self.looked_at = ALL_CARDS  # the cards on which the latest loss rests

    def meet(self, at: Position) -> Outcome:
        """WON or LOST if that is known of the position. Else UNKNOWN, and it is entered.

        A position that is still unsettled counts as lost, because its steps are being tried
        already. `earliest` is then the first such entry that the answer rests on.
        """
        cell = self._cell_of(at)
        number = cell[0]
        while number:
            entry = entry_of(self, number)
            if has_key(entry, self.key) and entry.cards == at.waste and entry.redeals == at.redeals:
                if entry.state == Outcome.UNKNOWN:
                    self.earliest = number
                if entry.state != FORGOTTEN:
                    return Outcome.WON if entry.state == Outcome.WON else Outcome.LOST
            number = entry.earlier
        self._enter(cell, at.waste, at.redeals)
        return Outcome.UNKNOWN

    def settle(self, first: int, state: int) -> None:
        """Give `state` to the unsettled entries from number `first` on."""
        while self.unsettled_count and self._newest_unsettled() >= entry_of(self, first):
            self._newest_unsettled().state = state
            self.unsettled_count -= 1

    def note(self, looked_at: int) -> None:
        """The loss of the position that is being searched rests on these cards too."""

    def mark_won(self, number: int) -> None:
        entry_of(self, number).state = Outcome.WON

    def has_room(self) -> bool:
        """Whether one more position can be met."""
        if not holds(self.unsettled, 4 * (self.unsettled_count + 1)):
            return False
        return self.size < self.capacity or self._grow()

    def _grow(self) -> bool:
        """The tables start small, so that an easy deal does not pay for clearing large ones."""
        if self.size == self.cells // 2 and holds(self.index, 4 * max(4 * self.cells, 1024)):
            self.cells = min(self.index.size // 4, MOST_ENTRIES)
            memset(self.index.start, 0, 4 * self.cells)
            for number in range(1, self.size + 1):
                cell = self._cell(entry_of(self, number).key)
                entry_of(self, number).earlier, cell[0] = cell[0], number
        if holds(self.entries, self.entry_bytes * (self.size + 2)):
            self.capacity = min(self.entries.size // self.entry_bytes - 1, self.cells // 2)
        return self.size < self.capacity

    def _newest_unsettled(self) -> Entry:
        numbers = cython.cast(cython.p_uint, self.unsettled.start)
        return entry_of(self, numbers[self.unsettled_count - 1])

    def _cell(self, key: Words) -> Words:
        """A cell of the index has its newest entry, and `earlier` leads on to the others."""
        hashed = mixed(mixed(mixed(0, key[0]), key[1]), key[2])
        return cython.cast(cython.p_uint, self.index.start) + scaled(hashed, self.cells)

    def _cell_of(self, at: Position) -> Words:
        # The first word has the cards that lie on another, and so tells the halves of the others.
        # Those that no word names are in the stock.
        self.key[0] = at.reserve << 52 | at.columns & ~at.roots
        self.key[1] = at.home | at.on_odd_row
        self.key[2] = at.roots | at.on_high_row
        self.earliest = MOST_ENTRIES
        return self._cell(self.key)

    def _enter(self, cell: Words, cards: int, redeals: int) -> Entry:
        self.size += 1
        cython.cast(cython.p_uint, self.unsettled.start)[self.unsettled_count] = self.size
        self.unsettled_count += 1
        entry = entry_of(self, self.size)
        entry.key[0], entry.key[1], entry.key[2] = self.key[0], self.key[1], self.key[2]
        entry.cards, entry.redeals, entry.state = cards, redeals, Outcome.UNKNOWN
        entry.earlier, cell[0] = cell[0], self.size
        return entry


class ReachMemo(Memo):
    """Where the cards lie alike, how far the stock is turned matters only for which is played next.

    So a card need not be tried if it was within the reach of a lost position with at least as many
    redeals. `meet` takes those out of the position's reach, and if that leaves none, it is lost.
    """

    def meet(self, at: Position) -> Outcome:
        cell = self._cell_of(at)
        reach = untried = at.this_pass | (at.next_pass if at.redeals == UNLIMITED else 0)
        following = cell[0]
        while following:
            number, entry = following, entry_of(self, following)
            following = entry.earlier
            if not has_key(entry, self.key) or entry.state == FORGOTTEN:
                continue
            if entry.state == Outcome.WON:
                if entry.redeals <= at.redeals and not entry.cards & ~reach:
                    return Outcome.WON
            elif entry.redeals >= at.redeals:
                if entry.state == Outcome.UNKNOWN:
                    self.earliest = number
                untried &= ~(entry.cards | (at.next_pass if entry.redeals > at.redeals else 0))
                if not untried:
                    return Outcome.LOST

        at.this_pass &= untried
        if at.redeals == UNLIMITED:
            at.next_pass &= untried
        self._enter(cell, untried, at.redeals)
        return Outcome.UNKNOWN
