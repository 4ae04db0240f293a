"""How rare winnable deals are, as `benchmarks/rarity.py` has measured."""

import json
from functools import cache
from importlib.resources import files

from canfield.coach.phrases import Phrase, counted_phrase, phrase


@cache
def measured_odds() -> dict[str, Phrase]:
    """By the spelling of the rules."""
    measured = json.loads((files("canfield.coach") / "data" / "rarity.json").read_bytes())
    return {rules: in_words(counts) for rules, counts in measured.items()}


def in_words(counts: dict[str, int]) -> Phrase:
    """No more exact than the few hundred deals whose verdicts were counted."""
    share = counts["winnable"] / sum(counts.values())
    if share < 0.005:
        return phrase("odds.none", "next to no shuffles can be won")
    if share >= 0.95:
        return phrase("odds.all", "nearly all shuffles can be won")
    if share < 0.27:
        shuffles = round(float(f"{1 / share:.1g}"))
        odds = phrase("odds.one-in", "about 1 shuffle in {shuffles} can be won", shuffles=shuffles)
    else:
        odds = counted_phrase(
            "odds.in-ten",
            "about {count} shuffle in 10 can be won",
            "about {count} shuffles in 10 can be won",
            count=round(share * 10),
        )
    # Any of the deals that the search gave up on may be winnable too.
    is_least = counts["unknown"] > counts["winnable"] / 5
    return phrase("odds.at-least", "{odds}, perhaps more", odds=odds) if is_least else odds
