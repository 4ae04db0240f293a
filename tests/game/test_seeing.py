"""A game as text, as a picture in a notebook, and as a link."""

import re
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

from canfield import Deal, Game, Rules, View, parse_moves, solve
from canfield.server.listening import DEFAULT_PORT

GAME = Game(Deal.from_number(2), Rules(passes=3), parse_moves("TC-2 draw draw"))
SHOWING = [*GAME.table.reserve[-1:], *GAME.table.waste[-3:], *sum(GAME.table.columns, ())]
SHOWING += GAME.table.foundations[0]


def test_print_draws_the_cards_that_show():
    heading, table = str(GAME).removesuffix(f"\n\n{GAME.link()}").split("\n\n", 1)
    assert heading == "Deal 2 under classic,passes=3, after 3 moves"
    assert table == str(GAME.table) == str(View.of(GAME))
    assert sorted(re.findall(r"\w+[♣♦♥♠]", table)) == sorted(card.label for card in SHOWING)


@pytest.mark.parametrize("shown", [GAME, GAME.table, View.of(GAME)], ids=type)
def test_a_notebook_gets_a_whole_picture_of_the_cards_that_show(shown):
    picture = shown._repr_svg_()
    laid = [use.get("href") for use in ElementTree.fromstring(picture).findall("{*}use")]
    assert sorted(laid) == sorted(f"#card-{card}" for card in [*SHOWING, "back"])
    ids = re.findall(r' id="([^"]+)"', picture)
    assert set(re.findall(r'href="#([^"]+)"', picture)) <= set(ids)
    assert len(ids) == len(set(ids))
    assert {f"#{name}" for name in ids if name.startswith("card-")} == set(laid)


@pytest.mark.parametrize("deal", [GAME.deal, Deal(GAME.deal.cards)], ids=["number", "line"])
def test_a_link_holds_the_game(deal):
    game = Game(deal, GAME.rules, GAME.moves)
    link = urlsplit(game.link("https://example.org/cards/?deal=1#top"))
    [text], [rules], [moves] = map(parse_qs(link.query).get, ("deal", "rules", "moves"))
    assert Game(Deal.parse(text), Rules.parse(rules), parse_moves(moves)) == game
    assert (link.path, " " in link.query) == ("/cards/", False)


def test_a_link_leads_to_where_the_command_serves_the_game():
    assert Game(GAME.deal).link() == f"http://127.0.0.1:{DEFAULT_PORT}/?deal=2"


def test_the_link_of_a_solution_holds_the_whole_win():
    game = Game(GAME.deal, moves=parse_moves("TC-2"))
    solution = solve(game)
    assert solution.link("/") == game.play(*solution.moves).link("/")
    with pytest.raises(ValueError, match="solve a Game"):
        solve(game.table).link()
