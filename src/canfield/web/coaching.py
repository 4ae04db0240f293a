"""The coach's answers. Each searches for a limited time, and stops sooner if `cancelled`."""

from collections.abc import Callable
from dataclasses import dataclass

from canfield.coach import hints, judging, review
from canfield.game import Move, format_moves
from canfield.web.answers import Attempt, Position
from canfield.web.tables import Json

_STANDING_SECONDS = 3.0
_JUDGEMENT_SECONDS = 3.0


@dataclass(frozen=True)
class HintWish(Position):
    """A `fair` hint uses only the cards that the player has seen."""

    fair: bool = False


def hint(wish: HintWish, cancelled: Callable[[], bool] | None = None) -> Json:
    found = hints.hint(wish.game(), fair=wish.fair, cancelled=cancelled)
    return {"move": _written(found.move), "reason": found.reason, "verdict": found.verdict}


def standing(position: Position, cancelled: Callable[[], bool] | None = None) -> Json:
    found = review.standing(position.game(), timeout=_STANDING_SECONDS, cancelled=cancelled)
    win = format_moves(found.win)
    return {"verdict": found.verdict, "kept": found.kept, "exact": found.exact, "win": win}


def judgement(attempt: Attempt, cancelled: Callable[[], bool] | None = None) -> Json:
    game, move = attempt.game(), Move.parse(attempt.move)
    found = judging.judge(game, move, timeout=_JUDGEMENT_SECONDS, cancelled=cancelled)
    return {
        "blame": found.blame,
        "hidden": found.hidden,
        "rival": _written(found.rival),
        "orders": found.orders,
        "moveWins": found.move_wins,
        "rivalWins": found.rival_wins,
    }


def _written(move: Move | None) -> str | None:
    return str(move) if move else None
