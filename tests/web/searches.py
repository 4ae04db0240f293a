"""Stand-ins for searches. They are in a module of their own, which a searcher can import."""

import os
import time


def own_pid():
    return {"pid": os.getpid()}


def endless():
    time.sleep(1000)


def greedy(megabytes):
    return {"size": len(bytearray(megabytes * 1_000_000))}


def crash():
    os._exit(1)
