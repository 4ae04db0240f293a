"""Running the command as a user would."""

import io
import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from unittest.mock import patch

import cloudpickle
import psutil
import pytest

from canfield.cli import app, batches

COMMAND = [sys.executable, "-m", "canfield"]
QUICK = ["--max-positions", "50"]
PATIENCE = 60


def canfield(*arguments, given=b""):
    """Runs in this process, which also answers the deals of a file. That is far quicker."""
    with tempfile.TemporaryFile() as stdin:
        stdin.write(given.encode() if isinstance(given, str) else given)
        stdin.seek(0)
        stdout, stderr = io.StringIO(), io.StringIO()
        with (
            patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr),
            patch.object(batches, "spread", _one_by_one),
            pytest.raises(SystemExit) as end,
        ):
            app.run(list(map(str, arguments)))
    return subprocess.CompletedProcess(
        arguments, end.value.code, stdout.getvalue(), stderr.getvalue()
    )


def _one_by_one(job, items, jobs, **_):
    job = pickle.loads(cloudpickle.dumps(job))
    return ([job(item)] for item in items)


def canfield_process(*arguments, given=b"", **environment):
    """For what only real processes show: workers, streams and the environment."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given.encode() if isinstance(given, str) else given,
        capture_output=True,
        timeout=2 * PATIENCE,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert "Traceback" not in result.stderr
    return result


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@contextmanager
def started(*arguments, **streams):
    """The command in a process group of its own, as a shell would start it."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    command = [*COMMAND, *map(str, arguments)]
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def workers_of(process):
    workers = []
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.NoSuchProcess):  # Also said of one that is caught as it starts.
            if "canfield.processes" in " ".join(child.cmdline()):
                workers.append(child)
    return workers


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def complaints(stderr):
    text = stderr.decode() if isinstance(stderr, bytes) else stderr
    return text.splitlines()
