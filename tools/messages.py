"""Bring the catalogues up to date with the code: `python -m tools.messages [NEW_LANGUAGE]`."""

import re
import sys
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import canfield
from canfield.game.rules import NAMED_GAMES, OPTIONS
from canfield.site.languages import CATALOGUES, read_catalogue

_SOURCE = Path(canfield.__file__).parent
_KINDS = {
    "client/js/**.js": "javascript",
    "site/templates/**": "jinja2",
    "coach/*.py": "python",
}
_OPTIONS = {
    "client/js/**.js": {"parse_template_string": True},
    "site/templates/**": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"},
}
# The calls that hold messages, and which arguments are the code and the English.
_CODED = ((1, "c"), 2)
_CALLS = {
    **dict.fromkeys(["t", "_", "gettext"], (1,)),
    **dict.fromkeys(["tn", "ngettext"], (1, 2)),
    **dict.fromkeys(["tp", "pgettext", "phrase"], _CODED),
    "counted_phrase": (*_CODED, 3),
}
# Notes that hold for every message whose code or English matches.
_USUAL_NOTES = {
    r"^(hint|plan|why|odds)\.": "A clause with no full stop. "
    "The page starts a sentence with it, or puts it after a colon.",
    r"^hint\..* it ": '"It" is the move that the hint has just named.',
    r"^plan\..*\{plan\}": "{plan} is the plan so far, which ends in a card.",
    r"^hint\..* turns? away": "A turn is one tap on the stock.",
    r"card\}": "A card is written as on its corner, such as 7♥, and may be of any rank.",
    r"\{rank\}": "{rank} is Ace, Jack, Queen, King or a number, so let no word agree with it.",
}


def template() -> Catalog:
    """Every message that the site can show, with where it is used and its notes."""
    found = Catalog(project="canfield")
    for path, _, english, notes, code in extract_from_dir(
        _SOURCE,
        _KINDS.items(),
        _OPTIONS,  # type: ignore[arg-type]
        _CALLS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        found.add(
            english,
            locations=[(path, 0)],
            auto_comments=notes + _usual_notes(code, english),
            context=code,
        )
    for english in _words_of_the_rules():
        found.add(english, locations=[("site/templates/dialogs/choose-game.html", 0)])
    return found


def _usual_notes(code: str | None, english: str | tuple[str, ...]) -> list[str]:
    return [note for kind, note in _USUAL_NOTES.items() if re.search(kind, f"{code} {english}")]


def _words_of_the_rules() -> list[str]:
    """They are data in `game/rules.py`, so that a new game or option needs no marks."""
    words = [part for game in NAMED_GAMES for part in (game.title, game.about)]
    for option in OPTIONS.values():
        words += [option.label, option.counted, *(choice.words for choice in option.choices)]
    return list(filter(None, words))


def is_done(message: Message) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return all(forms or [""]) and not message.fuzzy


def main(*new_languages: str) -> None:
    catalogues = {path: read_catalogue(path) for path in CATALOGUES.glob("*.po")}
    for tag in new_languages:
        catalogues.setdefault(
            CATALOGUES / f"{tag}.po", Catalog(tag, project="canfield", fuzzy=False)
        )
    messages = template()
    for path, catalogue in sorted(catalogues.items()):
        catalogue.update(messages, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        left = sum(not is_done(message) for message in catalogue if message.id)
        print(f"{path.name}: {len(catalogue)} messages, {left} to translate or check")


if __name__ == "__main__":
    main(*sys.argv[1:])
