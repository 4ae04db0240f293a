import os
import random
import re
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

from canfield import StrategyError, evaluate, survey
from canfield.processes import WorkerError
from canfield.research import cluster as clusters
from canfield.research.survey import SurveyFile
from tests.cli.running import PATIENCE, canfield, canfield_process, objects, wait_until, workers_of

ROOT = Path(__file__).parents[2]
LIMITS = {"timeout": None, "max_positions": 30}


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": 0}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        yield cluster


def rows_of(path):
    lines = path.read_text().splitlines()
    return sorted(line.split(",")[:6] for line in lines)


def recipe(port):
    """The commands of the manual, for a small run on this machine alone."""
    manual = (ROOT / "docs/research.md").read_text("utf-8").partition("## On a Dask cluster")[2]
    text = re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1]
    text = re.sub("HOST|OWN", "127.0.0.1", text)
    for theirs, ours in {"8786": port, "workers 8": "workers 1", "1000000": 20}.items():
        text = text.replace(theirs, str(ours))
    return [shlex.split(line, comments=True) for line in text.splitlines()]


def greeting(address, folder=None, keyed=False):
    """What a listener says to a new connection. Dask speaks first, to those that it lets in."""
    with suppress(OSError), ExitStack() as stack:
        line = stack.enter_context(socket.create_connection(address, PATIENCE))
        if folder:
            context = ssl.create_default_context(cafile=folder / "cluster.crt")
            if keyed:
                context.load_cert_chain(folder / "cluster.crt", folder / "cluster.key")
            line = stack.enter_context(context.wrap_socket(line, server_hostname="canfield"))
        else:
            line.sendall(b"GET /status HTTP/1.0\r\n\r\n")
        return line.recv(12)
    return b""


def test_the_manuals_cluster_gives_the_same_survey_and_lets_nobody_in_without_its_key(
    tmp_path, monkeypatch
):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    make_key, (_, setting), scheduler, worker, (_, *command) = recipe(port)
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "examples/dask.yaml", tmp_path)
    subprocess.run(make_key, check=True, capture_output=True)
    assert (tmp_path / "cluster.key").stat().st_mode & 0o077 == 0
    config, limits = dict([setting.split("=")]), ["--max-positions", 30, "--json"]
    ours = []
    with ExitStack() as stack:
        for words in (scheduler, worker):
            process = psutil.Popen(
                [sys.executable, "-m", *words], env=os.environ | config, start_new_session=True
            )
            ours.append(process)
            stack.callback(process.wait)
            stack.callback(os.killpg, process.pid, signal.SIGKILL)
            wait_until(lambda: greeting(("127.0.0.1", port), tmp_path, keyed=True))
        there = canfield_process(*command, *limits, **config)
        ours += process.children(recursive=True)
        listeners = {c.laddr for p in ours for c in p.net_connections() if c.status == "LISTEN"}
        assert {address.ip for address in listeners} == {"127.0.0.1"}
        # Each is one of the web servers, which have no pages, or else it needs the key.
        closed = {at for at in listeners if greeting(at) != b"HTTP/1.1 404"}
        assert len(closed) == 3  # The scheduler, the worker and its nanny.
        for address in closed:
            assert greeting(address) == greeting(address, tmp_path) == b""
            assert greeting(address, tmp_path, keyed=True)
        keyless = canfield_process(*command[:3], *command[-2:])
    assert objects(there) == objects(canfield("survey", "--deals", 20, *limits))
    assert (keyless.returncode, "needs the cluster's key" in keyless.stderr) == (4, True)


def test_a_strategy_plays_the_same_games_on_a_cluster_and_its_faults_come_back(cluster):
    def erratic(view):
        if not view.moves:
            time.sleep(0.05)  # Dask's own threads draw from `random` meanwhile.
        return random.choice(view.legal_moves())

    with Client(cluster, set_as_default=False) as client:
        there = evaluate(erratic, range(1, 9), seed=3, scheduler=client)
        with pytest.raises(StrategyError, match="raised ZeroDivisionError") as caught:
            evaluate(lambda view: 1 / 0, [7], scheduler=client)
        workers = map(psutil.Process, client.run(os.getpid).values())
        assert [left for worker in workers for left in workers_of(worker)] == []
    assert there == evaluate(erratic, range(1, 9), jobs=1, seed=3)
    assert caught.value.game.deal.number == 7


@pytest.mark.slow
def test_a_killed_worker_loses_and_repeats_no_deal(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(clusters, "_BATCH", 5)
    numbers, here, there = range(1, 151), tmp_path / "here.csv", tmp_path / "there.csv"
    with Client(cluster, set_as_default=False) as client:
        victim = min(client.run(os.getpid).values())
    victims, append = [victim], SurveyFile.append

    def append_and_kill(*arguments):
        append(*arguments)
        if victims:
            os.kill(victims.pop(), signal.SIGKILL)

    monkeypatch.setattr(SurveyFile, "append", append_and_kill)
    found = survey(numbers, scheduler=cluster, results=there, **LIMITS)
    assert not victims
    assert found == survey(numbers, jobs=1, results=here, **LIMITS)
    assert rows_of(there) == rows_of(here)


def test_an_address_with_no_scheduler_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(clusters, "_CONNECT_SECONDS", 0.1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(WorkerError, match="no Dask scheduler answers"):
            next(clusters.on_cluster(address, str, [1]))
