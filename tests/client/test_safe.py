"""Automatic play sends home only what cannot lose, and looks at no hidden card."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

from canfield import Deal, Game, Move, Rules, Verdict, parse_moves, solve
from canfield.coach.hints import hint
from canfield.coach.view import View
from tests.client.node import call, game_from
from tests.tables import (
    AMPLE,
    every_rules_in_tiers,
    late_table,
    mixes,
    reachable,
    table_with,
    wander,
)

# Both red 8s are home, so nothing needs a black 9.
HOME = ("7C 8C", "7H 8H", "7D 8D")


def next_safe_move(game):
    move = call("aids/safe.js:safeMove", game)
    return move and Move.parse(move)


def sent(rules="classic", *, foundations=HOME, reserve="2D 2H", moves="", **piles):
    table = table_with(rules=Rules.parse(rules), foundations=foundations, reserve=reserve, **piles)
    move = next_safe_move(game_from(table, parse_moves(moves)))
    return move and str(move.card)


def test_a_card_on_which_nothing_can_lie_goes_from_a_column_or_the_reserve():
    assert sent(columns=["9C"]) == sent(reserve="2D 9C") == "9C"


def test_a_card_that_may_have_to_hold_another_stays():
    assert sent(columns=["9C"], foundations=("7C 8C", "7H 8H")) is None


def test_a_card_goes_if_what_it_could_hold_can_as_safely_go_home():
    foundations = ("7C 8C", "7H 8H", "7D")
    assert sent(columns=["9C"], foundations=(*foundations, "7S")) == "9C"
    assert sent(columns=["9C"], foundations=foundations) is None


@pytest.mark.parametrize(
    ("rules", "card"), [("classic", None), ("blake-gent", "7H"), ("relaxed,wrap=cut", "7H")]
)
def test_a_base_card_goes_only_where_it_holds_nothing(rules, card):
    assert sent(rules, columns=["7H"], foundations=("7C",)) == card


@pytest.mark.parametrize(
    ("rules", "stock", "card"),
    [("classic", "KD", None), ("classic", "", "9C"), ("draw=1,passes=2", "KD", "9C")],
)
def test_a_waste_card_goes_only_if_that_regroups_nothing(rules, stock, card):
    assert sent(rules, waste="3S 9C", stock=stock) == card


def test_with_take_back_a_card_goes_only_if_it_could_come_straight_back():
    assert sent("relaxed", columns=["TH 9C"]) == "9C"
    assert sent("relaxed", columns=["9C"]) is None
    assert sent("relaxed", waste="9C") is None
    assert sent("relaxed,refill=choice", columns=["9C"]) == "9C"
    assert sent("relaxed,refill=choice,spaces=waste", columns=["9C"]) is None


def test_the_cards_that_may_have_to_be_held_depend_on_how_columns_build():
    assert sent("build=any", columns=["9C"]) is None
    assert sent("build=any", columns=["9C"], foundations=(*HOME, "7S 8S")) == "9C"
    assert sent("build=suit", columns=["9C"], foundations=("7C 8C",)) == "9C"
    assert sent("build=suit", columns=["7H"], foundations=("7C 8C",)) is None


def test_a_card_of_a_fixed_base_that_was_taken_back_stays_down():
    rules = "relaxed,base=7"
    piles = {"columns": ["8H 7S"], "foundations": ("7C", "7D", "7H")}
    assert sent(f"{rules},wrap=cut", **piles) == "7S"
    assert sent(f"{rules},wrap=cut", moves="7S-F 7S-1", **piles) is None


def test_a_card_that_was_taken_back_stays_down():
    piles = {"columns": ["TH 9C", "TD"], "stock": "KD"}
    assert sent("relaxed", moves="9C-F 9C-1 draw", **piles) is None
    assert sent("relaxed", moves="9C-2 draw", **piles) == "9C"


def can_be_won(table):
    """By a search that knows only the rulebook. None if it takes too long."""
    for seen, each in enumerate(reachable(table)):
        if each.is_won or seen > 400:
            return each.is_won or None
    return False


@pytest.mark.parametrize("count", [150, pytest.param(1200, marks=pytest.mark.slow)])
def test_under_any_mix_a_plain_search_finds_that_only_other_cards_lose_by_going_home(count):
    random, sent_home = Random(count), Counter()
    for rules in mixes(count):
        # Few columns and passes make it matter when a card goes.
        rules = replace(rules, take_back=False, columns=random.randint(2, 3))
        table = wander(late_table(rules, random, random.randint(8, 16)), random, 5)
        home = [move for move in table.legal_moves() if move.card and move.column is None]
        if home and can_be_won(table):
            safe = next_safe_move(game_from(table))
            sent_home.update((move == safe, can_be_won(table.play(move))) for move in home)
    assert sent_home[True, False] == 0 < sent_home[False, False]
    assert sent_home[True, True] > count / 10


def winnable_games(rules, cap=3000):
    games = (Game(Deal.from_number(number), rules) for number in count(1))
    return (game for game in games if solve(game, timeout=None, max_positions=cap).moves)


@cache
def positions(rules):
    """Games along winning lines with detours, in which automatic play has a move to make."""
    random, found = Random(7), []
    for _, game in zip(range(8), winnable_games(rules), strict=False):
        line = list(solve(game, timeout=None).moves)
        while line:
            if next_safe_move(game):
                found.append(game)
            detour = game.play(random.choice(game.legal_moves()))
            if random.random() < 0.2 and (
                way := solve(detour, timeout=None, max_positions=3000).moves
            ):
                game, line = detour, list(way)
            else:
                game = game.play(line.pop(0))
    return found


@every_rules_in_tiers
def test_a_winnable_position_stays_winnable(rules):
    verdicts = Counter()
    for game in positions(rules):
        verdicts[solve(game.play(next_safe_move(game)), max_positions=50_000).verdict] += 1
    assert verdicts[Verdict.UNWINNABLE] == 0
    assert verdicts[Verdict.WINNABLE] > 20


@every_rules_in_tiers
def test_the_order_of_the_hidden_cards_changes_nothing(rules):
    random = Random(1)
    for game in positions(rules):
        view = View.of(game)
        swapped = dict(zip(view.unseen, random.sample(view.unseen, len(view.unseen)), strict=True))
        deal = Deal(tuple(swapped.get(card, card) for card in game.deal.cards))
        assert next_safe_move(Game(deal, rules, game.moves)) == next_safe_move(game)


@pytest.mark.parametrize("rules", ["classic", "relaxed", "blake-gent", "relaxed,draw=1,passes=3"])
def test_following_hints_with_automatic_play_wins(rules):
    game = next(winnable_games(Rules.parse(rules)))
    while not game.is_won and len(game.moves) < 1000:
        game = game.play(next_safe_move(game) or hint(game, budget=AMPLE).move)
    assert game.is_won
