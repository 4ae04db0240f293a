"""A depth-first search that asks easier games whether a position is worth more effort.

Every win of a game is a win of an easier one, so a loss there is a proof. An easier game may be
decided at a glance, or by another such search, which has far fewer positions and asks its own.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from canfield.solver.allowance import Allowance, Buffer
    from canfield.solver.board import Board
    from canfield.solver.declared import (
        EVERY_BIT,
        FORGOTTEN,
        MOST_STEPS,
        Frame,
        Outcome,
        Position,
        Words,
        copy,
        holds,
        mixed,
        scaled,
    )
    from canfield.solver.layout import PackedPosition
    from canfield.solver.memo import Memo


class EasierGame:
    looked_at: int  # the cards on which its latest loss rests, as `last_pass` means that

    def decide(self, at: Position, stop: int) -> Outcome:
        """LOST is a proof. WON says only that there is none to be had here.

        It gives up when the count of positions comes to `stop`.
        """
        raise NotImplementedError


class Either(EasierGame):
    def __init__(self, first: EasierGame, second: EasierGame) -> None:
        self.first, self.second = first, second

    def decide(self, at: Position, stop: int) -> Outcome:
        outcome = self.first.decide(at, stop)
        self.looked_at = self.first.looked_at
        if outcome == Outcome.WON:
            outcome = self.second.decide(at, stop)
            self.looked_at = self.second.looked_at
        return outcome


class Search(EasierGame):
    """Searches positions of one board, one after another, and keeps what it proves in `memo`."""

    def __init__(
        self,
        board: Board,
        memo: Memo,
        allowance: Allowance,
        at_once: EasierGame | None = None,
        when_stuck: EasierGame | None = None,
    ) -> None:
        """It asks `at_once` about each position, and `when_stuck` once a step has failed."""
        self.board, self.memo, self.allowance = board, memo, allowance
        self.at_once, self.when_stuck = at_once, when_stuck
        self.frames, self.steps = Buffer(allowance), Buffer(allowance)
        self.depth = self.variation = 0

    @cython.locals(stop=cython.ulonglong)
    def run(self, position: PackedPosition, positions: int, variation: int = 0) -> Outcome:
        """Search so many new positions at most. Each `variation` orders the steps differently."""
        at = cython.declare(Position)
        self.board.layout.unpack(position, cython.address(at))
        stop, self.variation = self.allowance.positions + positions, variation
        with cython.nogil:
            outcome = self.decide(cython.address(at), stop)
        return outcome  # noqa: RET504, for it becomes an object only with the GIL

    def winning_steps(self) -> list[int]:
        """Of the latest win. Where it joined an earlier one, they end there."""
        return [self._steps()[self._frame(depth).next_step - 1] for depth in range(self.depth)]

    def decide(self, at: Position, stop: int) -> Outcome:
        self.depth = 0
        if not self._has_room(0):
            return Outcome.OUT_OF_MEMORY
        copy(cython.address(self._frame(0).position), at)
        self.board.adopt(cython.address(self._frame(0).position))
        outcome = self._visit(stop)
        while outcome == Outcome.LOST and self.depth:
            outcome = self._go_on(self._frame(self.depth - 1), stop)
        self.looked_at = self.memo.looked_at
        if outcome != Outcome.LOST:
            self.memo.settle(0, FORGOTTEN)
        if outcome == Outcome.WON:
            for depth in range(self.depth):
                self.memo.mark_won(self._frame(depth).entry)
        return outcome

    def _go_on(self, frame: Frame, stop: int) -> Outcome:
        """Do the next thing for the last position of the path. LOST means no win so far."""
        if frame.next_step == frame.steps_end:
            self.depth -= 1
            # Steps that can be undone make circles. A position that leads to an earlier one on the
            # path is lost only if that one is, so it stays unsettled until then (Tarjan's method).
            if frame.earliest == frame.entry:
                self.memo.settle(frame.entry, Outcome.LOST)
            self._can_return_to(frame.earliest)
            return Outcome.LOST
        if self.when_stuck is not None and self.allowance.positions >= frame.asks_at:
            frame.asks_at = EVERY_BIT
            outcome = self._ask(self.when_stuck, stop)
            return Outcome.LOST if outcome == Outcome.WON else outcome
        at = cython.address(self._frame(self.depth).position)
        copy(at, cython.address(frame.position))
        self.board.take(at, self._steps()[frame.next_step])
        frame.next_step += 1
        return self._visit(stop)

    def _visit(self, stop: int) -> Outcome:
        """Judge the position just past the end of the path, or else put it on the path."""
        frame = self._frame(self.depth)
        at = cython.address(frame.position)
        if self.board.is_won(at):
            return Outcome.WON
        outcome = self.memo.meet(at)
        self._can_return_to(self.memo.earliest)
        if outcome != Outcome.UNKNOWN or not self.allowance.spend(stop):
            return outcome

        frame.entry = frame.earliest = self.memo.size
        frame.next_step = first = self._frame(self.depth - 1).steps_end if self.depth else 0
        self.depth += 1
        outcome = Outcome.WON if self.at_once is None else self._ask(self.at_once, stop)
        size = self.board.list_steps(at, self._steps() + first) if outcome == Outcome.WON else 0
        if self.variation:
            self._vary(at, self._steps() + first, size)
        frame.steps_end, frame.asks_at = first + size, self.allowance.positions + 1
        if not self._has_room(first + size):
            return Outcome.OUT_OF_MEMORY
        return Outcome.LOST if outcome == Outcome.WON else outcome

    def _ask(self, game: EasierGame, stop: int) -> Outcome:
        """Take the last position off the path if it is lost in `game`."""
        frame = self._frame(self.depth - 1)
        outcome = game.decide(cython.address(frame.position), stop)
        if outcome == Outcome.LOST:
            # The entries after it that are still unsettled can be reached from it.
            self.memo.note(game.looked_at)
            self.memo.settle(frame.entry, Outcome.LOST)
            self.depth -= 1
        return outcome

    def _vary(self, at: Position, steps: Words, size: int) -> None:
        """One time in four, any step goes first."""
        first = scaled(mixed(mixed(self.variation, at.columns), at.home), 4 * size)
        if first < size:
            steps[0], steps[first] = steps[first], steps[0]

    def _can_return_to(self, entry: int) -> None:
        if self.depth and entry < self._frame(self.depth - 1).earliest:
            self._frame(self.depth - 1).earliest = entry

    def _has_room(self, steps_used: int) -> bool:
        """Whether one more position can be visited. This may move the frames."""
        return (
            holds(self.frames, cython.sizeof(Frame) * (self.depth + 1))
            and holds(self.steps, 8 * (steps_used + MOST_STEPS))
            and self.memo.has_room()
        )

    def _frame(self, depth: int) -> Frame:
        return cython.cast(cython.pointer(Frame), self.frames.start) + depth

    def _steps(self) -> Words:
        return cython.cast(cython.p_ulonglong, self.steps.start)
