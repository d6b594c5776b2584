"""Reads values off a drawing, as a reader would: by a mark's colour or its name in the legend."""

import numpy as np
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

from bayescog_helpers import COLOURS


def plot_plainly(draw, panels, **settings):
    count = panels if isinstance(panels, int) else len(panels)
    axes = Figure().subplots(1, count, squeeze=False)[0]
    draw(*axes, **settings)
    return [Panel(ax) for ax in axes]


class Panel:
    """In each method, `which` is a label or a role. All the marks that match are joined."""

    def __init__(self, ax):
        self.ax = ax

    @property
    def texts(self):
        return [text.get_text() for text in self.ax.texts]

    def points(self, which):
        """x and y of the curves and dots."""
        lines = _matching(self.ax.lines, which, lambda line: line.get_color())
        points = np.concatenate([line.get_xydata() for line in lines])
        return points[~np.isnan(points).any(axis=1)].T

    def at(self, which, x):
        """The height of one curve above x."""
        return np.interp(x, *self.points(which))

    def outlines(self, which):
        """The corners of each bar, tint or contour."""
        areas = _matching(self.ax.collections, which, lambda area: area.get_facecolor()[0])
        paths = [path for area in areas for path in area.get_paths()]
        return [
            corners[:-1]  # the last only closes the outline
            for path in paths
            for corners in np.split(path.vertices, np.flatnonzero(path.codes == path.MOVETO)[1:])
        ]

    def bars(self, which, *, horizontal=False):
        """The place and the length of each bar."""
        corners = np.array([bar for bar in self.outlines(which) if len(bar) == 4])
        across, along = corners.T[::-1] if horizontal else corners.T
        return across.mean(axis=0), along[1] - along[0]


def _matching(marks, which, colour_of):
    found = [mark for mark in marks if mark.get_label() == which]
    if not found and which in COLOURS:
        found = [mark for mark in marks if to_rgb(colour_of(mark)) == to_rgb(COLOURS[which])]
    assert found, f"nothing is drawn as {which!r}"
    return found
