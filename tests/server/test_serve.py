"""`canfield serve`: its settings, its port and its signals."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from canfield.server import listening, serving
from canfield.server.settings import Settings, parse_proxies
from tests.browser.server import running_server
from tests.cli.running import PATIENCE, canfield, complaints, has_ended, wait_until
from tests.server.hosting import hosted, is_open

EASY = {"deal": "2"}


@pytest.fixture(scope="module")
def proxied():
    """As with `--host ::`, a proxy at 127.0.0.1 arrives here as ::ffff:127.0.0.1.

    Whatever the tests' clients do, none may put a word in its log.
    """
    options = ["--host", "::ffff:127.0.0.1", "--searches", 2]
    with hosted(*options, CANFIELD_ROOT_PATH="games/canfield/") as server:
        yield server
        send_sigterm(server)
        assert_ends_quietly(server, [])


@contextmanager
def searches_held(server):
    """Pauses the searchers that are there, so that even the easiest search lasts."""
    searchers = wait_until(server.searchers)
    try:
        for searcher in searchers:
            searcher.suspend()
        yield searchers
    finally:
        for searcher in searchers:
            with suppress(psutil.NoSuchProcess):
                searcher.resume()


def begin_search(server):
    """Gives the client's connection, on which the answer will come."""
    client = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    client.request("GET", "/health")
    client.getresponse().read()
    client.request("POST", "/api/standing", json.dumps(EASY), {"Content-Type": "application/json"})
    for _ in range(2):  # By now it has been read.
        server.client.get("health")
    return client


def assert_ends_quietly(server, family, status=0):
    assert complaints(server.process.communicate(timeout=PATIENCE)[1]) == []
    assert server.process.returncode == status
    wait_until(lambda: all(map(has_ended, family)))


def press_ctrl_c(server):
    os.killpg(server.process.pid, signal.SIGINT)


def send_sigterm(server):
    server.process.terminate()


@pytest.mark.parametrize("stop", [press_ctrl_c, send_sigterm])
def test_told_to_stop_even_twice_it_answers_the_request_in_hand_and_ends_quietly(stop):
    with hosted() as server:
        assert "Canfield" in server.client.get("").text
        with searches_held(server):
            client, family = begin_search(server), server.family()
            stop(server)
            wait_until(lambda: not is_open(server.port))
            stop(server)
        with closing(client):
            assert client.getresponse().status == 200
        assert_ends_quietly(server, family)


def test_ctrl_c_is_quiet_while_it_starts():
    with hosted() as server:
        press_ctrl_c(server)
        assert_ends_quietly(server, [])


def test_a_search_stops_when_its_client_leaves(proxied):
    with searches_held(proxied) as searchers:
        begin_search(proxied).close()
        wait_until(lambda: any(map(has_ended, searchers)))
    assert proxied.ask("hint", EASY).json()["verdict"] == "winnable"


def test_a_garbled_request_is_answered(proxied):
    with socket.create_connection(("127.0.0.1", proxied.port)) as garbled:
        garbled.sendall(b"GET / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n")
        assert garbled.recv(100).startswith(b"HTTP/1.1 ")


def test_a_flood_is_told_to_wait_while_others_behind_its_proxy_get_hints(proxied):
    def ask_from(address):
        return proxied.ask("hint", EASY, headers={"X-Forwarded-For": address})

    usual = ask_from("192.0.2.1").json()
    with ThreadPoolExecutor(30) as threads, searches_held(proxied):
        flood = [threads.submit(ask_from, "192.0.2.1") for _ in range(30)]
        wait_until(lambda: any(asked.done() for asked in flood))
        assert ask_from("192.0.2.2").json() == usual
    replies = [asked.result() for asked in flood]
    told = {(reply.status_code, reply.headers.get("Retry-After")) for reply in replies}
    assert told == {(200, None), (503, "1")}
    assert all(reply.json() == usual for reply in replies if reply.is_success)
    assert len(proxied.searchers()) == 2


@pytest.mark.parametrize(
    ("proxies", "peer", "trusted"),
    [
        (Settings().trusted_proxies, "127.0.0.1", True),
        (Settings().trusted_proxies, "::1", True),
        (Settings().trusted_proxies, "::ffff:192.0.2.1", False),
        ("10.0.0.0/8", "::ffff:10.1.2.3", True),
        ("10.0.0.0/8", "::ffff:11.1.2.3", False),
        ("::ffff:10.0.0.0/104", "10.1.2.3", True),
        ("::ffff:10.0.0.0/104", "11.1.2.3", False),
        ("*", "192.0.2.1", True),
        ("", "127.0.0.1", False),
    ],
)
def test_a_proxy_is_trusted_however_its_address_is_spelt(proxies, peer, trusted):
    middleware = ProxyHeadersMiddleware(None, parse_proxies(proxies))
    assert (peer in middleware.trusted_hosts) is trusted


def test_workers_multiply_the_searches(monkeypatch):
    served = []
    monkeypatch.setattr(serving, "serve", lambda _listener, settings, *_: served.append(settings))
    canfield("serve", "--port", 0, "--workers", 3, "--searches", 2)
    assert served == [Settings(searches=6)]


def test_no_search_outlives_a_server_that_is_killed():
    with hosted() as server:
        searchers = wait_until(server.searchers)
        server.process.kill()
        assert wait_until(lambda: all(map(has_ended, searchers)))


@pytest.mark.skipif(signal.getsignal(signal.SIGHUP) == signal.SIG_IGN, reason="run under nohup")
def test_closing_its_terminal_ends_it():
    with hosted() as server:
        wait_until(server.searchers)
        family = server.family()
        os.killpg(server.process.pid, signal.SIGHUP)
        assert_ends_quietly(server, family, -signal.SIGHUP)


def test_a_sub_path_is_served_whether_or_not_a_proxy_strips_it(proxied):
    assert proxied.address.endswith(f":{proxied.port}/games/canfield/")
    site = f"http://127.0.0.1:{proxied.port}"
    for address in (proxied.address, f"{site}/"):
        assert proxied.client.get(f"{address}health").json()["status"] == "ok"
        assert proxied.client.post(f"{address}api/hint", json=EASY).status_code == 200
    moved = proxied.client.get(f"{site}/games/canfield?deal=2")
    assert moved.headers["Location"] == "/games/canfield/?deal=2"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CANFIELD_PORT", "eighty"),
        ("CANFIELD_WORKERS", "0"),
        ("CANFIELD_SEARCHES", "1"),
        ("CANFIELD_ROOT_PATH", "/a b"),
        ("CANFIELD_TRUSTED_PROXIES", "10.0.0.300"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    result = canfield("serve", "--no-browser")
    assert result.returncode == 2
    assert name in result.stderr


def test_a_port_that_was_asked_for_and_is_taken_gets_a_clear_message(monkeypatch):
    with running_server() as address:
        result = canfield("serve", "--no-browser", "--port", urlsplit(address).port)
    assert (result.returncode, f"already running at {address}" in result.stdout) == (2, True)
    monkeypatch.setattr(listening, "_PATIENCE_SECONDS", 0.1)
    with listening.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = canfield("serve", "--no-browser", "--port", port)
    assert result.returncode == 2
    assert f"holds port {port}, and your browser keeps your record by port" in result.stderr


def serve_by_default_on(port, monkeypatch):
    """Gives what came of it, and the addresses that it opened in the browser."""
    opened = []
    monkeypatch.setattr(listening, "DEFAULT_PORT", port)
    monkeypatch.setattr("webbrowser.open", opened.append)
    return canfield("serve"), opened


def test_if_the_game_holds_the_usual_port_that_one_is_opened(monkeypatch):
    with running_server() as address:
        result, opened = serve_by_default_on(urlsplit(address).port, monkeypatch)
    assert (result.returncode, opened) == (0, [address])
    assert f"already running at {address}" in result.stdout


class AnotherProgram(BaseHTTPRequestHandler):
    def handle(self):
        self.rfile.readline()
        self.wfile.write(self.server.reply)


@pytest.mark.parametrize("reply", [b'HTTP/1.0 200 OK\r\n\r\n{"status":"ok"}', b"SSH-2.0\r\n", None])
def test_if_another_program_holds_the_usual_port_the_game_says_so_and_stays(monkeypatch, reply):
    with HTTPServer(("127.0.0.1", 0), AnotherProgram) as other, ThreadPoolExecutor() as threads:
        if reply:
            other.reply, other.timeout = reply, PATIENCE
            threads.submit(other.handle_request)
        else:
            monkeypatch.setattr(listening, "_PATIENCE_SECONDS", 0.1)
        result, opened = serve_by_default_on(other.server_port, monkeypatch)
    assert (result.returncode, opened) == (2, [])
    assert f"another program holds port {other.server_port}" in result.stderr


def test_a_phone_is_given_the_home_networks_address_first(monkeypatch):
    hosts = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=host) for host in hosts])
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: [adapter])
    with listening.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        assert listening.network_addresses(listener) == [
            f"http://192.168.1.20:{port}/",
            f"http://172.17.0.1:{port}/",
        ]
