"""A whole game by a player that cannot peek."""

from collections.abc import Callable
from random import Random

from canfield.coach.planner import BEST
from canfield.coach.view import View
from canfield.game import REDEAL, Game, Move

# A player gives its moves up to the next card that turns up, or none when it gives up.
Player = Callable[[View, Random], tuple[Move, ...]]


def autoplay(game: Game, player: Player = BEST, seed: int = 0) -> Game:
    """`game` played on until it is won or given up. The player gets only views."""
    random = Random(seed)
    redealt = REDEAL in game.moves
    while not game.is_won and (moves := player(View.of_table(game.table, redealt), random)):
        game = game.play(*moves)
        redealt = redealt or REDEAL in moves
    return game
