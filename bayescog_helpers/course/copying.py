"""Copy the course into a student's folder, and keep it up to date without losing their work.

A file is replaced only if it holds no work, or if its answers are carried over and the old file
is kept. Otherwise the course's version goes beside it.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from bayescog_helpers.course.files import taking_turns, write_whole
from bayescog_helpers.course.manifest import (
    MANIFEST,
    CopyError,
    Manifest,
    read_manifest,
    write_manifest,
)
from bayescog_helpers.course.merging import answers_in, carry_answers, outline

LOCK = ".bayescog.lock"
SOLUTIONS = "solutions"
CHECKOUT_FOLDERS = {"bayescog_helpers", "docs", "hub", "lessons", "notebooks", "tests", "tools"}


@dataclass
class Changes:
    """What one copy did. Names are relative to the folder, with forward slashes."""

    is_new_copy: bool
    has_solutions: bool
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)  # the lesson: the student's old file
    left_behind: dict[str, str] = field(default_factory=dict)  # an exercise: the same
    beside: dict[str, str] = field(default_factory=dict)  # the student's file: the course's copy


def course_source() -> Path:
    """The notebooks: inside the package when it came from a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def copy_course(source: Path, folder: Path, *, solutions: bool | None = None) -> Changes:
    """Bring `folder` up to date with `source`. If `solutions` is None, do as last time."""
    names = _course_files(source)
    if not names:
        raise CopyError(f"there are no lessons in {source}. Install the course again.")
    _check_place(source.resolve(), folder.resolve())
    folder.mkdir(parents=True, exist_ok=True)

    with taking_turns(folder / LOCK):
        manifest = read_manifest(folder)
        earlier = list(manifest.files) or [name for name in names if (folder / name).is_file()]
        if solutions is not None:
            manifest.solutions = solutions
        elif manifest.solutions is None:
            manifest.solutions = not earlier or any(map(_is_solution, earlier))
        write_manifest(folder, manifest)  # the choice must outlast an interruption
        changes = Changes(is_new_copy=not earlier, has_solutions=manifest.solutions)
        try:
            for name in names:
                if manifest.solutions or not _is_solution(name):
                    _offer(name, (source / name).read_bytes(), folder, manifest, changes)
        finally:
            write_manifest(folder, manifest)
    return changes


def _course_files(source: Path) -> list[str]:
    paths = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    )


def _is_solution(name: str) -> bool:
    return name.startswith(f"{SOLUTIONS}/")


def _check_place(source: Path, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CopyError(f"{folder} is a file. Name a folder, or one that does not exist yet.")
    if (folder / MANIFEST).exists():
        return  # wherever it is, it may hold work
    for place in [folder, *folder.parents]:
        is_checkout = (place / "lessons").is_dir() and (place / "bayescog_helpers").is_dir()
        below = folder.relative_to(place).parts[:1]
        if place == source or (is_checkout and CHECKOUT_FOLDERS.issuperset(below)):
            raise CopyError(
                f"{folder} is among the course's originals, so your copy cannot go there. "
                "Name a folder of its own, such as ~/bayes"
            )
        if below == (SOLUTIONS,) and (place / MANIFEST).exists():
            raise CopyError(f"{folder} is part of your copy in {place}. Name that folder.")


def _offer(name: str, content: bytes, folder: Path, manifest: Manifest, changes: Changes) -> None:
    """Put one file in its place or, if the student's work is in the way, beside it."""
    if os.path.lexists(folder / name) and manifest.files.get(name) == _checksum(content):
        return
    cells, places = _outline_of(content), [name]
    if not _put(name, content, folder, manifest, changes) and (
        cells is None or cells != manifest.outlines.get(name)  # new outputs alone are no news
    ):
        sides = _numbered(name, "new")
        side = next(side for side in sides if _put(side, content, folder, manifest, changes))
        changes.added = [added for added in changes.added if added != side]
        changes.beside[name] = side
        places.append(side)
    for place in places:
        manifest.files[place] = _checksum(content)
        if cells is not None:
            manifest.outlines[place] = cells


def _put(name: str, content: bytes, folder: Path, manifest: Manifest, changes: Changes) -> bool:
    """Bring one file up to date, and say whether that could be done with no loss of work."""
    path = folder / name
    if not os.path.lexists(path):
        write_whole(path, content)
        changes.added.append(name)
        return True
    if not path.is_file():
        return False
    theirs, mode = path.read_bytes(), path.stat().st_mode & 0o777
    if theirs == content:
        return True

    if _checksum(theirs) != manifest.files.get(name):
        their_cells, cells = _outline_of(theirs), _outline_of(content)
        if their_cells is None or cells is None:
            return False
        old = json.loads(theirs)
        # After an interrupted upgrade, their file may already be of the new edition.
        editions = [manifest.outlines.get(name, cells), cells]
        edition = next((each for each in editions if answers_in(old, each) is not None), None)
        if edition is None:
            return False
        if answers_in(old, edition):
            merged, left_behind = carry_answers(old, edition, json.loads(content))
            if outline(merged) == their_cells:
                return True
            kept = next(n for n in _numbered(name, "old") if _is_free_for(theirs, folder / n))
            write_whole(folder / kept, theirs, mode)
            write_whole(path, json.dumps(merged, indent=1).encode(), mode)
            changes.merged[name] = kept
            changes.left_behind |= dict.fromkeys(left_behind, kept)
            return True
    write_whole(path, content, mode)
    changes.refreshed.append(name)
    return True


def _numbered(name: str, ending: str) -> Iterator[str]:
    """NAME_new, NAME_new2, NAME_new3, ..."""
    path = Path(name)
    for number in count(1):
        yield path.with_stem(f"{path.stem}_{ending}{number if number > 1 else ''}").as_posix()


def _is_free_for(content: bytes, path: Path) -> bool:
    return not os.path.lexists(path) or (path.is_file() and path.read_bytes() == content)


def _outline_of(content: bytes) -> list[str] | None:
    """None for any file but a sound notebook."""
    try:
        return outline(json.loads(content))
    except (ValueError, KeyError, TypeError):
        return None


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
