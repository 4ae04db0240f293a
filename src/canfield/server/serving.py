"""Serving until a signal comes, with limits on what one connection may hold."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import h11
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from canfield.server.app import create_app
from canfield.server.files import ServedSite
from canfield.server.settings import Settings, parse_proxies

LONGEST_HEAD = 72_000  # bytes of an address and its headers: a link may hold a whole game
MOST_REQUEST_SECONDS = 10

_PIECE_BYTES = 4_000
_KEEP_ALIVE_SECONDS = 75  # Longer than a proxy's, so that it never reuses a closing connection.
_GRACE_SECONDS = 20
_MOST_OPEN_FILES = 65_536


def serve(
    listener: socket.socket, settings: Settings, site: ServedSite, on_ready: Callable[[], None]
) -> None:
    """Return after SIGINT or SIGTERM, once the requests in hand have been answered."""
    _allow_many_connections()
    server = Server(settings, site)
    for number in signal.SIGINT, signal.SIGTERM:  # Uvicorn listens only once it has started.
        signal.signal(number, server.handle_exit)
    on_ready()
    server.run([listener])


class Server(uvicorn.Server):
    def __init__(self, settings: Settings, site: ServedSite) -> None:
        config = uvicorn.Config(
            create_app(settings, site),
            http=_Connection,  # Uvicorn's other parser, httptools, puts no limit on headers.
            ws="none",
            log_level="error",  # Any stranger can cause a warning, and so fill a disk.
            server_header=False,
            forwarded_allow_ips=parse_proxies(settings.trusted_proxies),
            h11_max_incomplete_event_size=LONGEST_HEAD,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)
        logging.getLogger("uvicorn.error").addFilter(_is_our_fault)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn's own would abandon requests at a second signal, and die of the first."""
        self.should_exit = True


class _Connection(H11Protocol):
    """It is dropped if a request does not come whole in time. Uvicorn would wait for ever."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._time_request()

    def data_received(self, data: bytes) -> None:
        # In pieces, because h11 measures only headers that are not yet whole.
        for start in range(0, len(data), _PIECE_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _PIECE_BYTES])
        self._time_request()

    def _time_request(self) -> None:
        is_awaited = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        if is_awaited and not self._deadline:
            self._deadline = self.loop.call_later(MOST_REQUEST_SECONDS, self.transport.abort)
        elif self._deadline and not is_awaited:
            self._deadline.cancel()
            self._deadline = None


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn logs a traceback if we answer a request whose body it has already refused."""
    return not (record.exc_info and isinstance(record.exc_info[1], h11.ProtocolError))


def _allow_many_connections() -> None:
    """Each is an open file, of which a process usually gets only 1,024 unless it asks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):  # macOS has a ceiling that it does not tell.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
