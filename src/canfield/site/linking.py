"""Joins the client's modules into one script, which takes one request and half the bytes.

PyPI has no kept bundler, and a plain install must play without Node.js. So the client keeps to the
few forms of `import` and `export` that are read here, and has no cycles. Then a module is just a
function that is given what it imports, and returns what it exports.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_NAMES = r"\{\s*\w+(?:,\s*\w+)*,?\s*\}"
_IMPORT = re.compile(rf'^import (?:\* as (\w+)|({_NAMES})) from "(\..+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(import|export)\b.*", re.MULTILINE)


def imports_of(modules: Mapping[str, str]) -> dict[str, list[str]]:
    """The modules that each imports, all by their paths."""
    return {
        path: [_beside(path, found[3]) for found in _IMPORT.finditer(code)]
        for path, code in modules.items()
    }


def linked(modules: Mapping[str, str], entry: str) -> str:
    """A script that runs each module after those that it imports, and then `main` of `entry`."""
    order = list(TopologicalSorter(imports_of(modules)).static_order())
    names = {path: f"${number}" for number, path in enumerate(order)}
    functions = (_as_function(path, modules[path], names) for path in order)
    return "".join(functions) + f"{names[entry]}.main();\n"


def _as_function(path: str, code: str, names: Mapping[str, str]) -> str:
    exported = ",".join(found[2] for found in _EXPORT.finditer(code))
    code = _IMPORT.sub(lambda it: f"const {it[1] or it[2]}={names[_beside(path, it[3])]};", code)
    code = _EXPORT.sub(r"\1", code)
    if other := _OTHER_FORM.search(code):
        raise ValueError(f"{path}: this form cannot be linked: {other[0]}")
    return f"const {names[path]}=(()=>{{ // {path}\n{code}\nreturn {{{exported}}}}})();\n"


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(path, "..", relative))
