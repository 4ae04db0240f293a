"""The real coach, at the page. tests/client/coaching.test.js has what its answers do."""

from playwright.sync_api import expect

from canfield import Move
from canfield.game import DRAW
from tests.browser.games import after, opening
from tests.browser.player import PHONE
from tests.coach.lost_games import BLUNDER

BEFORE = BLUNDER.undo()
LATER = BLUNDER.play(Move.parse("5H-1"), DRAW, DRAW)


def test_a_hint_on_a_lost_game_offers_a_rewind_that_one_redo_takes_back(player):
    player.open(LATER).press("Hint")
    expect(player.status("verdict")).to_have_text("Lost from here")
    player.press("Rewind")
    player.sees(BEFORE)
    expect(player.notice("standing")).to_contain_text("Move 40, A♥︎ to its foundation, lost it.")
    expect(player.card("AH")).to_contain_class("losing")
    player.press("Redo")
    player.sees(LATER)
    expect(player.page.locator(".losing")).to_have_count(0)


def test_a_player_who_chose_it_is_warned_of_a_losing_move(player):
    player.open(BEFORE).switch("Warn")
    player.play(BEFORE, BLUNDER.moves[-1])
    expect(player.notice("standing")).to_contain_text("can no longer be won")


def test_a_review_opens_where_the_game_was_lost_and_goes_through_it(new_player):
    player = new_player(PHONE, touch=True).open(LATER)
    player.from_menu("Review this game")
    player.sees(BEFORE)
    expect(player.notice("review")).to_contain_text("Move 40, A♥︎ to its foundation, lost it.")
    expect(player.notice("review")).to_contain_text("A mistake.")
    # The right card went to the wrong place.
    expect(player.page.locator(".hinted")).to_have_attribute("data-card", "AH")
    expect(player.page.locator(".losing")).to_have_attribute("data-card", "KH")

    player.press("Next")
    player.sees(BLUNDER)
    player.page.get_by_role("slider", name="Move").fill("5")
    player.sees(after(5, LATER))
    player.press("Back")
    player.tap_stock()
    player.sees(after(4, LATER))
    player.keys("End ArrowLeft")
    player.sees(LATER.undo())
    for name in ["Losing move", "Play from here"]:
        player.button(name).press("Enter")
    player.play(BEFORE, Move.parse("AH-3"))


def test_show_me_plays_a_win_by_itself_and_leaves_the_game_as_it_was(player):
    player.open(after(-2)).press("Can I still win?")
    player.press("Show a win")
    expect(player.status("home")).to_have_text("2↑ 52/52")
    expect(player.button("Play")).to_be_visible()
    player.press("Done")
    player.sees(after(-2))
    assert not player.saved_game()["wonAt"]


def test_a_late_answer_is_told_and_cancelling_it_hangs_up(player):
    player.expects_failed_requests = True
    player.open(opening())
    with player.replies_held("hint") as held:
        for _ in range(3):
            player.press("Hint")
        expect(player.notice("coach")).to_contain_text("The coach is thinking")
        with player.page.expect_event("requestfailed") as failed:
            player.press("Cancel")
        assert [request.request for request in held] == [failed.value]
    expect(player.notice("coach")).to_be_hidden()
    assert player.saved_game()["hints"] == 0


def test_an_answer_that_fails_is_told_and_can_be_asked_for_again(player):
    player.expects_failed_requests = True
    player.open(opening())
    player.intercept("**/api/hint", lambda it: it.fulfill(status=502, body="<h1>Sorry"), times=1)
    player.press("Hint")
    expect(player.notice("coach")).to_contain_text("The coach cannot be reached")
    player.press("Try again")
    expect(player.notice("hint")).to_be_visible()
    assert player.saved_game()["hints"] == 1


def test_a_visit_asks_nothing_of_any_other_site_and_sets_no_cookie(player):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit().press("Hint")
    player.tap_lit()
    player.page.goto(player.address + "rules")
    assert {url.startswith(player.address) for url in asked} == {True}
    assert player.page.context.cookies() == []
