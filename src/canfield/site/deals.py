"""The graded deals and the dailies, as files for the page. `js/model/catalogue.js` reads them."""

import json
from functools import cache
from itertools import pairwise

from canfield.coach import catalogue
from canfield.game import CLASSIC, Rules


@cache
def deal_files() -> dict[str, bytes]:
    """Three files, so that a first game waits only for the one that it needs."""
    family = {str(rules): _grades(rules) for rules in catalogue.graded_rules()}
    files = {
        "classic": {str(CLASSIC): family.pop(str(CLASSIC))},
        "dailies": {"first": catalogue.FIRST_DAY.isoformat(), "days": catalogue.dailies()},
        "family": family,
    }
    return {name: json.dumps(data, separators=(",", ":")).encode() for name, data in files.items()}


def _grades(rules: Rules) -> dict[str, list[int]]:
    """Each number is written as its distance from the one before, which takes half the room."""
    return {
        grade: [b - a for a, b in pairwise([0, *sorted(catalogue.numbers(grade, rules))])]
        for grade in catalogue.grades(rules)
    }
