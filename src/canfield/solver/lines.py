"""From the solver's steps to a line of moves that is fit to show.

A board that forgets the columns leaves out which card is built on, and the moves that can be
undone. `_Expander` puts them in, each only when a step needs it. `Line` takes out detours.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

from canfield.game import DRAW, REDEAL, Move, Table
from canfield.solver.packing import BITS, CARDS

if not cython.compiled:
    from canfield.solver.allowance import Allowance, Buffer
    from canfield.solver.board import Board
    from canfield.solver.column_board import (
        ColumnBoard,
        cover_of,
        end_of,
        holder_of,
        step_onto,
        target_of,
    )
    from canfield.solver.declared import (
        ALL_CARDS,
        BUILD,
        Position,
        Words,
        copy,
        count,
        holds,
        index_of,
        lowest,
    )

FARTHEST_PAIR = 200  # Moves further apart are not tried as one, for no limit stops this work.
_MOST_COLUMNS = 6
# For each base rank and card: its moves to each column, and then home.
_MOVES = {
    base: [
        [*(Move.to_column(card, to) for to in range(_MOST_COLUMNS)), Move.to_foundation(card)]
        for card in cards
    ]
    for base, cards in CARDS.items()
}


def line_for(table: Table, board: Board, steps: Sequence[int]) -> tuple[Move, ...]:
    """The moves that take `steps` from `table`, for which the board was made."""
    line = Line(ColumnBoard(board.layout, table.rules))
    if isinstance(board, ColumnBoard):
        for step in steps:
            line.append(step)
    else:
        _Expander(board, line).follow(steps)
    while line.shorten():
        pass
    return line.written(table)


class Line:
    """Steps on real columns, from the start. One that has been struck out is 0."""

    steps: Words

    def __init__(self, board: ColumnBoard) -> None:
        self.board, self.buffer, self.size = board, Buffer(Allowance()), 0

    def append(self, step: int) -> None:
        if not holds(self.buffer, 8 * (self.size + 1)):
            raise MemoryError
        self.steps = cython.cast(cython.p_ulonglong, self.buffer.start)
        self.steps[self.size] = step
        self.size += 1

    def shorten(self) -> bool:
        """Wherever one card of a win moves twice, try to make do with one move or none."""
        position, shortened = cython.declare(Position, self.board.layout.start), False
        at = cython.address(position)
        for first in range(self.size):
            # A card that went home for good does not move again.
            may_move_again = self.steps[first] & BUILD or self.board.take_back
            for second in range(
                first + 1, min(first + FARTHEST_PAIR, self.size) if may_move_again else 0
            ):
                early, late = self.steps[first], self.steps[second]
                if early & late & ALL_CARDS:
                    shortened |= (
                        self._replace(at, first, 0, second, 0)
                        or self._replace(at, first, late, second, 0)
                        or self._replace(at, first, 0, second, late)
                        or self._replace(at, first, 0, second, early)
                    )
            if step := self._fitted(at, self.steps[first]):
                self.board.take(at, step)
        return shortened

    def written(self, table: Table) -> tuple[Move, ...]:
        position, layout = cython.declare(Position, self.board.layout.start), self.board.layout
        at, roots = cython.address(position), cython.declare(cython.ulonglong[7])
        moves, spelling, bits = [], _MOVES[table.base_rank], BITS[table.base_rank]
        for index, column in enumerate(table.columns):
            roots[index] = bits[column[0]] if column else 0
        for index in range(self.size):
            step = self._fitted(at, self.steps[index])
            card, roots_before = step & ALL_CARDS, at.roots
            if not step or at.home == ALL_CARDS:
                continue
            draws = -1 if card & at.this_pass else layout.draws(at.stock & ~at.waste)
            for turns in range(layout.turns_to(at, card)):
                moves.append(REDEAL if turns == draws else DRAW)
            to = _column_of(at, target_of(step), roots) if step & BUILD else _MOST_COLUMNS
            moves.append(spelling[count(card - 1)][to])
            source = _column_of(at, card, roots) if card & at.roots else _MOST_COLUMNS
            self.board.take(at, step)
            roots[source] = at.roots & ~roots_before & ~card  # the refill, if there is one
            if card & at.roots:
                roots[to] = card
        return tuple(moves)

    def _replace(self, before: Position, first: int, early: int, second: int, late: int) -> bool:
        old_early, old_late = self.steps[first], self.steps[second]
        self.steps[first], self.steps[second] = early, late
        moves = self._moves_to_win(before, first)
        self.steps[first], self.steps[second] = old_early, old_late
        if moves < 0 or moves > self._moves_to_win(before, first):
            return False
        self.steps[first], self.steps[second] = early, late
        return True

    def _moves_to_win(self, before: Position, first: int) -> int:
        """How many moves the steps from `first` on take, or -1 if they do not win."""
        position, moves = cython.declare(Position), 0
        at = cython.address(position)
        copy(at, before)
        for index in range(first, self.size):
            if step := self._fitted(at, self.steps[index]):
                moves += self.board.layout.turns_to(at, step & ALL_CARDS) + 1
                self.board.take(at, step)
                if at.home == ALL_CARDS:
                    return moves
            elif self.steps[index] and not self.steps[index] & at.roots:  # A column can stay put.
                break
        return -1

    def _fitted(self, at: Position, step: int) -> int:
        """`step`, or else its card onto another target, or else 0.

        So a step keeps its meaning when earlier ones change.
        """
        if not step or self.board.allows(at, step):
            return step
        targets = self.board.targets(at, step & ALL_CARDS) if step & BUILD else 0
        step = step_onto(step & ALL_CARDS, lowest(targets)) if targets else 0
        return step if step and self.board.allows(at, step) else 0


def _column_of(at: Position, card: int, roots: Words) -> int:
    """Where `card` lies, or the first SPACE, given the root of each column from left to right."""
    while card & at.columns & ~at.roots:
        card = holder_of(at, card)
    index = 0
    while roots[index] != card & ALL_CARDS:
        index += 1
    return index


class _Expander:
    """Plays steps on their own board and on real columns side by side, and so makes a line."""

    at: Position
    real: Position
    leaves_at: Words  # by `index_of` a card: the time of its last step

    def __init__(self, board: Board, line: Line) -> None:
        self.board, self.real_board, self.line = board, line.board, line
        self.waiting = Line(line.board)
        self.at = self.real = self.board.layout.start
        self.board.adopt(cython.address(self.at))

    def follow(self, steps: Sequence[int]) -> None:
        for time in range(64):
            self.leaves_at[time] = 1 << 30
        for time, step in enumerate(steps):
            self.leaves_at[index_of(step & ALL_CARDS)] = time
            self.waiting.append(step)
        for first in range(self.waiting.size):
            time = self._next_to_take(first)
            step = self.waiting.steps[time]
            while time > first:
                self.waiting.steps[time] = self.waiting.steps[time - 1]
                time -= 1
            self.board.take(cython.address(self.at), step)
            if step & BUILD:
                self._build(step & ALL_CARDS)
                continue
            while step & self.real.columns & ~self.real.ends:
                cover = cover_of(cython.address(self.real), step)
                if self._room(cover):
                    self._build(cover)
                else:
                    self._make_room(cover)
            self._move(step)

    def _next_to_take(self, first: int) -> int:
        """The first step that needs no other card moved, if it can go first.

        By the time that the others have their turn, their way is often clear.
        """
        stock_has_a_turn = True
        for index in range(first, self.waiting.size):
            step = self.waiting.steps[index]
            if step & (self.real.firsts | self.real.seconds | self.real.lasts):
                if not stock_has_a_turn:
                    continue
                stock_has_a_turn = False
            if step & BUILD:
                direct = self._room(step & ALL_CARDS) != 0
            else:
                direct = not step & self.real.columns & ~self.real.ends
            if direct and (index == first or self._can_go_first(first, index)):
                return index
        return first

    def _can_go_first(self, first: int, index: int) -> bool:
        position = cython.declare(Position, self.at)
        at, steps = cython.address(position), self.waiting.steps
        if not self.board.allows(at, steps[index]):
            return False
        self.board.take(at, steps[index])
        for other in range(first, self.waiting.size):
            if other != index:
                if not self.board.allows(at, steps[other]):
                    return False
                self.board.take(at, steps[other])
        return self.board.is_won(at)

    def _build(self, card: int) -> None:
        while not self._room(card):
            self._make_room(card)
        self._move(step_onto(card, self._room(card)))

    def _room(self, card: int) -> int:
        """A target for `card`, or 0. Of several twins, the one that stays longest."""
        best, targets = 0, self.real_board.targets(cython.address(self.real), card)
        holders = targets & ALL_CARDS
        while holders:
            holder = lowest(holders)
            if not best or self.leaves_at[index_of(holder)] > self.leaves_at[index_of(best)]:
                best = holder
            holders ^= holder
        return best if best else targets

    def _make_room(self, card: int) -> None:
        """Make one move towards a place for `card`, which has none now."""
        if self._split_circle(card):
            return
        roots = self.real.roots
        while roots:
            if self._room(lowest(roots)):
                self._build(lowest(roots))
                return
            roots &= roots - 1
        roots = self.real.roots
        while roots:
            if self._split_circle(lowest(roots)):
                return
            roots &= roots - 1
        raise AssertionError("the board allowed a step for which the columns have no room")

    def _split_circle(self, card: int) -> bool:
        """If the run that starts with `card` ends in its own holder, move its end elsewhere."""
        real = cython.address(self.real)
        part = end_of(real, card) if card & real.columns else 0
        if not part & self.real_board.holders_of[index_of(card)]:
            return False
        while part != card and not self._room(part):
            part = holder_of(real, part)
        self._move(step_onto(part, self._room(part)))
        return True

    def _move(self, step: int) -> None:
        if not self.real_board.allows(cython.address(self.real), step):
            raise AssertionError("the board allowed a step that the columns do not")
        self.real_board.take(cython.address(self.real), step)
        self.line.append(step)
