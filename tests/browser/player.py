"""A player at the page: what the browser tests do and see, in the game's own words."""

import json
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlencode

from playwright.sync_api import Error, expect

from canfield import format_moves

PHONE, FLAT_PHONE, TABLET, DESKTOP = SIZES = [(360, 640), (844, 390), (820, 1180), (1920, 1080)]
LAPTOP = (1200, 760)
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"

BY_WAY_OF = {"history": ["statistics"], "calendar": ["statistics"], "keys": ["settings"]}

SHOWING = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) =>
    [pile.dataset.pile, [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card)]
))"""

MIDDLE_OF_LIT = """() => {
    const box = [...document.querySelectorAll(".hinted")].at(-1).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.width / 4];
}"""

PROBE_UNTIL_CAUGHT = """async () => {
    const signal = AbortSignal.timeout(15000);
    while ((await fetch("health?probe", { signal })).status !== 204);
}"""


def showing(table):
    """The cards whose faces should show on `table`, by pile."""
    piles = {
        "stock": (),
        "waste": table.waste[-max(table.fanned, 1) :],
        "reserve": table.reserve_showing,
        **{f"foundation-{n}": pile[-1:] for n, pile in enumerate(table.foundations, 1)},
        **{f"column-{n}": pile for n, pile in enumerate(table.columns, 1)},
    }
    return {name: [str(card) for card in cards] for name, cards in piles.items()}


def link_to(game):
    query = {"deal": game.deal.number or game.deal, "rules": game.rules}
    return "?" + urlencode(query | {"moves": format_moves(game.moves)})


class Player:
    def __init__(self, page, address, touch=False):
        self.page, self.address, self.touch = page, address, touch
        self.errors = []
        self._is_intercepting = False
        # Set this where a test means a request to fail: the browser logs each one as an error.
        self.expects_failed_requests = False
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._on_console)

    def _on_console(self, message):
        expected = self.expects_failed_requests and "Failed to load resource" in message.text
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    # Arriving

    def choosing(self, **choices):
        """Arrive with these settings, unless others have been saved since."""
        stored = json.dumps(json.dumps({"version": 1, **choices}))
        self.page.add_init_script(f"localStorage['canfield.settings'] ??= {stored}")
        return self

    def visit(self, query=""):
        self.page.goto(self.address + query)
        return self.wait_for_cards()

    def open(self, game):
        return self.visit(link_to(game))

    def reload(self):
        self.page.reload()
        return self.wait_for_cards()

    def wait_for_cards(self):
        self.page.locator("[data-card]").first.wait_for()
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        # One frame to notice, one to draw the table, and one for the notices that follow it.
        for _ in range(3):
            self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def settle(self):
        """Wait until the cards are still."""
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        self.page.evaluate(
            """() => Promise.allSettled(document.getAnimations()
                .filter((animation) => animation.effect.target.closest(".card"))
                .map((animation) => animation.finished))"""
        )

    def wait_until(self, condition, argument=None):
        """Like Playwright's `wait_for_function`, which the page's security policy can forbid."""
        self.page.evaluate(
            f"""async (argument) => {{
                for (const began = performance.now(); !({condition})(argument); ) {{
                    if (performance.now() - began > 15000) throw new Error("waited in vain");
                    await new Promise((resolve) => setTimeout(resolve, 5));
                }}
            }}""",
            argument,
        )

    # Looking

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def status(self, box):
        return self.page.locator(f'[data-status="{box}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def notice(self, name):
        return self.page.locator(f'[data-notice="{name}"]')

    @property
    def message(self):
        """The answer to what the player last did, such as the reason for a refusal."""
        return self.notice("message")

    def dialog(self, name):
        return self.page.locator(f"dialog#{name}")

    @property
    def focus(self):
        return self.page.locator(":focus")

    def hears(self, words):
        """Wait until these are the latest words for a screen reader."""
        expect(self.page.get_by_role("log").locator("*").last).to_have_text(words)

    def sees(self, game):
        """Wait until the page shows exactly the table of `game`."""
        count = len(game.moves)
        expect(self.status("moves")).to_have_text(f"{count:,} move{'s' * (count != 1)}")
        wanted = showing(game.table)
        with suppress(Error):
            self.wait_until(
                f"(wanted) => Object.entries(({SHOWING})())"
                ".every(([pile, cards]) => String(cards) === String(wanted[pile]))",
                wanted,
            )
        assert self.page.evaluate(SHOWING) == wanted

    def storage(self):
        return self.page.evaluate("() => ({ ...localStorage })")

    def saved_game(self):
        """The record of the game that the next visit would resume."""
        games = [json.loads(text) for key, text in self.storage().items() if ".game." in key]
        return max(games, key=lambda game: game["touchedAt"])

    def grip(self, card):
        """A point on the top edge of `card`, which shows even when it is covered."""
        box = self.card(card).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 4

    def middle(self, pile):
        box = self.pile(pile).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    # Playing

    def press(self, name):
        self.button(name).click()

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(name)

    def from_menu(self, name):
        self.press("More")
        self.dialog("menu").get_by_role("button", name=name, exact=True).click()

    def open_dialog(self, name):
        """Open the menu, or a dialog that the menu leads to."""
        self.press("More")
        for command in [] if name == "menu" else [*BY_WAY_OF.get(name, []), name]:
            self.page.locator(f':modal [data-command="{command}"]').click()
        expect(self.dialog(name)).to_be_visible()

    def switch(self, name):
        """Flip a switch of the Settings dialog."""
        self.from_menu("Settings")
        self.page.get_by_role("switch", name=name).click()
        self.keys("Escape")

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap(self, card):
        self.tap_at(*self.grip(card))

    def tap_lit(self):
        """Tap what a hint lights: the stock, or the card of a run that is most in sight."""
        self.wait_until("() => document.querySelector('.hinted')")
        self.tap_at(*self.page.evaluate(MIDDLE_OF_LIT))

    def double_tap(self, button):
        """Both halves bear the time of a quick finger, however slow the machine."""
        box, began = button.bounding_box(), time.time()
        point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.touches([point], [], timestamp=began)
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        self.touches([point], [], timestamp=began + 0.2)

    def touches(self, *moments, **how):
        """Each moment lists where the fingers are."""
        screen, down = self.page.context.new_cdp_session(self.page), 0
        for fingers in moments:
            kind = "End" if not fingers else "Start" if len(fingers) > down else "Move"
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(fingers)]
            touch = {"type": f"touch{kind}", "touchPoints": points}
            screen.send("Input.dispatchTouchEvent", touch | how)
            down = len(fingers)
        screen.detach()

    def tap_stock(self, times=1):
        point = self.middle("stock")
        for _ in range(times):
            self.tap_at(*point)

    @contextmanager
    def carrying(self, card, pile, miss=(0, 0)):
        """Hold `card` over `pile`, off by `miss` card widths, and drop it at the block's end."""
        start, box = self.grip(card), self.pile(pile).bounding_box()
        end = (box["x"] + box["width"] * (0.5 + miss[0]), box["y"] + 4 + box["width"] * miss[1])
        if self.touch:
            finger = self.page.context.new_cdp_session(self.page)
            for kind, (x, y) in [("touchStart", start), ("touchMove", end)]:
                touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
                finger.send("Input.dispatchTouchEvent", touch)
            yield
            finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            finger.detach()
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end)
            yield
            self.page.mouse.up()

    def drag(self, card, pile, miss=(0, 0)):
        with self.carrying(card, pile, miss):
            pass

    def make(self, move, game):
        """Make `move`, which follows `game`, by dragging."""
        if move.card is None:
            self.tap_stock()
        elif move.column is None:
            self.drag(move.card, f"foundation-{game.table.foundation_for(move.card) + 1}")
        else:
            self.drag(move.card, f"column-{move.column + 1}")

    def play(self, game, *moves):
        """Make `moves`, check the table after each, and give the game after them."""
        for move in moves:
            self.make(move, game)
            game = game.play(move)
            self.sees(game)
        return game

    # The network

    def intercept(self, url, handler, times=None):
        """Playwright's `route`, but in force at once. Chromium starts and stops intercepting a
        moment after it says so, and a request in that moment slips through or hangs. So wait
        until a probe is caught, and leave its route there to keep interception on."""
        if not self._is_intercepting:
            self._is_intercepting = True
            self.page.route("**/health?probe", lambda probe: probe.fulfill(status=204))
            if self.page.url != "about:blank":
                self.page.evaluate(PROBE_UNTIL_CAUGHT)
        self.page.route(url, handler, times=times)

    def answering(self, route, **answer):
        self.intercept(f"**/api/{route}", lambda request: request.fulfill(json=answer))

    def hinting(self, move):
        phrase = {"code": "unheard-of", "values": {}}
        self.answering("hint", move=move, reason="because", phrase=phrase, verdict="winnable")

    @contextmanager
    def replies_held(self, route="*"):
        """Keep the server from hearing of requests to `route` until the block's end."""
        held, holding = [], True
        self.intercept(
            f"**/api/{route}",
            lambda request: held.append(request) if holding else request.fallback(),
        )
        yield held
        holding = False
        for request in held:
            request.fallback()
