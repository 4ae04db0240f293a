"""The results of a long run, deal by deal, kept so that no stop loses one.

The file is a plain CSV that grows by whole lines. So a crash can spoil its last line, and nothing
else. One that is in any other state than we would leave it in is written afresh as it is opened.
"""

import csv
import io
import os
import re
import shutil
import sys
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Generic, Self, TypeVar

from canfield.game import Deal, Rules
from canfield.game.words import quoted
from canfield.research.runs import DealName
from canfield.research.spreadsheets import Header, decoded, header_of
from canfield.research.survey_format_1 import OLD_NOTES, converted
from canfield.version import VERSION

Row = dict[str, str]
_Found = TypeVar("_Found")

_SYNC_SECONDS = 5
_SPREADSHEET_DIGITS = 15
# What a crash can leave of a row. Any other last line is somebody's, and is not dropped.
_CUT_ROW = re.compile(r"(\d+|[2-9TJQKACDHS ]+)(,|\0|$)|\0")
_parse_rules = lru_cache(Rules.parse)


class ResultsFileError(ValueError):
    """A results file that cannot be used. It has been left as it was."""


class ResultsFile(ABC, Generic[_Found]):
    """An open results file, which no other run can open until this one is closed.

    If rules are `wanted`, a file that holds only others is refused, for that is more often a
    forgotten `--rules` than a wish.
    """

    kind: str  # In words: "a survey".
    format: int
    setting: tuple[str, ...] = ()  # The columns that, with the rules, tell one run from another.
    findings: tuple[str, ...]

    def __init__(self, path: str | os.PathLike[str], wanted: Sequence[Rules] = ()) -> None:
        self._path = Path(path).expanduser()
        # Every later format must keep a column named `format`.
        self._ours = ["deal", "rules", *self.setting, *self.findings, "cards", "release", "format"]
        self._headings = {name: name for name in self._ours}  # The user's own columns will follow.
        self._synced, self._has_old_rows = time.monotonic(), False
        if self._path.exists() and not self._path.is_file():
            raise self._refusal("is not a file")
        self._open()
        try:
            with self._errors_named():
                is_tidy = self._load()
                held = [rules for rules, *_ in self._held]
                if wanted and held and set(held).isdisjoint(wanted):
                    raise self._refusal(
                        f"holds {self.kind} of {held[0]}, and none of {wanted[0]}: "
                        "use those rules, or another file"
                    )
                if not is_tidy:
                    self._rewrite()
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._errors_named():
            try:
                os.fsync(self._file.fileno())
                if self._has_old_rows and not self._load():
                    self._rewrite()
            finally:
                self._file.close()

    @abstractmethod
    def _read(self, row: Row) -> _Found:
        """As much of a row as it takes to go on. A `ValueError` says what is wrong with it."""

    def _better(self, earlier: _Found, later: _Found) -> _Found:
        """Which of two rows for one deal stands."""
        return earlier

    def _found(self, run: tuple[object, ...], deals: Sequence[DealName]) -> dict[DealName, _Found]:
        held = self._held.get(run, {})
        if isinstance(deals, range):  # It may be too long to walk.
            return {deal: held[deal] for deal in held if isinstance(deal, int) and deal in deals}
        return {deal: held[deal] for deal in deals if deal in held}

    def _append(self, run: tuple[object, ...], rows: Iterable[Sequence[object]]) -> None:
        """`run` is the rules and the setting. Each row is a deal, and then its findings."""
        text, held, written = "", self._held.get(run, {}), list(map(str, run))
        # Only what no program takes for something else: a spreadsheet reads 2.1.10 as a date.
        end = [f"v{VERSION}", self.format] + [""] * (len(self._headings) - len(self._ours))
        for deal, *findings in rows:
            text += _line_of([deal, *written, *findings, _cards(deal), *end])
            self._has_old_rows |= deal in held
        with self._errors_named():
            self._file.write(text.encode())
            self._file.flush()
            if time.monotonic() - self._synced > _SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()

    def _load(self) -> bool:
        """Reads the file, and says whether it is just our header and one whole line a deal."""
        self._held = defaultdict[tuple[object, ...], dict[DealName, _Found]](dict)
        for at, row in self._rows():
            try:
                run, deal, found = self._parsed(row)
                held = self._held[run]
                held[deal] = self._better(held[deal], found) if deal in held else found
            except ValueError as error:
                raise self._damage(at, error) from None
        with self._reader() as file:
            if file.readline() != _line_of(self._headings.values()).encode(errors="replace"):
                return False
            lines = Counter(line.endswith(b"\n") for line in file)
        return lines == Counter({True: sum(map(len, self._held.values()))})

    def _reader(self) -> BinaryIO:
        """The file from its start, through our own handle: Windows lets no other read it."""
        file = os.fdopen(self._file.fileno(), "rb", closefd=False)
        file.seek(0)
        return file

    def _parsed(self, row: Row) -> tuple[tuple[object, ...], DealName, _Found]:
        run = (_parse_rules(row["rules"]), *(row[name] for name in self.setting))
        return run, _deal(row["deal"], row["cards"]), self._read(row)

    def _rows(self) -> Iterator[tuple[int, Row]]:
        """Each row with the number of its line. Files may have been joined, headers and all."""
        header = None
        # Bytes that are not UTF-8, in the user's own columns, go back as they came.
        lines = enumerate(converted(decoded(self._reader(), errors="surrogateescape")), 1)
        for at, line in lines:
            is_cut = not line.endswith("\n")
            if is_cut and any(it.startswith(line) for it in (",".join(self._ours), *OLD_NOTES)):
                return
            if at == 1 and line.startswith("sep="):  # A note for Excel.
                continue
            if header is None or (header_of(line, header) and not is_cut):
                header = self._header(line, header)
                continue
            if is_cut and line[0] > "\xff":  # UTF-8 under UTF-16 reads as one line of nonsense.
                raise UnicodeError
            try:
                below = () if is_cut else (text for _, text in lines)
                cells = header.cells(chain([line], below), strict=not is_cut)
            except csv.Error as error:
                raise self._damage(at, error) from None
            row = dict(zip(header.names, cells, strict=False))
            version = row.get("format", "").removesuffix(".0")  # As pandas may save it.
            if version.isdecimal() and int(version) > self.format:
                raise self._refusal(f"is in format {version}, which needs a newer canfield")
            if version == str(self.format) and not any(cells[len(header.names) :]):
                yield at, row
            elif any(cells) and not (is_cut and _CUT_ROW.match(line)):
                raise self._damage(at, "its cells do not fit the header")

    def _header(self, line: str, last: Header | None) -> Header:
        header = header_of(line, last)
        if not header or not set(self._ours) <= set(header.names):
            raise self._refusal(
                f"is not the results of {self.kind}, or is a newer canfield's: name another file, "
                f"or make its first line a header with {','.join(self._ours)}"
            )
        if twice := header.repeated():
            raise self._refusal(f"has two columns headed {quoted(twice)}")
        # A column with no heading is known by how many such came before it.
        names = [name or f" {header.names[:at].count('')}" for at, name in enumerate(header.names)]
        for name, heading in zip(names, header.cells([line]), strict=True):
            self._headings.setdefault(name, heading)
        return header._replace(names=names)

    def _rewrite(self) -> None:
        """A whole copy takes the file's place, with the one row of each deal that stands."""
        path = self._path.resolve()
        copy = path.with_name(f"{path.name}.{os.getpid()}.new")
        notes = defaultdict[object, dict[str, None]](dict)  # The user's cells outlive their row.
        own = self._headings.keys() - self._ours
        for _, row in self._rows() if own else ():
            run, deal, _found = self._parsed(row)
            for name in own:
                notes[run, deal, name].setdefault(row.get(name, ""))
        unwritten = {run: held.copy() for run, held in self._held.items()}
        try:
            with copy.open("w", encoding="utf-8", errors="surrogateescape", newline="") as out:
                out.write(_line_of(self._headings.values()))
                for _, row in self._rows():
                    run, deal, found = self._parsed(row)
                    if unwritten[run].get(deal) == found:
                        del unwritten[run][deal]
                        for name in own:
                            row[name] = "; ".join(filter(None, notes[run, deal, name]))
                        out.write(_line_of(map((row | {"deal": deal}).get, self._headings)))
                out.flush()
                os.fsync(out.fileno())
            shutil.copymode(path, copy)
            if sys.platform == "win32":  # It does not replace a file that is open.
                self._file.close()
            copy.replace(path)
        finally:
            copy.unlink(missing_ok=True)
        self._file.close()
        self._open()

    def _open(self) -> None:
        """With a lock, which the system lifts when the process ends, however it ends."""
        try:
            self._file = self._path.open("a+b")
        except OSError as error:
            raise self._refusal(f"cannot be opened: {error.strerror}") from None
        try:
            if sys.platform == "win32":
                import msvcrt

                self._file.seek(0)
                msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # Another run may just have replaced it.
            is_ours = os.path.samestat(os.fstat(self._file.fileno()), self._path.stat())
        except (BlockingIOError, PermissionError):
            is_ours = False
        if not is_ours:
            self._file.close()
            raise self._refusal("is in use by another run")

    @contextmanager
    def _errors_named(self) -> Iterator[None]:
        """Python names a file only in the errors of opening it."""
        try:
            yield
        except UnicodeError:
            raise self._refusal("is not text, or joins files of two encodings") from None
        except OSError as error:
            error.filename = str(self._path)
            raise

    def _damage(self, at: int, cause: object) -> ResultsFileError:
        return self._refusal(
            f"is damaged on line {at}: {cause}. Mend that line, or delete it, "
            "and any deal on it is done again"
        )

    def _refusal(self, reason: str) -> ResultsFileError:
        return ResultsFileError(f"{str(self._path)!r} {reason}")


def _line_of(cells: Iterable[object]) -> str:
    csv.writer(line := io.StringIO(), lineterminator="\n").writerow(cells)
    return line.getvalue()


def _deal(text: str, cards: str) -> DealName:
    if text.isdecimal() and 0 < len(text.lstrip("0")) <= _SPREADSHEET_DIGITS:
        return int(text)  # Much quicker than its shuffle.
    if re.fullmatch(r"[1-9]e\+(0[5-9]|1[0-4])", text):  # R's way with a round number.
        return int(float(text))
    if " " in cards and not (text.isdecimal() and _cards(int(text)) == cards):
        raise ValueError(f"{quoted(text)} is not the number of its cards: was it rounded?")
    deal = Deal.parse(text)
    return deal.number or str(deal)


def _cards(deal: object) -> str:
    """The line of a deal whose number a spreadsheet would round."""
    if isinstance(deal, int) and deal >= 10**_SPREADSHEET_DIGITS:
        return str(Deal.from_number(deal))
    return ""
