import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy import stats

from bayescog_helpers import Gamma, InverseGamma, Normal, check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("07")


def test_the_three_updates_match_values_computed_to_50_digits(lesson):
    data = np.array([6.88, 2.21, 3.64, 5.74])
    mean = lesson.update_mean(Normal(0.1, 3.9), data.mean(), noise_sd=3.2, readings=4)
    rate = lesson.update_rate(Gamma(4, rate=6), [4, 7, 5, 3, 8])
    variance = lesson.update_variance(InverseGamma(4, scale=6), data - 5)
    assert (mean.mean, mean.sd) == pytest.approx((3.96669527293, 1.4802697894))
    assert rate.mean == pytest.approx(2.81818181818)
    assert variance.mean == pytest.approx(2.57157)


@pytest.mark.parametrize("unknown", ["duration", "rate", "variance"])
def test_each_formula_agrees_with_its_grid(lesson, unknown):
    belief = getattr(lesson, f"{unknown}_belief")
    grid = getattr(lesson, f"{unknown}s"), getattr(lesson, f"on_{unknown}_grid")
    assert lesson.mean_and_sd(*grid) == pytest.approx((belief.mean, belief.sd), rel=1e-5)


def test_shrinking_brings_the_error_down_to_the_posterior_sd(lesson):
    assert lesson.typical_error(lesson.shrunk - lesson.waits) == pytest.approx(2000**0.5, abs=0.3)


@pytest.mark.parametrize(("block", "best_noise", "miss"), [(0, 117.9, 4.64), (1, 142.3, 0.65)])
def test_fits_to_the_reproduced_durations(lesson, block, best_noise, miss):
    rows = lesson.timing[6 * block : 6 * block + 6]
    intervals, people = rows.interval.to_numpy(), rows.response.to_numpy()
    noises = np.arange(100, 160, 0.05)
    misses = [lesson.typical_error(lesson.average_response(intervals, s) - people) for s in noises]
    assert noises[np.argmin(misses)] == pytest.approx(best_noise, abs=0.1)
    assert min(misses) == pytest.approx(miss, abs=0.02)  # the table is rounded to 0.1 ms


def test_the_horse_kicks(lesson):
    assert lesson.rate_belief == Gamma(123, rate=201)
    assert lesson.rate_belief.interval(0.95) == pytest.approx((0.5086, 0.7247), abs=5e-5)
    predicted = lesson.predict_counts(lesson.rate_belief, most=8)
    assert predicted[:3] == pytest.approx([0.54312, 0.33071, 0.10151], abs=5e-6)
    assert predicted == pytest.approx(stats.nbinom(123, 201 / 202).pmf(np.arange(9)))
    for seen in (1, 2, 3):  # the records begin 1, 0, 0
        assert f"Gamma(2, {1 + seen})" in lesson.caption("draw_rate", seen=seen)
    assert lesson.yearly.deaths.sum() == 196


def test_cavendish_with_the_mean_unknown_by_formula_and_on_a_grid(lesson):
    assert lesson.densities.mean() == pytest.approx(5.447931, abs=5e-7)
    means, sigmas = np.linspace(5, 5.9, 1801), np.linspace(0.1, 0.6, 1001)
    joint = lesson.joint_posterior(lesson.densities, means, sigmas)
    for grid, axis, interval in [(means, 0, [5.3639, 5.5320]), (sigmas, 1, [0.1753, 0.2988])]:
        ends = np.interp([0.025, 0.975], joint.sum(axis=axis).cumsum(), grid)
        assert ends == pytest.approx(interval, abs=5e-4)
    caption = lesson.draw_joint(*Figure().subplots(1, 2))
    assert "5.364 to 5.532 for the mean, and 0.175 to 0.299" in caption


def test_the_mean_and_the_noise_after_four_measurements(lesson):
    joint, alone = lesson.plot("draw_joint")
    few = np.array([5.5, 5.61, 4.88, 5.07])
    centre, width = few.mean(), stats.sem(few)
    for role, exact in [
        ("posterior", stats.t(3, centre, width)),
        ("rival", stats.norm(centre, width)),
    ]:
        means, heights = alone.points(role)
        assert heights == pytest.approx(exact.pdf(means))

    def density(mean, sigma):
        return stats.norm.pdf(few[:, None], mean, sigma).prod(axis=0) / sigma

    innermost = joint.outlines("posterior")[-1]
    peak = density(centre, few.std() * np.sqrt(4 / 5))
    assert density(*innermost.T) / peak == pytest.approx(5 / 6, abs=0.005)


def test_the_three_bells_of_the_tug_of_war(lesson):
    [panel] = lesson.plot("draw_tug", readings=16)
    bells = [("prior", 600, 50), ("likelihood", 750, 25), ("posterior", 720, 500**0.5)]
    for role, mean, sd in bells:
        x, heights = panel.points(role)
        assert heights == pytest.approx(stats.norm.pdf(x, mean, sd))
        assert x[heights.argmax()] == pytest.approx(mean)


def test_the_model_is_drawn_beside_each_block(lesson):
    [panel] = lesson.plot("draw_blocks", short_noise=60, long_noise=200)
    steps = 75 * (np.arange(6) - 2.5)
    variance = 75**2 * 35 / 12  # that of a fair die, in steps of 75 ms
    intervals, model = panel.points("model")
    assert intervals == pytest.approx([*637.5 + steps, *937.5 + steps])
    assert model[:6] == pytest.approx(637.5 + steps * variance / (variance + 60**2))
    assert model[6:] == pytest.approx(937.5 + steps * variance / (variance + 200**2))
    assert panel.at("people, short block", 750) == 704.1
    assert panel.at("people, long block", 750) == 854.0
    assert panel.at("perfect memory", 750) == 750
    intervals, heights = panel.points("data")
    assert np.unique(heights[intervals == 450]) == pytest.approx([522.1, 537.1, 552.1])


def test_the_belief_about_a_rate_and_its_two_forecasts(lesson):
    belief, forecast = lesson.plot("draw_rate", seen=3, prior_deaths=6, prior_years=2)
    for role, a, b in [("prior", 6, 2), ("posterior", 7, 5)]:
        rates, heights = belief.points(role)
        exact = stats.gamma(a, scale=1 / b)
        assert heights == pytest.approx(exact.pdf(rates) / exact.pdf((a - 1) / b))
    for label, exact in [
        ("full prediction", stats.nbinom(7, 5 / 6)),
        ("short cut", stats.poisson(1.4)),
    ]:
        assert forecast.bars(label)[1] == pytest.approx([*exact.pmf(range(4)), exact.sf(3)])
    assert forecast.points("data")[1] * 200 == pytest.approx([109, 65, 22, 3, 1])


def test_the_belief_about_cavendishs_noise(lesson):
    measured, belief = lesson.plot("draw_noise", seen=3, known_mean=5, worth=4)
    assert measured.points("measurement")[1] == pytest.approx([5.5, 5.61, 4.88])
    assert measured.at("known mean", 0.5) == 5
    squares = 0.5**2 + 0.61**2 + 0.12**2
    for role, count, total in [("prior", 4, 0.36), ("posterior", 7, 0.36 + squares)]:
        sigma, heights = belief.points(role)
        exact = stats.chi(count, scale=total**-0.5)  # the distribution of 1 / σ
        assert heights == pytest.approx(exact.pdf(1 / sigma) / sigma**2)
    [tint] = belief.outlines("95% interval")
    assert [tint[:, 0].min(), tint[:, 0].max()] == pytest.approx(1 / exact.ppf([0.975, 0.025]))


GLOOMY = {"seen": 3, "prior_deaths": 6, "prior_years": 2}
BEST_FIT = {"short_noise": 118, "long_noise": 142}


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_tug", {}, "mean 630 ms and SD 44.7 ms. The data get 20% of"),
        ("draw_tug", {"reading": 1000}, "mean 680 ms and SD 44.7"),
        ("draw_tug", {"noise_sd": 50}, "mean 675"),
        ("draw_tug", {"readings": 4}, "mean 675"),
        ("draw_blocks", BEST_FIT, "698 ms in the short block and 853 ms"),
        ("draw_blocks", BEST_FIT, "4.6 ms in the short block and 0.7 ms"),
        ("draw_blocks", dict.fromkeys(BEST_FIT, 128), "7.0 ms in the short block and 6.8 ms"),
        ("draw_rate", {"seen": 0}, "0.0625 in full, and 0.0190"),
        ("draw_rate", {"seen": 3}, "mean 0.500"),
        ("draw_rate", {"seen": 3}, "0.0067 in full, and 0.0018"),
        ("draw_rate", GLOOMY, "runs off the right edge"),
        ("draw_rate", {"seen": 200}, "0.0037 in full, and 0.0036"),
        ("draw_rate", {"seen": 200}, "mean 0.612"),
        ("draw_rate", GLOOMY, "mean 1.400"),
        ("draw_rate", GLOOMY | {"seen": 200}, "mean 0.634"),
        ("draw_noise", {}, "0.13 to 0.62"),
        ("draw_noise", {"seen": 3}, "0.22 to 0.85"),
        ("draw_noise", {"seen": 29}, "0.19 to 0.31"),
        ("draw_noise", {"seen": 29, "known_mean": 5}, "0.39 to 0.65"),
        ("draw_noise", {"seen": 29, "known_mean": 5.448}, "0.18 to 0.30"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def aim_in_a_loop(errors, a, b):
    for error in errors:
        a += 0.5
        b += error * error / 2
    return b / (a - 1)


def aim_in_place(errors, a, b):
    errors **= 2
    errors /= 2
    return (b + errors.sum()) / (a + errors.size / 2 - 1)


def aim(squares, throws=len):
    return lambda errors, a, b: (2 * b + squares(errors)) / (2 * a + throws(errors) - 2)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("07-two-senses", [62, 62.0], [65, 68, 63.3, 63, 19.4, 60]),
        ("07-memory-noise", [6.93, 6.9], [48, 20.8, 4, 5, 6]),
        ("07-quiet-week", [0.194, 0.19, 0.833**9], [0.165, 0.17, 1.8, 0.133, 0.444, 0.59, 0.233]),
        (
            "07-own-aim",
            [aim_in_a_loop, aim_in_place, aim(lambda e: e @ e)],
            [
                aim(lambda e: sum(e) ** 2),
                aim(lambda e: sum(abs(e))),
                aim(lambda e: np.mean(e**2)),
                aim(lambda e: sum(np.unique(e) ** 2)),
                aim(lambda e: e @ e, np.count_nonzero),
                aim(lambda e: e @ e, lambda e: len(e) // 2 * 2),
            ],
        ),
    ],
)
def test_answers_that_students_might_give(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}
