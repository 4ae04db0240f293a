from itertools import permutations
from random import Random
from xml.etree import ElementTree

import pytest

from canfield import CLASSIC, RELAXED, Deal, Game, Move, Rules, Verdict, review, solve
from canfield.coach.budgets import Budget, Meter
from canfield.coach.review import Standing, standing
from canfield.game import DRAW, REDEAL
from tests.coach.lost_games import BLUNDER, UNLUCKY, played
from tests.tables import AMPLE, position, wander

LONG_LOST = wander(BLUNDER, Random(1), 30)


def after(count, game):
    return Game(game.deal, game.rules, game.moves[:count])


@pytest.mark.parametrize("rules", [CLASSIC, RELAXED, Rules(wrap="cut")], ids=str)
def test_the_rewind_is_to_a_position_that_wins_and_whose_successor_is_lost(rules):
    losses = 0
    for number in range(1, 16):
        game = wander(Game(Deal.from_number(number), rules), Random(number), 100)
        found = standing(game, AMPLE)
        if found.kept is not None:
            assert after(found.kept, game).play(*found.win).is_won
        assert (found.verdict is Verdict.WINNABLE) == (found.kept == len(game.moves))
        if found.verdict is Verdict.UNWINNABLE and found.kept is not None:
            losses += 1
            assert found.exact
            assert solve(after(found.kept + 1, game)).verdict is Verdict.UNWINNABLE
    assert losses


def test_a_turn_of_the_stock_can_be_the_move_that_lost():
    game = after(62, position("won")).play(DRAW, REDEAL)
    found = standing(game, AMPLE)
    assert (found.verdict, found.kept, found.exact) == (Verdict.UNWINNABLE, 62, True)


def test_no_move_is_blamed_for_a_deal_that_was_never_winnable():
    game = position("no-card-can-ever-move").play(DRAW, DRAW, DRAW)
    assert (
        standing(game, AMPLE)
        == standing(after(0, game), AMPLE)
        == Standing(Verdict.UNWINNABLE, exact=True)
    )


def test_a_won_game_needs_no_more_moves():
    won = position("won")
    assert standing(won, AMPLE) == Standing(Verdict.WINNABLE, len(won.moves))


def test_a_search_that_was_stopped_does_not_know():
    assert standing(after(0, BLUNDER), Budget(0)) == Standing(Verdict.UNKNOWN)


def giving_up(monkeypatch, is_too_hard):
    search = Meter.solve
    monkeypatch.setattr(Meter, "recall", lambda meter, *asked: meter.solve(*asked))

    def limited(meter, table, most=None):
        return search(meter, table, 0 if is_too_hard(table, most) else most)

    monkeypatch.setattr(Meter, "solve", limited)


def test_the_losing_move_is_found_even_if_every_quick_search_gives_up(monkeypatch):
    giving_up(monkeypatch, lambda _, most: most is not None)
    found = standing(LONG_LOST, AMPLE)
    assert (found.kept, found.exact) == (len(BLUNDER.moves) - 1, True)


def test_no_move_is_blamed_without_a_proof(monkeypatch):
    giving_up(monkeypatch, lambda table, _: table == BLUNDER.table)
    found = standing(LONG_LOST, AMPLE)
    assert (found.kept, found.exact) == (len(BLUNDER.moves) - 1, False)


def test_a_deal_is_not_called_unwinnable_without_a_proof(monkeypatch):
    game = BLUNDER.play(Move.parse("5H-1"))
    giving_up(monkeypatch, lambda table, _: table != game.table)
    assert standing(game, AMPLE) == Standing(Verdict.UNWINNABLE)


def test_a_review_names_the_move_its_cause_and_its_blame():
    found = review(LONG_LOST)
    assert (found.verdict, found.losing_move, found.blame) == ("unwinnable", 40, "mistake")
    assert found.why == "The A♥ goes home too soon: you need it to hold the K♣."
    assert BLUNDER.undo().play(*found.better).is_won
    assert f"wins 0 after that move, and {found.judgement.rival_wins} after" in str(found)
    assert review(UNLUCKY).blame == "luck"


def test_a_deal_that_was_never_winnable_is_explained_by_a_swap_that_wins():
    deal = Deal.from_number(4)
    found = review(Game(deal))
    assert (found.verdict, found.losing_move, found.blame) == ("unwinnable", None, None)
    swap = dict(permutations(found.cards))
    assert solve(Game(Deal([swap.get(card, card) for card in deal.cards]))).moves


def test_a_game_that_is_not_lost_blames_no_move():
    won, open_ = review(position("won")), review(BLUNDER.undo())
    assert (won.why, won.losing_move, open_.losing_move) == ("The game is won.", None, None)
    assert open_.why.startswith("The game can still be won: play the A♥")


def test_a_review_says_when_a_search_gave_up(monkeypatch):
    giving_up(monkeypatch, lambda table, _: table == BLUNDER.table)
    assert review(LONG_LOST).why.endswith("it could still be won after 39 moves.")
    assert review(BLUNDER).why == "The search could not tell whether the game can be won."


def test_a_review_draws_itself_in_a_notebook():
    found = review(played(65, "TD-F"))
    page = ElementTree.fromstring(found._repr_html_())
    assert found.why in [line.text for line in page.iter("p")]
    assert len(page.find("svg").findall("path")) == len(found.graph) - 1 == 2
