"""`canfield deal`."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Annotated

import typer

from canfield.cli import options
from canfield.cli.entries import read_deal
from canfield.cli.output import Answer, fail, say, say_json
from canfield.coach.dealing import daily_deal, new_deal
from canfield.game import CLASSIC, Deal, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.words import quoted
from canfield.solver.solvitaire import to_solvitaire

# A deal, and the keys that come before its own.
_Dealt = tuple[Deal, Answer]


def deal(
    words: options.DealWords = None,
    new: Annotated[
        bool, typer.Option("--new", help="A deal proved winnable, as New game would deal.")
    ] = False,
    daily: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The daily challenge of a date.")
    ] = None,
    count: Annotated[
        int,
        typer.Option(
            "--count",
            "-n",
            metavar="N",
            parser=options.up_to(LAST_NUMBER),
            help="How many deals, or days.",
        ),
    ] = 1,
    rules: options.RulesOption = None,
    solvitaire: Annotated[
        bool, typer.Option("--solvitaire", help="Print each deal in Solvitaire's JSON.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Print a numbered deal, a new one, or a day's challenge.

    What it prints can be given to "canfield solve --file".
    """
    if [bool(words), new, daily is not None].count(True) != 1:
        fail("give one of a deal number, --new and --daily")
    if daily is not None and rules not in (None, CLASSIC):
        fail("the daily challenge is always played under the classic rules")
    if daily is not None:
        dealt = _dailies(daily, count)
    else:
        dealt = _numbered(" ".join(words), count) if words else _new(rules or CLASSIC, count)
    with options.refusing_bad_input(as_json):
        for one, keys in dealt:
            if solvitaire:
                say_json(to_solvitaire(one))
            elif as_json:
                say_json(keys | {"number": one.number, "deal": str(one)})
            else:
                remark = ", ".join([f"deal {one.number}", *keys.values()])
                say(f"{one}  # {remark}" if new or keys or count > 1 else str(one))


def _numbered(text: str, count: int) -> Iterator[_Dealt]:
    first = read_deal(text)
    if count > 1 and not (first.number and first.number + count - 1 <= LAST_NUMBER):
        raise NotationError(f"--count needs a deal number, and cannot pass {LAST_NUMBER}")
    yield first, {}
    if first.number:
        for number in range(first.number + 1, first.number + count):
            yield Deal.from_number(number), {}


def _new(rules: Rules, count: int) -> Iterator[_Dealt]:
    for _ in range(count):
        yield new_deal(rules), {}


def _dailies(text: str, count: int) -> Iterator[_Dealt]:
    try:
        first = date.fromisoformat(text.strip())
    except ValueError:
        raise NotationError(f"{quoted(text)} is not a date: write it as YYYY-MM-DD") from None
    if count - 1 > (date.max - first).days:
        raise NotationError(f"the calendar ends on {date.max}")
    for day in (first + timedelta(days) for days in range(count)):
        yield daily_deal(day), {"date": day.isoformat()}
