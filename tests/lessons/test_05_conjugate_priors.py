from math import comb

import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy import stats

from bayescog_helpers import Beta, check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("05")


def test_three_routes_agree_on_the_tack(lesson):
    assert lesson.after_hhh[1].mean == pytest.approx(5 / 7)
    assert np.sum(lesson.grid * lesson.on_the_grid) == pytest.approx(5 / 7, abs=1e-5)
    assert lesson.weighted_average(0.5, 4, 1, 3) == pytest.approx(5 / 7)


def test_the_coin_barely_moves(lesson):
    assert lesson.after_hhh[0].mode == pytest.approx(0.500748876685)


@pytest.mark.parametrize(
    ("virtual", "real", "peak", "mean"),
    [
        ((0, 0), (6, 4), 0.6, 0.5833),
        ((1, 1), (10, 0), 0.9167, 0.8571),
        ((4, 3), (2, 0), 0.6667, 0.6364),
        ((1000, 1000), (10, 0), 0.5025, 0.5025),
    ],
)
def test_virtual_examples(lesson, virtual, real, peak, mean):
    after = lesson.update(Beta.from_virtual(heads=virtual[0], tails=virtual[1]), *real)
    assert (after.mode, after.mean) == pytest.approx((peak, mean), abs=5e-5)


def test_one_flip_at_a_time_equals_all_at_once(lesson):
    assert lesson.running_belief == Beta(5, 4)


def test_the_decks(lesson):
    assert lesson.ideal == pytest.approx([0.8, 0.9412, 1, 0.9412, 0.9412], abs=5e-5)
    five_to_one = lesson.decks[lesson.decks.x_cards == 5].set_index("deck").confidence
    assert five_to_one.to_dict() == {"2/3": 0.85, "5/6": 0.83}
    # Beta(10, 8) lies above a half as often as 17 fair flips give fewer than 10 heads.
    exact = sum(comb(17, heads) for heads in range(10)) / 2**17
    assert lesson.cautious_judge(4, 2, virtual=5) == pytest.approx(exact)


def test_the_worked_solutions(lesson):
    before = Beta(3, 9)
    step = lesson.learning_rate(before.precision) * (1 - before.mean)
    assert before.mean + step == pytest.approx(4 / 13)
    assert lesson.her_precision == pytest.approx(20)
    assert lesson.promises_needed == [7, 78]


def flips(*counts):
    return dict(zip(["virtual_heads", "virtual_tails", "heads", "tails"], counts, strict=True))


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_virtual", flips(20, 0, 0, 20), "becomes Beta(21, 21)"),
        ("draw_virtual", flips(10, 5, 2, 3), "becomes Beta(13, 9)"),
        ("draw_virtual", flips(2, 3, 10, 5), "becomes Beta(13, 9)"),
        ("draw_virtual", flips(1000, 1000, 30, 0), "to 0.507"),
        ("draw_virtual", flips(1, 1, 0, 0), "Beta(2, 2) becomes Beta(2, 2)"),
        ("draw_virtual", flips(1, 1, 3, 3), "stays at 0.500"),
        ("draw_balance", {"flips": 10}, "= 0.500"),
        ("draw_balance", {"flips": 20}, "0.333 × 0.2 + 0.667 × 0.8 = 0.600"),
        ("draw_balance", {"flips": 0, "prior_mean": 0.5, "precision": 2}, "Beta(1, 1)"),
        ("draw_balance", {"flips": 0, "prior_mean": 0.5, "precision": 0.5}, "limit at θ = 0 and 1"),
        ("draw_conservatism", {"virtual": 5}, "by 0.11 on average"),
        ("draw_conservatism", {}, "0.7 misses by 0.06, and saying the share of Xs by 0.02"),
        ("draw_own_prior", {}, "from 0.500 to 0.605"),  # the ratio of the integrals of θ⁴ and θ³
        ("draw_own_prior", {"heads": 90, "tails": 10}, "to 0.735"),
        ("draw_own_prior", {"heights": np.zeros(40)}, "nothing to update"),
        ("draw_conservatism", {"virtual": 5}, "0.69 for 4–2 and 0.99 for"),
        ("draw_conservatism", {"virtual": 500}, "0.53 for 4–2 and 0.73 for"),
        ("draw_conservatism", {"virtual": 1000}, "0.52 for 4–2 and 0.67 for"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


@pytest.mark.parametrize(("mean", "precision"), [(0.9, 10), (0.8, 10), (0.1, 10), (0.75, 4)])
def test_a_prior_with_a_finite_density_is_not_called_unlimited(lesson, mean, precision):
    assert "limit" not in lesson.caption("draw_balance", prior_mean=mean, precision=precision)


def test_no_judge_beats_the_dull_rules(lesson):
    judges = lesson.cautious_judge(lesson.x_cards, lesson.o_cards, np.arange(2000)[:, None])
    assert abs(judges - lesson.people).mean(axis=1).min() == pytest.approx(0.11, abs=0.005)


def test_real_and_virtual_flips_are_drawn_on_one_scale(lesson):
    [panel] = lesson.plot("draw_virtual", **flips(10, 5, 2, 9))
    peak = stats.beta.pdf(12 / 26, 13, 15)
    for role, a, b in [("prior", 11, 6), ("likelihood", 3, 10), ("posterior", 13, 15)]:
        theta, heights = panel.points(role)
        assert heights == pytest.approx(stats.beta.pdf(theta, a, b) / peak, rel=1e-3)
    [tint] = panel.outlines("posterior")
    assert tint[tint[:, 1].argmax()] == pytest.approx([12 / 26, 1], abs=0.005)


SPOTS = np.arange(1, 80, 2) / 80
BOX = 0.6 * ((SPOTS > 0.25) & (SPOTS < 0.75))


def drawn_posterior(lesson, heights, heads, tails):
    _, panel = lesson.plot("draw_own_prior", heights=heights, heads=heads, tails=tails)
    _, bars = panel.bars("posterior")
    return bars / bars.sum()


def test_the_box_becomes_a_ramp(lesson):
    pad, panel = lesson.plot("draw_own_prior")
    assert np.array(pad.bars("prior")) == pytest.approx(np.array([SPOTS, BOX]))
    assert panel.at("likelihood", SPOTS) == pytest.approx((SPOTS / SPOTS[-1]) ** 3)
    assert panel.bars("posterior")[1] == pytest.approx((BOX > 0) * (SPOTS / 0.7375) ** 3)


@pytest.mark.parametrize("height", [0.01, 4])
def test_a_drawn_beta_stays_a_beta_whatever_its_height(lesson, height):
    after = drawn_posterior(lesson, height * SPOTS * (1 - SPOTS), 7, 2)
    assert 40 * after == pytest.approx(stats.beta.pdf(SPOTS, 9, 4), rel=1e-4)


@pytest.mark.parametrize("strip", [0.01, 0.1])
def test_data_overturn_the_unlikely_but_not_the_impossible(lesson, strip):
    assert drawn_posterior(lesson, BOX, 90, 10)[SPOTS > 0.75].sum() == 0
    after = drawn_posterior(lesson, BOX + strip * (SPOTS > 0.75), 90, 10)
    assert after @ SPOTS == pytest.approx(0.9, abs=0.015)


def test_a_spike_and_a_bump_shrug_and_then_suspect(lesson):
    heights = 1.0 * (abs(SPOTS - 0.5) < 0.02) + 0.05 * (SPOTS > 0.9)
    assert SPOTS[drawn_posterior(lesson, heights, 3, 0).argmax()] == pytest.approx(0.5125)
    assert drawn_posterior(lesson, heights, 30, 0)[SPOTS > 0.9].sum() > 0.999


def test_one_low_bar_survives_the_least_likely_flips(lesson):
    assert drawn_posterior(lesson, 0.01 * (SPOTS < 0.02), 100, 0)[0] == 1


def test_the_balance(lesson):
    upper, lower = lesson.plot("draw_balance", flips=20)
    peak = stats.beta.pdf(17 / 28, 18, 12)
    for role, a, b in [("prior", 2, 8), ("posterior", 18, 12)]:
        theta, heights = upper.points(role)
        assert heights == pytest.approx(stats.beta.pdf(theta, a, b) / peak, rel=1e-3)
    assert np.ravel(lower.bars("prior")) == pytest.approx([0.2, 1 / 3])
    assert np.ravel(lower.bars("data")) == pytest.approx([0.8, 2 / 3])
    assert lower.points("posterior mean")[0] == pytest.approx([0.6])


@pytest.mark.parametrize(("place", "precision"), [(0, 10), (1, 100)])
def test_two_priors_wash_out(lesson, place, precision):
    panel, seen = lesson.plot("draw_washing_out")[place], np.arange(1001)
    heads = np.append(0, np.cumsum(np.random.default_rng(1).random(1000) < 0.65))
    lines, bands = panel.strokes("posterior mean"), panel.outlines("95% interval")
    for a, line, band in zip([0.9 * precision, 0.1 * precision], lines, bands, strict=True):
        exact = stats.beta(a + heads, precision - a + seen - heads)
        assert line == pytest.approx(np.column_stack([seen, exact.mean()]))
        assert band[:, 1] == pytest.approx(np.append(exact.ppf(0.975), exact.ppf(0.025)[::-1]))
    assert panel.at("true θ", 0.5) == 0.65
    places, ends = panel.points("half the first gap")
    assert [*places, np.ptp(ends)] == pytest.approx([precision, precision, 0.4])
    says = f"halves in {precision} flips, and ends at {0.8 * precision / (precision + 1000):.3f}"
    assert says in lesson.draw_washing_out(*Figure().subplots(1, 2))


def test_the_judge_is_drawn_beside_bayes_and_people(lesson):
    [panel] = lesson.plot("draw_conservatism", virtual=5)
    x, o = np.array([[4, 8, 40, 5, 18], [2, 4, 20, 1, 14]])
    assert panel.points("your judge")[1] == pytest.approx(stats.binom.cdf(x + 5, x + o + 11, 0.5))
    assert panel.points("Bayes for the two decks")[1][::2] == pytest.approx(
        1 / (1 + 0.5 ** (x - o))
    )
    assert panel.points("people (median)")[1] == pytest.approx([0.68, 0.7, 0.7, 0.85, 0.58])


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("05-virtual", [0.429, 0.43], [0.417, 0.42, 0.4, 0.25, 0.167, 0.625, 0.571, 0.5]),
        (
            "05-learning-rate",
            [lambda n: 1 - n / (n + 1), lambda n: (n + 1) ** -1],
            [lambda n: 0.2, lambda n: 1 / n + 1, lambda n: 1 / (int(n) + 1), lambda n: 1 / (n + 2)],
        ),
        ("05-measure", [20, 20.0], [25, 18, 19, 21, 0.8, 6, 1.25]),
        ("05-trust", [[7, 78], (7.0, 78.0)], [[78, 7], [7, 77], [6, 78], [6.4, 77.1], [8, 79]]),
    ],
)
def test_answers_that_students_might_give(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}
