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
from canfield.solver.beam import Beam
from canfield.solver.costs import AnyWin
from canfield.solver.memo import Memo, ReachMemo
from canfield.solver.methods import method_for
from canfield.solver.quick_losses import FewRedeals
from canfield.solver.search import Search
from tests.solver.positions import tables_of_any_rules
from tests.tables import random_rules, rows, table_with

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
    "a looser open game": {**COLOURS, **OPEN_CARDS, "move": "column", "wrap": "cut"},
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


def beam_wins(board, position):
    """Where a plain search loses its way, a beam on the same bare rules may still find the win."""
    allowance = Allowance()
    beam = Beam(board, AnyWin(board.layout, 0, True), Memo(allowance), allowance, 8)
    return beam.run(position, POSITIONS) is Outcome.WON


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
                assert truth is Outcome.LOST or not beam_wins(plain.board, position), table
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


def shared_losses(rules, seed):
    """As `losses_beside_wins`, but many abreast, for a loss is shared with positions much like it.

    The judge has every shortcut but that one, so it can follow deep into a game.
    """
    random = Random(f"{rules} {seed}")
    table = next(tables_of_any_rules(random, Rules.parse(rules)))
    allowance, confirmed = Allowance(), 0
    search = method_for(table, allowance).searches[-1]
    board, quick = search.board, FewRedeals(search.board.layout, table.rules)
    judge = Search(board, ReachMemo(allowance), allowance, quick)
    ahead = [board.start()]
    for _ in range(25):
        won = []
        for position in ahead:
            outcome = search.run(position, POSITIONS)
            if outcome is Outcome.WON:
                won.append(position)
            elif outcome is Outcome.LOST:
                assert judge.run(position, POSITIONS) is not Outcome.WON, (table, position)
                confirmed += 1
        won = random.sample(won, min(len(won), 30))
        ahead = sorted({end for position in won for _, end in board.successors(position)})
    return confirmed


@pytest.mark.parametrize("count", [10, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", ["chameleon", "rainbow,columns=3"])
def test_a_loss_that_is_shared_is_a_loss(rules, count):
    assert sum(shared_losses(rules, seed) for seed in range(count)) > 10 * count


# Wins that random play seldom meets: rules, foundations, columns, reserve and stock.
NARROW_WINS = {
    "an open twin must go home from a column": (
        "classic,draw=1,reserve=20", ["QC KC", "QD KD", "QH KH AH 2H", "QS KS AS 2S"],
        ["AC", "3S 2D", "TH 9S 8D", "9C 8H"],
        "3C 7H 6H 4C TS 3H 2C 7C 5H 8S 6S JD TC 3D AD 6C JH",
        "5C JC 4S 9D 8C JS 9H 6D 5S 7S 4H TD 4D 7D 5D",
    ),
    "a link only looks like a deadlock": (
        "build=any,draw=1,columns=2,move=column", ["JC", "JH", "JS"], ["QD JD TH", "AC"],
        "6S 8S 7D 3S KC TD 5D 4H TS 8H 6H 4S 9H",
        "8D 6C 7S QC 9S 4D QS 2S AD 6D 3H 5C 2C KH 3C 7H 5H QH 5S 9C TC 2H 2D "
        "3D KS AS 9D 7C KD AH 4C 8C",
    ),
    "a tangle must come off card by card": (
        "move=column-or-card", ["2C", "2D"], ["5H 4S 3D 2S AH", "AD KC", "8H 7C 6D 5C 4H", "3S 2H"],
        "TS 7D QD AC QC",
        "6S QH 5D JS JD JH 8S 7H 7S 4C KH 3C "
        "KS 9H JC AS 4D 3H 9C TH 5S TD 6C 8C 9S 6H TC KD QS 8D 9D",
    ),
    "a card must be built round the wrap": (
        "move=column-or-card", ["9C", "9H"],
        ["JC TH", "9D 8S", "9S", "7S 6D 5S 4H 3C 2H AS KH QS JD TS"], "6S TC 8C 5D",
        "AD AH 4D 7D 7H 2C 3D 4S 8H 3H 4C 2D 5C KS 6C JS QD 7C 5H JH KC QH 2S 8D TD KD 6H QC AC 3S",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", NARROW_WINS)
def test_a_narrow_win_is_won_by_every_search(name):
    rules, home, columns, reserve, stock = NARROW_WINS[name]
    table = table_with(
        rules=Rules.parse(rules), foundations=home, columns=columns, reserve=reserve, stock=stock
    )
    assert solve(table, timeout=None).verdict is Verdict.WINNABLE
    method = method_for(table, Allowance())
    for search in method.searches[-1], *easier_searches(method.searches[0]):
        assert search.run(method.board.start(), 100 * POSITIONS) is Outcome.WON


@pytest.mark.slow
def test_no_table_on_a_winning_line_is_lost_depth_first():
    """These are whole deals, which are too deep for a plain search."""
    for row in rows("family.csv"):
        game = Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]))
        line = solve(game, max_positions=50_000).moves if row["verdict"] == "winnable" else ()
        for table in islice(game.play(*line).tables(), 0, 60 if line else 0, 10):
            method = method_for(table, Allowance())
            assert method.searches[-1].run(method.board.start(), 10_000) is not Outcome.LOST, table
