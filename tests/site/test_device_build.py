"""Building the engine for the browser: its cache, its failures, and what it ships."""

import gzip
import json
import os
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from canfield.site.device import CannotBuildError, engine_files
from canfield.site.device.cache import cached


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    folder.mkdir()
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: folder)
    return folder


@pytest.fixture(scope="module")
def engine():
    return engine_files()


@pytest.fixture(scope="module")
def full_cache(engine):
    return platformdirs.user_cache_path("canfield", appauthor=False)


def writing(text):
    return lambda folder: (folder / "made").write_text(text)


def test_a_thing_is_built_again_only_from_other_inputs(empty_cache):
    built = [("a", "first"), ("b", "second"), ("a", "third")]
    folders = [cached("thing", {"in": given.encode()}, writing(text)) for given, text in built]
    assert [(folder / "made").read_text() for folder in folders] == ["first", "second", "first"]


def test_an_interrupted_build_leaves_nothing_to_the_next(empty_cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", {}, interrupted)
    assert [path.name for path in cached("thing", {}, writing("all")).iterdir()] == ["made"]


def test_of_two_builds_at_once_the_second_waits_for_the_first(empty_cache):
    begun = threading.Event()

    def lengthy(folder):
        begun.set()
        threading.Event().wait(0.2)
        writing("first")(folder)

    with ThreadPoolExecutor() as threads:
        first = threads.submit(cached, "thing", {}, lengthy)
        begun.wait()
        assert (cached("thing", {}, writing("second")) / "made").read_text() == "first"
        first.result()


def test_what_has_long_gone_unused_is_removed(empty_cache):
    old, recent = (cached("thing", {name: b""}, writing("")) for name in ("old", "recent"))
    os.utime(old, (0, 0))
    cached("thing", {}, writing(""))
    assert (old.exists(), recent.exists()) == (False, True)


def test_without_the_extra_it_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    with pytest.raises(CannotBuildError, match="the extra `site` is not installed"):
        engine_files()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("npm", "complaint"),
    [
        (None, "`npm` was not found: install Node.js"),
        (
            "echo npm error code ENOTFOUND >&2; echo npm error network down >&2; exit 1",
            "could not download pyodide@.* with npm: npm error code ENOTFOUND; .* network down$",
        ),
        ('echo other > "${4#*=}/pyodide.tgz"', "is not the pinned package"),
    ],
)
def test_a_failure_to_fetch_pyodide_is_one_plain_line(
    empty_cache, tmp_path, monkeypatch, npm, complaint
):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CannotBuildError, match=complaint) as raised:
        engine_files()
    assert "\n" not in str(raised.value)


@pytest.mark.slow
def test_a_second_build_gives_the_same_bytes(engine, full_cache, empty_cache):
    # One compiled module is enough to build again, and Pyodide is pinned.
    left_out = shutil.ignore_patterns("python-*", "canfield.solver.memo-*", "*.unfinished")
    shutil.copytree(full_cache, empty_cache, ignore=left_out, dirs_exist_ok=True)
    again = engine_files()
    assert [name for name in engine if again[name] != engine[name]] == []


@pytest.mark.slow
def test_it_ships_little_and_the_solver_compiled(engine):
    assert sum(len(gzip.compress(content, 6)) for content in engine.values()) < 7_500_000
    index = json.loads(gzip.decompress(engine["python.bin"]).partition(b"\n")[0])
    paths = dict(index["files"])
    assert {path.rpartition(".")[2] for path in paths} == {"so", "json"}
    assert "/engine/canfield/solver/search.abi3.so" in paths


@pytest.mark.slow
def test_it_ships_the_licences(engine):
    ours, theirs = engine["LICENCES.txt"].decode().split("The engine also holds")
    assert "MIT License" in ours
    for licence in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "Apache"):
        assert licence in theirs
