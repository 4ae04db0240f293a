"""Inside Pyodide: write the modules that the engine imports, compiled, into two archives.

Most of plain Pyodide's start goes on compiling its standard library.
"""

import importlib.util
import marshal
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from canfield.engine import TOPICS, QuestionError, ask

SOURCES, OUTPUT = Path("/sources"), Path("/output")

# A question that every topic takes. Each ignores the keys of the others.
_QUESTION = {"deal": "2", "fair": True}
# These are imported late: to unpack an archive, and to report an error.
_LATE_MODULES = ("encodings.cp437", "traceback", "linecache", "unicodedata")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # A .pyc with this header needs no source.


def pack() -> None:
    for name in ("door", *_LATE_MODULES):
        importlib.import_module(name)
    for name in TOPICS:  # Some modules are imported only when they are first used.
        with suppress(QuestionError):
            ask(name, _QUESTION)

    standard: dict[str, bytes] = {}
    ours = {str(path.relative_to(SOURCES)): path.read_bytes() for path in SOURCES.rglob("data/*")}
    for module in list(sys.modules.values()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if origin.startswith(f"{SOURCES}/") and origin != __file__:
            ours.update([_compiled(module, origin.removeprefix(f"{SOURCES}/"))])
        elif ".zip/" in origin:
            standard.update([_compiled(module, origin.partition(".zip/")[2])])
    _write("python.zip", standard)
    _write("canfield.zip", ours)


def _compiled(module: ModuleType, path: str) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, (SOURCES / path).read_bytes()
    source = module.__spec__.loader.get_data(module.__spec__.origin)  # type: ignore[union-attr]
    # Pyodide reads its own docstrings.
    optimize = 0 if path.startswith("_pyodide/") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return f"{path}c", importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _write(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path, content in sorted(files.items()):
            # A ZipInfo has a fixed date.
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
