"""Helpers for the course *Bayesian models of cognition*. See docs/reference.md."""

import re
from importlib import import_module
from pathlib import Path
from typing import Any

# The stub lists the public names, for editors and for us. Each loads when first asked for, so the
# mathematics comes without Matplotlib, and the command and the Jupyter server come without NumPy.
_STUB = Path(__file__).with_name("__init__.pyi").read_text("utf-8")
_MODULE_OF = {name: module for module, name in re.findall(r"from (\S+) import (\w+)", _STUB)}
__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULE_OF[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
