"""The best player that cannot peek. It is handed a view, and never the deal.

The daily challenges were chosen as deals that `BEST` wins. Changing how it plays does not change
them, but how many it wins must then be measured again: see docs/coach.md.
"""

from dataclasses import dataclass
from random import Random

from canfield.coach.contests import OrderContest, play_contest
from canfield.coach.view import View
from canfield.game import DRAW, Move
from canfield.solver import Verdict, solve
from canfield.solver.plans import shortest_plans

# With this many redeals left, a pass is well spent on a look at the stock.
AMPLE_REDEALS = 4


@dataclass(frozen=True, slots=True)
class Planner:
    """Looks for plans among `breadth` positions, and tries them on guesses at the hidden cards.

    A choice takes no more than `orders` guesses, and about `positions` of search.
    """

    breadth: int
    orders: int
    positions: int

    def __call__(self, view: View, random: Random) -> tuple[Move, ...]:
        """Moves that go no further than the next card that turns up, or none if it is stuck."""
        table = view.table
        if not view.stock_is_known:
            if table.redeals_left is None or table.redeals_left >= AMPLE_REDEALS:
                return (DRAW,)
            plan = play_contest(view, random, self.orders, self.positions)
        elif len(view.unseen) > 1:
            plan = OrderContest(view, random, self.positions).winner(self.breadth, self.orders)
        else:
            solution = solve(table, timeout=None, max_positions=self.positions // 3)
            if solution.verdict is not Verdict.UNKNOWN:
                return solution.moves
            # A play or two further on, the solver may see its way.
            plan = play_contest(view, random, self.orders, self.positions)
        return plan.moves(table) if plan else ()

    def cost(self, view: View) -> int:
        """About how many positions the solver could search in the time that a plan takes."""
        return self.positions // (12 if view.stock_is_known else 50)


BEST = Planner(breadth=400, orders=96, positions=1_200_000)
HASTY = Planner(breadth=40, orders=12, positions=100_000)


def is_hopeless(view: View, effort: float = 1) -> bool:
    """Whether the cards seen are enough to prove the game lost."""
    if len(view.unseen) <= 1:
        found = solve(view.table, timeout=None, max_positions=400_000 * effort)
        return found.verdict is Verdict.UNWINNABLE
    return view.stock_is_known and shortest_plans(view.table, int(5000 * effort)) == ([], True)
