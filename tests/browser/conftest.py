"""One server and one browser for the whole run, and a fresh profile for each player."""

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
        context = (beside and beside.page.context) or browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        players.append(Player(context.new_page(), address, touch))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
