"""What an option of the rules is: how it is written, checked, and said in words."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from canfield.game.errors import NotationError, whole_number
from canfield.game.words import listed, quoted


class Choice(NamedTuple):
    """One value of an option: in the notation, in Python, and in a player's words.

    `{}` in the words stands for `text`, so that a range of numbers needs one translation.
    """

    text: str
    value: object
    words: str


@dataclasses.dataclass(frozen=True, slots=True)
class Option:
    """The first choice is the default. Any number in `counts` will do too, said as `counted`."""

    field: str
    label: str
    choices: tuple[Choice, ...]
    counts: range
    counted: str

    @property
    def name(self) -> str:
        return self.field.replace("_", "-")

    @property
    def default(self) -> object:
        return self.choices[0].value

    @property
    def allowed(self) -> str:
        """What may be written, as in `unlimited or a number from 1 to 9`."""
        return self._any_of(c.text for c in self.choices if not self._is_count(c.value))

    def choice(self, value: object) -> Choice:
        known = next((choice for choice in self.choices if choice.value == value), None)
        return known or Choice(str(value), value, self.counted)

    def read(self, text: str) -> object:
        for choice in self.choices:
            if text in (choice.text.lower(), choice.text.replace("T", "10")):
                return choice.value
        if re.fullmatch("[0-9]{1,18}", text) and int(text) in self.counts:
            return int(text)
        raise NotationError(f"{self.name} must be {self.allowed}, not {quoted(text)}")

    def checked(self, value: object) -> object:
        """The option's own value for one that equals it, as 1 does for 1.0 or NumPy's 1."""
        count = whole_number(value)
        for choice in self.choices:
            if choice.value == (value if count is None else count):
                return choice.value
        if self._is_count(count):
            return count
        allowed = self._any_of(repr(c.value) for c in self.choices if not self._is_count(c.value))
        raise NotationError(f"{self.field} must be {allowed}, not {value!r}")

    def _is_count(self, value: object) -> bool:
        return isinstance(value, int) and value in self.counts

    def _any_of(self, values: Iterable[str]) -> str:
        counts = [f"a number from {self.counts[0]} to {self.counts[-1]}"] if self.counts else []
        return listed([*values, *counts], "or")


def option(
    label: str, *choices: tuple[str, object, str], counts: range = range(0), counted: str = ""
) -> Any:
    """Declare a field of `Rules`."""
    known = tuple(map(Choice._make, choices))
    named = partial(Option, label=label, choices=known, counts=counts, counted=counted)
    return dataclasses.field(default=known[0].value, metadata={"option": named})


def options_of(rules: type) -> dict[str, Option]:
    """The options that a class declared, by their names in the notation."""
    options = (field.metadata["option"](field.name) for field in dataclasses.fields(rules))
    return {option.name: option for option in options}
