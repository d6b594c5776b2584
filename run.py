"""Install the course into .venv, then open it or test it. Needs only Python 3.11 or newer.

python run.py [ARGUMENTS]        open the course; the arguments go to bayescog
python run.py test [ARGUMENTS]   run the tests; the arguments go to pytest --nbval
"""

import errno
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is installed)
    sys.exit(f"The course needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

from bayescog_helpers.course.files import taking_turns

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "course-installed.txt"  # the fingerprint, then the extras
UNFINISHED = VENV / "course-install-unfinished"
LOCK = VENV / "course-install-lock"
LINK = VENV / "course" / "bayescog_helpers"
LONGEST_PATH = 155  # inside .venv; it is one of JupyterLab's files


def install(*extras: str) -> None:
    """Make sure that .venv holds the course and these extras. If it does, use no network."""
    VENV.mkdir(exist_ok=True)
    with taking_turns(LOCK):
        wanted = {fingerprint(), *extras}
        installed = set(INSTALLED.read_text("utf-8").split() if INSTALLED.exists() else [])
        # An interrupted pip can leave half a package that it would take for a whole one.
        is_sound = not UNFINISHED.exists() and venv_runs("-c", "pass")
        has_course = "import importlib.metadata as m; m.version('bayescog-helpers')"
        if is_sound and wanted <= installed and venv_runs("-c", has_course):
            return

        require_room_for_long_paths()
        print(f"Installing the course into {VENV}. This can take a few minutes.", flush=True)
        if not is_sound:
            installed.clear()
            make_empty_venv()
        elif not venv_runs("-m", "pip", "--version"):
            require(subprocess.call([PYTHON, "-m", "ensurepip"]))

        project = f".[{','.join(extras)}]" if extras else "."
        UNFINISHED.touch()
        status = subprocess.call([PYTHON, "-m", "pip", "install", "--editable", project], cwd=ROOT)
        point_at_checkout()
        if status >= 0:  # pip was not killed; if it only failed, as when offline, keep what works
            UNFINISHED.unlink()
        require(status)
        if fingerprint() in installed:
            wanted |= installed
        INSTALLED.write_text("\n".join(sorted(wanted)), encoding="utf-8")


def require_room_for_long_paths() -> None:
    """Find out now what pip would find out after the whole download."""
    probe = VENV / "path-probe" / ("x" * 70)
    probe.parent.mkdir(exist_ok=True)
    try:
        probe.mkdir(exist_ok=True)
        (probe / ("x" * (LONGEST_PATH - len(str(probe.relative_to(VENV))) - 1))).touch()
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ENAMETOOLONG):  # Windows gives the first
            raise
        sys.exit(
            f"This folder's path has {len(str(ROOT))} characters, which leaves too few for the "
            "files that go in it. Move it somewhere with a shorter path, such as C:\\bayes"
        )
    finally:
        shutil.rmtree(probe.parent)


def make_empty_venv() -> None:
    """As `venv --clear` would, but keeping the lock."""
    UNFINISHED.touch()
    for path in set(VENV.iterdir()) - {LOCK, UNFINISHED}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    require(subprocess.call([sys.executable, "-m", "venv", VENV]))


def point_at_checkout() -> None:
    """Mend the .pth file by which an editable install finds the checkout."""
    # Python 3.11 reads it in the Windows code page, which garbles José. A relative path is ASCII.
    for pth in VENV.glob("**/site-packages/*bayescog_helpers.pth"):
        pth.write_text(os.path.relpath(ROOT, pth.parent), encoding="utf-8")
    # Python skips it when iCloud marks all of .venv as hidden, so hand_over adds a second way.
    if sys.platform == "darwin":
        LINK.parent.mkdir(exist_ok=True)
        LINK.unlink(missing_ok=True)
        LINK.symlink_to(ROOT / LINK.name)


def fingerprint() -> str:
    """All that an editable install fixes: the checkout's place, its metadata and its settings."""
    files = [ROOT / "pyproject.toml", *sorted(ROOT.glob("jupyter-config/**/*.js*"))]
    return hashlib.sha256(bytes(ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()


def venv_runs(*arguments: str) -> bool:
    command = [str(PYTHON), "-I", *arguments]
    is_venv = PYTHON.exists() and (VENV / "pyvenv.cfg").exists()  # or it is the system's Python
    return is_venv and subprocess.run(command, capture_output=True).returncode == 0


def require(status: int) -> None:
    if status != 0:
        sys.exit(
            "The install failed, for the reason above. If it is about the network, connect to the "
            "internet. Then give the same command again."
        )


def hand_over(*arguments: str) -> None:
    """Run a module in .venv, leaving Ctrl+C and the exit status to it."""
    command = [str(PYTHON), "-P", "-m", *arguments]
    if LINK.exists():
        paths = [str(LINK.parent), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if os.name == "nt":  # there, exec returns to the prompt while the program still runs
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        hand_over("pytest", "--nbval", *arguments[1:])
    else:
        install()
        hand_over("bayescog_helpers.course.command", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Give the same command again to finish the install.")
    except OSError as error:
        sys.exit(f"Cannot install the course into {VENV}\n{error}")
