import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

import pytest
from starlette.testclient import TestClient

from canfield.engine import TOPICS
from canfield.server.app import create_app
from canfield.server.settings import Settings

A_BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.mark.parametrize("page", ["/", "/rules", "/games", "/strategy", "/questions"])
def test_a_page_is_not_cached_and_names_only_relative_assets_that_are(client, page):
    response = client.get(page)
    assert response.headers["cache-control"] == "no-cache"
    assert "default-src 'self'" in response.headers["content-security-policy"]
    assert "set-cookie" not in response.headers
    addresses = set(re.findall(r'(?:href|src)="([^"#]+)', response.text))
    assert not [address for address in addresses if address.startswith("/")]
    assets = [address for address in addresses if address.startswith("assets/")]
    assert assets
    for asset in assets:
        assert "immutable" in client.get(f"/{asset}").headers["cache-control"]


def test_a_page_allows_only_its_own_inline_script_no_frame_and_no_html_from_text(client):
    page = client.get("/")
    [policy] = page.headers.get_list("content-security-policy")
    assert "unsafe" not in policy
    assert {"frame-ancestors 'none'", "require-trusted-types-for 'script'"} < {*policy.split("; ")}
    assert page.headers["x-frame-options"] == "DENY"
    [inline] = re.findall(r"<script>(.*?)</script>", page.text, re.DOTALL)
    assert f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'" in policy
    assert not re.search(r" on\w+=| style=", page.text)


@pytest.mark.parametrize(
    ("address", "status"),
    [("/health", 200), ("/nowhere", 404), ("/rules/", 404), ("/api/hint", 405)],
)
def test_every_reply_has_the_security_headers(client, address, status):
    response = client.get(address)
    assert (response.status_code, response.headers["x-content-type-options"]) == (status, "nosniff")
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_the_manual_names_every_question_and_its_example_is_answered(client):
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
    assert set(re.findall(r"`POST api/(\w+)`", manual)) == set(TOPICS)
    path, body = re.search(r"curl http://[^/]+(\S+) --json '(.*)'", manual).groups()
    assert client.post(path, json=json.loads(body)).json().keys() >= {"move", "reason", "win"}


def way_back(client, address):
    page = client.get(address, headers=A_BROWSER)
    assert (page.is_client_error, page.headers["content-type"]) == (
        True,
        "text/html; charset=utf-8",
    )
    return re.search('href="(.*?)"', page.text)[1]


@pytest.mark.parametrize("wrong", ["rule", "rules/", "a/b%2Fc/d?e=/", "api/hint", "assets/0/x.js"])
def test_a_wrong_address_leads_a_person_to_the_game_and_gives_a_program_json(client, wrong):
    assert urljoin(f"/proxied/{wrong}", way_back(client, f"/{wrong}")) == "/proxied/"
    assert client.get(f"/{wrong}").json()["error"]


def test_the_way_back_stays_under_the_sub_path():
    client = TestClient(create_app(Settings(root_path="/games/canfield")))
    for wrong in "/games/canfield/rule", "/games/canfield/a/b":
        assert urljoin(wrong, way_back(client, wrong)) == "/games/canfield/"


def test_the_assets_of_another_release_are_not_served(client):
    assert client.get("/assets/000000000000/js/main.js").status_code == 404


def test_an_asset_is_compressed_only_for_those_who_ask(client):
    url = f"/assets/{client.get('/health').json()['assets']}/deck.svg"
    plain = client.get(url, headers={"Accept-Encoding": "identity"})
    packed = client.get(url, headers={"Accept-Encoding": "gzip"})
    assert "content-encoding" not in plain.headers
    assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
