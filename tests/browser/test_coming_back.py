"""A lesson that is not running shows its pictures, and one click starts it where the reader is."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter, MarkdownExporter
from playwright.sync_api import expect

from tests.browser.notebooks import ECHO, SET_UP, caption
from tools.browser.lab import write_notebook
from tools.build.lesson_source import lesson_paths, notebook_path

LESSON = notebook_path(*lesson_paths("03"), solutions=False)
SECOND_EXPLORER = "belief, flip by flip (click"


def reach_the_second_explorer(notebook):
    [number] = [n for n, cell in enumerate(notebook.cells()) if SECOND_EXPLORER in cell["source"]]
    for _ in range(3):
        notebook.page.wait_for_timeout(500)  # neighbouring cells are still finding their height
        cell = notebook.scroll_to(number)
    return cell


def start_from(cell, notebook):
    top = cell.bounding_box()["y"]
    cell.get_by_role("button", name="Start the lesson").click()
    expect(notebook.page.locator(".bayescog-explorer fieldset:enabled")).to_have_count(3)
    notebook.wait_for_kernel()
    notebook.page.wait_for_timeout(2500)
    assert cell.bounding_box()["y"] == pytest.approx(top, abs=10)
    cell.get_by_role("textbox", name="Flips").fill("HHHHH")
    expect(caption(cell)).to_contain_text("is 0.950")
    expect(cell.get_by_role("button", name="Start the lesson")).to_have_count(0)


def expect_dead_controls_and_a_picture(cell):
    expect(cell.get_by_role("slider").first).to_be_disabled()
    expect(cell.get_by_role("img").first).to_be_visible()
    expect(cell.get_by_role("button", name="Start the lesson")).to_be_visible()


def test_a_new_lesson_and_then_a_saved_one(lab):
    with lab.open(LESSON, trusted=True) as notebook:
        start_from(reach_the_second_explorer(notebook), notebook)
        notebook.command("docmanager:save")
        saved = lab.folder / notebook.evaluate("return panel.context.path;")
    with lab.open(saved) as notebook:
        cell = reach_the_second_explorer(notebook)
        expect(cell.get_by_role("img", name="After 5 heads and 5 tails")).to_be_visible()
        expect(cell.get_by_text("model not found")).to_be_attached()
        expect(notebook.page.get_by_text("model not found").filter(visible=True)).to_have_count(0)
        start_from(cell, notebook)


def test_after_the_kernel_restarts(lab):
    with lab.open(LESSON) as notebook:
        notebook.run_all()
        cell = reach_the_second_explorer(notebook)
        notebook.evaluate("await panel.sessionContext.restartKernel();")
        expect_dead_controls_and_a_picture(cell)
        start_from(cell, notebook)


def test_after_the_server_restarts(lab):
    with lab.open(LESSON) as notebook:
        notebook.run_all()
        cell = reach_the_second_explorer(notebook)
        lab.stop()
        expect_dead_controls_and_a_picture(cell)
        lab.start()
        for dialog in notebook.page.get_by_role("dialog").all():
            dialog.press("Escape")
        start_from(cell, notebook)


def test_in_notebook_7(lab):
    with lab.open(LESSON, trusted=True, app="notebooks") as notebook:
        start_from(reach_the_second_explorer(notebook), notebook)


def test_an_export_of_an_executed_notebook_keeps_its_picture(browser, tmp_path):
    executed = nbformat.read(write_notebook(tmp_path / "echo.ipynb", SET_UP, ECHO), 4)
    NotebookClient(executed).execute()
    assert len(MarkdownExporter().from_notebook_node(executed)[1]["outputs"]) == 1
    with browser.new_page(offline=True) as page:
        page.route("**", lambda route: route.abort())
        page.set_content(HTMLExporter().from_notebook_node(executed)[0])
        expect(page.locator("img[src^='data:image/png']")).to_be_visible()
