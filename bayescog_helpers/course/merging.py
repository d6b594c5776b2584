"""Tell a student's answers from the rest of a lesson, and carry them into its next edition.

These are pure functions on notebooks as `json.loads` gives them. Only the cells' sources count:
running and saving a notebook changes its outputs and metadata, and that is not work.
"""

import ast
import hashlib
import re
import textwrap
from copy import deepcopy
from typing import Any

from bayescog_helpers.course.variables import made_runnable, statements

Notebook = dict[str, Any]
Cell = dict[str, Any]

CHECK = re.compile(r"""\bcheck\(\s*["']([^"']+)["']""")
BLANK = re.compile(r"(=|return) \.\.\.\s*(#.*)?$", re.MULTILINE)
SET_ASIDE = "# This lesson has changed, and your earlier answer no longer fits it. It was:"


def outline(notebook: Notebook) -> list[str]:
    """All that must be remembered of an edition: each exercise's source, and others' checksums."""
    return [_source(cell) if _is_exercise(cell) else _checksum(cell) for cell in _cells(notebook)]


def answers_in(notebook: Notebook, edition: list[str]) -> dict[str, str] | None:
    """The exercise cells that differ from the outline `edition`, or None if any other does."""
    cells, answers = _cells(notebook), {}
    if len(cells) != len(edition):
        return None
    for cell, original in zip(cells, edition, strict=True):
        name, source = _exercise_name(original), _source(cell)
        if name and cell["cell_type"] == "code" and _exercise_name(source) == name:
            if source != original:
                answers[name] = source
        elif _checksum(cell) != original:
            return None
    return answers


def carry_answers(old: Notebook, edition: list[str], new: Notebook) -> tuple[Notebook, list[str]]:
    """`new` with the answers from `old`, and the names of any that no longer fit.

    `edition` is the outline of `old` as it was handed out.
    """
    answers = answers_in(old, edition)
    if answers is None:
        raise ValueError("More than the exercises has been changed, and the rest would be lost.")
    blanks = {_exercise_name(original): original for original in edition}
    merged, left_behind = deepcopy(new), dict(answers)
    for cell in filter(_is_exercise, merged["cells"]):
        name = _exercise_name(_source(cell))
        if name not in answers:
            continue
        source = _under_new_givens(answers[name], blanks[name], _source(cell))
        if source:
            old_code = _code_above(old, name) + statements(_givens(blanks[name]))
            source = made_runnable(source, old_code, _code_above(merged, name))
        if source:
            del left_behind[name]
        else:
            source = f"{SET_ASIDE}\n{textwrap.indent(answers[name], '# ')}\n\n{_source(cell)}"
        cell.update(source=source.splitlines(keepends=True), outputs=[], execution_count=None)
    return merged, list(left_behind)


def _under_new_givens(answer: str, old_blank: str, new_blank: str) -> str | None:
    """Swap the data and imports that the exercise gave for those that it gives now."""
    old, new = _givens(old_blank), _givens(new_blank)
    if old == new:
        return answer
    for given in sorted([old, new], key=len, reverse=True):
        above, found, below = f"\n{answer}".partition(f"\n{given}\n")
        if found:
            answer = f"{above}\n{below}"
        if found or not given:
            return "\n\n".join(filter(None, [new, answer.strip("\n")]))
    return None  # the student and the course have both changed them


def _givens(blank: str) -> str:
    """The code above the statement that holds the blank."""
    lines = blank.split("\n")
    for statement in statements(blank):
        if BLANK.search("\n".join(lines[: statement.end_lineno])):
            first = min(n.lineno for n in [statement, *getattr(statement, "decorator_list", [])])
            return "\n".join(lines[: first - 1]).strip("\n")
    return ""


def _code_above(notebook: Notebook, exercise: str) -> list[ast.stmt]:
    code = [_source(cell) for cell in _cells(notebook) if cell["cell_type"] == "code"]
    place = [_exercise_name(source) for source in code].index(exercise)
    return [statement for source in code[:place] for statement in statements(source)]


def _cells(notebook: Notebook) -> list[Cell]:
    """Without empty ones: Shift+Enter in the last cell adds one."""
    return [cell for cell in notebook["cells"] if _source(cell)]


def _source(cell: Cell) -> str:
    return "".join(cell["source"]).rstrip().lstrip("\n")


def _checksum(cell: Cell) -> str:
    return hashlib.sha256(ascii([cell["cell_type"], _source(cell)]).encode()).hexdigest()[:12]


def _is_exercise(cell: Cell) -> bool:
    source = _source(cell)
    return cell["cell_type"] == "code" and bool(CHECK.search(source) and BLANK.search(source))


def _exercise_name(source: str) -> str:
    found = CHECK.search(source)
    return found[1] if found else ""
