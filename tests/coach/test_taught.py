"""The player that keeps the guide's habits. `benchmarks.players --habits` weighs them."""

from dataclasses import fields
from random import Random

import pytest

from canfield import Deal, Game, Rules, View, baselines, evaluate
from canfield.coach.players import PlainPlayer, autoplay
from canfield.coach.taught import TaughtPlayer
from tests.tables import mixes


def test_the_habits_win_far_more_than_plain_play():
    taught, plain = (
        evaluate(it, range(1, 31), jobs=1) for it in (baselines.taught, baselines.sensible)
    )
    assert taught.won >= 9 > 2 * plain.won


@pytest.mark.parametrize("habit", [each.name for each in fields(TaughtPlayer)])
def test_each_habit_changes_the_play(habit):
    games = (Game(Deal.from_number(number)) for number in range(1, 31))
    players = TaughtPlayer(), TaughtPlayer(**{habit: False})
    assert any(len({autoplay(game, player) for player in players}) == 2 for game in games)


def test_it_comes_to_an_end_under_any_rules():
    games = [Game(Deal.from_number(3), rules) for rules in mixes(12)]
    assert max(len(autoplay(game, TaughtPlayer()).moves) for game in games) < 2000


def test_where_passes_are_counted_it_spends_none_on_a_look():
    view = View.of(Game(Deal.from_number(2), Rules.parse("rainfall")))
    assert TaughtPlayer()(view, Random(0)) == PlainPlayer(misses=0)(view, Random(0))
