import pytest

from canfield import Game, Move, parse_moves
from canfield.engine import Task, ask
from tests.coach.lost_games import BLUNDER
from tests.engine.asking import about, cause
from tests.tables import position

BEFORE = BLUNDER.undo()


def test_a_lost_game_is_told_how_far_back_it_could_be_won_and_how():
    reply = ask("standing", about(BLUNDER))
    assert BEFORE.play(*parse_moves(reply.pop("win"))).is_won
    assert reply.pop("why")["cards"] == reply.pop("whyFaceUp")["cards"] == ["AH", "KC"]
    assert reply == {"verdict": "unwinnable", "kept": len(BEFORE.moves), "exact": True}


def test_only_the_cause_for_cards_face_up_names_one_that_was_not_seen():
    reply = ask("standing", {"deal": "65", "moves": "TD-F"})
    assert (reply["why"]["cards"], reply["whyFaceUp"]["cards"]) == (["TD"], ["TD", "9S"])


def test_the_graph_comes_a_few_points_at_a_time():
    question = {"deal": "65", "moves": "TD-F draw"}
    first = ask("graph", question)
    second = ask("graph", question | {"start": first["next"]})
    last = ask("graph", question | {"start": second["next"]})
    played = [[point["played"] for point in it["points"]] for it in (first, second, last)]
    assert (played, last["next"]) == ([[0, 1], [1, 2], [2]], None)
    assert [len(it["points"][0]["shown"]) for it in (first, second, last)] == [0, 1, 3]


@pytest.mark.parametrize(
    ("start", "words"), [(-1, "from 0 to 1"), (2, "from 0 to 1"), ("0", "a whole number")]
)
def test_the_graph_starts_within_the_game(start, words):
    assert words in cause("graph", {"deal": "1", "moves": "draw", "start": start})


def test_a_hint_has_its_pile_its_plan_and_the_trap():
    moves = "draw " * 5 + "JC-2" + " draw" * 7
    reply = ask("hint", {"deal": "4010044", "moves": moves})
    assert (reply["move"], reply["trap"]) == ("2D-1", "2D-F")
    assert reply["trapWhy"]["words"].startswith("you need the 2♦ to hold")
    assert reply["plan"]["cards"][0] == "2D"


def test_a_move_is_judged():
    reply = ask("judgement", about(BEFORE, move="AH-F"))
    assert (reply["blame"], reply["hidden"], reply["moveWins"]) == ("mistake", 10, 0)
    assert 0 < reply["rivalWins"] <= reply["orders"]


def test_a_lost_game_gets_no_hint():
    reply = ask("hint", about(BLUNDER))
    assert (reply["move"], reply["verdict"]) == (None, "unwinnable")


@pytest.mark.parametrize("fair", [False, True])
def test_a_hint_is_fair_when_that_is_asked(fair):
    reply = ask("hint", about(BEFORE, fair=fair))
    assert Move.parse(reply["move"]) in BEFORE.legal_moves()
    assert reply["reason"].startswith("by the cards seen") is fair


@pytest.mark.parametrize(
    ("move", "words"), [("7X", "is not a move"), ("redeal", "the stock still has cards")]
)
def test_a_move_that_cannot_be_played_is_not_judged(move, words):
    assert words in cause("judgement", {"deal": "1", "move": move})


def test_a_hint_at_the_deal_is_a_legal_move():
    game = Game(position("won").deal)
    assert Move.parse(ask("hint", about(game))["move"]) in game.legal_moves()


@pytest.mark.slow
def test_hints_that_are_handed_their_last_win_lead_out_of_a_hard_table():
    moves = ("3S-F 4S-F" + " draw" * 9 + " 9S-3" + " draw" * 3).split()
    question = {"deal": "943229513", "rules": "draw=1,passes=2", "moves": " ".join(moves)}
    reply = Task("hint", question).answer()
    first_win = moves + reply["win"].split()
    while reply["move"]:
        moves.append(reply["move"])
        question |= {"moves": " ".join(moves), "win": reply["win"].partition(" ")[2]}
        reply = Task("hint", question).answer()
    assert moves == first_win
    assert reply["reason"] == "the game is won"
