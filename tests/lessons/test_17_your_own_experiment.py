import csv
import re

import numpy as np
import pytest
from scipy import integrate, stats

from bayescog_helpers import read_responses, upload_box
from bayescog_helpers.explorer.explorer import open_explorers
from tests.lessons.running import Lesson
from tools.build.lesson_source import ROOT, lesson_paths

DESCRIPTION, QUESTIONS = re.findall(
    r"```text\n(.*?)\n```", (ROOT / "docs" / "questionnaire.md").read_text("utf-8"), re.DOTALL
)
HEADINGS = QUESTIONS.splitlines()
SAMPLES = [tuple(map(int, re.findall(r"\d+", heading)[:2])) for heading in HEADINGS]
BAYESIAN = [round(100 / (1 + 1.5 ** (tails - heads))) for heads, tails in SAMPLES]
SHARE_OF_HEADS = [round(100 * heads / (heads + tails)) for heads, tails in SAMPLES]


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
        assert [each.caption for each in open_explorers if each.error] == []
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
    assert lesson.bayes[[0, 1, 11]] == pytest.approx([0.6, 0.7714, 0.8836], abs=5e-5)
    assert np.corrcoef(lesson.bayes, lesson.medians_1992)[0, 1] == pytest.approx(0.5563, abs=5e-5)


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
    expected = integrated(lesson.says[first]) - integrated(lesson.says[second])
    assert log_fit[first] - log_fit[second] == pytest.approx(expected, abs=1e-5)


def test_the_results_for_1992(lesson):
    summary = lesson.summarise(lesson.belief_1992)
    assert summary[1] == pytest.approx([0.20, -0.02, 0.43], abs=0.005)
    # Least squares on the logarithms of the same medians gives 1.0216 and 0.1660.
    assert summary[0, 1] < 1.0216 < summary[0, 2]
    assert summary[1, 1] < 0.1660 < summary[1, 2]
    assert lesson.analyse(lesson.medians_1992)[1][:3] == pytest.approx([0, 0, 0.954], abs=5e-4)


def test_least_squares_on_the_logarithms_of_the_1992_medians(lesson):
    features = np.c_[np.log(lesson.strength), np.log(lesson.size), np.ones(12)]
    log_odds = np.log(lesson.medians_1992 / (1 - lesson.medians_1992))
    fitted = np.linalg.lstsq(features, np.log(log_odds), rcond=None)[0]
    assert fitted[:2] == pytest.approx([1.02, 0.17], abs=0.005)


def test_expecting_less_noise_takes_zero_out_of_the_1992_interval(lesson):
    squared_error = np.sum((lesson.says - lesson.medians_1992) ** 2, axis=-1)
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
    assert ran.whose == "your class"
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
    content = memoryview(path.read_bytes())
    file = {"name": "Zebedee.csv", "type": "", "size": 1, "last_modified": 0, "content": content}
    upload_box.show()
    upload_box.button.set_state({"value": [file]})


def test_an_upload_outlasts_running_the_lesson_and_leaves_no_trace(export, run_edited):
    upload(export([BAYESIAN, SHARE_OF_HEADS]))
    assert "Read 24 answers" in upload_box.status.value
    assert upload_box.button.get_state()["value"] == []
    ran = run_edited()
    assert (ran.whose, len(ran.answers)) == ("your uploaded class", 2)


def test_a_bad_upload_says_where_and_drops_the_earlier_file(export):
    upload(export([BAYESIAN]))
    upload(export([["Zebedee", *BAYESIAN[1:]]]))
    assert upload_box.responses is None
    assert "Row 2, column B" in upload_box.status.value
    assert "Zebedee" not in upload_box.status.value
    upload_box.forget()
