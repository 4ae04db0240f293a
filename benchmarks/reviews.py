"""How often the review names a move and its cause: python -m benchmarks.reviews [--graph]

The games are those that New game deals, played to a loss by the two plain players in turn.
With --graph it measures the graph's CPU and its noise, against fresh orders of the unseen cards.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from statistics import fmean, median

from canfield import Game, Rules, Verdict, View
from canfield.coach.budgets import JUDGEMENT, Meter
from canfield.coach.chances import Trials
from canfield.coach.dealing import new_deal
from canfield.coach.graph import graph
from canfield.coach.judging import Blame, weigh
from canfield.coach.players import CARELESS, SENSIBLE, autoplay
from canfield.coach.review import Standing, cause, standing
from canfield.game.rules import PRESETS

FRESH_SEED, FRESH_ORDERS = 2, 400


def lost_games(rules: Rules, seed: int) -> Iterator[tuple[Game, Standing]]:
    """Games that were given up, and are not proved winnable."""
    random = Random(seed)
    for player in cycle((SENSIBLE, CARELESS)):
        game = autoplay(Game(new_deal(rules, random=random).deal, rules), player)
        if (found := standing(game)).verdict is not Verdict.WINNABLE:
            yield game, found


def report_causes(games: list[tuple[Game, Standing]]) -> str:
    named = [(game, found) for game, found in games if found.exact and found.kept is not None]
    explained = sum(
        bool(set(cause(game, found).cards) - {game.moves[found.kept].card}) for game, found in named
    )
    return f"of {len(games)}, a move is named in {len(named)}, and another card in {explained}"


def report_graphs(games: list[Game]) -> str:
    seconds, misses, outside, marks = [], [], 0, []
    for game in games:
        began = time.process_time()
        points = list(graph(game))
        seconds.append(time.process_time() - began)
        for point in [it for it in points if it.shown and it.error][::6]:
            miss = abs(trials(game, point.played).along((), FRESH_ORDERS)[0].chance - point.chance)
            misses.append(miss)
            outside += miss > point.error
        for point in (it for it in points if it.good):
            *_, tallies = trials(game, point.played - 1).of_moves(FRESH_ORDERS)
            marks.append(weigh(game.moves[point.played - 1], tallies, 0).blame)
    return (
        f"CPU: median {median(seconds):.1f} s, worst {max(seconds):.1f} s; {len(misses)} points "
        f"miss by {fmean(misses):.1%} on average, and {outside} by more than their error; "
        f"{marks.count(Blame.MISTAKE)} of {len(marks)} marks are mistakes again, "
        f"and {marks.count(Blame.BAD_LUCK)} bad luck"
    )


def trials(game: Game, played: int) -> Trials:
    view = View.of(Game(game.deal, game.rules, game.moves[:played]))
    return Trials(view, Meter(JUDGEMENT), FRESH_SEED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", type=Rules.parse, default=list(PRESETS.values()))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--graph", action="store_true")
    given = parser.parse_args()
    for rules in given.rules:
        games = list(islice(lost_games(rules, given.seed), given.games))
        found = report_graphs([game for game, _ in games]) if given.graph else report_causes(games)
        print(f"{rules}: {found}", flush=True)


if __name__ == "__main__":
    main()
