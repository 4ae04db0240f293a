"""The header of a CSV, and what it makes of each row."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass

from canfield.cli.entries import Entry
from canfield.game import DECK
from canfield.game.words import quoted

DELIMITERS = "\t;,|"

_DEAL_HEADINGS = ("deal", "deal line", "deal number", "deal no", "deal #")
_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum):?", re.IGNORECASE)
# What a spreadsheet leaves where a formula failed is no comment.
_COMMENT = re.compile(r"#(?!N/A|NAME\?|(?:REF|VALUE|NUM|DIV/0)!).*", re.DOTALL)


@dataclass(frozen=True)
class Header:
    delimiter: str
    names: list[str]
    deal_column: int

    @classmethod
    def parse(cls, text: str) -> Header | None:
        if "deal" not in text.lower() or re.match(r"\s*#(?![,;\t])", text):
            return None
        for delimiter in DELIMITERS:
            names = [_heading(cell) for cell in cells_of(text, delimiter)]
            spellings = [name.replace("_", " ") for name in names]
            for heading in _DEAL_HEADINGS:
                if heading in spellings:
                    return cls(delimiter, names, spellings.index(heading))
        return None

    @property
    def repeated_names(self) -> list[str]:
        return sorted({name for name in self.names if name and self.names.count(name) > 1})

    def deal_cell(self, cells: list[str]) -> str:
        return _content(cells[self.deal_column]) if self.deal_column < len(cells) else ""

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
        cells = [*map(_content, cells), *[""] * width]
        label = next(filter(None, cells[:at]), "")
        if _TOTAL.fullmatch(label) and len(cells[at]) < len(DECK):  # Too short for a deal line.
            return Entry(
                number,
                fault=f"the row is labelled {quoted(label)}, so it is not taken for a deal: "
                "delete the row, or change its label",
            )
        others = {name: cells[self.names.index(name)] for name in self.names}
        return Entry(number, others.pop(self.names[at]), cells=others)


def cells_of(text: str, delimiter: str) -> list[str]:
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def _heading(cell: str) -> str:
    return " ".join(cell.lower().split()).strip("'\"\u2018\u2019\u201c\u201d\u200b:.")


def _content(cell: str) -> str:
    return _COMMENT.sub("", cell).strip()
