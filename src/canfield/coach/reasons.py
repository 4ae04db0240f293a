"""Why a move is worth making, read off the line that it begins. Unseen cards are never named."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, takewhile

from canfield.coach.phrases import Phrase, counted_phrase, phrase
from canfield.coach.view import View
from canfield.game import REDEAL, Card, Move, Table
from canfield.game.cards import rank_above

# A use that lies further ahead than this would not feel like a reason.
_HORIZON = 30


def reason_for(view: View, table: Table, line: tuple[Move, ...]) -> Phrase:
    """A few true words on the first move of `line`, which is legal from `table`."""
    if line[0].card is None:
        return _Story(view, table, line).turning()
    return next(_Story(view, table, line[:_HORIZON]).reasons(line[0].card))


class _Story:
    def __init__(self, view: View, table: Table, line: tuple[Move, ...]) -> None:
        self.unseen, self.line, self.table = set(view.unseen), line, table

    @cached_property
    def tables(self) -> list[Table]:
        return list(accumulate(self.line, Table.play, initial=self.table))

    def turning(self) -> Phrase:
        turns = list(takewhile(lambda move: move.card is None, self.line))
        if len(turns) < len(self.line):
            card = self.line[len(turns)].card
            if card and self._is_seen(card):
                return _way_to(phrase("hint.seen-goal", "the {card}", card=card), turns)
            return _way_to(phrase("hint.unseen-goal", "the card that you need next"), turns)
        if self.table.redeals_left is None:
            return phrase(
                "hint.first-pass",
                "a first trip through the stock costs nothing, and shows you its cards",
            )
        return phrase("hint.next-cards", "it turns up the next cards")

    def reasons(self, card: Card) -> Iterator[Phrase]:
        """True things to say of the first move, the most telling first. There is always one."""
        before, after, column = self.table, self.tables[1], self.line[0].column
        if after.is_won:
            yield phrase("hint.wins", "it wins the game")
        built = [] if column is None else list(self._run_on(after.columns[column][-1]))
        follows = [] if column is not None else list(self._followers(card))
        if before.reserve:
            yield from self._for_the_reserve(card, built, follows)
        yield from self._uncovering(card)
        if after.columns.count(()) > before.columns.count(()):
            yield phrase("hint.empties-column", "it empties a column")
        yield from map(self._place_for, filter(self._is_seen, built[:1]))
        for other in filter(self._is_seen, follows[:1]):
            yield phrase(
                "hint.follows", "it lets the {card} follow it to the foundation", card=other
            )

        if column is None:
            yield counted_phrase(
                "hint.cards-home",
                "it brings the foundations to {count} card",
                "it brings the foundations to {count} cards",
                count=after.home,
            )
        if built:
            yield phrase(
                "hint.place-for-unseen", "it makes a place for a card that is still to come"
            )
        if card in before.waste:
            regroups = before.stock and before.rules.draw > 1 and before.redeals_left != 0
            if regroups:
                yield phrase(
                    "hint.regroups",
                    "it brings other cards of the stock to the top after the next redeal",
                )
            yield phrase("hint.off-the-waste", "it takes a card off the waste")
        yield phrase("hint.prepares", "it prepares the columns for the moves that follow")

    def _for_the_reserve(
        self, card: Card, built: list[Card], follows: list[Card]
    ) -> Iterator[Phrase]:
        top, left = self.table.reserve[-1], self.tables[1].reserve
        if card == top:
            if not left:
                yield phrase("hint.empties-reserve", "it empties the reserve")
            elif self.table.rules.open_reserve:
                yield phrase(
                    "hint.uncovers-reserve", "it uncovers the reserve's {card}", card=left[-1]
                )
            else:
                yield phrase("hint.next-reserve-card", "it turns up the next reserve card")
        if top not in left:
            yield phrase(
                "hint.column-for-reserve", "it empties a column for the reserve's {card}", card=top
            )
        if top in built[:1]:
            yield self._place_for(top)
        if top in built:
            yield phrase(
                "hint.run-for-reserve",
                "it starts a run that will take the reserve's {card}",
                card=top,
            )
        if top in follows:
            yield phrase(
                "hint.closer-to-reserve",
                "it brings that foundation closer to the reserve's {card}",
                card=top,
            )

    def _uncovering(self, card: Card) -> Iterator[Phrase]:
        for pile in (self.table.waste, *self.table.columns):
            if card not in pile[1:]:
                continue
            under = pile[pile.index(card) - 1]
            if pile is self.table.waste:
                if self.line[1:] and self.line[1].card == under:
                    yield phrase(
                        "hint.uncovers-next",
                        "it uncovers the {card}, which you can play next",
                        card=under,
                    )
            elif helped := next(filter(self._is_seen, self._run_on(under, most=1)), None):
                yield phrase(
                    "hint.uncovers-place",
                    "it uncovers the {card}, as a place for the {other_card}",
                    card=under,
                    other_card=helped,
                )
            elif Move.to_foundation(under) in self.line:
                yield phrase(
                    "hint.uncovers-for-foundation",
                    "it uncovers the {card}, which is needed on its foundation",
                    card=under,
                )

    def _place_for(self, card: Card) -> Phrase:
        if card in self.table.reserve:
            return phrase(
                "hint.place-for-reserve", "it makes a place for the reserve's {card}", card=card
            )
        return phrase("hint.place-for", "it makes a place for the {card}", card=card)

    def _run_on(self, end: Card, most: int = _HORIZON) -> Iterator[Card]:
        """The cards that the rest of the line builds on `end`, each on the one before."""
        for move, table in zip(self.line[1:], self.tables[1:], strict=False):
            if move == Move.to_foundation(end) or not most:
                return
            if move.card and move.column is not None and table.columns[move.column][-1:] == (end,):
                yield move.card
                end, most = move.card, most - 1

    def _followers(self, card: Card) -> Iterator[Card]:
        """The cards that the rest of the line sends home on `card`, each on the one before."""
        for move in self.line[1:]:
            follower = Card(rank_above(card.rank), card.suit)
            if move == Move.to_foundation(follower) and follower.rank != self.table.base_rank:
                yield follower
                card = follower

    def _is_seen(self, card: Card) -> bool:
        return card not in self.unseen


def _way_to(goal: Phrase, turns: list[Move]) -> Phrase:
    if turns[0] == REDEAL:
        return counted_phrase(
            "hint.goal-by-redeal",
            "{goal} is a redeal and {count} turn away",
            "{goal} is a redeal and {count} turns away",
            count=len(turns) - 1,
            goal=goal,
        )
    if REDEAL in turns:
        return phrase("hint.goal-next-pass", "{goal} comes up after the next redeal", goal=goal)
    return counted_phrase(
        "hint.goal-by-turns",
        "{goal} is {count} turn away",
        "{goal} is {count} turns away",
        count=len(turns),
        goal=goal,
    )
