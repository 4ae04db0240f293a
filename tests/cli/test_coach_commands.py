import pytest

from canfield import Deal, Game, View, parse_moves
from canfield.coach.chances import Trials
from tests.cli.running import canfield, objects
from tests.coach.lost_games import BLUNDER


def test_autoplay_plays_the_same_legal_games_alone_or_from_a_file():
    filed = canfield("autoplay", "--file", "-", "--seed", 4, "--json", given="2\nnine\n4\n")
    first, unreadable, last = objects(filed)
    assert (filed.returncode, unreadable["line"]) == (2, 2)
    for played in first, last:
        game = Game(Deal.parse(played["deal"]), moves=parse_moves(" ".join(played["moves"])))
        assert game.is_won == played["won"]
    assert (first["won"], last["won"]) == (True, False)  # No line wins deal 4.
    assert objects(canfield("autoplay", 2, "--seed", 4, "--json"))[0]["moves"] == first["moves"]


def test_a_fair_hint_is_not_called_proved():
    (advice,) = objects(canfield("hint", 2, "--fair", "--json"))
    assert (advice["move"], advice["proved"]) == ("draw", False)


def test_new_deals_are_of_the_grade_asked_for_and_do_not_repeat():
    dealt = objects(canfield("deal", "--new", "--difficulty", "hard", "--count", 50, "--json"))
    assert {one["difficulty"] for one in dealt} == {"hard"}
    assert len({one["number"] for one in dealt}) == 50


def test_rules_that_were_not_graded_say_so_and_get_a_proved_deal():
    dealt = canfield("deal", "--new", "--difficulty", "easy", "--rules", "draw=2", "--json")
    assert "classic,draw=2 has no grades" in dealt.stderr
    assert [(one["difficulty"], one["proved"]) for one in objects(dealt)] == [(None, True)]


def test_a_game_that_lacks_the_grade_says_which_it_has():
    dealt = canfield("deal", "--new", "--difficulty", "expert", "--rules", "superior", "--json")
    assert "superior has only easy, medium and hard deals" in dealt.stderr
    assert [(one["difficulty"], one["proved"]) for one in objects(dealt)] == [("hard", True)]


def test_a_hint_gives_its_plan_and_the_obvious_move_that_loses():
    said = canfield("hint", 4010044, "--moves", "draw " * 5 + "JC-2" + " draw" * 7).stdout
    assert "\nThe plan: play the 2♦; " in said
    assert "\n2D-F loses: you need the 2♦ to hold" in said


def test_review_reads_a_link_and_says_why():
    (found,) = objects(canfield("review", BLUNDER.link(), "--json"))
    assert (found["verdict"], found["losing_move"], found["blame"]) == ("unwinnable", 40, "mistake")
    assert found["cards"] == ["AH", "KC"]
    assert canfield("review", BLUNDER.link()).stdout.startswith(
        f"Move 40, AH-F, lost it.\n{found['why']}\nA mistake: of 200 orders"
    )


def test_review_takes_each_game_of_a_file_to_its_end_and_names_a_bad_line():
    played = canfield("autoplay", 2, "--json").stdout
    done = canfield("review", "--file", "-", "--json", given=f"{played}nine\n{BLUNDER.link()}\n")
    won, bad, lost = objects(done)
    assert (won["why"], bad["line"], lost["losing_move"]) == ("The game is won.", 2, 40)
    assert done.returncode == 2
    assert "line 1: deal 2 after" in canfield("review", "--file", "-", given=played).stdout


def test_review_draws_its_graph_when_asked():
    start = "review", 2, "--rules", "rainbow", "--moves", "draw", "--graph"
    (found,) = objects(canfield(*start, "--json"))
    assert [point["played"] for point in found["graph"]] == [0, 1, 1]
    assert f"   0 {found['graph'][0]['chance']:>4.0%} ± " in canfield(*start).stdout


def test_a_real_table_gets_the_chances_of_the_whole_deal_and_no_verdicts():
    game = Game(Deal.from_number(2))
    unseen = View.of(game).unseen
    line = " ".join("??" if card in unseen else str(card) for card in game.deal.cards)
    whole, seen = (
        objects(canfield("analyse", it, "--orders", 30, "--json"))[0] for it in (2, line)
    )
    assert {choice["verdict"] for choice in whole["choices"]} == {"winnable"}
    assert seen["choices"] == [choice | {"verdict": None} for choice in whole["choices"]]
    assert "??" in canfield("review", line).stderr


def test_ctrl_c_ends_an_analysis_with_its_figures(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Trials, "of_moves", interrupted)
    done = canfield("analyse", 2)
    assert (done.returncode, done.stdout.count("winnable")) == (130, 2)


def test_puzzles_are_of_their_level_and_their_solutions_free_the_reserve():
    asked = "puzzle", "--count", 3, "--level", 4, "--seed", 1, "--json"
    found = objects(canfield(*asked))
    assert found == objects(canfield(*asked))
    assert len({one["deal"] for one in found if one["level"] == 4}) == 3
    for one in found:
        game = Game(Deal.parse(one["deal"]), moves=parse_moves(" ".join(one["played"])))
        solved = game.play(*parse_moves(" ".join(one["solution"])))
        assert len(solved.table.reserve) == len(game.table.reserve) - 1


def test_the_daily_puzzle_is_shown_with_its_stock():
    said = canfield("puzzle", "--daily", "2026-01-02").stdout
    assert said.startswith("Level 2: free the reserve's A♥.")
    assert "Stock, next first: " in said


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--level 6", "from 1 to 5"),
        ("--level 1 --count 201", "200 at most"),
        ("--daily today", "not a date"),
        ("--daily 2026-01-01 --level 2", "leave out"),
    ],
)
def test_a_puzzle_that_there_cannot_be_is_refused(flags, words):
    done = canfield("puzzle", *flags.split())
    assert (done.returncode, words in done.stderr) == (2, True)
