"""The bayescog command, on small stand-in courses: a student's work is never lost."""

import contextlib
import errno
import json
import os
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from bayescog_helpers.course import command

FIRST_EDITION = {"00_start_here.ipynb": "start", "01.ipynb": "one", "solutions/01.ipynb": "answer"}

# As written beside FIRST_EDITION. Students' folders hold this format, so it must stay readable.
MANIFEST_FORMAT_1 = """{
 "format": 1,
 "files": {
  "00_start_here.ipynb": "cced28c6dc3f99c2396a5eaad732bf6b28142335892b1cd0e6af6cdb53f5ccfa",
  "01.ipynb": "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed",
  "solutions/01.ipynb": "0db52f4076c082518412afd3dd3576e2cb0c63703fd7fed5e23ade60efef31d9"
 }
}"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def contents(folder):
    """Every file but the manifest and the lock."""
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in folder.rglob("*")
        if path.is_file() and path.name not in (".bayescog.json", ".bayescog.lock")
    }


def command_on(source, setup="pass"):
    """The command in a process of its own."""
    program = (
        f"import os, pathlib, sys; from bayescog_helpers.course import command; {setup}; "
        f"command.course_source = lambda: pathlib.Path({str(source)!r}); command.main()"
    )
    return [sys.executable, "-c", program]


@pytest.fixture
def source(tmp_path, monkeypatch):
    write(tmp_path / "source", FIRST_EDITION)
    monkeypatch.setattr(command, "course_source", lambda: tmp_path / "source")
    return tmp_path / "source"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Zoë's études" / "cours d'été 100%"


@pytest.fixture
def copy(source, folder, capsys):
    def run(*options, into=folder):
        command.main([str(into), "--copy-only", *options])
        return capsys.readouterr().out

    return run


def test_first_copy_is_the_course_without_hidden_files(source, folder, copy):
    write(source, {".ipynb_checkpoints/01.ipynb": "", "solutions/.ipynb_checkpoints/01.ipynb": ""})
    said = copy()
    assert contents(folder) == FIRST_EDITION
    assert str(folder) in said and "Added 3 files" in said


@pytest.mark.parametrize("start", [".", "my_course", "my_course/solutions", "my_course/a/b"])
def test_default_folder_is_my_course_and_is_not_nested(
    source, tmp_path, monkeypatch, capsys, start
):
    monkeypatch.chdir(tmp_path)
    command.main(["--copy-only"])
    assert "new copy" in capsys.readouterr().out
    Path(start).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(start)
    command.main(["--copy-only"])
    assert capsys.readouterr().out == f"Your course is in {tmp_path / 'my_course'}\n"
    assert contents(tmp_path / "my_course") == FIRST_EDITION


def test_a_copys_solutions_are_refused_as_the_folder(folder, copy):
    copy()
    with pytest.raises(SystemExit, match="part of your copy"):
        copy(into=folder / "solutions")
    assert contents(folder) == FIRST_EDITION


def test_a_checkout_is_refused_as_the_folder_but_may_hold_one(folder, copy):
    checkout = {"lessons/01.py": "", "bayescog_helpers/__init__.py": ""}
    write(folder, checkout)
    for inside in [".", "lessons", "bayescog_helpers/mine", "my_course/.."]:
        with pytest.raises(SystemExit, match="originals"):
            copy(into=folder / inside)
    assert contents(folder) == checkout
    copy(into=folder / "my_course")
    assert contents(folder / "my_course") == FIRST_EDITION

    write(folder, {".bayescog.json": MANIFEST_FORMAT_1})  # version 0.1.0 allowed this
    assert str(folder) in copy()


@pytest.mark.skipif(os.name == "nt", reason="Windows takes any name for a user's")
def test_a_tilde_without_its_slash_is_named(copy):
    with pytest.raises(SystemExit, match="write ~/no-such-user"):
        copy(into="~no-such-user")


def test_commands_at_once_take_turns(source, folder):
    slowly = command_on(source, "import time; os.fsync = lambda file: time.sleep(0.1)")
    commands = [
        subprocess.Popen([*slowly, folder, "--copy-only"], stdout=subprocess.PIPE) for _ in range(4)
    ]
    said = b"".join(each.communicate()[0] for each in commands)
    assert [each.returncode for each in commands] == [0] * 4
    assert said.count(b"Added") == 1 and contents(folder) == FIRST_EDITION


def test_second_copy_writes_nothing(folder, copy):
    copy()
    before = {path: path.stat().st_ino for path in folder.rglob("*")}
    assert copy() == f"Your course is in {folder}\n"
    assert {path: path.stat().st_ino for path in folder.rglob("*")} == before


def test_upgrade_adds_refreshes_and_deletes_nothing(source, folder, copy):
    copy()
    work = {"00_start_here.ipynb": "mine", "notes.txt": "also mine"}
    upgrade = {"01.ipynb": "one, improved", "02.ipynb": "two"}
    write(folder, work)
    write(source, upgrade)
    (source / "solutions/01.ipynb").unlink()
    said = copy()
    assert contents(folder) == FIRST_EDITION | work | upgrade
    assert "Added 1 file." in said and "Updated 1 file." in said and "Kept" not in said


@pytest.mark.parametrize("stem", ["01", "solutions/01"])
def test_where_both_changed_the_new_one_goes_beside_once(source, folder, copy, stem):
    name, side = f"{stem}.ipynb", f"{stem}_new.ipynb"
    copy()
    write(folder, {name: "mine"})
    write(source, {name: "second"})
    said = copy()
    assert name in said and side in said
    assert "Kept" not in copy()
    assert contents(folder) == FIRST_EDITION | {name: "mine", side: "second"}

    (folder / side).unlink()
    copy()
    assert contents(folder) == FIRST_EDITION | {name: "mine"}


def test_a_side_copy_is_refreshed_until_the_student_edits_it(source, folder, copy):
    copy()
    write(folder, {"01.ipynb": "mine"})
    for edition in ["second", "third"]:
        write(source, {"01.ipynb": edition})
        copy()
    assert contents(folder) == FIRST_EDITION | {"01.ipynb": "mine", "01_new.ipynb": "third"}

    work = {"01.ipynb": "mine", "01_new.ipynb": "mine too"}
    write(folder, work)
    copy()
    assert contents(folder) == FIRST_EDITION | work
    write(source, {"01.ipynb": "fourth"})
    assert "01_new2.ipynb" in copy()
    assert contents(folder) == FIRST_EDITION | work | {"01_new2.ipynb": "fourth"}


def test_files_and_folders_that_were_there_first_stay(folder, copy):
    work = {"01.ipynb/notes.txt": "a", "01_new.ipynb": "b"}
    write(folder, work)
    copy()
    assert contents(folder).items() >= (work | {"01_new2.ipynb": "one"}).items()


def test_a_deleted_lesson_comes_back_fresh(folder, copy):
    copy()
    (folder / "01.ipynb").unlink()
    copy()
    assert contents(folder) == FIRST_EDITION


def test_manifest_format_1_is_understood(source, folder, copy):
    write(folder, FIRST_EDITION | {".bayescog.json": MANIFEST_FORMAT_1, "01.ipynb": "mine"})
    upgrade = {"00_start_here.ipynb": "start, improved"}
    write(source, upgrade)
    copy()
    assert contents(folder) == FIRST_EDITION | upgrade | {"01.ipynb": "mine"}


@pytest.mark.parametrize(
    "damage",
    [None, b"", b"\xff\x00\xfe", b"[]", b"{}", b'{"format": 1, "fi', b'{"format": 1, "files": 3}'],
)
def test_a_missing_or_damaged_manifest_loses_nothing(source, folder, copy, damage):
    copy()
    write(folder, {"01.ipynb": "mine"})
    for _ in range(2):
        (folder / ".bayescog.json").unlink()
        if damage is not None:
            (folder / ".bayescog.json").write_bytes(damage)
        copy()
    expected = FIRST_EDITION | {"01.ipynb": "mine", "01_new.ipynb": "one"}
    assert contents(folder) == expected

    upgrade = {"00_start_here.ipynb": "start, improved"}
    write(source, upgrade)
    copy()
    assert contents(folder) == expected | upgrade


def test_a_newer_manifest_is_refused(folder, copy):
    write(folder, {".bayescog.json": '{"format": 3}'})
    with pytest.raises(SystemExit, match="newer version"):
        copy()
    assert contents(folder) == {}


@pytest.mark.parametrize("writes_finished", range(4))  # three files, then the manifest
def test_a_killed_upgrade_leaves_whole_files_and_resumes(source, folder, copy, writes_finished):
    copy()
    write(folder, {"01.ipynb": "mine"})
    second_edition = dict.fromkeys(FIRST_EDITION, "second")
    write(source, second_edition)
    before = contents(folder)
    after = second_edition | {"01.ipynb": "mine", "01_new.ipynb": "second"}

    die_mid_write = (
        f"lives = iter(range({writes_finished})); os.fsync = lambda file: "
        "next(lives, None) is None and (os.ftruncate(file, 1), os._exit(9))"
    )
    killed = subprocess.run([*command_on(source, die_mid_write), folder, "--copy-only"])
    assert killed.returncode == 9
    for name in FIRST_EDITION:
        assert contents(folder)[name] in (before[name], after[name])
    copy()
    assert contents(folder) == after


def test_a_full_disk_is_named_and_leaves_no_part_files(source, folder, copy, monkeypatch):
    def disk_full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    copy()
    write(source, {"01.ipynb": "second"})
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(SystemExit, match="No space left"):
        copy()
    assert contents(folder) == FIRST_EDITION


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_an_unwritable_folder_is_named(tmp_path):
    # Root may write anywhere, so the command gives that up. It is then shut out of the folders
    # above tmp_path, and so finds its way by relative paths.
    write(tmp_path / "source", FIRST_EDITION)
    (tmp_path / "locked").mkdir(mode=0o555)
    tmp_path.chmod(0o755)
    setup = (
        "import shutil, locale; pathlib.Path.absolute = pathlib.Path.resolve = lambda path: path; "
        "os.geteuid() or os.setuid(65534)"
    )
    command = [*command_on("source", setup), "locked", "--copy-only"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert "cannot copy the course into locked" in result.stderr
    assert "Permission denied: 'locked/" in result.stderr and "Traceback" not in result.stderr


def test_a_file_is_refused_as_the_folder(tmp_path, copy):
    write(tmp_path, {"essay.txt": "mine"})
    with pytest.raises(SystemExit, match="essay.txt is a file"):
        copy(into=tmp_path / "essay.txt")
    assert contents(tmp_path)["essay.txt"] == "mine"


@pytest.mark.parametrize("inside", [".", "my_course", "../source"])
def test_the_source_is_refused_as_the_folder(source, copy, inside):
    before = sorted(source.rglob("*"))
    with pytest.raises(SystemExit, match="originals"):
        copy(into=source / inside)
    assert sorted(source.rglob("*")) == before


def test_an_install_without_lessons_is_named(tmp_path, folder, copy, monkeypatch):
    monkeypatch.setattr(command, "course_source", lambda: tmp_path / "missing")
    with pytest.raises(SystemExit, match="no lessons"):
        copy()
    assert not folder.exists()


def test_no_solutions_leaves_them_out_but_never_deletes(source, folder, copy):
    copy("--no-solutions")
    assert set(contents(folder)) == {"00_start_here.ipynb", "01.ipynb"}
    assert "--solutions" in copy()
    assert not (folder / "solutions").exists()
    copy("--solutions")
    write(source, {"solutions/01.ipynb": "better answer"})
    assert "already there" in copy("--no-solutions")
    copy()
    assert contents(folder) == FIRST_EDITION
    copy("--solutions")
    assert contents(folder) == contents(source)


@pytest.mark.parametrize("record", ['{"format": 1, "files": {"01.ipynb": "7692"}}', "damaged"])
def test_a_copy_with_no_solutions_and_no_record_of_why_gets_none(folder, copy, record):
    write(folder, {"01.ipynb": "one", ".bayescog.json": record})
    copy()
    assert set(contents(folder)) == {"00_start_here.ipynb", "01.ipynb"}


@pytest.mark.parametrize("release", ["5.15.167.4-microsoft-standard-WSL2", "6.8.0-45-generic"])
def test_only_wsl_puts_the_token_in_the_browsers_command(source, folder, monkeypatch, release):
    monkeypatch.setattr(command.platform, "release", lambda: release)
    monkeypatch.setattr(command.runpy, "run_module", lambda *_, **__: None)
    monkeypatch.setattr(sys, "argv", [])
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(source.parent / "jupyter"))
    command.main([str(folder)])
    assert ("--ServerApp.use_redirect_file=False" in sys.argv) == ("WSL" in release)


def test_copying_imports_nothing_outside_the_standard_library(source, folder):
    package_home = Path(command.__file__).parents[2]
    python, *program = command_on(source)
    subprocess.run([python, "-S", *program, folder, "--copy-only"], cwd=package_home, check=True)
    assert contents(folder) == FIRST_EDITION


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_jupyterlab_opens_on_the_first_lesson_behind_a_token(source, folder, tmp_path):
    runtime = tmp_path / "jupyter" / "runtime"
    # No environment is activated, and the user has no Jupyter settings of their own.
    environment = {"PATH": os.defpath, "HOME": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(runtime)}
    command = [*command_on(source), folder, "--", "--no-browser", "--port=0"]
    with subprocess.Popen(command, env=environment) as process:
        try:
            for _ in range(1200):
                if process.poll() is not None or list(runtime.glob("jpserver-*-open.html")):
                    break
                time.sleep(0.1)
            server = json.loads((runtime / f"jpserver-{process.pid}.json").read_bytes())
            assert server["hostname"] == "localhost" and server["token"]

            url, token = server["url"], f"?token={server['token']}"
            get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            for _ in range(100):  # it writes its files just before it listens
                with contextlib.suppress(urllib.error.URLError), get(f"{url}api"):
                    break
                time.sleep(0.1)
            assert "/lab/tree/00_start_here.ipynb" in get(url + token).url
            listing = json.load(get(f"{url}api/contents{token}"))
            assert "01.ipynb" in [entry["name"] for entry in listing["content"]]
            with pytest.raises(urllib.error.HTTPError, match="403"):
                get(f"{url}api/contents")
        finally:
            process.send_signal(signal.SIGTERM)
