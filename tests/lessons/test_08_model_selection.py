import itertools
import math

import numpy as np
import pytest
from scipy import stats

from bayescog_helpers import check

RATINGS = [0, 0.27, 0.41, 0.66, 0.83, 0.99, 1, 0.9, 0.62, 0.24]


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("08")


def test_marginal_likelihoods_of_ten_flips_by_formula_and_by_averaging(lesson):
    heads = np.arange(5, 11)
    exact = 1 / np.array([2772, 2310, 1320, 495, 110, 11])
    averages = [lesson.likelihood(lesson.coins, h, 10 - h).mean() for h in heads]
    assert np.exp(lesson.log_marginal(heads, 10 - heads)) == pytest.approx(exact)
    assert averages == pytest.approx(exact, rel=1e-5)


@pytest.mark.parametrize(
    ("a", "ten_heads", "six_heads"),
    [(0.1, 393.8944, 0.0884), (1, 93.0909, 0.4433), (10, 4.7227, 0.8712), (1001, 1.0226, 0.9985)],
)
def test_the_bayes_factor_depends_on_the_prior_inside(lesson, a, ten_heads, six_heads):
    factors = np.exp(lesson.log_bayes_factor(np.array([10, 6]), np.array([0, 4]), a, a))
    assert factors == pytest.approx([ten_heads, six_heads], abs=5e-5)


def test_a_sceptic_watches_a_run_of_heads(lesson):
    belief = lesson.probability_weighted(np.array([5, 10, 13, 14, 15, 20]), 0, fair_prior=0.999)
    assert belief == pytest.approx([0.0053, 0.0852, 0.3694, 0.5223, 0.6721, 0.9804], abs=5e-5)


@pytest.mark.parametrize(("heads", "tails"), [(6, 4), (10, 0), (1, 9)])
def test_model_averaging_equals_one_prior_with_a_spike_at_a_half(lesson, heads, tails):
    thetas = np.append(lesson.coins, 0.5)
    scores = np.append(np.full(1000, 0.1 / 1000), 0.9) * lesson.likelihood(thetas, heads, tails)
    expected = np.average(thetas, weights=scores)
    assert lesson.next_head(heads, tails, fair_prior=0.9) == pytest.approx(expected, rel=1e-5)


def test_the_regular_source_spreads_one_unit_of_belief_over_all_sequences(lesson):
    scores = [lesson.score_of("".join(s), a=1, b=5) for s in itertools.product("HT", repeat=7)]
    assert np.sum(0.5**7 / np.exp(scores)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("b", "r"), [(1, 0.6288), (2, 0.7559), (4, 0.9275), (5, 0.9541), (6, 0.9513), (8, 0.9049)]
)
def test_fits_to_falk_and_konold(lesson, b, r):
    model = lesson.predicted_ratings(1, b)
    assert np.corrcoef(model, lesson.ratings.rating)[0, 1] == pytest.approx(r, abs=5e-5)


def test_only_the_streaky_prior_ranks_the_birth_orders_as_people_do(lesson):
    mixed, lopsided, alternating = lesson.families
    assert lesson.score_of(mixed) < lesson.score_of(lopsided)
    assert lesson.score_of(mixed, b=5) > lesson.score_of(lopsided, b=5)
    assert lesson.score_of(alternating, b=5) == pytest.approx(lesson.score_of(mixed, b=5))


@pytest.mark.parametrize(("heads", "tails"), [(6, 4), (600, 400)])
def test_a_bayes_factor_never_forgets_the_prior_inside(lesson, heads, tails):
    gap = lesson.log_bayes_factor(heads, tails, 0.1, 0.1) - lesson.log_bayes_factor(heads, tails)
    assert np.exp(gap) == pytest.approx(1 / 5, abs=0.02)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_bets", {}, "from 3 to 7 would"),
        ("draw_bets", {}, f"bet {210 / 1024:.4f} and the weighted coin {1 / 11:.4f}"),
        ("draw_bets", {"flips": 100}, "1.1 : 1 for the fair coin"),
        ("draw_bets", {"flips": 200}, "for the weighted coin"),
        ("draw_bets", {"flips": 1000}, "is 21,55"),
        ("draw_bets", {"flips": 1000}, "from 460 to 540 would"),
        ("draw_bets", {"flips": 1000, "share": 0.5}, "25.3 : 1 for the fair coin"),
        ("draw_bets", {"share": 1}, "93.1 : 1 for the weighted coin"),
        ("draw_bets", {"share": 1, "a": 0.1}, "394 : 1"),
        ("draw_bets", {"share": 1, "a": 10}, "4.72 : 1"),
        ("draw_bets", {"share": 1, "a": 1000}, "1.02 : 1"),
        ("draw_mixture", {"a": 100}, "0.505, mixture 0.504. After 10 in 10: 0.524 and 0.880"),
        ("draw_mixture", {"fair_prior": 0.5}, "at head 2."),
        ("draw_mixture", {"fair_prior": 0.999}, "at head 14."),
        ("draw_mixture", {"fair_prior": 0.9999}, "at head 18."),
        ("draw_sequence", {"sequence": "H" * 10}, "−3.94"),
        ("draw_sequence", {"sequence": "HT" * 5}, "−3.94"),
        ("draw_sequence", {"sequence": "HHTT" * 5 + "H"}, "score is 1.31"),
        ("draw_sequence", {"sequence": "h"}, "at least two flips"),
        ("draw_sequence", {"sequence": "HT" * 2000}, "over a billion to one for a regular"),
        ("draw_ratings", {}, "r = 0.63"),
        ("draw_ratings", {"b": 5}, "r = 0.95"),
        ("draw_ratings", {"b": 5, "sequence": "H" * 10}, "scores −5.21"),
        ("draw_ratings", {"b": 5, "sequence": "HT" * 5}, "scores 1.36"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def test_the_likelihood_and_its_average(lesson):
    six, ten = lesson.plot("draw_average")
    for panel, heads, average in [(six, 6, 1024 / 2310), (ten, 10, 1024 / 11)]:
        theta, fit = panel.points("likelihood")
        assert fit == pytest.approx(
            stats.binom.pmf(heads, 10, theta) / stats.binom.pmf(heads, 10, 0.5)
        )
        assert panel.points("prediction")[1] == pytest.approx([average, average])
        assert panel.points("rival").ravel() == pytest.approx([0.5, 1])


@pytest.mark.parametrize("flips", [10, 50, 1000])
def test_each_models_bets(lesson, flips):
    bets, inside = lesson.plot("draw_bets", flips=flips, share=0.7, a=5)
    counts = np.arange(flips + 1)
    heights = bets.bars if flips == 10 else bets.points
    assert heights("rival")[1] == pytest.approx(stats.binom.pmf(counts, flips, 0.5))
    assert heights("prediction")[1] == pytest.approx(stats.betabinom.pmf(counts, flips, 5, 5))
    assert bets.points("what you saw")[0] == pytest.approx([0.7, 0.7])
    theta, density = inside.points("prior")
    assert density == pytest.approx((4 * theta * (1 - theta)) ** 4)


def test_the_two_learners_and_the_run_of_heads(lesson):
    learners, run = lesson.plot("draw_mixture", a=5, fair_prior=0.8)
    assert learners.at("single Beta", [2, 10]) == pytest.approx([7 / 20, 15 / 20])
    weighted = 1024 / (1024 + 4 * 11)
    assert learners.at("mixture", 10) == pytest.approx(weighted * 11 / 12 + (1 - weighted) / 2)
    assert run.at("prior", 12) == pytest.approx(0.2)
    assert run.at("posterior", [0, 3, 10]) == pytest.approx([0.2, 1 / 3, weighted])


def test_a_typed_sequence_and_its_score(lesson):
    strip, scores = lesson.plot("draw_sequence", sequence="HHHHT")
    assert strip.points("data")[1].tolist() == [1, 1, 1, 1, 0]
    assert scores.points("this sequence").ravel() == pytest.approx([1 / 4, np.log(20 / 16)])
    exact = np.log(np.array([5, 20, 30, 20, 5]) / 16)
    assert scores.at("prediction", np.arange(5) / 4) == pytest.approx(exact)


def test_the_streaky_prior_beside_the_ratings(lesson):
    prior, ratings = lesson.plot("draw_ratings", a=1, b=5, sequence="HHHHT")
    assert prior.at("prior", [0, 0.5]) == pytest.approx([5, 5 / 16])
    switches = np.arange(2, 21, 2)
    scores = stats.binom.logpmf(switches, 20, 0.5) - stats.betabinom.logpmf(switches, 20, 1, 5)
    stretched = (scores - scores.min()) / np.ptp(scores)
    assert ratings.at("model", switches / 20) == pytest.approx(stretched)
    assert ratings.at("people", switches / 20) == pytest.approx(RATINGS)
    assert ratings.points("your sequence")[0] == pytest.approx([0.25, 0.25])


def test_a_dull_rule_with_one_fitted_number_beats_every_prior_on_the_sliders(lesson):
    dull = stats.pearsonr(-abs(np.arange(1, 11) / 10 - 0.65), RATINGS).statistic
    assert dull == pytest.approx(0.98, abs=0.005)
    for a, b in itertools.product(range(1, 11), repeat=2):
        assert np.corrcoef(lesson.predicted_ratings(a, b), RATINGS)[0, 1] < dull


def by_counts(right, wrong, chance):
    return -np.log(right + wrong + 1) - stats.binom.logpmf(right, right + wrong, chance)


def log_of_a_product(right, wrong, chance):
    marginal = 1 / ((right + wrong + 1) * math.comb(right + wrong, right))
    return np.log(marginal / (chance**right * (1 - chance) ** wrong))


@pytest.mark.parametrize(
    ("exercise", "answer", "verdict"),
    [
        ("08-bayes-factor", 0.0238 / 0.0156, "right"),
        ("08-joke-shop", 0.58 / 1.58, "right"),
        ("08-joke-shop", 0.36, "wrong"),  # prior odds of 1 : 50
        ("08-lucky-socks", 3.75, "right"),
        ("08-guessing", by_counts, "right"),
        ("08-guessing", log_of_a_product, "right"),
        ("08-guessing", lambda right, wrong, chance: by_counts(right, wrong, 0.25), "wrong"),
        ("08-guessing", lambda right, wrong, chance: by_counts(wrong, right, chance), "wrong"),
        ("08-guessing", lambda *given: by_counts(*given) / np.log(10), "wrong"),
    ],
)
def test_telling_answers(exercise, answer, verdict):
    assert check(exercise, answer).verdict == verdict
