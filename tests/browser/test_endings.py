"""The offer to finish, the win, and the dead end."""

from playwright.sync_api import expect

from canfield.coach.endings import finishing_moves
from tests.browser.games import WON, after, first
from tests.tables import position


def test_the_offer_to_finish_comes_at_once_wins_and_is_one_undo(player):
    ready = first(finishing_moves)
    before = ready.undo()
    player.open(before).settle()
    expect(player.button("Finish")).to_be_hidden()
    player.play(before, ready.moves[-1])
    player.press("Finish")
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()
    expect(player.status("home")).to_have_text("2↑ 52/52")
    player.press("Close")
    player.press("Undo")
    player.sees(ready)


def test_the_offer_to_finish_does_not_block_play(player):
    player.open(after(-3))
    expect(player.button("Finish")).to_be_visible()
    player.play(after(-3), *WON.moves[-3:])


def test_a_win_is_celebrated_and_leads_on_to_another_game(new_player):
    player = new_player(motion=True).open(after(-1))
    player.tap(WON.moves[-1].card)
    expect(player.page.locator(".dancer")).to_have_count(52)
    player.press("Play another")
    expect(player.status("moves")).to_have_text("0 moves")
    expect(player.page.locator(".dancer")).to_have_count(0)


def test_a_dead_end_is_told_at_once_and_only_once(player):
    player.open(position("no-card-can-ever-move"))
    expect(player.notice("dead-end")).to_contain_text("no card can ever move again")
    expect(player.page.locator("#welcome")).to_be_hidden()
    expect(player.status("verdict")).to_have_text("Cannot be won")
    expect(player.notice("verdict")).to_be_hidden()
    expect(player.button("Rewind")).to_be_hidden()
    player.notice("dead-end").get_by_role("button", name="Dismiss").click()
    player.tap_stock()
    player.settle()
    expect(player.notice("dead-end")).to_be_hidden()


def test_the_summary_leaves_the_toolbar_working_and_is_easy_to_put_away(player):
    summary = player.open(WON).dialog("win")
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
    expect(player.notice("take-back")).to_be_hidden()
