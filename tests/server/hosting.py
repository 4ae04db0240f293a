"""The real `canfield serve`, in a process of its own, on the loopback address."""

import os
import re
import socket
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx2
import psutil

from tests.cli.running import COMMAND, has_ended, workers_of

SERVE = [*COMMAND, "serve", "--no-browser"]


class Server:
    def __init__(self, process):
        self.process = process
        ready = process.stdout.readline()
        assert "http://" in ready, process.communicate()[1]
        self.address = re.search(r"http://\S+", ready)[0]
        self.port = urlsplit(self.address).port
        self.client = httpx2.Client(base_url=self.address, trust_env=False, timeout=60)

    def ask(self, route, question, **options):
        return self.client.post(f"api/{route}", json=question, **options)

    def family(self):
        """The server's process, and all that it has started."""
        head = psutil.Process(self.process.pid)
        return [head, *head.children(recursive=True)]

    def searchers(self):
        return [worker for worker in workers_of(self.process) if not has_ended(worker)]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def hosted(*arguments, port=0, stderr=subprocess.PIPE, **environment):
    command = [*SERVE, "--port", str(port), *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True}
    with subprocess.Popen(
        command, env=os.environ | environment, start_new_session=True, **pipes
    ) as process:
        try:
            server = Server(process)
            with server.client:
                yield server
        finally:
            process.kill()
