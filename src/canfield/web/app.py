"""The web application, put together from its routes."""

from fastapi import FastAPI

from canfield.game import IllegalMoveError, NotationError
from canfield.web import api
from canfield.web.assets import Assets
from canfield.web.security import SecurityHeaders
from canfield.web.site import site_routes


def create_app() -> FastAPI:
    app = FastAPI(title="Canfield", docs_url=None, redoc_url=None, redirect_slashes=False)
    app.add_middleware(SecurityHeaders)
    app.add_exception_handler(NotationError, api.refuse)
    app.add_exception_handler(IllegalMoveError, api.refuse)
    app.include_router(api.router)
    app.include_router(site_routes(Assets.load()))
    return app
