"""Choosing the deal for a new game, and for each day's challenge."""

from datetime import date
from itertools import count
from random import Random

from canfield.game import CLASSIC, Deal, Game, Rules
from canfield.solver import Verdict, solve


def new_deal(rules: Rules = CLASSIC) -> Deal:
    """A random deal that is proved winnable under `rules`."""
    return _first_proved(Random().randrange(1, 10**9), rules)


def daily_deal(day: date) -> Deal:
    """The daily challenge, which is played under the classic rules."""
    return _first_proved(day.toordinal() * 1000, CLASSIC)


def _first_proved(first: int, rules: Rules) -> Deal:
    games = (Game(Deal.from_number(number), rules) for number in count(first))
    return next(
        game.deal
        for game in games
        if solve(game, timeout=None, max_positions=1000).verdict is Verdict.WINNABLE
    )
