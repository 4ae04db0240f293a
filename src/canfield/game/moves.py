"""Moves, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from canfield.game.cards import DECK, SPELLINGS, Card, as_cards
from canfield.game.errors import NotationError, as_tuple
from canfield.game.words import as_text, quoted, split_words

# A hyphen, what word processors turn it into, or an arrow, with or without spaces round it.
_DASH = re.compile(" ?(?:->|[-\u2010-\u2015\u2212\u2192]) ?")


class Target(StrEnum):
    """Where a move takes cards."""

    FOUNDATION = "F"
    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    COLUMN_5 = "5"
    COLUMN_6 = "6"
    WASTE = "draw"
    STOCK = "redeal"


COLUMNS = tuple(target for target in Target if target.isdigit())
_COLUMN_INDEXES = {target: index for index, target in enumerate(COLUMNS)}


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """The card picked up and where it goes. A draw and a redeal name no card."""

    card: Card | None
    target: Target
    # The index of the column that the card goes to, if it goes to one.
    column: int | None = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if (self.card is None) != (self.target in (Target.WASTE, Target.STOCK)):
            raise NotationError("a move names a card, unless it is a draw or a redeal")
        if self.card is not None:
            object.__setattr__(self, "card", *as_cards("a move", [self.card]))
        object.__setattr__(self, "target", Target(self.target))
        object.__setattr__(self, "column", _COLUMN_INDEXES.get(self.target))

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read `draw`, `redeal`, `7H-F` or `QS-3`."""
        move = _SPELLINGS.get(" ".join(_move_words(text)).upper())
        if move is None:
            raise NotationError(
                f"{quoted(text)} is not a move: write draw, redeal, or a card and where it "
                "goes (F, or the number of a column), such as 7H-F or QS-3"
            )
        return move

    @classmethod
    def to_foundation(cls, card: Card) -> Move:
        return _CARD_MOVES[card][-1]

    @classmethod
    def to_column(cls, card: Card, index: int) -> Move:
        """The move to the column with this index, where 0 is the leftmost."""
        return _CARD_MOVES[card][index]

    def __reduce__(self) -> tuple[object, ...]:
        """Workers send back many, and text is quicker than the fields."""
        return _unpickled, (str(self),)

    def __str__(self) -> str:
        return f"{self.card}-{self.target}" if self.card else self.target.value

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


DRAW = Move(None, Target.WASTE)
REDEAL = Move(None, Target.STOCK)

_CARD_MOVES = {card: [Move(card, to) for to in (*COLUMNS, Target.FOUNDATION)] for card in DECK}
_SPELLINGS = {"DRAW": DRAW, "REDEAL": REDEAL} | {
    f"{spelling}-{move.target}": move
    for spelling, card in SPELLINGS.items()
    for move in _CARD_MOVES[card]
}
_WRITTEN = {str(move): move for move in _SPELLINGS.values()}


def _unpickled(text: str) -> Move:
    return _WRITTEN[text]


def _move_words(text: str) -> list[str]:
    return _DASH.sub("-", " ".join(split_words(text))).split()


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read moves separated by spaces or commas."""
    with suppress(KeyError):  # Moves that a program wrote need no tidying.
        return tuple(map(_WRITTEN.__getitem__, as_text(text).split(" ")))
    moves: list[Move] = []
    try:
        for word in _move_words(text):
            moves.append(_SPELLINGS.get(word.upper()) or Move.parse(word))
    except NotationError as error:
        raise NotationError(f"move {len(moves) + 1}: {error}") from None
    return tuple(moves)


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, as_tuple("moves", "a sequence of moves", moves)))
