"""The ways to install: the wheel and sdist, environment.yml, and run.py. None uses the network."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_environment_yml_agrees_with_pyproject():
    environment = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
    *conda, pip = environment["dependencies"]
    testing = [
        need
        for need in PROJECT["optional-dependencies"]["test"]
        if need.split(">=")[0] in ("pytest", "nbval")
    ]
    expected = [f"python{PROJECT['requires-python']}", *PROJECT["dependencies"], *testing, "pip"]
    assert sorted(need.replace("matplotlib-base", "matplotlib") for need in conda) == sorted(
        expected
    )
    assert pip == {"pip": ["--editable ."]}
    assert environment["channels"] == ["conda-forge", "nodefaults"]


@pytest.fixture
def checkout(tmp_path):
    """The real package and build settings, with a stand-in course."""
    checkout = tmp_path / "checkout"
    for name in ["bayescog_helpers", "jupyter-config"]:
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]:
        shutil.copy(ROOT / name, checkout)
    for name in ["01.ipynb", "solutions/01.ipynb", ".ipynb_checkpoints/01.ipynb"]:
        (checkout / "notebooks" / name).parent.mkdir(exist_ok=True)
        (checkout / "notebooks" / name).write_text("first")
    return checkout


def build(kind, project):
    """Build a distribution as pip would, and unpack it. Returns the unpacked folder."""
    pytest.importorskip("hatchling")
    program = f"import hatchling.build as backend; backend.build_{kind}('dist')"
    subprocess.run([sys.executable, "-c", program], cwd=project, check=True)
    [archive] = (project / "dist").iterdir()
    shutil.unpack_archive(archive, project.parent / kind, "gztar" if kind == "sdist" else "zip")
    return project.parent / kind


def copy_course_from(site_packages, folder):
    """Run the command with `site_packages` as the only place that holds packages."""
    program = (
        "import site, sys; site.addsitedir(sys.argv.pop(1)); "
        "from bayescog_helpers.course.command import main; main()"
    )
    command = [sys.executable, "-I", "-S", "-c", program, site_packages, folder, "--copy-only"]
    subprocess.run(command, check=True)
    return {
        path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.ipynb")
    }


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("through_sdist", [False, True])
def test_the_wheel_carries_the_whole_course(checkout, tmp_path, through_sdist):
    expected = files_in(checkout / "bayescog_helpers")
    expected |= {"notebooks/01.ipynb", "notebooks/solutions/01.ipynb"}
    project = next(build("sdist", checkout).iterdir()) if through_sdist else checkout
    wheel = build("wheel", project)
    shutil.rmtree(project)

    assert files_in(wheel / "bayescog_helpers") == expected
    assert {"__init__.pyi", "py.typed", "course/format_1_outlines.json"} <= expected
    assert list(wheel.glob("*.data/data/etc/jupyter/jupyter_server_config.d/*.json"))
    copied = copy_course_from(wheel, tmp_path / "mine")
    assert copied == {"01.ipynb": "first", "solutions/01.ipynb": "first"}


def test_an_editable_install_reads_the_checkout(checkout, tmp_path):
    editable = build("editable", checkout)
    (checkout / "notebooks/01.ipynb").write_text("second")
    assert list(editable.glob("*bayescog_helpers.pth"))  # run.py looks for it by this name
    assert list(editable.glob("*.data/data/etc/jupyter/jupyter_server_config.d/*.json"))
    assert copy_course_from(editable, tmp_path / "mine")["01.ipynb"] == "second"


# run.py is tried with the real venv and pip, on a project that needs no download. Its build backend
# hands pip a ready wheel, unless the environment variable TROUBLE says otherwise.
STAND_IN_PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
STAND_IN_BACKEND = """
import os, shutil, signal
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if os.environ["TROUBLE"] == "killed":
        os.kill(os.getppid(), signal.SIGKILL)
    assert os.environ["TROUBLE"] != "offline"
    wheel = shutil.copy("bayescog_helpers-1-py3-none-any.whl", wheel_directory)
    return os.path.basename(wheel)
"""
ECHO = "import json, sys; print(json.dumps([{!r}, *sys.argv[1:]])); sys.exit('fail' in sys.argv)"
INFO = "bayescog_helpers-1.dist-info"
STAND_IN_WHEEL = {
    "pytest.py": ECHO.format("pytest"),
    f"{INFO}/METADATA": "Metadata-Version: 2.1\nName: bayescog-helpers\nVersion: 1\n"
    "Provides-Extra: test\n",
    f"{INFO}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    f"{INFO}/RECORD": "",
}


@pytest.fixture
def project(tmp_path):
    project = tmp_path / "cours d'été"
    shutil.copytree(ROOT / "bayescog_helpers/course", project / "bayescog_helpers/course")
    (project / "bayescog_helpers/course/command.py").write_text(ECHO.format("bayescog"))
    (project / "bayescog_helpers/__init__.py").touch()
    shutil.copy(ROOT / "run.py", project)
    (project / "pyproject.toml").write_text(STAND_IN_PYPROJECT)
    (project / "backend.py").write_text(STAND_IN_BACKEND)
    with zipfile.ZipFile(project / "bayescog_helpers-1-py3-none-any.whl", "w") as wheel:
        for name, text in STAND_IN_WHEEL.items():
            wheel.writestr(name, text)
        wheel.writestr("_bayescog_helpers.pth", str(project))  # in UTF-8, as Hatchling writes it
    return project


def run_py(project, *arguments, trouble="none", script="run.py"):
    settings = {"TROUBLE": trouble, "PIP_NO_INDEX": "1", "PYTHONUTF8": "1", "PYTHONPATH": ""}
    return subprocess.run(
        [sys.executable, project / script, *arguments],
        cwd=project.parent,
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
    )


def started(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def test_run_py_installs_only_when_something_changed(project):
    arguments = ["my folder", "--", "--no-browser"]
    assert started(run_py(project, *arguments)) == ["bayescog", *arguments]

    assert "install failed" in run_py(project, "test", trouble="offline").stderr
    assert started(run_py(project, trouble="offline")) == ["bayescog"]

    assert started(run_py(project, "test", "-k", "coin")) == ["pytest", "--nbval", "-k", "coin"]
    assert started(run_py(project, "test", trouble="offline")) == ["pytest", "--nbval"]
    assert started(run_py(project, trouble="offline")) == ["bayescog"]
    assert run_py(project, "test", "fail").returncode == 1

    (project / "pyproject.toml").write_text(STAND_IN_PYPROJECT + "# upgraded\n")
    assert "install failed" in run_py(project, trouble="offline").stderr


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_run_py_starts_afresh_after_an_interrupted_install(project):
    assert run_py(project, trouble="killed").returncode == 1
    [site_packages] = project.glob(".venv/lib/python*/site-packages")
    (site_packages / "half_a_package").mkdir()
    assert started(run_py(project)) == ["bayescog"]
    assert not (site_packages / "half_a_package").exists()


def test_run_py_finishes_a_venv_that_has_no_pip_yet(project):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project / ".venv"], check=True)
    assert started(run_py(project)) == ["bayescog"]


def test_run_pys_at_once_install_once_and_mend_a_venv_that_lost_its_settings(project):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project / ".venv"], check=True)
    (project / ".venv/pyvenv.cfg").unlink()
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor() as pool:
        patch.setenv("PIP_REQUIRE_VIRTUALENV", "1")  # if this test fails, spare the system
        results = list(pool.map(run_py, [project] * 3))
    assert [started(result) for result in results] == [["bayescog"]] * 3
    assert sum("Installing the course" in result.stdout for result in results) == 1
    assert (project / ".venv/pyvenv.cfg").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_run_py_finds_the_course_in_any_code_page_and_when_icloud_hides_the_pth(project):
    as_on_a_mac = "import run, sys; sys.platform = 'darwin'; run.main([])"
    (project / "on_a_mac.py").write_text(as_on_a_mac)
    assert started(run_py(project, script="on_a_mac.py")) == ["bayescog"]
    [pth] = project.glob(".venv/lib/python*/site-packages/*bayescog_helpers.pth")
    assert (pth.parent / pth.read_text("cp1252")).resolve() == project.resolve()

    pth.unlink()  # to Python, a hidden one is not there
    assert started(run_py(project, trouble="offline")) == ["bayescog"]


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limit of 4,095 characters")
def test_run_py_names_a_path_that_is_too_long_before_it_downloads(project, tmp_path):
    deep = tmp_path
    while len(str(deep)) < 3950:
        deep /= "a" * 20
    shutil.copytree(project, deep)
    result = run_py(deep)
    assert "shorter path" in result.stderr and "Installing" not in result.stdout
