"""The table: where every card lies, which moves are legal, and what they lead to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from canfield.game.cards import DECK, Card, rank_above
from canfield.game.deals import Deal
from canfield.game.errors import IllegalMoveError
from canfield.game.moves import DRAW, REDEAL, Move
from canfield.game.refusals import explain_refusal
from canfield.game.rules import CLASSIC, Rules

Pile = tuple[Card, ...]

# The two cards on which each card builds: one rank up, in the other colour.
_HOLDERS = {
    card: [c for c in DECK if c.rank == rank_above(card.rank) and c.is_red != card.is_red]
    for card in DECK
}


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
        return _foundation_for(card, self.foundations, self.base_rank)

    def builds_on(self, card: Card, under: Card) -> bool:
        """Whether `card` may lie on `under` in a column."""
        if under not in _HOLDERS[card]:
            return False
        return self.rules.wrap == "full" or under.rank != self.base_rank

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
        elif _can_redeal(self.stock, self.waste, self.redeals_left):
            moves.append(REDEAL)
        return moves

    def is_legal(self, move: Move) -> bool:
        return self.play_while_legal((move,))[1] == 1

    def refusal(self, move: Move) -> str | None:
        """Why `move` is illegal, in a player's words, or None if it is legal."""
        return None if self.is_legal(move) else explain_refusal(self, move)

    def play(self, *moves: Move) -> Table:
        """The table after `moves`, with each emptied column refilled from the reserve."""
        table, played = self.play_while_legal(moves)
        if played < len(moves):
            raise IllegalMoveError(explain_refusal(table, moves[played]))
        return table

    def play_while_legal(self, moves: Iterable[Move]) -> tuple[Table, int]:
        """The table before the first illegal move, and how many moves led to it."""
        # Every request and every proof is a replay, so only the last table is built.
        rules, redeals_left, fanned = self.rules, self.redeals_left, self.fanned
        reserve, stock, waste = self.reserve, self.stock, self.waste
        foundations, columns = list(self.foundations), list(self.columns)
        played = 0
        for move in moves:
            card, to_column = move.card, move.column
            if card is None:
                if move.target is DRAW.target and stock:
                    drawn, stock = stock[: rules.draw], stock[rules.draw :]
                    waste, fanned = waste + drawn, len(drawn)
                elif move.target is REDEAL.target and _can_redeal(stock, waste, redeals_left):
                    stock, waste, fanned = waste, (), 0
                    redeals_left = redeals_left and redeals_left - 1
                else:
                    break
                played += 1
                continue

            if to_column is None:
                piles, to = foundations, _foundation_for(card, foundations, self.base_rank)
            else:
                piles, to = columns, to_column if self._takes(columns[to_column], card) else None
            if to is None:
                break

            run: Pile = (card,)
            if waste and waste[-1] == card:
                waste, fanned = waste[:-1], fanned and fanned - 1
            elif reserve and reserve[-1] == card:
                reserve = reserve[:-1]
            elif (source := _holding(columns, card)) is not None:
                depth = columns[source].index(card)
                run = columns[source][depth:]
                if to_column is None and len(run) > 1:
                    break
                columns[source] = columns[source][:depth]
                if depth == 0:
                    reserve, columns[source] = reserve[:-1], reserve[-1:]
            elif rules.take_back and (source := _to_take_back(foundations, card)) is not None:
                foundations[source] = foundations[source][:-1]
            else:
                break
            piles[to] += run
            played += 1

        laid_out = (reserve, tuple(foundations), tuple(columns), stock, waste)
        return Table(rules, self.base_rank, *laid_out, redeals_left, fanned), played

    def _takes(self, column: Pile, card: Card) -> bool:
        return not column or (self.builds_on(card, column[-1]) and card not in column)


def waste_moves(table: Table) -> list[Move]:
    """The legal moves of the waste's top card. It is much quicker than `legal_moves`."""
    if not table.waste:
        return []
    card = table.waste[-1]
    moves = [] if table.foundation_for(card) is None else [Move.to_foundation(card)]
    for index, column in enumerate(table.columns):
        if table._takes(column, card):
            moves.append(Move.to_column(card, index))
    return moves


def _can_redeal(stock: Pile, waste: Pile, redeals_left: int | None) -> bool:
    return bool(waste) and not stock and redeals_left != 0


def _foundation_for(card: Card, foundations: Sequence[Pile], base_rank: int) -> int | None:
    rank, suit = card
    for index, pile in enumerate(foundations):
        if pile and pile[0].suit == suit:
            return index if len(pile) == (rank - base_rank) % 13 else None
    return foundations.index(()) if rank == base_rank else None


def _holding(piles: list[Pile], card: Card) -> int | None:
    for index, pile in enumerate(piles):
        if card in pile:
            return index
    return None


def _to_take_back(foundations: list[Pile], card: Card) -> int | None:
    """The foundation that `card` is on top of, unless the game is won."""
    index = _holding(foundations, card)
    if index is None or foundations[index][-1] != card or sum(map(len, foundations)) == len(DECK):
        return None
    return index
