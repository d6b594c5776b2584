"""A Matplotlib figure in two layers: a backdrop of axes and labels, and the marks on top."""

from functools import cache, cached_property
from typing import Any

import matplotlib
import numpy as np
from matplotlib.artist import Artist, setp
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.container import Container
from matplotlib.transforms import Bbox

from bayescog_helpers.explorer.plain import (
    Drawing,
    Shape,
    add_legend,
    call,
    legend_entries,
    settings_in,
)
from bayescog_helpers.explorer.svg import POINTS_PER_INCH, Canvas, to_svg
from bayescog_helpers.explorer.watching import LostTrack, Notes, WatchedAxes, WatchedFigure

LEGEND_LOOKS = """color linestyle linewidth marker markersize markerfacecolor markeredgecolor
    markeredgewidth fillstyle facecolor edgecolor hatch alpha visible""".split()  # noqa: SIM905


class Scene:
    """One drawing on a new figure. Later ones may borrow its backdrop, if theirs is the same."""

    def __init__(self, draw: Drawing, shape: Shape) -> None:
        self.draw, self.shape = draw, shape
        self.figure = WatchedFigure(dpi=POINTS_PER_INCH, layout="constrained")
        self.canvas = Canvas(self.figure)
        self.panels = shape.add_panels(self.figure, WatchedAxes)
        for number, ax in enumerate(self.panels):
            ax.number = number
        self._furniture = {part for ax in self.panels for part in ax.get_children()}
        self.caption, self.notes = self._run(draw, Notes(replay=False))
        self.can_be_reused = not self.notes.lost_track
        add_legend(self.figure)
        if engine := self.figure.get_layout_engine():
            engine.execute(self.figure)
        self.figure.set_layout_engine(None)
        self._split_into_layers()
        self._is_proved = False

    def replay(self, draw: Drawing) -> tuple[str, Notes]:
        """Put new marks in place of the old. Return the caption, and what the function did."""
        for ax in self.panels:
            for mark in self._marks(ax):
                if mark.axes:  # a contour takes its labels with it
                    mark.remove()
            ax.containers.clear()
            ax.relim()
            ax.dataLim = Bbox.null()  # relim keeps the least positive value
            ax.set_prop_cycle(None)
        self.figure.sca(self.panels[-1])
        return self._run(draw, Notes(replay=True))

    def suits(self, notes: Notes) -> bool:
        """Whether a run with these notes would have had this scene's axes, labels and legend."""
        return (
            not notes.lost_track
            and notes.settings == self.notes.settings
            and all(notes.reach[axis] == self.notes.reach[axis] for axis in self._free_axes)
        )

    def reuse(self, draw: Drawing) -> tuple[str, str] | Notes:
        """The caption and the front layer or, if this backdrop is the wrong one, the notes."""
        notes = Notes(replay=True, lost_track=True)
        try:
            caption, notes = self.replay(draw)
            if self.suits(notes) and self._overhang() == self._own_overhang:
                front = self._front()
                if self.prove():
                    return caption, front
        except (Exception, LostTrack):  # a real fault will show again on a new figure
            notes.lost_track = True
        return notes

    def prove(self) -> bool:
        """Replay the scene's own drawing, once. Some marks depend on when the axes were set."""
        if self.can_be_reused and not self._is_proved:
            self._is_proved = True
            self.can_be_reused = self.reuse(self.draw) == (self.caption, self.front)
        return self.can_be_reused

    def ruler(self, panel: int) -> dict[str, list[float]]:
        """Where a panel lies, in shares of the figure, and the values at even steps across it."""
        ax, steps = self.panels[panel], np.linspace(0, 1, 101)
        x, y = (ax.transAxes + ax.transData.inverted()).transform(np.c_[steps, steps]).T
        box = ax.get_position()
        return {"box": [box.x0, 1 - box.y1, box.width, box.height], "x": [*x], "y": [*y]}

    def _run(self, draw: Drawing, notes: Notes) -> tuple[str, Notes]:
        style = settings_in(matplotlib.rcParams)
        for watched in (self.figure, *self.panels):
            watched.notes = notes
        try:
            caption = call(draw, self.figure, self.panels)
        finally:
            for watched in (self.figure, *self.panels):
                watched.notes = None
            # An axis of words or dates remembers the values of every frame.
            if any(ax.xaxis.have_units() or ax.yaxis.have_units() for ax in self.panels):
                notes.lost_track, self.can_be_reused = True, False
        notes.lost_track |= (
            any(label.stale for label in notes.labels)
            or any(ax.get_adjustable() == "datalim" for ax in self.panels)
            or style != settings_in(matplotlib.rcParams)
        )
        for ax in self.panels:
            notes.note_reach(ax)
            edges = [mark.sticky_edges for mark in self._marks(ax)]
            images = [list(image.get_extent()) for image in ax.images]
            for dimension in (0, 1):
                sticky = {float(edge) for pair in edges for edge in pair[dimension]}
                notes.reach[ax.number, dimension].append((sticky, images))
        legend = [(name, _look_of(mark)) for name, mark in legend_entries(self.panels).items()]
        notes.settings.append(repr(legend).encode())
        return caption, notes

    @cached_property
    def _free_axes(self) -> list[tuple[int, int]]:
        """Those whose limits follow the data. A log axis ignores a limit of 0, for one."""
        axes = {(ax.number, i): a for ax in self.panels for i, a in enumerate([ax.xaxis, ax.yaxis])}
        return [
            place
            for place, axis in axes.items()
            if (ends := self.notes.limits.get(place)) is None
            or (axis.get_scale() != "linear" and ends != list(axis.get_view_interval()))
        ]

    def _marks(self, ax: Axes) -> list[Artist]:
        return [mark for mark in ax.get_children() if mark not in self._furniture]

    def _split_into_layers(self) -> None:
        """Draw both layers. Spines and grids may lie over marks, so they go in front, in order."""
        self._fixed: dict[Artist, str] = {}
        if not self.can_be_reused:
            self.back, self.front = to_svg(self.figure, [self.figure]), ""
            return
        fixed: Any = [part for ax in self.panels if ax.axison for part in _may_cross_marks(ax)]
        marks: Any = [m for ax in self.panels for m in self._marks(ax) if m.get_visible()]
        setp(marks, visible=False)
        setp(fixed, animated=True)  # not drawn, but titles still make room for them
        self.back = to_svg(self.figure, [self.figure])
        setp(marks, visible=True)
        setp(fixed, animated=False)
        self._fixed = {part: to_svg(self.figure, [part]) for part in fixed}
        self.front = self._front()
        self._own_overhang = self._overhang()
        for ax in self.panels:  # every new mark asks for this, to clip itself
            ax.patch.get_transform = cache(ax.patch.get_transform)

    def _front(self) -> str:
        parts = [
            self._fixed.get(part, part)
            for ax in self.panels
            for part in sorted(ax.get_children(), key=Artist.get_zorder)
            if part in self._fixed or part not in self._furniture
        ]
        return to_svg(self.figure, parts)

    def _overhang(self) -> list[Any]:
        """How far marks stick out past the axes' labels. The layout makes room for them."""
        renderer, overhangs = self.canvas.get_renderer(), []
        for ax in self.panels:
            loose = [m for m in self._marks(ax) if m.get_in_layout() and _is_unclipped(m)]
            boxes: list[Any] = [
                mark.get_tightbbox(renderer) for mark in loose if mark.get_visible()
            ]
            boxes = [box for box in boxes if box and 0 < box.width < np.inf]
            if boxes and Bbox.union([ax.bbox, *boxes]).bounds != ax.bbox.bounds:
                room = self._room[ax.number]
                if (whole := Bbox.union([room, *boxes]).bounds) != room.bounds:
                    overhangs.append((ax.number, np.round(whole, 2).tolist()))
        return overhangs

    @cached_property
    def _room(self) -> list[Bbox]:
        options = {"bbox_extra_artists": [], "for_layout_only": True}
        return [ax.get_tightbbox(self.canvas.get_renderer(), **options) for ax in self.panels]


def _is_unclipped(mark: Artist) -> bool:
    return not (mark.get_clip_on() and (mark.get_clip_box() or mark.get_clip_path()))


def _may_cross_marks(ax: Axes) -> list[Artist]:
    parts: list[Artist] = [spine for spine in ax.spines.values() if spine.get_visible()]
    for axis in (ax.xaxis, ax.yaxis):
        ticks = axis.majorTicks[0], axis.minorTicks[0]
        if any(tick.gridline.get_visible() or tick.get_tickdir() != "out" for tick in ticks):
            parts.append(axis)
    return parts


def _look_of(mark: Any) -> list[Any]:
    """What the legend shows of a mark."""
    if isinstance(mark, Container):  # bars show their first; error bars and stems show each part
        return [_look_of(part) for part in getattr(mark, "patches", [])[:1] or mark.get_children()]
    getters = [getattr(mark, f"get_{look}", None) for look in LEGEND_LOOKS]
    values = [getter() for getter in getters if getter]
    values.append(getattr(mark, "_dash_pattern", None))  # get_linestyle calls them all "--"
    if isinstance(mark, PathCollection):
        sizes, shades = mark.get_sizes(), mark.get_array()
        values += [min(sizes, default=0), max(sizes, default=0), repr(mark.get_paths()[:1])]
        values.append(None if shades is None else mark.to_rgba(shades))
    return [type(mark), *(v[:1].tolist() if isinstance(v, np.ndarray) else v for v in values)]
