"""Labels, limits and ticks, for one panel or several."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes


def set_axes(
    axes: Axes | Sequence[Axes],
    x: Any = None,
    y: Any = None,
    title: Any = None,
    *,
    xticks: Any = None,
    yticks: Any = None,
    hidden: bool = False,
    **settings: Any,
) -> None:
    """Label the axes and fix their limits. `x` and `y` are each (label, low, high), or a part.

    Ticks are numbers, names, or (places, names). Names alone go at 0, 1, 2 and so on, from the
    left or from the top, and set the limits. Of panels in a row, only the first gets the y label
    and y names. A list gives each its own title or x label. Other settings go to `ax.set`.
    """
    panels: list[Any] = (
        list(np.ravel(np.array(axes, dtype=object))) if np.iterable(axes) else [axes]
    )
    (xlabel, xlim), (ylabel, ylim) = _label_and_limits(x, "x"), _label_and_limits(y, "y")
    xplaces, xnames, xspan = _places_and_names(xticks)
    yplaces, ynames, yspan = _places_and_names(yticks)
    xlabels, titles = _one_each(xlabel, panels, "x labels"), _one_each(title, panels, "titles")
    for ax, own_xlabel, own_title in zip(panels, xlabels, titles, strict=True):
        first = ax is panels[0] or starts_a_row(ax)
        if settings:
            ax.set(**settings)  # a new scale would undo the ticks
        if xplaces is not None:
            ax.set_xticks(xplaces, xnames)
        if yplaces is not None:
            ax.set_yticks(yplaces, ynames if first or not ynames else [""] * len(ynames))
        for setter, value in [
            (ax.set_xlim, xlim or xspan),  # after the ticks, which would widen the limits
            (ax.set_ylim, ylim or (yspan and yspan[::-1])),
            (ax.set_xlabel, own_xlabel),
            (ax.set_ylabel, ylabel if first else None),
            (ax.set_title, own_title),
        ]:
            if value is not None:
                setter(value)
        if hidden:
            ax.set_axis_off()


def headroom(peak: float, least: float = 1) -> float:
    """An axis limit above `peak`: `least`, doubled as often as needed.

    A limit that moves in steps lets the eye compare one frame with the next.

    >>> headroom(9.3, least=4)
    16.0
    """
    return float(least * 2 ** np.ceil(np.log2(max(1.03 * peak / least, 1))))


def starts_a_row(ax: Any) -> bool:
    """On a phone the panels are stacked, and each then needs its own y label and names."""
    place = ax.get_subplotspec()
    return bool(place and place.is_first_col())


def _label_and_limits(axis: Any, name: str) -> tuple[Any, Any]:
    if axis is None or isinstance(axis, str):
        return axis, None
    parts = list(axis) if np.iterable(axis) else [axis]
    if parts and all(isinstance(part, str) for part in parts):
        return parts, None
    if len(parts) in (2, 3) and not any(np.iterable(end) for end in parts[-2:]):
        if len(parts) == 2:
            return None, tuple(parts)
        if np.iterable(parts[0]):
            return parts[0], tuple(parts[1:])
    raise ValueError(f"Give {name} as (label, low, high), (low, high) or a label, not {axis!r}.")


def _places_and_names(ticks: Any) -> tuple[Any, Any, Any]:
    """Also the limits that a row of names needs."""
    if ticks is None:
        return None, None, None
    ticks = list(ticks)
    if ticks and isinstance(ticks[0], str):
        return list(range(len(ticks))), ticks, (-0.6, len(ticks) - 0.4)
    if len(ticks) == 2 and np.iterable(ticks[0]):
        places, names = map(list, ticks)
        if len(places) != len(names):
            raise ValueError(f"The ticks have {len(places)} places, but {len(names)} names.")
        return places, names, None
    return ticks, None, None


def _one_each(words: Any, panels: list[Any], what: str) -> list[Any]:
    each = [words] * len(panels) if words is None or isinstance(words, str) else list(words)
    if len(each) != len(panels):
        raise ValueError(f"Give one of the {what} for each panel: {len(panels)}, not {len(each)}.")
    return each
