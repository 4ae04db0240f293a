"""Nothing is lost: undo, reloads, slips of the finger, links, the daily and the storage."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.games import WON, after, opening
from tests.browser.player import link_to
from tests.tables import position


@pytest.fixture
def begun(player):
    """A player three moves into a game."""
    player.open(after(0)).play(after(0), *WON.moves[:3])
    return player


def test_a_first_visit_deals_a_proved_game(player):
    player.visit()
    expect(player.status("verdict")).to_have_text("Proved winnable")
    expect(player.button("Undo")).to_be_disabled()
    assert player.saved_game()["origin"] == "new"


def test_the_game_and_its_undo_history_survive_a_reload_the_rules_page_and_a_closed_tab(
    begun, new_player
):
    begun.press("Undo")
    begun.reload().sees(after(2))
    begun.press("More")
    begun.page.get_by_role("link", name="Rules", exact=True).click()
    begun.page.wait_for_url("**/rules")
    again = new_player(beside=begun)
    begun.page.close()
    again.visit().press("Redo")
    again.sees(after(3))
    for _ in range(3):
        again.press("Undo")
    again.sees(after(0))


@pytest.mark.parametrize("slip", ["New game", "Restart", "Daily"])
def test_undo_takes_back_a_slip_of_the_finger(begun, slip):
    begun.press(slip)
    expect(begun.status("moves")).to_have_text("0 moves")
    begun.press("Undo")
    begun.sees(after(3))


def test_a_link_leaves_the_game_in_progress_to_go_back_to(begun):
    begun.open(opening("AH-3")).press("Go back")
    begun.sees(after(3))


def test_a_game_that_was_left_is_among_the_unfinished_games(begun):
    begun.visit("?deal=7").tap_stock()
    begun.press("More")
    begun.press("Unfinished games")
    begun.page.get_by_role("button", name="3 moves").click()
    begun.sees(after(3))


def test_a_broken_link_says_what_is_wrong_as_text_and_leaves_the_save_alone(begun):
    saved = begun.saved_game()
    begun.expects_failed_requests = True
    begun.visit("?deal=1&moves=<b>x</b>")
    expect(begun.notice("arrival")).to_contain_text("move 1: '<b>x</b>' is not a move")
    begun.sees(after(3))
    assert (len(begun.storage()), begun.saved_game()["line"]) == (1, saved["line"])


def test_a_link_says_whether_its_deal_can_be_won(player):
    player.open(after(5))
    expect(player.status("verdict")).to_have_text("Proved winnable")
    assert player.saved_game()["given"] == [str(move) for move in WON.moves[:5]]
    player.open(position("no-card-can-ever-move"))
    expect(player.status("verdict")).to_have_text("Cannot be won")
    player.page.route("**/api/verdict", lambda route: route.fulfill(json={"verdict": "unknown"}))
    player.visit("?deal=5")
    expect(player.status("verdict")).to_have_text("Not yet known")


def test_the_daily_changes_at_the_players_own_midnight(new_player):
    player = new_player(timezone_id="Asia/Tokyo")
    player.page.clock.set_fixed_time(datetime(2026, 3, 1, 14, 59, tzinfo=UTC))
    player.visit().press("Daily")
    expect(player.status("deal")).to_have_text("Daily, 1 Mar")
    player.page.clock.set_fixed_time(datetime(2026, 3, 1, 15, 1, tzinfo=UTC))
    player.press("Daily")
    expect(player.status("deal")).to_have_text("Daily, 2 Mar")


def test_a_daily_goes_on_where_it_was_left_and_is_helped_once_cards_may_come_back(player):
    player.visit().press("Daily")
    expect(player.status("deal")).to_contain_text("Daily")
    player.tap_stock()
    player.press("New game")
    expect(player.status("moves")).to_have_text("0 moves")
    player.press("Daily")
    expect(player.status("moves")).to_have_text("1 move")
    base = player.pile("foundation-1").locator("[data-card]").get_attribute("data-card")
    player.drag(base, "column-2")
    player.press("Play relaxed")
    expect(player.toast).to_contain_text("may now come back")
    assert player.saved_game()["helped"]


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


def test_two_tabs_on_one_game_keep_in_step(begun, new_player):
    other = new_player(beside=begun).visit()
    other.play(after(3), WON.moves[3])
    begun.sees(after(4))


def test_two_tabs_on_two_games_each_reload_their_own(begun, new_player):
    other = new_player(beside=begun).open(opening("AH-3"))
    begun.reload().sees(after(3))
    other.reload().sees(opening("AH-3"))


@pytest.mark.parametrize(
    ("text", "word"),
    [("{not json", "damaged"), ('{"version": 1}', "damaged"), ('{"version": 99}', "newer")],
)
def test_a_save_that_cannot_be_read_is_kept_and_the_player_is_told(player, text, word):
    player.page.goto(player.address + "rules")
    player.page.evaluate("(text) => localStorage.setItem('canfield.game.x', text)", text)
    player.visit().tap_stock()
    expect(player.notice("storage")).to_contain_text(word)
    expect(player.status("moves")).to_have_text("1 move")
    assert player.storage()["canfield.game.x"] == text


def test_the_settings_of_a_newer_version_are_not_written_over(player):
    text = json.dumps({"version": 99})
    player.page.goto(player.address + "rules")
    player.page.evaluate("(text) => localStorage.setItem('canfield.settings', text)", text)
    player.visit().press("Dismiss")
    player.press("Got it")
    assert player.storage()["canfield.settings"] == text


@pytest.mark.parametrize(
    ("fault", "word"),
    [
        ("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })", "off"),
        (
            "Storage.prototype.setItem = () => {throw new DOMException('', 'QuotaExceededError')}",
            "full",
        ),
    ],
)
def test_play_goes_on_without_storage(player, fault, word):
    player.page.add_init_script(fault)
    player.visit(link_to(after(0))).play(after(0), WON.moves[0])
    expect(player.notice("storage")).to_contain_text(word)
    player.press("Restart")
    player.sees(after(0))
    player.press("Undo")
    player.sees(after(1))
