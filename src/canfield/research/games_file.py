"""An evaluation's results file. docs/research.md describes its columns."""

import hashlib
import inspect
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, cast, get_args

from canfield.game import format_moves, parse_moves
from canfield.game.words import quoted
from canfield.research.playing import Ending, Result, Trial
from canfield.research.results_file import ResultsFile, Row
from canfield.research.runs import DealName
from canfield.version import VERSION


class Label(NamedTuple):
    """What tells one strategy's games from another's, and from its own before it was edited."""

    strategy: str
    code: str

    @classmethod
    def of(cls, strategy: Any, name: str | None, module: object = None) -> "Label":
        """`module` is where the name was looked up, which may not be where it was defined."""
        name = name or _name_of(strategy)
        if name.lstrip().startswith(tuple("=+-@")) or not name.isprintable():
            raise ValueError(f"a spreadsheet would not read the name {name!r} as text: change it")
        function = getattr(strategy, "func", strategy)  # That of a partial.
        digest = hashlib.sha256(VERSION.encode())
        code: Any
        for code in (module or inspect.getmodule(function), inspect.getmodule(function), function):
            with suppress(OSError, TypeError):  # A notebook has the source of a function only.
                digest.update(inspect.getsource(code).encode())
        return cls(name.strip(), f"sha-{digest.hexdigest()[:8]}")


def _name_of(strategy: Any) -> str:
    name = getattr(strategy, "__name__", "")
    if (
        not name.isidentifier()
        or getattr(strategy, "__closure__", None)
        or inspect.ismethod(strategy)
    ):
        raise ValueError(
            "results needs a name for this strategy, since its own would not tell it from another "
            "with other parameters: give name"
        )
    return f"{strategy.__module__}:{name}" if inspect.isfunction(strategy) else name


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
