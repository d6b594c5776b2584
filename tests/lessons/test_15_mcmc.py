from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np
import pytest
from scipy import signal, stats

from bayescog_helpers import check
from tests.lessons.monte_carlo import assert_mean_is


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("15")


@pytest.mark.parametrize(
    ("step_size", "accepted"), [(0.02, 0.956), (0.1, 0.787), (0.3, 0.481), (1, 0.173)]
)
def test_metropolis_finds_beta_7_5(lesson, step_size, accepted):
    rng = np.random.RandomState(0)
    chain = lesson.metropolis(lesson.coin_score, 0.6, step_size, 100_000, rng)
    assert_mean_is(chain, 7 / 12)
    assert_mean_is((chain - 7 / 12) ** 2, 0.136735**2)
    assert_mean_is(chain > 0.5, stats.beta(7, 5).sf(0.5))
    assert_mean_is(np.diff(chain) != 0, accepted)


def test_the_walkers_step_by_hand(lesson):
    assert lesson.coin_score(0.4) / lesson.coin_score(0.6) == pytest.approx(4 / 9)


def test_the_proposals_drawn_are_those_of_the_walk(lesson):
    for size in lesson.step_sizes:
        trace, _ = lesson.plot("draw_walk", step_size=size, steps=4, fast=True)
        chain = lesson.walks[size][:101]
        assert list(trace.points("the chain")[1]) == list(chain)
        steps, refused = trace.points("refused")
        assert list(steps) == [step for step in range(1, 101) if chain[step] == chain[step - 1]]
        for step, proposal in zip(steps, refused, strict=True):
            assert lesson.coin_score(proposal) < lesson.coin_score(chain[int(step)])


def test_playing_adds_one_step_at_a_time_to_the_same_walk(lesson):
    assert lesson.explorer("draw_walk").controls["steps"].kind == "play"
    for steps in lesson.explorer("draw_walk").positions("steps"):
        trace, _ = lesson.plot("draw_walk", steps=steps)
        assert list(trace.points("the chain")[1]) == list(lesson.walks[0.1][: steps + 1])
    assert trace.points("refused").size, "the first question needs a cross"


def test_both_students_forget_their_start(lesson):
    assert lesson.keen == pytest.approx(0.75 + 0.25 * 0.6 ** np.array(lesson.minutes))
    assert lesson.dreamy == pytest.approx(0.75 - 0.75 * 0.6 ** np.array(lesson.minutes))


@pytest.mark.parametrize("r", [0, 0.8, 0.95])
def test_gibbs_has_the_moments_of_the_bivariate_normal(lesson, r):
    size, distance = lesson.gibbs(r, (0, 0), 50_000, np.random.RandomState(0)).T
    assert_mean_is(size, 0)
    assert_mean_is(distance**2, 1)
    assert_mean_is(size * distance, r)
    assert_mean_is(size[1:] * size[:-1], r**2)


def test_effective_size_of_an_autoregressive_series(lesson):
    noise = np.random.RandomState(0).normal(size=(20, 20_000))
    sizes = [lesson.effective_size(row) for row in signal.lfilter([1], [1, -0.8], noise)]
    exact = 20_000 * (1 - 0.8) / (1 + 0.8)
    assert np.mean(sizes) == pytest.approx(exact, abs=4 * stats.sem(sizes))


def test_the_best_and_worst_effective_sizes_in_the_prose(lesson):
    assert (round(lesson.worth.max(), -2), round(lesson.worth.min(), -1)) == (4100, 100)
    assert round(lesson.kept[0.3].std(), 3) == 0.135


def test_r_hat_by_hand(lesson):
    assert lesson.r_hat(np.array([[-1, 1], [1, -1]])) == 1
    assert lesson.r_hat(np.array([[-4, -2], [2, 4]])) == pytest.approx(np.sqrt(10))


def test_long_steps_weigh_the_two_peaks_rightly(lesson):
    chain = lesson.metropolis(lesson.cube_score, -5, 10, 50_000, np.random.RandomState(0))
    assert_mean_is(chain > 0, 0.7)


@pytest.mark.parametrize("n", [1, 3, 9, 41])
def test_a_majority_vote_against_its_closed_forms(lesson, n):
    p = Fraction(7, 10)
    majority = sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n // 2 + 1, n + 1))
    assert lesson.chooses_a(0.7, n) == pytest.approx(float(majority))
    # Each count of votes is equally likely, and the rule of succession gives its accuracy.
    exact = np.mean([(max(k, n - k) + 1) / (n + 2) for k in range(n + 1)])
    assert lesson.accuracy(n) == pytest.approx(exact, abs=1e-6)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_walk", {"step_size": 0.005, "fast": True}, "94% of"),
        ("draw_walk", {"step_size": 0.005, "fast": True}, "average 0.21"),
        ("draw_walk", {"step_size": 5, "fast": True}, " 4% of"),
        ("draw_walk", {"step_size": 0.3, "fast": True}, "49% of"),
        ("draw_walk", {"step_size": 5, "fast": True}, "in 45 places"),
        ("draw_peaks", {"n_chains": 4, "step_size": 2}, "0.83, 1.00, 0.84, 1.00. R-hat is 1.040"),
        ("draw_gibbs", {"r": 0, "sweeps": 100}, "average 0.1;"),
        ("draw_gibbs", {"r": 0.995, "sweeps": 100}, "average −1.2;"),
        ("draw_peaks", {"n_chains": 4}, "0.00, 1.00, 0.00, 1.00. R-hat is 5.0"),
        ("draw_peaks", {"n_chains": 4, "step_size": 5}, "0.65, 0.63, 0.71, 0.66. R-hat is 1.002"),
        ("draw_decision", {"n_samples": 1}, "66.7%"),
        ("draw_decision", {"cost": 0.1}, "best odd number is 1."),
        ("draw_decision", {"cost": 0.01}, "best odd number is 5."),
        ("draw_anchoring", {"adjustments": 6}, "26 and 47"),
        ("draw_anchoring", {"adjustments": 7}, "28 and 45"),
        ("draw_anchoring", {"adjustments": 40}, "35 and 35"),
        ("draw_anchoring", {"adjustments": 10, "posterior_sd": 5}, "33 and 37"),
        ("draw_anchoring", {"adjustments": 10, "posterior_sd": 20}, "26 and 46"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def test_the_dull_rule_gives_peoples_medians(lesson):
    assert list((0.36 * lesson.wheel.anchor + 21.5).round()) == list(lesson.wheel.median_estimate)


def assert_histogram_shows(panel, visits, width):
    places, lengths = panel.bars("visits", horizontal=True)
    visits = np.ravel(visits)[:, None] + 1e-9  # a visit on an edge belongs to the bar above
    assert lengths == pytest.approx(np.mean(abs(visits - places) < width / 2, axis=0) / width)
    assert lengths.sum() * width == pytest.approx(1)


def test_the_drawn_walk_is_a_metropolis_walk(lesson):
    rng, chain, refused = np.random.RandomState(2), [0.05], []
    for step in range(1, 76):
        proposal = chain[-1] + 0.3 * rng.normal()
        new, old = stats.beta.pdf([proposal, chain[-1]], 7, 5)
        if rng.random() * old >= new:
            refused.append((step, min(max(proposal, 0), 1)))
            proposal = chain[-1]
        chain.append(proposal)
    trace, pile = lesson.plot("draw_walk", step_size=0.3, steps=3, fast=True)
    assert trace.points("the chain") == pytest.approx(np.array([range(76), chain]))
    assert trace.points("refused") == pytest.approx(np.transpose(refused))
    assert trace.points("now").ravel() == pytest.approx([75, chain[-1]])
    assert_histogram_shows(pile, chain, width=0.05)
    density, theta = pile.points("exact posterior")
    assert density == pytest.approx(stats.beta.pdf(theta, 7, 5))


def test_the_staircase_and_its_hill(lesson):
    # Sizes and distances, taken in turn, form one autoregressive series.
    noise = np.sqrt(1 - 0.9**2) * np.random.RandomState(4).normal(size=14)
    series = signal.lfilter([1], [1, -0.9], [-2.5, *noise])
    sizes, distances = np.append(-2.5, series[1::2]), series[::2]
    hill, trace = lesson.plot("draw_gibbs", r=0.9, sweeps=7)
    [path] = [line for line in hill.ax.lines if line.get_label() == "the chain"]
    corners = path.get_path().vertices.T
    assert corners[:, ::2] == pytest.approx(np.array([sizes, distances]))
    assert corners[:, 1::2] == pytest.approx(np.array([sizes[1:], distances[:-1]]))
    assert hill.points("now").ravel() == pytest.approx(series[-2:])
    assert trace.at("the chain", range(8)) == pytest.approx(sizes)
    [band] = trace.outlines("95% of the posterior")
    assert np.unique(band[:, 1]) == pytest.approx(stats.norm.interval(0.95), abs=0.001)
    density = stats.multivariate_normal(cov=[[1, 0.9], [0.9, 1]]).pdf
    for sixths, outline in zip([0.1, 1, 2, 3, 4, 5], hill.outlines("posterior"), strict=True):
        assert density(outline) / density([0, 0]) == pytest.approx(sixths / 6, abs=0.01)


def test_each_curve_is_the_autocorrelation_of_its_chain(lesson):
    [panel] = lesson.plot("draw_memory")
    labels = {0.02: "steps too small (0.02)", 5: "steps too large (5)", 0.3: "about right (0.3)"}
    for (size, label), lag in product(labels.items(), [1, 10, 60]):
        chain = lesson.walks[size][2001:]
        expected = stats.pearsonr(chain[lag:], chain[:-lag]).statistic
        assert panel.at(label, lag) == pytest.approx(expected, abs=0.005)


def test_the_chains_their_visits_and_the_two_peaks(lesson):
    traces, pile = lesson.plot("draw_peaks", n_chains=3, step_size=2, reveal=True)
    chains = lesson.cube_chains[2][:3]
    assert traces.points("trace")[1] == pytest.approx(chains.ravel()[::10])
    assert_histogram_shows(pile, chains, width=0.5)
    density, tilt = pile.points("exact posterior")
    assert density == pytest.approx(0.3 * stats.norm.pdf(tilt, -5) + 0.7 * stats.norm.pdf(tilt, 5))
    with pytest.raises(AssertionError, match="nothing is drawn"):
        lesson.plot("draw_peaks")[1].points("exact posterior")


def test_each_reading_of_the_cube_hides_its_far_corner(lesson):
    [panel] = lesson.plot("draw_cubes")
    assert panel.texts == ["from above", "the Necker cube", "from below"]
    ends = np.hstack([panel.points("neutral"), panel.points("data")]).T
    above, whole, below = (
        Counter(map(tuple, (ends[(ends[:, 0] + 0.1) // 2.4 == k] - [2.4 * k, 0]).round(2)))
        for k in range(3)
    )
    assert list(whole.values()) == [3] * 8
    assert whole.keys() - above.keys() == {(0.45, 0.35)}  # the lower of the two inner corners
    assert whole.keys() - below.keys() == {(1, 1)}


def test_the_choices_and_the_rate_of_right_answers(lesson):
    choices, rates = lesson.plot("draw_decision", n_samples=3, cost=0.01)
    p, chosen = choices.points("your sampler")
    assert chosen == pytest.approx(p**3 + 3 * p**2 * (1 - p))
    assert list(choices.at("always picks the likelier", [0.49, 0.51])) == [0, 1]
    n = np.arange(1, 42, 2)
    exact = 100 * (3 * n + 5) / (4 * n + 8) / (1 + 0.01 * n)
    assert rates.at("neutral", n) == pytest.approx(exact, abs=1e-3)
    assert rates.points("prediction").ravel() == pytest.approx([3, 70 / 1.03], abs=1e-3)
    assert rates.points("best number")[0] == n[exact.argmax()]


@pytest.mark.parametrize(("anchor", "role"), [(10, "prediction"), (65, "rival")])
def test_the_simulated_people_follow_the_chains_exact_distribution(lesson, anchor, role):
    grid = np.arange(0.25, 100, 0.25)
    score = stats.norm.pdf(grid, 35, 20)
    moves = 0.25 * stats.norm.pdf(grid, grid[:, None], 10) * np.minimum(1, score / score[:, None])
    moves += np.diag(1 - moves.sum(axis=1))
    exact = [1.0 * (grid == anchor)]
    for _ in range(40):
        exact.append(exact[-1] @ moves)
    medians, crowd = lesson.plot("draw_anchoring", adjustments=1, posterior_sd=20)
    assert medians.at(f"model, anchor {anchor}", 0) == anchor
    for step in (6, 15, 40):  # 0.09 is three standard errors for half of 300 people
        below = grid < medians.at(f"model, anchor {anchor}", step)
        assert exact[step][below].sum() == pytest.approx(0.5, abs=0.09)
    assert list(medians.points("people's medians")[1]) == [25, 25, 45, 45]
    places, lengths = crowd.bars(role, horizontal=True)
    expected = np.array([exact[1][grid // 4 == place // 4].sum() for place in places])
    assert np.all(abs(lengths - expected) <= 4 * np.sqrt(expected / 300) + 1 / 300)


def ratio(old, new, out, back):
    return new * back / (old * out)


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("15-one-step", 0.37, "right"),
        ("15-one-step", 0.56, "wrong"),
        ("15-gibbs-sweep", [-0.4, -0.24], "right"),
        ("15-gibbs-sweep", [-0.56, -0.34], "wrong"),
        ("15-hastings", lambda *given: np.clip(ratio(*given), 0, 1), "right"),
        ("15-hastings", lambda *given: 1 if ratio(*given) > 1 else ratio(*given), "right"),
        ("15-hastings", lambda *given: np.exp(min(0, np.log(ratio(*given)))), "right"),
        ("15-hastings", ratio, "wrong"),
        ("15-hastings", lambda *given: ratio(*given) if ratio(*given) < 2 else 1, "wrong"),
        ("15-hastings", lambda o, n, q, b: min(1, n / o) * min(1, b / q), "wrong"),
        ("15-hastings", lambda o, n, q, b: 1 if n > o and b > q else ratio(o, n, q, b), "wrong"),
        ("15-hastings", lambda o, n, q, b: 1 if n > o and b >= q else ratio(o, n, q, b), "wrong"),
        ("15-hastings", lambda o, n, q, b: min(1 if n > o else 99, ratio(o, n, q, b)), "wrong"),
        ("15-run-length", 22_500, "right"),
        ("15-run-length", 18_000, "wrong"),
        ("15-percept", [8, 2], "right"),
        ("15-percept", [10, 2.5], "wrong"),
    ],
)
def test_answers_that_students_might_give(name, answer, verdict):
    assert check(name, answer).verdict == verdict
