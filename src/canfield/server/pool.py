"""The processes in which questions are answered, and whose turn it is.

A search ends by itself, within its budget. One that nobody waits for is stopped sooner, by killing
its process. So load makes an answer late or refuses it, but never changes it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from operator import call
from typing import TypeVar
from weakref import WeakValueDictionary

from canfield.processes import Worker, WorkerError

Answer = TypeVar("Answer")

LONGEST_WAIT_SECONDS = 3.0

_GLANCE_SECONDS = 0.25  # A shorter search costs less to finish than a new process does to start.

_log = logging.getLogger(__name__)


class BusyError(Exception):
    """The search was not done, and may well be if it is asked for again."""


class Pool:
    """`size` processes, each started when it is first needed. One client gets at most half."""

    def __init__(self, size: int) -> None:
        self._idle = [Worker(call) for _ in range(size)]
        self._places = asyncio.Semaphore(size)
        self._share = size // 2
        self._shares = WeakValueDictionary[str, asyncio.Semaphore]()
        self._threads = ThreadPoolExecutor(size, "search")

    def open(self) -> None:
        self._idle[-1].start()

    def close(self) -> None:
        for worker in self._idle:
            worker.close()

    async def run(
        self, client: str, search: Callable[[], Answer], abandoned: Callable[[], bool]
    ) -> Answer:
        """The answer of `search`. Once it is `abandoned`, it is stopped, or never begun."""
        async with self._turn_of(client):
            _check_wanted(abandoned)
            worker = self._idle.pop()  # The last one used, so that a quiet server starts no other.
            answer: asyncio.Future[Answer]
            answer = asyncio.wrap_future(self._threads.submit(worker.call, search))
            try:
                while not (await asyncio.wait([answer], timeout=_GLANCE_SECONDS))[0]:
                    _check_wanted(abandoned)
                return answer.result()
            except WorkerError as error:
                _log.error("a search failed, for %s", error)
                raise BusyError("the search was cut off: try again") from error
            finally:
                if answer.cancel():  # It is still running.
                    self._idle.insert(0, Worker(call))
                    await asyncio.to_thread(worker.close)
                else:
                    self._idle.append(worker)

    @asynccontextmanager
    async def _turn_of(self, client: str) -> AsyncIterator[None]:
        """No more than a client's share stands in the common queue, so a flood cannot fill it."""
        share = self._shares.setdefault(client, asyncio.Semaphore(self._share))
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    await held.enter_async_context(share)
                    await held.enter_async_context(self._places)
            except TimeoutError:
                raise BusyError("the server is busy with other searches: try again") from None
            yield


def _check_wanted(abandoned: Callable[[], bool]) -> None:
    if abandoned():
        raise BusyError("nobody is waiting for this search")
