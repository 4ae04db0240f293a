"""Was a move a mistake, or bad luck? It is judged on the cards seen: see docs/coach.md."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt
from random import Random

from canfield.coach.budgets import JUDGEMENT, Budget, Meter
from canfield.coach.chances import Tally, Trials
from canfield.coach.explaining import Remark, why_it_loses
from canfield.coach.phrases import phrase
from canfield.coach.view import View
from canfield.game import Game, Move
from canfield.solver import Verdict

ORDERS = 200
_FEWEST_ORDERS = 100
_ORDERS_FOR_A_CAUSE = 40
_GLANCE = 10_000  # positions
_MARGIN = 0.1  # the share of the best move's wins that a mistake throws away, at least


class Blame(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"
    TOO_CLOSE = "too-close"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Judgement:
    """Of `orders` of the `hidden` cards, how many were won after the move and after its `rival`.

    The `good` moves are the best, and then those nearly as good.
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
    # A move that can be taken straight back only puts the choice off, so it is as good as the best.
    # It counts only where no real choice is nearly as good.
    most = max(tally.wins for tally in tallies.values())
    real = {it: tally for it, tally in tallies.items() if it == move or not _is_slide(game, it)}
    is_enough = any(_is_nearly(tally.wins, most) for tally in real.values())
    return weigh(move, real if is_enough else tallies, len(view.unseen))


def _is_slide(game: Game, move: Move) -> bool:
    after = game.table.play(move)
    return any(after.play(back) == game.table for back in after.legal_moves() if back.card)


def why_worse(game: Game, move: Move, rival: Move, budget: Budget) -> Remark | None:
    """What `move` spoils most often, where the unseen cards lie so that only `rival` wins."""
    view, meter, random, causes = View.of(game), Meter(budget), Random(0), Counter[Remark | None]()
    for _ in range(_ORDERS_FOR_A_CAUSE if len(view.unseen) > 1 else 1):
        table = view.sample(random)
        is_lost = meter.solve(table.play(move), _GLANCE).verdict is Verdict.UNWINNABLE
        if is_lost and (win := meter.solve(table.play(rival), _GLANCE).moves):
            causes[why_it_loses(table, (move,), (rival, *win), view.unseen)] += 1
    why = max(filter(None, causes), key=lambda it: (bool(it.cards), causes[it]), default=None)
    if not why or len(view.unseen) <= 1:
        return why
    words = phrase("why.sometimes", "depending on the hidden cards, {why}", why=why.words)
    return Remark(words, why.cards)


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
    good.sort(key=lambda each: -tallies[each].wins)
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
