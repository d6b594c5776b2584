"""A button that uploads a class's answers. Only the anonymous table is kept, and only in memory."""

import io
from html import escape
from typing import Any

import ipywidgets as widgets
import pandas as pd
from IPython.display import display

from bayescog_helpers.classroom.responses import read_responses
from bayescog_helpers.drawing.wording import say_count

# Jupyter drops a larger message before it reaches Python, so the limit has to be said beforehand.
NOTHING_YET = "No file has been uploaded. For a file over 10 MB, use class_file instead."


class UploadBox:
    """`show()` displays the button. `responses` is the last file's table, or None."""

    def __init__(self) -> None:
        self.responses: pd.DataFrame | None = None
        self.status = widgets.HTML()
        self._say(NOTHING_YET)

    def show(self) -> None:
        # A new button each time: one whose file never arrived sends nothing more.
        self.button = widgets.FileUpload(accept=".csv,.tsv,.txt,.xlsx", description="Upload")
        self.button.observe(self._receive, "value")
        forget = widgets.Button(description="Forget the file")
        forget.on_click(lambda _: self.forget())
        box = widgets.VBox([widgets.HBox([self.button, forget]), self.status])
        # A widget's own plain text would list its contents, and be saved with the notebook.
        words = "Choose Run ▸ Run All Cells to get an upload button here."
        display(box._repr_mimebundle_() | {"text/plain": words}, raw=True)

    def forget(self) -> None:
        self.responses = None
        self._say("No file is loaded. Choose Run ▸ Run All Cells to clear the earlier results.")

    def _receive(self, change: Any) -> None:
        if not change.new:
            return
        content = io.BytesIO(change.new[0]["content"])
        change.owner.value = ()  # JupyterLab can save a widget's state, file and all
        self.responses = None
        try:
            self.responses = read_responses(content)
        except ValueError as error:
            self._say(f"The file was not loaded. {error}", role="alert")
        else:
            answers = say_count(len(self.responses), "answer")
            self._say(f"Read {answers}. Now choose Run ▸ Run All Cells to analyse them.")

    def _say(self, message: str, role: str = "status") -> None:
        colour = "#d98000" if role == "alert" else "#868b94"
        self.status.value = (
            f'<div role="{role}" style="white-space: pre-wrap; line-height: 1.5; '
            f'border-left: 5px solid {colour}; padding: 4px 12px">{escape(message)}</div>'
        )


# It lives here, and not in the notebook, so that an upload outlasts Run All Cells.
upload_box = UploadBox()
