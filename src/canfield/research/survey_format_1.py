"""The results file of release 1.0.0, which had its rules and its limits in comments."""

import re
from collections.abc import Iterable, Iterator

from canfield.game import Deal, NotationError, Rules, Table

OLD_NOTES = ("deal,verdict,positions,seconds", "# limits:")  # How its other lines begin.
_HEADER = (
    "deal,rules,base_rank,verdict,length,positions,seconds,"
    "timeout,memory_mb,max_positions,cards,release,format\n"
)
# A spreadsheet may have put quotes, or its own separators, into any of these.
_TITLE = re.compile(r"\W*canfield survey\W+format 1\W+rules (.*\w)\W*\n")
_ROW = re.compile(r"(\d{1,16})\W+(winnable|unwinnable|unknown)\W+(\d+)\W+(\d+[.,]?[\deE-]*)\W*")
_LIMIT = re.compile(r"(\d[\d.e+-]*) (s|MB|positions)\b")


def converted(lines: Iterable[str]) -> Iterator[str]:
    """A line of format 2 for each of format 1, so that they keep their numbers. Others pass."""
    rules, limits = None, dict[str, str]()
    for line in lines:
        if title := _TITLE.fullmatch(line):
            rules, limits, line = title[1], {}, _HEADER
        elif rules and (row := _ROW.fullmatch(line)):
            line = _row(rules, limits, *row.groups())
        elif rules and re.match(r"\W*limits:", line):
            limits, line = {unit: amount for amount, unit in _LIMIT.findall(line)}, "\n"
        elif rules and re.match(r"\W*deal\W+verdict\W+positions\W+seconds\W*$", line):
            line = "\n"
        yield line


def _row(rules: str, limits: dict[str, str], *cells: str) -> str:
    number, verdict, positions, seconds = cells
    try:
        deal, known = Deal.parse(number), Rules.parse(rules)
        rules, base_rank = str(known), str(Table.from_deal(deal, known).base_rank)
        cards = str(deal) if len(number) == 16 else ""
    except NotationError:  # Whoever reads the row will name the fault.
        base_rank = cards = ""
    found = [base_rank, verdict, "", positions, seconds.rstrip(",").replace(",", ".")]
    spent = [limits.get(unit, "") for unit in ("s", "MB", "positions")]
    return ",".join([number, f'"{rules}"', *found, *spent, cards, "v1.0.0", "2\n"])
