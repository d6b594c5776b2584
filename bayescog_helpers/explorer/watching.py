"""Real axes that note what a drawing function does to them, to tell when a backdrop can be kept.

The function may add marks, and make the calls in SETTINGS. After anything else there is no telling
what changed, and the whole figure is drawn.
"""

import inspect
import io
import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

# Calls that shape the backdrop and leave nothing to remove.
SETTINGS = set(
    """set_xlim set_ylim set_xlabel set_ylabel set_title set_xticks set_yticks set_xticklabels
    set_yticklabels set_xscale set_yscale set_aspect set_facecolor set_axis_off set_axisbelow axis
    grid margins tick_params invert_xaxis invert_yaxis minorticks_off""".split()  # noqa: SIM905
)
# Calls that add marks, and change the backdrop only through SETTINGS and the limits.
MARKS = set(
    """plot semilogx semilogy loglog step stairs stem scatter errorbar fill fill_between
    fill_betweenx bar barh bar_label hist text annotate arrow vlines hlines axvline axhline axvspan
    axhspan imshow pcolormesh contour contourf legend add_artist add_line add_patch add_collection
    update_datalim autoscale_view get_xaxis_transform get_yaxis_transform""".split()  # noqa: SIM905
)
HARMLESS = {
    "set",
    "pchanged",
    "get_figure",
    "get_data_ratio",
    "get_subplotspec",
    "gca",
    "sca",
    "add_axobserver",
    "draw",
}
PARTS = {"xaxis", "yaxis", "spines", "patch", "title"}
LIMITS = {"set_xlim": 0, "set_ylim": 1}


class LostTrack(BaseException):  # so that `except Exception` in a drawing function lets it by
    """Stops a replay before it can change the backdrop."""


@dataclass
class Notes:
    """What one run of a drawing function did to a figure.

    In a replay the axes already hold their settings. These cost more than the rest of a frame,
    so they are only noted, to see whether the same ones were asked for.
    """

    replay: bool
    lost_track: bool = False
    settings: list[bytes] = field(default_factory=list)
    # By axes and dimension: how far the data reached at each setting, and limits given in full.
    reach: dict[tuple[int, int], list[Any]] = field(default_factory=dict)
    limits: dict[tuple[int, int], list[Any]] = field(default_factory=dict)
    labels: list[Text] = field(default_factory=list)  # handed to the function, which may edit them
    inside: str = ""  # the call that the function made, while Matplotlib is working on it

    def lose_track(self) -> None:
        self.lost_track = True
        if self.replay:
            raise LostTrack

    def note_reach(self, ax: "WatchedAxes") -> None:
        low, high = ax.dataLim.get_points().tolist()
        for dimension, least_positive in enumerate([ax.dataLim.minposx, ax.dataLim.minposy]):
            reach = low[dimension], high[dimension], least_positive
            self.reach.setdefault((ax.number, dimension), []).append(reach)

    def note_setting(self, ax: "WatchedAxes", name: str, args: Any, keywords: Any) -> None:
        record = io.BytesIO()
        pickler = pickle.Pickler(record)
        pickler.fast = True  # equal values give equal bytes
        try:
            pickler.dump((ax.number, name, args, keywords))
        except Exception:  # such as a lambda for a scale
            self.lose_track()
        self.settings.append(record.getvalue())
        self.note_reach(ax)
        if name in LIMITS and "auto" not in keywords:
            ends = [*args, *keywords.values()]
            ends = list(ends[0]) if len(ends) == 1 and hasattr(ends[0], "__len__") else ends
            if len(ends) == 2 and not any(end is None or isinstance(end, bool) for end in ends):
                self.limits[ax.number, LIMITS[name]] = ends
        elif name == "axis" and args != ("off",):
            self.limits.clear()


def _watch_method(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def watched(self: Any, *args: Any, **keywords: Any) -> Any:
        notes: Notes | None = self.notes
        if notes is None or notes.inside in SETTINGS or (notes.inside and name not in SETTINGS):
            return method(self, *args, **keywords)
        if name in SETTINGS and isinstance(self, Axes):
            if not (notes.inside and name in LIMITS):  # those that a mark sets follow its reach
                notes.note_setting(self, name, args, keywords)  # type: ignore[arg-type]
            if notes.replay:
                return None
        elif name not in MARKS or "tick_label" in keywords or isinstance(self, Figure):
            notes.lose_track()
        outer, notes.inside = notes.inside, name
        try:
            result = method(self, *args, **keywords)
        finally:
            notes.inside = outer
        if name in SETTINGS:
            for label in result if isinstance(result, list) else [result]:
                if isinstance(label, Text):
                    label.stale = False
                    notes.labels.append(label)
        return result

    return watched


def _watch_part(name: str) -> property:
    def get(self: Any) -> Any:
        if self.notes and not self.notes.inside:
            self.notes.lose_track()
        try:
            return vars(self)[name]
        except KeyError:
            raise AttributeError(name) from None

    return property(get, lambda self, part: vars(self).update({name: part}))


def _watch(kind: Any) -> None:
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        is_static = isinstance(inspect.getattr_static(kind, name), staticmethod)
        if not (name.startswith("_") or name in HARMLESS or is_static):
            setattr(kind, name, _watch_method(name, method))
    for name in PARTS:
        setattr(kind, name, _watch_part(name))


class WatchedAxes(Axes):
    notes: Notes | None = None
    number = 0

    # Defining it here saves Matplotlib from slowly writing a new docstring for it.
    def set(self, **settings: Any) -> Any:
        return super().set(**settings)


class WatchedFigure(Figure):
    notes: Notes | None = None

    def set(self, **settings: Any) -> Any:
        return super().set(**settings)


_watch(WatchedAxes)
_watch(WatchedFigure)
