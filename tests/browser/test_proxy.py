"""The game behind a real nginx, set up with the very lines of docs/hosting.md."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import pytest
from playwright.sync_api import expect

from canfield.engine.questions import MOST_MOVES
from canfield.server.listening import DEFAULT_PORT, listen
from tests.browser.games import WON, opening
from tests.browser.player import link_to
from tests.cli.running import wait_until
from tests.server.hosting import hosted, is_open
from tests.tables import in_circles

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
# Debian's nginx comes with such a site, which takes every name that no other site claims.
DEFAULT_SITE = "server { listen 80 default_server; listen [::]:80 default_server; return 404; }"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not NGINX, reason="it needs nginx, which .ci/run installs"),
]


@contextmanager
def nginx(folder, game_port):
    """Gives the address of the site."""
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    sample = re.search("```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    sites = sample.replace(f":{DEFAULT_PORT}", f":{game_port}") + DEFAULT_SITE
    sites = sites.replace("listen 80", f"listen 127.0.0.1:{port}")
    sites = sites.replace("listen [::]:80", f"listen [::1]:{port}")
    paths = "".join(f"{name}_temp_path {folder / name};" for name in BUFFERS)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; events {{}}"
        f"http {{ access_log off; {paths} {sites} }}"
    )
    command = [NGINX, "-e", folder / "log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: is_open(port) or process.poll())
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def test_the_longest_link_opens_by_the_sites_name_on_ipv4_and_ipv6(address, tmp_path):
    longest = link_to(in_circles(opening(), MOST_MOVES))
    with nginx(tmp_path, urlsplit(address).port) as site, httpx2.Client(trust_env=False) as client:
        for host in (site, site.replace("127.0.0.1", "[::1]")):
            for name, status in [("games.example.org", 200), ("other.example.org", 404)]:
                reply = client.get(f"{host}/canfield/{longest}", headers={"Host": name})
                assert reply.status_code == status


def test_the_game_is_played_under_a_sub_path_and_outlasts_a_restart(player, tmp_path):
    urls = []
    player.page.on("request", lambda request: urls.append(request.url))
    with hosted() as server, nginx(tmp_path, server.port) as site:
        player.address = f"{site}/canfield/"
        player.page.goto(f"{site}/canfield{link_to(opening())}")
        game = player.wait_for_cards().play(opening(), *WON.moves[:5])
        player.press("Hint")
        expect(player.page.locator(".hinted").first).to_be_visible()
        player.from_menu("Rules")
        player.dialog("rules").locator('a[href^="rules"]').first.click()
        player.page.get_by_role("link", name="Back to the game").click()
        player.wait_for_cards().sees(game)
        assert player.page.request.get(f"{player.address}health").json()["status"] == "ok"

        player.expects_failed_requests = True
        player.settle()
        server.process.terminate()
        server.process.wait()
        player.play(game, WON.moves[5])
        player.press("Hint")
        expect(player.notice("coach")).to_contain_text("cannot be reached")
        with hosted(port=server.port):
            player.press("Try again")
            expect(player.page.locator(".hinted").first).to_be_visible()
            player.page.goto("about:blank")
    assert [url for url in urls[1:] if not url.startswith(player.address)] == []
