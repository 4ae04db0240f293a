import csv
import io
import re

import pytest

from canfield import BLAKE_GENT, CLASSIC, RELAXED, Deal, Game, Rules, Survey, Verdict, solve, survey
from canfield.research.limits import Limits
from canfield.research.results_file import ResultsFileError
from canfield.research.survey import Searched, SurveyFile, count_verdicts
from canfield.solver import solving
from canfield.version import VERSION
from tests.tables import DATA

FORMAT_1 = (DATA / "survey-format-1.csv").read_bytes()
FORMAT_2 = (DATA / "survey-format-2.csv").read_bytes()
FORMAT_1_TALLY = Survey(winnable=3, unwinnable=1, unknown=8)
LONG_NUMBER = 2**53 - 1
NARROW = Limits(None, 512, 500)  # No wider than those of either file.


@pytest.fixture
def path(tmp_path):
    return tmp_path / "results.csv"


def run(path, numbers, rules=CLASSIC, retry_unknown=False, limits=NARROW):
    """The tally, and the deals that were asked of a runner that wins them all."""
    asked = []

    def runner(job, numbers):
        for number in numbers:
            asked.append(number)
            yield [Searched(number, 1, Verdict.WINNABLE, 99, 1, 0.5)]

    with SurveyFile(path, [rules]) as file:
        held = file.verdicts(rules, numbers, limits, retry_unknown)
        return count_verdicts(numbers, rules, limits, runner, file, held), asked


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("tally", "interval"),
    [
        (Survey(50, 50, 0), (0.4038, 0.5962)),
        (Survey(0, 20, 0), (0, 0.1611)),
        (Survey(20, 0, 0), (0.8389, 1)),
        (Survey(0, 0, 20), (0, 1)),
    ],
)
def test_the_interval_is_wilsons(tally, interval):
    assert tally.interval == pytest.approx(interval, abs=5e-5)


def test_the_undecided_count_both_ways():
    low, high = Survey(70, 30, 0).interval[0], Survey(80, 20, 0).interval[1]
    assert Survey(70, 20, 10).interval == (low, high)


@pytest.mark.parametrize("release", ["1.0.0", "1.0.0-and-2.0.0"])
def test_format_1_as_each_release_wrote_it_is_converted_whole(path, release):
    """Release 1.0.0 surveyed deals 1 to 6, and then 3 to 10 with wider limits. 2.0.0 added two."""
    written = (DATA / f"survey-by-{release}.csv").read_text()
    old = {line.split(",")[0]: line for line in written.splitlines() if line[0].isdigit()}
    path.write_text(written)
    rules = Rules.parse("blake-gent,draw=1")
    assert run(path, range(1, len(old) + 1), rules) == (Survey(len(old) - 1, 1, 0), [])
    rows = rows_of(path)
    kept = [",".join(map(row.get, ["deal", "verdict", "positions", "seconds"])) for row in rows]
    assert kept == list(old.values())
    limits = [(row["timeout"], row["memory_mb"], row["max_positions"]) for row in rows]
    assert limits[4:6] == [("", "512", "300"), ("2", "100", "")]
    assert {(row["rules"], row["format"]) for row in rows} == {(str(rules), "2")}
    assert rows[0]["base_rank"] == str(Game(Deal.from_number(1), rules).table.base_rank)


def test_what_release_2_wrote_opens_whole_and_unchanged(path):
    path.write_bytes(written := (DATA / "survey-by-2.0.0.csv").read_bytes())
    limits = Limits(None, 512, 300)
    assert run(path, [1, 2, 3, 4, LONG_NUMBER], BLAKE_GENT, False, limits) == (Survey(2, 1, 2), [])
    assert run(path, range(1, 5), Rules(wrap="cut", reserve=12), False, limits)[1] == []
    assert path.read_bytes() == written


def test_a_survey_is_extended_and_counts_only_the_deals_asked_for(path):
    run(path, range(1, 6))
    assert run(path, range(4, 9)) == (Survey(5, 0, 0), [6, 7, 8])


def test_a_file_cut_at_any_byte_goes_on_without_losing_or_repeating_a_deal(path):
    run(path, range(9, 12))
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        tally, asked = run(path, range(9, 12))
        assert (tally, len(asked)) == (Survey(3, 0, 0), 3 - whole[: length + 1].count(b",2\n"))
        assert path.read_bytes() == whole


def test_format_1_cut_at_any_byte_goes_on_too(path):
    for length in range(FORMAT_1.index(b"\n") + 1, FORMAT_1.index(b"\n4,")):
        path.write_bytes(FORMAT_1[:length])
        whole_rows = re.findall(rb"\n(\d+),\w+,\d+,\d", FORMAT_1[:length])
        asked = run(path, [7, 2, 1])[1]
        assert [*map(int, whole_rows), *asked] == [7, 2, 1]
        assert run(path, [7, 2, 1])[1] == []


def test_the_library_writes_a_plain_csv_whose_rows_stand_alone(path):
    line, small = str(Deal.from_number(3)), Rules(reserve=7)
    deals, limits = [4, line, LONG_NUMBER, 1], {"timeout": None, "max_positions": 500}
    found = survey(deals, "classic,reserve=7", jobs=1, results=str(path), **limits)
    assert list(found.verdicts) == deals
    rows = {row["deal"]: row for row in rows_of(path)}
    for deal in deals:
        game = Game(Deal.parse(str(deal)), small)
        solution, row = solve(game, **limits), rows[str(deal)]
        assert found.verdicts[deal] is solution.verdict
        assert float(row.pop("seconds")) > 0
        assert row == {
            "deal": str(deal),
            "rules": "classic,reserve=7",
            "base_rank": str(game.table.base_rank),
            "verdict": solution.verdict,
            "length": str(len(solution.moves) or ""),
            "positions": str(solution.positions),
            "timeout": "",
            "memory_mb": "512",
            "max_positions": "500",
            "cards": str(game.deal) if deal == LONG_NUMBER else "",
            "release": f"v{VERSION}",
            "format": "2",
        }
    before = path.read_bytes()
    assert survey(deals, small, results=path) == found
    assert path.read_bytes() == before
    assert survey([4], jobs=1, results=path).unwinnable == 1
    assert [row["rules"] for row in rows_of(path)[3:]] == ["classic,reserve=7", "classic"]


def test_a_deal_that_is_named_twice_counts_once_and_narrows_no_interval(path):
    for _ in range(2):
        found = survey([4, 4, "4", str(Deal.from_number(4))], jobs=1, results=path)
        assert (found.deals, found.interval) == (1, Survey(0, 1, 0).interval)
        assert len(rows_of(path)) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"deals": 1000}, r"several deals, such as range\(1, 1001\)"),
        ({"deals": range(10)}, "deals holds 0: a deal number is a whole number from 1"),
        ({"deals": [1, float("nan")]}, "deals holds nan"),
        ({"deals": []}, "deals is empty"),
        ({"deals": [1], "rules": None}, "rules must be"),
        ({"deals": [1], "jobs": 0}, "jobs must be"),
        ({"deals": [1], "timeout": -1}, "timeout must be"),
    ],
)
def test_a_wrong_argument_is_named_before_any_file_is_made(path, arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        survey(**arguments, results=path)
    assert not path.exists()


def saved_with(delimiter, text, point="."):
    out = io.StringIO()
    rows = csv.reader(re.sub(r",0\.", ",0\0", text.decode()).splitlines())
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue().replace("\0", point)


SAVED = {
    "as written": FORMAT_2,
    "by a spreadsheet": b"\xef\xbb\xbf" + FORMAT_2.replace(b"\n", b"\r\n") + b",,,,,,,,,,,,\r\n",
    "quoted": re.sub(rb"\b(deal|unknown|format)\b", rb'"\1"', FORMAT_2),
    "with semicolons": saved_with(";", FORMAT_2, point=",").encode(),
    "with tabs": saved_with("\t", FORMAT_2).encode(),
    "as UTF-16": saved_with("\t", FORMAT_2).encode("utf-16"),
    "joined": FORMAT_2 + b"\xef\xbb\xbf" + FORMAT_2,
    "with a note for Excel": b"sep=;\n" + saved_with(";", FORMAT_2).encode(),
    "with no last line end": FORMAT_2[:-1],
}


@pytest.mark.parametrize("form", SAVED)
def test_format_2_goes_on_however_it_was_saved_with_one_row_for_each_deal(path, form):
    path.write_bytes(SAVED[form])
    assert run(path, [1, 2, 3, 4, LONG_NUMBER]) == (Survey(1, 1, 3), [])
    assert run(path, range(1, 3), Rules(reserve=7)) == (Survey(1, 0, 1), [])
    assert path.read_text().replace('"classic"', "classic") == FORMAT_2.decode()
    assert run(path, range(1, 6))[1] == [5]


def test_the_empty_cells_of_r_and_the_users_own_columns_are_kept(path):
    lines = FORMAT_2.replace(b",,", b",NA,").splitlines()
    notes = [b"note", *[b"caf\xe9"] * 7]
    path.write_bytes(b"".join(b"%b,%b\n" % pair for pair in zip(notes, lines, strict=True)))
    assert run(path, range(1, 6)) == (Survey(2, 1, 2), [5])
    last_cells = [line.rpartition(b",")[2] for line in path.read_bytes().splitlines()]
    assert last_cells == [*notes, b""]


def with_cells(heading, cells):
    header, *rows = FORMAT_2.splitlines()
    return b"\r\n".join([header + b"," + heading, *(row + b"," + cells for row in rows), b""])


@pytest.mark.parametrize(
    ("content", "headings", "cells"),
    [
        (with_cells(b"My Notes", b"mine"), ["My Notes"], ["mine"]),
        (with_cells(b",", b"left,right"), ["", ""], ["left", "right"]),
        (with_cells(b'"a, b"', b'"two\nlines"'), ["a, b"], ["two\nlines"]),
        (with_cells(b"size", b'5" disk'), ["size"], ['5" disk']),
        (FORMAT_2 + with_cells(b"note", b"mine"), ["note"], ["mine"]),
        (with_cells(b"Note", b"one") + with_cells(b"note", b"two"), ["Note"], ["one; two"]),
    ],
    ids=["capitals", "no headings", "a line break", "a quote", "joined", "joined notes"],
)
def test_the_users_own_cells_outlive_a_join_and_a_second_try(path, content, headings, cells):
    path.write_bytes(content)
    assert run(path, range(1, 5), retry_unknown=True)[1] == [1, 3]
    assert run(path, range(1, 5))[1] == []
    with path.open(newline="") as file:
        assert [row[13:] for row in csv.reader(file)] == [headings, *[cells] * 7]


def test_a_report_names_the_wider_limits_that_gave_its_verdicts(path):
    survey([1, 2], jobs=1, results=path, max_positions=10**6)
    assert survey([1, 2], results=path, max_positions=10**7).wider_limits == ()
    assert survey([3], jobs=1, results=path, max_positions=10).wider_limits == ()
    found = survey([1, 2], results=path, max_positions=10)
    assert (found.unknown, found.wider_limits) == (0, (Limits(None, 512, 10**6),))
    assert "or 1000000 positions, 512 MB in an earlier run" in str(found)


def test_whole_numbers_may_have_gained_a_point(path):
    path.write_bytes(re.sub(rb"(?<=[\n,])(\d{1,3})(?=[,\n])", rb"\1.0", FORMAT_2))
    assert run(path, range(1, 5)) == (Survey(1, 1, 2), [])


def test_of_joined_rows_the_decided_stands_whichever_comes_first(path):
    decided = FORMAT_2.replace(b"3,classic,6,unknown", b"3,classic,6,winnable")
    for joined in (decided + FORMAT_2, FORMAT_2 + decided, FORMAT_1 + decided):
        path.write_bytes(joined)
        assert run(path, [3]) == (Survey(1, 0, 0), [])
        assert [row["verdict"] for row in rows_of(path) if row["deal"] == "3"] == ["winnable"]


@pytest.mark.parametrize("crashed", [False, True])
def test_a_deal_that_is_solved_again_keeps_one_row(path, crashed, monkeypatch):
    path.write_bytes(FORMAT_2)
    before = rows_of(path)
    with monkeypatch.context() as patch:
        if crashed:
            patch.setattr(SurveyFile, "_rewrite", lambda self: None)
        asked = run(path, range(1, 5), retry_unknown=True)[1]
    assert run(path, range(1, 5))[0].unknown == 0 < len(asked)
    kept = [r for r in before if r["rules"] != "classic" or int(r["deal"]) not in asked]
    assert rows_of(path)[: len(kept)] == kept
    assert [int(row["deal"]) for row in rows_of(path)[len(kept) :]] == asked
    assert list(path.parent.iterdir()) == [path]


def test_a_round_number_may_be_written_as_r_writes_it(path):
    path.write_bytes(FORMAT_2.replace(b"\n4,", b"\n1e+05,"))
    assert run(path, [100_000]) == (Survey(0, 1, 0), [])


def test_a_file_that_passed_through_windows_opens(path):
    path.write_bytes(b"\xef\xbb\xbf" + FORMAT_1.replace(b"\n", b"\r\n"))
    assert run(path, range(1, 13)) == (FORMAT_1_TALLY, [])


@pytest.mark.parametrize("saved", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_the_undecided_are_solved_again_when_any_limit_is_wider(path, saved):
    for wider in (Limits(None, 512, 3001), Limits(10, 512, None), Limits(None, 513, 500)):
        path.write_bytes(saved)
        assert run(path, range(1, 5), limits=Limits(1, 100, 20))[1] == []
        assert run(path, range(1, 5), limits=wider) == (Survey(3, 1, 0), [1, 3])


def test_a_limit_in_positions_lifts_the_default_timeout_as_in_the_command(monkeypatch):
    monkeypatch.setattr(solving, "DEFAULT_TIMEOUT", 0)
    game = Game(Deal.from_number(2))
    assert solve(game).verdict is Verdict.UNKNOWN
    assert solve(game, max_positions=10**6).verdict is Verdict.WINNABLE
    assert solve(game, max_positions=10**6, timeout=0).verdict is Verdict.UNKNOWN
    found = survey([2], jobs=1, max_positions=10**6)
    assert (found.winnable, found.limits.timeout, survey([2], jobs=1).unknown) == (1, None, 1)
    assert f"under classic by canfield {VERSION}, with 1000000 positions" in str(found)


def test_the_undecided_are_solved_again_on_request(path):
    path.write_bytes(FORMAT_1)
    tally, asked = run(path, range(1, 13), retry_unknown=True)
    assert (len(asked), tally.unknown) == (FORMAT_1_TALLY.unknown, 0)
    assert run(path, range(1, 13)) == (tally, [])


@pytest.mark.parametrize(
    ("content", "rules", "cause"),
    [
        (FORMAT_1 + b"13,win", RELAXED, "a survey of classic, and none of relaxed"),
        (FORMAT_1.replace(b"format 1", b"format 2"), CLASSIC, "a newer canfield"),
        (FORMAT_1.replace(b"classic", b"classic,jokers=2"), CLASSIC, "'jokers' is not an option"),
        (FORMAT_1 + b"oops\n13,win", CLASSIC, "is damaged on line"),
        (
            FORMAT_1 + b"13,winnable,1,1\n13,unwinnable,1,1\n",
            CLASSIC,
            "an earlier line calls its deal winnable",
        ),
        (FORMAT_2 + b"13,cla", RELAXED, "a survey of classic, and none of relaxed"),
        (FORMAT_2.replace(b",2\n", b",3\n"), CLASSIC, "needs a newer canfield"),
        (b"," + FORMAT_2, CLASSIC, "line 2: its cells do not fit the header"),
        (FORMAT_2.replace(b"format\n", b"format,a,a\n"), CLASSIC, "two columns headed 'a'"),
        (FORMAT_2.replace(b"unwinnable", b"lost"), CLASSIC, "'lost' is not a verdict"),
        (FORMAT_2.replace(b"740991,", b"740990,"), CLASSIC, "was it rounded"),
        (FORMAT_2.replace(b"9007199254740991", b"9.0072E+15"), CLASSIC, "was it rounded"),
        (FORMAT_2.replace(b"\n2,", b'\n"2,'), CLASSIC, "is damaged on line 3"),
        (FORMAT_2 + b",,,,,142,,,,,,,", CLASSIC, "is damaged on line 9"),
        (FORMAT_1.replace(b"\n7,", b"\n# my comment\n7,"), CLASSIC, "is damaged on line 4"),
        (FORMAT_1.replace(b"1.936261", b"1.936261,7"), CLASSIC, "is damaged on line 4"),
        (FORMAT_2 + b"# my comment", CLASSIC, "is damaged on line 9"),
        (FORMAT_2 + b"checked by me", CLASSIC, "is damaged on line 9"),
        (FORMAT_2.decode().encode("utf-16") + FORMAT_2, CLASSIC, "two encodings"),
        (FORMAT_2.decode().encode("utf-16") + FORMAT_2 + b"\n", CLASSIC, "two encodings"),
        (FORMAT_2 + FORMAT_2.decode().encode("utf-16"), CLASSIC, "is damaged on line 9"),
        (b"my thesis", CLASSIC, "not the results of a survey"),
        (b"\xff\xfe\x00\n", CLASSIC, "not the results of a survey"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_unharmed(path, content, rules, cause):
    path.write_bytes(content)
    with pytest.raises(ResultsFileError, match=cause):
        run(path, range(1, 20), rules)
    assert path.read_bytes() == content


def test_a_file_that_was_refused_can_be_mended_while_a_notebook_holds_the_error(path):
    path.write_bytes(FORMAT_2.replace(b"unwinnable", b"lost"))
    with pytest.raises(ResultsFileError) as held:
        run(path, [4])
    path.write_bytes(FORMAT_2)
    assert run(path, [4]) == (Survey(0, 1, 0), [])
    assert "line 5" in str(held.value)


def test_a_file_is_locked_until_it_is_closed(path):
    with SurveyFile(path), pytest.raises(ResultsFileError, match="in use"):
        run(path, range(1, 2))
    assert run(path, range(1, 2))[1] == [1]
