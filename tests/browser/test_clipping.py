"""Every screen, in every language, on the narrowest phone."""

import re
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from canfield.game import DRAW
from canfield.site import PAGES
from canfield.site.languages import ENGLISH, languages
from tests.browser.games import WON, after, opening
from tests.browser.player import IPHONE, link_to
from tests.browser.server import running_server
from tests.browser.test_audit import CUT_OFF
from tests.browser.test_languages import arrive, command
from tests.browser.test_looks import UNREADABLE, boxes, overlap
from tests.coach.lost_games import BLUNDER
from tests.site.stretched import stretch, stretched

NARROW_PHONE = (320, 568)

# Hidden words too, and those that only a screen reader says.
ALL_WORDS = """() => {
    const page = document.documentElement.cloneNode(true);
    for (const part of page.querySelectorAll("script, noscript, textarea, [lang]")) part.remove();
    const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode.data);
    for (const name of ["aria-label", "title", "alt", "placeholder"]) {
        for (const part of page.querySelectorAll(`[${name}]`)) found.push(part.getAttribute(name));
    }
    return found.join(" ");
}"""

# Words that are wider than the control that holds them, or that were broken to fit it.
SPILLING = """() => {
    const sheet = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT), found = [];
    for (const range = new Range(); texts.nextNode(); ) {
        const text = texts.currentNode, holder = text.parentElement;
        const frame = holder.closest("button, .button, label, th, td, dt, .notice");
        if (!frame || !holder.checkVisibility()) continue;
        if (holder.closest(".visually-hidden, .read-table, .card, .pile")) continue;
        const { left, right } = frame.getBoundingClientRect();
        for (const word of text.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const boxes = [...range.getClientRects()];
            const spills = boxes.some((box) => box.left < left - 1 || box.right > right + 1);
            if (spills || boxes.length > 1) found.push(word[0]);
        }
    }
    return found;
}"""


def screens(player, tag):
    """Goes through all that a player can see, and stops at each screen with its name."""
    arrive(player, tag, f"?lang={tag}")
    yield "welcome"
    command(player, "lesson")
    lesson, steps = player.notice("lesson"), set()
    expect(lesson).to_be_visible()
    while not lesson.locator(".primary").is_visible():
        if (title := lesson.locator("h2").text_content()) not in steps:
            steps.add(title)
            yield "guided game"
        moves = player.status("moves").text_content()
        player.tap_lit()
        expect(player.status("moves")).not_to_have_text(moves)
    command(player, "new")
    expect(player.notice("grades")).to_be_visible()
    yield "grades"

    arrive(player, tag, link_to(BLUNDER.play(DRAW)))
    command(player, "explain-home")
    expect(player.message).to_contain_text("52")
    yield "status"
    command(player, "can-win")
    expect(player.status("verdict")).to_have_attribute("data-verdict", "lost")
    yield "lost"
    command(player, "review")
    expect(player.page.locator(".losing")).to_be_visible()
    yield "review"

    arrive(player, tag, link_to(opening()))
    player.drag("JS", "column-1")
    expect(player.message).to_contain_text("8♠")
    yield "refusal"
    player.keys("h")
    expect(player.page.locator(".hinted").first).to_be_visible()
    player.keys("t")
    yield "hint"

    arrive(player, tag, link_to(after(len(WON.moves) - 1)))
    player.tap(WON.moves[-1].card)
    expect(player.dialog("win")).to_be_visible()
    yield "win"
    command(player, "daily")
    expect(player.status("moves")).to_contain_text(re.compile("^0"))
    player.keys("d d")
    for name in player.page.locator("dialog:not(#win)").evaluate_all(
        "(all) => all.map(it => it.id)"
    ):
        command(player, name)
        expect(player.dialog(name)).to_be_visible()
        for fold in player.dialog(name).locator("summary").all()[:1]:
            fold.click()
        yield name
        player.keys("Escape")

    for page in list(PAGES)[1:]:
        player.page.goto(player.address + page.replace(".", f"-{tag}."))
        yield page


def clipped(player, name):
    checks = [CUT_OFF, SPILLING, *[UNREADABLE] * player.page.locator(".game").count()]
    return {f"{name}: {fault}" for check in checks for fault in player.page.evaluate(check)}


@pytest.mark.slow
def test_a_stretched_language_clips_nowhere_and_shows_no_english(new_player):
    player, found = new_player(NARROW_PHONE, user_agent=IPHONE), set()
    made_up = stretched("ru")  # The browser's own dates and lists then have no English letters.
    with (
        patch("canfield.site.languages", lambda: (ENGLISH, made_up)),
        running_server() as player.address,
    ):
        for name in screens(player, "ru"):
            found |= clipped(player, name)
            english = set(re.findall("[A-Za-z]{2,}", player.page.evaluate(ALL_WORDS)))
            found |= {f"{name}: {word} is English" for word in english - {"Canfield"}}
    # table/arrangement.js makes a pile's lane just wide enough for the real languages.
    found = {fault for fault in found if not fault.endswith(f": {stretch('Reserve')}")}
    assert not found, "\n".join(sorted(found))


@pytest.mark.slow
@pytest.mark.parametrize("tag", [language.tag for language in languages()[1:]])
def test_no_language_clips_on_a_narrow_phone(new_player, tag):
    player = new_player(NARROW_PHONE, user_agent=IPHONE)
    found = set()
    for name in screens(player, tag):
        found |= clipped(player, name)
        if name == "welcome":
            player.settle()
            [welcome] = boxes(player, '[data-notice="welcome"]')
            assert not any(overlap(welcome, card) for card in boxes(player, ".card"))
        rows = {button["top"] for button in boxes(player, ".game > .toolbar button:visible")}
        assert len(rows) <= 1, name
    assert not found, "\n".join(sorted(found))
