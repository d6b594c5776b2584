"""One rule for variables: an explorer sees the notebook as it was when its cell ran."""

import functools
import io
import pickle
from types import CodeType, FunctionType
from typing import Any, TypeVar

import cloudpickle
from ipywidgets import Widget
from matplotlib.artist import Artist

T = TypeVar("T")
_CachedFunction = type(functools.cache(len))


def snapshot(things: T) -> T:
    """A deep copy that takes in the notebook's functions and classes, and each variable they use.

    Imported modules are shared, and so is what cannot be copied, such as an open file or a widget.
    """
    contents = io.BytesIO()
    pickler = _Pickler(contents)
    pickler.shared = []
    pickler.dump(things)
    contents.seek(0)
    unpickler = _Unpickler(contents)
    unpickler.shared = pickler.shared
    copy: T = unpickler.load()
    return copy


class _Shared(int):
    """A place in the list of objects that are handed over as they are."""


class _Pickler(cloudpickle.Pickler):
    shared: list[Any]

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, _CachedFunction):  # its results came from the notebook of that time
            size, typed = thing.cache_parameters().values()
            return _with_new_cache, (thing.__wrapped__, size, typed)
        if isinstance(thing, CodeType | io.IOBase | Widget | Artist):  # code keeps its source lines
            return self._share(thing)
        recipe = super().reducer_override(thing)
        if isinstance(thing, type) and len(recipe if recipe is not NotImplemented else ()) == 6:
            # With its id left in, cloudpickle would write the copy over the notebook's own class.
            make, (*arguments, _id, extra), *state = recipe
            return make, (*arguments, None, extra), *state
        if isinstance(thing, type | FunctionType) or type(thing) in self.dispatch_table:
            return recipe
        try:
            recipe = thing.__reduce_ex__(4)
        except Exception:  # each library refuses in its own way
            return self._share(thing)
        return self._share(thing) if isinstance(recipe, str) else recipe  # a name: there is one

    def _share(self, thing: Any) -> Any:
        self.shared.append(thing)
        return _Shared, (len(self.shared) - 1,)


class _Unpickler(pickle.Unpickler):
    shared: list[Any]

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self.shared.__getitem__ if found is _Shared else found


def _with_new_cache(function: Any, size: int | None, typed: bool) -> Any:
    return functools.lru_cache(size, typed)(function)
