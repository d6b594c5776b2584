import time

import numpy as np
import pytest

from bayescog_helpers import (
    choice,
    explore,
    ladder,
    picks,
    play,
    point,
    sketch,
    slider,
    switch,
    textbox,
)
from tests.explorer.pictures import opened


def say(ax, x):
    return f"{type(x).__name__} {x}"


@pytest.mark.parametrize(
    ("control", "opening", "sent", "moved"),
    [
        (slider("x", 0, 9, value=3), "int 3", 4.0, "int 4"),
        (slider("x", 0, 1, step=0.1, value=0.25), "float 0.25", 0.1 + 0.2, "float 0.3"),
        (slider("x", 0, 1e-11, step=1e-12, value=0), "float 0.0", 2e-12, "float 2e-12"),
        (play("x", np.int64(0), 9, value=np.int64(1)), "int 1", 2, "int 2"),
        (ladder("x", np.array([1, 10, 100]), value=10), "int64 10", 2, "int64 100"),
        (choice("x", {"fair": 0.5, "none": None}), "float 0.5", 1, "NoneType None"),
        (choice("x", [3, 4], value=4), "int 4", 0, "int 3"),
        (switch("x", value=True), "bool True", False, "bool False"),
        (textbox("x", value="HT"), "str HT", "", "str "),
        (point("x", value=np.array([1, 2])), "tuple (1.0, 2.0)", [0, 3], "tuple (0.0, 3.0)"),
        (sketch("x", range(2), value=1), "ndarray [1. 1.]", [0, 2], "ndarray [0. 2.]"),
        (picks("x", {"ab": (0, 0), 7: (1, 1)}, value="ab"), "list ['ab']", [0, 1], "list [7]"),
    ],
)
def test_what_the_function_is_given(control, opening, sent, moved):
    view = opened(say, {"x": control})
    assert view.caption == opening
    assert view.explorer.answer({"view": "a", "values": {"x": sent}})["caption"] == moved


def test_a_function_may_change_its_setting_in_place():
    def draw(ax, heights):
        heights /= 2
        return str(heights)

    view = opened(draw, {"heights": sketch("h", [0, 1], value=4)})
    assert view.set()["caption"] == "[2. 2.]"


def test_a_ruler_follows_a_log_axis_and_an_inverted_one():
    def draw(left, right, place):
        right.set(xscale="log", xlim=(1, 100), ylim=(4, 0))
        return "A ruler."

    view = opened(draw, {"place": point("p", value=(1, 1), panel=1)}, panels=2)
    ruler = view.shown["backdrop"]["rulers"]["1"]
    assert ruler["x"][::50] == pytest.approx([1, 10, 100])
    assert ruler["y"][::50] == pytest.approx([4, 2, 0])
    assert 0.5 < ruler["box"][0] < ruler["box"][0] + ruler["box"][2] < 1


def test_requests_that_queued_behind_a_slow_drawing_are_skipped():
    def draw(ax, n):
        time.sleep(0.2)
        return str(n)

    explorer, replies = opened(draw, {"n": slider("n", 0, 9, value=0)}).explorer, []
    explorer.send = lambda reply, buffers: replies.append(reply.get("caption"))
    for n, sent in enumerate([0, 16, 32, 48, 60_000]):
        explorer._receive(
            None,
            {"view": "a", "number": n, "purpose": "move", "time": sent, "values": {"n": n}},
            [],
        )
    assert replies == ["0", None, None, None, "4"]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: slider("n", 0, 5, value=6), "must lie in that range"),
        (lambda: slider("n", 0, np.inf, value=6), "must lie in that range"),
        (lambda: slider("θ", 0, 1, value=0.5), "step=0.01"),
        (lambda: ladder("n", [1, 2], value=3), "must open on one of"),
        (lambda: choice("n", []), "must open on one of"),
        (lambda: textbox("n", value=3), "must open on text"),
        (lambda: point("p", value=3), r"an \(x, y\)"),
        (lambda: point("p", value=(0, np.nan)), "finite"),
        (lambda: sketch("s", [1, 0], value=1), "must rise"),
        (lambda: sketch("s", [0, 1], value=[1, 2, 3]), "one height, or 2"),
        (lambda: sketch("s", np.arange(10**6), value=1), "from 1 to 2,000 places"),
        (lambda: picks("p", ["a"], value=[]), "{name: "),
        (lambda: picks("p", {"a": (0, 0)}, value=["b"]), "must open on one of"),
        (lambda: explore(say, {"x": point("p", value=(0, 0), panel=1)}), "from 0 to 0"),
        (lambda: explore(lambda ax, n: "", {"n": (0, 5)}), "needs a control"),
        (lambda: explore(lambda ax, n: "", {"m": switch("m", value=True)}), "must take 1 axes"),
        (lambda: explore(lambda ax: "", {}, panels=0), "1 to 24 panels"),
    ],
)
def test_mistakes_in_setting_up_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
