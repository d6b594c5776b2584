"""Runs a lesson's source, and works its explorers."""

from unittest.mock import patch

from bayescog_helpers.exercises import checking
from bayescog_helpers.explorer.explorer import open_explorers
from bayescog_helpers.explorer.snapshot import snapshot
from tests.lessons.plotted import plot_plainly
from tools.browser.stand_in import StandInView
from tools.build.notebooks import run_source

CAPTION_LETTERS = 220  # the room that the view keeps under every plot


class Lesson:
    """A lesson that has run to its end. Its variables are attributes."""

    def __init__(self, path):
        open_explorers.clear()
        checking.written_keys.clear()
        self.all_figures = {}
        with patch("bayescog_helpers.figure", self._keep_figure):
            self.__dict__.update(run_source(path))
        self.all_explorers = [StandInView(explorer) for explorer in open_explorers]
        self.written_keys = dict(checking.written_keys)
        checking.written_keys.clear()

    def _keep_figure(self, draw, *, panels=1, settings=None, **_):
        self.all_figures[draw.__name__] = snapshot((draw, panels, settings or {}))

    def explorer(self, drawing):
        [explorer] = [each for each in self.all_explorers if each.draw.__name__ == drawing]
        return explorer

    def plot(self, drawing, **settings):
        """The panels of an explorer with these settings, or of a figure, for reading values off."""
        if drawing in {each.draw.__name__ for each in self.all_explorers}:
            explorer = self.explorer(drawing)
            return plot_plainly(explorer.draw, explorer.shape.sizes, **explorer.opening | settings)
        draw, panels, own_settings = self.all_figures[drawing]
        return plot_plainly(draw, panels, **own_settings)

    def caption(self, drawing, **settings):
        """What an explorer says with these settings, and the rest as it opens."""
        explorer = self.explorer(drawing)
        explorer.set(**explorer.opening | settings)
        assert explorer.error is None, explorer.error
        return explorer.caption
