"""What the coach says in cards is true of the line that it was read off."""

from collections import Counter

import pytest

from canfield import RELAXED, Deal, Game, Rules, Verdict, parse_moves
from canfield.coach.budgets import Budget
from canfield.coach.explaining import plan_of, why_it_loses, within_reach
from canfield.coach.players import CARELESS, autoplay
from canfield.coach.review import cause, standing
from canfield.game import DRAW, REDEAL
from tests.tables import cards, mixes, table_with

FULL = ["QC", "QS"]


def test_turning_reaches_the_rest_of_this_pass_and_the_groups_of_the_next():
    table = table_with(waste="2C 3C", stock="4C 5C 6C 8C")
    ways = [(), (DRAW,), (DRAW, DRAW), (DRAW, DRAW, REDEAL, DRAW)]
    assert within_reach(table) == dict(zip(cards("3C 6C 8C 4C"), ways, strict=True))


@pytest.mark.parametrize(
    ("piles", "line", "words"),
    [
        (
            {"columns": ["TH", "5C", *FULL], "reserve": "2C 3S", "waste": "2H 4D 9C"},
            "9C-1 4D-2 3S-2 draw",
            "play the 9♣, which brings the 4♦ into reach, which frees the reserve's 3♠",
        ),
        (
            {"columns": ["TH", "8D", *FULL], "reserve": "2C 3S", "waste": "9C"},
            "9C-1 8D-1",
            "play the 9♣, which makes a place for the 8♦, and the reserve's 3♠ fills the gap",
        ),
        (
            {"columns": ["8C", "5C"], "waste": "4D"},
            "4D-2 8C-F",
            "play the 4♦; then play the 8♣",
        ),
        (
            {"columns": ["2H", "2D", *FULL], "reserve": "2C KC", "waste": "QD JC TC 9C 8C JD"},
            "JD-3 8C-F 9C-F TC-F JC-F JD-4 QC-F",
            "play the J♦, which brings the 8♣ into reach, which brings the 9♣ into reach, which "
            "makes a place for the 10♣, and 3 more moves free the reserve's K♣",
        ),
    ],
)
def test_a_plan_says_what_each_card_does_for_the_next(piles, line, words):
    assert plan_of(table_with(**piles), parse_moves(line)).words == words


def test_a_plan_stops_short_of_an_unseen_card():
    table = table_with(columns=["TH", "5C", *FULL], reserve="2C 3S", waste="9C", stock="4D")
    assert plan_of(table, parse_moves("9C-1 draw 4D-2 3S-2"), cards("2C 4D")) is None


@pytest.mark.parametrize(
    ("piles", "move", "better", "code", "named"),
    [
        ({"columns": ["8C"], "waste": "7H"}, "8C-F", "7H-1", "home-too-soon", "8C 7H"),
        ({"columns": ["5C", "4H"], "waste": "4D"}, "4D-1", "4H-1", "place-taken", "4D 5C 4H"),
        ({"columns": ["8C"], "waste": "7H"}, "7H-1", "8C-F", "covers", "7H 8C"),
        ({"columns": ["2H AS", *FULL], "waste": "7H"}, "7H-4", "AS-4", "space", "AS"),
        ({"columns": ["5C"], "waste": "4D", "stock": "2H 3H"}, "draw", "4D-1", "passed", "4D"),
        (
            {"columns": ["5C", "TH"], "waste": "9C", "stock": "2H 4D 3H 3D"},
            "9C-2",
            "draw draw redeal draw 4D-1",
            "out-of-reach",
            "9C 4D",
        ),
        ({"columns": ["8C", "8H"], "rules": RELAXED}, "8C-F", "7C-2", "blocks", "7C"),
    ],
)
def test_the_cause_is_the_first_thing_that_the_move_rules_out(piles, move, better, code, named):
    why = why_it_loses(table_with(**piles), parse_moves(move), parse_moves(better))
    assert (why.words.coded["code"], why.cards) == (f"why.{code}", cards(named))


@pytest.mark.parametrize(
    ("columns", "better", "purpose"),
    [
        (["5C", "TH", "3S"], "4D-1 3S-1", ": it has to hold the 3♠"),
        (["5D", "TH"], "4D-F 5D-F", ": the 5♦ has to follow it home"),
        (["5C", "TH"], "4D-1", ""),
    ],
)
def test_a_cause_says_what_the_missing_card_was_for(columns, better, purpose):
    table = table_with(columns=columns, foundations=["3D"], waste="9C", stock="2H 4D 3H 2D")
    line = parse_moves(f"draw draw redeal draw {better}")
    why = why_it_loses(table, parse_moves("9C-2"), line)
    assert why.words.endswith(f"the 4♦ is out of reach when you need it{purpose}")


def test_a_card_that_costs_a_pass_more_is_passed_over():
    table = table_with(columns=["5C"], waste="4D", stock="2H", rules=Rules(draw=1, passes=2))
    assert why_it_loses(table, (DRAW,), parse_moves("4D-1")).cards == cards("4D")


def test_a_move_that_spoils_nothing_has_no_cause():
    table = table_with(columns=["5C", "8C"], waste="4D")
    assert why_it_loses(table, parse_moves("8C-F"), parse_moves("4D-1 8C-F")) is None


@pytest.mark.parametrize(
    ("piles", "move", "better", "named"),
    [
        ({"columns": ["8C"], "stock": "7H"}, "8C-F", "draw 7H-1", "8C"),
        ({"columns": ["8C"], "waste": "7D", "stock": "7H"}, "7D-1", "draw 7H-1", ""),
    ],
)
def test_a_cause_keeps_quiet_about_an_unseen_card(piles, move, better, named):
    why = why_it_loses(table_with(**piles), parse_moves(move), parse_moves(better), cards("7H"))
    assert why.cards == cards(named)
    assert why.words.endswith("a card that you have not seen")


def builds(table, line):
    """Each card that `line` plays, with the card that it lands on in a column."""
    for move in line:
        yield move.card, *(() if move.column is None else table.columns[move.column][-1:])
        table = table.play(move)


def test_in_lost_games_the_cause_is_true_and_names_more_than_the_move():
    kinds = Counter()
    for number, rules in enumerate([Rules()] * 30 + mixes(6), 1):
        game = autoplay(Game(Deal.from_number(number), rules), CARELESS)
        found = standing(game, Budget(100_000))
        if found.verdict is not Verdict.UNWINNABLE or found.kept is None or not found.exact:
            continue
        words, named = cause(game, found)
        move, before = game.moves[found.kept], list(game.tables())[found.kept]
        kinds[kind := words.coded["code"]] += 1
        assert all(card.label in words for card in named)
        assert set(named) - {move.card}, words
        assert named[-1] in {each.card for each in found.win}
        if kind in ("why.home-too-soon", "why.place-taken", "why.to-hold"):
            assert (named[-1], named[-2]) in builds(before, found.win)
        if kind in ("why.home-too-soon", "why.out-of-reach"):
            assert named[0] == move.card
            assert move.column is None if "home" in kind else move.card in before.waste
    assert kinds.total() > 20
    assert len(kinds) > 3
