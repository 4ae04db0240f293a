"""What the page may ask, and the checks and limits on it. docs/hosting.md lists the limits."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, Field, dataclass, fields
from functools import lru_cache
from typing import Any

from canfield.coach.catalogue import Grade
from canfield.game import Deal, Game, Move, Rules, parse_moves
from canfield.game.phrases import Phrase, phrase
from canfield.game.words import listed

MOST_MOVES = 10_000
LONGEST_TEXT = 2_000  # characters of a deal, of rules or of one move

_LONG_GAME = 4_000  # characters of moves
_PLAIN_MOVES = re.compile(rf"(?:(?:draw|redeal|[A2-9TJQK][CDHS]-[1-6F])(?: |\Z)){{,{MOST_MOVES}}}")

# Each move of a game names its deal and its rules again.
_parse_deal = lru_cache(maxsize=4096)(Deal.parse)
_parse_rules = lru_cache(maxsize=64)(Rules.parse)


class QuestionError(ValueError):
    """A question that is malformed, breaks the rules or passes a limit. The message says how."""

    def reply(self) -> dict[str, object]:
        """As JSON data. A cause that only a programmer can meet has no `phrase`."""
        cause = self.args[0]
        return {"error": str(cause)} | (
            {"phrase": cause.coded} if isinstance(cause, Phrase) else {}
        )


@dataclass(frozen=True)
class EmptyQuestion:
    """A question that needs no more than its name."""


@dataclass(frozen=True, kw_only=True)
class RulesQuestion:
    """A set of rules."""

    rules: str = "classic"

    def read_rules(self) -> Rules:
        return _parse_rules(_limited_text(self.rules, _long_rules))


@dataclass(frozen=True, kw_only=True)
class NewGameQuestion(RulesQuestion):
    """`avoid` has the numbers of deals that the player has had."""

    grade: Grade | None = None
    avoid: tuple[int, ...] = ()
    anyShuffle: bool = False  # noqa: N815 (the page spells it so)


@dataclass(frozen=True, kw_only=True)
class DailyQuestion:
    """`date` is the player's own, so that the challenge changes at the player's midnight."""

    date: datetime.date


@dataclass(frozen=True, kw_only=True)
class GameQuestion(RulesQuestion):
    """A game, in the notation of links."""

    deal: str
    moves: str = ""

    def read_game(self) -> Game:
        deal = _parse_deal(_limited_text(self.deal, _long_deal))
        return Game(deal, self.read_rules(), _limited_moves(self.moves))

    def is_slow_to_read(self) -> bool:
        """Whether the game is long, and not written as the page writes it."""
        return len(self.moves) > _LONG_GAME and not _PLAIN_MOVES.fullmatch(self.moves)


@dataclass(frozen=True, kw_only=True)
class ReplayQuestion(GameQuestion):
    """A game, and the moves `ahead` of it: those undone, or those about to be shown."""

    ahead: str = ""

    def read_ahead(self, game: Game) -> tuple[Move, ...]:
        return _limited_moves(self.ahead, before=len(game.moves))

    def is_long(self) -> bool:
        """Whether to describe every table of it takes as long as a search."""
        return len(self.moves) + len(self.ahead) > _LONG_GAME


@dataclass(frozen=True, kw_only=True)
class MoveQuestion(GameQuestion):
    """A game, and the move that the player tried next."""

    move: str = "draw"

    def read_move(self) -> Move:
        return Move.parse(_limited_text(self.move, _long_move))


@dataclass(frozen=True, kw_only=True)
class RefusalQuestion(MoveQuestion):
    """A game, and the move that was tried, or else the pile `onto` which a card was dropped."""

    onto: str = ""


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


def _limited_text(text: str, too_long: Callable[[int], str]) -> str:
    if len(text) > LONGEST_TEXT:
        raise QuestionError(too_long(len(text)))
    return text


def _long_rules(size: int) -> str:
    return phrase(
        "error.long-rules",
        "the line of rules may have {most} characters, and has {size}",
        most=LONGEST_TEXT,
        size=size,
    )


def _long_deal(size: int) -> str:
    return phrase(
        "error.long-deal",
        "a deal may have {most} characters, and has {size}",
        most=LONGEST_TEXT,
        size=size,
    )


def _long_move(size: int) -> str:
    return f"a move may have {LONGEST_TEXT:,} characters, and has {size:,}"


def _limited_moves(text: str, before: int = 0) -> tuple[Move, ...]:
    moves = parse_moves(text)
    if (count := before + len(moves)) > MOST_MOVES:
        raise QuestionError(
            phrase(
                "error.long-game",
                "a game may have {most} moves, and this one has {size}",
                most=MOST_MOVES,
                size=count,
            )
        )
    return moves


def read_question(kind: Any, given: object) -> Any:
    """JSON data as one of the classes above. Other keys are ignored: a newer page may add some."""
    if not isinstance(given, dict):
        raise QuestionError("a question must be a JSON object")
    for each in fields(kind):
        if each.default is MISSING and each.name not in given:
            raise QuestionError(f"the question needs `{each.name}`")
    return kind(**{f.name: _read(f, given[f.name]) for f in fields(kind) if f.name in given})


def _read(field: Field[Any], value: Any) -> object:
    if field.type is str:
        wanted, fits = "text", type(value) is str
    elif field.type is bool:
        wanted, fits = "true or false", type(value) is bool
    elif field.type is int:
        wanted, fits = "a whole number", type(value) is int
    elif field.type is datetime.date:
        return _read_date(value)
    elif field.type == Grade | None:
        wanted, fits = listed([*Grade], "or"), value in (None, *Grade)
        value = fits and value and Grade(value)
    else:
        wanted = "a list of whole numbers"
        fits = type(value) is list and all(type(number) is int for number in value)
        value = fits and tuple(value)
    if not fits:
        raise QuestionError(f"`{field.name}` must be {wanted}")
    return value


def _read_date(value: object) -> datetime.date:
    with suppress(ValueError):
        if (date := datetime.date.fromisoformat(str(value))).isoformat() == value:
            return date
    raise QuestionError("`date` must be a day of the calendar, in the format YYYY-MM-DD")
