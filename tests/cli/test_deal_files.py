import json
from random import Random

import pytest

from canfield import Deal, NotationError
from canfield.cli.deal_files import find_deals
from canfield.cli.text_files import UnreadableFileError, read_lines
from canfield.solver.solvitaire import to_solvitaire

DEALS = [Deal.from_number(1), Deal.from_number(2)]
ONE, TWO = map(str, DEALS)
PILES = list(map(to_solvitaire, DEALS))
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


@pytest.fixture
def read(tmp_path):
    """Gives the deal or the cause on each line of a file, and what was mentioned."""

    def read(content):
        path = tmp_path / "deals"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        found, mentions = [], []
        for entry in find_deals(read_lines(str(path)), mentions.append):
            try:
                found.append((entry.line, entry.deal()))
            except NotationError as error:
                found.append((entry.line, str(error)))
        return found, mentions

    return read


FORMS = {
    "no last line end": f"{ONE}\n{TWO}",
    "numbers": "1\n'2'\n",
    "numbers from a spreadsheet": "id,deal\na,1.0\nb,2.00\n",
    "full width": "\uff11\n" + TWO.replace("H", "\uff28"),
    "pasted from markdown": f"```text\n{ONE}\n{TWO}\n```\n",
    "csv pasted from markdown": "```csv\ndeal,id\n1,a\n2,b\n```\n",
    "crlf": f"{ONE}\r\n{TWO}\r\n",
    "cr": f"{ONE}\r{TWO}\r",
    "comments": f"# deal, and more\n\n{ONE} # easy\n ,,\n#3\n{TWO}\n",
    "commas": f"{ONE}\n{TWO}\n".replace(" ", ","),
    "joined files": f"\ufeffid,deal\na,{ONE}\n\ufeffid,deal\nb,{TWO}\n",
    "joined files that differ": f"id,deal\n9,{ONE}\ndeal;id\n2;9\n",
    "a list joined to a csv": "1\nid,deal\n9,2\n",
    "cells that say deal": f"deal,kind\n1,deal\n{TWO},deal\n",
    "labels with a hash": 'a,b,Deal #\n"#1",,1\n,#2,2\n# a, b, c\n"# a, b, c",,\n',
    "markdown table": "| Deal no. | note |\n|:---|---|\n| 1 | total |\n| 2 | |\n",
    "csv": f'Name , Deal ,note\nGame #1,{ONE},"a, b"\n,,\nx,"{TWO.replace(" ", ",")}"\n',
    "semicolons": f"deal;classic,draw=1\n{ONE};winnable\n2;unknown\n",
    "tabs": f"#\tdeal\n7\t{ONE}\n8\t{TWO}\n",
    "quoted header": f'"id","deal"\n"1","{ONE}"\n"2","{TWO}"\n',
    "line before number": f"deal number,deal\n9,{ONE}\n9,{TWO}\n",
    "cards spill over cells": f"id,deal,note\n1,{ONE},a\n2,{TWO},b\n".replace(" ", ","),
    "line break in a cell": f'note,deal\n"a\nb",{ONE}\nc,{TWO}\n',
    "stray quote": f'deal,note\n{ONE},"oops\n{TWO},fine\n',
    "json lines": "\n".join(map(json.dumps, PILES)),
    "json list": json.dumps(PILES),
    "indented json list": json.dumps(PILES, indent=2),
    "indented json objects": "".join(json.dumps(piles, indent=1) for piles in PILES),
    "braces in json strings": json.dumps([piles | {"name": '"} #{{'} for piles in PILES]),
    "json list of lines": json.dumps([ONE, TWO], indent=1),
    "own json": f'{{"deal": "{ONE}", "moves": []}}\n{{"deal": 2}}\n',
    "dos": f"{ONE}\r\n{TWO}\r\n\x1a".translate(str.maketrans("HDCS", "\3\4\5\6")),
    "cp1252": f"# café\n{ONE.replace(' ', chr(160))}\n\u201c{TWO}\u201d\n".encode("cp1252"),
    "shift-jis": f"名前,deal\n一,{ONE}\n二,{TWO}\n".encode("shift-jis"),
} | {
    encoding: f"{ONE.translate(SYMBOLS)}\r\n{TWO.lower()}\r\n".encode(encoding)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
}


@pytest.mark.parametrize("form", FORMS)
def test_deals_read_the_same_however_they_are_saved(read, form):
    found, mentions = read(FORMS[form])
    assert ([deal for _, deal in found], mentions) == (DEALS, [])


@pytest.mark.parametrize(
    "title",
    [
        "Canfield deals",
        "Deals as of 25 December 2026",
        "100 hard deals",
        "deal",
        "Deals",
        "card1,card2,card3",
        "Hard ones: AS on top",
        "========",
        "ソリティア",
        "sep=,",
    ],
)
def test_a_title_is_skipped_and_mentioned(read, title):
    found, [mention] = read(f"\n{title}\n{ONE}\n")
    assert found == [(3, DEALS[0])]
    assert mention.startswith(f"line 2: skipped the title '{title[:10]}")


def test_titles_may_stand_above_a_header(read):
    found, mentions = read(f"My deals,\nExported today,\n,\nid,deal\n1,{ONE}\n")
    assert (found, len(mentions)) == ([(5, DEALS[0])], 2)


def test_a_doubtful_line_above_a_header_spoils_no_row(read):
    [(line, cause), row], _ = read("2026-12-25\nid,deal\n9,1\n")
    assert (line, type(cause), row) == (1, str, (3, DEALS[0]))


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("deal,deal\n1,2\n", "more than one column is headed 'deal'"),
        ("id,deal\n#1,2\n#2,2\n3,1\n", "line 2: rows that start with # are skipped"),
        ("seed,note\n1\n", 'a header needs a column named "deal"'),
    ],
)
def test_what_is_left_unread_in_a_csv_is_mentioned_once(read, content, note):
    [(_, deal)], [mention] = read(content)
    assert deal == DEALS[0]
    assert note in mention


@pytest.mark.parametrize(
    "slip",
    [
        ONE.replace("7D", "7H"),
        ONE.replace("7D", "seven"),
        "oops " + ONE,
        ONE[:8],
        ONE.replace(" ", ""),
        ONE.replace(" ", "-"),
        " ".join(card[::-1] for card in ONE.split()),
        " ".join(card[0] + " " + card[1] for card in ONE.translate(SYMBOLS).split()),
        ", ".join(f"{card.rank} of {card.suit.name}" for card in DEALS[0].cards),
        *["17x9", "l729", "1729abc", "0", "-5", "1.5", "1.000", "1 729", "Deal 1729", "Deal #1729"],
        "1729 easy",
    ],
)
def test_a_mistyped_first_deal_is_never_taken_for_a_title(read, slip):
    [(line, cause), second], mentions = read(f"{slip}\n{TWO}\n")
    assert (line, type(cause), second, mentions) == (1, str, (2, DEALS[1]), [])


def test_words_with_no_deal_under_them_or_after_a_deal_are_errors(read):
    assert "is not a deal" in read("hello there\n")[0][0][1]
    assert "is not a deal" in read("1\nhello there\n2\n")[0][1][1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("deal,verdict\n1,729,winnable\n2,winnable\n", "the row has 3 cells"),
        ("id,deal\n1\n2,2\n", "the deal is empty"),
        ("id,deal\nTotal,6\n2,2\n", "labelled 'Total'"),
        ("deal,id\n#N/A,1\n2,2\n", "the deal is empty"),
        ('\n{"seed": 1}\n2\n', 'needs a "deal"'),
        ("\n" + "7H " * 100_000 + "\n2\n", "far too long"),
        ("\n" + json.dumps(PILES[0])[:99] + "\n" + json.dumps(PILES[1]), "the JSON is broken"),
        ('\n{"reserve": []}\n2\n', 'needs "foundations"'),
        ("\n" + json.dumps(PILES[0] | {"stock": ["7H"]}) + "\n2\n", "must hold 34 cards, not 1"),
        ("\n" + json.dumps(PILES[0] | {"stock": [7]}) + "\n2\n", "must be a list of cards"),
        ("\n" + json.dumps(PILES[0] | {"waste": ["7H"]}) + "\n2\n", "must be empty"),
        ('\n{"a":' + "[" * 30_000 + "}\n2\n", "the JSON is"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_deal_gets_its_line_and_cause_and_the_next_is_read(read, content, cause):
    [(line, error), second], _ = read(content)
    assert (line, second) == (2, (3, DEALS[1]))
    assert cause in error


def test_a_json_list_on_one_long_line_is_read_piece_by_piece(read):
    found, _ = read(json.dumps(PILES * 400))
    assert found == [(1, deal) for deal in DEALS * 400]


def test_a_spreadsheet_is_told_to_be_saved_as_csv(read):
    with pytest.raises(UnreadableFileError, match="save it as CSV"):
        read(b"PK\x03\x04\x14\x00")


def test_no_damage_to_a_file_crashes_the_reader_or_makes_a_new_deal_line(read):
    random = Random(6)
    for content in list(FORMS.values()) * 20:
        damaged = bytearray(content.encode() if isinstance(content, str) else content)
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(damaged) + 1)
            junk = random.choices(b'{}[]",;#\\\n\r\0\xff\xfe 1', k=random.randint(0, 3))
            damaged[at : at + random.randint(0, 3)] = junk
        for _, deal in read(bytes(damaged))[0]:
            assert deal.isprintable() if isinstance(deal, str) else deal.number or deal in DEALS
