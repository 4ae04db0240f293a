"""What New game deals, and what the page is told of the rules on offer."""

import re
from dataclasses import replace
from datetime import date

import pytest

from canfield import Deal, Game, Rules, Verdict, solve
from canfield.coach import catalogue
from canfield.coach.budgets import Budget
from canfield.coach.catalogue import Grade
from canfield.engine import TOPICS, Task, ask
from canfield.game.rules import PRESETS
from tests.engine.asking import cause


@pytest.mark.parametrize("grade", Grade)
def test_a_new_game_is_of_the_grade_asked_for_and_none_that_was_dealt(grade):
    last, *dealt = catalogue.numbers(grade)
    reply = ask("new", {"grade": grade.value, "avoid": list(dealt)})
    assert (reply["deal"], reply["grade"], reply["verdict"]) == (str(last), grade, "winnable")


def test_a_grade_that_has_run_out_is_still_dealt():
    dealt = list(catalogue.numbers(Grade.HARD))
    assert ask("new", {"grade": "hard", "avoid": dealt})["grade"] == "hard"


@pytest.mark.parametrize(
    ("name", "question"), [("new", {"rules": "relaxed"}), ("daily", {"date": "2026-03-01"})]
)
def test_a_dealt_game_is_winnable(name, question):
    reply = ask(name, question)
    assert (reply["rules"], reply["verdict"]) == (question.get("rules", "classic"), "winnable")
    game = Game(Deal.parse(reply["deal"]), Rules.parse(reply["rules"]))
    assert solve(game).verdict is Verdict.WINNABLE


def test_other_rules_get_a_proved_deal_with_no_grade():
    reply = ask("new", {"rules": "draw=2", "grade": "easy"})
    assert (reply["grade"], reply["verdict"]) == (None, "winnable")


def test_a_shuffle_is_neither_proved_nor_graded(monkeypatch):
    asked_for = ask("new", {"grade": "easy", "anyShuffle": True})
    monkeypatch.setitem(TOPICS, "new", replace(TOPICS["new"], budget=Budget(0)))
    for reply in asked_for, ask("new", {"rules": "passes=1"}):
        assert (reply["grade"], reply["verdict"]) == (None, "unknown")


def test_a_daily_comes_with_its_grade_and_par():
    reply, daily = ask("daily", {"date": "2026-03-01"}), catalogue.daily(date(2026, 3, 1))
    assert (reply["grade"], reply["par"]) == (daily.grade, daily.par)


@pytest.mark.parametrize(("rules", "other"), [("classic", "relaxed"), ("draw=1", "classic")])
def test_a_deal_has_its_grade_only_under_the_rules_that_it_was_graded_for(rules, other):
    deal = str(catalogue.numbers(Grade.MEDIUM, Rules.parse(rules))[0])
    assert ask("verdict", {"deal": deal, "rules": rules})["grade"] == "medium"
    assert ask("verdict", {"deal": deal, "rules": other})["grade"] is None


@pytest.mark.parametrize("rules", [*PRESETS, "draw=1", "relaxed,draw=1"])
def test_each_grade_on_offer_is_dealt_with_no_search(rules):
    offered = ask("choices", {"rules": rules})["grades"]
    # The dialog counts on this: a game that lacks any grade lacks the hardest.
    assert offered == list(Grade)[: max(len(offered), 1)]
    for grade in Grade:
        task = Task("new", {"rules": rules, "grade": grade.value})
        reply = task.answer()
        assert not task.may_be_slow()
        assert reply["verdict"] == "winnable"
        assert reply["grade"] == (grade if grade in offered else offered[-1])


def test_chosen_rules_come_back_in_their_usual_spelling():
    reply = ask("choices", {"rules": "classic,take-back=yes,draw=3,passes=3"})
    assert (reply["rules"], reply["graded"]) == ("relaxed,passes=3", False)
    assert reply["options"].items() >= {"take-back": "yes", "draw": "3", "passes": "3"}.items()
    assert "is not an option" in cause("choices", {"rules": "jokers=2"})


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("classic", "about 9 shuffles in 10"),
        ("passes=3", "about 1 shuffle in 5 "),
        ("passes=2", "about 1 shuffle in 60 "),
        ("passes=1", "next to no shuffles"),
        ("draw=1", "nearly all shuffles"),
        ("passes=77", "it is not known"),
    ],
)
def test_rarity_is_told_in_round_figures(rules, words):
    assert ask("choices", {"rules": rules})["rarity"].startswith(words)


def test_rarity_is_a_lower_bound_where_many_deals_were_left_undecided(monkeypatch):
    counts = {"classic": {"winnable": 60, "unwinnable": 10, "unknown": 30}}
    monkeypatch.setattr("canfield.coach.rarity._counts", lambda: counts)
    assert ask("choices", {})["rarity"].startswith("about 6 shuffles in 10, perhaps more")


def test_every_game_has_been_measured():
    for game in ask("games", {})["games"]:
        assert ask("choices", game)["rarity"].startswith(game["odds"])


def test_every_value_on_offer_can_be_chosen():
    for option in ask("games", {})["options"]:
        for value in option["values"]:
            chosen = ask("choices", {"rules": f"{option['name']}={value}"})["options"]
            assert chosen[option["name"]] == value


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("draw=1,reserve=0", "won 200 of 200 shuffles under these rules$"),
        (
            "columns=2,passes=1",
            "won none of 200 shuffles under these rules: New game may find none",
        ),
    ],
)
def test_rules_that_were_not_measured_get_an_estimate(rules, words):
    assert not ask("choices", {"rules": rules})["measured"]
    assert re.search(words, unhurried("estimate", {"rules": rules})["rarity"])


def unhurried(name, question):
    return Task(name, question).answer()
