"""Marks in the course's style. Each call adds one or two artists, however much it draws.

A `role` is a key of `style.ROLES`. A `label` puts the mark in the legend.
Other keywords go to Matplotlib.
"""

from typing import Any

import numpy as np
from contourpy import contour_generator
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.path import Path
from numpy.typing import ArrayLike

from bayescog_helpers.drawing.style import COLOURS, ROLES, Role


def curve(
    ax: Axes, x: ArrayLike, y: ArrayLike, role: str, label: str = "", **keywords: Any
) -> None:
    """A line through (x, y). Give `y` several rows to draw one line for each."""
    look = _look(role)
    x, y = np.broadcast_arrays(np.atleast_2d(x), np.atleast_2d(y))
    if len(y) > 1:
        gap = np.full((len(y), 1), np.nan)  # a NaN lifts the pen between rows
        x, y = np.hstack([x, gap]), np.hstack([y, gap])
    defaults: dict[str, Any] = {"color": look.colour, "linestyle": look.line, "label": label}
    ax.plot(x.ravel(), y.ravel(), **defaults | keywords)


def dots(ax: Axes, x: ArrayLike, y: ArrayLike, role: str, label: str = "", **keywords: Any) -> None:
    """A marker at each (x, y)."""
    defaults: dict[str, Any] = {
        "linestyle": "none",
        "marker": _look(role).marker,
        "markersize": 8,
        "markeredgecolor": "white",
        "markeredgewidth": 0.7,
    }
    curve(ax, x, y, role, label, **defaults | keywords)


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
    """A tint between the curve (x, y) and `base`."""
    x, y, base = np.broadcast_arrays(x, y, base)
    outline = np.column_stack([np.append(x, x[::-1]), np.append(y, base[::-1])])
    tint = to_rgba(_look(role).colour, opacity)
    _add_polygons(ax, outline[np.newaxis], facecolor=tint, linewidth=0, label=label)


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
    **keywords: Any,
) -> None:
    """Bars centred on `x` that rise from `base`, or run to the right if `horizontal`."""
    look = _look(role)
    x, heights, width, base = np.broadcast_arrays(np.atleast_1d(x), heights, width, base)
    left, right, top = x - width / 2, x + width / 2, base + heights
    corners = np.array([[left, base], [left, top], [right, top], [right, base]]).transpose(2, 0, 1)
    defaults: dict[str, Any] = {
        "facecolor": to_rgba(look.colour, look.fill_opacity),
        "edgecolor": look.colour,
        "linestyle": "solid" if keywords.get("linewidth") == 0 else look.line,
        "linewidth": 1.3,
        "label": label,
    }
    _add_polygons(ax, corners[..., ::-1] if horizontal else corners, **defaults | keywords)


def contours(
    ax: Axes, x: ArrayLike, y: ArrayLike, density: ArrayLike, role: str, label: str = ""
) -> None:
    """A map of `density[row of y, column of x]`: darker where higher, in sixths of its peak."""
    density = np.asarray(density, dtype=float)
    outliner = contour_generator(x, y, density, fill_type="ChunkCombinedCode")
    tint, peak = to_rgba(_look(role).colour, 0.25), density.max()
    regions = [outliner.filled(peak * sixths / 6, np.inf) for sixths in (0.1, 1, 2, 3, 4, 5)]
    paths = [Path(points[0], codes[0]) for points, codes in regions if points[0] is not None]  # type: ignore[misc]
    _add_paths(
        ax,
        paths,
        np.c_[np.take(x, [0, -1]), np.take(y, [0, -1])],
        facecolor=tint,
        linewidth=0,
        label=label,
    )


def guide(ax: Axes, *, x: float | None = None, y: float | None = None, label: str = "") -> None:
    """A thin grey reference line: upright at `x`, level at `y`."""
    look: dict[str, Any] = {"color": COLOURS["neutral"], "linewidth": 1, "zorder": 0.9}
    if x is not None:
        ax.add_artist(
            Line2D([x, x], [0, 1], transform=ax.get_xaxis_transform(), label=label, **look)
        )
    if y is not None:
        ax.add_artist(
            Line2D([0, 1], [y, y], transform=ax.get_yaxis_transform(), label=label, **look)
        )


def headroom(peak: float, least: float = 1) -> float:
    """An axis limit above `peak`: `least`, doubled as often as needed.

    A limit that moves in steps lets the eye compare one frame with the next.

    >>> headroom(9.3, least=4)
    16.0
    """
    return float(least * 2 ** np.ceil(np.log2(max(1.03 * peak / least, 1))))


def _look(role: str) -> Role:
    if role not in ROLES:
        raise ValueError(f"There is no role called {role!r}. Choose from: {', '.join(ROLES)}.")
    return ROLES[role]


def _add_polygons(ax: Axes, polygons: np.ndarray, **keywords: Any) -> None:
    """Join the polygons into one path: the cost of a frame goes by paths, not by corners."""
    _add_paths(
        ax, [Path.make_compound_path_from_polys(polygons)], polygons.reshape(-1, 2), **keywords
    )


def _add_paths(ax: Axes, paths: list[Any], extent: np.ndarray, **keywords: Any) -> None:
    collection = PolyCollection([], **keywords)
    collection.set_verts_and_codes([p.vertices for p in paths], [p.codes for p in paths])
    ax.add_collection(collection, autolim=False)
    ax.update_datalim(extent)
    ax.autoscale_view()
