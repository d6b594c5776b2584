"""On every move, an explorer shows what plain Matplotlib draws on a new figure."""

import gc
import io
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.axes import Axes
from PIL import Image

from bayescog_helpers import figure, slider
from bayescog_helpers.explorer.explorer import open_explorers
from tests.explorer import learner_drawings
from tests.explorer.pictures import differences, explorer_of, opened, plain_svg

N = {"n": slider("n", 0, 5, value=0)}


@pytest.mark.parametrize("drawing", learner_drawings.DRAWINGS)
def test_every_move_shows_the_plain_figure(drawing):
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # a log axis from 0
        view, plain = explorer_of(drawing), {n: plain_svg(drawing, n) for n in range(5)}
        for n in (1, 2, 3, 4, 0, 3, 1):
            view.set(n=n)
            assert view.error is None, view.error
            assert differences(view.picture, plain[n]) == [], n


def test_the_comparison_notices_a_small_change():
    for drawing in (learner_drawings.many_markers, learner_drawings.dashes_in_the_legend):
        assert differences(plain_svg(drawing, 3), plain_svg(drawing, 4))


@pytest.mark.parametrize(
    "name",
    [
        "fixed_limits",
        "bars_and_text",
        "image",
        "two_panels",
        "grid_over_an_image",
        "shapes_and_stems",
        "through_pyplot",
        "filled_contours",
        "many_markers",
        "no_axes_at_all",
    ],  # noqa: SIM905
)
def test_a_move_sends_only_the_marks(name):
    view = explorer_of(getattr(learner_drawings, name))
    view.set(n=1)
    assert list(view.set(n=2)) == ["caption", "front", "digest"]


def test_a_new_backdrop_comes_with_its_marks_and_going_back_reuses_the_old_one():
    view = explorer_of(learner_drawings.moving_limits_and_title)
    [first] = view.explorer.painter.scenes
    reply = view.set(n=5)
    assert "1 so far" in reply["backdrop"]["svg"]
    assert "<path" in reply["front"]
    assert "0 so far" in view.set(n=1)["backdrop"]["svg"]
    assert list(view.explorer.painter.scenes)[::2] == [first]


def test_at_rest_a_wrong_frame_is_corrected_and_no_backdrop_is_borrowed_again():
    def draw(ax, n):
        ax.set(xlim=(0, 1), ylim=(0, 1))
        for tick in ax.set_xticks([0, 1]) or []:  # nothing can see this edit
            tick.label1.set_color("red" if n else "blue")
        return "Ticks."

    view = opened(draw, N)
    view.set(n=0)
    assert view.request(purpose="rest", digest=view.shown["digest"]) == {}
    view.set(n=1)
    view.request(purpose="rest", digest=view.shown["digest"])
    assert "#ff0000" in view.picture
    view.set(n=0)
    assert "#ff0000" not in view.picture


def test_the_function_gets_real_axes_and_leaves_pyplot_as_it_was():
    def draw(ax, n):
        assert isinstance(ax, Axes)
        assert plt.gca() is ax
        plt.show()
        return "Fine."

    mine = plt.figure()
    view = opened(draw, N)
    view.set(n=1)
    assert view.caption == "Fine."
    assert (plt.gcf(), len(plt.get_fignums()), mine.axes) == (mine, 1, [])
    plt.close(mine)


def test_a_second_figure_is_explained():
    view = opened(lambda ax, n: str(plt.subplots()), N)
    assert "figure of its own" in view.error
    assert plt.get_fignums() == []


def test_a_style_chosen_elsewhere_does_not_show_through():
    expected = plain_svg(learner_drawings.own_legend, 1)
    with plt.style.context("dark_background"):
        view = explorer_of(learner_drawings.own_legend, 1)
        assert matplotlib.rcParams["xtick.color"] == "white"
    assert differences(view.picture, expected) == []


def test_an_error_shows_in_place_of_the_plot_and_the_next_move_recovers():
    def draw(ax, n):
        learner_drawings.fixed_limits(ax, n)
        return f"The share is {1 / n}."

    view = opened(draw, N)
    for _ in range(2):
        assert view.error.endswith(
            'ZeroDivisionError, from the line: return f"The share is {1 / n}.")'
        )
        assert "front" in view.set(n=2)
        assert (view.error, view.caption) == (None, "The share is 0.5.")
        view.set(n=0)


def test_a_missing_caption_is_explained():
    assert "must return a sentence" in opened(learner_drawings.fixed_limits, N).error


def test_on_a_phone_the_figure_is_narrow_and_its_panels_are_stacked():
    view = explorer_of(learner_drawings.two_panels)
    width, height = view.request(narrow=True)["backdrop"]["inches"]
    upper, lower = (ax.get_position() for ax in view.explorer.painter.scenes[0].panels)
    assert width == 5 < height
    assert lower.y1 < upper.y0


def red_line(ax, n):
    ax.plot([0, 1], [0, n], color="red", label="in the legend")
    ax.set(xlim=(0, 1), ylim=(0, 5))
    return "A line."


@pytest.mark.parametrize("kind", ["png", "svg", "pdf", "PNG"])
def test_a_saved_figure_is_the_picture_with_its_legend(kind, tmp_path):
    figure(red_line, settings={"n": 5}, save=tmp_path / f"Zoë's.{kind}")
    view = opened(red_line, N)
    view.set(n=5)
    for saved in (
        next(tmp_path.iterdir()).read_bytes(),
        view.request(purpose=kind.lower())["file"],
    ):
        if kind == "pdf":
            assert saved.startswith(b"%PDF")
            assert b"/MediaBox [ 0 0 619.2 252 ]" in saved
        elif kind == "svg":
            assert b"in the legend" in saved
        else:
            is_red = (np.asarray(Image.open(io.BytesIO(saved)))[..., :3] == [255, 0, 0]).all(axis=2)
            assert is_red[:45, 400:700].any(), "the legend"
            assert is_red[60:110, -60:].any(), "the line ends at the top right"


def test_a_failed_figure_leaves_an_earlier_file_alone(tmp_path):
    (path := tmp_path / "figure.pdf").write_text("earlier")
    with pytest.raises(ZeroDivisionError):
        figure(lambda ax: 1 / 0, save=path)
    with pytest.raises(ValueError, match=r"\.png, \.svg or \.pdf"):
        figure(red_line, settings={"n": 1}, save=tmp_path / "figure.docx")
    with pytest.raises(ValueError, match=r"then the settings \['m'\]"):
        figure(red_line, settings={"m": 1})
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_old_frames_and_closed_explorers_are_freed():
    view = explorer_of(learner_drawings.fixed_limits)
    line = weakref.ref(view.explorer.painter.scenes[0].panels[0].lines[0])
    view.set(n=1)
    view.set(n=2)
    gc.collect()
    assert line() is None
    del open_explorers[view.explorer]
    view.explorer.close()
    explorer = weakref.ref(view.explorer)
    del view
    gc.collect()
    assert explorer() is None
    assert gc.get_freeze_count() == 0


def test_moves_on_two_threads_leave_right_pictures_and_the_learners_style():
    def sweep(view):
        for n in [1, 2, 3, 4, 5] * 4:
            view.set(n=n)

    size = matplotlib.rcParams["font.size"]
    views = [explorer_of(learner_drawings.bars_and_text) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(sweep, views))
    assert matplotlib.rcParams["font.size"] == size
    expected = plain_svg(learner_drawings.bars_and_text, 5)
    assert [differences(view.picture, expected) for view in views] == [[], []]
