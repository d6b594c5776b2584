import itertools
import subprocess
import sys
from fractions import Fraction
from math import inf, nan, prod

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from bayescog_helpers import coin_posterior, posterior, posterior_after

TWO_COINS = [[0.5, 0.9], [0.5, 0.1]]  # row 0 is heads


def normalised(weights):
    total = sum(weights)
    return [float(weight / total) for weight in weights]


@pytest.mark.parametrize(
    ("prior", "likelihood", "expected"),
    [
        ([0.01, 0.99], [0.8, 0.096], [0.0776397515528, 0.922360248447]),
        ([1e-200, 1e-200, 1], [3e-200, 1e-200, 0], [0.75, 0.25, 0]),
        ([1e-200, 1e-200], [1e-200, 1e-50], [1e-150, 1]),  # only one product underflows
        ([1e308, 1e308], [3, 1], [0.75, 0.25]),
        ([1e308, 1e308], [1, 1], [0.5, 0.5]),  # only the sum overflows
        ([7], [0.2], [1]),
    ],
)
def test_posterior_reference_values(prior, likelihood, expected):
    assert_allclose(posterior(prior, likelihood), expected, rtol=1e-10)


any_weight = st.floats(min_value=5e-324, max_value=1e308)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(any_weight, any_weight), min_size=1, max_size=5))
def test_posterior_agrees_with_exact_fractions_at_any_scale(pairs):
    expected = normalised([Fraction(p) * Fraction(like) for p, like in pairs])
    assert_allclose(posterior(*zip(*pairs, strict=True)), expected, rtol=1e-10, atol=1e-305)


@pytest.mark.parametrize(
    ("heads", "tails", "fair"),
    [
        (10, 0, 0.00279293158324),
        (5, 5, 0.993989724239),
        (0, 0, 0.5),
        (787, 287, 0.336389780563),
        (73250, 26750, 0.0517081713876),
    ],
)
def test_two_coins_reference_values(heads, tails, fair):
    result = coin_posterior([0.5, 0.9], [0.5, 0.5], heads=heads, tails=tails)
    assert_allclose(result, [fair, 1 - fair], rtol=1e-9)


@pytest.mark.parametrize(
    ("heads", "tails", "expected"),
    [(3, 0, [0, 1 / 9, 8 / 9]), (0, 3, [8 / 9, 1 / 9, 0]), (0, 0, [1 / 3] * 3), (1, 1, [0, 1, 0])],
)
def test_coins_that_always_land_one_way(heads, tails, expected):
    assert_allclose(coin_posterior([0, 0.5, 1], [1, 1, 1], heads=heads, tails=tails), expected)


@pytest.mark.parametrize(
    ("thetas", "heads", "tails", "tolerance"),
    [
        ([0.2995, 0.3, 0.301], 300_000, 700_000, 1e-7),
        ([0.49999, 0.5, 0.50003], 10**9, 10**9, 1e-4),
        ([1e-9, 2e-9, 1e-17], 1, 10**9, 1e-7),
        ([0.1, 0.5, 0.7], 2.5, 0.25, 1e-12),
    ],
)
def test_coin_posterior_agrees_with_mpmath(thetas, heads, tails, tolerance):
    prior = [1, 2, 3]
    with mpmath.workdps(50):
        expected = normalised(
            [
                weight * theta**heads * (1 - theta) ** tails
                for weight, theta in zip(prior, map(mpmath.mpf, thetas), strict=True)
            ]
        )
    assert_allclose(coin_posterior(thetas, prior, heads=heads, tails=tails), expected, tolerance)


@pytest.mark.parametrize("flips", [[1] * 1500 + [0] * 4108, [0] * 4108 + [1] * 1500])
def test_order_does_not_matter_when_a_hypothesis_would_underflow(flips):
    result = posterior_after([0.5, 0.5], TWO_COINS, flips)
    assert_allclose(result, [0.384438562587, 0.615561437413], rtol=1e-9)


def test_posterior_after_agrees_with_enumeration():
    prior = [1, 2, 3, 0]
    table = [[0.5, 0.2, 0.0, 0.1], [0.25, 0.8, 0.5, 0.1], [0.25, 0.0, 0.5, 0.8]]
    for length in range(5):
        sequences = list(itertools.product(range(3), repeat=length))
        expected = [
            normalised([prior[i] * prod(table[j][i] for j in seen) for i in range(4)])
            for seen in sequences
        ]
        assert_allclose(posterior_after(prior, table, sequences), expected)
        assert_allclose(posterior_after(prior, table, sequences[-1]), expected[-1])


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ([[0.7, 0.3], [0.3, 0.7]], [0.7, 0.3]),  # sums to 1 both ways
        ([[0.2, 0.8]], [0.2, 0.8]),  # only some of the possible observations
        ([[0.2, 0.8], [0.3, 0.1]], [0.2, 0.8]),
        (2 * np.array([[0.2, 0.8], [0.9, 0.1]]), [0.2, 0.8]),  # as the error advises
    ],
)
def test_tables_that_are_not_transposed(table, expected):
    assert_allclose(posterior_after([1, 1], table, [0]), expected)


def test_leading_axes_broadcast():
    priors = np.array([[[1, 1]], [[1, 9]], [[5, 0]]])
    heads, tails = np.array([0, 1, 2, 2]), np.array([0, 0, 0, 1])
    likelihood = np.array([[1, 1], [0.5, 0.9], [0.25, 0.81], [0.125, 0.081]])
    expected = np.array([[normalised(prior[0] * row) for row in likelihood] for prior in priors])
    assert_allclose(posterior(priors, likelihood), expected)
    assert_allclose(coin_posterior([0.5, 0.9], priors, heads=heads, tails=tails), expected)
    assert_allclose(posterior_after(priors, likelihood[:, None, :], [0]), expected)


def test_arguments_are_left_unchanged():
    prior, table, seen = np.array([2.0, 0.0]), np.array([[0.5, 0.0], [0.5, 1.0]]), np.array([0, 1])
    posterior(prior, table)
    posterior_after(prior, table, seen)
    coin_posterior(table[0], prior, heads=seen, tails=seen)
    assert_array_equal(prior, [2, 0])
    assert_array_equal(table, [[0.5, 0], [0.5, 1]])
    assert_array_equal(seen, [0, 1])


@pytest.mark.parametrize(
    ("prior", "likelihood", "message"),
    [
        ([-0.1, 1], [1, 1], "prior must be finite and not negative, but got -0.1"),
        ([1, nan], [1, 1], "prior has a missing value"),
        ([1, 1], [1, -2], "likelihood .* -2"),
        ([1, 1], [nan, 1], "likelihood has a missing value"),
        ([1, 1], [inf, 1], "likelihood .* inf"),
        ([1, 1], [1, 1, 1], "prior has 2 and likelihood has 3"),
        ([1, 1], [1], "prior has 2 and likelihood has 1"),
        (np.ones((3, 2)), np.ones((4, 2)), "shapes do not match"),
        ([], [], "no hypotheses"),
        (0.5, 0.5, "a number for each hypothesis"),
        ([0, 0], [1, 1], "prior is 0 everywhere"),
        ([1, 0], [0, 1], "impossible under every hypothesis"),
        ([1, 1], [[1, 1], [0, 0]], "likelihood is 0 for every hypothesis"),
        ([1, 1], [0.5**2000, 0.4**2000], r"rounded to 0 \(underflow\)"),
        ([1, 1], np.log([0.5, 0.1]), "If these are logs"),
        ([-inf, 0], [1, 1], "If these are logs"),
        ([1, 1 - 0.9 - 0.1], [1, 1], "rounding error"),
        ([[0.9], [0.1]], [[0.1], [0.8]], "prior is a column"),
        ([[0.9], [0.1]], [0.1, 0.8], "prior is a column"),
        ([0.9, 0.1], [[0.1], [0.8]], "looks transposed"),
        ([1, 1, 1], np.ones((3, 2)), "looks transposed"),
        ({"cold": 1}, [1], "prior must be a number"),
        (["0.5", "0.5"], [1, 1], "prior must be a number"),
        ([1, 1], [[1, 1], [1]], "rows of equal length"),
    ],
)
def test_posterior_refuses(prior, likelihood, message):
    with pytest.raises(ValueError, match=message):
        posterior(prior, likelihood)


@pytest.mark.parametrize(
    ("table", "observations", "message"),
    [
        (TWO_COINS, [0, 2], "row numbers of likelihoods, 0 to 1, but got 2"),
        (TWO_COINS, [-1], "but got -1"),
        (TWO_COINS, [0, 0.5], "but got 0.5"),
        (TWO_COINS, [nan], "observations has a missing value"),
        (TWO_COINS, "HT", "observations must be a number"),
        ([0.5, 0.9], [0], "must be a table"),
        ([[0.5, 0.9, 0.1]], [0], "prior has 2 and each row of likelihoods has 3"),
        ([[0.5, 0.5], [0.1, 0.9]], [1, 1, 1], "looks transposed: its rows sum to 1"),
        ([[0.5, 0.5], [0.499, 0.501]], [1], "looks transposed"),
        ([[0.33, 0.66], [0.1, 0.9]], [1], "looks transposed"),
        ([TWO_COINS, np.transpose(TWO_COINS)], [1], "looks transposed"),
        ([[0.2, 0.3, 0.5], [0.1, 0.1, 0.8]], [1], "looks transposed"),
        ([[0.5, -0.9]], [0], "likelihoods .* -0.9"),
        ([[1, 0], [0, 1]], [0, 1], "impossible under every hypothesis"),
        ([TWO_COINS] * 3, [[0], [1]], "shapes do not match"),
    ],
)
def test_posterior_after_refuses(table, observations, message):
    with pytest.raises(ValueError, match=message):
        posterior_after([1, 1], table, observations)


@pytest.mark.parametrize(
    ("thetas", "heads", "tails", "message"),
    [
        ([0.5, 1.1], 1, 1, "thetas must be from 0 to 1, but got 1.1"),
        ([0.5, 1 + 2**-52], 1, 1, "but got 1.0000000000000002. .* rounding error"),
        ([-0.1, 1], 1, 1, "thetas .* -0.1"),
        ([0.5, 0.9], -1, 1, "heads .* -1"),
        ([0.5, 0.9], 1, nan, "tails has a missing value"),
        ([0.5, 0.9], 10**11, 1, "heads .* ten billion"),
        ([0.5, 0.9], 10**400, 1, "heads must be"),
        ([0.5], 1, 1, "prior has 2 and thetas has 1"),
        ([0.5, 0.9], [1, 2], [1, 2, 3], "shapes do not match"),
        ([0, 1], 1, 1, "impossible under every hypothesis"),
    ],
)
def test_coin_posterior_refuses(thetas, heads, tails, message):
    with pytest.raises(ValueError, match=message):
        coin_posterior(thetas, [1, 1], heads=heads, tails=tails)


def test_the_mathematics_imports_nothing_that_draws_and_nothing_slow():
    script = (
        "from bayescog_helpers import Beta, parse_flips, posterior; import sys; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "scipy.special" in loaded
    assert not loaded & {"matplotlib", "ipywidgets", "pandas", "scipy.stats"}
