"""`Game.parse`: what `str` writes, links, and deals of which only some cards are known."""

from random import Random

import pytest

from canfield import (
    Deal,
    Game,
    IllegalMoveError,
    NotationError,
    Rules,
    View,
    parse_moves,
    solve,
)
from tests.tables import mixes, wander

GAME = Game(Deal.from_number(2), Rules(draw=1, passes=3), parse_moves("TC-2 draw"))


def test_every_game_reads_back_from_its_text_and_its_link():
    random = Random(1)
    for number, rules in enumerate(mixes(40), 1):
        deal = Deal.from_number(number)
        game = wander(Game(deal if number % 2 else Deal(deal.cards), rules), random, number - 1)
        for text in (str(game), game.link("https://example.org/a/b.html?lang=fr")):
            assert (Game.parse(text), Game.parse(text).deal.number) == (game, game.deal.number)


@pytest.mark.parametrize(
    "link",
    [
        "?deal=2&rules=classic,draw=1,passes=3&moves=TC-2,draw",
        "example.org/es/?moves=TC-2+draw&lang=es&rules=classic%2Cdraw%3D1%2Cpasses%3D3&deal=2",
        "http://h/?deal=2&amp;rules=draw=1,passes=3&amp;moves=TC-2%20draw#top",
        "Try this (http://h/?deal=2&rules=draw=1,passes=3&moves=TC-2 draw), will you?",
        "See http://h/?deal=2&rules=draw=1,passes=3&moves=TC-2,draw.",
    ],
)
def test_a_link_reads_however_it_was_passed_on(link):
    assert Game.parse(link) == GAME


def test_a_link_by_date_is_that_days_challenge():
    assert Game.parse("https://example.org/?daily=2026-03-10&beat=131").deal.number == 5003857


def test_a_bare_deal_is_a_new_game():
    assert Game.parse("2") == Game.parse(str(GAME.deal)) == Game(GAME.deal)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("http://h/?lang=de", NotationError, "names no deal"),
        ("http://h/?deal=2&rules=vegas", NotationError, "not a preset"),
        ("http://h/?deal=2&moves=redeal", IllegalMoveError, "move 1, redeal"),
        (2, TypeError, "must be a str"),
    ],
)
def test_a_wrong_link_is_told_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        Game.parse(text)


def as_seen(game):
    unseen = View.of(game).unseen
    return " ".join("??" if card in unseen else str(card) for card in game.deal.cards)


def test_a_line_with_only_the_cards_seen_gives_the_view_of_the_true_game():
    random = Random(2)
    for number, rules in enumerate(mixes(60), 1):
        game = wander(Game(Deal.from_number(number), rules), random, number % 20)
        partly = Game(Deal.parse(as_seen(game), partly_known=True), rules, game.moves)
        assert View.of(partly) == View.of(game)
        assert View.of(partly).sample() == View.of(game).sample()
        assert (str(partly.deal), Game.parse(str(partly))) == (as_seen(game), partly)


def test_a_game_with_unknown_cards_asks_for_each_as_it_turns_up_and_gets_no_verdict():
    game = Game.parse(as_seen(Game(GAME.deal)))
    with pytest.raises(NotationError, match=r"^move 1, TC-2, turns up card 12 of the deal line"):
        game.play(*GAME.moves)
    with pytest.raises(IllegalMoveError, match="move 1, redeal"):
        game.play(*parse_moves("redeal draw"))
    with pytest.raises(ValueError, match="analyse"):
        solve(game)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("?? " * 52, "the deal turns up cards 13, 14, 15, 16, 17 and 18"),
        ("?? " * 51, "this has 51"),
        ("?? " * 50 + "7H 7h", "7H appears twice"),
        ("?? " * 51 + "7X", "'7X' is not a card"),
        ("?rules=storehouse&deal=" + "??," * 52, "the 2s start the foundations"),
    ],
)
def test_a_wrong_line_with_unknown_cards_is_told_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Game.parse(text)
