import numpy as np
import pytest
from scipy.special import expit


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
