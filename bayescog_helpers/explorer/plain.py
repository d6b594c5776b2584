"""What a drawing function should show: plain Matplotlib, on a new figure, in the course's style."""

import contextlib
import io
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib
from IPython.core.getipython import get_ipython
from matplotlib._pylab_helpers import Gcf
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.figure import Figure

from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE, WIDTH_INCHES

Drawing = Callable[..., str]

PHONE_INCHES = 5.0
PNG_DPI = 150
FORMATS = ("png", "svg", "pdf")
LEGEND_LETTERS_PER_INCH = 10.7


def settings_in(style: matplotlib.RcParams) -> dict[str, Any]:
    """A plain copy. Matplotlib's own checks each setting again, which takes a whole frame."""
    settings = dict(dict.items(style))
    settings.pop("backend", None)  # that is pyplot's business
    return settings


# Every setting is given, so that a style chosen elsewhere in the notebook cannot show through.
_STYLE: Any = settings_in(matplotlib.rcParamsDefault) | settings_in(
    matplotlib.RcParams(MATPLOTLIB_STYLE)
)

# Matplotlib is not thread-safe, and some kernels answer controls on a second thread.
# So a drawing waits for any other, and for a cell that is running.
_lock = threading.RLock()


def _after_cell(_result: object) -> None:
    with contextlib.suppress(RuntimeError):  # the cell that imported this took no lock
        _lock.release()


if _shell := get_ipython():
    _shell.events.register("pre_run_cell", lambda _info: _lock.acquire())
    _shell.events.register("post_run_cell", _after_cell)


@dataclass(frozen=True)
class Shape:
    """How the panels are laid out: their relative sizes, and the figure's size in inches."""

    sizes: Sequence[float]
    height: float
    stacked: bool
    width: float = WIDTH_INCHES

    def for_a_phone(self) -> "Shape":
        """A narrower figure, whose text stays large enough to read, with its panels stacked."""
        if self.stacked or len(self.sizes) == 1:
            return Shape(self.sizes, self.height + 0.4, self.stacked, PHONE_INCHES)
        height = len(self.sizes) * min(self.height, 2.7) + 0.6
        return Shape([1] * len(self.sizes), height, True, PHONE_INCHES)

    def add_panels(self, figure: Figure, kind: type[Axes] = Axes) -> list[Any]:
        figure.set_size_inches(self.width, self.height)
        if self.stacked:
            grid = figure.add_gridspec(len(self.sizes), 1, height_ratios=self.sizes)
        else:
            grid = figure.add_gridspec(1, len(self.sizes), width_ratios=self.sizes)
        return [figure.add_subplot(grid[i], axes_class=kind) for i in range(len(self.sizes))]


@contextlib.contextmanager
def course_style() -> Iterator[None]:
    with _lock:
        before: Any = settings_in(matplotlib.rcParams)
        dict.update(matplotlib.rcParams, _STYLE)
        try:
            yield
        finally:
            dict.update(matplotlib.rcParams, before)


def call(draw: Drawing, figure: Figure, panels: Sequence[Axes]) -> str:
    """Run a drawing function with `figure` as pyplot's only figure, and return its caption."""
    manager = figure.canvas.manager or FigureManagerBase(figure.canvas, 0)
    notebook_figures, Gcf.figs = Gcf.figs, OrderedDict({0: manager})
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    if pyplot:
        show, pyplot.show = pyplot.show, lambda *_, **__: None
    try:
        caption = draw(*panels)
        if Gcf.figs.keys() - {0}:
            raise ValueError(
                "The drawing function made a figure of its own, which cannot be shown. Draw on "
                "the axes that it is given. For more axes, pass panels=2 to explore or figure."
            )
    finally:
        Gcf.figs = notebook_figures
        if pyplot:
            pyplot.show = show
    if not isinstance(caption, str):
        raise TypeError("The drawing function must return a sentence, to serve as the caption.")
    return caption


def legend_entries(axes: Sequence[Axes]) -> dict[str, Any]:
    """The first mark with each label, leaving out axes that have a legend of their own."""
    entries: dict[str, Any] = {}
    for ax in axes:
        if ax.get_legend() is None:
            for mark, label in zip(*ax.get_legend_handles_labels(), strict=True):
                entries.setdefault(label, mark)
    return entries


def add_legend(figure: Figure) -> None:
    """One legend outside the panels, where it can never cover the data."""
    if (entries := legend_entries(figure.axes)) and not figure.legends:
        room = int(LEGEND_LETTERS_PER_INCH * figure.get_figwidth())
        widths = [len(label) + 7 for label in entries]
        columns = len(entries) if sum(widths) <= room else max(1, room // max(widths))
        place: Any = f"outside {'lower' if figure.get_suptitle() else 'upper'} center"
        figure.legend(entries.values(), entries.keys(), loc=place, ncols=columns)


def draw_plainly(draw: Drawing, shape: Shape) -> tuple[Figure, str]:
    """The figure and its caption. Call it, and save the figure, inside `course_style`."""
    figure = Figure(layout="constrained")
    caption = call(draw, figure, shape.add_panels(figure))
    add_legend(figure)
    return figure, caption


def as_file(figure: Figure, kind: str) -> bytes:
    """The contents of a file of one of the `FORMATS`."""
    matplotlib.rcParams["svg.fonttype"] = "path"  # a saved file cannot count on the reader's fonts
    options: dict[str, Any] = {"metadata": {"Software": None}, "pil_kwargs": {"compress_level": 2}}
    contents = io.BytesIO()
    figure.savefig(contents, format=kind, dpi=PNG_DPI, **options if kind == "png" else {})
    return contents.getvalue()
