"""Hints: the next move of a winning line, and why. See docs/coach.md."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random

from canfield.coach.budgets import HINT, Budget, Meter
from canfield.coach.explaining import Remark, plan_of, why_it_loses
from canfield.coach.phrases import Phrase, phrase
from canfield.coach.planner import BEST, HASTY, Planner, is_hopeless
from canfield.coach.players import PlainPlayer, obvious_plays
from canfield.coach.reasons import reason_for
from canfield.coach.view import View
from canfield.coach.wins import Line, short_win, wins_along_the_deal, without_circles
from canfield.game import REDEAL, Game, Move, Table
from canfield.solver import Verdict

# Under a limit a guess can waste a pass for good, so a rare wait is the smaller harm.
_PATIENCE_WITH_LIMITED_PASSES = 3
_GLANCE = 200_000  # positions
_OBVIOUS_MOVES = 2  # that are tried for a warning
_POSITIONS_FOR_A_WARNING = 20_000


@dataclass(frozen=True, slots=True)
class Hint:
    """`move` is None when the game is won or known to be lost; `verdict` tells which.

    A proved move is the first of `win`. `trap` is an obvious move that is proved to lose, and why.
    """

    move: Move | None
    reason: Phrase
    verdict: Verdict
    fair: bool = False
    win: Line = ()
    plan: Remark | None = None
    trap: tuple[Move, Remark] | None = None

    @property
    def proved(self) -> bool:
        return self.verdict is not Verdict.UNKNOWN and not self.fair


def hint(game: Game, *, fair: bool = False, win: Line = (), budget: Budget = HINT) -> Hint:
    """A hint for `game`. A fair one is worked out from the cards seen alone.

    `win` is what is left of the last hint's. A table half way along a win can be far harder to
    search than its start was, so if that still wins, the hint keeps to it.
    """
    if game.is_won:
        return Hint(None, phrase("hint.won", "the game is won"), Verdict.WINNABLE, fair)
    if fair:
        return _blind_hint(game, BEST, budget, fair=True)
    end, played = game.table.play_while_legal(win)
    if end.is_won:
        return _proved_hint(game, win[:played], budget)
    return _searched_hint(game, budget, hands_wins_back=bool(win))


def _searched_hint(game: Game, budget: Budget, hands_wins_back: bool) -> Hint:
    meter = Meter(budget.times(_PATIENCE_WITH_LIMITED_PASSES) if game.rules.passes else budget)
    # Such a caller keeps itself to one line. Finding the one that it was on costs most of a hint.
    if hands_wins_back and (win := meter.recall(game.table, _GLANCE).moves):
        return _proved_hint(game, short_win(game.table, win, meter), budget)
    now, along_the_deal = game.table, wins_along_the_deal(game, meter)
    if now in along_the_deal:
        return _proved_hint(game, along_the_deal[now], budget)
    solution = meter.recall(now)
    if solution.verdict is Verdict.UNWINNABLE:
        return Hint(None, phrase("hint.lost", "this game can no longer be won"), solution.verdict)
    if solution.verdict is Verdict.UNKNOWN:
        return _blind_hint(game, HASTY, budget, fair=False)

    def earlier_win(table: Table, _redealt: bool) -> Line:
        # Under a limit on passes no circle has a turn in it, and an earlier table may be hard.
        has_turned = (table.stock, table.redeals_left) != (now.stock, now.redeals_left)
        if table in along_the_deal or meter.is_spent or (game.rules.passes and has_turned):
            return along_the_deal.get(table, ())
        return short_win(table, meter.recall(table).moves, meter)

    line = _line_under_way(game, earlier_win) or short_win(now, solution.moves, meter)
    return _proved_hint(game, line, budget)


def _proved_hint(game: Game, line: Line, budget: Budget) -> Hint:
    view, table, meter = View.of(game), game.table, Meter(budget)

    def loses(move: Move) -> bool:
        found = meter.solve(table.play(move), _POSITIONS_FOR_A_WARNING)
        return found.verdict is Verdict.UNWINNABLE

    advice = Hint(line[0], reason_for(view, table, line), Verdict.WINNABLE, win=line)
    return _teaching(advice, table, line, view, loses)


def _teaching(
    advice: Hint, table: Table, line: Line, view: View, loses: Callable[[Move], bool]
) -> Hint:
    """`advice`, with what its `line` has to teach."""
    trap = None
    for move, *_ in islice(obvious_plays(table), _OBVIOUS_MOVES):
        is_trap = move != line[0] and loses(move)
        if is_trap and (why := why_it_loses(table, (move,), line, view.unseen)):
            trap = move, why
            break
    return replace(advice, plan=plan_of(table, line, view.unseen), trap=trap)


def _blind_hint(game: Game, planner: Planner, budget: Budget, fair: bool) -> Hint:
    meter = Meter(budget)

    def earlier_plan(table: Table, redealt: bool) -> Line:
        if meter.is_spent:
            return ()
        earlier = View.of_table(table, redealt)
        meter.charge(planner.cost(earlier))
        return _plan(planner, earlier)

    view = View.of(game)
    line = _line_under_way(game, earlier_plan) or _plan(planner, view)
    legal = game.legal_moves()
    if not line and (not legal or is_hopeless(view)):
        lost = phrase("hint.seen-to-be-lost", "the cards seen show that this game is lost")
        return Hint(None, lost, Verdict.UNWINNABLE, fair)
    if line := line or PlainPlayer(misses=0)(view, Random(0)):
        reason = reason_for(view, view.table, line)
    else:
        line, reason = (legal[-1],), phrase("hint.no-good-move", "no good move is in sight")
    if fair:
        reason = phrase("hint.fair", "by the cards seen: {reason}", reason=reason)
    else:
        reason = phrase("hint.guess", "a guess, as the search gave up: {reason}", reason=reason)

    def is_seen_to_lose(move: Move) -> bool:
        after = View.of_table(view.table.play(move), view.stock_is_known)
        return after.unseen == view.unseen and is_hopeless(after, effort=0.05)

    advice = Hint(line[0], reason, Verdict.UNKNOWN, fair)
    return _teaching(advice, view.table, line, view, is_seen_to_lose)


@lru_cache(maxsize=256)  # Each hint along a plan asks for that plan again.
def _plan(planner: Planner, view: View) -> Line:
    return planner(view, Random(0))


def _line_under_way(game: Game, line_from: Callable[[Table, bool], Line]) -> Line:
    """The rest of the line that the player is on, if it began since they last made progress.

    Two searches from neighbouring tables may disagree, and send a player back and forth. But one
    table always gives one line. So go over the moves since the last that cannot be undone, less any
    circles, and take a new line only where the player left the old. A player who takes every hint
    then keeps to one line, or falls back on an earlier, until the next such move.
    """
    tables = list(game.tables())
    first = len(game.moves)
    while first and _is_reversible(tables[first - 1], game.table):
        first -= 1
    line: Line = ()
    for at in (first + step for step in without_circles(tables[first:])[:-1]):
        line = line or line_from(tables[at], REDEAL in game.moves[:at])
        line = line[1:] if line[:1] == (game.moves[at],) else ()
    return line


def _is_reversible(earlier: Table, later: Table) -> bool:
    """Whether every card's move between the two is of a kind that can be undone."""
    return (
        len(earlier.reserve) == len(later.reserve)
        and len(earlier.stock + earlier.waste) == len(later.stock + later.waste)
        and (later.rules.take_back or earlier.home == later.home)
    )
