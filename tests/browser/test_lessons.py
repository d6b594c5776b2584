"""Every lesson in a real JupyterLab: on a projector, on a phone, and for a screen reader."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.notebooks import drag_to_end, log_entries
from tools.build.lesson_source import lesson_paths, notebook_path

# Notes, on every animation frame, whether the plot is there and where the explorer lies.
WATCH = """explorer => {
    window.seen = new Set();
    const look = () => {
        const box = explorer.getBoundingClientRect();
        const layers = explorer.querySelector('.bayescog-plot').shadowRoot;
        const drawn = layers.querySelector('svg:last-child > *') !== null;
        seen.add(JSON.stringify([drawn, Math.round(box.top), Math.round(box.height)]));
        window.watching = requestAnimationFrame(look);
    };
    cancelAnimationFrame(window.watching);
    look();
}"""
CLIPPED = """explorer => [...explorer.querySelectorAll('.bayescog-control, [role=status]')]
    .filter(n => n.scrollWidth > n.clientWidth + 1 || n.scrollHeight > n.clientHeight + 1)
    .map(n => n.innerText)"""
TEXT_PIXELS = """plot => Math.min(...[...plot.shadowRoot.querySelectorAll('text')].map(text =>
    parseFloat(getComputedStyle(text).fontSize) * text.ownerSVGElement.getScreenCTM().a))"""


def faults_found_by_axe(page):
    found = Axe().run(page, context=".jp-OutputArea-output").response["violations"]
    return [(rule["id"], node["html"][:200]) for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize("lesson", lesson_paths(), ids=lambda path: path.stem)
def test_the_lesson_runs_and_its_sliders_move_its_plots(lab, lesson):
    with lab.open(notebook_path(lesson, solutions=False), height=585) as notebook:
        page = notebook.page
        notebook.run_all()
        outputs = [output for cell in notebook.cells() for output in cell.get("outputs", [])]
        assert [o for o in outputs if "ename" in o or o.get("name") == "stderr"] == []
        room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
        count = 0
        for explorer in notebook.each_explorer():
            assert explorer.bounding_box()["height"] <= room, "it must fit a projector"
            assert explorer.evaluate(CLIPPED) == []
            assert explorer.locator(".bayescog-plot").evaluate(TEXT_PIXELS) >= 9
            explorer.evaluate(WATCH)
            for slider in explorer.locator("[type=range]").all():
                frames = set()
                for right in (False, True):
                    drag_to_end(slider, right=right, steps=3)
                    notebook.settle()
                    frames.add(explorer.locator("svg").last.inner_html())
                assert len(frames) == 2, "the slider does not move the plot"
                explorer.get_by_role("button", name="Reset").click()
            states = [json.loads(state) for state in page.evaluate("[...seen]")]
            assert [state[0] for state in states] == [True], f"it blanked or jumped: {states}"
            count += 1
        assert count == lesson.read_text("utf-8").count("\nexplore(")
        expect(page.locator(".bayescog-still:visible")).to_have_count(0)
        assert page.locator("mjx-merror").all_inner_texts() == []
        assert faults_found_by_axe(page) == []
        assert log_entries(notebook) == []

        page.set_viewport_size({"width": 390, "height": 844})
        for explorer in notebook.each_explorer():
            notebook.settle()
            assert explorer.locator(".bayescog-plot").evaluate(TEXT_PIXELS) >= 7.5
            assert explorer.evaluate(CLIPPED) == []
            for box in (each.bounding_box() for each in explorer.locator("[type=range]").all()):
                assert 130 <= box["width"] <= 390 - box["x"]
