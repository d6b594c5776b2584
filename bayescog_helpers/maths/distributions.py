"""The four conjugate priors of the course: Beta, Normal, Gamma and InverseGamma.

Each is immutable, so `update` returns a new distribution. Single numbers give plain floats.
Arrays of parameters stand for many distributions at once, and broadcast. A summary that does
not exist is None, or NaN ("not a number") at its place in an array.
pandas inputs are matched by label, and a distribution remembers the labels of its cases.
"""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from bayescog_helpers.maths.arguments import CASE_AXES, Arguments, Labels
from bayescog_helpers.maths.numerics import (
    LOG_ROOT_TWO_PI,
    Numbers,
    beta_quantile,
    excess,
    gamma_cdf,
    gamma_density,
    log_beta,
    whole_if_close,
)
from bayescog_helpers.maths.validation import COUNT, MAX_COUNT, Allowed, Floats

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
            return _plain(self._pdf(self._arguments().read("x", x, _POINT)))

    def cdf(self, x: ArrayLike) -> Numbers:
        """Return the probability of a value of `x` or less."""
        with np.errstate(over="ignore", divide="ignore"):
            return _plain(np.minimum(self._cdf(self._arguments().read("x", x, _POINT)), 1))

    def interval(self, mass: ArrayLike = 0.95) -> tuple[Numbers, Numbers]:
        """Return the ends of the interval that holds `mass` and leaves out two equal tails."""
        tail = (1 - self._arguments().read("mass", mass, _FRACTION)) / 2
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
        arguments = Arguments()
        kept = vars(self)
        for name, allowed in ranges.items():
            kept[name] = _plain(arguments.read(name, kept[name], allowed))
        if shape := np.broadcast(*kept.values()).shape:
            kept.update({name: np.broadcast_to(np.copy(kept[name]), shape) for name in ranges})
        self._keep_labels(arguments)

    def _keep_labels(self, arguments: Arguments) -> Self:
        """Give a new distribution the labels of the cases that it was made from."""
        for axis, (_, index) in arguments.labels.items():
            if axis in CASE_AXES:
                vars(self)["_labels"] = self._case_labels | {axis: ("the distribution", index)}
        return self

    @property
    def _case_labels(self) -> Labels:
        labels: Labels = vars(self).get("_labels", {})
        return labels

    @property
    def _parameters(self) -> dict[str, Numbers]:
        return {name: value for name, value in vars(self).items() if name != "_labels"}

    def _arguments(self) -> Arguments:
        """Start to read arguments, which must fit this distribution's cases."""
        first, _ = self._parameters.values()
        return Arguments(self._case_labels, parameters=getattr(first, "shape", ()))

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return False
        mine, theirs = self._case_labels, other._case_labels
        return all(
            mine[axis][1].equals(theirs[axis][1]) for axis in mine if axis in theirs
        ) and all(map(np.array_equal, self._parameters.values(), other._parameters.values()))

    def __hash__(self) -> int:
        return hash(tuple(tuple(np.ravel(value)) for value in self._parameters.values()))

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={_show(value)}" for name, value in self._parameters.items())
        return f"{type(self).__name__}({shown})"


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
        arguments = Arguments()
        mean = arguments.read("mean", mean, _FRACTION)
        precision = arguments.read("precision", precision, _STRENGTH)
        # In floating point, (1 - 0.9) * 10 is 0.9999999999999998.
        a = whole_if_close(mean * precision, error=5e-16 * mean * precision)
        b = whole_if_close((1 - mean) * precision, error=5e-16 * precision)
        return cls(a, b)._keep_labels(arguments)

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
        heads, tails = excess(self.a), excess(self.b)
        inside = (heads > 0) & (tails > 0)
        at_an_end = ((heads >= 0) | (tails >= 0)) & (heads != tails)
        peak = np.where(inside, _divide(heads, heads + tails), heads > tails)
        return _where_it_exists(inside | at_an_end, peak)

    @property
    def sd(self) -> Numbers:
        total = self.precision
        return (self.a * self.b / (total + 1)) ** 0.5 / total

    def update(self, *, heads: ArrayLike, tails: ArrayLike) -> "Beta":
        """Return the posterior after these flips. Counts need not be whole."""
        arguments = self._arguments()
        a = self.a + arguments.read("heads", heads, COUNT)
        b = self.b + arguments.read("tails", tails, COUNT)
        return Beta(a, b)._keep_labels(arguments)

    def log_marginal(self, *, heads: ArrayLike, tails: ArrayLike) -> Numbers:
        """Return the natural log of the probability of one sequence with these counts."""
        after = self.update(heads=heads, tails=tails)
        return _plain(np.minimum(log_beta(after.a, after.b) - log_beta(self.a, self.b), 0))

    def predictive(self, n: int) -> Floats:
        """Return the probabilities of 0, 1, …, n heads in the next `n` flips, on the last axis."""
        flips = Arguments().read("n", n, _FLIPS_AHEAD)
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
        log_height = special.xlogy(excess(self.a), theta) + special.xlog1py(excess(self.b), -theta)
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
        arguments = self._arguments()
        sample = arguments.read_sample("data", data, _REAL)
        noise_precision = _plain(arguments.read("noise_sd", noise_sd, _POSITIVE)) ** -2
        total = _plain(sample.values.sum(axis=-1, dtype=float))
        precision = 1 / self.sd**2 + sample.size * noise_precision
        mean = (self.mean / self.sd**2 + total * noise_precision) / precision
        return Normal(mean, precision**-0.5)._keep_labels(arguments)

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
        arguments = self._arguments()
        sample = arguments.read_sample("counts", counts, _EVENTS)
        shape = self.shape + _plain(sample.values.sum(axis=-1))
        return Gamma(shape, rate=self.rate + sample.size)._keep_labels(arguments)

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
        return _where_it_exists(excess(self.shape) > 0, _divide(self.scale, self.shape - 1))

    @property
    def mode(self) -> Numbers:
        return self.scale / (self.shape + 1)

    @property
    def sd(self) -> Numbers:
        """Exists only for a shape above 2."""
        sd = _divide(self.scale, (self.shape - 1) * abs(self.shape - 2) ** 0.5)
        return _where_it_exists(excess(self.shape, over=2) > 0, sd)

    def update(self, data: ArrayLike, *, mean: ArrayLike) -> "InverseGamma":
        """Return the posterior after `data` (on the last axis), scattered around `mean`."""
        arguments = self._arguments()
        sample = arguments.read_sample("data", data, _REAL)
        mean = arguments.read("mean", mean, _REAL)
        squares = ((sample.values - mean[..., None]) ** 2).sum(axis=-1, where=sample.kept)
        after = InverseGamma(self.shape + sample.size / 2, scale=self.scale + squares / 2)
        return after._keep_labels(arguments)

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
