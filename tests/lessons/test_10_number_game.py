from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from bayescog_helpers import check
from tests.lessons.running import CAPTION_LETTERS

SWITCHES = ("size_principle", "averaging", "use_rules", "use_intervals")


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("10")


def test_the_table_and_the_simulation_agree_with_fractions(lesson):
    scores = [Fraction(1, size**2) for size in (50, 25, 6)]
    exact = [float(score / sum(scores)) for score in scores]
    assert lesson.by_table == pytest.approx(exact)
    assert lesson.by_counting == pytest.approx(exact, abs=0.0062)  # 3 SE


def test_the_hypotheses_are_5083_and_the_prior_sums_to_one(lesson):
    def members(name):
        return lesson.numbers[lesson.holds[lesson.names.index(name)]].tolist()

    assert lesson.holds.shape == (5083, 100)
    assert members("powers of 3") == [3, 9, 27, 81]
    assert members("cubes") == [1, 8, 27, 64]
    assert len(members("primes")) == 25
    assert members("98 to 100") == [98, 99, 100]
    assert lesson.make_prior(0.3, 25).sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("examples", "accepted", "leader", "belief_in_leader", "in_intervals"),
    [
        (
            [16],
            {4: 0.599462, 8: 0.351572, 17: 0.251772, 87: 0.000173},
            "powers of 4",
            0.28527,
            0.27826,
        ),
        ([60], {30: 0.340486, 61: 0.436291}, "multiples of 12", 0.15105, 0.48303),
        ([16, 8, 2, 64], {32: 1, 10: 0.000208}, "powers of 2", 0.99979, 0),
        ([16, 23, 19, 20], {18: 1, 26: 0.392278, 32: 0.086585}, "16 to 23", 0.09220, 1),
        ([60, 80, 10, 30], {20: 1, 45: 0.058739}, "multiples of 10", 0.93976, 0),
        ([60, 52, 57, 55], {65: 0.249749, 70: 0.079514}, "52 to 60", 0.07978, 1),
        ([81, 25, 4, 36], {9: 1, 27: 0.000001}, "squares", 1, 0),
        ([81, 98, 86, 93], {90: 1, 75: 0.270339}, "81 to 98", 0.08738, 1),
    ],
)
def test_the_eight_sets(lesson, examples, accepted, leader, belief_in_leader, in_intervals):
    belief = lesson.infer(examples, lesson.make_prior())
    guesses = lesson.generalise(belief)
    assert {y: guesses[y - 1] for y in accepted} == pytest.approx(accepted, abs=1e-6)
    assert lesson.names[belief.argmax()] == leader
    assert belief.max() == pytest.approx(belief_in_leader, abs=1e-5)
    assert belief[~lesson.is_rule].sum() == pytest.approx(in_intervals, abs=1e-5)


def test_fits_to_the_240_ratings(lesson):
    def r(*prior, **switches):
        return lesson.agreement(lesson.predict_ratings(lesson.make_prior(*prior), **switches))[0]

    assert len(lesson.people) == 240
    assert r() == pytest.approx(0.96135, abs=1e-5)
    assert r(size_principle=False) == pytest.approx(0.89386, abs=1e-5)
    assert r(2 / 3) == pytest.approx(0.961, abs=5e-4)
    assert r(0) == pytest.approx(0.2970, abs=0.002)
    assert lesson.r_without_examples == pytest.approx(0.9491, abs=0.002)
    for prior in product([0.3, 0.6, 0.9], [5, 10, 20, 40]):
        assert 0.94 < r(*prior) < 0.97


def test_each_set_alone(lesson):
    assert [lesson.r_by_set["16"], lesson.r_by_set["60"], lesson.worst_of_four] == pytest.approx(
        [0.838, 0.783, 0.976], abs=0.003
    )


def test_the_model_treats_51_and_61_alike_and_people_do_not(lesson):
    rows = [lesson.row_of("60 52 57 55", probe) for probe in (51, 61)]
    assert lesson.full_model[rows] == pytest.approx([0.735, 0.735], abs=1e-3)
    assert lesson.people[rows] == pytest.approx([0.68, 0.51])


def test_a_low_prior_stops_the_contrived_rule(lesson):
    fits = [lesson.likelihood([16, 8, 2, 64], each) for each in lesson.four_concepts.values()]
    assert lesson.posterior([1, 1, 1, 0.01], fits)[3] == pytest.approx(0.020, abs=5e-4)


def test_the_largest_misses_after_sixteen(lesson):
    shortfall = (lesson.people - lesson.full_model)[lesson.set_of_rating == "16"]
    assert lesson.studies["16"][np.argsort(-shortfall)[:3]].tolist() == [2, 62, 8]


@pytest.mark.parametrize(
    ("text", "fits_a_rule"),
    [("", True), ("100", True), ("1 100", True), ("16 23 19 20", False), ("2 98 " * 2000, True)],
    ids=["empty", "one", "both ends", "no rule", "thousands"],
)
def test_any_examples_work_under_any_switches(lesson, text, fits_a_rule):
    for ticks in product([True, False], repeat=4):
        switches = dict(zip(SWITCHES, ticks, strict=True))
        caption = lesson.caption("draw_game", text=text, **switches)
        something_fits = switches["use_intervals"] or (switches["use_rules"] and fits_a_rule)
        assert ("leads" in caption) == something_fits
        assert ("Tick" in caption) != something_fits
        assert "nan" not in caption
        assert len(caption) <= CAPTION_LETTERS


@pytest.mark.parametrize("text", ["16,8,2", " 16, 8;\t2, ", "016\u00a08 2"])
def test_examples_may_be_spaced_in_any_way(lesson, text):
    assert lesson.read_examples(text) == [16, 8, 2]


@pytest.mark.parametrize("word", ["0", "101", "-3", "2.5", "ten", "²", "9" * 5000], ids=len)
def test_a_bad_example_is_named(lesson, word):
    with pytest.raises(ValueError, match=r"Example 2 is .* whole numbers from 1 to 100"):
        lesson.read_examples(f"16 {word}")


def test_the_worked_solutions(lesson):
    assert lesson.belief_in_tens == pytest.approx(8 / 9)
    assert lesson.two_posteriors == pytest.approx([16 / 17, 0.2])
    # Only 1 to 9 and 1 to 10 fit, with likelihoods of 1/81 and 1/100.
    assert lesson.chance_accepted(10, [1, 9]) == pytest.approx(81 / 181)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_coincidence", {"seen": 3}, "rule out 1 of the four"),
        ("draw_coincidence", {"seen": 4}, "except 32” leads (0.675)"),
        ("draw_coincidence", {"seen": 4, "exception_weight": 0.01}, "“powers of 2” leads (0.979)"),
        ("draw_game", {"text": "16 8 2 64"}, "“powers of 2” leads (over 0.999)"),
        ("draw_game", {"text": "16 23 19 20"}, "“16 to 23” leads (0.092)"),
        ("draw_game", {"text": "16 23 19 20", "averaging": False}, "accept 8.0 of"),
        ("draw_game", {"text": "16 8 2 64", "size_principle": False}, "0.497, tied with 1 other"),
        ("draw_game", {"text": "16 23 19 20", "use_intervals": False}, "No hypothesis in use"),
        ("draw_game", {"text": "16 8 2 64", "use_rules": False}, "“2 to 64” leads"),
        ("draw_game", {"text": "16 8 2 64 63"}, "“2 to 64” leads"),
        ("draw_fit", {"text": "16"}, "misses are at 2, 62 and 8."),
        ("draw_game", {"text": "16"}, "“powers of 4” leads (0.285)"),
        ("draw_game", {"text": "16"}, "accept 10.4 of"),
        ("draw_game", {"text": "16 16 16 16"}, "accept 2.9 of"),
        ("draw_fit", {"rule_share": 0}, "r = 0.297"),
        ("draw_fit", {"averaging": False}, "r = 0.823"),
        ("draw_fit", {"size_principle": False}, "r = 0.894"),
        ("draw_fit", {"rule_share": 1, "text": "16 23 19 20"}, "No rule fits 3 of the 8 sets"),
        ("draw_fit", {"rule_share": 1}, "full model has 0.952, r = 0.919"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def test_tuning_each_broken_model_keeps_the_order(lesson):
    def best(shares, **switches):
        priors = [lesson.make_prior(*each) for each in product(shares, [1, 4, 10, 40])]
        return max(lesson.agreement(lesson.predict_ratings(p, **switches))[0] for p in priors)

    shares = [0.05, 0.25, 0.5, 0.95]
    without_sizes = best(shares, size_principle=False)
    assert without_sizes == pytest.approx(0.92, abs=0.005)
    assert best([0]) < best(shares, averaging=False) < without_sizes


def test_the_four_concepts_after_three_examples(lesson):
    prior, likelihood, posterior = lesson.plot("draw_coincidence", seen=3, exception_weight=0.1)
    weights, fits = np.array([10, 10, 10, 1]), np.array([1 / 1000, 0, 125 / 216, 1])
    assert prior.bars("prior", horizontal=True)[1] == pytest.approx(weights / 31)
    assert likelihood.bars("likelihood", horizontal=True)[1] == pytest.approx(fits)
    exact = weights * fits / (weights @ fits)
    assert posterior.bars("posterior", horizontal=True)[1] == pytest.approx(exact)


def strips(panel, role):
    """The numbers that each strip covers, from the lowest level to the highest."""
    members = {}
    for block in panel.outlines(role):
        (left, level), (right, _) = block.min(axis=0), block.max(axis=0)
        members.setdefault(level, []).extend(y for y in range(1, 101) if left < y < right)
    return [members[level] for level in sorted(members)]


def test_what_nine_hypotheses_hold_and_their_priors(lesson):
    members, priors = lesson.plot("draw_hypotheses")
    assert strips(members, "neutral")[4] == [2, 4, 8, 16, 32, 64]
    assert strips(members, "neutral")[6] == [15, 16, 17]
    total = sum((101 - size) * size * np.exp(-size / 10) for size in range(1, 101))
    intervals = [size * np.exp(-size / 10) / total / 2 for size in (3, 8, 51)]
    assert priors.bars("prior", horizontal=True)[1] == pytest.approx([1 / 66] * 6 + intervals)


def test_the_guesses_and_the_leaders_after_sixteen(lesson):
    guesses, leaders = lesson.plot("draw_game", text="16")
    places, heights = guesses.bars("prediction")
    assert places == pytest.approx(range(1, 101))
    assert heights[[3, 7, 16, 86]] == pytest.approx(
        [0.599462, 0.351572, 0.251772, 0.000173], abs=1e-6
    )
    assert guesses.points("example")[0].tolist() == [16]
    assert strips(guesses, "posterior")[-2:] == [[2, 4, 8, 16, 32, 64], [4, 16, 64]]
    shares = leaders.bars("posterior", horizontal=True)[1][[2, 3, 0, 1]]
    assert shares == pytest.approx([0.28527, 0.14264, 0.72174, 0.27826], abs=1e-5)
    assert leaders.texts[:3] == ["all rules: 0.72", "all intervals: 0.28", "powers of 4: 0.29"]


def test_each_row_of_ratings_lies_on_its_own_guesses(lesson):
    left, right = lesson.plot("draw_all_sets")
    for panel, row, probe, model, people in [
        (left, 0, 8, 0.351572, 0.63),  # after 16
        (left, 2, 45, 0.058739, 0.11),  # after 60 80 10 30
        (right, 1, 26, 0.392278, 0.36),  # after 16 23 19 20
        (right, 3, 75, 0.270339, 0.36),  # after 81 98 86 93
    ]:
        floor, bar = 1.5 * (3 - row), 100 * row + probe - 1
        assert panel.bars("model")[1][bar] == pytest.approx(model, abs=1e-6)
        assert panel.outlines("model")[bar][:, 1].min() == floor
        probes, ratings = panel.points("people").reshape(2, 4, 30)[:, row]
        assert ratings[probes == probe] == pytest.approx([floor + people])


def test_one_set_in_detail_and_all_240_ratings(lesson):
    detail, scatter = lesson.plot("draw_fit", text="16 23 19 20")
    assert detail.bars("model")[1][[25, 31]] == pytest.approx([0.392278, 0.086585], abs=1e-6)
    assert detail.at("data", [26, 32]) == pytest.approx([0.36, 0.15])
    chosen = scatter.points("data")
    assert np.isclose(chosen.T, [0.086585, 0.15], atol=1e-6).all(axis=1).any()
    everyone = scatter.points("people, all sets")
    assert everyone.shape == (2, 240)
    assert np.corrcoef(everyone)[0, 1] == pytest.approx(0.96135, abs=1e-5)


def interval_model(lows=range(1, 11), smallest=1, read=list):
    def model(y, examples):
        seen = read(examples)
        spans = [set(range(low, high + 1)) for low in lows for high in range(low, 11)]
        fitting = [span for span in spans if set(seen) <= span and len(span) >= smallest]
        weights = [Fraction(1, len(span)) ** len(seen) for span in fitting]
        votes = sum(weight for weight, span in zip(weights, fitting, strict=True) if y in span)
        return float(votes / sum(weights))

    return model


@pytest.mark.parametrize(
    ("exercise", "answer", "verdict"),
    [
        ("10-coincidence", 0.889, "right"),
        ("10-vote", 0.55, "right"),
        ("10-fep", [0.94, 0.2], "right"),
        ("10-fep", [0.98, 0.2], "wrong"),
        ("10-intervals", interval_model(), "right"),
        ("10-intervals", interval_model(lows=range(10)), "wrong"),
        ("10-intervals", interval_model(lows=range(1, 10)), "wrong"),
        ("10-intervals", interval_model(smallest=2), "wrong"),
        ("10-intervals", interval_model(read=set), "wrong"),
        ("10-intervals", interval_model(read=lambda seen: [*seen[:-1], seen[0]]), "wrong"),
    ],
)
def test_telling_answers(exercise, answer, verdict):
    assert check(exercise, answer).verdict == verdict
