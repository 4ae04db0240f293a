"""Measuring the share of deals that can be won."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from types import EllipsisType

from canfield.game import CLASSIC, Game, Rules
from canfield.game.words import counted
from canfield.research.intervals import Interval, span, wilson
from canfield.research.limits import Limits
from canfield.research.progress import progress_bar
from canfield.research.runs import DealName, Deals, Runner, as_rules, deal_names, named, runner_for
from canfield.research.survey_file import Searched, SurveyFile
from canfield.solver import DEFAULT_MEMORY_MB, Verdict
from canfield.version import VERSION


@dataclass(frozen=True, slots=True)
class Survey:
    """How many deals got each verdict. `verdicts` has that of each, by its number or its line."""

    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0
    verdicts: Mapping[DealName, Verdict] = field(default_factory=dict, repr=False, hash=False)
    rules: Rules | None = field(default=None, compare=False, repr=False)
    limits: Limits | None = field(default=None, compare=False, repr=False)
    release = VERSION

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> Interval:
        """The winnable share at 95%. The undecided are lost at the low end, and won at the high."""
        return wilson(self.winnable, self.unwinnable, self.unknown)

    def __str__(self) -> str:
        tally = (
            f"{counted(self.deals, 'deal')}: {self.winnable:,} winnable, {self.unwinnable:,} "
            f"unwinnable, {self.unknown:,} unknown (95%: {span(self.interval)} winnable)"
        )
        method = f"Solved under {self.rules} by canfield {VERSION}, with {self.limits} for each."
        return f"{tally}\n{method}" if self.rules else tally


def survey(
    deals: Deals,
    rules: Rules | str = CLASSIC,
    jobs: int | None = None,
    *,
    timeout: float | EllipsisType | None = ...,
    memory_mb: float | None = DEFAULT_MEMORY_MB,
    max_positions: float | None = None,
    results: str | PathLike[str] | None = None,
    retry_unknown: bool = False,
    scheduler: object = None,
) -> Survey:
    """Solve each of `deals`, within the limits of `solve`.

    Each result is kept in the CSV file `results`, and a deal that it holds under these rules is
    not solved again, unless it is unknown and a limit is now wider. `jobs` is the number of
    processes: one a core unless given, and with 1 the caller's own. `scheduler` is a Dask client,
    cluster or address to use instead.
    """
    names, rules = deal_names(deals), as_rules(rules)
    runner = runner_for(jobs, scheduler)
    limits = Limits.of(timeout, memory_mb, max_positions)
    if retry_unknown and results is None:
        raise ValueError("retry_unknown goes with results")
    found: dict[DealName, Verdict] = {}
    with nullcontext() if results is None else SurveyFile(results) as file:
        held = file.verdicts(rules, names, limits, retry_unknown) if file else {}
        tally = count_verdicts(names, rules, limits, runner, file, held, found)
    found |= held
    return replace(tally, verdicts={name: found[name] for name in names})


def count_verdicts(
    names: Sequence[DealName],
    rules: Rules,
    limits: Limits,
    runner: Runner,
    file: SurveyFile | None,
    held: Mapping[DealName, Verdict],
    found: dict[DealName, Verdict] | None = None,
) -> Survey:
    """Solves the deals that are not `held`. Only a caller that gives `found` keeps each verdict."""
    counts = Counter[str](held.values())
    if counts.total() < len(names):
        left = (name for name in names if name not in held)
        with (
            closing(runner(partial(_solve_deal, rules, limits), left)) as batches,
            progress_bar(len(names), counts.total()) as advance,
        ):
            for rows in batches:
                if file:
                    file.append(rules, limits, rows)
                if found is not None:
                    found.update((row.deal, row.verdict) for row in rows)
                counts.update(row.verdict for row in rows)
                share = span(tally_of(counts).interval)
                advance(counts.total(), f"{rules}: {counts.total():,} done, {share} winnable")
    return replace(tally_of(counts), rules=rules, limits=limits)


def tally_of(counts: Counter[str]) -> Survey:
    return Survey(counts[Verdict.WINNABLE], counts[Verdict.UNWINNABLE], counts[Verdict.UNKNOWN])


def _solve_deal(rules: Rules, limits: Limits, name: DealName) -> Searched:
    game = Game(named(name), rules)
    found = limits.solve(game)
    length = len(found.moves) or None
    return Searched(
        name, game.table.base_rank, found.verdict, length, found.positions, found.seconds
    )
