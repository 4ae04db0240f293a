"""A progress bar on standard error, when that is a terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Takes how much is done, and the words to show beside the bar.
Advance = Callable[[int, str], None]


@contextmanager
def progress_bar(total: int | None, done: int = 0, *, wanted: bool = True) -> Iterator[Advance]:
    """While this is open, what is printed to the terminal appears above the bar."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda done, words: None
        return

    from rich import progress
    from rich.console import Console

    clock = progress.TimeRemainingColumn() if total else progress.TimeElapsedColumn()
    with progress.Progress(
        progress.BarColumn(bar_width=20),
        progress.TaskProgressColumn(),
        clock,
        progress.TextColumn("{task.description}", markup=False),
        # Given the stream itself, because Rich is about to replace `sys.stderr`.
        console=Console(file=sys.stderr, soft_wrap=True),
        transient=True,
        refresh_per_second=5,
        speed_estimate_period=120,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda done, words: bar.update(task, completed=done, description=words)
