"""Marks in the course's style. Apart from text, a call adds a few artists, however much it draws.

A `role` is a key of `style.LOOKS`, or a colour such as "#0b7a85". A `label` puts the mark in the
legend. Other keywords go to Matplotlib.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from contourpy import contour_generator
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.text import Text
from numpy.typing import ArrayLike

from bayescog_helpers.drawing.artists import add_areas, add_line, add_rectangles, look_of, matched
from bayescog_helpers.drawing.style import COLOURS

# How text lines up with its point, and the gap between them in points.
SIDES = {
    "above": ("center", "bottom", (0, 2)),
    "below": ("center", "top", (0, -4)),
    "left": ("right", "center", (-4, 0)),
    "right": ("left", "center", (4, 0)),
}


def curve(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    role: str,
    label: str = "",
    *,
    tint: bool = False,
    size: float | None = None,
    **keywords: Any,
) -> None:
    """A line through (x, y), or one for each row of `y`.

    `tint` shades the area under it. A `size` puts the role's marker on each point.
    """
    look = look_of(role)
    defaults: dict[str, Any] = {"color": look.colour, "linestyle": look.line, "label": label}
    if size is not None:
        defaults |= {"marker": look.marker, "markersize": size}
    x, y = matched(x=x, y=y)
    if tint:
        shade(ax, x, y, role)
    add_line(ax, x, y, defaults, keywords)


def dots(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    role: str,
    label: str | tuple[str, str] = "",
    *,
    size: float = 8,
    filled: ArrayLike | None = None,
    error: ArrayLike | None = None,
    **keywords: Any,
) -> None:
    """A marker at each (x, y), with a stroke that reaches `error` above and below it.

    `filled` is False for hollow markers. Give it True or False for each point to draw both kinds,
    and a pair of labels to name them: the filled, then the hollow.
    """
    look = look_of(role)
    defaults: dict[str, Any] = {"color": look.colour, "linestyle": "none", "marker": look.marker}
    defaults |= {"markersize": size, "markeredgecolor": "white", "markeredgewidth": 0.7}
    if error is not None:
        x, y, error = matched(x=x, y=y, error=error)
        segments(ax, x, y - error, x, y + error, role, linewidth=1.5)
        defaults["markeredgewidth"] = 0  # a white rim would cut the stroke
    if filled is None:
        x, y = matched(x=x, y=y)
        add_line(ax, x, y, defaults | {"label": label}, keywords)
        return
    defaults |= {"markeredgecolor": keywords.get("color", look.colour), "markeredgewidth": 1.2}
    x, y, fills = matched(x=x, y=y, filled=filled)
    kinds = [True, False] if np.ndim(filled) or isinstance(label, tuple) else [bool(filled)]
    labels = label if isinstance(label, tuple) else (label, "")
    for kind, name in zip(kinds, labels, strict=False):
        face = {} if kind else {"markerfacecolor": "white"}
        chosen = fills == kind
        add_line(ax, x[chosen], y[chosen], defaults | face | {"label": name}, keywords)


def segments(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    to_x: ArrayLike,
    to_y: ArrayLike,
    role: str,
    label: str = "",
    **keywords: Any,
) -> None:
    """A thin, solid stroke from each (x, y) to its (to_x, to_y)."""
    x, y, to_x, to_y = (each.ravel() for each in matched(x=x, y=y, to_x=to_x, to_y=to_y))
    defaults = {"color": look_of(role).colour, "linewidth": 1, "label": label}
    add_line(ax, np.column_stack([x, to_x]), np.column_stack([y, to_y]), defaults, keywords)


def shade(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    role: str,
    label: str = "",
    *,
    base: ArrayLike = 0,
    opacity: float = 0.18,
) -> None:
    """A tint between the curve (x, y) and `base`, or one for each row. A NaN leaves a gap."""
    table = np.stack(matched(x=x, y=y, base=base), axis=-1).astype(float)
    outlines = []
    for row in table if table.ndim > 2 else [table]:
        known = np.concatenate([[False], np.isfinite(row).all(axis=1), [False]])
        for start, stop in np.flatnonzero(np.diff(known)).reshape(-1, 2):
            run = row[start:stop]
            corners = np.vstack([run[:, :2], run[::-1, ::2], run[:1, :2]])
            outlines.append(Path(corners, closed=True))
    extent = np.vstack([np.empty((0, 2)), *(np.asarray(each.vertices) for each in outlines)])
    tint = to_rgba(look_of(role).colour, opacity)
    add_areas(ax, outlines, extent, facecolor=tint, linewidth=0, label=label)


def bars(
    ax: Axes,
    x: ArrayLike,
    heights: ArrayLike,
    role: str,
    label: str = "",
    *,
    width: ArrayLike = 0.8,
    base: ArrayLike = 0,
    horizontal: bool = False,
    tags: Callable[[float], str] | Sequence[str] | None = None,
    inside: float = np.inf,
    **keywords: Any,
) -> None:
    """Bars centred on `x` that rise from `base`, or run to the right if `horizontal`.

    `tags` go at the bars' ends: a word for each, or a function that puts a height into words.
    A bar longer than `inside` holds its tag.
    """
    x, heights, width, base = matched(x=x, heights=heights, width=width, base=base)
    left, right, top = x - width / 2, x + width / 2, base + heights
    corners = np.array([[left, base], [left, top], [right, top], [right, base]]).transpose(2, 0, 1)
    add_rectangles(ax, corners[..., ::-1] if horizontal else corners, role, label, keywords)
    if tags is None:
        return
    words = [tags(height) for height in heights] if callable(tags) else tags
    sides = ("left", "right") if horizontal else ("below", "above")
    ink = "#ffffff" if look_of(role).fill_opacity > 0.6 else "data"
    columns = matched(heights=heights, tags=words)
    for place, end, height, tag in zip(x, top, *columns, strict=True):
        within = bool(abs(height) > inside)
        across, up = (end, place) if horizontal else (place, end)
        side = sides[bool(height >= 0) != within]
        write(ax, across, up, tag, ink if within else "data", side=side)


def grouped_bars(ax: Axes, *series: tuple[ArrayLike, str, str], **keywords: Any) -> None:
    """Bars side by side at 0, 1, 2 and so on. Each series is (heights, role, label)."""
    for number, (heights, role, label) in enumerate(series):
        step = 0.76 / len(series)
        x = np.arange(np.size(heights)) + step * (number - (len(series) - 1) / 2)
        look: dict[str, Any] = {"width": 0.9 * step} | keywords
        bars(ax, x, heights, role, label, **look)


def boxes(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    width: ArrayLike,
    height: ArrayLike,
    role: str,
    label: str = "",
    **keywords: Any,
) -> None:
    """A rectangle centred on each (x, y)."""
    x, y, width, height = (each.ravel() for each in matched(x=x, y=y, width=width, height=height))
    bars(ax, x, height, role, label, width=width, base=y - height / 2, **keywords)


def contours(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    density: ArrayLike,
    role: str,
    label: str = "",
    *,
    levels: ArrayLike | None = None,
    opacity: float = 0.25,
) -> None:
    """A map of `density[row of y, column of x]`, with a coat of tint above each of the `levels`.

    Left alone, they are sixths of its peak.
    """
    outliner, density = _outliner(x, y, density)
    if levels is None:
        peak = density.max(where=np.isfinite(density), initial=0)
        levels = peak * np.array([0.1, 1, 2, 3, 4, 5]) / 6
    regions = [outliner.filled(level, np.inf) for level in np.ravel(levels)]
    paths = [Path(points[0], codes[0]) for points, codes in regions if points[0] is not None]
    extent = np.column_stack([np.take(x, [0, -1]), np.take(y, [0, -1])])
    tint = to_rgba(look_of(role).colour, opacity)
    add_areas(ax, paths, extent, facecolor=tint, linewidth=0, label=label)


def contour_line(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    surface: ArrayLike,
    role: str,
    label: str = "",
    *,
    level: float = 0,
    **keywords: Any,
) -> None:
    """The line along which `surface[row of y, column of x]` crosses `level`."""
    pieces = _outliner(x, y, surface)[0].lines(level)
    gap = np.full((1, 2), np.nan)  # a NaN lifts the pen between pieces
    points = np.vstack([gap, *(part for piece in pieces for part in (piece, gap))])
    curve(ax, points[:, 0], points[:, 1], role, label, **keywords)


def guide(ax: Axes, *, x: float | None = None, y: float | None = None, label: str = "") -> None:
    """A thin grey reference line: upright at `x`, level at `y`."""
    look: dict[str, Any] = {"color": COLOURS["neutral"], "linewidth": 1, "zorder": 0.9}
    look |= {"label": label, "in_layout": False}
    if x is not None:
        ax.add_artist(Line2D([x, x], [0, 1], transform=ax.get_xaxis_transform(), **look))
    if y is not None:
        ax.add_artist(Line2D([0, 1], [y, y], transform=ax.get_yaxis_transform(), **look))


def diagonal(ax: Axes, low: float, high: float, label: str = "") -> None:
    """A thin grey line along which y equals x."""
    segments(ax, low, low, high, high, "neutral", label, zorder=1.9)  # under the dots


def write(
    ax: Axes,
    x: ArrayLike,
    y: ArrayLike,
    words: Any,
    role: str = "data",
    *,
    side: str | None = None,
    **keywords: Any,
) -> None:
    """Words centred on each (x, y), or just to one `side`: above, below, left or right."""
    if side is not None and side not in SIDES:
        raise ValueError(f"There is no side called {side!r}. Choose from: {', '.join(SIDES)}.")
    across, up, gap = SIDES[side] if side else ("center", "center", None)
    look = {"color": look_of(role).colour, "horizontalalignment": across, "verticalalignment": up}
    given: dict[str, Any] = look | normalize_kwargs(keywords, Text) | {"in_layout": False}
    listed = words if isinstance(words, str) or not np.iterable(words) else list(words)
    columns = matched(x=x, y=y, words=np.array(listed, dtype=object))
    for at_x, at_y, word in zip(*(column.ravel() for column in columns), strict=True):
        if word == "" or not np.isfinite(at_x + at_y):
            continue
        if gap:
            offset: dict[str, Any] = {"textcoords": "offset points", "annotation_clip": False}
            ax.annotate(str(word), (at_x, at_y), gap, **offset, **given)
        else:
            ax.text(at_x, at_y, str(word), **given)


def _outliner(x: ArrayLike, y: ArrayLike, surface: ArrayLike) -> tuple[Any, np.ndarray]:
    surface = matched(surface=surface)[0].astype(float)
    needed = np.shape(x) if np.ndim(x) == 2 else (np.size(y), np.size(x))
    if surface.shape != needed:
        raise ValueError(
            f"A map needs a row for each y and a column for each x, which is the shape {needed}, "
            f"but this one has the shape {surface.shape}."
        )
    kinds: dict[str, Any] = {"fill_type": "ChunkCombinedCode", "line_type": "Separate"}
    return contour_generator(x, y, surface, **kinds), surface
