"""The bounded pool in which every search runs, away from the process that answers moves.

A search is stopped by killing its process. That needs nothing of the search, and gives back its
memory. It is rare, for a search keeps to tighter limits of its own, and is nearly always quick.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from canfield.processes import Worker, WorkerError
from canfield.server.searcher import run_capped
from canfield.server.turns import BusyError, Turns

Answer = TypeVar("Answer")

MOST_SECONDS = 6.0  # The page waits for eight.

_GLANCE_SECONDS = 0.05
_NICENESS = 5  # More would starve the searches on a machine that has other work.
_ABANDONED = "nobody is waiting for this search"

_log = logging.getLogger(__name__)


class Pool:
    def __init__(self, size: int) -> None:
        self._turns = Turns(size)
        self._workers = [_new_worker(place) for place in range(size)]
        self._threads = ThreadPoolExecutor(size, "search")

    def open(self) -> None:
        self._workers[0].start()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    async def run(
        self, client: str, search: Callable[[], Answer], abandoned: Callable[[], bool]
    ) -> Answer:
        """The answer of `search`. Once it is `abandoned`, it is stopped, or never begun."""
        async with self._turns.taken_by(client) as place:
            if abandoned():
                raise BusyError(_ABANDONED)
            worker, deadline = self._workers[place], time.monotonic() + MOST_SECONDS
            answer: asyncio.Future[Answer]
            answer = asyncio.wrap_future(self._threads.submit(worker.call, search))
            try:
                while not (await asyncio.wait([answer], timeout=_GLANCE_SECONDS))[0]:
                    if abandoned():
                        raise BusyError(_ABANDONED)
                    if time.monotonic() > deadline:
                        raise BusyError("the server is too busy to finish the search: try again")
                return answer.result()
            except WorkerError as error:
                _log.error("a search failed, for %s", error)
                raise BusyError("the search was cut off: try again") from error
            finally:
                if answer.cancel():  # It is still running.
                    self._workers[place] = _new_worker(place)
                    await asyncio.to_thread(worker.close)


def _new_worker(place: int) -> Worker:
    # A full pool would outweigh the process that answers moves. A lone search must not starve.
    return Worker(partial(run_capped, gives_way=place > 0), niceness=_NICENESS)
