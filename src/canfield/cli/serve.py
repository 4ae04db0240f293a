"""`canfield serve`: the game, in the browser."""

import errno
import re
import socket
import threading
import webbrowser
from typing import Annotated

import typer

from canfield.cli.hosting import Address, FramedBy, Name, built_engine
from canfield.cli.output import fail, mention
from canfield.server import listening
from canfield.server.settings import Settings, parse_proxies

_USUAL = Settings()
_HOW_TO_GO_OFFLINE = "offline play needs --engine, the extra `site` and Node.js"


def _root_path(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise typer.BadParameter(f"{text!r} is not a plain path, such as /games/canfield")
    return "".join(f"/{part}" for part in parts)


def _proxies(text: str) -> str:
    """Uvicorn would take a mistyped address for a name, and never match it."""
    try:
        parse_proxies(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    return text


def serve(
    host: Annotated[
        str,
        typer.Option(
            envvar="CANFIELD_HOST", help="The address to listen on. 0.0.0.0 lets a phone join."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            envvar="CANFIELD_PORT",
            min=0,
            max=65535,
            help=f"The port to listen on: {listening.DEFAULT_PORT} unless given. 0 takes any.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="CANFIELD_NO_BROWSER", help="Open no browser.")
    ] = False,
    workers: Annotated[
        int,
        typer.Option(
            envvar="CANFIELD_WORKERS",
            min=1,
            max=64,
            help="Multiplies --searches. Give one for every two cores.",
        ),
    ] = 1,
    searches: Annotated[
        int,
        typer.Option(
            envvar="CANFIELD_SEARCHES",
            min=2,
            max=64,
            help="Searches that run at once, each in a process. One client gets at most half.",
        ),
    ] = _USUAL.searches,
    root_path: Annotated[
        str,
        typer.Option(
            envvar="CANFIELD_ROOT_PATH",
            callback=_root_path,
            show_default=False,
            help="The sub-path of the game, for a proxy that does not strip it.",
        ),
    ] = _USUAL.root_path,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="CANFIELD_TRUSTED_PROXIES",
            callback=_proxies,
            help="Addresses or networks whose X-Forwarded-For header is believed.",
        ),
    ] = _USUAL.trusted_proxies,
    engine: Annotated[
        bool | None,
        typer.Option(
            "--engine/--no-engine",
            envvar="CANFIELD_ENGINE",
            show_default=False,
            help="Hand out the engine, so that the game plays offline. "
            "It needs the extra `site`, and Node.js.",
        ),
    ] = None,
    name: Name = "",
    address: Address = "",
    framed_by: FramedBy = None,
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
        options = SiteOptions(
            name=name, address=address, framed_by=tuple(framed_by or ()), engine=files
        )

        def on_ready() -> None:
            _welcome(listener, root_path, not no_browser)
            if lack and engine:
                mention(lack)
            elif lack:  # Not to have asked for the engine is no fault.
                typer.echo(f"Note: {lack}")

        serving.serve(listener, settings, ServedSite(options), on_ready)


def _listen(host: str, port: int | None, open_browser: bool) -> socket.socket:
    """Browsers keep saved games by port, so it never moves to another by itself."""
    usual = listening.DEFAULT_PORT
    try:
        return listening.listen(host, usual if port is None else port)
    except (OSError, TypeError) as error:  # a name that cannot be encoded gives a TypeError
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            fail(f"cannot listen on {host!r}: {getattr(error, 'strerror', None) or error}")
    if port is not None:
        fail(f"port {port} is taken: stop what holds it, or choose another with --port")
    if not (address := listening.game_at(host, usual)):
        fail(
            f"another program holds port {usual}, and your browser keeps your record by port. "
            f"Stop that program, or play with a separate record: canfield serve --port {usual + 1}"
        )
    typer.echo(f"Canfield is already running at {address} (stop that one to change its settings)")
    if open_browser:
        webbrowser.open(address)
    raise typer.Exit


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
    typer.echo(f"Canfield is ready at {address} (Ctrl-C stops it)")
    if listening.listens_everywhere(listener):
        for nearby in listening.network_addresses(listener):
            typer.echo(f"On a phone on the same network, open {nearby}{folder}")
    if open_browser:
        # Some browsers hold the call until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
