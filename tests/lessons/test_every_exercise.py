"""An exercise is marked on its own answer, whatever names the earlier answers took."""

import re
from unittest.mock import patch

import pytest

from bayescog_helpers import check
from tools.build.lesson_source import make_notebook, taught_lessons

# Any other plain word, such as prior or posterior, is one that a student might assign to.
SAFE = {"np", "pd", "check"}


@pytest.mark.parametrize("lesson", taught_lessons(), ids=lambda path: path.stem)
def test_no_exercise_depends_on_a_name_that_an_answer_might_reuse(lesson):
    cells = [c.source for c in make_notebook(lesson, solutions=True).cells if c.cell_type == "code"]
    verdicts, notebook = {}, {"__name__": "__main__"}

    def record(name, answer):
        verdicts[name] = check(name, answer).verdict

    with patch.multiple("bayescog_helpers", explore=ignore, figure=ignore, check=record):
        for cell in cells:
            is_exercise = re.search(r"^check\(", cell, re.MULTILINE)
            words = [name for name in notebook if re.fullmatch("[a-z]+", name) and name not in SAFE]
            taken = {name: notebook.pop(name) for name in words if is_exercise}
            exec(cell, notebook)
            notebook |= taken
    assert set(verdicts.values()) == {"right"}, verdicts


def ignore(*_, **__):
    pass
