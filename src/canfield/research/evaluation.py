"""Judging a strategy on many deals. docs/research.md has the results' columns."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from os import PathLike
from typing import Any, NamedTuple, cast, get_args

from canfield.game import CLASSIC, Rules, format_moves, parse_moves
from canfield.game.errors import as_int, wrong_type
from canfield.game.words import quoted
from canfield.research.fingerprints import AsInMemory, fingerprint
from canfield.research.intervals import span, wilson
from canfield.research.playing import MAX_VISITS, Ending, Result, Strategy, Trial, play
from canfield.research.progress import progress_bar
from canfield.research.report import Report
from canfield.research.results_file import ResultsFile, Row
from canfield.research.runs import DealName, Deals, Runner, as_rules, deal_names, runner_for


class Label(NamedTuple):
    """What tells one strategy's games from another's, and from its own before it was edited."""

    strategy: str
    code: str

    @classmethod
    def of(cls, strategy: Any, name: str | None) -> "Label":
        name = name or getattr(strategy, "__name__", type(strategy).__name__)
        if name.lstrip().startswith(tuple("=+-@")) or not name.isprintable():
            raise ValueError(f"a spreadsheet would not read the name {name!r} as text: change it")
        return cls(name.strip(), fingerprint(strategy))


class GamesFile(ResultsFile[Result]):
    kind, format = "an evaluation", 1
    setting = (*Trial._fields[1:], *Label._fields)
    findings = Result._fields[1:]

    def results(
        self, trial: Trial, label: Label, deals: Sequence[DealName]
    ) -> dict[DealName, Result]:
        found = self._found(_run(trial, label), deals)
        return {deal: result._replace(deal=deal) for deal, result in found.items()}

    def append(self, trial: Trial, label: Label, result: Result) -> None:
        deal, won, home, ending, moves = result  # A spreadsheet would translate True.
        self._append(_run(trial, label), [[deal, int(won), home, ending, format_moves(moves)]])

    def _read(self, row: Row) -> Result:
        if (ending := row["ending"]) not in get_args(Ending):
            raise ValueError(f"{quoted(ending)} is not how a game ends")
        moves = parse_moves("" if row["moves"] == "NA" else row["moves"])  # R's empty cell.
        return Result(row["deal"], ending == "won", int(row["home"]), cast(Ending, ending), moves)


def _run(trial: Trial, label: Label) -> tuple[object, ...]:
    return trial.rules, str(trial.seed), str(trial.max_visits), *label


def evaluate(
    strategy: Strategy,
    deals: Deals,
    rules: Rules | str = CLASSIC,
    jobs: int | None = None,
    *,
    seed: int = 0,
    max_visits: int = MAX_VISITS,
    results: str | PathLike[str] | None = None,
    name: str | None = None,
    scheduler: object = None,
) -> Report:
    """Have `strategy` play each of `deals` once.

    It is called with a `View`, and returns a `Move`, or None to give up. It loses a game by coming
    to one position more than `max_visits` times. If it raises, or gives no legal move, this raises
    `StrategyError`. `view.random` is seeded from `seed`.

    Each game is kept in the CSV file `results`, under the strategy's `name`, and one that the file
    holds is not played again, unless the strategy has changed.

    `jobs` is the number of processes: one a core unless given, and with 1 the caller's own.
    `scheduler` is a Dask client, cluster or address to use instead.
    """
    if not callable(strategy):
        raise wrong_type("strategy", "a function from a View to a Move", strategy)
    names, runner = deal_names(deals), runner_for(jobs, scheduler)
    trial = Trial(as_rules(rules), as_int("seed", seed), as_int("max_visits", max_visits, 1))
    if results is None:
        return play_deals(strategy, names, trial, runner, {}, None)
    label = Label.of(strategy, name)
    with GamesFile(results) as file:
        held, keep = file.results(trial, label, names), partial(file.append, trial, label)
        return play_deals(strategy, names, trial, runner, held, keep)


def play_deals(
    strategy: Strategy,
    names: Sequence[DealName],
    trial: Trial,
    runner: Runner,
    held: Mapping[DealName, Result],
    keep: Callable[[Result], None] | None,
) -> Report:
    """Plays the deals that are not `held`, and gives each result to `keep` as it comes."""
    results, won = dict(held), sum(result.won for result in held.values())
    left = (name for name in names if name not in held)
    with (
        closing(runner(partial(play, AsInMemory(strategy), trial), left, games=True)) as batches,
        progress_bar(len(names), len(held)) as advance,
    ):
        for done, result in enumerate(chain.from_iterable(batches), len(held) + 1):
            if keep:
                keep(result)
            results[result.deal], won = result, won + result.won
            advance(done, f"{done:,} played, {span(wilson(won, done - won))} won")
    return Report(*trial, tuple(map(results.__getitem__, names)), runner.jobs)
