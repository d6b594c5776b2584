"""Turns one lesson's source into the cells of the learner's copy and of the solutions."""

import ast
import re
import textwrap
from copy import deepcopy
from pathlib import Path

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook

ROOT = Path(__file__).resolve().parents[2]
SOLUTION = re.compile(
    r"^(?P<indent> *)# BEGIN SOLUTION\n(?P<code>.*?)\n *# END SOLUTION$", re.MULTILINE | re.DOTALL
)
LINK_OUTSIDE_SOLUTIONS = re.compile(r"\]\((?=00_|appendix_|\w+\.md)")
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
RUN_FIRST = "To work the explorers, click **▶ Start the lesson** under any one of them."


def lesson_paths(*prefixes: str) -> list[Path]:
    """The lessons in course order: all, or those whose names start with one of `prefixes`."""
    paths = sorted((ROOT / "lessons").glob("*.py"))
    chosen = [path for path in paths if path.name.startswith(prefixes or "")]
    if not chosen:
        raise SystemExit(f"No lesson's name starts with {' or '.join(prefixes)}.")
    return chosen


def taught_lessons() -> list[Path]:
    """The lessons that have exercises and a teaching plan."""
    return [path for path in lesson_paths() if not path.stem.startswith(("00", "appendix"))]


def notebook_path(lesson: Path, *, solutions: bool) -> Path:
    return ROOT / "notebooks" / ("solutions" if solutions else "") / f"{lesson.stem}.ipynb"


def title_of(lesson: Path) -> str:
    return re.findall(r"^# # (.+)", lesson.read_text("utf-8"), re.MULTILINE)[0]


def has_solutions(lesson: Path) -> bool:
    return bool(SOLUTION.search(lesson.read_text("utf-8")))


def make_notebook(lesson: Path, *, solutions: bool) -> NotebookNode:
    """The notebook, not yet run."""
    hidden = {"key"} if solutions else {"key", "solution"}
    cells = [
        _finish(cell, solutions)
        for cell in jupytext.read(lesson, fmt="py:percent").cells
        if not hidden & set(cell.metadata.get("tags", []))
    ]
    links = new_markdown_cell(_links(lesson), metadata=_slide("skip"))
    top = deepcopy(links)
    top.source += f"\n\n{'**This copy has the solutions.** ' if solutions else ''}{RUN_FIRST}"
    cells = [top, *cells, links]
    for number, cell in enumerate(cells):
        cell.id = f"{lesson.stem[:2]}-{number}"  # random ids would make every build a diff
        if solutions:
            cell.source = LINK_OUTSIDE_SOLUTIONS.sub("](../", cell.source)
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return new_notebook(cells=cells, metadata=metadata | {"title": title_of(lesson)})


def _finish(cell: NotebookNode, solutions: bool) -> NotebookNode:
    is_code = cell.cell_type == "code"
    is_picture = is_code and re.search(r"^(explore|figure)\(", cell.source, re.MULTILINE)
    is_heading = not is_code and cell.source.startswith("#")
    cell.metadata = _slide("slide" if is_heading else "subslide" if is_picture else "fragment")
    if is_code and "(click to see" in cell.source.partition("\n")[0]:
        cell.metadata |= {"jupyter": {"source_hidden": True}, "tags": ["hide-input"]}
    if is_code:
        cell.source = SOLUTION.sub(r"\g<code>" if solutions else _blank, cell.source)
    return cell


def _blank(solution: re.Match[str]) -> str:
    """What the learner gets in place of a solution: its last statement, with the value left out."""
    last = ast.parse(textwrap.dedent(solution["code"])).body[-1]
    if isinstance(last, ast.Return):
        return f"{solution['indent']}return ...  # your code"
    if isinstance(last, ast.Assign):
        return f"{solution['indent']}{ast.unparse(last.targets[0])} = ...  # your answer"
    raise ValueError(f"A solution must end with `name = ...` or `return ...`:\n{solution[0]}")


def _slide(kind: str) -> dict[str, object]:
    return {"slideshow": {"slide_type": kind}}


def _links(lesson: Path) -> str:
    def link(text: str, target: Path) -> str:
        return f"[{text}]({target.stem}.ipynb)"

    course = lesson_paths()
    place = course.index(lesson)
    links = [link(f"← {title_of(path)}", path) for path in course[:place][-1:]]
    links += [link("Course map", course[0])] if place > 1 else []
    links += ["[Glossary](glossary.md)", "[References](references.md)"]
    links += [link(f"{title_of(path)} →", path) for path in course[place + 1 :][:1]]
    return " · ".join(links)
