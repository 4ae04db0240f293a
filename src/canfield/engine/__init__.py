"""All that the page may ask, behind one door: `ask(name, question)`. See docs/engine.md.

No question changes anything, so each is safe to repeat.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from canfield.coach import budgets
from canfield.coach.budgets import CancelledError
from canfield.engine import choices, coaching, deals, lookahead, replays
from canfield.engine.answers import ONLY_UNDER_SOME_RULES
from canfield.engine.questions import (
    DailyQuestion,
    EmptyQuestion,
    GameQuestion,
    GraphQuestion,
    HintQuestion,
    MoveQuestion,
    NewGameQuestion,
    QuestionError,
    RefusalQuestion,
    ReplayQuestion,
    RulesQuestion,
    read_question,
)
from canfield.game import IllegalMoveError, NotationError
from canfield.game.errors import cause_of
from canfield.game.phrases import phrase
from canfield.game.words import listed, quoted

__all__ = [
    "ONLY_UNDER_SOME_RULES",
    "TOPICS",
    "Answer",
    "CancelledError",
    "QuestionError",
    "Task",
    "ask",
    "phrase",
]

Answer = Mapping[str, Any]
_Question = TypeVar("_Question")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Topic(Generic[_Question]):
    """What one name stands for. The annotation of `answer` gives the type of its answers.

    `answer` takes the question, and then the `budget` if there is one.
    """

    question: type[_Question]
    answer: Callable[..., Answer]
    may_be_slow: Callable[[_Question], bool] | bool
    budget: budgets.Budget | None = None


TOPICS: dict[str, Topic[Any]] = {
    "lookahead": Topic(GameQuestion, lookahead.lookahead, GameQuestion.is_slow_to_read),
    "refusal": Topic(RefusalQuestion, lookahead.refusal, GameQuestion.is_slow_to_read),
    "replay": Topic(ReplayQuestion, replays.replay, ReplayQuestion.is_long),
    "shortened": Topic(GameQuestion, replays.shortened, may_be_slow=True),
    "games": Topic(EmptyQuestion, choices.games, may_be_slow=False),
    "choices": Topic(RulesQuestion, choices.choices, may_be_slow=False),
    "estimate": Topic(RulesQuestion, choices.estimate, True, budgets.ESTIMATE),
    "new": Topic(NewGameQuestion, deals.new_game, deals.needs_search, budgets.NEW_DEAL),
    "daily": Topic(DailyQuestion, deals.daily, may_be_slow=False),
    "verdict": Topic(GameQuestion, deals.verdict, True, budgets.VERDICT),
    "hint": Topic(HintQuestion, coaching.hint, True, budgets.HINT),
    "standing": Topic(GameQuestion, coaching.standing, True, budgets.STANDING),
    "judgement": Topic(MoveQuestion, coaching.judgement, True, budgets.JUDGEMENT),
    "graph": Topic(GraphQuestion, coaching.graph, True, budgets.JUDGEMENT),
}


def ask(name: str, question: object) -> Answer:
    """The answer, or a `QuestionError`. Both question and answer are plain JSON data."""
    return Task(name, question).answer()


class Task:
    """`ask` in two steps, for a caller that has slow questions answered elsewhere. It pickles."""

    def __init__(self, name: str, question: object) -> None:
        if name not in TOPICS:
            raise QuestionError(f"{quoted(name)} is not a question: ask {listed([*TOPICS], 'or')}")
        self._topic = TOPICS[name]
        self._question = read_question(self._topic.question, question)

    def may_be_slow(self) -> bool:
        """Whether to answer might take long enough to hold up a move."""
        slow = self._topic.may_be_slow
        return slow if isinstance(slow, bool) else self._apply(slow)

    def answer(self, cancelled: Callable[[], bool] | None = None) -> Answer:
        """The answer that every machine gives, however slow or busy, or a `CancelledError`."""
        answer, budget = self._topic.answer, self._topic.budget
        if budget:
            answer = partial(answer, budget=replace(budget, cancelled=cancelled))
        return self._apply(answer)

    def _apply(self, function: Callable[[Any], _Result]) -> _Result:
        try:
            return function(self._question)
        except (NotationError, IllegalMoveError) as error:
            raise QuestionError(cause_of(error)) from error
