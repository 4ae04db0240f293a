"""Pyodide, which is Python in WebAssembly."""

import json
import zipfile
from pathlib import Path

from canfield.site.device.tools import npm_package

VERSION = "314.0.8"
_INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
# Pyodide imports these as it starts, which is slow, and the engine has no use for them.
_EVENT_LOOP = ("asyncio/__init__.py", "pyodide/__init__.py")


def pyodide_folder() -> Path:
    return npm_package(f"pyodide@{VERSION}", _INTEGRITY)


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
