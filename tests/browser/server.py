"""The real server, in a thread of the test run, on the loopback address."""

import threading
from contextlib import contextmanager

from canfield.server.files import ServedSite
from canfield.server.listening import listen, local_address
from canfield.server.serving import Server
from canfield.server.settings import Settings
from canfield.site.options import SiteOptions


@contextmanager
def running_server(port=0, root_path="", **options):
    """Gives the server's address. Requests wait on the open port until it is ready for them.

    The options are those of the site, such as `engine`.
    """
    server = Server(Settings(root_path=root_path), ServedSite(SiteOptions(**options)))
    with listen("127.0.0.1", port) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield local_address(listener) + f"{root_path}/"[1:]
        finally:
            server.should_exit = True
            thread.join()
