import re
from itertools import product
from pathlib import Path

import pytest

from canfield.game import (
    BLAKE_GENT,
    CLASSIC,
    RELAXED,
    Card,
    Deal,
    NotationError,
    Rules,
    Suit,
    format_moves,
    parse_moves,
)
from canfield.game.rules import PRESETS
from tests.tables import mixes

PINNED = {
    1: "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD 3C 2D JH 5H 7H 4H 2C AD 6S KC KH TH TS JS "
    "TD 8S QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D 3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S",
    1729: "AH AC 7H 4H KD 3D QH AD 8D 6C 8H 2S 5S 6S JD 2H JC 9H KS 4C QD 5H JH 5C QS QC "
    "TS TC 5D KH KC 6H 6D 8C 3C TH 7S 3S 9S 2C AS 7D 4D 8S 4S 9D 2D TD JS 7C 3H 9C",
    2**53 - 1: "4H 5H 3C 2S 9C 6D 5D 8C 6C 7S 4S JS KC QC AC 8H 4D AS 7H 3D 2H 2C TC QH TD 7C "
    "8S 4C AH QD JH 5S 6H QS 2D 7D TH AD 3H TS 9D JC KD 5C 3S 8D 9H JD KH 6S 9S KS",
}
LINE = PINNED[1729]
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


@pytest.mark.parametrize("number", PINNED)
def test_a_deal_number_never_changes_its_cards(number):
    assert str(Deal.from_number(number)) == PINNED[number]
    assert Deal.parse(str(number)).number == number


def test_the_shuffle_in_the_manual_is_the_real_one():
    manual = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    for number in [*PINNED, *range(2, 200)]:
        assert names["deal_line"](number) == str(Deal.from_number(number))
    assert LINE in manual


@pytest.mark.parametrize("text", ["0", "-1", str(2**53), "9" * 5000])
def test_a_deal_number_out_of_range_is_refused(text):
    with pytest.raises(NotationError, match="from 1 to 9007199254740991"):
        Deal.parse(text)


@pytest.mark.parametrize("text", ["TD", "td", "10D", "10♦", "t♢", "10♦\ufe0f", " 'TD' "])
def test_a_card_reads_however_it_is_written(text):
    assert Card.parse(text) == Card(10, Suit.DIAMONDS)


def test_people_are_shown_a_ten_as_10_and_programs_as_t():
    assert (Card.parse("TD").label, str(Card.parse("10D"))) == ("10♦", "TD")


@pytest.mark.parametrize(
    "text",
    [
        LINE.lower(),
        LINE.replace("T", "10"),
        LINE.translate(SYMBOLS),
        *(LINE.replace(" ", gap) for gap in [",", ", ", ";", "\t", "\r\n", "\xa0", " # a card\n"]),
        f'\ufeff"{LINE}"\r\n',
        f"\u201e{LINE}\u201c",
        str(LINE.split()),
    ],
)
def test_a_deal_reads_however_it_is_written(text):
    assert str(Deal.parse(text)) == LINE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINE.replace("7D", "7H"), "^7H appears twice, and 7D is missing$"),
        (LINE.replace("7D", ""), "this one has 51: 7D is missing$"),
        (LINE + " 7D", "this one has 53: 7D appears twice$"),
        (LINE.replace("7D", "7X"), "^'7X' is not a card"),
        ("7H 8H", "50 cards are missing"),
        ("", "the deal is empty"),
        ("17x9", "^'17x9' is not a deal"),
        ("#1729", "^'#1729' is not a deal"),
        ("\x1b[31m", r"^'\\x1b\[31m' is not a deal"),
    ],
)
def test_a_wrong_deal_is_told_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Deal.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "DRAW,th-f;qs-3\tRedeal",
        "draw 10♥-F Q♠\u20133 redeal",
        "draw TH - F, QS -> 3, redeal",
        "draw TH→F QS-3 redeal",
        '["draw", "TH-F", "QS-3", "redeal"]',
        "\ufeff# my game\r\ndraw TH-F # home\r\n\r\nQS-3 redeal\r\n",
    ],
)
def test_moves_read_however_they_are_written(text):
    assert format_moves(parse_moves(text)) == "draw TH-F QS-3 redeal"


@pytest.mark.parametrize("word", ["7H", "7H-7", "7H-0", "1H-F", "7H-draw", "deal"])
def test_a_malformed_move_is_told_by_its_number(word):
    with pytest.raises(NotationError, match=f"^move 2: '{word}' is not a move"):
        parse_moves(f"draw {word} draw")


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("classic", Rules(take_back=False, wrap="full", draw=3, passes=None)),
        ("relaxed", Rules(take_back=True)),
        ("blake-gent", Rules(wrap="cut")),
        ("classic,draw=1,passes=3", Rules(draw=1, passes=3)),
        (" Classic; Draw = 1 ", Rules(draw=1)),
        ("take-back=yes", RELAXED),
        ("base=K,open-reserve=yes", Rules(base=13, open_reserve=True)),
        ("base=10", Rules(base=10)),
        ("base=t", Rules(base=10)),
        ("traditional,reserve=0", Rules(move="column", spaces="waste", reserve=0)),
        ("classic,wrap=cut", BLAKE_GENT),
        ("relaxed,take-back=no,passes=unlimited", CLASSIC),
    ],
)
def test_rules_are_a_preset_and_then_options(text, rules):
    assert Rules.parse(text) == rules


@pytest.mark.parametrize(
    "text",
    [
        *PRESETS,
        "relaxed,draw=1",
        "traditional,wrap=cut",
        "chameleon,move=column-or-card",
        "classic,move=column-or-card",
        "storehouse,base=T",
    ],
)
def test_rules_are_written_as_the_nearest_preset(text):
    assert str(Rules.parse(text)) == text


def test_the_rules_of_the_first_release_keep_their_spelling():
    starts = ("classic", "relaxed", "blake-gent", "relaxed,wrap=cut")
    for parts in product(starts, ("", ",draw=1"), ("", ",passes=1", ",passes=3", ",passes=50")):
        assert str(Rules.parse("".join(parts))) == "".join(parts)


def test_every_mix_round_trips():
    assert [Rules.parse(str(rules)) for rules in mixes(300)] == mixes(300)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the rules are empty"),
        ("vegas", "'vegas' is not a preset"),
        ("classic,jokers=2", "'jokers' is not an option"),
        ("draw=4", "draw must be 3, 1 or 2, not '4'"),
        ("columns=7", "columns must be a number from 2 to 6, not '7'"),
        ("chameleon,reserve=27", "reserve must be a number from 0 to 26, not '27'"),
        ("base=1", "base must be dealt, A, 2, .* Q or K, not '1'"),
        ("build=colors", "build must be colours, suit or any, not 'colors'"),
        ("passes=0", "passes must be unlimited or a number from 1"),
        ("draw=1,draw=3", "draw is given twice"),
    ],
)
def test_wrong_rules_are_told_their_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("kansas", "chameleon"),
        ("Demon", "classic"),
        ("thirteen-up", "storehouse"),
        ("Thirteen Up, passes=2", "storehouse,passes=2"),
        ("Blake and Gent", "blake-gent"),
        ("superior-canfield", "superior"),
    ],
)
def test_a_game_is_read_by_its_other_names_and_written_by_its_own(name, written):
    assert str(Rules.parse(name)) == written
