"""Whole games by the quick player, which cannot peek and takes some tens of microseconds a game.

It gives each position a cost, and takes the fewest steps that lower it. Failing that, it turns the
stock. Of the stock it uses only the waste's top, and it looks past no step that shows a card of the
reserve. So the board may hold the true order of the hidden cards, or a guess.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from canfield.solver.board import Board
    from canfield.solver.declared import (
        LAST_CARDS,
        MIXER,
        MOST_STEPS,
        Position,
        Words,
        copy,
        count,
        index_of,
        lowest,
        scaled,
    )
    from canfield.solver.layout import PackedPosition

# What a card costs in the reserve, in the stock or the waste, and in a column. There it costs more
# as a root, and more if it is of the last rank and covers a base card.
IN_RESERVE, IN_STOCK, IN_COLUMN, AS_ROOT, ROUND_THE_WRAP = 60, 36, 10, 8, 20
NOISE = 4  # Up to this much is added by chance, to choose among equals.
FURTHEST_LOOK = 3  # steps
POSITIONS_A_LOOK = 200
PATIENCE = 3  # redeals with no card played, after which it gives up


class Playouts:
    best: Position
    shuffled: Words

    def __init__(self, board: Board, seed: int, misses: int) -> None:
        """`misses` is how many times in 100 it turns the stock without a look."""
        self.board, self.layout, self.state, self.misses = board, board.layout, seed, misses
        self.positions = 0

    def shuffle(self, reserve: int, places: int) -> None:
        """Shuffle so many cards at the bottom of the reserve with those at these places."""
        size, rest = reserve, places
        for index in range(reserve):
            self._shuffle_in(self.layout.reserve_cards[index + 1], index)
        while rest:
            self._shuffle_in(self.layout.card_at[index_of(lowest(rest))], size)
            rest, size = rest & rest - 1, size + 1
        self.layout.reorder(reserve, places, self.shuffled)

    def play(self, position: PackedPosition, turns_first: bool = False) -> int:
        """Play on from `position`, and say how many cards get home."""
        unpacked, idle_redeals = cython.declare(Position), 0
        at = cython.address(unpacked)
        self.layout.unpack(position, at)
        if turns_first:
            self.layout.turn(at)
        while idle_redeals <= PATIENCE:
            all_turned = at.stock == at.waste
            can_turn = not all_turned or (at.stock != 0 and at.redeals != 0)
            overlooks = can_turn and self._random(100) < self.misses
            if not overlooks and self._improve(at):
                idle_redeals = 0
            elif can_turn:
                idle_redeals += all_turned
                self.layout.turn(at)
            else:
                break
        return count(at.home)

    def _improve(self, at: Position) -> bool:
        """Go to the cheapest of the nearest positions that cost less than this one, if any do."""
        self.lowest_cost = cost = self._cost(at)
        self.stop = self.positions + POSITIONS_A_LOOK
        for further in range(FURTHEST_LOOK):
            self._look(at, further)
            if self.lowest_cost < cost:
                copy(at, cython.address(self.best))
                return True
        return False

    def _look(self, at: Position, further: int) -> None:
        steps, position = cython.declare(cython.ulonglong[MOST_STEPS]), cython.declare(Position)
        after = cython.address(position)
        at.this_pass, at.next_pass = self.layout.waste_top(at), 0
        for index in range(self.board.list_steps(at, steps)):
            if self.positions >= self.stop:
                return
            copy(after, at)
            self.board.take(after, steps[index])
            self.positions += 1
            if not further:
                cost = self._cost(after) + self._random(NOISE)
                if cost < self.lowest_cost:
                    self.lowest_cost, self.best = cost, position
            elif after.reserve == at.reserve:
                self._look(after, further - 1)

    def _cost(self, at: Position) -> int:
        return (
            IN_RESERVE * at.reserve
            + IN_STOCK * count(at.stock)
            + IN_COLUMN * count(at.columns)
            + AS_ROOT * count(at.roots)
            + ROUND_THE_WRAP * count(at.columns & ~at.roots & LAST_CARDS)
        )

    def _shuffle_in(self, card: int, size: int) -> None:
        index = self._random(size + 1)
        self.shuffled[size] = self.shuffled[index]
        self.shuffled[index] = card

    def _random(self, below: int) -> int:
        """From the top bits of a linear congruential generator, which are its best."""
        self.state = self.state * MIXER + 1
        return scaled(self.state, below)
