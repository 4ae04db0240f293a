"""Every page and dialog, audited: by axe in each theme, for its targets, and when zoomed in."""

from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from canfield.site import PAGES
from tests.browser.games import WON, after
from tests.browser.player import FLAT_PHONE, IPHONE, PHONE

THEMES = ["light", "dark", "contrast", "green"]
# The phone, and a window of 1280 by 640, at 200%.
ZOOMED = [(180, 320), (640, 320)]

WEAR = "(theme) => dispatchEvent(new CustomEvent('look', { detail: { theme } }))"

# A theme changes only colours, so all the other rules are run in just one of them.
AXE = f"""async (themes) => {{
    const found = [];
    for (const theme of themes) {{
        ({WEAR})(theme);
        const runOnly = theme === "green" ? undefined : ["color-contrast", "link-in-text-block"];
        const {{ violations }} = await axe.run({{ runOnly, resultTypes: ["violations"] }});
        for (const {{ id, nodes }} of violations) {{
            found.push(...nodes.map((node) => `${{theme}}: ${{id}}: ${{node.target}}`));
        }}
    }}
    return found;
}}"""

CONTROLS = """[...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("a, button, input, select, textarea, summary, .place, .card:last-child")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => getComputedStyle(control).display !== "inline")
    .map((control) => control.closest("label") ?? control)
    .map((control) => [control.ariaLabel ?? control.textContent.trim(),
        control.getBoundingClientRect(), control])"""

# Links within a sentence are left out, as they are by WCAG. So that all of the stock map fits on a
# phone, its cards are only as large as WCAG asks.
SMALL_TARGETS = f"""() => {CONTROLS}
    .filter(([, , control]) => !control.matches(".chip:disabled"))
    .filter(([, box, it]) => Math.min(box.width, box.height) < (it.matches(".chip") ? 24 : 43.5))
    .map(([name, box]) => `${{name}} is ${{box.width}} by ${{box.height}}`)"""

CUT_OFF = f"""() => {{
    const sheet = document.querySelector("dialog[open]") ?? document.documentElement;
    const scrolls = (it) => it && (scrolls(it.parentElement) || (it.scrollHeight > it.clientHeight
        && (it === sheet || getComputedStyle(it).overflowY === "auto")));
    const found = {CONTROLS}
        .filter(([, box, control]) => box.left < -1 || box.right > innerWidth + 1
            || (!scrolls(control) && (box.top < -1 || box.bottom > innerHeight + 1)))
        .map(([name]) => `${{name}} is off the screen`);
    return sheet.scrollWidth > sheet.clientWidth + 1 ? [...found, "it scrolls sideways"] : found;
}}"""

CONTRAST = """([ink, ground]) => {
    const [first, second] = [ink, ground].map((token) => new axe.commons.color.Color()
        .parseString(getComputedStyle(document.documentElement).getPropertyValue(token)));
    return axe.commons.color.getContrast(first, second);
}"""


def load_axe(player):
    player.page.evaluate(Axe().axe_script)


def faults(player, name):
    """All that is wrong with what is now on the screen."""
    found = player.page.evaluate(AXE, THEMES) + player.page.evaluate(SMALL_TARGETS)
    for size in [*ZOOMED, PHONE]:
        player.resize(size)
        found += [f"at {size}, {fault}" for fault in player.page.evaluate(CUT_OFF)]
    return [f"{name}: {fault}" for fault in found]


@pytest.mark.parametrize(
    "page", [page.removesuffix(".html") for page in PAGES if page != "index.html"]
)
def test_a_page_of_the_guide_has_no_fault(new_player, page):
    player = new_player(PHONE)
    player.page.goto(player.address + page)
    load_axe(player)
    found = faults(player, page)
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_the_table_and_its_notices_have_no_fault(new_player):
    player = new_player(PHONE).visit()
    load_axe(player)
    found = faults(player, "first game")
    player.press("Learn to play")
    expect(player.button("Skip")).to_be_visible()
    found += faults(player, "guided game")
    player.press("New game")
    expect(player.notice("grades")).to_be_visible()
    player.keys("h")
    expect(player.notice("hint")).to_be_visible()
    found += faults(player, "hint")
    player.resize(FLAT_PHONE)
    found += player.page.evaluate(SMALL_TARGETS)
    player.resize(PHONE)
    player.keys("d l")
    found += faults(player, "stock map")
    player.keys("l")
    player.from_menu("Review this game")
    expect(player.page.locator("#playback")).to_be_visible()
    found += faults(player, "review")
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_no_dialog_has_a_fault(new_player):
    # A win and an unfinished game, so that the dialogs have something to show.
    player = new_player(PHONE, user_agent=IPHONE).open(after(len(WON.moves) - 1))
    load_axe(player)
    player.tap(WON.moves[-1].card)
    expect(player.dialog("win")).to_be_visible()
    found = faults(player, "win")
    player.keys("Escape")
    for start in ["Daily", "New game"]:
        player.press(start)
        expect(player.status("moves")).to_have_text("0 moves")
        player.keys("d d d")
        expect(player.status("moves")).to_have_text("3 moves")

    names = player.page.locator("dialog").evaluate_all("(all) => all.map(({ id }) => id)")
    assert {"menu", "settings", "statistics", "choose-game"} < set(names)
    for name in sorted(set(names) - {"win"}):
        player.page.locator(f'[data-command="{name}"]').first.dispatch_event("click")
        expect(player.dialog(name)).to_be_visible()
        for fold in player.dialog(name).locator("summary").all()[:1]:
            fold.click()
        found += faults(player, name)
        player.keys("Escape")
    assert not found, "\n".join(found)


def test_words_and_marks_stand_out_from_the_felt_whose_shading_axe_cannot_judge(player):
    player.page.goto(player.address + "rules")
    load_axe(player)
    least = {"--text": 4.5, "--text-soft": 4.5, "--gold": 4.5, "--focus": 3, "--loss": 3}
    grounds = ["--felt", "--felt-light", "--felt-dark", "--panel-raised"]
    faint = []
    for theme in [*THEMES, "blue", "wine"]:
        player.page.evaluate(WEAR, theme)
        for ink, felt in product(least, grounds):
            if (ratio := player.page.evaluate(CONTRAST, [ink, felt])) < least[ink]:
                faint.append((theme, ink, felt, ratio))
    assert faint == []
