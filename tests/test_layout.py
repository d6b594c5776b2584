"""Imports run one way, and editors can see the public names."""

import ast
import subprocess
import sys

import jedi
import pytest

import bayescog_helpers
from tools.build.lesson_source import ROOT

PACKAGE = ROOT / "bayescog_helpers"
MAY_USE = {
    "maths": set(),
    "drawing": set(),
    "explorer": {"drawing"},
    "exercises": set(),
    "classroom": {"drawing"},
    "course": set(),
}


def imports_under(folder):
    """Each imported name in full, as a list of its parts."""
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not getattr(node, "level", 0), f"{path} has a relative import"
                start = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
                yield from (start + alias.name.split(".") for alias in node.names)


@pytest.mark.parametrize("room", sorted(p.parent.name for p in PACKAGE.glob("*/__init__.py")))
def test_imports_run_one_way(room):
    imports = list(imports_under(PACKAGE / room))
    assert {parts[1] for parts in imports if parts[0] == PACKAGE.name} <= MAY_USE[room] | {room}
    assert not {parts[0] for parts in imports} & {"tests", "tools"}


def test_the_mathematics_needs_only_numpy_and_scipy():
    used = {parts[0] for parts in imports_under(PACKAGE / "maths")}
    assert used - sys.stdlib_module_names == {"numpy", "scipy", PACKAGE.name}


def test_tests_import_neither_each_other_nor_a_benchmark():
    for parts in imports_under(ROOT / "tests"):
        assert parts[:2] != ["tools", "benchmarks"]
        assert not [part for part in parts if part.startswith(("test_", "conftest"))]


@pytest.mark.parametrize("name", bayescog_helpers.__all__)
def test_an_editor_finds_the_definition(name):
    script = jedi.Script(f"from bayescog_helpers import {name}", project=jedi.Project(ROOT))
    [definition] = script.goto(follow_imports=True)
    assert definition.module_path.parents[1] == PACKAGE
    assert getattr(bayescog_helpers, name) is not None


def test_a_name_loads_only_what_it_needs():
    code = "import sys, bayescog_helpers as b; assert 'numpy' not in sys.modules; b.Beta; "
    code += "assert not {'matplotlib', 'pandas', 'ipywidgets'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_type_checker_sees_the_public_names():
    api = pytest.importorskip("mypy.api", reason="mypy is in the extra called lint")
    code = "from bayescog_helpers import posterior\nposterior(1, 2, 3, 4)"
    report, _, _ = api.run(["--config-file", "", "--follow-imports=silent", "-c", code])
    assert 'Too many arguments for "posterior"' in report
