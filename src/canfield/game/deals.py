"""Deals: 52 cards in order, written out as a line or named by a number."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from numbers import Real

from canfield.game.cards import DECK, SPELLINGS, Card, as_cards
from canfield.game.errors import NotationError, whole_number, wrong_type
from canfield.game.words import listed, quoted, split_words

LAST_NUMBER = 2**53 - 1
RESERVE_SIZE = 13
STOCK_SIZE = 34
UNKNOWN_CARD = "??"

_WHOLE_DECK = frozenset(DECK)
_STOCK_START = len(DECK) - STOCK_SIZE
# Spreadsheets add `.0` or `.00`. `1.000` is left out, because it may mean a thousand.
_NUMBER = re.compile(r"([+-]?[0-9]+)(?:\.00?)?")
_NUMBER_RANGE = f"a deal number is a whole number from 1 to {LAST_NUMBER}"
_MOST_CARDS_NAMED = 6


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """An order of the 52 cards, which the rules lay out: see `Table.from_deal`.

    `reserve`, `base_card`, `columns` and `stock` are its parts under the classic rules.
    `number` is the deal number that it came from, if any. Deals with the same cards are equal.
    The `unknown` cards were written as `??`, and only stand in for those that lie in their places.
    """

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False, kw_only=True)
    unknown: frozenset[Card] = field(default=frozenset(), kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", as_cards("a deal", self.cards))
        if self.number and Deal.from_number(self.number).cards != self.cards:
            object.__setattr__(self, "number", None)  # `replace` has changed the cards.
        if len(self.cards) != len(DECK) or frozenset(self.cards) != _WHOLE_DECK:
            size, faults = len(self.cards), deck_faults(self.cards)
            if size == len(DECK):
                raise NotationError(faults)
            raise NotationError(f"a deal has 52 cards, and this one has {size:,}: {faults}")

    @classmethod
    def from_number(cls, number: int) -> Deal:
        """The deal with this number. The shuffle never changes: see docs/notation.md."""
        if (whole := whole_number(number)) is None:  # NumPy's would overflow in the shuffle.
            if not isinstance(number, Real):
                raise wrong_type("number", "a whole number (Deal.parse reads text)", number)
            raise NotationError(f"{_NUMBER_RANGE}, not {number!r}")
        if not 1 <= whole <= LAST_NUMBER:
            raise NotationError(_NUMBER_RANGE)
        cards = list(DECK)
        for last, random in zip(range(len(cards) - 1, 0, -1), _splitmix64(whole), strict=False):
            other = random % (last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        deal = cls(tuple(cards))
        object.__setattr__(deal, "number", whole)
        return deal

    @classmethod
    def parse(cls, text: str, *, partly_known: bool = False) -> Deal:
        """Read a deal number or a deal line, which may have `??` in it if it is `partly_known`."""
        words = split_words(text)
        if UNKNOWN_CARD in words:
            if partly_known:
                return cls._with_stand_ins(words)
            raise NotationError(
                "the deal has ?? for cards that were not seen, and this needs them all: "
                "ask `canfield analyse` for each move's chance, or `canfield hint --fair`"
            )
        if not words:
            raise NotationError("the deal is empty: give a deal number, or 52 cards")
        if len(words) == 1 and (number := _NUMBER.fullmatch(words[0])):
            if len(words[0]) > 2 * len(str(LAST_NUMBER)):
                raise NotationError(_NUMBER_RANGE)
            return cls.from_number(int(number[1]))
        if len(words) < 4 and not any(word.upper() in SPELLINGS for word in words):
            raise NotationError(
                f"{quoted(text.strip())} is not a deal: give a deal number, such as 1729, or "
                "52 cards with spaces between them"
            )
        return cls(tuple(SPELLINGS.get(word.upper()) or Card.parse(word) for word in words))

    @classmethod
    def _with_stand_ins(cls, words: list[str]) -> Deal:
        if len(words) != len(DECK):
            raise NotationError(f"a deal has 52 cards, each ?? included, and this has {len(words)}")
        written = [None if word == UNKNOWN_CARD else Card.parse(word) for word in words]
        if twice := [card for card in DECK if written.count(card) > 1]:
            raise NotationError(_repeated(twice[0], written.count(twice[0])))
        unknown = [card for card in DECK if card not in written]
        stand_ins = iter(unknown)
        return cls(tuple(card or next(stand_ins) for card in written), unknown=frozenset(unknown))

    @property
    def reserve(self) -> tuple[Card, ...]:
        return self.cards[:RESERVE_SIZE]

    @property
    def base_card(self) -> Card:
        return self.cards[RESERVE_SIZE]

    @property
    def columns(self) -> tuple[Card, ...]:
        return self.cards[RESERVE_SIZE + 1 : _STOCK_START]

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.cards[_STOCK_START:]

    def __str__(self) -> str:
        return " ".join(UNKNOWN_CARD if card in self.unknown else str(card) for card in self.cards)

    def __repr__(self) -> str:
        return f"Deal.from_number({self.number})" if self.number else f"Deal.parse('{self}')"


def _splitmix64(state: int) -> Iterator[int]:
    mask = 2**64 - 1
    while True:
        state = (state + 0x9E3779B97F4A7C15) & mask
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & mask
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & mask
        yield mixed ^ mixed >> 31


def deck_faults(cards: Iterable[Card]) -> str:
    """Which cards are doubled and which are missing, or nothing if the deck is whole."""
    counts = Counter(cards)
    faults = [_repeated(card, count) for card, count in counts.items() if count > 1]
    del faults[_MOST_CARDS_NAMED:]
    if missing := [str(card) for card in DECK if card not in counts]:
        faults.append(_missing(missing))
    return ", and ".join(faults)


def _repeated(card: Card, count: int) -> str:
    return f"{card} appears {'twice' if count == 2 else f'{count:,} times'}"


def _missing(cards: list[str]) -> str:
    named = f"{len(cards)} cards" if len(cards) > _MOST_CARDS_NAMED else listed(cards)
    return f"{named} {'is' if len(cards) == 1 else 'are'} missing"
