import re

import ipywidgets as widgets
import matplotlib

from bayescog_helpers import explore, slider
from bayescog_helpers.drawing.style import MATPLOTLIB_STYLE
from bayescog_helpers.explorer.explorer import open_explorers


def opened(draw, controls, **options):
    explore(draw, controls, **options)
    return open_explorers[-1]


def explorer_of(drawing, n=0):
    def draw(*axes, n):
        drawing(*axes, n)
        return f"n is {n}."

    panels = drawing.__code__.co_argcount - 1
    return opened(draw, {"n": slider("n", 0, 5, value=n)}, panels=panels)


def positions(control: widgets.Widget) -> list:
    """The values that a slider passes through, from one end to the other."""
    if hasattr(control, "options"):
        return [value for _, value in control.options]
    if hasattr(control, "step"):
        steps = int((control.max - control.min) / control.step + 1e-9)
        return [control.min + step * control.step for step in range(steps + 1)]
    return []


def picture(scene):
    """Both layers as SVG, with their random ids numbered in order of appearance."""
    with matplotlib.rc_context(MATPLOTLIB_STYLE):
        svg = scene.backdrop + scene.foreground()
    numbers = {}
    return re.sub(
        r'(?:(?<=id=")|(?<=href="#)|(?<=url\(#))\w+',
        lambda match: str(numbers.setdefault(match[0], len(numbers))),
        svg,
    )
