import re
from math import comb, factorial, prod

import numpy as np
import pytest
from scipy import special, stats

RUNS = 40_000


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("appendix")


# The story, its settings, the formula as the appendix prints it, and the call that it recommends.
DISCRETE = [
    ("bernoulli", [0.3], lambda k: 0.3**k * 0.7 ** (1 - k), stats.bernoulli(0.3)),
    ("binomial", [9, 0.3], lambda k: comb(9, k) * 0.3**k * 0.7 ** (9 - k), stats.binom(9, 0.3)),
    ("geometric", [0.3], lambda k: 0.7 ** (k - 1) * 0.3, stats.geom(0.3)),
    (
        "negative_binomial",
        [3, 0.3],
        lambda k: comb(k - 1, 2) * 0.3**3 * 0.7 ** (k - 3),
        stats.nbinom(3, 0.3, loc=3),
    ),
    (
        "beta_binomial",
        [9, 0.5, 3],
        lambda k: comb(9, k) * special.beta(0.5 + k, 3 + 9 - k) / special.beta(0.5, 3),
        stats.betabinom(9, 0.5, 3),
    ),
    (
        "hypergeometric",
        [12, 7, 9],
        lambda k: comb(7, k) * comb(5, 9 - k) / comb(12, 9),
        stats.hypergeom(12, 7, 9),
    ),
]


@pytest.mark.parametrize(("name", "settings", "formula", "scipys"), DISCRETE)
def test_story_formula_and_scipy_call_agree(lesson, name, settings, formula, scipys):
    draws = getattr(lesson, f"{name}_story")(*settings, RUNS, np.random.default_rng(0))
    assert draws.min() == scipys.support()[0]
    values = range(draws.min(), draws.max() + 1)
    exact = [formula(k) for k in values]
    assert scipys.pmf(values) == pytest.approx(exact)
    assert [np.mean(draws == k) for k in values] == pytest.approx(exact, abs=0.01)  # 4 SE


@pytest.mark.parametrize(("story", "a", "b"), [("beta_story", 3, 7), ("share_story", 0.4, 2.5)])
def test_both_beta_stories_give_a_beta(lesson, story, a, b):
    draws = getattr(lesson, story)(a, b, RUNS, np.random.default_rng(0))
    assert stats.kstest(draws, stats.beta(a, b).cdf).pvalue > 0.001


def test_the_multinomial_story_matches_its_formula(lesson):
    thetas = [0.5, 0.3, 0.2]
    draws = lesson.multinomial_story(4, thetas, RUNS, np.random.default_rng(0))
    cases, counts = np.unique(draws, axis=0, return_counts=True)
    exact = [
        factorial(4) * prod(theta**k / factorial(k) for theta, k in zip(thetas, case, strict=True))
        for case in cases
    ]
    assert sum(exact) == pytest.approx(1)
    assert counts / RUNS == pytest.approx(exact, abs=0.01)


def test_stretches_of_the_binomial_process_are_independent(lesson):
    paths = lesson.process_story(20, 0.3, RUNS, np.random.default_rng(0))
    share = np.mean((paths[:, 9] == 3) & (paths[:, 19] == 5))
    assert share == pytest.approx(comb(10, 3) * comb(10, 2) * 0.3**5 * 0.7**15, abs=0.005)


@pytest.mark.parametrize(("a", "b"), [(1, 0), (0, 1), (1, -1), (0.3, 2)])
def test_any_weighted_sum_is_normal(lesson, a, b):
    x, y = lesson.bivariate_story(1.5, -0.7, RUNS, np.random.default_rng(0))
    variance = a**2 + b**2 * 1.5**2 + 2 * a * b * -0.7 * 1.5
    assert np.array([a, b]) @ lesson.covariances(1.5, -0.7) @ [a, b] == pytest.approx(variance)
    assert stats.kstest(a * x + b * y, stats.norm(0, variance**0.5).cdf).pvalue > 0.001


@pytest.mark.parametrize(
    ("drawing", "scipys"),
    [
        ("draw_bernoulli", stats.bernoulli(0.3)),
        ("draw_beta", stats.beta(3, 7)),
        ("draw_binomial", stats.binom(10, 0.3)),
        ("draw_process", stats.binom(40, 0.3)),
        ("draw_negative_binomial", stats.nbinom(3, 0.3, loc=3)),
        ("draw_beta_binomial", stats.betabinom(16, 2, 3)),
        ("draw_multinomial", stats.binom(6, 0.2)),
        ("draw_hypergeometric", stats.hypergeom(20, 8, 8)),
    ],
)
def test_captions_give_the_true_mean_and_variance(lesson, drawing, scipys):
    said = re.search(r"exact ([\d.]+),.* Variance: exact ([\d.]+),", lesson.caption(drawing))
    assert [float(number) for number in said.groups()] == pytest.approx(scipys.stats(), abs=0.005)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_beta", {"factor": 4}, "Beta(12, 28) has precision 40. Mean: exact 0.300"),
        ("draw_beta", {"a": 1, "b": 1, "factor": 0.5}, "without limit at 0 and 1"),
        ("draw_negative_binomial", {"r": 1}, f"The geometric. Mean: exact {1 / 0.3:.2f}"),
        ("draw_negative_binomial", {"r": 1}, f"Variance: exact {stats.geom(0.3).var():.2f}"),
        ("draw_negative_binomial", {"r": 1, "theta": 0.1}, f"have probability {0.9**40:.3f}"),
        ("draw_hypergeometric", {"red": 5, "black": 5, "n": 10}, "5.00. Variance: exact 0.00"),
        ("draw_bivariate", {"b": -1, "rho": 0.9}, "Variance: exact 0.20"),
        ("draw_bivariate", {"a": 0, "b": 0}, "always 0"),
    ],
)
def test_the_things_to_try(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def test_a_fresh_theta_each_trial_has_the_binomials_variance(lesson):
    caption = lesson.caption("draw_beta_binomial", fresh=True, runs=10_000)
    simulated = float(re.search(r"Variance: exact [\d.]+, simulated (\d+\.\d+)", caption)[1])
    assert simulated == pytest.approx(16 * 0.4 * 0.6, rel=0.05)


def choose(n, k):
    return comb(n, k) if k >= 0 else 0


def assert_bars_show(panels, formula):
    [panel] = panels
    for label, tolerance in [("exact", 1e-9), ("simulated", 0.02)]:  # 4 SE
        places, heights = panel.bars(label)
        assert heights == pytest.approx([formula(round(k)) for k in places], abs=tolerance)
        assert heights.sum() == pytest.approx(1, abs=0.01)


def test_the_bernoulli_bars_show_the_formula(lesson):
    panels = lesson.plot("draw_bernoulli", theta=0.2, runs=10_000)
    assert_bars_show(panels, lambda k: [0.8, 0.2][k])


def test_the_categorical_bars_show_the_formula(lesson):
    panels = lesson.plot("draw_categorical", weight_c=8, runs=10_000)
    assert_bars_show(panels, lambda k: [5 / 16, 3 / 16, 8 / 16][k])


def test_the_binomial_bars_show_the_formula(lesson):
    panels = lesson.plot("draw_binomial", n=7, runs=10_000)
    assert_bars_show(panels, lambda k: comb(7, k) * 0.3**k * 0.7 ** (7 - k))


def test_the_negative_binomial_bars_show_the_formula(lesson):
    panels = lesson.plot("draw_negative_binomial", r=2, runs=10_000)
    assert_bars_show(panels, lambda k: (k - 1) * 0.3**2 * 0.7 ** (k - 2))


def test_the_beta_binomial_bars_show_the_formula(lesson):
    panels = lesson.plot("draw_beta_binomial", n=4, a=2, b=1, runs=10_000)
    assert_bars_show(panels, lambda k: (k + 1) / 15 * (k <= 4))


def test_the_hypergeometric_bars_show_the_formula(lesson):
    panels = lesson.plot("draw_hypergeometric", n=5, runs=10_000)
    assert_bars_show(panels, lambda k: comb(8, k) * choose(12, 5 - k) / comb(20, 5))


@pytest.mark.parametrize("drawing", ["draw_beta_binomial", "draw_hypergeometric"])
def test_the_rival_is_the_binomial_with_the_same_mean(lesson, drawing):
    [panel] = lesson.plot(drawing, n=3)
    assert panel.points("rival")[1] == pytest.approx([0.216, 0.432, 0.288, 0.064])


@pytest.mark.parametrize(("factor", "a", "b"), [(1, 3, 7), (2, 6, 14)])
def test_the_beta_curve_and_its_histogram(lesson, factor, a, b):
    [panel] = lesson.plot("draw_beta", factor=factor, runs=10_000)
    theta, heights = panel.points("exact")
    assert heights == pytest.approx(theta ** (a - 1) * (1 - theta) ** (b - 1) / special.beta(a, b))
    shares = np.diff(special.betainc(a, b, np.linspace(0, 1, 31)))
    assert panel.bars("simulated")[1] / 30 == pytest.approx(shares, abs=0.015)


def test_the_binomial_process_and_its_band(lesson):
    [panel] = lesson.plot("draw_process", theta=0.7, runs=10_000)
    assert panel.at("exact mean", [10, 40]) == pytest.approx([7, 28])
    n, means = panel.points("mean of all runs")
    assert means == pytest.approx(0.7 * n, abs=0.12)
    [band] = panel.outlines("exact 5–95%")
    assert sorted(band[band[:, 0] == 30, 1]) == list(stats.binom.ppf([0.05, 0.95], 30, 0.7))
    assert set(np.diff(panel.points("one of 10 runs")[1])) == {0, 1}


@pytest.mark.parametrize(("label", "tolerance"), [("exact", 1e-9), ("simulated", 0.02)])
def test_the_area_of_a_multinomial_box_is_its_probability(lesson, label, tolerance):
    [panel] = lesson.plot("draw_multinomial", n=2, weight_a=5, weight_b=3, weight_c=2, runs=10_000)
    boxes = np.array(panel.outlines(label))
    areas = np.ptp(boxes, axis=1).prod(axis=1)
    found = dict(zip(map(tuple, boxes.mean(axis=1).round()), areas / areas.sum(), strict=True))
    exact = {(0, 0): 0.04, (0, 1): 0.12, (0, 2): 0.09, (1, 0): 0.2, (1, 1): 0.3, (2, 0): 0.25}
    assert found == pytest.approx(exact, abs=tolerance)


def test_the_bivariate_normal_and_its_weighted_sum(lesson):
    plane, total = lesson.plot("draw_bivariate", rho=-0.6, sd_y=1.5, a=1, b=0.5, runs=10_000)

    def squared_distance(x, y):
        return (x**2 + 1.2 * x * y / 1.5 + (y / 1.5) ** 2) / (1 - 0.6**2)

    innermost = plane.outlines("prediction")[-1]
    assert np.exp(-squared_distance(*innermost.T) / 2) == pytest.approx(5 / 6, abs=0.01)
    assert squared_distance(*plane.points("neutral")).mean() == pytest.approx(2, abs=0.8)  # 3 SE
    exact = stats.norm(0, np.sqrt(1 + 0.75**2 - 2 * 0.6 * 0.75))
    sums, heights = total.points("exact")
    assert heights == pytest.approx(exact.pdf(sums))
    sums, heights = total.bars("simulated")
    assert heights == pytest.approx(exact.pdf(sums), abs=0.05)


def test_the_map_sorts_discrete_from_continuous_and_points_away_from_the_bernoulli(lesson):
    [panel] = lesson.plot("draw_map")
    names = [text for text in panel.ax.texts if text.get_text()[:1].isupper()]

    def nearest(point):
        return min(
            names, key=lambda text: np.hypot(*np.subtract(text.get_position(), point))
        ).get_text()

    continuous = {nearest(box.mean(axis=0)) for box in panel.outlines("data")}
    assert continuous == {"Beta", "Normal", "Bivariate Normal"}
    arrows = {(nearest(tail), nearest(tip)) for tail, tip, *_ in panel.strokes("data")}
    reached = {end for start, end in arrows if start == "Bernoulli"}
    assert reached == {"Categorical", "Binomial", "Geometric"}
    assert {end for _, end in arrows} == {text.get_text() for text in names} - {"Bernoulli"}
