"""The bounded pool in which every search runs, away from the process that answers moves."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from canfield.web.searcher import NOBODY_WAITS, BusyError, Search, Searcher
from canfield.web.tables import Json
from canfield.web.turns import Turns


class Pool:
    def __init__(self, size: int) -> None:
        self._turns = Turns(size)
        self._searchers = [Searcher() for _ in range(size)]
        # The warm ones are on the right, so a quiet server never starts the others.
        self._idle = deque(self._searchers)
        self._threads = ThreadPoolExecutor(size, "search")

    def open(self) -> None:
        self._idle[-1].warm_up()

    def close(self) -> None:
        self._threads.shutdown()
        for searcher in self._searchers:
            searcher.stop()

    async def run(self, client: str, search: Search, abandoned: Callable[[], bool]) -> Json:
        """The answer of `search`. Once it is `abandoned`, it is stopped, or never begun."""
        async with self._turns.taken_by(client):
            if abandoned():
                raise BusyError(NOBODY_WAITS)
            searcher = self._idle.pop()
            try:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._threads, searcher.run, search, abandoned)
            finally:
                (self._idle.append if searcher.is_warm else self._idle.appendleft)(searcher)
