"""Measuring the share of deals that can be won. docs/research.md has the results' columns."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from os import PathLike
from types import EllipsisType
from typing import Any, NamedTuple

from canfield.game import CLASSIC, Game, Rules
from canfield.game.words import counted, quoted
from canfield.research.intervals import Interval, span, wilson
from canfield.research.limits import Limits
from canfield.research.progress import progress_bar
from canfield.research.results_file import ResultsFile, Row
from canfield.research.runs import DealName, Deals, Runner, as_rules, deal_names, named, runner_for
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
    # Those of the earlier runs whose results it counts, where they were wider.
    wider_limits: Sequence[Limits] = field(default=(), compare=False, repr=False)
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
        method = f"Solved under {self.rules} by {method_of(self.limits, self.wider_limits)}."
        return f"{tally}\n{method}" if self.rules else tally


def method_of(limits: Limits | None, wider: Iterable[Limits]) -> str:
    earlier = "".join(f", or {each} in an earlier run" for each in dict.fromkeys(wider))
    return f"canfield {VERSION}, with {limits} for each deal{earlier}"


class Searched(NamedTuple):
    """What the search of one deal found."""

    deal: DealName
    base_rank: int  # A number, since R would read a rank of T as TRUE.
    verdict: Verdict
    length: int | None
    positions: int
    seconds: float


class Held(NamedTuple):
    verdict: Verdict
    limits: Limits


class SurveyFile(ResultsFile[Held]):
    kind, format = "a survey", 2
    findings = (*Searched._fields[1:], *Limits._fields)

    def verdicts(
        self, rules: Rules, deals: Sequence[DealName], limits: Limits, retry_unknown: bool
    ) -> dict[DealName, Held]:
        """Those that it holds for `deals`, less the unknown that `limits` may decide."""
        return {
            deal: held
            for deal, held in self._found((rules,), deals).items()
            if held.verdict != Verdict.UNKNOWN or not (retry_unknown or limits.exceeds(held.limits))
        }

    def append(self, rules: Rules, limits: Limits, rows: Iterable[Searched]) -> None:
        spent = ["" if limit is None else f"{limit:.15g}" for limit in limits]
        self._append((rules,), ([*row[:-1], f"{row.seconds:.6f}", *spent] for row in rows))

    def _read(self, row: Row) -> Held:
        for name in ("seconds", "timeout"):  # Where semicolons part the cells, 0.5 is 0,5.
            row[name] = row[name].replace(",", ".")
        return _held(row["verdict"], *(row[name] for name in Limits._fields))

    def _better(self, earlier: Held, later: Held) -> Held:
        if earlier.verdict is Verdict.UNKNOWN:
            is_better = later.verdict is not Verdict.UNKNOWN or later.limits.exceeds(earlier.limits)
            return later if is_better else earlier
        if later.verdict not in (Verdict.UNKNOWN, earlier.verdict):
            raise ValueError(f"an earlier line calls its deal {earlier.verdict}")
        return earlier


@lru_cache  # Millions of rows share a few of these.
def _held(verdict: str, *limits: str) -> Held:
    if verdict not in [*Verdict]:
        raise ValueError(f"{quoted(verdict)} is not a verdict")
    # R writes an empty cell as NA.
    return Held(Verdict(verdict), Limits(*(None if x in ("", "NA") else float(x) for x in limits)))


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
    found |= {name: each.verdict for name, each in held.items()}
    return replace(tally, verdicts={name: found[name] for name in names})


def count_verdicts(
    names: Sequence[DealName],
    rules: Rules,
    limits: Limits,
    runner: Runner,
    file: SurveyFile | None,
    held: Mapping[DealName, Held],
    found: dict[DealName, Verdict] | None = None,
) -> Survey:
    """Solves the deals that are not `held`. Only a caller that gives `found` keeps each verdict."""
    counts = Counter[str](each.verdict for each in held.values())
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
    used = dict.fromkeys(each.limits for each in held.values())
    wider = tuple(each for each in used if each.exceeds(limits))
    return tally_of(counts, rules=rules, limits=limits, wider_limits=wider)


def tally_of(counts: Counter[str], **more: Any) -> Survey:
    return Survey(counts["winnable"], counts["unwinnable"], counts["unknown"], **more)


def _solve_deal(rules: Rules, limits: Limits, name: DealName) -> Searched:
    game = Game(named(name), rules)
    found = limits.solve(game)
    length = len(found.moves) or None
    return Searched(
        name, game.table.base_rank, found.verdict, length, found.positions, found.seconds
    )
