"""Every mix of the options, in two links: the board with real columns takes the rulebook's moves
and no others, and every other board and shortcut agrees with a plain search on that board.
"""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from canfield import Deal, Game, Rules, Verdict, parse_moves, solve
from canfield.solver import packing
from canfield.solver.memo import Memo
from canfield.solver.packing import column_board_for, pack
from canfield.solver.search import Progress, Search
from canfield.solver.shortcuts import EVERY_SHORTCUT, Shortcut, new_race, new_search
from canfield.solver.solving import Solver
from tests.solver.positions import tables_of_any_rules
from tests.tables import mixes, random_rules, rows, table_with

MEMORY_BYTES = 20_000_000
# What a mix keeps of a game, so that each board and shortcut gets its share of the mixes.
FREE_RUNS = {"move": "any", "refill": "auto", "spaces": "any"}
CLASSIC_COLUMNS = {"columns": 4, "build": "colours"}
KINDS = {
    "any mix": {},
    "classic columns": {**FREE_RUNS, **CLASSIC_COLUMNS},
    "classic columns, no refill": {
        **FREE_RUNS,
        **CLASSIC_COLUMNS,
        "refill": "choice",
        "reserve": 24,
    },
    "a looser game": {**CLASSIC_COLUMNS, "move": "column-or-card"},
    "ranks alone": {**FREE_RUNS, "build": "any", "reserve": 22},
    "ranks alone, one pass": {**FREE_RUNS, "build": "any", "passes": 1, "draw": 1},
    "one pass": {"passes": 1, "draw": 1, "move": "column-or-card", "build": "any"},
    "whole columns": {"move": "column", "wrap": "full"},
    "easier games": {"passes": None, "reserve": 20, "take_back": False},
}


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


def seen_by_the_board(position):
    """A position, less what depends on the table that its board was made for."""
    columns, roots, home, stock, waste, reserve, redeals, *holders = position
    redeals = min(redeals, stock.bit_count())
    return columns, roots, home, waste.bit_count(), reserve, redeals, *holders


def test_the_steps_of_real_columns_are_the_moves_of_the_rulebook():
    for seed, rules in enumerate(mixes(60)):
        random = Random(seed)
        for table in islice(tables_of_any_rules(random, rules), 3):
            for _ in range(6):
                board = column_board_for(table)
                here = seen_by_the_board(board.packed())
                tables = list(card_moves(table))
                expected = {seen_by_the_board(pack(later, board)) for later in tables} - {here}
                assert {seen_by_the_board(end) for _, end in board.successors()} == expected, table
                table = random.choice(tables or [table])


def plain_search(table, positions):
    board = column_board_for(table)
    search = Search(board, Memo(board, False), MEMORY_BYTES)
    search.begin()
    return search.advance(positions), search.positions


def close_tables(random, rules):
    """Random play from tables that are not lost, up to the first that is, with the solver's word.

    There is no beam, for its wins would hide a false loss.
    """
    for table in tables_of_any_rules(random, rules):
        for _ in range(12):
            search = new_search(table, rules.take_back, MEMORY_BYTES)
            search.begin()
            progress = search.advance(4000)
            yield table, progress
            if progress is not Progress.WON or not (tables := list(card_moves(table))):
                break
            table = random.choice(tables)


def deep_losses(kind):
    """Fail on a false verdict, and give each loss that took a plain search over 200 positions."""
    for seed in range(2000):
        random = Random(f"{kind} {seed}")
        rules = replace(random_rules(random), **KINDS[kind])
        for index, (table, progress) in enumerate(islice(close_tables(random, rules), 24)):
            if progress is Progress.LOST:
                plain, positions = plain_search(table, 10_000)
                assert plain is not Progress.WON, table
                if plain is Progress.LOST and positions > 200:
                    yield table
            elif progress is Progress.WON and index % 4 == 0:
                assert table.play(*solve(table, timeout=None).moves).is_won


@pytest.mark.parametrize("kind", KINDS)
def test_a_plain_search_confirms_the_losses_of_random_mixes(kind):
    assert len(list(islice(deep_losses(kind), 5))) == 5


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_plain_search_confirms_the_losses_of_many_mixes(kind):
    assert len(list(islice(deep_losses(kind), 30))) == 30


def search_from(search, position, positions, level=0):
    search.board.arrange(position)
    search.begin(level)
    return search.advance(positions)


def losses_beside_wins(rules):
    """Walk through won positions, and have a plain search confirm each lost step beside them.

    Both searches keep their memos, so a loss that was drawn too widely has many chances to show.
    """
    random = Random(rules)
    rules = Rules.parse(rules)
    for table in islice(tables_of_any_rules(random, rules), 5000):
        tuned = new_search(table, False, MEMORY_BYTES)
        plain = new_search(table, False, MEMORY_BYTES, Shortcut(0))
        won = [plain.board.packed()]
        for _ in range(12):
            plain.board.arrange(won.pop(random.randrange(len(won))))
            for _, position in plain.board.successors():
                progress = search_from(tuned, position, 3000)
                if progress is Progress.WON:
                    won.append(position)
                elif progress is Progress.LOST:
                    assert search_from(plain, position, 3000) is not Progress.WON, (table, position)
                    if won:
                        yield position
            if not won:
                break


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ("chameleon", 2000),
        ("rainbow,columns=3", 200),
        ("traditional", 100),
        pytest.param("chameleon,wrap=cut", 3000, marks=pytest.mark.slow),
        pytest.param("rainbow,columns=2", 1500, marks=pytest.mark.slow),
        pytest.param("traditional", 600, marks=pytest.mark.slow),
        pytest.param("superior,columns=3", 500, marks=pytest.mark.slow),
    ],
)
def test_no_win_is_lost_among_many_losses(rules, count):
    assert len(list(islice(losses_beside_wins(rules), count))) == count


@pytest.mark.parametrize("count", [40, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "rules", ["move=column,draw=1,columns=3", "move=column,draw=1,build=any,columns=2", "superior"]
)
def test_each_position_of_a_win_is_won_in_the_easier_games(rules, count):
    """Turned singly, the stock is open already, so there the easier game has nothing to spare."""
    asked = 0
    for table in islice(tables_of_any_rules(Random(rules), Rules.parse(rules)), count):
        easier = new_search(table, False, MEMORY_BYTES)
        plain = new_search(table, False, MEMORY_BYTES, Shortcut(0))
        start = plain.board.packed()
        if easier.board.last_level and search_from(plain, start, 3000) is Progress.WON:
            plain.board.arrange(start)
            for step in plain.winning_steps()[:40]:
                progress = search_from(easier, plain.board.packed(), 3000, easier.board.last_level)
                assert progress is not Progress.LOST, table
                asked += 1
                plain.board.play(step)
    assert asked > count


def won_positions(plain, random):
    """A random walk among won positions, which soon leaves them no move to spare."""
    won = [plain.board.packed()]
    while won:
        plain.board.arrange(random.choice(won))
        steps = plain.board.successors()
        won = [end for _, end in steps if search_from(plain, end, 500) is Progress.WON]
        yield from won


@pytest.mark.parametrize("count", [1500, pytest.param(8000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("passes", [1, 2])
@pytest.mark.parametrize("kind", ["any mix", "classic columns", "ranks alone"])
def test_no_won_position_is_a_quick_loss(kind, passes, count):
    random = Random(f"{kind} {passes} {count}")
    while count > 0:
        rules = replace(random_rules(random), **KINDS[kind], passes=passes, take_back=False)
        table = next(tables_of_any_rules(random, rules))
        plain = new_search(table, False, MEMORY_BYTES, Shortcut(0))
        quick = new_search(table, False, MEMORY_BYTES, Shortcut.QUICK_LOSSES)
        for position in islice(won_positions(plain, random), 60):
            assert search_from(quick, position, 1) is not Progress.LOST, (table, position)
            count -= 1


def known_games(verdict):
    for row in rows("family.csv"):
        if row["verdict"] == verdict:
            yield Game(Deal.parse(row["deal"]), Rules.parse(row["rules"]))


@pytest.mark.parametrize("known", [Verdict.WINNABLE, Verdict.UNWINNABLE])
def test_no_verdict_disagrees_with_a_known_one(known):
    found = Counter(
        solve(g, timeout=None, max_positions=20_000).verdict for g in known_games(known)
    )
    assert set(found) <= {known, Verdict.UNKNOWN}
    assert found[known] >= 2 * found[Verdict.UNKNOWN]


@pytest.mark.slow
def test_no_table_on_a_winning_line_is_lost_depth_first():
    """These are whole deals, which are too deep for a plain search."""
    for game in known_games(Verdict.WINNABLE):
        line = solve(game, timeout=None, max_positions=100_000).moves
        for table in islice(game.play(*line).tables(), 0, 60, 10):
            solver = Solver(max_positions=20_000, shortcuts=EVERY_SHORTCUT & ~Shortcut.BEAM)
            assert solver.solve(table).verdict is not Verdict.UNWINNABLE, table


@pytest.mark.parametrize(
    ("shortcut", "rules"),
    [
        (Shortcut.EASIER_GAMES, "superior"),
        (Shortcut.DEFER_OPEN_CARDS, "traditional"),
        (Shortcut.SPOT_DEADLOCKS, "traditional"),
        (Shortcut.FORCE_SAFE_CARDS, "storehouse"),
        (Shortcut.SHARE_LOSSES, "chameleon"),
        (Shortcut.SHARE_LOSSES, "rainbow,columns=2"),
        (Shortcut.QUICK_LOSSES, "rainfall"),
        (Shortcut.BEAM, "rainfall"),
        (Shortcut.LOOSER_GAME, "traditional"),
    ],
)
def test_each_switch_really_changes_the_search(shortcut, rules):
    def positions(table, shortcuts):
        return Solver(max_positions=50_000, shortcuts=shortcuts).solve(table).positions

    tables = (Game(Deal.from_number(n), Rules.parse(rules)).table for n in range(1, 40))
    without = EVERY_SHORTCUT & ~shortcut
    assert any(positions(t, EVERY_SHORTCUT) != positions(t, without) for t in tables)


def test_a_plain_loss_does_not_wait_for_a_harder_looser_game():
    game = Game(Deal.from_number(9), Rules.parse("build=any,columns=2,move=column,draw=1"))
    assert solve(game, max_positions=2000).verdict is Verdict.UNWINNABLE


def test_a_win_that_wanders_for_thousands_of_steps_loses_its_detours():
    game = Game(Deal.from_number(27002643), Rules.parse("rainfall"))
    game = game.play(*parse_moves("6H-1 draw 7S-4 draw draw draw draw draw"))
    assert 0 < len(solve(game, timeout=None).moves) < 1000


def test_tries_on_a_whim_do_not_depend_on_where_the_search_pauses():
    def outcome(stretch):
        race = new_race(table, False, MEMORY_BYTES, EVERY_SHORTCUT)
        while (progress := race.advance(stretch)) is Progress.PAUSED:
            pass
        return progress, race.positions, race.board.whim, race.winning_steps()

    table = Game(Deal.from_number(20_000_051), Rules.parse("superior")).table
    assert outcome(97) == outcome(10**6)
    assert outcome(10**6)[0] is Progress.WON


def test_an_option_that_the_boards_do_not_know_gives_no_loss(monkeypatch):
    def verdicts(rules):
        return {solve(Game(Deal.from_number(n), rules)).verdict for n in range(1, 11)}

    monkeypatch.setattr(packing, "_KNOWN_OPTIONS", packing._KNOWN_OPTIONS - {"build"})
    assert verdicts(Rules(build="suit")) == {Verdict.WINNABLE, Verdict.UNKNOWN}
    assert verdicts(Rules()) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_a_whole_column_that_buries_its_own_suit_has_no_steps():
    for move, is_stuck in ("column", True), ("column-or-card", False):
        table = table_with(columns=["7S 6H 5S"], waste="8C", rules=Rules(move=move))
        board = column_board_for(table)
        board.spot_deadlocks = True
        assert (not board.successors()) is is_stuck
