"""The four conjugate priors of the course: Beta, Normal, Gamma and InverseGamma.

Each is immutable, so `update` returns a new distribution. Single numbers give plain floats.
Arrays of parameters stand for many distributions at once, and broadcast. A summary that does
not exist is None, or NaN ("not a number") at its place in an array.
"""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from bayescog_helpers.maths.numerics import (
    LOG_ROOT_TWO_PI,
    Numbers,
    beta_quantile,
    gamma_cdf,
    gamma_density,
    log_beta,
)
from bayescog_helpers.maths.validation import (
    COUNT,
    MAX_COUNT,
    Allowed,
    Floats,
    as_numbers,
    check_shapes,
    checked,
    in_range,
)

# The limits of 1e-100 and 1e100 let values be squared and multiplied without overflow.
_REAL = Allowed(-1e100, 1e100, "finite (from -1e100 to 1e100)")
_POSITIVE = Allowed(1e-100, 1e100, "above 0 and finite (from 1e-100 to 1e100)")
_SHAPE = Allowed(1e-100, 1e15, "above 0 (from 1e-100 to 1e15)")
_STRENGTH = Allowed(1e-100, MAX_COUNT, "above 0 (from 1e-100 to ten billion)")
_FRACTION = Allowed(1e-100, 1 - 2**-53, "between 0 and 1, ends excluded (write 95% as 0.95)")
_POINT = Allowed(-np.inf, np.inf, "a number")
_EVENTS = Allowed(0, MAX_COUNT, "whole numbers from 0 to ten billion", whole=True)
_FLIPS_AHEAD = Allowed(0, 1e7, "a whole number from 0 to ten million", whole=True)


class Distribution(ABC):
    """What the four families share. Each one supplies its own formulas."""

    def pdf(self, x: ArrayLike) -> Numbers:
        """Return the probability density at `x`: 0 outside the distribution's range."""
        with np.errstate(over="ignore", divide="ignore"):  # a density can be infinite at an end
            return _plain(self._pdf(self._argument("x", x, _POINT)))

    def cdf(self, x: ArrayLike) -> Numbers:
        """Return the probability of a value of `x` or less."""
        with np.errstate(over="ignore", divide="ignore"):
            return _plain(np.minimum(self._cdf(self._argument("x", x, _POINT)), 1))

    def interval(self, mass: ArrayLike = 0.95) -> tuple[Numbers, Numbers]:
        """Return the ends of the interval that holds `mass` and leaves out two equal tails."""
        tail = (1 - self._argument("mass", mass, _FRACTION)) / 2
        with np.errstate(over="ignore", divide="ignore"):
            low, high = self._interval(tail)
        return _plain(low), _plain(high)

    @abstractmethod
    def _pdf(self, x: Floats) -> Numbers: ...

    @abstractmethod
    def _cdf(self, x: Floats) -> Numbers: ...

    @abstractmethod
    def _interval(self, tail: Floats) -> tuple[Numbers, Numbers]: ...

    def _freeze(self, **ranges: Allowed) -> None:
        """Check the parameters, and keep them as floats or as read-only arrays of one shape."""
        kept = vars(self)
        for name, allowed in ranges.items():
            # Most parameters are single floats, which need none of NumPy's overhead.
            if isinstance(kept[name], float) and allowed.low <= kept[name] <= allowed.high:
                kept[name] = float(kept[name])
            else:
                kept[name] = _plain(checked(name, kept[name], allowed))
        if set(map(type, kept.values())) != {float}:
            check_shapes(**{name: np.shape(value) for name, value in kept.items()})
            shape = np.broadcast(*kept.values()).shape
            kept.update({name: np.broadcast_to(np.copy(kept[name]), shape) for name in kept})

    def _check_cases(self, **shapes: tuple[int, ...]) -> None:
        if len(shapes) == 1 and () in shapes.values():
            return
        first_parameter = next(iter(vars(self).values()))
        check_shapes(parameters=getattr(first_parameter, "shape", ()), **shapes)

    def _argument(self, name: str, values: ArrayLike, allowed: Allowed) -> Floats:
        array = checked(name, values, allowed)
        self._check_cases(**{name: array.shape})
        return array

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            np.array_equal(value, vars(other)[name]) for name, value in vars(self).items()
        )

    def __hash__(self) -> int:
        return hash(tuple(tuple(np.ravel(value)) for value in vars(self).values()))

    def __repr__(self) -> str:
        parameters = ", ".join(f"{name}={_show(value)}" for name, value in vars(self).items())
        return f"{type(self).__name__}({parameters})"


@dataclass(frozen=True, eq=False, repr=False)
class Beta(Distribution):
    """Belief about a probability θ, such as a coin's chance of heads.

    >>> Beta(1, 1).update(heads=10, tails=0)
    Beta(a=11, b=1)
    """

    a: Numbers
    b: Numbers

    def __post_init__(self) -> None:
        self._freeze(a=_STRENGTH, b=_STRENGTH)

    @classmethod
    def from_mean(cls, mean: ArrayLike, *, precision: ArrayLike) -> "Beta":
        """Return the Beta with this mean whose a + b is `precision`."""
        mean = checked("mean", mean, _FRACTION)
        precision = checked("precision", precision, _STRENGTH)
        check_shapes(mean=mean.shape, precision=precision.shape)
        return cls(mean * precision, (1 - mean) * precision)

    @classmethod
    def from_virtual(cls, *, heads: ArrayLike, tails: ArrayLike) -> "Beta":
        """Return a uniform prior after imagined flips: Beta(heads + 1, tails + 1)."""
        return cls(1, 1).update(heads=heads, tails=tails)

    @property
    def precision(self) -> Numbers:
        """a + b: how many flips the belief is worth. It is not 1 / variance."""
        return self.a + self.b

    @property
    def mean(self) -> Numbers:
        return self.a / self.precision

    @property
    def mode(self) -> Numbers:
        """The peak, which may be at 0 or 1. A flat or U-shaped Beta has no single peak."""
        a, b = self.a, self.b
        inside = (a > 1) & (b > 1)
        at_an_end = ((a >= 1) | (b >= 1)) & (a != b)
        peak = np.where(inside, _divide(a - 1, (a - 1) + (b - 1)), a > b)
        return _where_it_exists(inside | at_an_end, peak)

    @property
    def sd(self) -> Numbers:
        total = self.precision
        return (self.a * self.b / (total + 1)) ** 0.5 / total

    def update(self, *, heads: ArrayLike, tails: ArrayLike) -> "Beta":
        """Return the posterior after these flips. Counts need not be whole."""
        heads = in_range("heads", as_numbers("heads", heads), COUNT)
        tails = in_range("tails", as_numbers("tails", tails), COUNT)
        self._check_cases(heads=heads.shape, tails=tails.shape)
        return Beta(self.a + heads, self.b + tails)

    def log_marginal(self, *, heads: ArrayLike, tails: ArrayLike) -> Numbers:
        """Return the natural log of the probability of one sequence with these counts."""
        after = self.update(heads=heads, tails=tails)
        return _plain(np.minimum(log_beta(after.a, after.b) - log_beta(self.a, self.b), 0))

    def predictive(self, n: int) -> Floats:
        """Return the probabilities of 0, 1, …, n heads in the next `n` flips, on the last axis."""
        flips = checked("n", n, _FLIPS_AHEAD)
        if flips.ndim:
            raise ValueError("n must be one number of flips, not a list.")
        a, b = np.asarray(self.a)[..., None], np.asarray(self.b)[..., None]
        heads = np.arange(float(flips))
        tails = flips - heads
        # Chain the ratios P(k + 1 heads) / P(k heads), which need no huge factorials.
        log_ratios = np.log(tails * (a + heads) / ((heads + 1) * (b + (tails - 1))))
        logs = np.concatenate([np.zeros_like(a), log_ratios.cumsum(axis=-1)], axis=-1)
        probabilities: Floats = special.softmax(logs, axis=-1)
        return probabilities

    def _pdf(self, x: Floats) -> Numbers:
        theta = x.clip(0, 1)
        log_height = special.xlogy(self.a - 1, theta) + special.xlog1py(self.b - 1, -theta)
        return np.where(x == theta, np.exp(log_height - log_beta(self.a, self.b)), 0)

    def _cdf(self, x: Floats) -> Numbers:
        return special.betainc(self.a, self.b, x.clip(0, 1))

    def _interval(self, tail: Floats) -> tuple[Numbers, Numbers]:
        return beta_quantile(self.a, self.b, tail), beta_quantile(self.a, self.b, 1 - tail)


@dataclass(frozen=True, eq=False, repr=False)
class Normal(Distribution):
    """Belief about the mean of measurements whose noise is known.

    >>> Normal(0, 3).update([10], noise_sd=4)
    Normal(mean=3.6, sd=2.4)
    """

    mean: Numbers
    sd: Numbers

    def __post_init__(self) -> None:
        self._freeze(mean=_REAL, sd=_POSITIVE)

    @property
    def mode(self) -> Numbers:
        return self.mean

    def update(self, data: ArrayLike, *, noise_sd: ArrayLike) -> "Normal":
        """Return the posterior after `data` (on the last axis), each with noise `noise_sd`."""
        data = np.atleast_1d(as_numbers("data", data))
        with np.errstate(over="ignore", invalid="ignore"):  # a NaN or an infinity shows in the sum
            total = checked("the sum of the data", data.sum(axis=-1, dtype=float), _REAL)
        noise_sd = checked("noise_sd", noise_sd, _POSITIVE)
        self._check_cases(data=data.shape[:-1], noise_sd=noise_sd.shape)
        precision = 1 / self.sd**2 + data.shape[-1] / noise_sd**2
        mean = (self.mean / self.sd**2 + total / noise_sd**2) / precision
        return Normal(mean, precision**-0.5)

    def _pdf(self, x: Floats) -> Numbers:
        return np.exp(-0.5 * ((x - self.mean) / self.sd) ** 2 - LOG_ROOT_TWO_PI) / self.sd

    def _cdf(self, x: Floats) -> Numbers:
        return special.ndtr((x - self.mean) / self.sd)

    def _interval(self, tail: Floats) -> tuple[Numbers, Numbers]:
        reach = -special.ndtri(tail) * self.sd
        return self.mean - reach, self.mean + reach


@dataclass(frozen=True, eq=False, repr=False)
class Gamma(Distribution):
    """Belief about how often events happen: the mean of Poisson counts.

    >>> Gamma(4, rate=6).update([4, 7, 5])
    Gamma(shape=20, rate=9)
    """

    shape: Numbers
    _: KW_ONLY
    rate: Numbers

    def __post_init__(self) -> None:
        self._freeze(shape=_SHAPE, rate=_POSITIVE)

    @property
    def mean(self) -> Numbers:
        return self.shape / self.rate

    @property
    def mode(self) -> Numbers:
        return _plain(np.maximum(self.shape - 1, 0) / self.rate)

    @property
    def sd(self) -> Numbers:
        return self.shape**0.5 / self.rate

    def update(self, counts: ArrayLike) -> "Gamma":
        """Return the posterior after `counts` (on the last axis), one for each unit of time."""
        counts = np.atleast_1d(in_range("counts", as_numbers("counts", counts), _EVENTS))
        self._check_cases(counts=counts.shape[:-1])
        total = _plain(np.einsum("...i->...", counts))  # quicker than .sum for integers
        return Gamma(self.shape + total, rate=self.rate + counts.shape[-1])

    def _pdf(self, x: Floats) -> Numbers:
        return np.where(x >= 0, self.rate * gamma_density(self.shape, self.rate * abs(x)), 0)

    def _cdf(self, x: Floats) -> Numbers:
        return gamma_cdf(self.shape, self.rate * np.maximum(x, 0))

    def _interval(self, tail: Floats) -> tuple[Numbers, Numbers]:
        low, high = special.gammaincinv(self.shape, tail), special.gammainccinv(self.shape, tail)
        return low / self.rate, high / self.rate


@dataclass(frozen=True, eq=False, repr=False)
class InverseGamma(Distribution):
    """Belief about the variance of measurements whose mean is known.

    >>> InverseGamma(4, scale=6).update([3, 9], mean=5)
    InverseGamma(shape=5, scale=16)
    """

    shape: Numbers
    _: KW_ONLY
    scale: Numbers

    def __post_init__(self) -> None:
        self._freeze(shape=_SHAPE, scale=_POSITIVE)

    @property
    def mean(self) -> Numbers:
        """Exists only for a shape above 1."""
        return _where_it_exists(self.shape > 1, _divide(self.scale, self.shape - 1))

    @property
    def mode(self) -> Numbers:
        return self.scale / (self.shape + 1)

    @property
    def sd(self) -> Numbers:
        """Exists only for a shape above 2."""
        sd = _divide(self.scale, (self.shape - 1) * abs(self.shape - 2) ** 0.5)
        return _where_it_exists(self.shape > 2, sd)

    def update(self, data: ArrayLike, *, mean: ArrayLike) -> "InverseGamma":
        """Return the posterior after `data` (on the last axis), scattered around `mean`."""
        data = np.atleast_1d(checked("data", data, _REAL))
        mean = checked("mean", mean, _REAL)
        self._check_cases(data=data.shape[:-1], mean=mean.shape)
        squares = ((data - mean[..., None]) ** 2).sum(axis=-1)
        return InverseGamma(self.shape + data.shape[-1] / 2, scale=self.scale + squares / 2)

    def _pdf(self, x: Floats) -> Numbers:
        # Changing variable to scale / x brings two more powers of it: a Gamma of shape + 2.
        height = gamma_density(self.shape + 2, self.scale / abs(x))
        return np.where(x > 0, height * (self.shape * (self.shape + 1) / self.scale), 0)

    def _cdf(self, x: Floats) -> Numbers:
        return special.gammaincc(self.shape, self.scale / np.where(x > 0, x, 0))

    def _interval(self, tail: Floats) -> tuple[Numbers, Numbers]:
        low, high = special.gammaincinv(self.shape, tail), special.gammainccinv(self.shape, tail)
        return self.scale / high, self.scale / low


def _plain(values: Numbers) -> Numbers:
    return values if getattr(values, "ndim", 0) else float(values)


def _divide(top: Numbers, bottom: Numbers) -> Numbers:
    """Divide quietly, for a formula that is then discarded outside its range."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.divide(top, bottom)


def _where_it_exists(exists: Numbers, values: Numbers) -> Numbers:
    if np.ndim(exists):
        return np.where(exists, values, np.nan)
    return float(values) if exists else None


def _show(values: Numbers) -> str:
    """Write numbers the same way under every version of NumPy."""
    if np.ndim(values) == 0:
        return f"{values:.0f}" if 1e5 <= abs(values) < 1e15 else f"{values:.6g}"
    if len(values) > 6:
        return f"[{_show(values[0])}, {_show(values[1])}, ..., {_show(values[-1])}]"
    return f"[{', '.join(map(_show, values))}]"
