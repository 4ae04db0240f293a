"""One server and one browser for the whole run, and an empty profile for each player."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import LAPTOP, Player
from tests.browser.server import running_server

expect.set_options(timeout=15_000)

STORAGE = "local_storage,indexeddb,cache_storage,service_workers"
HAS_A_FALSE_CLOCK = "() => !String(setTimeout).includes('[native code]')"


@pytest.fixture(scope="session")
def address():
    with running_server() as address:
        yield address


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


class Profiles:
    """Lends browser profiles, and wipes them for the next test. A page loads in half the time
    in a used one, where an idle tab keeps the compiled scripts alive."""

    def __init__(self, browser, address):
        self.browser, self.address = browser, address
        self.spare, self.lent = {}, []

    def lend(self, **options):
        kind = repr(options)
        context = self.spare.pop(kind, None)
        if not context:
            context = self.browser.new_context(**options)
            context.new_page().goto(self.address + "health")
        self.lent.append((kind, context))
        return context

    def take_back(self):
        while self.lent:
            kind, context = self.lent.pop()
            if kind in self.spare or context.pages[0].evaluate(HAS_A_FALSE_CLOCK):
                context.close()
                continue
            idle, *used = context.pages
            for page in used:
                page.close()
            context.set_offline(False)
            tools = context.new_cdp_session(idle)
            wipe = {"origin": self.address.rstrip("/"), "storageTypes": STORAGE}
            tools.send("Storage.clearDataForOrigin", wipe)
            tools.detach()
            self.spare[kind] = context


@pytest.fixture(scope="package")
def profiles(browser, address):
    return Profiles(browser, address)


@pytest.fixture
def new_player(profiles, address):
    """Makes players. Any error in a player's console, a blocked script too, fails the test."""
    players = []

    def new_player(size=LAPTOP, *, touch=False, motion=False, beside=None, **options):
        """With `beside`, it is another tab of that player's browser."""
        context = (beside and beside.page.context) or profiles.lend(
            has_touch=touch, is_mobile=touch, **{"service_workers": "block"} | options
        )
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        players.append(Player(page, address, touch))
        return players[-1]

    yield new_player
    profiles.take_back()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
