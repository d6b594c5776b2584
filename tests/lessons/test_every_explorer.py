"""Finds each explorer of each lesson, and works its controls after the whole lesson has run."""

import itertools
import re
import warnings
from functools import partial

import ipywidgets as widgets
import matplotlib
import numpy as np
import pytest

from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE
from bayescog_helpers.explorer.markup import CAPTION_LETTERS
from bayescog_helpers.explorer.scene import Scene
from tests.explorer.pictures import picture, positions
from tools.build.lesson_source import lesson_paths


@pytest.fixture(params=[path.stem for path in lesson_paths()])
def explorers(request, run_lesson):
    found = run_lesson(request.param).all_explorers
    assert found, "a lesson needs an explorer"
    for explorer in found:
        explorer.set(**explorer.opening)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield found


def values_of(explorer, name):
    """What a control can be set to, with its two ends first and last."""
    control, opening = explorer.controls[name], explorer.opening[name]
    if isinstance(control, widgets.Checkbox):
        return [False, True]
    if isinstance(control, widgets.Text):
        return ["", opening[: len(opening) // 2], opening, " ".join([opening] * 5)]
    return positions(control)


def settings_to_try(explorer):
    values = {name: values_of(explorer, name) for name in explorer.controls}
    ends = {name: [each[0], each[-1]] for name, each in values.items()}
    rng = np.random.default_rng(0)
    for name, control in explorer.controls.items():
        is_slider = hasattr(control, "readout")
        for value in ends[name] if is_slider else values[name]:
            yield explorer.opening | {name: value}
    corners = list(itertools.product(*ends.values()))
    for index in {0, len(corners) - 1, *rng.permutation(len(corners))[:14]}:
        yield dict(zip(ends, corners[index], strict=True))
    for _ in range(10):
        yield {name: each[rng.integers(len(each))] for name, each in values.items()}


def test_any_settings_give_a_plot_and_a_readable_caption(explorers):
    for explorer in explorers:
        for settings in settings_to_try(explorer):
            explorer.set(**settings)
            where = f"{explorer.draw.__name__} at {settings}: {explorer.caption}"
            assert explorer.error is None, where
            assert not re.search(r"\b(nan|inf|None)\b|-0\.0+\b", explorer.caption), where
            assert 20 <= len(explorer.caption) <= CAPTION_LETTERS, where


def test_each_control_changes_the_picture_and_layers_match_a_fresh_drawing(explorers):
    for explorer in explorers:
        for name in explorer.controls:
            explorer.set(**explorer.opening)
            pictures = {picture(explorer.scene)}
            values = values_of(explorer, name)
            for value in (values[0], values[-1], values[len(values) // 2]):
                explorer.set(**{name: value})
                pictures.add(picture(explorer.scene))
            assert len(pictures) > 1, f"{name} does nothing in {explorer.draw.__name__}"
            with matplotlib.rc_context(MATPLOTLIB_STYLE):
                fresh = Scene(partial(explorer.draw, **explorer.settings), explorer.shape)
            assert picture(explorer.scene) == picture(fresh), f"{explorer.draw.__name__}, {name}"


@pytest.mark.parametrize("name", [path.stem for path in lesson_paths()])
def test_the_opening_settings_give_the_opening_picture_again(name, run_lesson):
    lesson = run_lesson(name)
    for explorer, (opening_picture, opening_caption) in lesson.openings.items():
        explorer.set(**{name: values_of(explorer, name)[-1] for name in explorer.controls})
        explorer.set(**explorer.opening)
        assert explorer.caption == opening_caption
        assert picture(explorer.scene) == opening_picture, explorer.draw.__name__
