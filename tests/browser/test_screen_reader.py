"""The game as a screen reader meets it: roles, names and announcements."""

import re

import pytest
from playwright.sync_api import expect

from canfield.game import DRAW, REDEAL
from tests.browser.games import WON, after, opening
from tests.browser.player import PHONE, showing

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
A_CARD = r"(?:\d+|Ace|Jack|Queen|King) of (?:clubs|diamonds|hearts|spades)"


def name_of(card):
    rank, suit = str(card)
    return f"{RANKS.get(rank, rank)} of {SUITS[suit]}"


def activate(within, name=""):
    """As a screen reader does it: a click, with no pointer."""
    within.get_by_role("button", name=re.compile(f"^{name}")).last.evaluate("(it) => it.click()")


@pytest.mark.slow
def test_a_whole_game_is_won_through_roles_and_names_alone(player):
    page = player.open(opening()).page
    activate(page, "More")
    activate(page, "Settings")
    page.get_by_role("switch", name="Tap a card, then its place").evaluate("(it) => it.click()")
    activate(page, "Close")
    table = page.get_by_role("application", name="Card table")
    for count, move in enumerate(WON.moves, 1):
        if move in (DRAW, REDEAL):
            activate(table, "Stock")
        else:
            place = "Foundation 1" if move.column is None else f"Column {move.column + 1}"
            activate(table, name_of(move.card))
            activate(table.get_by_role("group", name=place))
        expect(page.get_by_role("banner")).to_contain_text(re.compile(rf"\b{count} move"))
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_every_card_that_shows_has_a_name_and_no_other_is_named(player):
    game = after(40)
    player.open(game).keys("t")
    player.hears(re.compile("^Base rank"))
    shown = {name_of(card) for pile in showing(game.table).values() for card in pile}
    assert set(re.findall(A_CARD, player.page.get_by_role("application").aria_snapshot())) == shown
    assert set(re.findall(A_CARD, player.page.content())) == shown


def test_all_that_happens_is_announced(player):
    player.open(opening())
    activate(player.page, "Read the table")
    player.hears(
        "Base rank 2, 1 of 52 at home. Foundations: 2 of hearts. Reserve: Ace of hearts, 13 left. "
        "Column 1: 8 of spades. Column 2: Jack of spades. Column 3: 2 of spades. "
        "Column 4: 6 of clubs. Waste: empty. Stock, 34 cards."
    )
    for keys, words in [
        ("d", "Waste: 6 of spades, over 7 of spades and 5 of hearts."),
        ("r", "Picked up Ace of hearts. It can go to column 3."),
        ("1", re.compile("^The Ace of hearts .* 8 of spades")),
        (
            "3 f",
            "2 of spades to its foundation, 2 of 52 at home. Column 3 refills with Ace of hearts. "
            "Reserve: Jack of clubs, 12 left.",
        ),
        (
            "u",
            "Undid the move of 2 of spades. Column 3: 2 of spades. "
            "Reserve: Ace of hearts, 13 left. 1 of 52 at home.",
        ),
        ("y", re.compile("^Redone. 2 of spades to its foundation")),
        ("d " * 11, re.compile("Stock, empty, redeal.$")),
        ("d", "Redealt. Stock, 34 cards."),
        ("u u u u u u u u u u u u u u", re.compile("Waste: empty.$")),
        ("h", re.compile(f"^({A_CARD} to|Use the stock)")),
    ]:
        player.keys(keys)
        player.hears(words)


def test_a_press_on_the_middle_of_a_covered_card_picks_that_card_and_only_once(new_player):
    player = new_player(PHONE, touch=True).choosing(tapThenPlace=True).open(opening("AH-3"))
    player.page.get_by_role("button", name="2 of spades").tap()
    player.hears(re.compile("^Picked up 2 of spades with 1 card on it"))
    expect(player.page.locator(".picked")).to_have_count(2)


def test_the_foundations_say_their_base_rank(player):
    table = player.open(opening()).page.get_by_role("application")
    expect(table.get_by_role("group", name="base rank 2")).to_have_count(4)
    expect(table.get_by_role("button", name="Foundation 2, base rank 2, empty")).to_be_visible()
