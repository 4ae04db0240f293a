"""What one search may spend before it says `unknown`."""

import math
from types import EllipsisType
from typing import Any, NamedTuple

from canfield.game import Game
from canfield.solver import DEFAULT_MEMORY_MB, DEFAULT_TIMEOUT, Solution, solve
from canfield.solver.solving import allowance_for, timeout_for


class Limits(NamedTuple):
    """The keywords of `solve`, to be sent to a worker or written beside a result."""

    timeout: float | None = DEFAULT_TIMEOUT
    memory_mb: float | None = DEFAULT_MEMORY_MB
    max_positions: float | None = None

    @classmethod
    def of(
        cls, timeout: float | EllipsisType | None, memory_mb: float | None, positions: float | None
    ) -> "Limits":
        given = cls(timeout_for(timeout, positions), memory_mb, positions)
        allowance_for(*given)  # A bad limit is better refused here than in a worker.
        return cls(*(None if limit == math.inf else limit for limit in given))

    def solve(self, game: Game, **how: Any) -> Solution:
        return solve(game, **self._asdict(), **how)

    def exceeds(self, other: "Limits") -> bool:
        """Whether any of these limits is wider than the other's."""
        return any(
            theirs is not None and (ours is None or ours > theirs)
            for ours, theirs in zip(self, other, strict=True)
        )

    def __str__(self) -> str:
        amounts = {"s": self.timeout, "positions": self.max_positions, "MB": self.memory_mb}
        given = (f"{float(each):.15g} {unit}" for unit, each in amounts.items() if each is not None)
        return ", ".join(given) or "no limits"
