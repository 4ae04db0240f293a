import os
import subprocess
import sys

import pytest

from canfield import baselines, evaluate
from canfield.research.fingerprints import fingerprint

# As typed at a prompt, which keeps no source.
TYPED = """
import functools, logging, threading, types
from random import choice
import numpy
from canfield import Rules, baselines
from canfield.gym import as_strategy

DEPTH, WANTED, TABLE, RULES = 101, {"AH", "KS", "x102"}, {"a": [103]}, Rules(reserve=7)
weights, lock, log = numpy.array([104.0]), threading.Lock(), logging.getLogger("mine")
helpers = types.ModuleType("helpers")
exec("def worth(): return 105", vars(helpers))

@functools.cache
def cached(): return 106 + cached()

class Base:
    def __call__(self, view): return 107

class Judge(Base):
    def __init__(self): self.bias, self.me = 108, self
    @property
    def mood(self): return 109
    @staticmethod
    def plain(): return 110

judge = Judge()

def make(greed):
    def policy(view, mask, tilt=111, *, lean=112):
        with lock:
            log.info(choice([WANTED, TABLE, RULES, weights, helpers.worth(), judge(view), greed]))
        return [DEPTH for _ in view if _ in {"u", "v", "w"}], cached(), baselines.careless(view)
    return policy

play = as_strategy(functools.partial(make(113), lean=114))
"""
EDITS = [(str(number), "200") for number in range(101, 115)]
EDITS += [("reserve=7", "reserve=8"), ("careless", "sensible"), ("log.info", "log.debug")]


def typed(text):
    exec(text, space := {"__name__": "__main__"})
    return space["play"]


@pytest.mark.parametrize(("old", "new"), EDITS)
def test_any_change_to_what_a_strategy_names_changes_its_fingerprint(old, new):
    assert fingerprint(typed(TYPED)) != fingerprint(typed(TYPED.replace(old, new)))


def test_it_is_the_same_after_a_game_a_comment_and_a_new_start():
    before = fingerprint(typed(TYPED))
    evaluate(baselines.careless, [1], jobs=1)
    assert fingerprint(typed(f"# A comment.\nunused = 1\n{TYPED}")) == before
    script = f"{TYPED}\nfrom {fingerprint.__module__} import fingerprint\nprint(fingerprint(play))"
    for seed in "12":
        settings = os.environ | {"PYTHONHASHSEED": seed}
        printed = subprocess.check_output([sys.executable, "-c", script], env=settings, text=True)
        assert printed.strip() == before


def test_a_strategy_that_is_typed_again_plays_its_games_again(tmp_path):
    def report(body):
        play = typed(f"from canfield import baselines\ndef play(view): return {body}")
        return evaluate(play, range(1, 5), jobs=1, results=tmp_path / "games.csv")

    assert report("None").won == 0
    assert report("baselines.taught(view)") == evaluate(baselines.taught, range(1, 5), jobs=1)
