"""`canfield hint` and `canfield autoplay`: the commands that ask the coach."""

from collections.abc import Sequence
from functools import partial

from canfield.cli import options
from canfield.cli.batches import Batch, batch_options
from canfield.cli.output import Answer, deal_name, game_keys, place, say, say_json, wrapped
from canfield.coach import hints, planner, players
from canfield.game import Game, Rules
from canfield.game.words import counted
from canfield.version import VERSION


@options.deal_command
@options.deal
@options.moves
@options.rules
@options.flag("--fair", help="Use only the cards that the player has seen. Others may be ??.")
@options.as_json
def hint(
    deal: Sequence[str], moves: str | None, rules: Rules | None, fair: bool, as_json: bool
) -> None:
    """Suggest the next move, and say why.

    A proved hint is a move of a line that wins.
    """
    game = options.game_from(deal, rules, moves, as_json, partly_known=fair)
    advice = hints.hint(game, fair=fair)
    move = str(advice.move) if advice.move else None
    plan = advice.plan and advice.plan.words
    trap = advice.trap and f"{advice.trap[0]} loses: {advice.trap[1].words}"
    if as_json:
        found = {"move": move, "reason": advice.reason, "proved": advice.proved}
        say_json(game_keys(game) | found | {"plan": plan, "trap": trap})
    else:
        lines = f"{move or 'No move'}: {advice.reason}", plan and f"The plan: {plan}", trap
        say("\n".join(filter(None, lines)))


@options.deal_command
@batch_options
@options.seed
def autoplay(batch: Batch, seed: int) -> None:
    """Play a game without seeing the hidden cards.

    The player remembers every card that it has seen, and never undoes.
    """
    results = batch.answer(partial(_played, seed), _in_full, _in_a_list, "won")
    won, games = results[True], results.total()
    batch.finish(f"Won {won:,} of {counted(games, 'game')} ({won / games:.1%})" if games else "")


def _played(seed: int, game: Game) -> Answer:
    end = players.autoplay(game, planner.BEST, seed)
    moves = list(map(str, end.moves[len(game.moves) :]))
    found = {"won": end.is_won, "home": end.table.home, "moves": moves}
    return game_keys(game) | found | {"seed": seed, "release": VERSION}


def _in_brief(answer: Answer) -> str:
    result = "won in" if answer["won"] else f"gave up with {answer['home']} home after"
    return f"{deal_name(answer)}: {result} {counted(len(answer['moves']), 'move')}"


def _in_full(answer: Answer) -> str:
    return f"{_in_brief(answer)}\n\n{wrapped(answer['moves'])}"


def _in_a_list(answer: Answer) -> str:
    return f"{place(answer, 5)} {_in_brief(answer)}"
