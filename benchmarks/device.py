"""The engine on the device, in Chromium: python -m benchmarks.device [PART ...]

It needs the extra `site`. CPU times and memory are read from the browser's processes, on Linux.
"""

import argparse
import gzip
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from canfield import CLASSIC, Game, format_moves
from canfield.coach.dealing import new_deal
from canfield.coach.players import SENSIBLE, autoplay
from canfield.site import build_site
from canfield.site.assets import SCRIPT
from canfield.site.device import engine_files
from canfield.site.options import SiteOptions
from tests.browser import solving_door
from tests.browser.chromium import find_browser, launch
from tests.browser.device import ask, bare_site
from tests.browser.player import Player
from tests.browser.static_host import hosting

STARTS = GRAPHS = 9
DEALS, DEALS_A_TURN, FIRST_DEAL = 1000, 50, 10_000_001
REST_MS = 2000

TIME_A_HINT = """async () => {
    const began = performance.now();
    document.querySelector('[data-command="hint"]').click();
    while (!document.querySelector(".hinted")) await new Promise((later) => setTimeout(later, 10));
    return performance.now() - began;
}"""


def browser_processes():
    return [it for it in psutil.Process().children(recursive=True) if "chrom" in it.name()]


def thread_seconds():
    seconds = {}
    for process in browser_processes():
        with suppress(psutil.NoSuchProcess):
            seconds |= {it.id: it.user_time + it.system_time for it in process.threads()}
    return seconds


def seconds_since(before):
    """For each thread. The busiest is the worker's."""
    return [spent - before.get(thread, 0) for thread, spent in thread_seconds().items()]


def megabytes():
    return sum(process.memory_full_info().uss for process in browser_processes()) / 1e6


@contextmanager
def returning(playwright, profile, address, day):
    """A player who has just started their browser, at the daily of that day."""
    program = find_browser(playwright)
    with playwright.chromium.launch_persistent_context(profile, executable_path=program) as context:
        page = Player(context.new_page(), address).visit(f"?daily=2026-06-{day:02}").page
        page.locator('html[data-offline="ready"]').wait_for(timeout=120_000)
        page.wait_for_timeout(REST_MS)
        yield page


def size(_playwright):
    engine = {name: content for name, content in engine_files().items() if name != SCRIPT}
    sizes = {name: len(gzip.compress(content, 6)) for name, content in engine.items()}
    large = ", ".join(f"{name} {size / 1e6:.2f}" for name, size in sizes.items() if size > 1e5)
    print(f"the engine, gzipped: {sum(sizes.values()) / 1e6:.2f} MB ({large})")


def start(playwright):
    """From a first press of Hint to the lit card, with the engine stored and the host gone."""
    files, runs = build_site(SiteOptions(engine=engine_files(), static=True)).files, []
    with hosting(files) as host, TemporaryDirectory() as profile:
        with returning(playwright, profile, host.address, 1):
            host.is_up = False
        for day in range(2, 2 + STARTS):
            with returning(playwright, profile, host.address, day) as page:
                memory, before = megabytes(), thread_seconds()
                ms = page.evaluate(TIME_A_HINT)
                threads = seconds_since(before)
                page.wait_for_timeout(REST_MS)
                runs.append((ms, 1000 * max(threads), 1000 * sum(threads), megabytes() - memory))
    print(f"a first hint: median (least to most) of {STARTS}")
    measures = ["ms by the clock", "ms of the worker's CPU", "ms of the browser's CPU", "MB more"]
    for measure, values in zip(measures, zip(*runs, strict=True), strict=True):
        print(f"  {median(values):.0f} ({min(values):.0f} to {max(values):.0f}) {measure}")


def solver(playwright):
    """In turns, so that both meet the same noise. The browser's warming up counts against it."""
    engine = engine_files(door=Path(solving_door.__file__))
    with hosting(bare_site(engine)) as host, launch(playwright) as browser:
        page = browser.new_page()
        page.goto(host.address)
        ask(page, "solve", {"deals": [], "rules": "classic", "positions": 0})
        native, before = 0.0, thread_seconds()
        for first in range(FIRST_DEAL, FIRST_DEAL + DEALS, DEALS_A_TURN):
            deals = [str(number) for number in range(first, first + DEALS_A_TURN)]
            question = {"deals": deals, "rules": "classic", "positions": 1_000_000}
            began = time.process_time()
            found = solving_door.solved(**question)
            native += time.process_time() - began
            assert ask(page, "solve", question) == {"answer": found}
        ours = max(seconds_since(before))
    times = f"{ours:.2f} s of the worker's CPU, {native:.2f} s native: {ours / native:.2f}"
    print(f"solving {DEALS} deals, with the same results: {times}")


def graph(playwright):
    """The review's graph, of games that the sensible player plays on the deals of New game."""
    random, seconds = Random(1), []
    with hosting(bare_site(engine_files())) as host, launch(playwright) as browser:
        page = browser.new_page()
        page.goto(host.address)
        ask(page, "verdict", {"deal": "1"})
        for _ in range(GRAPHS):
            game = autoplay(Game(new_deal(CLASSIC, random=random).deal), SENSIBLE)
            question = {"deal": str(game.deal), "moves": format_moves(game.moves), "start": 0}
            before = thread_seconds()
            while question["start"] is not None:
                question["start"] = ask(page, "graph", question)["answer"]["next"]
            seconds.append(max(seconds_since(before)))
    times = f"{median(seconds):.1f} ({min(seconds):.1f} to {max(seconds):.1f})"
    print(f"a graph, median (least to most) of {GRAPHS}: {times} s of the worker's CPU")


PARTS = {part.__name__: part for part in (size, start, solver, graph)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all, unless given")
    names = parser.parse_args().parts or PARTS
    with sync_playwright() as playwright:
        for name in names:
            PARTS[name](playwright)


if __name__ == "__main__":
    main()
