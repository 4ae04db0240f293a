"""The arguments and options that several commands share."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from canfield.cli.output import fail, say_json, status_of
from canfield.game import Game, IllegalMoveError, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.words import quoted
from canfield.research.deal_files import read_deal
from canfield.research.limits import Limits
from canfield.research.runs import runner_for
from canfield.solver import DEFAULT_TIMEOUT

_MOST_JOBS = 1024
_MOST_MEMORY_MB = 2**20
_MOST_POSITIONS = 10**15


def whole_number(*names: str, help: str, metavar: str = "N", most: int = LAST_NUMBER) -> Any:
    """An option that counts from 1. It may be written as 200000, 200,000 or 200_000."""

    def parse(text: str) -> int:
        digits = re.sub(r"[,_](?=[0-9]{3}(?![0-9]))", "", str(text).strip())
        if not re.fullmatch("[0-9]{1,20}", digits) or not 1 <= int(digits) <= most:
            raise typer.BadParameter(f"give a whole number from 1 to {most:,}, not {quoted(text)}")
        return int(digits)

    return typer.Option(*names, metavar=metavar, parser=parse, help=help)


def _parse_rules(text: str) -> Rules:
    try:
        return Rules.parse(text)
    except NotationError as error:
        raise typer.BadParameter(str(error)) from None


def _check_timeout(seconds: float | None) -> float | None:
    if seconds is not None and not seconds >= 0:  # Written so as to refuse "nan" too.
        raise typer.BadParameter("give a number of seconds, or inf for no limit")
    return seconds


# A list, so that a deal line works without quotes. Typer would show that type, so `DEAL_HELP`
# describes it instead.
DEAL_HELP = (
    "DEAL is a deal number, such as 1729, a deal line of 52 cards, or a game's link. Other "
    "programs number their deals differently, so give the cards of those."
)
DealWords = Annotated[
    list[str] | None,
    typer.Argument(metavar="DEAL", hidden=True),
]
Files = Annotated[
    list[str] | None,
    typer.Option(
        "--file",
        "-f",
        metavar="FILE",
        help="Deals or links, one to a line; a CSV with a deal column; or JSON, such as ours, "
        "Solvitaire's or a player's exported record. "
        "Give - for standard input. Repeat it for several files.",
    ),
]
Moves = Annotated[
    str | None,
    typer.Option(
        "--moves",
        "-m",
        metavar="MOVES",
        help='Moves to play first, such as "draw 7H-F QS-3", in place of any that a game brings.',
    ),
]
RulesOption = Annotated[
    Rules | None,
    typer.Option(
        "--rules",
        "-r",
        metavar="RULES",
        parser=_parse_rules,
        help="A game and any options, as in rainfall,passes=2: see canfield --help.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]
Jobs = Annotated[
    int | None,
    whole_number("--jobs", "-j", most=_MOST_JOBS, help="Processes; one a core by default."),
]
Timeout = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        callback=_check_timeout,
        help=f"Time for one deal: {DEFAULT_TIMEOUT:g} by default, and inf for no limit.",
    ),
]
Memory = Annotated[
    int, whole_number(metavar="MB", most=_MOST_MEMORY_MB, help="Memory for one search.")
]
MaxPositions = Annotated[
    int | None,
    whole_number(
        most=_MOST_POSITIONS,
        help="Positions for one deal, in place of the default timeout. "
        "Every machine then gives the same verdicts.",
    ),
]
Deals = Annotated[int, whole_number(help="How many deals, with consecutive numbers.")]
First = Annotated[int, whole_number(metavar="NUMBER", help="The first of them.")]
Sweeps = Annotated[
    list[str] | None,
    typer.Option(
        "--sweep",
        metavar="OPTION=VALUES",
        help="Do it for each value of one option of the rules, as in reserve=0..26 or draw=1,3. "
        "Several make a grid.",
    ),
]
Results = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Keep each result in this CSV, and go on from those it holds."
    ),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]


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
    words: list[str] | None,
    rules: Rules | None,
    moves: str | None,
    as_json: bool,
    partly_known: bool = False,
) -> Game:
    """The game of DEAL, which may have `??` in it if it is `partly_known`."""
    with refusing_bad_input(as_json):
        return read_deal(" ".join(words or ())).game(rules, moves, partly_known=partly_known)


def need_deal_or_files(words: list[str] | None, files: list[str] | None) -> None:
    if words and "." in words[0] and os.path.isfile(words[0]):  # noqa: PTH113 (it never raises)
        fail(f"{words[0]!r} is a file: put --file before each file")
    if bool(files) == bool(words):
        fail("give either a deal or --file")
