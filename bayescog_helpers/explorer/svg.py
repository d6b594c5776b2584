"""Turns artists into SVG elements, as Matplotlib's own renderer does, in less time."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import IdentityTransform

from bayescog_helpers.explorer.plain import PNG_DPI

POINTS_PER_INCH = 72
_ORIGIN = Path([(0, 0)])
_text_size = lru_cache(maxsize=4096)(text_to_path.get_text_width_height_descent)


def to_svg(figure: Figure, artists: Iterable[Artist | str]) -> str:
    """The elements that show these artists, in order. A string is SVG that was made earlier."""
    renderer = _Renderer(*figure.bbox.size)
    # A colour bar, for one, asks to be drawn as pixels.
    width, height = figure.get_size_inches()
    mixed: Any = MixedModeRenderer(figure, width, height, PNG_DPI, renderer)
    for artist in artists:
        if isinstance(artist, str):
            renderer.text.write(artist)
        else:
            artist.draw(mixed if artist is figure or artist.get_rasterized() else renderer)
    renderer.finalize()
    # Drop the header, which ends with a <style>.
    return renderer.text.getvalue().split("</defs>", 1)[1].removesuffix("</svg>\n")


class _Renderer(RendererSVG):
    def __init__(self, width: float, height: float) -> None:
        self.text = io.StringIO()
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        super().__init__(width, height, self.text, image_dpi=PNG_DPI, metadata=no_metadata)

    def open_group(self, s: str, gid: str | None = None) -> None:
        pass

    def close_group(self, s: str) -> None:
        pass

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Any:
        return _text_size(s, prop.copy(), ismath)

    def draw_markers(
        self,
        gc: Any,
        marker_path: Any,
        marker_trans: Any,
        path: Any,
        trans: Any,
        rgbFace: Any = None,
    ) -> None:
        """Have Matplotlib write one marker, and copy it: it would work out each one's style."""
        if len(path.vertices) < 2:
            super().draw_markers(gc, marker_path, marker_trans, path, trans, rgbFace)
            return
        start = self.text.tell()
        super().draw_markers(gc, marker_path, marker_trans, _ORIGIN, IdentityTransform(), rgbFace)
        self.text.seek(start)
        before, _, rest = self.text.read().rpartition("<use ")
        attributes, _, after = rest.partition("/>")
        link, style = attributes.partition(' x="')[0], attributes.partition(" style=")[2]
        points = trans.transform(path.vertices) * [1, -1] + [0, self.height]
        points = points[np.isfinite(points).all(axis=1)].tolist()
        markers = "".join(f'<use {link} x="{x:.3f}" y="{y:.3f}"/>' for x, y in points)
        self.text.seek(start)
        self.text.truncate()
        self.text.write(f"{before}<g style={style}>{markers}</g>{after}")


class Canvas(FigureCanvasBase):
    """Lays a figure out with the text sizes that SVG will use."""

    _measurer = _Renderer(1, 1)

    def get_renderer(self) -> RendererSVG:
        return self._measurer
