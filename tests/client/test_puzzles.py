"""The page has the puzzles that Python has, and fails an attempt only where the solver does."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from canfield.coach import puzzles
from canfield.game import parse_moves
from canfield.site.deals import deal_files
from canfield.solver.plans import shortest_plans
from tests.client.node import call, for_the_page

NO_TRAINING = {"tries": [], "mistakes": []}


@pytest.mark.parametrize("days", [*range(10), 999, 1000, -4000])
def test_the_daily_puzzle_is_that_of_the_command(days):
    day = date(2026, 12, 29) + timedelta(days)
    name = call("puzzles.js:puzzleFile", NO_TRAINING, day)
    files = {name: json.loads(deal_files()[name])}
    found = call("puzzles.js:puzzleFrom", files, NO_TRAINING, day)
    assert found["start"] == for_the_page(puzzles.puzzle(puzzles.daily(day)).game)


def test_the_search_for_a_way_to_free_the_card_agrees_with_the_solver():
    random, answers = Random(1), []
    for number in range(40):
        table = puzzles.puzzle(number).game.table
        for _ in range(12):
            table = table.play(random.choice(table.legal_moves()))
        way = call("aids/freeing.js:wayToFree", table)
        if way == "none":
            assert shortest_plans(table, 5000) == ([], True)
        elif way != "unknown":
            end = table.play(*puzzles.with_turns(table, parse_moves(" ".join(way))))
            assert len(end.reserve) < len(table.reserve)
        answers.append(way)
    assert 5 < answers.count("none") < 35
