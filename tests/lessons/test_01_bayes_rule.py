from fractions import Fraction

import numpy as np
import pytest

from bayescog_helpers import check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("01")


def test_the_table_and_the_formula_agree_on_the_mammogram(lesson):
    assert lesson.after_positive(0.01, 0.8, 0.096) == pytest.approx(0.077640, abs=5e-7)
    assert lesson.cancer_given_positive == pytest.approx(0.077640, abs=5e-7)
    assert lesson.p_positive == pytest.approx(0.10304)
    assert lesson.after_negative(0.01, 0.8, 0.096) == pytest.approx(200 / 89_696)


def test_the_base_rates_that_would_make_the_physicians_right(lesson):
    # Prior odds are posterior odds over the likelihood ratio, which is 25 / 3.
    odds = [Fraction(7, 3) * Fraction(3, 25), 4 * Fraction(3, 25)]
    assert lesson.rates_to_match == pytest.approx([float(o / (1 + o)) for o in odds], abs=1e-5)


def test_the_exercises_answers(lesson):
    assert lesson.taxi_was_blue == pytest.approx(0.413793, abs=5e-7)
    assert lesson.after_positive(lesson.prior_of_buzz, 0.9, 0.06) == pytest.approx(0.75)
    assert lesson.after_positive(0.01, 0.9, 0.06) == pytest.approx(0.13, abs=0.005)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_areas", {}, "to 0.676"),
        ("draw_areas", {"base_rate": 0.01}, "0.0080 (cancer) and 0.0950 (no cancer)"),
        ("draw_areas", {"base_rate": 0.01}, "to 0.078"),
        ("draw_areas", {"base_rate": 0.1}, "to 0.481"),
        ("draw_areas", {"base_rate": 0.11}, "to 0.507"),
        ("draw_areas", {"false_alarm_rate": 0.8}, "the probability of cancer stays at 0.200"),
        ("draw_thousand", {}, "8 of the 103"),
        ("draw_thousand", {"hit_rate": 1}, "10 of the 105"),
        ("draw_thousand", {"hit_rate": 1}, "gives 0.095"),
        ("draw_thousand", {"false_alarm_rate": 0.048}, "8 of the 56"),
        ("draw_thousand", {"false_alarm_rate": 0.048}, "gives 0.144"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("01-table", [3 / 7, 0.429, 0.43], [0.4, 0.42, 42.9]),
        ("01-taxi", [12 / 29, 0.414, 0.41], [0.4, 0.42, 41]),
        ("01-phantom-buzz", [1 / 6, 0.167, 0.17], [0.16, 0.2]),
        (
            "01-negative",
            [lambda b, h, f: (b - b * h) / (1 - b * h - (1 - b) * f)],
            [
                lambda b, h, f: b * (1 - h) / (b * (1 - h) + (1 - b) * f),
                lambda b, h, f: b * (1 - h) / (b * (1 - h) + (1 - f)),
                lambda b, h, f: b * (1 - h) / ((1 - b) * (1 - f)),
            ],
        ),
    ],
)
def test_answers_worked_by_hand(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


def test_the_areas_are_the_joint_probabilities(lesson):
    panels = lesson.plot("draw_areas", base_rate=0.2, hit_rate=0.6, false_alarm_rate=0.1)
    for panel, cancer, healthy in zip(
        panels, [(0.2, 1), (0.2, 0.6), (0.6, 1)], [1, 0.1, 1], strict=True
    ):
        assert np.ptp(panel.outlines("cancer")[0], axis=0) == pytest.approx(cancer)
        assert np.ptp(panel.outlines("no cancer")[0], axis=0) == pytest.approx(
            [1 - cancer[0], healthy]
        )
    left, middle, right = panels
    assert left.points("prior")[0] == pytest.approx([0.2, 0.2])
    assert middle.at("likelihood", [0.1, 0.5]) == pytest.approx([0.6, 0.1])
    assert right.points("posterior")[0] == pytest.approx([0.6, 0.6])
    assert (middle.texts, right.texts) == (["0.1200", "0.0800"], ["0.600"])


def test_the_crowd_and_the_tree_count_the_same_women(lesson):
    crowd, tree = lesson.plot("draw_thousand", base_rate=0.05, hit_rate=0.8, false_alarm_rate=0.1)
    women = np.argwhere(np.ones((40, 25))) + 0.5
    assert [crowd.covers(fill, women).sum() for fill in lesson.FILLS] == [10, 40, 95, 855]
    boxes = ["10\nnegative", "40\npositive", "95\npositive", "855\nnegative"]
    assert sorted(boxes, key=tree.place_of) == boxes
    assert tree.place_of("50 cancer") < tree.place_of("950 no cancer")
    assert "40 of 135 have cancer" in tree.texts


def test_the_physicians_stand_far_above_the_curve(lesson):
    [panel] = lesson.plot("draw_physicians")
    assert panel.at("Bayes' rule", [0.01, 0.5]) == pytest.approx([800 / 10_304, 25 / 28])
    assert panel.dots("posterior").ravel() == pytest.approx([0.01, 800 / 10_304])
    assert panel.at("just report the hit rate", 0.3) == 0.8
    assert panel.points("data").ravel() == pytest.approx([0.01, 0.01, 0.7, 0.8])
    assert list(panel.covers("the physicians' range", [(0.2, 0.75), (0.33, 0.75)])) == [1, 0]


def test_each_wording_has_its_own_bars(lesson):
    [panel] = lesson.plot("draw_formats")
    for wording, percents in [
        ("probabilities", [16, 10, 4]),
        ("natural frequencies", [46, 46, 24]),
    ]:
        assert panel.bars(f"worded as {wording}", horizontal=True)[1] == pytest.approx(percents)
    assert set(panel.points("a Bayesian reasoner")[0]) == {100}
