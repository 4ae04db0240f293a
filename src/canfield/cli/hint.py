"""`canfield hint`."""

from typing import Annotated

import typer

from canfield.cli import options
from canfield.cli.answers import about
from canfield.cli.output import mention_slow_solver, say, say_json
from canfield.coach import hints


def hint(
    deal: options.DealWords = None,
    moves: options.Moves = "",
    rules: options.RulesOption = None,
    fair: Annotated[
        bool, typer.Option("--fair", help="Use only the cards that the player has seen.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Suggest the next move, and say why.

    A proved hint is a move of a line that wins.
    """
    game = options.game_from(deal, rules, moves, as_json)
    mention_slow_solver()
    advice = hints.hint(game, fair=fair)
    move = str(advice.move) if advice.move else None
    if as_json:
        say_json(about(game) | {"move": move, "reason": advice.reason, "proved": advice.proved})
    else:
        say(f"{move or 'No move'}: {advice.reason}")
