"""All that the page may ask the coach, behind one door: `ask(name, question)`.

Each question is a search within a budget, and changes nothing, so each is safe to repeat.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from canfield.coach import budgets
from canfield.coach.budgets import CancelledError
from canfield.engine import coaching
from canfield.engine.questions import (
    DealQuestion,
    GameQuestion,
    GraphQuestion,
    HintQuestion,
    MoveQuestion,
    QuestionError,
    read_question,
)
from canfield.game import IllegalMoveError, NotationError
from canfield.game.words import listed, quoted

__all__ = ["TOPICS", "Answer", "CancelledError", "QuestionError", "Task", "ask"]

Answer = Mapping[str, Any]


class Topic(NamedTuple):
    """What one name stands for. The annotation of `answer` gives the type of its answers."""

    question: type
    answer: Callable[[Any, budgets.Budget], Answer]
    budget: budgets.Budget


TOPICS = {
    "deal": Topic(DealQuestion, coaching.deal, budgets.NEW_DEAL),
    "verdict": Topic(GameQuestion, coaching.verdict, budgets.VERDICT),
    "hint": Topic(HintQuestion, coaching.hint, budgets.HINT),
    "standing": Topic(GameQuestion, coaching.standing, budgets.STANDING),
    "judgement": Topic(MoveQuestion, coaching.judgement, budgets.JUDGEMENT),
    "graph": Topic(GraphQuestion, coaching.graph, budgets.JUDGEMENT),
}


def ask(name: str, question: object) -> Answer:
    """The answer, or a `QuestionError`. Both question and answer are plain JSON data."""
    return Task(name, question).answer()


class Task:
    """`ask` in two steps, for a caller that has questions answered elsewhere. It pickles."""

    def __init__(self, name: str, question: object) -> None:
        if name not in TOPICS:
            raise QuestionError(f"{quoted(name)} is not a question: ask {listed([*TOPICS], 'or')}")
        self._topic = TOPICS[name]
        self._question = read_question(self._topic.question, question)

    def answer(self, cancelled: Callable[[], bool] | None = None) -> Answer:
        """The answer that every machine gives, however slow or busy, or a `CancelledError`."""
        budget = replace(self._topic.budget, cancelled=cancelled)
        try:
            return self._topic.answer(self._question, budget)
        except (NotationError, IllegalMoveError) as error:
            raise QuestionError(str(error)) from error
