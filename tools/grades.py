"""Grades deals for the games other than `classic`: python -m tools.grades FILE

FILE is src/canfield/coach/data/grades.json, or a new one. The deals in it are kept if the solver
still proves them quickly, and the search goes on from where it stopped. See docs/coach.md.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from canfield import Deal, Game, Rules, solve
from canfield.coach.catalogue import VERSION, Grade
from canfield.coach.planner import HASTY
from canfield.coach.players import autoplay
from canfield.solver.plans import QuickGames

# Each game has deal numbers of its own, from this many millions.
MILLIONS = {
    "relaxed": 21,
    "classic,draw=1": 22,
    "relaxed,draw=1": 23,
    "blake-gent": 24,
    "traditional": 25,
    "superior": 26,
    "rainfall": 27,
    "rainbow": 28,
    "storehouse": 29,
    "chameleon": 30,
}
DEALS_A_GRADE = 200
RAREST = 2500  # A grade is given up when fewer than one deal in this many has it.
BLOCK = 500
# A hint has 500,000 positions to find the deal's line. The room to spare lets a deal outlast
# changes to the order of the search.
POSITIONS_TO_ENTER, POSITIONS_TO_STAY = 5000, 100_000

TRIES, FIRST_TRIES = 40, 10
MISSES = 4  # in 100
QUICK_WINS = {
    Grade.EASY: range(28, TRIES + 1),
    Grade.MEDIUM: range(8, 21),
    Grade.HARD: range(1, 5),
    Grade.EXPERT: range(1),
}


def grade_of(game: Game, wanted: list[Grade]) -> Grade | None:
    """The grade of `game`, if it is one of those `wanted`. The cheapest tests come first."""
    quick = QuickGames(game.table, seed=1, misses=MISSES)
    wins = quick.wins(FIRST_TRIES)
    if not wins and Grade.EXPERT not in wanted:
        return None
    wins += quick.wins(TRIES - FIRST_TRIES)
    grade = next((grade for grade in wanted if wins in QUICK_WINS[grade]), None)
    if not (grade and is_proved(game, POSITIONS_TO_ENTER)):
        return None
    return None if grade is Grade.EXPERT and autoplay(game, HASTY).is_won else grade


def is_proved(game: Game, positions: int = POSITIONS_TO_STAY) -> bool:
    return bool(solve(game, timeout=None, max_positions=positions).moves)


class Graded(TypedDict):
    """One game in grades.json: the deals of each grade, out of so many."""

    examined: int
    grades: dict[str, list[int]]


def still_wanted(rules: Rules, found: Graded) -> list[Grade]:
    # One free pass then shows every card, so a planner wins every deal that is proved.
    has_no_expert = rules.open_reserve and rules.passes is None
    return [
        grade
        for grade in Grade
        if found["examined"] // RAREST - 5 < len(found["grades"][grade]) < DEALS_A_GRADE
        and not (grade is Grade.EXPERT and has_no_expert)
    ]


def fill(name: str, found: Graded) -> Iterator[None]:
    """Bring `found` up to date. It pauses after each block of deals, to be saved."""
    rules, first = Rules.parse(name), MILLIONS[name] * 1_000_000
    for numbers in found["grades"].values():
        numbers[:] = (n for n in numbers if is_proved(Game(Deal.from_number(n), rules)))
    yield
    while wanted := still_wanted(rules, found):
        found["examined"] += 1
        number = first + found["examined"]
        if grade := grade_of(Game(Deal.from_number(number), rules), wanted):
            found["grades"][grade].append(number)
        if found["examined"] % BLOCK == 0:
            yield
    yield


def update(file: Path) -> None:
    games: dict[str, Graded] = json.loads(file.read_bytes())["games"] if file.exists() else {}
    for name in MILLIONS:
        found = games.setdefault(name, {"examined": 0, "grades": {grade: [] for grade in Grade}})
        for _ in fill(name, found):
            # A stop in the middle of writing must not cost what was found.
            draft = file.with_suffix(".draft")
            text = json.dumps({"version": VERSION, "games": games}, separators=(",", ":"))
            draft.write_text(text + "\n", encoding="utf-8")
            draft.replace(file)
        counts = ", ".join(f"{len(deals)} {grade}" for grade, deals in found["grades"].items())
        print(f"{name}: {counts}, in {found['examined']} deals", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    update(parser.parse_args().file)


if __name__ == "__main__":
    main()
