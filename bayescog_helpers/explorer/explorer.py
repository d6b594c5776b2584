"""`explore` joins controls to a drawing function. `figure` shows one that has no controls."""

import gc
import inspect
import threading
import traceback
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import ipywidgets as widgets
import matplotlib
from IPython.core.getipython import get_ipython
from IPython.display import display

from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE, PIXELS_PER_INCH, WIDTH_INCHES
from bayescog_helpers.explorer import markup
from bayescog_helpers.explorer.controls import Control
from bayescog_helpers.explorer.scene import Scene, Shape
from bayescog_helpers.explorer.snapshot import with_current_globals

Drawing = Callable[..., str]
open_explorers: list["Explorer"] = []
_matplotlib_lock = threading.RLock()  # some kernels run callbacks on a second thread

# The libraries loaded so far never become garbage. Searching them for it would stall a drag.
gc.freeze()


def explore(
    draw: Drawing,
    controls: Mapping[str, Control],
    *,
    panels: int | Sequence[float] = 1,
    height: float = 3.5,
    stacked: bool = False,
) -> None:
    """Show controls above a plot that follows them.

    `draw(ax, **settings)` draws on Matplotlib axes and returns a sentence for the caption.
    `controls` has one control for each of its settings. With several `panels` (a number, or
    their relative sizes), `draw` takes that many axes: side by side, or else `stacked`.
    """
    explorer = Explorer(draw, controls, _shape(panels, height, stacked))
    for earlier in [other for other in open_explorers if explorer.replaces(other)]:
        earlier.close()
        gc.collect()  # a figure is a few large buffers in a cycle, which Python is slow to notice
    open_explorers.append(explorer)
    explorer.show()


def figure(
    draw: Drawing, *, panels: int | Sequence[float] = 1, height: float = 3.5, stacked: bool = False
) -> None:
    """Show a still picture above its caption. The arguments are those of `explore`."""
    with _course_style():
        scene = Scene(draw, _shape(panels, height, stacked))
        _display(scene, _caption_of(scene), widget=None)


class Explorer:
    """The controls, the two layers of the plot, and the scene that the layers show."""

    def __init__(self, draw: Drawing, controls: Mapping[str, Control], shape: Shape) -> None:
        _check_arguments(draw, controls, shape)
        self.draw, self.shape = with_current_globals(draw), shape
        self.controls = {name: make() for name, make in controls.items()}
        self.opening = self.settings
        self.scene: Scene | None = None
        self._earlier_scenes: deque[Scene] = deque(maxlen=6)  # for dragging back and forth
        self.error: Exception | None = None
        self.caption = ""
        self._cell, self._run = _running_cell()
        self._paused = False
        self._build_widgets()
        self.redraw()
        self.back.value = markup.back_layer(self.scene.backdrop if self.scene else "", shape.height)

    @property
    def settings(self) -> dict[str, Any]:
        values = {name: control.value for name, control in self.controls.items()}
        # The browser's arithmetic can send 0.30000000000000004 for 0.3.
        return {name: float(f"{v:.12g}") if type(v) is float else v for name, v in values.items()}

    def set(self, **settings: Any) -> None:
        """Move several controls, and draw once."""
        self._paused = True
        try:
            for name, value in settings.items():
                self.controls[name].value = value
        finally:
            self._paused = False
        self.redraw()

    def redraw(self, _change: object = None) -> None:
        if self._paused:
            return
        with _course_style():
            try:
                self.front.value = self._next_frame()
                self.error = None
            except Exception as error:
                self.scene, self.error, self.caption = None, error, _describe(error, self.draw)
                self.front.value = markup.error_layer(self.caption, self.shape.height)

    def show(self) -> None:
        with _course_style():
            _display(self.scene, self.caption, self.widget)

    def replaces(self, other: "Explorer") -> bool:
        """Whether `other` came from an earlier run of the same cell."""
        return self._cell is not None and self._cell == other._cell and self._run != other._run

    def close(self) -> None:
        open_explorers.remove(self)
        _close(self.widget)

    def _next_frame(self) -> str:
        draw = partial(self.draw, **self.settings)
        shown = self.scene
        self.scene = self._reuse_a_scene(draw) or Scene(draw, self.shape)
        if self.scene is shown:
            self.back.value = markup.back_layer(self.scene.backdrop, self.shape.height)
            elements = self.scene.foreground()
        else:
            # A new backdrop travels with its marks, so the two are never seen out of step.
            elements = self.scene.backdrop + self.scene.foreground()
        self.caption = _caption_of(self.scene)
        return markup.front_layer(elements, self.shape.height, self.caption)

    def _reuse_a_scene(self, draw: Drawing) -> Scene | None:
        """The scene on show or an earlier one, with the new marks, if its backdrop suits them."""
        if self.scene is None or (needed := self.scene.replace_marks(draw)) is None:
            return None
        if needed == self.scene.fingerprint:
            return self.scene
        if not self.scene.marks_alter_backdrop:
            self._earlier_scenes.append(self.scene)
        for scene in self._earlier_scenes:
            if scene.fingerprint == needed:
                self._earlier_scenes.remove(scene)
                return scene if scene.replace_marks(draw) == needed else None
        return None

    def _build_widgets(self) -> None:
        labelled = [c for c in self.controls.values() if not isinstance(c, widgets.Checkbox)]
        letters = max((len(control.description) for control in labelled), default=0)
        label_width = round(7.6 * letters) + 24
        for control in labelled:
            control.style.description_width = f"{label_width}px"
        for control in self.controls.values():
            control.observe(self.redraw, "value")
        columns = f"repeat(auto-fit, minmax(min(100%, {max(label_width + 160, 300)}px), 1fr))"
        grid = widgets.GridBox(
            list(self.controls.values()), layout={"grid_template_columns": columns, "flex": "1"}
        )
        reset = widgets.Button(description="Reset", layout={"width": "72px", "flex": "none"})
        reset.on_click(lambda _: self.set(**self.opening))
        self.back, self.front = (
            widgets.HTML(layout={"grid_area": "1 / 1", "margin": "0"}).add_class("bayescog-layer")
            for _ in range(2)
        )
        self.widget = widgets.VBox(
            [
                widgets.HTML(markup.STYLE, layout={"display": "none"}),
                widgets.HBox([grid.add_class("bayescog-controls"), reset]),
                widgets.GridBox([self.back, self.front], layout={"grid_template_columns": "100%"}),
            ]
        ).add_class("bayescog-explorer")


@contextmanager
def _course_style() -> Iterator[None]:
    with _matplotlib_lock, matplotlib.rc_context(MATPLOTLIB_STYLE):
        yield


def _shape(panels: int | Sequence[float], height: float, stacked: bool) -> Shape:
    sizes = [1.0] * panels if isinstance(panels, int) else list(panels)
    if not (1 <= len(sizes) <= 24 and min(sizes) > 0 and 0 < height <= 40):
        raise ValueError(
            "Ask for 1 to 24 panels of positive size, and a height of up to 40 inches; "
            f"got panels={panels} and height={height}."
        )
    return Shape(sizes, height, stacked)


def _check_arguments(draw: Drawing, controls: Mapping[str, Control], shape: Shape) -> None:
    for name, control in controls.items():
        if not callable(control):
            raise ValueError(
                f"{name!r} needs a control made by slider, ladder, choice, switch or textbox; "
                f"got {control!r}."
            )
    try:
        inspect.signature(draw).bind(*shape.sizes, **controls)
    except TypeError as error:
        raise ValueError(
            f"The drawing function must take {len(shape.sizes)} axes, "
            f"then the settings {list(controls)}: {error}."
        ) from None


def _caption_of(scene: Scene) -> str:
    if not isinstance(scene.caption, str):
        raise TypeError("The drawing function must return a sentence, to serve as the caption.")
    return scene.caption


def _describe(error: Exception, draw: Drawing) -> str:
    steps = traceback.extract_tb(error.__traceback__)
    own_steps = [step for step in steps if step.name == getattr(draw, "__name__", None)]
    place = f", from the line: {own_steps[-1].line}" if own_steps else ""
    return f"{error}\n\n({type(error).__name__}{place})"


def _display(scene: Scene | None, caption: str, widget: widgets.Widget | None) -> None:
    """One output in three forms: live for JupyterLab, a picture for readers, text for nbval."""
    forms: dict[str, Any] = widget._repr_mimebundle_() if widget else {}
    forms["text/plain"] = caption
    metadata = {}
    if scene:
        forms["image/png"] = b64encode(scene.png()).decode()
        metadata["image/png"] = {"width": round(WIDTH_INCHES * PIXELS_PER_INCH), "alt": caption}
    display(forms, metadata=metadata, raw=True)
    display({"text/html": markup.still_caption(caption, has_controls=bool(widget))}, raw=True)


def _running_cell() -> tuple[str | None, str | None]:
    """The ids of the notebook cell and of this run of it, where the front end sends them."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    return request.get("metadata", {}).get("cellId"), request.get("msg_id")


def _close(widget: widgets.Widget) -> None:
    """ipywidgets keeps every widget alive, down to its layout and style, until it is closed."""
    parts = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    for part in (*getattr(widget, "children", ()), *parts):
        _close(part)
    widget.close()
