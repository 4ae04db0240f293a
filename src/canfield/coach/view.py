"""What a player with a perfect memory knows of a game."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from random import Random

from canfield.game import REDEAL, Card, Game, Move, Table
from canfield.game.errors import as_int, wrong_type


@dataclass(frozen=True)
class View:
    """A table whose unseen cards have been sorted, so that it holds no trace of their order.

    Unseen are the reserve's cards that lie face down, and the stock until its first redeal.
    Views of one position are equal, whatever `moves` led to it.
    """

    table: Table
    stock_is_known: bool
    moves: tuple[Move, ...] = field(default=(), compare=False)
    seed: int = field(default=0, compare=False)

    @classmethod
    def of(cls, game: Game, seed: int = 0) -> View:
        if not isinstance(game, Game):
            raise wrong_type("game", "a Game, whose moves tell what has been seen", game)
        return cls.of_table(game.table, REDEAL in game.moves, game.moves, as_int("seed", seed))

    @classmethod
    def of_table(
        cls, table: Table, redealt: bool, moves: tuple[Move, ...] = (), seed: int = 0
    ) -> View:
        known = redealt or not table.stock
        cards = sorted(_unseen(table, known))
        stand_ins = len(cards) > 1  # One card has only one order.
        return cls(_with_unseen(table, known, cards, stand_ins), known, moves, seed)

    @cached_property
    def random(self) -> Random:
        """A player's dice for this move.

        They follow from the seed and from what has been seen. So they tell of no hidden card, and
        a player, a deal and a seed make one game, whichever loop or process plays it.
        """
        showing = chain(self.table.reserve_showing, *self.table.columns)
        return Random(f"{self.seed} {len(self.moves)} {''.join(map(str, showing))}")

    @property
    def hidden_reserve(self) -> tuple[Card, ...]:
        return _unseen(self.table, stock_is_known=True)

    @property
    def unseen(self) -> tuple[Card, ...]:
        return _unseen(self.table, self.stock_is_known)

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves()

    def sample(self, random: Random | None = None) -> Table:
        """One of the tables that look like this one, each as likely as any other."""
        if not isinstance(random, Random | None):
            raise wrong_type("random", "a random.Random or None", random)
        cards = (random or self.random).sample(self.unseen, len(self.unseen))
        return _with_unseen(self.table, self.stock_is_known, cards)

    def __str__(self) -> str:
        return str(self.table)


def _unseen(table: Table, stock_is_known: bool) -> tuple[Card, ...]:
    return table.reserve[: -len(table.reserve_showing)] + (() if stock_is_known else table.stock)


def _with_unseen(
    table: Table, stock_is_known: bool, cards: list[Card], stand_ins: bool = False
) -> Table:
    showing = table.reserve_showing
    below = len(table.reserve) - len(showing)
    stock = table.stock if stock_is_known else tuple(cards[below:])
    return table.rearranged((*cards[:below], *showing), stock, stand_ins)
