import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from canfield import Deal, Game, Move
from tests.cli.running import (
    PATIENCE,
    QUICK,
    canfield,
    canfield_process,
    complaints,
    has_ended,
    objects,
    started,
    wait_until,
    workers_of,
)
from tests.tables import position

SOLVE = ["solve", "--json", "--file"]
DEAD = position("no-card-can-ever-move").deal


@pytest.fixture
def long_file(tmp_path):
    path = tmp_path / "deals.txt"
    path.write_text("".join(f"{number}\n" for number in range(1, 200_000)))
    return path


def test_answers_keep_the_order_of_the_file_on_any_number_of_workers():
    given = "\n".join(map(str, range(1, 41)))
    one = objects(canfield(*SOLVE, "-", *QUICK, given=given))
    three = objects(canfield_process(*SOLVE, "-", "-j", 3, *QUICK, given=given))
    assert [answer["deal"] for answer in three] == [str(Deal.from_number(n)) for n in range(1, 41)]
    assert [answer | {"seconds": 0} for answer in one] == [a | {"seconds": 0} for a in three]


def test_a_wrong_deal_is_reported_in_its_place_and_the_others_are_solved():
    given = f"My deals\n{DEAD}\n{str(DEAD).replace('7D', '7H')}\n{DEAD}\n"
    result = canfield(*SOLVE, "-", given=given)
    first, wrong, last = objects(result)
    assert wrong == {"line": 3, "error": "7H appears twice, and 7D is missing"}
    assert (first["verdict"], last["verdict"], result.returncode) == ("unwinnable", "unwinnable", 2)
    assert complaints(result.stderr) == [
        "canfield: line 1: skipped the title 'My deals'",
        "canfield: line 3: 7H appears twice, and 7D is missing",
        "canfield: 1 deal could not be read",
    ]


def test_a_person_gets_a_line_for_each_deal_and_a_total():
    lines = canfield("solve", "--file", "-", given=f"{DEAD}\n{DEAD}").stdout.splitlines()
    assert [line.split()[:2] for line in lines[:2]] == [["line", "1"], ["line", "2"]]
    assert lines[-1] == "2 deals under classic: 0 winnable, 2 unwinnable, 0 unknown"


@pytest.fixture
def two_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").write_text("id,deal\n7,4\n8,nine\n")
    (tmp_path / "b").write_text(f"My deals\n{DEAD}\n")


@pytest.mark.usefixtures("two_files")
@pytest.mark.parametrize("command", [["solve", *QUICK], ["autoplay"]], ids=["solve", "autoplay"])
def test_several_files_are_answered_in_turn_and_each_answer_names_its_own(command):
    files = ["--file", "a", "--file", "-", "-f", "b"]
    result = canfield(*command, *files, "--json", given=str(DEAD))
    places = [(one["file"], one["line"], "error" in one) for one in objects(result)]
    assert places == [("a", 2, False), ("a", 3, True), ("-", 1, False), ("b", 2, False)]
    error, title, _ = complaints(result.stderr)
    assert error.startswith("canfield: a: line 3: 'nine' is not a deal")
    assert title == "canfield: b: line 1: skipped the title 'My deals'"
    assert result.returncode == 2
    for_a_person = canfield(*command, *files, given=str(DEAD)).stdout.splitlines()
    assert [line[:9] for line in for_a_person[:3]] == ["a: line 2", "-: line 1", "b: line 2"]


@pytest.mark.usefixtures("two_files")
def test_a_file_that_cannot_be_read_spoils_no_other():
    result = canfield_process(*SOLVE, "missing", "--file", "b", "--jobs", 1)
    assert [(one["file"], one["verdict"]) for one in objects(result)] == [("b", "unwinnable")]
    assert "cannot read 'missing': No such file" in result.stderr
    assert result.returncode == 2


def test_what_is_left_unread_is_mentioned_once():
    given = f"id,deal,rules\n#1,1,\n#2,2,\n3,{DEAD},relaxed\n4,{DEAD},relaxed\n"
    assert complaints(canfield(*SOLVE, "-", given=given).stderr) == [
        "canfield: rows that start with # are skipped as comments",
    ]


def test_each_answer_comes_while_the_pipe_is_still_open():
    with started(*SOLVE, "-", *QUICK) as process:
        for number in (1, 2, 3):
            process.stdin.write(b"%d\n" % number)
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["number"] == number
        process.stdin.close()
        assert process.wait(PATIENCE) == 0


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: process.stdout.close(), 141),
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
        (lambda process: process.terminate(), -signal.SIGTERM),
        (lambda process: process.kill(), -signal.SIGKILL),
    ],
    ids=["closed pipe", "ctrl-c", "terminate", "kill"],
)
def test_stopping_is_quiet_and_leaves_no_worker(long_file, stop, status):
    with started(*SOLVE, long_file, "--jobs", 2, *QUICK) as process:
        process.stdout.readline()
        workers = wait_until(lambda: workers_of(process))
        stop(process)
        assert process.wait(PATIENCE) == status
        wait_until(lambda: all(map(has_ended, workers)))
        assert complaints(process.stderr.read()) == []


def test_closed_standard_input_is_refused_and_not_waited_for():
    with started(*SOLVE, "-", preexec_fn=lambda: os.close(0)) as process:
        assert process.wait(PATIENCE) == 2
        assert complaints(process.stderr.read()) == [
            "canfield: cannot read '-': standard input is closed"
        ]


def test_ctrl_c_is_quiet_while_workers_start_and_input_is_awaited():
    with started(*SOLVE, "-", *QUICK) as process:
        process.stdin.write(b"1\n")
        process.stdin.flush()
        wait_until(lambda: workers_of(process))
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert complaints(process.stderr.read()) == []


CTRL_C_TWICE = """
import atexit, signal
from canfield.cli import batches, main

batches.spread = lambda *_, **__: signal.raise_signal(signal.SIGINT)
atexit.register(signal.raise_signal, signal.SIGINT)
main()
"""


def test_a_second_ctrl_c_is_quiet_as_python_exits():
    result = subprocess.run([sys.executable, "-c", CTRL_C_TWICE, *SOLVE, "-"], capture_output=True)
    assert (result.returncode, complaints(result.stderr)) == (130, [])


@pytest.mark.parametrize("command", [[*SOLVE, "-"], ["survey", "--json", "--deals", 1]])
def test_progress_shows_on_a_terminal_and_stays_out_of_the_output(command, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    with started(*command, *QUICK, stderr=terminal) as process:
        os.close(terminal)
        output, _ = process.communicate(b"1\n", PATIENCE)
    shown = b""
    with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as file:
        while chunk := file.read(4096):
            shown += chunk
    assert b"1 done" in shown
    assert json.loads(output)["rules"] == "classic"


def stopped_at_work(*command):
    """The answers to three deals, when Ctrl-C comes as two workers are deep in one each."""
    with started(*command, "--file", "-", "--json", "--jobs", 2) as process:
        process.stdin.write(b"1729\n2\n3\n")
        process.stdin.flush()
        wait_until(lambda: sum(each.cpu_times().user > 1.5 for each in workers_of(process)) == 2)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert complaints(process.stderr.read()) == []
        answers = list(map(json.loads, process.stdout))
    assert [answer["number"] for answer in answers] == [1729, 2]
    return answers


def test_ctrl_c_prints_the_best_lines_of_the_short_searches_under_way():
    for answer in stopped_at_work("solve", "--short", "--timeout", "inf"):
        assert Game(Deal.parse(answer["deal"]), moves=map(Move.parse, answer["moves"])).is_won


def test_ctrl_c_prints_the_figures_of_the_analyses_under_way():
    for answer in stopped_at_work("analyse", "--orders", 10**6):
        assert answer["interrupted"]
        assert 0 < answer["orders"] < 10**6
