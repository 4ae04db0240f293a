"""What only the .pxd files declare, for the type checker. They say what each thing is."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, Self

class Outcome(IntEnum):
    UNKNOWN = 0
    WON = 1
    LOST = 2
    OUT_OF_MEMORY = 3

class Words:
    """A C array of whole numbers, or a pointer into one."""

    def __getitem__(self, index: int) -> int: ...
    def __setitem__(self, index: int, value: int) -> None: ...
    def __add__(self, offset: int) -> Words: ...

class _Struct:
    def __getattr__(self, field: str) -> int: ...
    def __setattr__(self, field: str, value: int) -> None: ...
    def __ge__(self, other: Self) -> bool: ...
    def __add__(self, offset: int) -> Self: ...

class Position(_Struct): ...
class Offer(_Struct): ...
class Link(_Struct): ...

class Entry(_Struct):
    key: Words

class Frame(_Struct):
    position: Position

ONE = ROW = SLOTS = BOTH_TWINS = ALL_CARDS = BASE_CARDS = LAST_CARDS = ODD_ROWS = HIGH_ROWS = 0
BUILD = EVERY_BIT = MIXER = UNLIMITED = MOST_STEPS = FORGOTTEN = MOST_ENTRIES = COSTS = 0
HIGHER_IN_SUIT: Words

_of_bits: Callable[..., int]
lowest = highest = count = index_of = mixed = scaled = of_same_rank = stacked = _of_bits
next_in_suit = previous_in_suit = higher_in_suit = wanted_after = rank_up = rank_down = _of_bits

def copy(into: Position, at: Position) -> None: ...
def holds(buffer: object, size: int) -> bool: ...
def entry_of(memo: object, number: int) -> Entry: ...
def has_key(entry: Entry, key: Words) -> bool: ...

memset: Any
PyMem_Free: Any
PyMem_Realloc: Any
