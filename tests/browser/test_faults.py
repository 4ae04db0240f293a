"""The page outlasts a server that dies or is upgraded."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from canfield.site import build_site, client_assets
from tests.browser.games import WON, after
from tests.browser.server import running_server
from tests.server.hosting import hosted

pytestmark = pytest.mark.slow


@pytest.fixture
def player(player):
    player.expects_failed_requests = True
    return player


def test_a_server_that_is_killed_in_mid_game_costs_no_move_and_the_coach_comes_back(player):
    with hosted() as server:
        player.address = server.address
        player.open(after(0)).settle()
    player.play(after(0), *WON.moves[:4])
    player.press("Hint")
    expect(player.notice("coach")).to_contain_text("cannot be reached")
    with hosted(port=server.port):
        player.press("Try again")
        expect(player.page.locator(".hinted").first).to_be_visible()
        player.reload().sees(after(4))
        player.page.goto("about:blank")


def upgrade(monkeypatch):
    """From now on, a server that starts is of another release. Gives that release's site."""
    assets = client_assets()
    assets["game.js"] += b"window.upgraded = true;"
    monkeypatch.setattr("canfield.site.client_assets", lambda: assets)
    return build_site()


def versions_loaded(player):
    urls = player.page.evaluate("() => performance.getEntriesByType('resource').map((r) => r.name)")
    return {url.split("/")[4] for url in urls if url.endswith((".js", ".css"))}


def test_after_an_upgrade_an_open_game_goes_on_and_a_reload_mixes_no_scripts(player, monkeypatch):
    with running_server() as player.address:
        player.open(after(5)).settle()
    new = upgrade(monkeypatch)
    with running_server(urlsplit(player.address).port):
        game = player.play(after(5), *WON.moves[5:10])
        assert len(versions_loaded(player) - {new.version}) == len(versions_loaded(player)) == 1
        player.reload().sees(game)
        assert versions_loaded(player) == {new.version}
        assert player.page.evaluate("window.upgraded")
        player.page.goto("about:blank")


def test_a_list_that_the_server_has_dropped_is_told_and_play_goes_on(player):
    player.expects_failed_requests = True
    player.intercept("**/puzzles-*", lambda route: route.fulfill(status=404, json={"error": "no"}))
    player.open(after(5)).from_menu("Puzzles")
    expect(player.message).to_contain_text("did not load")
    player.play(after(5), WON.moves[5])


def test_a_page_of_the_release_before_reloads_itself(player, monkeypatch):
    old_page = player.page.request.get(player.address).text()
    new = upgrade(monkeypatch)
    with running_server() as player.address:
        player.intercept("**/?deal=*", lambda route: route.fulfill(body=old_page), times=1)
        player.open(after(5)).sees(after(5))
        assert versions_loaded(player) == {new.version}
        player.page.goto("about:blank")
    player.errors.clear()  # The browser also complains of each old file's type.


@pytest.mark.parametrize("for_good", [False, True])
def test_a_script_that_fails_to_come_costs_one_reload(player, for_good):
    pages = []
    player.page.on("request", lambda request: pages.extend([1] * request.is_navigation_request()))
    player.intercept(
        "**/game.js",
        lambda route: route.abort() if for_good or len(pages) == 1 else route.fallback(),
    )
    player.page.goto(player.address, wait_until="commit")
    while len(pages) < 2:
        player.page.wait_for_event("request")
    player.page.wait_for_timeout(1000) if for_good else player.wait_for_cards()
    assert len(pages) == 2
