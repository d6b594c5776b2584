"""Explorers to test, and the plain Matplotlib figures that they must match."""

import io
import re
from collections import Counter
from xml.etree import ElementTree

import matplotlib.pyplot as plt
from matplotlib.backends.backend_svg import FigureCanvasSVG

from bayescog_helpers import explore, slider
from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE
from bayescog_helpers.explorer.explorer import open_explorers
from tools.browser.stand_in import StandInView

NUMBER = re.compile(r"(?<![#\w])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
SHAPES = {"path", "use", "text", "image"}


def opened(draw, controls, **options):
    explore(draw, controls, **options)
    return StandInView(list(open_explorers)[-1])


def explorer_of(drawing, n=0):
    def draw(*axes, n):
        drawing(*axes, n)
        return f"n is {n}."

    return opened(draw, {"n": slider("n", 0, 5, value=n)}, panels=drawing.__code__.co_argcount - 1)


def plain_svg(drawing, n):
    """Drawn by pyplot alone, with the one legend that the docs promise."""
    with plt.style.context(["default", MATPLOTLIB_STYLE]):
        panels = drawing.__code__.co_argcount - 1
        figure, [axes] = plt.subplots(1, panels, squeeze=False, figsize=(8.6, 3.5), dpi=72)
        figure.set_layout_engine("constrained")
        manager = figure.canvas.manager
        FigureCanvasSVG(figure).manager = manager  # so that text is measured as it will be drawn
        drawing(*axes, n)
        entries = {}
        for ax in figure.axes:
            marks, labels = ([], []) if ax.get_legend() else ax.get_legend_handles_labels()
            entries |= {k: v for k, v in zip(labels, marks, strict=True) if k not in entries}
        if entries and not figure.legends:
            place = f"outside {'lower' if figure.get_suptitle() else 'upper'} center"
            figure.legend(entries.values(), entries.keys(), loc=place, ncols=len(entries))
        plt.close("all")
        return svg_of(figure)


def svg_of(figure):
    figure.savefig(text := io.StringIO(), format="svg", dpi=150)
    return text.getvalue().split("</defs>", 1)[1].removesuffix("</svg>\n")


def differences(first, second):
    """The shapes that one SVG has and the other lacks, to within a tenth of a point."""
    shapes = [sorted(_shapes(svg)) for svg in (first, second)]
    kinds = [Counter(words for words, _ in each) for each in shapes]
    if kinds[0] != kinds[1]:
        return [kind[:300] for kind in (kinds[0] - kinds[1]) + (kinds[1] - kinds[0])]
    unmatched = list(shapes[1])
    for words, numbers in shapes[0]:
        for other in unmatched:
            if other[0] == words and all(
                abs(a - b) < 0.1 for a, b in zip(numbers, other[1], strict=True)
            ):
                unmatched.remove(other)
                break
    return [(words[:200], numbers[:8]) for words, numbers in unmatched]


def _shapes(svg):
    root = ElementTree.fromstring(f'<svg xmlns:xlink="xlink">{svg}</svg>')
    definitions = {each.get("id"): each for each in root.iter() if each.get("id")}

    def spelled_out(element, inherited):
        parts = dict(inherited)
        for name, value in element.attrib.items():
            if link := re.fullmatch(r"#(\S+)|url\(#(\S+)\)", value):
                target = definitions[link[1] or link[2]]
                value = str(
                    [
                        (e.get("d"), e.get("style"), e.get("x"), e.get("width"))
                        for e in target.iter()
                    ]
                )
            if name != "id" and not value.startswith("data:"):
                parts[name] = value
        return parts

    def walk(element, inherited):
        parts = spelled_out(element, inherited)
        if element.tag in SHAPES:
            text = str(sorted(parts.items()))
            words = (
                element.tag + "".join("".join(element.itertext()).split()) + NUMBER.sub("0", text)
            )
            yield words, [float(number) for number in NUMBER.findall(text)]
        elif element.tag != "defs":
            for child in element:
                yield from walk(child, parts)

    return walk(root, {})
