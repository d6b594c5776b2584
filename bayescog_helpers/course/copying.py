"""Copy the course into a student's folder, and keep it up to date without losing their work.

A manifest in the folder holds a checksum of each file as the course last offered it. A file that
still matches its checksum holds no work of the student's, and only such a file is ever replaced.
"""

import hashlib
import json
import os
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

MANIFEST = ".bayescog.json"
MANIFEST_FORMAT = 1
SOLUTIONS = "solutions"


class CopyError(Exception):
    """The course cannot be copied, for a reason that the message explains to the student."""


@dataclass
class Changes:
    """What one copy did. Names are relative to the folder, with forward slashes."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    beside: dict[str, str] = field(default_factory=dict)  # the student's file: the course's copy


def course_source() -> Path:
    """The notebooks: inside the package when it came from a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def copy_course(source: Path, folder: Path, *, solutions: bool = True) -> Changes:
    """Bring `folder` up to date with `source`. Nothing in `folder` is deleted."""
    names = _course_files(source, solutions)
    if not names:
        raise CopyError(f"there are no lessons in {source}. Install the course again.")
    if folder.resolve().is_relative_to(source.resolve()):
        raise CopyError(
            f"{source} holds the course's originals, so your copy cannot go in it. "
            "Name a folder somewhere else."
        )
    if folder.exists() and not folder.is_dir():
        raise CopyError(f"{folder} is a file. Name a folder, or one that does not exist yet.")
    folder.mkdir(parents=True, exist_ok=True)

    offered_before = _read_manifest(folder)
    offered = dict(offered_before)
    changes = Changes()
    try:
        for name in names:
            _offer(name, (source / name).read_bytes(), folder, offered, changes)
    finally:
        if offered != offered_before:
            manifest = {"format": MANIFEST_FORMAT, "files": offered}
            _write_whole(folder / MANIFEST, json.dumps(manifest, indent=1).encode())
    return changes


def _course_files(source: Path, solutions: bool) -> list[str]:
    paths = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
        and (solutions or path.parts[0] != SOLUTIONS)
    )


def _offer(
    name: str, content: bytes, folder: Path, offered: dict[str, str], changes: Changes
) -> None:
    """Put one file in its place or, if the student's work is there, beside it."""
    path, checksum = folder / name, _checksum(content)
    if _holds(path, checksum):
        pass
    elif _is_free(path, offered.get(name)):
        (changes.refreshed if path.exists() else changes.added).append(name)
        _write_whole(path, content)
    elif offered.get(name) != checksum:
        side_name = _side_name(name, checksum, folder, offered)
        _write_whole(folder / side_name, content)
        offered[side_name] = checksum
        changes.beside[name] = side_name
    offered[name] = checksum


def _side_name(name: str, checksum: str, folder: Path, offered: dict[str, str]) -> str:
    """The first of NAME_new, NAME_new2, ... that holds no work of the student's."""
    original = Path(name)
    candidates = (
        original.with_stem(f"{original.stem}_new{number if number > 1 else ''}").as_posix()
        for number in count(1)
    )
    return next(
        side
        for side in candidates
        if _is_free(folder / side, offered.get(side)) or _holds(folder / side, checksum)
    )


def _is_free(path: Path, offered_checksum: str | None) -> bool:
    return not os.path.lexists(path) or _holds(path, offered_checksum)


def _holds(path: Path, checksum: str | None) -> bool:
    return path.is_file() and _checksum(path.read_bytes()) == checksum


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] > MANIFEST_FORMAT:
            raise CopyError(
                f"{folder} was made by a newer version of the course. "
                "Upgrade the course, or name another folder."
            )
        return dict(manifest["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        # With no record, every file that differs from the course's counts as the student's work.
        return {}


def _write_whole(path: Path, content: bytes) -> None:
    """Write so that an interruption leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
