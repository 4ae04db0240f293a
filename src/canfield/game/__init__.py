"""The rulebook: the only authority on what is legal. It uses the standard library alone."""

from canfield.game.cards import DECK, Card, Suit
from canfield.game.deals import Deal
from canfield.game.errors import IllegalMoveError, NotationError
from canfield.game.games import Game
from canfield.game.moves import DRAW, REDEAL, Move, Target, format_moves, parse_moves
from canfield.game.rules import BLAKE_GENT, CLASSIC, RELAXED, Rules
from canfield.game.table import Table

__all__ = [
    "BLAKE_GENT",
    "CLASSIC",
    "DECK",
    "DRAW",
    "REDEAL",
    "RELAXED",
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Rules",
    "Suit",
    "Table",
    "Target",
    "format_moves",
    "parse_moves",
]
