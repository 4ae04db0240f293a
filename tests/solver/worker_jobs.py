"""Jobs that misbehave, in a module that a worker process can import."""

import os
import time


def wait_on_3(gate, item):
    deadline = time.monotonic() + 60
    while item == 3 and not gate.exists():
        if time.monotonic() > deadline:
            return -1
        time.sleep(0.01)
    return item


def die_once_on_3(mark, item):
    if item == 3 and not mark.exists():
        mark.touch()
        os._exit(1)
    return item


def die_on_3(item):
    return os._exit(1) if item == 3 else item
