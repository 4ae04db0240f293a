"""A beam search, for the wins that a depth-first search is slow to reach, and for short ones.

Depth first, one early mistake is mended only when all that follows it has failed. A beam keeps a
*layer* of positions for each length of line. Each position *offers* its steps to the layers that
they lead to, and each layer takes its `width` cheapest offers that lead somewhere new. It takes few
of one kind, since those tend to fail together.

With no width it takes them all, and is a breadth-first search.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from canfield.solver.allowance import Allowance, Buffer
    from canfield.solver.board import Board
    from canfield.solver.costs import Cost
    from canfield.solver.declared import (
        COSTS,
        MOST_STEPS,
        Link,
        Offer,
        Outcome,
        Position,
        Words,
        copy,
        holds,
        memset,
        scaled,
    )
    from canfield.solver.layout import PackedPosition
    from canfield.solver.memo import Memo
    from canfield.solver.search import EasierGame

KINDS_A_POSITION = 8  # so that two kinds seldom share a count


class Beam:
    """Good for one run."""

    by_layer: Words  # the first offer to each coming layer, round and round
    by_cost: Words  # the first offer of each cost, in the layer that is being filled
    steps: Words
    recent: int

    def __init__(
        self,
        board: Board,
        cost: Cost,
        memo: Memo,
        allowance: Allowance,
        width: int,
        lookalikes: int = 1,
        to_beat: int = 2**31,
        easier: EasierGame | None = None,
    ) -> None:
        """A layer takes `lookalikes` positions of a kind, and none that is lost in `easier`."""
        self.board, self.cost, self.memo, self.allowance = board, cost, memo, allowance
        self.width, self.lookalikes, self.to_beat, self.easier = width, lookalikes, to_beat, easier
        self.positions, self.links = Buffer(allowance), Buffer(allowance)
        self.offers, self.kinds = Buffer(allowance), Buffer(allowance)
        # Only the recent positions can have offers left, so the others are written over.
        self.recent = 2 ** (width * (cost.longest_step + 1) or 2**32).bit_length() - 1
        self.size = self.layer = self.taken = self.offer_count = self.spare_offer = 0
        self.was_full = False

    @cython.locals(stop=cython.ulonglong)
    def run(self, position: PackedPosition, positions: int) -> Outcome:
        """Search so many positions at most. LOST means only that the beam died out."""
        at = cython.declare(Position)
        self.board.layout.unpack(position, cython.address(at))
        stop = self.allowance.positions + positions
        with cython.nogil:
            outcome = self._search(cython.address(at), stop)
        return outcome  # noqa: RET504, for it becomes an object only with the GIL

    def winning_steps(self) -> list[int]:
        steps, link = [], self._link(self.size)
        while link.parent:
            steps.append(link.step)
            link = self._link(link.parent)
        return steps[::-1]

    def _search(self, start: Position, stop: int) -> Outcome:
        if not (holds(self.kinds, 4 * KINDS_A_POSITION * self.width + 4) and self._has_room()):
            return Outcome.OUT_OF_MEMORY
        memset(self.kinds.start, 0, 4 * KINDS_A_POSITION * self.width + 4)
        self._offer(0).parent = 0
        outcome, last_busy = self._visit(start, self._offer(0), stop), 0
        while outcome == Outcome.LOST and self.layer < last_busy + self.cost.longest_step:
            self.layer, self.taken = self.layer + 1, 0
            outcome = self._fill_layer(stop)
            if self.taken:
                last_busy = self.layer
                memset(self.kinds.start, 0, 4 * KINDS_A_POSITION * self.width)
        return outcome

    def _fill_layer(self, stop: int) -> Outcome:
        cheapest, dearest = COSTS, 0
        following, self.by_layer[self.layer % 256] = self.by_layer[self.layer % 256], 0
        while following:
            number, offer = following, self._offer(following)
            following, offer.next, self.by_cost[offer.cost] = (
                offer.next,
                self.by_cost[offer.cost],
                number,
            )
            cheapest, dearest = min(cheapest, offer.cost), max(dearest, offer.cost)

        at, outcome = cython.declare(Position), Outcome.LOST
        for cost in range(cheapest, dearest + 1):
            while self.by_cost[cost] and outcome == Outcome.LOST:
                number, offer = self.by_cost[cost], self._offer(self.by_cost[cost])
                self.by_cost[cost], offer.next, self.spare_offer = (
                    offer.next,
                    self.spare_offer,
                    number,
                )
                if self.width and self.taken == self.width:
                    self.was_full = True
                    continue
                copy(cython.address(at), self._position(offer.parent))
                self.board.take(cython.address(at), offer.step)
                outcome = self._visit(cython.address(at), offer, stop)
        return outcome

    def _visit(self, at: Position, offer: Offer, stop: int) -> Outcome:
        """If the position is new, add it to this layer. LOST means no win so far."""
        counts = cython.cast(cython.p_uint, self.kinds.start)
        kind = scaled(self.cost.kind(at), KINDS_A_POSITION * self.width)
        if (self.width and counts[kind] == self.lookalikes) or self.memo.meet(
            at
        ) != Outcome.UNKNOWN:
            return Outcome.LOST
        if not self.allowance.spend(stop):
            return Outcome.UNKNOWN
        if self.easier is None or self.easier.decide(at, stop) != Outcome.LOST:
            counts[kind] += 1
            self.size, self.taken = self.size + 1, self.taken + 1
            self._link(self.size).step, self._link(self.size).parent = offer.step, offer.parent
            if self.board.is_won(at):
                return Outcome.WON
            copy(self._position(self.size), at)
            self._make_offers(at)
        return Outcome.LOST if self._has_room() else Outcome.OUT_OF_MEMORY

    def _make_offers(self, at: Position) -> None:
        after = cython.declare(Position)
        for index in range(self.board.list_steps(at, self.steps)):
            step = self.steps[index]
            layer = self.layer + self.cost.length(at, step)
            copy(cython.address(after), at)
            self.board.take(cython.address(after), step)
            if layer + self.cost.least_left(cython.address(after)) >= self.to_beat:
                continue
            number = self.spare_offer
            if number:
                self.spare_offer = self._offer(number).next
            else:
                number = self.offer_count = self.offer_count + 1
            offer = self._offer(number)
            offer.step, offer.parent = step, self.size
            offer.cost = min(self.cost.of(cython.address(after)), COSTS - 1)
            offer.next, self.by_layer[layer % 256] = self.by_layer[layer % 256], number

    def _has_room(self) -> bool:
        """Whether one more position can be visited."""
        return (
            holds(self.positions, cython.sizeof(Position) * (min(self.size + 1, self.recent) + 1))
            and holds(self.links, cython.sizeof(Link) * (self.size + 2))
            and holds(self.offers, cython.sizeof(Offer) * (self.offer_count + MOST_STEPS + 1))
            and self.memo.has_room()
        )

    def _position(self, number: int) -> Position:
        number &= self.recent
        return cython.cast(cython.pointer(Position), self.positions.start) + number

    def _offer(self, number: int) -> Offer:
        return cython.cast(cython.pointer(Offer), self.offers.start) + number

    def _link(self, number: int) -> Link:
        return cython.cast(cython.pointer(Link), self.links.start) + number
