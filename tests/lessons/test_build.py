import json
import subprocess
import sys

import nbformat
import pytest
from nbconvert import HTMLExporter

from tools.build.lesson_source import lesson_paths, make_notebook, notebook_path
from tools.build.notebooks import executed

[LESSON] = lesson_paths("03")


def test_building_twice_gives_the_same_bytes():
    assert executed(LESSON, solutions=False) == executed(LESSON, solutions=False)


def test_a_solution_becomes_a_blank_of_the_same_name():
    code = "\n".join(cell.source for cell in make_notebook(LESSON, solutions=False).cells)
    assert 'probability_of_trick = ...  # your answer\ncheck("03-rare-coin"' in code
    assert "prior_1):\n    return ...  # your code\n" in code
    assert "rare_odds" not in code


def test_nbval_notices_a_broken_likelihood(tmp_path):
    text = notebook_path(LESSON, solutions=False).read_text("utf-8")
    broken = text.replace("(1 - theta) ** tails", "(1 - theta) ** (tails + 1)")
    (tmp_path / "broken.ipynb").write_text(broken, "utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "broken.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert run.returncode == pytest.ExitCode.TESTS_FAILED
    assert b"Cell outputs differ" in run.stdout


def test_the_exported_page_has_each_picture_with_its_alt_text_and_caption():
    notebook = nbformat.read(notebook_path(LESSON, solutions=False), as_version=4)
    page, _ = HTMLExporter(template_name="classic").from_notebook_node(notebook)
    assert page.count('src="data:image/png') == json.dumps(notebook).count('"alt":') == 5
    assert 'alt="After 2 heads and 1 tail' in page
    assert ">After 2 heads and 1 tail" in page
    assert "No description has been provided" not in page
