"""A real JupyterLab on loopback, driven through Chromium, for tests, benchmarks and screenshots."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator, Page, sync_playwright

from tools.build.lesson_source import KERNEL

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
EXPLORER = ".bayescog-explorer"
PATIENCE_MS = 180_000
LAB_OPTIONS = [
    "--LabApp.expose_app_in_browser=True",
    # These three keep the server off the network.
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}


class Notebook:
    """One notebook, open in a browser tab."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.explorers = page.locator(EXPLORER)

    def command(self, name: str, **arguments: object) -> None:
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def evaluate(self, body: str) -> object:
        """Run JavaScript in which `panel` is the notebook's panel."""
        return self.page.evaluate(
            f"async () => {{ const panel = jupyterapp.shell.currentWidget; {body} }}"
        )

    def wait_for_kernel(self) -> None:
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " == 'idle'"
        )

    def run_all(self) -> float:
        """Run every cell, and return the seconds that it took."""
        start = time.perf_counter()
        self.command("notebook:run-all-cells")
        return time.perf_counter() - start

    def in_kernel(self, expression: str) -> str:
        return self.evaluate(
            "const reply = await panel.sessionContext.session.kernel.requestExecute("
            f"{{code: '', silent: true, user_expressions: {{it: {json.dumps(expression)}}}}}).done;"
            "return reply.content.user_expressions.it.data['text/plain'];"
        )

    def track_moves(self) -> None:
        """Keep a list of the widget messages that the kernel has yet to finish, for `settle`."""
        self.evaluate(
            """window.unanswered = new Set();
            panel.sessionContext.session.kernel.anyMessage.connect((_, { msg, direction }) => {
                if (direction == 'send' && msg.header.msg_type == 'comm_msg')
                    unanswered.add(msg.header.msg_id);
                if (msg.content.execution_state == 'idle')
                    setTimeout(() => unanswered.delete(msg.parent_header.msg_id), 50);
            });"""
        )

    def settle(self) -> None:
        """Wait until the kernel has answered every move, and the page has drawn the answer."""
        self.page.wait_for_timeout(50)
        self.page.wait_for_function("unanswered.size == 0")

    def cells(self) -> list[dict]:
        return self.evaluate("return panel.model.toJSON().cells;")

    def scroll_to(self, cell: int) -> Locator:
        """Bring a cell into view. JupyterLab draws only the cells near the window."""
        self.evaluate(
            f"panel.content.activeCellIndex = {cell};"
            f"await panel.content.scrollToItem({cell}, 'start');"
        )
        shown = self.page.locator(f'.jp-Cell[data-windowed-list-index="{cell}"]')
        shown.evaluate("node => node.scrollIntoView()")
        return shown

    def each_widget(self) -> Iterator[Locator]:
        """Scroll to each cell that shows widgets."""
        for index, cell in enumerate(self.cells()):
            if "widget-view" in json.dumps(
                [list(o.get("data", [])) for o in cell.get("outputs", [])]
            ):
                shown = self.scroll_to(index)
                shown.locator(".jupyter-widgets").first.wait_for()
                self.page.wait_for_timeout(300)  # neighbouring cells are still finding their height
                yield self.scroll_to(index)


class Lab:
    def __init__(self, browser, folder: Path, url: str, token: str) -> None:
        self.browser, self.folder, self.url, self.token = browser, folder, url, token

    @contextlib.contextmanager
    def open(self, notebook: Path, width: int = 1280, height: int = 720) -> Iterator[Notebook]:
        """Open a copy of the notebook, and shut its kernel down afterwards."""
        name = f"{secrets.token_hex(4)}/{notebook.name}"
        (self.folder / name).parent.mkdir()
        shutil.copy(notebook, self.folder / name)
        with self.browser.new_context(viewport={"width": width, "height": height}) as context:
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(f"{self.url}lab/workspaces/{name[:8]}/tree/{name}?token={self.token}")
            opened = Notebook(page)
            opened.wait_for_kernel()
            opened.track_moves()
            page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
            try:
                yield opened
            finally:
                opened.evaluate("await panel.sessionContext.shutdown();")


def write_notebook(path: Path, *cells: str) -> Path:
    code = [new_code_cell(cell.strip()) for cell in cells]
    nbformat.write(new_notebook(cells=code, metadata={"kernelspec": KERNEL}), path)
    return path


@contextlib.contextmanager
def chromium():
    if CHROMIUM is None:
        raise RuntimeError("No Chromium was found on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@contextlib.contextmanager
def running_lab(browser, *server_options: str) -> Iterator[Lab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        home, token = Path(temporary), secrets.token_hex(16)
        (home / "course").mkdir()
        for plugin, values in SETTINGS.items():
            path = home / "settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        folders = {
            "JUPYTER_RUNTIME_DIR": "runtime",
            "JUPYTER_CONFIG_DIR": "config",
            "JUPYTER_DATA_DIR": "data",
            "IPYTHONDIR": "ipython",
            "JUPYTERLAB_SETTINGS_DIR": "settings",
            "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        }
        environment = os.environ | {name: str(home / folder) for name, folder in folders.items()}
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
        command += ["--ip=127.0.0.1", "--port=0", *LAB_OPTIONS, *server_options]
        with (home / "log").open("w") as log:
            server = subprocess.Popen(
                command,
                cwd=home / "course",
                env=environment | {"JUPYTER_TOKEN": token},
                stdout=log,
                stderr=log,
            )
        try:
            yield Lab(browser, home / "course", _wait_for_url(server, home), token)
        finally:
            server.terminate()
            server.wait()


def _wait_for_url(server: subprocess.Popen, home: Path) -> str:
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while server.poll() is None and time.monotonic() < deadline:
        for path in (home / "runtime").glob("jpserver-*.json"):
            with contextlib.suppress(json.JSONDecodeError):  # still being written
                return json.loads(path.read_text())["url"]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text()}")
