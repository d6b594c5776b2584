"""When an answer counts as the same as another."""

from numbers import Number
from typing import Any

import numpy as np

TOLERANCE = 0.005  # room for rounding along the way
ARITHMETIC_HINT = (
    "Look for a division by 0 or a log of 0. A long product can round to 0, and a large "
    "exponential can overflow: working in logs avoids both."
)


def agrees(given: Any, expected: Any, figures: int = 2) -> bool:
    """Whether `given` is `expected`, perhaps rounded to `figures` or more significant figures.

    Whole-number answers, such as counts, must be exact. Words may differ in case.
    """
    if why_unreadable(given, expected):
        return False
    if isinstance(expected, str):
        return bool(given.strip(" .!").casefold() == expected.casefold())
    given, expected = np.asarray(given, dtype=float), np.asarray(expected)
    same = np.isclose(given, expected, rtol=1e-9, atol=1e-12, equal_nan=True)
    if expected.dtype.kind != "f":
        return bool(same.all())
    # For a probability near 1, what matters is its distance from 1.
    scale = np.where((expected > 0.5) & (expected < 1), 1 - expected, np.abs(expected))
    with np.errstate(all="ignore"):
        same |= np.abs(given - expected) < TOLERANCE * scale
        # The entries of a distribution are rounded to the decimal places that suit the largest.
        is_distribution = np.isclose(expected.sum(), 1) and expected.min() >= 0
        leading_place = np.floor(np.log10(expected.max() if is_distribution else np.abs(expected)))
        for kept in range(figures, 10):
            unit = 10.0 ** (leading_place - kept + 1)
            is_round = np.abs(given / unit - np.round(given / unit)) < 1e-9
            same |= is_round & (np.abs(given - expected) <= unit * 0.500001)
    if figures > 1 and np.any((given == 1) & (expected > 0.5) & (expected < 0.9995)):
        return False  # 0.997 is not certainty
    return bool(same.all())


def distance(given: Any, expected: Any) -> float:
    """How far apart two answers that agree are, for choosing between near neighbours."""
    if isinstance(expected, str):
        return 0
    with np.errstate(invalid="ignore"):
        return float(np.nansum(np.abs(np.asarray(given, dtype=float) - np.asarray(expected))))


def is_blank(answer: Any) -> bool:
    if isinstance(answer, list | tuple | np.ndarray):
        return any(item is ... for item in (answer.flat if hasattr(answer, "flat") else answer))
    return answer is ... or (isinstance(answer, str) and answer.strip(" .") == "")


def why_unreadable(given: Any, expected: Any) -> str:
    """How `given` is not even the right kind of thing, or "" if it is."""
    if given is None:
        return "is None. In a function, that means that `return` is missing."
    if isinstance(expected, str):
        return "" if isinstance(given, str) else 'should be a word in quotes, like "this".'
    shape = np.shape(expected)
    wanted = " × ".join(map(str, shape)) + " numbers" if shape else "one number"
    if isinstance(given, str):
        return f"should be {wanted}, not text. Write only digits: no quotes, % or “: 1”."
    try:
        entries = np.asarray(given, dtype=object)
        if not all(isinstance(entry, Number | np.bool_) for entry in entries.flat):
            raise TypeError
        numbers = entries.astype(float)
    except (TypeError, ValueError, OverflowError):
        return f"should be {wanted}, but it is of type {type(given).__name__}."
    if numbers.shape != shape and (shape or numbers.size != 1):
        if not shape and isinstance(given, tuple) and len(given) == 2:
            return "should be one number, but it is two. Write decimals with a point, not a comma."
        found = " × ".join(map(str, numbers.shape))
        return f"should be {wanted}, but it is {f'a list of {found}' if found else 'one number'}."
    if np.any(~np.isfinite(numbers) & np.isfinite(expected)):
        return "is not a finite number. " + ARITHMETIC_HINT
    return ""


def plain(value: Any) -> Any:
    """The value in JSON's types, without the last digits, which differ between machines."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    return float(f"{value:.12g}") if isinstance(value, float) else value
