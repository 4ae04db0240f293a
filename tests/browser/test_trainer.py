"""The trainer, with the real coach: a hint that teaches, a review that says why, and puzzles."""

import re

import pytest
from playwright.sync_api import expect

from canfield import Deal, Game
from canfield.coach import puzzles
from canfield.game import parse_moves
from tests.browser.test_audit import AXE, load_axe

SMALLEST = (320, 568)
TRAP = Game(Deal.from_number(4010044), moves=parse_moves(f"{'draw ' * 5} JC-2 {'draw ' * 7}"))


def test_a_hint_warns_of_the_obvious_move_and_the_review_says_why_it_lost(new_player):
    player = new_player(SMALLEST).choosing(welcomed=True).open(TRAP)
    player.press("Hint")
    expect(player.notice("hint")).to_contain_text(re.compile("2♦. to its foundation would lose"))
    player.drag("2D", "foundation-2")
    player.from_menu("Review this game")
    cause = player.notice("review").get_by_role("heading")
    expect(cause).to_contain_text("a card that you have not seen")
    player.keys("Home")
    expect(player.focus).to_have_attribute("aria-valuetext", re.compile(r"first move · Chance \d"))
    player.press("Losing move")

    player.press("All cards")
    expect(cause).not_to_contain_text("not seen")
    expect(player.pile("reserve").locator("[data-card]")).to_have_count(13)
    expect(player.page.locator("[data-seen]")).to_have_count(33)
    expect(player.button("Done")).to_be_in_viewport(ratio=1)
    load_axe(player)
    assert player.page.evaluate(AXE, ["green"]) == []


@pytest.mark.parametrize("size", [(360, 700), (390, 760)])
def test_a_review_and_a_puzzles_map_are_whole_on_a_phone_of_middling_height(new_player, size):
    player = new_player(size).choosing(welcomed=True).open(TRAP.play(*parse_moves("2D-F")))
    player.from_menu("Review this game")
    expect(player.notice("review")).to_contain_text("A mistake.")
    player.resize(size)
    expect(player.notice("review").locator("p")).to_be_in_viewport(ratio=0.9)
    player.visit("?puzzle").resize(size)
    for card in player.page.locator("[data-reach]").all():
        expect(card).to_be_in_viewport(ratio=0.9)


def test_a_puzzle_is_solved_by_keyboard_with_no_coach_and_is_remembered(new_player):
    player, asked = new_player(SMALLEST), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit("?puzzle")
    load_axe(player)
    assert player.page.evaluate(AXE, ["light", "green"]) == []
    for move in puzzles.puzzle(puzzles.numbers(1)[-1]).solution:
        if not move.card:
            player.keys("d")
        else:
            player.card(move.card).focus()
            player.keys(f"Space {'f' if move.column is None else move.column + 1}")
    expect(player.notice("puzzle")).to_contain_text("Solved")
    assert [url.rsplit("/")[-1] for url in asked if re.search("api/|puzzles-", url)] == [
        "puzzles-900.json"
    ]
    player.reload().open_dialog("statistics")
    expect(player.page.locator('[data-figure="puzzles"]')).to_contain_text("Solved 1 of 1 at")
