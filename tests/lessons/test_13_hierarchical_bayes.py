import re
from collections import Counter

import numpy as np
import pytest
from scipy import integrate, stats

from bayescog_helpers import Beta, check
from tests.lessons.running import Lesson
from tools.build.lesson_source import lesson_paths

PURE, MIXED, QUARTER = [(20, 0), (0, 20)] * 10, [(10, 10)] * 20, [(5, 15)] * 20


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("13")


@pytest.mark.parametrize(
    ("bags", "mean_alpha", "predictions"),
    [
        ([], 1.0, [0.8654, 0.9468, 0.9935]),
        (PURE, 0.0284, [0.9871, 0.9956, 0.9994]),
        (MIXED, 8.4072, [0.5604, 0.6466, 0.8856]),
        (QUARTER, 8.1977, [0.3714, 0.5024, 0.8658]),
    ],
)
def test_values_computed_on_an_independent_grid(lesson, bags, mean_alpha, predictions):
    belief = lesson.learn_factory([*bags, (1, 0)])
    assert np.sum(belief * lesson.alpha_grid) == pytest.approx(mean_alpha, abs=1e-4)
    assert [lesson.predict(bags, k, 0) for k in (1, 3, 20)] == pytest.approx(predictions, abs=1e-4)


def test_the_grid_agrees_with_integration(lesson):
    # After one black marble, β has mean 2/3 and α keeps its hyperprior.
    exact = integrate.quad(lambda a: np.exp(-a) * (2 * a / 3 + 1) / (a + 1), 0, np.inf)[0]
    assert lesson.predict([], 1, 0) == pytest.approx(exact, abs=2e-5)


def test_the_simulation_agrees_with_the_table(lesson):
    pure = 0.45**3 / (0.45**3 + 0.3**3)
    prediction = 0.9 * pure + 0.6 * (1 - pure)
    assert (pure, prediction) == pytest.approx((0.771, 0.831), abs=5e-4)
    three_errors = 3 * np.sqrt(pure * (1 - pure) / lesson.matches.sum())
    assert (lesson.alpha_picked[lesson.matches] < 1).mean() == pytest.approx(pure, abs=three_errors)
    assert lesson.second[3][lesson.matches].mean() == pytest.approx(prediction, abs=three_errors)


@pytest.mark.parametrize(("count", "odd", "even"), [(0, 0, 0), (20, 20, 0), (20, 5, 5)])
@pytest.mark.parametrize(("black", "white"), [(1, 0), (1, 1), (20, 0), (3, 20)])
def test_the_new_bags_bars_are_within_a_line_width_of_the_exact_mixture(
    lesson, count, odd, even, black, white
):
    def exact(belief, factories: Beta):
        return np.diff(np.tensordot(factories.cdf(lesson.tenths[:, None, None]), belief))

    bags = [(odd, 20 - odd), (even, 20 - even)] * (count // 2)
    *_, panel = lesson.plot(
        "draw_levels", count=count, in_odd=odd, in_even=even, black=black, white=white
    )
    before, after = panel.bars("prior")[1], panel.bars("posterior")[1]
    updated = lesson.factory_grid.update(heads=black, tails=white)
    assert before == pytest.approx(exact(lesson.learn_factory(bags), lesson.factory_grid), abs=1e-9)
    assert after == pytest.approx(
        exact(lesson.learn_factory([*bags, (black, white)]), updated), abs=0.015
    )


TENTHS = np.linspace(0, 1, 11)
# SciPy's Beta-binomial on a grid of our own, for bags that are not pure.
ALPHA, BETA = np.meshgrid(np.arange(0.05, 40, 0.1), np.arange(0.005, 1, 0.01))
A, B = ALPHA * BETA, ALPHA * (1 - BETA)


def scipy_belief(bags, alpha=ALPHA, beta=BETA):
    weights = np.exp(-alpha)
    for (black, white), count in Counter(bags).items():
        fit = stats.betabinom.pmf(black, black + white, alpha * beta, alpha * (1 - beta))
        weights = weights * fit**count
    return weights / weights.sum()


def marbles_in(panel, fill):
    """How many marbles of this colour each of the eight bags shows."""
    bags = panel.dots("data", filled=fill == "black")[1].astype(int)
    return np.bincount(bags, minlength=9)[1:]


def test_the_factory_shows_its_bags_and_a_new_one(lesson):
    bags, new_bag = lesson.plot("draw_factory", alpha=4, beta=0.25)
    shares = 1 - (1 - (np.arange(8) + 0.5) / 8) ** (1 / 3)  # quantiles of Beta(1, 3)
    blacks = (lesson.marble_luck < shares[:, None]).sum(axis=1)
    assert marbles_in(bags, "black") == pytest.approx(blacks)
    assert marbles_in(bags, "white") == pytest.approx(12 - blacks)
    for role, a in [("prior", 1), ("posterior", 2)]:
        places, heights = new_bag.bars(role)
        assert places == pytest.approx(TENTHS[1:] - 0.05)
        assert heights == pytest.approx(np.diff(stats.beta.cdf(TENTHS, a, 3)))


def test_the_three_panels_show_both_levels(lesson):
    bags = [(4, 16), (9, 11)] * 3 + [(4, 16)]
    earlier, factory, new_bag = lesson.plot(
        "draw_levels", count=7, in_odd=4, in_even=9, black=5, white=1
    )
    black_bars = earlier.ax.collections[-1].get_paths()[0].to_polygons()
    assert earlier.ax.collections[-1].get_facecolor()[0].tolist() == [0, 0, 0, 1]
    assert [bar[:, 1].max() for bar in black_bars] == [black for black, _ in bags]

    beta, log_alpha = factory.outlines("posterior")[-1].T  # the darkest region: 5/6 of the peak
    alpha, beta = np.append(10**log_alpha, ALPHA), np.append(beta, BETA)
    on_log_axis = scipy_belief(bags, alpha, beta) * alpha
    assert on_log_axis[: len(log_alpha)] / on_log_axis.max() == pytest.approx(5 / 6, abs=0.04)

    for role, (black, white), room in [("prior", (0, 0), 1e-4), ("posterior", (5, 1), 0.005)]:
        belief = scipy_belief([*bags, (black, white)])
        below = [np.sum(belief * stats.beta.cdf(cut, A + black, B + white)) for cut in TENTHS]
        assert new_bag.bars(role)[1] == pytest.approx(np.diff(below), abs=room)


def test_editing_the_grid_changes_only_the_explorers_that_are_run_again(lesson, tmp_path):
    [path] = lesson_paths("13")
    cells = path.read_text("utf-8").split("\n# %%")
    [grid] = [cell for cell in cells if "# The grid of factories" in cell]
    [levels] = [cell for cell in cells if "def draw_levels" in cell]
    edited = grid.replace("np.geomspace(1e-6, 100, 97)", "np.linspace(1, 3, 5)")
    edited = edited.replace("(np.arange(80) + 0.5) / 80", "np.array([0.1, 0.2, 0.3])")
    again = levels.replace("draw_levels", "draw_again")
    copy = tmp_path / path.name
    copy.write_text("\n# %%".join([*cells[: cells.index(levels) + 1], edited, again]), "utf-8")
    session = Lesson(copy)

    alpha, beta = np.meshgrid([1, 1.5, 2, 2.5, 3], [0.1, 0.2, 0.3])
    for count, odd in [(20, 20), (3, 7)]:  # bags that were met before the edit, and new ones
        settings = {"count": count, "in_odd": odd}
        unedited = lesson.caption("draw_levels", **settings)
        assert session.caption("draw_levels", **settings) == unedited
        bags = ([(odd, 20 - odd), (0, 20)] * 10)[:count]
        belief = scipy_belief([*bags, (1, 0)], alpha, beta)
        expected = np.sum(belief * (alpha * beta + 1) / (alpha + 1))
        assert session.predict(bags, 1, 0) == pytest.approx(expected)
        assert f"{expected:.3f}" in session.caption("draw_again", **settings)
        below = stats.beta.cdf(TENTHS[:, None, None], alpha * beta, alpha * (1 - beta))
        prior = np.diff(np.tensordot(below, scipy_belief(bags, alpha, beta)))
        assert session.plot("draw_again", **settings)[2].bars("prior")[1] == pytest.approx(prior)


def test_the_three_estimates_of_each_bag(lesson):
    [panel] = lesson.plot("draw_pooling", true_alpha=2, drawn=6)
    truth = (np.arange(24) + 0.5) / 24  # Beta(1, 1) is flat
    blacks = (lesson.shelf_luck[:, :6] < truth[:, None]).sum(axis=1)
    belief = scipy_belief([(black, 6 - black) for black in blacks])
    partial = [np.sum(belief * stats.beta.mean(A + black, B + 6 - black)) for black in blacks]
    assert panel.points("true θ (simulated)")[1] == pytest.approx(truth)
    assert panel.points("no pooling")[1] == pytest.approx(blacks / 6)
    assert panel.points("partial pooling")[1] == pytest.approx(partial, abs=1e-4)
    assert panel.at("complete pooling", 12) == pytest.approx(blacks.sum() / 144)


MET, SKIN, OBESITY = np.array([1, 3, 20]), [0.96, 0.95, 0.92], [0.37, 0.57, 0.76]


def test_the_islanders_and_the_model(lesson):
    skin, obesity = lesson.plot("draw_islanders", tribes=5, exceptions=2, obese=7)
    for panel, tribes, people in [
        (skin, [(18, 2)] * 3 + [(2, 18)] * 2, SKIN),
        (obesity, [(7, 13)] * 5, OBESITY),
    ]:
        model = [np.sum(scipy_belief([*tribes, (n, 0)]) * (A + n) / (ALPHA + n)) for n in MET]
        assert panel.points("model")[1] == pytest.approx(model, abs=1e-4)
        assert panel.points("people")[1] == pytest.approx(people)


def test_fixed_priors_fit_the_islanders_as_well(lesson):
    # The three numbers: one for a symmetric Beta, since either skin colour might turn up, and two.
    fixed = [(0.05 + MET) / (0.1 + MET), (3 + MET) / (10 + MET)]
    panels = lesson.plot("draw_islanders")
    for panel, rival, people in zip(panels, fixed, [SKIN, OBESITY], strict=True):
        assert abs(rival - people).mean() < abs(panel.points("model")[1] - people).mean()


def average_in_place(candidates, scores, n_black):
    scores /= scores.sum()
    return scores @ ((candidates / 2 + n_black) / (candidates + n_black))


def average_with(weigh):
    return lambda c, s, n: np.average((c / 2 + n) / (c + n), weights=weigh(s))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("13-known-factory", [0.583, 0.58, 7 / 12], [0.75, 0.7, 0.8, 0.5, 0.667]),
        ("13-which-factory", [0.273, 0.27, 3 / 11], [0.73, 0.375, 0.38, 0.2, 0.02]),
        ("13-villages", [0.919, 0.92], [0.906, 0.91, 0.865, 0.87, 0.35, 0.08]),
        (
            "13-average",
            [average_in_place, average_with(list), average_with(lambda s: np.exp(np.log(s)))],
            [
                average_with(np.exp),
                average_with(np.square),
                average_with(lambda s: s.round(3)),
                average_with(lambda s: s * (np.arange(len(s)) < 3)),
                lambda c, s, n: average_in_place(np.sort(c), s, n),
                lambda c, s, n: average_in_place(c, s, 1),
            ],
        ),
    ],
)
def test_right_and_wrong_answers(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


def test_which_pooling_wins(lesson):
    def ranking(**settings):
        misses = re.findall(r"0\.\d+", lesson.caption("draw_pooling", **settings))
        return [name for _, name in sorted(zip(misses, ["no", "partial", "complete"], strict=True))]

    assert ranking()[0] == "partial"
    assert ranking(true_alpha=0.1) == ["no", "partial", "complete"]
    assert ranking(true_alpha=100) == ["complete", "partial", "no"]


def test_training_gives_a_shape_bias(lesson):
    assert lesson.picks_shape == pytest.approx([0.50, 0.82, 0.96], abs=0.005)
    assert np.all(np.diff(lesson.s) > 0.04)
    assert np.all(np.diff(lesson.c) < -0.04)


def test_a_hyperprior_with_a_mean_of_ten(lesson):
    def predict(bags):
        belief = lesson.learn_factory([*bags, (1, 0)]) * np.exp(0.9 * lesson.alpha_grid)
        return np.average(
            lesson.next_black(lesson.alpha_grid, lesson.beta_grid, 1, 0), weights=belief
        )

    assert [predict([]), predict(MIXED)] == pytest.approx([0.734, 0.515], abs=5e-4)
    assert predict(PURE) == pytest.approx(0.987, abs=5e-4)


def test_bags_may_be_written_as_lists(lesson):
    assert lesson.predict([[0, 5]] * 4 + [[5, 0]] * 2, 1, 0) == lesson.chance_of_burn


def test_the_worked_solution(lesson):
    assert lesson.chance_of_burn == pytest.approx(0.919, abs=5e-4)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_factory", {"alpha": 0.25}, "0.900"),
        ("draw_factory", {"alpha": 4}, "0.600"),
        ("draw_factory", {"alpha": 0.02, "beta": 0.1}, "0.982"),
        ("draw_factory", {"alpha": 100, "beta": 0.1}, "0.109"),
        ("draw_levels", {}, "0.987"),
        ("draw_levels", {"count": 0}, "0.865"),
        ("draw_levels", {"count": 1}, "0.941"),
        ("draw_levels", {"count": 2}, "0.928"),
        ("draw_levels", {"count": 3}, "0.954"),
        ("draw_levels", {"in_odd": 10, "in_even": 10}, "0.560"),
        ("draw_levels", {"in_odd": 10, "in_even": 10, "black": 10}, "0.800"),
        ("draw_levels", {"in_odd": 5, "in_even": 5}, "0.371"),
        ("draw_levels", {"white": 1}, "0.500"),
        ("draw_islanders", {}, "to 0.37, and twenty to 0.87"),
        ("draw_islanders", {"tribes": 0}, "leads it to 0.87"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)
