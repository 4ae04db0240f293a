"""How rare winnable deals are, under each of the rules that the page offers."""

import json
from functools import cache
from importlib.resources import files

from canfield.game import Rules


def rarity(rules: Rules) -> str:
    """What `benchmarks/rarity.py` found, in words no more exact than its few hundred deals."""
    counts = _counts().get(str(rules))
    if not counts:
        return "it is not known how many shuffles can be won under these rules"
    deals = sum(counts.values())
    share = counts["winnable"] / deals
    # Any of the deals that the search gave up on may be winnable too.
    about = "at least about" if counts["unknown"] > counts["winnable"] / 5 else "about"
    if share < 0.005:
        how_many = "next to no shuffles"
    elif share < 0.27:
        how_many = f"{about} 1 shuffle in {float(f'{1 / share:.1g}'):.0f}"
    elif share < 0.95:
        how_many = f"{about} {round(share * 10)} shuffles in 10"
    else:
        how_many = "nearly all shuffles"
    return f"{how_many} can be won under these rules"


@cache
def _counts() -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = json.loads(
        (files("canfield.coach") / "data" / "rarity.json").read_bytes()
    )
    return counts
