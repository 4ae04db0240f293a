"""The example runs as a researcher would run it, and pandas reads its results with no options."""

import re
import subprocess
import sys
from pathlib import Path

import pandas

from tests.cli.running import COMMAND
from tests.tables import DATA

EXAMPLE = Path(__file__).parents[1] / "examples" / "strategy.py"


def test_the_example_judges_a_strategy_and_plots_a_sweep(tmp_path):
    command = [sys.executable, EXAMPLE, "10"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert re.match(r"Won \d+ of 10 games under classic", printed.stdout)
    assert re.search(r"Against hasty: -\d", printed.stdout)
    assert (tmp_path / "sweep.png").read_bytes().startswith(b"\x89PNG")
    rows = pandas.read_csv(tmp_path / "sweep.csv")
    assert rows.groupby("rules").deal.apply(sorted).tolist() == [list(range(1, 11))] * 4


def test_pandas_reads_a_results_file_with_no_options():
    rows = pandas.read_csv(DATA / "survey-format-2.csv")
    assert rows.deal.tolist() == [1, 2, 3, 4, 2**53 - 1, 1, 2]
    assert rows.rules.tolist()[4:6] == ["classic", "classic,reserve=7"]
    assert rows.length[rows.verdict == "winnable"].tolist() == [130, 187]
    assert rows.length.count() == 2
    assert rows.select_dtypes(exclude="number").columns.tolist() == [
        *("rules", "verdict", "cards", "release")
    ]


def test_the_command_can_judge_the_example_too(tmp_path):
    command = [*COMMAND, "evaluate", f"{EXAMPLE}:reserve_first", "--deals", "2", "--jobs", "1"]
    assert " of 2 games" in subprocess.check_output(command, cwd=tmp_path, text=True)
