"""The routes that serve the site's files, from memory."""

import gzip
from functools import partial
from mimetypes import MimeTypes
from pathlib import PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from canfield.server.security import ON_THE_ENGINE, page_headers
from canfield.site import build_site, is_permanent
from canfield.site.options import SiteOptions

# Python's own table, and not the system's: Windows may call JavaScript plain text.
_MEDIA_TYPES = MimeTypes().types_map[True] | {".js": "text/javascript"}

NEVER_CACHED = {"Cache-Control": "no-store"}
_CHECKED_EACH_TIME = {"Cache-Control": "no-cache"}
_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}


class _File:
    """Something to send, compressed ahead of time."""

    def __init__(self, path: str, content: bytes) -> None:
        self._media_type = _MEDIA_TYPES[PurePosixPath(path).suffix]
        self._plain = content
        self._gzipped = gzip.compress(content, compresslevel=6)  # 9 is slow on WebAssembly.

    def reply(self, request: Request, headers: dict[str, str]) -> Response:
        content, headers = self._plain, headers | {"Vary": "Accept-Encoding"}
        is_smaller = len(self._gzipped) < len(self._plain)
        if is_smaller and "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = self._gzipped, "gzip"
        return Response(content, headers=headers, media_type=self._media_type)


class ServedSite:
    """The site, ready to send."""

    def __init__(self, options: SiteOptions | None = None) -> None:
        options = options or SiteOptions()
        site = build_site(options)
        self.version = site.version
        self._files = {path: _File(path, content) for path, content in site.files.items()}
        self._on_a_page = page_headers(options)

    def routes(self) -> list[Route]:
        addresses = {f"/{path}": path for path in self._files if not is_permanent(path)}
        addresses |= {_short_address(path): path for path in self._files if _is_page(path)}
        return [
            Route("/assets/{path:path}", partial(self._permanent, "assets", {})),
            Route("/engine/{path:path}", partial(self._permanent, "engine", ON_THE_ENGINE)),
            *(Route(address, partial(self._at_root, path)) for address, path in addresses.items()),
        ]

    async def _at_root(self, path: str, request: Request) -> Response:
        headers = self._on_a_page if _is_page(path) else {}
        return self._files[path].reply(request, headers | _CHECKED_EACH_TIME)

    async def _permanent(self, folder: str, headers: dict[str, str], request: Request) -> Response:
        path = f"{folder}/{request.path_params['path']}"
        if path not in self._files:
            raise HTTPException(404, "this release has no such file: reload the page", NEVER_CACHED)
        return self._files[path].reply(request, _FOR_EVER | headers)


def _is_page(path: str) -> bool:
    return path.endswith(".html")


def _short_address(page: str) -> str:
    return "/" if page == "index.html" else f"/{page.removesuffix('.html')}"
