"""Takes the README's picture from a running game: python -m tools.screenshot CHROMIUM ADDRESS"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from canfield import Deal, Game, solve

PICTURE = Path(__file__).parent.parent / "docs/table.webp"
DEAL, MOVES = 1729, 43
HEIGHT, DESKTOP_WIDTH, PHONE_WIDTH, GAP = 780, 1280, 370, 24


def screenshot(browser: Browser, link: str, width: int, buttons: list[str]) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce")
    page.goto(link, wait_until="networkidle")
    for name in buttons:
        page.get_by_role("button", name=name, exact=True).dispatch_event("click")
    page.locator(".hinted").first.wait_for()
    return Image.open(BytesIO(page.screenshot()))


if __name__ == "__main__":
    chromium, address = sys.argv[1:]
    moves = ",".join(map(str, solve(Game(Deal.from_number(DEAL))).moves[:MOVES]))
    link = f"{address}?deal={DEAL}&moves={moves}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        picture = Image.new("RGBA", (DESKTOP_WIDTH + GAP + PHONE_WIDTH, HEIGHT))
        picture.paste(screenshot(browser, link, DESKTOP_WIDTH, ["Stock map", "Hint"]))
        picture.paste(screenshot(browser, link, PHONE_WIDTH, ["Hint"]), (DESKTOP_WIDTH + GAP, 0))
        picture.save(PICTURE, quality=88)
