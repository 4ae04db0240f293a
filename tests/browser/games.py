"""Games for the browser tests, all cut from the known positions."""

from canfield import Deal, Game, Move, Rules
from tests.tables import position

WON = position("won")
# Each card of its reserve goes straight home, and then the rest plays itself.
OPEN = Game(
    Deal.parse(
        "AD KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC AH AS 2H 2S 4D 3D 2D 7D 6D 5D TD 9D 8D KD QD JD"
        " 5H 4H 3H 8H 7H 6H JH TH 9H 3S KH QH 6S 5S 4S 9S 8S 7S QS JS TS KS"
    )
)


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
