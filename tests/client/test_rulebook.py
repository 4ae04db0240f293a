"""The page's rulebook is held to Python's. A new option fails this until both know it."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from canfield import CLASSIC, Deal, Game, NotationError, Rules, parse_moves
from canfield.coach import catalogue
from canfield.game.deals import LAST_NUMBER
from canfield.game.rules import OPTIONS, PRESET_NAMES
from canfield.site.deals import deal_files
from tests.client.node import UnreadableError, call, for_the_page, rules_for_the_page
from tests.tables import EVERY_MOVE, game_of, late_table, mixes, random_rules, rows, wander

# Each value of each option on its own, so that no mix can hide one behind another.
SINGLE_CHANGES = [
    replace(CLASSIC, **{option.field: value})
    for option in OPTIONS.values()
    for value in dict.fromkeys(
        (*(choice.value for choice in option.choices), *option.counts[:1], *option.counts[-1:])
    )
]


def compare(table):
    legal = table.legal_moves()
    assert call("rulebook/moves.js:legalMoves", table) == list(map(str, legal)), table
    return legal


@pytest.mark.parametrize("rules", mixes(120) + SINGLE_CHANGES, ids=str)
def test_a_random_game_has_the_same_tables_and_legal_moves(rules):
    random = Random(str(rules))
    game = Game(Deal.from_number(random.randint(1, LAST_NUMBER)), rules)
    while len(game.moves) < 60 and (legal := compare(game.table)):
        game = game.play(random.choice(legal))
    assert call("rulebook/game.js:tablesOf", game) == list(map(for_the_page, game.tables()))

    # Random play from a deal seldom empties the reserve or the stock, or wins.
    table = late_table(rules, random, random.randint(6, 20))
    for _ in range(30):
        if not (legal := compare(table)):
            break
        move = random.choice(legal)
        before, table = table, table.play(move)
        assert call("rulebook/moves.js:play", before, move) == for_the_page(table)


@pytest.mark.parametrize("name", ["positions.csv", "family-positions.csv"])
def test_the_known_positions_have_the_same_tables_and_legal_moves(name):
    for game in map(game_of, rows(name)):
        assert call("rulebook/game.js:tableOf", game) == for_the_page(game.table)
        compare(game.table)


def test_every_illegal_move_is_refused_for_the_same_reason():
    random, reasons = Random(5), Counter()
    for number, rules in enumerate(mixes(12), 1):
        dealt = wander(Game(Deal.from_number(number), rules), random, 30).table
        for table in dealt, wander(late_table(rules, random, 8), random, 12):
            for move in random.sample(EVERY_MOVE[2:], 90) + EVERY_MOVE[:2]:
                ours, theirs = (
                    table.refusal(move),
                    call("rulebook/refusals.js:refusalOf", table, move),
                )
                assert (ours is None) == (theirs is None), (table, move)
                # The page has fewer words for a card that is at home, or in its place already.
                if ours and not any(word in ours for word in ("already", "is under")):
                    assert theirs.replace("\ufe0e", "") == ours
                    reasons[" ".join(ours.split()[2:5])] += 1
    assert len(reasons) > 15


def test_the_shuffle_is_the_same_up_to_the_last_number():
    random = Random(1)
    numbers = [1, 2, 1729, 2**31, 2**32, 2**52 + 1, LAST_NUMBER - 1, LAST_NUMBER]
    for number in numbers + [random.randint(1, 2 ** random.randint(1, 53) - 1) for _ in range(300)]:
        cards = call("rulebook/cards.js:cardsOf", str(number))
        assert " ".join(cards) == str(Deal.from_number(number))


def test_rules_are_read_and_spelt_the_same():
    random = Random(2)
    for rules in mixes(200) + SINGLE_CHANGES:
        written = rules_for_the_page(rules)
        assert call("rulebook/notation.js:writeRules", written) == str(rules)
        assert call("rulebook/notation.js:readRules", str(rules))["rules"] == written
        changes = random.sample(list(rules_for_the_page(random_rules(random)).items()), 3)
        text = ", ".join([random.choice(list(PRESET_NAMES)), *map(" = ".join, changes)]).upper()
        read = call("rulebook/notation.js:readRules", text)["rules"]
        assert read == rules_for_the_page(Rules.parse(text))


LINE = str(Deal.from_number(1729))
READERS = {
    "readDeal": lambda text: str(Deal.parse(text).number or Deal.parse(text)),
    "readMoves": lambda text: list(map(str, parse_moves(text))),
    "readRules": lambda text: rules_for_the_page(Rules.parse(text)),
}
TYPED = {
    "readDeal": [
        *("1729", " 007 ", "+5", "1729.0", "0", "-3", "1.000", "1e3", "", "abc"),
        *(str(LAST_NUMBER), str(LAST_NUMBER + 1), "9" * 400),
        *(LINE.lower(), LINE.replace(" ", ","), LINE.replace("T", "10").replace("H", "♥\ufe0f")),
        *(LINE[3:], LINE[:-1], f"{LINE} AH", LINE.replace("AH", "AC"), LINE.replace("7H", "7X")),
    ],
    "readMoves": [
        "",
        "DRAW, Redeal",
        "10♦→F qs - 3",
        "7h->1;7H\u20132",
        "7H",
        "7H-7",
        "7H-0",
        "1H-F",
        "dra",
    ],
    "readRules": [
        *("draw=1", "Thirteen Up, passes = 2", "kansas", "base=10", "base=t", "passes=007"),
        *("draw=1,draw=1", "draw=1,draw=2", "draw=4", "passes=0", "reserve=27", "draw", "draw="),
        *("klondike", "classic,relaxed", "draw=1,relaxed", "constructor", "constructor=1"),
    ],
}


@pytest.mark.parametrize(("reader", "text"), [(r, t) for r, texts in TYPED.items() for t in texts])
def test_what_people_type_is_read_the_same_or_refused_by_both(reader, text):
    try:
        expected = READERS[reader](text)
    except NotationError:
        with pytest.raises(UnreadableError):
            call(f"rulebook/notation.js:{reader}", text)
    else:
        read = call(f"rulebook/notation.js:{reader}", text)
        assert (read["rules"] if reader == "readRules" else read) == expected


def test_the_page_has_the_catalogues_deals_and_each_dates_daily():
    files = {name: json.loads(content) for name, content in deal_files().items()}
    for rules in catalogue.graded_rules():
        for grade in catalogue.Grade:
            numbers = call("catalogue.js:dealsOf", files | {"dailies": None}, str(rules), grade)
            assert numbers == [str(it) for it in sorted(catalogue.numbers(grade, rules))]
    for days in range(-4000, 8000, 397):
        day = date(2026, 1, 1) + timedelta(days)
        daily = catalogue.daily(day)
        expected = {"deal": str(daily.deal.number), "grade": daily.grade, "par": daily.par}
        assert call("catalogue.js:dailyOf", files["dailies"], day.isoformat()) == expected
