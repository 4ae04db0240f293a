"""What lets a browser store the site: a service worker, the engine's list, and a mark on pages."""

import gzip
import hashlib
import json
from collections.abc import Mapping
from functools import cache

from canfield.site.assets import SERVICE_WORKER, service_worker_code
from canfield.site.policy import integrity

RELEASE_LIST = "release.json"


def engine_path(name: str, content: bytes) -> str:
    """Each file lies under its own hash, so an update fetches only those that have changed."""
    return f"engine/{_digest(content)}/{name}"


def megabytes_sent(engine: Mapping[str, bytes]) -> float:
    """By a host that compresses."""
    return round(sum(map(_gzipped_size, engine.values())) / 1e6, 1)


def offline_files(
    files: Mapping[str, bytes], engine: Mapping[str, bytes], headers: str
) -> dict[str, bytes]:
    """The engine, its list and the worker for the site of `files`, and its pages with their marks.

    A browser stores a page together with its `headers`, so other ones make another release.
    """
    paths = {name: engine_path(name, content) for name, content in engine.items()}
    listed = {
        name: {"path": paths[name], "size": len(content), "integrity": integrity(content)}
        for name, content in engine.items()
    }
    engine_list = json.dumps({"engine": listed}).encode()
    marks = {path: _digest(content) for path, content in files.items() if path.endswith(".html")}
    others = {path: content for path, content in files.items() if path not in marks}
    release = {
        "pages": marks,
        "files": {
            path: integrity(it) for path, it in (others | {RELEASE_LIST: engine_list}).items()
        },
        "engine": {file["path"]: file["integrity"] for file in listed.values()},
    }
    code = service_worker_code()
    facts = json.dumps({"id": _digest(f"{release} {headers}".encode() + code), **release})
    return {
        **{path: _marked(files[path], mark) for path, mark in marks.items()},
        **{paths[name]: content for name, content in engine.items()},
        RELEASE_LIST: engine_list,
        SERVICE_WORKER: f"self.RELEASE = {facts};".encode() + code,
    }


def _marked(page: bytes, mark: str) -> bytes:
    meta = f'  <meta name="canfield-release" content="{mark}">\n</head>'
    return page.replace(b"</head>", meta.encode(), 1)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def _gzipped_size(content: bytes) -> int:
    return len(gzip.compress(content, compresslevel=6))
