"""A button that uploads a class's answers. Only the anonymous table is kept, and only in memory."""

import io
from collections.abc import Collection
from pathlib import Path
from typing import Any

import pandas as pd
from anywidget import AnyWidget
from IPython.display import display
from traitlets import Bool, Int, Unicode

from bayescog_helpers.classroom.responses import read_responses
from bayescog_helpers.drawing.wording import say_count


class UploadBox(AnyWidget):
    """`show()` displays the button.

    `name` is the file last chosen. Either `responses` is its table, or `problem` says why it
    has none. Choosing a file always drops the one before it.
    """

    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")
    max_bytes = Int(10_000_000).tag(sync=True)  # Jupyter passes messages of up to 10 MiB
    status = Unicode().tag(sync=True)
    disabled = Bool().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._class_file = ""
        self._samples: Collection[tuple[int, int]] = ()
        self.on_msg(self._receive)
        self.forget()

    def __repr__(self) -> str:
        """What a saved notebook shows in the button's place."""
        return "Choose Run ▸ Run All Cells to get an upload button here."

    def show(self, *, class_file: str = "", samples: Collection[tuple[int, int]] = ()) -> None:
        """Display the button, switched off if the notebook will read `class_file` instead.

        If there are `samples`, as (heads, tails), a file with none of them is refused.
        """
        self._class_file, self._samples = class_file, samples
        self._report()
        display(self)

    def forget(self) -> None:
        self.name = self.problem = ""
        self.responses: pd.DataFrame | None = None
        self._report()

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message["step"] == "forget":
            self.forget()
        elif message["step"] == "announce":
            self.name, self.responses = message["name"], None
            self.problem = f"{self.name} has not arrived. If this stays, upload it again."
            if message["size"] > self.max_bytes:
                self.problem = f"{self.name} was not loaded: it is over 10 MB. Use class_file."
        else:
            try:
                self.responses, self.problem = self._read(bytes(buffers[0])), ""
            except ValueError as error:
                self.problem = f"{self.name} was not loaded. {error}"
        self._report()
        self.send({})  # the view stops saying "Sending", even if the status is the same as before

    def _read(self, content: bytes) -> pd.DataFrame:
        table = read_responses(io.BytesIO(content))
        asked = set(zip(table.heads, table.tails, strict=True))
        if self._samples and asked.isdisjoint(self._samples):
            raise ValueError("It has none of the samples in the questionnaire.")
        return table

    def _report(self) -> None:
        self.disabled = bool(self._class_file)
        if self._class_file:
            self.status = (
                f"The lesson reads {self._class_file}, and no upload. "
                'To use an upload, set class_file = "" and run this cell again.'
            )
        elif self.responses is not None:
            read = f"Read {say_count(len(self.responses), 'answer')} from {self.name}."
            next_step = "Choose Run ▸ Run All Cells to analyse them."
            self.status = " ".join([read, *self.responses.attrs["notes"], next_step])
        else:
            self.status = self.problem or "No file is uploaded."


# It lives here, and not in the notebook, so that an upload outlasts Run All Cells.
upload_box = UploadBox()
