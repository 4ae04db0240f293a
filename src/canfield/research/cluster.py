"""Running a job for many deals on a Dask cluster. Importing this needs the `dask` extra."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from itertools import islice
from threading import get_ident
from typing import Any
from uuid import uuid4

import distributed

from canfield.processes import Item, Result, Worker, WorkerDiedError, WorkerError, packed
from canfield.research.playing import StrategyError

_BATCH = 250
_SLICE_SECONDS = 1
_TASKS_A_THREAD = 3
_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2

_dask: Any = distributed  # It is only partly typed.
# On a machine of the cluster: for each run, the process that serves each thread.
_apart = defaultdict[str, dict[int, Worker]](dict)


def on_cluster(
    scheduler: Any, job: Callable[[Item], Result], items: Iterable[Item], *, apart: bool = False
) -> Generator[list[Result], None, None]:
    """The results of `job`, as they come. Dask itself runs a dead worker's tasks again.

    `scheduler` is an address, a cluster, or the caller's own client, which is left open. With
    `apart`, each of Dask's threads hands the job to a process of its own. That is for a job that
    seeds the module `random`, from which Dask's other threads draw at any moment.
    """
    run = uuid4().hex
    job = partial(_call_apart, run, packed(job)) if apart else job
    lent = isinstance(scheduler, _dask.Client)
    # Dask would wait 20 seconds to say so.
    if str(scheduler).startswith("tls://") and not _dask.Security().tls_client_cert:
        raise WorkerError(f"{scheduler!r} needs the cluster's key: is DASK_CONFIG set?")
    try:
        client = (
            scheduler
            if lent
            else _dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        )
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise WorkerError(f"no Dask scheduler answers at {scheduler!r}: {error}") from None
    try:
        yield from _run(client, job, items)
    except _dask.KilledWorker:
        raise WorkerError("the same deals keep killing Dask workers: is memory short?") from None
    except (CancelledError, OSError):
        raise WorkerError(f"the Dask scheduler at {scheduler!r} has gone") from None
    except (WorkerError, StrategyError):
        raise
    except Exception as error:
        raise WorkerError(
            f"the cluster failed with {error!r}: can all its machines import this release "
            "of canfield, and the strategy if there is one?"
        ) from None
    finally:
        if apart and client.status == "running":
            with suppress(OSError):  # The cluster has gone, and the processes with it.
                client.run(_end_apart, run, on_error="ignore")
        if not lent:
            client.close()


def _run(
    client: Any, job: Callable[[Item], Result], items: Iterable[Item]
) -> Generator[list[Result], None, None]:
    fresh = iter(items)
    batches: deque[list[Item]] = deque()
    running = _dask.as_completed(loop=client.loop)
    recount_at, most_tasks = 0.0, 0
    while True:
        if time.monotonic() >= recount_at:  # Workers come and go.
            most_tasks = _TASKS_A_THREAD * max(1, sum(client.nthreads().values()))
            recount_at = time.monotonic() + _RECOUNT_SECONDS
        while running.count() < most_tasks:
            batch = batches.popleft() if batches else list(islice(fresh, _BATCH))
            if not batch:
                break
            running.add(client.submit(_work_a_slice, job, batch, pure=False))
        if running.is_empty():
            return
        results, rest = next(running).result()
        # In halves, so that the last slow deals are shared out too.
        batches.extend(half for half in (rest[::2], rest[1::2]) if half)
        yield results


def _work_a_slice(
    job: Callable[[Item], Result], batch: list[Item]
) -> tuple[list[Result], list[Item]]:
    """The results made in one time slice, and the items that it did not reach."""
    deadline = time.monotonic() + _SLICE_SECONDS
    results = []
    for item in batch:
        results.append(job(item))
        if time.monotonic() > deadline:
            break
    return results, batch[len(results) :]


def _call_apart(run: str, job: bytes, item: object) -> Any:
    workers = _apart[run]
    if get_ident() not in workers:
        workers[get_ident()] = Worker(job)
    try:
        return workers[get_ident()].call(item)
    except WorkerDiedError as error:
        raise WorkerError(f"{error}, on deal {item}") from None


def _end_apart(run: str) -> None:
    for worker in list(_apart.pop(run, {}).values()):
        worker.close()
