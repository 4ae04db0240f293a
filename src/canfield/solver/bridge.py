"""From the solver's steps to moves of cards in real columns.

A step leaves out which card is built on, and the moves between columns that can be undone. This
puts them in, each only when a step needs it. The C types are in bridge.pxd.
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from canfield.solver.board import ALL_CARDS, BUILD, POSITION_WORDS, Board, index_of, start_of
    from canfield.solver.layout import FREE, HOME, NONE, STOCK, Layout

_NEVER = 1 << 30
_CARD_AT = sorted(range(64), key=lambda card: index_of(1 << card))


def card_moves(start: Layout, board: Board, steps: list[int]) -> list[int]:
    """The moves that take `steps`, each as `card << 6 | onto`. The board must stand at `start`."""
    bridge = _Bridge(start, board)
    bridge.follow(list(steps))
    return bridge.moves


class _Bridge:
    def __init__(self, start: Layout, board: Board) -> None:
        self.layout = Layout()
        self.layout.copy(start)
        self.board, self.saved = board, array("Q", [0]) * POSITION_WORDS
        self.leaves_at = [_NEVER] * 52
        self.moves: list[int] = []

    def follow(self, steps: list[int]) -> None:
        for time, step in enumerate(steps):
            self.leaves_at[_card_of(step)] = time
        while steps:
            step = steps.pop(self._next_to_take(steps))
            self.board.take(step)
            card = _card_of(step)
            if step & BUILD:
                self._build(card)
                continue
            if self.layout.is_covered(card):
                self._uncover(card)
            self._move(card, HOME)

    def _next_to_take(self, steps: list[int]) -> int:
        """The first step that needs no other card moved, if it can go first.

        By the time that the others have their turn, their way is often clear.
        """
        stock_has_a_turn = True
        for at, step in enumerate(steps):
            card = _card_of(step)
            if self.layout.pile[card] == STOCK:
                if not stock_has_a_turn:
                    continue
                stock_has_a_turn = False
            direct = self._room(card) != NONE if step & BUILD else not self.layout.is_covered(card)
            if direct and (at == 0 or self._can_go_first(steps, at)):
                return at
        return 0

    def _can_go_first(self, steps: list[int], at: int) -> bool:
        if not self.board.allows(steps[at]):
            return False
        self.board.save(start_of(self.saved), 0)
        self.board.take(steps[at])
        for other, step in enumerate(steps):
            if other != at:
                if not self.board.allows(step):
                    break
                self.board.take(step)
        wins = self.board.is_won()
        self.board.load(start_of(self.saved), 0)
        return wins

    def _uncover(self, card: int) -> None:
        while self.layout.is_covered(card):
            cover = self.layout.over[card]
            if self._room(cover) == NONE:
                self._make_room(cover)
            else:
                self._move(cover, self._room(cover))

    def _build(self, card: int) -> None:
        while self._room(card) == NONE:
            self._make_room(card)
        self._move(card, self._room(card))

    def _room(self, card: int) -> int:
        holder = self._holder(card)
        return FREE if holder == NONE and self.layout.free_column() != NONE else holder

    def _holder(self, card: int) -> int:
        """A card that can take `card`. Of two, the one that stays longer."""
        first = (card + 1) % 26
        second = first + 26
        if self.leaves_at[second] > self.leaves_at[first]:
            first, second = second, first
        if self.layout.takes(first, card):
            return first
        return second if self.layout.takes(second, card) else NONE

    def _make_room(self, card: int) -> None:
        """Make one move towards a place for `card`, which has none now."""
        if self._split_circle(card):
            return
        for column in range(4):
            root = self.layout.roots[column]
            if self._holder(root) != NONE:
                self._move(root, self._holder(root))
                return
        for column in range(4):
            if self._split_circle(self.layout.roots[column]):
                return
        raise AssertionError("the board allowed a step for which the columns have no room")

    def _split_circle(self, card: int) -> bool:
        """If the run that starts with `card` ends in its own holder, move its end elsewhere."""
        pile = self.layout.pile[card]
        if pile >= HOME or self.layout.ends[pile] % 26 != (card + 1) % 26:
            return False
        part = self.layout.ends[pile]
        while part != card and self._holder(part) == NONE:
            part = self.layout.under[part]
        self._move(part, self._holder(part))
        return True

    def _move(self, card: int, onto: int) -> None:
        if onto == NONE or not self.layout.play(card, onto):
            raise AssertionError("the board allowed a step that the columns do not")
        self.moves.append(card << 6 | onto)


def _card_of(step: int) -> int:
    return _CARD_AT[index_of(step & ALL_CARDS)]
