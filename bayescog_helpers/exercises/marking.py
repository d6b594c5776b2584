"""When an answer counts as the same as another."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

TOLERANCE = 0.005  # room for rounding along the way


def agrees(given: Any, expected: Any, figures: int = 2) -> bool:
    """Whether `given` is `expected`, perhaps rounded to `figures` or more significant figures.

    Whole-number answers, such as counts, must be exact. Words may differ in case.
    """
    if why_unreadable(given, expected):
        return False
    given, expected = read(given, expected), np.asarray(expected)
    if is_words(expected):
        return bool(np.all(_bare(given) == _bare(expected)))
    if expected.dtype.kind != "f":
        return bool(np.all(np.abs(given - expected) < 1e-6))
    same = np.isclose(given, expected, rtol=1e-9, atol=1e-12, equal_nan=True)
    # For a probability near 1, what matters is its distance from 1.
    scale = np.where((expected > 0.5) & (expected < 1), 1 - expected, np.abs(expected))
    with np.errstate(all="ignore"):
        same |= np.abs(given - expected) < TOLERANCE * scale
        # The entries of a distribution are rounded to the decimal places that suit the largest.
        leading = expected.max() if is_distribution(expected) else np.abs(expected)
        for kept in range(figures, 10):
            unit = 10.0 ** (np.floor(np.log10(leading)) - kept + 1)
            is_round = (np.abs(given / unit - np.round(given / unit)) < 1e-9) & (unit < np.inf)
            same |= is_round & (np.abs(given - expected) <= unit * 0.500001)
    if figures > 1 and np.any((given == 1) & (expected > 0.5) & (expected < 0.9995)):
        return False  # 0.997 is not certainty
    return bool(same.all())


def distance(given: Any, expected: Any) -> float:
    """How far apart two answers that agree are, as a share of their size."""
    if is_words(expected):
        return 0
    given = read(given, expected)
    with np.errstate(all="ignore"):
        return float(np.nansum(np.abs(given - expected) / (np.abs(given) + np.abs(expected))))


def is_blank(answer: Any) -> bool:
    answer = _as_lists(answer)
    if isinstance(answer, list):
        return any(map(is_blank, answer))
    return answer is ... or (isinstance(answer, str) and answer.strip(" .") == "")


def is_words(expected: Any) -> bool:
    return np.asarray(expected).dtype.kind == "U"


def is_distribution(expected: np.ndarray) -> bool:
    return bool(np.isclose(expected.sum(), 1) and expected.min() >= 0)


def read(given: Any, expected: Any) -> np.ndarray:
    """`given` as an array of floats, or of words if `expected` is. Anything else is an error."""
    entries = np.array(_unwrapped(_as_lists(given), np.ndim(expected)), dtype=object)
    allowed = str if is_words(expected) else (Real, Decimal)
    if not all(isinstance(entry, allowed) for entry in entries.flat):
        raise TypeError
    return entries.astype(str if is_words(expected) else float)


def why_unreadable(given: Any, expected: Any) -> str:
    """How `given` is not even the right kind of thing, or "" if it is."""
    if given is None:
        return "is None. In a function, that means that `return` is missing."
    shape = np.shape(expected)
    noun = "word" if is_words(expected) else "number"
    wanted = f"{_size(shape)} {noun}s" if shape else f"one {noun}"
    if isinstance(expected, bool):
        wanted = "True or False"
    if isinstance(given, str) and noun == "number":
        return f"should be {wanted}, not text. Leave out any quotes, % or “: 1”."
    try:
        found = read(given, expected).shape
    except (TypeError, ValueError, OverflowError):
        if noun == "word":
            return f'should be {wanted} in quotes, like "this".'
        return f"should be {wanted}, but it is of type {type(given).__name__}."
    if found == shape:
        return ""
    problem = (
        f"should be {wanted}, but it is {f'a list of {_size(found)}' if found else f'one {noun}'}."
    )
    if not shape and isinstance(given, tuple) and [type(part) for part in given] == [int, int]:
        problem += " If you meant a decimal, write it with a point, not a comma."
    return problem


def plain(value: Any) -> Any:
    """The value in JSON's types, without the last digits, which differ between machines."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    return float(f"{value:.12g}") if isinstance(value, float) else value


def storable(answer: Any) -> Any:
    """The answer as a key holds it, or None if it is of a kind that cannot be marked."""
    answer = _as_lists(answer)
    for kind in (0.0, ""):
        try:
            shape = np.shape(answer)
            entries = read(answer, np.full(shape, kind))
        except (TypeError, ValueError, OverflowError):
            continue
        is_plain = np.asarray(answer).dtype != object  # a Fraction, say, is not
        return plain(answer if is_plain else entries) if entries.size else None
    return None


def _as_lists(value: Any) -> Any:
    if hasattr(value, "__array__") and not isinstance(value, type):
        value = np.asanyarray(value).tolist()
    return [_as_lists(item) for item in value] if isinstance(value, list | tuple | range) else value


def _unwrapped(value: Any, depth: int) -> Any:
    """Where one entry is wanted, a list or array that holds just one will do."""
    if not isinstance(value, list):
        return value
    if depth > 0:
        return [_unwrapped(item, depth - 1) for item in value]
    return _unwrapped(value[0], 0) if len(value) == 1 else value


def _bare(words: np.ndarray) -> list[str]:
    return [word.strip(" .!").casefold() for word in words.ravel().tolist()]


def _size(shape: tuple[int, ...]) -> str:
    return " × ".join(map(str, shape))
