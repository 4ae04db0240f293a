"""How input can be wrong: as notation, as a move, or as an argument, which the error names."""

import math
import operator
from collections.abc import Iterable
from contextlib import suppress
from numbers import Real
from reprlib import repr as short_repr
from typing import Any, TypeVar

_T = TypeVar("_T")


class NotationError(ValueError):
    """Text that cannot be read as a card, a deal, a move or rules."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules refuse. `reason` says why, in a player's words."""

    def __init__(self, reason: str, place: str = "") -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}" if self.place else self.reason


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {short_repr(value)}")


def whole_number(value: Any) -> int | None:
    """3 for 3, 3.0 or NumPy's 3. None for whatever is not a whole number."""
    with suppress(TypeError):
        return operator.index(value)
    number = float(value) if isinstance(value, Real) else math.nan
    return int(number) if number.is_integer() else None


def as_tuple(name: str, wanted: str, items: Iterable[_T]) -> tuple[_T, ...]:
    """A list or an iterator will do, but not text, which would be taken letter by letter."""
    if isinstance(items, Iterable) and not (isinstance(items, str | bytes) and items):
        return tuple(items)
    raise wrong_type(name, wanted, items)


def as_int(name: str, value: object, least: int | None = None) -> int:
    """The argument `name`, which must be a whole number."""
    if (number := whole_number(value)) is None:
        raise wrong_type(name, "a whole number", value)
    if least is not None and number < least:
        raise ValueError(f"{name} must be {least} or more, not {value!r}")
    return number
