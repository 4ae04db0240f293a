"""The routes that send pages and assets."""

from fastapi import APIRouter, HTTPException, Request, Response

from canfield.web.assets import Assets, File
from canfield.web.pages import TEMPLATES, render_page

_FOR_EVER = "public, max-age=31536000, immutable"


def site_routes(assets: Assets) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.api_route("/assets/{version}/{name:path}", methods=["GET", "HEAD"])
    async def asset(request: Request, version: str, name: str) -> Response:
        if version != assets.version or name not in assets.files:
            raise HTTPException(404, "this release has no such file: reload the page")
        return _send(assets.files[name], request, _FOR_EVER)

    @router.api_route("/", methods=["GET", "HEAD"])
    @router.api_route("/{address}", methods=["GET", "HEAD"])
    async def page(request: Request) -> Response:
        template = TEMPLATES.get(request.path_params.get("address", ""))
        if template is None:
            raise HTTPException(404, "there is no such page")
        return _send(render_page(template, assets), request, "no-cache")

    return router


def _send(file: File, request: Request, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(file.gzipped) < len(file.plain):
        headers["Content-Encoding"] = "gzip"
        return Response(file.gzipped, headers=headers, media_type=file.media_type)
    return Response(file.plain, headers=headers, media_type=file.media_type)
