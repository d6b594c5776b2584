import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayescog_helpers import parse_flips
from bayescog_helpers.maths.coins import MAX_CHARACTERS


@pytest.mark.parametrize(
    "text", ["HHTH", "hhth", " H h\tT\r\nH ", "H, H, T, H,", "HH\u00a0T\u2009H"]
)
def test_case_spaces_and_commas_do_not_matter(text):
    flips = parse_flips(text)
    assert flips.tolist() == [1, 1, 0, 1]
    assert flips.dtype == np.int64


@pytest.mark.parametrize("text", ["", " ", ",\n"])
def test_no_flips_give_an_empty_array(text):
    flips = parse_flips(text)
    assert (flips.shape, flips.dtype) == ((0,), np.int64)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("HhTt, \n\u3000"))
def test_agrees_with_reading_letter_by_letter(text):
    assert parse_flips(text).tolist() == [int(c in "Hh") for c in text if c in "HhTt"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("HHX", "Character 3 is 'X'"),
        ("H, 1 0", "Character 4 is '1'"),
        ("heads", "Character 2 is 'e'"),
        ("H\u0422", "Character 2 is '\u0422'"),  # a Cyrillic letter that looks like T
        ("H\u200bT", r"Character 2 is '\\u200b'"),
        ([1, 0], "as text"),
        (None, "as text"),
    ],
)
def test_anything_else_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        parse_flips(text)


def test_length_limit():
    assert parse_flips("H" * MAX_CHARACTERS).sum() == MAX_CHARACTERS
    with pytest.raises(ValueError, match="limit is 10,000,000"):
        parse_flips("H" * (MAX_CHARACTERS + 1))
