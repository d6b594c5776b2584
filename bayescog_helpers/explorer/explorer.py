"""`explore` joins controls to a drawing function. `figure` shows one that has no controls."""

import gc
import inspect
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from numbers import Integral
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from bayescog_helpers.explorer.controls import Control
from bayescog_helpers.explorer.plain import (
    FORMATS,
    Drawing,
    Shape,
    as_file,
    course_style,
    draw_plainly,
)
from bayescog_helpers.explorer.snapshot import snapshot
from bayescog_helpers.explorer.stills import show_still
from bayescog_helpers.explorer.widget import Explorer

# Each with the ids of its cell and of that run of it, where the front end sends them.
open_explorers: dict[Explorer, tuple[str | None, str | None]] = {}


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
    shape = _shape(panels, height, stacked)
    _check_controls(controls, shape)
    _check_arguments(draw, controls, shape)
    cell, run = _running_cell()
    for earlier, (its_cell, its_run) in list(open_explorers.items()):
        if cell is not None and its_cell == cell and its_run != run:
            del open_explorers[earlier]
            earlier.close()
            gc.collect()  # figures are large buffers in cycles, which Python is slow to notice
    explorer = Explorer(*snapshot((draw, dict(controls))), shape)
    open_explorers[explorer] = cell, run
    explorer.show()


def figure(
    draw: Drawing,
    *,
    panels: int | Sequence[float] = 1,
    height: float = 3.5,
    stacked: bool = False,
    settings: Mapping[str, Any] | None = None,
    save: str | os.PathLike[str] | None = None,
) -> None:
    """Show a still picture above its caption.

    `settings` go to `draw` by name. `save` names a .png, .svg or .pdf file to write as well.
    The other arguments are those of `explore`.
    """
    shape = _shape(panels, height, stacked)
    _check_arguments(draw, settings or {}, shape)
    path = None if save is None else Path(save).expanduser()
    if path and path.suffix[1:].lower() not in FORMATS:
        raise ValueError(f"End the file's name in .png, .svg or .pdf; got {path.name!r}.")
    with course_style():
        drawn, caption = draw_plainly(partial(draw, **settings or {}), shape)
        show_still(as_file(drawn, "png"), caption, of_explorer=False)
        if path:
            path.write_bytes(as_file(drawn, path.suffix[1:].lower()))


def _shape(panels: Any, height: float, stacked: bool) -> Shape:
    sizes = [1.0] * min(int(panels), 25) if isinstance(panels, Integral) else list(panels)
    if not (1 <= len(sizes) <= 24 and min(sizes) > 0 and 0 < height <= 40):
        raise ValueError(
            "Ask for 1 to 24 panels of positive size, and a height of up to 40 inches; "
            f"got panels={panels} and height={height}."
        )
    return Shape(sizes, height, stacked)


def _check_controls(controls: Mapping[str, Control], shape: Shape) -> None:
    for name, control in controls.items():
        if not isinstance(control, Control):
            raise ValueError(
                f"{name!r} needs a control made by slider, play, ladder, choice, switch, textbox, "
                f"point, sketch or picks; got {control!r}."
            )
        if (panel := control.look.get("panel", 0)) not in range(len(shape.sizes)):
            raise ValueError(
                f"{control.label!r} is on panel {panel}, but the panels are numbered "
                f"from 0 to {len(shape.sizes) - 1}."
            )


def _check_arguments(draw: Drawing, settings: Iterable[str], shape: Shape) -> None:
    try:
        inspect.signature(draw).bind(*shape.sizes, **dict.fromkeys(settings))
    except TypeError as error:
        raise ValueError(
            f"The drawing function must take {len(shape.sizes)} axes, "
            f"then the settings {list(settings)}: {error}."
        ) from None


def _running_cell() -> tuple[str | None, str | None]:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    return request.get("metadata", {}).get("cellId"), request.get("msg_id")
