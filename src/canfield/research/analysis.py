"""`analyse`: each legal move's verdict, and its chance on the cards seen. See docs/coach.md."""

from dataclasses import dataclass

from canfield.coach.budgets import VERDICT, Budget, Meter
from canfield.coach.chances import Tally, Trials
from canfield.coach.view import View
from canfield.game import Game, Move
from canfield.game.errors import as_int
from canfield.processes import STOPPING
from canfield.research.progress import progress_bar
from canfield.solver import Verdict

ORDERS = 400
_NO_LIMIT = Budget(10**15)  # Each search has its own, and the caller says how many there are.


@dataclass(frozen=True, slots=True)
class Choice:
    """`verdict` is about the true deal, if that is known. `chance` is good to within `error`."""

    move: Move
    verdict: Verdict | None
    chance: float
    error: float


@dataclass(frozen=True, slots=True)
class Analysis:
    """The `choices`, best first, and on how many `orders` of the unseen cards each was tried."""

    choices: tuple[Choice, ...]
    orders: int
    interrupted: bool

    def __str__(self) -> str:
        rows = (
            f"{each.move!s:<7} {each.chance:>4.0%} ± {each.error:<4.0%} {each.verdict or ''}"
            for each in self.choices
        )
        return "\n".join(map(str.rstrip, rows)) or "No move is legal."


def analyse(game: Game, *, orders: int = ORDERS, seed: int = 0, progress: bool = True) -> Analysis:
    """Weigh each legal move. Ctrl-C ends it early, with the figures so far."""
    view, count = View.of(game, seed), as_int("orders", orders, 1)
    moves, is_known = game.legal_moves(), not game.table.stand_ins
    verdicts = dict.fromkeys(moves if is_known else (), Verdict.UNKNOWN)
    tallies = dict.fromkeys(moves, Tally(0, 0, 0, is_sample=True))
    done, interrupted = 0, False
    try:
        with progress_bar(count, wanted=progress) as advance:
            for move in verdicts:
                advance(0, f"solving {move}")
                verdicts[move] = Meter(VERDICT).solve(game.table.play(move)).verdict
            for so_far in Trials(view, Meter(_NO_LIMIT), view.seed).of_moves(count):
                tallies, done = so_far, done + 1
                advance(done, f"{done:,} orders of the unseen cards")
                if STOPPING.is_set():  # This is how Ctrl-C reaches a worker.
                    raise KeyboardInterrupt
    except KeyboardInterrupt:
        interrupted = True
    choices = (
        Choice(move, verdicts.get(move), it.chance, it.error) for move, it in tallies.items()
    )
    return Analysis(tuple(sorted(choices, key=lambda it: -it.chance)), done, interrupted)
