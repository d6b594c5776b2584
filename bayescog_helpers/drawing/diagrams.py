"""Whole pictures that the lessons keep needing, made of marks. `set_axes` can adjust them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from bayescog_helpers.drawing.artists import matched
from bayescog_helpers.drawing.axes import set_axes, starts_a_row
from bayescog_helpers.drawing.marks import bars, boxes, curve, diagonal, dots, segments, write
from bayescog_helpers.drawing.style import COLOURS
from bayescog_helpers.drawing.wording import say_probability


def bayes_panels(
    panels: Sequence[Axes],
    names: Iterable[str],
    prior: ArrayLike,
    likelihood: ArrayLike,
    posterior: ArrayLike,
    *,
    horizontal: bool = False,
) -> None:
    """Prior × likelihood → posterior, with a bar for each named hypothesis.

    Three panels show the likelihood relative to its largest. Four show it as it is, and the score.
    """
    if len(panels) not in (3, 4):
        raise ValueError(f"Bayes' rule needs 3 or 4 panels, not {len(panels)}.")
    _check_labels(names, prior, likelihood, posterior)
    names = [str(name) for name in names]
    places, prior, likelihood, posterior = matched(
        names=range(len(names)), prior=prior, likelihood=likelihood, posterior=posterior
    )
    steps: list[Any] = [(prior, "prior", "Prior", "Probability", None)]
    if len(panels) == 3:
        unit = f"Relative to the {'larger' if len(names) == 2 else 'largest'}"
        steps += [(_to_peak(likelihood), "likelihood", "× Likelihood", unit, None)]
    else:
        steps += [(likelihood, "likelihood", "× Likelihood", "Probability", None)]
        steps += [(prior * likelihood, "neutral", "= Score", "Probability", say_probability)]
    steps += [(posterior, "posterior", "→ Posterior", "Probability", _say_posterior)]
    for ax, (values, role, title, unit, tags) in zip(panels, steps, strict=True):
        if horizontal:
            bars(ax, places, values, role, width=0.6, horizontal=True, tags=tags, inside=0.5)
            rows = names if ax is panels[0] or starts_a_row(ax) else [""] * len(names)
            ticks = [0, 0.5, 1], ["0", "0.5", "1"]
            set_axes(ax, (unit, 0, 1.05), title=title, xticks=ticks, yticks=rows)
        else:
            bars(ax, places, values, role, width=0.6, tags=tags)
            set_axes(ax, y=(unit, 0, 1.12), title=title, xticks=names)


def bayes_curves(
    ax: Axes,
    x: ArrayLike,
    prior: ArrayLike,
    likelihood: ArrayLike | None,
    posterior: ArrayLike,
    *,
    scaled: bool = False,
    labels: Sequence[str] = ("prior", "likelihood", "posterior"),
) -> None:
    """The three curves on one panel, with a tint under the posterior. The likelihood may be None.

    If `scaled`, each curve is divided by its own peak, and the y axis says so.
    """
    curves = {"prior": prior, "likelihood": likelihood, "posterior": posterior}
    for (role, heights), label in zip(curves.items(), labels, strict=True):
        if heights is not None:
            across, heights = matched(**{"x": x, role: heights})
            last = role == "posterior"  # its solid line would hide the broken ones
            heights = _to_peak(heights) if scaled else heights
            curve(ax, across, heights, role, label, tint=last, zorder=2 if last else 2.1)
    if scaled:
        set_axes(ax, y=("Density (scaled to fit)", 0, 1.1), yticks=[])


def model_vs_people(
    ax: Axes,
    model: ArrayLike,
    people: ArrayLike,
    role: str = "data",
    label: str = "",
    *,
    span: tuple[float, float] = (0, 1),
    line: str = "perfect agreement",
    **keywords: Any,
) -> float:
    """A dot for each item, over a diagonal called `line`. Other keywords go to `dots`.

    Returns the correlation over the pairs with no NaN, or NaN if either side does not vary.
    """
    _check_labels(model, people)
    model, people = matched(model=model, people=people)
    low, high = span
    diagonal(ax, low, high, line)
    dots(ax, model, people, role, label, **keywords)
    ends = low - 0.04 * (high - low), high + 0.04 * (high - low)
    set_axes(ax, ends, ends)
    known = np.isfinite(model) & np.isfinite(people)
    if not known.any() or np.ptp(model[known]) == 0 or np.ptp(people[known]) == 0:
        return np.nan
    return float(np.corrcoef(model[known], people[known])[0, 1])


def graph(
    ax: Axes,
    places: Mapping[str, tuple[float, float]],
    arrows: Iterable[Sequence[str]],
    *,
    words: Mapping[str, str] | None = None,
    filled: Collection[str] = (),
    cut: Collection[str] = (),
    box: tuple[float, float] = (0.76, 0.4),
    **keywords: Any,
) -> None:
    """A box at each of {name: (x, y)}, and arrows, each (from, to) or (from, to, label).

    A box shows its name, or its entry in `words`. The `filled` boxes are dark, and arrows into the
    `cut` ones are crossed out. `box` is a box's width and height. Other keywords go to `write`.
    """
    arrows, words = list(arrows), words or {}
    for name in [*(end for arrow in arrows for end in arrow[:2]), *filled, *cut]:
        if name not in places:
            raise ValueError(f"There is no node called {name!r}. Choose from: {list(places)}.")
    size = np.array(box, dtype=float)
    strokes = []
    for source, target, *label in arrows:
        start, end = np.array(places[source], dtype=float), np.array(places[target], dtype=float)
        boxes_apart = np.abs((end - start) / size).max()
        if boxes_apart <= 1.2:
            raise ValueError(f"There is no room for an arrow from {source!r} to {target!r}.")
        clear = 0.57 * (end - start) / boxes_apart  # from a box's centre to just past its edge
        tail, tip, (x, y) = start + clear, end - clear, (start + end) / 2
        if target in cut:
            segments(ax, tail[0], tail[1], tip[0], tip[1], "neutral", linestyle="dashed")
            dots(ax, x, y, "rival", size=17)
        else:
            one, other = _barbs(tail, tip, size)
            strokes.append([tail, tip, one, tip, other])
        if label:
            run, rise = end - start
            side = "above" if rise == 0 else "right" if run * rise < 0 else "left"
            nudge = {"above": 0, "right": 0.04, "left": -0.04}[side] * size[0]
            write(ax, x + nudge, y + 0.1 * size[1] * (run != 0), label, side=side, **keywords)
    x, y = np.reshape(strokes, (-1, 5, 2)).transpose(2, 0, 1)
    curve(ax, x, y, "data", linewidth=1.8)
    for dark, fill, ink in [(False, "white", "data"), (True, COLOURS["data"], "#ffffff")]:
        if names := [name for name in places if (name in filled) == dark]:
            x, y = np.transpose([places[name] for name in names])
            boxes(ax, x, y, box[0], box[1], "data", facecolor=fill)
            write(ax, x, y, [words.get(name, name) for name in names], ink, **keywords)
    centres = np.array(list(places.values()) or [(0, 0)])
    low, high = centres.min(axis=0) - 0.55 * size, centres.max(axis=0) + 0.55 * size
    set_axes(ax, (low[0], high[0]), (low[1], high[1]), hidden=True)


def _barbs(tail: np.ndarray, tip: np.ndarray, box: np.ndarray) -> np.ndarray:
    """The two ends of an arrowhead. It is even where a box looks twice as wide as it is high."""
    unit = box / [2, 1]
    run, rise = (tip - tail) / unit
    angles = np.arctan2(rise, run) + np.array([0.45, -0.45])
    return np.asarray(tip - 0.25 * unit * np.column_stack([np.cos(angles), np.sin(angles)]))


def _check_labels(*columns: Any) -> None:
    """Values are paired by position, which is wrong for Series that are in different orders."""
    orders = [list(each.index) for each in columns if hasattr(each, "iloc")]
    if any(order != orders[0] for order in orders):
        raise ValueError(
            "These Series differ in their labels or their order. Line them up with .reindex(), "
            "or pair them by position with .to_numpy()."
        )


def _to_peak(values: np.ndarray) -> np.ndarray:
    values = values.astype(float)
    return np.asarray(values / (values.max(where=np.isfinite(values), initial=0) or 1))


def _say_posterior(probability: float) -> str:
    return say_probability(probability) if probability else "ruled out"
