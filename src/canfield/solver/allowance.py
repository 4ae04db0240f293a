"""What the searches of one question may spend between them: positions, time and memory."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import cython

if not cython.compiled:
    from canfield.solver.declared import Outcome as Outcome
    from canfield.solver.declared import PyMem_Free, PyMem_Realloc


STRETCH = 8192  # `must_stop` is asked after this many positions: about once a millisecond.
NO_LIMIT = 10**15  # More seconds, bytes or positions than any search can use.


class Allowance:
    def __init__(
        self,
        memory_bytes: int = NO_LIMIT,
        positions: int = NO_LIMIT,
        must_stop: Callable[[], bool] | None = None,
    ) -> None:
        self.spare_bytes, self.most_positions, self.must_stop = memory_bytes, positions, must_stop
        self.positions = self.next_check = 0
        self.is_spent = False

    def spend(self, stop: int) -> bool:
        """Count one more position, unless the count has come to `stop` or all is spent."""
        if self.positions >= stop or (self.positions == self.next_check and not self._may_go_on()):
            return False
        self.positions += 1
        return True

    def _may_go_on(self) -> bool:
        if self.positions == self.most_positions or (self.must_stop and self.must_stop()):
            self.is_spent = True
        if not self.is_spent:
            self.next_check = min(self.positions + STRETCH, self.most_positions)
        return not self.is_spent

    def _trade(self, returned: int, taken: int) -> None:
        self.spare_bytes += returned - taken


class Buffer:
    """Bytes that are charged to an allowance. They are not cleared, and they move as they grow."""

    start: Any

    def __init__(self, allowance: Allowance) -> None:
        self.allowance, self.size = allowance, 0

    def __dealloc__(self) -> None:
        PyMem_Free(self.start)
        self.allowance._trade(self.size, 0)

    def grow(self, least: int) -> bool:
        # The old bytes count until the new ones are there, for the system may have to copy them.
        spare = min(self.allowance.spare_bytes, cython.cast(cython.size_t, -1))
        size = max(least, 2 * self.size, 8192)
        if 2 * size > spare + self.size:  # It could not grow again.
            size = max(least, spare - spare // 4)
        start = PyMem_Realloc(self.start, size) if size <= spare else cython.NULL
        if not start:
            return False
        self.allowance._trade(self.size, size)
        self.start, self.size = start, size
        return True
