"""Each of these faults gives a false loss, which no replay can catch. A proof must catch it.

All are compiled into one copy of the solver, and the variable PLANTED_FAULT switches one on. If a
change lets one escape, give `test_shortcuts` a kind of game, or a table, on which it shows.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]
SOLVER = Path("src/canfield/solver")


class Fault(NamedTuple):
    name: str
    caught_by: str  # a kind of game in `test_shortcuts`, or the name of another proof
    module: str
    right: str  # an expression that the module has once
    wrong: str


# fmt: off
FAULTS = [
    Fault("safe cards are forced under take-back", "colours",
          "board", "0 if self.take_back else safe_rounds", "safe_rounds"),
    Fault("a card is safe one rank too soon", "colours, open cards",
          "board", "at.home | safe", "at.home | wanted | next_in_suit(wanted)"),
    Fault("a safe card is forced from a group", "columns, open cards",
          "board", "self.layout.draw == 1", "True"),
    Fault("open cards do not go home in a row", "colours, open cards",
          "board", "previous_in_suit(more)", "previous_in_suit(more & ~loose)"),
    Fault("one twin at home makes a card safe", "colours, open cards",
          "colour_board", "above(with_two(cards))", "above(with_one(cards))"),
    Fault("links are not chained", "colours, open cards",
          "colour_board", "more & self.holders", "more & ~with_one(loose) & self.holders"),
    Fault("a loose card never counts as its twin", "test_a_narrow_win",
          "colour_board", "self.open_cards & at.columns", "0"),
    Fault("of two open twins, the one in the way stays", "colours, all open",
          "colour_board", "open_pair & at.columns & at.ends", "0"),
    Fault("a base card is always safe", "ranks, one pass",
          "rank_board", "self.may_cover & ~cards", "~(cards | LAST_CARDS) & ALL_CARDS"),
    Fault("a column of ranks never moves whole", "ranks",
          "rank_board", "at_hand & ~safe | at.roots", "at_hand & ~safe"),
    Fault("the last card that is turned is out of reach", "colours, open cards",
          "layout", "at.lasts | self._last_of(at.stock)", "at.lasts"),
    Fault("the groups do not shift behind a played card", "test_the_steps_of_real_columns",
          "layout", "lasts & front | firsts & behind", "lasts & (front | behind)"),
    Fault("only whole columns move in the open game", "columns, open cards",
          "open_board", "self.movable(at)", "at.roots"),
    Fault("an open twin is taken for a deadlock", "test_a_narrow_win",
          "open_board", "self._unsure(at)", "0"),
    Fault("an open end is never ready to go home", "columns, open cards",
          "open_board", "at.ends & self.open_cards", "0"),
    Fault("no link is built on real columns", "columns, open cards",
          "open_board", "lowest(holders & loose)", "0"),
    Fault("a loss with fewer redeals counts", "colours, two passes",
          "memo", "entry.redeals >= at.redeals", "True"),
    Fault("one tried card stands for all", "colours, open cards",
          "memo", "not untried", "True"),
    Fault("the key forgets the roots", "colours, open cards",
          "memo", "at.roots | at.on_high_row", "at.on_high_row"),
    Fault("a circle is lost before its start is", "any mix",
          "search", "frame.earliest == frame.entry", "True"),
    Fault("a search that stops leaves its path for lost", "a looser game",
          "search", "outcome != Outcome.LOST", "False"),
    Fault("a shared loss forgets what an easier game saw", "test_a_loss_that_is_shared",
          "search", "game.looked_at", "0"),
    Fault("a shared loss forgets the cards wanted at home", "test_a_loss_that_is_shared",
          "last_pass", "wanted_after(at.home) & of_same_rank(at.ends)", "0"),
    Fault("a shared loss forgets the waste", "test_a_loss_that_is_shared",
          "last_pass", "self.layout.cards_from[index_of(deepest)]", "0"),
    Fault("a stuck game has no redeal", "colours, two passes",
          "quick_losses", "not stock and not (redeals and waste)", "not stock"),
    Fault("a stuck game never uncovers a card", "colours, one pass",
          "quick_losses", "self._up(going & covers)", "0"),
    Fault("the stock gives the reserve no links", "ranks, one pass",
          "quick_losses", "out | unturned", "out"),
    Fault("a jam forgets the lowest card of each suit", "test_a_loss_that_is_shared",
          "quick_losses", "(at.firsts | at.seconds | at.lasts) & ~always", "0"),
    Fault("a jam counts with a redeal left", "columns, two passes",
          "quick_losses", "not at.redeals", "True"),
    Fault("a deadlock counts where a last card may move", "test_a_narrow_win",
          "methods", 'Deadlocks() if rules.move == "column" else None',
          'Deadlocks() if rules.move != "any" else None'),
    Fault("quick losses count under take-back", "any mix",
          "methods", "has_redeals_to_spare(table) or rules.take_back",
          "has_redeals_to_spare(table)"),
    Fault("losses are shared with a redeal left", "columns, two passes",
          "methods", "table.redeals_left == 0", "table.redeals_left in (0, 1)"),
    Fault("the looser game cuts the wrap", "test_a_narrow_win",
          "methods", "search_under(traits.looser, _last(looser_games))",
          "search_under(replace(traits.looser, wrap='cut'), None)"),
    Fault("an open game asks one that turns more cards", "a looser open game",
          "methods", "looser[level]", "looser[-1]"),
    Fault("any number of columns counts as four", "any mix",
          "methods", '{"columns", "build"}', '{"build"}'),
]
# fmt: on


def planted(source, module):
    for number, fault in enumerate(FAULTS, 1):
        if fault.module == module:
            assert source.count(fault.right) == 1, fault.name
            switch = f"(({fault.wrong}) if PLANTED_FAULT == {number} else ({fault.right}))"
            source = source.replace(fault.right, switch)
    return source


def test_each_fault_still_has_its_place():
    for module in {fault.module for fault in FAULTS}:
        compile(planted((ROOT / SOLVER / f"{module}.py").read_text(), module), module, "exec")


@pytest.fixture(scope="module")
def faulty_copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("planted")
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(ROOT / "src/canfield", copy / "src/canfield", ignore=compiled)
    shutil.copy(ROOT / "setup.py", copy)
    for path in (copy / SOLVER).glob("*.py"):
        path.write_text(planted(path.read_text(), path.stem))
    with (copy / SOLVER / "bits.pxd").open("a") as types:
        types.write("\ncdef int PLANTED_FAULT\n")
    for module in "bits", "methods":
        with (copy / SOLVER / f"{module}.py").open("a") as source:
            source.write("\nimport os\nPLANTED_FAULT = int(os.environ['PLANTED_FAULT'])\n")
    build = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", "src"]
    subprocess.run(build, cwd=copy, env=os.environ | {"CFLAGS": "-O1"}, check=True)
    return copy


def run_proofs(copy, number, *tests):
    """Stops at the first failure."""
    settings = {"PYTHONPATH": str(copy / "src"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "-m", "", "--noconftest", "--tb=line", *tests],
        cwd=ROOT,
        env=os.environ | settings | {"PLANTED_FAULT": str(number)},
        capture_output=True,
        text=True,
        check=False,
    )


def proofs_named(name):
    if name.startswith("test_"):
        return ["tests/solver/test_exactness.py", "tests/solver/test_shortcuts.py", "-k", name]
    test = "tests/solver/test_shortcuts.py::test_a_plain_search_confirms"
    return [f"{test}_the_losses[{name}]", f"{test}_many_more[{name}]"]


@pytest.mark.slow
def test_the_copy_is_sound_until_a_fault_is_switched_on(faulty_copy):
    result = run_proofs(faulty_copy, 0, "tests/solver/test_shortcuts.py", "-m", "not slow")
    assert result.returncode == pytest.ExitCode.OK, result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_a_proof_catches_the_fault(faulty_copy, fault):
    result = run_proofs(faulty_copy, FAULTS.index(fault) + 1, *proofs_named(fault.caught_by))
    assert result.returncode == pytest.ExitCode.TESTS_FAILED, result.stdout
    assert "assert" in result.stdout.lower(), result.stdout  # and not some other error
