import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from bayescog_helpers import check

FAMILIES = np.array([3, 24, 104, 286, 670, 1033, 1343, 1112, 829, 478, 181, 45, 7])


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("06")


def urn_probability(sequence, red, black):
    balls, probability = [black, red], Fraction(1)
    for colour in sequence:
        probability *= Fraction(balls[colour], sum(balls))
        balls[colour] += 1
    return probability


def test_the_formula_matches_every_path_through_the_urn(lesson):
    exact = np.zeros(11)
    for sequence in itertools.product([0, 1], repeat=10):
        exact[sum(sequence)] += float(urn_probability(sequence, 2, 3))
    assert lesson.beta_binomial(10, 2, 3) == pytest.approx(exact)
    assert exact[4] == pytest.approx(0.13986013986)
    assert lesson.beta_binomial(10, 1, 1) == pytest.approx([1 / 11] * 11)


@pytest.mark.parametrize("story", ["hidden_coin", "dreaming_learner", "polya_urn"])
def test_each_story_gives_each_sequence_the_urns_probability(lesson, story):
    flips = lesson.simulate(getattr(lesson, story), 2, 3, 3, 100_000, np.random.default_rng(0))
    exact = [float(urn_probability(each, 2, 3)) for each in itertools.product([0, 1], repeat=3)]
    assert np.bincount(flips @ [4, 2, 1]) / 100_000 == pytest.approx(exact, abs=0.005)  # 3.5 SE


@pytest.mark.parametrize("story", ["hidden_coin", "dreaming_learner", "polya_urn", "look_alike"])
def test_a_story_told_once_gives_a_list_of_flips(lesson, story):
    flips = getattr(lesson, story)(2, 3, 10, np.random.default_rng(0))
    assert len(flips) == 10
    assert set(flips) <= {0, 1}


def test_the_look_alike_is_binomial(lesson):
    exact = stats.binom.pmf(range(11), 10, 0.4)
    flips = lesson.simulate(lesson.look_alike, 2, 3, 10, 100_000, np.random.default_rng(0))
    assert lesson.binomial(10, 0.4) == pytest.approx(exact)
    assert lesson.share_of_each_count(flips) == pytest.approx(exact, abs=0.005)


def test_urns_settle_into_a_beta_and_remember_the_first_draw(lesson):
    assert stats.kstest(lesson.shares_of_red(10, 5)[:, -1], stats.beta(10, 5).cdf).pvalue > 0.01
    shares = lesson.shares_of_red(1, 1)
    assert shares[shares[:, 1] > 0.5, -1].mean() == pytest.approx(2 / 3, abs=0.026)  # 3 SE


@pytest.mark.parametrize(
    ("name", "a", "b", "log_likelihood"),
    [("Saxon families", 34.10, 31.58, -12492.871), ("Thumbtacks", 6.918, 3.739, -640.871)],
)
def test_fits_reach_the_full_maximum_likelihood(lesson, name, a, b, log_likelihood):
    found = lesson.fitted[name]
    assert (found.a, found.b) == pytest.approx((a, b), abs=0.01)
    score = lesson.log_likelihood(lesson.tallies[name], found.mean, found.precision)
    assert score == pytest.approx(log_likelihood, abs=1e-3)


def test_the_tacks_interval_widens_by_the_root_of_the_ratio_of_variances(lesson):
    widening = np.diff(lesson.repaired)[0] / np.diff(lesson.pooled)[0]
    assert widening == pytest.approx(np.sqrt(3.4635 / 2.0503), abs=0.02)


def test_the_bump_at_six_boys(lesson):
    tally = lesson.tallies["Saxon families"]
    assert tally[6] == 1343
    assert round(tally.sum() * lesson.fitted["Saxon families"].predictive(12)[6]) == 1258


def test_birth_orders(lesson):
    a, b = 34.10, 31.58
    assert lesson.model_estimate == pytest.approx(72 * (a + 3) * (a + 4) / (b + 1) / (b + 2), 1e-3)


def test_the_worked_solutions(lesson):
    assert lesson.black_red_black == pytest.approx(float(urn_probability([0, 1, 0], 5, 1)))
    assert lesson.perfect_score == pytest.approx(float(urn_probability([1] * 20, 6, 2)))
    assert lesson.chance_of_match(*[lesson.habit_precision / 2] * 2) == pytest.approx(0.7)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_story", {}, "is 3.16, and the binomial's is 1.58"),
        ("draw_story", {"a": 50, "b": 50}, "is 1.65, and the binomial's is 1.58"),
        ("draw_urns", {"draws": 1}, "average 0.67 red, and the others 0.33"),
        ("draw_tallies", {"precision": 65}, "110.5 for the binomial, and 14.5 for"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


@pytest.mark.parametrize(("data", "best"), [("Saxon families", 65), ("Thumbtacks", 10)])
def test_the_best_precision_on_the_slider(lesson, data, best):
    def chi_square(precision):
        caption = lesson.caption("draw_tallies", data=data, precision=precision)
        return float(caption.split(", and ")[1].split()[0])

    assert min(lesson.precisions, key=chi_square) == best


def test_each_storys_panel_shows_the_beta_binomial(lesson):
    exact = stats.betabinom.pmf(range(11), 10, 2, 3)
    for panel in lesson.plot("draw_three_stories"):
        assert panel.at("prediction", range(11)) == pytest.approx(exact)
        assert panel.bars("neutral")[1] == pytest.approx(exact, abs=0.009)  # 3.5 SE


@pytest.mark.parametrize(("story", "is_wide"), [("3. Pólya's urn", True), ("4. Look-alike", False)])
def test_a_storys_bars_follow_the_right_curve(lesson, story, is_wide):
    menu = lesson.explorer("draw_story").controls["story"]
    chosen = menu.read(menu.look["names"].index(story))
    [panel] = lesson.plot("draw_story", story=chosen, flips=5, a=1, b=3)
    wide, narrow = stats.betabinom.pmf(range(6), 5, 1, 3), stats.binom.pmf(range(6), 5, 0.25)
    assert panel.at("Beta-binomial", range(6)) == pytest.approx(wide)
    assert panel.at("binomial", range(6)) == pytest.approx(narrow)
    assert panel.bars("neutral")[1] == pytest.approx(wide if is_wide else narrow, abs=0.035)


def test_the_urns_paths_and_their_limit(lesson):
    paths, ends = lesson.plot("draw_urns", red=2, black=3, draws=10)
    for label, after_one_draw in [("first draw red", 3 / 6), ("first draw black", 2 / 6)]:
        x, share = paths.points(label)
        assert np.unique(share[x == 0]) == pytest.approx([2 / 5])
        assert np.unique(share[x == 1]) == pytest.approx([after_one_draw])
    density, theta = ends.points("Beta(red, black)")
    places, heights = ends.bars("1,500 urns", horizontal=True)
    assert places == pytest.approx(np.arange(2, 13) / 15)
    scale = stats.beta.pdf(0.5, 2, 3) / density[theta == 0.5]
    assert density * scale == pytest.approx(stats.beta.pdf(theta, 2, 3))
    exact = stats.betabinom.pmf(range(11), 10, 2, 3)
    assert heights * scale / 15 == pytest.approx(exact, abs=0.032)  # 3.5 SE


@pytest.mark.parametrize("draws", [1, 2, 3, 5, 10, 20, 30, 50, 75, 100, 125, 150])
def test_an_urn_of_one_red_and_one_black_has_a_flat_histogram(lesson, draws):
    _, ends = lesson.plot("draw_urns", red=1, black=1, draws=draws)
    _, heights = ends.bars("1,500 urns", horizontal=True)
    assert heights == pytest.approx(heights.mean(), rel=0.33)  # 3.5 SE in the narrowest bar


def test_the_families_counts_and_misses(lesson):
    counts, misses = lesson.plot("draw_tallies", precision=65)
    boys = np.arange(13)
    mean = FAMILIES @ boys / (12 * 6115)
    assert counts.bars("observed")[1] == pytest.approx(FAMILIES)
    for role, model in [
        ("rival", stats.binom(12, mean)),
        ("prediction", stats.betabinom(12, 65 * mean, 65 * (1 - mean))),
    ]:
        expected = 6115 * model.pmf(boys)
        assert counts.at(role, boys) == pytest.approx(expected)
        assert misses.at(role, boys) == pytest.approx((FAMILIES - expected) / np.sqrt(expected))


def test_misses_off_the_scale_are_marked(lesson):
    _, misses = lesson.plot("draw_tallies", precision=5)
    mean = FAMILIES @ np.arange(13) / (12 * 6115)
    expected = 6115 * stats.betabinom.pmf(range(13), 12, 5 * mean, 5 * (1 - mean))
    exact = (FAMILIES - expected) / np.sqrt(expected)
    assert misses.texts == ["▲"] * sum(exact > 8) + ["▼"] * sum(exact < -8) != []


def test_chance_gives_a_chi_square_of_about_ten_once_two_numbers_are_fitted(lesson):
    chances, totals = stats.betabinom.pmf(range(13), 12, 34.1, 31.6), []
    precisions = np.geomspace(30, 200, 60)[:, None]
    for tally in np.random.default_rng(0).multinomial(6115, chances, size=400):
        fits = lesson.predicted(tally, lesson.overall_share(tally), precisions)
        expected = 6115 * fits[(np.log(fits) @ tally).argmax()]
        totals.append(np.sum((tally - expected) ** 2 / expected))
    assert np.mean(totals) == pytest.approx(10, abs=0.7)  # 3 SE
    assert np.mean(np.array(totals) > 14.5) == pytest.approx(1 / 7, abs=0.055)


@pytest.mark.parametrize(
    ("exercise", "answer", "verdict"),
    [
        ("06-urn", 0.0298, "right"),
        ("06-urn", 0.167 * 0.714 * 0.25, "right"),
        ("06-urn", 0.03, "wrong"),  # adding two balls each time also rounds to this
        ("06-urn", 0.031, "wrong"),
        ("06-perfect", 0.06, "right"),
        ("06-habit", 1.5, "right"),
        ("06-match", lambda a, b: 1 - 2 * a / (a + b) * b / (a + b + 1), "right"),
        ("06-match", lambda a, b: stats.betabinom.pmf([0, 2], 2, a, b).sum(), "right"),
        ("06-match", lambda a, b: (a + 1) / (a + b + 1), "wrong"),  # right only if a = b
    ],
)
def test_telling_answers(exercise, answer, verdict):
    assert check(exercise, answer).verdict == verdict


def test_an_answer_too_rounded_to_tell_is_asked_for_more_digits():
    assert "more digits" in check("06-urn", 0.03).message
