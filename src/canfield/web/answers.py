"""The quick answers to the browser's questions. None of them searches, or knows of HTTP."""

from dataclasses import dataclass, replace
from itertools import pairwise, starmap

from canfield.game import Deal, Game, Move, Rules, parse_moves
from canfield.game.cards import rank_label
from canfield.web.lookahead import look_ahead
from canfield.web.tables import Json, describe_change, describe_table


@dataclass(frozen=True)
class Position:
    """A game, in the notation of links."""

    deal: str
    rules: str = "classic"
    moves: str = ""

    def game(self) -> Game:
        return Game(Deal.parse(self.deal), Rules.parse(self.rules), parse_moves(self.moves))


@dataclass(frozen=True)
class Line(Position):
    """A position, and moves that go on from it: those undone, or those about to be shown."""

    ahead: str = ""


@dataclass(frozen=True)
class Attempt(Position):
    """A position, and the move that the player tried there."""

    move: str = "draw"


def lookahead(position: Position) -> Json:
    return look_ahead(position.game())


def replay(line: Line) -> Json:
    return describe_game(line.game(), parse_moves(line.ahead))


def refusal(attempt: Attempt) -> Json:
    return {"reason": attempt.game().table.refusal(Move.parse(attempt.move))}


def describe_game(game: Game, ahead: tuple[Move, ...] = ()) -> Json:
    """All that the browser needs to lay `game` out, and to step through it in both directions."""
    whole = game.play(*ahead)
    tables = list(whole.tables())
    with_take_back = replace(game.rules, take_back=True)
    return {
        "deal": str(game.deal.number or game.deal),
        "rules": str(game.rules),
        "rulesWithTakeBack": str(with_take_back),
        "baseRank": rank_label(game.table.base_rank),
        "line": [str(move) for move in whole.moves],
        "played": len(game.moves),
        "dealt": describe_table(tables[0]),
        "changes": list(starmap(describe_change, pairwise(tables))),
        "lookahead": look_ahead(game),
    }
