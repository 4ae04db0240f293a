"""The routes that the page's scripts call. None changes anything, so each is safe to repeat."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from canfield.web import answers, choices, coaching, searches
from canfield.web.tables import Json

Question = TypeVar("Question")

router = APIRouter(prefix="/api")


async def refuse(_request: Request, error: Exception) -> JSONResponse:
    """The reply to a game that cannot be read, or that breaks the rules."""
    return JSONResponse({"error": str(error)}, status_code=422)


async def _search(answer: Callable[[Question], Json], question: Question) -> JSONResponse:
    """Every search leaves the event loop here, so that it holds up nobody's moves."""
    return JSONResponse(await run_in_threadpool(answer, question))


@router.post("/lookahead")
async def lookahead(position: answers.Position) -> JSONResponse:
    return JSONResponse(answers.lookahead(position))


@router.post("/replay")
async def replay(line: answers.Line) -> JSONResponse:
    return JSONResponse(answers.replay(line))


@router.post("/refusal")
async def refusal(attempt: answers.Attempt) -> JSONResponse:
    return JSONResponse(answers.refusal(attempt))


@router.post("/choices")
async def choose_rules(choice: choices.Choice) -> JSONResponse:
    return JSONResponse(choices.choices(choice))


@router.post("/new")
async def new_game(wish: searches.NewGame) -> JSONResponse:
    return await _search(searches.new_game, wish)


@router.post("/daily")
async def daily(wish: searches.Daily) -> JSONResponse:
    return await _search(searches.daily, wish)


@router.post("/verdict")
async def verdict(position: answers.Position) -> JSONResponse:
    return await _search(searches.verdict, position)


@router.post("/hint")
async def hint(wish: coaching.HintWish) -> JSONResponse:
    return await _search(coaching.hint, wish)


@router.post("/standing")
async def standing(position: answers.Position) -> JSONResponse:
    return await _search(coaching.standing, position)


@router.post("/judgement")
async def judgement(attempt: answers.Attempt) -> JSONResponse:
    return await _search(coaching.judgement, attempt)
