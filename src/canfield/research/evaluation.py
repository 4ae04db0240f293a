"""Judging a strategy on many deals."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from os import PathLike

from canfield.game import CLASSIC, Rules
from canfield.game.checks import as_int, wrong_type
from canfield.research.games_file import GamesFile, Label
from canfield.research.intervals import span, wilson
from canfield.research.playing import MAX_VISITS, Result, Strategy, Trial, play
from canfield.research.progress import progress_bar
from canfield.research.report import Report
from canfield.research.runs import DealName, Deals, Runner, as_rules, deal_names, runner_for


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
    holds is not played again.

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
        closing(runner(partial(play, strategy, trial), left, games=True)) as batches,
        progress_bar(len(names), len(held)) as advance,
    ):
        for done, result in enumerate(chain.from_iterable(batches), len(held) + 1):
            if keep:
                keep(result)
            results[result.deal], won = result, won + result.won
            advance(done, f"{done:,} played, {span(wilson(won, done - won))} won")
    return Report(*trial, tuple(map(results.__getitem__, names)), runner.jobs)
