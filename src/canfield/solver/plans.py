"""Plans for the players that cannot peek, and trials of them on guesses at the hidden cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from canfield.game import DECK, DRAW, Move, Table
from canfield.solver.allowance import Allowance, Outcome
from canfield.solver.board import Board
from canfield.solver.layout import PackedPosition
from canfield.solver.lines import line_for
from canfield.solver.methods import board_for, method_for, without_take_back
from canfield.solver.playouts import Playouts
from canfield.solver.solving import Verdict, verdict_of

_MEMORY_BYTES = 32_000_000
# Where these are in a `PackedPosition`.
_COLUMNS, _HOME, _STOCK, _WASTE, _RESERVE, _REDEALS = 0, 2, 3, 4, 5, 6


@dataclass(frozen=True, slots=True)
class Plan:
    """Steps, and the position after them. A plan with no steps is to draw."""

    end: PackedPosition
    steps: tuple[int, ...]

    @property
    def cards_spent(self) -> int:
        """The cards that are home at the end, plus those out of the stock, less a constant."""
        return self.end[_HOME].bit_count() - self.end[_STOCK].bit_count()

    def cards_passed(self, cards_a_pass: int) -> int:
        """The cards that have been turned and left, in all the passes, less a constant."""
        return self.end[_WASTE].bit_count() - cards_a_pass * self.end[_REDEALS]

    def moves(self, table: Table) -> tuple[Move, ...]:
        return line_for(table, board_for(table), self.steps) if self.steps else (DRAW,)


def shortest_plans(table: Table, positions: int) -> tuple[list[Plan], bool]:
    """Plans that end by taking the reserve's top card, and whether there can be no other.

    They are found among about this many positions. A plan is left out if a shorter one leads to its
    end: what can wait is better decided with the next card in sight.
    """
    board = board_for(table)
    seen = {board.start()}
    plans: list[Plan] = []
    before: list[tuple[PackedPosition, tuple[int, ...]]] = [(board.start(), ())]
    after: list[PackedPosition] = []
    while before and positions > 0:
        positions -= len(before) + len(after)
        after = [
            end
            for start in after
            for _, end in _new_steps(board, start, seen)
            if end[_RESERVE] == start[_RESERVE]
        ]
        shallower, before = before, []
        for start, steps in shallower:
            for step, end in _new_steps(board, start, seen):
                if end[_RESERVE] < start[_RESERVE]:
                    plans.append(Plan(end, (*steps, step)))
                    after.append(end)
                else:
                    before.append((end, (*steps, step)))
    return plans, not before


def _new_steps(
    board: Board, start: PackedPosition, seen: set[PackedPosition]
) -> Iterator[tuple[int, PackedPosition]]:
    for step, end in board.successors(start):
        if end not in seen:
            seen.add(end)
            yield step, end


class ReserveOrder:
    """One order of the reserve. Plans that were found under any other order fit it too."""

    def __init__(self, table: Table) -> None:
        self._allowance = Allowance(_MEMORY_BYTES)
        self._search = method_for(table, self._allowance).searches[0]
        self._start = self._search.board.start()
        self.is_winnable = False  # until a win is found

    @property
    def positions(self) -> int:
        return self._allowance.positions

    def winning_plan(self, positions: int) -> Plan | None:
        """How a line that wins under this order begins. Ask this only until it `is_winnable`."""
        if self._search_from(self._start, positions) is not Outcome.WON:
            return None
        board, steps = self._search.board, self._search.winning_steps()
        end, length = self._start, 0
        while end[_RESERVE] == self._start[_RESERVE]:
            end, length = board.after(end, steps[length]), length + 1
        return Plan(end, tuple(steps[:length]))

    def verdict(self, plan: Plan, positions: int) -> Verdict:
        return verdict_of(self._search_from(plan.end, positions))

    def _search_from(self, position: PackedPosition, positions: int) -> Outcome:
        outcome = self._search.run(position, positions)
        self.is_winnable |= outcome is Outcome.WON
        return outcome


class QuickGames:
    """Games from one table by the quick player of `playouts`, which takes no card back."""

    def __init__(self, table: Table, seed: int, misses: int = 0) -> None:
        self._board = board_for(without_take_back(table), safe_rounds=1)
        self._start = self._board.start()
        self._playouts = Playouts(self._board, seed, misses)

    @property
    def positions(self) -> int:
        return self._playouts.positions

    def next_plays(self, stock_is_known: bool, positions: int) -> list[Plan]:
        """Plans that end at their first step that cannot be undone, or that draw an unseen card."""
        start = self._start
        waste_top = 1 << start[_WASTE].bit_length() >> 1
        out_of_sight = 0 if stock_is_known else start[_STOCK] & ~waste_top
        plays, seen, waiting = [], {start}, [Plan(start, ())]
        for searched, plan in enumerate(waiting):
            if searched == positions:
                break
            for step, end in _new_steps(self._board, plan.end, seen):
                if out_of_sight & ~end[_STOCK]:
                    continue
                further = Plan(end, (*plan.steps, step))
                if end[_COLUMNS] == start[_COLUMNS] and end[_HOME] == start[_HOME]:
                    waiting.append(further)
                else:
                    plays.append(further)
        return plays if stock_is_known else [*plays, waiting[0]]

    def guess(self, hidden_reserve: int, stock_is_known: bool) -> None:
        """Shuffle the hidden cards, for all the games up to the next guess."""
        unturned = self._start[_STOCK] & ~self._start[_WASTE]
        self._playouts.shuffle(hidden_reserve, 0 if stock_is_known else unturned)

    def cards_home_after(self, plan: Plan) -> int:
        return self._playouts.play(plan.end, turns_first=not plan.steps)

    def wins(self, games: int) -> int:
        return sum(self._playouts.play(self._start) == len(DECK) for _ in range(games))
