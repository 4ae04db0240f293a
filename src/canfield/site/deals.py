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
        "dailies": _dailies(),
        "family": family,
        **{
            f"puzzles-{at}": puzzles.rows()[at : at + 100]
            for at in range(0, len(puzzles.rows()), 100)
        },
    }
    return {name: json.dumps(data, separators=(",", ":")).encode() for name, data in files.items()}


def _dailies() -> dict[str, object]:
    """In columns, each deal as its distance from the one a week before. That halves the room."""
    deals, grades, pars = zip(*catalogue.dailies(), strict=True)
    gaps = [deal - earlier for deal, earlier in zip(deals, (0,) * 7 + deals, strict=False)]
    return {"gaps": gaps, "grades": grades, "pars": pars}


def _grades(rules: Rules) -> dict[str, list[int]]:
    """Each number is written as its distance from the one before, which takes half the room."""
    return {
        grade: [b - a for a, b in pairwise([0, *sorted(catalogue.numbers(grade, rules))])]
        for grade in catalogue.grades(rules)
    }
