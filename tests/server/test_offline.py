"""The server hands out the engine, or says in one line why it does not."""

import signal

import pytest
from starlette.testclient import TestClient

from canfield.server import serving
from canfield.server.app import create_app
from canfield.server.files import ServedSite
from canfield.site import device
from canfield.site.assets import SCRIPT
from canfield.site.options import SiteOptions
from tests.cli.running import PATIENCE, canfield
from tests.server.hosting import hosted
from tests.site.stand_in import ENGINE


@pytest.fixture(scope="module")
def offering():
    return TestClient(create_app(site=ServedSite(SiteOptions(engine=ENGINE))))


def address_of(client, name):
    return client.get("/release.json").json()["engine"][name]["path"]


def policy(reply):
    return set(reply.headers["content-security-policy"].split("; "))


def test_the_engine_is_compressed_and_cached_for_ever_but_the_service_worker_is_not(offering):
    reply = offering.get(address_of(offering, "pyodide.asm.wasm"))
    assert reply.content == ENGINE["pyodide.asm.wasm"]
    assert reply.headers["content-type"] == "application/wasm"
    assert reply.headers["content-encoding"] == "gzip"
    assert "immutable" in reply.headers["cache-control"]
    for address in "/service-worker.js", "/release.json", "/app.webmanifest":
        assert offering.get(address).headers["cache-control"] == "no-cache"
    gone = offering.get("/engine/000000000000/worker.js")
    assert (gone.status_code, gone.headers["cache-control"]) == (404, "no-store")


def test_without_the_engine_there_is_still_a_service_worker(client):
    assert client.get("/service-worker.js").status_code == 200
    assert "data-engine" not in client.get("/").text


@pytest.mark.parametrize("page", ["rules", "games", "strategy", "questions"])
def test_a_page_has_its_released_address_and_its_files(client, page):
    assert client.get(f"/{page}").text == client.get(f"/{page}.html").text
    assert client.get(f"/{page}").status_code == 200


def test_the_policy_allows_the_engine_only_what_it_needs(client, offering):
    worker = offering.get(address_of(offering, "worker.js"))
    assert policy(worker) - policy(client.get("/health")) == {
        "script-src 'self' 'wasm-unsafe-eval'",
        "connect-src 'self' blob:",
    }
    assert "unsafe" not in offering.get("/").headers["content-security-policy"]


@pytest.fixture
def started(monkeypatch):
    """Runs `canfield serve` until it is ready. Gives the site, and what else it said where."""

    def started(*options):
        sites = []

        def until_ready(_listener, _settings, site, on_ready):
            sites.append(site)
            on_ready()

        monkeypatch.setattr(serving, "serve", until_ready)
        result = canfield("serve", "--no-browser", "--port", 0, *options)
        ready, *notes = result.stdout.splitlines()
        assert "is ready at" in ready
        return TestClient(create_app(site=sites[0])), notes, result.stderr.splitlines()

    monkeypatch.setattr(device, "engine_files", lambda: ENGINE)
    return started


def test_the_engine_comes_only_when_it_is_asked_for(started, monkeypatch):
    client, [note], errors = started()
    assert "--engine" in note
    assert ("data-engine" in client.get("/").text, errors) == (False, [])
    monkeypatch.setenv("CANFIELD_ENGINE", "1")
    client, notes, errors = started()
    assert ("data-engine" in client.get("/").text, notes + errors) == (True, [])
    client, notes, errors = started("--no-engine")
    assert ("data-engine" in client.get("/").text, notes + errors) == (False, [])


def test_with_tools_missing_the_game_runs_and_one_line_names_them(started, monkeypatch):
    def without_node():
        raise device.CannotBuildError("install Node.js")

    monkeypatch.setattr(device, "engine_files", without_node)
    client, notes, [line] = started("--engine")
    assert ("Node.js" in line, notes) == (True, [])
    with client:
        assert client.post("/api/hint", json={"deal": "2"}).status_code == 200


def test_the_server_takes_the_sites_options(started):
    options = ["--name", "Club", "--address", "https://a.example", "--framed-by", "self"]
    page = started(*options)[0].get("/")
    assert "<title>Club</title>" in page.text
    assert "https://a.example/preview.jpg" in page.text
    assert "frame-ancestors 'self'" in policy(page)


@pytest.mark.slow
def test_the_command_hands_out_the_real_engine():
    engine = device.engine_files()
    with hosted("--engine") as server:
        for name in engine.keys() - {SCRIPT}:
            assert server.client.get(address_of(server.client, name)).content == engine[name]
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(PATIENCE) == 0
