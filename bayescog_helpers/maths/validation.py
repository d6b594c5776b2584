"""Checks on the numbers that the mathematics is given, with errors that say what to pass."""

import reprlib
import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


class Allowed(NamedTuple):
    """A range of numbers, both ends included, and how an error describes it."""

    low: float
    high: float
    description: str
    whole: bool = False

    def holds(self, array: NDArray[Any]) -> bool:
        if array.size == 0:
            return True
        if self.whole and array.dtype.kind == "f" and (array != np.floor(array)).any():
            return False
        return bool(self.low <= array.min() and array.max() <= self.high)  # NaN fails both


# Past ten billion flips, rounding in the log likelihood starts to show in the answer.
MAX_COUNT = 1e10

COUNT = Allowed(0, MAX_COUNT, "from 0 to ten billion")
PROBABILITY = Allowed(0, 1, "from 0 to 1")
WEIGHT = Allowed(0, sys.float_info.max, "finite and not negative")


def as_numbers(name: str, values: Any) -> NDArray[Any]:
    """Return `values` as an array of 64-bit integers or floats, with any mask still on it."""
    try:
        array = _as_array(values)
        if array.dtype.kind not in "biufO":
            raise TypeError("text, dates and complex numbers are not real numbers")
        if array.dtype.kind == "O":  # None converts to NaN by itself, but pandas' NA does not
            array = array.copy()
            array[array.astype(str) == "<NA>"] = np.nan
        return array.astype(np.int64 if array.dtype.kind == "i" else float, copy=False)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(
            f"{name} must be a number, or a list or table of numbers with rows of equal length, "
            f"but got {reprlib.repr(values)}."
        ) from None


def _as_array(values: Any) -> NDArray[Any]:
    """Do as np.asarray does, but keep masks, even those inside a list."""
    if not _has_a_mask(values):
        return np.asarray(values)
    if isinstance(values, np.ma.MaskedArray):
        return values
    stacked: NDArray[Any] = np.ma.stack([_as_array(item) for item in values])
    return stacked


def _has_a_mask(values: Any) -> bool:
    if isinstance(values, list | tuple):
        return any(map(_has_a_mask, values))
    return isinstance(values, np.ma.MaskedArray) and bool(np.ma.is_masked(values))


def check_range(name: str, array: NDArray[Any], allowed: Allowed) -> None:
    """Raise ValueError naming the first wrong value, and its likely cause."""
    if allowed.holds(array):
        return
    if np.isnan(array).any():
        raise ValueError(
            f"{name} has a missing value (NaN, NA or None). Fill it in, or leave it out: "
            "in pandas, with .dropna()."
        )
    wrong = (array < allowed.low) | (array > allowed.high)
    if allowed.whole:
        wrong |= array != np.floor(array)
    value = array[wrong][0].item()
    message = f"{name} must be {allowed.description}, but got {str(value).removesuffix('.0')}."
    if allowed.holds(np.asarray(round(value, 9))):
        message += " So small a miss is probably rounding error, which np.round(..., 9) removes."
    elif allowed is WEIGHT and value < 0:
        message += " If these are logs, pass np.exp(logs - logs.max(axis=-1, keepdims=True))."
    raise ValueError(message)
