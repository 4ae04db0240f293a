"""What a beam looks for. No one set of weights suits every deal, so beams take turns with some."""

from __future__ import annotations

import cython

if not cython.compiled:
    from canfield.solver.column_board import blocked_columns, tangled
    from canfield.solver.declared import ALL_CARDS, ROW, Position, count, mixed, of_same_rank
    from canfield.solver.layout import Layout


class Cost:
    longest_step: int

    def of(self, at: Position) -> int:
        """A guess at how far the win is. Only the order that it gives to positions matters."""
        raise NotImplementedError

    def kind(self, at: Position) -> int:
        """A hash that is the same for positions that tend to fare alike."""
        raise NotImplementedError

    def length(self, at: Position, step: int) -> int:
        """How many layers on `step` leads."""
        return 1

    def least_left(self, at: Position) -> int:
        """A length that no win from here can beat."""
        return 0


# What a card costs in the reserve, in a column, and on top of that as a root.
_ANY_WIN = ((24, 14, 6), (40, 8, 12), (14, 14, 20))
_TANGLED = 4  # on top again
# What a card of the stock or the waste costs, by how often it can still be turned up. So turning
# past a card is charged for, and most of all in the last pass.
_IN_STOCK = (36, 18, 13, 11, 8, 8)


class AnyWin(Cost):
    def __init__(self, layout: Layout, variation: int, can_tangle: bool) -> None:
        self.layout, self.longest_step = layout, 1
        self.in_reserve, self.in_column, self.as_root = _ANY_WIN[variation % len(_ANY_WIN)]
        self.in_stock, self.when_tangled = _IN_STOCK, _TANGLED if can_tangle else 0

    def of(self, at: Position) -> int:
        redeals = min(at.redeals, 4)
        return (
            self.in_reserve * at.reserve
            + self.in_column * count(at.columns)
            + self.as_root * count(at.roots)
            + (self.when_tangled * count(tangled(at)) if self.when_tangled else 0)
            + self.in_stock[redeals] * count(at.waste)
            + self.in_stock[redeals + 1] * count(at.stock & ~at.waste)
        )

    def kind(self, at: Position) -> int:
        """How far the game has come."""
        sizes = ((count(at.stock) << 6 | count(at.waste)) << 6 | at.reserve) << 6 | at.redeals
        return mixed(mixed(0, at.home | at.roots), sizes)


# What a card costs in the reserve, in the stock, in a column and as a root. Then the cost of a
# blocked column, of a rank that is not all home, and of a card in the last pass.
_SHORT_WIN = ((20, 14, 8, 8, 6, 6, 25), (16, 16, 11, 3, 8, 10, 20), (26, 12, 8, 10, 6, 0, 40))


class ShortWin(Cost):
    """Lengths are in moves, draws and redeals included, on `ColumnBoard`.

    So a card far down the stock competes only with what else as many moves can do.
    """

    def __init__(self, layout: Layout, variation: int) -> None:
        self.layout, self.longest_step = layout, 2 * (layout.places // layout.draw + 2)
        weights = _SHORT_WIN[variation % len(_SHORT_WIN)]
        self.in_reserve, self.in_stock, self.in_column, self.as_root = weights[:4]
        self.blocked_column, self.open_rank, self.in_last_pass = weights[4:]

    def of(self, at: Position) -> int:
        waste, unturned = count(at.waste), count(at.stock & ~at.waste)
        cost = (
            self.in_reserve * at.reserve
            + self.in_stock * (waste + unturned)
            + self.in_column * count(at.columns)
            + self.as_root * count(at.roots)
            + self.blocked_column * blocked_columns(at, 0)
            + self.open_rank * count(of_same_rank(ALL_CARDS ^ at.home) & ROW)
        )
        if at.redeals < 3:  # A card is dearer, the fewer times it can still be turned up.
            cost += self.in_last_pass * waste // (at.redeals + 1)
            cost += self.in_last_pass * unturned // (at.redeals + 2)
        return cost

    def kind(self, at: Position) -> int:
        """All but which twin a card lies on."""
        hashed = mixed(mixed(0, at.stock << 6 | count(at.waste)), at.home << 6 | at.reserve)
        return mixed(hashed, at.roots << 6 | at.redeals)

    def length(self, at: Position, step: int) -> int:
        return self.layout.turns_to(at, step & ALL_CARDS) + 1

    def least_left(self, at: Position) -> int:
        """Each card must go home, each blocked column lose a run, and the stock be turned."""
        draws = self.layout.draws(at.stock & ~at.waste)
        return 52 - count(at.home) + blocked_columns(at, 0) + draws
