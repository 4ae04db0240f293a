import pytest

from canfield import Deal, Game, IllegalMoveError, Move, Verdict, solve
from canfield.coach import judging
from canfield.coach.judging import Blame, Judgement, blame_for, judge
from canfield.game import DRAW
from tests.coach.lost_games import BLUNDER, UNLUCKY, played


def judge_last_move(game, **limits):
    return judge(game.undo(), game.moves[-1], **limits)


def test_a_move_that_loses_whatever_is_hidden_is_a_mistake():
    found = judge_last_move(BLUNDER)
    assert (found.blame, found.hidden, found.move_wins) == (Blame.MISTAKE, 10, 0)
    assert found.rival_wins > found.orders / 2
    assert found.rival in set(BLUNDER.undo().legal_moves()) - {BLUNDER.moves[-1]}


def test_a_move_that_loses_only_to_the_order_of_the_hidden_cards_is_bad_luck():
    assert solve(UNLUCKY.undo()).verdict is Verdict.WINNABLE
    assert solve(UNLUCKY).verdict is Verdict.UNWINNABLE
    assert judge_last_move(UNLUCKY).blame is Blame.BAD_LUCK


def test_the_judgement_does_not_depend_on_cards_that_were_hidden():
    cards = str(BLUNDER.deal).split()
    other = Deal.parse(" ".join(cards[:10][::-1] + cards[10:]))
    assert judge_last_move(Game(other, moves=BLUNDER.moves)) == judge_last_move(BLUNDER)


@pytest.mark.parametrize(
    ("with_the_stock_seen", "blame"),
    [(Blame.MISTAKE, Blame.MISTAKE), (Blame.BAD_LUCK, Blame.TOO_CLOSE)],
)
def test_not_looking_at_the_stock_is_a_mistake_only_if_it_would_have_warned(
    monkeypatch, with_the_stock_seen, blame
):
    def compared(comparison):
        seen = comparison.view.stock_is_known
        return Judgement(with_the_stock_seen if seen else Blame.MISTAKE, 27, DRAW)

    monkeypatch.setattr(judging._Comparison, "judge", compared)
    assert judge_last_move(played(22, "4D-4")).blame is blame


@pytest.mark.parametrize(
    ("only_move_wins", "only_rival_wins", "blame"),
    [
        (0, 0, Blame.BAD_LUCK),
        (0, 8, Blame.BAD_LUCK),
        (60, 20, Blame.BAD_LUCK),
        (0, 16, Blame.TOO_CLOSE),
        (60, 80, Blame.TOO_CLOSE),
        (0, 20, Blame.MISTAKE),
        (40, 90, Blame.MISTAKE),
    ],
)
def test_a_blame_needs_more_than_chance_could_give(only_move_wins, only_rival_wins, blame):
    assert blame_for(200, only_move_wins, only_rival_wins) is blame


def test_a_search_that_was_stopped_blames_nobody():
    assert judge_last_move(BLUNDER, timeout=0).blame is Blame.UNKNOWN


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalMoveError):
        judge(BLUNDER, Move.parse("redeal"))
