"""The experiment in docs/research.md runs as it is written, but on fewer deals."""

import re
import shlex
from pathlib import Path

from tests.cli.running import canfield

MANUAL = (Path(__file__).parents[1] / "docs" / "research.md").read_text("utf-8")


def test_the_worked_experiment_runs_and_counts_no_unknown_deal_as_lost(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    shell, python = (re.search(f"```{kind}\n(.*?)```", MANUAL, re.S)[1] for kind in ("sh", "py"))
    small = shell.replace("--deals 200", "--deals 8").replace("00000 ", "00 ")
    results = [canfield(*shlex.split(line)[1:], "--jobs", 1) for line in small.splitlines()]
    assert [result.returncode for result in results] == [0] * len(results)
    assert 0 < int(re.search(r"(\d+) deals? of 32 done already", results[1].stderr)[1]) < 32
    exec(python, {})
    assert capsys.readouterr().out.split()[:4] == ["verdict", "unknown", "unwinnable", "winnable"]
