"""The client's scripts, styles and pictures, as they are sent to a browser."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pygments.lexer import Lexer
from pygments.lexers.css import CssLexer
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Whitespace

from canfield.site.linking import linked

CLIENT = Path(__file__).parent.parent / "client"
SERVICE_WORKER = "service-worker.js"
SCRIPT = "game.js"

_LEXERS = {".css": CssLexer, ".js": JavascriptLexer}
# Not `Comment.Preproc`, as in `!important`.
_UNSENT = {Comment, Comment.Single, Comment.Multiline, Whitespace}


def client_assets() -> dict[str, bytes]:
    """Each by its path in `client`, but that the game has one script and one stylesheet."""
    texts = _texts("look.js") | _texts("css/*.css")
    texts[SCRIPT] = linked(client_modules(), "js/main.js")
    texts["css/game.css"] = "\n".join(_texts("css/game/*.css").values())
    icons = {f"icons/{path.name}": path.read_bytes() for path in CLIENT.glob("icons/*")}
    return icons | {name: text.encode() for name, text in texts.items()}


def client_modules() -> dict[str, str]:
    return _texts("js/**/*.js")


def service_worker_code() -> bytes:
    return _texts(SERVICE_WORKER)[SERVICE_WORKER].encode()


def first_script() -> str:
    """What each page runs before it fetches anything."""
    return "".join((_texts("choose-language.js") | _texts("recover.js")).values())


def hash_of(files: Mapping[str, bytes]) -> str:
    parts = (name.encode() + hashlib.sha256(files[name]).digest() for name in sorted(files))
    return hashlib.sha256(b"".join(parts)).hexdigest()


def _texts(pattern: str) -> dict[str, str]:
    return {
        path.relative_to(CLIENT).as_posix(): _without_comments(
            path.read_text("utf-8"), _LEXERS[path.suffix]
        )
        for path in sorted(CLIENT.glob(pattern))
    }


@cache
def _without_comments(code: str, lexer: type[Lexer]) -> str:
    """Nor indentation. Every line keeps its place in its file, for the sake of stack traces.

    Not rjsmin, which drops spaces from the text of a template literal inside another.
    """
    return "".join(
        ("\n" * text.count("\n") or " ") if kind in _UNSENT else text
        for _, kind, text in lexer().get_tokens_unprocessed(code)
    )
