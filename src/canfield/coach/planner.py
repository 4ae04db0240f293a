"""The best player that cannot peek. It is handed a view, and never the deal.

Once the stock has been seen, only the order of the reserve is hidden, so nothing more is learnt
until its next card turns up. The planner lists the ways to get that far, guesses at the order,
and takes the way after which the solver wins most of the guesses.

The daily challenges were chosen as deals that `BEST` wins. Changing how it plays does not change
them, but the claim must then be measured again: see docs/grades.md.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from canfield.coach.plain import SENSIBLE
from canfield.coach.view import View
from canfield.game import DRAW, Move
from canfield.solver import Verdict, solve
from canfield.solver.ways import Guess, Way, shortest_ways

_WORTH = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.4, Verdict.UNWINNABLE: 0.0}
# The solver sees the reserve, so it undervalues the freedom that a blind player needs later. Each
# card that a way takes from the stock, or sends home, costs this share of a win.
_COST_OF_A_CARD = 0.01
_MOST_WAYS = 32
_GUESSES_BEFORE_DROPPING = 4


@dataclass(frozen=True, slots=True)
class Planner:
    """For each reserve card: `breadth` positions to look for ways, and `trials` searches."""

    breadth: int
    trials: int
    positions_a_trial: int

    def __call__(self, view: View, random: Random) -> tuple[Move, ...]:
        """Moves up to the next card that turns up, or none if it sees no way on."""
        table = view.table
        if not view.stock_is_known:
            # With unlimited passes, the first is a free look at the stock.
            return (DRAW,) if table.redeals_left is None else SENSIBLE(view, random)
        if len(view.unseen) <= 1:
            return solve(table, timeout=None, max_positions=200 * self.positions_a_trial).moves
        guesses = _guesses(view, random)
        ways = self._ways(view, guesses)
        return self._best(ways, guesses).moves(table) if ways else ()

    def _ways(self, view: View, guesses: Iterator[Guess]) -> list[Way]:
        ways, complete = shortest_ways(view.table, self.breadth)
        if complete:
            return ways[:_MOST_WAYS]
        # A way that needs long preparation lies beyond that search, but the solver finds it.
        tries, effort = (4, 1) if ways else (12, 10)
        found = (g.winning_way(effort * self.positions_a_trial) for g in islice(guesses, tries))
        by_end = {way.end: way for way in reversed([*ways[:_MOST_WAYS], *filter(None, found)])}
        return sorted(by_end.values(), key=lambda way: len(way.steps))

    def _best(self, ways: list[Way], guesses: Iterator[Guess]) -> Way:
        """A race, in which a way drops out when it falls further behind than luck explains."""
        scores = dict.fromkeys(ways, 0.0)
        trials = guessed = 0
        while len(scores) > 1 and trials < self.trials:
            verdicts = next(guesses).verdicts(scores, self.positions_a_trial)
            for way, verdict in zip(scores, verdicts, strict=True):
                scores[way] += _WORTH[verdict] - _COST_OF_A_CARD * way.cards_spent
            trials, guessed = trials + len(scores), guessed + 1
            if guessed >= _GUESSES_BEFORE_DROPPING:
                bar = max(scores.values()) - 0.7 * guessed**0.5
                scores = {way: score for way, score in scores.items() if score >= bar}
        return max(scores, key=lambda way: round(scores[way], 6))


BEST = Planner(breadth=400, trials=700, positions_a_trial=2000)
HASTY = Planner(breadth=40, trials=20, positions_a_trial=300)


def is_hopeless(view: View) -> bool:
    """Whether the cards seen are enough to prove the game lost."""
    if len(view.unseen) <= 1:
        return solve(view.table, timeout=None, max_positions=400_000).verdict is Verdict.UNWINNABLE
    return view.stock_is_known and shortest_ways(view.table, 5000) == ([], True)


def _guesses(view: View, random: Random) -> Iterator[Guess]:
    """Orders of the reserve. Each is rotated, so that every card comes next equally often."""
    while True:
        table = view.guess(random)
        hidden, top = table.reserve[:-1], table.reserve[-1:]
        for turn in range(len(hidden)):
            yield Guess(replace(table, reserve=hidden[turn:] + hidden[:turn] + top))
