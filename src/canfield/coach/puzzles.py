"""Puzzles: free the reserve's top card, with the whole stock seen. docs/coach.md has the format.

The page reads the same file, `data/puzzles.json`, and judges an attempt by the rules alone.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any

from canfield.coach.catalogue import FIRST_DAY
from canfield.coach.explaining import within_reach
from canfield.coach.wins import Line
from canfield.game import DRAW, REDEAL, Deal, Game, Move, Table, parse_moves

VERSION = 1
LEVELS = range(1, 6)
FIRST_LOOK = (*[DRAW] * 12, REDEAL)  # once through a classic stock


@dataclass(frozen=True, slots=True)
class Puzzle:
    """No solution has fewer cards to play than `solution`, after which the game can be won."""

    game: Game
    level: int
    solution: Line


def numbers(level: int | None = None) -> list[int]:
    """The places in the file of the puzzles of `level`, or of all."""
    return [number for number, row in enumerate(rows()) if level in (None, row[0])]


def puzzle(number: int) -> Puzzle:
    level, deal, played, solution, _traps = rows()[number]
    game = Game(Deal.from_number(deal), moves=FIRST_LOOK)
    game = game.play(*with_turns(game.table, parse_moves(played)))
    return Puzzle(game, level, with_turns(game.table, parse_moves(solution)))


def daily(day: date) -> int:
    return (day - FIRST_DAY).days % len(rows())


def with_turns(table: Table, card_moves: Iterable[Move]) -> Line:
    """`card_moves`, each after the turns that bring its card to the top of the waste."""
    line: Line = ()
    for move in card_moves:
        turns = within_reach(table).get(move.card, ()) if move.card else ()
        play = (*turns, move)
        table, line = table.play(*play), line + play
    return line


@cache
def rows() -> Any:
    return json.loads((files("canfield.coach") / "data" / "puzzles.json").read_bytes())["puzzles"]
