"""The engine's door, as worker.js calls it: JSON in, and JSON out."""

import json
from collections.abc import Callable

from canfield.engine import CancelledError, QuestionError, Task


def reply(name: str, question: str, cancelled: Callable[[], bool]) -> str:
    try:
        return json.dumps({"answer": Task(name, json.loads(question)).answer(cancelled)})
    except QuestionError as error:
        return json.dumps({"failure": "refused", "error": str(error)})
    except CancelledError:
        return json.dumps(None)
