"""Every search of the coach stops when its budget says so, and then claims nothing."""

from itertools import chain, count, repeat
from random import Random

import pytest

from canfield import Rules, Verdict
from canfield.coach.budgets import Budget, CancelledError, Meter
from canfield.coach.dealing import new_deal
from canfield.coach.hints import hint
from canfield.coach.judging import judge
from canfield.coach.review import standing
from canfield.engine import ask
from tests.coach.lost_games import BLUNDER
from tests.tables import AMPLE

WINNABLE = BLUNDER.undo()
QUESTIONS = {
    "hint": lambda budget: hint(WINNABLE, budget=budget).verdict,
    "standing": lambda budget: standing(WINNABLE, budget).verdict,
    "judgement": lambda budget: judge(WINNABLE, BLUNDER.moves[-1], budget).blame,
    "new deal": lambda budget: new_deal(Rules(draw=2), random=Random(1), budget=budget).verdict,
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_whose_budget_runs_out_is_answered_unknown(question):
    assert QUESTIONS[question](Budget(5)) == "unknown"


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_question_that_is_cancelled_at_any_point_has_no_answer_and_spoils_none(question):
    glances = count()
    QUESTIONS[question](AMPLE)  # From here on, the same searches are recalled each time.
    whole = QUESTIONS[question](Budget(AMPLE.positions, lambda: next(glances) < 0))
    needed = next(glances)
    for last in {0, needed // 2, needed - 1}:
        cancelled = chain(repeat(False, last), repeat(True)).__next__
        with pytest.raises(CancelledError):
            QUESTIONS[question](Budget(AMPLE.positions, cancelled))
    assert QUESTIONS[question](AMPLE) == whole != "unknown"


def test_a_slow_machine_gives_the_same_judgement(monkeypatch):
    moves = "3S-4 6C-3 draw 2D-4 9C-F draw draw draw draw draw AH-2 draw draw draw draw 9D-F KC-2"
    question = {"deal": "4005150", "moves": moves[:-5], "move": moves[-4:]}
    quick = ask("judgement", question)
    for clock in "perf_counter", "monotonic":
        monkeypatch.setattr(f"time.{clock}", count(step=1000).__next__)
    assert ask("judgement", question) == quick
    assert quick["blame"] == "mistake"


def test_searches_share_one_budget():
    meter, found = Meter(Budget(3000)), []
    while not meter.is_spent:
        found.append(meter.solve(WINNABLE.table))
    assert found[0].verdict is Verdict.WINNABLE
    assert sum(solution.positions for solution in found) <= 3000
    assert meter.solve(WINNABLE.table).verdict is Verdict.UNKNOWN


def test_a_search_that_is_recalled_gives_what_a_new_one_would():
    def outcome(solution):
        return solution.verdict, solution.moves, solution.positions

    needed = Meter(AMPLE).solve(WINNABLE.table).positions
    for most in 5, 3, needed + 1, needed - 1, needed, 5, None:
        recalled = Meter(AMPLE).recall(WINNABLE.table, most)
        assert outcome(recalled) == outcome(Meter(AMPLE).solve(WINNABLE.table, most))
