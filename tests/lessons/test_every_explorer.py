"""Finds each explorer of each lesson, and works its controls after the whole lesson has run."""

import itertools
import re
import warnings
from functools import partial

import numpy as np
import pytest

from bayescog_helpers.explorer.plain import course_style, draw_plainly
from tests.explorer.pictures import differences, svg_of
from tests.lessons.running import CAPTION_LETTERS
from tools.build.lesson_source import ROOT, lesson_paths


@pytest.fixture(params=[path.stem for path in lesson_paths()])
def explorers(request, run_lesson):
    found = run_lesson(request.param).all_explorers
    assert found, "a lesson needs an explorer"
    for explorer in found:
        explorer.set(**explorer.opening)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield found


def settings_to_try(explorer):
    values = {name: explorer.positions(name) for name in explorer.controls}
    ends = {name: [each[0], each[-1]] for name, each in values.items()}
    rng = np.random.default_rng(0)
    for name, control in explorer.controls.items():
        for value in values[name] if control.kind in ("choice", "textbox", "picks") else ends[name]:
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


def test_each_control_changes_the_picture_which_is_that_of_a_plain_figure(explorers):
    for explorer in explorers:
        for name in explorer.controls:
            explorer.set(**explorer.opening)
            pictures, values = {explorer.picture}, explorer.positions(name)
            for value in (values[0], values[-1], values[len(values) // 2]):
                explorer.set(**{name: value})
                pictures.add(explorer.picture)
            where = f"{name} in {explorer.draw.__name__}"
            assert len(pictures) > 1, f"{where} does nothing"
            assert explorer.shown["front"], f"{where} redraws the axes on every move"
            with course_style():
                plain, _ = draw_plainly(partial(explorer.draw, **explorer.settings), explorer.shape)
                assert differences(explorer.picture, svg_of(plain)) == [], where


def test_the_opening_settings_give_the_opening_picture_again(explorers):
    for explorer in explorers:
        explorer.set(**{name: explorer.positions(name)[-1] for name in explorer.controls})
        explorer.set(**explorer.opening)
        for part in ("caption", "backdrop", "front"):
            assert explorer.shown[part] == explorer.explorer.opening["frame"][part], explorer.draw


@pytest.mark.parametrize("name", [path.stem for path in lesson_paths()])
def test_each_drawing_has_a_test_of_what_it_plots(name, run_lesson):
    lesson = run_lesson(name)
    tests = (ROOT / "tests" / "lessons" / f"test_{name}.py").read_text("utf-8")
    drawings = [*lesson.all_figures, *(each.draw.__name__ for each in lesson.all_explorers)]
    assert [each for each in drawings if not re.search(rf'\.plot\(\s*"{each}"', tests)] == []
