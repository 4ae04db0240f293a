"""The Gymnasium environment."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from canfield import Deal, Game, Rules, evaluate, gym, solve
from canfield.game import DECK, REDEAL
from canfield.game.rules import PRESETS
from tests.tables import mixes, wander

RULES = list(dict.fromkeys([*PRESETS.values(), *mixes(12)]))


def make(rules="classic", **more):
    return gymnasium.make("canfield.gym:Canfield-v0", rules=rules, **more)


def mask_of(env):
    return env.unwrapped.action_masks()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_it_passes_gymnasiums_checker(rules):
    check_env(make(rules).unwrapped)


def course(rules, deal, moves):
    env = make(rules, render_mode="ansi")
    told = [env.reset(options={"deal": deal}), env.render()]
    for move in moves:
        told += [env.step(env.unwrapped.moves.index(move)), env.render(), mask_of(env)]
    return tuple(told)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_nothing_that_it_tells_depends_on_an_unseen_card(rules):
    game = wander(Game(Deal.from_number(5), rules), Random(1), 6)
    # What stays hidden is worked out from the true table, and not from a view.
    hidden = [*(() if rules.open_reserve else game.table.reserve[:-1])]
    hidden += () if REDEAL in game.moves else game.table.stock
    others = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    twin = Deal(tuple(others.get(card, card) for card in game.deal.cards))
    assert twin != game.deal
    ours = course(rules, 5, game.moves)
    assert data_equivalence(ours, course(rules, twin, game.moves), exact=True)
    assert not data_equivalence(ours[0], course(rules, 6, ())[0], exact=True)


def test_the_mask_is_the_legal_moves_and_only_the_winning_move_is_rewarded():
    env, game = make("relaxed"), Game(Deal.from_number(2), Rules.parse("relaxed"))
    moves, (observation, info) = env.unwrapped.moves, env.reset(options={"deal": 2})
    for move in solve(game).moves:
        assert {moves[at] for at in np.flatnonzero(info["action_mask"])} == {*game.legal_moves()}
        observation, reward, over, cut, info = env.step(moves.index(move))
        game = game.play(move)
        assert observation in env.observation_space
        assert (reward, over, cut, info["home"]) == (
            game.is_won,
            game.is_won,
            False,
            game.table.home,
        )
    assert (observation["pile"] == gym.FOUNDATION).all()


def test_an_observation_remembers_the_stock_once_it_has_been_turned():
    env, deal = make(), Deal.from_number(5)
    observation, _ = env.reset(options={"deal": deal})
    assert (observation["pile"] == gym.UNSEEN).sum() == 12 + 34
    for action in [0] * 12 + [1]:
        observation, *_ = env.step(action)
    stock = [DECK.index(card) for card in deal.stock]
    assert (observation["pile"][stock] == gym.STOCK).all()
    assert observation["depth"][stock].tolist() == list(range(34))


def test_an_illegal_action_changes_nothing_and_in_the_end_cuts_the_game_short():
    env = make()
    first, _ = env.reset(seed=1)
    steps = [env.step(1) for _ in range(10)]
    assert all(data_equivalence(step[:3], (first, 0.0, False)) for step in steps)
    assert [step[3] for step in steps] == [False] * 9 + [True]
    with pytest.raises(ValueError, match="action must be from 0 to 261"):
        env.step(-1)


def test_the_deals_of_reset_are_far_from_those_that_evaluate_counts_through():
    env = make().unwrapped
    numbers = {env.reset(seed=seed) and env._game.deal.number for seed in range(50)}
    assert (len(numbers), min(numbers) > 10**15) == (50, True)


def test_a_policy_plays_the_same_game_in_the_environment_and_in_evaluate():
    def policy(observation, mask):
        legal = np.flatnonzero(mask)
        return legal[observation["depth"].sum() % len(legal)]

    env, moves, done = make("rainfall"), [], False
    observation, info = env.reset(options={"deal": 3})
    while not done:
        moves.append(env.unwrapped.moves[action := policy(observation, info["action_mask"])])
        observation, _, over, cut, info = env.step(action)
        done = over or cut
    assert evaluate(gym.as_strategy(policy), [3], "rainfall", jobs=1).game(3).moves == tuple(moves)


def test_the_example_goes_from_the_environment_to_evaluate():
    example = Path(__file__).parents[1] / "examples" / "learning.py"
    printed = subprocess.check_output([sys.executable, example, "3"], text=True)
    assert re.match(r"Won \d+ of 12 games under storehouse", printed)
