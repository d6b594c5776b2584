import itertools
import pickle
from fractions import Fraction
from math import inf, nan

import mpmath
import numpy as np
import pytest
from mpmath import mpf
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

from bayescog_helpers import Beta, Gamma, InverseGamma, Normal

DATA = [6.88, 2.21, 3.64, 5.74]
ONE_OF_EACH = [Beta(2, 3), Normal(-1, 2), Gamma(3, rate=2), InverseGamma(3, scale=2)]


@pytest.fixture(autouse=True)
def forty_digits():
    with mpmath.workdps(40):
        yield


def after(heads, tails):
    return Beta(1, 1).update(heads=heads, tails=tails)


def tolerance(*counts):
    return 1e-7 if max(counts) <= 1e6 else 1e-4


@pytest.mark.parametrize(
    ("compute", "expected"),
    [
        (lambda: after(10, 0).mean, 0.916666666667),
        (lambda: after(10, 0).sd, 0.076655517584),
        (lambda: after(999, 9119).mean, 0.098814229249),
        (lambda: after(999, 9119).sd, 0.00296623253567),
        (lambda: after(999, 9119).interval(0.95), (0.0930760977447, 0.10470254532)),
        (lambda: after(178078, 172679).mean, 0.507696167454),
        (lambda: after(178078, 172679).sd, 0.000844138134299),
        (lambda: after(178078, 172679).interval(0.95), (0.506041646542, 0.509350605239)),
        (lambda: after(999, 10**9).mean, 9.99998999001e-7),
        (lambda: after(999, 10**9).sd, 3.16227291201e-8),
        (lambda: after(999, 10**9).interval(0.95), (9.38972107617e-7, 1.06292005433e-6)),
        (lambda: after(10**9, 10**9).mean, 0.5),
        (lambda: after(np.int32(10**9), np.int32(10**9)).sd, 1.11803398791e-5),
        (lambda: after(10**9, 10**9).interval(0.95), (0.499978086937, 0.500021913063)),
        (lambda: Beta(11, 1).pdf(1), 11),
        (lambda: Beta(201, 101).pdf(0.7), 6.74855387714),
        (
            lambda: Beta.from_virtual(heads=1000, tails=1000).update(heads=3, tails=0).mode,
            0.500748876685,
        ),
        (lambda: Beta.from_mean(0.25, precision=8).sd, 0.144337567297),
        (lambda: Beta(1, 1).log_marginal(heads=6, tails=4), -7.74500280352),
        (lambda: Beta(1, 1).predictive(10)[0], 0.0909090909091),
        (lambda: Beta(2, 3).predictive(10)[4], 0.13986013986),
        (lambda: Beta(10**6, 10**6).predictive(10)[5], 0.246093134768),
        (lambda: Normal(0.1, 3.9).update(DATA, noise_sd=3.2).mean, 3.96669527293),
        (lambda: Normal(0.1, 3.9).update(DATA, noise_sd=3.2).sd, 1.4802697894),
        (lambda: Gamma(4, rate=6).update([4, 7, 5, 3, 8]).mean, 2.81818181818),
        (lambda: InverseGamma(4, scale=6).update(DATA, mean=5).mean, 2.57157),
    ],
)
def test_reference_values(compute, expected):
    assert_allclose(compute(), expected, rtol=1e-9)


def exact_density(belief):
    """The textbook formula, in 40-digit arithmetic."""
    p, q = map(mpf, vars(belief).values())
    if isinstance(belief, Beta):
        constant = mpmath.beta(p, q)
        return lambda x: x ** (p - 1) * (1 - x) ** (q - 1) / constant
    if isinstance(belief, Normal):
        return lambda x: mpmath.npdf(x, p, q)
    constant = q**p / mpmath.gamma(p)
    if isinstance(belief, Gamma):
        return lambda x: constant * x ** (p - 1) * mpmath.exp(-q * x)
    return lambda x: constant * x ** (-p - 1) * mpmath.exp(-q / x)


SIZES = [3, 1000, 9120, 10**6, 10**9]


@pytest.mark.parametrize(
    "belief",
    [Beta(a, b) for a, b in itertools.product(SIZES, repeat=2)]
    + [Gamma(shape, rate=7) for shape in [*SIZES, 29, 31, 10**12]]
    + [InverseGamma(shape, scale=7) for shape in SIZES[1:]]
    + [Normal(100, 15)],
    ids=repr,
)
def test_density_cdf_and_interval_agree_with_mpmath(belief):
    density = exact_density(belief)
    start = max(belief.mean - 12 * belief.sd, -inf if isinstance(belief, Normal) else 0)
    if isinstance(belief, Beta) and belief.b == 3:  # a long tail to the left
        start = max(belief.mean - 30 * belief.sd, 0)
    for end, share in zip(belief.interval(0.95), (0.025, 0.975), strict=True):
        below = float(mpmath.quad(density, [start, end], method="gauss-legendre", maxdegree=4))
        assert_allclose(below, share, rtol=tolerance(*vars(belief).values()))
        assert_allclose(belief.cdf(end), below, rtol=tolerance(*vars(belief).values()))
        assert_allclose(
            belief.pdf(end), float(density(mpf(end))), tolerance(*vars(belief).values())
        )


@pytest.mark.parametrize("shape", [1.1e5, 1e6, 1e9])
@pytest.mark.parametrize("sds_below", [4.6, 10])
def test_gamma_cdf_far_below_the_mean_of_a_huge_shape(shape, sds_below):
    belief = Gamma(shape, rate=2)
    x = belief.mean - sds_below * belief.sd
    density = exact_density(belief)
    exact = mpmath.quad(density, [x - 6 * belief.sd, x], method="gauss-legendre", maxdegree=4)
    assert_allclose(belief.cdf([0, x]), [0, float(exact)], rtol=1e-7)


@pytest.mark.parametrize("a", [0.01, 0.5, 1, 11, 1000, 1e9])
@pytest.mark.parametrize("mass", [0.01, 0.5, 0.95, 0.999999])
def test_beta_interval_where_the_cdf_is_a_power(a, mass):
    tail = (1 - mass) / 2
    assert_allclose(
        Beta(a, 1).interval(mass), [tail ** (1 / a), (1 - tail) ** (1 / a)], 1e-9, 1e-300
    )
    assert_allclose(Beta(1, a).interval(mass), -np.expm1(np.log([1 - tail, tail]) / a), 1e-7)


@pytest.mark.parametrize(
    ("belief", "peer"),
    [
        (Beta(0.4, 2.5), stats.beta(0.4, 2.5)),
        (Normal(-1, 2), stats.norm(-1, 2)),
        (Gamma(0.3, rate=4), stats.gamma(0.3, scale=1 / 4)),
        (InverseGamma(2.5, scale=3), stats.invgamma(2.5, scale=3)),
    ],
)
def test_small_parameters_agree_with_scipy_stats(belief, peer):
    x = np.linspace(-1, 4, 50)
    assert_allclose(belief.pdf(x), peer.pdf(x), rtol=1e-11)
    assert_allclose(belief.cdf(x), peer.cdf(x), rtol=1e-11)
    assert_allclose([belief.mean, belief.sd], [peer.mean(), peer.std()], rtol=1e-11)
    assert_allclose(belief.interval(0.8), peer.interval(0.8), rtol=1e-9)


@pytest.mark.parametrize(("a", "b"), list(itertools.product([0.5, 30, 999, 1e6, 1e9], repeat=2)))
def test_log_marginal_agrees_with_mpmath(a, b):
    for heads, tails in [(0, 0), (1, 0), (6, 4), (0, 10**6), (10**9, 10**9)]:
        exact = mpmath.log(mpmath.beta(mpf(a) + heads, mpf(b) + tails) / mpmath.beta(a, b))
        result = Beta(a, b).log_marginal(heads=heads, tails=tails)
        assert_allclose(result, float(exact), rtol=tolerance(a, b, heads, tails))


def test_predictive_and_log_marginal_agree_with_enumerating_an_urn():
    totals = [0] * 7
    for draws in itertools.product([0, 1], repeat=6):
        urn, chance = [Fraction(5, 2), Fraction(1, 2)], 1  # tails, heads
        for draw in draws:
            chance *= urn[draw] / sum(urn)
            urn[draw] += 1
        totals[sum(draws)] += chance
        log_marginal = Beta(0.5, 2.5).log_marginal(heads=sum(draws), tails=6 - sum(draws))
        assert_allclose(np.exp(log_marginal), float(chance))
    assert_allclose(Beta(0.5, 2.5).predictive(6), [float(total) for total in totals])
    assert Beta(0.5, 2.5).predictive(0).tolist() == [1]


@pytest.mark.parametrize("n", [10, 10**6])
@pytest.mark.parametrize(("a", "b"), [(0.01, 0.01), (2, 3), (1e6, 1e6), (1e6, 0.5), (1e10, 3e9)])
def test_predictive_agrees_with_mpmath(a, b, n):
    result = Beta(a, b).predictive(n)
    peak = int(result.argmax())
    for k in {0, n // 2, n, peak, max(peak - 900, 0)}:
        exact = mpmath.binomial(n, k) * mpmath.beta(mpf(a) + k, mpf(b) + n - k) / mpmath.beta(a, b)
        assert_allclose(result[k], float(exact), rtol=1e-7, atol=1e-300)


@pytest.mark.parametrize(
    ("prior", "updated", "likelihood"),
    [
        (Beta(2, 3), lambda p: p.update(heads=4, tails=1), lambda x: x**4 * (1 - x)),
        (
            Normal(1, 2),
            lambda p: p.update(DATA, noise_sd=3),
            lambda x: stats.norm(x, 3).pdf(DATA).prod(),
        ),
        (
            Gamma(3, rate=2),
            lambda p: p.update([2, 0]),
            lambda x: stats.poisson(x).pmf([2, 0]).prod(),
        ),
        (
            InverseGamma(3, scale=2),
            lambda p: p.update(DATA, mean=5),
            lambda x: stats.norm(5, x**0.5).pdf(DATA).prod(),
        ),
    ],
)
def test_posterior_is_proportional_to_prior_times_likelihood(prior, updated, likelihood):
    evidence = [prior.pdf(x) * likelihood(x) / updated(prior).pdf(x) for x in (0.2, 0.5, 0.9)]
    assert_allclose(evidence, evidence[0], rtol=1e-10)


def test_no_data_change_nothing_and_one_datum_needs_no_list():
    assert Normal(1, 2).update([], noise_sd=1) == Normal(1, 2)
    assert Gamma(3, rate=2).update([]) == Gamma(3, rate=2)
    assert InverseGamma(3, scale=2).update([], mean=0) == InverseGamma(3, scale=2)
    assert Gamma(3, rate=2).update(4) == Gamma(7, rate=3)
    assert Gamma(1, rate=1).update([10**9] * 99).mean == pytest.approx(0.99e9)


@pytest.mark.parametrize("belief", ONE_OF_EACH, ids=repr)
def test_the_mode_is_the_peak(belief):
    assert belief.pdf(belief.mode + np.array([-1e-5, 0, 1e-5])).argmax() == 1


BETA_MODES = [
    (3, 2, 2 / 3),
    (11, 1, 1),
    (1, 11, 0),
    (0.5, 3, 0),
    (3, 0.5, 1),
    (1, 0.5, 1),
    (0.5, 1, 0),
    (0.5, 1.5, 0),
    (1, 1, None),
    (0.5, 0.5, None),
    (0.2, 0.9, None),
]


def test_summaries_that_do_not_exist_are_none_or_nan():
    a, b, modes = zip(*BETA_MODES, strict=True)
    assert tuple(Beta(*pair).mode for pair in zip(a, b, strict=True)) == modes
    assert_array_equal(Beta(a, b).mode, np.array(modes, dtype=float))
    shapes = [0.5, 1, 2, 3]
    assert [InverseGamma(shape, scale=4).mean for shape in shapes] == [None, None, 4, 2]
    assert [InverseGamma(shape, scale=4).sd for shape in shapes] == [None, None, None, 2]
    assert_array_equal(InverseGamma(shapes, scale=4).mean, [nan, nan, 4, 2])
    assert Gamma(0.5, rate=1).mode == 0


def test_densities_at_the_ends_of_their_range():
    x = [-inf, -1, -0.0, 0, 1, 1e300, inf]
    assert_allclose(Beta(1, 1).pdf(x), [0, 0, 1, 1, 1, 0, 0])
    assert_allclose(Beta(0.5, 0.5).pdf(x), [0, 0, inf, inf, inf, 0, 0])
    assert_allclose(Gamma(1, rate=2).pdf(x), [0, 0, 2, 2, 2 * np.exp(-2), 0, 0])
    assert Gamma(0.5, rate=2).pdf(0) == inf
    assert_allclose(InverseGamma(1, scale=1).pdf(x), [0, 0, 0, 0, np.exp(-1), 0, 0])
    assert_allclose(InverseGamma(1, scale=1).cdf(x), [0, 0, 0, 0, np.exp(-1), 1, 1])


def test_from_mean_gives_whole_parameters_exactly():
    for precision in range(2, 201):
        a = np.arange(1, precision)
        assert Beta.from_mean(a / precision, precision=precision) == Beta(a, precision - a)
    assert Beta.from_mean(0.9, precision=10).pdf(1) == pytest.approx(9)
    assert Beta.from_mean(0.999999, precision=1e6) == Beta(999_999, 1)
    assert_allclose(Beta.from_mean([1e-30, 1.000001e-10], precision=1e10).a, [1e-20, 1.000001])


@pytest.mark.parametrize("one", [(1 - 0.9) * 10, (1 - 0.95) * 20])
def test_rounding_does_not_carry_a_shape_across_a_boundary(one):
    assert one != 1
    assert_allclose([Beta(9, one).pdf(1), Beta(one, 9).pdf(0), Gamma(one, rate=9).pdf(0)], 9)
    assert (Beta(one, 1).mode, Beta(one, 0.5).mode) == (None, 1)
    assert InverseGamma(one, scale=1).mean is None
    assert InverseGamma(2 * one, scale=1).sd is None


def test_extreme_parameters_give_no_nan_and_no_warning():
    sizes = [1e-100, 1e-3, 1, 1000, 1e10]
    x = [-inf, 0, 1e-300, 0.5, 1, 1e300, inf]
    for p, q in itertools.product(sizes, repeat=2):
        for belief in [Beta(p, q), Normal(p, q), Gamma(p, rate=q), InverseGamma(p, scale=q)]:
            low, high = belief.interval(0.95)
            assert low <= high, belief
            assert (belief.pdf(x) >= 0).all(), belief
            shares = belief.cdf(x)
            assert (shares.min(), shares.max()) == (shares[0], shares[-1]) == (0, 1), belief
        assert Beta(p, q).predictive(5).sum() == pytest.approx(1)


def test_arrays_of_parameters_match_one_distribution_at_a_time():
    heads, tails = np.array([[0], [5], [999]]), np.array([2, 9119])
    many = after(heads, tails)
    summaries = [
        lambda belief: belief.mean,
        lambda belief: belief.sd,
        lambda belief: belief.precision,
        lambda belief: belief.pdf(0.1),
        lambda belief: belief.cdf(0.1),
        lambda belief: belief.interval(0.9)[1],
        lambda belief: belief.predictive(3),
        lambda belief: belief.log_marginal(heads=2, tails=1),
    ]
    for summary in summaries:
        expected = [[summary(after(h, t)) for t in tails] for h in heads[:, 0]]
        assert_allclose(summary(many), expected, rtol=1e-9)


def test_each_row_of_data_updates_separately():
    rows = [[1, 2, 3], [0, 0, 0]]
    assert Gamma(1, rate=1).update(rows) == Gamma([7, 1], rate=4)
    assert InverseGamma(1, scale=1).update(rows, mean=[2, 0]) == InverseGamma(2.5, scale=[2, 1])
    assert Normal(0, 1).update(rows, noise_sd=1) == Normal([1.5, 0], 0.5)


@pytest.mark.parametrize("belief", ONE_OF_EACH, ids=repr)
def test_single_numbers_give_plain_floats(belief):
    results = [belief.mean, belief.mode, belief.sd, belief.pdf(1), belief.cdf(np.float32(1))]
    assert {type(result) for result in [*results, *belief.interval(0.5)]} == {float}


@pytest.mark.parametrize("belief", ONE_OF_EACH, ids=repr)
def test_distributions_are_immutable_values(belief):
    with pytest.raises(AttributeError):
        belief.mean = 0
    assert len({belief, pickle.loads(pickle.dumps(belief))}) == 1
    assert ONE_OF_EACH.count(belief) == 1


def test_arrays_of_parameters_cannot_be_changed_afterwards():
    a = np.array([1.0, 2.0])
    belief = Beta(a, 1)
    a[0] = 9
    assert belief == Beta([1, 2], 1)
    with pytest.raises(ValueError, match="read-only"):
        belief.a[0] = 9


@pytest.mark.parametrize(
    ("belief", "text"),
    [
        (Beta(np.float64(0.1 + 0.2), np.int64(1_000_001)), "Beta(a=0.3, b=1000001)"),
        (Normal(-1 / 3, 2), "Normal(mean=-0.333333, sd=2)"),
        (Gamma([1, 2.5], rate=3), "Gamma(shape=[1, 2.5], rate=[3, 3])"),
        (Beta(np.arange(1, 100), 2), "Beta(a=[1, 2, ..., 99], b=[2, 2, ..., 2])"),
    ],
)
def test_repr(belief, text):
    assert repr(belief) == text


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Beta(0, 1), "a must be above 0.* but got 0"),
        (lambda: Beta(1, nan), "b has a missing value"),
        (lambda: Beta(1e12, 1e12), "ten billion"),
        (lambda: Beta([1, 2], [1, 2, 3]), "shapes do not match"),
        (lambda: Beta("1", 1), "a must be a number"),
        (lambda: Beta.from_mean(1, precision=2), "mean must be between 0 and 1"),
        (lambda: Beta.from_mean(0.5, precision=0), "precision must be above 0"),
        (lambda: Beta.from_virtual(heads=-0.5, tails=0), "heads .* -0.5"),
        (lambda: after(1, nan), "tails has a missing value"),
        (lambda: Beta([1, 2], 1).update(heads=[1, 2, 3], tails=0), "shapes do not match"),
        (lambda: Beta(5, 5).log_marginal(heads=-1, tails=0), "heads .* -1"),
        (lambda: Beta(1, 1).predictive(-1), "n must be a whole number"),
        (lambda: Beta(1, 1).predictive(2.5), "n must be a whole number.* 2.5"),
        (lambda: Beta(1, 1).predictive(10**9), "ten million"),
        (lambda: Beta(1, 1).predictive([1, 2]), "one number"),
        (lambda: Beta(1, 1).pdf(nan), "x has a missing value"),
        (lambda: Beta(1, 1).pdf(10**400), "x must be a number"),
        (lambda: Beta(1, 1).interval(nan), "mass has a missing value"),
        (lambda: Gamma(5, rate=1).update([0.1 * 3 * 10]), "3.0000000000000004. .* rounding error"),
        (lambda: Beta([1, 2], 1).pdf([0, 0.5, 1]), "shapes do not match"),
        (lambda: Normal(inf, 1), "mean must be finite"),
        (lambda: Normal(0, 0), "sd must be above 0"),
        (lambda: Normal(0, 1).update([1, nan], noise_sd=1), "^data has a missing value"),
        (lambda: Normal(0, 1).update([inf, -inf], noise_sd=1), "data must be finite"),
        (lambda: Normal(0, 1).update([1], noise_sd=-1), "noise_sd must be above 0"),
        (lambda: Gamma(0, rate=1), "shape must be above 0"),
        (lambda: Gamma(1, rate=-1), "rate must be above 0"),
        (lambda: Gamma(5, rate=1).update([2, -1]), "counts .* -1"),
        (lambda: Gamma(5, rate=1).update([2**62] * 4), "counts .* ten billion"),
        (lambda: Gamma(5, rate=1).update([2.5]), "counts must be whole"),
        (lambda: InverseGamma(1, scale=0), "scale must be above 0"),
        (lambda: InverseGamma(1, scale=1).update([1], mean=nan), "mean has a missing value"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("mass", [0, 1, 95, -0.5, inf])
@pytest.mark.parametrize("belief", ONE_OF_EACH, ids=repr)
def test_interval_mass_must_be_a_fraction(belief, mass):
    with pytest.raises(ValueError, match="mass must be between 0 and 1"):
        belief.interval(mass)


@pytest.mark.parametrize("family", [Gamma, InverseGamma])
def test_rate_and_scale_must_be_named(family):
    with pytest.raises(TypeError):
        family(2, 3)
