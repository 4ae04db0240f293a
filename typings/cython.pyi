"""Cython's pure Python mode as the solver uses it. A pointer is typed as what it points to."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from canfield.solver.declared import Words

_T = TypeVar("_T")

compiled: bool
nogil: AbstractContextManager[None]
NULL: None
int: Any
ulonglong: Any
size_t: type[Any]
p_char: type[Words]
p_uint: type[Words]
p_ulonglong: type[Words]

def address(value: _T) -> _T: ...
def pointer(kind: type[_T]) -> type[_T]: ...
def cast(kind: type[_T], value: object) -> _T: ...
def declare(kind: type[_T], value: _T = ...) -> _T: ...
def sizeof(kind: object) -> Any: ...
def locals(**kinds: object) -> Callable[[_T], _T]: ...
