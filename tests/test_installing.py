"""An install from the sdist with no C compiler: what it holds, and that it is the whole product."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from tests.cli.running import canfield, objects

ROOT = Path(__file__).parent.parent
LEFTOVERS = shutil.ignore_patterns("__pycache__", "*.egg-info", "*.so", "*.pyd")
BUILD_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE")
NO_COMPILER = {"CC": "no-such-compiler"}

PLAY = """
import json, sys
sys.modules["cython"] = sys.modules["Cython"] = None  # A plain install has neither.
import canfield
from canfield.coach.hints import hint
from canfield.server.app import create_app
from starlette.testclient import TestClient

def is_won_by_hints(number):
    game = canfield.Game(canfield.Deal.from_number(number))
    while move := hint(game).move:
        game = game.play(move)
    return game.is_won

pages = [TestClient(create_app()).get(path).status_code for path in ("/", "/rules")]
print(json.dumps([canfield.__file__, pages, [*map(is_won_by_hints, (4001702, 4004544))]]))
"""


def python(folder, *arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )


def hook(source, call, **environment):
    """As pip calls it. What it returns is the last line of the output."""
    program = f"from setuptools import build_meta; print(build_meta.{call})"
    return python(source, "-c", program, **environment)


def built(kind, source, **environment):
    done = hook(source, f"build_{kind}('dist')", **environment)
    assert done.returncode == 0, done.stderr
    return next((source / "dist").iterdir())


@pytest.fixture
def tiny(tmp_path):
    """Our build, round one module whose C does not compile."""
    solver = tmp_path / "src/canfield/solver"
    solver.mkdir(parents=True)
    for name in (*BUILD_FILES, "src/canfield/version.py", "src/canfield/solver/cython.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    (solver / "broken.py").write_text("")
    (solver / "broken.pxd").write_text('cdef extern from "no-such-header.h":\n    pass\n')
    return tmp_path


def test_zig_is_fetched_only_where_no_compiler_is_found(tiny):
    def needs(**environment):
        return hook(tiny, "get_requires_for_build_wheel()", **environment).stdout.splitlines()[-1]

    assert "ziglang==" in needs(**NO_COMPILER)
    assert "ziglang==" in needs(CC="false")
    if shutil.which("cc"):
        assert needs(CC="cc") == "[]"


@pytest.mark.parametrize("environment", [{}, NO_COMPILER], ids=["as it is", "with no compiler"])
def test_a_build_that_fails_fails_the_install_with_its_cause(tiny, environment):
    done = hook(tiny, "build_wheel('dist')", **environment)
    assert done.returncode
    assert "no-such-header.h" in done.stderr
    assert not list(tiny.rglob("*.whl"))


@pytest.mark.slow
def test_with_no_compiler_the_sdist_gives_the_whole_product(tmp_path):
    checkout, site = tmp_path / "checkout", tmp_path / "site"
    shutil.copytree(ROOT / "src", checkout / "src", ignore=LEFTOVERS)
    for name in BUILD_FILES:
        shutil.copy(ROOT / name, checkout)
    files = [path.relative_to(checkout / "src") for path in checkout.glob("src/**/*.*")]
    with tarfile.open(built("sdist", checkout)) as sdist:
        sdist.extractall(tmp_path / "sdist", filter="data")
    [unpacked] = (tmp_path / "sdist").iterdir()
    # Cython has just translated these same sources. Given fresh copies, it does not do so again.
    shutil.copytree(checkout / "build", unpacked / "build", copy_function=shutil.copy)
    with zipfile.ZipFile(built("wheel", unpacked, **NO_COMPILER)) as wheel:
        wheel.extractall(site)

    assert len(files) > 100
    assert [file for file in files if not (site / file).exists()] == []

    played = python(site, "-c", PLAY)
    assert played.stderr == ""
    where, *facts = json.loads(played.stdout)
    assert Path(where).is_relative_to(site)
    assert facts == [[200, 200], [True, True]]

    solve = ["solve", "--file", ROOT / "tests/data/traps.csv", "--json"]
    theirs, ours = (
        [(each["verdict"], each["positions"], each["moves"]) for each in objects(result)]
        for result in (python(site, "-m", "canfield", *solve), canfield(*solve))
    )
    assert theirs == ours != []
