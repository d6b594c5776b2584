import math
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction

import nbformat
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient

from bayescog_helpers import Beta, answer_key, check
from bayescog_helpers.exercises import trials

MAMMOGRAM = 0.008 / 0.10304


def verdict(expected, given, **key):
    answer_key("test", expected, hint="A hint.", **key)
    return check("test", given).verdict


def message(expected, given, **key):
    assert verdict(expected, given, **key) == "wrong"
    return check("test", given).message


def normalise(weights):
    return weights / weights.sum()


@pytest.mark.parametrize(
    ("expected", "given"),
    [
        *((MAMMOGRAM, given) for given in (0.078, 0.0776, 8 / 103, Fraction(8, 103))),
        (MAMMOGRAM, Decimal("0.0776")),
        (MAMMOGRAM, np.float32(MAMMOGRAM)),
        (MAMMOGRAM, np.array([MAMMOGRAM])),
        (357.047, 357),
        (357.047, 360),
        (-5.108, -5.1),
        (0.625, 0.63),
        (0.625, 0.62),
        (0.0, 1e-17),
        (8, 8.0),
        ([0.9234, 0.0746, 0.002], (0.92, 0.07, 0)),
        ([0.9234, 0.0746, 0.002], [0.92, 0.075, 0.002]),
        ([0.25, 0.75], pd.Series([0.25, 0.75])),
        ([0.25, 0.75], [np.where(True, 0.25, 0), np.array([0.75])]),
        ([[1], [2]], [np.array([1]), [2]]),
        (2, np.where(np.array([0, 0, 1]))),
        ("cold", " Cold."),
        ("cold", np.array(["flu", "cold"])[[1]]),
        (["cold", "flu"], ("Cold", "flu")),
    ],
)
def test_honest_rounding_and_any_kind_of_number_are_right(expected, given):
    assert verdict(expected, given) == "right"


@pytest.mark.parametrize(
    ("expected", "given"),
    [
        (MAMMOGRAM, 0.077),
        (MAMMOGRAM, 0.079),
        (0.9972, 0.995),
        (0.9972, 1),
        (1001, 1000),
        (10**10, 10**10 + 1),
        (["cold", "flu"], ["flu", "cold"]),
        (["cold", "cold"], "cold"),
        (1e-9, 0),
        ([704.0, 3.2], [704, 0]),
    ],
)
def test_near_misses_are_wrong(expected, given):
    assert verdict(expected, given) == "wrong"


@pytest.mark.parametrize("blank", [..., [..., ...], (1, ...), [[...], [1]], "", "..."])
def test_a_blank_is_not_tried(blank):
    assert verdict([0.2, 0.8], blank) == "not tried"


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (7.8, "percentage"),
        (0.08, "rounded too far"),
        (0.5, "A hint."),
        (0.8, "Reversed."),
        ("7.8%", "not text"),
        (None, "return"),
        ((0, 78), "not a comma"),
        ([0.1, 0.2, 0.3], "a list of 3"),
        (0.0765, "keep more digits"),
        (float("nan"), "not a finite number"),
        (Beta(1, 1), "of type Beta"),
        (normalise, "of type function"),
        ({"a": 1}, "of type dict"),
        ([[1], [1, 2]], "of type list"),
        (1j, "of type complex"),
        (10**400, "of type int"),
    ],
)
def test_wrong_answers_are_told_why_but_not_the_answer(given, says):
    feedback = message(MAMMOGRAM, given, mistakes=[(0.8, "Reversed.")])
    assert says in feedback
    assert "0.07" not in feedback


def test_a_listed_mistake_close_to_the_answer_is_not_excused_as_rounding():
    assert message(0.5008, 0.5007, mistakes=[(0.5007, "The mode.")]) == "The mode."


def test_a_key_whose_mistake_is_the_answer_is_refused():
    with pytest.raises(ValueError, match="cannot be told from the answer"):
        answer_key("test", 0.5, hint="", mistakes=[(0.5, "The mode.")])


TRIALS = {"trials": [([1.0, 1.0],), ([1.0, 3.0, 4.0],)]}


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (lambda weights: weights, "Not normalised."),
        (lambda weights: weights / len(weights), "Given ([1.0, 3.0, 4.0]), your function returned"),
        (lambda weights: 100 * normalise(weights), "percentage"),
        (lambda weights: weights[9], "IndexError"),
        (lambda weights: weights / 0, "not a finite number"),
        (lambda weights: 1 / 0.5**5000, "very small product"),
        (lambda weights: normalise((weights / 9) ** 5000), "working in logs"),
        (lambda weights: None, "`return` is missing"),
        (lambda: 1, "TypeError"),
        (lambda weights: sys.exit(), "SystemExit"),
        ([0.5, 0.5], "the function itself"),
    ],
)
def test_functions_are_tried_on_every_input(function, says):
    mistakes = [(lambda weights: weights, "Not normalised.")]
    assert says in message(normalise, function, mistakes=mistakes, **TRIALS)


def test_an_unfinished_function_is_not_tried():
    assert verdict(normalise, lambda weights: ..., **TRIALS) == "not tried"
    assert verdict(normalise, lambda weights: weights / ..., **TRIALS) == "not tried"


def test_a_function_that_changes_its_argument_does_not_spoil_the_next_check():
    def spoil(weights):
        weights[0] = 99
        return weights

    assert verdict(normalise, spoil, **TRIALS) == "wrong"
    assert check("test", normalise).verdict == "right"


def test_feedback_keeps_markup_as_text():
    assert "<img" not in check("<img src=x>", 1)._repr_html_()
    assert "no exercise called" in check("<img src=x>", 1).message


def test_a_missing_key_is_not_the_learners_mistake():
    assert check("no such exercise", 1).verdict == "not checked"


@pytest.mark.parametrize(
    ("given", "expected"),
    [(0.03, "wrong"), (0.031, "wrong"), (0.0298, "right"), (5 / 168, "right")],
)
def test_a_rounding_that_a_listed_mistake_shares_does_not_pass(given, expected):
    assert verdict(5 / 168, given, mistakes=[(1 / 32, "No reinforcement.")]) == expected


def test_an_exact_answer_passes_even_if_a_mistake_rounds_to_it():
    assert verdict(0.5, 0.5, mistakes=[(0.52, "The mean.")]) == "right"


@pytest.mark.parametrize(
    ("expected", "given", "says"),
    [
        (28, 27.43, "round up or down"),
        (np.array([48, 420, 75]) / 543, np.array([5, 42, 8]) / 55, "keep more digits"),
        (True, "yes", "True or False"),
        (["cold", "flu"], [1, 2], "2 words in quotes"),
    ],
)
def test_advice_fits_the_kind_of_answer(expected, given, says):
    assert says in message(expected, given)


def test_an_interval_is_not_taken_for_a_decimal_comma():
    assert "comma" not in message(0.5, (0.2, 0.9))


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (lambda p, n: normalise(np.exp(5000 * np.log(p + 0.1))[:2])[0], "subtract the largest"),
        (lambda p, n: math.exp(5000), "subtract the largest"),
        (lambda p, n: np.sum(n * np.log(p)), "0 times that"),
        (lambda p, n: math.log(p[0]), "the log of a number"),
    ],
)
def test_someone_who_works_in_logs_is_not_told_to(function, says):
    said = message(lambda p, n: 0.5, function, trials=[([0, 0.5, 0.5], [0, 1, 2])])
    assert says in said
    assert "working in logs" not in said


def pick_share(scores, places):
    return (scores / scores.sum())[places]


def pick_share_in_place(scores, places):
    scores /= scores.sum()
    return scores[places]


def pick_share_by_filling(scores, places):
    shares = np.zeros_like(scores)
    shares[:] = scores / scores.sum()
    return shares[places]


PICKERS = [pick_share, pick_share_in_place, pick_share_by_filling]


@pytest.mark.parametrize("answer", PICKERS)
@pytest.mark.parametrize("trial", [([1, 2, 5], [2, 0]), ([1.0, 2.0, 5.0], [2.0, 0.0])])
def test_whole_numbers_serve_as_floats_and_as_indices(answer, trial):
    assert verdict(answer, lambda *_: [5 / 8, 1 / 8], trials=[trial]) == "right"
    assert [check("test", picker).verdict for picker in PICKERS] == ["right"] * 3


def test_the_error_shown_is_the_learners_own():
    def misspelt(scores, places):
        return pick_share_in_place(scores, places).summ()

    assert "summ" in message(pick_share, misspelt, trials=[([1, 2, 5], [2, 0])])


@pytest.mark.parametrize(
    "body",
    [
        "while x > 0:\n  x += 1",
        "while True: pass",
        "while True:\n  try:\n   x = np.mean([x, 1])\n  except:\n   pass",
        "seen = [x]\n for each in seen:\n  seen.append(each)",
        "return sum(1 for _ in iter(int, 1))",
    ],
)
def test_an_endless_loop_is_stopped_even_off_the_main_thread(body, monkeypatch):
    monkeypatch.setattr(trials, "SECONDS_ALLOWED", 0.02)
    notebook = {"np": np}
    exec(f"def endless(x):\n {body}", notebook)
    answer_key("test", abs, hint="", trials=[(1,)])
    with ThreadPoolExecutor() as thread:
        feedback = thread.submit(check, "test", notebook["endless"]).result()
    assert feedback.verdict == "not checked"
    assert "Does every loop end?" in feedback.message


def test_a_long_loop_or_a_slow_step_is_not_endless(monkeypatch):
    def slow(x):
        for _ in range(3):
            time.sleep(0.01)
        return x

    tracer = sys.gettrace()
    assert verdict(abs, lambda x: max(x for _ in range(300_000)), trials=[(1,)]) == "right"
    monkeypatch.setattr(trials, "SECONDS_ALLOWED", 0)
    assert check("test", slow).verdict == "right"
    assert sys.gettrace() is tracer


ANSWERS = [
    *(Fraction(1, 3), Decimal("0.25"), True, np.True_, 10**30, math.inf, "Yes!", range(3)),
    *(["cold", "flu"], [Fraction(1, 3), 1], np.eye(2), pd.Series([0.2, 0.8]), [[0.5]]),
    pd.DataFrame({"a": [1, 2], "b": [0.5, 0.1]}),
]


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_key_accepts_its_own_answer_and_no_other_kind(answer):
    verdicts = [verdict(answer, given) for given in (answer, 0.77, "word", [7, 7], None, {})]
    assert verdicts == ["right"] + ["wrong"] * 5
    assert verdict(lambda _: answer, lambda _: answer, trials=[(1,)]) == "right"
    assert check("test", lambda _: 0.77).verdict == "wrong"


@pytest.mark.parametrize(
    "answer", [{"a": 1}, {1, 2}, None, ..., 1j, [], ["a", 1], [[1], [1, 2]], Beta(1, 1)]
)
def test_a_key_that_cannot_be_marked_is_refused(answer):
    with pytest.raises(ValueError, match="cannot be marked"):
        answer_key("test", answer, hint="")
    with pytest.raises(ValueError, match="cannot be marked"):
        answer_key("test", lambda _: answer, hint="", trials=[(1,)])


@pytest.mark.parametrize(
    ("answer", "key", "says"),
    [
        ("", {}, "its own check"),
        (np.random.default_rng(0).normal, {"trials": [(0,)]}, "its own check"),
        (abs, {"trials": [1, 2]}, "a tuple of arguments"),
        (abs, {"trials": [(1, 2)]}, "stopped with TypeError"),
        (abs, {"trials": [(1,)], "mistakes": [(2, "Two.")]}, "are functions"),
    ],
)
def test_a_faulty_key_is_refused_with_the_cause(answer, key, says):
    with pytest.raises(ValueError, match=says):
        answer_key("test", answer, hint="", **key)


def test_the_verdict_shows_once_wherever_check_stands():
    right, wrong = "✓ Right. Yes.", "✗ Not yet right. No."
    shows = {
        "from bayescog_helpers import *\nanswer_key('a', 1, hint='No.', praise='Yes.')": [],
        "check('a', 1)": [right],
        "check('a', 1)\nprint('after')": [right, "after\n"],
        "check('a', 5)\ncheck('a', 1)": [wrong, right],
        "for answer in (1, 1):\n    check('a', answer)": [right, right],
        "display(check('a', 1))": [right],
        "kept = check('a', 5)": [wrong],
        "kept": [wrong],
    }
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, shows)))
    for cell in NotebookClient(notebook).execute().cells:
        texts = [output.get("text") or output.data["text/plain"] for output in cell.outputs]
        assert texts == shows[cell.source]
