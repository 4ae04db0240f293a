"""What a long history costs. Run `python -m benchmarks.record`; docs/figures.md has the figures."""

import json
from functools import partial
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import PHONE, Player
from tests.browser.records import export_of, import_file, result, show
from tests.browser.server import running_server

GAMES = 10_000
TRIALS = 9
ARCHIVE_MS = 3000  # Long enough for the whole archive to be read.
GRADES = ["easy", "medium", "hard", "expert"]

COMMAND = "(name) => document.querySelector(`[data-command=${name}]`).click()"
WATCH_CARDS = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-card]")) return;
    window.cardsAt = performance.now();
    observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def history(count):
    """Wins of 126 moves, of every grade. One in ten is a daily, and every game is scored."""
    random, games = Random(1), []
    for number in range(1, count + 1):
        date = f"{2023 + number // 3360}-{number // 280 % 12 + 1:02}-{number // 10 % 28 + 1:02}"
        daily = {} if number % 10 else {"origin": "daily", "date": date, "par": 100}
        deal, grade = str(random.randrange(1, 10**6)), random.choice(GRADES)
        games.append(result(number, deal=deal, grade=grade, scored=True, **daily))
    return export_of(games)


def trial(player):
    """Milliseconds of CPU on the page's thread for each step."""
    page, times = player.page, {}
    meter = page.context.new_cdp_session(page)
    meter.send("Performance.enable")

    def spent():
        metrics = meter.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    def measure(what, action):
        before = spent()
        action()
        player.settle()
        times[what] = spent() - before

    measure("a reload", lambda: player.reload().page.wait_for_timeout(ARCHIVE_MS))
    times["cards showing, by the clock"] = page.evaluate("() => cardsAt")
    measure("New game", lambda: page.evaluate(COMMAND, "new"))
    measure("a move", player.tap_stock)
    for name in ["statistics", "history", "calendar"]:
        measure(name, partial(page.evaluate, COMMAND, name))
        page.keyboard.press("Escape")
    meter.detach()
    return times


def main():
    with running_server() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        players = {}
        for count in [0, GAMES]:
            page = browser.new_page(
                viewport={"width": PHONE[0], "height": PHONE[1]}, reduced_motion="reduce"
            )
            page.add_init_script(WATCH_CARDS)
            players[count] = Player(page, address).visit()
            show(players[count], "statistics")
            contents = json.dumps(history(count)).encode()
            print(f"{len(contents) / 1e6:.1f} MB:", import_file(players[count], contents))
        # By turns, so that a busy spell of the machine falls on both.
        trials = [
            {count: trial(player) for count, player in players.items()} for _ in range(TRIALS)
        ]
        browser.close()
    for what in trials[0][0]:
        empty, full = (median(each[count][what] for each in trials) for count in players)
        print(f"{what}: {empty:.0f} ms with no history, {full:.0f} ms with {GAMES} games")


if __name__ == "__main__":
    main()
