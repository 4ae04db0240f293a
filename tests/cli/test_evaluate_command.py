import csv
import sys

import pytest

from canfield import __version__, baselines, evaluate
from tests.cli.running import canfield, objects

MINE = """
from canfield import Move, baselines

print("loading")

def play(view):
    print("thinking")
    return baselines.careless(view)

def cheat(view):
    return Move.parse("redeal")

def crash(view):
    return view.no_such_thing
"""


@pytest.fixture(autouse=True)
def _in_a_folder_with_strategies(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    for name in ("mine", "my-best"):
        sys.modules.pop(name, None)


def test_strategies_are_judged_as_the_library_does_and_compared_with_the_first():
    rules = "classic,draw=1,reserve=3"
    options = ["--deals", 8, "--first", 10, "--rules", rules, "--seed", 2, "--jobs", 1, "--json"]
    theirs, mine = objects(canfield("evaluate", "sensible", "mine:play", *options))
    careless, sensible = (
        evaluate(player, range(10, 18), rules, jobs=1, seed=2)
        for player in (baselines.careless, baselines.sensible)
    )
    assert (theirs["strategy"], theirs["won"]) == ("sensible", sensible.won)
    assert (mine["won"], mine["home"], mine["games"]) == (careless.won, careless.home, 8)
    assert mine["difference_interval"] == list(careless.compare(sensible).interval)
    assert mine["winnable"] >= mine["won"]


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("mine:cheat", 1, 'canfield replay 1 --rules classic --moves ""'),
        ("mine.py:crash", 4, "return view.no_such_thing"),
        ("mine:absent", 2, "no attribute 'absent'"),
        ("yours:play", 2, "No module named 'yours'"),
        ("elsewhere/mine.py:play", 2, "No such file"),
        ("mine", 2, "write module:function"),
    ],
)
def test_a_strategy_that_fails_is_explained(name, status, cause):
    result = canfield("evaluate", name, "--deals", 2, "--jobs", 1, "--json")
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr


def test_a_file_is_never_taken_for_another_of_its_name(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/mine.py").write_text("def play(view): pass")
    result = canfield("evaluate", "mine.py:play", "old/mine.py:play", "--deals", 2, "--jobs", 1)
    assert (result.returncode, result.stdout) == (2, "")
    assert "has that name already: rename the file" in result.stderr


def test_a_file_need_not_be_named_like_a_module(tmp_path):
    (tmp_path / "my-best.py").write_text("def play(view): pass")
    result = canfield("evaluate", "my-best.py:play", "--deals", 1, "--jobs", 1, "--json")
    assert objects(result)[0]["home"] == 1


def test_evaluate_and_autoplay_play_one_game(tmp_path):
    options = ["--seed", 0, "--jobs", 1, "--json"]
    canfield("evaluate", "best", "--first", 6, "--deals", 1, "--results", "games.csv", *options)
    [row] = csv.DictReader((tmp_path / "games.csv").read_text().splitlines())
    [played] = objects(canfield("autoplay", 6, *options))
    assert (played["moves"], played["won"]) == (row["moves"].split(), row["won"] == "1")


def test_results_are_kept_and_only_what_is_missing_or_was_edited_is_played_again(tmp_path):
    def run(deals, *more):
        options = ["--deals", deals, "--jobs", 1, "--results", "games.csv", "--json", *more]
        result = canfield("evaluate", "careless", "mine:play", *options)
        sys.modules.pop("mine")
        return objects(result), result.stderr

    first, said = run(2)
    assert first[0] == first[0] | {"seed": 0, "max_visits": 10, "release": __version__}
    assert "thinking" in said
    again, said = run(2)
    assert (again, "thinking" in said, "2 deals of 2 done already" in said) == (first, False, True)
    assert "2 deals of 3 done already" in run(3)[1]
    assert "done already" not in run(3, "--seed", 1)[1]
    (tmp_path / "mine.py").write_text("def play(view): pass")
    [_, edited], said = run(3)
    assert (edited["home"], said.count("done already")) == (1, 1)
    assert (
        "not the results of a survey"
        in canfield("survey", "--deals", 1, "--results", "games.csv").stderr
    )
