"""The arguments and options that several commands share."""

import logging
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from canfield.cli.output import Status, fail, mention, say_json, status_of
from canfield.game import Game, IllegalMoveError, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.words import quoted
from canfield.processes import WorkerError
from canfield.research.deal_files import read_deal
from canfield.research.limits import Limits
from canfield.research.runs import runner_for
from canfield.solver import DEFAULT_MEMORY_MB, DEFAULT_TIMEOUT

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

_MOST_JOBS = 1024
_MOST_MEMORY_MB = 2**20
_MOST_POSITIONS = 10**15


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The last of a repeated option counts, so that a script can override one. Say so."""
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
            if takes_one and count > 1:
                mention(f"{option.opts[0]} is given {count} times: only the last one counts")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except WorkerError as error:
            fail(str(error), Status.FAILURE)


command = click.command(cls=_Command)
deal_command = click.command(
    cls=_Command,
    epilog="DEAL is a deal number, such as 1729, a deal line of 52 cards, or a game's link. Other "
    "programs number their deals differently, so give the cards of those.",
)
flag = partial(click.option, is_flag=True)


def number(*names: str, most: int = LAST_NUMBER, metavar: str = "N", **more: Any) -> Decorator:
    """An option that counts from 1. It may be written as 200000, 200,000 or 200_000."""

    def parse(text: str) -> int:
        digits = re.sub(r"[,_](?=[0-9]{3}(?![0-9]))", "", str(text).strip())
        if not re.fullmatch("[0-9]{1,20}", digits) or not 1 <= int(digits) <= most:
            raise click.BadParameter(f"give a whole number from 1 to {most:,}, not {quoted(text)}")
        return int(digits)

    return click.option(*names, metavar=metavar, type=parse, show_default=True, **more)


def _rules(text: str) -> Rules:
    try:
        return Rules.parse(text)
    except NotationError as error:
        raise click.BadParameter(str(error)) from None


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:  # "nan" is not.
            return float(text)
    raise click.BadParameter("give a number of seconds, or inf for no limit")


deal = click.argument("deal", metavar="DEAL", nargs=-1)  # A deal line works without quotes.
files = click.option(
    "--file",
    "-f",
    "files",
    metavar="FILE",
    multiple=True,
    help="Deals or links, one to a line; a CSV with a deal column; or JSON, such as ours, "
    "Solvitaire's or a player's exported record. Give - for standard input. "
    "Repeat it for several files.",
)
moves = click.option(
    "--moves", "-m", metavar="MOVES", help='Moves to play first, such as "draw 7H-F QS-3".'
)
rules = click.option(
    "--rules",
    "-r",
    metavar="RULES",
    type=_rules,
    help="A game and any options, as in rainfall,passes=2: see canfield --help.",
)
as_json = flag("--json", "as_json", help="Print JSON, one object to a line.")
jobs = number("--jobs", "-j", most=_MOST_JOBS, help="Processes; one a core by default.")
seed = click.option("--seed", metavar="S", default=0, help="One seed gives one result.")
timeout = click.option(
    "--timeout",
    metavar="SECONDS",
    type=_seconds,
    help=f"Time for one deal: {DEFAULT_TIMEOUT:g} by default, and inf for no limit.",
)
memory = number(
    "--memory", metavar="MB", most=_MOST_MEMORY_MB, default=DEFAULT_MEMORY_MB, help="For a search."
)
max_positions = number(
    "--max-positions",
    most=_MOST_POSITIONS,
    help="Positions for one deal, in place of the default timeout. "
    "Every machine then gives the same verdicts.",
)
deals = number("--deals", required=True, help="How many deals, with consecutive numbers.")
first = number("--first", metavar="NUMBER", default=1, help="The first of them.")
sweeps = click.option(
    "--sweep",
    "sweeps",
    metavar="OPTION=VALUES",
    multiple=True,
    help="Do it for each value of one option of the rules, as in reserve=0..26 or draw=1,3. "
    "Several make a grid.",
)
results = click.option(
    "--results", metavar="FILE", type=Path, help="Keep each result in this CSV, and go on from it."
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")


def limits_from(timeout: float | None, memory: int, max_positions: int | None) -> Limits:
    return Limits.of(... if timeout is None else timeout, memory, max_positions)


def numbers_from(first: int, deals: int) -> range:
    if first + deals - 1 > LAST_NUMBER:
        fail(f"the deals would pass the last deal number, {LAST_NUMBER}")
    return range(first, first + deals)


def need_dask_for(scheduler: str | None) -> None:
    if scheduler:
        try:
            runner_for(None, scheduler)
        except ImportError as error:
            fail(str(error))
        # Dask logs a traceback for each failure, and the command names the cause in one line.
        logging.disable(logging.CRITICAL)


@contextmanager
def refusing_bad_input(as_json: bool) -> Iterator[None]:
    """Ends the command, with the cause, if a deal or moves in its arguments are wrong."""
    try:
        yield
    except (NotationError, IllegalMoveError) as error:
        if as_json:
            say_json({"line": 1, "error": str(error)})
        fail(str(error), status_of(error))


def game_from(
    words: Sequence[str], rules: Rules | None, moves: str | None, as_json: bool, **how: bool
) -> Game:
    """The game of DEAL. `how` has the keywords of `Entry.game`."""
    with refusing_bad_input(as_json):
        return read_deal(" ".join(words)).game(rules, moves, **how)


def need_deal_or_files(words: Sequence[str], files: Sequence[str]) -> None:
    if words and "." in words[0] and os.path.isfile(words[0]):  # noqa: PTH113 (it never raises)
        fail(f"{words[0]!r} is a file: put --file before each file")
    if bool(files) == bool(words):
        fail("give either a deal or --file")
