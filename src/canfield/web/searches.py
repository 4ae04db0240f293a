"""The answers that may need a search. They deal in plain data, so any process can run one."""

from dataclasses import dataclass
from datetime import date

from canfield.coach import catalogue, dealing
from canfield.coach.grades import Grade
from canfield.game import Game, Rules
from canfield.solver import Verdict, solve
from canfield.web.answers import Position, describe_game
from canfield.web.tables import Json

_VERDICT_SECONDS = 2.0


@dataclass(frozen=True)
class NewGame:
    """`avoid` has the numbers of deals that the player has had."""

    rules: str = "classic"
    grade: Grade | None = None
    avoid: tuple[int, ...] = ()
    anyShuffle: bool = False  # noqa: N815 (the page spells it so)


@dataclass(frozen=True)
class Daily:
    """`date` is the player's own, so that the challenge changes at the player's midnight."""

    date: date


def new_game(wish: NewGame) -> Json:
    rules = Rules.parse(wish.rules)
    if wish.anyShuffle:
        dealt = dealing.any_shuffle()
    else:
        dealt = dealing.new_deal(rules, wish.grade, avoid=wish.avoid)
    about = {"verdict": dealt.verdict, "grade": dealt.grade, "par": None}
    return describe_game(Game(dealt.deal, rules)) | about


def daily(wish: Daily) -> Json:
    challenge = catalogue.daily(wish.date)
    about = {"verdict": Verdict.WINNABLE, "grade": challenge.grade, "par": challenge.par}
    return describe_game(Game(challenge.deal)) | about


def verdict(position: Position) -> Json:
    game = position.game()
    grade = catalogue.grade_of(game.deal) if game.rules == dealing.GRADED_RULES else None
    return {"verdict": solve(game, timeout=_VERDICT_SECONDS).verdict, "grade": grade}
