"""Judging a strategy on many deals."""

import io
import pickle
import sys
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from importlib import import_module
from os import PathLike
from traceback import format_exception
from typing import Any

import cloudpickle

from canfield.game import CLASSIC, Rules, format_moves, parse_moves
from canfield.game.checks import whole_number, wrong_type
from canfield.research.games_file import GamesFile, Label
from canfield.research.intervals import span, wilson
from canfield.research.playing import MAX_VISITS, Result, Strategy, StrategyError, Trial, play
from canfield.research.progress import progress_bar
from canfield.research.report import Report
from canfield.research.runs import DealName, Deals, as_rules, deal_names, runner_for

_Play = Callable[[DealName], Result]
_CACHED = type(lru_cache(len))


class UnsendableError(TypeError):
    """A strategy that holds something, such as a lock, that cannot be pickled."""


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
    names, rules = deal_names(deals), as_rules(rules)
    if (whole_seed := whole_number(seed)) is None:
        raise wrong_type("seed", "a whole number", seed)
    if (visits := whole_number(max_visits)) is None or visits < 1:
        raise ValueError(f"max_visits must be a whole number from 1, not {max_visits!r}")
    trial = Trial(rules, whole_seed, visits)
    if results is None:
        return play_deals(strategy, names, trial, jobs, scheduler, {}, None)
    label = Label.of(strategy, name)
    with GamesFile(results) as file:
        held, keep = file.results(trial, label, names), partial(file.append, trial, label)
        return play_deals(strategy, names, trial, jobs, scheduler, held, keep)


def play_deals(
    strategy: Strategy,
    names: Sequence[DealName],
    trial: Trial,
    jobs: int | None,
    scheduler: object,
    held: Mapping[DealName, Result],
    keep: Callable[[Result], None] | None,
) -> Report:
    """Plays the deals that are not `held`, and gives each result to `keep` as it comes."""
    results, won = dict(held), sum(result.won for result in held.values())
    job, left = partial(play, strategy, trial), (name for name in names if name not in held)
    is_here = jobs == 1 and scheduler is None
    stream = (job(name) for name in left) if is_here else _elsewhere(job, left, jobs, scheduler)
    with closing(stream), progress_bar(len(names), len(held)) as advance:
        for done, result in enumerate(stream, len(held) + 1):
            if keep:
                keep(result)
            results[result.deal], won = result, won + result.won
            advance(done, f"{done:,} played, {span(wilson(won, done - won))} won")
    return Report(*trial, tuple(map(results.__getitem__, names)), jobs)


def _elsewhere(
    job: _Play, names: Iterable[DealName], jobs: int | None, scheduler: object
) -> Generator[Result, None, None]:
    runner = runner_for(jobs, scheduler, for_games=True)
    try:
        _Pickler(parcel := io.BytesIO()).dump(job)  # type: ignore[no-untyped-call]
    except Exception as error:
        raise UnsendableError(
            f"the strategy cannot be sent to other processes ({error}): use one job, or make it a "
            "function in a module that they can import"
        ) from None
    with closing(runner(_Parcel(parcel.getvalue()), names)) as batches:
        for batch in batches:
            for packed in batch:
                if isinstance(packed, StrategyError):
                    raise packed
                yield packed._replace(moves=parse_moves(packed.moves))


class _Pickler(cloudpickle.Pickler):
    """Sends two things that a notebook's function may hold, and that cloudpickle gets wrong."""

    def reducer_override(self, obj: Any) -> Any:
        # A function under `@cache` would go by its name, which no worker knows.
        if isinstance(obj, _CACHED) and obj.__module__ == "__main__":
            return _cached, (obj.__wrapped__, obj.cache_parameters())
        # After `from random import choice`, a copy of the shared generator would never be seeded.
        for name in ("random", "numpy.random"):
            if name in sys.modules and obj is _shared_generator(name):
                return _shared_generator, (name,)
        return super().reducer_override(obj)  # type: ignore[no-untyped-call]


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _shared_generator(module: str) -> object:
    return import_module(module).choice.__self__


@dataclass
class _Parcel:
    """A job that is unpacked in a worker."""

    pickled: bytes

    @cached_property
    def _job(self) -> Any:
        return pickle.loads(self.pickled)

    def __call__(self, name: DealName) -> Any:
        """Moves go back as text, which is quicker, and so does a traceback, which won't pickle."""
        try:
            result = self._job(name)
        except StrategyError as error:
            packed = StrategyError(*error.args)
            if error.__cause__:
                packed.add_note("".join(["In the worker:\n", *format_exception(error.__cause__)]))
            return packed
        return result._replace(moves=format_moves(result.moves))
