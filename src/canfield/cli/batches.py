"""Answering DEAL, or every deal of some files: on several processes, in order, as they come.

A command supplies a job, which turns a game into an answer, and the answer's text for a person.
"""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import click

from canfield.cli import options
from canfield.cli.output import Answer, Status, fail, mention, place, say, say_json, status_of
from canfield.game import Game, IllegalMoveError, NotationError, Rules
from canfield.game.words import counted
from canfield.processes import MOST_ATTEMPTS, spread
from canfield.research.deal_files import Mention, UnreadableFileError, read_deals
from canfield.research.entries import Entry
from canfield.research.progress import progress_bar

Job = Callable[[Entry], Answer]
# What a job needs of an entry. It is given a way to mention what it leaves out.
Select = Callable[[Entry, Mention], Iterable[Entry]]
Show = Callable[[Answer], str]
_Task = tuple[Answer, Entry]  # An entry, after the keys that say where it is.

# The first that a run has met gives its exit status.
_FAULTS = {
    Status.FAILURE: "got no answer",
    Status.UNREADABLE: "could not be read",
    Status.ILLEGAL_MOVE: "had an illegal move",
}


@dataclass
class Batch:
    """The games that a command was given. `answer` does the work, and `finish` sets the status."""

    deal: Sequence[str]
    files: Sequence[str]
    rules: Rules | None
    moves: str | None
    jobs: int | None
    as_json: bool

    def __post_init__(self) -> None:
        word = self.deal[0] if self.deal else ""
        if "." in word and os.path.isfile(word):  # noqa: PTH113 (it never raises)
            fail(f"{word!r} is a file: put --file before each file")
        if bool(self.files) == bool(self.deal):
            fail("give either a deal or --file")
        if self.files.count("-") > 1:
            fail("standard input can be read only once: give --file - once")
        self._faults = Counter[Status]()
        self._last_error: Answer = {}
        self._skipped_a_file = False
        self._results_read: set[int] = set()

    def answer(
        self,
        job: Callable[[Game], Answer],
        in_full: Show,
        in_a_list: Show,
        *count_by: str,
        gently: bool = False,
        **how: bool,
    ) -> Counter[Any]:
        """Print the answer to each game, and count the answers by some keys.

        `gently` is as for `spread`, and `how` has the keywords of `Entry.game`.
        """
        rules, moves = self.rules, self.moves
        if self.deal:
            game = options.game_from(self.deal, rules, moves, self.as_json, **how)
            counts = Counter[Any]()
            for [answer] in spread(job, [game], 1, gently=True) if gently else [[job(game)]]:
                say(_as_json(answer) if self.as_json else in_full(answer))
                counts[itemgetter(*count_by)(answer)] += 1
            return counts
        alike = ([] if rules else ["rules"]) + (["moves"] if how.get("played_out") else [])
        return self.run(
            lambda entry, note: [] if self.is_repeat(entry, note, *alike) else [entry],
            lambda entry: job(entry.game(rules, moves, **how)),
            in_a_list,
            *count_by,
            gently=gently,
        )

    def is_repeat(self, entry: Entry, note: Mention, *alike: str) -> bool:
        """Whether an earlier row of results had this deal, and was `alike` in those cells."""
        if "format" not in entry.cells or "release" not in entry.cells:
            return False
        row = hash(tuple(entry.cells.get(name) for name in ("deal", *alike)))
        if row in self._results_read:
            note("a game that the results hold more than once is answered once")
            return True
        self._results_read.add(row)
        return False

    def run(
        self, select: Select, job: Job, show: Show, *count_by: str, gently: bool = False
    ) -> Counter[Any]:
        """Print the answer to each entry that is selected, and count the answers by some keys."""
        counts: Counter[Any] = Counter()
        show = _as_json if self.as_json else show
        is_typed = "-" in self.files and os.isatty(0)
        lines = _count_lines(self.files) if sys.stderr.isatty() else None
        tasks = self._tasks(select)
        results = spread(partial(_answer, job), tasks, self.jobs, lost=_give_up, gently=gently)
        with progress_bar(lines, wanted=not is_typed) as advance, closing(results):
            for answers in results:
                for are_errors, group in groupby(answers, lambda answer: "error" in answer):
                    if are_errors:
                        self._complain(group)
                        continue
                    counts.update(map(itemgetter(*count_by), good := list(group)))
                    if text := "\n".join(filter(None, map(show, good))):
                        say(text)
                advance(answers[-1]["line"], f"{counts.total():,} done")
        return counts

    def finish(self, total: str = "") -> None:
        """`total` is for a person, under the answers to some files."""
        if total and self.files and not self.as_json:
            say(f"\n{total}")
        for status, words in _FAULTS.items():
            if count := self._faults[status]:
                fail(f"{counted(count, 'deal')} {words}", status)
        if self._skipped_a_file:
            sys.exit(Status.UNREADABLE)

    def _tasks(self, select: Select) -> Iterator[_Task]:
        for name in self.files:
            file = {"file": name} if len(self.files) > 1 else {}
            note = cache(partial(_mention_in, name) if file else mention)  # Says each thing once.
            task = None
            try:
                for entry in read_deals(name, note):
                    for part in select(entry, note):
                        yield (task := (file | {"line": entry.line}, part))
                if task is None:
                    mention(f"there are no deals to answer in {name!r}")
            except UnreadableFileError as error:
                mention(f"cannot read {name!r}: {error}")
                self._skipped_a_file = True

    def _complain(self, errors: Iterable[Answer]) -> None:
        for error in errors:
            status = error.pop("status")
            if error != self._last_error:  # A row that is checked under five rules is one slip.
                self._faults[status] += 1
                mention(f"{place(error)}: {error['error']}")
            self._last_error = error
            if self.as_json:
                say_json(error)


batch_options = options.bundle(
    "batch",
    Batch,
    options.deal,
    click.option(
        "--file",
        "-f",
        "files",
        metavar="FILE",
        multiple=True,
        help="Deals or links, one to a line; a CSV with a deal column; or JSON, such as ours, "
        "Solvitaire's or a player's exported record. Give - for standard input. "
        "Repeat it for several files.",
    ),
    options.rules,
    options.moves,
    options.jobs,
    options.as_json,
)


def _as_json(answer: Answer) -> str:
    """A job may word its answer for a person, as `text`."""
    return json.dumps({key: value for key, value in answer.items() if key != "text"})


def _give_up(task: _Task) -> Answer:
    cause = f"{MOST_ATTEMPTS} workers in a row died on this deal: is memory short?"
    return task[0] | {"error": cause, "status": Status.FAILURE}


def _answer(job: Job, task: _Task) -> Answer:
    where, entry = task
    try:
        return where | job(entry)
    except (NotationError, IllegalMoveError) as error:
        return where | {"error": str(error), "status": status_of(error)}


def _count_lines(files: Sequence[str]) -> int | None:
    """About how many lines there are, if they are those of one file that can be read twice."""
    with suppress(OSError):
        if len(files) == 1 and files[0] != "-" and (path := Path(files[0])).is_file():
            with path.open("rb") as file:
                lines = sum(chunk.count(b"\n") for chunk in iter(file.read1, b""))
            return lines if lines > 1 else None
    return None


def _mention_in(file: str, text: str) -> None:
    mention(f"{file}: {text}")
