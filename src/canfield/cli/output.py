"""What the commands print, where they print it, and their exit status."""

import codecs
import errno
import io
import json
import os
import sys
import textwrap
from collections.abc import Iterable
from enum import IntEnum
from shutil import get_terminal_size
from typing import Any, NoReturn, TextIO

import click

from canfield.game import CLASSIC, Game, IllegalMoveError
from canfield.game.words import counted

# What a command has to say of one deal. `--json` prints it as it is.
Answer = dict[str, Any]

_PLAIN = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "↑": "^", "…": "...", "░": "#"}
_COLOURS = {"winnable": "green", "unwinnable": "red", "unknown": "yellow"}


class Status(IntEnum):
    ILLEGAL_MOVE = 1
    UNREADABLE = 2
    DISAGREEMENT = 3
    FAILURE = 4
    UNDECIDED = 5
    CLOSED_PIPE = 141  # What a shell reports for SIGPIPE.


def status_of(error: ValueError) -> Status:
    return Status.ILLEGAL_MOVE if isinstance(error, IllegalMoveError) else Status.UNREADABLE


def prepare_streams() -> None:
    """Spell suits as letters where the output's encoding has no symbols for them."""
    codecs.register_error("canfield-plain", _spell_plainly)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="canfield-plain")


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN.get(error.object[error.start], "?"), error.start + 1


def say(text: str) -> None:
    _write(sys.stdout, text + "\n")


def say_json(answer: Answer) -> None:
    say(json.dumps(answer))


def mention(text: str) -> None:
    _write(sys.stderr, f"canfield: {text}\n")


def fail(text: str, status: Status = Status.UNREADABLE) -> NoReturn:
    mention(text)
    sys.exit(status)


def flush() -> None:
    """Fails as `say` does, if another writer's text is stuck in standard output."""
    _write(sys.stdout, "")


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # Windows reports a closed pipe as EINVAL.
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32"):
            sys.exit(Status.CLOSED_PIPE)
        name = "standard output" if stream is sys.stdout else "standard error"
        fail(f"cannot write to {name}: {error.strerror}", Status.FAILURE)


def game_keys(game: Game) -> Answer:
    """A position, as it can be read back."""
    deal, played = game.deal, list(map(str, game.moves))
    return {"number": deal.number, "deal": str(deal), "rules": str(game.rules), "played": played}


def deal_name(answer: Answer) -> str:
    """The position of an answer in a few words: the deal's number, or how its line begins."""
    name = f"deal {answer['number']}" if answer["number"] else f"{answer['deal'][:11]} …"
    if answer["rules"] != str(CLASSIC):
        name += f" under {answer['rules']}"
    return f"{name} after {counted(len(answer['played']), 'move')}" if answer["played"] else name


def place(answer: Answer, width: int = 0) -> str:
    """The line that an answer is from, and its file if there are several."""
    file = f"{answer['file']}: " if "file" in answer else ""
    return f"{file}line {answer['line']:<{width}}"


def verdict_text(verdict: str, width: int = 0) -> str:
    """The verdict, in colour on a terminal."""
    text = verdict.ljust(width)
    return click.style(text, fg=_COLOURS[verdict], bold=True) if wants_colour() else text


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"


def wrapped(words: Iterable[str]) -> str:
    """Indented lines that can be pasted back as moves."""
    width = min(max(get_terminal_size().columns, 20), 100)
    return textwrap.fill(
        " ".join(words), width, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
    )
