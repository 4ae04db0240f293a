"""What a first visit costs on a slow line: python -m benchmarks.page

The static site is on a host that compresses, at 1.6 Mbit/s and 150 ms, and the cache is cold.
"""

from statistics import median

from playwright.sync_api import sync_playwright

from canfield.site import build_site
from canfield.site.device import engine_files
from canfield.site.options import SiteOptions
from tests.browser.chromium import launch
from tests.browser.first_visit import LINKS, first_visit
from tests.browser.static_host import CACHED_BRIEFLY, hosting

TRIALS = 5


def main():
    files = build_site(SiteOptions(engine=engine_files(), static=True)).files
    with hosting(files) as host, sync_playwright() as playwright, launch(playwright) as browser:
        host.headers = CACHED_BRIEFLY
        for language in ("en", "de"):
            for name, link in LINKS.items():
                costs = [first_visit(browser, host.address + link, language) for _ in range(TRIALS)]
                seconds = sorted(cost.seconds for cost in costs)
                print(
                    f"{name}, {language}: {median(seconds):.2f} s (at worst {seconds[-1]:.2f}), "
                    f"{max(len(cost.paths) for cost in costs)} requests, "
                    f"{max(cost.size for cost in costs) / 1000:.1f} KB; "
                    f"pictures at {median(cost.seconds_to_pictures for cost in costs):.2f} s"
                )


if __name__ == "__main__":
    main()
