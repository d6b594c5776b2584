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
from bayescog_helpers.explorer.plain import (
    FORMATS,
    Drawing,
    Shape,
    as_file,
    course_style,
    draw_plainly,
)
from bayescog_helpers.explorer.scene import Scene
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
        self._scene: Scene | None = None  # whose backdrop was sent last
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
        if self._scene:
            with course_style():
                png = as_file(self._scene.figure, "png")
            with course_style():  # anew, since saving changes the style
                self._scene.prove()  # now, and not on the first move
        first = self.opening["frame"]
        show_still(png, first.get("error") or first["caption"], of_explorer=True)
        live = {"model_id": self.model_id, "version_major": 2, "version_minor": 1}
        display({"application/vnd.jupyter.widget-view+json": live, "text/html": ""}, raw=True)

    def close(self) -> None:
        super().close()
        self.painter, self._scene = Painter(), None

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """A frame; or a file, if the purpose is one of the `FORMATS`; or, at "rest", a check."""
        shape = self.shape.for_a_phone() if request.get("narrow") else self.shape
        draw, purpose = partial(self._draw_with, request["values"]), request.get("purpose")
        if request["view"] != self._view:
            self._view, self._scene = request["view"], None
        try:
            if purpose in FORMATS:
                with course_style():
                    return {"file": as_file(draw_plainly(draw, shape)[0], purpose)}
            if purpose == "rest":
                right = self.painter.correct(request["digest"], draw, shape)
                return self._as_reply(right) if right else {}
            return self._as_reply(self.painter.paint(draw, shape))
        except (Exception, SystemExit) as error:
            return {"error": _describe(error, self.draw)}

    def _as_reply(self, frame: Frame) -> dict[str, Any]:
        reply: dict[str, Any] = {"caption": frame.caption, "front": frame.front}
        if frame.scene in self.painter.scenes:  # any other was drawn afresh, and needs no check
            reply["digest"] = frame.digest
        if frame.scene is not self._scene:  # a backdrop goes with its marks, never out of step
            self._scene = scene = frame.scene
            panels = {c.look["panel"] for c in self.controls.values() if "panel" in c.look}
            rulers = {str(panel): scene.ruler(panel) for panel in panels}
            inches = scene.figure.get_size_inches().tolist()
            reply["backdrop"] = {"svg": scene.back, "inches": inches, "rulers": rulers}
        return reply

    def _draw_with(self, values: dict[str, Any], *axes: Any) -> str:
        # Read for each call, since the function may change a list or an array in place.
        return self.draw(*axes, **{name: c.read(values[name]) for name, c in self.controls.items()})

    def _receive(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        """Answer, unless a move is stale. Then the view sends its newest settings again."""
        # Times are on the view's clock: the kernel is free when it has drawn all that it took on.
        sent, start = request["time"], time.perf_counter()
        free_at = self._busy_until if request["view"] == self._view else 0
        reply: dict[str, Any] = {}
        try:
            if free_at - sent <= LONGEST_WAIT_MS or request["purpose"] != "move":
                reply = {"error": "The drawing was interrupted."}
                reply = self.answer(request)
                reply["milliseconds"] = 1000 * (time.perf_counter() - start)
                self._busy_until = max(free_at, sent) + reply["milliseconds"]
        finally:
            buffers = [reply.pop("file")] if "file" in reply else None
            self.send(reply | {"view": request["view"], "number": request["number"]}, buffers)


def _describe(error: BaseException, draw: Drawing) -> str:
    steps = traceback.extract_tb(error.__traceback__)
    own_steps = [step for step in steps if step.name == getattr(draw, "__name__", None)]
    place = f", from the line: {own_steps[-1].line}" if own_steps else ""
    return f"{error}\n\n({type(error).__name__}{place})"
