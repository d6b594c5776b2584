"""The course in a real JupyterLab, in Chromium."""

import ast
import io
import json
import os
import re

import matplotlib
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE
from bayescog_helpers.explorer.scene import PNG_DPI
from tests.explorer import learner_drawings
from tests.explorer.pictures import explorer_of
from tools.browser.lab import CHROMIUM, PATIENCE_MS, chromium, running_lab, write_notebook
from tools.build.lesson_source import lesson_paths, notebook_path

pytestmark = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("CI"), reason="no Chromium was found on PATH"
)
expect.set_options(timeout=PATIENCE_MS / 4)

FRONT = ".bayescog-layer:last-child"
KERNEL_EXPLORERS = "__import__('sys').modules['bayescog_helpers.explorer.explorer'].open_explorers"
# Notes, on every animation frame, whether the plot is there and where the explorer lies.
WATCH = """explorer => {
    window.seen = new Set();
    const look = () => {
        const box = explorer.getBoundingClientRect();
        const drawn = explorer.querySelector('.bayescog-layer:last-child svg > *') !== null;
        seen.add(JSON.stringify([drawn, Math.round(box.top), Math.round(box.height)]));
        window.watching = requestAnimationFrame(look);
    };
    cancelAnimationFrame(window.watching);
    look();
}"""
ECHO = """
from bayescog_helpers import explore, slider, textbox

def draw(ax, n, words):
    if words.endswith("!"):
        raise ValueError(words)
    ax.plot([0, 1], [0, n])
    ax.text(0, 50, words)
    ax.set(xlim=(0, 1), ylim=(0, 100))
    return f"{words} {n}"

controls = {"n": slider("n", 0, 100, value=50), "words": textbox("Words", value="hello")}
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def lab(browser):
    with running_lab(browser) as lab:
        yield lab


@pytest.fixture
def echo(lab):
    """A notebook with two explorers that repeat what their controls say."""
    cells = ECHO, "explore(draw, controls)", "explore(draw, controls)"
    with lab.open(write_notebook(lab.folder / "echo.ipynb", *cells), height=1800) as notebook:
        notebook.run_all()
        expect(notebook.explorers).to_have_count(2)
        yield notebook


def caption(explorer):
    return explorer.locator(f"{FRONT} .bayescog-caption")


def drag_to_end(slider, *, right):
    mouse = slider.page.mouse
    handle, track = slider.locator(".noUi-handle").bounding_box(), slider.bounding_box()
    y = handle["y"] + handle["height"] / 2
    mouse.move(handle["x"] + handle["width"] / 2, y)
    mouse.down()
    mouse.move(track["x"] + (track["width"] + 10 if right else -10), y, steps=8)
    mouse.up()


def log_entries(notebook):
    notebook.command("logconsole:open")
    console = notebook.page.locator(".jp-LogConsolePanel")
    console.wait_for()
    return console.locator(".jp-OutputArea-child").all_inner_texts()


@pytest.mark.parametrize("lesson", lesson_paths(), ids=lambda path: path.stem)
def test_the_lesson_runs_and_its_sliders_move_its_plots(lab, lesson):
    with lab.open(notebook_path(lesson, solutions=False)) as notebook:
        page = notebook.page
        notebook.command("application:toggle-presentation-mode")
        notebook.run_all()
        outputs = [output for cell in notebook.cells() for output in cell.get("outputs", [])]
        assert [o for o in outputs if "ename" in o or o.get("name") == "stderr"] == []
        room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
        number = 0
        for cell in notebook.each_widget():
            explorer = cell.locator(".bayescog-explorer")
            if not explorer.count():
                continue
            expect(cell.locator(".bayescog-still")).to_be_hidden()
            assert explorer.bounding_box()["height"] <= room, "it must fit a 1280×720 projector"
            for label in explorer.locator(".widget-label, .widget-readout").all():
                assert label.evaluate("n => n.scrollWidth <= n.clientWidth"), label.inner_text()
            explorer.evaluate(WATCH)
            for slider in explorer.locator(".noUi-target").all():
                frames = set()
                for right in (False, True):
                    drag_to_end(slider, right=right)
                    notebook.settle()
                    marks = explorer.locator(FRONT).inner_html()
                    frames.add(re.sub(r'(id="|#)\w{11}', "", marks))
                    drawn = notebook.in_kernel(f"{KERNEL_EXPLORERS}[{number}].caption")
                    expect(caption(explorer)).to_have_text(ast.literal_eval(drawn))
                assert len(frames) == 2, "the slider does not move the plot"
                explorer.get_by_role("button", name="Reset").click()
                notebook.settle()
            states = [json.loads(state) for state in page.evaluate("[...seen]")]
            assert [state[0] for state in states] == [True], f"it blanked or jumped: {states}"
            number += 1
        assert number == int(notebook.in_kernel(f"len({KERNEL_EXPLORERS})")) > 0
        assert page.locator("mjx-merror").all_inner_texts() == []
        assert log_entries(notebook) == []


def test_a_fast_drag_ends_on_the_final_value_and_leaves_the_other_explorer_alone(echo):
    first, second = echo.explorers.all()
    before = second.inner_html()
    for right in (True, False, True):
        drag_to_end(first.locator(".noUi-target"), right=right)
    expect(caption(first)).to_have_text("hello 100")
    first.locator(".noUi-handle").press("ArrowLeft")
    expect(caption(first)).to_have_text("hello 99")
    echo.settle()
    assert caption(first).inner_text() == "hello 99"
    assert second.inner_html() == before
    first.get_by_role("button", name="Reset").press("Enter")
    expect(caption(first)).to_have_text("hello 50")
    expect(first.locator(".widget-readout")).to_have_text("50")


def test_typed_markup_stays_text_in_the_plot_the_caption_and_an_error(echo):
    explorer, markup = echo.explorers.first, '"><img src=x></svg><i>a & b</i>'
    explorer.get_by_role("textbox").fill(markup)
    expect(caption(explorer)).to_have_text(f"{markup} 50")
    expect(explorer.locator(f"{FRONT} svg")).to_contain_text(markup)
    expect(explorer.locator(f"{FRONT} svg")).to_have_attribute("aria-label", f"{markup} 50")
    assert explorer.locator(f"{FRONT} :is(img, i)").count() == 0
    explorer.get_by_role("textbox").fill(f"{markup}!")
    expect(explorer.get_by_role("alert")).to_contain_text(f"{markup}! (ValueError")
    assert explorer.locator(f"{FRONT} :is(img, i)").count() == 0
    explorer.get_by_role("textbox").fill("mended")
    expect(caption(explorer)).to_have_text("mended 50")
    assert log_entries(echo) == []


def test_running_a_cell_again_replaces_only_its_own_explorer(echo):
    live_widgets = "len(__import__('ipywidgets').widgets.widget._instances)"
    before = echo.in_kernel(live_widgets)
    echo.scroll_to(1)
    for _ in range(3):
        echo.command("notebook:run-cell")
    assert echo.in_kernel(live_widgets) == before
    expect(echo.explorers).to_have_count(2)
    for explorer in echo.explorers.all():
        explorer.locator(".noUi-handle").press("End")
        expect(caption(explorer)).to_have_text("hello 100")


def test_a_saved_notebook_without_its_kernel_says_to_run_it(lab, echo):
    echo.command("docmanager:save")
    with lab.open(lab.folder / echo.evaluate("return panel.context.path;")) as reopened:
        expect(reopened.page.get_by_text("Run ▸ Run All Cells").first).to_be_visible()


def test_an_explorer_fits_a_narrow_window(echo):
    echo.page.set_viewport_size({"width": 560, "height": 1800})
    echo.settle()
    for part in echo.explorers.first.locator(".noUi-target, input, button, svg").all():
        box = part.bounding_box()
        assert box["width"] >= 60
        assert box["x"] + box["width"] <= 560


def test_only_a_slow_callback_shows_the_kernel_as_busy(lab):
    cell = """
import time, ipywidgets
control, word = ipywidgets.IntSlider(), ipywidgets.HTML()
def answer(change):
    time.sleep(2 * (change.new == 100))
    word.value = f"reached {change.new}"
control.observe(answer, "value")
ipywidgets.VBox([control, word])
"""
    with lab.open(write_notebook(lab.folder / "busy.ipynb", cell)) as notebook:
        notebook.run_all()
        notebook.wait_for_kernel()
        notebook.evaluate(
            "window.notices = 0;"
            "panel.sessionContext.statusChanged.connect((_, now) => notices += now == 'busy');"
        )
        handle = notebook.page.locator(".noUi-handle")
        for value in range(1, 11):
            handle.press("ArrowRight")
            expect(notebook.page.get_by_text(f"reached {value}", exact=True)).to_be_visible()
        quick = notebook.page.evaluate("notices")
        handle.press("End")
        expect(notebook.page.get_by_text("reached 100")).to_be_visible()
        assert quick < 10  # a stock server sends one for every move
        assert notebook.page.evaluate("notices") == quick + 1
        notebook.wait_for_kernel()


def test_the_course_works_without_the_server_extension(browser):
    off = "--ServerApp.jpserver_extensions={'bayescog_helpers.nodelay': False}"
    with running_lab(browser, off) as lab:
        path = write_notebook(lab.folder / "echo.ipynb", ECHO, "explore(draw, controls)")
        with lab.open(path) as notebook:
            notebook.run_all()
            notebook.explorers.locator(".noUi-handle").press("End")
            expect(caption(notebook.explorers)).to_have_text("hello 100")
        assert "bayescog_helpers.nodelay |" not in (lab.folder.parent / "log").read_text()


@pytest.mark.parametrize("drawing", learner_drawings.DRAWINGS)
def test_the_layers_look_like_one_full_drawing(browser, drawing):
    def photograph(*layers):
        place = "position: absolute; left: 0; top: 0; width: 860px; height: 350px"
        style = f"svg {{ {place}; stroke-linejoin: round }} p {{ display: none }}"
        page.set_content(f"<style>{style}</style>{''.join(layers)}")
        return np.asarray(Image.open(io.BytesIO(page.screenshot())), dtype=int)

    moved, whole = explorer_of(drawing), io.StringIO()
    for n in (3, 5, 4):
        moved.set(n=n)
    with matplotlib.rc_context(MATPLOTLIB_STYLE):
        explorer_of(drawing, 4).scene.figure.savefig(whole, format="svg", dpi=PNG_DPI)
    with browser.new_page(viewport={"width": 860, "height": 350}) as page:
        difference = photograph(moved.back.value, moved.front.value) - photograph(whole.getvalue())
    assert np.count_nonzero(abs(difference) > 32) == 0
