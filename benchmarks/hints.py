"""How often hints know the answer: python -m benchmarks.hints

Every game is one that New game deals.

- Dealt: the player takes every hint.
- Own moves: the player takes up to 60 hints (none in half of the games), makes 1 to 60 moves as
  the sensible player does, and then asks for a hint.
- Followed: from the first of those positions that have a proved hint, they take every hint again.

With --fair the hints are fair ones, which can lose, and only dealt games are played.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random

from benchmarks.figures import percentile
from canfield import Game, Rules, Verdict
from canfield.coach.budgets import HINT, NEW_DEAL
from canfield.coach.dealing import new_deal
from canfield.coach.hints import Hint, hint
from canfield.coach.players import SENSIBLE
from canfield.coach.view import View
from canfield.game.rules import PRESETS

MOST_MOVES = 500


class Player:
    """Asks for hints, and notes the CPU time of each and how many were guesses."""

    def __init__(self, fair: bool = False) -> None:
        self.fair, self.times, self.guesses = fair, list[float](), 0

    def ask(self, game: Game) -> Hint:
        began = time.process_time()
        advice = hint(game, fair=self.fair, budget=HINT)
        self.times.append(time.process_time() - began)
        self.guesses += advice.verdict is Verdict.UNKNOWN and not self.fair
        return advice

    def follow(self, game: Game, most: int = MOST_MOVES) -> Game:
        """Takes hints, and never hands back their wins: that would make sure of winning."""
        passed = {game.table}
        while len(game.moves) < most and (move := self.ask(game).move):
            game = game.play(move)
            # A fair hint may go once round the stock, only to see it.
            assert self.fair or game.table not in passed, f"hints go in a circle: {game!r}"
            passed.add(game.table)
        return game

    def __str__(self) -> str:
        median, high, worst = (1000 * percentile(self.times, share) for share in (0.5, 0.95, 1))
        return (
            f"{self.guesses} guesses in {len(self.times):,} hints; "
            f"ms: median {median:.1f}, 95% {high:.0f}, worst {worst:.0f}"
        )


def dealt_games(rules: Rules, count: int, seed: int) -> Iterator[Game]:
    random, dealt = Random(seed), set[int]()
    for _ in range(count):
        deal = new_deal(rules, avoid=dealt, random=random, budget=NEW_DEAL).deal
        dealt.add(deal.number or 0)
        yield Game(deal, rules)


def after_own_moves(game: Game, random: Random) -> Game:
    game = Player().follow(game, most=random.choice([0, random.randint(1, 60)]))
    end = len(game.moves) + random.randint(1, 60)
    while len(game.moves) < end and (moves := SENSIBLE(View.of(game), random)):
        game = game.play(*moves[: end - len(game.moves)])
    return game


def report_following(title: str, games: list[Game], fair: bool = False) -> None:
    player = Player(fair)
    won = sum(player.follow(game).is_won for game in games)
    print(f"  {title}: won {won} of {len(games)}; {player}", flush=True)


def report_own_moves(games: list[Game], seed: int) -> list[Game]:
    """Gives the positions that had a proved hint."""
    player, winnable = Player(), []
    for index, dealt in enumerate(games):
        game = after_own_moves(dealt, Random(f"{seed} {index}"))
        if player.ask(game).verdict is Verdict.WINNABLE:
            winnable.append(game)
    print(f"  own moves: {len(winnable)} of {len(games)} are winnable; {player}", flush=True)
    return winnable


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=[*PRESETS, "draw=1,passes=2"])
    parser.add_argument("--dealt", type=int, default=200)
    parser.add_argument("--own", type=int, default=200)
    parser.add_argument("--followed", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fair", action="store_true")
    given = parser.parse_args()
    for rules in map(Rules.parse, given.rules):
        print(rules)
        games = list(dealt_games(rules, max(given.dealt, given.own), given.seed))
        if given.own and not given.fair:
            winnable = report_own_moves(games[: given.own], given.seed)
            if followed := winnable[: given.followed]:
                report_following("followed", followed)
        if given.dealt:
            report_following("dealt", games[: given.dealt], given.fair)


if __name__ == "__main__":
    main()
