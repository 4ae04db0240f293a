"""Dragging and tapping."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import WON, after, opening
from tests.browser.player import PHONE
from tests.tables import position


@pytest.mark.slow
def test_a_whole_game_is_won_by_dragging(player):
    player.open(after(0)).play(after(0), *WON.moves)
    expect(player.status("home")).to_have_text("2↑ 52/52")
    summary = player.page.get_by_role("dialog", name="You won!")
    expect(summary.locator('[data-figure="moves"]')).to_have_text(str(len(WON.moves)))
    assert player.saved_game()["wonAt"]


def test_a_finger_drags_and_taps(new_player):
    player = new_player(PHONE, touch=True).open(after(0))
    player.play(after(0), *WON.moves[:4])
    player.tap("3H")
    player.sees(after(5))


def test_legal_places_light_up_and_a_near_miss_lands(player):
    player.open(opening())
    with player.carrying("AH", "column-3", miss=(0.7, 2)):
        expect(player.page.locator(".legal-place")).to_have_attribute("data-card", "2S")
    player.sees(opening("AH-3"))
    expect(player.page.locator(".legal-place")).to_have_count(0)


def test_any_foundation_stands_for_the_right_one(player):
    player.open(opening()).drag("2S", "foundation-4")
    player.sees(opening("2S-F"))


def test_a_refused_card_flies_back_with_the_reason(player):
    before = player.open(opening()).card("AH").bounding_box()
    player.drag("AH", "column-1")
    expect(player.message).to_contain_text("needs a black 2, and column 1 ends in the 8♠")
    assert player.card("AH").bounding_box() == before
    player.sees(opening())


def test_a_double_click_plays_one_card_and_two_clicks_play_two(player):
    # The reserve's Q♥ and the J♠ beneath it both go to the first column.
    game = position("column-of-20")
    player.open(after(0, game))
    player.page.mouse.dblclick(*player.middle("reserve"))
    player.settle()
    player.sees(after(1, game))
    player.tap_at(*player.middle("reserve"))
    player.sees(after(2, game))


def test_a_click_with_no_pointer_plays_too(player):
    player.open(opening()).pile("stock").dispatch_event("click")
    player.card("AH").dispatch_event("click")
    player.sees(opening("draw AH-3"))


def test_the_piles_show_their_counts_the_base_rank_and_the_redeal_mark(player):
    player.open(opening())
    expect(player.pile("reserve")).to_contain_text("13")
    expect(player.pile("stock")).to_contain_text("34")
    expect(player.pile("foundation-2").locator(".place")).to_have_attribute("data-base", "2")
    expect(player.pile("stock").locator(".icon")).to_be_hidden()
    player.tap_stock(12)
    expect(player.pile("stock").locator(".icon")).to_be_visible()
    player.pile("stock").click()
    player.sees(opening("draw " * 12 + "redeal"))


def test_draw_one_and_the_passes_left_show_on_the_stock(player):
    rules = "classic,draw=1,passes=2"
    player.open(opening(rules=rules))
    expect(player.pile("stock")).to_contain_text("2 passes left")
    player.tap_stock(36)
    player.sees(opening("draw " * 34 + "redeal draw", rules))
    expect(player.pile("stock")).to_contain_text("1 pass left")


def test_a_stock_with_no_redeal_left_says_why(player):
    player.open(position("no-redeal-left")).tap_stock()
    expect(player.message).to_contain_text("that was the last pass")
    expect(player.pile("stock")).to_contain_text("no more passes")
    player.resize((320, 568))
    expect(player.pile("stock").locator(".passes")).to_be_in_viewport(ratio=1)
    expect(player.pile("stock").locator(".icon")).to_be_hidden()


def test_no_element_names_a_card_that_has_not_been_seen(player):
    player.open(opening()).tap_stock()
    player.sees(opening("draw"))
    named = set(re.findall(r'(?:card-|card=")(\w[CDHS])\b', player.page.content()))
    assert named == {"2H", "8S", "JS", "2S", "6C", "AH", "5H", "7S", "6S"}


def test_under_relaxed_rules_a_card_is_dragged_back(player):
    game = position("free-column")
    game = opening(" ".join(map(str, game.moves)), "relaxed")
    move = next(m for m in game.legal_moves() if m.card in game.table.foundations[0])
    player.open(game).play(game, move)


def joins(game, move, lower, upper):
    """Whether `move` puts a card of the rank `upper` on one of the rank `lower`."""
    under = move.column is not None and game.table.columns[move.column][-1:]
    return bool(under) and (under[0].rank, move.card.rank) == (lower, upper)


def is_part_of_a_column(game, move):
    return any(move.card in column[1:-1] for column in game.table.columns)


def fills_a_free_column(game, move):
    is_free = move.column is not None and not game.table.columns[move.column]
    return is_free and move.card in game.table.waste and move.card.rank != 13


def test_the_corners_of_the_rules_are_played_as_the_guide_says(player):
    games = [after(count) for count in range(len(WON.moves))]
    base = WON.table.base_rank
    for is_a_case in [
        lambda game, move: joins(game, move, 1, 13),
        lambda game, move: joins(game, move, base, base - 1),
        is_part_of_a_column,
        fills_a_free_column,
    ]:
        game, move = next((g, m) for g in games for m in g.legal_moves() if is_a_case(g, m))
        player.open(game).play(game, move)
