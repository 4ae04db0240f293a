"""The web application, put together from its routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse
from starlette.routing import BaseRoute, Mount, Route, Router

from canfield.engine import QuestionError
from canfield.server.api import api_routes
from canfield.server.files import NEVER_CACHED, ServedSite
from canfield.server.openapi import describe_api
from canfield.server.pool import Pool
from canfield.server.security import SecurityHeaders
from canfield.server.settings import Settings
from canfield.server.turns import BusyError

_RETRY_AFTER_SECONDS = 1


def create_app(settings: Settings | None = None, site: ServedSite | None = None) -> Starlette:
    settings = settings or Settings()
    site = site or ServedSite()
    health = {"status": "ok", "assets": site.version}
    routes: list[BaseRoute] = [
        *api_routes(),
        *site.routes(),
        Route("/health", partial(_fixed_json, health)),
        Route("/openapi.json", partial(_fixed_json, describe_api())),
    ]
    if settings.root_path:
        below = Router(routes, redirect_slashes=False)
        routes += [Route(settings.root_path, _add_slash), Mount(settings.root_path, below)]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(SecurityHeaders)],
        exception_handlers=dict.fromkeys((HTTPException, BusyError, QuestionError), _failure),
        lifespan=_with_pool,
    )
    app.router.redirect_slashes = False  # Behind a proxy, it would name the wrong address.
    app.state.pool = Pool(settings.searches)
    return app


@asynccontextmanager
async def _with_pool(app: Starlette) -> AsyncIterator[None]:
    app.state.pool.open()
    yield
    app.state.pool.close()


async def _fixed_json(content: object, _request: Request) -> JSONResponse:
    return JSONResponse(content, headers=NEVER_CACHED)


async def _failure(_request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, BusyError):
        return JSONResponse({"error": str(error)}, 503, {"Retry-After": str(_RETRY_AFTER_SECONDS)})
    assert isinstance(error, QuestionError)
    return JSONResponse(error.reply(), 422)


async def _add_slash(request: Request) -> RedirectResponse:
    """Without it, the page's relative addresses would lead out of the sub-path."""
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{request.scope['path']}/{'?' if query else ''}{query}")
