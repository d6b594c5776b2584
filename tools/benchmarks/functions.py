"""Time the package's functions against their peers: python -m tools.benchmarks.functions

Every figure is a ratio of best times in one run. Each peer must give our answer before it is
timed. The exit status is 1 if a target is missed.
"""

import io
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from empiricaldist import Pmf
from scipy import special

from bayescog_helpers import (
    Beta,
    Gamma,
    InverseGamma,
    Normal,
    coin_posterior,
    parse_flips,
    posterior,
    posterior_after,
    read_responses,
)

Call = Callable[[], Any]
# What is timed, our call, and the same sums with no checks.
Pair = tuple[str, Call, Call]

USUAL_SIZE = 100_000
HYPOTHESES = 1_000
ROUNDS = 9
TARGET = 3  # the most that our checks may multiply a call's time by


def best_times(*calls: Call, rounds: int = ROUNDS) -> list[float]:
    """Take turns, so that a busy spell on the machine slows every call alike."""
    times = [[timeit.timeit(call, number=1) for call in calls] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def normalise(weights: Any) -> Any:
    return weights / weights.sum(axis=-1, keepdims=True)


def softmax(logs: Any) -> Any:
    return normalise(np.exp(logs - logs.max(axis=-1, keepdims=True)))


def bayes_pairs(size: int, rng: np.random.Generator) -> Iterator[Pair]:
    prior, likelihood = rng.random((2, size))
    yield "posterior", lambda: posterior(prior, likelihood), lambda: normalise(prior * likelihood)

    rows = size // HYPOTHESES
    weights, table = rng.random(HYPOTHESES), rng.random((rows, HYPOTHESES))
    seen = rng.integers(rows, size=size // 10)
    yield (
        "posterior_after",
        lambda: posterior_after(weights, table, seen),
        lambda: softmax(np.log(weights) + np.bincount(seen, minlength=rows) @ np.log(table)),
    )
    thetas, (heads, tails) = rng.random(HYPOTHESES), rng.integers(30, size=(2, rows))
    yield (
        "coin_posterior",
        lambda: coin_posterior(thetas, weights, heads=heads, tails=tails),
        lambda: softmax(
            np.log(weights) + heads[:, None] * np.log(thetas) + tails[:, None] * np.log1p(-thetas)
        ),
    )


def beta_pairs(size: int, rng: np.random.Generator) -> Iterator[Pair]:
    x, (heads, tails) = rng.random(size), rng.integers(2000, size=(2, size))
    one = Beta(20, 9)
    yield (
        "Beta.pdf",
        lambda: one.pdf(x),
        lambda: np.exp(special.xlogy(19, x) + special.xlog1py(8, -x) - special.betaln(20, 9)),
    )
    yield "Beta.cdf", lambda: one.cdf(x), lambda: special.betainc(20, 9, x)
    yield (
        "Beta.update, then mean",
        lambda: one.update(heads=heads, tails=tails).mean,
        lambda: (a := 20.0 + heads) / (a + (9.0 + tails)),
    )
    yield (
        "Beta.log_marginal",
        lambda: one.log_marginal(heads=heads, tails=tails),
        lambda: special.betaln(20.0 + heads, 9.0 + tails) - special.betaln(20, 9),
    )
    k = np.arange(size + 1.0)
    yield (
        "Beta.predictive",
        lambda: one.predictive(size),
        lambda: softmax(special.betaln(20 + k, 9 + size - k) - special.betaln(k + 1, size - k + 1)),
    )
    a, b = rng.uniform(1, 500, size=(2, size // 100))
    many = Beta(a, b)
    yield (
        "Beta.interval",
        lambda: many.interval(0.95),
        lambda: special.betaincinv(a, b, [[0.025], [0.975]]),
    )


def other_family_pairs(size: int, rng: np.random.Generator) -> Iterator[Pair]:
    x, counts = rng.uniform(0.1, 9, size), rng.poisson(3, size)
    normal, gamma, inverse = Normal(4, 2), Gamma(5, rate=2), InverseGamma(5, scale=9)
    yield (
        "Normal.pdf",
        lambda: normal.pdf(x),
        lambda: np.exp(-0.5 * ((x - 4) / 2) ** 2) / (2 * np.sqrt(2 * np.pi)),
    )
    yield "Normal.cdf", lambda: normal.cdf(x), lambda: special.ndtr((x - 4) / 2)
    yield (
        "Normal.update",
        lambda: normal.update(x, noise_sd=3).mean,
        lambda: (4 / 4 + x.sum() / 9) / (1 / 4 + size / 9),
    )
    yield (
        "Gamma.pdf",
        lambda: gamma.pdf(x),
        lambda: 2 * np.exp(special.xlogy(4, 2 * x) - 2 * x - special.gammaln(5)),
    )
    yield "Gamma.cdf", lambda: gamma.cdf(x), lambda: special.gammainc(5, 2 * x)
    yield "Gamma.update", lambda: gamma.update(counts).mean, lambda: (5 + counts.sum()) / (2 + size)
    yield (
        "InverseGamma.pdf",
        lambda: inverse.pdf(x),
        lambda: np.exp(special.xlogy(6, 9 / x) - 9 / x - special.gammaln(5)) / 9,
    )
    yield "InverseGamma.cdf", lambda: inverse.cdf(x), lambda: special.gammaincc(5, 9 / x)
    yield (
        "InverseGamma.update",
        lambda: inverse.update(x, mean=4).scale,
        lambda: 9 + ((x - 4) ** 2).sum() / 2,
    )
    shapes, ends = x[: size // 100], np.array([[0.025], [0.975]])
    normals, gammas, inverses = Normal(4, x), Gamma(shapes, rate=2), InverseGamma(shapes, scale=9)
    yield "Normal.interval", normals.interval, lambda: 4 + x * special.ndtri(ends)
    yield "Gamma.interval", gammas.interval, lambda: special.gammaincinv(shapes, ends) / 2
    yield "InverseGamma.interval", inverses.interval, lambda: 9 / special.gammainccinv(shapes, ends)


def all_pairs(size: int) -> list[Pair]:
    rng = np.random.default_rng(0)
    return [*bayes_pairs(size, rng), *beta_pairs(size, rng), *other_family_pairs(size, rng)]


def report_against_numpy() -> bool:
    sizes = f"{USUAL_SIZE:,} values | 10 ×"
    print(f"| Our time ÷ unchecked NumPy and SciPy | {sizes} | Target: ≤ {TARGET} |")
    print("| --- | ---: | ---: | --- |")
    all_met = True
    for pairs in zip(all_pairs(USUAL_SIZE), all_pairs(10 * USUAL_SIZE), strict=True):
        ratios = []
        for name, ours, unchecked in pairs:
            np.testing.assert_allclose(ours(), unchecked(), rtol=1e-6, atol=1e-300, err_msg=name)
            our_time, their_time = best_times(ours, unchecked)
            ratios.append(our_time / their_time)
        met = max(ratios) <= TARGET
        all_met &= met
        print(f"| `{name}` | {ratios[0]:.2f} | {ratios[1]:.2f} | {'met' if met else 'missed'} |")
    return all_met


def speed_up_over_empiricaldist() -> float:
    rng = np.random.default_rng(0)
    thetas, seen = np.linspace(0, 1, HYPOTHESES), rng.integers(2, size=10_000)
    prior, table = np.ones(HYPOTHESES), np.array([1 - thetas, thetas])

    def loop() -> Any:
        belief = Pmf(prior.copy(), index=thetas)
        for row in seen:
            belief *= table[row]
            belief.normalize()
        return belief.ps

    np.testing.assert_allclose(posterior_after(prior, table, seen), loop(), atol=1e-10)
    (ours,) = best_times(lambda: posterior_after(prior, table, seen))
    return best_times(loop, rounds=3)[0] / ours


def class_file(people: int, kind: str) -> io.BytesIO:
    """Simulate a class's answers to twelve questions."""
    answers = np.random.default_rng(0).integers(50, 101, size=(people, 12))
    table = pd.DataFrame(answers, columns=[f"{heads} heads, 2 tails" for heads in range(3, 15)])
    file = io.BytesIO()
    (table.to_csv if kind == "csv" else table.to_excel)(file)
    return file


def import_time(modules: str) -> Call:
    return lambda: subprocess.run([sys.executable, "-c", f"import {modules}"], check=True)


def other_ratios() -> Iterator[tuple[str, float, float]]:
    """Yield what is compared, and its two times."""
    for kind in ("csv", "xlsx"):
        files = class_file(10_000, kind), class_file(1_000, kind)
        large, usual = best_times(*(lambda f=f: read_responses(f) for f in files), rounds=3)
        yield f"`read_responses`, {kind}: 10,000 people ÷ 1,000", large, usual
    texts = "H, T " * USUAL_SIZE * 10, "H, T " * USUAL_SIZE
    large, usual = best_times(*(lambda text=text: parse_flips(text) for text in texts))
    yield f"`parse_flips`: {20 * USUAL_SIZE:,} flips ÷ {2 * USUAL_SIZE:,}", large, usual
    ours, floor = best_times(
        import_time("bayescog_helpers.maths.bayes, bayescog_helpers.maths.distributions"),
        import_time("numpy, scipy.special"),
    )
    yield "Importing the mathematics ÷ importing NumPy and `scipy.special`", ours, floor


def main() -> int:
    all_met = report_against_numpy()
    print("\n| Comparison | Ratio | Times or target |\n| --- | ---: | --- |")
    speed_up = speed_up_over_empiricaldist()
    print(
        "| empiricaldist loop ÷ `posterior_after`, 10,000 observations and 1,000 hypotheses "
        f"| {speed_up:,.0f} | ≥ 100: {'met' if speed_up >= 100 else 'missed'} |"
    )
    for name, top, bottom in other_ratios():
        print(f"| {name} | {top / bottom:.2f} | {top * 1000:.1f} ms ÷ {bottom * 1000:.1f} ms |")
    return 0 if all_met and speed_up >= 100 else 1


if __name__ == "__main__":
    sys.exit(main())
