"""A Matplotlib figure in two layers: a backdrop of axes and labels, and the marks on top."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any
from uuid import uuid4

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.container import Container
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from bayescog_helpers.drawing.style import WIDTH_INCHES
from bayescog_helpers.explorer.recorder import Recorder, fingerprint

POINTS_PER_INCH = 72
PNG_DPI = 150
LEGEND_ROW_LETTERS = 92
LEGEND_LOOKS = """color linestyle linewidth marker markersize markerfacecolor markeredgecolor
    facecolor edgecolor hatch alpha""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Shape:
    """How the panels are laid out: their relative sizes, and the figure's height in inches."""

    sizes: Sequence[float]
    height: float
    stacked: bool


class Scene:
    """One drawing, which later ones may reuse for as long as their backdrop is the same."""

    def __init__(self, draw: Callable[..., Any], shape: Shape) -> None:
        self.figure = Figure((WIDTH_INCHES, shape.height), POINTS_PER_INCH, layout="constrained")
        FigureCanvasAgg(self.figure)
        if shape.stacked:
            grid = self.figure.add_gridspec(len(shape.sizes), 1, height_ratios=shape.sizes)
        else:
            grid = self.figure.add_gridspec(1, len(shape.sizes), width_ratios=shape.sizes)
        self.panels = [self.figure.add_subplot(grid[i]) for i in range(len(shape.sizes))]
        self._furniture = {part for ax in self.panels for part in ax.get_children()}
        for ax in self.panels:
            for part in (ax.xaxis, ax.yaxis, *ax.spines.values()):
                part.set_zorder(-100)  # behind every mark, as it is when the layers are stacked
        self.fingerprint = self._run(draw, fresh=True)
        self._add_legend()
        for mark in self._marks():
            mark.set_in_layout(False)  # or the axes would shift as the marks move
        self.figure.get_layout_engine().execute(self.figure)  # type: ignore[union-attr]
        self.figure.set_layout_engine(None)

    def replace_marks(self, draw: Callable[..., Any]) -> list[Any] | None:
        """Draw again, and return the fingerprint of the backdrop that the new marks need."""
        if self.fingerprint is None:
            return None
        for mark in self._marks():
            mark.remove()
        for ax in self.panels:
            ax.containers.clear()
            ax.relim()
            ax.set_prop_cycle(None)
        try:
            return self._run(draw, fresh=False)
        except Exception:
            return None  # a real fault will show again on a fresh scene

    @cached_property
    def backdrop(self) -> str:
        """Everything but the marks, as SVG elements."""
        shown = [mark for mark in self._marks() if mark.get_visible()]
        for mark in shown:
            mark.set_visible(False)
        svg = self._svg([self.figure])
        for mark in shown:
            mark.set_visible(True)
        return svg

    def foreground(self) -> str:
        """The marks alone, as SVG elements."""
        return self._svg(self._marks())

    def png(self) -> bytes:
        picture = io.BytesIO()
        self.figure.savefig(
            picture,
            format="png",
            dpi=PNG_DPI,
            metadata={"Software": None},
            pil_kwargs={"compress_level": 2},
        )
        return picture.getvalue()

    def _run(self, draw: Callable[..., Any], *, fresh: bool) -> list[Any] | None:
        recorders = [Recorder(ax, fresh=fresh) for ax in self.panels]
        self.caption = draw(*recorders)
        self.marks_alter_backdrop = any(recorder.saw_side_effects for recorder in recorders)
        prints = [fingerprint(recorder) for recorder in recorders]
        legend = [(label, _look_of(mark)) for label, mark in self._labelled_marks().items()]
        has_added_axes = len(self.figure.axes) > len(self.panels)
        return None if None in prints or has_added_axes else [prints, legend]

    def _marks(self) -> list[Artist]:
        if self.fingerprint is None:
            return []  # with twin axes, a colour bar or the like, all of it counts as backdrop
        return [
            mark
            for ax in self.panels
            for mark in sorted(ax.get_children(), key=Artist.get_zorder)
            if mark not in self._furniture
        ]

    def _labelled_marks(self) -> dict[str, Artist]:
        marks: dict[str, Artist] = {}
        for ax in self.panels:
            if ax.get_legend() is None:
                for mark, label in zip(*ax.get_legend_handles_labels(), strict=True):
                    marks.setdefault(label, mark)
        return marks

    def _add_legend(self) -> None:
        """One legend above the panels, where it can never cover the data."""
        if marks := self._labelled_marks():
            widths = [len(label) + 7 for label in marks]
            in_one_row = sum(widths) <= LEGEND_ROW_LETTERS
            columns = len(marks) if in_one_row else max(1, LEGEND_ROW_LETTERS // max(widths))
            place: Any = "outside upper center"
            self.figure.legend(marks.values(), marks.keys(), loc=place, ncols=columns)

    def _svg(self, artists: Sequence[Artist]) -> str:
        # Ids are hashed from the salt. Two layers on one page must not share any.
        matplotlib.rcParams["svg.hashsalt"] = uuid4().hex
        width, height = self.figure.bbox.size
        text = io.StringIO()
        renderer = _PlainRenderer(width, height, text)
        # A colour bar, for one, asks to be drawn as pixels.
        mixed: Any = MixedModeRenderer(
            self.figure, WIDTH_INCHES, self.figure.get_figheight(), PNG_DPI, renderer
        )
        for artist in artists:
            artist.draw(mixed if artist is self.figure else renderer)
        renderer.finalize()
        # Drop the header: it ends with a <style> that would apply to the whole page.
        return text.getvalue().split("</defs>", 1)[1].removesuffix("</svg>\n")


class _PlainRenderer(RendererSVG):
    """Writes no groups, whose ids would repeat on the page, and measures each text once."""

    def __init__(self, width: float, height: float, text: io.StringIO) -> None:
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        super().__init__(width, height, text, image_dpi=PNG_DPI, metadata=no_metadata)

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Any:
        return _text_size(s, prop.copy(), ismath)


_text_size = lru_cache(maxsize=2048)(text_to_path.get_text_width_height_descent)


def _look_of(mark: Any) -> list[Any]:
    """What the legend shows of a mark."""
    if isinstance(mark, Container):
        return [_look_of(part) for part in mark.get_children()[:1]]
    getters = [getattr(mark, f"get_{look}", None) for look in LEGEND_LOOKS]
    values = [getter() for getter in getters if getter]
    return [type(mark), *(v[:1].tolist() if isinstance(v, np.ndarray) else v for v in values)]
