"""The coach's answers. Each searches within a budget."""

from canfield.coach import hints, judging, review
from canfield.coach.budgets import Budget
from canfield.engine.answers import HintAnswer, JudgementAnswer, StandingAnswer
from canfield.engine.questions import GameQuestion, HintQuestion, MoveQuestion
from canfield.game import Move, format_moves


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
    return answer


def standing(question: GameQuestion, budget: Budget) -> StandingAnswer:
    found = review.standing(question.read_game(), budget)
    win = format_moves(found.win)
    return {"verdict": found.verdict, "kept": found.kept, "exact": found.exact, "win": win}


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


def _written(move: Move | None) -> str | None:
    return str(move) if move else None
