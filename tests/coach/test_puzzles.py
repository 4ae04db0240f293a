"""Every puzzle that ships is replayed, and a sample is searched by the rulebook alone."""

from collections import Counter
from datetime import date
from hashlib import sha256

from canfield import Move, View, solve
from canfield.coach import puzzles
from canfield.coach.explaining import why_it_loses
from canfield.coach.puzzles import with_turns
from tests.tables import cards
from tools import puzzles as tool

SAMPLE = range(0, 1000, 33)


def test_each_level_has_two_hundred_and_no_two_are_of_one_deal():
    assert Counter(row[0] for row in puzzles.rows()) == dict.fromkeys(puzzles.LEVELS, 200)
    assert len({row[1] for row in puzzles.rows()}) == 1000


def test_a_record_and_a_date_keep_their_puzzle():
    positions = str([row[:3] for row in puzzles.rows()[:1000]])
    assert sha256(positions.encode()).hexdigest()[:12] == "d8f09695a4b8"
    assert [puzzles.daily(date(2026, 1, day)) for day in (1, 2)] == [0, 1]
    assert puzzles.daily(date(2025, 12, 31)) == 999


def test_every_solution_frees_the_reserve_with_its_last_move_and_every_trap_has_its_cause():
    for number, (level, *_, traps) in enumerate(puzzles.rows()):
        found = puzzles.puzzle(number)
        table, solution = found.game.table, [move for move in found.solution if move.card]
        assert View.of(found.game).stock_is_known
        assert table.play(*found.solution[:-1]).reserve == table.reserve
        assert table.play(*found.solution).reserve == table.reserve[:-1]
        assert level == min(len(solution) - 1, 5)
        assert traps or level == 1
        for done, move, code, *named in traps:
            before = table.play(*with_turns(table, solution[:done]))
            wrong = with_turns(before, [Move.parse(move)])
            why = why_it_loses(before, wrong, with_turns(before, solution[done:]), briefly=True)
            assert (why.words.coded["code"], set(why.cards)) == (code, set(cards(" ".join(named))))


def cards_to_free(start):
    """The fewest cards to play that free the reserve's top, or None if no play does."""
    seen, tables, played = {start}, {start}, 0
    while tables:
        tables = {table.play(*play) for table in tables for play in tool.plays(table)} - seen
        seen, played = seen | tables, played + 1
        if any(table.reserve != start.reserve for table in tables):
            return played
    return None


def test_no_solution_is_shorter_and_a_trap_leaves_none():
    for number in SAMPLE:
        found = puzzles.puzzle(number)
        table, solution = found.game.table, [move for move in found.solution if move.card]
        assert cards_to_free(table) == len(solution)
        assert solve(table.play(*found.solution)).moves
        for done, move, *_ in puzzles.rows()[number][-1][:1]:
            wrong = with_turns(table, [*solution[:done], Move.parse(move)])
            assert cards_to_free(table.play(*wrong)) is None


def test_the_tool_makes_a_puzzle_of_the_level_that_is_wanted():
    found = (row for number in range(1, 200) for _, row in tool.found_in(number, {2}))
    level, _, _, solution, traps = next(found)
    assert (level, len(solution.split()), bool(traps)) == (2, 3, True)
