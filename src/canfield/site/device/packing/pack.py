"""Inside Pyodide: find the modules that the engine imports, and compile them for run.mjs."""

import importlib.util
import json
import marshal
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from canfield.engine import TOPICS, QuestionError, ask

SOURCES = Path("/sources")

# A question that every topic takes. Each ignores the keys of the others.
_QUESTION = {"deal": "2", "fair": True}
# These are imported late: to report an error, and to read a card.
_LATE_MODULES = ("traceback", "linecache", "unicodedata")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # A .pyc with this header needs no source.


def pack() -> None:
    for name in ("door", *_LATE_MODULES):
        importlib.import_module(name)
    for name in TOPICS:  # Some modules are imported only when they are first used.
        with suppress(QuestionError):
            ask(name, _QUESTION)

    names = []
    standard: dict[str, bytes] = {}
    ours = {str(path.relative_to(SOURCES)): path.read_bytes() for path in SOURCES.rglob("data/*")}
    for name, module in list(sys.modules.items()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if origin.startswith(f"{SOURCES}/") and origin != __file__:
            ours.update([_compiled(module, origin.removeprefix(f"{SOURCES}/"))])
        elif ".zip/" in origin:
            standard.update([_compiled(module, origin.partition(".zip/")[2])])
        else:
            continue
        names.append(name)

    with zipfile.ZipFile("python.zip", "w") as archive:
        for path, content in sorted(standard.items()):
            archive.writestr(zipfile.ZipInfo(path), content)  # A ZipInfo has a fixed date.
    for path, content in ours.items():
        Path("packed", path).parent.mkdir(parents=True, exist_ok=True)
        Path("packed", path).write_bytes(content)
    Path("packed.json").write_text(json.dumps({"modules": names, "files": sorted(ours)}))


def _compiled(module: ModuleType, path: str) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, (SOURCES / path).read_bytes()
    source = module.__spec__.loader.get_data(module.__spec__.origin)  # type: ignore[union-attr]
    # Pyodide reads its own docstrings.
    optimize = 0 if path.startswith("_pyodide/") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return f"{path}c", importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
