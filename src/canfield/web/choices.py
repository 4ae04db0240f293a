"""What the page is told of a set of rules that the player is choosing."""

from dataclasses import dataclass

from canfield.coach.dealing import GRADED_RULES
from canfield.coach.rarity import rarity
from canfield.game import Rules
from canfield.web.tables import Json


@dataclass(frozen=True)
class Choice:
    rules: str = "classic"


def choices(choice: Choice) -> Json:
    """The rules in their usual spelling, each option's value, and what deals they get."""
    rules = Rules.parse(choice.rules)
    return {
        "rules": str(rules),
        "options": {
            "take-back": "yes" if rules.take_back else "no",
            "draw": str(rules.draw),
            "passes": str(rules.passes or "unlimited"),
        },
        "graded": rules == GRADED_RULES,
        "rarity": rarity(rules),
    }
