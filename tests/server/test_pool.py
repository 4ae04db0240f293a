"""Who gets the pool's processes, and how they are replaced."""

import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from canfield.engine import QuestionError, ask
from canfield.server import pool as pools
from canfield.server.api import client_at
from canfield.server.pool import BusyError, Pool

ENDLESS = partial(time.sleep, 1000)

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
async def pool():
    pool = Pool(2)
    yield pool
    pool.close()


def run(pool, search, abandoned=bool, client="a client"):
    return asyncio.ensure_future(pool.run(client, search, abandoned))


async def test_one_process_serves_search_after_search_and_passes_refusals_on(pool):
    first = await run(pool, os.getpid)
    with pytest.raises(QuestionError, match="move 1, redeal: the stock still has cards"):
        await run(pool, partial(ask, "hint", {"deal": "1", "moves": "redeal"}))
    assert await run(pool, os.getpid) == first


async def test_a_search_that_is_abandoned_is_stopped_or_never_begun(pool):
    first = await run(pool, os.getpid)
    with pytest.raises(BusyError):
        await run(pool, ENDLESS, abandoned=lambda: True)
    assert await run(pool, os.getpid) == first
    with pytest.raises(BusyError):
        await run(pool, ENDLESS, abandoned=iter([False, True]).__next__)
    assert not psutil.pid_exists(first)
    assert await run(pool, os.getpid) != first


async def test_a_process_that_crashes_in_a_search_is_logged_and_replaced(pool, caplog):
    first = await run(pool, os.getpid)
    with pytest.raises(BusyError, match="try again"):
        await run(pool, partial(os._exit, 7))
    assert "a worker died, with status 7" in caplog.text
    assert await run(pool, os.getpid) != first


async def test_a_process_that_dies_while_idle_costs_no_search(pool):
    first = await run(pool, os.getpid)
    psutil.Process(first).kill()
    os.waitid(os.P_PID, first, os.WEXITED | os.WNOWAIT)
    assert await run(pool, os.getpid) != first


async def test_one_client_gets_half_the_pool_and_then_is_refused(pool, monkeypatch):
    monkeypatch.setattr(pools, "LONGEST_WAIT_SECONDS", 0.05)
    endless, *others = (run(pool, ENDLESS, client="flood") for _ in range(50))
    assert await run(pool, os.getpid)
    assert set(map(type, await asyncio.gather(*others, return_exceptions=True))) == {BusyError}
    endless.cancel()
    await asyncio.wait([endless])
    assert await run(pool, os.getpid, client="flood")


async def test_a_full_pool_refuses_a_newcomer_and_loses_no_place_by_it(pool, monkeypatch):
    monkeypatch.setattr(pools, "LONGEST_WAIT_SECONDS", 0.05)
    for _ in range(2):
        endless = [run(pool, ENDLESS, client=client) for client in "ab"]
        with pytest.raises(BusyError, match="busy"):
            await run(pool, os.getpid)
        assert [search.cancel() for search in endless] == [True, True]
        await asyncio.wait(endless)


async def test_a_newcomer_does_not_wait_behind_all_that_others_have_asked(pool, monkeypatch):
    monkeypatch.setattr(pools, "LONGEST_WAIT_SECONDS", 1000)
    turns = []

    def search_of(client):
        first = iter([client])  # `abandoned` is first asked when the turn has come.
        return run(pool, os.getpid, lambda: turns.extend(first), client)

    await asyncio.gather(*map(search_of, "aaaaabbbbbc"))
    assert turns[:3] == ["a", "b", "c"]


async def test_a_client_is_an_ipv4_address_or_an_ipv6_network():
    assert client_at("2001:db8::1") == client_at("2001:db8::f:2") != client_at("2001:db8:0:1::1")
    assert client_at("::ffff:192.0.2.1") == client_at("192.0.2.1") != client_at("::ffff:192.0.2.2")
    assert client_at("no address") == "no address"
