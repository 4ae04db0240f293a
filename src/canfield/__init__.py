"""Canfield (Demon) solitaire. The names here are the public library."""

from canfield.game import (
    BLAKE_GENT,
    CLASSIC,
    RELAXED,
    Card,
    Deal,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Rules,
    Suit,
    Table,
    Target,
    format_moves,
    parse_moves,
)
from canfield.solver import Solution, Verdict, solve

__all__ = [
    "BLAKE_GENT",
    "CLASSIC",
    "RELAXED",
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "Solution",
    "Suit",
    "Table",
    "Target",
    "Verdict",
    "format_moves",
    "parse_moves",
    "solve",
]
