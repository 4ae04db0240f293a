from itertools import permutations

import pytest

from canfield import Deal, Game, Move, Verdict, View, analyse, solve
from canfield.coach.chances import Trials
from tests.coach.lost_games import BLUNDER, LATE_SLIP
from tests.tables import position

BEFORE = BLUNDER.undo()


def figures(game, **options):
    return {it.move: (it.chance, it.error) for it in analyse(game, orders=40, **options).choices}


def test_each_legal_move_has_its_verdict_and_its_chance_and_the_best_is_first():
    choices = analyse(BEFORE, orders=60).choices
    assert {it.move: it.verdict for it in choices} == {
        move: solve(BEFORE.play(move)).verdict for move in BEFORE.legal_moves()
    }
    assert (choices[-1].move, choices[-1].chance) == (Move.parse("AH-F"), 0)
    assert choices[0].chance > 0.6
    assert all(0 < it.error < 0.2 for it in choices)


def test_the_figures_follow_from_the_view_and_the_seed():
    cards = BEFORE.deal.cards
    other = Game(Deal((*reversed(cards[:10]), *cards[10:])), moves=BEFORE.moves)
    assert figures(BEFORE) == figures(other) != figures(BEFORE, seed=1)


def test_the_chance_is_within_its_error_of_the_share_of_all_orders():
    won = position("won")
    games = (Game(won.deal, moves=won.moves[:count]) for count in range(len(won.moves)))
    game = next(game for game in games if len(View.of(game).unseen) == 4)
    table = game.table
    tables = [
        table.rearranged((*it, table.reserve[-1]), table.stock)
        for it in permutations(table.reserve[:-1])
    ]
    for choice in analyse(game).choices:
        share = sum(bool(solve(it.play(choice.move)).moves) for it in tables) / len(tables)
        assert abs(choice.chance - share) <= choice.error


def test_with_no_card_hidden_the_chance_is_the_verdict():
    found = analyse(LATE_SLIP.undo())
    assert {(it.verdict, it.chance, it.error) for it in found.choices} == {
        (Verdict.WINNABLE, 1, 0),
        (Verdict.UNWINNABLE, 0, 0),
    }


def test_ctrl_c_keeps_the_figures_so_far(monkeypatch):
    whole, of_moves = analyse(BEFORE, orders=10), Trials.of_moves

    def interrupted(trials, _orders):
        yield from of_moves(trials, 10)
        raise KeyboardInterrupt

    monkeypatch.setattr(Trials, "of_moves", interrupted)
    found = analyse(BEFORE)
    assert (found.choices, found.orders, found.interrupted) == (whole.choices, 10, True)


def test_a_won_game_has_no_choices():
    assert str(analyse(position("won"))) == "No move is legal."


@pytest.mark.parametrize(("orders", "error"), [(0, ValueError), ("many", TypeError)])
def test_a_bad_count_of_orders_is_named(orders, error):
    with pytest.raises(error, match="orders"):
        analyse(BEFORE, orders=orders)
