"""Seeded games in which a player takes hints and strays: python -m benchmarks.hints

A detour is one to six random moves, and is kept if the game can still be won. Every game must end
in a win, and no run of hints may come back to a table. With --fair the hints are fair ones, the
player never strays, and some games are lost.
"""

import argparse
import time
from random import Random

from benchmarks.figures import percentile
from canfield import Deal, Game, Rules, Verdict, solve
from canfield.coach.hints import Hint, hint

DETOUR_EVERY = 20
MOST_FAIR_MOVES = 500


def play(game: Game, random: Random, times: list[float], guesses: list[Game]) -> bool:
    passed = {game.table}
    while not game.is_won:
        if random.randrange(DETOUR_EVERY) == 0 and (strayed := detour(game, random)):
            game, passed = strayed, {strayed.table}
            continue
        advice = timed_hint(game, times)
        if not advice.proved:
            guesses.append(game)
        if advice.move is None or (game := game.play(advice.move)).table in passed:
            return False
        passed.add(game.table)
    return True


def play_fair(game: Game, times: list[float]) -> bool:
    while not game.is_won and len(game.moves) < MOST_FAIR_MOVES:
        if (move := timed_hint(game, times, fair=True).move) is None:
            break
        game = game.play(move)
    return game.is_won


def timed_hint(game: Game, times: list[float], fair: bool = False) -> Hint:
    began = time.process_time()
    advice = hint(game, fair=fair)
    times.append(time.process_time() - began)
    return advice


def detour(game: Game, random: Random) -> Game | None:
    for _ in range(random.randint(1, 6)):
        if legal := game.legal_moves():
            game = game.play(random.choice(legal))
    return game if solve(game).verdict is Verdict.WINNABLE else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=11_000_001)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rules", nargs="+", default=["classic", "relaxed", "blake-gent"])
    parser.add_argument("--fair", action="store_true")
    given = parser.parse_args()
    for rules in map(Rules.parse, given.rules):
        times: list[float] = []
        guesses: list[Game] = []
        results: list[bool] = []
        number = given.first
        while len(results) < given.games:
            game = Game(Deal.from_number(number), rules)
            if solve(game).verdict is Verdict.WINNABLE:
                random = Random(number)
                won = play_fair(game, times) if given.fair else play(game, random, times, guesses)
                results.append(won)
            number += 1
        median, high, worst = (1000 * percentile(times, share) for share in (0.5, 0.95, 1))
        print(
            f"{rules}: won {sum(results)} of {len(results)}; {len(times):,} hints, "
            f"{len(guesses)} guesses; ms of CPU: median {median:.1f}, 95% {high:.1f}, "
            f"worst {worst:.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
