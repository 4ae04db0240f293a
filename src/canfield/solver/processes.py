"""Child processes that Ctrl-C leaves to their parent, and that never outlive it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from threading import Thread, current_thread, main_thread


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Child:
    """A process that runs `work` on one end of a pipe. `connection` is the other end.

    A `daemon` is ended when Python exits, and can have no children of its own.
    """

    def __init__(self, work: Callable[[Connection], None], *, daemon: bool = True) -> None:
        # Forking is unsafe beside threads, and would share the parent's file locks.
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_run, args=(work, theirs), daemon=daemon)
        with theirs, _interrupts_put_off(), _interrupts_blocked():
            self.process.start()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


@contextmanager
def _interrupts_put_off() -> Iterator[None]:
    """Another thread may take a signal that this one blocks. A half-started child complains."""
    if current_thread() is not main_thread():  # Python interrupts no other.
        yield
        return
    caught: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _frame: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if caught:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child inherits the block, so Ctrl-C cannot make it print a traceback while it starts."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Starting it would lift the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(work: Callable[[Connection], None], connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    work(connection)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
