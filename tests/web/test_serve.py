import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import httpx

from canfield.web import listening

SERVE = [sys.executable, "-c", "from canfield.cli import main; main()", "serve", "--no-browser"]


def test_serve_prints_its_address_answers_there_and_stops_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*SERVE, "--port", "0"], **pipes) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert "Canfield" in httpx.get(address, trust_env=False, timeout=30).text
        finally:
            server.send_signal(signal.SIGTERM)
        assert server.communicate(timeout=30)[1] == ""


def test_a_port_that_was_asked_for_and_is_taken_gets_a_clear_message():
    with listening.listen("127.0.0.1", 0) as taken:
        port = str(taken.getsockname()[1])
        result = subprocess.run([*SERVE, "--port", port], capture_output=True, text=True)
    assert result.returncode == 2
    assert f"port {port} is taken" in result.stderr


def test_a_default_port_that_is_taken_gets_another(monkeypatch):
    with listening.listen("127.0.0.1", 0) as taken:
        monkeypatch.setattr(listening, "DEFAULT_PORT", taken.getsockname()[1])
        with listening.listen("127.0.0.1", None) as other:
            assert other.getsockname() != taken.getsockname()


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
