"""The kernel's end of an explorer. A view sends its settings, and gets a frame back.

A request holds every setting, so each view stands alone, and none can disagree with its plot.
"""

import time
import traceback
from functools import partial
from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from bayescog_helpers.explorer.controls import Control
from bayescog_helpers.explorer.painter import Frame, Painter
from bayescog_helpers.explorer.plain import Drawing, Shape, as_file, course_style, draw_plainly
from bayescog_helpers.explorer.stills import show_still

LONGEST_WAIT_MS = 35  # a request that has queued for longer is out of date
_VIEW = files(__package__) / "view"


def _read(*names: str) -> str:
    return "\n".join((_VIEW / name).read_text("utf-8") for name in names)


class Explorer(anywidget.AnyWidget):
    # anywidget takes one module, so the scripts are joined.
    _esm = _read("inputs.js", "handles.js", "line.js", "view.js") + "export default { render };"
    _css = _read("view.css")
    opening = traitlets.Dict().tag(sync=True)
    layout = traitlets.Any()  # the stock one is a second widget, which we would never use

    def __init__(self, draw: Drawing, controls: dict[str, Control], shape: Shape) -> None:
        self.draw, self.controls, self.shape = draw, controls, shape
        self.painter = Painter()
        self._frame: Frame | None = None  # the last that was sent
        self._view, self._busy_until = "", 0.0
        values = {name: control.opening for name, control in controls.items()}
        first = self.answer({"view": "", "values": values})
        described = [
            {"name": name, "kind": control.kind, "label": str(control.label), **control.look}
            for name, control in controls.items()
        ]
        opening = {"controls": described, "values": values, "frame": first}
        super().__init__(opening=opening)
        self.on_msg(self._receive)

    def show(self) -> None:
        png = None
        if self._frame:
            with course_style():
                png = as_file(self._frame.scene.figure, "png")
            with course_style():
                self._frame.scene.prove()  # now, and not on the first move
        first = self.opening["frame"]
        show_still(png, first.get("error") or first["caption"], of_explorer=True)
        live = {"model_id": self.model_id, "version_major": 2, "version_minor": 1}
        display({"application/vnd.jupyter.widget-view+json": live, "text/html": ""}, raw=True)

    def close(self) -> None:
        super().close()
        self.painter, self._frame = Painter(), None

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """The reply to a move; to `rest`, once the controls are still; or to `save`."""
        shape = self.shape.for_a_phone() if request.get("narrow") else self.shape
        shown, self._view = self._frame if request["view"] == self._view else None, request["view"]
        draw = partial(self._draw_with, request["values"])
        try:
            if kind := request.get("save"):
                self._frame = shown
                with course_style():
                    return {"file": as_file(draw_plainly(draw, shape)[0], kind), "save": kind}
            if shown and request.get("rest"):
                if not (shown.front and (frame := self.painter.correct(shown, draw)) is not shown):
                    return {}
            else:
                frame = self.painter.paint(draw, shape)
        except (Exception, SystemExit) as error:
            self._frame = None
            return {"error": _describe(error, self.draw), "size": [shape.width, shape.height]}
        self._frame = frame
        reply = {"caption": frame.caption, "front": frame.front}
        if not shown or shown.scene is not frame.scene:
            reply |= self._backdrop(frame)  # with its marks, so the two are never out of step
        return reply

    def _draw_with(self, values: dict[str, Any], *axes: Any) -> str:
        # Read for each call, since the function may change a list or an array in place.
        return self.draw(*axes, **{name: c.read(values[name]) for name, c in self.controls.items()})

    def _backdrop(self, frame: Frame) -> dict[str, Any]:
        panels = {c.look["panel"] for c in self.controls.values() if "panel" in c.look}
        return {
            "back": frame.scene.back,
            "size": frame.scene.figure.get_size_inches().tolist(),
            "rulers": {str(panel): frame.scene.ruler(panel) for panel in panels},
        }

    def _receive(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        """Answer, unless the request is stale. Then the view sends its newest settings again."""
        # Times are on the view's clock: the kernel is free when it has drawn all that it took on.
        sent = request["time"]
        reply: dict[str, Any] = {"skipped": True}
        free_at = self._busy_until if request["view"] == self._view else 0
        start = time.perf_counter()
        try:
            if free_at - sent <= LONGEST_WAIT_MS or request.get("save"):
                reply = {"error": "The drawing was interrupted."}
                reply = self.answer(request)
                self._busy_until = max(free_at, sent) + 1000 * (time.perf_counter() - start)
        finally:
            buffers = [reply.pop("file")] if "file" in reply else None
            self.send(reply | {"view": request["view"], "number": request["number"]}, buffers)


def _describe(error: BaseException, draw: Drawing) -> str:
    steps = traceback.extract_tb(error.__traceback__)
    own_steps = [step for step in steps if step.name == getattr(draw, "__name__", None)]
    place = f", from the line: {own_steps[-1].line}" if own_steps else ""
    return f"{error}\n\n({type(error).__name__}{place})"
