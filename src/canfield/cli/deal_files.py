"""Finding the deals in a file: one to a line, in a column of a CSV, or as JSON objects."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Generator, Iterable, Iterator

from canfield.cli.entries import Entry
from canfield.cli.headers import DELIMITERS, Header, cells_of
from canfield.cli.text_files import LONGEST_LINE
from canfield.cli.titles import is_title
from canfield.game.words import has_words, quoted

Line = tuple[int, str]
Mention = Callable[[str], None]

_MOST_TITLES = 20
_MOST_LINES_IN_A_ROW = 50
_TOO_LONG = f"the line is far too long: the limit is {LONGEST_LINE:,} characters"
_JSON_START = re.compile(r"[\s\[\],]*\{")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]')
_MARKDOWN = re.compile(r"```.*|[ |:]*---[ |:-]*")  # a fence, or the rule under a table's header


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


def find_deals(numbered: Iterable[Line], mention: Mention) -> Iterator[Entry]:
    """An entry for each deal, readable or not. What is skipped in doubt is told to `mention`."""
    lines = _Lines(numbered)
    header = _skip_titles(lines, mention)
    while True:  # Files that were joined have a header each.
        if header and len(header.names) > 1:
            header = yield from _rows(lines, header, mention)
        else:
            header = yield from _plain(lines)
        if header is None:
            return


def _skip_titles(lines: _Lines, mention: Mention) -> Header | None:
    """Read up to the first deal, and give the header above it."""
    titles: list[Line] = []
    header = None
    for number, text in lines:
        if header := _header_in(text):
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
        has_cells = header is None and any(delimiter in text for delimiter in DELIMITERS)
        advice = ': a header needs a column named "deal"' if has_cells else ""
        mention(f"line {number}: skipped the title {quoted(text.strip())}{advice}")
    return header


def _has_more(lines: _Lines) -> bool:
    if line := next(lines, None):
        lines.put_back(line)
    return line is not None


def _is_blank(text: str) -> bool:
    return text.startswith("```") or not has_words(text.partition("#")[0])


def _header_in(text: str) -> Header | None:
    return None if len(text) > LONGEST_LINE or _JSON_START.match(text) else Header.parse(text)


def _later_header(text: str, last: Header | None = None) -> Header | None:
    """Among the deals, a line that says "deal" is a header only if it cannot be a row."""
    header = _header_in(text)
    if header is None or header == last:
        return header
    return header if is_title(text) and not any(n[:1].isdigit() for n in header.names) else None


def _plain(lines: _Lines) -> Generator[Entry, None, Header | None]:
    """A deal to a line, or JSON, up to the next header."""
    too_long = 0
    for number, text in lines:
        if number == too_long:
            continue
        if start := _JSON_START.match(text):
            lines.put_back((number, text[start.end() - 1 :]))
            yield from _objects(lines)
        elif len(text) > LONGEST_LINE:
            too_long = number
            yield Entry(number, fault=_TOO_LONG)
        elif header := _later_header(text):
            return header
        elif not _is_blank(text):
            yield Entry(number, text.partition("#")[0])
    return None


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


def _rows(lines: _Lines, header: Header, mention: Mention) -> Generator[Entry, None, Header | None]:
    """The rows of a CSV, up to the next header."""
    for name in header.repeated_names:
        mention(f"more than one column is headed {quoted(name)}: only the first is read")
    too_long, told = 0, False
    for number, text in lines:
        if number == too_long or _MARKDOWN.fullmatch(text):
            continue
        if len(text) > LONGEST_LINE:
            too_long = number
            yield Entry(number, fault=_TOO_LONG)
        elif later := _later_header(text, header):
            return later
        elif not _is_blank(text):
            yield header.entry(number, _whole_row(text, lines, header.delimiter))
        elif has_words(header.deal_cell(cells_of(text, header.delimiter))):
            # The "#" may belong to a cell, such as the label "#1" or the error "#N/A".
            if header.deal_column == 0 or not text.lstrip().startswith("#"):
                yield header.entry(number, _whole_row(text, lines, header.delimiter))
            elif not told and not text.lstrip().startswith("# "):
                mention(f"line {number}: rows that start with # are skipped as comments")
                told = True
    return None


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
        return cells_of(text, delimiter)
