from math import comb, factorial

import numpy as np
import pytest
from scipy import stats

from bayescog_helpers import check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("04")


def test_the_table_worked_by_hand(lesson):
    assert lesson.grid_posterior(lesson.eleven, 2, 1)[7] == pytest.approx(0.147 / 0.825)
    assert lesson.posterior_mean(lesson.eleven, 1, 2, 1) == pytest.approx(0.596, abs=5e-4)


@pytest.mark.parametrize(("heads", "tails", "quoted"), [(3, 2, 0.66), (19, 14, 0.80)])
def test_the_larger_sample_is_more_convincing(lesson, heads, tails, quoted):
    flips = heads + tails + 1
    exact = sum(comb(flips, k) for k in range(heads + 1)) / 2**flips
    area = lesson.grid_posterior(lesson.fine_grid, heads, tails)[500:].sum()
    assert area == pytest.approx(exact, abs=1e-5)
    assert round(area, 2) == quoted


@pytest.mark.parametrize(("heads", "tails"), [(0, 0), (2, 1), (10, 0), (70, 70)])
def test_grid_and_formula_match_the_factorials(lesson, heads, tails):
    theta = lesson.fine_grid
    front = factorial(heads + tails + 1) / (factorial(heads) * factorial(tails))
    exact = front * theta**heads * (1 - theta) ** tails
    assert lesson.posterior_density(theta, heads, tails) == pytest.approx(exact)
    assert 1000 * lesson.grid_posterior(theta, heads, tails) == pytest.approx(exact, rel=1e-5)


@pytest.mark.parametrize(("heads", "tails"), [(2, 0), (10, 0), (60, 0), (59, 19)])
def test_a_run_is_the_rule_of_succession_applied_again_and_again(lesson, heads, tails):
    steps = (heads + 1 + np.arange(10)) / (heads + tails + 2 + np.arange(10))
    found = [lesson.chance_of_run(length, heads, tails) for length in range(1, 11)]
    assert found == pytest.approx(steps.cumprod(), abs=1e-4)


def test_real_tacks_and_coins(lesson):
    low, high = lesson.real.interval(0.95)
    assert (lesson.successes[0], lesson.trials[0]) == (1869, 2880)
    assert lesson.real.mean == pytest.approx([0.648855, 0.500118, 0.507696], abs=5e-7)
    assert low == pytest.approx([0.6313, 0.4985, 0.5060], abs=5e-5)
    assert high == pytest.approx([0.6662, 0.5018, 0.5094], abs=5e-5)
    assert 320 * lesson.nine_of_nine == pytest.approx(6.5, abs=0.1)


def test_the_worked_solutions(lesson):
    assert lesson.area_above_half == pytest.approx(7099 / 8192)
    assert lesson.examples_needed == np.ceil(np.log(0.05) / np.log(0.9)) - 1 == 28


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_grid", {}, "probability 0.178"),
        ("draw_grid", {"hypotheses": 101}, "probability 0.018"),
        ("draw_grid", {"hypotheses": 201}, "0.009. Divided by its width of 0.005, that is 1.78"),
        ("draw_summaries", {}, "a width of 0.501"),
        ("draw_summaries", {"heads": 70, "tails": 30}, "a width of 0.177"),
        ("draw_summaries", {"heads": 2, "tails": 0}, "MAP is 1.000, and the mean is 0.750"),
        ("draw_summaries", {"heads": 45, "tails": 5}, "MAP is 0.900, and the mean is 0.885"),
        ("draw_summaries", {"heads": 0, "tails": 0}, "no single peak, and the mean is 0.500"),
        ("draw_forecasts", {}, "0.231 by the full forecast, 0.056 by the mean alone"),
        ("draw_forecasts", {"heads": 59, "tails": 19}, "0.067 by the full forecast, 0.056 by"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def mean_in_place(thetas, prior, heads, tails):
    for flip in [thetas] * heads + [1 - thetas] * tails:
        prior *= flip
        prior /= prior.sum()
    return thetas @ prior


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("04-next-flip", [7 / 9, 0.778, 0.78], [0.8, 0.75]),
        ("04-area", [0.867, 0.87], [0.89, 0.9]),
        ("04-went", [28], [27.43, 28.43, 30]),
        (
            "04-grid-mean",
            [mean_in_place],
            [
                lambda x, p, h, t: mean_in_place(np.sort(x), p, h, t),
                lambda x, p, h, t: mean_in_place(x, p, h + 1, t + 1),
                lambda x, p, h, t: mean_in_place(x, p, t, h),
            ],
        ),
    ],
)
def test_answers_worked_by_hand(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


def test_solving_for_the_number_of_examples_gets_a_word_on_rounding():
    assert "round up or down" in check("04-went", 27.43).message


def test_the_grids_bars_approach_the_density(lesson):
    left, right = lesson.plot("draw_grid", hypotheses=21)
    theta = np.arange(21) / 20
    belief = theta**2 * (1 - theta) / 1.6625  # (20 × 2,870 - 44,100) / 8,000
    assert np.array(left.bars("posterior")) == pytest.approx(np.array([theta, belief]))
    assert right.bars("posterior")[1] == pytest.approx(20 * belief)
    assert right.at("posterior", [0.2, 0.7]) == pytest.approx([0.384, 1.764])


def test_the_summaries_sit_where_they_should(lesson):
    [panel] = lesson.plot("draw_summaries", heads=3, tails=1, percent=80)
    assert panel.at("posterior", [0.2, 0.5]) == pytest.approx([0.128, 1.25])  # 20 θ³ (1 - θ)
    assert panel.at("prior", 0.3) == 1
    assert panel.dots("MAP").ravel() == pytest.approx([0.75, 135 / 64])
    assert panel.dots("posterior mean").ravel() == pytest.approx([2 / 3, 0])
    inside = panel.outlines("credible interval")[0][:, 0]
    ends = np.array([inside.min(), inside.max()])
    assert 5 * ends**4 - 4 * ends**5 == pytest.approx([0.1, 0.9])


def test_each_forecaster_has_its_own_line(lesson):
    belief, forecast = lesson.plot("draw_forecasts", heads=3, tails=1)
    assert belief.at("posterior", [0.5, 0.75]) == pytest.approx([16 / 27, 1])
    assert belief.points("rival")[0] == pytest.approx([2 / 3] * 2)
    assert belief.points("neutral")[0] == pytest.approx([3 / 4] * 2)
    for name, run in [("full forecast", 5 / 14), ("mean only", 8 / 27), ("MLE only", 27 / 64)]:
        assert forecast.at(name, 3) == pytest.approx(run, abs=1e-5)


def test_the_real_posteriors_are_scipys(lesson):
    tacks, coins = lesson.plot("draw_real")
    for panel, place, name, count, flips in [
        (tacks, 0, "point up", 1869, 2880),
        (coins, 0, "heads", 175_420, 350_757),
        (coins, 1, "same side", 178_078, 350_757),
    ]:
        exact = stats.beta(count + 1, flips - count + 1)
        theta, density = panel.strokes("posterior")[place].T
        inside = panel.outlines("95% credible interval")[place][:, 0]
        assert density == pytest.approx(exact.pdf(theta))
        assert (inside.min(), inside.max()) == pytest.approx(exact.interval(0.95))
        assert panel.place_of(name)[0] == pytest.approx(exact.mean())
