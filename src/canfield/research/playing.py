"""One game by a strategy, which is shown only views."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from reprlib import repr as short_repr
from threading import RLock
from typing import Literal, NamedTuple

from canfield.coach.view import View
from canfield.game import Game, Move, Rules, Table, format_moves
from canfield.research.runs import DealName, named

Strategy = Callable[[View], Move | None]
Ending = Literal["won", "gave up", "stuck", "circled"]

# A random strategy, or one with a memory, may come back to a position and then do better.
MAX_VISITS = 10
_MOST_MOVES = 10_000  # Ends a game that wanders without repeating. The page opens no longer one.

# A caller's threads share the generators, and whatever a strategy remembers.
_ONE_GAME_AT_A_TIME = RLock()


class Trial(NamedTuple):
    """All that a game depends on, besides the strategy and the deal."""

    rules: Rules
    seed: int
    max_visits: int


class Result(NamedTuple):
    """How one game went."""

    deal: DealName
    won: bool
    home: int
    ending: Ending
    moves: tuple[Move, ...]


class StrategyError(RuntimeError):
    """A strategy raised an error, or gave no legal move. `game` is where it stood."""

    def __init__(self, fault: str, game: Game, raised: bool) -> None:
        super().__init__(fault, game, raised)
        self.fault, self.game, self.raised = fault, game, raised

    def __str__(self) -> str:
        deal, rules, moves = self.game.deal, self.game.rules, self.game.moves
        return (
            f"the strategy {self.fault}\nTo see the position: canfield replay "
            f'{deal.number or deal} --rules {rules} --moves "{format_moves(moves)}"'
        )


def play(strategy: Strategy, trial: Trial, deal: DealName) -> Result:
    rules, seed, max_visits = trial
    game = Game(named(deal), rules)
    view, true_table, played = View.of(game, seed), game.table, 0
    visits: dict[object, int] = {}
    luck = View.of(game, seed).random.getrandbits(32)  # It leaves the dice of `view` unrolled.
    with _ONE_GAME_AT_A_TIME, _shared_generators_seeded(luck):
        while not (ending := ending_at(view, visits, max_visits)):
            try:
                move = strategy(view)
            except (Exception, SystemExit) as error:
                fault = f"raised {type(error).__name__}: {error}"
                raise StrategyError(fault, game.play(*view.moves), raised=True) from error
            if move is None:
                ending = "gave up"
                break
            table, known, moves = view.table, view.stock_is_known, (*view.moves, move)
            after, legal = table.play_while_legal((move,) if isinstance(move, Move) else ())
            if not legal:
                raise StrategyError(_fault(table, move), game.play(*view.moves), raised=False)
            # Most moves turn up no card, and then the view follows without the true table.
            if len(after.reserve) == len(table.reserve) and (known or move.card):
                view = View(after, known, moves, seed)
            else:
                true_table, played = true_table.play(*moves[played:]), len(moves)
                view = View.of_table(true_table, known, moves, seed)
    return Result(deal, ending == "won", view.table.home, ending, view.moves)


def ending_at(view: View, visits: dict[object, int], max_visits: int) -> Ending | None:
    """Counts this visit to the position, and says whether the game ends here."""
    table = view.table
    if not (table.stock or table.next_turn() or table.legal_moves()):
        return "won" if table.is_won else "stuck"
    # Cards only leave the reserve and the stock, so within a game their sizes say it all.
    position = (table.columns, len(table.reserve), len(table.stock), len(table.waste))
    visits[position] = count = visits.get(position, 0) + 1
    return "circled" if count > max_visits or len(view.moves) == _MOST_MOVES else None


def _fault(table: Table, move: object) -> str:
    if isinstance(move, Move):
        return f"made the illegal move {move}: {table.refusal(move)}"
    return f"returned {short_repr(move)}: it must return one Move, or None to give up"


@contextmanager
def _shared_generators_seeded(seed: int) -> Iterator[None]:
    """For a strategy that calls `random.choice` or NumPy's, and not `view.random`."""
    numpy = sys.modules.get("numpy")
    before, numpy_before = random.getstate(), numpy and numpy.random.get_state()
    random.seed(seed)
    if numpy:
        numpy.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)
        if numpy:
            numpy.random.set_state(numpy_before)
