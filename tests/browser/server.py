"""The real server, in a thread of the test run, on a free port of the loopback address."""

import threading
from contextlib import contextmanager

import uvicorn

from canfield.web.app import create_app
from canfield.web.listening import listen, local_address


@contextmanager
def running_server(app=None):
    """Gives the server's address. Requests wait on the open port until it is ready for them."""
    server = uvicorn.Server(uvicorn.Config(app or create_app(), log_level="warning"))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield local_address(listener)
        finally:
            server.should_exit = True
            thread.join()
