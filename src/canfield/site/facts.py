"""What the page is told of its language and of the games. `js/model/facts.js` has the types."""

from collections.abc import Mapping

from canfield.coach import catalogue, puzzles, rarity
from canfield.game import BLAKE_GENT, Rules
from canfield.game.options import Choice, Option
from canfield.game.rules import (
    FIRST_OPTIONS,
    FIRST_PRESETS,
    NAMED_GAMES,
    OPTIONS,
    PRESET_NAMES,
    PRESETS,
)
from canfield.site.languages import Language

# To a player, Blake and Gent's game is Classic with one house rule.
GAMES = [game for game in NAMED_GAMES if game.rules != BLAKE_GENT]
# Of a longer range of numbers, only those that the option names are offered.
_MOST_COUNTS = 30


def page_facts(language: Language, files: Mapping[str, str]) -> dict[str, object]:
    _ = language.translations.gettext
    return {
        "language": language.tag,
        "messages": language.for_the_client,
        "options": [
            {
                "name": option.name,
                "words": {choice.text: _(choice.words) for choice in option.choices},
                "counts": [option.counts[0], option.counts[-1]] if option.counts else None,
                "counted": option.counted and _(option.counted),
            }
            for option in OPTIONS.values()
        ],
        "presets": {
            name: {option.name: chosen(option, rules).text for option in OPTIONS.values()}
            for name, rules in PRESETS.items()
        },
        "names": PRESET_NAMES,
        "titles": {game.name: _(game.title) for game in GAMES},
        "first": {"presets": FIRST_PRESETS, "options": sorted(FIRST_OPTIONS)},
        "grades": {str(rules): catalogue.grades(rules) for rules in catalogue.graded_rules()},
        "odds": {rules: language.said(odds) for rules, odds in rarity.measured_odds().items()},
        "firstDay": catalogue.FIRST_DAY.isoformat(),
        "puzzles": len(puzzles.rows()),
        "files": files,
    }


def chosen(option: Option, rules: Rules) -> Choice:
    return option.choice(getattr(rules, option.field))


def offered(option: Option) -> list[Choice]:
    is_short = 0 < len(option.counts) <= _MOST_COUNTS
    return list(map(option.choice, option.counts) if is_short else option.choices)
