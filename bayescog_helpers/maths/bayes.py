"""Bayes' rule over a list of hypotheses.

Hypotheses lie on the last axis. Any axes before it list separate cases, and broadcast.
A prior may be any weights that are not negative: they need not sum to 1.
pandas inputs are matched by label, and the result is in the order of the first of them.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bayescog_helpers.maths.arguments import Arguments, Sample
from bayescog_helpers.maths.validation import COUNT, PROBABILITY, WEIGHT, Allowed, Floats

# Stands in for log(0). Minus infinity would turn an impossible event that never happened
# into 0 × ∞, where the right answer is 0. No sum of real logs comes near it.
_LOG_ZERO = -1e280


def posterior(prior: ArrayLike, likelihood: ArrayLike) -> Floats:
    """Return P(h | d) for each hypothesis, from P(h) and P(d | h).

    >>> posterior([0.01, 0.99], [0.8, 0.096]).round(3).tolist()
    [0.078, 0.922]
    """
    arguments = Arguments()
    prior = arguments.read("prior", prior, WEIGHT, "hypothesis")
    likelihood = arguments.read("likelihood", likelihood, WEIGHT, "hypothesis")
    _check_hypotheses(prior, "likelihood", likelihood)
    try:
        with np.errstate(all="raise"):
            joint = prior * likelihood
            joint /= joint.sum(axis=-1, keepdims=True)
            return joint
    except FloatingPointError:  # the products are too small or too large for a float
        if likelihood.any(axis=-1).all():
            return _posterior_from_logs(prior, _log(likelihood))
    raise ValueError(
        "The likelihood is 0 for every hypothesis. If it is a long product, it has probably "
        "rounded to 0 (underflow): use posterior_after or coin_posterior, which work in logs. "
        "If the zeros are exact, none of these hypotheses could give the data."
    )


def posterior_after(prior: ArrayLike, likelihoods: ArrayLike, observations: ArrayLike) -> Floats:
    """Return the posterior after observations that are independent given the hypothesis.

    `likelihoods[j, i]` is P(d = j | h_i), and `observations` lists row numbers j, from 0.

    >>> posterior_after([1, 1], [[0.5, 0.9], [0.5, 0.1]], [0, 0, 1]).round(3).tolist()
    [0.607, 0.393]
    """
    arguments = Arguments()
    prior = arguments.read("prior", prior, WEIGHT, "hypothesis")
    likelihoods = arguments.read("likelihoods", likelihoods, WEIGHT, "outcome", "hypothesis")
    if likelihoods.ndim < 2 or likelihoods.shape[-2] == 0:
        raise ValueError(
            "likelihoods must be a table with a row for each possible observation and a column "
            f"for each hypothesis, but its shape is {likelihoods.shape}."
        )
    _check_hypotheses(prior, "each row of likelihoods", likelihoods)
    _check_not_transposed(likelihoods)
    if "outcome" in arguments.labels:
        _check_row_labels(arguments.labels["outcome"][1])
    rows = likelihoods.shape[-2]
    row_number = Allowed(0, rows - 1, f"row numbers of likelihoods, 0 to {rows - 1}", whole=True)
    # Counting first makes the answer the same in whatever order the observations came.
    counts = _count(arguments.read_sample("observations", observations, row_number), rows)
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
    arguments = Arguments()
    thetas = arguments.read("thetas", thetas, PROBABILITY, "hypothesis")
    prior = arguments.read("prior", prior, WEIGHT, "hypothesis")
    _check_hypotheses(prior, "thetas", thetas)
    heads = arguments.read("heads", heads, COUNT)
    tails = arguments.read("tails", tails, COUNT)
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
            "The data are impossible under every hypothesis that the prior allows, unless one of "
            "the zeros that you gave is a tiny number rounded down (underflow). "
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
    hypotheses = prior.shape[-1]
    if hypotheses == 1 and prior.size > 1:
        raise ValueError(
            "prior is a column, so each of its rows would be a case with only one hypothesis. "
            "Give the hypotheses as one flat list: .ravel() makes one from a column."
        )
    if hypotheses != values.shape[-1]:
        transposed = values.ndim > 1 and values.shape[-2] == hypotheses
        raise ValueError(
            f"The lengths do not match: prior has {hypotheses} and {name} has "
            f"{values.shape[-1]}. Give both one number for each hypothesis."
            + (" The table looks transposed: hypotheses go across it." if transposed else "")
        )


def _check_not_transposed(likelihoods: Floats) -> None:
    """A square table fits either way round, so only its sums can show which way it is."""
    rows, columns = likelihoods.shape[-2:]
    if rows != columns:
        return
    with np.errstate(over="ignore"):
        rows_miss = abs(likelihoods.sum(axis=-1) - 1).max(axis=-1)
        columns_miss = abs(likelihoods.sum(axis=-2) - 1).max(axis=-1)
    # Thirds typed as 0.33 still count as summing to 1.
    if ((rows_miss < 0.015) & (columns_miss > rows_miss + 1e-6)).any():
        raise ValueError(
            "likelihoods looks transposed: its rows sum to 1, and its columns do not. It needs a "
            "row for each observation and a column for each hypothesis, so try "
            "np.transpose(likelihoods). If it is already that way round, double every entry, "
            "which leaves the posterior the same."
        )


def _check_row_labels(index: Any) -> None:
    """With rows labelled 1 to 6, an observation of 1 could mean either of two rows."""
    if index.dtype.kind in "biuf" and list(index) != list(range(len(index))):
        raise ValueError(
            "The rows of likelihoods are labelled with numbers other than 0, 1, 2 and so on, "
            "but observations are row numbers. Pass likelihoods.to_numpy(), and turn labels "
            "into row numbers with likelihoods.index.get_indexer(observations)."
        )


def _count(observations: Sample, rows: int) -> Floats:
    """Count how often each row was seen, in each list of observations."""
    seen = observations.values.astype(np.intp)
    kept = np.broadcast_to(observations.kept, seen.shape)
    counts = np.zeros((*seen.shape[:-1], rows))
    for case in np.ndindex(seen.shape[:-1]):
        counts[case] = np.bincount(seen[case], weights=kept[case], minlength=rows)
    return counts
