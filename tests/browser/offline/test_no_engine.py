"""With no server and no engine, all plays but the coach, and the coach says why."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import WON, after, opening
from tests.browser.player import link_to

NO_WEBASSEMBLY = "delete window.WebAssembly"


@pytest.mark.parametrize(
    ("script", "words"), [(";", "missing, blocked"), (NO_WEBASSEMBLY, "needs WebAssembly")]
)
def test_all_plays_but_the_coach(new_visitor, host, script, words):
    host.fault = lambda path, it: path.startswith("engine/") and it.send(b"", status=403)
    visitor = new_visitor(script)
    under_house_rules = opening("draw", "classic,draw=2,passes=3")
    visitor.open(under_house_rules).sees(under_house_rules)

    visitor.open(opening("draw draw")).tap("AH")
    visitor.sees(opening("draw draw AH-3"))
    visitor.press("Undo")
    visitor.drag("AH", "column-1")
    expect(visitor.message).to_be_visible()
    visitor.sees(opening("draw draw"))

    visitor.press("Hint")
    expect(visitor.notice("coach")).to_contain_text(words)

    for button in "New game", "Daily":
        before = visitor.status("deal").text_content()
        visitor.press(button)
        expect(visitor.status("deal")).not_to_have_text(before)
        visitor.tap_stock()
        expect(visitor.status("moves")).to_have_text("1 move")

    visitor.visit("?lesson")
    expect(visitor.page.locator("body")).to_have_attribute("data-mode", "lesson")
    visitor.visit(link_to(after(-1))).make(WON.moves[-1], after(-1))
    expect(visitor.dialog("win")).to_be_visible()
    assert host.count("/api/") == 0
    assert script != NO_WEBASSEMBLY or host.count("engine/") == 0
    assert visitor.page.locator("html").get_attribute("data-offline") is None
