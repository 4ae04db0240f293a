"""What the page may ask, and the checks and limits on it. docs/hosting.md lists the limits."""

from dataclasses import MISSING, dataclass, fields
from difflib import get_close_matches
from typing import Any

from canfield.game import Deal, Game, Move, Rules, parse_moves

MOST_MOVES = 10_000
LONGEST_TEXT = 2_000  # characters of a deal, of rules or of one move

_IN_WORDS: dict[object, str] = {str: "text", bool: "true or false", int: "a whole number"}


class QuestionError(ValueError):
    """A question that is malformed, breaks the rules or passes a limit. The message says how."""


@dataclass(frozen=True, kw_only=True)
class _UnderRules:
    rules: str = "classic"

    def read_rules(self) -> Rules:
        return Rules.parse(_limited_text(self.rules, "the line of rules"))


@dataclass(frozen=True, kw_only=True)
class DealQuestion(_UnderRules):
    """Rules under which a deal is wanted. The same `seed` gives the same deal."""

    seed: int = 0


@dataclass(frozen=True, kw_only=True)
class GameQuestion(_UnderRules):
    """A game, in the notation of links."""

    deal: str
    moves: str = ""

    def read_game(self) -> Game:
        deal = Deal.parse(_limited_text(self.deal, "a deal"))
        return Game(deal, self.read_rules(), _limited_moves(self.moves))


@dataclass(frozen=True, kw_only=True)
class MoveQuestion(GameQuestion):
    """A game, and the move that the player tried next."""

    move: str = "draw"

    def read_move(self) -> Move:
        return Move.parse(_limited_text(self.move, "a move"))


@dataclass(frozen=True, kw_only=True)
class HintQuestion(GameQuestion):
    """A game. A `fair` hint uses only the cards that the player has seen.

    `win` is what is left of the last hint's. If it still wins, the hint keeps to it.
    """

    fair: bool = False
    win: str = ""

    def read_win(self) -> tuple[Move, ...]:
        return _limited_moves(self.win)


@dataclass(frozen=True, kw_only=True)
class GraphQuestion(GameQuestion):
    """A whole game. `start` is 0 at first, and then the last answer's `next`."""

    start: int = 0

    def read_start(self, game: Game) -> int:
        if not 0 <= self.start <= len(game.moves):
            raise QuestionError(f"start must be from 0 to {len(game.moves)}, the number of moves")
        return self.start


def _limited_text(text: str, what: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise QuestionError(f"{what} may have {LONGEST_TEXT:,} characters, and has {len(text):,}")
    return text


def _limited_moves(text: str) -> tuple[Move, ...]:
    moves = parse_moves(text)
    if len(moves) > MOST_MOVES:
        raise QuestionError(f"a game may have {MOST_MOVES:,} moves, and this has {len(moves):,}")
    return moves


def read_question(kind: Any, given: object) -> Any:
    """JSON data as one of the classes above. A newer page may add keys, so others are ignored."""
    if not isinstance(given, dict):
        raise QuestionError("a question must be a JSON object")
    others = given.keys() - {each.name for each in fields(kind)}
    for each in fields(kind):
        if each.name not in given and (slip := get_close_matches(each.name, others, cutoff=0.8)):
            raise QuestionError(f"`{slip[0]}` is no key of this question: write `{each.name}`")
        if each.name not in given and each.default is MISSING:
            raise QuestionError(f"the question needs `{each.name}`")
        if each.name in given and type(given[each.name]) is not each.type:
            raise QuestionError(f"`{each.name}` must be {_IN_WORDS[each.type]}")
    return kind(**{each.name: given[each.name] for each in fields(kind) if each.name in given})
