"""`canfield deal`."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

import click

from canfield.cli import options
from canfield.cli.output import Answer, fail, game_keys, mention, say, say_json
from canfield.coach import catalogue
from canfield.coach.catalogue import Grade
from canfield.coach.dealing import new_deal
from canfield.game import CLASSIC, Deal, Game, NotationError, Rules
from canfield.game.deals import LAST_NUMBER
from canfield.game.links import parse_date
from canfield.game.words import listed
from canfield.research.solvitaire import to_solvitaire
from canfield.solver import Verdict

# A game, and the keys that come before its own.
_Dealt = tuple[Game, Answer]


@options.deal_command
@options.deal
@options.flag("--new", help="A deal proved winnable, as New game would deal.")
@click.option("--daily", metavar="YYYY-MM-DD", help="The daily challenge of a date.")
@options.number("--count", "-n", default=1, help="How many deals, or days.")
@click.option(
    "--difficulty",
    type=click.Choice(Grade, case_sensitive=False),
    help="With --new: the grade. All grades unless given.",
)
@options.rules
@options.flag("--solvitaire", help="Print each deal in Solvitaire's JSON.")
@options.as_json
def deal(
    deal: Sequence[str],
    new: bool,
    daily: str | None,
    count: int,
    difficulty: Grade | None,
    rules: Rules | None,
    solvitaire: bool,
    as_json: bool,
) -> None:
    """Print a numbered deal, a new one, or a day's challenge.

    What it prints can be given to "canfield solve --file".
    """
    if [bool(deal), new, daily is not None].count(True) != 1:
        fail("give one of a deal number, --new and --daily")
    if daily is not None and rules not in (None, CLASSIC):
        fail("the daily challenge is always played under the classic rules")
    if difficulty and not new:
        fail("--difficulty goes with --new")
    if daily is not None:
        dealt = _dailies(daily, count)
    elif deal:
        dealt = _numbered(options.game_from(deal, rules, None, as_json), count)
    else:
        dealt = _new(rules or CLASSIC, difficulty, count)
    with options.refusing_bad_input(as_json):
        for game, keys in dealt:
            if solvitaire:
                say_json(to_solvitaire(game.deal, game.rules))
            elif as_json:
                say_json(keys | game_keys(game))
            elif keys or count > 1 or game.rules != CLASSIC:
                say(f"{game.deal}  # {', '.join(_remarks(game, keys))}")
            else:
                say(str(game.deal))


def _numbered(game: Game, count: int) -> Iterator[_Dealt]:
    first = game.deal.number or 0
    if count > 1 and not (first and first + count - 1 <= LAST_NUMBER):
        raise NotationError(f"--count needs a deal number, and cannot pass {LAST_NUMBER}")
    yield game, {}
    for number in range(first + 1, first + count):
        yield Game(Deal.from_number(number), game.rules), {}


def _new(rules: Rules, grade: Grade | None, count: int) -> Iterator[_Dealt]:
    grades = catalogue.grades(rules)
    if grade and not grades:
        mention(f"{rules} has no grades: dealing proved games of no grade")
    elif grade and grade not in grades:
        offered = listed([*grades], "and")
        mention(f"{rules} has only {offered} deals: dealing the nearest to {grade}")
    used: set[int] = set()
    for _ in range(count):
        dealt = new_deal(rules, grade, avoid=used)
        assert dealt.deal.number
        if dealt.deal.number in used:
            used.clear()  # The grade has run out.
        used.add(dealt.deal.number)
        proved = dealt.verdict is Verdict.WINNABLE
        if not proved:
            mention(f"deal {dealt.deal.number} is not proved: a second's search found no win")
        yield Game(dealt.deal, rules), {"difficulty": dealt.grade, "proved": proved}


def _dailies(text: str, count: int) -> Iterator[_Dealt]:
    first = parse_date(text)
    if count - 1 > (date.max - first).days:
        raise NotationError(f"the calendar ends on {date.max}")
    for day in (first + timedelta(days) for days in range(count)):
        daily = catalogue.daily(day)
        yield (
            Game(daily.deal),
            {"date": day.isoformat(), "difficulty": daily.grade, "par": daily.par},
        )


def _remarks(game: Game, keys: Answer) -> Iterator[str]:
    """`solve --file` reads the first, so that the line keeps its number and its rules."""
    name = f"deal {game.deal.number}" if game.deal.number else "deal"
    yield name if game.rules == CLASSIC else f"{name} under {game.rules}"
    yield from filter(None, (keys.get("date"), keys.get("difficulty")))
    if "par" in keys:
        yield f"par {keys['par']}"
    if keys.get("proved") is False:
        yield "not proved winnable"
