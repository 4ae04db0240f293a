"""The coach's answers. Each searches within a budget."""

from random import Random

from canfield.coach import catalogue, dealing, hints, judging, review
from canfield.coach import graph as graphs
from canfield.coach.budgets import Budget, Meter
from canfield.coach.explaining import Remark
from canfield.coach.view import View
from canfield.engine.answers import (
    DealAnswer,
    GraphAnswer,
    GraphPoint,
    HintAnswer,
    JudgementAnswer,
    Said,
    StandingAnswer,
    VerdictAnswer,
)
from canfield.engine.questions import (
    DealQuestion,
    GameQuestion,
    GraphQuestion,
    HintQuestion,
    MoveQuestion,
)
from canfield.game import Move, format_moves


def deal(question: DealQuestion, budget: Budget) -> DealAnswer:
    dealt = dealing.new_deal(question.read_rules(), random=Random(question.seed), budget=budget)
    return {"deal": str(dealt.deal.number), "verdict": dealt.verdict}


def verdict(question: GameQuestion, budget: Budget) -> VerdictAnswer:
    game = question.read_game()
    solution = Meter(budget).solve(game.table)
    return {"verdict": solution.verdict, "grade": catalogue.grade_of(game.deal, game.rules)}


def hint(question: HintQuestion, budget: Budget) -> HintAnswer:
    game, win = question.read_game(), question.read_win()
    found = hints.hint(game, fair=question.fair, win=win, budget=budget)
    answer = HintAnswer(
        move=_written(found.move),
        reason=str(found.reason),
        phrase=found.reason.coded,
        verdict=found.verdict,
    )
    if found.win:
        answer["win"] = format_moves(found.win)
    if found.plan:
        answer["plan"] = _said(found.plan)
    if found.trap:
        answer["trap"], answer["trapWhy"] = str(found.trap[0]), _said(found.trap[1])
    return answer


def standing(question: GameQuestion, budget: Budget) -> StandingAnswer:
    game = question.read_game()
    found = review.standing(game, budget)
    win = format_moves(found.win)
    answer = StandingAnswer(verdict=found.verdict, kept=found.kept, exact=found.exact, win=win)
    if why := review.cause(game, found, View.of(game).unseen):
        answer["why"] = _said(why)
        answer["whyFaceUp"] = _said(review.cause(game, found) or why)
    return answer


def judgement(question: MoveQuestion, budget: Budget) -> JudgementAnswer:
    game, move = question.read_game(), question.read_move()
    found = judging.judge(game, move, budget)
    return {
        "blame": found.blame,
        "hidden": found.hidden,
        "rival": _written(found.rival),
        "orders": found.orders,
        "moveWins": found.move_wins,
        "rivalWins": found.rival_wins,
        "good": list(map(str, found.good)),
    }


def graph(question: GraphQuestion, budget: Budget) -> GraphAnswer:
    game = question.read_game()
    points, following = graphs.stretch(game, question.read_start(game), budget)
    return {"points": list(map(describe_point, points)), "next": following}


def describe_point(point: graphs.Point) -> GraphPoint:
    return {
        "played": point.played,
        "chance": round(point.chance, 3),
        "error": round(point.error, 3),
        "shown": list(map(str, point.shown)),
        "lost": round(point.lost, 3),
        "mistake": bool(point.good),
        "good": list(map(str, point.good)),
        "why": point.why and _said(point.why),
    }


def _said(remark: Remark) -> Said:
    words, cards = remark
    return {"words": str(words), "phrase": words.coded, "cards": list(map(str, cards))}


def _written(move: Move | None) -> str | None:
    return str(move) if move else None
