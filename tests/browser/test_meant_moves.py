"""Only the move that was meant is played: pinches, double taps, slips and cards put back."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.games import opening
from tests.browser.player import FLAT_PHONE, PHONE
from tests.browser.test_looks import TALL_PHONE, column_of
from tests.coach.lost_games import BLUNDER, played

# The waste shows the A♥ under the 8♦.
START = played(192, "draw 3S-1")


def test_a_pinch_or_a_swipe_plays_nothing(new_player):
    player = new_player(PHONE, touch=True).open(opening())
    stock, reserve, felt = player.middle("stock"), player.middle("reserve"), (120, 300)
    for fingers in [[stock, felt], [felt, stock], [reserve, felt], [felt, reserve]]:
        player.touches(fingers[:1], fingers, [])
    player.touches([stock], [felt], [])
    player.tap_stock()
    player.settle()
    player.sees(opening("draw"))


def test_a_double_tap_does_not_press_what_comes_under_the_finger(new_player):
    player = new_player(PHONE, touch=True).open(BLUNDER)
    player.press("Hint")
    player.double_tap(player.button("Rewind"))
    player.settle()
    player.sees(BLUNDER.undo())
    expect(player.button("Show a win")).to_be_visible()
    expect(player.page.locator("#review")).to_be_hidden()
    player.double_tap(player.button("More"))
    expect(player.dialog("menu")).to_be_visible()
    player.keys("Escape")
    player.double_tap(player.button("Undo"))
    player.sees(BLUNDER.undo().undo().undo())


def test_a_drag_of_a_covered_card_is_refused_with_the_reason(player):
    player.open(START).drag("AH", "column-4")
    expect(player.message).to_contain_text("A♥")
    player.sees(START)


def test_a_quick_drag_is_no_fling_that_would_swallow_the_next_tap(new_player):
    player = new_player(PHONE, touch=True).open(opening())
    listen = "addEventListener('touchmove', (move) => window.flings = !move.defaultPrevented)"
    player.page.evaluate(listen)
    player.drag("AH", "column-3")
    player.sees(opening("AH-3"))
    assert player.page.evaluate("window.flings") is False


@pytest.mark.parametrize("size", [PHONE, TALL_PHONE, FLAT_PHONE])
def test_a_card_dropped_on_the_stock_or_the_reserve_goes_back_and_is_told_why(new_player, size):
    game = played(54, "9D-F draw 2S-3 draw draw draw TH-F draw")
    player = new_player(size).open(game)
    for pile in ["stock", "reserve"]:
        player.drag("4S", pile)
        expect(player.message).to_contain_text(f"No card goes on the {pile}")
    player.drag("4S", "waste")
    player.sees(game)
    expect(player.page.locator(".held")).to_have_count(0)


def test_a_finger_that_slips_16_px_still_taps_however_long_it_rests(new_player):
    player = new_player(PHONE, touch=True).open(opening())
    (x, y), began = player.middle("reserve"), time.time()
    finger = player.page.context.new_cdp_session(player.page)
    for seconds, kind, points in [
        (0, "touchStart", [{"x": x, "y": y}]),
        (0.4, "touchMove", [{"x": x - 16, "y": y + 16}]),
        (0.8, "touchEnd", []),
    ]:
        touch = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
        finger.send("Input.dispatchTouchEvent", touch)
    player.sees(opening("AH-3"))
    x, y = player.middle("stock")
    player.touches([(x, y + 25)], [(x, y + 41)], [])
    player.sees(opening("AH-3 draw"))


def test_a_card_that_is_carried_off_and_brought_back_is_not_tapped(new_player):
    player = new_player(PHONE, touch=True).open(opening())
    x, y = player.middle("reserve")
    player.touches([(x, y)], [(x - 60, y)], [(x, y)], [])
    player.tap_stock()
    player.sees(opening("draw"))


def test_no_tap_on_the_band_of_a_fold_plays_a_card_nor_any_more_on_that_spot(new_player):
    game = column_of(26)
    player = new_player(FLAT_PHONE, touch=True).open(game)
    player.page.locator("[data-fold]").dispatch_event("click")
    for _ in range(4):
        band = player.page.locator("[data-fold]").last.bounding_box()
        for _ in range(3):
            player.tap_at(band["x"] + 20, band["y"] + 10)
    player.sees(game)
    expect(player.message).to_have_count(0)
