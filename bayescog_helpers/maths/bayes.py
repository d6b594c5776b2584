"""Bayes' rule over a list of hypotheses.

Hypotheses lie on the last axis. Any axes before it list separate cases, and broadcast.
A prior may be any weights that are not negative: they need not sum to 1.
"""

import numpy as np
from numpy.typing import ArrayLike

from bayescog_helpers.maths.validation import (
    COUNT,
    PROBABILITY,
    WEIGHT,
    Allowed,
    Floats,
    check_shapes,
    checked,
)

# Stands in for log(0). Minus infinity would turn an impossible event that never happened
# into 0 × ∞, where the right answer is 0. No sum of real logs comes near it.
_LOG_ZERO = -1e280


def posterior(prior: ArrayLike, likelihood: ArrayLike) -> Floats:
    """Return P(h | d) for each hypothesis, from P(h) and P(d | h).

    >>> posterior([0.01, 0.99], [0.8, 0.096]).round(3).tolist()
    [0.078, 0.922]
    """
    prior = checked("prior", prior, WEIGHT)
    likelihood = checked("likelihood", likelihood, WEIGHT)
    _check_hypotheses(prior, "likelihood", likelihood)
    check_shapes(prior=prior.shape, likelihood=likelihood.shape)
    try:
        with np.errstate(all="raise"):
            joint = prior * likelihood
            joint /= joint.sum(axis=-1, keepdims=True)
            return joint
    except FloatingPointError:  # the products are too small or too large for a float
        return _posterior_from_logs(prior, _log(likelihood))


def posterior_after(prior: ArrayLike, likelihoods: ArrayLike, observations: ArrayLike) -> Floats:
    """Return the posterior after observations that are independent given the hypothesis.

    `likelihoods[j, i]` is P(d = j | h_i), and `observations` lists row numbers j, from 0.

    >>> posterior_after([1, 1], [[0.5, 0.9], [0.5, 0.1]], [0, 0, 1]).round(3).tolist()
    [0.607, 0.393]
    """
    prior = checked("prior", prior, WEIGHT)
    likelihoods = checked("likelihoods", likelihoods, WEIGHT)
    if likelihoods.ndim < 2 or likelihoods.shape[-2] == 0:
        raise ValueError(
            "likelihoods must be a table with a row for each possible observation and a column "
            f"for each hypothesis, but its shape is {likelihoods.shape}."
        )
    _check_hypotheses(prior, "each row of likelihoods", likelihoods)
    # Counting first makes the answer the same in whatever order the observations came.
    counts = _count_observations(observations, rows=likelihoods.shape[-2])
    check_shapes(
        prior=prior.shape[:-1], likelihoods=likelihoods.shape[:-2], observations=counts.shape[:-1]
    )
    log_likelihood = counts[..., None, :] @ _log(likelihoods)
    return _posterior_from_logs(prior, log_likelihood[..., 0, :])


def coin_posterior(
    thetas: ArrayLike, prior: ArrayLike, *, heads: ArrayLike, tails: ArrayLike
) -> Floats:
    """Return the posterior over coins whose chances of heads are `thetas`.

    Lists of `heads` and `tails` give one row for each pair: a whole learning curve.

    >>> coin_posterior([0.5, 0.9], [1, 1], heads=[0, 10], tails=0).round(3).tolist()
    [[0.5, 0.5], [0.003, 0.997]]
    """
    thetas = checked("thetas", thetas, PROBABILITY)
    prior = checked("prior", prior, WEIGHT)
    heads = checked("heads", heads, COUNT)
    tails = checked("tails", tails, COUNT)
    _check_hypotheses(prior, "thetas", thetas)
    check_shapes(
        thetas=thetas.shape[:-1], prior=prior.shape[:-1], heads=heads.shape, tails=tails.shape
    )
    with np.errstate(divide="ignore"):
        log_tails = np.maximum(np.log1p(-thetas), _LOG_ZERO)
    log_likelihood = heads[..., None] * _log(thetas) + tails[..., None] * log_tails
    return _posterior_from_logs(prior, log_likelihood)


def _log(values: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        logs: Floats = np.log(values)
    logs[values == 0] = _LOG_ZERO
    return logs


def _posterior_from_logs(prior: Floats, log_likelihood: Floats) -> Floats:
    scores = _log(prior) + log_likelihood
    best = scores.max(axis=-1, keepdims=True)
    if (best < -1e100).any():  # only _LOG_ZERO takes a score this low
        if not prior.any(axis=-1).all():
            raise ValueError("The prior is 0 everywhere. Give some hypothesis a prior above 0.")
        raise ValueError(
            "The data are impossible under every hypothesis that the prior allows. "
            "At least one hypothesis needs both a prior and a likelihood above 0."
        )
    scores -= best
    with np.errstate(under="ignore"):
        np.exp(scores, out=scores)
        scores /= scores.sum(axis=-1, keepdims=True)
    return scores


def _check_hypotheses(prior: Floats, name: str, values: Floats) -> None:
    for label, array in (("prior", prior), (name, values)):
        if array.ndim == 0:
            raise ValueError(f"{label} must be a list with a number for each hypothesis.")
        if array.shape[-1] == 0:
            raise ValueError(f"There are no hypotheses: {label} is empty. Give at least one.")
    if prior.shape[-1] != values.shape[-1]:
        raise ValueError(
            f"The lengths do not match: prior has {prior.shape[-1]} and {name} has "
            f"{values.shape[-1]}. Give both one number for each hypothesis."
        )


def _count_observations(observations: ArrayLike, rows: int) -> Floats:
    """Count how often each row was seen, in each list of observations."""
    row_number = Allowed(0, rows - 1, f"row numbers of likelihoods, 0 to {rows - 1}", whole=True)
    seen = np.atleast_1d(checked("observations", observations, row_number)).astype(np.intp)
    counts = np.zeros((*seen.shape[:-1], rows))
    for case in np.ndindex(seen.shape[:-1]):
        counts[case] = np.bincount(seen[case], minlength=rows)
    return counts
