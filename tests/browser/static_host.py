"""A static host in a thread of the test run. It compresses, and can be made to misbehave."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "/games/one/"
CACHED_BRIEFLY = {"Cache-Control": "max-age=600"}  # as on GitHub Pages

_packed = cache(lambda content: gzip.compress(content, compresslevel=6))


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = self.origin + FOLDER
        self.sites = {FOLDER: files}
        self.headers = {}  # of every reply
        self.is_up = True
        self.sent = []  # the path of each reply, and the bytes of its body
        # Given a path in the folder and the handler, it gives True if it has answered.
        self.fault = lambda path, handler: False

    def publish(self, files, folder=FOLDER):
        """The files that were there are gone at once."""
        self.sites[folder] = files
        return self.origin + folder

    def count(self, part):
        return sum(part in path for path, _ in self.sent)


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            if self.server.is_up:
                super().handle()

    def do_GET(self):
        path = self.path.partition("?")[0]
        if self.server.fault(path.removeprefix(FOLDER), self):
            return None
        path += "index.html" if path.endswith("/") else ""
        for folder, files in self.server.sites.items():
            if (content := files.get(path.removeprefix(folder))) is not None:
                return self.send(content, mimetypes.guess_type(path)[0])
        return self.send(b"<h1>Not found</h1>", status=404)

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def send(self, content, kind="text/html", status=200, *, upto=None, **headers):
        """With `upto`, only so many bytes of those that it promises."""
        content = _packed(content)
        self.server.sent.append((self.path, len(content)))
        self.send_response(status)
        headers |= {"Content-Encoding": "gzip", "Content-Length": len(content)}
        headers["Content-Type"] = kind or "application/octet-stream"
        for name, value in (self.server.headers | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content[:upto])
        return True

    def log_message(self, *_):
        pass


@contextmanager
def hosting(files=None):
    with Host(files or {}) as host:
        threading.Thread(target=host.serve_forever, args=[0.01]).start()
        try:
            yield host
        finally:
            host.shutdown()
