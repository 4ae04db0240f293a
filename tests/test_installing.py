"""What a wheel made from the sdist holds, and that it plays away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd")

PLAY = """
import json, canfield
from starlette.testclient import TestClient
from canfield.server.app import create_app
client = TestClient(create_app())
pages = [client.get(path).status_code for path in ("/", "/rules", "/strategy", "/questions")]
dealt = client.post("/api/new", json={}).status_code
print(json.dumps([canfield.__file__, pages, dealt]))
"""


def build(kind, source, **environment):
    hook = f"from setuptools import build_meta; build_meta.build_{kind}('dist')"
    command = [sys.executable, "-c", hook]
    subprocess.run(command, cwd=source, env=os.environ | environment, check=True)
    return next((source / "dist").iterdir())


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The sdist, built with no C compiler and unpacked as pip would."""
    folder = tmp_path_factory.mktemp("installing")
    checkout = folder / "checkout"
    shutil.copytree(ROOT / "src", checkout / "src", ignore=LEFTOVERS)
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, checkout)
    with tarfile.open(build("sdist", checkout)) as sdist:
        sdist.extractall(folder / "sdist", filter="data")
    [unpacked] = (folder / "sdist").iterdir()
    # Cython has just translated these same sources. Given fresh copies, it does not do so again.
    shutil.copytree(checkout / "build", unpacked / "build", copy_function=shutil.copy)
    wheel = build("wheel", unpacked, CC="no-such-compiler")
    with zipfile.ZipFile(wheel) as files:
        files.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_holds_every_file_of_the_package(installed):
    source = installed.parent / "checkout" / "src" / "canfield"
    files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    assert len(files) > 100
    assert [file for file in files if not (installed / "canfield" / file).exists()] == []


def test_the_game_runs_away_from_the_checkout(installed):
    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=installed, capture_output=True, text=True, check=True)

    where, *facts = json.loads(run("-c", PLAY).stdout)
    assert Path(where).is_relative_to(installed)
    assert facts == [[200] * 4, 200]
    solved = run("-m", "canfield", "solve", "2", "--json")
    assert json.loads(solved.stdout)["verdict"] == "winnable"
