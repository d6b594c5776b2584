"""The controls of an explorer. Each is a description, so one can serve several explorers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

MAX_PLACES = 2000  # heights in a sketch, or places to pick


@dataclass(frozen=True)
class Control:
    """`look` tells the view what to show. `options` are the values that it knows by number."""

    kind: str
    label: str
    opening: Any  # in the view's terms
    look: dict[str, Any]
    options: Sequence[Any] = ()

    def read(self, sent: Any) -> Any:
        """What the drawing function is given, for what the view sent."""
        match self.kind:
            case "slider" | "play":
                # The browser's arithmetic can send 0.30000000000000004 for 0.3.
                return float(f"{sent:.12g}") if self.look["decimals"] else round(sent)
            case "ladder" | "choice":
                return self.options[sent]
            case "point":
                return float(sent[0]), float(sent[1])
            case "sketch":
                return np.array(sent, dtype=float)
            case "picks":
                return [name for name, is_on in zip(self.options, sent, strict=True) if is_on]
        return sent


def slider(label: str, low: float, high: float, *, value: float, step: float = 1) -> Control:
    """A slider from `low` to `high`. It gives whole numbers if `low` and `step` are whole."""
    if not (-np.inf < low <= value <= high < np.inf and 0 < step <= high - low):
        raise ValueError(
            f"The slider {label!r} runs from {low} to {high}, so its value ({value}) "
            f"must lie in that range and its step ({step}) must fit inside it."
        )
    decimals = max(
        len(np.format_float_positional(float(f"{n:.12g}"), trim="-").partition(".")[2])
        for n in (low, step)
    )
    if decimals == 0 and value % 1:
        raise ValueError(f"To reach {value}, {label!r} needs a finer step, like step=0.01.")
    last = int((high - low) / step + 1e-9)
    look = {"low": float(low), "step": float(step), "last": last, "decimals": decimals}
    return Control("slider", label, float(value), look)


def play(label: str, low: float, high: float, *, value: float, step: float = 1) -> Control:
    """A slider with a Play button."""
    still = slider(label, low, high, value=value, step=step)
    return Control("play", label, still.opening, still.look)


def ladder(label: str, values: Iterable[float], *, value: float) -> Control:
    """A slider that steps through uneven values, such as 1, 2, 5, 10, 20, 50."""
    rungs = list(values)
    look = {"rungs": [f"{rung:.10g}" for rung in rungs]}
    return Control("ladder", label, _place_of(value, rungs, label), look, rungs)


def choice(label: str, options: Iterable[str] | Mapping[str, Any], *, value: Any = None) -> Control:
    """A menu of names, or of {name: value}. It opens on `value`, or else on the first."""
    named = options if isinstance(options, Mapping) else {name: name for name in options}
    values = list(named.values())
    opening = 0 if value is None and values else _place_of(value, values, label)
    return Control("choice", label, opening, {"names": [str(name) for name in named]}, values)


def switch(label: str, *, value: bool) -> Control:
    """A tick box."""
    return Control("switch", label, bool(value), {})


def textbox(label: str, *, value: str) -> Control:
    """A box to type in. The plot follows each key press."""
    if not isinstance(value, str):
        raise ValueError(f"{label!r} must open on text, in quotation marks, not {value!r}.")
    return Control("textbox", label, value, {})


def point(label: str, *, value: ArrayLike, panel: int = 0) -> Control:
    """An (x, y) that is dragged on the plot. The drawing function draws what stands there."""
    return Control("point", label, _numbers(value, (2,), label, "an (x, y)"), {"panel": panel})


def sketch(label: str, x: ArrayLike, *, value: ArrayLike, panel: int = 0) -> Control:
    """An array of heights over `x`, drawn on the plot. `value` is one height, or one for each."""
    size = _count(np.size(x), label)
    places = _numbers(x, (size,), label, "a list of numbers for x")
    if sorted(set(places)) != places:
        raise ValueError(f"The x of {label!r} must rise from each number to the next.")
    heights = np.full(size, value) if np.ndim(value) == 0 else value
    opening = _numbers(heights, (size,), label, f"one height, or {size}")
    return Control("sketch", label, opening, {"panel": panel, "x": places})


def picks(
    label: str, places: Mapping[Any, ArrayLike], *, value: Iterable[Any], panel: int = 0
) -> Control:
    """The list of those `places`, {name: (x, y)}, that are on. A click turns one on or off."""
    if not isinstance(places, Mapping):
        raise ValueError(f"{label!r} needs its places as {{name: (x, y)}}.")
    names, on = list(places), [value] if isinstance(value, str) else list(value)
    size = _count(len(names), label)
    spots = _numbers(list(places.values()), (size, 2), label, "an (x, y) for each name")
    chosen = {_place_of(name, names, label) for name in on}
    look = {"panel": panel, "names": [str(name) for name in names], "places": spots}
    return Control("picks", label, [place in chosen for place in range(size)], look, names)


def _place_of(value: Any, options: list[Any], label: str) -> int:
    for place, option in enumerate(options):
        if option is value or (np.isscalar(same := _equal(option, value)) and same):
            return place
    raise ValueError(f"{label!r} must open on one of {options}, not {value!r}.")


def _equal(first: Any, second: Any) -> Any:
    is_array = isinstance(first, np.ndarray) or isinstance(second, np.ndarray)
    return np.array_equal(first, second) if is_array else first == second


def _count(size: int, label: str) -> int:
    if not 1 <= size <= MAX_PLACES:
        raise ValueError(f"{label!r} needs from 1 to {MAX_PLACES:,} places, and has {size:,}.")
    return size


def _numbers(values: Any, shape: tuple[int, ...], label: str, wanted: str) -> Any:
    try:
        numbers = np.asarray(values, dtype=float)
        if numbers.shape == shape and np.isfinite(numbers).all():
            return numbers.tolist()
    except (TypeError, ValueError):
        pass
    raise ValueError(f"{label!r} needs {wanted}, with every number finite.")
