"""What to say about the slips that can happen in any exercise."""

import re
from typing import Any

import numpy as np

from bayescog_helpers.exercises.marking import agrees, is_distribution, is_words, read


def on_scale_or_rounding(results: list[Any], rights: list[Any], hint: str) -> str:
    """Advice for results that would be right but for their scale or their rounding, or ""."""
    if any(map(is_words, rights)):
        return ""
    pairs = [
        (read(given, right), np.asarray(right))
        for given, right in zip(results, rights, strict=True)
    ]
    are_shares = all(np.all((right >= 0) & (right <= 1)) for _, right in pairs)
    if are_shares and all(agrees(given, 100.0 * right) for given, right in pairs):
        return "That is a percentage. Give it on a scale from 0 to 1."
    if all(agrees(given, right, figures=1) for given, right in pairs):
        return "Close, but rounded too far. Keep three significant figures."
    if all(right.dtype.kind == "i" and np.all(abs(given - right) < 1) for given, right in pairs):
        return f"Close, but only whole numbers will do. Should you round up or down? {hint}"
    return ""


def on_hand_work(given: Any, right: Any, hint: str) -> str:
    """The hint, with a word on rounding if that could explain the miss."""
    right = np.asarray(right)
    if right.dtype.kind == "f":
        # Rounding one score moves every share of the total, the small ones as far as the large.
        room = 0.03 * (right.max() if is_distribution(right) else abs(right))
        if np.all(abs(read(given, right) - right) <= room):
            return f"Close. If you rounded along the way, keep more digits. {hint}"
    return hint


def on_arithmetic(trouble: str) -> str:
    """Why a result is not a finite number, going by NumPy's warnings and Python's error."""
    if re.search("flow encountered in exp|math range error", trouble):
        return (
            "An exponential overflowed, or rounded to 0. Stay in logs for as long as you can. "
            "To normalise logs, subtract the largest from them all before taking exponentials."
        )
    if re.search("flow encountered|out of range|too large", trouble):
        return "A product or a power grew too small or too large to store. Try working in logs."
    if re.search("zero encountered in log.*invalid value encountered in .*mul", trouble, re.DOTALL):
        return (
            "The log of 0 is minus infinity, and 0 times that is not a number. "
            "An outcome that was never seen should add 0 to the sum of logs."
        )
    return (
        "Look for a division by 0, or the log of a number that is not above 0. "
        "A very small product rounds to 0, but a sum of logs does not."
    )
