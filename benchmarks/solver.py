"""The solver's verdicts and speed, on one core: python -m benchmarks.solver [--rules RULES ...]

Times and the limit are CPU, so other work on the machine matters little. Our time is that of
`solve`: the search, making the line fit to show, and the rulebook's replay. The count of positions
changes only when the search does.
"""

import argparse
import csv
import json
import math
import resource
import signal
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import percentile
from canfield import Deal, Game, Rules, Verdict, solve
from canfield.research.deal_files import read_deals
from canfield.research.solvitaire import to_solvitaire
from canfield.research.survey import Survey, tally_of

SAMPLES = 4
THEIR_VERDICTS = {"solved": Verdict.WINNABLE, "unsolvable": Verdict.UNWINNABLE}
# The games that Solvitaire can play too, and how it is told of them.
THEIR_TYPES = {"blake-gent": "canfield", "traditional,wrap=cut": "canfield-strict"}
THEIR_CHAMELEON = {
    "tableau piles": {
        "count": 3,
        "build policy": "any-suit",
        "move built group": "partial-if-card-above-buildable",
        "spaces policy": "auto-reserve-then-any",
    },
    "foundations": {"initial cards": "one", "base card": "random"},
    "stock": {"size": 36, "deal count": 1, "redeal": False},
    "reserve": {"size": 12, "stacked": True},
}


class Run(NamedTuple):
    verdict: Verdict
    positions: int
    seconds: float


def ours(rules: Rules, seconds: float, positions: int | None, deal: Deal) -> Run:
    game = Game(deal, rules)
    began = time.process_time()
    solution = solve(
        game,
        timeout=None,
        max_positions=positions,
        cancelled=lambda: time.process_time() - began > seconds,
    )
    return Run(solution.verdict, solution.positions, time.process_time() - began)


def theirs(binary: Path, rules: Rules, seconds: float, deal: Deal) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        deal_file, rules_file = Path(folder, "deal.json"), Path(folder, "rules.json")
        deal_file.write_text(json.dumps(to_solvitaire(deal, rules)))
        rules_file.write_text(json.dumps(THEIR_CHAMELEON))
        known = THEIR_TYPES.get(str(rules))
        game = ["--type", known] if known else ["--custom-rules", str(rules_file)]
        before = children_cpu()
        finished = subprocess.run(
            [str(binary), *game, "--classify", str(deal_file)],
            capture_output=True,
            text=True,
            check=False,
            # Its own timeout goes by the clock.
            preexec_fn=partial(resource.setrlimit, resource.RLIMIT_CPU, (math.ceil(seconds),) * 2),
        )
    if finished.returncode == -signal.SIGKILL:
        return Run(Verdict.UNKNOWN, 0, children_cpu() - before)
    finished.check_returncode()
    cells = [cell.strip() for cell in finished.stdout.split(",")]
    return Run(THEIR_VERDICTS[cells[-1]], int(cells[3]), children_cpu() - before)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def resumed(file: Path, run: Callable[[Deal], Run], deals: list[Deal]) -> list[Run]:
    """A run for each deal. Those that `file` has are not made again, and the others are added."""
    with file.open("a+", newline="", buffering=1) as rows:
        rows.seek(0)
        done = {
            deal: Run(Verdict(verdict), int(positions), float(seconds))
            for deal, verdict, positions, seconds in csv.reader(rows)
        }
        for deal in deals:
            if str(deal) not in done:
                done[str(deal)] = run(deal)
                csv.writer(rows).writerow([deal, *done[str(deal)]])
    return [done[str(deal)] for deal in deals]


def tally(runs: list[Run]) -> Survey:
    return tally_of(Counter(run.verdict.value for run in runs))


def report(name: str, runs: list[Run]) -> None:
    print(f"{name}: {tally(runs)}")
    _, positions, seconds = zip(*runs, strict=True)
    for label, values, scale, digits in ("positions", positions, 1, 0), ("ms", seconds, 1000, 2):
        figures = [sum(values), *(percentile(values, share) for share in (0.5, 0.99, 1))]
        print(
            f"  {label:<10}" + "".join(f"{scale * f:>16,.{digits}f}" for f in figures), flush=True
        )


def compare(deals: list[Deal], us: list[Run], them: list[Run]) -> None:
    def ratio(sample: slice) -> float:
        return sum(run.seconds for run in them[sample]) / sum(run.seconds for run in us[sample])

    # A few hard deals make up most of each sum, so samples differ widely.
    samples = sorted(ratio(slice(at, None, SAMPLES)) for at in range(min(SAMPLES, len(deals))))
    spread = ", ".join(f"{each:.0f}" for each in samples)
    print(f"  Solvitaire's CPU time ÷ ours: {ratio(slice(None)):.0f}; in equal samples: {spread}")
    for deal, our, their in zip(deals, us, them, strict=True):
        if {our.verdict, their.verdict} == set(THEIR_VERDICTS.values()):
            print(f"  We say {our.verdict} and it says {their.verdict}: {deal}")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", help="deals, as `canfield solve` reads them")
    parser.add_argument("--first", type=int, default=10_000_001, help="without --file")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rules", nargs="+", default=["classic", "relaxed", "blake-gent"])
    parser.add_argument("--timeout", type=float, default=10, help="seconds of CPU for a deal")
    parser.add_argument("--positions", type=int, help="a limit that is the same on every machine")
    parser.add_argument("--results", type=Path, help="a folder that keeps each run, to resume")
    parser.add_argument("--surveys", type=Path, help="add the counts to this, for tools.chart")
    parser.add_argument("--solvitaire", type=Path, help="its program, to run beside ours")
    given = parser.parse_args()
    given.rules = [*map(Rules.parse, given.rules)]
    shared = {*THEIR_TYPES, "chameleon,wrap=cut"}
    if given.solvitaire and not shared.issuperset(map(str, given.rules)):
        parser.error(f"Solvitaire plays only {' '.join(sorted(shared))}")
    return given


def measure(given: argparse.Namespace, deals: list[Deal], rules: Rules, folder: Path) -> None:
    run = partial(ours, rules, given.timeout, given.positions)
    us = resumed(folder / f"{rules}.csv", run, deals)
    report(str(rules), us)
    if given.surveys:
        counts = tally(us)
        survey = {"rules": str(rules), "deals": len(deals), "winnable": counts.winnable}
        with given.surveys.open("a") as surveys:
            print(json.dumps({**survey, "interval": counts.interval}), file=surveys)
    if given.solvitaire:
        run = partial(theirs, given.solvitaire, rules, given.timeout)
        them = resumed(folder / f"solvitaire-{rules}.csv", run, deals)
        report("Solvitaire", them)
        compare(deals, us, them)


def main() -> None:
    given = arguments()
    if given.file:
        deals = [entry.game().deal for entry in read_deals(given.file, print)][: given.deals]
    else:
        deals = [Deal.from_number(given.first + index) for index in range(given.deals)]
    print(f"{len(deals)} deals")
    print(" " * 12 + "".join(f"{title:>16}" for title in ("total", "median", "99%", "worst")))
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.results or Path(scratch)
        folder.mkdir(exist_ok=True)
        for rules in given.rules:
            measure(given, deals, rules, folder)


if __name__ == "__main__":
    main()
