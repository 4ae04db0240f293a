import pytest

from canfield.game import DRAW, REDEAL, Move, Rules
from tests.tables import cards, table_with

STOCK = "AD 2D 3D 4D 5D 6D 7D 8D"


def go_through(table):
    """The table at the end of the pass, and the cards that came to the top."""
    tops = []
    while table.stock:
        table = table.play(DRAW)
        tops.append(str(table.waste[-1]))
    return table, " ".join(tops)


def test_a_draw_turns_three_cards_and_the_third_is_on_top():
    table = table_with(stock=STOCK).play(DRAW)
    assert (table.waste, table.stock, table.fanned) == (cards("AD 2D 3D"), cards(STOCK)[3:], 3)


def test_draw_1_turns_one_card():
    assert go_through(table_with(stock=STOCK, rules=Rules(draw=1)))[1] == STOCK


@pytest.mark.parametrize("stock", ["AD", "AD 2D"])
def test_the_last_draw_may_be_one_or_two_cards(stock):
    table = table_with(stock=stock).play(DRAW)
    assert (table.waste, table.fanned) == (cards(stock), len(cards(stock)))


def test_playing_the_waste_uncovers_a_card_of_an_earlier_draw():
    table = table_with(stock="AD 2D 9C 8C").play(DRAW).play(DRAW).play(Move.parse("8C-F"))
    assert table.fanned == 0
    assert table.is_legal(Move.parse("9C-F"))


def test_a_redeal_turns_the_waste_over_unshuffled():
    table = table_with(waste=STOCK).play(REDEAL)
    assert (table.stock, table.waste) == (cards(STOCK), ())


@pytest.mark.parametrize(
    ("stock", "waste", "legal"), [("AD", "2D", [DRAW]), ("", "2D", [REDEAL]), ("", "", [])]
)
def test_a_draw_needs_a_stock_and_a_redeal_needs_only_a_waste(stock, waste, legal):
    table = table_with(stock=stock, waste=waste)
    assert [move for move in (DRAW, REDEAL) if table.is_legal(move)] == legal


def test_passes_with_no_card_played_repeat_the_same_groups_without_limit():
    table = table_with(stock=STOCK)
    for _ in range(100):
        table, tops = go_through(table)
        assert tops == "3D 6D 8D"
        table = table.play(REDEAL)


def test_playing_a_card_in_mid_pass_shifts_the_later_groups_of_the_next_pass():
    table = table_with(stock=STOCK).play(DRAW).play(DRAW).play(Move.parse("6D-1"))
    assert go_through(go_through(table)[0].play(REDEAL))[1] == "3D 7D 8D"


def test_playing_the_very_last_card_shifts_no_group():
    table = go_through(table_with(stock=STOCK))[0].play(Move.parse("8D-1"))
    assert go_through(table.play(REDEAL))[1] == "3D 6D 7D"


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_passes_counts_the_times_through_the_stock(passes):
    table = go_through(table_with(stock=STOCK, rules=Rules(passes=passes)))[0]
    for _ in range(passes - 1):
        table = go_through(table.play(REDEAL))[0]
    assert not table.is_legal(REDEAL)
    assert table.is_legal(Move.parse("8D-1"))
