"""What the marks are made of: a role's look, checked arrays, and cheap Matplotlib artists.

Nothing here reads the axes, so an explorer can keep its backdrop from one move to the next.
Nothing takes part in the layout, so the axes stay still as the marks move.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.path import Path

from bayescog_helpers.drawing.style import LOOKS, Role


def look_of(role: str) -> Role:
    if role in LOOKS:
        return LOOKS[role]
    if str(role).startswith("#"):
        return Role(role, "solid", "o", 1)
    raise ValueError(
        f"There is no role called {role!r}. Choose from: {', '.join(LOOKS)}, "
        "or give a colour such as '#0b7a85'."
    )


def matched(**named: Any) -> list[np.ndarray]:
    """The arguments as arrays of one shape. A masked number becomes NaN, and so is not drawn."""
    arrays = [
        np.atleast_1d(each.astype(float).filled(np.nan) if np.ma.is_masked(each) else each)
        for each in named.values()
    ]
    try:
        return list(np.broadcast_arrays(*arrays))
    except ValueError:
        sizes = ", ".join(
            f"{name} has {' × '.join(map(str, array.shape))}"
            for name, array in zip(named, arrays, strict=True)
            if array.size != 1
        )
        raise ValueError(f"These need the same number of values, but {sizes}.") from None


def add_line(
    ax: Axes, x: np.ndarray, y: np.ndarray, defaults: dict[str, Any], keywords: dict[str, Any]
) -> None:
    """One artist, with a stroke for each row of x and y."""
    if y.ndim > 1 and len(y) > 1:
        gap = np.full((len(y), 1), np.nan)  # a NaN lifts the pen between rows
        x, y = np.hstack([x, gap]), np.hstack([y, gap])
    look: dict[str, Any] = defaults | normalize_kwargs(keywords, Line2D) | {"in_layout": False}
    if {x.dtype.kind, y.dtype.kind} <= set("biuf") and not {"scalex", "scaley"} & set(look):
        ax.add_line(Line2D(x.ravel(), y.ravel(), **look))
        _rescale_later(ax)
    else:
        ax.plot(x.ravel(), y.ravel(), **look)  # slower, but it can read words and dates


def add_rectangles(
    ax: Axes, corners: np.ndarray, role: str, label: str, keywords: dict[str, Any]
) -> None:
    """Join the rectangles into one path: the cost of a frame goes by paths, not by corners."""
    look, keywords = look_of(role), normalize_kwargs(keywords, PolyCollection)
    defaults = {
        "facecolor": to_rgba(look.colour, look.fill_opacity),
        "edgecolor": look.colour,
        "linestyle": "solid" if keywords.get("linewidth") == 0 else look.line,
        "linewidth": 1.3,
        "label": label,
    }
    corners = corners[np.isfinite(corners.astype(float)).all(axis=(1, 2))]
    path = Path.make_compound_path_from_polys(corners)
    add_areas(ax, [path], corners.reshape(-1, 2), **defaults | keywords)


def add_areas(ax: Axes, paths: Sequence[Any], extent: np.ndarray, **keywords: Any) -> None:
    collection = _Areas([], **keywords | {"in_layout": False})
    collection.set_verts_and_codes([p.vertices for p in paths], [p.codes for p in paths])
    ax.add_collection(collection, autolim=False)
    ax.update_datalim(extent)
    _rescale_later(ax)


class _Areas(PolyCollection):
    """Leaves out the corners that are too slight to see, as Matplotlib does for lines."""

    def draw(self, renderer: Any) -> None:
        paths: Any = self.get_paths()
        place = self.get_transform()
        whole = list(paths)
        for number, path in enumerate(whole):
            if len(path) > 100:
                seen: Any = Path(place.transform(path.vertices), path.codes).cleaned(simplify=True)
                paths[number] = Path(
                    place.inverted().transform(seen.vertices[:-1]), seen.codes[:-1]
                )
        try:
            super().draw(renderer)
        finally:
            paths[:] = whole


def _rescale_later(ax: Axes) -> None:
    ax.plot()  # an empty plot marks the limits as stale, where autoscale_view would work them out
