"""The board for `build=any`, where any run moves, anything fills a space, and the reserve refills.

Like `colour_board`, it knows the columns only as a set of cards and their roots, and for the same
reason: a cover can move to an uncovered card of its holder's rank and back. But here all four cards
of a rank are twins. It plays no game with open cards.
"""

from __future__ import annotations

import cython

from canfield.game import Rules

if not cython.compiled:
    from canfield.solver.board import Board
    from canfield.solver.declared import (
        ALL_CARDS,
        BUILD,
        LAST_CARDS,
        Position,
        Words,
        count,
        lowest,
        of_same_rank,
        rank_down,
        rank_up,
        stacked,
        wanted_after,
    )
    from canfield.solver.layout import Layout


class RankBoard(Board):
    def __init__(self, layout: Layout, rules: Rules, safe_rounds: int = 0) -> None:
        Board.__init__(self, layout, rules, safe_rounds)
        self.may_cover = ALL_CARDS & ~LAST_CARDS if rules.wrap == "cut" else ALL_CARDS

    def list_steps(self, at: Position, steps: Words) -> int:
        wanted, top = wanted_after(at.home), self.layout.reserve_cards[at.reserve]
        safe = self._safe_cards(at, at.columns | top)
        steps[0] = lowest(safe & (at.columns | top))
        if steps[0]:
            return 1

        fitting = ALL_CARDS if at.ends == ALL_CARDS else rank_down(at.ends) & self.may_cover
        at_hand = top | self._reach_up_to(at, safe)
        homes = (at_hand | at.columns & at.ends) & wanted
        builds = (at_hand & ~safe | at.roots | self._cards_to_take_back(at)) & fitting
        return self._in_order(at, homes, builds, steps)

    def _holding_only(self, holders: int, cards: int) -> int:
        return holders & ~rank_up(of_same_rank(self.may_cover & ~cards))

    def take(self, at: Position, step: int) -> None:
        card = step & ALL_CARDS
        self.layout.pick_up(at, card)
        if step & BUILD:
            at.columns |= card
            at.home &= ~card
        else:
            at.columns &= ~card
            at.home |= card
        at.roots &= ~card
        self.normalise(at)

    def normalise(self, at: Position) -> None:
        at.on_odd_row = at.on_high_row = 0
        if at.reserve and count(at.roots) < self.column_count:
            at.roots |= self.layout.reserve_cards[at.reserve]
            at.columns |= at.roots
            at.reserve -= 1
        # With no refill to come, joining two runs can be undone. So all runs count as joined, and
        # any card as a cover wherever there is a holder for it.
        if not at.reserve:
            at.roots = 0
        # A bit for each column, at the rank of its end: where there are more cards than covers.
        ends = stacked(at.columns) & ~rank_up(stacked(at.columns & ~at.roots & self.may_cover))
        at.ends = (
            of_same_rank(ends) if at.reserve or count(ends) >= self.column_count else ALL_CARDS
        )
