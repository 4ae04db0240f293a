"""Pyodide, fetched by the user's own npm, so that their choice of registry holds."""

import base64
import hashlib
import json
import tarfile
import zipfile
from pathlib import Path

from canfield.site.device.cache import cached
from canfield.site.device.tools import CannotBuildError, node_program, run

VERSION = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` prints it.
_INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
# Pyodide imports these as it starts, which is slow, and the engine has no use for them.
_EVENT_LOOP = ("asyncio/__init__.py", "pyodide/__init__.py")


def pyodide_folder() -> Path:
    return cached("pyodide", {"integrity": _INTEGRITY.encode()}, _fetch) / "package"


def runtime_files(folder: Path) -> dict[str, bytes]:
    """What a browser needs of Pyodide, but for the standard library."""
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {
        # Some hosts do not know that .mjs is JavaScript.
        "pyodide.js": (folder / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def write_standard_library(folder: Path, archive: Path) -> None:
    """Pyodide's own, with the modules of the event loop left empty."""
    with zipfile.ZipFile(folder / "python_stdlib.zip") as old, zipfile.ZipFile(archive, "w") as new:
        for name in old.namelist():
            new.writestr(name, b"" if name in _EVENT_LOOP else old.read(name))


def _integrity(content: bytes) -> str:
    """In the form that npm and browsers check."""
    return "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


def _fetch(folder: Path) -> None:
    pack = [node_program("npm"), "pack", f"pyodide@{VERSION}", "--ignore-scripts"]
    run(f"download Pyodide {VERSION} with npm", [*pack, f"--pack-destination={folder}"])
    [download] = folder.glob("*.tgz")
    if _integrity(download.read_bytes()) != _INTEGRITY:
        raise CannotBuildError(f"what npm gave as Pyodide {VERSION} is not the pinned package")
    with tarfile.open(download) as package:
        package.extractall(folder)  # Its every byte has just been checked.
    download.unlink()
