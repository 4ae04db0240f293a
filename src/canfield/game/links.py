"""Links: the address that holds a whole game, whatever host, page or language it names."""

import re
from datetime import date
from urllib.parse import parse_qsl

from canfield.game.errors import NotationError
from canfield.game.words import as_text, quoted

# It runs on past a space, so that moves typed with spaces are not cut short in silence.
_QUERY = re.compile(r"""\?([\w-]+=[^\r\n"'<>#)\]]*)""")
# `canfield deal` gives the number and the rules in a comment, to keep its lines plain.
_REMARK = re.compile(r"# deal(?: (?P<number>\d+))?(?: under (?P<rules>\S+))?")


def write_link(page: str, **parts: object) -> str:
    query = "&".join(f"{name}={part}" for name, part in parts.items() if part)
    # Nothing in the notation needs escaping but the space, and a comma serves for that.
    return f"{re.split('[?#]', page)[0]}?{query.replace(' ', ',')}"


def has_link(text: str) -> bool:
    return _QUERY.search(text) is not None


def read_link(text: str) -> dict[str, str] | None:
    """The `deal` of the link in `text`, with its `rules` and `moves` if it has any."""
    if not (query := _QUERY.search(as_text(text))):
        return None
    pairs = parse_qsl(query[1].rstrip(". ").replace("&amp;", "&"))
    parts = dict(reversed(pairs))  # The first of a name counts, as in the page.
    if "daily" in parts:
        from canfield.coach.catalogue import daily  # The coach, which chose them, imports us.

        return {"deal": str(daily(parse_date(parts["daily"])).deal.number), "rules": "classic"}
    if "deal" not in parts:
        raise NotationError("the link names no deal: copy the one that the game's Share gives")
    return {name: parts[name] for name in ("deal", "rules", "moves") if name in parts}


def read_remark(text: str) -> dict[str, str]:
    """The `number` and the `rules` in the comment of a deal line, where it has them."""
    remark = _REMARK.search(text)
    return {name: part for name, part in remark.groupdict().items() if part} if remark else {}


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise NotationError(f"{quoted(text)} is not a date: write it as YYYY-MM-DD") from None
