"""Takes the README's picture of the table, on a desktop and a phone: python -m tools.screenshot"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from canfield import Deal, Game, solve
from tests.browser.chromium import launch
from tests.browser.player import Player
from tests.browser.server import running_server

PICTURE = Path(__file__).parent.parent / "docs/table.webp"
DEAL, MOVES = 1729, 42
HEIGHT, DESKTOP_WIDTH, PHONE_WIDTH, GAP = 780, 1280, 370, 24


def screenshot(browser: Browser, address: str, width: int) -> Image.Image:
    game = Game(Deal.from_number(DEAL))
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce")
    player = Player(page, address).choosing(welcomed=True)
    player.open(game.play(*solve(game).moves[:MOVES]))
    if width == DESKTOP_WIDTH:
        player.press("Stock map")
    player.press("Hint")
    player.notice("hint").wait_for()
    page.mouse.move(0, 0)
    player.settle()
    return Image.open(BytesIO(page.screenshot()))


if __name__ == "__main__":
    with running_server() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        picture = Image.new("RGBA", (DESKTOP_WIDTH + GAP + PHONE_WIDTH, HEIGHT))
        picture.paste(screenshot(browser, address, DESKTOP_WIDTH), (0, 0))
        picture.paste(screenshot(browser, address, PHONE_WIDTH), (DESKTOP_WIDTH + GAP, 0))
        picture.save(PICTURE, quality=88)
