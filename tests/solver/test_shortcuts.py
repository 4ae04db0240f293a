"""No shortcut loses a win, under any mix of the options.

A win is replayed, so only a loss can be false, and a false one is likeliest next to a win. There is
no beam here, for its wins would hide a fault. `test_planted_faults` shows what these proofs catch.
"""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from canfield import Deal, Game, Rules, Verdict, solve
from canfield.solver.allowance import Allowance, Outcome
from canfield.solver.methods import method_for
from tests.solver.positions import tables_of_any_rules
from tests.tables import random_rules, rows

# What a mix keeps of a game, so that each board and shortcut gets its share of the mixes.
FREE_RUNS = {"move": "any", "refill": "auto", "spaces": "any"}
COLOURS = {**FREE_RUNS, "columns": 4, "build": "colours"}
RANKS = {**FREE_RUNS, "build": "any"}
FOR_GOOD = {"take_back": False}
OPEN_CARDS = {**FOR_GOOD, "passes": None, "reserve": 20}
ONE_PASS = {**FOR_GOOD, "passes": 1, "draw": 1}
KINDS = {
    "any mix": {},
    "colours": COLOURS,
    "colours, open cards": {**COLOURS, **OPEN_CARDS},
    "colours, all open": {**COLOURS, **OPEN_CARDS, "draw": 1},
    "colours, no refill": {**COLOURS, "refill": "choice", "reserve": 24},
    "colours, two passes": {**COLOURS, **FOR_GOOD, "passes": 2},
    "colours, one pass": {**COLOURS, **FOR_GOOD, "passes": 1},
    "a looser game": {"columns": 4, "build": "colours", "move": "column-or-card"},
    "ranks": {**RANKS, "reserve": 22, "columns": 2},
    "ranks, one pass": {**RANKS, **ONE_PASS, "columns": 3},
    "columns, one pass": {**ONE_PASS, "move": "column-or-card", "build": "any", "columns": 3},
    "columns, two passes": {**FOR_GOOD, "passes": 2, "move": "column-or-card"},
    "columns, open cards": {**OPEN_CARDS, "columns": 3},
    "whole columns": {"move": "column", "wrap": "full"},
    "whole columns, all open": {**OPEN_CARDS, "move": "column", "draw": 1, "columns": 3},
}
POSITIONS = 2000  # for one search


def easier_searches(search):
    """A search asks these only when it is stuck, so a fault in them seldom shows in its verdict."""
    while search := search.when_stuck:
        yield search


def losses_beside_wins(table, random):
    """Walk among won positions, and count the lost steps beside them that a plain search confirms.

    The walk soon has no move to spare. All searches keep their memos, so a loss that was drawn too
    widely has many chances to show.
    """
    search = random.choice(method_for(table, Allowance()).searches)
    (plain,) = method_for(table, Allowance(), plain=True).searches
    ahead, confirmed = [plain.board.start()], 0
    for _ in range(25):
        won = []
        for position in ahead:
            outcome = search.run(position, POSITIONS)
            if outcome is Outcome.WON:
                won.append(position)
            elif outcome is Outcome.LOST:
                truth = plain.run(position, POSITIONS)
                assert truth is not Outcome.WON, (table, position)
                confirmed += truth is Outcome.LOST and len(ahead) > 1
        if not won:
            break
        position = random.choice(won)
        for easier in easier_searches(search):
            assert easier.run(position, POSITIONS) is not Outcome.LOST, (table, position)
        ahead = [end for _, end in plain.board.successors(position)]
    return confirmed


def confirmed_losses(kind, seeds):
    confirmed = 0
    for seed in seeds:
        random = Random(f"{kind} {seed}")
        rules = replace(random_rules(random), **KINDS[kind])
        for table in islice(tables_of_any_rules(random, rules), 4):
            confirmed += losses_beside_wins(table, random)
    return confirmed


@pytest.mark.parametrize("kind", KINDS)
def test_a_plain_search_confirms_the_losses(kind):
    assert confirmed_losses(kind, range(25)) > 0


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_plain_search_confirms_many_more(kind):
    assert confirmed_losses(kind, range(25, 250)) > 20


@pytest.mark.slow
def test_no_table_on_a_winning_line_is_lost_depth_first():
    """These are whole deals, which are too deep for a plain search."""
    for row in rows("family.csv"):
        game = Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]))
        line = solve(game, max_positions=50_000).moves if row["verdict"] == "winnable" else ()
        for table in islice(game.play(*line).tables(), 0, 60 if line else 0, 10):
            method = method_for(table, Allowance())
            assert method.searches[-1].run(method.board.start(), 10_000) is not Outcome.LOST, table


def test_a_plain_loss_does_not_wait_for_a_harder_looser_game():
    game = Game(Deal.from_number(9), Rules.parse("build=any,columns=2,move=column,draw=1"))
    assert solve(game, max_positions=2000).verdict is Verdict.UNWINNABLE
