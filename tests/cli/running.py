"""Running the command as a user would."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil

COMMAND = [sys.executable, "-m", "canfield"]
QUICK = ["--max-positions", "50"]
PATIENCE = 60


def canfield(*arguments, given=b"", **environment):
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
            if "--multiprocessing-fork" in child.cmdline():
                workers.append(child)
    return workers


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def complaints(stderr):
    """Standard error, less the note that an uncompiled solver prints."""
    text = stderr.decode() if isinstance(stderr, bytes) else stderr
    return [line for line in text.splitlines() if "not compiled" not in line]
