"""The whole site as files: the pages, the client's assets, the deck and perhaps the engine.

The assets lie under one hash of all their contents. A page names only those of its own release, so
a browser never mixes old scripts with new, and may keep each for ever.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from canfield.coach import rarity
from canfield.game.rules import NAMED_GAMES, OPTIONS, PRESETS
from canfield.site.assets import SCRIPT, client_assets, first_script, hash_of
from canfield.site.deals import deal_files
from canfield.site.facts import GAMES, offered, page_facts
from canfield.site.languages import ENGLISH, Language, languages
from canfield.site.offline import engine_path, megabytes_sent, offline_files
from canfield.site.options import SiteOptions
from canfield.site.policy import frame_policy, page_policy
from canfield.site.rendering import templates_in

# Each page's file, and its template. All lie side by side, so one relative link works from each.
PAGES = {
    "index.html": "game.html",
    "rules.html": "guide/rules.html",
    "games.html": "guide/games.html",
    **{f"{preset}.html": "guide/game.html" for preset in PRESETS},
    "strategy.html": "guide/strategy.html",
    "questions.html": "guide/questions.html",
}
# A browser looks for an installed game's updates at this address, so it must never change.
_MANIFEST = "app.webmanifest"
_DECK = "deck.svg"
_LICENCES = "LICENCES.txt"
_LINK_TO_A_PAGE = re.compile(r'(<a [^>]*href=")(?:([\w-]+\.html)|\./(?!\w))')
_PREVIEW = Path(__file__).with_name("preview.jpg")  # drawn by tools/preview.py


@dataclass(frozen=True)
class Site:
    """`files` has every file by its path, the assets under `assets/{version}/`."""

    version: str
    files: dict[str, bytes]


def build_site(options: SiteOptions | None = None) -> Site:
    options = options or SiteOptions()
    made = {language.file(_DECK): deck_svg(language).encode() for language in languages()}
    made |= {f"deals/{name}.json": content for name, content in deal_files().items()}
    engine = dict(options.engine)
    if SCRIPT in engine:  # Whoever builds the engine has Node.js, which makes a smaller script.
        made[SCRIPT] = engine.pop(SCRIPT)
    assets = dict(sorted((client_assets() | made).items()))
    version = hash_of(assets)[:12]
    asset_folder = f"assets/{version}/"

    facts = {
        "site": options,
        "games": GAMES,
        "presets": NAMED_GAMES,
        "options": OPTIONS.values(),
        "offered": offered,
        "odds": rarity.measured_odds(),
        "languages": languages(),
        "first_script": first_script(),
        # Some hosts, such as itch.io, refuse the address of a folder.
        "home": "index.html" if options.static else "./",
        "policy": page_policy(),
        "engine_megabytes": megabytes_sent(engine),
        "licences": engine_path(_LICENCES, engine.get(_LICENCES, b"")),
        "asset": lambda name: asset_folder + name,
    }
    files = {asset_folder + name: content for name, content in assets.items()}
    deals = {name: f"{asset_folder}deals/{name}.json" for name in deal_files()}
    for language in languages():
        deck = asset_folder + language.file(_DECK)
        files |= _pages(language, facts | {"deck": deck, "facts": page_facts(language, deals)})
    headers = f"{page_policy()}; {frame_policy(options.framed_by)}"
    files |= offline_files(files, engine, headers)
    # No player needs the rest, so no browser keeps it.
    files["preview.jpg"] = _PREVIEW.read_bytes()
    if options.static:
        files |= _notes_for_hosts(options)
    return Site(version, files)


def _pages(language: Language, facts: Mapping[str, object]) -> dict[str, bytes]:
    templates = templates_in(language)
    dialogs = [name for name in templates.list_templates() if name.startswith("dialogs/")]
    templates.globals.update(facts, dialogs=dialogs)
    pages = {
        path: templates.get_template(name).render(file=path)
        for path, name in (PAGES | {_MANIFEST: _MANIFEST}).items()
    }
    return {language.file(path): _linked(page, language).encode() for path, page in pages.items()}


def _linked(page: str, language: Language) -> str:
    """Templates and translators link to the English pages, and each link keeps to its language."""
    if language is ENGLISH:
        return page
    return _LINK_TO_A_PAGE.sub(lambda link: link[1] + language.file(link[2] or "index.html"), page)


def is_permanent(path: str) -> bool:
    """Whether the path holds a hash of the content, and so can never mean any other."""
    return path.startswith(("assets/", "engine/"))


def _notes_for_hosts(options: SiteOptions) -> dict[str, bytes]:
    notes = {".nojekyll": b""}  # GitHub Pages then publishes the files as they are.
    if options.framed_by:  # Netlify and Cloudflare Pages read this.
        policy = frame_policy(options.framed_by)
        notes["_headers"] = f"/*\n  Content-Security-Policy: {policy}\n".encode()
    return notes


@cache
def deck_svg(language: Language = ENGLISH) -> str:
    """All the cards, for `<svg viewBox="0 0 100 140"><use href="deck.svg#card-7H"/></svg>`."""
    drawing = templates_in(language).get_template("deck/deck.svg").render()
    # The templates are laid out for reading; the sprite has no text, so it needs none of that.
    return re.sub(r"\s*(<|/?>)\s*", r"\1", " ".join(drawing.split()))
