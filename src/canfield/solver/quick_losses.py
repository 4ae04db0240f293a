"""Easier games that are decided with no search."""

from __future__ import annotations

import cython

from canfield.game import Rules

if not cython.compiled:
    from canfield.solver.column_board import blocked_columns
    from canfield.solver.declared import (
        ALL_CARDS,
        BASE_CARDS,
        BOTH_TWINS,
        ONE,
        SLOTS,
        Outcome,
        Position,
        Words,
        count,
        higher_in_suit,
        highest,
        index_of,
        lowest,
        memset,
        of_same_rank,
        stacked,
        wanted_after,
    )
    from canfield.solver.layout import Layout
    from canfield.solver.search import EasierGame

MOST_REDEALS = 2  # With more, the tests seldom prove anything.


class Deadlocks(EasierGame):
    """If only whole columns move, a card above a lower one of its suit waits for it for ever."""

    def decide(self, at: Position, stop: int) -> Outcome:
        self.looked_at = at.columns
        return Outcome.LOST if blocked_columns(at, 0) else Outcome.WON


class FewRedeals(EasierGame):
    """Two games that have no choices in them, so that one run through the stock decides each.

    They hold under all rules but take-back. Unless the build is by colours, they let a card hold
    any card of the rank below.
    """

    row: Words
    row_from: Words  # the cards from each index of the stock on
    held_up: Words  # by the first so many cards of the waste
    held_by_stock: Words  # by the cards from each index on
    held_by_reserve: Words  # by its last so many cards
    fewest_turned: Words  # for each size of the waste and the reserve, with which it was tried

    def __init__(self, layout: Layout, rules: Rules) -> None:
        self.layout, self.column_count = layout, rules.columns
        self.refills, self.in_colours = rules.refill == "auto", rules.build == "colours"
        self.holders = ALL_CARDS & ~BASE_CARDS if rules.wrap == "cut" else ALL_CARDS
        # The bits are two rows of slots, or four of ranks, and each row is a circle.
        self.row_span = 25 if self.in_colours else 12
        self.row_starts = BOTH_TWINS if self.in_colours else BASE_CARDS
        self.row_ends = self.row_starts << self.row_span
        for size in range(self.layout.start.reserve):
            higher = higher_in_suit(self.layout.reserve_cards[size + 1])
            self.held_by_reserve[size + 1] = self.held_by_reserve[size] | higher

    def decide(self, at: Position, stop: int) -> Outcome:
        if at.redeals > MOST_REDEALS:
            return Outcome.WON
        is_lost = self._is_stuck(at) or (not at.redeals and self._is_jammed(at))
        return Outcome.LOST if is_lost else Outcome.WON

    def _is_stuck(self, at: Position) -> bool:
        """Whether time runs out before the player has a space to fill as they like.

        In this game an end stays an end however many cards go on it, and a card that could once
        leave the waste or the reserve stays `loose`: it counts as built and as home, wherever it
        comes to fit. So a move spoils nothing, and each is made as early as it can be. By
        induction, at each turn of the stock this game has done all that any real play could have.
        The `roots` that it has found no way to move are therefore roots in real play too.
        """
        home, reserve, redeals = at.home, at.reserve, at.redeals
        roots, laid = at.roots, at.columns
        covers, spaces = laid & ~roots, self.column_count - count(roots)
        ends = self._alike(at.ends)
        waste, stock = at.waste, at.stock & ~at.waste
        draw = 1 if redeals else self.layout.draw  # After a redeal, the groups depend on the play.
        loose = refills = self.looked_at = 0
        while not spaces or (reserve and self.refills):
            fitting, wanted = self._down(ends), wanted_after(home)
            self.looked_at |= wanted & ends
            going = wanted & (loose | laid & ends)
            leaving = roots & (fitting | going)
            # A reserve card that was played may instead have waited for a space.
            built = (loose & fitting | (refills if spaces else 0)) & ~ends
            top = self.layout.reserve_cards[reserve]
            if going | leaving | built:
                home |= going
                ends |= self._alike(built | self._up(going & covers))
                roots ^= leaving
                spaces += count(leaving)
            elif top & (fitting | wanted):
                reserve, loose, refills = reserve - 1, loose | top, refills | top
            elif spaces:
                reserve, spaces, roots, laid = reserve - 1, spaces - 1, roots | top, laid | top
                ends |= self._alike(top)
            else:
                place = highest(waste)
                while not place or not self.layout.card_at[index_of(place)] & (fitting | wanted):
                    if not stock and not (redeals and waste):
                        deepest = highest(waste & at.waste) or ONE
                        self.looked_at |= self.layout.cards_from[index_of(deepest)]
                        return True
                    if not stock:
                        redeals, stock, waste = redeals - 1, waste, 0
                    for _ in range(draw):
                        place = lowest(stock) or place
                        stock, waste = stock & ~place, waste | place
                waste ^= place
                loose |= self.layout.card_at[index_of(place)]
        return False

    def _is_jammed(self, at: Position) -> bool:
        """Whether, in the last pass, the columns lack the room to dig out the waste and reserve.

        Their cards must leave them from the top down, in some order. Those that have left are
        `out`. A card is *held up* by a lower one of its suit that is not out yet. It cannot be
        home, so it must be in a column. This looks for an order in which there is always room.
        """
        waste = self._write_row(at)
        memset(self.fewest_turned, 127, 32 * (waste + 1))
        self.least_waste, self.least_reserve = waste, at.reserve
        if self._can_dig(waste, at.reserve, waste, at.columns):
            return False
        # The loss rests on the cards that were dug through, and the lowest of each suit under them.
        # The others there are always held up, so they would take no less room in the columns.
        always = self.held_up[self.least_waste] | self.held_by_reserve[self.least_reserve]
        self.looked_at = (at.firsts | at.seconds | at.lasts) & ~always
        if self.least_waste:
            deepest = self.layout.place_of[index_of(self.row[self.least_waste - 1])]
            self.looked_at |= self.layout.cards_from[index_of(deepest)]
        else:
            self.looked_at = ALL_CARDS
        return True

    def _can_dig(self, waste: int, reserve: int, turned: int, out: int) -> bool:
        """With so many cards left in each, and the `row` turned at least up to `turned`.

        When a card leaves the waste, all that were turned after it are out. We turn no more than
        gives it room: real play has turned at least as many, since it cannot turn them back.
        """
        if not (waste or reserve):
            return True
        if turned >= self.fewest_turned[32 * waste + reserve]:
            return False
        self.fewest_turned[32 * waste + reserve] = turned
        self.least_waste = min(self.least_waste, waste)
        under = self.held_up[waste] | self.held_by_reserve[reserve]
        for now in range(turned, self.size + 1 if waste else 0):
            card, held_up = self.row[waste - 1], under | self.held_by_stock[now]
            more = out | self.row_from[turned] ^ self.row_from[now]
            if self._has_room(more & held_up, more, card & held_up):
                if self._can_dig(waste - 1, reserve, now, more | card):
                    return True
                break
        if not reserve:
            return False
        # A card may leave the reserve while any part of the stock is turned, or played.
        card, reserve = self.layout.reserve_cards[reserve], reserve - 1
        out, unturned = out | card, self.row_from[turned]
        held_up = self.held_up[waste] | self.held_by_reserve[reserve]
        self.least_reserve = min(self.least_reserve, reserve)
        if not self._has_room(out & held_up, out | unturned, 0):
            return False
        return self._can_dig(waste, reserve, turned, out)

    def _write_row(self, at: Position) -> int:
        """List the waste and then the stock in `row`, and say how many cards the waste has."""
        places, size, waste = at.stock, 0, count(at.waste)
        while places:
            self.row[size] = self.layout.card_at[index_of(lowest(places))]
            places, size = places & places - 1, size + 1
        for index in range(waste):
            self.held_up[index + 1] = self.held_up[index] | higher_in_suit(self.row[index])
        self.size, self.row_from[size], self.held_by_stock[size] = size, 0, 0
        for index in range(size - 1, waste - 1, -1):
            card = self.row[index]
            self.row_from[index] = self.row_from[index + 1] | card
            self.held_by_stock[index] = self.held_by_stock[index + 1] | higher_in_suit(card)
        return waste

    def _has_room(self, must: int, may: int, card: int) -> bool:
        """Whether the columns can hold `must`, linked by any of `may`, and then take `card`.

        Stack both sets, so that row j has the ranks, or slots, with more than j cards. Wherever a
        stretch of a row stops, that rank has more cards than the next, so a column starts there.
        Each stretch of `may` that has a card of `must` thus takes a column:

            may    . x x x . x x . x        two columns
            must   . x . x . . x . .
        """
        must, may = self._stacked(must), self._stacked(may)
        links = may & self.holders | must
        runs = self._stretched(must, links)
        runs |= self._stretched(self._up(runs) & ~runs & links, links)  # round the wrap
        needed = count(runs & ~self._up(runs))
        if needed != self.column_count or not card:
            return needed <= self.column_count
        # With none to spare, `card` needs a stretch that can end just above it.
        more = self._up(self._alike(card) & ~runs) & may
        while more and not more & must:
            more = self._up(more) & may & ~self._alike(card)
        return more != 0

    def _stretched(self, cards: int, links: int) -> int:
        """`cards`, and the `links` that follow on above them in a row: a carry runs through."""
        inner = links & ~self.row_ends
        return (inner + (cards & inner) ^ inner) & links | cards

    def _up(self, cards: int) -> int:
        """In each row, where the holders of `cards` are."""
        wrapped = (cards & self.row_ends) >> self.row_span
        return ((cards & ~self.row_ends) << 1 | wrapped) & self.holders

    def _down(self, cards: int) -> int:
        cards &= self.holders
        return (cards & ~self.row_starts) >> 1 | (cards & self.row_starts) << self.row_span

    def _alike(self, cards: int) -> int:
        if self.in_colours:
            return ((cards | cards >> 26) & SLOTS) * BOTH_TWINS
        return of_same_rank(cards)

    def _stacked(self, cards: int) -> int:
        if self.in_colours:
            return (cards | cards >> 26) & SLOTS | (cards & cards >> 26) << 26
        return stacked(cards)
