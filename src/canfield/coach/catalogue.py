"""The graded deals and the daily challenges that ship with the game. See docs/coach.md."""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from canfield.game import CLASSIC, Deal, Rules

VERSION = 1
FIRST_DAY = date(2026, 1, 1)
_FEWEST_DEALS = 100  # A rarer grade is not offered.


class Grade(StrEnum):
    """How hard a deal is for players who cannot see the hidden cards."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Daily:
    """A day's challenge, under the classic rules. `par` is the shortest line found, in moves."""

    deal: Deal
    grade: Grade
    par: int


def graded_rules() -> list[Rules]:
    return [CLASSIC, *map(Rules.parse, _stored("grades")["games"])]


def grades(rules: Rules) -> tuple[Grade, ...]:
    """The grades on offer under `rules`, easiest first. Most mixes of options have none."""
    return tuple(grade for grade in Grade if numbers(grade, rules))


def numbers(grade: Grade, rules: Rules = CLASSIC) -> tuple[int, ...]:
    """The deals of this grade that New game draws from. None of them is a daily challenge."""
    if rules == CLASSIC:
        return tuple(_stored("catalogue")["grades"][grade])
    game = _stored("grades")["games"].get(str(rules))
    found = game["grades"][grade] if game else []
    return tuple(found) if len(found) >= _FEWEST_DEALS else ()


def dailies() -> list[tuple[int, str, int]]:
    """The number, the grade and the par of each, from the first day on."""
    return list(_stored("catalogue")["dailies"])


def daily(day: date) -> Daily:
    """The dailies are a whole number of weeks, so they repeat with their weekdays kept."""
    days = dailies()
    number, grade, par = days[(day - FIRST_DAY).days % len(days)]
    return Daily(Deal.from_number(number), Grade(grade), par)


def grade_of(deal: Deal, rules: Rules = CLASSIC) -> Grade | None:
    """The grade of a numbered deal under `rules`, if the catalogue has it."""
    return _grades_by_number(rules).get(deal.number)


@lru_cache(maxsize=16)
def _grades_by_number(rules: Rules) -> dict[int | None, Grade]:
    days = dailies() if rules == CLASSIC else []
    found: dict[int | None, Grade] = {number: Grade(grade) for number, grade, _ in days}
    return found | {number: grade for grade in Grade for number in numbers(grade, rules)}


@cache
def _stored(name: str) -> Any:
    return json.loads((files("canfield.coach") / "data" / f"{name}.json").read_bytes())
