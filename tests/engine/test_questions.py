"""The door's checks and limits: whatever is asked gets an answer or a cause."""

import json
import subprocess
import sys
from random import Random

import pytest

from canfield import Deal, Game, format_moves
from canfield.engine import QuestionError, Task, ask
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
    assert cause("hints", {}).startswith("'hints' is not a question: ask lookahead, ")


@pytest.mark.parametrize("date", ["20260301", "2026-W10-1", "2026-02-30", "0", ""])
def test_a_date_is_written_in_one_way(date):
    assert "in the format YYYY-MM-DD" in cause("daily", {"date": date})


def test_a_key_that_the_engine_does_not_know_is_ignored():
    assert ask("choices", {"language": "de"}) == ask("choices", {})


@pytest.mark.parametrize(
    "name", ["lookahead", "replay", "refusal", "verdict", "hint", "standing", "judgement", "graph"]
)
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


@pytest.mark.parametrize("name", ["lookahead", "replay", "refusal", "shortened", "hint"])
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
    assert ask("refusal", question) == {"reason": None}
    question[key] += " "
    assert "may have 2,000 characters" in cause("refusal", question)


@pytest.mark.parametrize("name", ["lookahead", "replay", "hint"])
def test_a_game_may_reach_the_limit_on_moves_and_not_pass_it(name):
    assert ask(name, about(in_circles(DEALT, MOST_MOVES)))
    too_long = about(in_circles(DEALT, MOST_MOVES + 1))
    assert cause(name, too_long) == "a game may have 10,000 moves, and this one has 10,001"


def test_the_moves_ahead_count_towards_the_limit():
    assert "has 10,001" in cause("replay", about(DEALT, moves="draw", ahead="draw " * MOST_MOVES))


def test_a_long_game_is_slow_only_if_it_is_not_written_as_the_page_writes_it():
    plain = format_moves(in_circles(DEALT, MOST_MOVES).moves)
    texts = [plain, plain.upper(), f"{plain} draw", "- " * 9000]
    slow = [Task("lookahead", about(DEALT, moves=text)).may_be_slow() for text in texts]
    assert slow == [False, True, True, True]


@pytest.mark.parametrize(
    ("name", "question", "slow"),
    [
        ("new", {}, False),
        ("new", {"rules": "draw=2"}, True),
        ("new", {"rules": "draw=2", "anyShuffle": True}, False),
        ("daily", {"date": "2026-03-01"}, False),
        ("replay", {"deal": "2", "moves": "draw"}, False),
        ("replay", {"deal": "2", "ahead": "draw " * 1000}, True),
        *(
            (name, {"deal": "2"}, True)
            for name in ["verdict", "hint", "standing", "judgement", "graph"]
        ),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_question_may_be_slow_if_it_searches_or_is_long(name, question, slow):
    assert Task(name, question).may_be_slow() is slow


def test_a_drop_is_explained_only_for_a_pile_that_no_move_can_name():
    assert "only from the stock" in ask("refusal", {"deal": "1", "onto": "waste"})["reason"]
    assert "reserve, stock or waste" in cause("refusal", {"deal": "1", "onto": "column-1"})
