"""Finding the deals in a file: one to a line, in a column of a CSV, or as JSON objects."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from canfield.cli.entries import Entry
from canfield.cli.text_files import LONGEST_LINE
from canfield.cli.titles import is_title
from canfield.game import DECK
from canfield.game.words import has_words, quoted

Line = tuple[int, str]

_DEAL_HEADINGS = ("deal", "deal line", "deal number")
_MOST_TITLES = 20
_MOST_LINES_IN_A_ROW = 50
_JSON_START = re.compile(r"[\s\[\],]*\{")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]')


class _Lines:
    """Numbered lines, which can be put back."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._returned: list[Line] = []

    def __iter__(self) -> _Lines:
        return self

    def __next__(self) -> Line:
        return self._returned.pop() if self._returned else next(self._lines)

    def put_back(self, *lines: Line) -> None:
        self._returned.extend(reversed(lines))


def find_deals(numbered: Iterable[Line], mention: Callable[[str], None]) -> Iterator[Entry]:
    """An entry for each deal, readable or not. Skipped titles are told to `mention`."""
    lines = _Lines(numbered)
    titles: list[Line] = []
    header = None
    for number, text in lines:
        if header := _Header.parse(text):
            if len(header.names) == 1:
                titles.append((number, text))
            break
        if not _is_blank(text):
            title = not _JSON_START.match(text) and is_title(text)
            if not title or len(titles) == _MOST_TITLES:
                lines.put_back((number, text))
                break
            titles.append((number, text))
    if len(titles) == _MOST_TITLES or not (header or _has_more(lines)):
        lines.put_back(*titles)  # With no deal under them, they are not titles.
        titles = []
    for number, text in titles:
        mention(f"line {number}: skipped the title {quoted(text.strip())}")
    yield from _rows(lines, header) if header and len(header.names) > 1 else _plain(lines, header)


def _has_more(lines: _Lines) -> bool:
    if line := next(lines, None):
        lines.put_back(line)
    return line is not None


def _is_blank(text: str) -> bool:
    return text.startswith("```") or not has_words(text.partition("#")[0])


def _plain(lines: _Lines, header: _Header | None) -> Iterator[Entry]:
    too_long = 0
    for number, text in lines:
        if number == too_long or _is_blank(text) or (header and header.is_repeated_in(text)):
            continue
        if start := _JSON_START.match(text):
            lines.put_back((number, text[start.end() - 1 :]))
            yield from _objects(lines)
        elif len(text) > LONGEST_LINE:
            too_long = number
            yield Entry(number, fault="the line is far too long for a deal")
        else:
            yield Entry(number, text.partition("#")[0])


def _objects(lines: _Lines) -> Iterator[Entry]:
    """JSON objects, up to the first line that ends outside one."""
    depth, first, gathered = 0, 0, ""
    for number, text in lines:
        if depth and text.startswith("{"):  # The one before was never closed.
            yield Entry(first, gathered)
            depth = 0
        start = 0
        for token in _JSON_TOKEN.finditer(text):
            if token[0] == "{":
                if depth == 0:
                    if not _is_blank(between := text[start : token.start()]):
                        yield Entry(number, between)
                    first, gathered, start = number, "", token.start()
                depth += 1
            elif token[0] == "}" and depth:
                depth -= 1
                if depth == 0:
                    yield Entry(first, gathered + text[start : token.end()])
                    start = token.end()
        if depth == 0:
            lines.put_back((number, text[start:]))
            return
        if len(gathered) <= LONGEST_LINE and not text.lstrip().startswith(("#", "//")):
            gathered += text[start:] + "\n"
    yield Entry(first, gathered)


@dataclass(frozen=True)
class _Header:
    delimiter: str
    names: list[str]
    deal_column: int

    @classmethod
    def parse(cls, text: str) -> _Header | None:
        if len(text) > LONGEST_LINE or _JSON_START.match(text) or re.match(r"\s*#(?![,;\t])", text):
            return None
        for delimiter in "\t;,|":
            names = [_heading(cell) for cell in _cells(text, delimiter)]
            spellings = [name.replace("_", " ") for name in names]
            for heading in _DEAL_HEADINGS:
                if heading in spellings:
                    return cls(delimiter, names, spellings.index(heading))
        return None

    def is_repeated_in(self, text: str) -> bool:
        """As it is where files have been joined."""
        return "deal" in text.lower() and self.parse(text) == self

    def entry(self, number: int, cells: list[str]) -> Entry:
        at, width = self.deal_column, len(self.names)
        if len(cells) >= width + len(DECK) - 1:  # The cards have the same separator as the cells.
            cells[at : at + len(DECK)] = [" ".join(cells[at : at + len(DECK)])]
        if any(map(str.strip, cells[width:])) and "#" not in cells[width - 1]:
            return Entry(
                number,
                fault=f"the row has {len(cells)} cells and the header has {width}: "
                f"put quotes round a cell that holds {self.delimiter!r}",
            )
        cells = [cell.partition("#")[0].strip() for cell in cells] + [""] * width
        others = {name: cells[index] for index, name in enumerate(self.names) if index != at}
        return Entry(number, cells[at], cells=others)


def _heading(cell: str) -> str:
    return " ".join(cell.lower().split()).strip("'\"\u2018\u2019\u201c\u201d\u200b:")


def _cells(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text[:LONGEST_LINE]], delimiter=delimiter, skipinitialspace=True))


def _rows(lines: _Lines, header: _Header) -> Iterator[Entry]:
    too_long = 0
    for number, text in lines:
        if number == too_long or _is_blank(text) or header.is_repeated_in(text):
            continue
        if len(text) > LONGEST_LINE:
            too_long = number
            yield Entry(number, fault="the row is far too long")
        else:
            yield header.entry(number, _whole_row(text, lines, header.delimiter))


def _whole_row(text: str, lines: _Lines, delimiter: str) -> list[str]:
    """A quoted cell may hold line breaks. A quote that is never closed takes no later rows."""
    taken: list[Line] = []

    def row_lines() -> Iterator[str]:
        yield text + "\n"
        while len(taken) < _MOST_LINES_IN_A_ROW and (line := next(lines, None)):
            taken.append(line)
            yield line[1] + "\n"

    try:
        return next(
            csv.reader(row_lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error:
        lines.put_back(*taken)
        return _cells(text, delimiter)
