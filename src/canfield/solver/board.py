"""What all boards share. A board is a game's rules, as steps from one position to the next.

A *step* sends one card home or builds it on a column. The first card of a column is its *root*,
and the last its *end*.

A board may play an easier game, in which only the front of the stock is turned. The cards behind
it are *open*: they can be taken at any time. An open card that is still in the stock is *loose*.
"""

from __future__ import annotations

import cython

from canfield.game import Rules

if not cython.compiled:
    from canfield.solver.declared import (
        ALL_CARDS,
        BUILD,
        MOST_STEPS,
        ONE,
        Position,
        Words,
        copy,
        index_of,
        lowest,
        previous_in_suit,
        wanted_after,
    )
    from canfield.solver.layout import Layout, PackedPosition


class Board:
    def __init__(
        self, layout: Layout, rules: Rules, safe_rounds: int = 0, turned: int = 52
    ) -> None:
        """Only the first `turned` places of the stock are not open. See `_safe_cards`."""
        self.layout, self.turned = layout, turned
        self.open_cards = self.layout.cards_from[index_of(ONE << self.turned)]
        self.column_count, self.refills = rules.columns, rules.refill == "auto"
        self.take_back = rules.take_back
        self.safe_rounds = 0 if self.take_back else safe_rounds

    def normalise(self, at: Position) -> None:
        """Give positions that play alike the same bits."""

    def list_steps(self, at: Position, steps: Words) -> int:
        """Write the steps that a search has to try, the most promising first, and count them."""
        raise NotImplementedError

    def take(self, at: Position, step: int) -> None:
        raise NotImplementedError

    def allows(self, at: Position, step: int) -> bool:
        """Whether `step` is known to be possible, whether or not a search would try it."""
        return False

    def is_won(self, at: Position) -> bool:
        return at.home == ALL_CARDS

    def adopt(self, at: Position) -> None:
        """Make a position of this game, or of a harder one, into one of this board.

        Playing an open card shifts no group in front of it. It can only uncover the last card that
        is still turned, and the last card of a stock is always within reach.
        """
        if self.open_cards:
            self.layout.keep_front(at, self.turned)
        self.normalise(at)

    def start(self) -> PackedPosition:
        at = cython.declare(Position, self.layout.start)
        self.adopt(cython.address(at))
        return self.layout.pack(cython.address(at))

    def after(self, position: PackedPosition, *steps: int) -> PackedPosition:
        at = cython.declare(Position)
        self.layout.unpack(position, cython.address(at))
        for step in steps:
            self.take(cython.address(at), step)
        return self.layout.pack(cython.address(at))

    def successors(self, position: PackedPosition, *taken: int) -> list[tuple[int, PackedPosition]]:
        """After `taken`, each step that a search would try, best first, and where it leads."""
        at, end = cython.declare(Position), cython.declare(Position)
        steps, found = cython.declare(cython.ulonglong[MOST_STEPS]), []
        self.layout.unpack(position, cython.address(at))
        for step in taken:
            self.take(cython.address(at), step)
        for index in range(self.list_steps(cython.address(at), steps)):
            copy(cython.address(end), cython.address(at))
            self.take(cython.address(end), steps[index])
            found.append((steps[index], self.layout.pack(cython.address(end))))
        return found

    def _in_order(self, at: Position, homes: int, builds: int, steps: Words) -> int:
        """What frees the reserve goes first, then the table, then the stock as it is turned."""
        frees = self.layout.reserve_cards[at.reserve] | at.roots
        reach, cards = at.this_pass | at.next_pass, homes | builds
        size = _add_each(homes & frees, 0, steps, 0)
        size = _add_each(builds & frees, BUILD, steps, size)
        size = _add_each(homes & ~(frees | reach), 0, steps, size)
        size = self._add_turned(cards & at.this_pass, homes, builds, steps, size)
        size = self._add_turned(cards & reach & ~at.this_pass, homes, builds, steps, size)
        return _add_each(builds & ~(frees | reach), BUILD, steps, size)

    def _add_turned(self, cards: int, homes: int, builds: int, steps: Words, size: int) -> int:
        places = 0
        while cards:
            places |= self.layout.place_of[index_of(lowest(cards))]
            cards &= cards - 1
        while places:
            card = self.layout.card_at[index_of(lowest(places))]
            steps[size] = card
            size += card & homes != 0
            steps[size] = card | BUILD
            size += card & builds != 0
            places &= places - 1
        return size

    def _with_open_cards(self, ready: int, loose: int) -> int:
        """`ready`, and the loose cards that it may help to send home.

        An open card loses nothing by waiting in the stock, so it goes home only on the way to a
        card that is ready to follow. These games count as won before the last ones are needed.
        """
        more = ready
        while more:
            ready |= more
            more = previous_in_suit(more) & loose & ~ready
        return ready

    def _cards_to_take_back(self, at: Position) -> int:
        return at.home & ~previous_in_suit(at.home) if self.take_back else 0

    def _safe_cards(self, at: Position, on_table: int) -> int:
        """Cards that are wanted at home, and on which only safe cards, or none, could ever lie.

        Each round finds those that hold only the last round's. It stops at one `on_table`, which
        is then uncovered, and is sent home by force.

        Take any win, send each safe card home instead of building it or leaving it in a column, and
        skip its later moves. The stock is played as before. Each column is as before, less safe
        cards at its end, and may move as before. An early refill does no harm, for a lone root can
        go wherever the reserve's top can. This holds under all rules but take-back.
        """
        safe, wanted = 0, wanted_after(at.home)
        for _ in range(self.safe_rounds):
            before, safe = safe, self._holding_only(wanted, at.home | safe)
            if safe == before or safe & on_table:
                break
        return safe

    def _holding_only(self, holders: int, cards: int) -> int:
        """Those of `holders` on which no card but these could lie."""
        raise NotImplementedError

    def _reach_up_to(self, at: Position, safe: int) -> int:
        """The cards within reach, but none past a safe one, which goes home when it shows.

        That holds only for single cards. Taken from a group, a card would regroup those behind it.
        """
        cards, safe = at.this_pass | at.next_pass, safe & at.this_pass
        while safe and self.layout.draw == 1:
            place = self.layout.place_of[index_of(lowest(safe))]
            cards &= at.this_pass & ~self.layout.cards_from[index_of(place << 1)]
            safe &= safe - 1
        return cards


def _add_each(cards: int, flag: int, steps: Words, size: int) -> int:
    while cards:
        steps[size] = lowest(cards) | flag
        cards, size = cards & cards - 1, size + 1
    return size
