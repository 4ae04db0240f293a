"""The table on each size of screen, and its motion."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from canfield import Deal, Game, solve
from tests.browser.games import first, opening
from tests.browser.player import FLAT_PHONE
from tests.coach.lost_games import BLUNDER
from tests.tables import position

SMALL_PHONE, TALL_PHONE = (320, 568), (390, 844)
SIX_SIZES = [SMALL_PHONE, TALL_PHONE, FLAT_PHONE, (1024, 768), (1366, 768), (2560, 1440)]

# Words that are cut off, off the screen or smaller than 13 px at the usual text size.
UNREADABLE = """() => {
    const least = parseFloat(getComputedStyle(document.documentElement).fontSize) * 13 / 16;
    const words = document.createTreeWalker(document.querySelector(".game"), NodeFilter.SHOW_TEXT);
    const found = [];
    for (const range = new Range(); words.nextNode(); ) {
        const { data, parentElement: holder } = words.currentNode;
        if (!data.trim() || !holder.checkVisibility()) continue;
        if (holder.closest("h1, .visually-hidden, .read-table")) continue;
        range.selectNode(words.currentNode);
        const box = range.getBoundingClientRect();
        const frame = holder.closest("button, .caption, .top, .table, .game")
            .getBoundingClientRect();
        const sticksOut = box.left < frame.left - 1 || box.right > frame.right + 1
            || box.right > innerWidth
            || (box.bottom > innerHeight + 1 && !holder.closest("#coach"));
        if (sticksOut || parseFloat(getComputedStyle(holder).fontSize) < least) found.push(data);
    }
    return found;
}"""

FLYING = """() => [...new Set(document.getAnimations()
    .map((animation) => animation.effect.target.closest(".card")).filter(Boolean))]
    .map((card) => card.dataset.card)"""


def boxes(player, selector):
    return player.page.locator(selector).evaluate_all(
        "(elements) => elements.map((element) => element.getBoundingClientRect().toJSON())"
    )


def overlap(a, b):
    across = a["left"] < b["right"] and b["left"] < a["right"]
    return across and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def column_of(count):
    return first(lambda table: len(table.columns[0]) == count, position("column-of-51"))


def freeze_animations(player):
    """As on a starved CPU: each stops as it sets off."""
    player.page.add_init_script(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            const animation = animate.apply(this, how);
            animation.playbackRate = 0;
            return animation;
        }"""
    )


def test_a_fold_spreads_under_a_finger_so_that_any_card_can_be_picked_up(new_player):
    game = column_of(20)
    column = game.table.columns[0]
    player = new_player(FLAT_PHONE, touch=True).open(game)
    for card in [column[0], column[-1]]:
        expect(player.card(card).locator(".face")).to_be_visible()
    expect(player.card(column[9])).to_be_hidden()
    [fold] = boxes(player, "[data-fold]")
    x, y = fold["x"] + 20, fold["y"] + 10
    player.tap_at(x, y)
    expect(player.card(column[10]).locator(".face")).to_be_visible()
    while player.card(column[2]).locator(".face").is_hidden():
        player.settle()
        fold = boxes(player, "[data-fold]")[0]
        player.tap_at(fold["x"] + 20, fold["y"] + 10)
    player.settle()
    with player.carrying(column[2], "column-4"):
        expect(player.page.locator(".held")).to_have_count(18)
    player.sees(game)


def test_the_arrows_and_a_hint_bring_a_card_out_of_a_fold(new_player):
    game = column_of(20)
    column = game.table.columns[0]
    player = new_player(FLAT_PHONE).open(game)
    player.keys("1 Escape" + " ArrowUp" * 9)
    expect(player.card(column[10])).to_be_focused()
    expect(player.card(column[10]).locator(".face")).to_be_visible()
    expect(player.card(column[3])).to_be_hidden()
    player.hinting(f"{column[3]}-2")
    player.press("Hint")
    expect(player.page.locator(".hinted").first).to_have_attribute("data-card", str(column[3]))
    expect(player.page.locator(".hinted > .face:not(:visible)")).to_have_count(0)
    expect(player.pile("column-2").locator(".number")).to_be_visible()


@pytest.mark.parametrize("text_size", [16, 32])
def test_every_word_round_the_table_can_be_read_at_every_size(player, text_size):
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    game = Game(Deal.from_number(1048993))
    player.open(game.play(*solve(game).moves[:9]))
    for size in SIX_SIZES:
        player.resize(size)
        assert player.page.evaluate(UNREADABLE) == [], size
        assert player.pile("stock").bounding_box()["width"] >= 36, size


def test_the_review_has_its_graph_and_its_buttons_across_the_panel_at_every_size(player):
    player.open(BLUNDER).from_menu("Review this game")
    for size in SIX_SIZES:
        player.resize(size)
        [panel], [graph] = boxes(player, "#review"), boxes(player, ".graph")
        assert graph["width"] > 0.85 * panel["width"], size
        assert len({button["top"] for button in boxes(player, "#playback button")}) == 1, size
    player.keys("Home Space")
    expect(player.page.locator("#playback").get_by_role("button", name="Pause")).to_be_visible()


def test_the_dialogs_that_lead_somewhere_need_no_scrolling_on_a_flat_phone(new_player):
    player = new_player(FLAT_PHONE).open(opening())
    for name in ["menu", "calendar", "choose-game"]:
        player.open_dialog(name)
        assert player.dialog(name).evaluate("(it) => it.scrollHeight <= it.clientHeight"), name
        player.keys("Escape")


@pytest.mark.parametrize(
    ("motion", "speed", "moving"),
    [(True, "slow", {"AH", "JC"}), (True, "off", set()), (False, "normal", set())],
)
def test_a_move_is_animated_unless_motion_is_reduced_or_off(new_player, motion, speed, moving):
    player = new_player(motion=motion).choosing(motion=speed).open(opening())
    player.settle()
    flying = player.card("AH").evaluate(f"(card) => (card.click(), ({FLYING})())")
    assert set(flying) == moving


def test_a_deal_is_animated_and_blocks_no_input(new_player):
    player = new_player(motion=True)
    freeze_animations(player)
    player.open(opening())
    assert {"AH", "2H", "8S", "JS", "2S", "6C"} <= set(player.page.evaluate(FLYING))
    player.tap_stock()
    player.tap_at(*player.middle("reserve"))
    player.sees(opening("draw AH-3"))


def test_a_card_has_its_picture_however_late_its_flip_is(new_player):
    player = new_player(motion=True)
    freeze_animations(player)
    player.open(opening()).tap_stock()
    player.resize(TALL_PHONE)
    for card in opening("draw").table.waste:
        picture = player.card(card).locator("use")
        expect(picture).to_have_attribute("href", re.compile(f"#card-{card}$"))
        expect(picture).to_have_css("visibility", "visible")


def test_a_card_shows_its_index_before_the_deck_has_come(player):
    player.expects_failed_requests = True
    player.intercept("**/deck.svg", lambda request: request.abort())
    face = player.open(opening()).card("AH").locator(".face")
    assert "A♥" in face.evaluate("(it) => getComputedStyle(it, '::before').content")


@pytest.mark.parametrize("left_handed", [False, True])
def test_no_caption_and_no_notice_covers_a_card(player, left_handed):
    player.choosing(leftHanded=left_handed).visit("?deal=54&rules=classic,passes=3&lang=de")
    player.tap_stock()
    expect(player.notice("welcome")).to_be_visible()
    for size in SIX_SIZES:
        player.resize(size)
        words = boxes(player, ".caption:visible, .number:visible, .notice")
        cards = boxes(player, ".face:visible")
        assert not any(overlap(a, b) for a, b in combinations(words, 2)), size
        assert not any(overlap(a, card) for a in words for card in cards), size
        assert player.page.evaluate(UNREADABLE) == [], size


def test_go_back_is_in_sight_below_a_column_of_26_whose_cards_each_show_16_px(player):
    player.open(opening()).tap_stock()
    player.open(column_of(26))
    page = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    for size in SIX_SIZES:
        player.resize(size)
        expect(player.button("Go back")).to_be_in_viewport(ratio=1)
        [table], [coach] = boxes(player, "#table"), boxes(player, "#coach")
        for card in boxes(player, ".face:visible"):
            assert not overlap(card, coach), size
            assert table["top"] <= card["top"] < card["bottom"] <= table["bottom"], size
        assert min(card["height"] for card in boxes(player, "[data-card]:visible")) >= 16
        assert tuple(player.page.evaluate(page)) == size


@pytest.mark.parametrize("size", [SMALL_PHONE, TALL_PHONE])
def test_no_card_jumps_as_a_refusal_comes(new_player, size):
    game = column_of(26)
    player = new_player(size).open(game)
    player.resize(size)
    before = boxes(player, ".card")
    player.drag(game.table.columns[1][0], "stock")
    expect(player.message).to_be_visible()
    player.resize(size)
    assert boxes(player, ".card") == before


def test_large_print_leaves_the_guide_whole_on_a_small_phone(new_player):
    player = new_player(SMALL_PHONE).choosing(largePrint=True).visit("?lang=de")
    player.page.locator(".notice .primary").click()
    guide = player.notice("lesson")
    expect(guide).to_be_visible()
    while not guide.locator(".primary").is_visible():
        assert guide.locator("p").evaluate("(it) => it.scrollHeight <= it.clientHeight")
        expect(guide).to_be_in_viewport(ratio=1)
        player.keys("Enter")


def test_a_spent_reserve_leaves_bare_felt_behind(player):
    game = first(lambda table: not table.reserve)
    expect(player.open(game.undo()).pile("reserve")).to_contain_text("Reserve 1")
    player.play(game.undo(), game.moves[-1])
    expect(player.pile("reserve")).to_be_hidden()
