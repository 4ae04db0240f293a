"""Starting a child process."""

import signal
from multiprocessing.context import SpawnProcess

import pytest

from canfield.solver.processes import Child


def test_ctrl_c_waits_until_a_child_is_wholly_started(monkeypatch):
    started = []

    def start(process):
        # What Python does here when another thread has taken the signal.
        signal.getsignal(signal.SIGINT)(signal.SIGINT, None)
        started.append(process)

    monkeypatch.setattr(SpawnProcess, "start", start)
    with pytest.raises(KeyboardInterrupt):
        Child(print)
    assert len(started) == 1
