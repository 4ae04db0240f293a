"""The engine as files that a browser runs. See docs/client.md."""

from functools import partial
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from canfield.site.assets import SCRIPT
from canfield.site.device.cache import Files, cached, read_files, write_files
from canfield.site.device.pyodide import pyodide_folder, runtime_files, write_standard_library
from canfield.site.device.script import minified_script
from canfield.site.device.tools import CannotBuildError, need_extra, node_program, run
from canfield.site.device.wasm import compiled_modules

__all__ = ["CannotBuildError", "engine_files"]

_HERE = Path(__file__).parent
_PACKAGES = ("game", "solver", "coach", "engine")
_SOURCES = ("*.py", "*.pxd", "*.toml", "data/*")


def engine_files(door: Path = _HERE / "browser" / "door.py") -> dict[str, bytes]:
    """Each by its name, with the page's script. The same sources and tools give the same bytes."""
    need_extra()
    try:
        pyodide = pyodide_folder()
        files = {
            **runtime_files(pyodide),
            **_python_image(pyodide, door),
            **read_files(_HERE / "browser", "*.js"),
            SCRIPT: minified_script(),
        }
    except OSError as error:
        raise CannotBuildError(f"could not build the engine for the browser: {error}") from error
    return files | {"LICENCES.txt": _licences()}


def _python_image(pyodide: Path, door: Path) -> dict[str, bytes]:
    patterns = (f"canfield/{package}/**/{kind}" for package in _PACKAGES for kind in _SOURCES)
    sources = read_files(_HERE.parents[2], *patterns)
    inputs = {
        **sources,
        **compiled_modules(sources),
        "canfield/__init__.py": b"",  # The public library imports more than the engine needs.
        "door.py": door.read_bytes(),
        "snapshot.mjs": (_HERE / "browser" / "snapshot.js").read_bytes(),
        **read_files(_HERE / "packing", "*.py", "*.mjs"),
        "recipe": (_HERE / "pyodide.py").read_bytes(),
    }
    return read_files(cached("python", inputs, partial(_pack, pyodide, inputs)), "*.bin")


def _pack(pyodide: Path, inputs: Files, into: Path) -> None:
    with TemporaryDirectory() as scratch:
        write_files(Path(scratch), inputs)
        write_standard_library(pyodide, Path(scratch, "standard.zip"))
        command = [node_program("node"), "run.mjs", str(pyodide), str(into)]
        run("pack the engine under Node.js", command, Path(scratch))


def _licences() -> bytes:
    # An editable install has two sets of metadata, and only one of them holds the licence.
    ours = max(it.read_text("licenses/LICENSE") or "" for it in distributions(name="canfield"))
    return f"canfield\n\n{ours}\n".encode() + (_HERE / "LICENCES.txt").read_bytes()
