"""The client's scripts, styles and pictures, as they are sent to a browser."""

from functools import cache
from pathlib import Path

from pygments.lexer import Lexer
from pygments.lexers.css import CssLexer
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Whitespace

from canfield.site.linking import linked

CLIENT = Path(__file__).parent.parent / "client"
SERVICE_WORKER = "service-worker.js"

_LEXERS = {".css": CssLexer, ".js": JavascriptLexer}
# Not `Comment.Preproc`, as in `!important`.
_UNSENT = {Comment, Comment.Single, Comment.Multiline, Whitespace}
_SENT_AS_WRITTEN = {".png", ".svg"}


def client_assets() -> dict[str, bytes]:
    """Each by its path in `client`, but that the game has one script and one stylesheet."""
    assets = {}
    for path in CLIENT.rglob("*"):
        name = path.relative_to(CLIENT).as_posix()
        if lexer := _LEXERS.get(path.suffix):
            assets[name] = _without_comments(path.read_text(encoding="utf-8"), lexer).encode()
        elif path.suffix in _SENT_AS_WRITTEN:
            assets[name] = path.read_bytes()
    assets.pop(SERVICE_WORKER, None)  # It serves only its own folder, so it goes at the root.
    modules = {name: assets.pop(name).decode() for name in sorted(assets) if name.startswith("js/")}
    styles = [assets.pop(name) for name in sorted(assets) if name.startswith("css/game/")]
    script = linked(modules, "js/main.js").encode()
    return assets | {"game.js": script, "css/game.css": b"\n".join(styles)}


def service_worker_code() -> bytes:
    code = (CLIENT / SERVICE_WORKER).read_text(encoding="utf-8")
    return _without_comments(code, JavascriptLexer).encode()


@cache
def _without_comments(code: str, lexer: type[Lexer]) -> str:
    """Nor indentation. Every line is still at its number, for the sake of stack traces.

    Not rjsmin, which drops spaces from the text of a template literal inside another.
    """
    return "".join(
        ("\n" * text.count("\n") or " ") if kind in _UNSENT else text
        for _, kind, text in lexer().get_tokens_unprocessed(code)
    )
