import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from bayescog_helpers import Beta, answer_key, check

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
        ("cold", " Cold."),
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
        (1e-9, 0),
        ([704.0, 3.2], [704, 0]),
    ],
)
def test_near_misses_are_wrong(expected, given):
    assert verdict(expected, given) == "wrong"


@pytest.mark.parametrize("blank", [..., [..., ...], (1, ...), "", "..."])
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
        (lambda weights: 1 / 0.5**5000, "working in logs"),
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
