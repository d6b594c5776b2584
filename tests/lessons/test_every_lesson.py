"""What holds for every lesson: its notebooks, its exercises and its shape."""

import json
import re

import nbformat
import numpy as np
import pytest

from bayescog_helpers import check
from bayescog_helpers.exercises import checking
from bayescog_helpers.exercises.marking import plain
from tools.build.lesson_source import (
    has_solutions,
    lesson_paths,
    make_notebook,
    notebook_path,
    taught_lessons,
)
from tools.build.notebooks import WIDGET

LESSONS = lesson_paths()
TAUGHT = taught_lessons()
COPIES = [(path, False) for path in LESSONS] + [(path, True) for path in TAUGHT]
each_taught_lesson = pytest.mark.parametrize("lesson", TAUGHT, ids=lambda path: path.stem)
each_notebook = pytest.mark.parametrize(
    ("lesson", "solutions"), COPIES, ids=lambda value: getattr(value, "stem", None)
)


def committed(lesson, solutions):
    return nbformat.read(notebook_path(lesson, solutions=solutions), as_version=4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def feedback_in(notebook):
    cells = [cell for cell in notebook.cells if re.search(r"^check\(", cell.source, re.MULTILINE)]
    return [cell.outputs[-1].data["text/plain"] for cell in cells]


def stored_keys(lesson):
    return json.loads((checking.KEY_FOLDER / f"{lesson.stem}.json").read_bytes())


@each_notebook
def test_the_notebook_matches_its_source(lesson, solutions):
    def cells(notebook):
        return [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    notebook, expected = committed(lesson, solutions), make_notebook(lesson, solutions=solutions)
    assert cells(notebook) == cells(expected), "edit lessons/, then run: python -m tools.build"
    assert notebook.metadata == expected.metadata


@each_notebook
def test_nbval_has_nothing_to_skip(lesson, solutions):
    code = [cell for cell in committed(lesson, solutions).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "nbval" not in json.dumps([(cell.source, cell.metadata) for cell in code]).lower()


@each_notebook
def test_without_a_kernel_each_plot_is_a_picture_with_alt_text(lesson, solutions):
    notebook = committed(lesson, solutions)
    pictures = [output for output in outputs(notebook) if "image/png" in output.get("data", {})]
    calls = re.findall(r"^(?:explore|figure)\(", lesson.read_text("utf-8"), re.MULTILINE)
    assert len(pictures) == len(calls) > 0
    for output in pictures:
        assert WIDGET not in output.data
        assert output.metadata["image/png"]["alt"] == output.data["text/plain"]
        assert len(output.data["text/plain"]) >= 20


@each_notebook
def test_links_between_lessons_lead_somewhere(lesson, solutions):
    prose = " ".join(c.source for c in committed(lesson, solutions).cells if c.cell_type != "code")
    links = re.findall(r"\]\(([^):#]+)[)#]", prose)
    folder = notebook_path(lesson, solutions=solutions).parent
    assert links
    assert [link for link in links if not (folder / link).exists()] == []


@each_taught_lesson
def test_the_lesson_has_all_its_parts(lesson):
    text = lesson.read_text("utf-8")
    explorers = len(re.findall(r"^explore\(", text, re.MULTILINE))
    assert 2 <= explorers <= 4 * max(1, text.count("# ## Part "))
    assert text.count("**Predict first.**") >= explorers
    assert text.count("<summary><b>Answers</b></summary>") >= explorers
    for heading in ("Exercises", "For discussion", "Recap", "Further reading"):
        assert f"## {heading}" in text
    assert has_solutions(lesson)


@each_taught_lesson
def test_every_solution_is_right_and_every_blank_is_not_tried(lesson):
    count = len(stored_keys(lesson))
    solved, blank = (feedback_in(committed(lesson, solutions)) for solutions in (True, False))
    assert count >= 4
    assert [text.startswith("✓ Right.") for text in solved] == [True] * count
    assert [text.startswith("Not tried yet.") for text in blank] == [True] * count


@each_taught_lesson
def test_the_learners_copy_holds_no_solution(lesson):
    text = " ".join(cell.source for cell in committed(lesson, solutions=False).cells)
    assert not re.search(r"SOLUTION|\*\*Solution|answer_key|Notes for the discussion", text)


@each_taught_lesson
def test_the_stored_keys_match_the_source(lesson, run_lesson):
    def parts(keys):
        """The keys with their decimals taken out, since a last digit may differ by machine."""
        decimals = []
        return json.dumps(json.loads(json.dumps(keys), parse_float=decimals.append)), decimals

    stored, stored_decimals = parts(stored_keys(lesson))
    written, written_decimals = parts(run_lesson(lesson.stem).written_keys)
    assert stored == written, "run: python -m tools.build"
    assert list(map(float, stored_decimals)) == pytest.approx(
        list(map(float, written_decimals)), rel=1e-9, abs=1e-14
    ), "run: python -m tools.build"


def test_each_stored_key_belongs_to_one_lesson():
    assert {path.stem for path in checking.KEY_FOLDER.iterdir()} == {path.stem for path in TAUGHT}
    names = [name for lesson in TAUGHT for name in stored_keys(lesson)]
    assert len(names) == len(set(names))


@each_taught_lesson
def test_each_listed_mistake_gets_its_own_message_from_the_stored_key(lesson):
    def acting_out(results, key):
        def function(*arguments):
            return results[key["trials"].index(plain(arguments))]

        return function if key["trials"] else results[0]

    for name, key in stored_keys(lesson).items():
        assert check(name, acting_out(key["answer"], key)).verdict == "right"
        assert len({mistake["message"] for mistake in key["mistakes"]}) == len(key["mistakes"]) > 0
        for mistake in key["mistakes"]:
            feedback = check(name, acting_out(mistake["answer"], key))
            assert (feedback.verdict, feedback.message) == ("wrong", mistake["message"])


@each_taught_lesson
def test_no_listed_mistake_passes_however_it_is_rounded(lesson):
    for name, key in stored_keys(lesson).items():
        for mistake in key["mistakes"] if not key["trials"] else []:
            for places in range(1, 7):
                rounded = np.round(mistake["answer"][0], places)
                assert check(name, rounded).verdict == "wrong", (name, rounded)
