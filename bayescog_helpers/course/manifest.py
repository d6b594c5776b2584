"""The record of what was copied into a student's folder. docs/install.md gives its formats."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from bayescog_helpers.course.files import write_whole

MANIFEST = ".bayescog.json"
FORMAT = 2
# Format 1 kept no outlines. Only version 0.1.0 wrote it, so these are that version's.
FORMAT_1_OUTLINES = Path(__file__).with_name("format_1_outlines.json")


class CopyError(Exception):
    """The course cannot be copied, for a reason that the message explains to the student."""


@dataclass
class Manifest:
    """Each file as the course last offered it. Names have forward slashes."""

    solutions: bool | None = None
    files: dict[str, str] = field(default_factory=dict)  # SHA-256
    outlines: dict[str, list[str]] = field(default_factory=dict)  # see merging.outline


def read_manifest(folder: Path) -> Manifest:
    try:
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format"] > FORMAT:
            raise CopyError(
                f"{folder} was made by a newer version of the course. "
                "Upgrade the course, or name another folder."
            )
        files = dict(stored["files"])
        if stored["format"] == FORMAT:
            return Manifest(bool(stored["solutions"]), files, dict(stored["outlines"]))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        files = {}  # with no record, a file that matches no known edition counts as work
    outlines = json.loads(FORMAT_1_OUTLINES.read_bytes())
    return Manifest(None, files, {n: each for n, each in outlines.items() if (folder / n).exists()})


def write_manifest(folder: Path, manifest: Manifest) -> None:
    path, content = folder / MANIFEST, json.dumps({"format": FORMAT, **asdict(manifest)}).encode()
    if not path.exists() or path.read_bytes() != content:
        write_whole(path, content)
