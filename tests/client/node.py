"""The page's model, called from Python, so that the rulebook and the solver can judge it."""

import atexit
import json
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from canfield import Game, Table
from canfield.game.rules import OPTIONS
from canfield.site.deals import deal_files
from canfield.site.facts import chosen, page_facts
from canfield.site.languages import ENGLISH

HERE = Path(__file__).parent


class UnreadableError(Exception):
    """The page would not read it, for this cause."""


def facts_and_files():
    files = {name: json.loads(content) for name, content in deal_files().items()}
    facts = page_facts(ENGLISH, {name: f"deals/{name}.json" for name in files})
    return json.dumps({"facts": facts, "files": files})


@cache
def _facts_file():
    path = Path(tempfile.mkdtemp()) / "facts.json"
    atexit.register(shutil.rmtree, path.parent)
    path.write_text(facts_and_files())
    return path


def start_node(*arguments, **how):
    """Playwright brings a Node.js, for a machine that has none."""
    from playwright._impl._driver import compute_driver_executable

    node = shutil.which("node") or compute_driver_executable()[0]
    environment = os.environ | {"CANFIELD_FACTS": str(_facts_file())}
    return subprocess.Popen([node, *arguments], env=environment, encoding="utf-8", **how)


@cache
def _bridge():
    return start_node(HERE / "bridge.js", stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def call(function, *arguments):
    """What a function gives, such as `aids/tap.js:tapMove`. Tables and games pass as the page's."""
    bridge = _bridge()
    print(json.dumps([*function.split(":"), *arguments], default=for_the_page), file=bridge.stdin)
    bridge.stdin.flush()
    reply = json.loads(bridge.stdout.readline())
    if "unreadable" in reply:
        raise UnreadableError(reply["unreadable"])
    return reply["value"]


def game_from(table, moves=()):
    """A game of the page's that begins at `table`."""
    return {"start": table, "line": moves, "played": len(moves)}


def rules_for_the_page(rules):
    return {name: chosen(option, rules).text for name, option in OPTIONS.items()}


def for_the_page(thing):
    if isinstance(thing, Game):
        deal, line = str(thing.deal.number or thing.deal), list(map(str, thing.moves))
        return {"deal": deal, "rules": str(thing.rules), "line": line, "played": len(line)}
    if not isinstance(thing, Table):
        return str(thing)
    piles = {
        "stock": thing.stock[::-1],
        "waste": thing.waste,
        "reserve": thing.reserve,
        **{f"foundation-{number}": pile for number, pile in enumerate(thing.foundations, 1)},
        **{f"column-{number}": pile for number, pile in enumerate(thing.columns, 1)},
    }
    return {
        "rules": rules_for_the_page(thing.rules),
        "baseRank": "A23456789TJQK"[thing.base_rank - 1],
        "piles": {name: list(map(str, cards)) for name, cards in piles.items()},
        "fanned": thing.fanned,
        "redeals": thing.redeals_left,
    }


if __name__ == "__main__":
    print(facts_and_files())
