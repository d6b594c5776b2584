"""An explorer's controls, by mouse, keyboard and touch."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.notebooks import ECHO, HANDLES, SET_UP, caption, drag_to_end, log_entries
from tests.explorer import learner_drawings
from tests.explorer.pictures import explorer_of, plain_svg
from tools.browser.lab import running_lab, write_notebook


@pytest.fixture(scope="module")
def opened(lab):
    path = write_notebook(lab.folder / "echo.ipynb", SET_UP, ECHO, ECHO, HANDLES)
    with lab.open(path, height=2600, has_touch=True) as notebook:
        notebook.run_all()
        yield notebook


@pytest.fixture
def notebook(opened):
    """Two explorers that repeat what their controls say, and one with controls on its plot."""
    expect(opened.explorers).to_have_count(3)
    for reset in opened.explorers.get_by_role("button", name="Reset").all():
        reset.click()
    opened.settle()
    return opened


@pytest.fixture
def echo(notebook):
    return notebook.explorers.first


@pytest.fixture
def handles(notebook):
    return notebook.explorers.last


def place(handles, panel, across, up):
    box = handles.locator(".bayescog-panel").nth(panel).bounding_box()
    return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]


def drag(page, way, start, end):
    if way == "mouse":
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
        return
    send = page.context.new_cdp_session(page).send
    for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        page.wait_for_timeout(150)  # or it is a fling, and the next tap would only stop it


def test_a_fast_drag_ends_on_the_final_value_and_leaves_the_other_explorer_alone(notebook, echo):
    slider = echo.get_by_role("slider", name="n")
    for right in (True, False, True):
        drag_to_end(slider, right=right)
    slider.press("ArrowLeft")
    notebook.settle()
    assert caption(notebook.explorers).all_inner_texts()[:2] == [
        "hello 99 10 fair",
        "hello 50 10 fair",
    ]
    echo.get_by_role("button", name="Reset").press("Enter")
    expect(caption(echo)).to_have_text("hello 50 10 fair")
    expect(slider).to_have_value("50")


def test_a_slow_drawing_builds_no_backlog(notebook, echo):
    echo.get_by_role("textbox").fill("slow")
    notebook.settle()
    drag_to_end(echo.get_by_role("slider", name="n"), right=True, steps=6)
    caption(echo).evaluate(
        "n => { window.later = []; "
        "new MutationObserver(() => later.push(n.innerText))"
        ".observe(n.firstChild, {characterData: true}) }"
    )
    expect(caption(echo)).to_have_text("slow 100 10 fair")
    notebook.settle()
    assert len(notebook.page.evaluate("later")) <= 2, "the one being drawn, and the last"


@pytest.mark.parametrize(
    ("name", "typed", "shown", "says"),
    [
        ("n", "3", "3", "hello 3 10"),
        ("n", "7.6", "8", "hello 8 10"),
        ("n", "-4", "0", "hello 0 10"),
        ("n", "e", "50", "hello 50 10"),
        ("Size", "800", "1000", "hello 50 1000"),
    ],
)
def test_a_typed_number_replaces_the_old_one(echo, name, typed, shown, says):
    box = echo.get_by_role("spinbutton", name=f"{name}, as")
    box.click()
    box.page.keyboard.type(f"{typed}\n")
    expect(box).to_have_value(shown)
    expect(caption(echo)).to_contain_text(says)


def test_arrow_keys_stay_in_a_menu_and_a_ladder_announces_its_value(notebook, echo):
    echo.get_by_role("combobox", name="Coin").press("ArrowDown")
    expect(echo.get_by_role("combobox")).to_be_focused()
    echo.get_by_role("slider", name="Size").press("ArrowUp")
    expect(echo.get_by_role("slider", name="Size")).to_have_attribute("aria-valuetext", "1000")
    expect(caption(echo)).to_have_text("hello 50 1000 trick")


def test_the_notebooks_own_shortcuts_still_work_from_a_control(notebook, echo):
    echo.get_by_role("slider", name="n").press("ArrowUp")
    assert notebook.evaluate("return panel.context.model.dirty")
    notebook.page.keyboard.press("Control+s")
    notebook.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")


def test_typed_markup_stays_text_in_the_plot_the_caption_and_an_error(notebook, echo):
    markup = '"><img src=x></svg><i>a & b</i>'
    echo.get_by_role("textbox").fill(markup)
    expect(caption(echo)).to_have_text(f"{markup} 50 10 fair")
    expect(echo.locator("svg").last).to_contain_text(markup)
    expect(echo.get_by_role("img")).to_have_accessible_name(f"{markup} 50 10 fair")
    assert echo.locator("img, i").count() == 0
    echo.get_by_role("textbox").fill(f"{markup}!")
    expect(echo.get_by_role("alert")).to_contain_text(f"{markup}! (ValueError")
    assert echo.locator("img, i").count() == 0
    echo.get_by_role("textbox").fill("mended")
    expect(caption(echo)).to_have_text("mended 50 10 fair")
    expect(echo.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("way", ["mouse", "touch"])
def test_a_point_is_dragged_and_a_sketch_is_drawn(handles, way):
    drag(handles.page, way, place(handles, 0, 0.2, 0.5), place(handles, 0, 0.7, 0.9))
    drag(handles.page, way, place(handles, 1, 0.25, 0.2), place(handles, 1, 1.2, 0.8))
    expect(caption(handles)).to_have_text("(17.0, 10.0) [0.5, 0.2, 0.4, 0.6, 0.8] ['b'] 0")


def test_a_pick_lies_on_its_place_in_the_plot(handles):
    drawn = handles.locator("svg use[style*='#ff0000']").bounding_box()
    middle = drawn["x"] + drawn["width"] / 2, drawn["y"] + drawn["height"] / 2
    assert middle == pytest.approx(place(handles, 2, 0.5, 0.25), abs=1)
    handles.page.mouse.click(*middle)
    expect(caption(handles)).to_contain_text("['a', 'b']")
    handles.get_by_role("button", name="b", exact=True, pressed=True).tap()
    expect(caption(handles)).to_contain_text("['a']")


def test_the_controls_on_a_plot_work_by_keyboard(handles):
    handles.get_by_role("spinbutton", name="Bird, x").fill("99")
    handles.get_by_role("button", name="Bird").focus()
    to_the_first_place = ["Tab", "Shift+ArrowLeft"]
    for key in ["ArrowLeft", "Shift+ArrowUp", *to_the_first_place, "ArrowRight", "Shift+ArrowUp"]:
        handles.page.keyboard.press(key)
    for key in ["ArrowUp", "Tab", "Space"]:
        handles.page.keyboard.press(key)
    expect(caption(handles)).to_have_text("(19.8, 40.0) [0.5, 0.8, 0.5, 0.5, 0.5] ['a', 'b'] 0")


def test_play_runs_to_the_end_starts_again_and_gives_way(handles):
    handles.get_by_role("button", name="Play").tap()
    expect(caption(handles)).to_contain_text("] 3")
    handles.get_by_role("button", name="Play").press("Enter")
    handles.get_by_role("slider", name="Step").press("End")
    expect(handles.get_by_role("button", name="Play")).to_be_visible()
    expect(handles.get_by_role("slider", name="Step")).to_have_value("3")


@pytest.mark.parametrize(
    ("kind", "start"), [("SVG", b"<?xml"), ("PNG", b"\x89PNG"), ("PDF", b"%PDF")]
)
def test_save_downloads_the_picture_as_shown(echo, kind, start):
    echo.get_by_role("textbox").fill("as shown")
    echo.get_by_role("button", name="Save").click()
    with echo.page.expect_download() as download:
        echo.get_by_role("button", name=kind).click()
    contents = download.value.path().read_bytes()
    assert download.value.suggested_filename == f"figure.{kind.lower()}"
    assert contents.startswith(start)
    assert kind != "SVG" or (b"as shown" in contents and b"<!-- line -->" in contents)


def test_a_second_tab_agrees_with_its_own_controls(lab, notebook, echo):
    notebook.command("docmanager:save")
    with notebook.page.context.new_page() as page:
        path = notebook.evaluate("return panel.context.path;")
        page.goto(f"{lab.url}lab/workspaces/second/tree/{path}")
        other = page.locator(".bayescog-explorer").first
        other.get_by_role("slider", name="n").press("Home")
        echo.get_by_role("slider", name="Size").press("End")
        expect(caption(other)).to_have_text("hello 0 10 fair")
        expect(caption(echo)).to_have_text("hello 50 1000 fair")


def test_running_a_cell_again_replaces_only_its_own_explorer(notebook):
    live_widgets = "len(__import__('ipywidgets').widgets.widget._instances)"
    before = notebook.in_kernel(live_widgets)
    notebook.scroll_to(1)
    for _ in range(3):
        notebook.command("notebook:run-cell")
    assert notebook.in_kernel(live_widgets) == before
    expect(notebook.explorers).to_have_count(3)
    for explorer in notebook.explorers.all()[:2]:
        explorer.get_by_role("slider", name="n").press("End")
        expect(caption(explorer)).to_contain_text("hello 100")
    assert log_entries(notebook) == []


def test_only_an_explorers_quick_moves_are_kept_from_showing_as_busy(lab):
    def notices_for(control, keys):
        notebook.page.evaluate("notices = 0")
        for key in keys:
            control.press(key)
            notebook.settle()
        return notebook.page.evaluate("notices")

    stock = "import ipywidgets; ipywidgets.IntSlider()"
    with lab.open(write_notebook(lab.folder / "busy.ipynb", SET_UP, ECHO, stock)) as notebook:
        notebook.run_all()
        notebook.evaluate(
            "panel.sessionContext.statusChanged.connect((_, now) => notices += now == 'busy');"
            "window.notices = 0;"
        )
        words = notebook.explorers.get_by_role("textbox")
        assert notices_for(notebook.page.locator(".noUi-handle"), ["ArrowRight"] * 10) == 10
        assert notices_for(words, "abcdefghij") < 10
        words.fill("slo")
        assert notices_for(words, "w") >= 1


def test_the_course_works_without_the_server_extension(browser):
    off = "--ServerApp.jpserver_extensions={'bayescog_helpers.nodelay': False}"
    with running_lab(browser, off) as lab:
        with lab.open(write_notebook(lab.folder / "echo.ipynb", SET_UP, ECHO)) as notebook:
            notebook.run_all()
            notebook.explorers.get_by_role("slider", name="n").press("End")
            expect(caption(notebook.explorers)).to_contain_text("hello 100")
        assert "bayescog_helpers.nodelay |" not in (lab.folder.parent / "log").read_text()


@pytest.mark.parametrize("drawing", learner_drawings.DRAWINGS)
@pytest.mark.filterwarnings("ignore::UserWarning")  # a log axis from 0
def test_the_layers_look_like_the_plain_figure(browser, drawing):
    def photograph(*layers):
        place = "position: absolute; left: 0; top: 0; width: 860px; stroke-linejoin: round"
        opening = f'<svg viewBox="0 0 619.2 252" style="{place}">'
        page.set_content("".join(f"{opening}{layer}</svg>" for layer in layers))
        return np.asarray(Image.open(io.BytesIO(page.screenshot())), dtype=int)

    view = explorer_of(drawing, 3)
    view.set(n=4)
    with browser.new_page(viewport={"width": 860, "height": 350}) as page:
        layers = photograph(view.shown["backdrop"]["svg"], view.shown["front"])
        assert np.count_nonzero(abs(layers - photograph(plain_svg(drawing, 4))) > 32) == 0
