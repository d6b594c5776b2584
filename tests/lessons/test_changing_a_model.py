"""Edit a model's cell, run it, and run an explorer's cell: that must be as good as Run All."""

import ast
import dataclasses
import functools
import re
from types import GeneratorType
from unittest.mock import patch

import numpy as np
import pytest
from matplotlib.figure import Figure

from tools.build.lesson_source import lesson_paths, make_notebook


def is_explorer(cell):
    return re.search(r"^explore\(", cell.source, re.MULTILINE)


def bend(value):
    """A different result of the same kind. Probabilities stay probabilities."""
    match value:
        case tuple() | list() if type(value) in (tuple, list):
            return type(value)(map(bend, value))
        case dict():
            return {key: bend(item) for key, item in value.items()}
        case GeneratorType():
            return (bend(item) for item in value)
        case float() | np.ndarray() if np.asarray(value).dtype.kind == "f":
            return value * abs(value) ** 0.1
        case np.ndarray() if value.ndim:
            return np.roll(value, 1, axis=-1)
        case _ if dataclasses.is_dataclass(value):
            first = dataclasses.fields(value)[0].name
            return dataclasses.replace(value, **{first: 1.1 * getattr(value, first)})
        case _ if callable(value):
            return altered(value)
    return value


def altered(function):
    return functools.wraps(function)(lambda *args, **keywords: bend(function(*args, **keywords)))


class Session:
    """A kernel that has run the lesson as far as its last explorer."""

    def __init__(self, lesson):
        cells = [c for c in make_notebook(lesson, solutions=False).cells if c.cell_type == "code"]
        self.explorers = [number for number, cell in enumerate(cells) if is_explorer(cell)]
        self.cells = cells[: self.explorers[-1] + 1]
        self.trees = [ast.parse(cell.source) for cell in self.cells]
        self.variables = {"__name__": "__main__", "altered": altered}
        self.axes = Figure().subplots(6)
        self.run(range(len(self.cells)))

    def visible_functions(self):
        for number, (cell, tree) in enumerate(zip(self.cells, self.trees, strict=True)):
            if "hide-input" not in cell.metadata.get("tags", []):
                yield from ((number, node) for node in tree.body if type(node) is ast.FunctionDef)

    def run(self, numbers):
        """Run these cells, and return what each explorer among them shows."""
        shown = {}
        with patch.multiple("bayescog_helpers", explore=self.look, figure=lambda *_, **__: None):
            for number in numbers:
                self.seen = shown[number] = []
                tree = ast.fix_missing_locations(self.trees[number])
                exec(compile(tree, f"cell {number}", "exec"), self.variables)
        return {number: seen for number, seen in shown.items() if seen}

    def look(self, draw, controls, panels=1, **_):
        """Note the caption and the marks as it opens, and with the first options of each menu."""
        opening = {name: control.read(control.opening) for name, control in controls.items()}
        changes = [{}]
        for name, control in controls.items():
            others = {"choice": control.options[:6], "switch": [not control.opening]}
            changes += [{name: value} for value in others.get(control.kind, [])]
        axes = self.axes[: panels if isinstance(panels, int) else len(panels)]
        for change in changes:
            self.seen.append(draw(*axes, **opening | change))
            for ax in axes:
                self.seen += [line.get_xydata().tobytes() for line in ax.lines]
                self.seen += [p.vertices.tobytes() for c in ax.collections for p in c.get_paths()]
                self.seen += [text.get_text() for text in ax.texts]
                for mark in (*ax.lines, *ax.collections, *ax.texts, *ax.patches):
                    mark.remove()


@pytest.mark.filterwarnings("ignore")  # an altered model may well divide by zero
@pytest.mark.parametrize("lesson", lesson_paths(), ids=lambda path: path.stem)
def test_rerunning_an_explorer_picks_up_a_changed_model(lesson):
    session, stale, mattered = Session(lesson), set(), False
    before = session.run(session.explorers)
    functions = list(session.visible_functions())
    for number, function in reversed(functions):
        from_here = range(number, len(session.cells))
        function.decorator_list.insert(0, ast.Name("altered", ast.Load()))
        try:
            # Last first, so that no explorer's cell can refresh what a later one uses.
            short_way = session.run([number, *(n for n in session.explorers[::-1] if n > number)])
            run_all = session.run(from_here)
        except (ValueError, IndexError, ArithmeticError):  # the lesson cannot run with it
            function.decorator_list.pop(0)
            session.run(from_here)
            continue
        for cell, shown in run_all.items():
            mattered |= shown != before[cell]
            if short_way[cell] != shown:
                stale.add((function.name, session.cells[cell].source.partition(" (click")[0]))
    assert sorted(stale) == []
    assert mattered or not functions, "no alteration reached an explorer"
