"""Whatever is sent, the reply is an answer or a cause, and never a failure of the server."""

import socket
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from canfield.engine import TOPICS
from canfield.server import api, serving
from canfield.server.openapi import describe_api
from tests.browser.server import running_server

JSON = {"Content-Type": "application/json"}
SCHEMA = schemathesis.openapi.from_dict(describe_api())
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
every_route = pytest.mark.parametrize("path", [f"/api/{name}" for name in TOPICS])


@pytest.fixture(scope="module")
def address():
    with running_server() as address:
        yield address


@every_route
@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
@seeded
@given(data=st.data())
def test_schemathesis_finds_no_fault(address, path, mode, data):
    case = data.draw(SCHEMA[path]["POST"].as_strategy(mode))
    # Random text is never a deal, so the other fields would never be read.
    if isinstance(case.body, dict) and "deal" in case.body and data.draw(st.booleans()):
        case.body["deal"] = "2"
    case.call_and_validate(base_url=address, checks=CHECKS, proxies={"no_proxy": "*"})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "the body is not JSON"),
        (b"\xff\xfe{}", "the body is not JSON"),
        (b"[" * 100_000, "the body is not JSON"),
        (b'{"deal": "\\ud800"}', "'\\ud800' is not a deal"),
        (b"[]", "a question must be a JSON object"),
        (b"{}", "the question needs `deal`"),
        (b'{"deal": NaN}', "`deal` must be text"),
        (b'{"deal": "1", "moves": ["draw"]}', "`moves` must be text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_malformed_body_is_told_its_cause(client, body, cause):
    reply = client.post("/api/verdict", content=body, headers=JSON)
    assert reply.status_code == 422
    assert reply.json()["error"].startswith(cause)


def test_a_body_that_another_site_could_send_is_refused(client):
    reply = client.post(
        "/api/hint", content='{"deal": "1"}', headers={"Content-Type": "text/plain"}
    )
    assert reply.status_code == 415


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_the_limit_is_refused(client, chunked):
    def padded(size):
        body = b'{"deal": "1"}'.ljust(size)
        return client.post("/api/verdict", content=iter([body]) if chunked else body, headers=JSON)

    assert padded(api.MOST_BODY_BYTES).status_code == 200
    refused = padded(api.MOST_BODY_BYTES + 1)
    assert (refused.status_code, "200,000 bytes" in refused.json()["error"]) == (413, True)


@pytest.fixture
def stranger(address):
    with socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=30) as connection:
        yield connection


HEALTH = b"GET /health HTTP/1.1\r\nHost: x\r\n"
ENDLESS_BODY = (
    b"POST /api/hint HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    b"Content-Length: 1000000000\r\n\r\n"
)


@pytest.fixture
def _impatient(monkeypatch):
    monkeypatch.setattr(serving, "MOST_REQUEST_SECONDS", 0.3)


@pytest.mark.usefixtures("_impatient")
def test_a_connection_that_asks_nothing_is_dropped(stranger):
    assert stranger.recv(100) == b""


@pytest.mark.usefixtures("_impatient")
@pytest.mark.parametrize(
    "start",
    [
        HEALTH + b"X: ",
        HEALTH + b"\r\n" + HEALTH + b"X: ",
        ENDLESS_BODY,
        ENDLESS_BODY + b" " * (api.MOST_BODY_BYTES + 1),
    ],
    ids=["headers", "the second request's headers", "a body", "a body that was refused"],
)
def test_a_request_that_trickles_in_is_dropped(stranger, start):
    def trickle():
        for _ in range(1000):
            stranger.sendall(b"x")
            time.sleep(0.02)

    stranger.sendall(start)
    with pytest.raises(ConnectionError):
        trickle()


def test_a_connection_may_rest_between_requests_for_longer_than_one_may_take(address, monkeypatch):
    with closing(HTTPConnection("127.0.0.1", urlsplit(address).port)) as player:
        for _ in range(2):
            player.request("GET", "/health")
            assert b"ok" in player.getresponse().read()
            monkeypatch.setattr(serving, "MOST_REQUEST_SECONDS", 0.1)
            time.sleep(0.3)
        player.request("GET", "/health")
        assert player.getresponse().status == 200


@pytest.mark.parametrize("start", [b"GET /?", HEALTH + b"X: "])
def test_an_address_or_a_header_without_end_is_refused(stranger, start):
    stranger.sendall(start.ljust(serving.LONGEST_HEAD + 1, b"x"))
    assert stranger.recv(100).split()[1] == b"400"


@pytest.mark.parametrize(("size", "status"), [(70_000, b"200"), (80_000, b"400")])
def test_headers_that_come_all_at_once_are_held_to_the_limit_too(stranger, size, status):
    stranger.sendall((HEALTH + b"X: ").ljust(size, b"x") + b"\r\n\r\n")
    assert stranger.recv(100).split()[1] == status


def test_a_body_without_end_is_refused_at_the_limit(stranger):
    stranger.sendall(ENDLESS_BODY + b" " * (api.MOST_BODY_BYTES + 1))
    assert stranger.recv(100).split()[1] == b"413"
