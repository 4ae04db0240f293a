"""The verdicts against known ones, against a plain search, and with each shortcut turned off."""

from collections import Counter, deque
from itertools import chain, islice
from random import Random

import pytest

from canfield import Deal, Game, Rules, Verdict, solve
from canfield.solver.shortcuts import EVERY_SHORTCUT, Shortcut
from canfield.solver.solving import Solver
from tests.solver.positions import mid_game_tables, narrow_losses, scattered_table, verdict
from tests.tables import EVERY_RULES, cards, game_of, rows

# With many passes, but not with two, the solver asks an easier game.
every_rules = pytest.mark.parametrize("rules", [*EVERY_RULES, Rules(passes=6)], ids=str)
CLASSIC_SHORTCUTS = ~(
    Shortcut.SPOT_DEADLOCKS
    | Shortcut.SHARE_LOSSES
    | Shortcut.BEAM
    | Shortcut.QUICK_LOSSES
    | Shortcut.LOOSER_GAME
)


def plain_search(start, most):
    """The tables that every legal move leads to, nearest first, and whether they are all there are.

    It knows only the rulebook, and prunes nothing but the order of the columns.
    """
    seen, waiting = {}, deque([start])
    while waiting and len(seen) < most:
        table = waiting.popleft()
        columns = frozenset(table.columns)
        key = (columns, table.reserve, table.stock, table.waste, table.redeals_left)
        if key not in seen:
            seen[key] = table
            waiting += map(table.play, table.legal_moves())
    return list(seen.values()), not waiting


def confirm_loss(table):
    """Fail if `table` leads to a win. Give the number of tables that prove it lost, or 0."""
    without_shortcuts = Solver(max_positions=3000, shortcuts=Shortcut(0)).solve(table)
    assert without_shortcuts.verdict is not Verdict.WINNABLE, table
    # The plain search gets time only where it is likely to finish.
    reached, complete = plain_search(table, 10_000 if without_shortcuts.positions < 150 else 100)
    assert not any(later.is_won for later in reached), table
    if complete:
        return len(reached)
    # A lost game stays lost, so a win from any of these, which is replayed, shows the loss false.
    for later in reached[:: len(reached) // 25]:
        assert verdict(later) is not Verdict.WINNABLE, table
    return 0


@pytest.mark.parametrize("rules", list(rows("verdicts.csv")[0])[1:])
def test_no_verdict_disagrees_with_a_known_one(rules):
    agreed = 0
    for row in rows("verdicts.csv"):
        found = verdict(Game(Deal.parse(row["deal"]), Rules.parse(rules)), 100_000)
        if "unknown" not in (found, row[rules]):
            assert found == row[rules], row["deal"]
            agreed += 1
    assert agreed >= 75


def test_the_deals_that_klondike_shortcuts_lose_are_won():
    for row in rows("traps.csv"):
        game = Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]))
        assert game.play(*solve(game, timeout=None).moves).is_won, row["deal"]


def confirmed_losses(rules):
    """For each loss that the plain search could finish, how many tables it took."""
    narrow = islice(narrow_losses(rules, rounds=600), 120)
    others = (t for t in mid_game_tables(rules, "plain", 30) if verdict(t) is Verdict.UNWINNABLE)
    return filter(None, map(confirm_loss, chain(narrow, others)))


@every_rules
def test_a_plain_search_confirms_a_loss(rules):
    assert any(confirmed_losses(rules))


@pytest.mark.slow
@every_rules
def test_a_plain_search_confirms_deep_losses(rules):
    sizes = list(confirmed_losses(rules))
    assert len(sizes) >= 15
    assert sum(size > 300 for size in sizes) >= 2


@pytest.mark.slow
@every_rules
def test_no_shortcut_changes_a_verdict(rules):
    choices = [Shortcut(0), *(EVERY_SHORTCUT & ~shortcut for shortcut in CLASSIC_SHORTCUTS)]
    compared = Counter()
    for table in mid_game_tables(rules, "shortcuts", 40):
        tuned = Solver(max_positions=5000).solve(table).verdict
        for shortcuts in choices:
            found = Solver(max_positions=20_000, shortcuts=shortcuts).solve(table).verdict
            if Verdict.UNKNOWN not in (tuned, found):
                assert found is tuned, (shortcuts, table)
                compared[found] += 1
    assert min(compared[Verdict.WINNABLE], compared[Verdict.UNWINNABLE]) >= 3 * len(choices)


@pytest.mark.parametrize("shortcut", list(CLASSIC_SHORTCUTS), ids=lambda shortcut: shortcut.name)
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
    if solution.verdict is Verdict.UNWINNABLE:
        confirm_loss(game.table)
    else:
        assert solution.verdict is Verdict.WINNABLE
        assert game.play(*solution.moves).is_won


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "relaxed"])
def test_wins_through_a_column_that_holds_both_twins_are_real(rules):
    random, wins = Random(rules), 0
    for _ in range(400):
        lengths = [random.randint(26, 34), *random.choices((1, 2, 3), k=3)]
        table = scattered_table(random, Rules.parse(rules), [1, 0, 0, 0], lengths)
        wins += table.play(*solve(table, max_positions=20_000).moves).is_won
    assert wins > 100


@pytest.mark.slow
def test_the_example_of_the_manual_is_stuck_as_it_says():
    """In docs/solver.md, with the stock open but for its first three cards."""
    table = Game(Deal.from_number(7681)).table
    assert table.stock[:3] == cards("AH 5H 6H")
    assert table.reserve[-1:] == cards("5C")
    assert {*cards("9C KC KS KD KH 5D")} < {*table.reserve}
    open_cards = {*table.stock[3:]}
    runs = []
    for column in table.columns:
        while fit := sorted(table.cards_fitting(column) & open_cards):
            column += (fit[-1],)
        runs.append(column)
    assert runs == [cards(run) for run in ("JC TH", "2C AD", "6C", "5S 4H 3C 2H AS")]

    reached, complete = plain_search(table, 50_000)
    assert complete
    for later in reached:
        assert (later.reserve, (later.waste + later.stock)[:3]) == (table.reserve, table.stock[:3])
