"""Answering every deal of a file: on several processes, in order, as they come, with progress.

A command supplies a job, which turns an entry into an answer, and a way to show an answer.
"""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial

from canfield.cli.deal_files import find_deals
from canfield.cli.entries import Entry
from canfield.cli.output import Answer, Status, counted, fail, mention, say
from canfield.cli.progress import progress_bar
from canfield.cli.text_files import UnreadableFileError, count_lines, read_lines
from canfield.game import NotationError, Rules
from canfield.solver.workers import MOST_ATTEMPTS, spread

Job = Callable[[Entry], Answer]
Show = Callable[[Answer], str | None]


class Batch:
    """One run over a file. `run` does the work, and `finish` sets the exit status."""

    def __init__(self, file: str, jobs: int | None, as_json: bool) -> None:
        self._file, self._jobs, self._as_json = file, jobs, as_json
        self._answered = self._unreadable = self._lost = 0
        self._last_error: Answer = {}

    def entries(self) -> Iterator[Entry]:
        return find_deals(read_lines(self._file), mention)

    def deals_only(self, rules: Rules) -> Iterator[Entry]:
        """The entries without their other columns, and a word if one of those looks meant."""
        told = False
        for entry in self.entries():
            if not told and (entry.cells.get("rules") or entry.cells.get("moves")):
                mention(f"only the deal column is read: each deal starts afresh, under {rules}")
                told = True
            yield entry._replace(cells={}) if entry.cells else entry

    def run(self, job: Job, show: Show, entries: Iterable[Entry] | None = None) -> None:
        """Print the answer to each entry. `job` must pickle; `show` sees every answer, in order."""
        typed = self._file == "-" and os.isatty(0)
        lines = count_lines(self._file) if sys.stderr.isatty() else None
        results = spread(
            partial(_answer, job), entries or self.entries(), self._jobs, lost=self._give_up
        )
        try:
            with (
                progress_bar(lines if lines != 1 else None, wanted=not typed) as advance,
                closing(results),
            ):
                for answers in results:
                    self._print(answers, show)
                    advance(answers[-1]["line"], f"{self._answered:,} done")
        except UnreadableFileError as error:
            fail(str(error))

    def finish(self) -> None:
        if self._lost:
            fail(f"{counted(self._lost, 'deal')} got no answer", Status.FAILURE)
        if self._unreadable:
            fail(f"{counted(self._unreadable, 'deal')} could not be read")
        if not self._answered:
            mention(f"there are no deals in {self._file!r}")

    def _print(self, answers: list[Answer], show: Show) -> None:
        texts: list[str] = []
        for answer in answers:
            if "error" in answer:
                _say_all(texts)
                self._complain(answer)
                text = None
            else:
                self._answered += 1
                text = show(answer)
            if text := json.dumps(answer) if self._as_json else text:
                texts.append(text)
        _say_all(texts)

    def _complain(self, error: Answer) -> None:
        if error != self._last_error:  # A row that is checked under five rules is one slip.
            self._unreadable += 1
            mention(f"line {error['line']}: {error['error']}")
        self._last_error = error

    def _give_up(self, entry: Entry) -> Answer:
        self._lost += 1
        cause = f"{MOST_ATTEMPTS} workers in a row died on this deal: is memory short?"
        return {"line": entry.line, "error": cause}


def _say_all(texts: list[str]) -> None:
    if texts:
        say("\n".join(texts))
        texts.clear()


def _answer(job: Job, entry: Entry) -> Answer:
    try:
        return {"line": entry.line} | job(entry)
    except NotationError as error:
        return {"line": entry.line, "error": str(error)}
