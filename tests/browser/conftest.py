"""One server and one browser for the whole run, and an empty profile for each player."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import LAPTOP, Player
from tests.browser.server import running_server

expect.set_options(timeout=15_000)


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


@pytest.fixture
def new_player(browser, address):
    """Makes players. Any error in a player's console, a blocked script too, fails the test."""
    players = []

    def new_player(size=LAPTOP, *, touch=False, motion=False, beside=None, **options):
        """With `beside`, it is another tab of that player's browser."""
        # Never a used profile, wiped: a page that is slow to close saves its game after the wipe.
        context = (beside and beside.page.context) or browser.new_context(
            has_touch=touch, is_mobile=touch, **{"service_workers": "block"} | options
        )
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        players.append(Player(page, address, touch))
        return players[-1]

    yield new_player
    for context in {player.page.context for player in players}:
        context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
