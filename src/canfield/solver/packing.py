"""The rulebook's cards as the solver's bits."""

from dataclasses import replace
from functools import lru_cache

from canfield.game import DECK, Card, Deal, Rules, Suit, Table
from canfield.game.cards import RANKS


def _number(card: Card, base_rank: int) -> int:
    rank = (card.rank - base_rank) % 13
    slot = rank if rank % 2 == card.is_red else rank + 13
    return slot + 26 * (card.suit in (Suit.HEARTS, Suit.SPADES))


# For each base rank: the bit of each card, and the cards in the order of their bits.
BITS = {base: {card: 1 << _number(card, base) for card in DECK} for base in RANKS}
CARDS = {base: sorted(DECK, key=BITS[base].__getitem__) for base in RANKS}


@lru_cache
def fitting_cards(rules: Rules, base_rank: int) -> tuple[int, ...]:
    """For each card in the order of their bits, the cards that the rulebook lets lie on it."""
    table = replace(Table.from_deal(Deal(DECK), rules), base_rank=base_rank)
    bit = BITS[base_rank].__getitem__
    return tuple(sum(map(bit, table.cards_fitting((card,)))) for card in CARDS[base_rank])


def has_redeals_to_spare(table: Table) -> bool:
    """Whether the limit on passes, if any, cannot bind. No card needs more than one redeal."""
    return table.redeals_left is None or table.redeals_left >= len(table.waste) + len(table.stock)
