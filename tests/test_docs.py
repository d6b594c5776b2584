"""The examples in the docs and docstrings run, and the docs cover what is there."""

import doctest
import importlib
import pkgutil
import re

import pytest

import bayescog_helpers
from bayescog_helpers.explorer.explorer import open_explorers
from tools.browser.stand_in import StandInView
from tools.build.lesson_source import ROOT, lesson_paths, taught_lessons

PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "notebooks").glob("*.md")]


@pytest.mark.parametrize("name", ["reference.md", "explorers.md", "marks.md", "writing-lessons.md"])
def test_the_examples_on_a_page_run(name):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"), re.S)
    variables, earlier = {"__name__": "__main__"}, len(open_explorers)
    assert examples
    for example in examples:
        if example.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(example, variables, name, name, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            variables = test.globs
        else:
            exec(example, variables)
    assert not any(StandInView(each).error for each in list(open_explorers)[earlier:])


def test_the_examples_in_docstrings_run():
    modules = pkgutil.walk_packages(bayescog_helpers.__path__, "bayescog_helpers.")
    results = [doctest.testmod(importlib.import_module(module.name)) for module in modules]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_the_reference_has_every_public_name():
    pages = [ROOT / "docs" / name for name in ("reference.md", "explorers.md", "marks.md")]
    reference = "".join(page.read_text("utf-8") for page in pages)
    assert [name for name in bayescog_helpers.__all__ if f"`{name}" not in reference] == []


def test_the_readme_lists_every_lesson():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [path.stem for path in lesson_paths() if f"{path.stem}.ipynb" not in readme] == []


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("lesson", taught_lessons(), ids=lambda path: path.stem)
def test_each_plan_fills_50_and_80_minutes(lesson):
    plan = (ROOT / "docs" / "teaching" / f"{lesson.stem}.md").read_text("utf-8")
    tables = plan.split("| 50 min | 80 min |")[1:]
    assert tables
    for table in tables:
        rows = re.findall(r"\| (\d+|cut) \| (\d+|cut) \|$", table, re.MULTILINE)
        columns = zip(*rows, strict=True)
        assert [sum(int(m) for m in column if m != "cut") for column in columns] == [50, 80]
