"""The plain search against the rulebook, and the solver against known verdicts.

`test_shortcuts` then holds every shortcut to the plain search.
"""

from collections import Counter, deque
from itertools import islice
from random import Random

import pytest

from canfield import Deal, Game, Rules, Verdict, solve
from canfield.solver import methods
from canfield.solver.column_board import ColumnBoard
from canfield.solver.layout import Layout
from tests.solver.positions import scattered_table, tables_of_any_rules, verdict
from tests.tables import cards, game_of, late_table, mixes, rows


def card_moves(table):
    """The tables after each legal move of a card, with the stock turned as little as it needs."""
    turned, played = [table], set()
    while len(turned) < 110 and (turn := turned[-1].next_turn()):
        turned.append(turned[-1].play(turn))
    for later in turned:
        movers = later.waste[-1:] if later is not table else None
        if movers and movers[0] in played:
            continue
        played.update(later.waste[-1:])
        moves = later.legal_moves() if movers is None else later.moves_of(movers)
        yield from (later.play(move) for move in moves if move.card)


def column_board(table):
    return ColumnBoard(Layout(table), table.rules)


def seen_by_the_board(position):
    """A position, less what depends on the table that its board was made for."""
    columns, roots, home, stock, waste, reserve, redeals, *holders = position
    redeals = min(redeals, stock.bit_count())
    return columns, roots, home, waste.bit_count(), reserve, redeals, *holders


@pytest.mark.parametrize("count", [40, pytest.param(400, marks=pytest.mark.slow)])
def test_the_steps_of_real_columns_are_the_moves_of_the_rulebook(count):
    for seed, rules in enumerate(mixes(count)):
        random = Random(f"{seed} {count}")
        for table in islice(tables_of_any_rules(random, rules), 2):
            board, taken = column_board(table), []
            for _ in range(8):
                tables = {seen_by_the_board(column_board(t).start()): t for t in card_moves(table)}
                tables.pop(seen_by_the_board(column_board(table).start()), None)
                successors = board.successors(board.start(), *taken)
                steps = {seen_by_the_board(end): step for step, end in successors}
                assert steps.keys() == tables.keys(), table
                if not steps:
                    break
                end = random.choice(list(steps))
                table, taken = tables[end], [*taken, steps[end]]


def search_of_the_rulebook(start, most):
    """The tables that every legal move leads to, nearest first, and whether they are all there are.

    It prunes nothing but the order of the columns.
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


@pytest.mark.parametrize("count", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_the_rulebook_confirms_the_losses_of_the_plain_search(count):
    confirmed = 0
    for seed, rules in enumerate(mixes(count)):
        for table in islice(tables_of_any_rules(Random(f"{seed} {count}"), rules), 20):
            found = solve(table, max_positions=60, plain=True)
            if found.verdict is Verdict.UNWINNABLE and found.positions > 5:
                reached, complete = search_of_the_rulebook(table, 2000)
                assert not any(later.is_won for later in reached), table
                confirmed += complete
    assert confirmed > count


def test_the_plain_search_wins_with_moves_that_the_rulebook_replays():
    random = Random(1)
    tables = [late_table(rules, random, 14) for rules in mixes(30)]
    won = [t for t in tables if t.play(*solve(t, max_positions=2000, plain=True).moves).is_won]
    assert len(won) > 20


def test_the_plain_search_takes_no_shortcut():
    game = Game(Deal.from_number(7681))
    tuned, plain = solve(game), solve(game, plain=True)
    assert tuned.verdict is plain.verdict is Verdict.UNWINNABLE
    assert plain.positions > 5 * tuned.positions


@pytest.mark.parametrize("rules", list(rows("verdicts.csv")[0])[1:])
def test_no_verdict_disagrees_with_a_known_one(rules):
    agreed = 0
    for row in rows("verdicts.csv"):
        found = verdict(Game(Deal.parse(row["deal"]), Rules.parse(rules)), 100_000)
        if "unknown" not in (found, row[rules]):
            assert found == row[rules], row["deal"]
            agreed += 1
    assert agreed >= 75


@pytest.mark.parametrize("known", [Verdict.WINNABLE, Verdict.UNWINNABLE])
def test_no_verdict_of_the_family_disagrees_with_a_known_one(known):
    found = Counter(
        verdict(Game(Deal.parse(row["deal"]), Rules.parse(row["rules"])), 20_000)
        for row in rows("family.csv")
        if row["verdict"] == known
    )
    assert set(found) <= {known, Verdict.UNKNOWN}
    assert found[known] >= 2 * found[Verdict.UNKNOWN]


def test_the_deals_that_klondike_shortcuts_lose_are_won():
    for row in rows("traps.csv"):
        game = Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]))
        assert game.play(*solve(game, timeout=None).moves).is_won, row["deal"]


@pytest.mark.parametrize("row", rows("positions.csv"), ids=lambda row: row["name"])
def test_the_notable_positions_are_decided(row):
    game = game_of(row)
    solution = solve(game, timeout=None)
    if solution.verdict is Verdict.UNWINNABLE:
        assert solve(game, max_positions=100_000, plain=True).verdict is not Verdict.WINNABLE
    else:
        assert game.play(*solution.moves).is_won


@pytest.fixture
def new_option(monkeypatch):
    """Has the solver treat `build` as an option that is missing from the named lists."""

    def forget(*names):
        for name in names:
            monkeypatch.setattr(methods, name, getattr(methods, name) - {"build"})
        methods.traits_of.cache_clear()

    yield forget
    methods.traits_of.cache_clear()


def test_an_option_that_the_solver_does_not_know_gives_no_loss(new_option):
    def verdicts(rules):
        return {verdict(Game(Deal.from_number(n), rules), 20_000) for n in range(1, 11)}

    new_option("ARGUED_OPTIONS", "PLAYED_OPTIONS")
    assert verdicts(Rules(build="suit", draw=1)) == {Verdict.WINNABLE, Verdict.UNKNOWN}
    assert verdicts(Rules()) >= {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_an_option_for_which_no_shortcut_is_argued_gets_the_plain_search(new_option):
    game = Game(Deal.from_number(1), Rules(build="suit"))
    tuned, plain = solve(game), solve(game, plain=True)
    new_option("ARGUED_OPTIONS")
    assert solve(game).verdict is Verdict.UNWINNABLE
    assert solve(game).positions == plain.positions != tuned.positions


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

    reached, complete = search_of_the_rulebook(table, 50_000)
    assert complete
    for later in reached:
        assert (later.reserve, (later.waste + later.stock)[:3]) == (table.reserve, table.stock[:3])
