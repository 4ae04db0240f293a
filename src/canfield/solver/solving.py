"""`solve`: a search within limits, and a replay of what it finds."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from types import EllipsisType

from canfield.game import DECK, Card, Deal, Game, Move, Rules, Table
from canfield.game.checks import wrong_type
from canfield.game.deals import deck_faults
from canfield.game.games import LOCAL_PAGE
from canfield.solver.lines import line_for
from canfield.solver.packing import boards_know, pack
from canfield.solver.race import Race
from canfield.solver.search import Progress, Search
from canfield.solver.shortcuts import EVERY_SHORTCUT, Shortcut, new_race, new_search, suits_a_race
from canfield.solver.shortening import Shortening

DEFAULT_TIMEOUT = 10.0
DEFAULT_MEMORY_MB = 512

# The clock and the caller are consulted after this many positions: about once a millisecond.
_STRETCH = 8192
_OUT_OF_REACH = 10**15  # More seconds, megabytes or positions than any search can use.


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
) -> Solution:
    """Search for a win from `position`.

    The verdict is `unknown` if the search passes `timeout` seconds, `memory_mb` megabytes or
    `max_positions`, or if `cancelled` returns true: it is asked about once a millisecond. With no
    timeout, every machine gives the same answer, so `max_positions` lifts the default of 10
    seconds. The search releases the GIL.

    With `short` it goes on looking for shorter wins, until it reaches one of those limits or has
    proved that there is none. `on_win` is then given the first win, as soon as it is found.
    """
    if isinstance(position, Table):
        _check_table(position)
    elif not isinstance(position, Game):
        raise wrong_type("position", "a Game, such as Game(deal), or a Table", position)
    table = position.table if isinstance(position, Game) else position
    if table.has_stand_ins:
        raise ValueError(
            "the order of this table's unseen cards is made up, so no verdict on it is true: "
            "solve a guess from the view's sample(), or ask analyse for each move's chance"
        )
    timeout = timeout_for(timeout, max_positions)
    solver = Solver(
        timeout=timeout, memory_mb=memory_mb, max_positions=max_positions, cancelled=cancelled
    )
    solution = solver.solve(table)
    if short and on_win and solution.moves:
        on_win(solution)
    solution = solver.shorten(table, solution) if short else solution
    return replace(solution, _game=position) if isinstance(position, Game) else solution


def timeout_for(timeout: float | EllipsisType | None, max_positions: float | None) -> float | None:
    """The timeout that was given, or else the default."""
    if isinstance(timeout, EllipsisType):
        return DEFAULT_TIMEOUT if max_positions is None else None
    return timeout


class Solver:
    """Solves tables of one game within one allowance, and learns from each for the next."""

    def __init__(
        self,
        *,
        timeout: float | None = None,
        memory_mb: float | None = DEFAULT_MEMORY_MB,
        max_positions: float | None = None,
        cancelled: Callable[[], bool] | None = None,
        shortcuts: Shortcut = EVERY_SHORTCUT,
    ) -> None:
        if cancelled and not callable(cancelled):
            raise wrong_type("cancelled", "a function or None", cancelled)
        self._began, self._cancelled = time.perf_counter(), cancelled
        self._timeout = _limit("timeout", timeout, 0)
        self._max_positions = int(_limit("max_positions", max_positions, 0))
        # A sixteenth is left for what the tables do not count.
        self._memory_bytes = int(_limit("memory_mb", memory_mb, 1) * 1_000_000) * 15 // 16
        self._shortcuts = shortcuts
        self._positions = 0
        self._search: Search | None = None
        self._searched: object = None

    def solve(self, table: Table) -> Solution:
        verdict, moves = Verdict.UNWINNABLE, None
        if table.rules.take_back and Shortcut.TAKE_BACK_LAST in self._shortcuts:
            # A win with no take-back is a win, and both quicker to find and better to look at.
            verdict, moves = self._solve(table, take_back=False)
        if moves is None:
            verdict, moves = self._solve(table, table.rules.take_back)
        reached, played = table.play_while_legal(moves or ())
        if moves is None or played < len(moves) or not reached.is_won:
            if not boards_know(table.rules):
                verdict, moves = Verdict.UNKNOWN, None
            elif moves is not None:
                raise AssertionError(f"the solver's line does not win from {table!r}")
        return Solution(verdict, moves or (), self._positions, time.perf_counter() - self._began)

    def shorten(self, table: Table, solution: Solution) -> Solution:
        """The shortest win that the rest of the allowance can find, given any win."""
        if solution.verdict is not Verdict.WINNABLE:
            return solution
        self._search = None  # Frees its memory first.
        shortening = Shortening(table, solution.moves, self._memory_bytes, self._allowance)
        shortening.exhaust()
        self._positions += shortening.positions
        seconds = time.perf_counter() - self._began
        return Solution(
            solution.verdict, shortening.line, self._positions, seconds, shortening.is_shortest
        )

    def _solve(self, table: Table, take_back: bool) -> tuple[Verdict, tuple[Move, ...] | None]:
        search = self._search_for(table, take_back)
        start = search.board.packed()
        progress = search.advance(0)
        while progress is Progress.PAUSED and (stretch := self._allowance()):
            before = search.positions
            try:
                progress = search.advance(stretch)
            except MemoryError:  # The system's limit is lower than the caller's.
                progress, self._search = Progress.OUT_OF_MEMORY, None  # Its memo is half grown.
            self._positions += search.positions - before
        if progress is not Progress.WON:
            return verdict_of(progress), None
        steps = search.winning_steps()  # This may move the board.
        search.board.arrange(start)
        return Verdict.WINNABLE, line_for(table, search.board, steps)

    def _search_for(self, table: Table, take_back: bool) -> Search | Race:
        """A search that begins at `table`: that of the last table, if it fits this one."""
        if suits_a_race(table):
            # It starts afresh, or what it had learnt could change the winner, and so the line.
            self._search = None
            return new_race(table, take_back, self._memory_bytes, self._shortcuts)
        searched = (table.reserve, table.waste + table.stock, take_back)
        if self._search is None or searched != self._searched:
            self._search = None  # Frees its memory first.
            self._search = new_search(table, take_back, self._memory_bytes, self._shortcuts)
            self._searched = searched
        else:
            self._search.board.arrange(pack(table, self._search.board))
        self._search.begin()
        return self._search

    def _allowance(self, uncounted: int = 0) -> int:
        """How many positions may be searched before the limits are checked again."""
        if time.perf_counter() - self._began >= self._timeout:
            return 0
        if self._cancelled and self._cancelled():
            return 0
        return min(_STRETCH, self._max_positions - self._positions - uncounted)


def _limit(name: str, value: float | None, least: int) -> float:
    """A caller's limit as a plain, finite number."""
    if value is None:
        return _OUT_OF_REACH
    try:
        if value >= least:
            return float(min(value, _OUT_OF_REACH))
    except TypeError:
        raise wrong_type(name, "a number or None", value) from None
    raise ValueError(f"{name} must be None, or {least} or more, not {value}")


def verdict_of(progress: Progress) -> Verdict:
    if progress is Progress.WON:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if progress is Progress.LOST else Verdict.UNKNOWN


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
