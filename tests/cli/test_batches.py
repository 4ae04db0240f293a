import json
import os
import pty
import signal
from contextlib import suppress

import pytest

from canfield import Deal
from tests.cli.running import (
    PATIENCE,
    QUICK,
    canfield,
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
    one, three = (objects(canfield(*SOLVE, "-", "-j", n, *QUICK, given=given)) for n in (1, 3))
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
        assert complaints(process.stderr.read()) == ["canfield: standard input is closed"]


def test_ctrl_c_is_quiet_while_workers_start_and_input_is_awaited():
    with started(*SOLVE, "-", *QUICK) as process:
        process.stdin.write(b"1\n")
        process.stdin.flush()
        wait_until(lambda: workers_of(process))
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert complaints(process.stderr.read()) == []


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


def check(given, *options):
    return canfield("solve", "--check", "--file", "-", *options, given=given)


def test_check_reads_a_column_for_each_rules():
    result = check(f'deal,classic,note,"draw=3,passes=1"\n{DEAD},Unwinnable,x,unknown\n', "--json")
    outcomes = [(answer["rules"], answer["outcome"]) for answer in objects(result)]
    assert outcomes == [("classic", "agree"), ("classic,passes=1", "newly decided")]
    assert result.returncode == 0


def test_check_reports_a_disagreement_and_exits_with_3():
    result = check(f"deal,rules,verdict\n{DEAD},classic,unwinnable\n{DEAD},blake-gent,winnable\n")
    assert result.stdout.startswith("disagree: line 3")
    assert "blake-gent: the file says winnable, and the solver says unwinnable" in result.stdout
    assert result.returncode == 3


def test_check_reports_the_undecided_without_failing():
    result = check(f"deal,verdict\n{position('won').deal},winnable\n", "--max-positions", 1)
    assert (result.stdout[:17], result.returncode) == ("undecided: line 2", 0)


def test_check_keeps_to_the_rules_that_are_asked_for():
    given = f"deal,classic,blake-gent\n{DEAD},winnable,unwinnable\n"
    assert check(given, "--rules", "blake-gent").returncode == 0


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (f"{DEAD}\n", "needs a CSV"),
        ("deal,classic\n", "found no verdicts"),
        (f"deal,classic\n{DEAD},maybe\n", "line 2: 'maybe' is not a verdict"),
        (f"deal,classic,clasic\n{DEAD},unwinnable,winnable\n", "'clasic' is not a preset"),
    ],
    ids=["no header", "no rows", "wrong verdict", "wrong rules"],
)
def test_check_never_passes_what_it_could_not_check(given, cause):
    result = check(given)
    assert result.returncode == 2
    assert cause in result.stderr
