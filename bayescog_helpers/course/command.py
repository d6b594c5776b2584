"""The `bayescog` command: put the course in a folder and open it in JupyterLab."""

import argparse
import os
import runpy
import sys
from pathlib import Path

from bayescog_helpers.course.copying import (
    MANIFEST,
    SOLUTIONS,
    Changes,
    CopyError,
    copy_course,
    course_source,
)

FIRST_LESSON = "00_start_here.ipynb"


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    divide = arguments.index("--") if "--" in arguments else len(arguments)
    options = _parse(arguments[:divide])
    folder = Path(options.folder).expanduser().absolute()
    try:
        changes = copy_course(course_source(), folder, solutions=not options.no_solutions)
    except CopyError as error:
        sys.exit(f"bayescog: {error}")
    except OSError as error:
        sys.exit(
            f"bayescog: cannot copy the course into {folder}\n{error}\n"
            "None of your work was changed. Mend the cause and try again, or name another folder."
        )
    _report(changes, folder)
    if options.no_solutions and (folder / SOLUTIONS).exists():
        print(f"{folder / SOLUTIONS} was already there. Delete it before you share the folder.")
    if not options.copy_only:
        _open_jupyterlab(folder, arguments[divide + 1 :])


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bayescog",
        usage="%(prog)s [FOLDER] [--copy-only] [--no-solutions] [-- JUPYTERLAB_OPTIONS]",
        description="Put the course in FOLDER and open it in JupyterLab. "
        "A file that you have changed is never overwritten.",
        epilog="Options after -- go to JupyterLab, as in: bayescog -- --no-browser --port 8890",
        allow_abbrev=False,
    )
    # Run from inside a copy, a second copy nested in it would look as if the work had gone.
    default = "." if Path(MANIFEST).exists() else "my_course"
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", default=default, help="default: %(default)s"
    )
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    parser.add_argument("--no-solutions", action="store_true", help="leave out worked solutions")
    return parser.parse_args(arguments)


def _report(changes: Changes, folder: Path) -> None:
    print(f"Your course is in {folder}")
    for verb, names in [("Added", changes.added), ("Updated", changes.refreshed)]:
        if names:
            print(f"{verb} {len(names)} {'file' if len(names) == 1 else 'files'}.")
    for name, side_name in changes.beside.items():
        print(f"Kept your {name}. The course's latest version is beside it, as {side_name}")


def _open_jupyterlab(folder: Path, lab_options: list[str]) -> None:
    sys.argv = [
        "jupyterlab",
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        *lab_options,
    ]
    # A container often has no user but root, and Jupyter will not start as root unasked.
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in lab_options:
        print("You are root, so notebooks run as root. Outside a container, use your own account.")
        sys.argv.append("--allow-root")
    # Otherwise another install's "python3" kernel, which lacks the course, can hide this one.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    print("Starting JupyterLab. Leave this window open; press Ctrl+C twice to stop.", flush=True)
    runpy.run_module("jupyterlab", run_name="__main__")


if __name__ == "__main__":
    main()
