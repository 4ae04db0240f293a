"""Depth-first searches and beams take turns on one position, until either decides it.

Turns are counted in positions, so every machine gives the same answer and the same line. A search
starts again with each turn, but keeps the losses that it has proved.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from canfield.solver.allowance import NO_LIMIT, Allowance, Outcome
from canfield.solver.board import Board
from canfield.solver.methods import Method
from canfield.solver.search import Search

_FIRST_WIDTH = 8
_WIDTH_A_LOOKALIKE = 256  # A layer takes one position of a kind, and one more for this much width.
_SEARCH_SHARE = 3  # positions for each of the beams', which take about twice as long
_SHORTEST_TURN = 2048

# A search that a looser game keeps on course seldom needs long, unless it has erred early. So it
# makes many *tries*, each with its steps in another order. They grow, so that a proof can end.
_TRY_SHARE = 128  # as a part of the positions so far
_LONE_TRIES = 8  # The looser game can be the harder one, so one try in this many does without it.

_USUAL_STEPS = 90
_STRIDE = 8


def race(method: Method, allowance: Allowance) -> tuple[Outcome, list[int]]:
    """The outcome from the start of the method's board, and the steps of a win."""
    start, beams = method.board.start(), _beams(method, allowance)
    searched = beamed = 0
    for turn in count():
        before = allowance.positions
        if searched - method.head_start >= _SEARCH_SHARE * beamed:
            if steps := next(beams, None):
                return Outcome.WON, steps
            beamed += allowance.positions - before
        search, positions, variation = _next_try(method, searched, turn)
        outcome = search.run(start, positions, variation)
        if outcome is Outcome.WON:
            return outcome, _tidied(method, search.winning_steps())
        if outcome is not Outcome.UNKNOWN or allowance.is_spent:
            break
        searched += positions
    return outcome, []


def _next_try(method: Method, searched: int, turn: int) -> tuple[Search, int, int]:
    """Which search goes next, for how many positions, and in which order of the steps."""
    if len(method.searches) == 1 or not searched:
        return method.searches[0], max(_SHORTEST_TURN, searched) if method.beam else NO_LIMIT, 0
    search = method.searches[turn % _LONE_TRIES != 0]
    return search, max(_SHORTEST_TURN, searched // _TRY_SHARE), turn


def _beams(method: Method, allowance: Allowance) -> Iterator[list[int]]:
    """For ever wider beams, until a limit stops one: the steps of its win, or none."""
    width, lookalikes, outcome = _FIRST_WIDTH, 1, Outcome.LOST
    for variation in count():
        if not method.beam or outcome is not Outcome.LOST:
            return
        beam = method.beam(allowance, width, lookalikes, variation)
        outcome = beam.run(method.board.start(), NO_LIMIT)
        steps = beam.winning_steps() if outcome is Outcome.WON else []
        if beam.was_full:
            width *= 2
            lookalikes = max(lookalikes, 1 + width // _WIDTH_A_LOOKALIKE)
        else:  # More width would go unused.
            lookalikes = min(2 * lookalikes, width)
        del beam  # The searches need its memory.
        yield steps


def _tidied(method: Method, steps: list[int]) -> list[int]:
    """Depth first, a win may wander. Cut its detours, and let a narrow beam finish it early."""
    if len(steps) <= _USUAL_STEPS:
        return steps
    steps, position = _without_detours(method.board, steps), method.board.start()
    for done in range(0, len(steps), _STRIDE):
        if not method.beam:
            break
        beam = method.beam(Allowance(), _FIRST_WIDTH, 1, 0)
        if beam.run(position, _SHORTEST_TURN) is Outcome.WON:
            return min(steps, steps[:done] + beam.winning_steps(), key=len)
        position = method.board.after(position, *steps[done : done + _STRIDE])
    return steps


def _without_detours(board: Board, steps: list[int]) -> list[int]:
    """Always take the step that leads furthest along the win."""
    position, along = board.start(), {}
    for done, step in enumerate(steps, 1):
        position = board.after(position, step)
        along[position] = done
    position, kept, done = board.start(), [], 0
    while done < len(steps):
        ways = ((along.get(end, 0), step, end) for step, end in board.successors(position))
        done, step, position = max(ways)
        kept.append(step)
    return kept
