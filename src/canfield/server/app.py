"""The web application, put together from its routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router

from canfield.engine import QuestionError
from canfield.server.api import api_routes
from canfield.server.files import NEVER_CACHED, ServedSite
from canfield.server.openapi import describe_api
from canfield.server.pool import BusyError, Pool
from canfield.server.security import SecurityHeaders
from canfield.server.settings import Settings

_RETRY_AFTER_SECONDS = 1
_NO_SUCH_PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>No such page</title>
<h1>There is no page at this address</h1>
<p><a href="{game}">Go to the game</a>. Your saved game and your record are still there.</p>
"""


def create_app(settings: Settings | None = None, site: ServedSite | None = None) -> Starlette:
    settings = settings or Settings()
    site = site or ServedSite()
    pool = Pool(settings.searches)
    health = {"status": "ok", "assets": site.version}
    routes: list[BaseRoute] = [
        *api_routes(pool),
        *site.routes(),
        Route("/health", partial(_fixed_json, health)),
        Route("/openapi.json", partial(_fixed_json, describe_api())),
    ]
    if settings.root_path:
        below = Router(routes, redirect_slashes=False)
        routes += [Route(settings.root_path, _add_slash), Mount(settings.root_path, below)]
    failure = partial(_failure, settings.root_path)
    app = Starlette(
        routes=routes,
        middleware=[Middleware(SecurityHeaders)],
        exception_handlers=dict.fromkeys((HTTPException, BusyError, QuestionError), failure),
        lifespan=partial(_with_pool, pool),
    )
    app.router.redirect_slashes = False  # Behind a proxy, it would name the wrong address.
    return app


@asynccontextmanager
async def _with_pool(pool: Pool, _app: Starlette) -> AsyncIterator[None]:
    pool.open()
    yield
    pool.close()


async def _fixed_json(content: object, _request: Request) -> JSONResponse:
    return JSONResponse(content, headers=NEVER_CACHED)


async def _failure(root_path: str, request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if "text/html" in request.headers.get("Accept", ""):  # A person has come here.
            page = _NO_SUCH_PAGE.format(game=_way_to_the_game(root_path, request))
            return HTMLResponse(page, error.status_code, NEVER_CACHED | dict(error.headers or {}))
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, BusyError):
        return JSONResponse({"error": str(error)}, 503, {"Retry-After": str(_RETRY_AFTER_SECONDS)})
    assert isinstance(error, QuestionError)
    return JSONResponse({"error": str(error)}, 422)


def _way_to_the_game(root_path: str, request: Request) -> str:
    """It is relative, since a proxy may have stripped a sub-path that we know nothing of."""
    path = request.scope["raw_path"].decode("latin-1")
    below = path.removeprefix(f"{root_path}/" if path.startswith(f"{root_path}/") else "/")
    return "../" * below.count("/") or "./"


async def _add_slash(request: Request) -> RedirectResponse:
    """Without it, the page's relative addresses would lead out of the sub-path."""
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{request.scope['path']}/{'?' if query else ''}{query}")
