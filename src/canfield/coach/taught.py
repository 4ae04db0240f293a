"""The player that does just what the guide's strategy page says, and never searches for a win.

Each field is one habit of that page, so that its worth can be measured by leaving it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from canfield.coach.explaining import within_reach
from canfield.coach.players import PlainPlayer, Play, obvious_plays
from canfield.coach.view import View
from canfield.game import DRAW, Table
from canfield.solver.plans import shortest_plans

_POSITIONS = 150  # about as many as it pictures before it chooses
_PLANS = 12  # that it compares, at most
_ENOUGH_PLAYS = 12
_WORTH_OF_A_PLAY = 3  # in cards held back

_UNTAUGHT = PlainPlayer(misses=0)


@dataclass(frozen=True, slots=True)
class TaughtPlayer:
    looks_first: bool = True
    plans: bool = True
    keeps_plays: bool = True
    holds_back: bool = True
    keeps_a_column: bool = True

    def __call__(self, view: View, random: Random) -> Play:
        """Moves up to the next card that turns up, or none if it gives up."""
        table = view.table
        # The habits are for a stock that comes round as often as one likes.
        if table.rules.passes or not (view.stock_is_known or self.looks_first):
            return _UNTAUGHT(view, random)
        if not view.stock_is_known:
            return (DRAW,)
        if table.reserve:
            plans = shortest_plans(table, _POSITIONS)[0] if self.plans else []
            found = [plan.moves(table) for plan in plans[:_PLANS]]
        else:
            found = _keeping_a_column(table) if self.keeps_a_column else []
        return max(found or _plays(table), key=partial(self._merit, table), default=())

    def _merit(self, table: Table, play: Play) -> int:
        after = table.play(*play)
        if not (self.plans or after.reserve == table.reserve):
            return (
                _WORTH_OF_A_PLAY * _ENOUGH_PLAYS + 1
            )  # Without plans, the reserve still comes first.
        home = {card for pile in after.foundations for card in pile}
        sent = home.difference(*table.foundations)
        still_wanted = sum(not table.cards_fitting((card,)) <= home for card in sent)
        taken = _in_stock(table) - _in_stock(after)
        plays = _plays_left(after) if self.keeps_plays else 0
        return _WORTH_OF_A_PLAY * plays - (still_wanted + taken if self.holds_back else 0)


def _keeping_a_column(table: Table) -> list[Play]:
    """The shortest way to take a card from the stock, if it has any, and have an empty column."""
    pictured: list[tuple[Table, Play]] = [(table, ())]
    seen = {table}
    for before, line in pictured:
        for play in _plays(before):
            after = before.play(*play)
            if () in after.columns and _in_stock(after) < max(_in_stock(table), 1):
                return [line + play]
            if after not in seen and len(seen) < _POSITIONS:
                seen.add(after)
                pictured.append((after, line + play))
    return []


def _plays(table: Table) -> Iterator[Play]:
    """The plain plays, of the cards on the table and of those that turning brings up."""
    yield from (play for play in obvious_plays(table) if play[0].card not in table.waste)
    yield from _plays_from_the_stock(table)


def _plays_from_the_stock(table: Table) -> Iterator[Play]:
    fitting = frozenset().union(*map(table.cards_fitting, table.columns))
    for card, turns in within_reach(table).items():
        if card in fitting or table.foundation_for(card) is not None:
            yield from ((*turns, move) for move in table.play(*turns).moves_of([card]))


def _plays_left(table: Table) -> int:
    """The cards of the stock that can be played now, or after one other."""
    cards = set()
    for play in _plays_from_the_stock(table):
        cards.add(play[-1].card)
        cards.update(further[-1].card for further in _plays_from_the_stock(table.play(*play)))
        if len(cards) >= _ENOUGH_PLAYS:
            return _ENOUGH_PLAYS
    return len(cards) if _in_stock(table) else _ENOUGH_PLAYS


def _in_stock(table: Table) -> int:
    return len(table.stock) + len(table.waste)
