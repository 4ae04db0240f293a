"""A search's process: its caps, and its replacement."""

import asyncio
import os
import sys
import time
from functools import partial

import psutil
import pytest

from canfield import Deal, Game, Rules, solve
from canfield.coach import SEARCH_MEMORY_MB
from canfield.engine import QuestionError, ask
from canfield.server.pool import Pool
from canfield.server.searcher import MOST_MEMORY_MB
from canfield.server.turns import BusyError
from tests.server.hosting import HARDEST

ENDLESS = partial(time.sleep, 1000)

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this limit")


@pytest.fixture(scope="module")
def pool():
    pool = Pool(2)
    yield pool
    pool.close()


def run(pool, search, abandoned=bool):
    return asyncio.run(pool.run("a client", search, abandoned))


def pid(pool):
    return run(pool, os.getpid)


def test_one_process_serves_search_after_search_and_passes_refusals_on(pool):
    first = pid(pool)
    with pytest.raises(QuestionError, match="move 1, redeal: the stock still has cards"):
        run(pool, partial(ask, "hint", {"deal": "1", "moves": "redeal"}))
    assert pid(pool) == first


@on_linux
def test_all_long_searches_but_one_give_way_and_the_next_starts_afresh(pool):
    def niceness_before_and_after(seconds):
        before, deadline = os.nice(0), time.monotonic() + seconds
        while os.nice(0) < 19 and time.monotonic() < deadline:
            time.sleep(0.01)
        return before, os.nice(0)

    async def two_at_once():
        return await asyncio.gather(
            pool.run("one", partial(niceness_before_and_after, 0.15), bool),
            pool.run("another", partial(niceness_before_and_after, 5), bool),
        )

    usual = min(os.nice(0) + 5, 19)
    for _ in range(2):
        assert asyncio.run(two_at_once()) == [(usual, usual), (usual, 19)]


@on_linux
def test_a_search_is_stopped_at_its_limit_of_memory(pool):
    assert run(pool, lambda: len(bytes(SEARCH_MEMORY_MB * 1_000_000)))
    with pytest.raises(QuestionError, match=f"{MOST_MEMORY_MB} MB"):
        run(pool, lambda: len(bytes(MOST_MEMORY_MB * 1_000_000)))


@pytest.mark.slow
def test_the_cap_leaves_a_search_room_to_fill_its_tables(pool, monkeypatch):
    monkeypatch.setattr("canfield.server.pool.MOST_SECONDS", 100)
    game = Game(Deal.parse(HARDEST["deal"]), Rules.parse(HARDEST["rules"]))
    search = partial(solve, game, timeout=None, memory_mb=SEARCH_MEMORY_MB)
    assert run(pool, search).positions == search().positions


def test_a_search_that_is_abandoned_is_stopped_or_never_begun(pool):
    first = pid(pool)
    with pytest.raises(BusyError):
        run(pool, ENDLESS, abandoned=lambda: True)
    assert pid(pool) == first
    with pytest.raises(BusyError):
        run(pool, ENDLESS, abandoned=iter([False, True]).__next__)
    assert not psutil.pid_exists(first)
    assert pid(pool) != first


def test_a_search_is_stopped_at_its_limit_of_time(pool, monkeypatch):
    first = pid(pool)
    monkeypatch.setattr("canfield.server.pool.MOST_SECONDS", 0.1)
    with pytest.raises(BusyError, match="too busy"):
        run(pool, ENDLESS)
    assert not psutil.pid_exists(first)


def test_a_process_that_crashes_in_a_search_is_logged_and_replaced(pool, caplog):
    first = pid(pool)
    with pytest.raises(BusyError, match="try again"):
        run(pool, partial(os._exit, 7))
    assert "a worker died, with status 7" in caplog.text
    assert pid(pool) != first


def test_a_process_that_dies_while_idle_costs_no_search(pool):
    first = pid(pool)
    psutil.Process(first).kill()
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert pid(pool) != first
