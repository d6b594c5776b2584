"""Build the notebooks and answer keys from lessons/."""

import base64
import contextlib
import io
import json
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

from bayescog_helpers.exercises import checking
from tools.build.lesson_source import has_solutions, make_notebook, notebook_path

WIDGET = "application/vnd.jupyter.widget-view+json"


def run_source(lesson: Path) -> dict:
    """Run a lesson as a plain script, solutions and keys included, and return its variables."""
    variables = {"__name__": "__main__"}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(lesson.read_text("utf-8"), lesson, "exec"), variables)
    return variables


def write_keys(lesson: Path) -> None:
    checking.written_keys.clear()
    run_source(lesson)
    lines = [
        f"{json.dumps(name)}: {json.dumps(key)}" for name, key in checking.written_keys.items()
    ]
    write(checking.KEY_FOLDER / f"{lesson.stem}.json", "{\n" + ",\n".join(lines) + "\n}")


def executed(lesson: Path, *, solutions: bool) -> str:
    """The notebook with its outputs, and without anything that changes from run to run."""
    notebook = make_notebook(lesson, solutions=solutions)
    metadata = notebook.metadata.copy()
    NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute()
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                raise RuntimeError(f"{lesson.name} gave a warning:\n{output.text}")
            forms = output.get("data", {})
            forms.pop(WIDGET, None)  # its id is random, and with no kernel it shows nothing
            if "image/png" in forms:
                forms["image/png"] = with_palette(forms["image/png"])
            elif re.search(r"\n\n\(\w+Error", forms.get("text/plain", "")):
                raise RuntimeError(f"An explorer in {lesson.name} failed:\n{forms['text/plain']}")
    return nbformat.writes(notebook)


def with_palette(png: str) -> str:
    """A plot has few colours, so a palette makes its file a third of the size."""
    picture = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    smaller = io.BytesIO()
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(smaller, "png", optimize=True)
    return base64.b64encode(smaller.getvalue()).decode()


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def build(lesson: Path) -> str:
    if has_solutions(lesson):
        write_keys(lesson)
        write(notebook_path(lesson, solutions=True), executed(lesson, solutions=True))
    write(notebook_path(lesson, solutions=False), executed(lesson, solutions=False))
    return f"built {lesson.stem}"
