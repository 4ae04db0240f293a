"""`--results`: a long run that can be stopped, and that goes on when it is run again."""

import sys
from collections.abc import Iterator, Sequence, Sized
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

from canfield.cli.output import fail, mention
from canfield.cli.sweeps import Step
from canfield.game.words import counted
from canfield.research.results_file import ResultsFile, ResultsFileError

_File = TypeVar("_File", bound=ResultsFile[Any])


@contextmanager
def results_file(kind: type[_File], path: Path | None, steps: list[Step]) -> Iterator[_File | None]:
    try:
        with kind(path, [step.rules for step in steps]) if path else nullcontext() as file:
            yield file
    except ResultsFileError as error:
        fail(str(error))
    except KeyboardInterrupt:
        if path and sys.stderr.isatty():
            mention("stopped: run the same command to go on")
        raise


def mention_done(held: Sequence[Sized], deals: int) -> None:
    """`held` is what the file has of each run of so many deals."""
    if done := sum(map(len, held)):
        mention(f"{counted(done, 'deal')} of {deals * len(held):,} done already")
