"""Making, reading and planting a player's record."""

import json
from pathlib import Path

from playwright.sync_api import expect

from canfield import Deal, Game, Rules, format_moves, parse_moves, solve
from tests.browser.games import WON

DATA = Path(__file__).parent.parent / "data"
# What each release stored and exported: three wins, two of them dailies, and three games begun.
STORAGES = [DATA / "storage-format-1.json", DATA / "storage-by-2.0.0.json"]
EXPORTS = [DATA / "export-format-1.json", DATA / "export-by-2.0.0.json"]

_IN_THE_ARCHIVE = """async ([records, version]) => {
    const answer = (request) => new Promise((resolve) => { request.onsuccess = resolve; });
    const opening = indexedDB.open("canfield", version);
    opening.onupgradeneeded = () => opening.result.createObjectStore("results", { keyPath: "id" });
    await answer(opening);
    const store = opening.result.transaction("results", "readwrite").objectStore("results");
    for (const record of records) store.put(record);
    const all = store.getAll();
    await new Promise((resolve) => { store.transaction.oncomplete = resolve; });
    opening.result.close();
    return all.result;
}"""

_BY_ITS_BUTTON = """(name) => {
    document.querySelector(`[data-command="${name}"]`).click();
}"""

_BY_KEYS = """([moves, finishes]) => {
    const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    for (const [card, place] of moves.map((move) => move.split("-"))) {
        const finish = finishes && document.querySelector('[data-notice="finish"] button');
        if (finish) return finish.click();
        if (place) {
            document.querySelector(`[data-card="${card}"]`).focus();
            press(" ");
        }
        press(place ?? "d");
    }
}"""


def in_an_idle_tab(player, script, argument):
    """Run `script` in a tab of the player's browser, at the game's address, with no game in it."""
    with player.page.context.new_page() as tab:
        tab.goto(player.address + "health")
        return tab.evaluate(script, argument)


def archived(player, add=(), version=1):
    """All that the browser's archive holds, once `add` has been put there."""
    return in_an_idle_tab(player, _IN_THE_ARCHIVE, [list(add), version])


def plant(player, results=(), local=None, version=1):
    """Fill the browser's storage, before the game has run."""
    if local:
        in_an_idle_tab(player, "(items) => Object.assign(localStorage, items) && null", local)
    archived(player, [{"version": 1} | each for each in results], version)
    return player


def result(number, **fields):
    """An unaided win of an easy deal. A higher `number` is a later game."""
    moment = 1_767_225_600_000 + number * 600_000
    return {
        "id": f"g{number}",
        "deal": str(number),
        "rules": "classic",
        "origin": "new",
        "date": None,
        "grade": "easy",
        "par": None,
        "scored": False,
        "outcome": "won",
        "given": "",
        "moves": format_moves(WON.moves),
        "played": len(WON.moves),
        "home": 52,
        "hints": 0,
        "undos": 0,
        "helped": False,
        "elapsed": 300_000,
        "startedAt": moment - 300_000,
        "endedAt": moment,
        "zone": 0,
    } | fields


def loss(number, **fields):
    return result(number, outcome="begun", moves="draw", played=1, home=1) | fields


def export_of(results, **settings):
    return {"format": "canfield-record", "version": 1, "settings": settings, "results": results}


def start(player, button):
    """Press `button`, and wait for the other game that it brings."""
    left = player.page.evaluate("() => history.state.game")
    (player.from_menu if button == "Restart" else player.press)(button)
    player.wait_until("(left) => history.state.game !== left", left)
    return player


def hurry(player, moves, finishes=False):
    """Make `moves` all at once, by the keys. If it `finishes`, it takes Finish when offered."""
    player.page.evaluate(_BY_KEYS, [[str(move) for move in moves], finishes])


def game_on_the_table(player):
    saved = json.loads(player.page.evaluate("localStorage[`canfield.game.${history.state.game}`]"))
    moves = parse_moves(" ".join(saved["line"][: saved["played"]]))
    return Game(Deal.parse(saved["deal"]), Rules.parse(saved["rules"]), moves)


def win(player):
    """Win the game on the table, and give the summary."""
    hurry(player, solve(game_on_the_table(player), timeout=None).moves, finishes=True)
    expect(player.dialog("win")).to_be_visible()
    return player.dialog("win")


def leave(player):
    """Leave the game on the table for a new one."""
    player.keys("Escape")
    return start(player, "New game")


def show(player, name):
    """Press the button that opens a dialog. Other tests cover the way to that button."""
    player.page.evaluate(_BY_ITS_BUTTON, name)
    expect(player.dialog(name)).to_be_visible()
    return player.dialog(name)


def has_figures(dialog, **figures):
    for name, figure in figures.items():
        expect(dialog.locator(f'[data-figure="{name.replace("_", "-")}"]')).to_have_text(
            str(figure)
        )


def export(player):
    """The bytes of an export, from the open statistics."""
    with player.page.expect_download() as download:
        player.press("Export")
    return Path(download.value.path()).read_bytes()


def import_file(player, contents, name="record.json"):
    """Import into the open statistics, and give what the player is told."""
    buffer = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": buffer})
    said = player.page.locator("#statistics .said")
    expect(said).not_to_have_text("Importing…", timeout=120_000)
    return said.text_content()
