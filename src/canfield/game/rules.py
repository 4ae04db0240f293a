"""The options on which players disagree, and the games that have names, as data."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from canfield.game.cards import RANK_LETTERS, rank_name
from canfield.game.errors import NotationError
from canfield.game.options import Choice, option, options_of
from canfield.game.words import as_text, listed, quoted, split_words

MOST_PASSES = 999_999_999


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One way to play. The notation, the command's help and the page are made from these fields."""

    take_back: bool = option(
        "Cards on the foundations",
        ("no", False, "no taking back"),
        ("yes", True, "cards may be taken back"),
    )
    wrap: Literal["full", "cut"] = option(
        "Building in the columns",
        ("full", "full", "building on any rank"),
        ("cut", "cut", "no building on the base rank"),
    )
    draw: int = option(
        "Cards turned at a time",
        ("3", 3, "draw three"),
        ("1", 1, "draw one"),
        ("2", 2, "draw two"),
    )
    passes: int | None = option(
        "Times through the stock",
        ("unlimited", None, "unlimited passes"),
        ("1", 1, "one pass"),
        ("2", 2, "two passes"),
        ("3", 3, "three passes"),
        ("5", 5, "five passes"),
        counts=range(1, MOST_PASSES + 1),
        counted="{} passes",
    )
    columns: int = option(
        "Number of columns",
        ("4", 4, "{} columns"),
        counts=range(2, 7),
        counted="{} columns",
    )
    reserve: int = option(
        "Cards in the reserve",
        ("13", 13, "a reserve of {}"),
        ("0", 0, "no reserve"),
        counts=range(27),
        counted="a reserve of {}",
    )
    open_reserve: bool = option(
        "What the reserve shows",
        ("no", False, "only the top reserve card shows"),
        ("yes", True, "the whole reserve shows"),
    )
    base: int | None = option(
        "The start of the foundations",
        ("dealt", None, "starting from a dealt card"),
        *(
            (text, rank, f"starting from the {rank_name(rank)}s")
            for rank, text in RANK_LETTERS.items()
        ),
    )
    build: Literal["colours", "suit", "any"] = option(
        "How columns build down",
        ("colours", "colours", "building in alternating colours"),
        ("suit", "suit", "building in suit"),
        ("any", "any", "building in any suit"),
    )
    move: Literal["any", "column", "column-or-card"] = option(
        "What moves between columns",
        ("any", "any", "any part of a column moves"),
        ("column", "column", "only whole columns move"),
        ("column-or-card", "column-or-card", "a whole column or its last card moves"),
    )
    refill: Literal["auto", "choice"] = option(
        "A column that is emptied",
        ("auto", "auto", "the reserve fills empty columns"),
        ("choice", "choice", "you fill empty columns"),
    )
    spaces: Literal["any", "waste"] = option(
        "What you may put in an empty column",
        ("any", "any", "any card fills a column"),
        ("waste", "waste", "only the waste or the reserve fills a column"),
    )

    def __post_init__(self) -> None:
        for each in OPTIONS.values():
            if (value := getattr(self, each.field)) is not each.default:
                object.__setattr__(self, each.field, each.checked(value))

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read a preset, then options: `classic,draw=1,passes=3`. The preset may be left out."""
        words = split_words("=".join(part.strip() for part in as_text(text).lower().split("=")))
        if not words:
            raise NotationError(
                f"the rules are empty: name a preset, {listed(list(PRESETS), 'or')}"
            )
        named = list(takewhile(lambda word: "=" not in word, words))  # "Thirteen Up" is two words.
        if "-".join(named) not in PRESET_NAMES:
            del named[1:]
        preset = "-".join(named) or "classic"
        if preset not in PRESET_NAMES:
            raise NotationError(
                f"{quoted(preset)} is not a preset: choose {listed(list(PRESETS), 'or')}"
            )
        changes: dict[str, Any] = {}
        for word in words[len(named) :]:
            name, _, written = word.partition("=")
            if name not in OPTIONS:
                raise NotationError(
                    f"{quoted(name)} is not an option: choose {listed(list(OPTIONS), 'or')}"
                )
            value = OPTIONS[name].read(written)
            if changes.setdefault(OPTIONS[name].field, value) != value:
                raise NotationError(f"{name} is given twice, with different values")
        rules = PRESETS[PRESET_NAMES[preset]]
        return replace(rules, **changes) if changes else rules

    def __str__(self) -> str:
        """The nearest preset, and the options that differ from it."""
        preset = nearest_preset(self)
        changes = differences(self, PRESETS[preset])
        return ",".join([preset, *(f"{name}={choice.text}" for name, choice in changes.items())])


OPTIONS = options_of(Rules)

CLASSIC = Rules()
RELAXED = Rules(take_back=True)
BLAKE_GENT = Rules(wrap="cut")


class NamedGame(NamedTuple):
    """A preset: its name in the notation and for players, and how it differs from `classic`."""

    name: str
    title: str
    rules: Rules
    about: str
    also_called: tuple[str, ...] = ()


NAMED_GAMES = (
    NamedGame(
        "classic",
        "Classic",
        CLASSIC,
        "The usual rules, and those of the daily challenge.",
        also_called=("Canfield", "Demon"),
    ),
    NamedGame("relaxed", "Relaxed", RELAXED, "You may take cards back from the foundations."),
    NamedGame(
        "blake-gent",
        "Blake and Gent",
        BLAKE_GENT,
        "In a column, no card goes on the rank that starts the foundations.",
    ),
    NamedGame(
        "traditional",
        "Traditional",
        Rules(move="column", spaces="waste"),
        "As in many books: only whole columns move, and only the waste fills a gap.",
    ),
    NamedGame(
        "superior",
        "Superior",
        Rules(open_reserve=True, refill="choice", move="column-or-card"),
        "You see the whole reserve, and fill gaps yourself. Move a whole column or one card.",
        also_called=("Superior Canfield", "Superior Demon"),
    ),
    NamedGame(
        "rainfall",
        "Rainfall",
        Rules(draw=1, passes=3, move="column-or-card"),
        "Turn one card at a time, three times through. Move a whole column or one card.",
    ),
    NamedGame(
        "rainbow",
        "Rainbow",
        Rules(build="any", draw=1, passes=1, move="column-or-card"),
        "Like Rainfall, but columns build in any suit, and you go through the stock once.",
    ),
    NamedGame(
        "storehouse",
        "Storehouse",
        Rules(base=2, build="suit", draw=1, passes=3, move="column-or-card"),
        "Like Rainfall, but the foundations start with the 2s, and columns keep to one suit.",
        also_called=("Thirteen Up",),
    ),
    NamedGame(
        "chameleon",
        "Chameleon",
        Rules(columns=3, reserve=12, build="any", draw=1, passes=1),
        "Like Rainbow, but with three columns and a reserve of 12, and any run moves.",
        also_called=("Kansas",),
    ),
)
PRESETS = {game.name: game.rules for game in NAMED_GAMES}
# The preset for every name that is read, such as `thirteen-up`. Only a preset's own is written.
PRESET_NAMES = {
    name.lower().replace(" ", "-"): game.name
    for game in NAMED_GAMES
    for name in (game.name, game.title, *game.also_called)
}

# Statistics and survey files are keyed by the spelling of their rules. So the rules that the first
# release could write keep its presets: `classic,draw=1,passes=3` is never `rainfall,move=any`.
FIRST_OPTIONS = {"take-back", "wrap", "draw", "passes"}
FIRST_PRESETS = ("classic", "relaxed", "blake-gent")


def differences(rules: Rules, other: Rules) -> dict[str, Choice]:
    """What `rules` choose, for each option on which `other` disagrees."""
    return {
        name: each.choice(getattr(rules, each.field))
        for name, each in OPTIONS.items()
        if getattr(rules, each.field) != getattr(other, each.field)
    }


@lru_cache
def nearest_preset(rules: Rules) -> str:
    """The name of the preset from which `rules` differ least, and the first of several."""
    names = FIRST_PRESETS if differences(rules, CLASSIC).keys() <= FIRST_OPTIONS else PRESETS
    return min(names, key=lambda name: len(differences(rules, PRESETS[name])))
