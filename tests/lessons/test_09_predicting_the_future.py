import numpy as np
import pytest
from scipy import stats
from scipy.optimize import minimize_scalar

from bayescog_helpers import check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("09")


def test_the_island_by_hand_and_by_simulation(lesson):
    exact = np.array([0, 40, 75, 24]) / 139
    assert lesson.island_posterior == pytest.approx(exact)
    assert lesson.simulated == pytest.approx(exact, abs=0.014)  # 3 SE


@pytest.mark.parametrize("t", [2, 10, 61, 100])
def test_the_grid_agrees_with_both_closed_forms(lesson, t):
    for gamma in (1, 1.7, 4):
        on_the_grid = lesson.predict(t, lesson.power_law(gamma))
        assert on_the_grid == pytest.approx(lesson.multiply_rule(t, gamma), rel=1e-3)
    for beta in (1, 9.34, 40):
        on_the_grid = lesson.predict(t, lesson.erlang(beta))
        assert on_the_grid == pytest.approx(lesson.add_rule(t, beta), rel=1e-3)


@pytest.mark.parametrize(
    ("source", "favour_short", "integrated", "error"),
    [
        ("Life table", True, [76.6116, 78.2484, 81.2386, 88.9725, 98.4455], 2.236),
        ("Life table", False, [80.3478, 80.8333, 82.5677, 89.2290, 98.4881], 4.107),
        ("Gaussian (75, SD 16)", True, [71.2747, 71.8101, 76.8725, 90.6285, 101.3992], 2.509),
    ],
)
def test_life_spans_match_exact_integration(lesson, source, favour_short, integrated, error):
    prior = lesson.life_priors[source]
    forecast = lesson.predict if favour_short else lesson.predict_from_start
    found = [forecast(t, prior) for t in lesson.life.t]
    assert found == pytest.approx(integrated, abs=5e-4)
    assert lesson.rmse(np.array(found), lesson.life.people) == pytest.approx(error, abs=1e-3)


def test_the_life_table_gives_the_papers_curve(lesson):
    assert lesson.life_predictions.round().tolist() == lesson.life.paper.tolist()


@pytest.mark.parametrize(
    ("topic", "papers_error", "gamma", "beta"),
    [
        ("Life spans", 2.19, 3.800, 34.625),
        ("Film grosses", 11.02, 1.691, 26.257),
        ("Poems", 5.04, 2.045, 17.889),
        ("Representatives", 2.68, 2.645, 6.059),
        ("Cakes", 7.55, 2.550, 24.526),
        ("Waiting", 1.18, 2.430, 5.194),
    ],
)
def test_fits_to_peoples_medians(lesson, topic, papers_error, gamma, beta):
    rows = lesson.topics[topic]

    def best(rule):
        return minimize_scalar(
            lambda x: lesson.rmse(rule(rows.t, x), rows.people), bounds=(1, 40)
        ).x

    assert lesson.rmse(rows.paper, rows.people) == pytest.approx(papers_error, abs=5e-3)
    assert best(lesson.multiply_rule) == pytest.approx(gamma, abs=1e-3)
    assert best(lesson.add_rule) == pytest.approx(beta, abs=1e-3)


def test_the_simple_rule_misses_by_3_2_and_2_years(lesson):
    assert lesson.rmse(lesson.simple_rule, lesson.life.people) == pytest.approx(np.sqrt(17 / 5))


def test_the_pharaohs(lesson):
    assert lesson.add_rule(0, np.array([9.34, 17.9])) == pytest.approx([6.4740, 12.4073], abs=5e-5)
    assert lesson.median(lesson.erlang(17.9) * lesson.widths) == pytest.approx(30, abs=0.1)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_inference", {"t": 20}, ["is 71.3"]),
        ("draw_inference", {"t": 40}, ["is 71.9"]),
        ("draw_inference", {"t": 100}, ["is 104.9"]),
        ("draw_inference", {"shape": "Power law", "t": 20}, ["30.1, or 1.50 times"]),
        ("draw_inference", {"shape": "Power law", "t": 40}, ["60.1, or 1.50 times"]),
        ("draw_inference", {"shape": "Erlang", "t": 20}, ["12.5 still"]),
        ("draw_inference", {"shape": "Erlang", "t": 40}, ["12.5 still"]),
        ("draw_remainder", {"sd": 5}, ["to 2.0 with a Gaussian", "grows from", "stays at 12.5"]),
        ("draw_remainder", {"from_start": True}, ["shrinks from 20.1 to 15.0 with an Erlang"]),
        ("draw_remainder", {"from_start": True, "gamma": 2}, ["grows from 20.0 to 80.0"]),
        ("draw_life", {"age": 18}, ["76.6", "2.2 years"]),
        ("draw_life", {"source": "Gaussian (75, SD 16)"}, ["2.5 years"]),
        ("draw_life", {"age": 18, "favour_short": False}, ["80.3", "4.1 years"]),
        ("draw_life", {"source": "Gaussian (75, SD 16)", "favour_short": False}, ["1.4 years"]),
        (
            "draw_fit",
            {"multiple": 1.33, "extra": 3.5},
            ["is 1.0 ", "1.9 for", "2.43 if", "3.43 if"],
        ),
        ("draw_fit", {"topic": "Film grosses", "multiple": 1.5, "extra": 18}, ["is 3.3 ", "16.8"]),
        (
            "draw_fit",
            {"topic": "Representatives", "multiple": 1.3, "extra": 4},
            ["is 1.6", "2.7 for"],
        ),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    caption = lesson.caption(drawing, **settings)
    assert all(words in caption for words in says), caption


def median_beyond(t, distribution):
    return distribution.isf(distribution.sf(t) / 2)


@pytest.mark.parametrize("t", [1, 10, 80])
def test_waiting_from_the_start_only_cuts_the_prior_off(lesson, t):
    for prior, exact in [
        (lesson.erlang(18), stats.gamma(2, scale=18)),
        (lesson.power_law(2), stats.pareto(1)),
        (lesson.gaussian(75, 16), stats.norm(75, 16)),
    ]:
        assert lesson.predict_from_start(t, prior) == pytest.approx(median_beyond(t, exact), 1e-3)
    assert round(median_beyond(1, stats.gamma(2, scale=18)) - 1) == 29


def test_children_who_have_waited_ten_minutes_expect_ten_more(lesson):
    absences = stats.pareto(1).rvs(1_000_000, random_state=0)  # a density of 1 / T²
    t = lesson.minutes_until_she_quits
    assert np.median(absences[absences > t] - t) == pytest.approx(10, abs=0.2)  # 3 SE


def test_the_three_shapes_of_prior(lesson):
    exact = [stats.norm(75, 16), stats.pareto(0.7), stats.gamma(2, scale=18)]
    for panel, prior in zip(lesson.plot("draw_shapes"), exact, strict=True):
        heights, density = panel.at("prior", [20, 50, 100]), prior.pdf([20, 50, 100])
        assert heights / heights[1] == pytest.approx(density / density[1], rel=2e-3)


def test_dropping_in_under_an_erlang(lesson):
    inference, rule = lesson.plot("draw_inference", shape="Erlang", t=30)
    places, guess = np.array([18, 45, 90]), 30 + 18 * np.log(2)
    prior = places / 18 * np.exp(1 - places / 18)
    assert inference.at("prior", places) == pytest.approx(prior, abs=3e-3)
    assert inference.at("likelihood", places) == pytest.approx([0, 2 / 3, 1 / 3], abs=3e-3)
    posterior = [0, np.exp(-15 / 18), np.exp(-60 / 18)]
    assert inference.at("posterior", places) == pytest.approx(posterior, abs=3e-3)
    assert inference.points("prediction")[0] == pytest.approx([guess, guess], abs=0.01)
    t, predicted = rule.points("prediction")
    assert predicted == pytest.approx(t + 18 * np.log(2), abs=0.01)


def test_the_remainders_in_both_stories(lesson):
    t, settings = np.array([20, 80]), {"sd": 10, "gamma": 3, "beta": 12}
    [waited] = lesson.plot("draw_remainder", from_start=True, **settings)
    for label, prior in [
        ("with a Gaussian", stats.norm(75, 10)),
        ("with a power law", stats.pareto(2)),
        ("with an Erlang", stats.gamma(2, scale=12)),
    ]:
        assert waited.at(label, t) == pytest.approx(median_beyond(t, prior) - t, abs=0.01)
    [dropped] = lesson.plot("draw_remainder", from_start=False, **settings)
    assert dropped.at("with a power law", t) == pytest.approx(median_beyond(t, stats.pareto(3)) - t)
    assert dropped.at("with an Erlang", t) == pytest.approx(stats.expon.median(scale=12), abs=0.01)
    assert np.all(dropped.at("with a Gaussian", t) < waited.at("with a Gaussian", t) - 0.1)


@pytest.mark.parametrize(("favour_short", "guess"), [(True, 81.2386), (False, 82.5677)])
def test_the_life_table_and_a_man_of_61(lesson, favour_short, guess):
    inference, rule = lesson.plot("draw_life", age=61, favour_short=favour_short)
    ages, deaths = np.array([52, 67, 87]), np.array([2781, 7177, 16651])  # 87 is in the top band
    assert inference.at("prior", ages) == pytest.approx(deaths / deaths[-1])
    scores = deaths * (ages > 61) / (ages if favour_short else 1)
    heights = inference.at("posterior", ages)
    assert heights / heights[-1] == pytest.approx(scores / scores[-1], abs=1e-3)
    assert inference.points("prediction")[0] == pytest.approx([guess, guess], abs=1e-3)
    t, predicted = rule.points("prediction")
    assert predicted[t == 61] == pytest.approx([guess], abs=1e-3)
    assert predicted[t == 60] == pytest.approx([guess], abs=0.3)
    assert rule.points("data").tolist() == [[18, 39, 61, 83, 96], [75, 75, 78, 90, 99]]


def test_each_topic_shows_people_and_the_papers_model(lesson):
    last_points = [(100, 150, 127), (67, 95, 84), (31, 40, 35), (70, 90, 76)]
    for panel, (t, people, model) in zip(lesson.plot("draw_topics"), last_points, strict=True):
        assert (panel.at("data", t), panel.at("prediction", t)) == (people, model)


def test_the_two_rules_beside_the_waiting_times(lesson):
    [panel] = lesson.plot("draw_fit", multiple=1.5, extra=4)
    assert panel.at("multiply", [2, 20]) == pytest.approx([3, 30])
    assert panel.at("add", [2, 20]) == pytest.approx([6, 24])
    assert panel.points("data").tolist() == [[1, 3, 7, 11, 23], [3, 5, 10, 15, 30]]


def in_place(memories, t):
    scores = np.zeros_like(memories)
    scores[memories > t] = 1 / memories[memories > t]
    scores /= scores.sum()
    return memories[np.searchsorted(scores.cumsum(), 0.5)]


def by_loop(memories, t):
    left, so_far = [total for total in memories if total >= t], 0
    for total in left:
        so_far += 1 / total / sum(1 / each for each in left)
        if so_far >= 0.5:
            return total


@pytest.mark.parametrize(
    ("exercise", "answer", "verdict"),
    [
        ("09-cake", 0.857, "right"),
        ("09-friend", 0.693 / 0.223, "right"),
        ("09-friend", 4.11, "wrong"),
        ("09-memories", in_place, "right"),
        ("09-memories", by_loop, "right"),
        ("09-memories", lambda memories, t: memories[memories > t][1], "wrong"),
        ("09-memories", lambda memories, t: memories[memories > t][:2][-1], "wrong"),
        ("09-memories", lambda memories, t: by_loop(np.unique(memories), t), "wrong"),
        ("09-giving-up", 10, "right"),
        ("09-giving-up", 20, "wrong"),
    ],
)
def test_telling_answers(exercise, answer, verdict):
    assert check(exercise, answer).verdict == verdict


def test_the_child_who_is_treated_as_dropping_in_is_told_so():
    feedback = check("09-giving-up", 24.1)
    assert feedback.verdict == "wrong"
    assert "waited from the start" in feedback.message


def test_no_beta_tilts_the_erlangs_line_for_someone_who_dropped_in(lesson):
    for beta in range(1, 41):
        caption = lesson.caption("draw_remainder", beta=beta)
        assert f"stays at {beta * np.log(2):.1f} with an Erlang" in caption
