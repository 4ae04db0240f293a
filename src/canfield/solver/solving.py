"""A best-first search on the rulebook."""

import heapq
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from canfield.game import Game, Move, Table

COMPILED = False
DEFAULT_TIMEOUT = 10.0
DEFAULT_MEMORY_MB = 512


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """What a search found. `moves` win from the position asked about, or are empty."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float


def solve(
    position: Game | Table,
    *,
    timeout: float | None = DEFAULT_TIMEOUT,
    memory_mb: int = DEFAULT_MEMORY_MB,
    max_positions: int | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """Search for a win. With `max_positions` and no timeout, every machine gets the same answer."""
    began = time.perf_counter()
    start = position.table if isinstance(position, Game) else position
    limit = min(memory_mb * 500, max_positions or memory_mb * 500)
    seen = {_key(start)}
    queue: list[tuple[int, int, Table, tuple[Move, ...]]] = [(0, 0, start, ())]
    while queue:
        _, _, table, line = heapq.heappop(queue)
        seconds = time.perf_counter() - began
        if table.is_won:
            return Solution(Verdict.WINNABLE, line, len(seen), seconds)
        late = timeout is not None and seconds > timeout
        if late or len(seen) > limit or (cancelled and cancelled()):
            return Solution(Verdict.UNKNOWN, (), len(seen), seconds)
        for moves, after in _steps(table):
            if (key := _key(after)) not in seen:
                seen.add(key)
                left = 6 * len(after.reserve) - 2 * after.home + len(after.stock + after.waste)
                heapq.heappush(queue, (left, -len(seen), after, line + moves))
    return Solution(Verdict.UNWINNABLE, (), len(seen), time.perf_counter() - began)


def _key(table: Table) -> object:
    return (
        frozenset(table.columns),
        len(table.reserve),
        table.stock,
        table.waste,
        table.redeals_left,
    )


def _steps(table: Table) -> Iterator[tuple[tuple[Move, ...], Table]]:
    turns: tuple[Move, ...] = ()
    turned = set()
    while table.waste not in turned:
        turned.add(table.waste)
        legal = table.legal_moves()
        for move in legal:
            if move.card and (not turns or move.card in table.waste[-1:]):
                yield (*turns, move), table.play(move)
        if not legal or legal[-1].card:
            return
        turns, table = (*turns, legal[-1]), table.play(legal[-1])
