"""One game as it was written: as a line, a link, a row of a CSV or a JSON object."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from canfield.game import CLASSIC, Deal, Game, NotationError, Rules, parse_moves
from canfield.game.links import read_link
from canfield.research.solvitaire import from_solvitaire, rules_of


class Entry(NamedTuple):
    """The text of a game, which a worker parses, or else the `fault` that the reader found.

    `cells` are a row's by their headings, or an object's by their keys.
    """

    line: int
    cells: Mapping[str, Any] = {}
    fault: str = ""

    @classmethod
    def of(cls, line: int, cells: Mapping[str, Any]) -> "Entry":
        """Whatever form the cells had, the game is then in `deal`, `rules` and `played`."""
        if "deal" not in cells:
            if "reserve" in cells:
                return cls(line, cells)
            return cls(line, fault='the object needs a "deal", or the "reserve" of Solvitaire')
        row = {name: _as_text(value) for name, value in cells.items()}
        # A player's record has a count in `played`. Beside an answer, `moves` are those found.
        if row.get("played", "0").isdigit():
            is_answered = "verdict" in row or "won" in row
            row["played"] = "" if is_answered else row.get("moves", "")
        if "format" in row and " " in row.get("cards", ""):  # Its number may have been rounded.
            row |= {"deal": row["cards"], "number": row["deal"]}
        try:
            link = read_link(row["deal"]) or _link_beside(row["deal"], row.get("link", ""))
        except NotationError as error:
            return cls(line, fault=str(error))
        return cls(line, row | link | {"played": link.get("moves", row["played"])})

    def game(
        self,
        rules: Rules | None = None,
        moves: str | None = None,
        *,
        partly_known: bool = False,
        played_out: bool = False,
    ) -> Game:
        """With `rules` and `moves` in place of its own, where they are given.

        A deal may have `??` in it if it is `partly_known`. A player's game, which `autoplay` and
        `evaluate` write beside `won`, is read as it began, unless it is to be `played_out`.
        """
        if self.fault:
            raise NotationError(self.fault)
        cells = self.cells
        if "deal" in cells:
            rules = rules or (Rules.parse(cells["rules"]) if cells.get("rules") else CLASSIC)
            deal = Deal.parse(cells["deal"], partly_known=partly_known)
            if cells.get("number"):
                with suppress(NotationError):  # It may be another program's.
                    deal = numbered if (numbered := Deal.parse(cells["number"])) == deal else deal
        else:
            rules = rules or rules_of(cells)
            deal = from_solvitaire(cells, rules)
        if moves is None:
            moves = str(cells.get("played", ""))
            moves += f" {cells.get('moves', '')}" if played_out and "won" in cells else ""
        return Game(deal, rules, parse_moves(moves))


def _link_beside(deal: str, cell: str) -> dict[str, str]:
    """A row may have a link as well as its deal. One that opens no game is just a note."""
    link = (re.search("[?&](deal|daily)=", cell) and read_link(cell)) or {}
    if link and deal and Deal.parse(link["deal"]) != Deal.parse(deal):
        raise NotationError("the link is of another deal than the one beside it")
    return link


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value).strip()
