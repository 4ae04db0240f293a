"""Play by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from canfield.game import DRAW, REDEAL
from tests.browser.games import OPEN, WON, after, first, opening
from tests.browser.player import DESKTOP, FLAT_PHONE, PHONE, TABLET
from tests.coach.lost_games import played

ARROWS_FROM_EVERY_PILE = """() => {
    const leads = {};
    for (const pile of document.querySelectorAll("[data-pile]")) {
        leads[pile.dataset.pile] = ["Left", "Right", "Up", "Down"].map((way) => {
            pile.querySelector("[role=button]:not([hidden])").focus();
            document.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}` }));
            return document.activeElement.closest("[data-pile]").dataset.pile;
        });
    }
    return leads;
}"""

IS_TAKEN = """(how) =>
    !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { ...how, bubbles: true, cancelable: true }))"""


def keys_for(table, move):
    if move in (DRAW, REDEAL):
        return "d"
    target = "f" if move.column is None else move.column + 1
    for number, column in enumerate(table.columns, 1):
        if move.card in column:
            # Only an empty column leaves it open how many cards are meant.
            is_open = move.column is not None and not table.columns[move.column]
            covering = len(column) - 1 - column.index(move.card)
            return f"{number} {'ArrowUp ' * covering * is_open}{target}"
    return f"{'r' if move.card in table.reserve else 'w'} {target}"


@pytest.mark.slow
def test_a_whole_game_is_won_by_keyboard_alone(player):
    player.open(opening())
    for count, (table, move) in enumerate(zip(WON.tables(), WON.moves, strict=False), 1):
        player.keys(keys_for(table, move))
        player.sees(after(count))
    expect(player.dialog("win")).to_be_visible()
    expect(player.dialog("win").locator(":focus")).to_have_count(1)


def test_tab_arrows_space_and_enter_play_and_the_focus_is_never_lost(player):
    player.choosing(welcomed=True).open(opening())
    player.button("Read the table").focus()
    player.keys("Tab")
    expect(player.focus).to_have_accessible_name("Stock, 34 cards")
    ring = "(stop) => parseFloat(getComputedStyle(stop, '::before').borderTopWidth)"
    assert player.focus.evaluate(ring) >= 3
    player.keys("Enter ArrowDown Space")
    expect(player.pile("column-3").locator(".legal-place")).to_have_count(1)
    player.keys("Escape")
    expect(player.page.locator(".legal-place, .picked")).to_have_count(0)
    player.keys("Space ArrowRight ArrowRight ArrowRight Space")
    player.sees(opening("draw AH-3"))
    expect(player.focus).to_have_accessible_name("2 of spades, column 3")
    player.keys("ArrowDown u")
    player.sees(opening("draw"))
    expect(player.focus).to_have_accessible_name("2 of spades, column 3")
    player.keys("Tab")
    expect(player.focus).to_have_accessible_name("Can I still win?")
    player.keys("r r")
    player.sees(opening("draw AH-3"))
    expect(player.focus).to_have_accessible_name("Jack of clubs, reserve, 12 cards")


def test_f_sends_home_the_card_in_focus_and_leaves_one_that_is_home(player):
    player.open(opening()).keys("3 Escape f")
    player.sees(opening("2S-F"))
    player.hears(re.compile("^2 of spades to its foundation"))
    player.keys("ArrowUp ArrowLeft f")
    player.hears("Put down 2 of spades.")
    expect(player.message).to_have_count(0)


def test_a_covered_card_can_be_picked_with_all_that_lies_on_it(player):
    game = first(lambda table: len(table.columns[1]) >= 4)
    column = [str(card) for card in game.table.columns[1]]
    player.open(game).keys("2 ArrowUp ArrowUp")
    expect(player.page.locator(".picked")).to_have_count(3)
    expect(player.card(column[-3])).to_be_focused()
    expect(player.card(column[-3])).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_arrows_lead_from_every_pile_to_every_other(player, left_handed):
    player.choosing(leftHanded=left_handed).open(opening())
    for width, height in [PHONE, TABLET, FLAT_PHONE, DESKTOP]:
        player.resize((width, height))
        leads = player.page.evaluate(ARROWS_FROM_EVERY_PILE)
        for start in leads:
            reached = {start}
            for _ in leads:
                reached |= {pile for each in reached for pile in leads[each]}
            assert reached == set(leads)


def test_the_shortcuts_work_but_not_in_a_dialog_and_never_take_the_browsers_keys(player):
    player.open(opening()).keys("d d u Control+z y")
    player.sees(opening("draw"))
    player.keys("h")
    expect(player.page.locator(".hinted").first).to_be_visible()
    with player.page.expect_request("**/api/standing"):
        player.keys("c")

    for key in ["r", "w", "d", "f", "h", "l", "n", "p", "t", "c", "1", "ArrowLeft"]:
        for modifier in ["ctrlKey", "metaKey", "altKey"]:
            assert not player.page.evaluate(IS_TAKEN, {"key": key, modifier: True})
    player.page.evaluate(IS_TAKEN, {"key": "d", "repeat": True})

    player.keys("?")
    expect(player.dialog("keys")).to_contain_text("Can I still win?")
    player.keys("d")
    player.page.get_by_role("switch", name="Letter and number keys").press("Space")
    player.keys("Escape d")
    player.settle()
    player.sees(opening("draw"))


def test_f_and_enter_act_on_the_card_just_drawn(player):
    player.open(played(192, "")).keys("3 Escape d Enter")
    player.sees(played(192, "draw 3S-1"))
    player.open(played(14, "")).keys("2 Escape d f")
    drawn = played(14, "draw").table.waste[-1]
    expect(player.message).to_contain_text(drawn.label)
    player.sees(played(14, "draw"))


def test_the_table_takes_the_focus_from_a_button_that_goes_away(player):
    def press(name):
        player.button(name).press("Enter")
        expect(player.page.locator("#piles :focus")).to_have_count(1)

    player.open(OPEN).keys("r f " * 13)
    player.button("Finish").press("Enter")
    expect(player.button("Play another")).to_be_focused()
    press("Play another")
    expect(player.status("moves")).to_have_text("0 moves")
    player.keys("d n")
    press("Go back")


def test_the_table_takes_the_focus_from_the_first_games_note(player):
    player.visit().button("Got it").press("Enter")
    expect(player.page.locator("#piles :focus")).to_have_count(1)


def test_a_button_keeps_the_focus_when_it_has_no_more_to_do(player):
    player.open(opening()).keys("d")
    player.button("Undo").press("Enter")
    expect(player.button("Undo")).to_be_disabled()
    player.keys("Enter")
    expect(player.button("Undo")).to_be_focused()
    player.sees(opening())


def test_the_keys_work_while_the_summary_of_a_win_is_open(player):
    player.open(after(-1)).tap(WON.moves[-1].card)
    expect(player.dialog("win")).to_be_visible()
    player.keys("u")
    player.sees(after(-1))
    expect(player.dialog("win")).to_be_hidden()


@pytest.mark.parametrize("button", ["Undo", "Hint", "Stock map"])
def test_enter_plays_the_hint_after_h_whatever_button_was_clicked(player, button):
    player.choosing(tapThenPlace=True).open(opening()).keys("d d")
    player.hinting("AH-3")
    player.press(button)
    player.keys("h")
    expect(player.card("AH")).to_be_focused()
    player.keys("Enter")
    player.sees(opening("draw AH-3" if button == "Undo" else "draw draw AH-3"))
