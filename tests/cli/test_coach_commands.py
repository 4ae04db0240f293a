from canfield import Deal, Game, parse_moves
from tests.cli.running import canfield, objects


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
