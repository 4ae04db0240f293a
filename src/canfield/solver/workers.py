"""One job over a stream of items, on several processes.

Most deals take a fraction of a millisecond and a few take seconds. So items travel in batches,
and a worker that overruns its time slice reports what it has, and hands back what it has not begun.
The standard pools can do neither, and they give up all work when one process dies.
"""

from __future__ import annotations

import multiprocessing
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from threading import Lock, Semaphore, Thread, Timer
from typing import Any, Generic, NoReturn, TypeVar

from canfield.solver.processes import Child, core_count

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_ATTEMPTS = 3
_SLICE_SECONDS = 0.1
_LARGEST_BATCH = 128
# Items read and not yet given back, for each worker. It bounds memory, and is about as many quick
# deals as a worker finishes while another spends ten seconds on the one that is due next.
_WINDOW = 16_384


class WorkerError(RuntimeError):
    """Work that could not be done, through no fault of the input."""


def _give_up(item: object) -> NoReturn:
    raise WorkerError(f"{MOST_ATTEMPTS} workers in a row died on {item}: is memory short?")


def spread(
    job: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    *,
    ordered: bool = True,
    lost: Callable[[Item], Result] = _give_up,
) -> Generator[list[Result], None, None]:
    """The results of `job`, in lists, as soon as they are ready. Closing this ends the workers.

    `job`, items and results must pickle. `items` may be endless, and may block: it is read on
    another thread. `lost` stands in for `job` on an item that keeps killing its worker.
    """
    jobs = jobs or core_count()
    feed = _Feed(items, jobs * _WINDOW)
    crew = _Crew(job, feed, jobs, lost)
    given = 0
    try:
        while given != feed.total:
            crew.hand_out()
            backlog = given in crew.results if ordered else bool(crew.results)
            crew.collect(timeout=0 if backlog else None)
            # A few at a time, so that workers are fed while a long backlog is given back.
            ready: list[Result] = []
            for index in range(given, given + _LARGEST_BATCH) if ordered else list(crew.results):
                if index not in crew.results:
                    break
                ready.append(crew.results.pop(index))
            if ready:
                crew.hand_out()
                given += len(ready)
                feed.room.release(len(ready))
                yield ready
        if feed.error:
            raise feed.error
    finally:
        feed.stop()
        crew.stop()


class _Feed(Generic[Item]):
    """Reads items on a thread, so that results still flow while the input is silent."""

    def __init__(self, items: Iterable[Item], window: int) -> None:
        self.waiting: deque[tuple[int, Item]] = deque()
        self.room = Semaphore(window)
        self.total: int | None = None
        self.error: Exception | None = None
        self.bell, self._button = multiprocessing.Pipe(duplex=False)
        self._rung = self._stopped = False
        Thread(target=self._read, args=(items,), daemon=True).start()

    def answer_bell(self) -> None:
        self.bell.recv_bytes()
        self._rung = False

    def stop(self) -> None:
        self._stopped = True
        self.room.release()

    def _read(self, items: Iterable[Item]) -> None:
        count = 0
        try:
            for item in items:
                self.waiting.append((count, item))
                count += 1
                # With more waiting, every worker is busy or the bell has been rung already.
                if len(self.waiting) <= 1:
                    self._ring()
                self.room.acquire()
                if self._stopped:
                    return
        except Exception as error:
            self.error = error
        self.total = count
        self._ring()

    def _ring(self) -> None:
        if not self._rung:
            self._rung = True
            self._button.send_bytes(b"!")


class _Worker(Child, Generic[Item]):
    """A process, and the numbered items that it still owes."""

    def __init__(self, job: Callable[[Item], object]) -> None:
        super().__init__(partial(_work, job))
        self.batch: list[tuple[int, Item]] = []


class _Crew(Generic[Item, Result]):
    """Workers, started when there is work for them and replaced when they die."""

    def __init__(
        self,
        job: Callable[[Item], Result],
        feed: _Feed[Item],
        size: int,
        lost: Callable[[Item], Result],
    ) -> None:
        self.results: dict[int, Result] = {}
        self._job, self._feed, self._size, self._lost = job, feed, size, lost
        self._workers: list[_Worker[Item]] = []
        self._deaths: Counter[int] = Counter()
        # It grows only while items are quick, or one worker would run far ahead of the results due.
        self._batch_size = 1

    def hand_out(self) -> None:
        while self._feed.waiting and (worker := self._idle_worker()):
            worker.batch = self._next_batch()
            with suppress(OSError):  # It has died, which `collect` will find.
                worker.connection.send([item for _, item in worker.batch])

    def collect(self, timeout: float | None) -> None:
        """Wait for results, a death or more input."""
        ready = wait([self._feed.bell, *(worker.connection for worker in self._workers)], timeout)
        if self._feed.bell in ready:
            self._feed.answer_bell()
        for worker in [worker for worker in self._workers if worker.connection in ready]:
            try:
                results, busy, seconds = worker.connection.recv()
            except (EOFError, OSError):
                self._bury(worker)
                continue
            self.results.update(zip((index for index, _ in worker.batch), results, strict=False))
            rest = worker.batch[len(results) :]
            quick = not rest and seconds < _SLICE_SECONDS / 2
            self._batch_size = (
                min(2 * self._batch_size, _LARGEST_BATCH)
                if quick
                else max(self._batch_size // 2, 1)
            )
            worker.batch = rest[:busy]
            self._feed.waiting.extendleft(reversed(rest[busy:]))

    def stop(self) -> None:
        for worker in self._workers:
            worker.kill()

    def _idle_worker(self) -> _Worker[Item] | None:
        idle = next((worker for worker in self._workers if not worker.batch), None)
        if idle is None and len(self._workers) < self._size:
            idle = _Worker(self._job)
            self._workers.append(idle)
        return idle

    def _next_batch(self) -> list[tuple[int, Item]]:
        waiting = self._feed.waiting
        size = min(self._batch_size, len(waiting) // self._size)
        batch = [waiting.popleft()]
        # An item that was in hand at a death travels alone, so that the guilty one is found.
        while len(batch) < size and not (self._deaths[batch[0][0]] or self._deaths[waiting[0][0]]):
            batch.append(waiting.popleft())
        return batch

    def _bury(self, worker: _Worker[Item]) -> None:
        worker.kill()
        self._workers.remove(worker)
        for index, item in reversed(worker.batch):
            self._deaths[index] += 1
            if self._deaths[index] < MOST_ATTEMPTS:
                self._feed.waiting.appendleft((index, item))
            else:
                self.results[index] = self._lost(item)


def _work(job: Callable[[Any], object], connection: Connection) -> None:
    while True:
        try:
            items = connection.recv()
        except (EOFError, OSError):
            return
        _work_through(job, deque(items), connection)


def _work_through(job: Callable[[Any], object], items: deque[Any], connection: Connection) -> None:
    """Each report is the new results, whether the next item is in hand, and the time so far."""
    results: list[object] = []
    lock, began = Lock(), time.monotonic()

    def report(busy: bool) -> None:
        with suppress(OSError):  # The parent has gone, and this process is about to.
            connection.send((results, busy, time.monotonic() - began))
        results.clear()

    def hand_back() -> None:
        with lock:
            if items:
                items.clear()
                report(busy=True)

    timer = Timer(_SLICE_SECONDS, hand_back)
    timer.daemon = True
    item = items[0]
    timer.start()
    while True:
        result = job(item)
        with lock:
            results.append(result)
            if len(items) <= 1:
                items.clear()
                break
            items.popleft()
            item = items[0]
    timer.cancel()
    report(busy=False)
