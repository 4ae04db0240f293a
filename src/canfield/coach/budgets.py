"""How much searching one question may use.

Positions are the only measure, so a slow or busy machine takes longer and gives the same answer.
A question that is `cancelled` gives no answer at all.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from canfield.coach import SEARCH_MEMORY_MB
from canfield.game import Table
from canfield.solver import Solution, Verdict, solve

# Setting up a search takes about as long as this many positions.
_POSITIONS_TO_START = 500


class CancelledError(Exception):
    """Nobody wants the answer any more."""


@dataclass(frozen=True, slots=True)
class Budget:
    """`cancelled` is asked about once a millisecond. Once it is true, it must stay so."""

    positions: int
    cancelled: Callable[[], bool] | None = None

    def times(self, factor: int) -> "Budget":
        return Budget(factor * self.positions, self.cancelled)


# A core searches up to 3.5 million positions a second.
HINT = Budget(2_500_000)  # This leaves time for a guess within a second.
NEW_DEAL = Budget(3_500_000)
VERDICT = Budget(7_000_000)
STANDING = Budget(10_000_000)
JUDGEMENT = Budget(10_000_000)


class Meter:
    """Runs searches, and counts them against one budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget, self._spent = budget, 0

    @property
    def is_spent(self) -> bool:
        return not self._positions_left()

    def charge(self, positions: int) -> None:
        """Raises `CancelledError`, so that what a search cut short gave is never used."""
        if self._budget.cancelled and self._budget.cancelled():
            raise CancelledError
        self._spent += positions

    def solve(self, table: Table, most: int | None = None) -> Solution:
        """Search with what is left, but in no more than `most` positions."""
        solution = solve(
            table,
            timeout=None,
            memory_mb=SEARCH_MEMORY_MB,
            max_positions=self._positions_left(most),
            cancelled=self._budget.cancelled,
        )
        self.charge(solution.positions + _POSITIONS_TO_START)
        return solution

    def recall(self, table: Table, most: int | None = None) -> Solution:
        """As `solve`, for a table that later questions will ask about too.

        It gives what a search would give and is charged as one, so it changes only the wait.
        """
        searches, allowed = _searches_of(table), self._positions_left(most)
        if not searches or not _stands_for(searches[0], allowed):
            searches[:] = [solution := self.solve(table, most)]
            return solution
        solution = searches[0]
        if solution.positions > allowed:
            solution = Solution(Verdict.UNKNOWN, (), allowed, 0)
        self.charge(solution.positions + _POSITIONS_TO_START)
        return solution

    def _positions_left(self, most: int | None = None) -> int:
        left = max(self._budget.positions - self._spent, 0)
        return left if most is None else min(left, most)


@lru_cache(maxsize=256)
def _searches_of(_table: Table) -> list[Solution]:
    """A place for the last search of a table."""
    return []


def _stands_for(search: Solution, allowed: int) -> bool:
    """Whether `search` tells how one of `allowed` positions ends. One as long may stop short."""
    if search.verdict is Verdict.UNKNOWN:
        return allowed <= search.positions
    return allowed != search.positions
