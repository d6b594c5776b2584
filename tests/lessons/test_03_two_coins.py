import math

import numpy as np
import pytest
from scipy.special import expit

from bayescog_helpers import check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("03")


def test_the_chapters_odds(lesson):
    assert lesson.likelihood_ratio(10, 0) == pytest.approx(357.047, abs=5e-4)
    assert 1 / lesson.likelihood_ratio(5, 5) == pytest.approx(165.382, abs=5e-4)


def test_three_routes_agree_on_heads_heads_tails(lesson):
    exact = 81 / (81 + 125)
    assert lesson.scores[1] / lesson.scores.sum() == pytest.approx(exact)
    assert lesson.sigmoid(lesson.weights.sum()) == pytest.approx(exact)
    assert lesson.kept.count(0.9) / len(lesson.kept) == pytest.approx(exact, abs=0.011)  # 3 SE


def test_the_three_panels_show_the_bayes_table(lesson):
    prior, likelihood, posterior = lesson.plot("draw_update", trick_prior=0.2)
    assert prior.bars("prior")[1] == pytest.approx([0.8, 0.2])
    assert likelihood.bars("likelihood")[1] == pytest.approx([1, 81 / 125])
    assert posterior.bars("posterior")[1] == pytest.approx([500 / 581, 81 / 581])


def test_the_sigmoid_matches_scipys(lesson):
    log_odds = np.array([-700, -30, -1, 0, 2, 1e5])
    assert lesson.sigmoid(log_odds) == pytest.approx(expit(log_odds), rel=1e-12, abs=0)


@pytest.mark.filterwarnings("error")
def test_a_very_long_sequence_does_not_overflow(lesson):
    assert "over a billion to one for the fair" in lesson.caption(
        "draw_belief", sequence="T" * 4000
    )


def test_only_low_powers_bring_the_judge_close_to_people(lesson):
    boldness = np.arange(2, 61)[:, None] / 10
    close = []
    for power in np.arange(51) / 50:
        judge = lesson.judged_probability(lesson.lead, lesson.size, power, boldness)
        if np.abs(judge - lesson.people).mean(axis=1).min() < 0.02:
            close.append(power)
    assert close == pytest.approx(np.arange(15) / 50)


def test_fits_to_griffin_and_tversky(lesson):
    share = lesson.samples.heads / lesson.size
    assert np.corrcoef(lesson.bayes, lesson.people)[0, 1] == pytest.approx(0.5563, abs=5e-5)
    assert np.corrcoef(share, lesson.people)[0, 1] == pytest.approx(0.9762, abs=5e-5)
    assert lesson.multiples == pytest.approx([0.3468, 0.6920], abs=5e-5)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_update", {"heads": 3}, "to 0.538"),
        ("draw_update", {"heads": 5, "tails": 2}, "to 0.430"),
        ("draw_update", {"heads": 6, "tails": 2}, "to 0.576"),
        ("draw_update", {"heads": 8, "tails": 0, "trick_prior": 0.01}, "to 0.527"),
        ("draw_belief", {"sequence": "HHHHHTTTTT"}, "165 : 1 for the fair coin"),
        ("draw_belief", {"sequence": "h" * 10}, "357 : 1 for the trick coin"),
        ("draw_belief", {"sequence": "HT" * 2000}, "over a billion to one for the fair coin"),
        ("draw_belief", {"trick_theta": 0.6}, "1.23 : 1 for the fair coin"),
        ("draw_belief", {"sequence": "HHHHH"}, "is 0.950"),
        ("draw_belief", {"sequence": "HHHHHTT"}, "is 0.430"),
        ("draw_update", {"trick_theta": 0.5}, "stays at 0.500"),
        ("draw_judge", {}, "by 0.100 on average"),
        ("draw_judge", {"size_power": 0.2}, "by 0.124 on average"),
        ("draw_judge", {"size_power": 0, "boldness": 5}, "by 0.017 on average"),
        ("draw_judge", {"size_power": 0.2, "boldness": 3.6}, "by 0.017 on average"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def subtract_log_scores(heads, tails, one, zero, prior):
    def log_score(theta, prior):
        return math.log(prior) + sum(map(math.log, [theta] * heads + [1 - theta] * tails))

    return log_score(one, prior) - log_score(zero, 1 - prior)


def log_of_a_product(heads, tails, one, zero, prior):
    return np.log((one / zero) ** heads * ((1 - one) / (1 - zero)) ** tails * prior / (1 - prior))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("03-odds", [2.1, 0.0656 / 0.0313], [2, 0.48]),
        ("03-rare-coin", [0.642, 0.64, 34 / 53], [0.6, 0.63]),
        ("03-threshold", [8, 8.0], [7.7, 7.74, 9]),
        (
            "03-log-odds",
            [subtract_log_scores],
            [log_of_a_product, lambda h, t, one, _, p: subtract_log_scores(h, t, one, 0.5, p)],
        ),
    ],
)
def test_answers_worked_by_hand(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


def test_each_head_is_one_step_along_the_sigmoid(lesson):
    [panel] = lesson.plot("draw_sigmoid")
    odds = 1.8 ** np.arange(1, 11)
    assert panel.dots("posterior") == pytest.approx(np.array([np.log(odds), odds / (1 + odds)]))
    assert panel.at("sigmoid", np.log([1 / 4, 3])) == pytest.approx([0.2, 0.75], abs=1e-4)


def test_both_scales_show_the_same_belief(lesson):
    panels = lesson.plot("draw_belief", sequence="HHT", trick_theta=0.75, trick_prior=0.2)
    odds = np.array([1 / 4, 3 / 8, 9 / 16, 9 / 32])
    for panel, belief in zip(panels, [np.log(odds), odds / (1 + odds)], strict=True):
        assert panel.at("posterior", range(4)) == pytest.approx(belief)
        assert panel.at("prior", 2) == pytest.approx(belief[0])
        assert panel.dots("after a head").ravel() == pytest.approx([1, 2, *belief[1:3]])
        assert panel.dots("after a tail").ravel() == pytest.approx([3, belief[3]])


# Griffin and Tversky's samples, in order of lead and then of size.
HEADS = np.array([2, 3, 5, 9, 3, 4, 6, 10, 5, 7, 11, 19])
TAILS = np.array([1, 2, 4, 8, 0, 1, 3, 7, 0, 2, 6, 14])
PEOPLE = np.array([0.63, 0.6, 0.55, 0.545, 0.85, 0.8, 0.669, 0.595, 0.925, 0.77, 0.645, 0.6])
BAYES = np.repeat([3 / 5, 27 / 35, 243 / 275], 4)
SHARE = HEADS / (HEADS + TAILS)


def test_each_account_is_plotted_against_people(lesson):
    for panel, account in zip(lesson.plot("draw_accounts"), [BAYES, SHARE], strict=True):
        expected = np.c_[account, PEOPLE].round(9).tolist()
        assert sorted(panel.dots("data").T.round(9).tolist()) == sorted(expected)
        for name, row in [("5–0", 8), ("19–14", 11)]:  # up and to the left of its own dot
            assert panel.place_of(name) == pytest.approx((account[row] - 0.045, PEOPLE[row] + 0.05))


def test_the_judge_stands_beside_bayes_and_people(lesson):
    [panel] = lesson.plot("draw_judge", size_power=0.5, boldness=2)
    odds = 1.5 ** (2 * (HEADS - TAILS) / np.sqrt(HEADS + TAILS))
    places, people = panel.dots("data")
    assert people == pytest.approx(PEOPLE)
    assert panel.dots("rival") == pytest.approx(np.array([places, odds / (1 + odds)]))
    assert panel.at("posterior", places) == pytest.approx(BAYES)


def test_the_misses_quoted_for_the_judges_rivals():
    bolder = {b / 10: expit((HEADS - TAILS) * np.log(1.5) * b / 10) for b in range(2, 61)}
    best = min(bolder, key=lambda boldness: abs(bolder[boldness] - PEOPLE).mean())
    misses = [abs(account - PEOPLE).mean() for account in (bolder[best], 0.64, SHARE)]
    assert best == 0.6
    assert misses == pytest.approx([0.081, 0.095, 0.027], abs=5e-4)
