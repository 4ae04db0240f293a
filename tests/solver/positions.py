"""Seeded positions in which one move can make the difference."""

from dataclasses import replace

from canfield import Card, Deal, Game, Suit, solve
from canfield.game import DECK
from tests.tables import least_at_home


def scattered_table(random, rules, heights, lengths, least_reserve=0):
    """Foundations and columns of the given sizes where the cards allow, and the rest at random."""
    table = Game(Deal.from_number(random.randrange(1, 10**9)), rules).table
    ranks = [(table.base_rank + height - 1) % 13 + 1 for height in range(13)]
    home = [tuple(Card(r, suit) for r in ranks[:h]) for suit, h in zip(Suit, heights, strict=True)]
    spare = [card for card in DECK if not any(card in pile for pile in home)]
    random.shuffle(spare)
    columns = [[spare.pop()] for _ in lengths]
    for column, length in zip(columns, lengths, strict=True):
        while len(column) < length and (
            fit := [c for c in spare if table.builds_on(c, column[-1])]
        ):
            column.append(spare.pop(spare.index(fit[0])))
    most = min(len(spare), rules.reserve)
    least = max(len(spare) - len(table.stock), min(least_reserve, most))
    reserve = random.randint(least, most)
    waste = random.randint(reserve, len(spare))
    return replace(
        table,
        foundations=tuple(home),
        columns=tuple(map(tuple, columns)),
        reserve=tuple(spare[:reserve]),
        waste=tuple(spare[reserve:waste]),
        stock=tuple(spare[waste:]),
    )


def tables_of_any_rules(random, rules):
    """Without end: from a whole stock to the last few cards, and some with a column that wraps."""
    while True:
        least, most = random.choice(((0, 1), (0, 4), (0, 10), (2, 6), (4, 7), (6, 9)))
        heights = [max(random.randint(least, most), least_at_home(rules)) for _ in Suit]
        heights[0] = max(heights[0], 1)
        lengths = random.choices((1, 1, 1, 2, 3, 5), k=rules.columns)
        lengths[-1] = random.choice((1, 2, 8, 15))
        least_reserve = random.choice((0, rules.reserve))
        yield scattered_table(random, rules, heights, lengths, least_reserve)


def verdict(table, positions=2000):
    return solve(table, max_positions=positions).verdict
