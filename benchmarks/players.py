"""How often the players that cannot peek win: python -m benchmarks.players [--grades]

Without --grades the deals are unfiltered. With it they are samples of the catalogue, played with
seeds that the grading did not use, and by two players that had no part in it. The figures are those
of `evaluate`, with its default seed, so `canfield evaluate` repeats them.

With --habits it plays `taught`, and then the same without each of its habits.
"""

import argparse
import os
from dataclasses import fields
from datetime import timedelta
from pkgutil import resolve_name
from random import Random

from benchmarks.figures import rate
from canfield import CLASSIC, Move, Rules, View, baselines, evaluate, solve
from canfield.coach import catalogue
from canfield.coach.taught import TaughtPlayer
from canfield.game import DRAW
from canfield.solver.plans import shortest_plans

SEED = 2026


def greedy(view: View, _random: Random) -> tuple[Move, ...]:
    """Makes the first useful move in sight, foundations first, and otherwise turns the stock."""
    table, turns = view.table, list[Move]()
    while len(turns) < 30 and (legal := table.legal_moves()):
        at_hand = table.reserve[-1:] + table.waste[-1:]
        firsts = [column[0] for column in table.columns if column]
        for move in legal:
            joins = move.card in firsts and move.column is not None and table.columns[move.column]
            if move.card and (move.column is None or move.card in at_hand or joins):
                return (*turns, move)
        if legal[-1].card:
            break
        turns.append(legal[-1])
        if not view.stock_is_known:
            return tuple(turns)
        table = table.play(legal[-1])
    return ()


def digger(view: View, _random: Random) -> tuple[Move, ...]:
    """Takes the shortest way to each next reserve card, whatever follows, and plays out the end."""
    if not view.stock_is_known:
        return (DRAW,)
    if not view.table.reserve:
        return solve(view.table, timeout=None, max_positions=1000).moves
    plans, _ = shortest_plans(view.table, 300)
    return plans[0].moves(view.table) if plans else ()


PLAYERS = {
    "careless": baselines.careless,
    "sensible": baselines.sensible,
    "greedy": baselines.Baseline("greedy", greedy),
    "digger": baselines.Baseline("digger", digger),
    "taught": baselines.taught,
    "hasty": baselines.hasty,
    "best": baselines.best,
}


def weigh_habits(deals: range, jobs: int | None) -> None:
    whole = evaluate(baselines.taught, deals, jobs=jobs)
    print(f"taught: {rate(whole.won, whole.games)}", flush=True)
    for habit in fields(TaughtPlayer):
        player = baselines.Baseline(habit.name, TaughtPlayer(**{habit.name: False}))
        report = evaluate(player, deals, jobs=jobs)
        print(f"without {habit.name}: {report.won / report.games:.1%}", flush=True)
        print(f"    the habit: {whole.compare(report)}", flush=True)


def cpu_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    return sum(os.times()[:4])


def samples(rules: Rules, size: int) -> dict[str, list[int]]:
    random = Random(SEED)
    deals = {grade.value: [*catalogue.numbers(grade, rules)] for grade in catalogue.grades(rules)}
    if rules == CLASSIC:
        days = (catalogue.FIRST_DAY + timedelta(days) for days in range(1463))
        deals["dailies"] = [catalogue.daily(day).deal.number or 0 for day in days]
    return {title: random.sample(each, min(size, len(each))) for title, each in deals.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grades", action="store_true")
    parser.add_argument("--habits", action="store_true")
    parser.add_argument("--first", type=int, default=12_000_001)
    parser.add_argument("--deals", type=int, default=2000, help="of each grade, with --grades")
    names = f"any of {', '.join(PLAYERS)}, or module:function"
    parser.add_argument("--players", nargs="+", default=list(PLAYERS), help=names)
    parser.add_argument("--rules", nargs="+", type=Rules.parse, default=[CLASSIC])
    parser.add_argument("--ceiling", action="store_true", help="also what the solver wins")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    unfiltered = {"unfiltered": range(given.first, given.first + given.deals)}
    if given.habits:
        weigh_habits(unfiltered["unfiltered"], given.jobs)
        return
    runs = [
        (rules, title, deals)
        for rules in given.rules
        for title, deals in (samples(rules, given.deals) if given.grades else unfiltered).items()
    ]
    for rules, title, deals in runs:
        before = None
        for name in given.players:
            began = cpu_seconds()
            player = PLAYERS.get(name) or resolve_name(name)
            report = evaluate(player, deals, rules, given.jobs)
            cost = f"{1000 * (cpu_seconds() - began) / report.games:.0f} ms of CPU a game"
            facts = f"{rate(report.won, report.games)}, {report.home:.1f} home, {cost}"
            print(f"{rules}, {title}, {name}: {facts}", flush=True)
            if before:
                print(f"    against the one above: {report.compare(before)}", flush=True)
            before = report
        if given.ceiling:
            print(f"{rules}, {title}, the solver: {report.ceiling}", flush=True)


if __name__ == "__main__":
    main()
