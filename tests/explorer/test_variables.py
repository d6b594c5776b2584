"""An explorer sees the notebook as it was when its cell ran."""

import sys
from types import ModuleType

import pytest

from bayescog_helpers import choice, slider
from tests.explorer.pictures import opened

NOTEBOOK = """
import ctypes, dataclasses, enum, functools, threading
import ipywidgets, numpy as np, pandas as pd

array, table, items = np.array([1, 2]), {"a": [3]}, [4]
frame = pd.DataFrame({"a": [5]})
rate, pointer = 6, ctypes.pointer(ctypes.c_int(1))
lock, stream, file, box = threading.Lock(), (n for n in [1]), open(__file__), ipywidgets.Text()

@dataclasses.dataclass
class Model:
    weight: int
    lock: object
    def score(self):
        return self.weight * rate

class Side(enum.Enum):
    HEADS = 1
    def score(self):
        return rate

@functools.cache
def cached(n):
    return rate if n == 0 else cached(n - 1)

def scaled(values, by=items):
    return values[0] * by[0] * rate

def counter():
    counts = [7]
    return counts, lambda: counts[0]

model, bound, (counts, count) = Model(8, lock), functools.partial(scaled, [1]), counter()

def draw(ax, n):
    assert isinstance(model, Model) and not lock.locked() and stream and file and box and pointer
    parts = array.sum(), table["a"][0], items[0], frame.a[0], model.score(), Side.HEADS.score()
    return str([int(part) for part in (*parts, cached(n), bound(), count())])
"""


@pytest.fixture
def notebook(monkeypatch):
    module = ModuleType("__main__")
    module.__file__ = __file__
    monkeypatch.setitem(sys.modules, "__main__", module)
    exec(NOTEBOOK, vars(module))
    with module.file:
        yield module


@pytest.mark.parametrize(
    "cell",
    [
        "array *= 0",
        "table['a'][0] = 0",
        "items[0] = 0",
        "frame.loc[0, 'a'] = 0",
        "rate = 0; cached(3)",
        "model.weight = 0",
        "Model.score = lambda self: 0",
        "bound.args[0][0] = 0",
        "counts[0] = 0",
        "def cached(n): return 0",
        "del array, model, np",
    ],
)
def test_a_later_cell_does_not_change_an_earlier_explorer(notebook, cell):
    view = opened(notebook.draw, {"n": slider("n", 0, 5, value=1)})
    exec(cell, vars(notebook))
    view.set(n=3)
    assert view.caption == "[3, 3, 4, 5, 48, 6, 6, 24, 7]"


def test_an_explorer_does_not_change_the_notebook(notebook):
    opened(notebook.draw, {"n": slider("n", 0, 5, value=1)})
    notebook.rate = 1
    assert (notebook.model.score(), notebook.Side.HEADS.score(), notebook.cached(1)) == (8, 1, 1)


def test_results_cached_for_an_earlier_model_are_not_used(notebook):
    notebook.cached(1)
    notebook.rate = 2
    view = opened(notebook.draw, {"n": slider("n", 0, 5, value=1)})
    assert view.caption == "[3, 3, 4, 5, 16, 2, 2, 8, 7]"


def test_an_option_of_a_menu_is_the_notebooks_own_object(notebook):
    exec("def which(ax, m): return str([m is scaled, m is cached, m is array])", vars(notebook))
    menu = {"a": notebook.scaled, "b": notebook.cached, "c": notebook.array}
    captions = [
        opened(notebook.which, {"m": choice("m", menu, value=m)}).caption for m in menu.values()
    ]
    assert captions == ["[True, False, False]", "[False, True, False]", "[False, False, True]"]
