"""Choosing a game, and knowing which one is on the table."""

import pytest
from playwright.sync_api import expect

from canfield import Deal, Game, Move, Rules
from canfield.site.facts import GAMES
from tests.browser.player import PHONE
from tests.browser.records import show, start
from tests.browser.test_audit import faults, load_axe

MIX = "Classic, draw one, 3 columns, a reserve of 12, building in any suit"


def test_looking_through_the_chooser_changes_nothing_and_odds_go_with_any_shuffle(player):
    player.choosing(grade="expert").visit().open_dialog("choose-game")
    dialog, stored = player.dialog("choose-game"), player.storage()
    for game in GAMES:
        radio = dialog.get_by_role("radio", name=game.title)
        radio.check()
        expect(radio).to_have_accessible_description(game.about)
        expect(dialog).to_contain_text(game.about)
    dialog.get_by_role("radio", name="Storehouse").check()
    expect(dialog.get_by_label("Medium")).to_be_checked()
    expect(dialog).to_contain_text("Every deal can be won")
    expect(dialog).not_to_contain_text("shuffles in 10")
    dialog.get_by_label("Any shuffle").check()
    expect(dialog).to_contain_text("about 4 shuffles in 10")
    expect(dialog).not_to_contain_text("Every deal can be won")
    player.keys("Escape")
    assert player.storage() == stored

    show(player, "choose-game")
    expect(dialog.get_by_label("Any shuffle")).not_to_be_checked()
    for game in ["Storehouse", "Rainfall"]:
        dialog.get_by_role("radio", name=game).check()
    start(player, "Deal")
    expect(player.status("game")).to_have_text("Rainfall")
    expect(player.status("grade")).to_have_text("Expert")
    player.button("Hard").press("Enter")
    expect(player.status("grade")).to_have_text("Hard")
    expect(player.button("Hard")).to_be_focused()


def test_house_rules_get_a_proved_deal_their_own_rules_and_the_name_that_was_chosen(new_player):
    player = new_player().visit()
    dialog = show(player, "choose-game")
    dialog.get_by_text("House rules", exact=True).click()
    for name, value in {"draw": "1", "columns": "3", "reserve": "12", "build": "any"}.items():
        dialog.locator(f'select[name="{name}"]').select_option(value)
    expect(dialog).to_contain_text(MIX)
    expect(dialog).to_contain_text("These house rules have no grades")
    expect(dialog.get_by_label("Easy")).to_be_disabled()
    start(player, "Deal")
    expect(player.status("verdict")).to_have_text("Proved winnable")
    assert player.saved_game()["rules"] == "chameleon,passes=unlimited"

    player.reload().tap_stock()
    expect(player.status("game")).to_have_text(MIX)
    rules = show(player, "rules")
    for words in [MIX, "whatever the suit", "one card at a time"]:
        expect(rules).to_contain_text(words)
    link = show(player, "share").locator('[name="position"]').input_value()
    expect(show(player, "choose-game")).to_contain_text(MIX)
    names = show(player.visit("?deal=7"), "statistics").locator('[name="rules"] option')
    expect(names).to_have_text(["All", MIX])
    friend = new_player()
    friend.page.goto(link)
    expect(friend.status("game")).to_have_text(MIX)


def dealt(rules, number=3):
    return Game(Deal.from_number(number), Rules.parse(rules))


def with_a_move_to(column, rules):
    """A new game in which the reserve's top card can go to the column with this number."""
    games = (dealt(rules, number) for number in range(1, 200))
    moves = ((game, Move.to_column(game.table.reserve[-1], column - 1)) for game in games)
    return next((game, move) for game, move in moves if game.table.is_legal(move))


def test_a_move_to_column_5_is_played_saved_and_followed_by_other_tables(player):
    game, move = with_a_move_to(5, "columns=6,base=K")
    game = player.choosing(rules="chameleon").open(game).play(game, move)
    player.reload().sees(game)
    player.keys("6")
    player.press("New game")
    expect(player.page.locator('[data-pile^="column"]')).to_have_count(3)
    player.press("Go back")
    player.sees(game)


def test_the_keys_reach_column_6_and_walk_an_open_reserve(player):
    game, move = with_a_move_to(6, "superior,columns=6,reserve=3")
    player.open(game).keys("r 6")
    player.sees(game := game.play(move))
    player.keys("r Escape ArrowUp")
    expect(player.focus).to_have_attribute("data-card", str(game.table.reserve[0]))
    assert player.focus.get_attribute("aria-label").endswith("reserve, under 1 card")
    player.keys("Enter")
    expect(player.message).to_contain_text("is not free")


def test_a_screen_reader_is_told_the_game_and_the_whole_of_an_open_reserve(player):
    player.open(dealt("superior,reserve=4", 1))
    told = player.page.get_by_role("log")
    expect(told).to_contain_text("Superior, a reserve of 4. Deal 1.")
    expect(told).to_contain_text(
        "Reserve: 8 of hearts, over 4 of diamonds, 9 of clubs and 7 of diamonds, 4 left."
    )


@pytest.mark.slow
def test_a_table_with_an_open_reserve_has_no_fault(new_player):
    player = new_player(PHONE).open(dealt("superior"))
    load_axe(player)
    assert faults(player, "superior") == []
