"""Running the programs that the build needs, with one plain line when that fails."""

import base64
import hashlib
import importlib.util
import os
import shutil
import subprocess
import tarfile
from collections.abc import Sequence
from pathlib import Path

from canfield.site.device.cache import cached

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


def npm_package(release: str, integrity: str) -> Path:
    """Its folder. The user's own npm fetches it, so that their choice of registry holds.

    `integrity` is what `npm view RELEASE dist.integrity` prints.
    """

    def fetch(folder: Path) -> None:
        pack = [node_program("npm"), "pack", release, "--ignore-scripts"]
        run(f"download {release} with npm", [*pack, f"--pack-destination={folder}"])
        [download] = folder.glob("*.tgz")
        digest = base64.b64encode(hashlib.sha512(download.read_bytes()).digest()).decode()
        if f"sha512-{digest}" != integrity:
            raise CannotBuildError(f"what npm gave as {release} is not the pinned package")
        with tarfile.open(download) as package:
            package.extractall(folder)  # Its every byte has just been checked.
        download.unlink()

    return cached(release.partition("@")[0], {"integrity": integrity.encode()}, fetch) / "package"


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
