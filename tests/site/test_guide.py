"""The guide's pages hold together, and the rulebook agrees with what they teach."""

from functools import cache
from html.parser import HTMLParser

import pytest
from babel.messages import Catalog

from canfield import Card, Game, View, format_moves, solve
from canfield.coach.explaining import within_reach
from canfield.coach.rarity import measured_odds
from canfield.coach.taught import TaughtPlayer
from canfield.game import DRAW, REDEAL, Deal, Move, Table
from canfield.game.rules import PRESETS
from canfield.site import build_site, deck_svg
from canfield.site.languages import Language, languages
from tests.tables import cards, table_with

PAGES = ["rules.html", "games.html", "strategy.html", "questions.html"]

GAMES = [f"{preset}.html" for preset in PRESETS]

site = cache(build_site)


@cache
def elements(page):
    """Each tag of the page, with its attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(site().files[page].decode())
    return found


def values(page, tag, name):
    return [attributes.get(name) for found, attributes in elements(page) if found == tag]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_links_to_the_game_and_to_the_whole_guide(page):
    assert {"./", *PAGES} <= set(values(page, "a", "href"))
    assert [link["href"] for _, link in elements(page) if "aria-current" in link] == [page]


@pytest.mark.parametrize("page", PAGES + GAMES)
def test_every_link_is_relative_and_leads_somewhere(page):
    editions = {f"./{language.file(page)}" for language in languages()}
    for link in set(values(page, "a", "href")) - {"./", "./?lesson", *editions}:
        if link.startswith("./?deal="):
            continue
        target, _, heading = link.partition("#")
        assert target in PAGES + GAMES
        assert not heading or heading in values(target, "h2", "id")


@pytest.mark.parametrize("page", ["rules.html", "strategy.html", "rainbow.html"])
def test_every_pictured_card_is_in_the_deck(page):
    pictured = {link.partition("#")[2] for link in values(page, "use", "href")}
    assert pictured
    assert {name for name in pictured if f'<symbol id="{name}"' not in deck_svg()} == set()


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_no_inline_code_but_the_first_script_and_nothing_like_a_card_in_play(page):
    assert values(page, "script", "src").count(None) == 1
    for tag, attributes in elements(page):
        assert tag != "style"
        assert not {"style", "data-card", "data-pile"} & set(attributes)


def test_the_pictured_move_is_legal():
    table = table_with(columns=["AC KH QS", "2D AS"]).play(Move.parse("KH-2"))
    assert table.columns[:2] == (cards("AC"), cards("2D AS KH QS"))


def positions_to_try():
    return [Game.parse(link) for link in values("strategy.html", "a", "href") if "?deal=" in link]


@pytest.mark.parametrize(
    ("habit", "wrong", "right"),
    [
        (0, "3H-F", ""),
        (1, "", "2H-F 5H-1 4S-1"),
        (2, "3H-3", "2S-2"),
        (3, "4S-F", "3H-2 2H-4 AS-4"),
        (4, "8C-3", "8D-3 7C-3"),
    ],
)
def test_in_each_position_to_try_the_habit_keeps_the_win(habit, wrong, right):
    game = positions_to_try()[habit]
    play = TaughtPlayer()(View.of(game), None)
    assert format_moves(move for move in play if move.card) == right
    assert solve(game.play(*play)).moves
    assert not wrong or solve(game.play(Move.parse(wrong))).verdict == "unwinnable"


def test_the_positions_to_try_are_as_the_guide_tells():
    look, plan, plays, *_ = (game.table for game in positions_to_try())
    assert Card.parse("2S") in look.stock
    assert Card.parse("5H") not in within_reach(plan)
    stuck = plays.play(Move.parse("3H-3"))
    assert not any(stuck.play(*way).moves_of([card]) for card, way in within_reach(stuck).items())


def one_pass(table, playing=()):
    """The groups drawn in a pass in which `playing` go to empty columns, and the table redealt."""
    groups = []
    while table.stock:
        table = table.play(DRAW)
        groups.append(table.waste[-table.fanned :])
        while table.waste and table.waste[-1] in playing:
            table = table.play(Move.to_column(table.waste[-1], table.columns.index(())))
    return groups, table.play(REDEAL)


def two_passes(stock, playing):
    first, table = one_pass(table_with(stock=" ".join(map(str, stock))), playing)
    return first, one_pass(table)[0]


STOCK = Table.from_deal(Deal.from_number(1)).stock
GROUPS = [STOCK[start : start + 3] for start in range(0, len(STOCK), 3)]


def test_a_pass_with_no_card_played_repeats_its_groups():
    assert two_passes(STOCK, []) == (GROUPS, GROUPS)


def test_playing_a_card_shifts_only_later_groups_and_only_in_the_next_pass():
    first, second = two_passes(STOCK, [GROUPS[4][-1]])
    assert first == GROUPS
    assert second[:4] == GROUPS[:4]
    assert [group[-1] for group in second[4:]] == [group[0] for group in GROUPS[5:]]


def test_playing_the_very_last_card_shifts_no_group():
    assert two_passes(STOCK, [STOCK[-1]])[1] == GROUPS[:-1]


def test_the_groups_after_a_third_played_card_are_as_they_were():
    second = two_passes(STOCK, [GROUPS[1][-1], GROUPS[3][-1], GROUPS[6][-1]])[1]
    assert second[6:] == GROUPS[7:]


def test_the_pictured_pass_brings_the_ace_and_the_six_to_the_top():
    second = two_passes(cards("2D JC 8H 4C 9D 5S AD 7S 3C 6H"), cards("5S"))[1]
    assert second == [cards("2D JC 8H"), cards("4C 9D AD"), cards("7S 3C 6H")]


def test_every_game_has_its_rules_in_the_guide():
    assert set(GAMES) < set(values("games.html", "a", "href"))
    for page in GAMES:
        assert site().files[page].count(b"In other programs:") == 1
    assert b"The four 2s start on the foundations" in site().files["storehouse.html"]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("rainbow.html", "can be won, perhaps more."),
        ("rainbow-de.html", "lösbar, vielleicht mehr."),
    ],
)
def test_odds_that_may_be_higher_are_worded_whole(page, words):
    assert words in site().files[page].decode()


def test_odds_that_are_not_translated_yet_stay_in_english():
    odds = measured_odds()["rainbow"]
    assert Language(Catalog("it")).said(odds) == odds
