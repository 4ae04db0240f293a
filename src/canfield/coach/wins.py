"""The wins that hints and "Show a win" follow: short ones, and for one table always the same."""

from functools import lru_cache
from itertools import accumulate

from canfield.coach.budgets import Meter
from canfield.game import Game, Move, Table
from canfield.solver.shortening import shortened

Line = tuple[Move, ...]

# The widths of the beam. Off the deal's line, a win is looked for afresh after each card played.
_WIDTH, _WIDTH_FOR_THE_DEAL = 32, 128
_POSITIONS_A_WIDTH = 250  # what a beam costs, in positions of the solver
_POSITIONS_FOR_THE_DEAL = 500_000


def short_win(table: Table, win: Line, meter: Meter) -> Line:
    """`win`, made short. That is quick and is never cut off, but it counts against the budget."""
    meter.charge(_WIDTH * _POSITIONS_A_WIDTH)
    return _shortened(table, win, _WIDTH)


def wins_along_the_deal(game: Game, meter: Meter) -> dict[Table, Line]:
    """For each table on the short win from the deal, the rest of that win."""
    dealt = Table.from_deal(game.deal, game.rules)
    win = meter.recall(dealt, _POSITIONS_FOR_THE_DEAL).moves
    return _wins_along(dealt, _shortened(dealt, win, _WIDTH_FOR_THE_DEAL))


@lru_cache(maxsize=16)
def _wins_along(table: Table, line: Line) -> dict[Table, Line]:
    tables = accumulate(line, Table.play, initial=table)
    return {each: line[at:] for at, each in enumerate(tables) if line[at:]}


@lru_cache(maxsize=256)
def _shortened(table: Table, win: Line, width: int) -> Line:
    line = shortened(table, win, width)
    tables = list(accumulate(line, Table.play, initial=table))
    return tuple(line[at] for at in without_circles(tables)[:-1])


def without_circles(tables: list[Table]) -> list[int]:
    """The way through `tables` that leaves each for the last time, as indexes."""
    last_visit = {table: at for at, table in enumerate(tables)}
    way = [last_visit[tables[0]]]
    while way[-1] + 1 < len(tables):
        way.append(last_visit[tables[way[-1] + 1]])
    return way
