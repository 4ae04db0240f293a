"""Judging a strategy, as a researcher would."""

import pickle
import random
import sys
import threading
from dataclasses import replace
from itertools import product
from math import comb
from unittest.mock import patch

import pandas
import pytest

from canfield import (
    Comparison,
    Deal,
    Game,
    Rules,
    StrategyError,
    Verdict,
    View,
    __version__,
    baselines,
    evaluate,
    solve,
)
from canfield.coach.planner import HASTY
from canfield.coach.players import CARELESS, autoplay
from canfield.game import DRAW, REDEAL
from canfield.game.rules import PRESETS
from canfield.research import playing
from tests.tables import mixes

EASY = Rules(reserve=10, draw=1)
NOTEBOOK = """
from functools import cache

@cache
def worth(rank):
    return rank and worth(rank - 1) + 1

def play(view):
    return max(view.legal_moves(), key=lambda move: worth(move.card.rank if move.card else 0))
"""


def first_legal(view):
    return view.legal_moves()[0]


def erratic(view):
    return view.random.choice(view.legal_moves()) if len(view.moves) < 12 else None


def views_of(strategy, deal, rules):
    """Each view of a game, with its pickle as it was when the strategy got it."""
    seen = []

    def spy(view):
        seen.append((view, pickle.dumps(view)))
        return strategy(view)

    evaluate(spy, [deal], rules, jobs=1)
    return seen


def test_the_report_counts_the_games_that_the_rulebook_replays():
    deals = [9, str(Deal.from_number(3)), Deal.from_number(1), *range(10, 25)]
    report = evaluate(baselines.sensible, deals, EASY, jobs=1)
    games = [report.game(deal) for deal in deals]
    assert [result.deal for result in report.results] == [9, deals[1], 1, *range(10, 25)]
    assert [(r.won, r.home, r.moves) for r in report.results] == [
        (game.is_won, game.table.home, game.moves) for game in games
    ]
    assert 0 < report.won == sum(game.is_won for game in games) < report.games == 18
    assert report.home == sum(game.table.home for game in games) / 18
    assert report.interval[0] < report.won / 18 < report.interval[1]
    assert {result.ending for result in report.results} == {"won", "gave up"}


def test_the_ceiling_is_what_the_solver_wins_of_the_same_deals():
    deals = range(1, 9)
    report = evaluate(baselines.sensible, deals, jobs=1)  # Its play does not rest on the solver's.
    verdicts = {n: solve(Game(Deal.from_number(n))).verdict for n in deals}
    winnable = list(verdicts.values()).count(Verdict.WINNABLE)
    assert (report.ceiling.verdicts, report.ceiling.winnable) == (verdicts, winnable)
    assert 0 < report.won < winnable < 8
    assert f"wins {winnable}. That is {100 * (winnable - report.won) / 8:.2f} points" in str(report)


@pytest.mark.parametrize("rules", list(dict.fromkeys([*PRESETS.values(), *mixes(20)])), ids=str)
def test_deals_that_look_alike_give_the_same_views_and_the_same_luck(rules):
    deal = Deal.from_number(5)
    seen = views_of(erratic, deal, rules)
    views = [view for view, _ in seen]
    # What stays hidden is worked out from the true tables, and not from a view.
    last = Game(deal, rules, views[-1].moves)
    in_stock = () if REDEAL in last.moves else last.table.stock
    hidden = [*(() if rules.open_reserve else last.table.reserve[:-1]), *in_stock]
    others = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    twin = Deal(tuple(others.get(card, card) for card in deal.cards))
    assert views_of(erratic, twin, rules) == seen
    assert sorted(views[-1].unseen) == sorted(hidden)
    assert views[-1].legal_moves() == last.legal_moves()
    assert views == [View.of(Game(deal, rules, view.moves)) for view in views]


def test_a_view_remembers_the_waste_and_the_stock_once_it_has_been_turned():
    deal = Deal.from_number(5)
    views = [view for view, _ in views_of(lambda view: view.legal_moves()[-1], deal, Rules())]
    assert views[3].table.waste == deal.stock[:9]
    assert views[13].moves == (*[DRAW] * 12, REDEAL)
    assert views[13].table.stock == deal.stock
    assert views[13].unseen == tuple(sorted(deal.reserve[:-1]))


def test_every_view_of_a_whole_game_is_that_of_the_true_table():
    deal = Deal.from_number(2)
    for rules in mixes(12):
        views = [view for view, _ in views_of(baselines.careless, deal, rules)]
        assert views == [View.of(Game(deal, rules, view.moves)) for view in views]


def test_one_seed_gives_one_result_on_any_number_of_cores_and_in_any_order():
    choice = random.choice  # As `from random import choice` would give a notebook.

    def mixed(view):
        return choice(view.legal_moves()) if random.random() < 0.1 else baselines.careless(view)

    random.seed(1)
    state = random.getstate()
    here = evaluate(mixed, range(1, 13), jobs=1, seed=5)
    assert random.getstate() == state
    assert evaluate(mixed, range(1, 13), jobs=2, seed=5) == here
    assert evaluate(mixed, [7, 3], jobs=1, seed=5).results == (here.results[6], here.results[2])
    assert evaluate(mixed, range(1, 13), jobs=1, seed=6) != here


def test_a_strategy_that_goes_round_in_circles_loses(monkeypatch):
    def turn(view):
        return view.legal_moves()[-1]

    for visits, rules in product((1, 10), ("classic", "classic,passes=999")):
        [result] = evaluate(turn, [5], rules, jobs=1, max_visits=visits).results
        assert (result.won, result.ending, len(result.moves)) == (False, "circled", 13 * visits)
    report = evaluate(first_legal, range(1, 11), jobs=1)
    assert report.circled == 10 - report.won
    monkeypatch.setattr(playing, "_MOST_MOVES", 20)
    [result] = evaluate(turn, [5], jobs=1).results
    assert (result.ending, len(result.moves)) == ("circled", 20)


def test_a_strategy_is_not_asked_when_no_move_is_legal():
    report = evaluate(first_legal, range(1, 21), "rainbow", jobs=1)
    stuck = [report.game(result.deal) for result in report.results if result.ending == "stuck"]
    assert stuck
    assert not any(game.legal_moves() or game.is_won for game in stuck)


def test_a_strategy_may_look_through_the_stock_a_few_times_before_it_plays():
    def patient(view):
        return view.legal_moves()[-1] if view.moves.count(REDEAL) < 5 else baselines.sensible(view)

    report = evaluate(patient, range(1, 5), EASY, jobs=1)
    assert report.circled == 0 < report.won


def played_by_hand(strategy, game, seed):
    while not game.is_won and game.legal_moves() and (move := strategy(View.of(game, seed))):
        game = game.play(move)
    return game


@pytest.mark.parametrize("rules", ["classic", "rainfall", "superior,take-back=yes"])
@pytest.mark.parametrize(("player", "deals"), [(CARELESS, range(1, 9)), (HASTY, [6, 7])])
def test_a_player_a_deal_and_a_seed_are_one_game_everywhere(player, deals, rules):
    strategy = baselines.Baseline("ours", player)
    report = evaluate(strategy, deals, rules, jobs=1, seed=3)
    for deal in deals:
        dealt = Game(Deal.from_number(deal), report.rules)
        assert report.game(deal) == autoplay(dealt, player, 3) == played_by_hand(strategy, dealt, 3)


def test_a_view_is_seeded_and_rolls_afresh_at_each_move():
    game = Game(Deal.from_number(1))
    assert View.of(game).sample() == View.of(game, 0).sample() != View.of(game, 1).sample()
    assert View.of(game).random.random() != View.of(game.play(DRAW)).random.random()
    assert played_by_hand(erratic, game, 4) == evaluate(erratic, [1], jobs=1, seed=4).game(1)


def test_the_table_of_a_view_gets_no_verdict_but_its_samples_do():
    game = Game(Deal.from_number(1))
    view = View.of(game)
    tables = [view.table, view.table.play(DRAW), pickle.loads(pickle.dumps(view.table))]
    for table in [*tables, *(replace(each, rules=Rules(take_back=True)) for each in tables)]:
        with pytest.raises(ValueError, match=r"sample\(\)"):
            solve(table)
    assert solve(view.sample()).verdict is not Verdict.UNKNOWN
    own_guess = replace(view.table, reserve=game.table.reserve, stock=game.table.stock)
    assert solve(own_guess).verdict is solve(game).verdict
    all_seen = Game(game.deal, Rules(open_reserve=True), [DRAW] * 12)
    assert solve(View.of(all_seen).table).verdict is solve(all_seen).verdict


@pytest.mark.parametrize(
    ("slip", "jobs", "words"),
    [
        (lambda: 1 / 0, 1, "raised ZeroDivisionError: division by zero"),
        (lambda: 1 / 0, 2, "raised ZeroDivisionError: division by zero"),
        (lambda: REDEAL, 1, "made the illegal move redeal: the stock still has cards"),
        (lambda: "draw", 1, "returned 'draw': it must return one Move"),
    ],
)
def test_a_fault_stops_the_run_with_what_reproduces_it(slip, jobs, words):
    marked = [Game(Deal.from_number(n), EASY).table.columns for n in (3, 4)]

    def faulty(view):
        if len(view.moves) < 2:
            return DRAW
        return slip() if view.table.columns in marked else None

    with pytest.raises(StrategyError, match=words) as caught:
        evaluate(faulty, range(1, 6), EASY, jobs)
    error = caught.value
    assert error.game == Game(Deal.from_number(3), EASY, [DRAW, DRAW])
    assert f'canfield replay 3 --rules {EASY} --moves "draw draw"' in str(error)
    if "raised" in words:
        assert error.__cause__ if jobs == 1 else "in faulty" in error.__notes__[0]


def test_a_notebooks_strategy_may_use_a_cached_function():
    cell = {"__name__": "__main__"}
    exec(NOTEBOOK, cell)
    with patch.object(sys.modules["__main__"], "worth", cell["worth"], create=True):
        assert evaluate(cell["play"], [1], jobs=2) == evaluate(cell["play"], [1], jobs=1)


def test_a_strategy_that_cannot_be_pickled_says_what_to_do():
    lock = threading.Lock()
    with pytest.raises(TypeError, match="use one job"):
        evaluate(lambda view: lock and None, [1], jobs=2)


def test_two_strategies_are_compared_deal_by_deal():
    report = evaluate(lambda view: None, range(1, 6), jobs=1)

    def winning(*deals):
        results = (result._replace(won=result.deal in deals) for result in report.results)
        return replace(report, results=tuple(results))

    backwards = replace(report, results=winning(3, 4).results[::-1])
    found = winning(1, 2, 3).compare(backwards)
    assert (found.ahead, found.behind, found.difference) == (2, 1, 0.2)
    with pytest.raises(ValueError, match="differ on deal 5"):
        report.compare(evaluate(lambda view: None, range(1, 5), jobs=1))


@pytest.mark.parametrize(("ahead", "behind"), [(0.3, 0.1), (0.05, 0.05), (0.6, 0.02)])
def test_the_paired_interval_holds_the_true_difference_95_times_in_100(ahead, behind):
    games, covered = 80, 0
    for a, b in product(range(games + 1), repeat=2):
        low, high = Comparison(games, a, b).interval if a + b <= games else (1, -1)
        if low <= ahead - behind <= high:
            ways = comb(games, a) * comb(games - a, b)
            covered += ways * ahead**a * behind**b * (1 - ahead - behind) ** (games - a - b)
    assert 0.94 < covered < 0.98


def test_a_deal_that_is_named_twice_is_played_once():
    assert evaluate(erratic, [1, 2, 1], jobs=1) == evaluate(erratic, [1, 2], jobs=1)


def test_a_run_that_is_stopped_goes_on_from_its_results(tmp_path):
    path, deals = tmp_path / "games.csv", [1, 2**53 - 1, str(Deal.from_number(3)), 4]
    (begun := tmp_path / "begun").touch()

    def tiring(view):
        if not view.moves and begun.write_text(begun.read_text() + "x") == 3:
            raise KeyboardInterrupt
        return erratic(view)

    with pytest.raises(KeyboardInterrupt):
        evaluate(tiring, deals, jobs=1, results=path)
    path.write_text(path.read_text().replace(",", ";"), "utf-16")
    report = evaluate(tiring, deals, jobs=1, results=path)
    assert (report, len(begun.read_text())) == (evaluate(erratic, deals, jobs=1), 5)
    evaluate(erratic, [1], jobs=1, results=path, name="mine")
    rows = pandas.read_csv(path)
    assert rows.strategy.tolist() == ["tiring"] * 4 + ["mine"]
    assert rows.home.tolist()[:4] == [result.home for result in report.results]


def test_a_name_that_a_spreadsheet_would_run_is_refused(tmp_path):
    with pytest.raises(ValueError, match="as text"):
        evaluate(erratic, [1], jobs=1, results=tmp_path / "games.csv", name="=1+1")


def test_a_report_names_how_it_was_made():
    text = str(evaluate(erratic, [4], "relaxed", jobs=1, seed=7))
    for words in ("under relaxed", "seed 7", "10 visits", "200000 positions", __version__):
        assert words in text
