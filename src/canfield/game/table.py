"""The table: where every card lies, which moves are legal, and what they lead to."""

from __future__ import annotations

from dataclasses import dataclass, field

from canfield.game.cards import DECK, Card, rank_above
from canfield.game.deals import Deal
from canfield.game.errors import IllegalMoveError
from canfield.game.moves import DRAW, REDEAL, Move, Target
from canfield.game.refusals import explain_refusal
from canfield.game.rules import CLASSIC, Rules

Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """A position. Every pile ends in its top card, except the stock, which starts with it."""

    rules: Rules
    base_rank: int
    reserve: Pile
    foundations: tuple[Pile, ...]
    columns: tuple[Pile, ...]
    stock: Pile
    waste: Pile
    redeals_left: int | None
    # How many cards of the last draw are still on the waste. No rule depends on it.
    fanned: int = field(default=0, compare=False)

    @classmethod
    def from_deal(cls, deal: Deal, rules: Rules = CLASSIC) -> Table:
        return cls(
            rules=rules,
            base_rank=deal.base_card.rank,
            reserve=deal.reserve,
            foundations=((deal.base_card,), (), (), ()),
            columns=tuple((card,) for card in deal.columns),
            stock=deal.stock,
            waste=(),
            redeals_left=None if rules.passes is None else rules.passes - 1,
        )

    @property
    def home(self) -> int:
        """The number of cards on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or self.reserve) and self.home == len(DECK)

    def foundation_for(self, card: Card) -> int | None:
        """The index of the foundation on which `card` fits, wherever the card now lies."""
        for index, pile in enumerate(self.foundations):
            if pile and pile[0].suit == card.suit:
                fits = card.rank == rank_above(pile[-1].rank) and card.rank != self.base_rank
                return index if fits else None
        return self.foundations.index(()) if card.rank == self.base_rank else None

    def builds_on(self, card: Card, under: Card) -> bool:
        """Whether `card` may lie on `under` in a column."""
        return (
            under.rank == rank_above(card.rank)
            and under.is_red != card.is_red
            and (self.rules.wrap == "full" or under.rank != self.base_rank)
        )

    def movable_cards(self) -> list[Card]:
        """The cards that the player may pick up, whether or not they have anywhere to go."""
        if self.is_won:
            return []
        piles = (self.reserve, self.waste, *(self.foundations if self.rules.take_back else ()))
        return [pile[-1] for pile in piles if pile] + [c for pile in self.columns for c in pile]

    def legal_moves(self) -> list[Move]:
        tops = [pile[-1] for pile in (self.reserve, self.waste, *self.columns) if pile]
        moves = [Move.to_foundation(card) for card in tops if self.foundation_for(card) is not None]
        movable = self.movable_cards()
        for index, column in enumerate(self.columns):
            moves += [Move.to_column(card, index) for card in movable if self._takes(column, card)]
        if self.stock:
            moves.append(DRAW)
        elif self._can_redeal():
            moves.append(REDEAL)
        return moves

    def is_legal(self, move: Move) -> bool:
        return self._after(move) is not None

    def refusal(self, move: Move) -> str | None:
        """Why `move` is illegal, in a player's words, or None if it is legal."""
        return None if self.is_legal(move) else explain_refusal(self, move)

    def play(self, move: Move) -> Table:
        """The table after `move`, with an emptied column refilled from the reserve."""
        after = self._after(move)
        if after is None:
            raise IllegalMoveError(explain_refusal(self, move))
        return after

    def _can_redeal(self) -> bool:
        return bool(self.waste) and not self.stock and self.redeals_left != 0

    def _takes(self, column: Pile, card: Card) -> bool:
        return not column or (self.builds_on(card, column[-1]) and card not in column)

    def _after(self, move: Move) -> Table | None:
        if move.card:
            return self._after_moving(move.card, move.column)
        if move.target is Target.WASTE and self.stock:
            drawn, stock = self.stock[: self.rules.draw], self.stock[self.rules.draw :]
            return self._with_stock(stock, self.waste + drawn, self.redeals_left, len(drawn))
        if move.target is Target.STOCK and self._can_redeal():
            left = None if self.redeals_left is None else self.redeals_left - 1
            return self._with_stock(self.waste, (), left, 0)
        return None

    def _with_stock(self, stock: Pile, waste: Pile, redeals_left: int | None, fanned: int) -> Table:
        # Spelled out, because `dataclasses.replace` would double the time of a replay.
        fixed = (self.rules, self.base_rank, self.reserve, self.foundations, self.columns)
        return Table(*fixed, stock, waste, redeals_left, fanned)

    def _after_moving(self, card: Card, to_column: int | None) -> Table | None:
        reserve, waste, fanned = self.reserve, self.waste, self.fanned
        foundations, columns = list(self.foundations), list(self.columns)
        run: Pile = (card,)

        if waste and waste[-1] == card:
            waste, fanned = waste[:-1], max(fanned - 1, 0)
        elif reserve and reserve[-1] == card:
            reserve = reserve[:-1]
        elif (source := _holding(columns, card)) is not None:
            depth = columns[source].index(card)
            columns[source], run = columns[source][:depth], columns[source][depth:]
            if depth == 0 and reserve:
                reserve, columns[source] = reserve[:-1], reserve[-1:]
        elif (source := _holding(foundations, card)) is not None and card in self.movable_cards():
            foundations[source] = foundations[source][:-1]
        else:
            return None

        if to_column is not None and self._takes(self.columns[to_column], card):
            columns[to_column] += run
        elif to_column is None and len(run) == 1 and (to := self.foundation_for(card)) is not None:
            foundations[to] += run
        else:
            return None

        piles = (reserve, tuple(foundations), tuple(columns), self.stock, waste)
        return Table(self.rules, self.base_rank, *piles, self.redeals_left, fanned)


def _holding(piles: list[Pile], card: Card) -> int | None:
    for index, pile in enumerate(piles):
        if card in pile:
            return index
    return None
