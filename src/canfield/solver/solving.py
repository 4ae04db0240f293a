"""`solve`: a search within limits, and a replay of what it finds."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from types import EllipsisType

from canfield.game import DECK, Card, Deal, Game, Move, Rules, Table
from canfield.game.deals import deck_faults
from canfield.game.errors import wrong_type
from canfield.game.games import LOCAL_PAGE
from canfield.solver.allowance import NO_LIMIT, Allowance, Outcome
from canfield.solver.lines import line_for
from canfield.solver.methods import method_for, traits_of, without_take_back
from canfield.solver.race import race
from canfield.solver.shortening import Shortening

DEFAULT_TIMEOUT = 10.0
DEFAULT_MEMORY_MB = 512


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """What a search found. `moves` win from the position asked about, or are empty.

    `shortest` says that no win has fewer moves, which only a search for a short win can prove.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
    shortest: bool = False
    _game: Game | None = field(default=None, compare=False, repr=False)

    def link(self, page: str = LOCAL_PAGE) -> str:
        """The address that opens the game at `page`, with `moves` played."""
        if self._game is None:
            raise ValueError("a link needs a deal, which a Table lacks: solve a Game instead")
        return self._game.play(*self.moves).link(page)


def solve(
    position: Game | Table,
    *,
    timeout: float | EllipsisType | None = ...,
    memory_mb: float | None = DEFAULT_MEMORY_MB,
    max_positions: float | None = None,
    cancelled: Callable[[], bool] | None = None,
    short: bool = False,
    on_win: Callable[[Solution], object] | None = None,
    plain: bool = False,
) -> Solution:
    """Search for a win from `position`.

    The verdict is `unknown` if the search passes `timeout` seconds, `memory_mb` megabytes or
    `max_positions`, or if `cancelled` returns true: it is asked about once a millisecond. With no
    timeout, every machine gives the same answer, so `max_positions` lifts the default of 10
    seconds. The search releases the GIL.

    With `short` it goes on looking for shorter wins, until it reaches one of those limits or has
    proved that there is none. `on_win` is then given the first win, as soon as it is found.

    With `plain` it takes no shortcuts, but tries every legal move: that
    is far slower, and confirms a loss without trusting them.
    """
    if isinstance(position, Table):
        _check_table(position)
    elif not isinstance(position, Game):
        raise wrong_type("position", "a Game, such as Game(deal), or a Table", position)
    table = position.table if isinstance(position, Game) else position
    if table.stand_ins:
        raise ValueError(
            "the order of this table's unseen cards is made up, so no verdict on it is true: "
            "solve a guess from the view's sample(), or ask analyse for each move's chance"
        )
    began = time.perf_counter()
    allowance = allowance_for(
        timeout_for(timeout, max_positions), memory_mb, max_positions, cancelled
    )
    verdict, moves = _decide(table, allowance, plain)
    game = position if isinstance(position, Game) else None

    def solution(moves: tuple[Move, ...], shortest: bool = False) -> Solution:
        seconds = time.perf_counter() - began
        return Solution(verdict, moves, allowance.positions, seconds, shortest, game)

    if not short or verdict is not Verdict.WINNABLE:
        return solution(moves)
    if on_win and moves:
        on_win(solution(moves))
    shortening = Shortening(table, moves, allowance)
    shortening.exhaust()
    return solution(shortening.line, shortening.is_shortest)


def timeout_for(timeout: float | EllipsisType | None, max_positions: float | None) -> float | None:
    """The timeout that was given, or else the default."""
    if isinstance(timeout, EllipsisType):
        return DEFAULT_TIMEOUT if max_positions is None else None
    return timeout


def allowance_for(
    timeout: float | None,
    memory_mb: float | None,
    max_positions: float | None,
    cancelled: Callable[[], bool] | None = None,
) -> Allowance:
    """The limits of `solve`, checked. The clock starts now."""
    if cancelled and not callable(cancelled):
        raise wrong_type("cancelled", "a function or None", cancelled)
    deadline = time.perf_counter() + _limit("timeout", timeout, 0)
    # A sixteenth is left for what the tables do not count.
    memory_bytes = min(int(_limit("memory_mb", memory_mb, 1) * 1_000_000) * 15 // 16, NO_LIMIT)
    return Allowance(
        memory_bytes,
        int(_limit("max_positions", max_positions, 0)),
        lambda: time.perf_counter() >= deadline or bool(cancelled and cancelled()),
    )


def _decide(table: Table, allowance: Allowance, plain: bool) -> tuple[Verdict, tuple[Move, ...]]:
    if table.rules.take_back and not plain:
        # A win with no take-back is a win, and both quicker to find and better to look at.
        verdict, moves = _decide(without_take_back(table), allowance, plain)
        if verdict is Verdict.WINNABLE:
            return verdict, moves
    method = method_for(table, allowance, plain)
    outcome, steps = race(method, allowance)
    if outcome is Outcome.WON:
        moves = line_for(table, method.board, steps)
        reached, played = table.play_while_legal(moves)
        if played == len(moves) and reached.is_won:
            return Verdict.WINNABLE, moves
    if not traits_of(table.rules).is_played:
        return Verdict.UNKNOWN, ()
    if outcome is Outcome.WON:
        raise AssertionError(f"the solver's line does not win from {table!r}")
    return verdict_of(outcome), ()


def _limit(name: str, value: float | None, least: int) -> float:
    """A caller's limit as a plain, finite number."""
    if value is None:
        return NO_LIMIT
    try:
        if value >= least:
            return float(min(value, NO_LIMIT))
    except TypeError:
        raise wrong_type(name, "a number or None", value) from None
    raise ValueError(f"{name} must be None, or {least} or more, not {value}")


def verdict_of(outcome: Outcome) -> Verdict:
    if outcome is Outcome.WON:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if outcome is Outcome.LOST else Verdict.UNKNOWN


@lru_cache  # A planner solves thousands of tables under one set of rules.
def _dealt_stock(rules: Rules) -> int:
    return len(Table.from_deal(Deal(DECK), rules).stock)


def _check_table(table: Table) -> None:
    """A table that the caller put together may be one that the rules cannot lead to."""
    piles = (table.reserve, table.stock, table.waste, *table.columns, *table.foundations)
    if faults := deck_faults(chain(*piles)):
        raise ValueError(f"the table must hold each of the 52 cards once: {faults}")
    rules = table.rules
    if len(table.reserve) > rules.reserve or len(table.stock + table.waste) > _dealt_stock(rules):
        raise ValueError("the reserve or the stock holds more cards than a deal gives it")
    if rules.refill == "auto" and table.reserve and not all(table.columns):
        raise ValueError("no column may be empty while the reserve has cards")
    for column in table.columns:
        if not all(map(table.builds_on, column[1:], column)):
            raise ValueError("each column must be built down as the rules say")
    for pile in table.foundations:
        ranks = ((table.base_rank + height - 1) % 13 + 1 for height in range(len(pile)))
        if pile != tuple(Card(rank, pile[0].suit) for rank in ranks):
            raise ValueError("each foundation must be built up in suit from the base rank")
