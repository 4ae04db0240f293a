import codecs
import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from textwrap import fill

import pytest

from canfield import Deal, NotationError
from canfield.research.deal_files import UnreadableFileError, read_deal, read_deals
from canfield.research.solvitaire import to_solvitaire
from tests.cli.running import PATIENCE
from tests.tables import DATA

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
        for entry in read_deals(str(path), mentions.append):
            try:
                found.append((entry.line, entry.game().deal))
            except NotationError as error:
                found.append((entry.line, str(error)))
        return found, mentions

    return read


def in_piles(line):
    cards = line.split()
    return "\n".join(map(" ".join, [cards[:13], cards[13:14], cards[14:18], cards[18:]]))


FORMS = {
    "no last line end": f"{ONE}\n{TWO}",
    "numbers": "1\n'2'\n",
    "numbers from a spreadsheet": "id,deal\na,1.0\nb,2.00\n",
    "links": "https://example.org/?lang=de&deal=1\n<http://127.0.0.1:8052/?deal=2&beat=99>\n",
    "a column of links": "name,link\nA,/?deal=1\nlink,/?deal=2\n",
    "crlf": f"{ONE}\r\n{TWO}\r\n",
    "cr": f"{ONE}\r{TWO}\r",
    "comments": f"# deal, and more\n\n{ONE} # easy\n ,,\n#3\n{TWO}\n",
    "commas": f"{ONE}\n{TWO}\n".replace(" ", ","),
    "joined files": f"\ufeffid,deal\na,{ONE}\n\ufeffid,deal\nb,{TWO}\n",
    "joined files that differ": f"id,deal\n9,{ONE}\ndeal;id\n2;9\n",
    "a list joined to a csv": "1\nid,deal\n9,2\n",
    "cells that say deal": f"deal,kind\n1,deal\n{TWO},deal\n",
    "labels with a hash": 'a,b,Deal #\n"#1",,1\n,#2,2\n# a, b, c\n"# a, b, c",,\n',
    "bars": "Deal no. | note\n1 | total\n2 |\n",
    "csv": f'Name , Deal ,note\nGame #1,{ONE},"a, b"\n,,\nx,"{TWO.replace(" ", ",")}"\n',
    "semicolons": f"deal;classic,draw=1\n{ONE};winnable\n2;unknown\n",
    "tabs": f"#\tdeal\n7\t{ONE}\n8\t{TWO}\n",
    "quoted header": f'"id","deal"\n"1","{ONE}"\n"2","{TWO}"\n',
    "line before number": f"deal number,deal\n9,{ONE}\n9,{TWO}\n",
    "line break in a cell": f'note,deal\n"a\nb",{ONE}\nc,{TWO}\n',
    "a comment after quotes": f'id,deal\n1,"{ONE}" # easy\n2,"{TWO}"\n',
    "json lines": "\n".join(map(json.dumps, PILES)),
    "json list": json.dumps(PILES),
    "indented json list": json.dumps(PILES, indent=2),
    "indented json objects": "".join(json.dumps(piles, indent=1) for piles in PILES),
    "braces in json strings": json.dumps([piles | {"name": '"} #{{'} for piles in PILES]),
    "json list of lines": json.dumps([ONE, TWO], indent=1),
    "own json": f'{{"deal": "{ONE}", "moves": []}}\n{{"deal": 2}}\n',
    "joined by copy on windows": f"{ONE}\r\n{TWO}\r\n\x1a",
    "numbers in cp1252": "id,deal\xa0\nJosé,1\xa0\nZoë,\u201c2\u201d\n".encode("cp1252"),
    "numbered headings": "deal,2025,2026\n1,a,b\n2,a,b\n",
    "one column": "deal\n1\n2\n",
    "comments by json": '# the first\n{\n  "deal": 1\n} # done\n{"deal": 2}',
    "a long object": json.dumps({"note": ["x"] * 50_000, "deal": 1}, indent=1) + "\n2",
    "not indented": json.dumps({"deal": 1, "more": [3, 4, {"a": 5}]}, indent=0) + "\n2",
    "a long line": json.dumps({"note": "{" * 200_000, "deal": 1}) + "\n2",
    "a pile to a line": f"{in_piles(ONE)}\n{in_piles(TWO)}",
    "piles, then a line": f"{in_piles(ONE).replace(chr(10), ' # a pile' + 2 * chr(10))}\n{TWO}",
    "wrapped lines": f"{fill(ONE, 80)}\n\n{fill(TWO.lower(), 40)}\n",
    "a card to a line": f"{ONE} {TWO}".replace(" ", "\n"),
    "cp1252": f"# café\n{ONE.replace(' ', chr(160))}\n\u201c{TWO}\u201d\n".encode("cp1252"),
    "shift-jis": f"名前,deal\n一,{ONE}\n二,{TWO}\n".encode("shift-jis"),
} | {
    encoding: f"{ONE.translate(SYMBOLS)}\r\n{TWO.lower()}\r\n".encode(encoding)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
}


@pytest.mark.parametrize("form", FORMS)
def test_deals_read_the_same_however_they_are_saved(read, form):
    found, mentions = read(FORMS[form])
    assert ([deal for _, deal in found], mentions) == (DEALS, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_each_deal_of_a_slow_pipe_is_read_before_the_next_is_written(encoding):
    reader, writer = os.pipe()
    entries = read_deals(f"/dev/fd/{reader}", print)
    encode = codecs.getincrementalencoder(encoding)().encode
    indented = json.dumps(PILES[1], indent=1)
    texts = ["12", "\u201c2\u201d", in_piles(ONE), indented, "a,deal\né,1", f'"a\nb",{TWO}']
    with ThreadPoolExecutor(1) as thread, os.fdopen(reader), os.fdopen(writer, "wb", 0) as pipe:
        for text, number in zip(texts, [12, 2, 1, 2, 1, 2], strict=True):
            entry = thread.submit(next, entries)
            pipe.write(encode(text + "\r\n"))
            assert entry.result(PATIENCE).game().deal == Deal.from_number(number)


@pytest.mark.parametrize("indent", [None, 4])
def test_what_solvitaire_prints_with_deal_only_is_read(read, indent):
    piles = json.loads((DATA / "solvitaire-deal-only.json").read_text())
    assert read(json.dumps(piles, indent=indent)) == ([(1, Deal.from_number(1729))], [])


def labelled(separator):
    labels = ["Reserve", "Foundation", "Tableau", "Stock"]
    return "\n".join(map(separator.join, zip(labels, in_piles(ONE).split("\n"), strict=True)))


# Deal 1 as Solvitaire lays a table out. It prints one for each move of a solution.
LAYOUT = "\n".join(
    [
        "--- Foundations ---------",
        f"[]\t[]\t{DEALS[0].base_card}\t[]",
        "--- Tableau Piles -------",
        "\t".join(map(str, DEALS[0].columns)),
        "--- Reserve (Stacked) ---",
        *PILES[0]["reserve"],
        "--- Stock | Waste -------",
        PILES[0]["stock"][0] + "\t[]",
        *PILES[0]["stock"][1:],
        "=" * 35 + "\n",
    ]
)


@pytest.mark.parametrize(
    ("content", "form"),
    [
        (labelled(": "), "labelled piles"),
        (labelled(":\n"), "labelled piles"),
        (labelled(" (top last): "), "labelled piles"),
        (f"Deal:\n{LAYOUT}\nSolution Type: unsolvable\nBacktracks: 7", "Solvitaire printed"),
        (f"Solution:\n{LAYOUT * 3}\nSolution Type: solved", "Solvitaire printed"),
    ],
    ids=["labels", "labels above", "long labels", "a lost deal", "a solution"],
)
def test_a_table_given_pile_by_pile_gets_one_error_that_names_its_form(read, content, form):
    [(_, cause), (_, after)], _ = read(f"{content}\n{TWO}\n")
    assert form in cause
    assert after == DEALS[1]
    with pytest.raises(NotationError, match=form):
        read_deal(content).game()


@pytest.mark.parametrize(
    ("slip", "cause"),
    [("7H", "7H appears twice"), ("", "7D is missing"), ("7X", "'7X' is not a card")],
)
def test_a_slip_in_a_deal_of_several_lines_is_one_error(read, slip, cause):
    [(line, error), after], _ = read(f"{in_piles(ONE).replace('7D', slip)}\n{TWO}\n")
    assert (line, after) == (1, (5, DEALS[1]))
    assert cause in error


def test_a_line_of_a_list_that_says_deal_is_no_header(read):
    [first, (line, cause), last], _ = read("1\n3,deal\n2\n")
    assert (first, line, type(cause), last) == ((1, DEALS[0]), 2, str, (3, DEALS[1]))


def test_a_broken_object_spoils_no_other_in_its_list(read):
    found, _ = read(json.dumps([PILES[0], *PILES], indent=1).replace('",', '"', 1))
    assert "the JSON is broken" in found[0][1]
    assert [deal for _, deal in found[1:]] == DEALS


def test_a_title_in_another_code_page_is_not_taken_for_its_number(read):
    found, [_] = read("Расклады 2026\n1\n".encode("cp1251"))
    assert found == [(2, DEALS[0])]


@pytest.mark.parametrize(
    "title",
    [
        "Canfield deals",
        "Deals as of 25 December 2026",
        "100 hard deals",
        "Deals",
        "card1,card2,card3",
        "Hard ones: AS on top",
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
        ("id,deal\n#1,2\n3,1\n", "rows that start with # are skipped"),
        ("seed,note\n1\n", 'a header needs a column named "deal"'),
    ],
)
def test_what_is_left_unread_in_a_csv_is_mentioned(read, content, note):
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
        *["17x9", "l729", "0", "-5", "1.5", "1.000", "1 729", "Deal 1729"],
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
        (f"id,deal\n1,{ONE.replace(' ', ',')}\n2,2\n", "put quotes round a cell"),
        ("id,deal\n1\n2,2\n", "the deal is empty"),
        ("id,deal\nTotal,6\n2,2\n", "labelled 'Total'"),
        ("id,deal\n1,#N/A\n2,2\n", "the deal is empty"),
        ('\n{"deal": 1,,}\n2\n', "the JSON is broken"),
        (f"\n{ONE[:60]}\n{TWO}\n", "this one has 20"),
        (f"\n{ONE[:-3]}\n2\n", "this one has 51"),
        ('\n{"seed": 1}\n2\n', 'needs a "deal"'),
        ("\n" + "7H " * 100_000 + "\n2\n", "this one has 100,000"),
        ("\n" + json.dumps(PILES[0])[:99] + "\n" + json.dumps(PILES[1]), "the JSON is broken"),
        ('\n{"reserve": []}\n2\n', 'needs "foundations"'),
        ("\n/?lang=de\n2\n", "the link names no deal"),
        ("\n/?daily=2026-02-30\n2\n", "is not a date"),
        ("deal,rules\n1,vegas\n2,\n", "'vegas' is not a preset"),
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


@pytest.mark.parametrize("below", ["2,fine\n", '2,"fine"\n'])
def test_a_quote_that_is_not_closed_swallows_no_row_in_silence(read, below):
    [(line, cause)], _ = read(f'deal,note\n1,"oops\n{below}')
    assert (line, cause[:21]) == (2, "a quote is not closed")


def test_a_json_list_on_one_long_line_is_read_piece_by_piece(read):
    found, _ = read(json.dumps(PILES * 400))
    assert found == [(1, deal) for deal in DEALS * 400]


def test_a_line_of_json_that_is_cut_anywhere_spoils_no_other(read):
    line = json.dumps({"number": 1, "deal": 1, "played": [], "moves": ["draw", "draw"]})
    for length in range(1, len(line)):
        [(_, cause), *rest], _ = read(f'{line[:length]}\n{{"deal": 2}}\n')
        assert ("the JSON is broken" in cause, rest) == (True, [(2, DEALS[1])]), line[:length]


def test_a_long_broken_object_is_one_error_and_no_part_of_it_is_a_deal(read):
    broken = json.dumps({"deal": 1, "others": [*range(1, 100_000)]}, indent=1)[:-5]
    [(line, error), (_, after)], _ = read(f"{broken}\n2\n")
    assert (line, error[:18], after) == (1, "the JSON is broken", DEALS[1])


def test_a_spreadsheet_is_told_to_be_saved_as_csv(read):
    with pytest.raises(UnreadableFileError, match="save it as CSV"):
        read(b"PK\x03\x04\x14\x00")


def test_no_damage_to_a_file_crashes_the_reader_or_makes_a_new_deal_line(read):
    random = Random(6)
    for content in [form for form in FORMS.values() if len(form) < 10_000] * 20:
        damaged = bytearray(content.encode() if isinstance(content, str) else content)
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(damaged) + 1)
            junk = random.choices(b'{}[]",;#\\\n\r\0\xff\xfe 1', k=random.randint(0, 3))
            damaged[at : at + random.randint(0, 3)] = junk
        with suppress(UnreadableFileError):
            for _, deal in read(bytes(damaged))[0]:
                assert deal.isprintable() if isinstance(deal, str) else deal.number or deal in DEALS
