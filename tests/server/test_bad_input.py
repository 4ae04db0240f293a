"""Whatever is sent, the reply is an answer or a cause, and never a failure of the server."""

import socket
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
from canfield.server import api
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
        (b"", "the body: invalid JSON"),
        (b"\xff\xfe{}", "the body: invalid JSON"),
        (b"[" * 100_000, "the body: invalid JSON"),
        (b'{"deal": "\\ud800"}', "'\\ud800' is not a deal"),
        (b"[]", "a question must be a JSON object"),
        (b"{}", "the question needs `deal`"),
        (b'{"deal": NaN}', "`deal` must be text"),
        (b'{"deal": "1", "moves": ["draw"]}', "`moves` must be text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_malformed_body_is_told_its_cause(client, body, cause):
    reply = client.post("/api/lookahead", content=body, headers=JSON)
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
        return client.post(
            "/api/lookahead", content=iter([body]) if chunked else body, headers=JSON
        )

    assert padded(api.MOST_BODY_BYTES).status_code == 200
    refused = padded(api.MOST_BODY_BYTES + 1)
    assert (refused.status_code, "200,000 bytes" in refused.json()["error"]) == (413, True)


@pytest.mark.parametrize(("sent", "status"), [(1, b"408"), (api.MOST_BODY_BYTES + 1, b"413")])
def test_the_server_waits_for_no_endless_body(address, monkeypatch, sent, status):
    monkeypatch.setattr(api, "MOST_BODY_SECONDS", 0.1 if status == b"408" else 60)
    with socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=30) as client:
        client.sendall(
            b"POST /api/hint HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
            b"Content-Length: 1000000000\r\n\r\n" + b" " * sent
        )
        assert client.recv(100).split()[1] == status
