"""Taking every hint wins, and what a hint says is true and gives nothing away."""

import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from canfield import Card, Deal, Game, Rules, Verdict, parse_moves, solve
from canfield.coach.budgets import Budget
from canfield.coach.dealing import new_deal
from canfield.coach.hints import hint
from canfield.coach.reasons import reason_for
from canfield.coach.review import standing
from canfield.coach.view import View
from canfield.game import DECK
from tests.coach.lost_games import LATE_SLIP
from tests.tables import AMPLE, mixes, position, table_with, wander


def named_cards(reason):
    return {Card.parse(label) for label in re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", reason)}


def follow_hints(game, most=1000, **options):
    """Take hints, checking that none names an unseen card or leads back to a table."""
    passed = set()
    while len(passed) < most and (advice := hint(game, budget=AMPLE, **options)).move:
        remarks = [advice.plan, advice.trap and advice.trap[1]]
        said = " ".join([advice.reason, *(remark.words for remark in remarks if remark)])
        assert not named_cards(said) & set(View.of(game).unseen), advice
        assert not advice.trap or solve(game.play(advice.trap[0])).verdict is Verdict.UNWINNABLE
        assert advice.proved != bool(options.get("fair"))
        game = game.play(advice.move)
        # The first trip through the stock ends where it began, but the player knows more.
        assert View.of(game) not in passed if options else game.table not in passed
        passed.add(View.of(game) if options else game.table)
    return game


def is_winnable(game):
    return solve(game, timeout=None, max_positions=5000).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    "rules",
    ["classic"]
    + [
        pytest.param(rules, marks=pytest.mark.slow)
        for rules in ("relaxed", "blake-gent", "classic,draw=1", "relaxed,passes=5")
    ],
)
def test_taking_every_hint_wins_also_after_detours(rules):
    random = Random(rules)
    games = (Game(Deal.from_number(number), Rules.parse(rules)) for number in range(101, 113))
    winnable = list(filter(is_winnable, games))[:4]
    for game in winnable:
        for _ in range(4):
            game = follow_hints(game, most=random.randrange(40))
            strayed = wander(game, random, random.randint(1, 6))
            game = strayed if is_winnable(strayed) else game
        assert follow_hints(game).is_won
    assert len(winnable) >= 2


def test_hints_win_deals_that_need_a_card_taken_back():
    games = (Game(Deal.from_number(number), Rules.parse("relaxed")) for number in range(1, 60))
    lost_without = (game for game in games if not solve(Game(game.deal), timeout=None).moves)
    needy = [game for game in lost_without if solve(game, timeout=None).moves]
    assert [follow_hints(game).is_won for game in needy[:2]] == [True, True]


@pytest.mark.parametrize("rules", mixes(0), ids=str)
def test_taking_every_hint_wins_a_dealt_game_of_each_preset(rules):
    dealt = new_deal(rules, random=Random(1), budget=AMPLE)
    assert follow_hints(Game(dealt.deal, rules)).is_won


@pytest.mark.parametrize("count", [10, pytest.param(40, marks=pytest.mark.slow)])
def test_under_any_mix_hints_win_after_the_players_own_moves(count):
    random, won = Random(count), 0
    for number, rules in enumerate(mixes(count)[-count:], 1):
        game = wander(Game(Deal.from_number(number), rules), random, 4)
        if is_winnable(game):
            assert follow_hints(game).is_won, rules
            won += 1
    assert won >= count / 5


@pytest.mark.parametrize("own_moves", ["", "draw " * 12 + "redeal draw"])
def test_hints_and_show_me_take_a_short_way(own_moves):
    game = Game(Deal.from_number(1729), moves=parse_moves(own_moves))
    best = solve(game, timeout=None, max_positions=100_000, short=True).moves
    assert len(follow_hints(game).moves) - len(game.moves) < 1.15 * len(best)
    assert len(standing(game, AMPLE).win) < 1.15 * len(best) < len(solve(game).moves)


def test_a_hint_keeps_to_the_win_that_it_is_given_only_while_that_wins():
    won = position("won")
    game, win = Game(won.deal, moves=won.moves[:3]), won.moves[3:]
    kept = hint(game, win=win, budget=Budget(0))
    assert (kept.move, kept.win, kept.proved) == (win[0], win, True)
    assert not hint(game, win=win[:-1], budget=Budget(0)).proved


def test_a_caller_that_has_left_its_last_win_gets_another_for_less_work():
    def with_work(win):
        glances = count()
        found = hint(game, win=win, budget=Budget(AMPLE.positions, lambda: next(glances) < 0))
        return found, next(glances)

    dealt = Game(Deal.from_number(1729))
    game, left = dealt.play(*parse_moves("draw " * 8)), hint(dealt).win
    hint(game)  # From here on, each search is recalled and costs one glance.
    (found, little), (_, much) = with_work(left), with_work(())
    assert game.play(*found.win).is_won
    assert little < much


def test_a_hint_after_idle_trips_round_the_stock_is_the_one_before_them():
    game = Game(Deal.from_number(1729), moves=parse_moves("draw " * 8))
    circled = game.play(*parse_moves(("draw " * 4 + "redeal " + "draw " * 8) * 20))
    assert hint(circled, budget=AMPLE).win == hint(game, budget=AMPLE).win != ()


@pytest.mark.parametrize("fair", [False, True])
def test_there_is_no_move_in_a_game_that_is_won_or_lost(fair):
    lost = position("no-card-can-ever-move").play(*parse_moves("draw " * 12))
    for game, verdict in (position("won"), Verdict.WINNABLE), (lost, Verdict.UNWINNABLE):
        advice = hint(game, fair=fair, budget=AMPLE)
        assert (advice.move, advice.verdict, advice.proved) == (None, verdict, not fair)


def test_a_search_that_gives_up_offers_a_guess_and_says_so():
    game = Game(Deal.from_number(3)).play(*parse_moves("draw " * 12 + "redeal"))
    advice = hint(game, budget=Budget(0))
    assert advice.move in game.legal_moves()
    assert not advice.proved
    assert advice.reason.startswith("a guess")


def test_fair_hints_never_loop_and_can_win():
    assert any(follow_hints(Game(Deal.from_number(n)), fair=True).is_won for n in range(2, 9))


def test_a_fair_hint_is_the_same_whatever_the_hidden_cards():
    deal, moves = Deal.from_number(2), parse_moves("draw " * 12 + "redeal")
    other = Deal((*reversed(deal.cards[:12]), *deal.cards[12:]))
    games = Game(deal, moves=moves), Game(other, moves=moves)
    assert len({hint(game, fair=True, budget=AMPLE) for game in games}) == 1


@pytest.mark.parametrize("fair", [False, True])
def test_a_hint_warns_of_an_obvious_move_that_is_seen_to_lose(fair):
    move, why = hint(LATE_SLIP.undo(), fair=fair, budget=AMPLE).trap
    assert move == LATE_SLIP.moves[-1]
    assert move.card in why.cards


FULL = ["QC", "QS", "QD"]


@pytest.mark.parametrize(
    ("cards", "line", "reason"),
    [
        (
            {"columns": ["JC", *FULL], "reserve": "2C 9C", "waste": "TH"},
            "TH-1 9C-1",
            "it makes a place for the reserve's 9♣",
        ),
        (
            {"columns": ["JC", *FULL], "reserve": "2C 8D", "waste": "9S TH"},
            "TH-1 9S-1 8D-1",
            "it starts a run that will take the reserve's 8♦",
        ),
        (
            {"columns": ["8C", *FULL], "reserve": "2C 3D"},
            "8C-F",
            "it empties a column for the reserve's 3♦",
        ),
        (
            {"columns": ["JC", *FULL], "reserve": "2C TD"},
            "TD-1",
            "it turns up the next reserve card",
        ),
        (
            {"columns": ["JC", *FULL], "reserve": "2C 9C", "waste": "8C"},
            "8C-F 9C-F",
            "it brings that foundation closer to the reserve's 9♣",
        ),
        (
            {"columns": ["8C 7H", "8S"]},
            "7H-2 8C-F",
            "it uncovers the 8♣, which is needed on its foundation",
        ),
        (
            {"columns": ["5C"], "waste": "9D", "stock": "2H 2D 2S 3H 3D 4D"},
            "draw draw 4D-1",
            "the 4♦ is 2 turns away",
        ),
        (
            {"columns": ["5C"], "waste": "2H 2D 4D 3H"},
            "redeal draw 4D-1",
            "the 4♦ is a redeal and 1 turn away",
        ),
        (
            {"columns": ["5C"], "waste": "8C 4D"},
            "4D-1 8C-F",
            "it uncovers the 8♣, which you can play next",
        ),
        (
            {"columns": ["5C"], "waste": "4D", "stock": "2H"},
            "4D-1 draw",
            "it brings other cards of the stock to the top after the next redeal",
        ),
        ({"columns": ["5C"], "waste": "2H 4D"}, "4D-1 redeal", "it takes a card off the waste"),
    ],
)
def test_the_reason_is_read_off_the_line(cards, line, reason):
    table = table_with(**cards)
    assert reason_for(View.of_table(table, redealt=True), table, parse_moves(line)) == reason


def test_an_open_reserve_has_no_card_to_turn_up():
    table = table_with(columns=["JC"], reserve="2C TD", rules=Rules(open_reserve=True))
    reason = reason_for(View.of_table(table, redealt=True), table, parse_moves("TD-1"))
    assert reason == "it uncovers the reserve's 2♣"


def test_a_long_way_through_the_stock_keeps_its_aim():
    table = replace(table_with(columns=["5C"], rules=Rules(draw=1)), stock=DECK[51:15:-1])
    line = parse_moves("draw " * 36 + "4D-1")
    assert reason_for(View.of_table(table, True), table, line) == "the 4♦ is 36 turns away"


def test_a_reason_keeps_quiet_about_a_stock_card_not_yet_turned():
    table = table_with(columns=["5C"], stock="2H 2D 4D")
    reason = reason_for(View.of_table(table, redealt=False), table, parse_moves("draw 4D-1"))
    assert reason == "the card that you need next is 1 turn away"
