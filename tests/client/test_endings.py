from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from canfield import CLASSIC, Deal, Game, Move, parse_moves
from tests.client.node import call
from tests.tables import EVERY_RULES, late_table, mixes, position, reachable, wander

ONE_PASS = parse_moves("draw " * 12)


def finishing_moves(table):
    return list(map(Move.parse, call("aids/endings.js:finishOf", table)))


def dead_end(table):
    return call("aids/endings.js:deadEndOf", table)


def endgame(random, rules):
    """A table with no reserve, and the last few cards strewn over the stock and the columns."""
    won = position("won").table
    kept = [13 - random.randint(1, 4) for _ in won.foundations]
    loose = [card for pile, keep in zip(won.foundations, kept, strict=True) for card in pile[keep:]]
    random.shuffle(loose)
    turned = random.randint(4, len(loose))
    return replace(
        won,
        rules=rules,
        foundations=tuple(pile[:keep] for pile, keep in zip(won.foundations, kept, strict=True)),
        columns=(tuple(loose[:2]), tuple(loose[2:3]), tuple(loose[3:4]), ()),
        waste=tuple(loose[4:turned]),
        stock=tuple(loose[turned:]),
        redeals_left=rules.passes and rules.passes - 1,
    )


@pytest.mark.parametrize("rules", [rules for rules in EVERY_RULES if not rules.take_back], ids=str)
def test_a_finish_is_found_exactly_when_draws_and_foundation_moves_win(rules):
    random, outcomes = Random(2), set()
    for _ in range(60):
        table = endgame(random, rules)
        wins = any(t.is_won for t in reachable(table, lambda move: move.column is None))
        moves = finishing_moves(table)
        for move in moves:
            assert move.column is None
            table = table.play(move)
        assert table.is_won == wins == bool(moves)
        outcomes.add(wins)
    assert outcomes == {True, False}


def test_under_any_mix_a_finish_is_found_exactly_when_there_is_one():
    random, outcomes = Random(4), Counter()
    for rules in mixes(150):
        table = wander(
            late_table(replace(rules, reserve=0, take_back=False), random, 14), random, 4
        )
        wins = any(t.is_won for t in reachable(table, lambda move: move.column is None))
        assert table.play(*finishing_moves(table)).is_won == wins, table
        outcomes[wins] += 1
    assert min(outcomes[True], outcomes[False]) > 20


def test_no_finish_is_offered_while_the_reserve_has_a_card_or_once_the_game_is_won():
    tables = list(position("won").tables())
    assert not any(finishing_moves(table) for table in tables if table.reserve or table.is_won)
    assert finishing_moves(tables[-2])


def test_a_dead_end_is_known_wherever_the_stock_stands():
    game = position("no-card-can-ever-move").play(*ONE_PASS, Move.parse("redeal"))
    assert {dead_end(table) for table in game.tables()} == {"no-moves"}


def test_a_won_game_is_no_dead_end():
    assert dead_end(position("won").table) is None


def gets_anywhere(start):
    def outside(table):
        return len(table.reserve + table.stock + table.waste)

    def at_home(table):
        return {card for pile in table.foundations for card in pile}

    return any(outside(t) < outside(start) or at_home(t) - at_home(start) for t in reachable(start))


def test_a_dead_end_is_declared_exactly_when_the_rulebook_finds_no_way_on():
    random, found = Random(3), Counter()
    for number, rules in enumerate([CLASSIC] * 20 + EVERY_RULES * 2 + mixes(120), 1):
        game = wander(Game(Deal.from_number(number), rules), random, 120)
        if game.is_won:
            continue
        verdict = dead_end(game.table)
        found[verdict] += 1
        assert (verdict is None) == gets_anywhere(game.table)
        if verdict:
            moves = (move for table in reachable(game.table) for move in table.legal_moves())
            assert any(move.card for move in moves) == (verdict == "back-and-forth")
    assert set(found) == {None, "no-moves", "back-and-forth"}
