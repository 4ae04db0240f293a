"""The page in the player's language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import after, opening
from tests.browser.player import link_to

NOTE_EACH_PAINT = """new PerformanceObserver(async () => {
    await painted(document.documentElement.lang);
    window.isPaintNoted = true;
}).observe({ type: "paint" })"""


def command(player, name):
    """Press a button, whatever it is called here. Other tests cover the way to it."""
    player.page.locator(f'button[data-command="{name}"]').first.dispatch_event("click")


def speaks(player, tag):
    expect(player.page.locator("html")).to_have_attribute("lang", tag)
    return player.wait_for_cards()


def arrive(player, tag, query=""):
    player.page.goto(player.address + query, wait_until="commit")
    return speaks(player, tag)


@pytest.mark.parametrize(
    ("browsers", "tag", "undo"),
    [("de-AT", "de", "Zurück"), ("es-419", "es", "Deshacer"), ("ja", "en-GB", "Undo")],
)
def test_the_page_follows_the_browser_and_paints_no_other_language(new_player, browsers, tag, undo):
    player, painted = new_player(locale=browsers), set()
    player.page.expose_function("painted", lambda tag: painted.add(tag))
    player.page.add_init_script(NOTE_EACH_PAINT)
    arrive(player, tag, link_to(after(3)))
    expect(player.button(undo)).to_be_enabled()
    expect(player.status("moves")).to_contain_text("3")
    player.wait_until("() => window.isPaintNoted")  # A paint may be reported after the cards show.
    assert painted == {tag}


def test_settings_outlast_a_visit_and_a_link_chooses_for_its_tab_alone(new_player):
    player = new_player().open(after(3))
    player.from_menu("Settings")
    player.page.get_by_label("Language").select_option(label="Français")
    expect(speaks(player, "fr").status("moves")).to_have_text("3 coups")
    other = arrive(new_player(beside=player), "es", "?lang=es")
    other.page.reload(wait_until="commit")
    speaks(other, "es")
    arrive(new_player(beside=player), "fr")
    arrive(new_player(beside=player), "fr", "?lang=nonsense")


def test_a_refusal_and_the_cards_are_german_and_the_notation_is_not(new_player):
    player = arrive(new_player(locale="de"), "de", link_to(opening()))
    player.drag("JS", "column-1")
    expect(player.message).to_have_text(
        "B♠︎ braucht den Wert Dame in Rot, und Spalte 1 endet mit 8♠︎."
    )
    expect(player.card("JS")).to_have_accessible_name(re.compile("Pik-Bube"))
    expect(player.card("JS").locator("use").first).to_have_attribute("href", re.compile("deck-de"))
    player.tap("AH")
    expect(player.status("moves")).to_have_text("1 Zug")
    assert player.saved_game()["line"] == ["AH-3"]
    player.page.goto(player.address + "?deal=1&moves=QX-1", wait_until="commit")
    expect(player.notice("arrival")).to_contain_text("Dieser Link lässt sich nicht öffnen:")


def test_the_calendar_has_the_languages_months_and_week(new_player):
    player = arrive(new_player(locale="fr"), "fr")
    player.page.clock.set_fixed_time("2026-02-11T12:00:00")
    command(player, "calendar")
    expect(player.dialog("calendar")).to_contain_text("février 2026", ignore_case=True)
    expect(player.dialog("calendar")).to_contain_text(re.compile(r"lu\s*ma\s*me"))
