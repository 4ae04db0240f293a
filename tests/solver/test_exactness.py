"""The verdicts against known ones, against a plain search, and with each shortcut turned off."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from canfield import Card, Deal, Game, Rules, Suit, Verdict, solve
from canfield.game import DECK
from canfield.solver.solving import EVERY_SHORTCUT, Shortcut, Solver
from tests.solver.marks import needs_compiled_solver
from tests.tables import EVERY_RULES, game_of, rows, wander

pytestmark = needs_compiled_solver
every_rules = pytest.mark.parametrize("rules", EVERY_RULES, ids=str)


def plain_verdict(start, most_tables):
    """Every legal move of the rulebook from every table, with nothing pruned."""
    seen, stack = set(), [start]
    while stack and len(seen) < most_tables:
        table = stack.pop()
        if table.is_won:
            return Verdict.WINNABLE
        key = (
            frozenset(table.columns),
            table.reserve,
            table.stock,
            table.waste,
            table.redeals_left,
        )
        if key not in seen:
            seen.add(key)
            stack += map(table.play, reversed(table.legal_moves()))
    return Verdict.UNKNOWN if stack else Verdict.UNWINNABLE


def played_table(random, rules):
    """A table near a winning line, where one move can make the difference."""
    game = Game(Deal.from_number(random.randrange(1, 10**9)), replace(rules, passes=None))
    line = solve(game, max_positions=5000).moves
    table = wander(game.play(*line[: random.randint(0, len(line))]), random, 8).table
    return replace(table, rules=rules, redeals_left=rules.passes and random.randrange(3))


def scattered_table(random, rules, heights, lengths):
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
    reserve = random.randint(max(len(spare) - 34, 0), min(len(spare), 13))
    waste = random.randint(reserve, len(spare))
    return replace(
        table,
        foundations=tuple(home),
        columns=tuple(map(tuple, columns)),
        reserve=tuple(spare[:reserve]),
        waste=tuple(spare[reserve:waste]),
        stock=tuple(spare[waste:]),
    )


def mid_game_tables(rules, seed, count):
    random = Random(f"{seed} {rules}")
    for _ in range(count):
        yield played_table(random, rules)
        for _ in range(2):
            yield scattered_table(random, rules, random.choices(range(4, 11), k=4), [2, 2, 1, 1])


@pytest.mark.parametrize("rules", list(rows("verdicts.csv")[0])[1:])
def test_no_verdict_disagrees_with_a_known_one(rules):
    agreed = 0
    for row in rows("verdicts.csv"):
        game = Game(Deal.parse(row["deal"]), Rules.parse(rules))
        verdict = solve(game, timeout=None, max_positions=100_000).verdict
        if "unknown" not in (verdict, row[rules]):
            assert verdict == row[rules], row["deal"]
            agreed += 1
    assert agreed >= 75


def test_the_deals_that_klondike_shortcuts_lose_are_won():
    for row in rows("traps.csv"):
        game = Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]))
        assert game.play(*solve(game, timeout=None).moves).is_won, row["deal"]


@every_rules
def test_the_tuned_search_agrees_with_a_plain_one(rules):
    decided = Counter()
    for table in mid_game_tables(rules, "plain", 40):
        plain = plain_verdict(table, 300)
        if plain is not Verdict.UNKNOWN:
            assert solve(table, timeout=None).verdict is plain, table
            decided[plain] += 1
    assert decided.total() >= 25
    assert len(decided) == 2


@every_rules
def test_no_shortcut_changes_a_verdict(rules):
    choices = [Shortcut(0), *(EVERY_SHORTCUT & ~shortcut for shortcut in Shortcut)]
    compared = Counter()
    for table in mid_game_tables(rules, "shortcuts", 40):
        tuned = Solver(max_positions=5000).solve(table).verdict
        for shortcuts in choices:
            verdict = Solver(max_positions=20_000, shortcuts=shortcuts).solve(table).verdict
            if Verdict.UNKNOWN not in (tuned, verdict):
                assert verdict is tuned, (shortcuts, table)
                compared[verdict] += 1
    assert min(compared[Verdict.WINNABLE], compared[Verdict.UNWINNABLE]) >= 3 * len(choices)


@pytest.mark.parametrize("shortcut", list(Shortcut), ids=lambda shortcut: shortcut.name)
def test_each_switch_really_changes_the_search(shortcut):
    def positions(shortcuts):
        tables = (Game(Deal.from_number(n), Rules(take_back=True)).table for n in range(1, 30))
        return [
            Solver(max_positions=20_000, shortcuts=shortcuts).solve(t).positions for t in tables
        ]

    assert positions(EVERY_SHORTCUT & ~shortcut) != positions(EVERY_SHORTCUT)


@pytest.mark.parametrize("row", rows("positions.csv"), ids=lambda row: row["name"])
def test_the_notable_positions_are_decided(row):
    game = game_of(row)
    solution = solve(game, timeout=None)
    assert game.play(*solution.moves).is_won == (solution.verdict is Verdict.WINNABLE)
    assert plain_verdict(game.table, 300) in (solution.verdict, Verdict.UNKNOWN)


@pytest.mark.parametrize("rules", ["classic", "relaxed"])
def test_wins_through_a_column_that_holds_both_twins_are_real(rules):
    random, wins = Random(rules), 0
    for _ in range(400):
        lengths = [random.randint(26, 34), *random.choices((1, 2, 3), k=3)]
        table = scattered_table(random, Rules.parse(rules), [1, 0, 0, 0], lengths)
        wins += table.play(*solve(table, max_positions=20_000).moves).is_won
    assert wins > 100
