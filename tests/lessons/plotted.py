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
    """`which` is a label, a role or a colour. All the marks that match it are joined."""

    def __init__(self, ax):
        self.ax = ax

    @property
    def texts(self):
        return [text.get_text() for text in self.ax.texts]

    def place_of(self, words):
        """The point that these words are written at, or beside."""
        [text] = [text for text in self.ax.texts if text.get_text() == words]
        return tuple(getattr(text, "xy", text.get_position()))

    def points(self, which):
        """x and y of the curves, segments and dots."""
        return _points(self._lines(which))

    def dots(self, which, *, filled=None):
        """x and y of the markers alone: all of them, or just the filled or the hollow."""
        lines = [line for line in self._lines(which) if line.get_marker() != "None"]
        hollow = [line.get_markerfacecolor() in ("white", "none") for line in lines]
        return _points(line for line, each in zip(lines, hollow, strict=True) if each != filled)

    def strokes(self, which):
        """The points of each unbroken line, such as a segment, an error bar or an arrow."""
        lines = [line.get_xydata() for line in self._lines(which) if line.get_linestyle() != "None"]
        runs = [np.split(xy, np.flatnonzero(np.isnan(xy).any(axis=1))) for xy in lines]
        strokes = [run[~np.isnan(run).any(axis=1)] for line in runs for run in line]
        return [stroke for stroke in strokes if len(stroke)]

    def at(self, which, x):
        """The height of one curve above x."""
        return np.interp(x, *self.points(which))

    def outlines(self, which):
        """The corners of each bar, tint or contour."""
        areas = _matching(self.ax.collections, which, _fill_of)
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

    def covers(self, which, points):
        """How many coats of tint, or sets of bars, lie over each point."""
        areas = _matching(self.ax.collections, which, _fill_of)
        return sum(path.contains_points(points) for area in areas for path in area.get_paths())

    def _lines(self, which):
        return _matching(self.ax.lines, which, lambda line: line.get_color())


def _points(lines):
    points = np.concatenate([np.empty((0, 2)), *(line.get_xydata() for line in lines)])
    return points[~np.isnan(points).any(axis=1)].T


def _fill_of(area):
    return next(iter(area.get_facecolor()), "white")


def _matching(marks, which, colour_of):
    found = [mark for mark in marks if mark.get_label() == which]
    if not found and (which in COLOURS or which.startswith("#")):
        colour = to_rgb(COLOURS.get(which, which))
        found = [mark for mark in marks if to_rgb(colour_of(mark)) == colour]
    assert found, f"nothing is drawn as {which!r}"
    return found
