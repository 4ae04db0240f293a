import pytest

from canfield.game import DRAW, RELAXED, Deal, Game, Move, Table
from tests.tables import cards, position, table_with

move = Move.parse


def test_the_deal_is_a_reserve_of_13_a_base_card_four_columns_and_a_stock_of_34():
    deal = Deal.from_number(1)
    table = Table.from_deal(deal)
    assert table.reserve == deal.cards[:13]
    assert table.foundations == ((deal.cards[13],), (), (), ())
    assert table.base_rank == deal.cards[13].rank
    assert table.columns == tuple((card,) for card in deal.cards[14:18])
    assert (table.stock, table.waste, table.home) == (deal.cards[18:], (), 1)


def test_a_foundation_starts_on_the_base_rank_and_not_on_an_ace():
    table = table_with(columns=["7H", "AH"])
    assert table.is_legal(move("7H-F"))
    assert not table.is_legal(move("AH-F"))


def test_a_new_suit_takes_the_leftmost_empty_foundation():
    table = table_with(columns=["7S", "7D"]).play(move("7S-F")).play(move("7D-F"))
    assert table.foundations == (cards("7C"), cards("7S"), cards("7D"), ())


@pytest.mark.parametrize(("card", "fits"), [("8C", 1), ("8S", 0), ("9C", 0), ("6C", 0)])
def test_a_foundation_builds_up_in_suit(card, fits):
    assert table_with(waste=card).is_legal(move(f"{card}-F")) == fits


def test_an_ace_follows_the_king_on_a_foundation():
    table = table_with(foundations=["QC KC"], waste="AC").play(move("AC-F"))
    assert table.foundations[0] == cards("QC KC AC")


@pytest.mark.parametrize("source", [{"reserve": "2D 8C"}, {"waste": "2D 8C"}, {"columns": ["8C"]}])
def test_a_foundation_takes_the_top_of_the_reserve_the_waste_or_a_column(source):
    assert table_with(**source).play(move("8C-F")).home == 2


@pytest.mark.parametrize(
    "source", [{"reserve": "8C 2D"}, {"waste": "8C 2D"}, {"columns": ["8C 7D"]}, {"stock": "8C"}]
)
def test_a_foundation_takes_no_covered_card(source):
    assert not table_with(**source).is_legal(move("8C-F"))


def test_no_card_is_taken_back_by_default():
    assert not table_with(foundations=["7C 8C"], columns=["9H"]).is_legal(move("8C-1"))


def test_take_back_returns_only_the_top_card_of_a_foundation():
    table = table_with(foundations=["7C 8C"], columns=["9H", "8H"], rules=RELAXED)
    assert not table.is_legal(move("7C-2"))
    after = table.play(move("8C-1"))
    assert (after.columns[0], after.foundations[0]) == (cards("9H 8C"), cards("7C"))


def test_the_base_card_can_be_taken_back_and_the_base_rank_stays():
    table = table_with(columns=["8H", "7S"], rules=RELAXED).play(move("7C-1"))
    assert (table.home, table.base_rank) == (0, 7)
    assert table.play(move("7S-F")).foundations[0] == cards("7S")


def test_a_suit_keeps_its_foundation_when_one_to_its_left_is_emptied():
    table = table_with(foundations=["7C", "7H"], columns=["8H"], rules=RELAXED).play(move("7C-2"))
    assert table.play(move("8H-F")).foundations[:2] == ((), cards("7H 8H"))


def test_the_game_is_won_with_all_52_cards_home_and_not_before():
    game = position("won")
    assert (game.is_won, game.table.home) == (True, 52)
    assert not game.undo().is_won


def test_no_move_is_legal_after_a_win_even_with_take_back():
    won = position("won")
    table = Game(won.deal, RELAXED, won.moves).table
    assert table.legal_moves() == []
    assert not table.is_legal(Move.to_column(table.foundations[0][-1], 0))
    assert not table.is_legal(DRAW)
