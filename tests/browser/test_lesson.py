"""The guided game on the real table. tests/client/playing.test.js has its rules."""

from playwright.sync_api import expect

from tests.browser.games import after, opening
from tests.browser.player import PHONE


def follow(player, make_the_lit_move):
    for count in range(1, 21):
        make_the_lit_move()
        expect(player.status("moves")).to_contain_text(f"{count} move")
    expect(player.notice("lesson")).to_contain_text("That is Canfield")


def test_it_is_played_by_taps_while_the_players_game_waits(new_player):
    player = new_player(PHONE, touch=True).open(after(0))
    player.tap_stock()
    player.press("Learn to play")
    follow(player, player.tap_lit)
    player.open_dialog("menu")
    expect(player.dialog("menu")).to_contain_text("Guided game")
    for name in ["Review this game", "Share or open a deal"]:
        expect(player.button(name)).to_be_disabled()
    player.button("Restart").press("Enter")
    expect(player.notice("lesson")).to_contain_text("The goal")
    player.press("Skip")
    player.sees(opening("draw"))
    assert len([key for key in player.storage() if ".game." in key]) == 1


def test_it_is_played_by_enter_alone_and_leads_to_a_first_game(player):
    player.visit("?lesson")
    follow(player, lambda: player.keys("Enter"))
    player.press("Play")
    expect(player.status("verdict")).to_have_text("Proved winnable")
    expect(player.notice("welcome")).to_be_hidden()
