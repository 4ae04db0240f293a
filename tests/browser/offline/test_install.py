"""The game can be installed, and offers that once."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import WON, after
from tests.browser.player import IPHONE
from tests.browser.records import win

pytestmark = pytest.mark.slow

# A headless browser never sends this event itself.
INSTALLABLE = """addEventListener("load", () => {
    const event = new Event("beforeinstallprompt", { cancelable: true });
    dispatchEvent(Object.assign(event, { prompt: async () => { window.prompted = true; } }));
})"""


def test_the_offer_comes_once_after_a_win_and_then_stays_in_the_settings(new_visitor):
    visitor = new_visitor(script=INSTALLABLE).open(after(0)).ready()
    expect(visitor.notice("install")).to_be_hidden()
    win(visitor).get_by_label("Close").click()
    visitor.notice("install").get_by_role("button", name="Install").click()
    assert visitor.page.evaluate("window.prompted")

    visitor.reload().ready().open_dialog("settings")
    expect(visitor.notice("install")).to_have_count(0)
    visitor.press("Install the game")
    assert visitor.page.evaluate("window.prompted")


def test_an_iphone_gets_one_notice_that_leads_to_its_own_steps(new_visitor):
    visitor = new_visitor(user_agent=IPHONE).choosing(welcomed=True).open(after(0)).ready()
    win(visitor).get_by_label("Close").click()
    expect(visitor.notice("install")).to_have_count(0)
    expect(visitor.notice("safari")).to_contain_text("7 days")
    visitor.press("Show me how")
    expect(visitor.dialog("install")).to_contain_text("Share")
    with visitor.page.expect_download() as download:
        visitor.press("Export your record")
    assert str(WON.moves[0]) in download.value.path().read_text()
