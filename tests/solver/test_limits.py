"""A search that gives up says `unknown`, and keeps within what it was allowed."""

import subprocess
import sys
import threading
import tracemalloc
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from math import inf, nan

import pytest

from canfield import BLAKE_GENT, Deal, Game, Rules, Verdict, solve
from tests.tables import cards, position

EASY = Game(Deal.from_number(2))


def peak_bytes(search):
    tracemalloc.start()
    try:
        return search(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def hard():
    """Whichever game first needs more positions than three megabytes hold."""
    games = (Game(Deal.from_number(n), Rules(draw=1, passes=2)) for n in range(1, 1001))
    for game in games:
        if solve(game, timeout=None, max_positions=100_000).verdict is Verdict.UNKNOWN:
            return game
    pytest.skip("the solver finds none of these games hard: choose harder rules")


def test_a_deep_loss_is_proved_when_nothing_limits_the_search():
    game = Game(Deal.from_number(677), BLAKE_GENT)
    assert solve(game, timeout=None).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("limit", [{"timeout": 0}, {"max_positions": 5}, {"cancelled": lambda: 1}])
def test_a_search_that_is_cut_short_says_unknown(limit):
    solution = solve(EASY, **limit)
    assert (solution.verdict, solution.moves) == (Verdict.UNKNOWN, ())
    assert solution.positions == limit.get("max_positions", 0)


@pytest.mark.parametrize("megabytes", [1, 2, 3])
def test_a_search_stays_under_its_memory_cap(hard, megabytes):
    solution, peak = peak_bytes(lambda: solve(hard, timeout=None, memory_mb=megabytes))
    assert solution.verdict is Verdict.UNKNOWN
    assert megabytes * 400_000 < peak < megabytes * 1_000_000


REFUSED = """
import resource
from canfield import Deal, Game, Rules, solve
game = Game(Deal.from_number(30_000_019), Rules.parse("rainbow"))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 20_000_000,) * 2)
print(solve(game, timeout=None, memory_mb=None, plain=True).verdict)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads and limits memory as Linux does")
def test_a_search_that_the_system_refuses_memory_says_unknown():
    assert subprocess.check_output([sys.executable, "-c", REFUSED], text=True) == "unknown\n"


def test_an_error_in_the_callers_function_ends_the_search(hard):
    answers = iter([False, False])
    with pytest.raises(StopIteration):
        solve(hard, cancelled=lambda: next(answers))


def test_a_limit_does_not_change_the_course_of_a_search():
    game = Game(Deal.from_number(20_000_051), Rules.parse("superior"))
    found = solve(game, timeout=None)
    assert solve(game, max_positions=found.positions).moves == found.moves != ()
    assert solve(game, max_positions=found.positions - 1).verdict is Verdict.UNKNOWN


def test_an_easy_deal_does_not_pay_for_a_large_table():
    solution, peak = peak_bytes(lambda: solve(position("free-column")))
    assert solution.verdict is Verdict.WINNABLE
    assert peak < 200_000


def test_another_thread_can_cancel_a_search(hard):
    running, cancel, solutions = threading.Event(), threading.Event(), []

    def cancelled():
        was_running = running.is_set()
        running.set()
        return was_running and cancel.wait()

    thread = threading.Thread(target=lambda: solutions.append(solve(hard, cancelled=cancelled)))
    thread.start()
    running.wait()
    cancel.set()
    thread.join()
    assert solutions[0].verdict is Verdict.UNKNOWN
    assert solutions[0].positions > 0


def test_a_won_game_is_winnable_with_no_moves():
    solution = solve(position("won"))
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


@pytest.mark.parametrize("name", ["timeout", "memory_mb", "max_positions"])
def test_a_senseless_limit_is_refused_by_name(name):
    for value in -1, -inf, nan:
        with pytest.raises(ValueError, match=name):
            solve(EASY, **{name: value})
    for value in "10", [10], timedelta(seconds=10):
        with pytest.raises(TypeError, match=name):
            solve(EASY, **{name: value})


def test_other_senseless_arguments_are_refused_by_name():
    with pytest.raises(ValueError, match="memory_mb"):
        solve(EASY, memory_mb=0)
    with pytest.raises(TypeError, match="cancelled must be a function"):
        solve(EASY, cancelled=threading.Event())
    with pytest.raises(TypeError, match="position must be a Game"):
        solve(EASY.deal)


@pytest.mark.parametrize("value", [None, inf, 1e300, 10**400, 100_000 / 3, Decimal("9999.5")])
@pytest.mark.parametrize("name", ["timeout", "memory_mb", "max_positions"])
def test_a_limit_may_be_any_number(name, value):
    assert solve(EASY, **{name: value}).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("limit", [100 / 3, 0.5, True])
def test_a_fraction_of_a_position_is_not_searched(limit):
    found, rounded = (solve(EASY, max_positions=most) for most in (limit, int(limit)))
    assert (found.verdict, found.positions) == (rounded.verdict, rounded.positions)


@pytest.mark.parametrize("redeals", [2**31, 10**30, inf])
def test_a_table_may_have_any_number_of_redeals(redeals):
    assert solve(replace(EASY.table, redeals_left=redeals)).moves == solve(EASY).moves


def test_a_table_that_no_game_reaches_is_refused():
    table = Game(Deal.from_number(1)).table
    first, second, *others = table.columns
    for changes, cause in [
        ({"stock": table.stock[1:]}, f"52 cards once: {table.stock[0]} is missing"),
        ({"waste": cards("7H")}, "52 cards once: 7H appears twice"),
        ({"stock": (), "reserve": table.reserve + table.stock}, "more cards than a deal"),
        ({"columns": (first + second, (), *others)}, "no column may be empty"),
        ({"columns": (first + table.stock, second, *others), "stock": ()}, "built down"),
        ({"base_rank": table.base_rank % 13 + 1}, "from the base rank"),
    ]:
        with pytest.raises(ValueError, match=cause):
            solve(replace(table, **changes))
