"""The chance of winning, judged on the cards seen: see docs/coach.md.

It is the share of the orders of the unseen cards under which the coach wins. The orders come from
a view and a seed, so the true order has no part in it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from random import Random

from canfield.coach.budgets import Meter
from canfield.coach.planner import AMPLE_REDEALS, Planner
from canfield.coach.view import View
from canfield.coach.wins import Line
from canfield.game import Move, Table
from canfield.solver import Verdict
from canfield.solver.plans import QuickGames

_MOST_POSITIONS = 20_000  # for each search
_MOST_POSITIONS_FOR_ONE_ORDER = 2_000_000  # With no card hidden, a few searches settle it all.
_POSITIONS_A_QUICK_GAME = 500
_PLANNER = Planner(breadth=200, orders=48, positions=300_000)


@dataclass(frozen=True, slots=True)
class Tally:
    """Of so many `orders`, those that were won, and those on which the search gave up."""

    orders: int
    wins: int
    unknown: int
    is_sample: bool  # and not the only order that there is

    @property
    def chance(self) -> float:
        return self.wins / max(self.orders, 1)

    @property
    def error(self) -> float:
        """Agresti and Coull's 95% margin, plus the share that is not known."""
        if not self.orders:
            return 1
        share = (self.wins + 2) / (self.orders + 4)
        margin = 2 * sqrt(share * (1 - share) / (self.orders + 4)) if self.is_sample else 0
        return min(margin + self.unknown / self.orders, 1)


class Trials:
    """Games from one view, under orders of its unseen cards. Every move meets the same orders."""

    def __init__(self, view: View, meter: Meter, seed: int = 0) -> None:
        self._view, self._meter, self._seed = view, meter, seed
        self._is_sample = len(view.unseen) > 1
        # Where passes are short, the solver would win by knowing each card before it is turned.
        passes = view.table.rules.passes
        self._is_quick = self._is_sample and passes is not None and passes <= AMPLE_REDEALS
        self._verdicts: dict[Table, Verdict] = {}

    def of_moves(self, orders: int) -> Iterator[dict[Move, Tally]]:
        """The tally of each legal move, again after each order."""
        plans = {move: self._plan(move) for move in self._view.legal_moves()}
        counts = {move: Counter[Verdict]() for move in plans}
        for table, dice in self._orders(orders):
            for move, plan in plans.items():
                counts[move][self._verdict(table.play(*plan), dice)] += 1
            yield {move: self._tally(count) for move, count in counts.items()}

    def along(self, moves: Line, orders: int) -> list[Tally]:
        """The tally before `moves`, and after each. Only the last of them may show a card."""
        rows = [self._along(table, moves, dice) for table, dice in self._orders(orders)]
        return [self._tally(Counter(column)) for column in zip(*rows, strict=True)]

    def _orders(self, count: int) -> Iterator[tuple[Table, int]]:
        random = Random(self._seed)
        for _ in range(count if self._is_sample else 1):
            yield self._view.sample(random), random.getrandbits(64)
            if self._meter.is_spent:
                return

    def _plan(self, move: Move) -> Line:
        """`move`, and a blind player's next moves until a card shows.

        Alone, a move that puts a choice off would be flattered, for the solver would then make
        that choice knowing the cards.
        """
        view = self._view
        after = View.of_table(view.table.play(move), view.stock_is_known)
        has_shown = len(after.unseen) < len(view.unseen)
        if has_shown or self._is_quick or not (self._is_sample and view.stock_is_known):
            return (move,)
        self._meter.charge(_PLANNER.cost(after))
        return (move, *_PLANNER(after, Random(self._seed)))

    def _along(self, table: Table, moves: Line, dice: int) -> list[Verdict]:
        """A lost game stays lost, so between two tables that agree there is no need to look."""
        self._meter.charge(len(moves))
        last = self._verdict(table.play(*moves), dice)
        is_proved = last is Verdict.WINNABLE and not self._is_quick
        first = last if is_proved or not moves else self._verdict(table, dice)

        def between(start: int, end: int, before: Verdict, after: Verdict) -> list[Verdict]:
            if before is after or end - start == 1:
                return [after] * (end - start)
            half = (start + end) // 2
            middle = self._verdict(table.play(*moves[:half]), dice)
            return between(start, half, before, middle) + between(half, end, middle, after)

        return [first, *between(0, len(moves), first, last)]

    def _verdict(self, table: Table, dice: int) -> Verdict:
        if self._is_quick:
            self._meter.charge(_POSITIONS_A_QUICK_GAME)
            return Verdict.WINNABLE if QuickGames(table, dice).wins(1) else Verdict.UNWINNABLE
        if table not in self._verdicts:
            most = _MOST_POSITIONS if self._is_sample else _MOST_POSITIONS_FOR_ONE_ORDER
            self._verdicts[table] = self._meter.solve(table, most).verdict
        return self._verdicts[table]

    def _tally(self, count: Counter[Verdict]) -> Tally:
        won, unknown = count[Verdict.WINNABLE], count[Verdict.UNKNOWN]
        return Tally(count.total(), won, unknown, self._is_sample)
