"""Special functions that stay accurate when a distribution has seen a billion observations."""

from typing import Any

import numpy as np
from scipy import special

# One number or an array of them. NumPy's own types cannot say "the same as the input".
Numbers = Any

LOG_ROOT_TWO_PI = 0.5 * float(np.log(2 * np.pi))


def excess(shape: Numbers, over: float = 1) -> Numbers:
    """Return shape − over, or 0 where they differ only by rounding.

    The sign decides whether a density ends at 0 or at infinity, and whether a mean exists.
    """
    return (shape - over) * (abs(shape - over) > 1e-12)


def whole_if_close(values: Numbers, error: Numbers) -> Numbers:
    """Round each value that is within `error` of a whole number above 0."""
    whole = np.maximum(np.round(values), 1)
    return np.where(abs(values - whole) <= error, whole, values)


def stirling_error(x: Numbers) -> Numbers:
    """Return what is left of log Γ(x) after Stirling's (x − ½) log x − x + log √(2π)."""
    x = np.asarray(x)
    inverse = 1 / np.maximum(x, 30)
    square = inverse * inverse
    error = np.asarray(
        inverse * (1 / 12 - square * (1 / 360 - square * (1 / 1260 - square / 1680)))
    )
    small = x[x < 30]  # too small for that series, and small enough to subtract directly
    error[x < 30] = special.gammaln(small) - (small - 0.5) * np.log(small) + small - LOG_ROOT_TWO_PI
    return error


def log_beta(a: Numbers, b: Numbers) -> Numbers:
    """Return log B(a, b). For large a or b, `betaln` loses digits by subtracting huge logs."""
    total = a + b
    if np.less(total, 1000).all():
        return special.betaln(a, b)
    stirling = (0.5 - a) * np.log1p(b / a) + (0.5 - b) * np.log1p(a / b) - 0.5 * np.log(total)
    errors = stirling_error(a) + stirling_error(b) - stirling_error(total)
    return stirling + LOG_ROOT_TWO_PI + errors


def gamma_density(shape: Numbers, x: Numbers) -> Numbers:
    """Return the density of Gamma(shape, rate=1), with the huge terms cancelled beforehand."""
    ratio = np.minimum(x / shape, 1e200)  # keeps ∞ − ∞ out, where the density is long since 0
    log_scale = LOG_ROOT_TWO_PI + 0.5 * np.log(shape) + stirling_error(shape)
    return np.exp(special.xlogy(excess(shape), ratio) - shape * (ratio - 1) - log_scale)


def gamma_cdf(shape: Numbers, x: Numbers) -> Numbers:
    """Return the share of Gamma(shape, rate=1) below `x`.

    Far below the mean of a huge shape, SciPy cuts a series short and can be out by half.
    There, the first two terms of Temme's expansion are good to seven digits.
    """
    share = np.asarray(special.gammainc(shape, x))
    far = (shape > 1e5) & (x < shape - 4 * shape**0.5)
    if far.any():
        shape, x = (array[far] for array in np.broadcast_arrays(shape, x))
        gap = (x - shape) / shape
        z = -np.sqrt(2 * shape * (gap - np.log1p(gap)))
        height = np.exp(-z * z / 2 - LOG_ROOT_TWO_PI)
        share[far] = special.ndtr(z) + height * (1 / z - 1 / (gap * shape**0.5))
    return share


def beta_quantile(a: Numbers, b: Numbers, share: Numbers) -> Numbers:
    """Return the point with `share` of Beta(a, b) below it.

    SciPy's inverse is far out for some parameters, such as a = 1000 and b = 9120,
    so each answer is checked against the cumulative distribution, which is sound.
    """
    point = np.asarray(special.betaincinv(a, b, share))
    error = abs(special.betainc(a, b, point) - share)
    wrong = ~(error <= 1e-9 * np.minimum(share, 1 - share))
    if wrong.any():
        a, b, share = (array[wrong] for array in np.broadcast_arrays(a, b, share))
        # Bisect the log of the point, so that a point near 0 gets as many digits as any other.
        log_point, step = np.zeros(share.shape), 1024.0
        while (step := step / 2) > 1e-15:
            log_point -= step * (special.betainc(a, b, np.exp(log_point - step)) >= share)
        point[wrong] = np.exp(log_point)
    return point
