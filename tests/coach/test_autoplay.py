"""The players that cannot peek."""

from random import Random

import pytest

from canfield import Deal, Game, Rules, Verdict, solve
from canfield.coach.planner import BEST, HASTY
from canfield.coach.players import CARELESS, SENSIBLE, autoplay
from canfield.coach.view import View
from canfield.game import DRAW
from canfield.solver.plans import QuickGames
from tests.tables import EVERY_RULES, mixes, wander


def swapped(deal, first, second):
    cards = list(deal.cards)
    cards[first], cards[second] = cards[second], cards[first]
    return Deal(tuple(cards))


def test_a_view_holds_no_trace_of_the_order_of_unseen_cards():
    deal = Deal.from_number(5)
    view = View.of(Game(deal).play(DRAW))
    for unseen in (0, 11), (3, 51), (21, 40):
        assert View.of(Game(swapped(deal, *unseen)).play(DRAW)) == view
    for one_seen in (0, 12), (18, 40):
        assert View.of(Game(swapped(deal, *one_seen)).play(DRAW)) != view


def test_an_open_reserve_is_seen_and_the_stock_is_not():
    deal, rules = Deal.from_number(5), Rules.parse("superior")
    view = View.of(Game(deal, rules))
    assert view.table.reserve == view.sample(Random(1)).reserve == deal.reserve
    assert View.of(Game(swapped(deal, 21, 40), rules)) == view


def test_under_any_mix_a_view_is_the_same_for_all_that_it_cannot_tell_apart():
    random = Random(2)
    for rules in mixes(60):
        table = wander(Game(Deal.from_number(5), rules), random, 6).table
        hidden = () if rules.open_reserve else table.reserve[:-1]
        view = View.of_table(table, redealt=False)
        assert sorted(view.unseen) == sorted(hidden + table.stock)
        assert View.of_table(view.sample(random), redealt=False) == view


def test_every_guess_looks_like_the_real_table():
    random = Random(1)
    for steps in (0, 5, 40):
        game = wander(Game(Deal.from_number(5)), random, steps)
        view = View.of(game)
        guesses = {view.sample(random) for _ in range(5)}
        assert {View.of_table(guess, view.stock_is_known) for guess in guesses} == {view}
        assert len(guesses) == 5


@pytest.mark.parametrize(
    ("player", "rules", "places"),
    [
        pytest.param(BEST, "classic", (2, 7), marks=pytest.mark.slow),
        (HASTY, "classic", (0, 5)),
        (HASTY, "relaxed", (4, 50)),
        (HASTY, "classic,passes=3", (4, 50)),
        (CARELESS, "classic", (8, 45)),
    ],
)
def test_deals_that_differ_in_unseen_cards_get_the_same_moves_until_it_shows(player, rules, places):
    for number in (2, 3):
        deal = Deal.from_number(number)
        one, other = (
            autoplay(Game(each, Rules.parse(rules)), player, seed=7)
            for each in (deal, swapped(deal, *places))
        )
        alike = 0
        while alike < max(len(one.moves), len(other.moves)):
            views = [View.of(Game(g.deal, g.rules, g.moves[:alike])) for g in (one, other)]
            if views[0] != views[1]:
                break
            assert one.moves[alike] == other.moves[alike]
            alike += 1
        assert alike > 5


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_every_player_finishes_a_legal_game_under_every_option(rules):
    for player in (HASTY, SENSIBLE):
        game = autoplay(Game(Deal.from_number(2), rules), player)
        assert Game(game.deal, rules, game.moves).table.home > 1


def test_under_any_mix_every_player_makes_legal_moves_and_stops():
    games = [Game(Deal.from_number(number), rules) for number, rules in enumerate(mixes(40), 1)]
    plain, planned = (sum(autoplay(g, p).is_won for g in games) for p in (SENSIBLE, HASTY))
    assert planned > plain > 0


def test_planning_wins_far_more_than_plain_play():
    games = [Game(Deal.from_number(number)) for number in range(501, 541)]
    plain, planned = (sum(autoplay(g, p).is_won for g in games) for p in (SENSIBLE, HASTY))
    assert planned >= plain + 12


def test_planning_gets_more_cards_home_with_one_pass_too():
    # It gains one or two cards a game, and one lucky win is worth 35, so a few games show nothing.
    games = [Game(Deal.from_number(number), Rules.parse("rainbow")) for number in range(501, 701)]
    plain, planned = (sum(autoplay(g, p).table.home for g in games) for p in (SENSIBLE, HASTY))
    assert planned > plain + len(games) / 2


def test_under_any_mix_the_quick_player_wins_no_game_that_is_lost():
    games = [Game(Deal.from_number(number), rules) for number, rules in enumerate(mixes(150), 1)]
    won = [game for game in games if QuickGames(game.table, seed=1, misses=4).wins(3)]
    assert len(won) > 10
    for game in won:
        assert solve(game, timeout=None, max_positions=20_000).verdict is not Verdict.UNWINNABLE


def test_the_quick_player_is_blind_to_a_card_that_never_shows():
    def course(deal, rules):
        games = QuickGames(Game(deal, rules).table, seed=1)
        return games.wins(1), games.positions

    # Only a game that gets to the end of the reserve can tell its last two cards apart.
    rules, deals = Rules.parse("chameleon,reserve=26"), [*map(Deal.from_number, range(1, 41))]
    assert all(course(deal, rules) == course(swapped(deal, 0, 1), rules) for deal in deals)
    assert any(course(deal, rules) != course(swapped(deal, 24, 25), rules) for deal in deals)


def test_one_seed_plays_one_game():
    game = Game(Deal.from_number(2))
    assert autoplay(game, CARELESS, 1) == autoplay(game, CARELESS, 1) != autoplay(game, CARELESS, 2)
