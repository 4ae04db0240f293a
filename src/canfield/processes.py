"""Running work in other processes: one call at a time by a `Worker`, or a stream by `spread`.

The pools of the standard library, loky and Pebble share their queues among their processes, behind
locks. So one killed process can break the pool, and a killed parent leaves orphans and warnings.
A worker here shares nothing: it has two pipes, and it ends when its parent's end of them closes.
"""

import io
import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from functools import cache, cached_property, lru_cache, partial
from importlib import import_module
from itertools import chain, count, takewhile
from queue import Empty, PriorityQueue, SimpleQueue
from threading import Event, Lock, Semaphore, Thread
from typing import IO, Any, NoReturn, TypeVar

import cloudpickle

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_ATTEMPTS = 3
CACHED = type(lru_cache(len))
_LARGEST_BATCH = 128
_BATCH_SECONDS = 0.1
_GLANCE_SECONDS = 0.01
# Items read and not yet given back, for each worker. It bounds memory, and is about as many quick
# deals as a worker finishes while another spends ten seconds on the one that is due next.
_READ_AHEAD = 16_384

# Set in a worker whose job should end early, with the best that it has: see `spread`.
STOPPING = Event()

# Unlike multiprocessing, this does not run the user's script again, so that needs no guard.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; import canfield.processes as p; p._serve()"


class WorkerError(RuntimeError):
    """Work that could not be done, through no fault of the input."""


class WorkerDiedError(WorkerError):
    """The process ended before it answered."""


class UnsendableError(TypeError):
    """A job that holds something, such as a lock, that cannot be pickled."""


def packed(job: Callable[[Any], Any], by_value: Iterable[str] = ()) -> bytes:
    """What comes from the modules `by_value` is copied, and not imported again."""
    modules = [sys.modules[name] for name in by_value if name not in _copied_modules()]
    try:
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        _Pickler(parcel := io.BytesIO()).dump(job)  # type: ignore[no-untyped-call]
    except Exception as error:
        raise UnsendableError(
            f"the function cannot be sent to other processes ({error}): use one job, or put it "
            "in a module that they can import"
        ) from None
    finally:
        for module in modules:
            with suppress(ValueError):
                cloudpickle.unregister_pickle_by_value(module)
    return parcel.getvalue()


def _copied_modules() -> set[str]:
    return {"__main__", *cloudpickle.list_registry_pickle_by_value()}


class _Pickler(cloudpickle.Pickler):
    """Sends what a notebook's function may hold, and cloudpickle gets wrong."""

    def reducer_override(self, obj: Any) -> Any:
        # A function under `@cache` would go by its name, which no worker knows.
        if isinstance(obj, CACHED) and obj.__module__ in _copied_modules():
            return _cached, (obj.__wrapped__, obj.cache_parameters())
        if isinstance(obj, cached_property):  # It holds a lock.
            return cached_property, (obj.func,), {"attrname": obj.attrname}
        # After `from random import choice`, a copy of the shared generator would never be seeded.
        if module := sharer_of(obj):
            return _shared_generator, (module,)
        return super().reducer_override(obj)  # type: ignore[no-untyped-call]


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def sharer_of(generator: object) -> str | None:
    """The module whose functions roll this generator, if one does."""
    loaded = (name for name in ("random", "numpy.random") if name in sys.modules)
    return next((name for name in loaded if generator is _shared_generator(name)), None)


def _shared_generator(module: str) -> object:
    return import_module(module).choice.__self__


class Worker:
    """Calls `function` in a process that is started when needed: at first, and after each death."""

    def __init__(self, function: Callable[[Any], Any] | bytes) -> None:
        self._function = function if isinstance(function, bytes) else packed(function)
        self._process: Any = None
        self._lock, self._closed = Lock(), False

    def call(self, argument: object) -> Any:
        """Return what the function returns, or raise what it raises."""
        [result] = chain.from_iterable(self.call_each([argument]))
        return result

    def call_each(self, batch: list[Any]) -> Iterator[list[Any]]:
        """The results made in the batch's time, and then that of the call under way, if any."""
        process, request = self.start(), cloudpickle.dumps(batch)
        try:
            _send(process.stdin, request)
            while isinstance(reply := pickle.load(process.stdout), list):
                yield reply
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            process.kill()
            raise WorkerDiedError(f"a worker died, with status {process.wait()}") from None
        except BaseException:  # Its next reply would be taken for that of another batch.
            process.kill()
            process.wait()
            raise
        if reply is not None:
            raise reply

    def start(self) -> Any:
        with self._lock:
            if self._closed:
                raise WorkerError("the worker was closed")
            if not self._process or self._process.poll() is not None:
                self._end_process()
                self._process = _launch()
                with suppress(OSError):  # It has died, which `call` will find.
                    _send(self._process.stdin, self._function)
            return self._process

    def hurry(self) -> None:
        with suppress(OSError):  # It has died.
            _send(self.start().stdin, None)

    def close(self) -> None:
        """End it for good. A call that another thread is making raises `WorkerError`."""
        with self._lock:
            self._closed = True
            self._end_process()

    def _end_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            with suppress(OSError), self._process:  # This closes its pipes.
                pass


def _launch() -> subprocess.Popen[bytes]:
    try:
        with ctrl_c_blocked():
            return subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # On Windows, this is what keeps Ctrl-C from it.
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
    except OSError as error:
        raise WorkerError(f"a worker could not start: {error.strerror}") from None


@contextmanager
def ctrl_c_blocked() -> Iterator[None]:
    """A process that starts meanwhile inherits the block, and so leaves Ctrl-C to its parent."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(cloudpickle.dumps(message))  # Whole or not at all.
    pipe.flush()


def _serve() -> None:
    """The life of a worker. Its pipes are moved out of the reach of `input` and `print`."""
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                if request := pickle.load(from_parent):
                    requests.put(request)
                else:
                    STOPPING.set()
        finally:  # The parent has gone.
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    function = cache(partial(pickle.loads, requests.get()))  # So a failure is told to the parent.
    while True:
        request, ending = requests.get(), None
        try:
            for results in _results(function(), pickle.loads(request)):
                _send(to_parent, results)
        except BaseException as error:
            lines = traceback.format_exception(error.__cause__ or error)  # These won't pickle.
            error.add_note("".join(["In the worker:\n", *lines]))
            ending = error
        with suppress(OSError):
            _send(to_parent, ending)


def _results(function: Callable[[Any], Any], batch: list[Any]) -> Iterator[list[Any]]:
    """Most deals take a fraction of a millisecond, so they travel in batches. But a few take
    seconds, and must hold up neither the results before them nor the deals behind them.
    """
    results, time_up = [], Event()

    def work() -> None:
        for argument in batch:
            results.append(function(argument))
            if time_up.is_set():
                return

    working = ThreadPoolExecutor(1).submit(work)
    wait([working], _BATCH_SECONDS)
    time_up.set()
    yield (early := results.copy())
    wait([working])
    yield results[len(early) :]
    working.result()


def _give_up(item: object) -> NoReturn:
    raise WorkerError(f"{MOST_ATTEMPTS} workers in a row died on {item}: is memory short?")


def spread(
    job: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    *,
    ordered: bool = True,
    lost: Callable[[Item], Result] = _give_up,
    gently: bool = False,
) -> Generator[list[Result], None, None]:
    """The results of `job`, in lists, as soon as they are ready. Closing this ends the workers.

    `items` may be endless, and may block: it is read on another thread. `lost` stands in for `job`
    on an item that keeps killing its worker. An error of any of the three is raised, and if
    `ordered`, only after the results before it.

    `gently` is for a job that heeds `STOPPING`. Ctrl-C then sets that, and is raised only after
    the results of the calls under way.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    stream = _Stream(list(map(Worker, [packed(job)] * (jobs or cores))), lost)
    with closing(stream):
        try:
            yield from stream.results(items, ordered)
        except KeyboardInterrupt:
            if gently and (last := stream.last_results()):
                yield last
            raise


class _Stream:
    """Items on their way from the thread that reads them, through one thread for each worker."""

    def __init__(self, workers: list[Worker], lost: Callable[[Any], Any]) -> None:
        self._workers, self._lost = workers, lost
        self._room = Semaphore(len(workers) * _READ_AHEAD)
        self._waiting: PriorityQueue[tuple[int, Any]] = PriorityQueue()
        self._finished: dict[int, Any] = {}
        self._errors: dict[int, BaseException] = {}
        self._feeders = [Thread(target=self._feed, args=[each], daemon=True) for each in workers]
        self._count, self._closed = 0, False  # The items read, and whether to stop.

    def results(self, items: Iterable[Any], ordered: bool) -> Iterator[list[Any]]:
        for feeder in self._feeders:
            feeder.start()
        reader = Thread(target=self._read, args=[items], daemon=True)
        reader.start()
        given = 0
        while reader.is_alive() or given < self._count:
            time.sleep(_GLANCE_SECONDS)  # To wake for each result would cost as much as a deal.
            in_order = takewhile(self._finished.__contains__, count(given))
            if numbers := list(in_order if ordered else self._finished):
                given += len(numbers)
                self._room.release(len(numbers))
                yield list(map(self._finished.pop, numbers))
            if self._errors and (given in self._errors or not ordered):
                raise self._errors[min(self._errors)]

    def last_results(self) -> list[Any]:
        self._stop_feeding()
        for worker in self._workers:
            worker.hurry()
        for feeder in filter(Thread.is_alive, self._feeders):
            feeder.join()
        return [result for _, result in sorted(self._finished.items())]

    def close(self) -> None:
        self._stop_feeding()
        for worker in self._workers:
            worker.close()

    def _stop_feeding(self) -> None:
        self._closed = True
        self._room.release()
        for _ in self._workers:  # Wakes a thread that waits for work.
            self._waiting.put((-1, None))

    def _read(self, items: Iterable[Any]) -> None:
        try:
            for item in items:
                self._waiting.put((self._count, item))
                self._count += 1
                self._room.acquire()
                if self._closed:
                    return
        except BaseException as error:
            self._errors[self._count] = error
            self._count += 1

    def _feed(self, worker: Worker) -> None:
        while True:
            batch = [self._waiting.get()]
            if self._closed:
                return
            share = self._waiting.qsize() // (2 * len(self._workers))  # So that all end together.
            with suppress(Empty):
                while len(batch) < min(share, _LARGEST_BATCH):
                    batch.append(self._waiting.get_nowait())
            self._run(worker, batch)

    def _run(self, worker: Worker, batch: list[tuple[int, Any]], attempt: int = 1) -> None:
        items = [item for _, item in batch]
        try:
            is_lost = attempt > MOST_ATTEMPTS
            for results in [[self._lost(*items)]] if is_lost else worker.call_each(items):
                for result in results:
                    self._finished[batch.pop(0)[0]] = result
                while len(batch) > 1:  # The time is up, and only the first may be under way.
                    self._waiting.put(batch.pop())
        except WorkerDiedError:
            while batch:  # Each goes alone, so that the guilty one is found.
                self._run(worker, [batch.pop(0)], attempt + 1)
        except BaseException as error:
            self._errors[batch.pop(0)[0]] = error
        for left in batch:
            self._waiting.put(left)
