"""The answers that may need a search. They deal in plain data, so any process can run one."""

from dataclasses import dataclass
from datetime import date

from canfield.coach import catalogue, dealing, hints
from canfield.game import Game, Rules
from canfield.solver import Verdict, solve
from canfield.web.answers import Position, describe_game
from canfield.web.tables import Json

_VERDICT_SECONDS = 2.0


@dataclass(frozen=True)
class NewGame:
    rules: str = "classic"


@dataclass(frozen=True)
class Daily:
    """`date` is the player's own, so that the challenge changes at the player's midnight."""

    date: date


def new_game(wish: NewGame) -> Json:
    rules = Rules.parse(wish.rules)
    dealt = dealing.new_deal(rules)
    return describe_game(Game(dealt.deal, rules)) | {"verdict": dealt.verdict}


def daily(wish: Daily) -> Json:
    return describe_game(Game(catalogue.daily(wish.date).deal)) | {"verdict": Verdict.WINNABLE}


def verdict(position: Position) -> Json:
    return {"verdict": solve(position.game(), timeout=_VERDICT_SECONDS).verdict}


def hint(position: Position) -> Json:
    found = hints.hint(position.game())
    move = str(found.move) if found.move else None
    return {"move": move, "reason": found.reason, "verdict": found.verdict}
