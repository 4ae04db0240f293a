"""Taking the detours out of a winning line. The C types are in polish.pxd."""

from __future__ import annotations

from array import array

import cython

from canfield.game import Move

if not cython.compiled:
    from canfield.solver.layout import NONE, Layout


def polished(start: Layout, card_moves: list[int]) -> tuple[Move, ...]:
    """The line written out in full, less every move that a card can do without."""
    line = _Line(start, card_moves)
    while line.shorten():
        pass
    return line.written()


class _Line:
    """Moves of cards, each `card << 6 | onto`, or NONE where one has been struck out."""

    def __init__(self, start: Layout, card_moves: list[int]) -> None:
        self.start, self.before, self.trial = start, Layout(), Layout()
        self.moves, self.length = array("i", card_moves), len(card_moves)
        self.trial.copy(self.start)
        self._wins_from(0)
        self.fewest = self.trial.moves_made

    def shorten(self) -> bool:
        """Wherever one card moves twice, try to make do with one move or none."""
        shortened = False
        self.before.copy(self.start)
        for first in range(self.length):
            for second in range(first + 1, self.length):
                early, late = self.moves[first], self.moves[second]
                if early != NONE and early >> 6 == late >> 6:
                    shortened |= (
                        self._replace(first, NONE, second, NONE)
                        or self._replace(first, late, second, NONE)
                        or self._replace(first, NONE, second, late)
                        or self._replace(first, NONE, second, early)
                    )
            self._play(self.before, first)
        return shortened

    def written(self) -> tuple[Move, ...]:
        self.trial.copy(self.start)
        written: list[Move] = []
        self.trial.written = written
        self._wins_from(0)
        return tuple(written)

    def _replace(self, first: int, early: int, second: int, late: int) -> bool:
        old_early, old_late = self.moves[first], self.moves[second]
        self.moves[first], self.moves[second] = early, late
        self.trial.copy(self.before)
        if self._wins_from(first) and self.trial.moves_made <= self.fewest:
            self.fewest = self.trial.moves_made
            return True
        self.moves[first], self.moves[second] = old_early, old_late
        return False

    def _wins_from(self, first: int) -> bool:
        at = first
        while at < self.length and self._play(self.trial, at):
            at += 1
        return at == self.length and not self.trial.away

    def _play(self, layout: Layout, at: int) -> bool:
        move = self.moves[at]
        return move == NONE or (layout.away != 0 and layout.play(move >> 6, move & 63))
