"""`canfield replay`."""

import re
from collections.abc import Sequence

import click

from canfield.cli import options
from canfield.cli.output import game_keys, say, say_json, wants_colour, wrapped
from canfield.game import Rules


@options.deal_command
@options.deal
@options.moves
@options.rules
@options.as_json
def replay(deal: Sequence[str], moves: str | None, rules: Rules | None, as_json: bool) -> None:
    """Play moves on a deal, and show the table.

    It lists the legal moves from there. An illegal move is refused, with the reason.
    """
    game = options.game_from(deal, rules, moves, as_json)
    legal = list(map(str, game.legal_moves()))
    if as_json:
        say_json(game_keys(game) | {"won": game.is_won, "home": game.table.home, "legal": legal})
        return

    drawing = f"{game}\n"
    say(re.sub(r"\[...]", _in_colour, drawing) if wants_colour() else drawing)
    if legal:
        say(f"Legal moves:\n{wrapped(legal)}")
    else:
        say("The game is won." if game.is_won else "No move is left.")


def _in_colour(face: re.Match[str]) -> str:
    ink = "red" if re.search("[♦♥]", face[0]) else "black"
    return click.style(face[0], fg=ink, bg="bright_white")
