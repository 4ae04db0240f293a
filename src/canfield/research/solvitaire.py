"""Deals in the JSON of Solvitaire, the solver of Blake and Gent.

It lists every pile from bottom to top, so the last card of its stock is turned first.
"""

from collections.abc import Iterable, Mapping

from canfield.game import BLAKE_GENT, CLASSIC, DECK, Card, Deal, NotationError, Rules, Table
from canfield.game.cards import rank_label
from canfield.game.words import counted

_COLUMNS = "tableau piles"


def to_solvitaire(deal: Deal, rules: Rules = CLASSIC) -> dict[str, object]:
    """The object that `json.dumps` turns into a deal file for Solvitaire."""
    _need_dealt_base(rules)
    table = Table.from_deal(deal, rules)
    return {
        "reserve": _written(table.reserve),
        "foundations": _written(table.foundations[0]),
        _COLUMNS: list(map(_written, table.columns)),
        "stock": _written(reversed(table.stock)),
    }


def rules_of(piles: Mapping[str, object]) -> Rules:
    """Its files name no rules, but the usual layout means its `canfield`."""
    reserve, columns = len(_flat(piles.get("reserve"))), len(_flat(piles.get(_COLUMNS)))
    if _COLUMNS in piles and (reserve, columns) != (BLAKE_GENT.reserve, BLAKE_GENT.columns):
        raise NotationError(
            f"Solvitaire's file names no rules, and with {reserve} cards in the reserve and "
            f"{columns} in the columns it is not its canfield: give --rules"
        )
    return BLAKE_GENT


def from_solvitaire(piles: Mapping[str, object], rules: Rules) -> Deal:
    """The deal that `rules` lay out as these piles. A position after the deal is refused."""
    _need_dealt_base(rules)
    for name in ("reserve", "foundations", _COLUMNS, "stock"):
        if name not in piles:
            raise NotationError(f'a Solvitaire deal needs "{name}"')
    if piles.get("waste"):
        raise NotationError('"waste" must be empty: a deal is the table before the first move')
    columns = piles[_COLUMNS]
    if not isinstance(columns, list) or len(columns) != rules.columns:
        raise NotationError(f'"{_COLUMNS}" must be a list of {rules.columns} piles under {rules}')
    stock_size = len(DECK) - rules.reserve - 1 - rules.columns
    cards = [
        *_read(piles["reserve"], rules.reserve, f'under {rules}, "reserve"'),
        *_read(piles["foundations"], 1, '"foundations"'),
        *(_read(column, 1, f'each of the "{_COLUMNS}"')[0] for column in columns),
        *reversed(_read(piles["stock"], stock_size, '"stock"')),
    ]
    return Deal(tuple(cards))


def _need_dealt_base(rules: Rules) -> None:
    if rules.base:
        raise NotationError(f"Solvitaire's JSON serves only for a dealt base card, unlike {rules}")


def _written(cards: Iterable[Card]) -> list[str]:
    return [rank_label(card.rank) + card.suit for card in cards]


def _flat(pile: object) -> list[object]:
    """With --deal-only, it gives a list of piles, and writes an empty one as ""."""
    parts = pile if isinstance(pile, list) else [pile]
    return [card for part in parts for card in (part if isinstance(part, list) else [part]) if card]


def _read(pile: object, size: int, name: str) -> list[Card]:
    cards = _flat(pile)
    if not all(isinstance(card, str) for card in cards):
        raise NotationError(f'{name} must be a list of cards, such as ["7H"]')
    if len(cards) != size:
        raise NotationError(f"{name} must hold {counted(size, 'card')}, not {len(cards)}")
    return [Card.parse(str(card)) for card in cards]
