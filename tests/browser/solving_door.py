"""Stands in for the engine's door in a worker, to show what no answer does: a search's details."""

import json

from canfield.game import Deal, Game, Rules, format_moves
from canfield.solver import search, solve


def solved(deals, rules, positions):
    assert search.__file__.endswith(".so")
    games = [Game(Deal.parse(deal), Rules.parse(rules)) for deal in deals]
    found = [solve(game, timeout=None, max_positions=positions) for game in games]
    return [[each.verdict, each.positions, format_moves(each.moves)] for each in found]


def reply(_name, question, _cancelled):
    return json.dumps({"answer": solved(**json.loads(question))})
