import pytest

from canfield import Deal, Game, IllegalMoveError, Move, Verdict, solve
from canfield.coach.budgets import Budget
from canfield.coach.chances import Tally
from canfield.coach.judging import ORDERS, Blame, blame_for, judge, weigh
from canfield.game import DRAW
from tests.coach.lost_games import BLUNDER, LATE_SLIP, UNLUCKY, played
from tests.tables import AMPLE


def judge_last_move(game, budget=AMPLE):
    return judge(game.undo(), game.moves[-1], budget)


def test_a_move_that_loses_whatever_is_hidden_is_a_mistake():
    found = judge_last_move(BLUNDER)
    assert (found.blame, found.hidden, found.move_wins) == (Blame.MISTAKE, 10, 0)
    assert found.rival_wins > found.orders / 2
    assert set(found.good) == {Move.parse("AH-3"), DRAW}
    assert found.rival in found.good


def test_a_move_that_loses_only_to_the_order_of_the_hidden_cards_is_bad_luck():
    assert solve(UNLUCKY.undo()).verdict is Verdict.WINNABLE
    assert solve(UNLUCKY).verdict is Verdict.UNWINNABLE
    found = judge_last_move(UNLUCKY)
    assert found.blame is Blame.BAD_LUCK
    assert UNLUCKY.moves[-1] in found.good


def test_a_play_before_the_stock_is_seen_is_judged_as_its_counts_say_however_the_rest_lies():
    game = played(3000340, "4H-2 QC-3 draw 2H-F draw 3H-F 4H-F draw draw 2D-F draw JD-3")
    cards = game.deal.cards
    other = Deal((*reversed(cards[:10]), *cards[10:-19], *reversed(cards[-19:])))
    found = judge_last_move(game)
    assert (found.blame, found.rival) == (Blame.MISTAKE, DRAW)
    assert found.rival_wins - found.move_wins > 30
    assert judge_last_move(Game(other, moves=game.moves)) == found


def test_with_no_card_hidden_a_losing_move_is_a_mistake():
    found = judge_last_move(LATE_SLIP)
    assert (found.blame, found.orders, found.move_wins) == (Blame.MISTAKE, 1, 0)


def test_no_counts_can_stand_beside_a_word_that_they_belie():
    for move_wins in range(ORDERS + 1):
        for rival_wins in range(ORDERS + 1):
            blame, lead = blame_for(ORDERS, move_wins, rival_wins), rival_wins - move_wins
            assert (blame is Blame.BAD_LUCK) == (lead <= rival_wins / 20)
            assert blame is not Blame.TOO_CLOSE or 0 < lead < ORDERS / 10
            assert blame is not Blame.MISTAKE or lead >= max(4, rival_wins / 10)


@pytest.mark.parametrize(
    ("own", "other", "blame"),
    [
        ((120, 80), (200, 0), Blame.UNKNOWN),
        ((120, 0), (120, 80), Blame.UNKNOWN),
        ((120, 80), (120, 0), Blame.BAD_LUCK),
        ((20, 30), (120, 80), Blame.MISTAKE),
    ],
)
def test_there_is_no_blame_that_the_searches_which_gave_up_could_overturn(own, other, blame):
    move = Move.parse("AH-F")
    tallies = {move: Tally(200, *own, True), DRAW: Tally(200, *other, True)}
    assert weigh(move, tallies, 10).blame is blame


def test_a_budget_that_allows_few_orders_gives_no_blame():
    assert judge_last_move(BLUNDER, Budget(100_000)).blame is Blame.UNKNOWN


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalMoveError):
        judge(BLUNDER, Move.parse("redeal"))
