"""A memo for games with no redeal left, in which one loss stands for many positions.

The waste is then a stack, and most failures never dig far into it. Nor do they ask the suit of most
cards in the columns: that matters only when a card of the same rank is wanted at home. So each lost
position keeps the cards that its search *looked at*:

- every card dealt to the stock, from the deepest that ever topped the waste to the last;
- every card that was wanted at home while a card of its rank was uncovered;
- the roots, which an outline does not tell from cards at home.

Take another position with the same *outline*, which is all but the suits of the covers, and with
those cards in the same spots. Its search would take the same steps one for one, and fail as well.
So would that of a looser game, whose board sees less of the spots.

An entry's key is the outline, and its `cards` are those looked at. After it come the *details*,
which are sets of cards. Under one outline, a card with the same bits in them lies in the same spot
of the columns, or in none. This serves `RankBoard` and `ColumnBoard`.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from canfield.solver.allowance import Allowance
    from canfield.solver.board import Board
    from canfield.solver.column_board import ColumnBoard, cover_of
    from canfield.solver.declared import (
        MOST_ENTRIES,
        Entry,
        Outcome,
        Position,
        Words,
        entry_of,
        has_key,
        index_of,
        lowest,
        of_same_rank,
        stacked,
        wanted_after,
    )
    from canfield.solver.memo import Memo


class LastPassMemo(Memo):
    details: Words

    def __init__(self, allowance: Allowance, board: Board) -> None:
        Memo.__init__(self, allowance)
        self.layout = board.layout
        self.detail_words = 3 if isinstance(board, ColumnBoard) else 1
        self.entry_bytes += 8 * self.detail_words

    def meet(self, at: Position) -> Outcome:
        self.details[0], self.earliest = at.columns, MOST_ENTRIES
        shape = stacked(at.columns) if self.detail_words == 1 else self._read_columns(at)
        self.key[0], self.key[1] = at.reserve << 52 | shape, at.home | at.roots
        self.key[2] = at.this_pass
        cell = self._cell(self.key)
        number = cell[0]
        while number:
            entry = entry_of(self, number)
            if has_key(entry, self.key):
                differences = self._differences(entry)
                if entry.state == Outcome.LOST and not differences & entry.cards:
                    self.note(entry.cards)
                    return Outcome.LOST
                if entry.state == Outcome.WON and not differences:
                    return Outcome.WON
                if entry.state == Outcome.UNKNOWN and not differences:
                    self.earliest = number
                    return Outcome.LOST
            number = entry.earlier

        looked_at = at.roots | wanted_after(at.home) & of_same_rank(at.ends)
        if at.stock:
            top = self.layout.waste_top(at)
            deepest = self.layout.place_of[index_of(top)] if top else lowest(at.stock)
            looked_at |= self.layout.cards_from[index_of(deepest)]
        details = self._details_of(self._enter(cell, looked_at, 0))
        for part in range(self.detail_words):
            details[part] = self.details[part]
        return Outcome.UNKNOWN

    @cython.locals(looked_at=cython.ulonglong)
    def settle(self, first: int, state: int) -> None:
        # Those that are settled together can all reach each other, so they share what they saw.
        looked_at, before = 0, self.unsettled_count
        while self.unsettled_count and self._newest_unsettled() >= entry_of(self, first):
            looked_at |= self._newest_unsettled().cards
            self.unsettled_count -= 1
        after, self.unsettled_count = self.unsettled_count, before
        while self.unsettled_count > after:
            entry = self._newest_unsettled()
            entry.state, entry.cards = state, looked_at
            self.unsettled_count -= 1
        self.note(looked_at)

    def note(self, looked_at: int) -> None:
        """Add to what the position being searched has seen, or one that will be settled with it."""
        self.looked_at = looked_at
        if self.unsettled_count:
            self._newest_unsettled().cards |= looked_at

    def _read_columns(self, at: Position) -> int:
        """The lengths of real columns, in the order of their roots.

        Reading through them, a card's spot is then told by how many of its rank came before: 0 to
        3, which are counted in `ones` and `twos`, and are the last two details.
        """
        lengths = ones = twos = self.details[1] = self.details[2] = 0
        roots = at.roots
        while roots:
            card = lowest(roots)
            roots ^= card
            lengths <<= 6
            while card:
                lengths += 1
                self.details[1] |= card & ones
                self.details[2] |= card & twos
                rank = of_same_rank(card)
                twos |= rank & ones
                ones ^= rank
                card = cover_of(at, card)
        return lengths

    def _details_of(self, entry: Entry) -> Words:
        return cython.cast(cython.p_ulonglong, entry + 1)

    def _differences(self, entry: Entry) -> int:
        """The cards that lie elsewhere in that entry."""
        cards = 0
        for part in range(self.detail_words):
            cards |= self._details_of(entry)[part] ^ self.details[part]
        return cards
