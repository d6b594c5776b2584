"""Keeps an explorer apart from the cells that run after it."""

from collections.abc import Callable, Iterator
from types import CodeType, FunctionType
from typing import Any

import numpy as np


def with_current_globals(function: Callable[..., Any]) -> Callable[..., Any]:
    """A copy of `function` that goes on seeing the notebook's variables as they are now.

    Otherwise a later cell that assigns to `prior` would silently change an earlier explorer.
    Notebook functions that it calls are copied in the same way.
    """
    if not isinstance(function, FunctionType):
        return function
    notebook = function.__globals__
    kept = {name: notebook.get(name) for name in ("__name__", "__builtins__")}

    def keep(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            return value.copy()  # `prior *= 2` changes an array in place
        if type(value) is dict:
            return {key: keep(item) for key, item in value.items()}
        if not (isinstance(value, FunctionType) and value.__globals__ is notebook):
            return value
        for name in _names_in(value.__code__):
            if name in notebook and name not in kept:
                kept[name] = None  # a function may call itself
                kept[name] = keep(notebook[name])
        copy = FunctionType(value.__code__, kept, None, value.__defaults__, value.__closure__)
        copy.__kwdefaults__ = value.__kwdefaults__
        return copy

    frozen: Callable[..., Any] = keep(function)
    return frozen


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
