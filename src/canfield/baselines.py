"""Our own players that cannot peek, as strategies for `evaluate`. docs/coach.md describes them."""

from canfield.coach import planner, players
from canfield.coach.taught import TaughtPlayer
from canfield.coach.view import View
from canfield.game import Move
from canfield.game.errors import wrong_type

__all__ = ["best", "careless", "hasty", "sensible", "taught"]


class Baseline:
    """A player of the coach gives several moves at once. This hands them out one by one.

    It thinks again if the game has left its plan, so another strategy may call it now and then.
    """

    def __init__(self, name: str, player: players.Player) -> None:
        self.__name__, self._player = name, player
        self._rest: tuple[Move, ...] = ()
        self._expected: object = None  # The next view of this very game, if the move is made.

    def __call__(self, view: View) -> Move | None:
        if not isinstance(view, View):
            raise wrong_type("view", "a View, as View.of(game) gives", view)
        plan = self._rest if self._expected == (view.seed, view.moves, view.table) else ()
        plan = plan or self._player(view, view.random)
        if not plan:
            return None
        move, self._rest = plan[0], plan[1:]
        self._expected = view.seed, (*view.moves, move), view.table.play(move)
        return move

    def __repr__(self) -> str:
        return f"<baseline {self.__name__}>"


careless = Baseline("careless", players.CARELESS)
sensible = Baseline("sensible", players.SENSIBLE)
taught = Baseline("taught", TaughtPlayer())
hasty = Baseline("hasty", planner.HASTY)
best = Baseline("best", planner.BEST)
