"""The chance of winning through a game, which parts skill from luck. See docs/coach.md."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from canfield.coach.budgets import JUDGEMENT, Budget, Meter
from canfield.coach.chances import Tally, Trials
from canfield.coach.explaining import Remark
from canfield.coach.judging import Blame, clear_lead, judge, why_worse
from canfield.coach.view import View
from canfield.game import Card, Game, Move

_ORDERS = 150
_SEED = 1  # Not the judge's, so that a move gains no blame from the luck that got it judged.
_STRETCH = Budget(1_000_000)
_MOST_JUDGED = 4  # in one stretch


@dataclass(frozen=True, slots=True)
class Point:
    """The `chance` of winning after `played` moves, good to within `error`.

    A move that turns cards up has two points: before they are seen, and then with them `shown`.
    The step between those is luck. Every other step is a choice, and `lost` is what that lost
    against the best move. A mistake has the `good` moves that the player had instead, and `why`.
    """

    played: int
    chance: float
    error: float
    shown: tuple[Card, ...] = ()
    lost: float = 0
    good: tuple[Move, ...] = ()
    why: Remark | None = None


def graph(game: Game, budget: Budget = JUDGEMENT) -> Iterator[Point]:
    start: int | None = 0
    while start is not None:
        points, start = stretch(game, start, budget)
        yield from points


def stretch(game: Game, start: int, budget: Budget) -> tuple[list[Point], int | None]:
    """The points from `start` moves in until a card shows, and the next `start`, if one does."""
    before = Game(game.deal, game.rules, game.moves[:start])
    view, table, end, following = View.of(before), before.table, start, None
    while end < len(game.moves) and not following:
        table, end = table.play(game.moves[end]), end + 1
        if len(View.of_table(table, view.stock_is_known).unseen) < len(view.unseen):
            following = end
    moves = game.moves[start:end]
    meter = Meter(replace(budget, positions=_STRETCH.positions))
    tallies = Trials(view, meter, _SEED).along(moves, _ORDERS)
    points = [Point(at, tally.chance, tally.error) for at, tally in enumerate(tallies, start)]
    if start:
        shown = [card for card in View.of(before.undo()).unseen if card not in view.unseen]
        points[0] = replace(points[0], shown=tuple(shown))
    for at in _suspects(tallies):
        choosing = before.play(*moves[:at])
        found = judge(choosing, moves[at], budget)
        lost = max(found.rival_wins - found.move_wins, 0) / max(found.orders, 1)
        good = found.good if found.blame is Blame.MISTAKE else ()
        why = why_worse(choosing, moves[at], good[0], budget) if good else None
        points[at + 1] = replace(points[at + 1], lost=lost, good=good, why=why)
    return points, following


def _suspects(tallies: list[Tally]) -> list[int]:
    """The moves at which the chance drops half as far as a mistake would take it."""
    drops = {
        at: before.wins - after.wins
        for at, (before, after) in enumerate(pairwise(tallies))
        if before.wins - after.wins > clear_lead(before.orders, after.wins, before.wins) / 2
    }
    return sorted(drops, key=drops.__getitem__, reverse=True)[:_MOST_JUDGED]
