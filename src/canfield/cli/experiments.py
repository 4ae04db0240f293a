"""What `survey` and `evaluate` share: deals, sweeps of the rules, and a file to go on from."""

import logging
import re
import sys
from collections.abc import Iterator, Sequence, Sized
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from canfield.cli import options
from canfield.cli.output import Answer, fail, mention
from canfield.game import CLASSIC, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.options import Choice, Option
from canfield.game.rules import OPTIONS
from canfield.game.words import counted, listed, quoted, split_words
from canfield.research.results_file import ResultsFile, ResultsFileError
from canfield.research.runs import runner_for

_MOST_VALUES = 1000
_File = TypeVar("_File", bound=ResultsFile[Any])


class Step(NamedTuple):
    """One set of rules, with what tells it from the others: in words, and as keys for JSON."""

    rules: Rules
    label: str
    keys: Answer


@dataclass
class Experiment:
    deals: int
    first: int
    rules: Rules | None
    sweeps: Sequence[str]
    jobs: int | None
    results: Path | None
    scheduler: str | None
    as_json: bool

    def __post_init__(self) -> None:
        self.numbers = range(self.first, self.first + self.deals)
        if self.numbers[-1] > LAST_NUMBER:
            fail(f"the deals would pass the last deal number, {LAST_NUMBER}")
        self.steps = steps_of(self.rules or CLASSIC, self.sweeps)
        try:
            self.runner = runner_for(self.jobs, self.scheduler or None)
        except ImportError as error:
            fail(str(error))
        # Dask logs a traceback for each failure, and the command names the cause in one line.
        if self.scheduler:
            logging.disable(logging.CRITICAL)

    @contextmanager
    def file(self, kind: type[_File]) -> Iterator[_File | None]:
        path, wanted = self.results, [step.rules for step in self.steps]
        try:
            with kind(path, wanted) if path else nullcontext() as file:
                yield file
        except ResultsFileError as error:
            fail(str(error))
        except KeyboardInterrupt:
            if path and sys.stderr.isatty():
                mention("stopped: run the same command to go on")
            raise

    def mention_done(self, *held: Sized) -> None:
        """`held` is what the file has of each run."""
        if done := sum(map(len, held)):
            mention(f"{counted(done, 'deal')} of {self.deals * len(held):,} done already")


experiment_options = options.bundle(
    "run",
    Experiment,
    options.number("--deals", required=True, help="How many deals, with consecutive numbers."),
    options.number("--first", metavar="NUMBER", default=1, help="The first of them."),
    options.rules,
    click.option(
        "--sweep",
        "sweeps",
        metavar="OPTION=VALUES",
        multiple=True,
        help="Do it for each value of one option of the rules, as in reserve=0..26 or draw=1,3. "
        "Several make a grid.",
    ),
    options.jobs,
    click.option("--results", metavar="FILE", type=Path, help="A CSV to keep and to go on from."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
    options.as_json,
)


def steps_of(rules: Rules, sweeps: Sequence[str]) -> list[Step]:
    """Every mix of the values, with the last sweep's changing fastest."""
    swept = dict(map(_choices, sweeps))
    if len(swept) < len(sweeps):
        fail("--sweep names an option twice: list its values in one, as in draw=1,3")
    steps = []
    for choices in product(*swept.values()):
        mix = dict(zip(swept, choices, strict=True))
        changes: Answer = {OPTIONS[name].field: choice.value for name, choice in mix.items()}
        label = ",".join(f"{name}={choice.text}" for name, choice in mix.items())
        keys = {name: int(c.text) if c.text.isdigit() else c.text for name, c in mix.items()}
        mixed = replace(rules, **changes)
        steps.append(Step(mixed, label, {"rules": str(mixed)} | keys))
    return steps


def _choices(sweep: str) -> tuple[str, list[Choice]]:
    name, _, written = (part.strip() for part in sweep.lower().partition("="))
    if name not in OPTIONS or not split_words(written):
        fail(
            f"--sweep needs an option and its values, as in reserve=0..26, not {quoted(sweep)}: "
            f"the options are {listed(list(OPTIONS))}"
        )
    try:
        values = [value for word in split_words(written) for value in _values(OPTIONS[name], word)]
    except NotationError as error:
        fail(f"--sweep: {error}")
    return name, list(map(OPTIONS[name].choice, dict.fromkeys(values)))


def _values(option: Option, word: str) -> list[object]:
    """One value, or those from one to another, as in `0..26`, `0-26` or `A..K`."""
    if not (ends := re.fullmatch(r"(\d+|[atjqk])(?:\.\.|-)(\d+|[atjqk])", word)):
        return [option.read(word)]
    first, last = map(option.read, ends.groups())
    assert isinstance(first, int)
    assert isinstance(last, int)
    if not 0 <= last - first < _MOST_VALUES:
        raise NotationError(f"{quoted(word)} must run upwards, by less than {_MOST_VALUES:,}")
    return list(range(first, last + 1))
