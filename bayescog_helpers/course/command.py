"""The `bayescog` command: put the course in a folder and open it in JupyterLab."""

import argparse
import os
import platform
import runpy
import sys
from pathlib import Path

from bayescog_helpers.course.copying import SOLUTIONS, Changes, copy_course, course_source
from bayescog_helpers.course.manifest import MANIFEST, CopyError

FIRST_LESSON = "00_start_here.ipynb"
DEFAULT_FOLDER = "my_course"


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    divide = arguments.index("--") if "--" in arguments else len(arguments)
    options = _parse(arguments[:divide])
    try:
        folder = _named_folder(options.folder) if options.folder else _nearest_copy()
        changes = copy_course(course_source(), folder, solutions=options.solutions)
    except CopyError as error:
        sys.exit(f"bayescog: {error}")
    except OSError as error:
        sys.exit(
            f"bayescog: cannot copy the course into {options.folder or DEFAULT_FOLDER}\n{error}\n"
            "None of your work was lost. Mend the cause and try again, or name another folder."
        )
    _report(changes, folder)
    if not options.copy_only:
        _open_jupyterlab(folder, arguments[divide + 1 :])


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bayescog",
        usage="%(prog)s [FOLDER] [--no-solutions | --solutions] [--copy-only] [-- LAB_OPTIONS]",
        description="Put the course in FOLDER and open it in JupyterLab. Your work is kept.",
        epilog="Options after -- go to JupyterLab, as in: bayescog -- --no-browser --port 8890",
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        help=f"default: the copy that you are in, or else {DEFAULT_FOLDER}",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    parser.add_argument(
        "--solutions",
        action=argparse.BooleanOptionalAction,
        help="add the worked solutions, or leave them out; the folder remembers your choice",
    )
    return parser.parse_args(arguments)


def _named_folder(name: str) -> Path:
    try:
        return Path(name).expanduser().absolute()
    except RuntimeError:
        raise CopyError(
            f"{name} means another user's home folder, and there is no such user. "
            f"For a folder in your own, write ~/{name[1:]}"
        ) from None


def _nearest_copy() -> Path:
    """A second copy nested in the first would look as if the work had gone."""
    here = Path.cwd()
    places = [here, here / DEFAULT_FOLDER, *here.parents]
    return next((place for place in places if (place / MANIFEST).exists()), here / DEFAULT_FOLDER)


def _report(changes: Changes, folder: Path) -> None:
    print(f"Your course is in {folder}")
    if changes.is_new_copy:
        print("This is a new copy. To return to work in another, give that folder's name.")
    for verb, names in [("Added", changes.added), ("Updated", changes.refreshed)]:
        if names:
            print(f"{verb} {len(names)} {'file' if len(names) == 1 else 'files'}.")
    for name, kept in changes.merged.items():
        print(f"Updated {name}, with your answers in it. Your old file is now {kept}")
    for exercise, kept in changes.left_behind.items():
        print(f"Your answer to {exercise} does not fit the new lesson. It is still in {kept}")
    for name, side_name in changes.beside.items():
        print(f"Kept your {name}. The course's latest version is beside it, as {side_name}")
    if not changes.has_solutions:
        print("Solutions are left out of this copy, until you give --solutions.")
        if (folder / SOLUTIONS).exists():
            print(f"{folder / SOLUTIONS} was already there. Delete it before you share the folder.")


def _open_jupyterlab(folder: Path, lab_options: list[str]) -> None:
    from bayescog_helpers.course.trust import trust_the_course  # copying needs no Jupyter

    trust_the_course()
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
    # Jupyter opens the browser on a private file, to keep its token out of the list of processes.
    # Windows cannot open that file in WSL, where there are no other users to hide the token from.
    if "microsoft" in platform.release().lower():
        if not any("use_redirect_file" in option for option in lab_options):
            sys.argv.append("--ServerApp.use_redirect_file=False")
    elif sys.platform == "linux":
        print(
            "If the browser cannot open a file, as happens with a snap or Flatpak, "
            "give it the address below that starts http://localhost"
        )
    # Otherwise another install's "python3" kernel, which lacks the course, can hide this one.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    print("Starting JupyterLab. Leave this window open; press Ctrl+C twice to stop.", flush=True)
    runpy.run_module("jupyterlab", run_name="__main__")


if __name__ == "__main__":
    main()
