"""The door's checks and limits: whatever is asked gets an answer or a cause."""

import json
import subprocess
import sys
from random import Random

import pytest

from canfield import Deal, Game
from canfield.engine import QuestionError, ask
from canfield.engine.questions import LONGEST_TEXT, MOST_MOVES
from tests.engine.asking import about, cause
from tests.tables import EVERY_RULES, in_circles, wander

DEALT = Game(Deal.from_number(2))
SLIPS = ["", " ", "-", "#", "=", "0", "7H", "\0", "♥", "\U0001f0a1", "\ud800", "\n"]

NEW_IMPORTS = """
import json, sys
before = set(sys.modules)
import canfield.engine
print(json.dumps([name.partition(".")[0] for name in set(sys.modules) - before]))
"""


def test_the_engine_imports_only_what_a_browser_has():
    run = subprocess.run([sys.executable, "-c", NEW_IMPORTS], capture_output=True, check=True)
    imported = set(json.loads(run.stdout))
    # Cython's own modules come with the solver, compiled or not.
    foreign = {name for name in imported - sys.stdlib_module_names if "cython" not in name.lower()}
    assert foreign == {"canfield"}
    assert not imported & {"asyncio", "concurrent", "multiprocessing", "socket", "subprocess"}


def test_an_unknown_name_is_refused():
    assert cause("hints", {}).startswith("'hints' is not a question: ask deal, ")


def test_a_key_that_the_engine_does_not_know_is_ignored():
    assert ask("verdict", {"deal": "2", "language": "de"}) == ask("verdict", {"deal": "2"})


def test_a_misspelt_key_is_refused_for_it_would_get_another_games_answer():
    with pytest.raises(QuestionError, match=r"`rule` is no key .* write `rules`"):
        ask("verdict", {"deal": "1", "rule": "kansas"})


@pytest.mark.parametrize("name", ["verdict", "hint", "standing", "judgement", "graph"])
@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"deal": "0"}, "a deal number is"),
        ({"deal": "1", "rules": "fancy"}, "is not a preset"),
        ({"deal": "1", "moves": "draw 7X"}, "move 2"),
        ({"deal": "1", "moves": "redeal"}, "the stock still has cards"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_its_cause(name, question, words):
    assert words in cause(name, question)


@pytest.mark.parametrize("name", ["verdict", "hint"])
def test_a_real_game_with_one_slip_is_answered_or_told_its_cause(name):
    random, outcomes = Random(name), []
    for rules in [rules for rules in EVERY_RULES if rules.passes is None] * 15:
        question = about(wander(Game(DEALT.deal, rules), random, 30))
        key = random.choice(list(question))
        text, at = question[key], random.randrange(len(question[key]) + 1)
        question[key] = text[:at] + random.choice(SLIPS) + text[at + random.randint(0, 3) :]
        try:
            outcomes.append(ask(name, question))
        except QuestionError as error:
            outcomes.append(str(error))
    assert set(map(type, outcomes)) == {dict, str}
    assert all(outcome.isprintable() for outcome in outcomes if isinstance(outcome, str))


@pytest.mark.parametrize("key", ["deal", "rules", "move"])
def test_a_text_may_reach_its_limit_and_not_pass_it(key):
    question = {"deal": "1", "rules": "classic", "move": "draw"}
    question[key] = question[key].ljust(LONGEST_TEXT)
    assert ask("judgement", question)["blame"]
    question[key] += " "
    assert "may have 2,000 characters" in cause("judgement", question)


@pytest.mark.parametrize("name", ["verdict", "hint"])
def test_a_game_may_reach_the_limit_on_moves_and_not_pass_it(name):
    assert ask(name, about(in_circles(DEALT, MOST_MOVES)))
    too_long = about(in_circles(DEALT, MOST_MOVES + 1))
    assert cause(name, too_long) == "a game may have 10,000 moves, and this has 10,001"
