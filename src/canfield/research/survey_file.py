"""A survey's results file. docs/research.md describes its columns."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from canfield.game import Rules
from canfield.game.words import quoted
from canfield.research.limits import Limits
from canfield.research.results_file import ResultsFile, Row
from canfield.research.runs import DealName
from canfield.research.survey_format_1 import converted
from canfield.solver import Verdict


class Searched(NamedTuple):
    """What the search of one deal found."""

    deal: DealName
    base_rank: int  # A number, since R would read a rank of T as TRUE.
    verdict: Verdict
    length: int | None
    positions: int
    seconds: float


class SurveyFile(ResultsFile[Verdict | Limits]):
    """It holds each deal's verdict or, for one that is unknown, the limits that were too narrow."""

    kind, format = "a survey", 2
    findings = (*Searched._fields[1:], *Limits._fields)

    def verdicts(
        self, rules: Rules, deals: Sequence[DealName], limits: Limits, retry_unknown: bool
    ) -> dict[DealName, Verdict]:
        """Those that it holds for `deals`, less the unknown that `limits` may decide."""
        return {
            deal: found if isinstance(found, Verdict) else Verdict.UNKNOWN
            for deal, found in self._found((rules,), deals).items()
            if isinstance(found, Verdict) or not (retry_unknown or limits.exceeds(found))
        }

    def append(self, rules: Rules, limits: Limits, rows: Iterable[Searched]) -> None:
        spent = ["" if limit is None else f"{limit:.15g}" for limit in limits]
        self._append((rules,), ([*row[:-1], f"{row.seconds:.6f}", *spent] for row in rows))

    def _current(self, lines: Iterable[str]) -> Iterable[str]:
        return converted(lines)

    def _read(self, row: Row) -> Verdict | Limits:
        for name in ("seconds", "timeout"):  # Where semicolons part the cells, 0.5 is 0,5.
            row[name] = row[name].replace(",", ".")
        if row["verdict"] == Verdict.UNKNOWN:
            return _limits(*(row[name] for name in Limits._fields))
        if row["verdict"] not in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            raise ValueError(f"{quoted(row['verdict'])} is not a verdict")
        return Verdict(row["verdict"])

    def _better(self, earlier: Verdict | Limits, later: Verdict | Limits) -> Verdict | Limits:
        if isinstance(earlier, Limits):
            return later if isinstance(later, Verdict) or later.exceeds(earlier) else earlier
        if isinstance(later, Verdict) and later is not earlier:
            raise ValueError(f"an earlier line calls its deal {earlier}")
        return earlier


@lru_cache
def _limits(*cells: str) -> Limits:
    """R writes an empty cell as NA."""
    return Limits(*(None if cell in ("", "NA") else float(cell) for cell in cells))
