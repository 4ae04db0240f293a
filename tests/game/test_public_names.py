"""docs/library.md lists the names that are promised."""

import re
from pathlib import Path

import canfield

MANUAL = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_manual_lists_what_is_exported_and_every_promised_member_exists():
    promises = MANUAL.partition("## What is promised")[2]
    listed = []
    for names, members in re.findall(r"^\| (`.*?) \|(.*?)\|", promises, re.MULTILINE):
        listed += re.findall(r"`(\w+)", names)
        owner = getattr(canfield, listed[-1])
        if owner is canfield.IllegalMoveError:
            owner = owner("")
        assert [name for name in re.findall(r"`(\w+)", members) if not hasattr(owner, name)] == []
    assert sorted(listed) == sorted(canfield.__all__)
