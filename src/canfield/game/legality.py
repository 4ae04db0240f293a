"""What is legal. Each rule is written once, here, and serves both to list moves and to play one."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from canfield.game.cards import DECK, Card, Suit, rank_below
from canfield.game.moves import DRAW, REDEAL, Move
from canfield.game.rules import Rules

Pile = tuple[Card, ...]

# A pile is one of these, or the index of a column.
RESERVE, WASTE, FOUNDATION = -1, -2, -3

_ANY_CARD = frozenset(DECK)


def _one_rank_down(suits_agree: Callable[[Card, Card], bool]) -> dict[Card, frozenset[Card]]:
    return {
        under: frozenset(
            card for suit in Suit if suits_agree(card := Card(rank_below(under.rank), suit), under)
        )
        for under in DECK
    }


# The cards that build on each card, for each value of the option `build`.
_BUILD_ON = {
    "colours": _one_rank_down(lambda card, under: card.is_red != under.is_red),
    "suit": _one_rank_down(lambda card, under: card.suit is under.suit),
    "any": _one_rank_down(lambda _card, _under: True),
}


class Position:
    """Where the cards lie, and what the rules allow there. A `Table` is one that never changes."""

    __slots__ = (
        "base_rank",
        "columns",
        "fanned",
        "foundations",
        "redeals_left",
        "reserve",
        "rules",
        "stand_ins",
        "stock",
        "waste",
    )

    rules: Rules
    base_rank: int
    reserve: Pile
    foundations: Sequence[Pile]
    columns: Sequence[Pile]
    stock: Pile
    waste: Pile
    redeals_left: int | None
    fanned: int
    stand_ins: object

    @property
    def home(self) -> int:
        """The number of cards on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or self.reserve) and self.home == len(DECK)

    @property
    def reserve_showing(self) -> Pile:
        """The cards of the reserve that lie face up."""
        return self.reserve if self.rules.open_reserve else self.reserve[-1:]

    def next_turn(self) -> Move | None:
        """The draw or the redeal that is legal, if one is."""
        if self.stock:
            return DRAW
        return REDEAL if self.waste and self.redeals_left != 0 else None

    def pick_up(self, card: Card, to: int | None = None) -> tuple[int, Pile] | None:
        """The pile of `card` and the run that moves with it, if it may leave for the pile `to`."""
        if self.waste and self.waste[-1] is card:
            return WASTE, (card,)
        if self.reserve and self.reserve[-1] is card:
            return RESERVE, (card,)
        if to == FOUNDATION:  # It takes one card at a time.
            for column in self.columns:
                if column and column[-1] is card:
                    return self.columns.index(column), (card,)
            return None
        rules = self.rules
        if rules.spaces == "waste" and to is not None and not self.columns[to]:
            return None
        for index, column in enumerate(self.columns):
            if card in column:
                free = rules.move == "any" or to is None or self.may_leave(card, column)
                return (index, column[column.index(card) :]) if free and index != to else None
        if rules.take_back and not self.is_won:
            for pile in self.foundations:
                if pile and pile[-1] is card:
                    return FOUNDATION, (card,)
        return None

    def may_leave(self, card: Card, column: Pile) -> bool:
        """Whether `card`, with all that covers it in `column`, may go to another column."""
        move = self.rules.move
        return move == "any" or card is column[0] or (move != "column" and card is column[-1])

    def foundation_for(self, card: Card) -> int | None:
        """The index of the foundation on which `card` fits, wherever the card now lies."""
        suit, height = card.suit, (card.rank - self.base_rank) % 13
        for index, pile in enumerate(self.foundations):
            if pile and pile[0].suit is suit:
                return index if len(pile) == height else None
        return self.foundations.index(()) if height == 0 and () in self.foundations else None

    def cards_fitting(self, column: Pile) -> frozenset[Card]:
        """The cards that fit on `column`, wherever they now lie."""
        if not column:
            return _ANY_CARD
        rules, end = self.rules, column[-1]
        if rules.wrap == "cut" and end.rank == self.base_rank:
            return frozenset()
        return _BUILD_ON[rules.build][end]

    def builds_on(self, card: Card, under: Card) -> bool:
        return card in self.cards_fitting((under,))

    def moves_of(self, cards: Sequence[Card]) -> list[Move]:
        """The legal moves of these cards: those that go home, and then those to each column."""
        moves = []
        for card in cards:
            if self.pick_up(card, FOUNDATION) and self.foundation_for(card) is not None:
                moves.append(Move.to_foundation(card))
        for index, column in enumerate(self.columns):
            fitting = self.cards_fitting(column)
            for card in cards:
                if card in fitting and self.pick_up(card, index):
                    moves.append(Move.to_column(card, index))
        return moves

    def legal_moves(self) -> list[Move]:
        face_up = [pile[-1] for pile in (self.reserve, self.waste, *self.foundations) if pile]
        for column in self.columns:
            face_up += column
        turn = self.next_turn()
        return self.moves_of(face_up) + ([turn] if turn else [])
