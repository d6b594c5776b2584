"""The marks, against plain Matplotlib and against geometry."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.testing import assert_allclose, assert_array_equal

import bayescog_helpers as b
from tests.lessons.plotted import Panel, plot_plainly

BLACK, NAN = b.COLOURS["data"], np.nan
GRID = np.linspace(-2, 2, 81)
RADIUS = np.hypot(GRID, GRID[:, None])
PLACES = {"a": (0, 1), "b": (1, 1), "c": (0.5, 0)}
# Each takes two sequences of numbers.
MARKS = {
    "curve": lambda ax, x, y: b.curve(ax, x, y, "prior", tint=True, size=5),
    "dots": lambda ax, x, y: b.dots(ax, x, y, "data", error=0.1, filled=False, clip_on=False),
    "segments": lambda ax, x, y: b.segments(ax, x, 0, x, y, "dark"),
    "shade": lambda ax, x, y: b.shade(ax, x, y, "faint"),
    "bars": lambda ax, x, y: b.bars(ax, x, y, "data", tags=b.say_number),
    "boxes": lambda ax, x, y: b.boxes(ax, x, y, 1, 1, "#123456"),
    "write": lambda ax, x, y: b.write(ax, x, y, y, side="left"),
    "bayes_curves": lambda ax, x, y: b.bayes_curves(ax, x, y, None, y, scaled=True),
    "model_vs_people": b.model_vs_people,
}
every_mark = pytest.mark.parametrize("mark", MARKS.values(), ids=MARKS)


@pytest.fixture
def ax():
    return Figure().add_subplot()


def pixels(draw):
    canvas = FigureCanvasAgg(Figure((3, 2), 50))
    draw(canvas.figure.add_subplot())
    canvas.draw()
    return np.array(canvas.buffer_rgba())


def names(labels):
    return [label.get_text() for label in labels]


@pytest.mark.parametrize(
    "x", [[1, 2, 40], ["a", "b", "c"], pd.date_range("2020-01-01", periods=3)], ids=type
)
def test_a_curve_is_what_matplotlib_plots_limits_included(x):
    assert_array_equal(
        pixels(lambda ax: b.curve(ax, x, [3, 1, 2], "data", size=9, lw=4)),
        pixels(lambda ax: ax.plot(x, [3, 1, 2], "o-", color=BLACK, markersize=9, linewidth=4)),
    )


def test_a_tint_with_a_gap_is_what_matplotlib_fills():
    x, y = range(6), [1, 2, NAN, 2, 3, 1]
    assert_array_equal(
        pixels(lambda ax: b.shade(ax, x, y, "data", base=0.5)),
        pixels(lambda ax: ax.fill_between(x, y, 0.5, color=BLACK, alpha=0.18, linewidth=0)),
    )


def test_set_axes_and_write_match_the_calls_that_they_stand_for():
    def ours(ax):
        b.write(ax, [1, 2], 3, ["A", 7])
        b.set_axes(ax, ("x", 0, 3), ("y", 9, 1), "T", xticks=([1, 5], "pq"), yscale="log")

    def plain(ax):
        for x, word in [(1, "A"), (2, "7")]:
            ax.text(x, 3, word, ha="center", va="center", color=BLACK)
        ax.set_xticks([1, 5], ["p", "q"])
        ax.set(yscale="log", xlim=(0, 3), ylim=(9, 1), xlabel="x", ylabel="y", title="T")

    assert_array_equal(pixels(ours), pixels(plain))


def test_several_panels_share_a_y_label_and_names():
    left, right = panels = Figure().subplots(1, 2)
    b.set_axes(panels, (["p", "q"], 0, 2), "y", {"A": 0, "B": 0}, yticks=pd.Series(["u", "v"]))
    said = [(ax.get_xlabel(), ax.get_ylabel(), ax.get_title()) for ax in panels]
    assert said == [("p", "y", "A"), ("q", "", "B")]
    assert (names(left.get_yticklabels()), names(right.get_yticklabels())) == (["u", "v"], ["", ""])
    assert (right.get_xlim(), right.get_ylim()) == ((0, 2), (1.6, -0.6))


@every_mark
def test_a_series_or_a_mask_draws_as_a_list_does(mark):
    expected = pixels(lambda ax: mark(ax, [0, 0.3, 0.6, 1], [0.5, 1.0, NAN, 0.2]))
    x = pd.Series([0, 0.3, 0.6, 1], index=[9, 3, 2, 0])
    for y in pd.Series([0.5, 1, NAN, 0.2], x.index), np.ma.masked_less([0.5, 1, -9, 0.2], 0):
        assert_array_equal(pixels(lambda ax, y=y: mark(ax, x, y)), expected)


@every_mark
@pytest.mark.parametrize("nothing", [[], [NAN, NAN]])
def test_no_values_draw_nothing(mark, nothing):
    def draw(ax):
        mark(ax, nothing, nothing)
        ax.set(xlim=(-3, 3), ylim=(-3, -0.1))  # clear of the diagonal
        ax.set_axis_off()

    assert pixels(draw).min() == 255


@every_mark
def test_unequal_lengths_are_named(mark, ax):
    with pytest.raises(ValueError, match="same number of values, but .* has 3, .* has 2"):
        mark(ax, [1, 2, 3], [1, 2])


@every_mark
def test_marks_stay_out_of_the_layout(mark, ax):
    mark(ax, [0, 1], [1, 2])
    assert {each.get_in_layout() for each in [*ax.lines, *ax.texts, *ax.collections]} == {False}


def test_filled_and_hollow_dots_with_error_bars(ax):
    b.dots(ax, [0, 1, 2], [5, 6, 7], "data", ("yes", "no"), filled=[1, 0, 1], error=[1, 2, 3])
    panel = Panel(ax)
    assert (
        panel.dots("yes").tolist() == panel.dots("data", filled=True).tolist() == [[0, 2], [5, 7]]
    )
    assert panel.dots("no").tolist() == panel.dots("data", filled=False).tolist() == [[1], [6]]
    assert_array_equal(
        panel.strokes("data"), [[(0, 4), (0, 6)], [(1, 4), (1, 8)], [(2, 4), (2, 10)]]
    )


def test_a_tag_lies_beyond_its_bar_unless_the_bar_is_long(ax):
    b.bars(ax, range(3), [1, -1, 9], "data", base=2, horizontal=True, tags=list("abc"), inside=5)
    assert [Panel(ax).place_of(tag) for tag in "abc"] == [(3, 0), (1, 1), (11, 2)]
    assert [text.get_horizontalalignment() for text in ax.texts] == ["left", "right", "right"]
    assert [text.get_color() for text in ax.texts] == [BLACK, BLACK, "#ffffff"]


def test_a_bar_of_unknown_height_leaves_no_trace():
    def draw(ax, x, heights):
        b.bars(ax, x, heights, "data", tags=b.say_number, snap=False)
        ax.set(xlim=(-1, 3), ylim=(-1, 3))

    assert_array_equal(
        pixels(lambda ax: draw(ax, [0, 1, 2], [1, NAN, 2])),
        pixels(lambda ax: draw(ax, [0, 2], [1, 2])),
    )


def test_grouped_bars_stand_either_side_of_their_place(ax):
    b.grouped_bars(ax, ([1, 2], "prior", "p"), ([3, 4], "rival", "q"))
    assert_allclose(Panel(ax).bars("p"), [[-0.19, 0.81], [1, 2]])
    assert_allclose(Panel(ax).bars("q"), [[0.19, 1.19], [3, 4]])


def test_a_box_is_centred_on_its_point(ax):
    b.boxes(ax, 1, 5, 2, 4, "#123456")
    assert_array_equal(Panel(ax).outlines("#123456"), [[(0, 3), (0, 7), (2, 7), (2, 3)]])


def test_the_contours_of_a_cone_are_circles(ax):
    b.contours(ax, GRID, GRID, -RADIUS, "prior", levels=[-1.5, -1, 3])
    b.contour_line(ax, GRID, GRID, RADIUS, "rival", level=1.2)
    b.contour_line(ax, GRID, GRID, RADIUS, "data", level=9)
    assert Panel(ax).covers("prior", [(0.98, 0), (0, 1.02), (1.52, 0)]).tolist() == [2, 1, 0]
    assert_allclose(np.hypot(*Panel(ax).points("rival")), 1.2, atol=1e-3)
    assert Panel(ax).strokes("data") == []


def test_one_missing_value_does_not_blank_a_map(ax):
    b.contours(ax, GRID, GRID, np.where(RADIUS > 2.8, NAN, np.exp(-RADIUS)), "prior")
    assert Panel(ax).covers("prior", [(0, 0)]).tolist() == [6]


@pytest.mark.parametrize("horizontal", [False, True])
@pytest.mark.parametrize("count", [3, 4])
def test_bayes_panels_show_each_step(horizontal, count):
    def draw(*panels):
        b.bayes_panels(panels, "ab", [0.6, 0.4], [0, 0.5], [0, 1], horizontal=horizontal)

    steps = {"prior": [0.6, 0.4], "likelihood": [0, 1], "posterior": [0, 1]}
    if count == 4:
        steps = {
            "prior": [0.6, 0.4],
            "likelihood": [0, 0.5],
            "neutral": [0, 0.2],
            "posterior": [0, 1],
        }
    for panel, (role, heights) in zip(plot_plainly(draw, count), steps.items(), strict=True):
        assert_allclose(panel.bars(role, horizontal=horizontal), [[0, 1], heights])
    assert panel.texts == ["ruled out", "over 0.999"]


def test_scaled_curves_each_peak_at_one(ax):
    b.bayes_curves(ax, [0, 1], [1, 4], [0, 0], [10, 5], scaled=True)
    heights = [Panel(ax).points(role)[1].tolist() for role in ("prior", "likelihood", "posterior")]
    assert heights == [[0.25, 1], [0, 0], [1, 0.5]]


def test_the_correlation_skips_missing_pairs(ax):
    assert b.model_vs_people(ax, [1, 2, 3, NAN], [1, 3, 2, 9], span=(0, 4)) == pytest.approx(0.5)
    assert_array_equal(Panel(ax).strokes("perfect agreement"), [[(0, 0), (4, 4)]])
    assert Panel(ax).dots("data").tolist() == [[1, 2, 3], [1, 3, 2]]
    assert np.isnan(b.model_vs_people(ax, [0.1] * 3, [1, 2, 3]))


def test_an_arrow_points_at_its_target_from_outside_the_boxes(ax):
    arrows = [("a", "b", "w"), ("a", "c")]
    b.graph(ax, PLACES, arrows, words={"a": "A"}, filled=["b"], cut=["c"], box=(0.4, 0.2))
    panel = Panel(ax)
    [[tail, tip, one, _, other]] = panel.strokes("data")
    assert 0.2 < tail[0] < 0.25 and 0.75 < tip[0] < 0.8 and tail[1] == tip[1] == 1
    assert one[0] == other[0] < tip[0] and one[1] + other[1] == pytest.approx(2)
    assert panel.dots("rival").tolist() == [[0.25], [0.5]]
    assert panel.covers("data", list(PLACES.values())).tolist() == [0, 1, 0]
    assert [panel.place_of(word) for word in "Abc"] == list(PLACES.values())
    assert panel.place_of("w")[0] == 0.5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda ax: b.graph(ax, PLACES, [("a", "z")]), "no node called 'z'"),
        (lambda ax: b.graph(ax, PLACES, [("a", "a")]), "no room for an arrow"),
        (lambda ax: b.write(ax, 0, 0, "x", side="up"), "above, below"),
        (lambda ax: b.bars(ax, [0, 1], 1, "data", tags=list("abc")), "tags has 3"),
        (lambda ax: b.set_axes(ax, ("x", 1)), r"\(label, low, high\)"),
        (lambda ax: b.set_axes(ax, (0, 1, "x")), r"\(label, low, high\)"),
        (lambda ax: b.set_axes(ax, title=["a", "b"]), "titles for each panel"),
        (lambda ax: b.set_axes(ax, xticks=([0], ["a", "b"])), "1 places, but 2 names"),
        (lambda ax: b.contours(ax, [0, 1], [0, 1, 2], np.ones((2, 3)), "data"), "row for each y"),
        (lambda ax: b.model_vs_people(ax, pd.Series([1, 2]), pd.Series([1, 2])[::-1]), "order"),
        (lambda ax: b.bayes_panels([ax], "ab", 1, 1, 1), "3 or 4 panels"),
        (lambda ax: b.bayes_panels([ax] * 3, "ab", [1, 1, 1], 1, 1), "names has 2, prior has 3"),
    ],
)
def test_bad_input_is_told_its_cause(ax, call, message):
    with pytest.raises(ValueError, match=message):
        call(ax)
