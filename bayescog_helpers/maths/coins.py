"""Coin flips as people type them."""

import re

import numpy as np
from numpy.typing import NDArray

MAX_CHARACTERS = 10_000_000


def parse_flips(text: str) -> NDArray[np.int64]:
    """Return 1 for each H and 0 for each T. Case, spaces and commas do not matter.

    The text may have up to ten million characters.

    >>> parse_flips("HH t, h").tolist()
    [1, 1, 0, 1]
    """
    if not isinstance(text, str):
        raise ValueError(f'Give the flips as text, such as "HHT", not as {type(text).__name__}.')
    if len(text) > MAX_CHARACTERS:
        raise ValueError(
            f"The flips take {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Work with the counts of heads and tails instead."
        )
    if stray := re.search(r"[^HTht,\s]", text):
        raise ValueError(
            f"Character {stray.start() + 1} is {stray.group()!r}. "
            "Type only H for heads and T for tails."
        )
    return np.array([letter == "H" for letter in text.upper() if letter in "HT"], dtype=np.int64)
