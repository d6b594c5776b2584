"""Tell Jupyter that the course's own notebooks are safe, so that their Start buttons ask nothing.

Jupyter knows a trusted notebook by its contents, so this covers unchanged copies and no others.
"""

import nbformat
from nbformat.sign import NotebookNotary

from bayescog_helpers.course.copying import course_source


def trust_the_course() -> None:
    notary = NotebookNotary()
    for path in course_source().rglob("*.ipynb"):
        notary.sign(nbformat.reader.reads(path.read_text("utf-8")))
    notary.store.close()


if __name__ == "__main__":
    trust_the_course()
