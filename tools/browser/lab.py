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
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator, Page, sync_playwright

from tools.build.lesson_source import KERNEL
from tools.build.notebooks import WIDGET

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
EXPLORER = ".bayescog-explorer"
PATIENCE_MS = 180_000
LAB_OPTIONS = [
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    # These three keep the server off the network.
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
FOLDERS = {
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "IPYTHONDIR": "ipython",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
}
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
            if any(WIDGET in output.get("data", {}) for output in cell.get("outputs", [])):
                shown = self.scroll_to(index)
                shown.locator(":is(input, button, .noUi-handle):visible").first.wait_for()
                self.page.wait_for_timeout(300)  # neighbouring cells are still finding their height
                yield self.scroll_to(index)

    def each_explorer(self) -> Iterator[Locator]:
        """Scroll each explorer to the top of the window."""
        for cell in self.each_widget():
            for explorer in cell.locator(EXPLORER).all():
                explorer.evaluate("node => node.scrollIntoView()")
                yield explorer


class Lab:
    """A Jupyter server whose files and settings are all under `home`."""

    def __init__(self, browser, home: Path, options: Sequence[str]) -> None:
        self.browser, self.home, self.options = browser, home, options
        self.folder, self.token, self.port = home / "course", secrets.token_hex(16), 0
        self.folder.mkdir()
        (home / "data").mkdir()
        for plugin, values in SETTINGS.items():
            path = home / "settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self) -> None:
        """Start the server, on the same port if it has run before."""
        environment = os.environ | {name: str(self.home / to) for name, to in FOLDERS.items()}
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
        command += ["--ip=127.0.0.1", f"--port={self.port}", *LAB_OPTIONS, *self.options]
        with (self.home / "log").open("w") as log:
            self.server = subprocess.Popen(
                command,
                cwd=self.folder,
                env=environment | {"JUPYTER_TOKEN": self.token},
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while self.server.poll() is None and time.monotonic() < deadline:
            for path in (self.home / "runtime").glob("jpserver-*.json"):
                with contextlib.suppress(json.JSONDecodeError):  # still being written
                    self.port = json.loads(path.read_text())["port"]
                    return
            time.sleep(0.1)
        raise RuntimeError(f"JupyterLab did not start:\n{(self.home / 'log').read_text()}")

    def stop(self) -> None:
        self.server.terminate()
        self.server.wait()

    @contextlib.contextmanager
    def open(
        self,
        notebook: Path,
        width: int = 1280,
        height: int = 720,
        *,
        trusted: bool = False,
        has_touch: bool = False,
        app: str = "lab",
        url: str = "",
    ) -> Iterator[Notebook]:
        """Open a copy of the notebook, and shut its kernel down afterwards.

        The `app` called "notebooks" is Notebook 7. `url` is that of a proxy for this server.
        """
        name = f"{secrets.token_hex(4)}/{notebook.name}"
        (self.folder / name).parent.mkdir()
        shutil.copy(notebook, self.folder / name)
        if trusted:
            NotebookNotary(data_dir=str(self.home / "data")).sign(nbformat.read(notebook, 4))
        viewport = {"width": width, "height": height}
        with self.browser.new_context(viewport=viewport, has_touch=has_touch) as context:
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            route = f"lab/workspaces/{name[:8]}/tree" if app == "lab" else app
            page.goto(f"{url or self.url}{route}/{name}?token={self.token}")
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
def running_lab(browser, *server_options: str, config: str = "") -> Iterator[Lab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        lab = Lab(browser, Path(temporary), server_options)
        (lab.home / "config").mkdir()
        (lab.home / "config" / "jupyter_server_config.py").write_text(config, "utf-8")
        try:
            lab.start()
            yield lab
        finally:
            lab.stop()
