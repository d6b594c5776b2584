"""The controls of an explorer. Each function returns a recipe, so a control can be reused."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import ipywidgets as widgets
import numpy as np
from traitlets import CFloat, CInt

Control = Callable[[], widgets.ValueWidget]


# ipywidgets echoes each move back to the browser, which only delays the picture.
class _IntSlider(widgets.IntSlider):
    value = CInt().tag(sync=True, echo_update=False)


class _FloatSlider(widgets.FloatSlider):
    value = CFloat().tag(sync=True, echo_update=False)


def slider(label: str, low: float, high: float, *, value: float, step: float = 1) -> Control:
    """A slider from `low` to `high`. It gives whole numbers if `low` and `step` are whole."""
    if not (low <= value <= high and 0 < step <= high - low):
        raise ValueError(
            f"The slider {label!r} runs from {low} to {high}, so its value ({value}) "
            f"must lie in that range and its step ({step}) must fit inside it."
        )
    shared = {"description": label, "min": low, "max": high, "step": step, "value": value}
    decimals = max(
        len(np.format_float_positional(number, precision=10).partition(".")[2])
        for number in (float(low), float(step))
    )
    if decimals == 0:
        if value % 1:
            raise ValueError(f"To reach {value}, {label!r} needs a finer step, like step=0.01.")
        return partial(_IntSlider, **shared)
    return partial(_FloatSlider, readout_format=f".{decimals}f", **shared)


def ladder(label: str, values: Iterable[float], *, value: float) -> Control:
    """A slider that steps through uneven values, such as 1, 2, 5, 10, 20, 50."""
    rungs = {f"{rung:,.10g}": rung for rung in values}
    return _one_of(widgets.SelectionSlider, label, rungs, value)


def choice(label: str, options: Iterable[str] | Mapping[str, Any], *, value: Any = None) -> Control:
    """A menu of names, or of {name: value}. It opens on `value`, or else on the first."""
    named = options if isinstance(options, Mapping) else {name: name for name in options}
    opening = next(iter(named.values()), None) if value is None else value
    return _one_of(widgets.Dropdown, label, named, opening)


def switch(label: str, *, value: bool) -> Control:
    """A tick box."""
    return partial(widgets.Checkbox, description=label, value=value, indent=False)


def textbox(label: str, *, value: str) -> Control:
    """A box to type in. The plot follows each key press."""
    return partial(widgets.Text, description=label, value=value)


def _one_of(widget: Any, label: str, options: Mapping[str, Any], value: Any) -> Control:
    if any(isinstance(option, np.ndarray) for option in options.values()):
        raise ValueError(f"{label!r} cannot offer arrays. Offer their names, and look them up.")
    if value not in options.values():
        raise ValueError(f"{label!r} must open on one of {list(options.values())}, not {value!r}.")
    return partial(widget, description=label, options=list(options.items()), value=value)
