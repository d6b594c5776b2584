import nbformat
from nbformat.sign import NotebookNotary

from bayescog_helpers.course.copying import copy_course, course_source
from bayescog_helpers.course.trust import trust_the_course


def test_a_copied_lesson_is_trusted_until_it_is_changed(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "new" / "jupyter"))
    copy_course(course_source(), tmp_path / "copy")
    trust_the_course()
    notary = NotebookNotary(data_dir=str(tmp_path / "new" / "jupyter"))
    lesson = nbformat.read(tmp_path / "copy" / "03_two_coins.ipynb", 4)
    assert notary.check_signature(lesson)
    lesson.cells[0].source += "!"
    assert not notary.check_signature(lesson)
