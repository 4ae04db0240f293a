"""`canfield serve`: the game, in the browser."""

import errno
import re
import socket
import sys
import threading
import webbrowser

import click

from canfield.cli import hosting
from canfield.cli.hosting import built_engine, setting
from canfield.cli.options import command
from canfield.cli.output import Status, fail, mention
from canfield.server import listening
from canfield.server.settings import Settings, parse_proxies

_USUAL = Settings()
_HOW_TO_GO_OFFLINE = "offline play needs --engine, the extra `site` and Node.js"


def _root_path(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise click.BadParameter(f"{text!r} is not a plain path, such as /games/canfield")
    return "".join(f"/{part}" for part in parts)


def _proxies(text: str) -> str:
    """Uvicorn would take a mistyped address for a name, and never match it."""
    try:
        parse_proxies(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return text


@command
@setting("--host", default="127.0.0.1", help="The address to listen on. 0.0.0.0 lets a phone join.")
@setting(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on: {listening.DEFAULT_PORT} unless given. 0 takes any.",
)
@setting("--no-browser", is_flag=True, help="Open no browser.")
@setting(
    "--workers",
    type=click.IntRange(1, 64),
    default=1,
    help="Multiplies --searches. Give one for every two cores.",
)
@setting(
    "--searches",
    type=click.IntRange(2, 64),
    default=_USUAL.searches,
    help="Searches that run at once, each in a process. One client gets at most half.",
)
@setting(
    "--root-path",
    metavar="PATH",
    type=_root_path,
    default=_USUAL.root_path,
    help="The sub-path of the game, for a proxy that does not strip it.",
)
@setting(
    "--trusted-proxies",
    metavar="TEXT",
    type=_proxies,
    default=_USUAL.trusted_proxies,
    help="Addresses or networks whose X-Forwarded-For header is believed.",
)
@setting(
    "--engine/--no-engine",
    default=None,
    help="Hand out the engine, so that the game plays offline. "
    "It needs the extra `site`, and Node.js.",
)
@hosting.name
@hosting.address
@hosting.framed_by
def serve(
    host: str,
    port: int | None,
    no_browser: bool,
    workers: int,
    searches: int,
    root_path: str,
    trusted_proxies: str,
    engine: bool | None,
    name: str,
    address: str,
    framed_by: list[str],
) -> None:
    """Play in the browser, or host the game for others."""
    # Imported here, so that the other commands start without the web framework.
    from canfield.server import serving
    from canfield.server.files import ServedSite
    from canfield.site.options import SiteOptions

    settings = Settings(
        searches=workers * searches, root_path=root_path, trusted_proxies=trusted_proxies
    )
    with _listen(host, port, not no_browser) as listener:
        files, lack = _engine_if(engine)
        options = SiteOptions(name=name, address=address, framed_by=tuple(framed_by), engine=files)

        def on_ready() -> None:
            _welcome(listener, root_path, not no_browser)
            if lack and engine:
                mention(lack)
            elif lack:  # Not to have asked for the engine is no fault.
                click.echo(f"Note: {lack}")

        serving.serve(listener, settings, ServedSite(options), on_ready)


def _listen(host: str, port: int | None, open_browser: bool) -> socket.socket:
    """Browsers keep saved games by port, so it never moves to another by itself."""
    wanted = listening.DEFAULT_PORT if port is None else port
    try:
        return listening.listen(host, wanted)
    except (OSError, TypeError) as error:  # a name that cannot be encoded gives a TypeError
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            fail(f"cannot listen on {host!r}: {getattr(error, 'strerror', None) or error}")
    if not (address := listening.game_at(host, wanted)):
        fail(
            f"another program holds port {wanted}, and your browser keeps your record by port. "
            f"Stop that program, or play with a separate record: canfield serve --port {wanted + 1}"
        )
    click.echo(f"Canfield is already running at {address} (stop that one to change its settings)")
    if open_browser:
        webbrowser.open(address)
    sys.exit(0 if port is None else Status.UNREADABLE)  # A service must not seem to have started.


def _engine_if(wanted: bool | None) -> tuple[dict[str, bytes], str]:
    """The engine's files, or why there are none. The game runs through its server without them."""
    from canfield.site.device import CannotBuildError

    if not wanted:
        return {}, _HOW_TO_GO_OFFLINE if wanted is None else ""
    try:
        return built_engine(), ""
    except CannotBuildError as error:
        return {}, f"no offline play: {error}"


def _welcome(listener: socket.socket, root_path: str, open_browser: bool) -> None:
    folder = f"{root_path}/"[1:]
    address = listening.local_address(listener) + folder
    click.echo(f"Canfield is ready at {address} (Ctrl-C stops it)")
    if listening.listens_everywhere(listener):
        for nearby in listening.network_addresses(listener):
            click.echo(f"On a phone on the same network, open {nearby}{folder}")
    if open_browser:
        # Some browsers hold the call until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
