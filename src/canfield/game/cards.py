"""Cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from canfield.game.errors import NotationError, as_tuple, wrong_type
from canfield.game.words import quoted, split_words

RANKS = range(1, 14)
RANK_LETTERS = dict(zip(RANKS, "A23456789TJQK", strict=True))
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return _SUIT_SYMBOLS[self][0]


_SUIT_SYMBOLS = dict(zip(Suit, ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True))
_RED_SUITS = frozenset((Suit.DIAMONDS, Suit.HEARTS))


def rank_above(rank: int) -> int:
    """The next rank up, where the Ace follows the King."""
    return rank % 13 + 1


def rank_below(rank: int) -> int:
    """The next rank down, where the King follows the Ace."""
    return (rank - 2) % 13 + 1


def rank_label(rank: int) -> str:
    """The rank as it is printed on a card: `A`, `7`, `10`, `Q`."""
    return "10" if rank == 10 else RANK_LETTERS[rank]


def rank_name(rank: int) -> str:
    """The rank as it is spoken: `Ace`, `7`, `10`, `Queen`."""
    return _RANK_NAMES.get(rank, str(rank))


class _RankAndSuit(NamedTuple):
    rank: int
    suit: Suit


class Card(_RankAndSuit):
    """A card. Ranks run from 1, the Ace, to 13, the King.

    There is one object for each card, so the rulebook compares them with `is`.
    """

    __slots__ = ()

    def __new__(cls, rank: int, suit: Suit) -> Card:
        try:
            return _CARDS[rank, suit]
        except (KeyError, TypeError):
            raise ValueError(
                f"a card has a rank from 1 to 13 and a Suit, not {rank!r} and {suit!r}"
            ) from None

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `TD`, `td`, `10D` or `10♦`."""
        card = SPELLINGS.get(" ".join(split_words(text)).upper())
        if card is None:
            raise NotationError(
                f"{quoted(text)} is not a card: write a rank (A, 2 to 9, T, J, Q or K) and "
                "then a suit (C, D, H or S), such as 7H"
            )
        return card

    @property
    def is_red(self) -> bool:
        return self.suit in _RED_SUITS

    @property
    def label(self) -> str:
        """The card as people are shown it: `10♦`."""
        return rank_label(self.rank) + self.suit.symbol

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card._make((rank, suit)) for suit in Suit for rank in RANKS)
_CARDS: dict[tuple[int, Suit], Card] = {card: card for card in DECK}

SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (RANK_LETTERS[card.rank], rank_label(card.rank))
    for suit in card.suit + _SUIT_SYMBOLS[card.suit]
}


def as_cards(name: str, cards: Iterable[Card]) -> tuple[Card, ...]:
    """The deck's own cards for those that a caller gave as the argument `name`."""
    cards = as_tuple(name, "a sequence of cards", cards)
    try:
        return tuple(map(_CARDS.__getitem__, cards))
    except (KeyError, TypeError):
        stray = next(card for card in cards if not isinstance(card, tuple) or card not in DECK)
        raise wrong_type(f"each card of {name}", "a Card, as Card.parse gives", stray) from None
