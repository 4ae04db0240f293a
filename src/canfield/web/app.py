"""The web application, put together from its routes."""

from fastapi import FastAPI

from canfield.web.assets import Assets
from canfield.web.security import SecurityHeaders
from canfield.web.site import site_routes


def create_app() -> FastAPI:
    app = FastAPI(title="Canfield", docs_url=None, redoc_url=None)
    app.add_middleware(SecurityHeaders)
    app.include_router(site_routes(Assets.load()))
    return app
