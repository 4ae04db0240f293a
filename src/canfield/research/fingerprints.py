"""Telling one strategy from another, and from itself before it was edited.

Its source will not do: a prompt has none, and a file may have changed since it was imported. So
this reads the code that is in memory, and all that it names, as far as installed libraries.
"""

import hashlib
import inspect
import site
import sys
from collections.abc import Iterable
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

from canfield.version import VERSION


def fingerprint(strategy: object) -> str:
    digest, parts, seen = hashlib.sha256(VERSION.encode()), [strategy], set[int]()
    home = inspect.getmodule(getattr(strategy, "func", strategy))  # It may be installed too.
    for part in parts:
        words, inner = _taken_apart(part, _package(home))
        digest.update(repr(words).encode())
        # Whether equal constants are one object varies, and they cannot hold themselves.
        if isinstance(part, tuple | CodeType) or id(part) not in seen:
            parts += inner
        seen.add(id(part))
    return f"sha-{digest.hexdigest()[:8]}"


def _taken_apart(part: Any, own: str) -> tuple[object, Iterable[object]]:
    """What can be said of `part` itself, and what it holds."""
    if isinstance(part, str | bytes | int | float | None):
        return part, ()
    if isinstance(part, set | frozenset):
        return sorted(map(repr, part)), ()
    if isinstance(part, tuple | list | dict):
        return len(part), part.items() if isinstance(part, dict) else part
    if isinstance(part, CodeType):
        return (part.co_code, part.co_names), part.co_consts
    home, name = inspect.getmodule(part), getattr(part, "__name__", "")
    if home and _is_library(home, own) and (part is home or vars(home).get(name) is part):
        return (home.__name__, name), ()
    if inspect.isfunction(part):
        given = inspect.getclosurevars(part).nonlocals, part.__defaults__, part.__kwdefaults__
        return "function", (part.__code__, _globals_of(part.__code__, part.__globals__), *given)
    if isinstance(part, type | ModuleType):
        members = {key: each for key, each in vars(part).items() if not key.startswith("__")}
        methods = list(filter(inspect.isfunction, vars(part).values()))
        return "members", (members, methods, getattr(part, "__bases__", ()))
    if wrapped := part.fget if isinstance(part, property) else getattr(part, "__wrapped__", None):
        return "wrapper", [wrapped]
    if _package(home) == "canfield":  # A baseline's plan for its last game is no part of it.
        return repr(part), ()
    with suppress(Exception):  # What cannot be pickled, such as a lock, counts by its type.
        return "object", [part.__reduce_ex__(2)]
    return type(part).__name__, ()


def _globals_of(code: CodeType, space: dict[str, object]) -> dict[str, object]:
    named = {name: space[name] for name in code.co_names if name in space}
    for inner in filter(inspect.iscode, code.co_consts):
        named |= _globals_of(inner, space)
    return named


def _package(module: ModuleType | None) -> str:
    return module.__name__.partition(".")[0] if module else ""


def _is_library(module: ModuleType, own: str) -> bool:
    folders = (*site.getsitepackages(), site.getusersitepackages())
    is_installed = str(getattr(module, "__file__", "")).startswith(folders)
    package = _package(module)
    return package in {*sys.stdlib_module_names, "canfield"} or (is_installed and package != own)
