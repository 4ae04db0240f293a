"""`canfield evaluate`."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from textwrap import indent
from traceback import format_exception
from types import ModuleType

import click

from canfield import baselines
from canfield.cli import options
from canfield.cli.experiments import Experiment, experiment_options
from canfield.cli.output import Answer, Status, fail, say, say_json
from canfield.game.words import listed
from canfield.processes import UnsendableError
from canfield.research.evaluation import GamesFile, Label, play_deals
from canfield.research.playing import MAX_VISITS, Strategy, StrategyError, Trial
from canfield.research.report import CEILING, Comparison, Report


@options.command
@click.argument("strategies", metavar="STRATEGY...", nargs=-1, required=True)
@experiment_options
@options.seed
@options.number(
    "--max-visits", default=MAX_VISITS, help="A game is lost if one position comes up more often."
)
def evaluate(strategies: Sequence[str], run: Experiment, seed: int, max_visits: int) -> None:
    """Judge a strategy that cannot see the hidden cards.

    STRATEGY is module:function or file.py:function, for a function from a View to a move; or our
    careless, sensible, taught, hasty or best. Of several, each is compared with the first.
    """
    numbers, first = run.numbers, run.first
    with redirect_stdout(sys.stderr):  # What a strategy prints must not spoil the JSON.
        players = _strategies_named(strategies)
    with run.file(GamesFile) as file:
        for step in run.steps:
            trial, reports = Trial(step.rules, seed, max_visits), list[Report]()
            for strategy, label in players:
                name, held = label.strategy, file.results(trial, label, numbers) if file else {}
                run.mention_done(held)
                keep = partial(file.append, trial, label) if file else None
                with _faults_of(name), redirect_stdout(sys.stderr):
                    report = play_deals(strategy, numbers, trial, run.runner, held, keep)
                against = report.compare(reports[0]) if reports else None
                reports.append(report)
                if run.as_json:
                    scope = {"strategy": name} | step.keys | {"first": first}
                    say_json(scope | _keys(report, against))
                else:
                    compared = f"\nAgainst {strategies[0]}: {against}" if against else ""
                    say(f"{name}, on deals from {first}\n{indent(f'{report}{compared}', '  ')}")


@contextmanager
def _faults_of(name: str) -> Iterator[None]:
    try:
        yield
    except StrategyError as error:
        if not error.raised:
            fail(f"{name}: {error}", Status.ILLEGAL_MOVE)
        cause = format_exception(error.__cause__) if error.__cause__ else error.__notes__
        fail(f"{name}: {error}\n{''.join(cause)}".strip(), Status.FAILURE)
    except UnsendableError as error:
        fail(f"{name}: {error}")


def _strategies_named(names: Sequence[str]) -> list[tuple[Strategy, Label]]:
    """Workers get the same path, so it is whole before the first module is looked for."""
    modules = [name.rpartition(":")[0] for name in names if name not in baselines.__all__]
    folders = [Path(each).parent if each.endswith(".py") else Path() for each in modules]
    sys.path[:0] = [os.fspath(folder.resolve()) for folder in folders]
    return list(map(_strategy_named, names))


def _strategy_named(name: str) -> tuple[Strategy, Label]:
    if name in baselines.__all__:
        return getattr(baselines, name), Label.of(getattr(baselines, name), name)
    module, _, function = name.rpartition(":")
    if not module or not function:
        ours = listed(baselines.__all__, "or")
        fail(f"{name!r} is not a strategy: write module:function, as in mine:play, or {ours}")
    try:
        loaded = _module_in(Path(module)) if module.endswith(".py") else import_module(module)
        strategy = attrgetter(function)(loaded)
        label = Label.of(strategy, name)
    except Exception as error:
        fail(f"cannot load {name!r}: {type(error).__name__}: {error}")
    if not callable(strategy):
        fail(f"{name!r} is not a function")
    return strategy, label


def _module_in(file: Path) -> ModuleType:
    """Python has one module of each name, and it may be another file's."""
    wanted, module = file.resolve(strict=True), import_module(file.stem)
    if Path(getattr(module, "__file__", None) or "").resolve() != wanted:
        raise ImportError(f"{module} has that name already: rename the file")
    return module


def _keys(report: Report, against: Comparison | None) -> Answer:
    names = ("games", "won", "interval", "home", "circled", "seed", "max_visits", "release")
    keys: Answer = {name: getattr(report, name) for name in names}
    keys |= {"winnable": report.ceiling.winnable, "unknown": report.ceiling.unknown}
    keys |= CEILING._asdict()
    if against:
        keys |= {"difference": against.difference, "difference_interval": against.interval}
    return keys
