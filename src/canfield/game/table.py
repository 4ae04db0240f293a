"""The table: where every card lies, and what a move does to it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, cast

from canfield.game.cards import RANKS, Card, Suit, as_cards
from canfield.game.deals import Deal
from canfield.game.drawing import draw_table
from canfield.game.errors import IllegalMoveError, as_tuple, whole_number, wrong_type
from canfield.game.legality import FOUNDATION, RESERVE, WASTE, Pile, Position
from canfield.game.moves import DRAW, REDEAL, Move
from canfield.game.refusals import explain_refusal
from canfield.game.rules import CLASSIC, Rules


@dataclass(frozen=True, slots=True)
class Table(Position):
    """Every pile ends in its top card, except the stock, which starts with it."""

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
    # The reserve and the stock, if their unseen cards lie in a made-up order. It gets no verdict.
    stand_ins: object = field(default=False, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        """Check the form of a table that a caller made. It need not hold the whole deck."""
        if not isinstance(self.rules, Rules):
            raise wrong_type("rules", "Rules, as Rules.parse gives", self.rules)
        checked = {
            "base_rank": _checked_base_rank(self.base_rank),
            "reserve": as_cards("reserve", self.reserve),
            "foundations": _checked_piles("foundations", self.foundations, len(Suit)),
            "columns": _checked_piles("columns", self.columns, self.rules.columns),
            "stock": as_cards("stock", self.stock),
            "waste": as_cards("waste", self.waste),
            "redeals_left": _checked_redeals(self.redeals_left),
            # A caller who has replaced those piles has made a guess of their own.
            "stand_ins": self.stand_ins == (self.reserve, self.stock) and self.stand_ins,
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    @classmethod
    def from_deal(cls, deal: Deal, rules: Rules = CLASSIC) -> Table:
        """Lay out the reserve from its bottom, the base card, the columns, and then the stock."""
        draft = _Draft.__new__(_Draft)
        cards, size = deal.cards, rules.reserve
        if rules.base is None:
            draft.foundations, rest = [(cards[size],), (), (), ()], cards[size + 1 :]
        else:
            cards = tuple(card for card in cards if card.rank != rules.base)
            draft.foundations, rest = [(Card(rules.base, suit),) for suit in Suit], cards[size:]
        draft.rules, draft.base_rank = rules, draft.foundations[0][0].rank
        draft.reserve, draft.columns = cards[:size], [(card,) for card in rest[: rules.columns]]
        draft.stock, draft.waste, draft.fanned = rest[rules.columns :], (), 0
        draft.redeals_left = None if rules.passes is None else rules.passes - 1
        draft.stand_ins = bool(deal.unknown)
        return draft.freeze()

    def is_legal(self, move: Move) -> bool:
        return self.play_while_legal((move,))[1] == 1

    def refusal(self, move: Move) -> str | None:
        """Why `move` is illegal, in a player's words, or None if it is legal."""
        return None if self.is_legal(move) else explain_refusal(self, move)

    def play(self, *moves: Move) -> Table:
        """The table after `moves`, with whatever refills the rules make from the reserve."""
        table, played = self.play_while_legal(moves)
        if played < len(moves):
            raise IllegalMoveError(explain_refusal(table, moves[played]))
        return table

    def play_while_legal(self, moves: Iterable[Move]) -> tuple[Table, int]:
        """The table before the first illegal move, and how many moves led to it."""
        draft = _Draft(self)
        played = draft.play(moves)
        return draft.freeze(), played

    def rearranged(self, reserve: Pile, stock: Pile, stand_ins: bool = False) -> Table:
        """This table with the cards of those two piles in another order. Nothing is checked."""
        draft = _Draft(self)
        draft.reserve, draft.stock, draft.stand_ins = reserve, stock, stand_ins
        return draft.freeze()

    def __str__(self) -> str:
        return draw_table(self)


class _Draft(Position):
    """A table in the making. Every request and every proof is a replay, so moves work in place."""

    __slots__ = ()

    foundations: list[Pile]
    columns: list[Pile]

    def __init__(self, table: Table) -> None:
        self.rules, self.base_rank, self.reserve = table.rules, table.base_rank, table.reserve
        self.foundations, self.columns = list(table.foundations), list(table.columns)
        self.stock, self.waste, self.stand_ins = table.stock, table.waste, table.stand_ins
        self.redeals_left, self.fanned = table.redeals_left, table.fanned

    def freeze(self) -> Table:
        """Become a table. Both have the slots of `Position`, so nothing is copied or checked."""
        table: Any = self
        table.foundations, table.columns = tuple(self.foundations), tuple(self.columns)
        table.stand_ins = self.stand_ins and (self.reserve, self.stock)
        table.__class__ = Table
        return cast(Table, table)

    def play(self, moves: Iterable[Move]) -> int:
        """Play up to the first illegal move, and say how many moves that was."""
        played, draw, to_waste = 0, self.rules.draw, DRAW.target
        for move in moves:
            try:
                card = move.card
            except AttributeError:
                raise wrong_type("each move", "a Move, as Move.parse gives", move) from None
            if card is not None:
                if not self._move_card(card, move.column):
                    break
            elif move.target is to_waste and (stock := self.stock):
                drawn = stock[:draw]
                self.stock, self.waste, self.fanned = stock[draw:], self.waste + drawn, len(drawn)
            elif move.target is REDEAL.target and self.next_turn() is REDEAL:
                self.stock, self.waste, self.fanned = self.waste, (), 0
                self.redeals_left = self.redeals_left and self.redeals_left - 1
            else:
                break
            played += 1
        return played

    def _move_card(self, card: Card, column: int | None) -> bool:
        """Move `card` to the column with this index, or home, if that is legal."""
        if column is None:
            piles, to = self.foundations, self.foundation_for(card)
            if to is None or not (picked := self.pick_up(card, FOUNDATION)):
                return False
        else:
            piles, to = self.columns, column
            if to >= len(piles) or card not in self.cards_fitting(piles[to]):
                return False
            if not (picked := self.pick_up(card, to)):
                return False
        source, run = picked
        piles[to] += run

        if source == WASTE:
            self.waste, self.fanned = self.waste[:-1], self.fanned and self.fanned - 1
        elif source == RESERVE:
            self.reserve = self.reserve[:-1]
        elif source == FOUNDATION:
            for index, pile in enumerate(self.foundations):
                if pile[-1:] == run:
                    self.foundations[index] = pile[:-1]
        elif (rest := self.columns[source][: -len(run)]) or self.rules.refill == "choice":
            self.columns[source] = rest
        else:
            self.reserve, self.columns[source] = self.reserve[:-1], self.reserve[-1:]
        return True


def _checked_base_rank(base_rank: object) -> int | None:
    if (rank := whole_number(base_rank)) not in RANKS:
        raise ValueError(f"base_rank must be a whole number from 1 to 13, not {base_rank!r}")
    return rank


def _checked_piles(name: str, piles: Iterable[Pile], count: int) -> tuple[Pile, ...]:
    piles = as_tuple(name, "a sequence of piles", piles)
    if len(piles) != count:
        raise ValueError(
            f"this table must have {count} {name}, empty ones included, not {len(piles)}"
        )
    return tuple(as_cards(f"{name}[{index}]", pile) for index, pile in enumerate(piles))


def _checked_redeals(redeals: object) -> int | None:
    if redeals in (None, math.inf):
        return None
    if (count := whole_number(redeals)) is None or count < 0:
        raise ValueError(f"redeals_left must be None or a whole number from 0, not {redeals!r}")
    return count
