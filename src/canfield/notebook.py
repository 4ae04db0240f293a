"""In a notebook, a table shows with our cards, and a review with its graph.

The rulebook knows no pixels, so its classes are given Jupyter's methods from here.
"""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from canfield.coach.view import View
from canfield.game import Game, Table

if TYPE_CHECKING:
    from canfield.coach.graph import Point
    from canfield.coach.review import Review

_WIDTH, _HEIGHT = 600, 160  # of the graph


def show_with_cards() -> None:
    for shown in (Table, Game, View):
        shown._repr_svg_ = _picture  # type: ignore[union-attr]
        shown._repr_pretty_ = _text  # type: ignore[union-attr]


def show_reviews() -> None:
    from canfield.coach.review import Review  # It brings the planner, which most runs do without.

    Review._repr_html_ = _review  # type: ignore[attr-defined]
    Review._repr_pretty_ = _text  # type: ignore[attr-defined]


def _picture(shown: Table | Game | View) -> str:
    from canfield.site.picture import table_svg  # It brings the templates, which are slow to load.

    return table_svg(shown if isinstance(shown, Table) else shown.table)


def _text(shown: object, printer: object, _cycle: bool) -> None:
    """For IPython in a terminal, and for a notebook that is read as text."""
    printer.text(str(shown))  # type: ignore[attr-defined]


def _review(review: Review) -> str:
    """The words, the table before the losing move, and the graph. All the text is our own."""
    game = review.game
    played = review.losing_move - 1 if review.losing_move else len(game.moves)
    words = "".join(f"<p>{line}</p>" for line in str(review).splitlines())
    table = _picture(Game(game.deal, game.rules, game.moves[:played]))
    key = "The chance of winning, by move: luck is dotted, and a mistake has a ring."
    return f"<div>{words}{table}<p>{key}</p>{_graph(review.graph)}</div>"


def _graph(points: tuple[Point, ...]) -> str:
    moves = max(points[-1].played, 1)

    def at(point: Point, off: float = 0) -> tuple[int, int]:
        chance = min(max(point.chance + off, 0), 1)
        return round(_WIDTH * point.played / moves), round(_HEIGHT * (1 - chance))

    band = [at(it, it.error) for it in points] + [at(it, -it.error) for it in reversed(points)]
    parts = [f'<polygon opacity=".15" points="{" ".join(f"{x},{y}" for x, y in band)}"/>']
    for before, point in pairwise(points):
        (x1, y1), (x, y), dots = at(before), at(point), "2" if point.shown else "none"
        parts.append(f'<path d="M{x1} {y1}L{x} {y}" stroke="#2a9d62" stroke-dasharray="{dots}"/>')
        if point.good:
            title = f"<title>Move {point.played} lost {point.lost:.0%}</title>"
            parts.append(
                f'<circle cx="{x}" cy="{y}" r="6" fill="none" stroke="#d33">{title}</circle>'
            )
    labels = (-42, 5, "100%"), (-42, _HEIGHT + 5, "0%"), (_WIDTH - 10, _HEIGHT + 22, moves)
    parts += [f'<text x="{x}" y="{y}" font-size="13">{text}</text>' for x, y, text in labels]
    box = f'viewBox="-44 -10 {_WIDTH + 70} {_HEIGHT + 36}" width="{_WIDTH + 70}"'
    return f'<svg {box} role="img" fill="currentColor" stroke-width="2">{"".join(parts)}</svg>'
