"""A CSV as we write it, or as a spreadsheet saves it again: its encoding, separator and header."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from canfield.game import DECK
from canfield.game.links import has_link
from canfield.game.words import split_words

_DEAL_HEADINGS = ("deal", "deal line", "deal number", "deal no", "deal #", "link")


def decoded(file: Any, errors: str) -> Iterator[str]:
    """The lines of an open binary file. Joining files leaves marks in them, which are dropped."""
    # This needs four bytes. Statistical detectors misjudge the little that a pipe may give.
    with io.TextIOWrapper(file, json.detect_encoding(file.peek()), errors=errors) as text:
        for line in text:
            yield line.replace("\ufeff", "").replace("\x1a", "")


class Header(NamedTuple):
    """`names` are in lower case, and that of the deals' column is `deal`."""

    delimiter: str
    names: list[str]

    def cells(self, lines: Iterable[str], strict: bool = False) -> list[str]:
        """Those of the first row in `lines`."""
        rows = csv.reader(lines, delimiter=self.delimiter, skipinitialspace=True, strict=strict)
        return [cell.strip() for cell in next(rows)]

    def repeated(self) -> str:
        return next((name for name in self.names if name and self.names.count(name) > 1), "")


def header_of(line: str, last: Header | None) -> Header | None:
    """The header on this line, if it has a column of deals. `last` is the header above it."""
    line = line.lower()
    is_comment = re.match(r"\s*#(?![,;\t])", line)
    if is_comment or not ("deal" in line or "link" in line) or len(line) > csv.field_size_limit():
        return None
    for delimiter in "\t;,|":
        names = Header(delimiter, []).cells([line])
        words = [" ".join(name.replace("_", " ").split()).strip("'\"“”:.") for name in names]
        if heading := next((each for each in _DEAL_HEADINGS if each in words), None):
            names[words.index(heading)] = "deal"
            # A row may say "deal" or "link" too, but then it also holds one.
            is_row = any(map(_is_deal, names if last else names[:1]))
            return None if is_row and (delimiter, names) != last else Header(delimiter, names)
    return None


def _is_deal(cell: str) -> bool:
    return cell.isdigit() or has_link(cell) or len(split_words(cell)) >= len(DECK)
