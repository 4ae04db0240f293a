import os
import resource
import signal
import sys
from contextlib import suppress

import pytest

from canfield import CLASSIC, Deal, __version__
from canfield.cli.experiments import steps_of
from tests.cli.running import (
    PATIENCE,
    QUICK,
    canfield,
    complaints,
    objects,
    started,
    wait_until,
)
from tests.tables import DATA

SURVEY = ["survey", "--json", *QUICK]


def numbers_in(path):
    with suppress(FileNotFoundError):
        lines = path.read_text().split("\n")[:-1]
        return [int(line.split(",")[0]) for line in lines if line[:1].isdigit()]
    return []


def test_a_survey_counts_what_solve_says_on_any_number_of_workers():
    given = "\n".join(map(str, range(11, 41)))
    solved = objects(canfield("solve", "--file", "-", "--json", *QUICK, given=given))
    for jobs in (1, 3):
        [tally] = objects(canfield(*SURVEY, "--first", 11, "--deals", 30, "--jobs", jobs))
        for verdict in ("winnable", "unwinnable", "unknown"):
            assert tally[verdict] == sum(answer["verdict"] == verdict for answer in solved)
        low, high = tally["interval"]
        assert 0 <= low <= tally["winnable"] / 30 <= 1 - tally["unwinnable"] / 30 <= high <= 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_survey_locks_its_file_and_after_a_stop_loses_and_repeats_no_deal(tmp_path, stop):
    path = tmp_path / "results.csv"
    with started(*SURVEY, "--deals", 10**9, "--jobs", 2, "--results", path) as process:
        wait_until(lambda: numbers_in(path))
        second = canfield(*SURVEY, "--deals", 5, "--results", path)
        assert (second.returncode, second.stdout) == (2, "")
        assert "in use by another run" in second.stderr
        os.killpg(process.pid, stop)
        process.wait(PATIENCE)
        assert complaints(process.stderr.read()) == []
    kept = numbers_in(path)
    deals = max(kept) + 5
    [tally] = objects(canfield(*SURVEY, "--deals", deals, "--results", path))
    assert numbers_in(path)[: len(kept)] == kept
    assert sorted(numbers_in(path)) == list(range(1, deals + 1))
    assert tally["winnable"] + tally["unwinnable"] + tally["unknown"] == deals


@pytest.mark.parametrize("room", [10, 500], ids=["in the heading", "among the rows"])
def test_a_full_disk_names_the_file_and_the_survey_goes_on_later(tmp_path, room):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    path = tmp_path / "results.csv"
    command = [*SURVEY, "--deals", 50, "--jobs", 1, "--results", path]
    # Python would leave its own files of bytecode cut short.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    with started(*command, preexec_fn=fill_the_disk, env=environment) as process:
        assert process.wait(PATIENCE) == 4
        [complaint] = complaints(process.stderr.read())
    assert complaint == f"canfield: cannot write to {str(path)!r}: File too large"
    assert canfield(*command).returncode == 0
    assert sorted(numbers_in(path)) == list(range(1, 51))


def test_a_sweep_keeps_every_value_in_one_file_and_can_be_widened(tmp_path):
    path = tmp_path / "sweep.csv"
    command = [*SURVEY, "--deals", 3, "--rules", "relaxed", "--jobs", 1, "--results", path]
    [alone] = objects(canfield(*command))
    swept = canfield(*command, "--sweep", "reserve=12..13")
    assert "3 deals of 6 done already" in swept.stderr
    smaller, usual = objects(swept)
    assert usual == alone | {"reserve": 13}
    assert (smaller["rules"], smaller["reserve"]) == ("relaxed,reserve=12", 12)
    assert sorted(numbers_in(path)) == [1, 1, 2, 2, 3, 3]
    in_words = canfield(*(word for word in command if word != "--json"), "--sweep", "reserve=12,13")
    counts = [str(smaller[verdict]) for verdict in ("winnable", "unwinnable", "unknown")]
    assert in_words.stdout.splitlines()[-4].split()[:4] == ["reserve=12", *counts]
    checked = canfield("solve", "--check", "--file", path, "--json")
    assert (checked.returncode, len(objects(checked))) == (0, 6)


def test_a_number_that_a_spreadsheet_rounded_is_not_taken_for_another_deal():
    saved = (DATA / "survey-format-2.csv").read_text().replace("740991,", "740990,")
    answers = objects(canfield("solve", "--file", "-", "--json", *QUICK, given=saved))
    assert [answer.get("number") for answer in answers] == [1, 2, 3, 4, None, 1, 2]
    assert answers[4]["deal"] == str(Deal.from_number(2**53 - 1))


@pytest.mark.parametrize(
    ("sweep", "values"),
    [
        ("reserve=0-2", [0, 1, 2]),
        ("passes=2..3, unlimited,3", [2, 3, "unlimited"]),
        ("base=9..J", [9, "T", "J"]),
        ("Take-Back=no,yes", ["no", "yes"]),
    ],
)
def test_a_sweep_lists_values_or_spans_them(sweep, values):
    name = sweep.partition("=")[0].lower()
    assert [step.keys[name] for step in steps_of(CLASSIC, [sweep])] == values


def test_several_sweeps_make_a_grid():
    sweeps = ["--sweep", "reserve=3,4", "--sweep", "draw=1..2"]
    grid = objects(canfield(*SURVEY, "--deals", 1, "-j", 1, *sweeps))
    assert [(one["reserve"], one["draw"]) for one in grid] == [(3, 1), (3, 2), (4, 1), (4, 2)]
    assert grid[1]["rules"] == "classic,draw=2,reserve=3"
    assert "an option twice" in canfield(*SURVEY, "--deals", 1, *sweeps, *sweeps[:2]).stderr


def test_a_report_names_its_rules_its_limits_and_the_release():
    [found] = objects(canfield(*SURVEY, "--deals", 1, "-j", 1, "-r", "kansas"))
    method = {"timeout": None, "memory_mb": 512, "max_positions": 50, "release": __version__}
    assert found == found | method | {"rules": "chameleon"}
    text = canfield("survey", "--deals", 1, "-j", 1, "--timeout", 2).stdout
    assert f"canfield {__version__}, with 2 s, 512 MB" in text


@pytest.mark.parametrize(
    ("sweep", "cause"),
    [
        ("reserve", "as in reserve=0..26"),
        ("jokers=1", "the options are"),
        ("reserve=0..27", "from 0 to 26, not '27'"),
        ("reserve=9..2", "must run upwards"),
    ],
)
def test_a_wrong_sweep_is_explained(sweep, cause):
    result = canfield(*SURVEY, "--deals", 1, "--sweep", sweep)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_without_dask_the_scheduler_option_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "canfield.research.cluster", raising=False)
    result = canfield("survey", "--deals", 1, "--scheduler", "unused")
    assert result.returncode == 2
    assert "canfield[dask]" in result.stderr
