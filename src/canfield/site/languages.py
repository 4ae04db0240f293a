"""The languages of the site: English, and one for each gettext catalogue. See docs/languages.md."""

from collections.abc import Mapping
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path, PurePosixPath

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from canfield.coach.phrases import CodedPhrase, Phrase

CATALOGUES = Path(__file__).with_name("catalogues")
# Enough to meet each of a language's plural forms that a game can need.
_COUNTS = range(200)

Words = str | Mapping[str, str]


class Language:
    """One catalogue, as the templates and the client each need it."""

    def __init__(self, catalogue: Catalog) -> None:
        assert catalogue.locale
        self._catalogue, self.locale = catalogue, catalogue.locale
        self.tag = str(self.locale).replace("_", "-")
        self.name = (self.locale.language_name or self.tag).capitalize()
        compiled = BytesIO()
        write_mo(compiled, catalogue)
        self.translations = Translations(BytesIO(compiled.getvalue()))

    def file(self, name: str) -> str:
        """`rules.html` is `rules-de.html` in German. English keeps the addresses that it had."""
        path = PurePosixPath(name)
        return name if self is ENGLISH else f"{path.stem}-{self.tag}{path.suffix}"

    @cached_property
    def week(self) -> list[tuple[int, str]]:
        """The days in order, each with its number in JavaScript, where Sunday is 0."""
        days = [(self.locale.first_week_day + ahead) % 7 for ahead in range(7)]
        return [((day + 1) % 7, self.locale.days["stand-alone"]["short"][day]) for day in days]

    @cached_property
    def for_the_client(self) -> dict[str, Words]:
        """The messages of the scripts and the engine, by the keys of `model/words/language.js`."""
        return {
            message.context or _singular(message.id): self._by_plural_form(message.string)
            for message in self._catalogue
            if message.string
            and any(path.endswith((".js", ".py")) for path, _ in message.locations)
        }

    def said(self, phrase: Phrase) -> str:
        """The engine's words in this language, for a template. It must name no card."""
        try:
            return self._worded(phrase.coded)
        except KeyError:  # It is English, or is not translated yet.
            return phrase

    def _worded(self, coded: CodedPhrase) -> str:
        words, given = self.for_the_client[coded["code"]], coded["values"].items()
        values = {name: self._worded(it) if isinstance(it, dict) else it for name, it in given}
        if not isinstance(words, str):
            words = words[self.locale.plural_form(values["count"])]  # type: ignore[arg-type]
        return words.format_map(values)

    def _by_plural_form(self, words: str | tuple[str, ...] | list[str]) -> Words:
        """gettext numbers the forms, and a browser knows them by name: `one`, `few`, `other`."""
        if isinstance(words, str):
            return words
        return {name: words[number] for name, number in self._plural_forms.items()}

    @cached_property
    def _plural_forms(self) -> dict[str, int]:
        return {self.locale.plural_form(n): self.translations.plural(n) for n in _COUNTS}


ENGLISH = Language(Catalog("en_GB"))


@cache
def languages() -> tuple[Language, ...]:
    return ENGLISH, *(Language(read_catalogue(path)) for path in sorted(CATALOGUES.glob("*.po")))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _singular(english: str | tuple[str, ...] | list[str]) -> str:
    return english if isinstance(english, str) else english[0]
