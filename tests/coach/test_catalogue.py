"""The catalogue that ships, the choice of new deals, and the command that makes the catalogue."""

import json
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from canfield import Deal, Game, Rules, Verdict, parse_moves, solve
from canfield.coach import catalogue
from canfield.coach.catalogue import Grade
from canfield.coach.dealing import new_deal
from canfield.coach.hints import hint
from canfield.coach.planner import BEST
from canfield.coach.players import autoplay
from tests.tables import AMPLE
from tools import catalogue as maker
from tools import grades as grader

DAYS = [date(2026, 1, 1) + timedelta(days) for days in range(1463)]
GRADED = [number for grade in Grade for number in catalogue.numbers(grade)]
SUNDAY = date(2026, 12, 27)
SUNDAYS_PAR = parse_moves(
    "draw draw draw 9D-F draw draw draw draw draw QD-4 draw draw TS-F JS-F draw draw redeal draw "
    "draw KH-2 draw draw TD-F draw JD-F QD-F draw draw draw QC-2 draw draw draw redeal draw draw "
    "QS-F KS-F draw 6H-1 draw draw draw draw 5C-1 draw draw redeal draw draw 2D-4 draw AC-4 KH-4 "
    "AS-F draw draw draw 2S-F draw 6S-3 draw 4H-1 3C-1 redeal draw 5S-4 draw draw 9C-F 3S-F JH-1 "
    "TC-1 draw KD-F draw draw draw redeal draw 5H-3 AD-F 9H-1 draw draw 8C-1 7D-1 draw 6C-3 4S-1 "
    "3D-1 draw redeal draw 2C-1 AH-1 AC-2 2D-F 2H-1 7S-2 KC-2 TH-1 4D-4 QH-2 JC-2 8C-1 9H-F TC-F "
    "TH-F JC-F JH-F QC-F QH-F KC-F KH-F AC-F AH-F 2C-F 3D-F 4D-F 4S-F 2H-F 3C-F 4C-F draw 3H-F "
    "5D-F 4H-F 5C-F 6C-F draw 7C-F 5H-F 5S-F 6D-F 6S-F 7D-F 8C-F 6H-F 7H-F 7S-F 8D-F 8S-F 8H-F"
)


def test_each_grade_has_a_thousand_deals_and_no_deal_appears_twice():
    assert [len(catalogue.numbers(grade)) for grade in Grade] == [1000] * 4
    assert len({*GRADED, *(catalogue.daily(day).deal.number for day in DAYS)}) == 4000 + len(DAYS)


@pytest.mark.slow
def test_every_deal_of_the_catalogue_is_winnable():
    for deal in [*map(Deal.from_number, GRADED), *(catalogue.daily(day).deal for day in DAYS)]:
        assert solve(Game(deal), timeout=None).verdict is Verdict.WINNABLE


def test_a_date_keeps_its_deal_for_good():
    deals = "\n".join(str(catalogue.daily(day).deal) for day in DAYS)
    assert sha256(deals.encode()).hexdigest()[:16] == "dd8ce69d0d20b5b4"


def test_the_dailies_repeat_before_and_after_their_years():
    for day in DAYS[0], DAYS[400], DAYS[-1]:
        for rounds in (-20, -1, 1, 20):
            assert catalogue.daily(day + timedelta(rounds * len(DAYS))) == catalogue.daily(day)


def test_the_daily_grows_harder_through_every_week():
    by_weekday = ["easy", "easy", "medium", "medium", "hard", "hard", "hard"]
    for day in [*DAYS, date.min, date.max]:
        assert catalogue.daily(day).grade == by_weekday[day.weekday()]


@pytest.mark.slow
def test_the_best_player_mostly_wins_the_sunday_dailies():
    games = [Game(catalogue.daily(day).deal) for day in DAYS[3:59:7]]
    assert sum(autoplay(game, BEST, seed=1).is_won for game in games) > len(games) / 2


def test_a_dailys_par_can_be_made():
    daily = catalogue.daily(SUNDAY)
    assert Game(daily.deal, moves=SUNDAYS_PAR).is_won
    assert len(SUNDAYS_PAR) == daily.par


def test_no_deal_is_dealt_twice_until_its_grade_runs_out():
    *dealt, last = numbers = catalogue.numbers(Grade.MEDIUM)
    assert new_deal(grade=Grade.MEDIUM, avoid=dealt).deal.number == last
    assert new_deal(grade=Grade.MEDIUM, avoid=numbers).deal.number in numbers


def test_with_no_grade_given_every_grade_comes_up():
    random = Random(1)
    assert {new_deal(random=random).grade for _ in range(40)} == set(Grade)


def test_other_rules_get_a_proved_deal_of_no_grade():
    rules = Rules.parse("blake-gent,draw=2")
    dealt = new_deal(rules, Grade.EASY, random=Random(1), budget=AMPLE)
    assert (dealt.grade, dealt.verdict) == (None, Verdict.WINNABLE)
    assert solve(Game(dealt.deal, rules), timeout=None).verdict is Verdict.WINNABLE


@pytest.mark.slow
def test_the_maker_resumes_even_from_a_torn_file_and_gives_the_same_deals(tmp_path, monkeypatch):
    def fill(work, size):
        monkeypatch.setattr(maker, "DEALS_A_GRADE", size)
        return maker.fill(maker.SHELVES[1], work, jobs=1)

    in_one_go = fill(tmp_path / "whole", 6)
    assert len(in_one_go) == 6
    for torn in b"", b'["medium", [[20000':
        work = tmp_path / f"torn by {len(torn)}"
        assert fill(work, 2) == in_one_go[:2]
        work.write_bytes(work.read_bytes() + torn)
        assert fill(work, 6) == in_one_go


@pytest.mark.parametrize("rules", [*map(Rules.parse, grader.MILLIONS)], ids=str)
def test_a_graded_deal_of_any_game_gets_a_proved_hint(rules):
    """`tools.grades` proves them all again. Run it when the solver has changed."""
    for grade in catalogue.grades(rules):
        first, *others = (
            Game(Deal.from_number(number), rules)
            for number in catalogue.numbers(grade, rules)[::20]
        )
        assert hint(first, budget=AMPLE).verdict is Verdict.WINNABLE
        assert all(grader.is_proved(game, 500_000) for game in others)


def test_the_grader_goes_on_from_its_file_and_drops_a_deal_that_is_not_proved(
    tmp_path, monkeypatch
):
    def update(size):
        monkeypatch.setattr(grader, "DEALS_A_GRADE", size)
        grader.update(file)
        return json.loads(file.read_bytes())

    file = tmp_path / "grades.json"
    monkeypatch.setattr(grader, "MILLIONS", {"blake-gent": 24})
    stored = update(1)
    before = stored["games"]["blake-gent"]["grades"]
    lost = 7681
    before["easy"].append(lost)
    file.write_text(json.dumps(stored))
    for grade, (first, second) in update(2)["games"]["blake-gent"]["grades"].items():
        assert first == before[grade][0] < second
