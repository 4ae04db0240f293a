"""Canfield (Demon) solitaire. The names here are the public library."""

from importlib import import_module
from typing import TYPE_CHECKING

from canfield import notebook
from canfield.coach.view import View
from canfield.game import (
    BLAKE_GENT,
    CLASSIC,
    RELAXED,
    Card,
    Deal,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Rules,
    Suit,
    Table,
    Target,
    format_moves,
    parse_moves,
)
from canfield.solver import Solution, Verdict, solve
from canfield.version import VERSION

if TYPE_CHECKING:
    from canfield import baselines
    from canfield.coach.review import Review, review
    from canfield.research.analysis import Analysis, analyse
    from canfield.research.evaluation import evaluate
    from canfield.research.playing import StrategyError
    from canfield.research.report import Comparison, Report
    from canfield.research.survey import Survey, survey
else:
    # These bring the planner and the machinery of processes, so each is imported when first used.
    _RESEARCH = {
        "Analysis": "analysis",
        "Comparison": "report",
        "Report": "report",
        "StrategyError": "playing",
        "Survey": "survey",
        "analyse": "analysis",
        "evaluate": "evaluation",
        "survey": "survey",
    }

    def __getattr__(name):
        if name == "baselines":
            return import_module("canfield.baselines")
        if name in ("Review", "review"):
            notebook.show_reviews()
            return getattr(import_module("canfield.coach.review"), name)
        if name in _RESEARCH:
            return getattr(import_module(f"canfield.research.{_RESEARCH[name]}"), name)
        raise AttributeError(f"module 'canfield' has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]


__version__ = VERSION
notebook.show_with_cards()

__all__ = [
    "BLAKE_GENT",
    "CLASSIC",
    "RELAXED",
    "Analysis",
    "Card",
    "Comparison",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Report",
    "Review",
    "Rules",
    "Solution",
    "StrategyError",
    "Suit",
    "Survey",
    "Table",
    "Target",
    "Verdict",
    "View",
    "analyse",
    "baselines",
    "evaluate",
    "format_moves",
    "parse_moves",
    "review",
    "solve",
    "survey",
]
