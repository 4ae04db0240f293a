"""One deal as it was written, in a file or an argument."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from canfield.game import Deal, NotationError
from canfield.solver.solvitaire import from_solvitaire


class Entry(NamedTuple):
    """The text of a deal, which a worker parses, or else the `fault` that the reader found."""

    line: int
    text: str = ""
    fault: str = ""
    cells: Mapping[str, str] = {}  # The rest of its row in a CSV, by heading.

    def deal(self) -> Deal:
        if self.fault:
            raise NotationError(self.fault)
        return read_deal(self.text)


def read_deal(text: str) -> Deal:
    """A deal number, a deal line, Solvitaire's JSON, or an object that `--json` printed."""
    if not text.lstrip().startswith("{"):
        return Deal.parse(text)
    try:
        piles = json.loads(text)
    except json.JSONDecodeError as error:
        near = " ".join(text[max(error.pos - 12, 0) : error.pos + 12].split())
        raise NotationError(f"the JSON is broken near {near!r}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise NotationError("the JSON is too deep, or has too long a number") from None
    if "reserve" in piles:
        return from_solvitaire(piles)
    if not isinstance(piles.get("deal"), str | int | float):
        raise NotationError('the object needs a "deal", or the "reserve" of a Solvitaire deal')
    return Deal.parse(str(piles["deal"]))
