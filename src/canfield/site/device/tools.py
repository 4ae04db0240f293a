"""Running the programs that the build needs, with one plain line when that fails."""

import importlib.util
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

_EXTRA = ("Cython", "filelock", "platformdirs", "ziglang")
_NODE = "install Node.js 18 or later, with npm"


class CannotBuildError(Exception):
    """The engine for the browser cannot be built here. The message is one line, and says why."""


def need_extra() -> None:
    if not all(map(importlib.util.find_spec, _EXTRA)):
        line = "the extra `site` is not installed: install canfield again with [site]"
        raise CannotBuildError(line + ("" if shutil.which("node") else f", and {_NODE}"))


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise CannotBuildError(f"`{name}` was not found: {_NODE}")


def run(job: str, command: Sequence[str | Path], cwd: Path | None = None, **env: str) -> None:
    """`job` completes the words "could not"."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        causes = [line for line in lines if "error" in line.lower()] or lines[-1:]
        cause = "; ".join(causes[:2])[:300] or f"status {done.returncode}"
        raise CannotBuildError(f"could not {job}: {cause}")
