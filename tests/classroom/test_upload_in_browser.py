"""Lesson 17's upload button in a real JupyterLab. An earlier class must never pass for the new."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.browser.lab import CHROMIUM, PATIENCE_MS, chromium, running_lab, write_notebook
from tools.build.lesson_source import lesson_paths, make_notebook

pytestmark = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("CI"), reason="no Chromium was found on PATH"
)
EXPORTS = Path(__file__).with_name("exports")
HEADER = b'Name,"3 heads, 0 tails"\n'


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """The lesson as far as its choice of data, with the button's cell second of three."""
    cells = make_notebook(*lesson_paths("17"), solutions=False).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    button, choice = (
        next(n for n, cell in enumerate(code) if words in cell)
        for words in ("upload_box.show", "Analysing")
    )
    parts = code[:button], [code[button]], code[button + 1 : choice + 1]
    path = tmp_path_factory.mktemp("upload") / "upload.ipynb"
    write_notebook(path, *("\n".join(part) for part in parts))
    with chromium() as browser, running_lab(browser) as lab, lab.open(path, height=4000) as opened:
        yield opened


@pytest.fixture
def notebook(opened):
    """The notebook, just after it has analysed an earlier class of two."""
    set_class_file(opened, "")
    run(opened)
    upload(opened, "earlier.csv", HEADER + b"Zebedee,70\nBo,80\n", "Read 2 answers")
    assert "Analysing earlier.csv.\\nPeople: 2." in run(opened)
    return opened


def set_class_file(notebook, name):
    notebook.evaluate(
        "const cell = panel.model.cells.get(1).sharedModel;"
        f"const line = {json.dumps(f'class_file = {name!r}')};"
        "cell.setSource(cell.getSource().replace(/^class_file = .*/, () => line));"
    )


def run(notebook):
    """Run all cells, and return the last one's output as JSON."""
    notebook.evaluate("await jupyterapp.commands.execute('notebook:run-all-cells').catch(() => {})")
    notebook.scroll_to(1)
    return json.dumps(notebook.cells()[2]["outputs"])


def button(notebook, name):
    return notebook.page.locator(".jp-OutputArea").get_by_role("button", name=name)


def expect_status(notebook, words):
    status = notebook.page.locator(".jp-OutputArea [role=status]")
    expect(status).to_contain_text(words, timeout=PATIENCE_MS / 4)


def upload(notebook, name, content, expected):
    with notebook.page.expect_file_chooser() as chooser:
        button(notebook, "Upload").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})
    expect_status(notebook, expected)


def test_a_second_upload_replaces_the_first(notebook):
    content = (EXPORTS / "canvas_two_attempts.csv").read_bytes()
    upload(notebook, "<b>new.csv", content, "36 answers from <b>new.csv. Left out 1 row of retakes")
    assert "retakes.\\nAnalysing <b>new.csv.\\nPeople: 3." in run(notebook)
    assert "Varga" not in json.dumps(notebook.cells())
    assert "Varga" not in notebook.in_kernel("str(upload_box.get_manager_state())")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEADER + b"Ann,70\n" * 1_600_000, "it is over 10 MB"),
        (HEADER + b"Ann,likely\n", "Row 2, column B"),
        (b'"8 heads, 1 tail"\n70\n', "none of the samples"),
        (b"", "Found no questions"),
    ],
    ids=["too large", "refused", "other samples", "empty"],
)
def test_an_upload_that_fails_stops_the_lesson_until_it_is_mended(notebook, content, cause):
    for _ in range(2):
        upload(notebook, "new.csv", content, cause)
    output = run(notebook)
    assert "new.csv was not loaded" in output
    assert '"output_type": "stream"' not in output
    upload(notebook, "new.csv", HEADER + b"Ann,70\n", "Read 1 answer from new.csv")
    assert "Analysing new.csv.\\nPeople: 1." in run(notebook)


def test_a_file_at_the_limit_arrives(notebook):
    row = b"A" * 99_996 + b",70\n"
    content = (HEADER + row * 99).ljust(10_000_000 - 4, b"A") + b",70\n"
    upload(notebook, "large.csv", content, "Read 100 answers")


def test_an_upload_is_neither_offered_nor_reported_beside_class_file(notebook):
    set_class_file(notebook, str(EXPORTS / "expected.csv"))
    assert "Analysing expected.csv.\\nPeople: 3." in run(notebook)
    expect_status(notebook, "expected.csv, and no upload")
    expect(button(notebook, "Upload")).to_be_disabled()


def test_forgetting_returns_to_the_simulated_class(notebook):
    button(notebook, "Forget the file").click()
    expect_status(notebook, "No file is uploaded")
    assert "Analysing the simulated class" in run(notebook)
