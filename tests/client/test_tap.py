from dataclasses import replace
from random import Random

import pytest

from canfield import RELAXED, Deal, Game, Move, Rules
from tests.client.node import call
from tests.tables import mixes, table_with, wander


def tap(card, **piles):
    return call("aids/tap.js:tapMove", table_with(**piles), card)


def test_a_foundation_comes_before_a_column():
    assert tap("8C", waste="8C", columns=["9H"]) == "8C-F"


def test_a_card_that_the_reserve_waits_for_goes_to_a_column():
    assert tap("8C", waste="8C", reserve="7H", columns=["2S", "9H", "2C", "2D"]) == "8C-2"


def test_a_card_that_the_reserve_waits_for_goes_home_when_no_column_takes_it():
    assert tap("8C", waste="8C", reserve="7H", columns=["2S", "2H", "2C", "2D"]) == "8C-F"


@pytest.mark.parametrize("pile", ["waste", "reserve"])
def test_a_card_that_a_whole_column_waits_for_goes_to_a_column(pile):
    assert tap("8C", columns=["7H 6S", "9H", "2C", "2D"], **{pile: "8C"}) == "8C-2"


def test_a_card_that_only_part_of_a_column_could_go_on_goes_home():
    assert tap("8C", waste="8C", columns=["8S 7H", "9H", "2C", "2D"]) == "8C-F"


def test_a_second_tap_sends_home_a_card_that_a_column_waits_for():
    assert tap("8C", columns=["7H 6S", "9H 8C", "9D", "2D"]) == "8C-F"


def test_a_card_in_a_column_goes_home_rather_than_to_and_from_an_empty_column():
    superior = Rules.parse("superior")
    assert tap("8C", columns=["9H 8C"], reserve="7H", rules=superior) == "8C-F"
    assert tap("8C", waste="8C", reserve="7H", rules=superior) == "8C-1"


def test_a_card_comes_before_an_empty_column():
    assert tap("4S", waste="4S", columns=["", "5H"]) == "4S-2"


def test_of_two_cards_the_one_that_could_go_home_is_left_uncovered():
    assert tap("7H", waste="7H", reserve="6S", columns=["8C", "8S"]) == "7H-2"


def test_a_card_from_the_waste_takes_the_leftmost_of_equal_columns():
    assert tap("4S", waste="4S", columns=["KC", "5H", "KS", "5D"]) == "4S-2"


def test_a_card_from_a_column_takes_the_next_of_equal_columns_to_its_right():
    assert tap("4S", columns=["5H", "4S 3D", "KS", "5D"]) == "4S-4"
    assert tap("4S", columns=["5H", "KS", "5D", "4S 3D"]) == "4S-1"


def test_a_whole_column_is_not_sent_to_an_empty_one():
    assert tap("4S", columns=["4S 3D"]) is None
    assert tap("3D", columns=["4S 3D"]) == "3D-2"


def test_a_card_comes_back_from_a_foundation_only_where_the_rules_allow():
    assert tap("7C", columns=["8H"]) is None
    assert tap("7C", columns=["8H"], rules=RELAXED) == "7C-1"


@pytest.mark.parametrize("rules", mixes(10), ids=str)
def test_a_tap_is_legal_and_does_not_depend_on_hidden_cards(rules):
    random = Random(1)
    for number in range(1, 20):
        table = wander(Game(Deal.from_number(number), rules), random, 40).table
        hidden = table.reserve[:-1] + table.stock
        hidden, split = tuple(random.sample(hidden, len(hidden))), len(table.stock)
        other = replace(table, stock=hidden[:split], reserve=hidden[split:] + table.reserve[-1:])
        for card in {str(move.card) for move in table.legal_moves() if move.card}:
            move = call("aids/tap.js:tapMove", table, card)
            assert move is None or table.is_legal(Move.parse(move))
            assert move == call("aids/tap.js:tapMove", other, card)
