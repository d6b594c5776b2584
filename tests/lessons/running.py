"""Runs a lesson's source, and works its explorers."""

from unittest.mock import patch

import pytest

from bayescog_helpers.exercises import checking
from bayescog_helpers.explorer.explorer import open_explorers
from bayescog_helpers.explorer.snapshot import with_current_globals
from tests.explorer.pictures import picture
from tests.lessons.plotted import plot_plainly
from tools.build.notebooks import run_source


class Lesson:
    """A lesson that has run to its end. Its variables are attributes."""

    def __init__(self, path):
        open_explorers.clear()
        checking.written_keys.clear()
        self.all_figures = {}
        with patch("bayescog_helpers.figure", self._keep_figure):
            self.__dict__.update(run_source(path))
        self.all_explorers = list(open_explorers)
        # None has been redrawn yet, so each still shows what it drew when its cell ran.
        self.openings = {each: (picture(each.scene), each.caption) for each in open_explorers}
        self.written_keys = dict(checking.written_keys)
        checking.written_keys.clear()

    def _keep_figure(self, draw, *, panels=1, **_):
        self.all_figures[draw.__name__] = with_current_globals(draw), panels

    def plot(self, drawing, **settings):
        """The panels of a figure, or of an explorer with these settings, for reading values off."""
        if drawing in self.all_figures:
            return plot_plainly(*self.all_figures[drawing])
        [explorer] = [each for each in self.all_explorers if each.draw.__name__ == drawing]
        return plot_plainly(explorer.draw, explorer.shape.sizes, **explorer.opening | settings)

    def caption(self, drawing, **settings):
        """What an explorer says with these settings, and the rest as it opens."""
        [explorer] = [each for each in self.all_explorers if each.draw.__name__ == drawing]
        explorer.set(**explorer.opening | settings)
        assert explorer.error is None, explorer.caption
        for name, value in settings.items():
            control = explorer.controls[name]
            assert control.value == value, f"{name} cannot reach {value}"
            if hasattr(control, "step"):
                steps = (value - control.min) / control.step
                assert steps == pytest.approx(round(steps)), f"{name} steps over {value}"
        return explorer.caption
