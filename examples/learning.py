"""Learn a policy in the Gymnasium environment, and judge it on deals that it has never seen.

It needs the extra `gym`: python examples/learning.py [ROUNDS]
"""

import sys

import gymnasium
import numpy as np

from canfield import evaluate
from canfield.gym import FIRST_COLUMN, as_strategy

RULES = "storehouse"
env = gymnasium.make("canfield.gym:Canfield-v0", rules=RULES)
random = np.random.default_rng(0)


def policy_of(weights):
    """It has a weight for a turn, and for each kind of pile going home or to a column."""

    def policy(observation, mask):
        legal = np.flatnonzero(mask)
        card, target = np.divmod(legal - 2, (len(mask) - 2) // 52)
        kind = 2 * np.minimum(observation["pile"][card], FIRST_COLUMN) + (target == 0)
        return legal[np.argmax(weights[np.where(legal < 2, 0, kind)])]

    return policy


def cards_home(weights):
    policy, home = policy_of(weights), 0
    for seed in range(10):
        (observation, info), done = env.reset(seed=seed), False
        while not done:
            observation, _, over, cut, info = env.step(policy(observation, info["action_mask"]))
            done = over or cut
        home += info["home"]
    return home


rounds = int(sys.argv[1] if sys.argv[1:] else 30)
best, record = np.zeros(2 * FIRST_COLUMN + 2), 0
for _ in range(rounds):  # Hill climbing.
    weights = best + random.normal(size=best.shape)
    if (home := cards_home(weights)) > record:
        best, record = weights, home
print(evaluate(as_strategy(policy_of(best)), range(1, 1 + 4 * rounds), RULES))
