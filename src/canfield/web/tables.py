"""A table as the browser is told it: whole, or as the fields that a move changes."""

from typing import Any

from canfield.game import DECK, DRAW, REDEAL, Move, Table

Json = dict[str, Any]

_WRITTEN = {card: str(card) for card in DECK}
_FIELDS = (
    "reserve",
    *(f"foundation-{number}" for number in range(1, 5)),
    *(f"column-{number}" for number in range(1, 5)),
    "talon",  # the waste and then the stock, an order that no draw or redeal changes
    "turned",  # how many cards of the talon are the waste
    "fanned",
    "redeals",
    "turn",
)


def turn_of(table: Table) -> Move | None:
    """What a tap on the stock does."""
    if table.stock:
        return DRAW
    return REDEAL if table.is_legal(REDEAL) else None


def describe_table(table: Table) -> Json:
    return dict(zip(_FIELDS, map(_written, _values(table)), strict=True))


def describe_change(before: Table, after: Table) -> Json:
    fields = zip(_FIELDS, _values(before), _values(after), strict=True)
    return {name: _written(new) for name, old, new in fields if old != new}


def _values(table: Table) -> tuple[object, ...]:
    turn = turn_of(table)
    piles = (table.reserve, *table.foundations, *table.columns, table.waste + table.stock)
    return (*piles, len(table.waste), table.fanned, table.redeals_left, turn and turn.target)


def _written(value: object) -> object:
    return " ".join(map(_WRITTEN.__getitem__, value)) if isinstance(value, tuple) else value
