import os
import pickle
import subprocess
import sys
from functools import partial
from importlib import import_module, reload

import pytest

from canfield import baselines, evaluate
from canfield.processes import WorkerError, packed
from canfield.research.fingerprints import fingerprint

# As typed at a prompt, which keeps no source.
TYPED = """
import collections, dataclasses, enum, functools, logging, time, types, typing
from random import choice, random
import numpy
from numpy.random import rand
from canfield import Rules, baselines
from canfield.gym import as_strategy

DEPTH, WANTED, TABLE, RULES = 101, {"AH", "KS", "x102"}, {"a": [103]}, Rules(reserve=7)
weights, log = numpy.array([104.0]), logging.getLogger("mine")
helpers = types.ModuleType("helpers")
exec("import time; START, BIAS = time.time(), 115\\ndef worth(): return 105", vars(helpers))
helpers.inner = types.ModuleType('inner')
helpers.inner.SLANT = 123
home = time.time()

class Tuple(typing.NamedTuple):
    def __call__(self): return 116

class Level(enum.IntEnum):
    LOW = 1
    def worth(self): return 117

@dataclasses.dataclass(frozen=True)
class Frozen:
    @functools.cached_property
    def worth(self): return 118

class Noisy:
    def __init__(self, function, noise): functools.update_wrapper(self, function).noise = noise

class Settings:
    def __getattr__(self, name):
        if name in ("__deepcopy__", "__setstate__"): raise AttributeError
        return {}[name]

def tagged(): pass
tagged.noise = 119
MORE = [Tuple(), Level.LOW, {Frozen()}, Noisy(tagged, 120), collections.defaultdict(lambda: 121)]
MORE += [types.MappingProxyType({"a": 122}), Settings()]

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
    if not greed: unset = 1
    def policy(view, mask, tilt=111, *, lean=112):
        log.info(choice([WANTED, TABLE, RULES, weights, helpers.worth(), judge(view), greed]))
        log.info([MORE, helpers.BIAS, helpers.inner.SLANT])
        log.info([view.table.home, random(), rand(), unset])
        return [DEPTH for _ in view if _ in {"u", "v", "w"}], cached(), baselines.careless(view)
    return policy

play = as_strategy(functools.partial(make(113), lean=114))
"""
EDITS = [(str(number), "200") for number in range(101, 124)]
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


AGENT = """
import functools
from canfield import baselines
GIVES_UP = True

@functools.cache
def gives_up(): return GIVES_UP

def play(view): return None if gives_up() else baselines.sensible(view)

def late(view):
    from helper import choose
    return choose(view)
"""


@pytest.fixture
def agent(tmp_path, monkeypatch):
    (tmp_path / "agent.py").write_text(AGENT)
    (tmp_path / "helper.py").write_text("def choose(view): return None")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield import_module("agent")
    for name in ("agent", "helper"):
        sys.modules.pop(name, None)


def homes(strategy, jobs):
    return [result.home for result in evaluate(strategy, [1, 2], jobs=jobs).results]


def test_workers_play_the_strategy_that_is_in_memory(agent):
    agent.GIVES_UP = False
    assert homes(agent.play, 2) == homes(baselines.sensible, 1) != [1, 1]


def test_a_partial_keeps_its_arguments_in_a_worker():
    play = partial(lambda view, player: player(view), player=baselines.sensible)
    assert homes(play, 2) == homes(baselines.sensible, 1)


def test_workers_do_not_play_an_edit_that_was_never_loaded(agent, tmp_path):
    (tmp_path / "agent.py").write_text(AGENT.replace("= True", "= False"))
    assert homes(agent.play, 2) == [1, 1]


def test_a_strategy_that_cannot_be_copied_runs_only_as_it_is_imported(agent, tmp_path):
    (tmp_path / "agent.py").write_text(
        "import threading\nLOCK, SEEN = threading.Lock(), 0\ndef play(view): SEEN and LOCK"
    )
    assert homes(reload(agent).play, 2) == [1, 1]
    agent.SEEN = 1
    with pytest.raises(WorkerError, match="use one job"):
        homes(agent.play, 2)


def test_a_module_that_is_imported_late_counts(agent, tmp_path):
    before = fingerprint(agent.late)
    (tmp_path / "helper.py").write_text("def choose(view): return view")
    del sys.modules["helper"]
    assert fingerprint(agent.late) != before


def test_it_is_the_same_in_a_worker():
    play = typed(TYPED)
    script = (
        "import pickle, sys; print(pickle.load(sys.stdin.buffer)(pickle.load(sys.stdin.buffer)))"
    )
    sent = pickle.dumps(fingerprint) + packed(play)
    printed = subprocess.check_output([sys.executable, "-c", script], input=sent)
    assert printed.decode().strip() == fingerprint(play)
