import gc
import io
import re
import weakref
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import numpy as np
import pytest
from PIL import Image

from bayescog_helpers import choice, explore, ladder, slider, switch, textbox
from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE
from tests.explorer import learner_drawings
from tests.explorer.pictures import explorer_of, opened, picture


def pixels(explorer):
    with matplotlib.rc_context(MATPLOTLIB_STYLE):
        return np.asarray(Image.open(io.BytesIO(explorer.scene.png())))


@pytest.mark.parametrize("drawing", learner_drawings.DRAWINGS)
def test_after_any_moves_the_picture_is_that_of_a_new_explorer(drawing):
    moved = explorer_of(drawing)
    for n in (1, 2, 3, 4, 0, 3, 1):
        moved.controls["n"].value = n
        new = explorer_of(drawing, n)
        assert moved.error is None, moved.caption
        assert picture(moved.scene) == picture(new.scene), n
    assert np.array_equal(pixels(moved), pixels(new))


@pytest.mark.parametrize("name", ["fixed_limits", "bars_and_text", "image", "two_panels"])
def test_a_move_sends_only_the_marks(name):
    explorer = explorer_of(getattr(learner_drawings, name), 1)
    backdrop = explorer.back.value
    explorer.set(n=2)
    assert explorer.back.value == backdrop
    assert "fill: #ffffff" in backdrop
    assert "fill: #ffffff" not in explorer.front.value


def test_a_new_backdrop_arrives_in_the_same_message_as_its_marks():
    explorer = explorer_of(learner_drawings.moving_limits_and_title, 2)
    explorer.set(n=3)
    assert "1 so far" in explorer.front.value
    explorer.set(n=4)
    explorer.set(n=5)
    assert "1 so far" in explorer.back.value
    assert "1 so far" not in explorer.front.value


def test_going_back_reuses_the_earlier_backdrop():
    explorer = explorer_of(learner_drawings.moving_limits_and_title)
    first = explorer.scene
    explorer.set(n=5)
    assert explorer.scene is not first
    explorer.set(n=1)
    assert explorer.scene is first
    assert "0 so far" in explorer.front.value


def test_layers_share_no_ids_and_bring_no_style_sheet():
    explorers = [explorer_of(learner_drawings.two_panels) for _ in range(2)]
    for explorer in explorers:
        explorer.set(n=1)
    page = "".join(explorer.back.value + explorer.front.value for explorer in explorers)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids)) > 4
    assert "<style" not in page


def test_an_error_shows_in_place_of_the_plot_and_the_next_move_recovers():
    def draw(ax, n):
        learner_drawings.fixed_limits(ax, n)
        return f"The share is {1 / n}."

    explorer = opened(draw, {"n": slider("n", 0, 5, value=0)})
    for _ in range(2):
        assert isinstance(explorer.error, ZeroDivisionError)
        assert re.search(r'role="alert".*ZeroDivisionError.*1 / n', explorer.front.value, re.DOTALL)
        explorer.controls["n"].value = 2
        assert (explorer.error, explorer.caption) == (None, "The share is 0.5.")
        explorer.controls["n"].value = 0


def test_a_missing_caption_is_explained():
    explorer = opened(learner_drawings.fixed_limits, {"n": slider("n", 0, 5, value=0)})
    assert "must return a sentence" in explorer.front.value


@pytest.mark.parametrize(
    "cell",
    ["prior = np.zeros(2)", "prior *= 0", "def total(): return 0", "table['a'] = 0", "del prior"],
)
def test_a_later_cell_does_not_change_an_earlier_explorer(cell):
    notebook = {"np": np}
    exec(
        "prior, table = np.array([1, 2]), {'a': 4}\n"
        "def total(): return sum([prior.mean() for _ in range(2)]) + table['a']\n"
        "def draw(ax, n): return f'{total() * n:.0f}'",
        notebook,
    )
    explorer = opened(notebook["draw"], {"n": slider("n", 0, 5, value=1)})
    exec(cell, notebook)
    explorer.set(n=2)
    assert explorer.caption == "14"


def test_each_kind_of_control_reaches_the_function_and_reset_restores_them_in_one_drawing():
    def draw(ax, **settings):
        drawn.append(settings)
        ax.set(xlim=(0, 1), ylim=(0, 1))
        return "A caption."

    drawn = []
    controls = {
        "count": slider("Count", 0, 9, value=3),
        "share": slider("Share", 0, 1, step=0.1, value=0.5),
        "size": ladder("Size", [1, 10, 100], value=10),
        "coin": choice("Coin", {"fair": 0.5, "trick": 0.9}),
        "shown": switch("Shown", value=True),
        "flips": textbox("Flips", value="HT"),
    }
    explorer = opened(draw, controls)
    explorer.set(count=4, share=0.1 + 0.2, size=100, coin=0.9, shown=False, flips="T")
    explorer.widget.children[1].children[-1].click()
    opening = [3, 0.5, 10, 0.5, True, "HT"]
    moved = [4, 0.3, 100, 0.9, False, "T"]
    assert [list(settings.values()) for settings in drawn] == [opening, moved, opening]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: slider("n", 0, 5, value=6), "must lie in that range"),
        (lambda: slider("θ", 0, 1, value=0.5), "step=0.01"),
        (lambda: ladder("n", [1, 2], value=3), "must open on one of"),
        (lambda: explore(lambda ax, n: "", {"n": (0, 5)}), "needs a control"),
        (lambda: explore(lambda ax, n: "", {"m": switch("m", value=True)}), "must take 1 axes"),
        (lambda: explore(lambda ax: "", {}, panels=0), "1 to 24 panels"),
    ],
)
def test_mistakes_in_setting_up_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_old_frames_and_closed_explorers_are_freed():
    explorer = explorer_of(learner_drawings.fixed_limits)
    line = weakref.ref(explorer.scene.panels[0].lines[0])
    explorer.set(n=1)
    explorer.set(n=2)
    gc.collect()
    assert line() is None
    explorer.close()
    explorer = weakref.ref(explorer)
    gc.collect()
    assert explorer() is None


def test_moves_on_two_threads_leave_right_pictures_and_the_learners_style():
    def sweep(explorer):
        for n in [1, 2, 3, 4, 5] * 4:
            explorer.set(n=n)
        return explorer

    size = matplotlib.rcParams["font.size"]
    explorers = [explorer_of(learner_drawings.bars_and_text) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(sweep, explorers))
    assert matplotlib.rcParams["font.size"] == size
    expected = picture(explorer_of(learner_drawings.bars_and_text, 5).scene)
    assert [picture(explorer.scene) for explorer in explorers] == [expected] * 2
