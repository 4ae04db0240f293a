"""Players that cannot peek: how one plays a whole game, and the plain ones that do not plan."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from canfield.coach.view import View
from canfield.game import DRAW, REDEAL, Card, Game, Move, Table

Play = tuple[Move, ...]
# A player gives its moves up to the next card that turns up, or none when it gives up.
Player = Callable[[View, Random], Play]

# After this many redeals with no card played, a plain player gives up.
_PATIENCE = 3


def autoplay(game: Game, player: Player, seed: int = 0) -> Game:
    """`game` played on until it is won or given up. The player gets only views."""
    while not game.is_won:
        view = View.of(game, seed)
        if not (moves := player(view, view.random)):
            break
        game = game.play(*moves)
    return game


@dataclass(frozen=True, slots=True)
class PlainPlayer:
    """Looks no further than the move in front of it, as most people do.

    It plays the reserve first, then the columns, then the waste, and misses some of its chances.
    """

    misses: float

    def __call__(self, view: View, random: Random) -> Play:
        """Moves up to the next card that turns up, or none if it gives up."""
        table = view.table
        moves: list[Move] = []
        worth_making = idle_redeals = 0
        while len(table.reserve) == len(view.table.reserve) and idle_redeals < _PATIENCE:
            play = next((p for p in obvious_plays(table) if random.random() >= self.misses), None)
            if play:
                worth_making, idle_redeals = len(moves) + len(play), 0
            elif table.stock and not view.stock_is_known:
                return (*moves, DRAW)
            elif table.stock or table.is_legal(REDEAL):
                play = (DRAW,) if table.stock else (REDEAL,)
                idle_redeals += not table.stock
            elif not (play := next(obvious_plays(table), None)):
                break
            else:
                worth_making = len(moves) + len(play)
            moves += play
            table = table.play(*play)
        return tuple(moves[:worth_making])


SENSIBLE = PlainPlayer(misses=0.05)
CARELESS = PlainPlayer(misses=0.35)


def obvious_plays(table: Table) -> Iterator[Play]:
    """What can be done without turning the stock, best first. None of it goes in circles."""
    for card in table.reserve[-1:]:
        yield from _places(table, card)
    for column in table.columns:
        if column and table.foundation_for(column[-1]) is not None:
            yield (Move.to_foundation(column[-1]),)
    for column in filter(None, table.columns):
        yield from ((move,) for move in _builds(table, column[0], or_start_a_column=False))
    for card in table.waste[-1:]:
        yield from _places(table, card)
    ends = {column[-1].rank if column else None for column in table.columns}
    for column in table.columns:
        for card, cover in pairwise(column):
            if (card.rank in ends or None in ends) and table.foundation_for(card) is not None:
                yield from ((move, Move.to_foundation(card)) for move in _builds(table, cover))


def _places(table: Table, card: Card) -> Iterator[Play]:
    if table.foundation_for(card) is not None:
        yield (Move.to_foundation(card),)
    yield from ((move,) for move in _builds(table, card))


def _builds(table: Table, card: Card, or_start_a_column: bool = True) -> Iterator[Move]:
    for index, column in enumerate(table.columns):
        if column and card in table.cards_fitting(column) and table.pick_up(card, index):
            yield Move.to_column(card, index)
    if or_start_a_column and () in table.columns:
        index = table.columns.index(())
        if table.pick_up(card, index):
            yield Move.to_column(card, index)
