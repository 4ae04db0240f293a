"""The graded deals, the dailies and the puzzles, as files for the page's `js/model` to read."""

import json
from functools import cache
from itertools import pairwise

from canfield.coach import catalogue, puzzles
from canfield.game import CLASSIC, Rules


@cache
def deal_files() -> dict[str, bytes]:
    """Several files, so that a first game or puzzle waits only for the one that it needs."""
    family = {str(rules): _grades(rules) for rules in catalogue.graded_rules()}
    files = {
        "classic": {str(CLASSIC): family.pop(str(CLASSIC))},
        "dailies": {"first": catalogue.FIRST_DAY.isoformat(), "days": catalogue.dailies()},
        "family": family,
        **{
            f"puzzles-{level}": [row for row in puzzles.rows() if row[0] == level]
            for level in puzzles.LEVELS
        },
    }
    return {name: json.dumps(data, separators=(",", ":")).encode() for name, data in files.items()}


def _grades(rules: Rules) -> dict[str, list[int]]:
    """Each number is written as its distance from the one before, which takes half the room."""
    return {
        grade: [b - a for a, b in pairwise([0, *sorted(catalogue.numbers(grade, rules))])]
        for grade in catalogue.grades(rules)
    }
