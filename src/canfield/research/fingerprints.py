"""Telling one strategy from another, and from itself before it was changed.

Its source will not do: a prompt has none, and a module may have changed since it was imported. So
this reads the code that is in memory, and all that it names, as far as installed libraries.
"""

import dis
import hashlib
import inspect
import pickle
import site
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import CellType, CodeType, MappingProxyType, ModuleType
from typing import Any

from canfield.processes import CACHED, UnsendableError, WorkerError, packed, sharer_of
from canfield.version import VERSION

# Where a wrapper that cannot be pickled keeps what it wraps.
_HOLDS: dict[type, str] = {CellType: "cell_contents", property: "fget", cached_property: "func"}
_HOLDS |= dict.fromkeys((CACHED, staticmethod, classmethod), "__wrapped__")
_ALWAYS_LIBRARIES = {*sys.stdlib_module_names, "canfield"}


@dataclass
class AsInMemory:
    """A worker imports a strategy's modules afresh. If that gives another, it plays a copy."""

    strategy: Callable[[Any], Any]

    def __call__(self, view: object) -> Any:
        return self.strategy(view)

    def __reduce__(self) -> tuple[Any, ...]:
        loaded = [name for name, each in [*sys.modules.items()] if type(each) is ModuleType]
        copy, own = b"", [name for name in loaded if not _is_library(name, self.strategy)]
        with suppress(UnsendableError):
            copy = packed(self.strategy, by_value=own)
        return _arrived, (self.strategy, fingerprint(self.strategy), copy)


def _arrived(imported: object, wanted: str, copy: bytes) -> object:
    if fingerprint(imported) == wanted:
        return imported
    if not copy:
        raise WorkerError("the strategy differs once imported, and cannot be copied: use one job")
    return pickle.loads(copy)


def fingerprint(strategy: object) -> str:
    digest, parts, seen = hashlib.sha256(VERSION.encode()), [strategy], set[int]()
    for part in parts:
        words, inner = _taken_apart(part, strategy)
        digest.update(repr(words).encode())
        # Whether equal constants are one object varies, and they cannot hold themselves.
        if isinstance(part, tuple | CodeType) or id(part) not in seen:
            parts += inner
        seen.add(id(part))
    return f"sha-{digest.hexdigest()[:8]}"


def _taken_apart(part: Any, strategy: object) -> tuple[object, Iterable[object]]:
    """What can be said of `part` itself, and what it holds."""
    kind = type(part)
    if part is None or kind in (str, bytes, int, float, bool):
        return part, ()
    if kind in (tuple, list, set, frozenset):
        return len(part), part if kind in (tuple, list) else sorted(part, key=repr)
    if kind in (dict, MappingProxyType):
        return len(part), part.items()
    if kind is CodeType:
        return (part.co_code, part.co_names), part.co_consts
    if inspect.ismodule(part) and _is_library(part.__name__, strategy):
        return part.__name__, ()
    if inspect.isclass(part) or inspect.isfunction(part) or kind is CACHED:
        name = f"{part.__module__}", part.__qualname__
        if _is_library(name[0], strategy) and "<locals>" not in name[1]:
            return name, ()
    if inspect.isfunction(part):
        given = part.__closure__, part.__defaults__, part.__kwdefaults__, vars(part)
        return "function", (part.__code__, _named_by(part.__code__, part, strategy), *given)
    if inspect.ismodule(part):  # Its data counts where a function names it.
        return "module", [each for _, each in sorted(vars(part).items()) if callable(each)]
    if inspect.isclass(part):
        members = sorted(vars(part).items())
        own = [(key, each) for key, each in members if key[:2] != "__" or inspect.isfunction(each)]
        return "class", (own, part.__bases__)
    if kind.__module__.startswith("canfield.") or sharer_of(part):
        return sharer_of(part) or repr(part), ()  # What these remember is no part of a strategy.
    with suppress(Exception):  # What cannot be pickled, such as a lock, counts by its type.
        return "object", [getattr(part, _HOLDS[kind]) if kind in _HOLDS else part.__reduce_ex__(2)]
    return kind.__name__, ()


def _named_by(code: CodeType, function: Any, strategy: object) -> list[object]:
    """The globals that `code` reads, the modules that it imports, and what it takes from those."""
    space, named = function.__globals__, []
    for step in dis.get_instructions(code):
        if step.opname == "LOAD_GLOBAL":
            named.append(space.get(step.argval))
        elif step.opname == "IMPORT_NAME":
            for name in step.argval, f".{step.argval}":
                with suppress(Exception):
                    named.append(import_module(name, space.get("__package__")))
        elif isinstance(step.argval, CodeType):
            named += _named_by(step.argval, function, strategy)
    for at, each in enumerate(named):
        is_new = inspect.ismodule(each) and id(each) not in map(id, named[:at])
        if is_new and not _is_library(each.__name__, strategy):
            named += map(vars(each).get, code.co_names)
    return named


def _is_library(module: str, strategy: object) -> bool:
    """The strategy's own package is none, even if it is installed."""
    package = module.partition(".")[0]
    if package in _ALWAYS_LIBRARIES or package == getattr(strategy, "__module__", "").split(".")[0]:
        return package in _ALWAYS_LIBRARIES
    spec = getattr(sys.modules.get(package), "__spec__", None)
    places = spec and (spec.submodule_search_locations or [spec.origin or ""])
    folders = (*site.getsitepackages(), site.getusersitepackages())
    return any(place.startswith(folders) for place in places or ())
