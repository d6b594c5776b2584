import subprocess
import sys

import numpy as np
import pytest
from matplotlib.figure import Figure

from bayescog_helpers import bars, contours, curve, headroom, load_data, shade
from bayescog_helpers.drawing.style import ROLES
from bayescog_helpers.drawing.tables import DATA_FOLDER


@pytest.fixture
def ax():
    return Figure().add_subplot()


def covered(ax, points, path=0):
    return ax.collections[0].get_paths()[path].contains_points(points).tolist()


@pytest.mark.parametrize("horizontal", [False, True])
def test_bars_cover_just_their_rectangles(ax, horizontal):
    bars(ax, [0, 1], [2, 3], "prior", width=0.5, base=1, horizontal=horizontal)
    points = np.array([(0.2, 2.9), (0.3, 2), (0, 3.1), (0, 0.9), (1, 3.9)])
    assert covered(ax, points[:, ::-1] if horizontal else points) == [1, 0, 0, 0, 1]


def test_shade_lies_between_the_curve_and_its_base(ax):
    shade(ax, [0, 1], [1, 3], "prior", base=0.5)
    assert covered(ax, [(0.5, 1.9), (0.5, 2.1), (0.5, 0.4)]) == [True, False, False]


def test_rows_become_separate_strokes_of_one_line(ax):
    curve(ax, [0, 1], [[1, 2], [3, 4]], "prior")
    [line] = ax.lines
    np.testing.assert_array_equal(line.get_ydata(), [1, 2, np.nan, 3, 4, np.nan])


def test_the_half_height_contour_of_a_normal_lies_at_its_known_radius(ax):
    x, y = np.linspace(-4, 6, 101), np.linspace(-4, 4, 81)
    contours(ax, x, y, np.exp(-((x - 1) ** 2 + y[:, None] ** 2) / 2), "posterior")
    radius = np.sqrt(2 * np.log(2))
    assert covered(ax, [(1 + radius - 0.02, 0), (1, radius + 0.02)], path=3) == [True, False]


def test_headroom_doubles_until_the_peak_fits():
    assert [headroom(peak, least=4) for peak in (0, 3, 4, 7, 100)] == [4, 4, 8, 8, 128]


def test_the_main_roles_differ_in_more_than_colour():
    looks = [ROLES[name] for name in ("prior", "likelihood", "posterior", "prediction", "rival")]
    assert len({look.line for look in looks}) == len({look.marker for look in looks}) == 5


@pytest.mark.parametrize("name", sorted(path.stem for path in DATA_FOLDER.glob("*.csv")))
def test_each_data_set_carries_its_source_and_exactness(name):
    table = load_data(name)
    assert len(table) > 0
    assert min(len(table.attrs["source"]), len(table.attrs["exactness"])) > 10


def test_unknown_names_get_the_choices(ax):
    with pytest.raises(ValueError, match="griffin_tversky_samples"):
        load_data("griffin")
    with pytest.raises(ValueError, match="prior, likelihood, posterior"):
        curve(ax, [0], [0], "blue")


def test_the_server_extension_brings_nothing_heavy_into_the_server():
    code = "import sys, bayescog_helpers.nodelay; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bayescog_helpers.nodelay" in modules
    assert not {"numpy", "scipy", "matplotlib", "pandas", "ipywidgets"} & set(modules)
