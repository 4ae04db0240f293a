from itertools import pairwise

from canfield import Deal, Game, Move, Rules, View
from canfield.coach.graph import graph, stretch
from canfield.coach.judging import judge
from tests.coach.lost_games import LATE_SLIP, played
from tests.tables import AMPLE

SLIP = played(3000340, "4H-2 QC-3 draw 2H-F draw 3H-F 4H-F draw draw 2D-F draw JD-3")


def test_a_mistake_is_marked_as_it_is_judged_and_luck_comes_only_with_a_card():
    points, judged = list(graph(SLIP)), judge(SLIP.undo(), SLIP.moves[-1])
    assert (points[-1].played, points[-1].good) == (12, judged.good)
    assert points[-1].lost == (judged.rival_wins - judged.move_wins) / judged.orders
    for before, point in pairwise(points):
        assert point.played == before.played + (not point.shown)
        assert point.shown or point.chance <= before.chance + 0.02
        assert not point.good or point.lost > point.error
    shown = [card for point in points for card in point.shown]
    hidden = set(View.of(Game(SLIP.deal)).unseen) - set(View.of(SLIP).unseen)
    assert sorted(shown) == sorted(hidden)


def test_with_every_card_seen_the_chance_is_exact():
    *_, before, after = stretch(LATE_SLIP, len(LATE_SLIP.moves) - 1, AMPLE)[0]
    assert (before.chance, before.error, after.chance, after.lost) == (1, 0, 0, 1)


def test_the_graph_does_not_depend_on_cards_that_never_showed():
    rules, deal, moves = Rules.parse("rainbow"), SLIP.deal, SLIP.moves[:3]
    other = Deal((*reversed(deal.cards[:10]), *deal.cards[10:19], *reversed(deal.cards[19:])))
    points = list(graph(Game(deal, rules, moves)))
    assert points == list(graph(Game(other, rules, moves)))
    assert 0 < points[0].chance < 0.5  # A solver that saw the stock would win far more.


def test_a_mistake_says_what_it_spoils_and_is_not_bettered_by_a_move_that_goes_straight_back():
    game = Game.parse(
        "http://example.org/?deal=6002869&moves=AC-F,draw,draw,draw,2C-F,draw,draw,draw,draw,draw,"
        "2S-F,3S-F,4S-F,draw,draw,draw,draw,JD-2,redeal,TS-2,draw,3C-F,4C-F,draw,5S-F,draw,AD-F,"
        "draw,5C-F,draw,draw,draw,AH-F,draw,2D-F,draw,draw,draw,redeal,draw,draw,draw,3D-F,draw,"
        "draw,4D-F,draw,5D-F"
    )
    assert Move.parse("TS-3") in game.undo().legal_moves()
    first, *_, last = (point for point in graph(game) if point.good)
    assert (first.played, last.played, last.good) == (1, 48, (Move.parse("draw"),))
    assert "you need the A♣ to hold a card that you have not seen" in first.why.words
    assert "the Q♥ is out of reach when you need it: it has to hold the J" in last.why.words
