"""The stock map shows what has been seen, and what turning alone can reach, under any rules."""

from itertools import product
from random import Random

import pytest

from canfield import Deal, Game, Rules, View, parse_moves
from tests.client.node import call
from tests.tables import reachable, wander

EVERY_STOCK = [
    Rules(draw=draw, passes=passes) for draw, passes in product((1, 2, 3), (None, 1, 2, 3))
]


def mapped(game, plan=()):
    found = call("aids/stock.js:stockMap", game, list(map(str, plan)))
    return [card for group in found["groups"] for card in group], found


def tops_by_turning(table):
    turned = reachable(table, lambda move: move.card is None)
    return {str(each.waste[-1]) for each in turned if each.waste}


@pytest.mark.parametrize("rules", EVERY_STOCK, ids=str)
def test_it_names_the_seen_cards_in_order_and_marks_those_that_turning_reaches(rules):
    random = Random(1)
    for number in range(1, 16):
        game = wander(Game(Deal.from_number(number), rules), random, random.randint(0, 90))
        table, unseen = game.table, View.of(game).unseen
        cards, _ = mapped(game)
        seen = [None if card in unseen else str(card) for card in table.waste + table.stock]
        assert [each["card"] for each in cards] == seen
        assert {it["card"] for it in cards if it["reach"]} == tops_by_turning(table) & set(seen)


@pytest.mark.parametrize("rules", EVERY_STOCK, ids=str)
def test_a_plan_previews_the_map_that_playing_its_cards_gives(rules):
    random, compared = Random(2), 0
    for number in range(1, 25):
        game = Game(Deal.from_number(number), rules)
        while game.table.stock and rules.passes != 1:
            game = game.play(game.table.next_turn())
        start, plan = game, []
        for _ in range(40):
            table = game.table
            taking = table.moves_of(table.waste[-1:])
            if (
                taking
                and random.random() < 0.7
                and len(plan) < 3
                and table.waste[-1] not in View.of(start).unseen
            ):
                # A plan takes each card at its first chance.
                if str(table.waste[-1]) in passed(start, game):
                    break
                game, plan = game.play(taking[0]), [*plan, table.waste[-1]]
                previewed, played = mapped(start, plan)[1], mapped(game)[1]
                assert previewed["groups"] == played["groups"]
                assert previewed["plan"] == list(map(str, plan))
                after, before = (
                    {it["card"] for it in mapped(start, part)[0] if it["reach"]}
                    for part in (plan, plan[:-1])
                )
                assert set(previewed["gained"]) == after - before
                compared += 1
            elif table.next_turn():
                game = game.play(table.next_turn())
    assert compared > 10 or rules.passes == 1


def passed(start, game):
    """The cards that have been on top of the waste since the last one was played, but the last."""
    last = max((n for n, move in enumerate(game.moves, 1) if move.card), default=len(start.moves))
    return {str(table.waste[-1]) for table in list(game.tables())[last:-1] if table.waste}


def test_the_groups_are_those_of_the_next_pass_or_of_what_is_left_of_the_last():
    moves = parse_moves("draw draw")
    for rules, sizes in ("classic", [3] * 11 + [1]), ("draw=2,passes=1", [2] * 17):
        _, found = mapped(Game(Deal.from_number(2), Rules.parse(rules), moves))
        assert list(map(len, found["groups"])) == sizes


def test_a_card_that_cannot_be_reached_or_has_not_been_seen_is_no_part_of_a_plan():
    game = Game(Deal.from_number(2), moves=parse_moves("draw"))
    buried, _, top = game.table.waste
    assert mapped(game, [buried, game.table.stock[2], top])[1]["plan"] == [str(top)]
