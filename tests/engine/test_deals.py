"""What the engine says of deals, and what the page is told of the rules on offer."""

from dataclasses import replace

import pytest

from canfield import Deal, Game, Rules, Verdict, solve
from canfield.coach import catalogue, rarity
from canfield.coach.catalogue import Grade
from canfield.engine import TOPICS, ask
from canfield.game.rules import PRESETS


def test_house_rules_get_a_proved_deal_and_the_same_for_the_same_seed():
    reply, again, other = (ask("deal", {"rules": "draw=2", "seed": seed}) for seed in (1, 1, 2))
    assert reply == again != other
    game = Game(Deal.parse(reply["deal"]), Rules.parse("draw=2"))
    assert reply["verdict"] is solve(game).verdict is Verdict.WINNABLE


def test_a_deal_that_was_not_proved_says_so(monkeypatch):
    topic = TOPICS["deal"]
    monkeypatch.setitem(TOPICS, "deal", topic._replace(budget=replace(topic.budget, positions=0)))
    assert ask("deal", {"rules": "passes=1"})["verdict"] == "unknown"


@pytest.mark.parametrize(("rules", "other"), [("classic", "relaxed"), ("draw=1", "classic")])
def test_a_deal_has_its_grade_only_under_the_rules_that_it_was_graded_for(rules, other):
    deal = str(catalogue.numbers(Grade.MEDIUM, Rules.parse(rules))[0])
    assert ask("verdict", {"deal": deal, "rules": rules})["grade"] == "medium"
    assert ask("verdict", {"deal": deal, "rules": other})["grade"] is None


@pytest.mark.parametrize("rules", [*PRESETS, "draw=1", "relaxed,draw=1"])
def test_a_game_that_lacks_any_grade_lacks_the_hardest(rules):
    offered = catalogue.grades(Rules.parse(rules))
    assert list(offered) == list(Grade)[: max(len(offered), 1)]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("classic", "about 9 shuffles in 10"),
        ("passes=3", "about 1 shuffle in 5 "),
        ("passes=2", "about 1 shuffle in 60 "),
        ("passes=1", "next to no shuffles"),
        ("draw=1", "nearly all shuffles"),
    ],
)
def test_rarity_is_told_in_round_figures(rules, words):
    assert rarity.measured_odds()[str(Rules.parse(rules))].startswith(words)


def test_rarity_is_a_lower_bound_where_many_deals_were_left_undecided():
    counts = {"winnable": 60, "unwinnable": 10, "unknown": 30}
    assert rarity.in_words(counts) == "about 6 shuffles in 10 can be won, perhaps more"


def test_every_game_has_been_measured():
    assert PRESETS.keys() <= rarity.measured_odds().keys()
