"""Short searches that stop where a hidden card would show, for players that cannot peek."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from canfield.game import Move, Table
from canfield.solver.board import Board, Position
from canfield.solver.bridge import card_moves
from canfield.solver.layout import layout_of
from canfield.solver.packing import board_for, position_of
from canfield.solver.polish import polished
from canfield.solver.search import Progress
from canfield.solver.solving import Verdict, new_search, verdict_of

_MEMORY_BYTES = 32_000_000


@dataclass(frozen=True, slots=True)
class Way:
    """Steps of which the last, and no other, takes the reserve's top card."""

    end: Position
    steps: tuple[int, ...]

    @property
    def cards_spent(self) -> int:
        """The cards that are home at the end, plus those out of the stock, less a constant."""
        _columns, _roots, home, stock, *_ = self.end
        return home.bit_count() - stock.bit_count()

    def moves(self, table: Table) -> tuple[Move, ...]:
        layout = layout_of(table)
        return polished(layout, card_moves(layout, board_for(table), list(self.steps)))


def shortest_ways(table: Table, positions: int) -> tuple[list[Way], bool]:
    """The ways found among about this many positions, and whether there can be no other.

    A way is left out if a shorter one leads to its end: what can wait is better decided with the
    next card in sight.
    """
    board = board_for(table)
    seen = {board.position()}
    ways: list[Way] = []
    before: list[tuple[Position, tuple[int, ...]]] = [(board.position(), ())]
    after: list[Position] = []
    while before and positions > 0:
        positions -= len(before) + len(after)
        after = [end for start in after for _, end, turns in _new(board, start, seen) if not turns]
        shallower, before = before, []
        for start, steps in shallower:
            for step, end, turns in _new(board, start, seen):
                if turns:
                    ways.append(Way(end, (*steps, step)))
                    after.append(end)
                else:
                    before.append((end, (*steps, step)))
    return ways, not before


def can_make_progress(table: Table) -> bool:
    """Whether any moves at all can take a card from the reserve or the stock, or a new one home."""
    board = board_for(table)
    home, stock = board.home, board.stock
    seen, stack = {board.position()}, [board.position()]
    while stack:
        for _, end, turns in _new(board, stack.pop(), seen):
            if turns or end[2] & ~home or end[3] != stock:
                return True
            stack.append(end)
    return False


def _new(
    board: Board, start: Position, seen: set[Position]
) -> Iterator[tuple[int, Position, bool]]:
    """Steps to positions not yet seen, and whether each turns up a reserve card."""
    board.arrange(*start)
    reserve = board.reserve
    for step, end in board.successors():
        if end not in seen:
            seen.add(end)
            yield step, end, end[5] < reserve


class Guess:
    """One order of the reserve. Ways that were found under any other order fit it too."""

    def __init__(self, table: Table) -> None:
        self._start = position_of(table)
        self._search = new_search(table, table.rules.take_back, _MEMORY_BYTES)

    def winning_way(self, positions: int) -> Way | None:
        """How a line that wins under this order begins. Ask this before any `verdicts`."""
        if self._search_from(self._start, positions) is not Progress.WON:
            return None
        board, line = self._search.board, self._search.line()
        board.arrange(*self._start)
        reserve, length = board.reserve, 0
        while board.reserve == reserve:
            board.take(line[length])
            length += 1
        return Way(board.position(), tuple(line[:length]))

    def verdicts(self, ways: Iterable[Way], positions: int) -> Iterator[Verdict]:
        for way in ways:
            progress = self._search_from(way.end, positions)
            if progress is Progress.WON:
                self._search.remember_win()
            yield verdict_of(progress)

    def _search_from(self, position: Position, positions: int) -> Progress:
        self._search.board.arrange(*position)
        self._search.begin()
        return self._search.advance(positions)
