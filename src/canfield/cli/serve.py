"""`canfield serve`: the game, in the browser."""

import errno
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from canfield.web import listening


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets a phone join.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            help=f"The port to listen on: {listening.DEFAULT_PORT} or the next that is free, "
            "unless given. 0 takes any.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Play in the browser."""
    # Imported here, so that the other commands start without the web framework.
    import uvicorn

    from canfield.web.app import create_app

    try:
        listener = listening.listen(host, port)
    except (OSError, TypeError) as error:  # a name that cannot be encoded gives a TypeError
        typer.echo(f"canfield: {_why_not(error, host, port)}", err=True)
        raise typer.Exit(2) from None

    with listener, suppress(KeyboardInterrupt):
        config = uvicorn.Config(create_app(), log_level="warning", server_header=False)
        address = listening.local_address(listener)
        typer.echo(f"Canfield is ready at {address} (Ctrl-C stops it)")
        if listening.listens_everywhere(listener):
            for nearby in listening.network_addresses(listener):
                typer.echo(f"On a phone on the same network, open {nearby}")
        if not no_browser:
            # Some browsers hold the call until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(config).run([listener])


def _why_not(error: Exception, host: str, port: int | None) -> str:
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return f"port {port} is taken: choose another with --port, or leave --port out"
    return f"cannot listen on {host!r}: {getattr(error, 'strerror', None) or error}"
