"""Upgrading notebooks: what counts as work, and that carried answers still run."""

import json
import os
import random
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from bayescog_helpers.course import command
from bayescog_helpers.course.copying import copy_course, course_source
from bayescog_helpers.course.merging import answers_in, carry_answers, outline

BLANK = 'x = ...  # your answer\ncheck("sum", x)'
ANSWER = 'x = 2 + 2  # θ\ncheck("sum", x)'
FIRST = ["md: Title", "data = 1", "md: Add them.", BLANK, "md: The end"]
SECOND = ["md: Title", "md: A new part", "data = 2", "md: Add them.", BLANK]
THIRD = [*SECOND, "md: More"]


def notebook(sources, *, saved=False):
    """`saved` is as JupyterLab leaves it: run, with other metadata and an empty last cell."""
    cells = [
        nbformat.v4.new_markdown_cell(source[4:])
        if source.startswith("md: ")
        else nbformat.v4.new_code_cell(source, execution_count=7 if saved else None)
        for source in [*sources, *[""] * saved]
    ]
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    return nbformat.v4.new_notebook(cells=cells, metadata={"saved": saved})


def answered(sources, answer=ANSWER):
    return [answer if source == BLANK else source for source in sources]


def sources_in(path):
    read = nbformat.read(path, 4)
    nbformat.validate(read)
    return [("md: " * (c.cell_type == "markdown")) + c.source for c in read.cells if c.source]


@pytest.fixture
def lesson(tmp_path):
    return tmp_path / "mine" / "01.ipynb"


@pytest.fixture
def upgrade(tmp_path, lesson, monkeypatch, capsys):
    """Issue an edition, and run the command. The student starts with FIRST."""

    def run(sources, **options):
        nbformat.write(notebook(sources, **options), tmp_path / "source" / lesson.name)
        command.main([str(lesson.parent), "--copy-only"])
        return capsys.readouterr().out

    (tmp_path / "source").mkdir()
    monkeypatch.setattr(command, "course_source", lambda: tmp_path / "source")
    run(FIRST)
    return run


def save(path, sources):
    nbformat.write(notebook(sources, saved=True), path)
    return path.read_bytes()


def notebooks_beside(lesson):
    return {path.stem: sources_in(path) for path in lesson.parent.glob("*.ipynb")}


def test_a_lesson_that_was_only_run_and_saved_is_updated(lesson, upgrade):
    saved = save(lesson, [f"{source}\n" for source in FIRST])
    upgrade(FIRST)
    assert lesson.read_bytes() == saved
    upgrade(SECOND)
    assert notebooks_beside(lesson) == {"01": SECOND}


def test_answers_follow_each_upgrade_and_every_old_file_is_kept(lesson, upgrade):
    saved = save(lesson, answered(FIRST))
    assert "01_old.ipynb" in upgrade(SECOND)
    assert "Updated" not in upgrade(SECOND)
    assert "01_old2.ipynb" in upgrade(THIRD)
    expected = {"01": answered(THIRD), "01_old": answered(FIRST), "01_old2": answered(SECOND)}
    assert notebooks_beside(lesson) == expected
    assert lesson.with_stem("01_old").read_bytes() == saved


@pytest.mark.parametrize("work", [answered(FIRST), [*FIRST, "scratch"]])
def test_new_outputs_alone_leave_work_where_it_is(lesson, upgrade, work):
    save(lesson, work)
    upgrade(FIRST, saved=True)
    assert notebooks_beside(lesson) == {"01": work}


@pytest.mark.parametrize(
    "work",
    [
        [*answered(FIRST), "md: My notes"],
        [*FIRST[:3], *ANSWER.split("\n"), FIRST[4]],
        [*FIRST[:3], f"md: {ANSWER}", FIRST[4]],
        [*FIRST[:3], "x = 4", FIRST[4]],
        [FIRST[0], "data = 5", *FIRST[2:]],
        [FIRST[1], FIRST[0], *FIRST[2:]],
        FIRST[1:],
    ],
)
def test_other_work_stays_and_answers_in_the_side_copy_follow(lesson, upgrade, work):
    save(lesson, work)
    upgrade(SECOND)
    assert notebooks_beside(lesson) == {"01": work, "01_new": SECOND}
    save(lesson.with_stem("01_new"), answered(SECOND))
    upgrade(THIRD)
    expected = {"01": work, "01_new": answered(THIRD), "01_new_old": answered(SECOND)}
    assert notebooks_beside(lesson) == expected


@pytest.mark.parametrize(
    "damaged", [b"", b"\xff", b"[]", b'{"cells": [3]}', b'{"cells": [{"source": 1}]}', b"null"]
)
def test_a_damaged_notebook_stays(lesson, upgrade, damaged):
    lesson.write_bytes(damaged)
    assert "01_new.ipynb" in upgrade(SECOND)
    assert lesson.read_bytes() == damaged


def test_an_answer_to_a_withdrawn_exercise_is_named(lesson, upgrade):
    save(lesson, answered(FIRST))
    assert "answer to sum does not fit" in upgrade(SECOND[:-1])
    assert notebooks_beside(lesson) == {"01": SECOND[:-1], "01_old": answered(FIRST)}


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_private_answers_stay_private(lesson, upgrade):
    save(lesson, answered(FIRST))
    lesson.chmod(0o600)
    upgrade(SECOND)
    assert [path.stat().st_mode & 0o777 for path in lesson.parent.glob("*.ipynb")] == [0o600] * 2


@pytest.mark.parametrize("writes_finished", range(3))  # the old file, the lesson, the manifest
@pytest.mark.parametrize("edition", [SECOND, answered(FIRST, f"y = 1\n\n{BLANK}")])
def test_an_interrupted_merge_resumes(lesson, upgrade, writes_finished, edition):
    lives = iter(range(writes_finished))

    def interrupt(file):
        if next(lives, None) is None:
            raise KeyboardInterrupt

    save(lesson, answered(FIRST))
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", interrupt)
        upgrade(edition)
    upgrade(edition)
    expected = [source.replace(BLANK, ANSWER) for source in edition]
    assert notebooks_beside(lesson) == {"01": expected, "01_old": answered(FIRST)}


@pytest.mark.parametrize("seed", range(10))
def test_nothing_typed_is_lost_in_any_history(lesson, upgrade, seed):
    rng, typed = random.Random(seed), set()
    for step in range(12):
        path = rng.choice(sorted(lesson.parent.glob("*.ipynb")))
        cells = sources_in(path)
        places = [i for i, cell in enumerate(cells) if "check" in cell or rng.random() < 0.1]
        for place in places[: rng.randrange(3)]:
            cells[place] = cells[place].replace("...", "0") + f"\n# typed {step}."
            typed.add(f"# typed {step}.")
        save(path, cells)
        if rng.random() < 0.15:
            (lesson.parent / ".bayescog.json").unlink()
        edition = rng.choice([FIRST, SECOND, THIRD, SECOND[:-1]])
        upgrade(answered(edition, rng.choice(["", "y = 1\n", "y = 2\n"]) + BLANK))
        everything = json.dumps(notebooks_beside(lesson))
        assert [mark for mark in typed if mark not in everything] == []


def carried(old_above, old_given, answer, new_above, new_given):
    """The merged exercise cell, the names left behind, and what `check` is given when it runs."""
    edition = outline(notebook([old_above, old_given + BLANK]))
    old = notebook([old_above, f'{answer}\ncheck("sum", x)'])
    new = notebook([new_above, new_given + BLANK])
    merged, left_behind = carry_answers(old, edition, new)
    assert new == notebook([new_above, new_given + BLANK])
    cells, checked = ["".join(cell["source"]) for cell in merged["cells"]], []
    exec("\n".join(cells), {"check": lambda name, value: checked.append(value)})
    return cells[-1], left_behind, *checked


@pytest.mark.parametrize(
    ("old_above", "old_given", "answer", "new_above", "new_given", "expected"),
    [
        ("a = 1", "", "x = a + 1", "a = 5", "", 6),
        ("a = 1", "", "x = a + 1", "b = 1", "a = 5\n", 6),
        ("pass", "a = 1\n\n", "a = 1\n\nx = a + 1", "pass", "a = 5\n", 6),
        ("pass", "a = 1\n", "# Mine\na = 1\nx = a + 1", "pass", "a = 1\nb = 2\na += b\n", 4),
        ("pass", "a = 1\n", "a = 1\nx = a + 1", "a = 5", "", 6),
        ("pass", "a = 1\n", "a = 10\nx = a + 1", "b = 1", "a = 1\n", 11),
        ("from math import e, floor as f", "", "x = f(2.5)", "e = 0", "", 2),
        ("import os.path", "", "x = os.path.basename('a/b')", "pass", "", "b"),
        ("a = 1", "", "a = 3\nx = a", "pass", "", 3),
        ("a = 1", "", "def f(a):\n    return a\nx = f(3)", "pass", "", 3),
        ("a = 1", "", "for a in [3]:\n    x = a", "pass", "", 3),
    ],
)
def test_a_carried_answer_runs_on_the_corrected_lesson(
    old_above, old_given, answer, new_above, new_given, expected
):
    assert carried(old_above, old_given, answer, new_above, new_given)[1:] == ([], expected)


@pytest.mark.parametrize(
    ("old_given", "answer", "new_given"),
    [
        ("", "x = a + 1", ""),
        ("", "a = a * 2\nx = a", ""),
        ("", "a += 1\nx = a", ""),
        ("", "def f():\n    return [a for _ in 'x']\nx = f()", ""),
        ("b = 1\n", "b = 1\nx = b", "c = 1\n"),
        ("b = 1\n", "b = 10\nx = b", "b = 2\n"),
    ],
)
def test_an_answer_that_no_longer_fits_is_a_comment_above_the_blank(old_given, answer, new_given):
    cell, *rest = carried("a = 1", old_given, answer, "def g():\n    a = 1", new_given)
    assert rest == [["sum"], ...]
    assert all(f"# {line}" in cell for line in answer.split("\n"))


@pytest.mark.parametrize("answer", ["x = (", "%time x = 1", "return 3", "x = '\0'"])
def test_a_half_written_answer_is_carried_as_it_is(answer):
    answer += '\ncheck("sum", x)'
    old = notebook(answered(FIRST, answer))
    merged, _ = carry_answers(old, outline(notebook(FIRST)), notebook(SECOND))
    assert "".join(merged["cells"][-1]["source"]) == answer


def test_every_exercise_in_the_course_is_recognised():
    for keys in (Path(command.__file__).parents[1] / "exercises" / "keys").glob("*.json"):
        lesson = json.loads((course_source() / f"{keys.stem}.ipynb").read_bytes())
        edition = outline(lesson)
        for cell in lesson["cells"]:
            if "...  # your" in "".join(cell["source"]):
                cell["source"] = ["# Mine\n", *cell["source"]]
        assert set(answers_in(lesson, edition)) == set(json.loads(keys.read_bytes()))


def test_a_lesson_answered_in_format_1_upgrades_and_its_answers_are_still_right(tmp_path):
    # Lesson 2 of version 0.1.0, answered and saved in JupyterLab, less its outputs.
    name, fixture = "02_cold_cancer_flu.ipynb", "lesson_2_answered_in_0.1.0.json"
    saved = Path(shutil.copy(Path(__file__).with_name(fixture), tmp_path / name)).read_bytes()
    checksum = "6408a62a0d0eb25f9bb779c1762dad3c476a95fa891b233a1f770eb84d01fe94"
    (tmp_path / ".bayescog.json").write_text(json.dumps({"format": 1, "files": {name: checksum}}))
    corrected = nbformat.read(course_source() / name, 4)
    corrected.cells.insert(1, nbformat.v4.new_markdown_cell("A correction"))
    (tmp_path / "source").mkdir()
    nbformat.write(corrected, tmp_path / "source" / name)

    changes = copy_course(tmp_path / "source", tmp_path)
    assert (tmp_path / changes.merged[name]).read_bytes() == saved
    assert json.loads((tmp_path / ".bayescog.json").read_bytes())["format"] == 2
    merged = nbformat.read(tmp_path / name, 4)
    assert merged.cells[1].source == "A correction"
    record = (
        "import bayescog_helpers as course; verdicts, real = [], course.check\n"
        "course.check = lambda *given: verdicts.append(real(*given).verdict)"
    )
    merged.cells.insert(0, nbformat.v4.new_code_cell(record))
    merged.cells.append(nbformat.v4.new_code_cell("print(verdicts.count('right'))"))
    NotebookClient(merged).execute()
    assert int(merged.cells[-1].outputs[0].text) == 4 - len(changes.left_behind) >= 3
