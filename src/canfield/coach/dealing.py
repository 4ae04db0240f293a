"""Choosing the deal for a new game."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from canfield.coach import catalogue
from canfield.coach.budgets import NEW_DEAL, Budget, Meter
from canfield.coach.catalogue import Grade
from canfield.game import CLASSIC, Deal, Rules, Table
from canfield.solver import Verdict

# Numbers of up to nine digits are still easy to pass on.
_NUMBERS = range(1, 10**9)
# A deal that resists for longer than this is dropped: the next is likely to be quicker.
POSITIONS_A_DEAL = 20_000


@dataclass(frozen=True, slots=True)
class Dealt:
    """`grade` is None where the rules are not graded. `verdict` is `winnable` or `unknown`."""

    deal: Deal
    grade: Grade | None
    verdict: Verdict


def new_deal(
    rules: Rules = CLASSIC,
    grade: Grade | None = None,
    *,
    avoid: Collection[int] = (),
    random: Random | None = None,
    budget: Budget = NEW_DEAL,
) -> Dealt:
    """A deal that is proved winnable under `rules`, or a shuffle if none is found within `budget`.

    Where `rules` have grades, it is of `grade` or the nearest that they have, or else of any. Its
    number is not in `avoid` unless the grade has run out.
    """
    random = random or Random()
    if grades := catalogue.grades(rules):
        # A game that lacks any grade lacks the hardest.
        wanted = [grade if grade in grades else grades[-1]] if grade else grades
        graded = [number for each in wanted for number in catalogue.numbers(each, rules)]
        deal = Deal.from_number(random.choice(sorted(set(graded).difference(avoid)) or graded))
        return Dealt(deal, catalogue.grade_of(deal, rules), Verdict.WINNABLE)
    meter = Meter(budget)
    while True:
        deal = Deal.from_number(random.choice(_NUMBERS))
        if meter.is_spent:
            return Dealt(deal, None, Verdict.UNKNOWN)
        if meter.solve(Table.from_deal(deal, rules), POSITIONS_A_DEAL).moves:
            return Dealt(deal, None, Verdict.WINNABLE)
