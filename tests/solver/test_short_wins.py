"""A short win wins, keeps to its limits, and is called the shortest only when it is."""

from random import Random

from canfield import Deal, Game, Rules, Verdict, parse_moves, solve
from canfield.game import DRAW
from canfield.solver.allowance import Allowance
from canfield.solver.shortening import Shortening
from tests.tables import late_table, mixes, position, table_with

GAME = Game(Deal.from_number(1729))


def fewest_moves(table, enough, most_tables):
    """By breadth-first search of the rulebook, given that `enough` moves win. None if too large."""
    seen, layer, moves = {table}, {table}, 0
    while not any(each.is_won for each in layer):
        if len(seen) > most_tables:
            return None
        moves += 1
        after = (each.play(move) for each in layer for move in each.legal_moves())
        layer = {each for each in after if moves + 52 - each.home <= enough} - seen
        seen |= layer
    return moves


def small_table(rules, random):
    """Some random moves first leave runs in the columns, and the stock part turned."""
    table = late_table(rules, random, random.randint(7, 12))
    for _ in range(random.randrange(8)):
        if moves := [move for move in table.legal_moves() if not str(move).endswith("F")]:
            table = table.play(random.choice(moves))
    return table


def test_under_any_mix_the_shortest_win_is_as_long_as_the_rulebooks_shortest():
    random, compared = Random(1), 0
    for rules in mixes(60):
        table = small_table(rules, random)
        plain = solve(table, timeout=None).moves
        if not plain or not (fewest := fewest_moves(table, len(plain), most_tables=300)):
            continue
        found = solve(table, timeout=None, short=True)
        assert (len(found.moves), found.shortest) == (fewest, True), table
        assert table.play(*found.moves).is_won
        # With one move to spare, a proof that cut off too much would miss the shortest.
        proof = Shortening(table, (*found.moves, DRAW), Allowance())
        proof.prove(10**6)
        assert (len(proof.line), proof.is_shortest) == (fewest, True), table
        compared += 1
    assert compared > 20


def test_a_short_win_of_a_deal_is_not_called_the_shortest_without_a_proof():
    found = solve(GAME, timeout=None, max_positions=100_000, short=True)
    assert GAME.play(*found.moves).is_won
    assert len(found.moves) <= 121
    assert (found.shortest, found.positions) == (False, 100_000)


def test_the_proof_counts_one_move_for_all_the_cards_that_lie_on_lower_ones_of_their_suit():
    table = table_with(
        rules=Rules(build="suit"),
        foundations=[" ".join(rank + suit for rank in "A23456789TJQK") for suit in "CDH"],
        columns=["2S AS KS QS", "JS TS 9S 8S 7S 6S 5S 4S 3S"],
    )
    wasteful = parse_moves("KS-3 KS-4 " + " ".join(f"{rank}S-F" for rank in "A23456789TJQK"))
    shortening = Shortening(table, wasteful, Allowance())
    shortening.prove(10**4)
    assert (len(shortening.line), shortening.is_shortest) == (14, True)


def test_a_plain_search_claims_nothing_about_length():
    assert not solve(position("won").undo()).shortest
    assert solve(position("won").undo(), short=True).shortest


def test_a_won_game_has_the_shortest_win_and_a_lost_one_has_none():
    assert solve(position("won"), short=True).shortest
    lost = solve(position("no-card-can-ever-move"), short=True)
    assert (lost.verdict, lost.shortest) == (Verdict.UNWINNABLE, False)


def test_a_search_for_a_short_win_that_runs_out_of_memory_or_is_cancelled_keeps_its_win():
    asked = iter(range(10**6))
    for limit in {"memory_mb": 2}, {"cancelled": lambda: next(asked) > 5}:
        found = solve(GAME, timeout=None, short=True, **limit)
        assert GAME.play(*found.moves).is_won
        assert not found.shortest
