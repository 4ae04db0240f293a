import pytest

from canfield.game import BLAKE_GENT, RELAXED, Card, Move
from tests.tables import cards, position, table_with

move = Move.parse


def run_from(top, length):
    """A run that alternates spades and hearts for 26 cards, and then clubs and diamonds."""
    ranks = "A23456789TJQK"
    suits = ["SH", "CD"]
    first = ranks.index(top)
    return " ".join(ranks[(first - n) % 13] + suits[n // 26][n % 2] for n in range(length))


@pytest.mark.parametrize(
    ("card", "fits"), [("4S", 1), ("4C", 1), ("4D", 0), ("3S", 0), ("5S", 0), ("6S", 0)]
)
def test_a_column_builds_down_in_alternating_colours(card, fits):
    assert table_with(columns=["5H"], waste=card).is_legal(move(f"{card}-1")) == fits


def test_a_king_goes_on_an_ace_of_the_other_colour():
    assert move("KS-1") in table_with(columns=["AH", "KS"]).legal_moves()


def test_a_card_goes_on_the_base_rank():
    assert table_with(columns=["7H", "6S"]).is_legal(move("6S-1"))


def test_with_the_wrap_cut_no_card_goes_on_the_base_rank():
    table = table_with(columns=["7H", "6S", "8S"], rules=BLAKE_GENT)
    assert not table.is_legal(move("6S-1"))
    assert table.is_legal(move("7H-3"))


@pytest.mark.parametrize(("base", "fits"), [("7C", True), ("AC", False)])
def test_with_the_wrap_cut_a_king_goes_on_an_ace_unless_that_is_the_base_rank(base, fits):
    table = table_with(foundations=[base], columns=["AH", "KS"], rules=BLAKE_GENT)
    assert table.is_legal(move("KS-1")) == fits


@pytest.mark.parametrize("pile", ["reserve", "waste"])
def test_a_column_takes_only_the_top_of_the_reserve_or_the_waste(pile):
    table = table_with(columns=["5H"], **{pile: "4C 4S"})
    assert not table.is_legal(move("4C-1"))
    assert getattr(table.play(move("4S-1")), pile) == cards("4C")


def test_part_of_a_column_moves_with_all_the_cards_that_cover_it():
    table = table_with(columns=["5H 4S 3D 2C", "5D"]).play(move("4S-2"))
    assert table.columns[:2] == (cards("5H"), cards("5D 4S 3D 2C"))


@pytest.mark.parametrize(("column", "text"), [("4S 3D", "4S-2"), ("8C", "8C-F")])
def test_an_emptied_column_gets_the_top_reserve_card_in_the_same_move(column, text):
    table = table_with(columns=[column, "5D", "KH", "KD"], reserve="JC QC").play(move(text))
    assert (table.columns[0], table.reserve) == (cards("QC"), cards("JC"))


def test_with_the_reserve_gone_a_column_stays_empty():
    table = table_with(columns=["4S", "5D"], waste="QC").play(move("4S-2"))
    assert (table.columns[0], table.waste) == ((), cards("QC"))


@pytest.mark.parametrize(("card", "run"), [("QC", "QC"), ("4S", "4S 3D"), ("5H", "5H 4S 3D")])
def test_an_empty_column_takes_any_card_or_run(card, run):
    table = table_with(columns=["5H 4S 3D"], waste="QC")
    assert table.play(move(f"{card}-3")).columns[2] == cards(run)


def test_each_empty_column_is_a_move_of_its_own():
    legal = table_with(columns=["5H"]).legal_moves()
    assert sorted(map(str, legal)) == ["5H-2", "5H-3", "5H-4"]


def test_a_run_of_26_fits_on_its_own_last_card_but_never_moves_onto_itself():
    table = table_with(columns=[run_from("K", 26)])
    assert table.builds_on(Card.parse("KS"), table.columns[0][-1])
    assert not table.is_legal(move("KS-1"))
    assert move("KS-1") not in table.legal_moves()


def test_a_column_can_grow_to_51_cards():
    assert max(map(len, position("column-of-51").table.columns)) == 51


def test_a_column_can_grow_to_52_cards_with_take_back():
    *column, last = run_from("K", 52).split()
    table = table_with(foundations=[last], columns=[" ".join(column)], rules=RELAXED)
    assert len(table.play(move(f"{last}-1")).columns[0]) == 52
