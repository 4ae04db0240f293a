"""Winning lines are fit to show a person."""

from itertools import combinations

import pytest

from canfield import Deal, Game, Rules, parse_moves, solve

RULES = [
    "classic",
    "relaxed",
    "blake-gent",
    "classic,draw=1",
    "traditional",
    "superior",
    "rainfall",
]


@pytest.fixture(scope="module", params=[*RULES, "classic,build=any,columns=3"])
def won_games(request):
    games = [Game(Deal.from_number(n), Rules.parse(request.param)) for n in range(1, 21)]
    games = [game.play(*solve(game, max_positions=5000).moves) for game in games]
    assert sum(game.is_won for game in games) >= 8
    return [game for game in games if game.is_won]


def wins(table, moves):
    return table.play_while_legal(moves)[0].is_won


def test_a_line_never_comes_back_to_a_table(won_games):
    for game in won_games:
        assert len(set(game.tables())) == len(game.moves) + 1


def test_no_move_can_be_left_out(won_games):
    for game in won_games:
        for at, table in zip(range(len(game.moves)), game.tables(), strict=False):
            assert not wins(table, game.moves[at + 1 :]), (game.deal, at)


def test_no_card_takes_two_moves_where_one_or_none_would_do(won_games):
    for game in won_games:
        moves, tables = game.moves, list(game.tables())
        for first, second in combinations(range(len(moves)), 2):
            if moves[first].card and moves[first].card == moves[second].card:
                others = moves[first + 1 : second] + moves[second + 1 :]
                assert not wins(tables[first], others)
                assert not wins(tables[first], (moves[second], *others))


def test_the_stock_is_turned_only_until_the_next_card_shows(won_games):
    for game in won_games:
        passed = []
        for table, move in zip(game.tables(), game.moves, strict=False):
            if move.card is None:
                passed += table.waste[-1:]
            else:
                assert not passed or (table.waste[-1] == move.card and move.card not in passed)
                passed = []


def test_a_win_that_is_found_depth_first_loses_its_detours():
    game = Game(Deal.from_number(27002643), Rules.parse("rainfall"))
    game = game.play(*parse_moves("6H-1 draw 7S-4 draw draw draw draw draw"))
    assert 0 < len(solve(game, timeout=None).moves) < 1000
    games = [Game(Deal.from_number(n), Rules.parse("superior")) for n in range(1, 21)]
    lines = [solve(game, max_positions=5000).moves for game in games]
    assert 52 < max(sum(bool(move.card) for move in line) for line in lines) < 200


def test_a_card_is_taken_back_only_where_nothing_else_wins():
    classic, relaxed = (Game(Deal.from_number(2), Rules.parse(r)) for r in ("classic", "relaxed"))
    assert classic.play(*solve(relaxed).moves).is_won
