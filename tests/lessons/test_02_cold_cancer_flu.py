import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy.special import softmax

from bayescog_helpers import check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("02")


def test_the_bayes_table(lesson):
    assert lesson.after_cough == pytest.approx(np.array([480, 9, 39]) / 528)


def test_three_routes_agree_on_cough_and_nausea(lesson):
    exact = np.array([240, 18, 351]) / 609
    assert lesson.one_at_a_time == pytest.approx(exact)
    assert lesson.all_at_once == pytest.approx(exact)
    assert softmax(lesson.log_scores([0, 2])) == pytest.approx(exact)


def test_only_softmax_survives_the_long_record(lesson):
    scores = [60 * Fraction(4, 100) ** 500, Fraction(18, 100) ** 500, 39 * Fraction(9, 100) ** 500]
    exact = [float(score / sum(scores)) for score in scores]
    logs = lesson.log_scores(lesson.long_record)
    assert not lesson.tiny_scores.any()
    assert np.isnan(lesson.careless).all()
    assert round(logs.max()) == -862
    assert lesson.careful == pytest.approx(exact, rel=1e-8, abs=1e-300)


def test_no_answers_put_lung_cancer_in_the_lead(lesson):
    for replies in itertools.product(*[([], [row], [row + 1]) for row in (0, 2, 4)]):
        assert lesson.log_scores(sum(replies, [])).argmax() != 1


def test_the_worked_example_in_exercise_3(lesson):
    given = map(np.array, ([0.5, 0.5], [[0.8, 0.4], [0.2, 0.6]], [2, 0]))
    assert lesson.naive_bayes(*given) == pytest.approx([0.8, 0.2])


def test_the_rare_disease(lesson):
    assert lesson.with_prior == pytest.approx(0.019627, abs=5e-7)
    assert lesson.without_prior == pytest.approx(20 / 21)


def test_echoes_match_a_sum_over_which_visits_were_fresh(lesson):
    likelihood = sum(
        0.3 ** (3 - sum(fresh)) * 0.7 ** sum(fresh) * lesson.cough ** (1 + sum(fresh))
        for fresh in itertools.product([0, 1], repeat=3)
    )
    scores = lesson.prior * likelihood
    assert lesson.after_visits(4, echo=0.3) == pytest.approx(scores / scores.sum())


HALVED = {"cold_cough": 0.4, "cancer_cough": 0.45, "flu_cough": 0.05}


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_table", {"cancer_cough": 1}, "lung cancer 0.019"),
        ("draw_table", {"cancer_cases": 53}, "cold 0.482, lung cancer 0.479"),
        ("draw_table", {"cancer_cases": 54}, "cold 0.478, lung cancer 0.484"),
        ("draw_table", {"flu_cases": 100}, "stomach flu 0.170"),
        ("draw_table", {"flu_cases": 100, "flu_cough": 0.5}, "stomach flu 0.506"),
        ("draw_table", HALVED, "0.264. Their shares of that total are: cold 0.909"),
        ("draw_table", {"cancer_cases": 0, "cancer_cough": 1}, "lung cancer 0,"),
        ("draw_newcomer", {"new_prior": 0.6, "new_likelihood": 1}, "12.3 times"),
        ("draw_newcomer", {"new_prior": 0.3, "new_likelihood": 0}, "stays at 0.909"),
        ("draw_newcomer", {"new_prior": 0.3}, "from 0.909 to 0.580"),
        ("draw_newcomer", {"new_prior": 0.4}, "0.469, and the cold goes from 0.909 to 0.483"),
        ("draw_newcomer", {"new_prior": 0.45}, "0.520, and the cold goes from 0.909 to 0.436"),
        ("draw_symptoms", {}, "stomach flu, at 0.576"),
        ("draw_symptoms", {"feverish": "no"}, "cold, at 0.520"),
        ("draw_visits", {"visits": 34}, "lung cancer 0.478"),
        ("draw_visits", {"visits": 35}, "lung cancer 0.507"),
        ("draw_visits", {"visits": 48}, "lung cancer 0.826"),
        ("draw_visits", {"visits": 72, "echo": 1}, "gives it 0.017"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def add_in_place(priors, matrix, counts):
    total = np.log(priors)
    for j in range(len(counts)):
        for _ in range(counts[j]):
            total += np.log(matrix[j])
    return list(softmax(total))


def first_and_last_rows(p, m, c):
    return softmax(np.log(p) + c[0] * np.log(m[0]) + c[-1] * np.log(m[-1]))


def keep_the_largest(p, m, c):
    scores = p * np.exp(c @ np.log(m))
    return scores / scores.sum()


def multiply(p, m, c):
    scores = p * np.prod(m ** c[:, None], axis=0)
    return scores / scores.sum()


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("02-no-wave", [[0.769, 0.115, 0.115], [0.77, 0.12, 0.12]], [[0.8, 0.1, 0.1]]),
        ("02-no-headache", [2400 / 2589, 0.927, 0.93], [0.9, 0.92]),
        ("02-syllable", [[0.088, 0.773, 0.138], [0.09, 0.77, 0.14]], [[0.1, 0.8, 0.1]]),
        ("02-naive-bayes", [add_in_place], [first_and_last_rows]),
    ],
)
def test_answers_worked_by_hand(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


@pytest.mark.parametrize(
    ("name", "answer", "says"),
    [
        ("02-naive-bayes", keep_the_largest, "subtract the largest"),
        ("02-naive-bayes", multiply, "working in logs"),
        ("02-syllable", [0.091, 0.764, 0.145], "keep more digits"),  # scores to three decimals
    ],
)
def test_the_advice_fits_the_slip(name, answer, says):
    assert says in check(name, answer).message


def lengths(panel, which):
    return panel.bars(which, horizontal=True)[1]


def test_the_four_panels_show_the_bayes_table(lesson):
    prior, likelihood, score, posterior = lesson.plot("draw_table", cold_cases=10, flu_cough=0.5)
    assert lengths(prior, "prior") == pytest.approx([0.2, 0.02, 0.78])
    assert lengths(likelihood, "likelihood") == pytest.approx([0.8, 0.9, 0.5])
    assert lengths(score, "neutral") == pytest.approx([0.16, 0.018, 0.39])
    assert lengths(posterior, "posterior") == pytest.approx(np.array([160, 18, 390]) / 568)
    assert posterior.texts == ["0.282", "0.032", "0.687"]


def test_a_newcomer_takes_its_share_of_the_area(lesson):
    areas, beliefs = lesson.plot("draw_newcomer", new_prior=0.5, new_likelihood=0.7)
    sides = np.array([np.ptp(areas.outlines(look[0])[0], axis=0) for look in lesson.LOOKS.values()])
    assert sides.ravel() == pytest.approx([0.3, 0.8, 0.005, 0.9, 0.195, 0.1, 0.5, 0.7])
    assert lengths(beliefs, "before you thought of it") == pytest.approx(
        np.array([480, 9, 39]) / 528
    )
    assert lengths(beliefs, "with hay fever") == pytest.approx(np.array([480, 9, 39, 700]) / 1228)


def test_each_line_falls_by_a_log_likelihood(lesson):
    lines, belief = lesson.plot("draw_symptoms", coughing="yes", sick="not asked", feverish="no")
    for illness, scores in [
        ("cold", [0.6, 0.48, 0.48, 0.336]),
        ("lung cancer", [0.01, 0.009, 0.009, 0.0072]),
        ("stomach flu", [0.39, 0.039, 0.039, 0.0156]),
    ]:
        assert np.exp(lines.points(illness)[1]) == pytest.approx(scores)
    assert lengths(belief, "posterior") == pytest.approx(np.array([3360, 72, 156]) / 3588)


def test_the_bars_count_the_doctors(lesson):
    [panel] = lesson.plot("draw_doctors")
    assert list(lengths(panel, "about 2%, as Bayes' rule")) == [11, 14]
    assert list(lengths(panel, "95%, as with equal priors")) == [27, 27]
    assert list(lengths(panel, "other answers")) == [22, 20]


def test_worry_grows_more_slowly_with_echoes(lesson):
    [panel] = lesson.plot("draw_visits", visits=3, echo=0.5)
    for role, again in [("rival", [0.8, 0.9, 0.1]), ("posterior", [0.9, 0.95, 0.55])]:
        scores = np.array([480, 9, 39]) * np.array(again) ** 2
        worry = scores[1] / scores.sum()
        assert panel.strokes(role)[0][[0, -1]].ravel() == pytest.approx([1, 9 / 528, 3, worry])
        assert panel.dots(role).ravel() == pytest.approx([3, worry])
    assert panel.at("prior", 30) == 0.01
