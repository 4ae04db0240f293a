"""A hint wins when it is followed the natural way: by a tap on what it lights."""

import pytest
from playwright.sync_api import expect

from canfield import Move, solve
from tests.browser.games import OPEN
from tests.browser.player import PHONE
from tests.coach.lost_games import played

# The 2♦ belongs in column 1. A plain tap sends it home, which loses.
TRAP = played(4010044, f"{'draw ' * 5} JC-2 {'draw ' * 7}")

IS_OVER = """() => !!document.querySelector('[data-notice="finish"], [data-verdict="won"]')"""


def test_a_plain_tap_there_loses_but_any_way_to_play_the_lit_card_plays_the_hint(player):
    player.open(TRAP).tap("2D")
    lost = TRAP.play(Move.parse("2D-F"))
    player.sees(lost)
    assert solve(lost).verdict == "unwinnable"
    player.hinting("2D-1")
    for follow in [
        lambda: player.card("2D").click(),
        lambda: player.keys("Enter"),
        lambda: player.keys("w w"),
    ]:
        player.keys("u r h")  # A card in hand must not get in the way.
        expect(player.notice("hint")).to_contain_text("to column 1")
        follow()
        player.sees(TRAP.play(Move.parse("2D-1")))


def win_by_hints(player):
    """Press Hint and tap what lights up, until the cards are home or the game offers to finish."""
    box = player.button("Hint").bounding_box()
    for _ in range(600):
        if player.page.evaluate(IS_OVER):
            break
        player.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.tap_lit()
    if player.notice("finish").count():
        player.button("Finish").press("Enter")
    expect(player.page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_a_short_game_is_won_by_tapping_every_hint(new_player):
    win_by_hints(new_player(PHONE, touch=True).open(OPEN))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "grade", "automatic"),
    [
        ("classic", "Expert", True),
        ("superior", "Hard", False),
        ("storehouse", "Medium", True),
    ],
)
def test_a_new_game_is_won_by_tapping_every_hint(new_player, rules, grade, automatic):
    player = new_player(PHONE, touch=True)
    player.choosing(rules=rules, grade=grade.lower(), autoHome=automatic).visit()
    expect(player.status("grade")).to_have_text(grade)
    expect(player.status("verdict")).to_have_text("Proved winnable")
    print(player.status("deal").inner_text())  # It is another each time, and shows on a failure.
    win_by_hints(player)
