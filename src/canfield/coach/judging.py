"""Was a move a mistake, or bad luck? It is judged on the cards seen: see docs/coach.md."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from canfield.coach.budgets import JUDGEMENT, Budget, Meter
from canfield.coach.chances import Tally, Trials
from canfield.coach.view import View
from canfield.game import Game, Move

ORDERS = 200
_FEWEST_ORDERS = 100
_MARGIN = 0.1  # the share of the best move's wins that a mistake throws away, at least


class Blame(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    TOO_CLOSE = "too-close"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Judgement:
    """Of `orders` of the `hidden` cards, how many were won after the move and after its `rival`.

    The `good` moves are the best, and those nearly as good.
    """

    blame: Blame
    hidden: int
    rival: Move | None = None
    orders: int = 0
    move_wins: int = 0
    rival_wins: int = 0
    good: tuple[Move, ...] = ()


def judge(game: Game, move: Move, budget: Budget = JUDGEMENT) -> Judgement:
    """Judge `move`, played next in `game`, against the best other move."""
    game.play(move)  # refuses an illegal one
    view = View.of(game)
    *_, tallies = Trials(view, Meter(budget)).of_moves(ORDERS)
    return weigh(move, tallies, len(view.unseen))


def weigh(move: Move, tallies: dict[Move, Tally], hidden: int) -> Judgement:
    own, others = tallies[move], [other for other in tallies if other != move]
    rival = max(others, key=lambda other: tallies[other].wins, default=None)
    orders, rival_wins = own.orders, tallies[rival].wins if rival else 0
    # The searches that gave up must not be able to turn one word into its opposite.
    at_best = max((tallies[other].wins + tallies[other].unknown for other in others), default=0)
    blame = blame_for(orders, own.wins, rival_wins)
    kindest = blame_for(orders, own.wins + own.unknown, rival_wins)
    harshest = blame_for(orders, own.wins, at_best)
    in_doubt = any({blame, each} == {Blame.MISTAKE, Blame.BAD_LUCK} for each in (kindest, harshest))
    if in_doubt or (own.is_sample and orders < _FEWEST_ORDERS):
        return Judgement(Blame.UNKNOWN, hidden)
    best = max(own.wins, rival_wins)
    good = [each for each, tally in tallies.items() if _is_nearly(tally.wins, best)]
    return Judgement(blame, hidden, rival, orders, own.wins, rival_wins, tuple(good))


def blame_for(orders: int, move_wins: int, rival_wins: int) -> Blame:
    """The word follows from the three counts that are shown beside it, and from nothing else."""
    if _is_nearly(move_wins, rival_wins):
        return Blame.BAD_LUCK
    is_clear = rival_wins - move_wins >= clear_lead(orders, move_wins, rival_wins)
    return Blame.MISTAKE if is_clear else Blame.TOO_CLOSE


def clear_lead(orders: int, move_wins: int, rival_wins: int) -> float:
    """The least lead that matters, and that is two standard errors beyond chance."""
    variance = sum(wins * (orders - wins) / orders for wins in (move_wins, rival_wins))
    return max(_MARGIN * rival_wins, 2 * sqrt(variance))


def _is_nearly(wins: int, best: int) -> bool:
    return best - wins <= _MARGIN / 2 * best
