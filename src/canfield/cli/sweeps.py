"""`--sweep`: the same rules, with each of several values of some options."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from canfield.cli.output import Answer, fail
from canfield.game import NotationError, Rules
from canfield.game.options import Choice, Option
from canfield.game.rules import OPTIONS
from canfield.game.words import listed, quoted, split_words

_MOST_VALUES = 1000


class Step(NamedTuple):
    """One set of rules, with what tells it from the others: in words, and as keys for JSON."""

    rules: Rules
    label: str
    keys: Answer


def steps_of(rules: Rules, sweeps: Sequence[str]) -> list[Step]:
    """Every mix of the values, with the last sweep's changing fastest."""
    swept = dict(map(_choices, sweeps))
    if len(swept) < len(sweeps):
        fail("--sweep names an option twice: list its values in one, as in draw=1,3")
    steps = []
    for choices in product(*swept.values()):
        mix = dict(zip(swept, choices, strict=True))
        changes: Answer = {OPTIONS[name].field: choice.value for name, choice in mix.items()}
        label = ",".join(f"{name}={choice.text}" for name, choice in mix.items())
        keys = {name: int(c.text) if c.text.isdigit() else c.text for name, c in mix.items()}
        mixed = replace(rules, **changes)
        steps.append(Step(mixed, label, {"rules": str(mixed)} | keys))
    return steps


def _choices(sweep: str) -> tuple[str, list[Choice]]:
    name, _, written = (part.strip() for part in sweep.lower().partition("="))
    if name not in OPTIONS or not split_words(written):
        fail(
            f"--sweep needs an option and its values, as in reserve=0..26, not {quoted(sweep)}: "
            f"the options are {listed(list(OPTIONS))}"
        )
    try:
        values = [value for word in split_words(written) for value in _values(OPTIONS[name], word)]
    except NotationError as error:
        fail(f"--sweep: {error}")
    return name, list(map(OPTIONS[name].choice, dict.fromkeys(values)))


def _values(option: Option, word: str) -> list[object]:
    """One value, or those from one to another, as in `0..26`, `0-26` or `A..K`."""
    if not (ends := re.fullmatch(r"(\d+|[atjqk])(?:\.\.|-)(\d+|[atjqk])", word)):
        return [option.read(word)]
    first, last = map(option.read, ends.groups())
    assert isinstance(first, int)
    assert isinstance(last, int)
    if not 0 <= last - first < _MOST_VALUES:
        raise NotationError(f"{quoted(word)} must run upwards, by less than {_MOST_VALUES:,}")
    return list(range(first, last + 1))
