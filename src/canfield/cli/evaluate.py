"""`canfield evaluate`."""

import os
import sys
from contextlib import redirect_stdout
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from textwrap import indent
from traceback import format_exception
from types import ModuleType
from typing import Annotated, cast

import typer

from canfield import baselines
from canfield.cli import options
from canfield.cli.output import Answer, Status, fail, say, say_json
from canfield.cli.sweeps import steps_of
from canfield.game import CLASSIC
from canfield.game.words import listed
from canfield.research import evaluation
from canfield.research.playing import MAX_VISITS, Strategy, StrategyError
from canfield.research.report import Comparison, Report


def evaluate(
    strategies: Annotated[list[str], typer.Argument(metavar="STRATEGY", hidden=True)],
    deals: options.Deals,
    first: options.First = 1,
    rules: options.RulesOption = None,
    sweep: options.Sweep = None,
    seed: Annotated[int, typer.Option(metavar="S", help="One seed gives one result.")] = 0,
    max_visits: Annotated[
        int, options.whole_number(help="A game is lost if one position comes up more often.")
    ] = MAX_VISITS,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Judge a strategy that cannot see the hidden cards.

    STRATEGY is module:function, for a Python function from a View to a move, or one of our players:
    careless, sensible, hasty or best. Of several, each is compared with the first.
    """
    numbers, steps = options.numbers_from(first, deals), steps_of(rules or CLASSIC, sweep)
    with redirect_stdout(sys.stderr):  # What a strategy prints must not spoil the JSON.
        functions = _strategies_named(strategies)
    options.need_dask_for(scheduler)
    for step in steps:
        reports: list[Report] = []
        for name, strategy in zip(strategies, functions, strict=True):
            try:
                with redirect_stdout(sys.stderr):
                    report = evaluation.evaluate(
                        *(strategy, numbers, step.rules, jobs),
                        seed=seed,
                        max_visits=max_visits,
                        scheduler=scheduler or None,
                    )
            except StrategyError as error:
                cause = format_exception(error.__cause__) if error.__cause__ else []
                lines = [f"{name}: {error}\n", *cause, *getattr(error, "__notes__", ())]
                status = Status.FAILURE if error.raised else Status.ILLEGAL_MOVE
                fail("".join(lines).strip(), status)
            except evaluation.UnsendableError as error:
                fail(f"{name}: {error}")
            against = report.compare(reports[0]) if reports else None
            reports.append(report)
            if as_json:
                say_json({"strategy": name} | step.keys | {"first": first} | _keys(report, against))
            else:
                compared = f"\nAgainst {strategies[0]}: {against}" if against else ""
                say(f"{name}\n{indent(f'{report}{compared}', '  ')}")


def _strategies_named(names: list[str]) -> list[Strategy]:
    """Workers get the same path, so it is whole before the first module is looked for."""
    modules = [name.rpartition(":")[0] for name in names if name not in baselines.__all__]
    folders = [Path(each).parent if each.endswith(".py") else Path() for each in modules]
    sys.path[:0] = [os.fspath(folder.resolve()) for folder in folders]
    return list(map(_strategy_named, names))


def _strategy_named(name: str) -> Strategy:
    if name in baselines.__all__:
        return cast(Strategy, getattr(baselines, name))
    module, _, function = name.rpartition(":")
    if not module or not function:
        ours = listed(baselines.__all__, "or")
        fail(f"{name!r} is not a strategy: write module:function, as in mine:play, or {ours}")
    try:
        loaded = _module_in(Path(module)) if module.endswith(".py") else import_module(module)
        strategy = attrgetter(function)(loaded)
    except Exception as error:
        fail(f"cannot load {name!r}: {type(error).__name__}: {error}")
    if not callable(strategy):
        fail(f"{name!r} is not a function")
    return cast(Strategy, strategy)


def _module_in(file: Path) -> ModuleType:
    """Python has one module of each name, and it may be another file's."""
    wanted, module = file.resolve(strict=True), import_module(file.stem)
    if Path(getattr(module, "__file__", None) or "").resolve() != wanted:
        raise ImportError(f"{module} has that name already: rename the file")
    return module


def _keys(report: Report, against: Comparison | None) -> Answer:
    keys: Answer = {
        key: getattr(report, key) for key in ("games", "won", "interval", "home", "circled")
    }
    keys |= {"winnable": report.ceiling.winnable, "unknown": report.ceiling.unknown}
    if against:
        keys |= {"difference": against.difference, "difference_interval": against.interval}
    return keys
