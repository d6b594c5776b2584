import csv
import re
from unittest.mock import patch

import numpy as np
import pytest
from scipy import integrate, interpolate, stats

from bayescog_helpers import check, read_responses, upload_box
from tests.lessons.running import Lesson
from tools.build.lesson_source import ROOT, lesson_paths

DESCRIPTION, QUESTIONS = re.findall(
    r"```text\n(.*?)\n```", (ROOT / "docs" / "questionnaire.md").read_text("utf-8"), re.DOTALL
)
HEADINGS = QUESTIONS.splitlines()
SAMPLES = [tuple(map(int, re.findall(r"\d+", heading)[:2])) for heading in HEADINGS]
BAYESIAN = [round(100 / (1 + 1.5 ** (tails - heads))) for heads, tails in SAMPLES]
SHARE_OF_HEADS = [round(100 * heads / (heads + tails)) for heads, tails in SAMPLES]
BY_LEAD = sorted(SAMPLES, key=lambda sample: (sample[0] - sample[1], sample[0]))  # as plotted
MEDIANS_1992 = np.array([63, 60, 55, 54.5, 85, 80, 66.9, 59.5, 92.5, 77, 64.5, 60]) / 100
POWERS = np.linspace(-0.5, 2, 31)


def judged(strength_power, size_power, boldness):
    """The model by way of odds, for each sample from left to right."""
    heads, tails = np.transpose(BY_LEAD)
    size = heads + tails
    odds = 1.5 ** np.minimum(
        boldness * ((heads - tails) / size) ** strength_power * size**size_power, 500
    )
    return odds / (1 + odds)


def likelihoods(answers):
    boldnesses = np.geomspace(1 / 8, 16, 50)
    says = judged(POWERS[:, None, None, None], POWERS[:, None, None], boldnesses[:, None])
    return (0.005 + np.sum((says - answers) ** 2, axis=-1)) ** -7


def mean_powers(answers):
    weights = likelihoods(answers)
    return [np.average(POWERS, weights=weights.sum(axis=others)) for others in [(1, 2), (0, 2)]]


def heights(panel, which):
    x, y = panel.points(which)
    return y[np.argsort(x)]


def assert_maps_the_posterior_for(answers, panel):
    """The darkest region is bounded by five sixths of the posterior's peak."""
    belief = likelihoods(answers).sum(axis=2)
    height_at = interpolate.RegularGridInterpolator((POWERS, POWERS), belief / belief.max())
    assert height_at(panel.outlines("posterior")[-1]) == pytest.approx(5 / 6)


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("17")


@pytest.fixture
def export(tmp_path):
    def write(rows, headings=HEADINGS):
        path = tmp_path / "class.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([["Name", *headings], *(["Zebedee", *r] for r in rows)])
        return path

    return write


@pytest.fixture
def run_edited(tmp_path):
    """Run the lesson after typing over some of its text, as a student would."""

    def run(*edits):
        text = lesson_paths("17")[0].read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "lesson.py").write_text(text, "utf-8")
        edited = Lesson(tmp_path / "lesson.py")
        assert [each.caption for each in edited.all_explorers if each.error] == []
        return edited

    yield run
    upload_box.forget()


def naming(path):
    return 'class_file = ""', f"class_file = {str(path)!r}"


def test_the_notebook_and_the_page_give_the_same_questionnaire(lesson):
    assert lesson.questions == HEADINGS
    assert "\n\n".join(lesson.instructions) == DESCRIPTION
    assert sorted(SAMPLES) == sorted(lesson.samples)
    assert all("0 to 100" in heading for heading in HEADINGS)


def test_a_file_with_the_questionnaires_headings_reads_correctly(export):
    given = [1, *range(0, 101, 10)]
    table = read_responses(export([given]))
    assert list(zip(table.heads, table.tails, strict=True)) == SAMPLES
    assert table.confidence.tolist() == [each / 100 for each in given]


def test_the_judge_with_all_parameters_at_one_is_bayes(lesson):
    bayes = lesson.judge(1, 1, 1)
    assert bayes[[0, 1, 11]] == pytest.approx([0.6, 0.7714, 0.8836], abs=5e-5)
    assert np.corrcoef(bayes, lesson.medians_1992)[0, 1] == pytest.approx(0.5563, abs=5e-5)


def test_the_likelihood_is_the_normal_averaged_over_its_variance(lesson):
    person = np.array([0, 1, 0.5, np.nan, 0.9, 0.55, np.nan, 0.8, 0.5, 0.6, 0.7, 0.6])
    answered = np.isfinite(person)

    def integrated(says):
        def joint(variance):
            fit = stats.norm.pdf(person[answered], says[answered], np.sqrt(variance)).prod()
            return fit * stats.invgamma.pdf(variance, 1, scale=0.0025)

        return np.log(integrate.quad(joint, 0, 5, points=[0.02, 0.1], epsabs=0)[0])

    first, second = (18, 18, 21), (20, 7, 33)
    log_fit = lesson.log_likelihood(person)
    says = np.moveaxis(lesson.says_by_sample, 0, -1)
    expected = integrated(says[first]) - integrated(says[second])
    assert log_fit[first] - log_fit[second] == pytest.approx(expected, abs=1e-5)


def test_the_results_for_1992(lesson):
    summary = lesson.summarise(lesson.belief_1992)
    assert summary[1] == pytest.approx([0.20, -0.02, 0.43], abs=0.005)
    # Least squares on the logarithms of the same medians gives 1.0216 and 0.1660.
    assert summary[0, 1] < 1.0216 < summary[0, 2]
    assert summary[1, 1] < 0.1660 < summary[1, 2]


def test_the_six_models_are_scored_on_the_same_terms(lesson):
    fit = likelihoods(MEDIANS_1992)
    share = [heads / (heads + tails) for heads, tails in BY_LEAD]
    dull = [(0.005 + np.sum((MEDIANS_1992 - says) ** 2)) ** -7 for says in (0.5, share)]
    marginals = np.r_[fit[18, 18, 21], fit[18, 18].mean(), fit[18, 6].mean(), fit.mean(), dull]
    found = lesson.analyse(lesson.medians_1992)[1]
    assert found == pytest.approx(marginals / marginals.sum(), rel=1e-6)
    assert found[2] == pytest.approx(0.948, abs=5e-4)
    assert fit[6, 18].mean() + fit[6, 6].mean() < 1e-6 * marginals[2]  # size only, and neither
    assert np.sum(np.abs(MEDIANS_1992 - share) < 0.04) == 10


def test_least_squares_on_the_logarithms_of_the_1992_medians(lesson):
    features = np.c_[np.log(lesson.strength), np.log(lesson.size), np.ones(12)]
    log_odds = np.log(lesson.medians_1992 / (1 - lesson.medians_1992))
    fitted = np.linalg.lstsq(features, np.log(log_odds), rcond=None)[0]
    assert fitted[:2] == pytest.approx([1.02, 0.17], abs=0.005)


def test_expecting_less_noise_takes_zero_out_of_the_1992_interval(lesson):
    squared_error = np.sum((lesson.says_by_sample.T - lesson.medians_1992) ** 2, axis=-1).T
    belief = lesson.over_powers(-7 * np.log(2 * 0.02**2 + squared_error))
    assert lesson.summarise(belief)[1, 1:] == pytest.approx([0.05, 0.36], abs=0.005)


def test_the_interval_for_the_class_is_students(lesson):
    means = lesson.person_means[:5]
    expected = stats.t.interval(0.9, 4, means.mean(axis=0), stats.sem(means))
    np.testing.assert_allclose(lesson.average_person(means)[:, 1:].T, expected)


def test_a_large_class_has_a_narrow_interval_within_a_tenth_of_the_truth(lesson):
    people = lesson.invented_class(600, np.random.default_rng(3))
    means = np.array([lesson.summarise(lesson.analyse(each)[0])[:, 0] for each in people])
    large, small = lesson.average_person(means), lesson.average_person(means[:30])
    assert large[:, 0] == pytest.approx([0.9, 0.35], abs=0.1)
    assert np.all(np.ptp(large, axis=1) < np.ptp(small, axis=1) / 3)


def test_nine_in_ten_intervals_hold_the_truth(lesson):
    truths, found = lesson.recover(400, np.random.default_rng(5))
    held = (found[..., 1] <= truths) & (truths <= found[..., 2])
    assert held.mean(axis=0) == pytest.approx([0.9, 0.9], abs=0.045)  # 3 SE


def test_the_figures_in_the_prose(lesson):
    assert lesson.two_posteriors == pytest.approx([0.104, 0.896], abs=5e-4)
    caption = lesson.caption("draw_by_hand", size_power=0.2, boldness=3.6)
    assert "0.0121 for the simulated class, and 0.0052 for the medians" in caption


def test_the_folded_answers_about_recovery(lesson):
    def size_interval(**settings):
        caption = lesson.caption("draw_hidden", **settings).replace("−", "-")
        return [float(end) for end in re.search(r"\((\S+) to (\S+)\)\.$", caption).groups()]

    usual = np.ptp(size_interval())
    assert np.ptp(size_interval(noise=0.2)) > 2 * usual
    assert np.ptp(size_interval(size_power=1.5, boldness=6)) > 1.5 * usual
    low, high = size_interval(strength_power=1, size_power=1, boldness=1)
    assert 0.5 < low < 1 < high


def test_with_no_data_the_class_is_called_simulated(lesson):
    assert "simulated" in lesson.caption("draw_by_hand")
    assert "simulated" in lesson.caption("draw_person", number=3)


def test_a_class_with_skips_and_extreme_answers(export, run_edited):
    backwards = [100 - each for each in BAYESIAN]
    one_answer = [70] + [""] * 11
    rows = [BAYESIAN, SHARE_OF_HEADS, ["", *SHARE_OF_HEADS[1:]], one_answer]
    rows += [[0] * 12, [50] * 12, [100] * 12, backwards]
    ran = run_edited(naming(export(rows)))
    assert ran.whose == "class.csv"
    assert np.isnan(ran.answers).sum() == 12
    assert ran.kept.tolist() == [True] * 4 + [False] * 4
    assert ran.counted.tolist() == [True] * 3 + [False] * 5
    assert ran.winners.sum() == 4
    assert ran.person_means[0] == pytest.approx([1, 1], abs=0.03)
    assert ran.model_names[ran.person_models[0].argmax()] == "Bayesian"
    assert ran.strength_first[1:3].min() > 0.9
    assert 0.1 < ran.strength_first[3] < 0.9
    for number in range(len(rows) + 1):
        caption = ran.caption("draw_person", number=number)
        assert not re.search("nan|inf|Zebedee|simulated", caption)
        assert ("set aside" in caption) == (number > 4)


def test_one_person_gets_the_same_result_by_file_and_by_typing(export, run_edited):
    given = SHARE_OF_HEADS[:-1]
    by_file = run_edited(naming(export([[*given, 70]], [*HEADINGS[:-1], "1 head, 4 tails"])))
    names = [heading.partition(".")[0] for heading in HEADINGS[:-1]]
    pairs = zip(names, given, strict=True)
    typed = run_edited(*[(f'"{name}": None', f'"{name}": {each}') for name, each in pairs])
    assert typed.whose == "your own answers"
    np.testing.assert_array_equal(typed.answers, by_file.answers)


@pytest.mark.parametrize("answer", [0.85, 101, -5, "85", np.nan])
def test_a_typed_answer_off_the_scale_is_refused(lesson, answer):
    with pytest.raises(ValueError, match="For 3 heads, 0 tails, type a whole number"):
        lesson.from_typing(lesson.my_answers | {"3 heads, 0 tails": answer})


def test_a_file_about_other_samples_is_refused(lesson, export):
    with pytest.raises(ValueError, match="none of the twelve"):
        lesson.from_file(read_responses(export([[70]], ["8 heads, 1 tail"])))


def test_a_mistyped_file_name_says_what_to_type(run_edited, tmp_path):
    with pytest.raises(FileNotFoundError, match="with its ending"):
        run_edited(naming(tmp_path / "class"))


def upload(path):
    content = path.read_bytes()
    upload_box._receive(None, {"step": "announce", "name": path.name, "size": len(content)}, [])
    upload_box._receive(None, {"step": "deliver"}, [memoryview(content)])


def test_every_result_of_an_upload_names_its_file(export, run_edited, tmp_path):
    name = "_Week $2^$.csv"  # Matplotlib would hide this from a legend, or fail to typeset it
    upload(export([BAYESIAN, SHARE_OF_HEADS]).rename(tmp_path / name))
    with patch("builtins.print") as recorder:
        ran = run_edited()
    assert len(ran.answers) == 2
    printed = str(recorder.mock_calls)
    for words in ("Analysing", "2 people in", "Models for", "100 people in"):
        assert f"{words} {name}" in printed
    assert name in ran.caption("draw_by_hand")
    assert name in ran.caption("draw_person", number=1)
    for drawing in ("draw_answers", "draw_class"):
        axes = [panel.ax for panel in ran.plot(drawing)]
        assert name in ran.all_figures[drawing][0](*axes)
    [panel] = ran.plot("draw_answers")
    assert len(panel.points("data")[0]) == 24  # real people are black, like those of 1992


def test_a_refused_upload_stops_the_lesson(export, run_edited):
    upload(export([BAYESIAN]))
    upload(export([["Zebedee", *BAYESIAN[1:]]]))
    with pytest.raises(ValueError, match="(?s)class.csv was not loaded.*Row 2, column B") as caught:
        run_edited()
    assert "Zebedee" not in str(caught.value)


@pytest.fixture(scope="module")
def people(lesson):
    """The simulated class's answers, with the samples in the order of the plots."""
    return lesson.answers[:, [lesson.samples.index(sample) for sample in BY_LEAD]]


def test_the_plot_of_the_answers(lesson, people):
    [panel] = lesson.plot("draw_answers")
    assert heights(panel, "prediction") == pytest.approx(np.repeat([3 / 5, 27 / 35, 243 / 275], 4))
    assert heights(panel, "data") == pytest.approx(MEDIANS_1992)
    assert heights(panel, "neutral") == pytest.approx(np.median(people, axis=0))
    places, lengths = panel.bars("middle half")
    assert lengths[np.argsort(places)] == pytest.approx(stats.iqr(people, axis=0))
    ticks = sorted(zip(panel.ax.get_xticks(), panel.ax.get_xticklabels(), strict=True))
    assert [tuple(map(int, label.get_text().split())) for _, label in ticks] == BY_LEAD


def test_the_plot_of_a_judge_fitted_by_hand(lesson):
    [panel] = lesson.plot("draw_by_hand", strength_power=0.9, size_power=0.2, boldness=3)
    assert heights(panel, "rival") == pytest.approx(judged(0.9, 0.2, 3))
    assert heights(panel, "data") == pytest.approx(MEDIANS_1992)


def test_the_maps_for_the_class_and_for_1992(lesson, people):
    left, right = lesson.plot("draw_class")
    assert_maps_the_posterior_for(np.median(people, axis=0), left)
    assert_maps_the_posterior_for(MEDIANS_1992, right)
    assert right.points("prediction").tolist() == [[1], [1]]


def test_the_plot_of_one_participant(lesson, people):
    left, right = lesson.plot("draw_person", number=3)
    assert heights(left, "neutral") == pytest.approx(people[2])
    assert heights(left, "prediction") == pytest.approx(judged(1, 1, 1))
    assert_maps_the_posterior_for(people[2], right)
    assert right.points("posterior").T[2] == pytest.approx(mean_powers(people[2]))


def test_the_plot_of_a_hidden_person(lesson):
    left, right = lesson.plot("draw_hidden", strength_power=1.1, size_power=0.4, noise=0.02)
    exact, answers = judged(1.1, 0.4, 2.5), heights(left, "answers")
    assert heights(left, "without noise") == pytest.approx(exact)
    assert 0.01 < np.std(answers - exact) < 0.03
    assert_maps_the_posterior_for(answers, right)
    assert right.points("truth").tolist() == [[1.1], [0.4]]


def test_the_plot_of_recovery(lesson):
    rng = np.random.default_rng(1)
    truths, level = rng.uniform(0, 1.2, (60, 2)), rng.uniform(1.5, 3, 60)[0]
    errors = 0.05 * rng.standard_normal(12)[[lesson.samples.index(each) for each in BY_LEAD]]
    strength_power, size_power = truths[0]
    exact = judged(strength_power, size_power, level / 0.3**strength_power / 8**size_power)
    means = mean_powers(np.clip(exact + errors, 0, 1).round(2))
    for panel, truth, mean in zip(lesson.plot("draw_recovery"), truths.T, means, strict=True):
        x, y = panel.points("posterior mean")
        assert x == pytest.approx(truth)
        assert y[0] == pytest.approx(mean)
        low, high = panel.points("90% interval")[1].reshape(60, 2).T
        assert np.all((low < y) & (y < high))
        assert 48 <= np.sum((low < truth) & (truth < high)) < 60


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("17-judgement", [0.79, 0.794], [1.35, 3.86, 0.87, 0.66, 0.88, 0.64, 0.97]),
        ("17-two-answers", [0.385, 0.39], [1.53, 0.073, 0.19, 0.51]),
        ("17-design", [0.43, 0.432], [0, 0.19, 0.235, 3.85, 0.47, -0.432]),
        (
            "17-bayes-factor",
            [
                lambda a, b: sum(a) / len(a) / (sum(b) / len(b)),
                lambda a, b: np.sum(a * (1 / len(a))) / np.dot(b, np.ones_like(b) / len(b)),
                lambda a, b: np.divide(a, len(a), out=a).sum() / np.mean(b),
            ],
            [
                lambda a, b: np.median(a) / b.mean(),
                lambda a, b: (a[0] + a[-1]) / 2 / b.mean(),
                lambda a, b: (a.min() + a.max()) / 2 / b.mean(),
                lambda a, b: a.mean() / np.median(b),
                lambda a, b: a[a > 0].mean() / b.mean(),
                lambda a, b: np.unique(a).mean() / b.mean(),
                lambda a, b: a.sum() / len(b) / b.mean(),
                lambda a, b: max(a.mean() / b.mean(), b.mean() / a.mean()),
                lambda a, b: a.mean() / (a.mean() + b.mean()),
                lambda a, b: a.mean() - b.mean(),
                lambda a, b: a.mean() * b.mean(),
            ],
        ),
    ],
)
def test_the_exercises_tell_right_from_wrong(name, right, wrong):
    assert [check(name, each).verdict for each in right] == ["right"] * len(right)
    assert [check(name, each).verdict for each in wrong] == ["wrong"] * len(wrong)
