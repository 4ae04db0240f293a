"""Nothing is lost: reloads, tabs, links and the way back."""

import pytest
from playwright.sync_api import expect

from canfield.game import DRAW
from tests.browser.games import WON, after, opening
from tests.browser.player import link_to
from tests.browser.records import hurry, show, start
from tests.tables import position


@pytest.fixture
def begun(player):
    """A player three moves into a game."""
    hurry(player.open(after(0)), WON.moves[:3])
    return player


def test_the_game_and_its_undo_history_survive_a_reload_the_rules_page_and_a_closed_tab(
    begun, new_player
):
    begun.press("Undo")
    begun.reload().sees(after(2))
    show(begun, "rules").get_by_role("link", name="The classic rules").click()
    begun.page.wait_for_url("**/rules.html")
    again = new_player(beside=begun)
    begun.page.close()
    again.visit().press("Redo")
    again.sees(after(3))
    for _ in range(3):
        again.press("Undo")
    again.sees(after(0))


def test_go_back_is_in_sight_on_the_smallest_phone_however_long_a_column_is(new_player):
    player = new_player((320, 568), touch=True).visit()
    start(player, "Daily").tap_stock()
    player.open(position("column-of-20")).tap_stock()
    expect(player.button("Go back")).to_be_in_viewport(ratio=1)
    start(player, "New game")
    expect(player.button("Go back")).to_be_in_viewport(ratio=1)
    start(player, "Go back")
    player.sees(position("column-of-20").play(DRAW))
    start(player, "Daily")
    expect(player.status("moves")).to_have_text("1 move")


def test_a_broken_link_says_what_is_wrong_as_text_and_leaves_the_save_alone(begun):
    begun.visit("?deal=1&moves=<b>x</b>")
    expect(begun.notice("arrival")).to_contain_text("<b>x</b>")
    begun.sees(after(3))
    expect(begun.reload().notice("arrival")).to_be_hidden()


def test_the_server_says_whether_a_links_deal_can_be_won(player):
    expect(player.open(after(0)).status("verdict")).to_have_text("Proved winnable")
    player.open(position("no-card-can-ever-move"))
    expect(player.status("verdict")).to_have_text("Cannot be won")


def test_the_clock_stops_while_the_page_is_hidden(player):
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.clock.install(time=0)
    player.open(opening())
    player.page.clock.pause_at(3600)
    player.tap_stock()
    player.page.clock.run_for(5_300)
    player.page.evaluate(hide, True)
    player.page.clock.run_for(20_000)
    player.page.evaluate(hide, False)
    player.page.clock.run_for(2_300)
    expect(player.status("time")).to_have_text("0:07")


def test_two_tabs_keep_in_step_on_one_game_and_each_reload_their_own_of_two(begun, new_player):
    other = new_player(beside=begun).visit()
    other.play(after(3), WON.moves[3])
    begun.sees(after(4))
    start(other, "Restart")
    begun.reload().sees(after(4))
    other.reload().sees(after(0))


def test_play_goes_on_without_storage(player):
    switched_off = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    player.page.add_init_script(switched_off)
    player.visit(link_to(after(0))).play(after(0), WON.moves[0])
    expect(player.notice("storage")).to_contain_text("switched off")
    player.from_menu("Restart")
    player.sees(after(0))
    player.press("Undo")
    player.sees(after(1))
