"""Install the course into .venv, then open it or test it. Needs only Python 3.11 or newer.

python run.py [ARGUMENTS]        open the course; the arguments go to bayescog
python run.py test [ARGUMENTS]   run the tests; the arguments go to pytest --nbval
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything is installed)
    sys.exit(f"The course needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "course-installed.txt"  # the fingerprint, then the extras
UNFINISHED = VENV / "course-install-unfinished"


def install(*extras: str) -> None:
    """Make sure that .venv holds the course and these extras. If it does, use no network."""
    wanted = {fingerprint(), *extras}
    installed = set(INSTALLED.read_text(encoding="utf-8").split() if INSTALLED.exists() else [])
    if wanted <= installed and venv_runs("-c", "import bayescog_helpers"):
        return

    print(f"Installing the course into {VENV}. This can take a few minutes.", flush=True)
    # An interrupted pip can leave half a package that it would take for a whole one.
    if UNFINISHED.exists() or not venv_runs("-c", "pass"):
        installed.clear()
        require(subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]))
    elif not venv_runs("-m", "pip", "--version"):
        require(subprocess.call([PYTHON, "-m", "ensurepip"]))

    project = f".[{','.join(extras)}]" if extras else "."
    UNFINISHED.touch()
    status = subprocess.call([PYTHON, "-m", "pip", "install", "--editable", project], cwd=ROOT)
    if status >= 0:  # pip was not killed; if it only failed, as when offline, keep what works
        UNFINISHED.unlink()
    require(status)
    if fingerprint() in installed:
        wanted |= installed
    INSTALLED.write_text("\n".join(sorted(wanted)), encoding="utf-8")


def fingerprint() -> str:
    """All that an editable install fixes: the checkout's place, its metadata and its settings."""
    files = [ROOT / "pyproject.toml", *sorted(ROOT.glob("jupyter-config/*"))]
    return hashlib.sha256(bytes(ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()


def venv_runs(*arguments: str) -> bool:
    command = [str(PYTHON), "-I", *arguments]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def require(status: int) -> None:
    if status != 0:
        sys.exit(
            "The install failed, for the reason above. If it is about the network, connect to the "
            "internet. Then give the same command again."
        )


def hand_over(*arguments: str) -> None:
    """Run a module in .venv, leaving Ctrl+C and the exit status to it."""
    command = [str(PYTHON), "-P", "-m", *arguments]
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
