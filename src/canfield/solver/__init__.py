"""Is this position winnable? Three honest verdicts, and every win replayed by the rulebook."""

from canfield.solver.solving import (
    DEFAULT_MEMORY_MB,
    DEFAULT_TIMEOUT,
    Solution,
    Verdict,
    solve,
)

__all__ = ["DEFAULT_MEMORY_MB", "DEFAULT_TIMEOUT", "Solution", "Verdict", "solve"]
