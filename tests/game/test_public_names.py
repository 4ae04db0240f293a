"""docs/library.md lists the names that are promised."""

import re
from pathlib import Path

import canfield

MANUAL = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")

# These have members that only an instance shows.
MADE = {
    "IllegalMoveError": canfield.IllegalMoveError(""),
    "StrategyError": canfield.StrategyError("", None, raised=False),
    "Report": canfield.evaluate(lambda view: None, [1], jobs=1),
    "Review": canfield.review(canfield.Game(canfield.Deal.from_number(1))),
    "Survey": canfield.Survey(),
    "View": canfield.View.of(canfield.Game(canfield.Deal.from_number(1))),
}


def test_the_manual_lists_what_is_exported_and_every_promised_member_exists():
    promises = MANUAL.partition("## What is promised")[2]
    listed = []
    for names, members in re.findall(r"^\| (`.*?) \|(.*?)\|", promises, re.MULTILINE):
        listed += re.findall(r"`(\w+)", names)
        owner = getattr(canfield, listed[-1])
        members_of = MADE.get(listed[-1], owner)
        promised = re.findall(r"`(\w+)", members)
        assert [name for name in promised if not hasattr(members_of, name)] == []
    assert sorted(listed) == sorted(canfield.__all__)
