"""Checks on the numbers that the mathematics is given, with errors that say what to pass."""

import reprlib
import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


class Allowed(NamedTuple):
    """A range of numbers, both ends included, and how an error describes it."""

    low: float
    high: float
    description: str
    whole: bool = False


# Past ten billion flips, rounding in the log likelihood starts to show in the answer.
MAX_COUNT = 1e10

COUNT = Allowed(0, MAX_COUNT, "from 0 to ten billion")
PROBABILITY = Allowed(0, 1, "from 0 to 1")
WEIGHT = Allowed(0, sys.float_info.max, "finite and not negative")


def checked(name: str, values: ArrayLike, allowed: Allowed) -> Floats:
    """Return `values` as floats, which cannot overflow as integers do, or raise ValueError."""
    return in_range(name, as_numbers(name, values), allowed).astype(float, copy=False)


def as_numbers(name: str, values: ArrayLike) -> NDArray[Any]:
    """Return `values` as an array of 64-bit integers or floats, or raise ValueError."""
    try:
        array = np.asarray(values)
        if array.dtype.kind not in "biufO":
            raise TypeError("text, dates and complex numbers are not real numbers")
        return array.astype(np.int64 if array.dtype.kind == "i" else float, copy=False)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(
            f"{name} must be a number, or a list or table of numbers with rows of equal length, "
            f"but got {reprlib.repr(values)}."
        ) from None


def in_range(name: str, array: NDArray[Any], allowed: Allowed) -> NDArray[Any]:
    """Return an array from `as_numbers` as it is, or raise ValueError naming a wrong value."""
    integers = array.dtype.kind == "i"
    if array.ndim == 0 or array.size == 0:
        fits = array.size == 0 or allowed.low <= float(array) <= allowed.high
    elif integers and allowed.low == 0:
        # Read as unsigned, a negative integer is huge, so one pass checks both ends.
        fits = array.view(np.uint64).max() <= min(allowed.high, 2**62)
    else:
        fits = allowed.low <= array.min() and array.max() <= allowed.high  # NaN fails both
    if fits and (integers or not allowed.whole):
        return array
    right = (allowed.low <= array) & (array <= allowed.high)
    if allowed.whole:
        right &= array == np.floor(array)
    if not right.all():
        raise ValueError(f"{name} must be {allowed.description}, but got {array[~right][0]:.15g}.")
    return array


def check_shapes(**shapes: tuple[int, ...]) -> None:
    """Raise ValueError unless arrays of these shapes can be broadcast together."""
    if len(set(shapes.values()) - {()}) <= 1:
        return
    try:
        np.broadcast_shapes(*shapes.values())
    except ValueError:
        found = ", ".join(f"{name} {shape}" for name, shape in shapes.items())
        raise ValueError(
            f"The shapes do not match: {found}. Give each one value, or one for every case."
        ) from None
