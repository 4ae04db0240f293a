"""The engine's door, as worker.js calls it: JSON in, and JSON out."""

import json
from collections.abc import Callable

from canfield.engine import CancelledError, QuestionError, Task


def reply(name: str, question: str, cancelled: Callable[[], bool] | None = None) -> str:
    """Only a caller that can be `cancelled` takes slow questions."""
    try:
        task = Task(name, json.loads(question))
        if cancelled:
            return json.dumps({"answer": task.answer(cancelled)})
        return json.dumps({"slow": True} if task.may_be_slow() else {"answer": task.answer()})
    except QuestionError as error:
        return json.dumps(error.reply())
    except CancelledError:
        return json.dumps(None)
