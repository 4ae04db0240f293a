"""Positions for tests: made to order, read from the data files, or reached by seeded play."""

import csv
from itertools import product
from pathlib import Path
from random import Random

import pytest

from canfield import CLASSIC, Card, Deal, Game, Move, Rules, Suit, Table, parse_moves
from canfield.coach.budgets import Budget
from canfield.game import DECK, DRAW, REDEAL
from canfield.game.rules import OPTIONS, PRESETS

DATA = Path(__file__).parent / "data"

EVERY_MOVE = [DRAW, REDEAL] + [Move.parse(f"{card}-{to}") for card in DECK for to in "F123456"]
EVERY_RULES = [
    Rules(take_back=take_back, wrap=wrap, draw=draw, passes=passes)
    for take_back, wrap, draw, passes in product((False, True), ("full", "cut"), (3, 1), (None, 2))
]
_CORNERS = (EVERY_RULES[0], EVERY_RULES[-1])  # between them, each value of each option
# For a long check: `make test` takes those two, and `make test-slow` the rest.
every_rules_in_tiers = pytest.mark.parametrize(
    "rules",
    [pytest.param(r, marks=() if r in _CORNERS else pytest.mark.slow) for r in EVERY_RULES],
    ids=str,
)

AMPLE = Budget(10_000_000)


def random_rules(random):
    """A mix of the options, in which each keeps its default about half of the time."""
    mix = {}
    for option in OPTIONS.values():
        others = [choice.value for choice in option.choices[1:]]
        others += option.counts if len(option.counts) < 100 else ()
        mix[option.field] = random.choice(others) if random.random() < 0.5 else option.default
    return Rules(**mix)


def mixes(count):
    """The presets, and then `count` random mixes, which are the same in every run."""
    return [*PRESETS.values(), *(random_rules(Random(seed)) for seed in range(count))]


def rows(name):
    with (DATA / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def game_of(row):
    return Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]), parse_moves(row["moves"]))


def position(name):
    """The first game of this name in positions.csv."""
    return game_of(next(row for row in rows("positions.csv") if row["name"] == name))


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table_with(*, columns=(), foundations=("7C",), reserve="", stock="", waste="", rules=CLASSIC):
    """A table with only the cards that matter. The first foundation gives the base rank."""
    return Table(
        rules=rules,
        base_rank=cards(foundations[0])[0].rank,
        reserve=cards(reserve),
        foundations=tuple(map(cards, [*foundations, "", "", ""][:4])),
        columns=tuple(map(cards, [*columns, *[""] * rules.columns][: rules.columns])),
        stock=cards(stock),
        waste=cards(waste),
        redeals_left=None if rules.passes is None else rules.passes - 1,
    )


def least_at_home(rules):
    """The cards that every foundation is dealt."""
    return min(map(len, Game(Deal.from_number(1), rules).table.foundations))


def late_table(rules, random, cards_left):
    """A table with only so many cards not at home, where random play from a deal never gets."""
    base = rules.base or random.randint(1, 13)
    suits = [[Card((base + step - 1) % 13 + 1, suit) for step in range(13)] for suit in Suit]
    left, least = [], least_at_home(rules)
    while len(left) < cards_left:
        left.append(random.choice([suit for suit in suits if suit[least:]]).pop())
    random.shuffle(left)
    dealt, rest = left[: rules.columns], left[rules.columns :]
    size = random.randint(0, min(rules.reserve, len(rest)))
    return Table(
        rules=rules,
        base_rank=base,
        reserve=rest[:size],
        foundations=suits,
        columns=[dealt[index : index + 1] for index in range(rules.columns)],
        stock=rest[size:],
        waste=(),
        redeals_left=rules.passes and rules.passes - 1,
    )


def reachable(start, allowed=lambda move: True):
    """Every table that the rulebook reaches by the allowed moves."""
    seen, waiting = {start}, [start]
    while waiting:
        table = waiting.pop()
        yield table
        after = dict.fromkeys(table.play(move) for move in table.legal_moves() if allowed(move))
        waiting += reversed([each for each in after if each not in seen])
        seen.update(after)


def wander(game, random, steps):
    """`game` after up to `steps` random legal moves."""
    for _ in range(steps):
        if legal := game.legal_moves():
            game = game.play(random.choice(legal))
    return game


def in_circles(game, count):
    """`game`, with its stock turned round and round until it has `count` moves."""
    table, turns = game.table, []
    while len(game.moves) + len(turns) < count:
        turns.append(DRAW if table.stock else REDEAL)
        table = table.play(turns[-1])
    return game.play(*turns)
