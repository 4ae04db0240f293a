"""Hints: the next move of a winning line, and why."""

from collections.abc import Callable
from dataclasses import dataclass

from canfield.game import Game, Move
from canfield.solver import Verdict, solve


@dataclass(frozen=True, slots=True)
class Hint:
    """`move` is None when the game is won or known to be lost; `verdict` tells which."""

    move: Move | None
    reason: str
    verdict: Verdict

    @property
    def proved(self) -> bool:
        return self.verdict is not Verdict.UNKNOWN


def hint(game: Game, *, cancelled: Callable[[], bool] | None = None) -> Hint:
    if game.is_won:
        return Hint(None, "the game is won", Verdict.WINNABLE)
    solution = solve(game, timeout=1, cancelled=cancelled)
    if solution.verdict is Verdict.UNWINNABLE:
        return Hint(None, "this game can no longer be won", solution.verdict)
    if solution.moves:
        return Hint(solution.moves[0], "leads to a win", solution.verdict)
    return Hint(game.legal_moves()[0], "a guess: no win was found in time", solution.verdict)
