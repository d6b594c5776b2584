"""Tell Jupyter that the course's own notebooks are safe, so that their Start buttons ask nothing.

Jupyter knows a trusted notebook by its contents, so this covers unchanged copies and no others.
"""

from pathlib import Path

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary

from bayescog_helpers.course.copying import course_source


def trust_the_course() -> None:
    Path(jupyter_data_dir()).mkdir(mode=0o700, parents=True, exist_ok=True)
    notary = NotebookNotary(data_dir=jupyter_data_dir())
    for path in course_source().rglob("*.ipynb"):
        notary.sign(nbformat.reader.reads(path.read_text("utf-8")))
    notary.store.close()


if __name__ == "__main__":
    trust_the_course()
