"""The settings, the pause, and the home screen."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.games import opening
from tests.browser.player import PHONE
from tests.browser.server import running_server

TOKEN = "(name) => getComputedStyle(document.documentElement).getPropertyValue(name)"

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes += 1; start.call(this, when); }"""


@pytest.mark.parametrize("touch", [False, True])
def test_a_tap_on_a_card_and_then_on_its_place_moves_it_there(new_player, touch):
    player = new_player(PHONE, touch=touch).open(opening())
    player.switch("Tap a card, then its place")
    player.tap("AH")
    expect(player.pile("column-3").locator(".legal-place")).to_have_count(1)
    player.tap("8S")
    expect(player.message).to_contain_text("A♥")
    player.sees(opening())
    player.tap("2S")
    player.tap_at(*player.middle("foundation-4"))
    player.sees(opening("2S-F"))


def test_a_pause_hides_the_cards_and_stops_the_clock(player):
    player.page.clock.install()
    player.open(opening()).keys("d 1 Escape p")
    expect(player.page.locator("[data-card]:visible")).to_have_count(0)
    stopped = player.status("time").inner_text()
    player.page.clock.run_for(5000)
    expect(player.status("time")).to_have_text(stopped)
    player.keys("Enter")
    expect(player.card("8S")).to_be_focused()
    player.keys("p")
    player.page.reload()
    expect(player.dialog("pause")).to_be_visible()
    expect(player.page.locator("[data-card]:visible")).to_have_count(0)
    player.press("Resume")
    player.page.clock.run_for(2000)
    expect(player.status("time")).not_to_have_text(stopped)


def test_every_setting_outlasts_a_reload(new_player):
    player = new_player(PHONE).open(opening())
    assert player.middle("stock") > player.middle("column-4")
    player.from_menu("Settings")
    switches = player.dialog("settings").get_by_role("switch")
    for switch in switches.all():
        expect(switch).not_to_be_checked()
        switch.check()
    for name in ["Dark", "Blue star", "Off"]:
        player.page.get_by_role("radio", name=name).check()

    player.reload()
    expect(player.status("time")).to_be_hidden()
    assert player.middle("stock") < player.middle("column-1") < player.middle("column-4")
    assert player.page.evaluate(TOKEN, "--red-band") != ""
    assert [player.page.evaluate(TOKEN, name) for name in ["--demon", "--large-print"]] == [
        "0",
        "1",
    ]
    expect(player.page.locator("html")).to_have_attribute("data-motion", "off")
    player.from_menu("Settings")
    expect(player.dialog("settings").locator("input:checked")).to_have_count(switches.count() + 3)
    expect(player.page.get_by_role("radio", name="Dark")).to_be_checked()


@pytest.mark.slow
def test_each_table_reaches_other_tabs_and_is_on_before_a_page_has_a_body(player, new_player):
    guide = new_player(beside=player).page
    guide.add_init_script(
        """new MutationObserver(() => {
            if (document.body) window.firstTheme ??= String(document.documentElement.dataset.theme);
        }).observe(document, { childList: true, subtree: true })"""
    )
    guide.goto(player.address + "rules")
    player.open(opening()).from_menu("Settings")
    felts = set()
    for name in ["Dark", "High contrast", "Green", "Light"]:
        player.page.get_by_role("radio", name=name).check()
        felts.add(player.page.evaluate(TOKEN, "--felt"))
    assert len(felts) == 4
    expect(guide.locator("html")).to_have_attribute("data-theme", "light")
    for address in ["strategy", ""]:
        guide.goto(player.address + address)
        assert guide.evaluate("window.firstTheme") == "light"


def test_there_is_no_sound_until_it_is_asked_for(player):
    player.page.add_init_script(COUNT_NOTES)
    player.open(opening()).keys("d")
    player.sees(opening("draw"))
    assert player.page.evaluate("window.notes") == 0
    player.switch("Sounds")
    player.keys("d")
    player.wait_until("() => window.notes === 2")


def test_the_manifest_leads_to_the_game_and_its_icons_even_under_a_sub_path(player):
    with running_server(root_path="/games/canfield") as player.address:
        page = player.open(opening()).page
        player.settle()
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == player.address
        icons = page.request.get(found["url"]).json()["icons"]
        assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
        for icon in icons:
            assert page.request.get(urljoin(found["url"], icon["src"])).body()[1:4] == b"PNG"
        page.goto("about:blank")
