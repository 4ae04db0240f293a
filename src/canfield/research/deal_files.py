"""Finding the games in a file or a pipe, as soon as they come. docs/command.md has the forms."""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from typing import NamedTuple

from canfield.game import DECK, NotationError
from canfield.game.cards import SPELLINGS
from canfield.game.deals import STOCK_SIZE, UNKNOWN_CARD
from canfield.game.links import has_link, read_remark
from canfield.game.words import quoted, split_words
from canfield.research.entries import Entry
from canfield.research.spreadsheets import Header, decoded, header_of
from canfield.research.survey_format_1 import converted

Mention = Callable[[str], None]

_MOST_TITLES = 20
_SHORTEST_DEAL_LINE = 2 * len(DECK)
# Cards are ASCII, so among them a lone byte that is not UTF-8 is a no-break space or a curly quote.
_SPACE = re.compile("(?<!\ufffd)\ufffd(?!\ufffd)")
_JSON_START = re.compile(r"[\s\[\],]*\{")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]')
_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum):?", re.I)
_LABEL = re.compile(r"\W*+(reserve|foundation|tableau|column|stock)[^:]{0,30}:", re.I)


class UnreadableFileError(ValueError):
    """A whole file that cannot be read, as opposed to one line of it."""


class _Line(NamedTuple):
    number: int
    text: str


def read_deals(name: str, mention: Mention) -> Iterator[Entry]:
    """An entry for each game, readable or not. What is skipped in doubt is told to `mention`."""
    for part in _without_titles(_joined(_parts(_lines(name), mention)), mention):
        yield part if isinstance(part, Entry) else Entry.of(part.number, {"deal": part.text})


def read_deal(text: str) -> Entry:
    """The entry of a text that is meant to hold one game."""
    if not _JSON_START.match(text):
        return _refusal(_Line(1, text)) or Entry.of(1, {"deal": text} | read_remark(text))
    entries = [entry for entry in _objects([_Line(1, text)]) if isinstance(entry, Entry)]
    if len(entries) != 1:
        raise NotationError(f"the JSON holds {len(entries)} games: give several with --file")
    return entries[0]


def _lines(name: str) -> Iterator[_Line]:
    if name == "-" and sys.stdin is None:
        raise UnreadableFileError("standard input is closed")
    try:
        with open(sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-") as file:
            for number, text in enumerate(converted(decoded(file, errors="replace")), 1):
                if "\0" in text and number == 1:
                    raise UnreadableFileError("it is not text: unpack it, or save it as CSV")
                yield _Line(number, _SPACE.sub(" ", text))
    except OSError as error:
        raise UnreadableFileError(error.strerror) from None


def _parts(lines: Iterator[_Line], mention: Mention) -> Iterator[Entry | _Line]:
    """Rows and objects as entries, and plain lines as they are."""
    header = None
    for line in lines:
        if _JSON_START.match(line.text):
            yield from _objects(chain([line], lines))
        elif found := header_of(line.text, header):
            header = found if len(found.names) > 1 else None  # One column is a plain list.
            if twice := found.repeated():
                mention(f"more than one column is headed {quoted(twice)}: only the first is read")
        elif header and re.match(r"\s*#\w.*" + re.escape(header.delimiter), line.text):
            mention("rows that start with # are skipped as comments")  # It may be a "#1".
        elif header and not line.text.lstrip().startswith("#"):
            yield from _row(line, lines, header)
        else:
            yield from _plain(line)


def _objects(lines: Iterable[_Line]) -> Iterator[Entry | _Line]:
    """JSON objects, up to the first line that ends outside one. None is parsed until it ends."""
    held: list[str] = []  # The object so far.
    starts: list[int] = []  # Its line, and then that of each "deal" in it.
    depth = 0
    for number, text in lines:
        if depth and _was_cut_short(held, text):
            yield from _entries_in("".join(held), starts)
            depth = 0
        if not depth and not _JSON_START.match(text):
            yield from _plain(_Line(number, text))
            return
        at = 0
        for token in _JSON_TOKEN.finditer(text):
            if token[0] == "{" and not depth:
                held, starts, at = [], [number], token.start()
            if token[0] == '"deal"':
                starts.append(number)
            if token[0] == "}" and depth == 1:
                yield from _entries_in("".join([*held, text[at : token.end()]]), starts)
            depth = max(depth + (token[0] == "{") - (token[0] == "}"), 0)
        if not depth:
            return
        held.append(text[at:])
    yield from _entries_in("".join(held), starts)


def _was_cut_short(held: list[str], line: str) -> bool:
    """Whether `line` starts another game, and is no value of an object of many lines."""
    is_long = len(held) > 1 or '"results"' in held[0]
    expects_value = is_long and held[-1].rstrip().endswith(("[", ","))
    return bool(re.match(r"[{\w]", line)) and not expects_value


def _entries_in(text: str, starts: list[int]) -> list[Entry]:
    """The game of one object, or all those of a player's exported record."""
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:  # Its line and column would not be the file's.
        near = " ".join(text[max(error.pos - 12, 0) : error.pos + 12].split())
        return [Entry(starts[0], fault=f"the JSON is broken near {near!r}: {error.msg}")]
    except (ValueError, RecursionError):
        return [Entry(starts[0], fault="the JSON is too deep, or has too long a number")]
    if found.get("format") != "canfield-record":
        return [Entry.of(starts[0], found)]
    if not isinstance(games := found.get("results"), list):
        return [Entry(starts[0], fault='the record has no "results": is it of a newer canfield?')]
    numbers = chain(starts[1:], repeat(starts[-1]))
    return [Entry.of(next(numbers), game if isinstance(game, dict) else {}) for game in games]


def _row(line: _Line, lines: Iterator[_Line], header: Header) -> Iterator[Entry]:
    number, names = line.number, header.names
    try:  # A quoted cell may hold line breaks.
        texts = (each.text for each in chain([line], lines))
        cells = header.cells(texts, strict=line.text.count('"') % 2 == 1)
    except csv.Error:
        yield Entry(number, fault="a quote is not closed, or a cell is far too long")
        return
    at, width = names.index("deal"), len(names)
    row = [cell.partition("#")[0].strip() for cell in cells] + [""] * width
    if any(cells[width:]) and "#" not in cells[width - 1]:
        sizes = f"the row has {len(cells)} cells and the header has {width}"
        advice = f"put quotes round a cell that holds {header.delimiter!r}"
        yield Entry(number, fault=f"{sizes}: {advice}")
    elif any(map(_TOTAL.fullmatch, row[:at])) and len(row[at]) < len(DECK):
        yield Entry(number, fault="a row labelled 'Total' or 'Sum' is no deal: delete it")
    elif any(row):
        yield Entry.of(number, {name: row[names.index(name)] for name in names})


def _plain(line: _Line) -> Iterator[Entry | _Line]:
    text = line.text.partition("#")[0]
    if (remark := read_remark(line.text)) and _is_whole(text):
        yield Entry.of(line.number, {"deal": text} | remark)
    elif split_words(text):
        yield _Line(line.number, text + "\n")


def _joined(parts: Iterator[Entry | _Line]) -> Iterator[Entry | _Line]:
    """The lines of one deal as one, and likewise those of a table in a form that is refused."""
    held: Entry | _Line | None = None
    for part in parts:
        size = _card_count(part.text) if isinstance(part, _Line) else 0
        size = size if size <= STOCK_SIZE else 0  # No pile is larger.
        if isinstance(held, Entry) and isinstance(part, _Line) and not _is_whole(part.text):
            continue
        if isinstance(held, _Line) and 0 < size <= len(DECK) - len(split_words(held.text)):
            assert isinstance(part, _Line)
            part = _Line(held.number, held.text + part.text)
        elif held:
            yield held
        held = None
        if isinstance(part, _Line):
            held = _refusal(part) or (part if size and not _is_whole(part.text) else None)
        if not held:
            yield part
    if held:
        yield held


def _card_count(text: str) -> int:
    """How many words a line has, if most of them are cards."""
    words = split_words(text.upper())
    cards = sum(word in SPELLINGS or word == UNKNOWN_CARD for word in words)
    return len(words) if cards > len(words) / 2 else 0


def _is_whole(text: str) -> bool:
    return text.strip().isdigit() or has_link(text) or len(split_words(text)) >= len(DECK)


def _refusal(line: _Line) -> Entry | None:
    """For a table that is given pile by pile, with no word on which end is up."""
    if "--- Foundations -" in line.text:
        fault = "this is a layout that Solvitaire printed: give the JSON of its --deal-only instead"
    elif _LABEL.match(line.text):
        fault = (
            "these are labelled piles: give the 52 cards with no labels, as the reserve from "
            "bottom to top, the base card, the columns, and the stock as it is turned"
        )
    else:
        return None
    return Entry(line.number, fault=fault)


def _without_titles(parts: Iterator[Entry | _Line], mention: Mention) -> Iterator[Entry | _Line]:
    titles: list[_Line] = []
    for part in parts:
        if isinstance(part, Entry) or len(titles) == _MOST_TITLES or not _is_title(part.text):
            for number, text in titles:
                is_table = isinstance(part, _Line) and re.search("[\t;,]", text)
                advice = ': a header needs a column named "deal"' if is_table else ""
                mention(f"line {number}: skipped the title {quoted(text.strip())}{advice}")
            yield from chain([part], parts)
            return
        titles.append(part)
    yield from titles  # With no deal under them, they are mistakes.


def _is_title(text: str) -> bool:
    """It has more letters than digits, is shorter than a deal line, and is no cards or link."""
    marks = re.findall(r"[\w\ufffd]", text)
    is_wordy = 2 * sum(map(str.isdigit, marks)) < len(marks) < _SHORTEST_DEAL_LINE
    return is_wordy and not (has_link(text) or _card_count(text))
