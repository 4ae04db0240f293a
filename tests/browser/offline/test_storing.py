"""A first visit stores the site, whatever the host and the browser are like, or says why not."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import opening
from tests.browser.offline.releases import release
from tests.browser.offline.visitor import Visitor, needed_of
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

LOGIN_PAGE = b"<html><h1>Log in to the Wi-Fi</h1></html>"
OTHER_SITE = b"<html><h1>Recipes</h1></html>"

COOKIES_BLOCKED = """
const refuse = () => { throw new DOMException("The operation is insecure.", "SecurityError") };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches", "BroadcastChannel"])
    Object.defineProperty(window, name, { get: refuse });
for (const name of ["serviceWorker", "locks", "storage"])
    Object.defineProperty(Navigator.prototype, name, { get: refuse });"""

NOTE_EACH_WORD = """window.words = new Set();
new MutationObserver(() => {
    const menu = document.querySelector("dialog#menu");
    if (menu && !menu.open && document.querySelector("[data-card]"))
        document.querySelector('[data-command="menu"]').click();
    words.add(document.querySelector('[data-figure="offline"]')?.textContent || "");
}).observe(document, { subtree: true, childList: true });"""


def choose_language(visitor, tag):
    visitor.open_dialog("settings")
    visitor.page.locator('select[name="language"]').select_option(tag)
    expect(visitor.page.locator("html")).to_have_attribute("lang", tag)
    visitor.wait_for_cards()


def reads_the_rules_and_comes_back(visitor):
    visitor.open_dialog("rules")
    visitor.dialog("rules").locator('a[href^="rules"]').first.click()
    visitor.page.locator(".masthead a.primary").click()
    visitor.wait_for_cards()


def test_after_one_visit_all_works_offline_in_any_language_and_no_engine_has_run(visitor, host):
    visitor.open(opening("draw")).ready()
    assert visitor.stored() == needed_of(release())
    assert visitor.page.workers == []
    host.is_up = False
    visitor.reload().ready().sees(opening("draw"))
    visitor.is_hinted()
    visitor.press("Daily")
    expect(visitor.status("moves")).to_have_text("0 moves")
    choose_language(visitor, "fr")
    reads_the_rules_and_comes_back(visitor)
    expect(visitor.page.locator("html")).to_have_attribute("lang", "fr")
    visitor.ready().is_hinted()


def test_a_start_never_says_that_what_is_stored_is_not_ready(visitor):
    visitor.visit().ready().page.add_init_script(NOTE_EACH_WORD)
    visitor.reload().ready()
    assert visitor.page.evaluate("[...words]") == ["", "Ready to play offline."]


def test_a_site_with_no_engine_plays_offline_but_is_never_called_ready(browser):
    with browser.new_context() as context:
        with running_server() as address:
            visitor = Visitor(context.new_page(), address).open(opening("draw"))
            visitor.wait_until("() => navigator.serviceWorker.controller")
        visitor.reload().sees(opening("draw"))
        visitor.press("Hint")
        expect(visitor.notice("coach")).to_contain_text("cannot be reached")
        visitor.page.goto(address + "rules")
        visitor.page.get_by_role("link", name="Back to the game").click()
        visitor.wait_for_cards().is_not_ready("")


def test_with_cookies_blocked_the_game_is_played_and_the_coach_answers(new_visitor):
    visitor = new_visitor(COOKIES_BLOCKED, locale="de").visit()
    expect(visitor.page.locator("html")).to_have_attribute("lang", "de")
    visitor.tap_stock()
    expect(visitor.status("moves")).to_contain_text("1")
    visitor.is_hinted()


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_a_host_that_refuses_the_folders_own_address(new_visitor, host, service_workers):
    host.fault = lambda path, it: path == "" and it.send(b"Forbidden", status=403)
    visitor = new_visitor(service_workers=service_workers).visit("index.html?deal=2")
    visitor.tap_stock()
    if service_workers == "allow":
        visitor.ready()
        host.is_up = False
    reads_the_rules_and_comes_back(visitor)
    for language in "de", "en-GB":
        choose_language(visitor, language)
        reads_the_rules_and_comes_back(visitor.reload())
        expect(visitor.status("moves")).to_have_text(re.compile("^1 "))


def test_a_host_may_redirect_the_pages_and_add_to_them(visitor, host):
    def prettily(path, it):
        if path.endswith(".html"):
            pretty = "./" if path == "index.html" else path.removesuffix(".html")
            return it.send(b"", status=308, Location=pretty)
        page = release().get(f"{path or 'index'}.html")
        return page and it.send(page.replace(b"</body>", b"<p>Hosted for free</p></body>"))

    host.fault = prettily
    visitor.visit().ready()
    host.is_up = False
    reads_the_rules_and_comes_back(visitor.reload())


def test_other_addresses_stay_the_hosts_even_if_it_answers_for_every_path(visitor, host):
    host.fault = lambda path, it: path and path not in release() and it.send(OTHER_SITE)
    visitor.visit().ready()
    for path in "blog", "blog.html", "shop/", "shop/index.html", "assets/logo.png":
        visitor.page.goto(host.address + path)
        expect(visitor.page.get_by_role("heading")).to_have_text("Recipes")
    assert visitor.stored() == needed_of(release())


@pytest.mark.parametrize("status", [200, 404])
def test_another_site_gets_the_address_that_the_game_had(visitor, host, status):
    visitor.visit().ready()
    host.fault = lambda path, it: it.send(OTHER_SITE, status=status if path else 200)
    visitor.eventually(lambda: visitor.page.reload().body() == OTHER_SITE)
    if status == 404:
        visitor.eventually(lambda: visitor.stored() == set())


def test_a_login_page_is_never_stored_and_the_game_outlasts_it(visitor, host):
    def logging_in(path, it):
        return path != "service-worker.js" and it.send(LOGIN_PAGE)

    visitor.page.route("**/deals/*", lambda it: (setattr(host, "fault", logging_in), it.abort()))
    visitor.open(opening()).is_not_ready("Not ready")
    assert not visitor.stored() & {"index.html", "rules.html", "release.json"}
    visitor.page.unroute("**/deals/*")
    host.fault = lambda *_: False
    visitor.comes_back()
    visitor.ready()

    host.fault = logging_in
    visitor.reload().eventually(lambda: "displaced" in visitor.stored())
    host.is_up = False
    visitor.reload().ready().is_hinted()
    host.is_up, host.fault = True, lambda *_: False
    visitor.reload().eventually(lambda: "displaced" not in visitor.stored())


def test_a_download_that_is_cut_goes_on_from_the_file_that_it_had_reached(visitor, host):
    host.fault = lambda path, it: path.endswith(".wasm") and it.send(bytes(1000), upto=5)
    visitor.visit().is_not_ready("Not ready")
    host.fault = lambda *_: False
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor.ready()
    assert host.count("/worker.js") == 1


def test_what_another_site_of_the_origin_has_erased_is_stored_again(visitor):
    visitor.visit().ready()
    visitor.page.evaluate(
        "async () => { for (const it of await caches.keys()) await caches.delete(it) }"
    )
    visitor.reload().ready()
    assert visitor.stored() == needed_of(release())


def test_nothing_is_stored_unasked_where_the_browser_saves_data(new_visitor, host):
    saving = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    visitor = new_visitor(saving).visit()
    visitor.is_not_ready("takes a download")
    assert host.count("engine/") + host.count("service-worker") == 0
    visitor.dialog("menu").locator('[data-action="download"]').click()
    visitor.ready()


def test_with_no_room_for_the_engine_none_of_it_stays_and_the_coach_answers(new_visitor):
    full = """const { prototype = {} } = window.Cache ?? {};
    const { put } = prototype;
    prototype.put = async function (path, it) {
        if (path.endsWith(".wasm")) throw new DOMException("", "QuotaExceededError");
        return put.call(this, path, it);
    }"""
    visitor = new_visitor(full).open(opening())
    visitor.is_hinted()
    # The page also tries to store the engine by itself, and that may be half way.
    visitor.eventually(lambda: not any(path.startswith("engine/") for path in visitor.stored()))
