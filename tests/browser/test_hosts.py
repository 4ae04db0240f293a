"""What a host chooses, as a browser takes it, and the static site from end to end."""

import pytest
from playwright.sync_api import expect

from canfield.site.device.cache import read_files
from tests.browser.first_visit import FAST_LINE, LINKS, first_visit
from tests.browser.games import after
from tests.browser.player import LAPTOP, PHONE, Player
from tests.browser.server import running_server
from tests.browser.static_host import CACHED_BRIEFLY, hosting
from tests.browser.test_hints import win_by_hints
from tests.site.static_host import static_host

NAME = """<b>"Zoë's"</b> & {{ 1 }} \\ Wednesday Evening Patience Circle"""


def test_a_name_stays_text_and_leaves_the_status_its_room(player):
    with running_server(name=NAME) as player.address:
        page = player.visit("?deal=1").page
        for size in PHONE, (720, 1000), LAPTOP:
            player.resize(size)
            assert page.locator(".top").evaluate("(bar) => bar.scrollWidth <= bar.clientWidth")
        expect(page).to_have_title(NAME)
        expect(page.locator("h1")).to_contain_text(NAME)
        expect(page.locator("[property='og:title']")).to_have_attribute("content", NAME)
        manifest = page.request.get(player.address + "app.webmanifest").json()
        assert (manifest["name"], manifest["short_name"]) == (NAME, NAME)
        page.goto(player.address + "rules")
        assert page.title().endswith(f" · {NAME}")
        assert page.locator("[property='og:title']").get_attribute("content") == page.title()


def test_only_the_sites_that_the_host_names_can_frame_the_game(browser, tmp_path):
    blog = tmp_path / "a" / "blog"
    blog.mkdir(parents=True)
    with static_host(blog) as ours, static_host(blog) as theirs, browser.new_context() as context:
        page = context.new_page()
        with running_server(framed_by=(ours.removesuffix("/a/blog/"),)) as game:
            (blog / "index.html").write_text(f'<iframe src="{game}" width=700 height=600></iframe>')
            page.goto(ours)
            expect(page.frame_locator("iframe").locator("[data-card]").first).to_be_visible()
            page.goto(theirs)
            assert page.frames[1].url.startswith("chrome-error:")


@pytest.mark.slow
def test_a_static_site_is_won_by_hints_after_its_host_has_stopped(browser, static_site):
    with browser.new_context(reduced_motion="reduce") as context:
        asked, page = [], context.new_page()
        context.on("request", lambda request: asked.append(request.url))
        with static_host(static_site) as address:
            player = Player(page, address).visit()
            expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
        player.expects_failed_requests = True

        first_deal = player.reload().status("deal").text_content()
        player.press("New game")
        expect(player.status("deal")).not_to_have_text(first_deal)
        player.open(after(-25)).press("Hint")
        expect(page.locator(".hinted").first).to_be_visible(timeout=60_000)
        win_by_hints(player)

        page.goto(address + "questions.html")
        expect(page.get_by_role("heading", name="Can I play with no connection?")).to_be_visible()
        assert [url for url in asked if not url.startswith((address, "blob:"))] == []
        assert player.errors == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_first_cards_of_any_link_cost_little(browser, static_site, language):
    with hosting(read_files(static_site, "*.*", "assets/**/*.*")) as host:
        host.headers = CACHED_BRIEFLY
        for link in LINKS.values():
            cost = first_visit(browser, host.address + link, language, FAST_LINE)
            assert cost.size <= 110_000
            assert len(cost.paths) == len(set(cost.paths)) <= 30
            assert sum(path.endswith(".json") for path in cost.paths) <= 1
            assert "service-worker.js" not in cost.paths
