"""What a first visit costs, until its cards can be played."""

from typing import NamedTuple

from tests.browser.games import after
from tests.browser.player import PHONE, link_to

LINKS = {
    "the front page": "",
    "a friend's game": link_to(after(30)),
    "a daily": "?daily=2026-06-01",
    "a puzzle": "?puzzle=daily",
}
FAST_LINE = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
SLOW_LINE = {"latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 0.75e6 / 8}

# The cards take input from the moment that they are there. Their pictures come with the deck.
_NOTE_FIRST_CARDS = """window.firstCards = new Promise((resolve) => {
    const note = () => document.querySelector("[data-card]") && resolve(Date.now());
    const all = { subtree: true, attributes: true, childList: true };
    new MutationObserver(note).observe(document, all);
})"""

_WAIT_FOR_DECK = """async () => {
    const isDeck = ({ name }) => name.includes("/deck");
    while (!performance.getEntriesByType("resource").some(isDeck)) await new Promise(setTimeout);
    const { responseEnd } = performance.getEntriesByType("resource").find(isDeck);
    return performance.timeOrigin + responseEnd;
}"""


class Cost(NamedTuple):
    seconds: float
    paths: list  # of the requests that began before the cards were there
    size: int  # in bytes, of all that those requests brought, with the headers
    seconds_to_pictures: float


def _is_for_cards(event):
    return "/deck" in event["request"]["url"] and event["initiator"]["type"] != "parser"


def first_visit(browser, address, language, line=SLOW_LINE):
    size = {"width": PHONE[0], "height": PHONE[1]}
    with browser.new_context(locale=language, viewport=size, has_touch=True) as context:
        page, begun, sizes = context.new_page(), {}, {}
        tools = context.new_cdp_session(page)

        def on_end(event):
            sizes[event["requestId"]] = event.get(
                "encodedDataLength", sizes.get(event["requestId"], 0)
            )

        def on_data(event):
            sizes[event["requestId"]] = (
                sizes.get(event["requestId"], 0) + event["encodedDataLength"]
            )

        tools.on("Network.requestWillBeSent", lambda it: begun.update({it["requestId"]: it}))
        tools.on("Network.dataReceived", on_data)
        tools.on("Network.loadingFinished", on_end)
        tools.on("Network.loadingFailed", on_end)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        page.add_init_script(_NOTE_FIRST_CARDS)
        page.goto(address, wait_until="commit")
        page.locator("[data-card]").first.wait_for()
        cards = page.evaluate("firstCards") / 1000
        pictures = page.evaluate(_WAIT_FOR_DECK) / 1000
        assert page.locator("html").get_attribute("lang").startswith(language)

    # It is the cards that ask for the deck, in the very moment in which they appear.
    early = {id: it for id, it in begun.items() if it["wallTime"] < cards and not _is_for_cards(it)}
    began = min(it["wallTime"] for it in early.values())
    paths = [it["request"]["url"].partition("?")[0].rpartition("/")[2] for it in early.values()]
    return Cost(cards - began, paths, sum(sizes.get(id, 0) for id in early), pictures - began)
