"""From any win to a short one, and to a proof that it is the shortest where that can be had."""

from __future__ import annotations

from itertools import count

from canfield.game import Move, Table
from canfield.solver.allowance import NO_LIMIT, Allowance, Outcome
from canfield.solver.beam import Beam
from canfield.solver.column_board import ColumnBoard
from canfield.solver.costs import ShortWin
from canfield.solver.layout import Layout
from canfield.solver.lines import line_for
from canfield.solver.memo import Memo
from canfield.solver.methods import SAFE_ROUNDS, traits_of
from canfield.solver.quick_losses import Deadlocks

_FIRST_WIDTH = 32
_STARTS = (0, 0.2, 0.4, 0.6)  # as shares of the known line
_PROOF_POSITIONS_A_WIDTH = 16  # This gives the proof about a tenth of the effort.
_NARROW_BEAM_BYTES = 64_000_000


def shortened(table: Table, line: tuple[Move, ...], width: int) -> tuple[Move, ...]:
    """`line`, or a shorter win that one narrow beam finds."""
    shortening = Shortening(table, line, Allowance(_NARROW_BEAM_BYTES))
    shortening.improve(width, later_width=width)
    return shortening.line


class Shortening:
    """Improves `line`, which wins from `table`. The result never depends on the machine's speed."""

    def __init__(self, table: Table, line: tuple[Move, ...], allowance: Allowance) -> None:
        self.line, self.is_shortest = line, not line
        self._table, self._allowance = table, allowance
        self._can_go_on = bool(line) and traits_of(table.rules).is_played

    def exhaust(self) -> None:
        """Search ever wider, until the line is proved the shortest or a limit is reached."""
        for widening in count():
            if self.is_shortest or not self._can_go_on:
                return
            # Width finds more than other weights or a later start do, so it gets the most.
            width = _FIRST_WIDTH << widening
            self.improve(width, max(width // 8, _FIRST_WIDTH), widening)
            self.prove(_PROOF_POSITIONS_A_WIDTH * width)

    def improve(self, width: int, later_width: int, variation: int = 0) -> None:
        """A beam can miss the one way through a hard opening. Then others try from further on."""
        for share in _STARTS:
            kept = int(share * len(self.line))
            if self._search(kept, later_width if kept else width, variation) is Outcome.WON:
                return

    def prove(self, positions: int) -> None:
        """Try every line that could be shorter, if so many positions are enough for that.

        The steps of a `ColumnBoard` are the rulebook's moves, less those that only change the order
        of the columns, and a turn of the stock loses nothing by waiting until its card is wanted.
        """
        self.is_shortest = self._search(0, 0, 0, positions) in (Outcome.WON, Outcome.LOST)

    def _search(self, kept: int, width: int, variation: int, positions: int = NO_LIMIT) -> Outcome:
        """Look for a shorter way on from the first `kept` moves, and take it."""
        if not self._can_go_on:
            return Outcome.UNKNOWN
        start, allowance = self._table.play(*self.line[:kept]), self._allowance
        # Shortcuts lose no win, but a proof of the shortest should rest on the bare rules.
        takes_shortcuts = width != 0 and traits_of(start.rules).is_argued
        board = ColumnBoard(Layout(start), start.rules, SAFE_ROUNDS if takes_shortcuts else 0)
        cost, to_beat = ShortWin(board.layout, variation), len(self.line) - kept
        easier = Deadlocks() if takes_shortcuts and start.rules.move == "column" else None
        beam = Beam(board, cost, Memo(allowance), allowance, width, 1, to_beat, easier)
        outcome = beam.run(board.start(), positions)
        self._can_go_on = not allowance.is_spent and outcome is not Outcome.OUT_OF_MEMORY
        if outcome is Outcome.WON:
            rest = line_for(start, board, beam.winning_steps())
            if not start.play_while_legal(rest)[0].is_won:
                raise AssertionError(f"the short line does not win from {start!r}")
            self.line = self.line[:kept] + rest
        return outcome
