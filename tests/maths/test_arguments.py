"""Labels, one-column tables, masks and missing values, in every function that takes numbers."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from bayescog_helpers import (
    Beta,
    Gamma,
    InverseGamma,
    Normal,
    coin_posterior,
    posterior,
    posterior_after,
)

# Three labels in a cycle, so that undoing the order differs from applying it.
P = pd.Series({"ann": 0.2, "bob": 0.5, "cy": 0.9})
Q = pd.Series({"bob": 0.3, "cy": 0.6, "ann": 0.8})
p, q = np.array([0.2, 0.5, 0.9]), np.array([0.8, 0.3, 0.6])


def normalised(weights):
    return weights / np.sum(weights, axis=-1, keepdims=True)


def rows(series):
    """A DataFrame whose rows are labelled as the Series is."""
    return pd.DataFrame({"first": series, "second": 1 - series})


def columns(series):
    return pd.concat([series, 1 - series], axis=1, keys=["yes", "no"]).T


def table(values):
    return np.column_stack([values, 1 - values])


# Each call in which two arguments meet, and its answer from arrays that are in one order.
MEETINGS = {
    "posterior": (posterior, normalised(p * q)),
    "coins": (lambda x, y: coin_posterior(x, y, heads=1, tails=0), normalised(p * q)),
    "flips": (
        lambda x, y: coin_posterior([0.2, 0.6], [1, 1], heads=x, tails=y)[:, 0],
        1 / (1 + 3**p * 0.5**q),
    ),
    "Beta": (lambda x, y: Beta(x, y).mean, p / (p + q)),
    "from_mean": (lambda x, y: Beta.from_mean(x, precision=y).a, p * q),
    "from_virtual": (lambda x, y: Beta.from_virtual(heads=x, tails=y).mode, p / (p + q)),
    "update": (lambda x, y: Beta(x, 1).update(heads=y, tails=0).a, p + q),
    "later": (lambda x, y: Beta.from_mean(x, precision=1).update(heads=y, tails=0).a, p + q),
    "twice": (
        lambda x, y: Beta(1, 1).update(heads=x, tails=0).update(heads=y, tails=0).a,
        1 + p + q,
    ),
    "log_marginal": (lambda x, y: Beta(x, 1).log_marginal(heads=y, tails=0), np.log(p / (p + q))),
    "Normal": (lambda x, y: Normal(x, y).cdf(0), stats.norm.cdf(0, p, q)),
    "noise": (lambda x, y: Normal(x, 1).update([0], noise_sd=y).mean, p / (1 + q**-2)),
    "Gamma": (lambda x, y: Gamma(x, rate=y).mean, p / q),
    "InverseGamma": (lambda x, y: InverseGamma(x, scale=y).mode, q / (p + 1)),
    "mean": (lambda x, y: InverseGamma(1, scale=x).update([0], mean=y).scale, p + q**2 / 2),
    "pdf": (lambda x, y: Gamma(x, rate=1).update([0]).pdf(y), stats.gamma.pdf(q, p, scale=0.5)),
    "cdf": (lambda x, y: pickle.loads(pickle.dumps(Beta(x, 1))).cdf(y), q**p),
    "interval": (lambda x, y: Beta(x, 1).interval(y)[0], ((1 - q) / 2) ** (1 / p)),
}
TABLE_MEETINGS = {
    "columns": (lambda x, y: posterior(x, columns(y)), normalised(p * table(q).T)),
    "rows": (lambda x, y: posterior(rows(x), rows(y)), normalised(table(p) * table(q))),
    "both": (lambda x, y: Beta(rows(x), rows(y).iloc[:, ::-1]).b, table(q)),
    "likelihoods": (lambda x, y: posterior_after(x, columns(y), [0, 0]), normalised(p * q**2)),
    "observations": (
        lambda x, y: posterior_after(rows(x), [[0.1, 0.4], [0.9, 0.6]], rows(y) > 0.75),
        normalised(table(p) * [[0.09, 0.24], [0.01, 0.16], [0.01, 0.16]]),
    ),
    "priors": (
        lambda x, y: coin_posterior([0.2, 0.6], rows(x), heads=y, tails=0),
        normalised(table(p) * np.array([0.2, 0.6]) ** q[:, None]),
    ),
    "data": (
        lambda x, y: Normal(x, 1).update(rows(y) * [2, 1], noise_sd=1).mean,
        (p + q + 1) / 3,
    ),
    "counts": (lambda x, y: Gamma(x, rate=1).update(rows(y) > 0.75).shape, p + [1, 0, 0]),
}
ALL_MEETINGS = MEETINGS | TABLE_MEETINGS


def each(meetings):
    return pytest.mark.parametrize(("call", "expected"), meetings.values(), ids=meetings)


@each(ALL_MEETINGS)
def test_labels_are_matched_and_must_be_the_same(call, expected):
    assert_allclose(call(P, Q), expected)
    with pytest.raises(ValueError, match=r"differ: only .* has \['cy'\], and only .* has \['di'\]"):
        call(P, Q.rename({"cy": "di"}))


@each(MEETINGS)
def test_plain_nullable_and_one_column_inputs_give_the_same(call, expected):
    assert_allclose(call(P, list(q)), expected)
    assert_allclose(call(np.ma.masked_less(p, 0), q), expected)
    assert_allclose(call(P.astype("Float64"), Q.astype(object)), expected)
    assert_allclose(call(P.to_frame("one"), Q.to_frame("other")), expected)
    assert_allclose(call(P.to_frame(), Q), expected)


@each(MEETINGS)
def test_a_gap_in_a_setting_is_named(call, expected):
    nullable = Q.astype("Float64").mask(Q > 0.7)
    for gap in [[1, np.nan, 1], [1, None, 1], [1, pd.NA, 1], nullable, nullable.to_frame()]:
        with pytest.raises(ValueError, match="has a missing value"):
            call(P, gap)
    for gap in [np.ma.masked_less(q, 0.5), [1, np.ma.masked, 1]]:
        with pytest.raises(ValueError, match="has a masked value"):
            call(P, gap)
        with pytest.raises(ValueError, match="has a masked value"):
            call(gap, Q)


def test_repeated_labels_match_only_in_the_same_order():
    repeated = pd.Series([1, 2, 5], index=list("aab"))
    assert_allclose(posterior(repeated, repeated), [1 / 30, 4 / 30, 25 / 30])
    with pytest.raises(ValueError, match="some repeat"):
        posterior(repeated, repeated[::-1])


def test_a_sorted_column_keeps_its_row_numbers_as_labels():
    assert_allclose(posterior(pd.Series(p), pd.Series(q).sort_values()), normalised(p * q))


def test_labels_with_levels_are_matched_by_the_name_of_each_level():
    weights = pd.Series([1, 2, 3, 4], pd.MultiIndex.from_product([[0, 1]] * 2, names=["x", "y"]))
    assert_allclose(posterior(weights, weights.swaplevel().sort_index()) * 30, [1, 4, 9, 16])


def test_true_and_false_match_1_and_0():
    assert_allclose(posterior(pd.Series({True: 1, False: 2}), pd.Series([3, 2])), [0.25, 0.75])


def test_distributions_for_different_people_are_not_equal():
    assert Beta(P, 1) == Beta(P.copy(), 1) == Beta(p, 1)
    assert Beta(P, 1) != Beta(P.set_axis(Q.index), 1)
    assert repr(Beta(P, 1)) == "Beta(a=[0.2, 0.5, 0.9], b=[1, 1, 1])"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: posterior(P, rows(Q)), "transposed: the labels of prior should be on its columns"),
        (lambda: posterior_after(P, rows(Q), [0]), "looks transposed"),
        (lambda: Normal(P, 1).update(columns(Q), noise_sd=1), "should be on its rows"),
        (lambda: Normal(0, 1).update(P, noise_sd=Q), "one sample that every case shares"),
        (lambda: InverseGamma(P, scale=1).update(Q, mean=0), "one sample that every case shares"),
        (lambda: posterior_after(p, columns(Q).set_axis([1, 0]), [1]), "labelled with numbers"),
    ],
)
def test_tables_that_would_be_misread_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


# Each call that takes observations, and its answers for 1, 0 and 1, and for none.
SAMPLES = pytest.mark.parametrize(
    ("call", "expected", "with_none"),
    [
        (lambda data: Normal(1, 10).update(data, noise_sd=1).mean, 2.01 / 3.01, 1),
        (lambda data: Gamma(1, rate=1).update(data).mean, 3 / 4, 1),
        (lambda data: InverseGamma(2, scale=1).update(data, mean=3).mean, 9.5 / 2.5, 1),
        (
            lambda data: posterior_after([1, 1], [[0.5, 0.1], [0.5, 0.9]], data)[..., 0],
            125 / 206,
            0.5,
        ),
    ],
)


@SAMPLES
def test_masked_observations_are_left_out(call, expected, with_none):
    masked = np.ma.masked_less([1, -999, 0, 1], 0)
    for data in [masked, list(masked), np.ma.masked_invalid([1, 0, np.nan, 1])]:
        assert_allclose(call(data), expected)
    assert_allclose(call([masked, np.ma.masked_all(4)]), [expected, with_none])
    assert masked.data.tolist() == [1, -999, 0, 1]


@SAMPLES
def test_a_one_column_table_is_one_sample(call, expected, with_none):
    frame = pd.DataFrame({"rt": [1, 0, 1]})
    assert np.shape(call(frame)) == ()
    assert_allclose([call(frame), call(frame[:0])], [expected, with_none])


@SAMPLES
def test_a_missing_observation_is_named(call, expected, with_none):
    for dtype in ["float", "Int64", "boolean", "object"]:
        with pytest.raises(ValueError, match="has a missing value"):
            call(pd.Series([1, None, 0], dtype=dtype))


def test_a_numpy_column_is_still_many_cases():
    assert_allclose(Normal(0, 1).update(p[:, None], noise_sd=1).mean, p / 2)
    assert_allclose(Beta(p[:, None], 1).cdf(Q), Q.to_numpy() ** p[:, None])
