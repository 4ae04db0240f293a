"""Finish, and the summary of a win. tests/client/playing.test.js has when a game ends."""

from playwright.sync_api import expect

from tests.browser.games import OPEN, WON, after
from tests.browser.records import has_figures, hurry, show


def test_finish_plays_the_rest_and_the_win_is_celebrated(new_player):
    player = new_player(motion=True).open(after(-3))
    player.press("Finish")
    expect(player.page.locator(".dancer")).to_have_count(52)
    expect(player.dialog("win")).to_contain_text("not in your statistics")
    expect(player.button("Challenge a friend")).to_be_hidden()
    player.press("Play another")
    expect(player.status("moves")).to_have_text("0 moves")
    expect(player.page.locator(".dancer")).to_have_count(0)


def test_a_game_that_would_play_itself_is_a_win_though_its_page_is_left(player):
    hurry(player.open(OPEN), [f"{card}-F" for card in reversed(OPEN.table.reserve)])
    expect(player.button("Finish")).to_be_visible()
    expect(player.visit("?deal=7").message).to_contain_text("counts as a win")
    has_figures(show(player.reload(), "statistics"), played=1, unaided_wins=1)


def test_the_summary_leaves_the_toolbar_working_and_is_easy_to_put_away(player):
    summary = player.open(after(-1)).dialog("win")
    player.tap(WON.moves[-1].card)
    expect(summary).to_be_visible()
    player.press("Undo")
    player.sees(after(-1))
    expect(summary).to_be_hidden()
    player.press("Redo")
    expect(summary).to_be_visible()
    player.keys("Escape")
    expect(summary).to_be_hidden()
    expect(player.reload().dialog("win")).to_be_visible()
    player.tap_at(*player.middle("foundation-4"))
    expect(summary).to_be_hidden()


def test_a_friends_won_link_offers_its_deal(player):
    player.open(WON).reload().press("Play this deal")
    player.sees(after(0))
    expect(player.status("par")).to_have_text(f"Your friend took {len(WON.moves)} moves")
    expect(player.notice("storage")).to_be_hidden()
