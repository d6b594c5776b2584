"""Put a class on a real JupyterHub on loopback, and measure it: python -m tools.benchmarks.hub

It needs the `benchmark` extra, and configurable-http-proxy on PATH. docs/hub.md has the method.
"""

import argparse
import contextlib
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import requests

from tools.benchmarks.peers import MODEL, PEERS
from tools.benchmarks.scripted_student import PATIENCE_SECONDS, Student
from tools.benchmarks.timing import DRAGGED, delay_of, delayed_port, rate_of
from tools.browser.lab import LAB_OPTIONS, Notebook, chromium
from tools.build.lesson_source import ROOT

LESSON = "my_course/03_two_coins.ipynb"
MOVES = 40
TEACHER = "teacher"
# Only the trial logs in like this: one random password, and folders in place of Unix accounts.
TRIAL_ONLY = """
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root", *{lab_options!r}]
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def running_hub(
    names: list[str], password: str, idle_seconds: int | None = None
) -> Iterator[tuple[psutil.Process, int]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder, ports = Path(temporary), [free_port() for _ in range(3)]
        (folder / "students.txt").write_text("\n".join(names))
        (folder / "teachers.txt").write_text(TEACHER)
        homes = str(folder / "{username}")
        trial = TRIAL_ONLY.format(
            password=password,
            homes=homes,
            ports=ports,
            lab_options=LAB_OPTIONS,
        )
        shipped = (ROOT / "hub" / "jupyterhub_config.py").read_text("utf-8")
        if idle_seconds:
            shipped = re.sub(r"(?<=IDLE_SECONDS = )\d+", str(idle_seconds), shipped)
        (folder / "jupyterhub_config.py").write_text(shipped + trial, "utf-8")
        with (folder / "log").open("w") as log:
            command = [sys.executable, "-m", "jupyterhub"]
            hub = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        try:
            while not is_up(f"http://127.0.0.1:{ports[0]}/hub/login"):
                if hub.poll() is not None:
                    raise RuntimeError((folder / "log").read_text())
                time.sleep(0.5)
            yield psutil.Process(hub.pid), ports[0]
        finally:
            hub.terminate()
            hub.wait()


def is_up(url: str) -> bool:
    with contextlib.suppress(requests.ConnectionError):
        return requests.get(url).ok
    return False


def processor_seconds(hub: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in [hub, *hub.children(recursive=True)])


def students_processes(hub: psutil.Process) -> list[psutil.Process]:
    own = []
    for process in hub.children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):  # it has just ended
            if process.cmdline() and "http-proxy" not in " ".join(process.cmdline()):
                own.append(process)
    return own


def megabytes_for_students(hub: psutil.Process) -> float:
    """Proportional set size, which divides shared libraries among those who use them."""
    return sum(process.memory_full_info().pss for process in students_processes(hub)) / 1e6


def code_cells(student: Student, path: str) -> list[str]:
    cells = student.api("GET", f"contents/{path}")["content"]["cells"]
    return [cell["source"] for cell in cells if cell["cell_type"] == "code"]


def check_files_are_apart(students: list[Student]) -> None:
    for student in students:
        student.api(
            "PUT", "contents/my_course/mine.txt", type="file", format="text", content=student.name
        )
    for student, neighbour in zip(students, students[1:] + students[:1], strict=True):
        own = student.api("GET", "contents/my_course/mine.txt")["content"]
        peek = student.web.get(f"{neighbour.url}files/my_course/mine.txt")
        if own != student.name or peek.status_code != 403:
            raise RuntimeError(
                f"{student.name} read {own!r}, and got {peek.status_code} next door."
            )


def check_removal(teacher: Student, student: Student, classmate: Student, password: str) -> None:
    if classmate.hub_api("DELETE", f"users/{student.name}").ok:
        raise RuntimeError("A student removed a classmate.")
    if teacher.web.get(f"{student.url}files/my_course/mine.txt").status_code != 403:
        raise RuntimeError("The teacher was not refused a student's file.")
    teacher.hub_api("DELETE", f"users/{student.name}").raise_for_status()
    own_file = student.web.get(f"{student.url}files/my_course/mine.txt").text
    if own_file == student.name or student.hub_api("GET", "user").ok:
        raise RuntimeError("A removed student's session goes on.")
    with contextlib.suppress(requests.HTTPError):
        Student(student.hub_url, student.name, password)
        raise RuntimeError("A removed student logged in again.")


def check_idle_work_stops(password: str, idle_seconds: int = 20) -> None:
    """Leave a tab, a terminal and an endless loop, on a hub that does not wait half an hour."""
    with running_hub(["student"], password, idle_seconds) as (hub, port):
        student = Student(f"http://127.0.0.1:{port}/", "student", password)
        student.api("POST", "terminals")
        student.run(["pass"])
        open_tab = student.socket
        student.run([])
        student.send("execute_request", {"code": "import time\nwhile True: time.sleep(1)"})
        start, before = time.monotonic(), megabytes_for_students(hub)
        while students_processes(hub):
            if time.monotonic() > start + PATIENCE_SECONDS:
                raise RuntimeError("An idle student's server was not stopped.")
            time.sleep(1)
        print(
            f"An idle student's {before:.0f} MB were free after {time.monotonic() - start:.0f} s."
        )
        open_tab.close()
        time.sleep(5)  # for the hub to notice; then the student must be able to come back
        Student(student.hub_url, student.name, password).run(["pass"])


def in_chromium(port: int, name: str, password: str) -> None:
    print("\n| In Chromium, through the proxy | Delay, ms | Frames a second |\n| --- | --: | --: |")
    ports = {0: port, 100: delayed_port(port, one_way_seconds=0.05)}
    with chromium() as browser:
        for round_trip, near_port in ports.items():
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.set_default_timeout(1000 * PATIENCE_SECONDS)
            lesson = f"/user/{name}/lab/workspaces/delay-{round_trip}/tree/{LESSON}"
            page.goto(f"http://127.0.0.1:{near_port}/hub/login?next={lesson}")
            page.get_by_label("Username").fill(name)
            page.get_by_label("Password").fill(password)
            page.keyboard.press("Enter")
            notebook = Notebook(page)
            notebook.wait_for_kernel()
            notebook.run_all()
            page.wait_for_timeout(3000)
            cell = next(notebook.each_widget())
            slider = cell.locator(DRAGGED).first
            delay, rate = delay_of(cell, slider, 32), rate_of(cell, slider, 300)
            print(f"| {round_trip} ms added to each round trip | {delay:.0f} | {rate:.1f} |")
            page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    size, password = parser.parse_args().students, secrets.token_hex(16)
    if size < 2:
        parser.error("it takes two students to be neighbours")
    names = [f"student{number}" for number in range(size)]
    with running_hub(names, password) as (hub, port), ThreadPoolExecutor(size) as pool:
        start = time.perf_counter()
        students = list(
            pool.map(lambda n: Student(f"http://127.0.0.1:{port}/", n, password), names)
        )
        print(f"{size} students logged in together in {time.perf_counter() - start:.0f} s.")
        check_files_are_apart(students)
        print("Each reads their own file, and is refused their neighbour's.\n")
        print(
            "| Notebook | MB a student | Run All, s | CPU ms a move | kB a move | Moves a second |"
        )
        print("| --- | --: | --: | --: | --: | --: |")
        notebooks = {name: [MODEL, PEERS[name]] for name in ("interact", "explore")}
        notebooks["lesson 3"] = code_cells(students[0], LESSON)
        for name, cells in notebooks.items():
            start = time.perf_counter()
            list(pool.map(Student.run, students, [cells] * size))
            ready, used = time.perf_counter(), processor_seconds(hub)
            received = sum(pool.map(Student.move_slider, students, [MOVES] * size))
            moves, seconds = size * MOVES, time.perf_counter() - ready
            used = processor_seconds(hub) - used
            print(
                f"| {name} | {megabytes_for_students(hub) / size:.0f} | {ready - start:.0f} "
                f"| {1000 * used / moves:.1f} | {received / moves / 1000:.0f} "
                f"| {moves / seconds:.0f} |",
                flush=True,
            )
            if name != "lesson 3":
                list(pool.map(Student.shut_kernel, students))
        in_chromium(port, names[0], password)
        check_removal(Student(students[0].hub_url, TEACHER, password), *students[:2], password)
        print("\nOnly the teacher can remove a student, who is then shut out.")
    check_idle_work_stops(password)


if __name__ == "__main__":
    main()
