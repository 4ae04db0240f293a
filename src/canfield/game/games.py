"""A game is rules, a deal and moves. Everything else follows from those by replay."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from itertools import accumulate

from canfield.game.cards import rank_name
from canfield.game.deals import Deal
from canfield.game.errors import IllegalMoveError, NotationError, as_tuple, wrong_type
from canfield.game.links import read_link, read_remark, write_link
from canfield.game.moves import Move, format_moves, parse_moves
from canfield.game.refusals import explain_refusal
from canfield.game.rules import CLASSIC, Rules
from canfield.game.table import Table
from canfield.game.words import counted, listed

LOCAL_PAGE = "http://127.0.0.1:8052/"  # Where `canfield` serves the game, unless told otherwise.


@dataclass(frozen=True, slots=True, init=False)
class Game:
    """An immutable game. Making one replays its moves, so every `Game` is a legal one."""

    deal: Deal
    rules: Rules
    moves: tuple[Move, ...]
    table: Table = field(compare=False, repr=False)

    def __init__(self, deal: Deal, rules: Rules = CLASSIC, moves: Iterable[Move] = ()) -> None:
        if not isinstance(deal, Deal):
            raise wrong_type("deal", "a Deal, as Deal.from_number or Deal.parse gives", deal)
        if not isinstance(rules, Rules):
            raise wrong_type("rules", "Rules, as Rules.parse gives", rules)
        moves = as_tuple("moves", "a sequence of moves, as parse_moves gives", moves)
        object.__setattr__(self, "deal", deal)
        object.__setattr__(self, "rules", rules)
        self._replay((), Table.from_deal(deal, rules), moves)

    @classmethod
    def parse(cls, text: str) -> Game:
        """Read a link, or a text that holds one, as `str` writes. A bare deal is a new game."""
        parts = read_link(text) or {"deal": text} | read_remark(text)
        deal = Deal.parse(parts["deal"], partly_known=True)
        rules = Rules.parse(parts.get("rules", "classic"))
        return cls(deal, rules, parse_moves(parts.get("moves", "")))

    @property
    def is_won(self) -> bool:
        return self.table.is_won

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves()

    def play(self, *moves: Move) -> Game:
        """The game after `moves`. An illegal one raises `IllegalMoveError`."""
        game = copy(self)
        game._replay(self.moves, self.table, moves)
        return game

    def undo(self) -> Game:
        """The game without its last move."""
        if not self.moves:
            raise IllegalMoveError("no move has been made, so there is none to undo")
        return Game(self.deal, self.rules, self.moves[:-1])

    def tables(self) -> Iterator[Table]:
        """The table as it was dealt, and then after each move."""
        return accumulate(self.moves, Table.play, initial=Table.from_deal(self.deal, self.rules))

    def link(self, page: str = LOCAL_PAGE) -> str:
        """The address that opens this position in the game at `page`."""
        if not isinstance(page, str):
            raise wrong_type("page", "an address, as a str", page)
        deal, rules = self.deal.number or self.deal, self.rules != CLASSIC and self.rules
        return write_link(page, deal=deal, rules=rules, moves=format_moves(self.moves))

    def __str__(self) -> str:
        name = f"Deal {self.deal.number}" if self.deal.number else "This deal"
        when = f"after {counted(len(self.moves), 'move')}" if self.moves else "as dealt"
        return f"{name} under {self.rules}, {when}\n\n{self.table}\n\n{self.link()}"

    def _replay(self, played: tuple[Move, ...], table: Table, moves: tuple[Move, ...]) -> None:
        if self.deal.unknown:
            self._ask_for_cards(table, len(played), moves)
        table, legal = table.play_while_legal(moves)
        if legal < len(moves):
            place = f"move {len(played) + legal + 1}, {moves[legal]}"
            raise IllegalMoveError(explain_refusal(table, moves[legal]), place)
        object.__setattr__(self, "moves", played + moves)
        object.__setattr__(self, "table", table)

    def _ask_for_cards(self, table: Table, played: int, moves: tuple[Move, ...]) -> None:
        """Refuse to go on once a card that was written as `??` is face up."""
        deal, base = self.deal, self.rules.base
        if base and any(card.rank == base for card in deal.unknown):
            raise NotationError(
                f"the {rank_name(base)}s start the foundations, and take no other place: "
                "write all four anywhere in the deal line"
            )
        when = "the deal"
        for number, move in enumerate((*moves, None), played + 1):
            reserve = table.reserve[: -len(table.reserve_showing)]
            if face_up := deal.unknown.difference(reserve, table.stock):
                places = [str(at) for at, card in enumerate(deal.cards, 1) if card in face_up]
                cards, them = ("card", "it") if len(places) == 1 else ("cards", "them")
                raise NotationError(
                    f"{when} turns up {cards} {listed(places)} of the deal line: "
                    f"write {them} in place of ??"
                )
            if move is None or not table.is_legal(move):
                return
            table, when = table.play(move), f"move {number}, {move},"
