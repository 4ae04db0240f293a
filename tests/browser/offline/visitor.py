"""A player, and what their browser stores."""

import time

from playwright.sync_api import expect

from tests.browser.player import Player

_STORED = """async () => {
    const entries = (await caches.keys()).map(async (name) =>
        (await (await caches.open(name)).keys()).map(({ url }) => url));
    return (await Promise.all(entries)).flat();
}"""

_NOTE_UPDATE = """() => {
    window.isUpdated = false;
    navigator.serviceWorker.oncontrollerchange = () => { isUpdated = true };
}"""

_FAILED_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state === "redundant";
}"""


class Visitor(Player):
    def __init__(self, page, address):
        super().__init__(page, address)
        self.expects_failed_requests = True

    def another_tab(self, address=None):
        return Visitor(self.page.context.new_page(), address or self.address)

    def ready(self, timeout=None):
        html = self.page.locator("html")
        expect(html).to_have_attribute("data-offline", "ready", timeout=timeout)
        return self

    def open_dialog(self, name):
        """In any language."""
        self.page.locator('[data-command="menu"]').click()
        if name != "menu":
            self.dialog("menu").locator(f'[data-command="{name}"]').click()

    def is_not_ready(self, because):
        self.open_dialog("menu")
        expect(self.dialog("menu")).to_contain_text(because)
        assert self.page.locator("html").get_attribute("data-offline") is None

    def is_hinted(self, edition=1):
        self.page.locator('[data-command="hint"]').click()
        expect(self.notice("hint")).to_contain_text(f"dition {edition}")

    @property
    def edition(self):
        return self.page.evaluate("window.edition")

    def stored(self):
        """The path of every file in the origin's caches."""
        return {url.removeprefix(self.address) for url in self.page.evaluate(_STORED)}

    def comes_back(self):
        """To the tab, from another."""
        self.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")

    def takes_update(self):
        self.page.evaluate(_NOTE_UPDATE)
        self.comes_back()
        self.wait_until("() => isUpdated")

    def wait_until_active(self):
        is_idle = "navigator.serviceWorker.ready.then((it) => !it.installing && !it.waiting)"
        self.eventually(lambda: self.page.evaluate(is_idle))

    def refuses_update(self):
        assert self.page.evaluate(_FAILED_UPDATE)

    def eventually(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            self.page.wait_for_timeout(50)


def needed_of(files):
    """The paths of a site that a browser should store."""
    return files.keys() - {"service-worker.js", "preview.jpg", ".nojekyll"}
