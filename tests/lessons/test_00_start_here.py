import re

import numpy as np
import pytest

from bayescog_helpers import check
from bayescog_helpers.drawing.style import ROLES
from bayescog_helpers.exercises import checking
from tools.build.lesson_source import lesson_paths, title_of

START, *OTHERS = lesson_paths()


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("00")


@pytest.mark.parametrize("fog", [2, 10, 30])
def test_the_best_guess_is_the_precision_weighted_mean(lesson, fog):
    exact = (170 / 10**2 + 200 / fog**2) / (1 / 10**2 + 1 / fog**2)
    assert lesson.heights @ lesson.look(fog)[1] == pytest.approx(exact, abs=0.001)


@pytest.mark.parametrize(("fog", "says"), [(2, "is 199 cm"), (30, "is 173 cm")])
def test_the_folded_answers(lesson, fog, says):
    assert says in lesson.caption("draw_stranger", fog=fog)


def test_the_practice_exercise_gives_all_three_replies(lesson, monkeypatch):
    monkeypatch.setattr(checking, "written_keys", lesson.written_keys)
    verdicts = [check("00-practice", answer).verdict for answer in (..., 3 / 4, 0.43)]
    assert verdicts == ["not tried", "wrong", "right"]


def test_the_colour_code_lists_every_role(lesson):
    assert list(lesson.MEANINGS) == list(ROLES)


@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.stem)
def test_the_map_gives_each_lessons_own_title_and_prerequisites(path):
    link = f"# | [{title_of(path)}]({path.stem}.ipynb) |"
    rows = [row for row in START.read_text("utf-8").splitlines() if row.startswith(link)]
    assert len(rows) == 1, f"the map needs one row that starts: {link}"
    listed = re.findall(r"(?<!Part )\b\d+", rows[0].split("|")[-2])
    line_in_italics = re.search(r"^# \*[^*].*", path.read_text("utf-8"), re.MULTILINE)[0]
    assert listed == re.findall(r"\[lesson (\d+)\]", line_in_italics)


@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.stem)
def test_the_map_gives_each_lessons_own_question(path):
    question = re.search(r"^# \*\*(.+)\*\*$", path.read_text("utf-8"), re.MULTILINE)[1]
    assert f"({path.stem}.ipynb) | {question} |" in START.read_text("utf-8")


def test_the_three_curves_are_the_three_bells(lesson):
    [panel] = lesson.plot("draw_stranger", fog=20)
    heights = np.array([160, 176, 200, 225])
    for role, mean, variance in [
        ("prior", 170, 100),
        ("likelihood", 200, 400),
        ("posterior", 176, 80),
    ]:
        bell = np.exp(-((heights - mean) ** 2) / (2 * variance))
        assert panel.at(role, heights) == pytest.approx(bell)
    assert list(panel.covers("posterior", [(176, 0.95), (200, 0.1)])) == [1, 0]
    assert panel.points("neutral")[0] == pytest.approx([176, 176], abs=0.001)
    assert panel.texts == ["best guess: 176 cm"]


def test_each_look_stands_beside_its_own_name(lesson):
    [panel] = lesson.plot("draw_key")
    for role, meaning in lesson.MEANINGS.items():
        row = panel.place_of(role)[1]
        assert set(panel.points(role)[1]) == {row} == {panel.place_of(meaning)[1]}
        assert panel.bars(role, horizontal=True)[0] == pytest.approx([row])
