"""Watches what a drawing function does to its axes, to tell when the backdrop can be kept."""

import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes

# Calls that shape the backdrop and leave nothing to remove.
SETTINGS = set(
    """set_xlim set_ylim set_xlabel set_ylabel set_title set_xticks set_yticks set_xticklabels
    set_yticklabels set_xscale set_yscale set_aspect set_facecolor set_axis_off axis grid margins
    tick_params invert_xaxis invert_yaxis minorticks_off""".split()  # noqa: SIM905
)
# Calls that only add artists, and names that only read.
MARKS = set(
    """plot step stairs scatter errorbar fill fill_between fill_betweenx bar barh bar_label hist
    text annotate arrow vlines hlines axvline axhline axvspan axhspan imshow pcolormesh contour
    contourf legend add_artist add_line add_patch add_collection update_datalim
    autoscale_view transAxes transData get_xaxis_transform get_yaxis_transform""".split()  # noqa: SIM905
)
# Keywords through which a mark also changes the ticks, the scale or the aspect.
SIDE_EFFECTS = ("tick_label", "log", "aspect", "extent", "origin")


class Recorder:
    """Stands in for the axes. Marks go through; settings are noted, and applied only if `fresh`.

    Setting labels and ticks costs more than the rest of a frame. On axes that already hold the
    last frame's settings, it is enough to see that the same ones were asked for.
    """

    def __init__(self, ax: Axes, *, fresh: bool) -> None:
        self._ax, self._fresh = ax, fresh
        self._calls: list[Any] = []
        self._pinned: set[str] = set()
        self._lost_track = self.saw_side_effects = False

    def __getattr__(self, name: str) -> Any:
        if name in SETTINGS:
            return partial(self._apply_setting, name)
        attribute = getattr(self._ax, name)
        if name not in MARKS:
            self._lost_track = True
        elif callable(attribute):
            return partial(self._add_mark, name, attribute)
        return attribute

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            getattr(self, f"set_{name}")(value)

    def _apply_setting(self, name: str, *args: Any, **keywords: Any) -> Any:
        self._calls.append((name, args, keywords))
        if name in ("set_xlim", "set_ylim"):
            ends = np.ravel(np.array([*args, *keywords.values()], dtype=object))
            if len(ends) == 2 and None not in ends and "auto" not in keywords:
                self._pinned.add(name)
        return getattr(self._ax, name)(*args, **keywords) if self._fresh else None

    def _add_mark(self, name: str, method: Callable[..., Any], *args: Any, **keywords: Any) -> Any:
        side_effects = {key: keywords[key] for key in SIDE_EFFECTS if key in keywords}
        if side_effects or name == "imshow":
            self.saw_side_effects = True
            self._calls.append((name, side_effects, args[:1] if "tick_label" in keywords else ()))
        return method(*args, **keywords)


def fingerprint(recorder: Recorder) -> bytes | None:
    """Bytes that change whenever the backdrop would, or None if there is no telling."""
    ax = recorder._ax
    # An axis of words or dates remembers the values of earlier frames.
    if recorder._lost_track or ax.xaxis.have_units() or ax.yaxis.have_units():
        return None
    if ax.get_adjustable() == "datalim":  # the limits are not known until the axes are drawn
        return None
    # A limit that the function left open follows the data.
    x = None if "set_xlim" in recorder._pinned else (*ax.dataLim.intervalx, *ax.get_xlim())
    y = None if "set_ylim" in recorder._pinned else (*ax.dataLim.intervaly, *ax.get_ylim())
    try:
        return pickle.dumps((recorder._calls, x, y))
    except (pickle.PicklingError, AttributeError, TypeError):  # such as a lambda for a scale
        return None
