"""The arguments and options that several commands share."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial, wraps
from inspect import signature
from typing import Any

import click

from canfield.cli.output import Status, fail, mention, say_json, status_of
from canfield.game import Game, IllegalMoveError, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.words import quoted
from canfield.processes import WorkerError
from canfield.research.deal_files import read_deal
from canfield.research.limits import Limits
from canfield.solver import DEFAULT_MEMORY_MB, DEFAULT_TIMEOUT

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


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


def command(run: Callable[..., None], epilog: str | None = None) -> click.Command:
    return click.command(cls=_Command, epilog=epilog)(run)  # One decorator would keep one help.


deal_command = partial(
    command,
    epilog="DEAL is a deal number, such as 1729, a deal line of 52 cards, or a game's link. Other "
    "programs number their deals differently, so give the cards of those.",
)
flag = partial(click.option, is_flag=True)


def bundle(name: str, make: Callable[..., object], *options: Decorator) -> Decorator:
    """Options that reach a command as its one argument `name`, which `make` builds from them."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def bundled(**given: object) -> None:
            made = make(**{key: given.pop(key) for key in signature(make).parameters})
            command(**given, **{name: made})

        decorated: Callable[..., None] = bundled
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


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
jobs = number("--jobs", "-j", most=1024, help="Processes; one a core by default.")
seed = click.option("--seed", metavar="S", default=0, help="One seed gives one result.")
limits = bundle(
    "limits",
    lambda timeout, memory, max_positions: Limits.of(
        ... if timeout is None else timeout, memory, max_positions
    ),
    click.option(
        "--timeout",
        metavar="SECONDS",
        type=_seconds,
        help=f"Time for one deal: {DEFAULT_TIMEOUT:g} by default, and inf for no limit.",
    ),
    number("--memory", metavar="MB", most=2**20, default=DEFAULT_MEMORY_MB, help="For a search."),
    number(
        "--max-positions",
        most=10**15,
        help="Positions for one deal, in place of the default timeout. "
        "Every machine then gives the same verdicts.",
    ),
)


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
