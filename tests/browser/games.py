"""Games for the browser tests, all cut from the known positions."""

from canfield import Game, Move, Rules
from tests.tables import position

WON = position("won")


def after(count, game=WON):
    """`game`, as it was after `count` moves."""
    return Game(game.deal, game.rules, game.moves[:count])


def first(condition, game=WON):
    """`game`, as it was when its table first met `condition`."""
    return after(next(n for n, table in enumerate(game.tables()) if condition(table)), game)


def opening(moves="", rules="classic"):
    """The won game's deal. Its columns are the 8♠, J♠, 2♠ and 6♣, its base card is the 2♥,
    and its reserve shows the A♥ over the J♣."""
    return Game(WON.deal, Rules.parse(rules), map(Move.parse, moves.split()))
