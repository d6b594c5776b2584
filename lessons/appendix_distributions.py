# %% [markdown]
# # Appendix: distributions
#
# **Which distribution is this, and how do I ask SciPy for it?**
#
# A distribution is easiest to remember as a story about how a number gets made. Each entry here tells the story, gives the formula, acts the story out in code, and lays the simulation over the exact answer. Look up the one that you need. The symbols are explained under [Notation](#Notation), at the end.
#
# | You have | Look up | In `scipy.stats` |
# | :-- | :-- | :-- |
# | one trial with two outcomes | [Bernoulli](#Bernoulli) | `bernoulli(theta)` |
# | one trial with several outcomes | [Categorical](#Categorical) | `multinomial(1, thetas)` |
# | an unknown probability | [Beta](#Beta) | `beta(a, b)` |
# | the successes in $n$ trials | [Binomial](#Binomial) | `binom(n, theta)` |
# | a running total of successes | [Binomial process](#Binomial-process) | `binom(n, theta)` for each `n` |
# | the wait for one success | [Geometric](#Geometric) | `geom(theta)` |
# | the wait for $r$ successes | [Negative binomial](#Negative-binomial) | `nbinom(r, theta, loc=r)` |
# | successes, when their probability is unknown | [Beta-binomial](#Beta-binomial) | `betabinom(n, a, b)` |
# | counts of several outcomes | [Multinomial](#Multinomial) | `multinomial(n, thetas)` |
# | draws that are not put back | [Hypergeometric](#Hypergeometric) | `hypergeom(N, K, n)` |
# | two related measurements | [Bivariate Normal](#Bivariate-Normal) | `multivariate_normal(means, cov)` |
# | a mean, a rate or a variance | [Normal, Poisson and Gamma](#Normal,-Poisson-and-Gamma) | `norm`, `poisson`, `gamma`, `invgamma` |
# | several unknown probabilities that add up to 1 | the Dirichlet, in [lesson 16](16_topic_models.ipynb) | `dirichlet(alphas)` |
# | something else | the [glossary](glossary.md), for the Erlang, the power law and Student's t | |
#
# *A reference, with no exercises. Densities are introduced in [lesson 4](04_estimating_theta.ipynb).*

# %%
# Set-up: NumPy, SciPy, and the drawing that the entries share (click to see the code)
import numpy as np
from scipy import special, stats

from bayescog_helpers import (
    bars,
    boxes,
    contours,
    curve,
    dots,
    explore,
    figure,
    graph,
    headroom,
    ladder,
    say_number,
    set_axes,
    shade,
    slider,
    switch,
    write,
)

run_counts = [100, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000]
runs_control = ladder("Simulated runs", run_counts, value=1000)
outline = {"facecolor": "none", "linestyle": "solid", "linewidth": 1.8}
theta_control = slider("θ, chance of success", 0, 1, step=0.01, value=0.3)
trials_control = slider("n, trials", 1, 20, value=10)


def weight_controls(*weights):
    return {
        f"weight_{name.lower()}": slider(f"Weight of {name}", 1, 10, value=weight)
        for name, weight in zip("ABC", weights, strict=True)
    }


def seeded():
    """The same random numbers on every move, so that only the settings change the picture."""
    return np.random.default_rng(1)


def compare_counts(ax, draws, k, exact, label, ticks, tops=(), rival_peak=0):
    shares = np.bincount(draws, minlength=k[-1] + 1)[k] / len(draws)
    bars(ax, k, shares, "neutral", "simulated")
    bars(ax, k[exact > 1e-4], exact[exact > 1e-4], "prediction", "exact", **outline)
    top = min((top for top in tops if top > max(*exact, *shares, rival_peak)), default=1)
    x, y = (label, k[0] - 0.7, k[-1] + 0.7), ("Probability", 0, 1.05 * top)
    set_axes(ax, x, y, xticks=ticks, yticks=[0, top / 2, top])


def compare_densities(ax, draws, edges, density, least, unbounded=False):
    width = edges[1] - edges[0]
    heights = np.histogram(draws, edges)[0] / (len(draws) * width)
    bars(ax, edges[1:] - width / 2, heights, "neutral", "simulated", width=0.9 * width)
    x = np.linspace(edges[0], edges[-1], 302)[1:-1]  # a density can be infinite at an end
    exact = density(x)
    curve(ax, x, exact, "prediction", "exact")
    peak = heights.max() if unbounded else max(heights.max(), exact.max())
    top = least if peak < least else headroom(peak, 2.5 * least)
    set_axes(ax, y=("Density", 0, top), yticks=[0, top / 2, top])


def say_moments(draws, mean, variance, digits=2, of=""):
    return (
        f"Mean{of}: exact {say_number(mean, digits)}, simulated {say_number(draws.mean(), digits)}."
        f" Variance: exact {variance:.{digits}f}, simulated {draws.var():.{digits}f}."
    )


# %% [markdown]
# ## A map
#
# Nearly everything here can be built from one flip of a coin, the Bernoulli trial. Each arrow is one change to the story. The dark boxes are continuous distributions, and the white ones are discrete.


# %%
# Figure: how the distributions turn into one another (click to see the drawing code)
def draw_map(ax):
    rows = [
        ["Categorical", "Multinomial", "Bivariate Normal"],
        ["Bernoulli", "Binomial", "Normal"],
        ["Geometric", "Beta-binomial", "Hypergeometric"],
        ["Negative binomial", "Beta"],
    ]
    places = {name: (x, -y) for y, row in enumerate(rows) for x, name in enumerate(row)}
    steps = [
        ("Bernoulli", "Categorical", "more\noutcomes"),
        ("Binomial", "Multinomial", "more\noutcomes"),
        ("Categorical", "Multinomial", "count\nn trials"),
        ("Bernoulli", "Binomial", "count\nn trials"),
        ("Multinomial", "Bivariate Normal", "two counts,\nlarge n"),
        ("Binomial", "Normal", "large n"),
        ("Bivariate Normal", "Normal", "weighted\nsum"),
        ("Bernoulli", "Geometric", "wait for\na success"),
        ("Geometric", "Negative binomial", "add\nr waits"),
        ("Binomial", "Beta-binomial", "draw θ\nfrom a Beta"),
        ("Binomial", "Hypergeometric", "do not put back"),
        ("Beta-binomial", "Beta", "proportion of\nsuccesses, large n"),
    ]
    continuous = ["Beta", "Normal", "Bivariate Normal"]
    graph(ax, places, steps, filled=continuous, box=(0.58, 0.38), size=11)
    set_axes(ax, y=(-3.25, 0.45))
    return (
        "Counting Bernoulli trials gives the binomial, and waiting for a success gives the "
        "geometric. The others follow, one change at a time. The arrows marked "
        "'large n' are approximations."
    )


figure(draw_map, height=4.6)

# %% [markdown]
# To copy the code into your own notebook, begin with `import numpy as np` and `from scipy import special, stats`. In each story, `runs` is how many times to act it out, and `rng` is a random number generator: try `bernoulli_story(0.3, 10, np.random.default_rng(1))`.
#
# In every explorer, raise **Simulated runs** to see the simulation close in on the exact answer.

# %% [markdown]
# ## Bernoulli
#
# **Story.** Make one trial that succeeds with probability $\theta$. Write 1 for a success and 0 for a failure. *Does a participant recall this word?* See [lesson 3](03_two_coins.ipynb).
#
# $$P(k) = \theta^k (1 - \theta)^{1-k}$$
#
# That is θ if $k = 1$, and 1 − θ if $k = 0$.
#
# | Support | Mean | Variance |
# | :-- | :-- | :-- |
# | $k = 0$ or $1$ | $\theta$ | $\theta(1 - \theta)$ |


# %%
def bernoulli_story(theta, runs, rng):
    return (rng.random(runs) < theta).astype(int)  # rng.random is uniform from 0 to 1


print(f"P(failure) when θ is 0.3: {stats.bernoulli(0.3).pmf(0):.3f}")


# %%
# Explorer: Bernoulli (click to see the drawing code)
def draw_bernoulli(ax, theta, runs):
    draws, k = bernoulli_story(theta, runs, seeded()), np.arange(2)
    compare_counts(
        ax, draws, k, stats.bernoulli.pmf(k, theta), "Outcome", ["0, failure", "1, success"]
    )
    return say_moments(draws, theta, theta * (1 - theta))


explore(draw_bernoulli, {"theta": theta_control, "runs": runs_control})

# %% [markdown]
# **Try.** Sweep θ. The variance is greatest at 0.50, where the outcome is hardest to guess.
#
# **Trap.** SciPy, like many books, writes `p` for our $\theta$. A discrete distribution has a `pmf` and no `pdf`.

# %% [markdown]
# ## Categorical
#
# **Story.** Make one trial with $K$ possible outcomes, whose probabilities $\theta_1, \dots, \theta_K$ add up to 1. *Which of three names does a child give this animal?* It is also called the multinoulli distribution.
#
# $$P(k) = \theta_k$$
#
# The outcomes are labels, so it makes no sense to average them. The mean and variance belong to $[k = i]$, which is 1 if the outcome is $i$ and 0 otherwise: a Bernoulli trial.
#
# | Support | Mean of $[k = i]$ | Variance of $[k = i]$ |
# | :-- | :-- | :-- |
# | $k = 1, \dots, K$ | $\theta_i$ | $\theta_i(1 - \theta_i)$ |


# %%
def categorical_story(thetas, runs, rng):
    # Cut the line from 0 to 1 into pieces of these lengths. Which does a random point hit?
    cuts = np.cumsum(thetas)[:-1]
    return np.searchsorted(cuts, rng.random(runs))


print(f"P(second outcome): {stats.multinomial(1, [0.5, 0.3, 0.2]).pmf([0, 1, 0]):.3f}")


# %%
# Explorer: categorical (click to see the drawing code)
def draw_categorical(ax, weight_a, weight_b, weight_c, runs):
    thetas = np.array([weight_a, weight_b, weight_c]) / (weight_a + weight_b + weight_c)
    draws, k = categorical_story(thetas, runs, seeded()), np.arange(3)
    compare_counts(ax, draws, k, thetas, "Outcome", ["A", "B", "C"])
    exact = ", ".join(f"{theta:.2f}" for theta in thetas)
    found = ", ".join(f"{np.mean(draws == outcome):.2f}" for outcome in k)
    return f"The weights, divided by their total, are {exact}; {runs:,} simulations give {found}."


explore(draw_categorical, weight_controls(5, 3, 2) | {"runs": runs_control})

# %% [markdown]
# **Try.** Raise one weight. The other two outcomes lose probability, but keep their ratio.
#
# **Trap.** SciPy has no `categorical`. Use a multinomial with one trial, and write the outcome as counts: `[0, 1, 0]`. To draw outcomes, use `rng.choice(3, p=thetas)`, which numbers them from 0, as our code does.

# %% [markdown]
# ## Beta
#
# This is your belief about a coin after $a - 1$ heads and $b - 1$ tails, from a flat prior. *What share of words will this participant recall?* See [lesson 4](04_estimating_theta.ipynb) and [lesson 5](05_conjugate_priors.ipynb).
#
# **Story.** Drop $a + b - 1$ points at random between 0 and 1, and report the $a$-th from the left. Think of it as θ, with the points to its left as heads, and those to its right as tails.
#
# $$p(\theta) = \frac{\theta^{a-1} (1 - \theta)^{b-1}}{B(a, b)}$$
#
# | Support | Mean | Variance |
# | :-- | :-- | :-- |
# | $0 \le \theta \le 1$ | $\dfrac{a}{a + b}$ | $\dfrac{ab}{(a + b)^2 (a + b + 1)}$ |
#
# $B$ is the [Beta function](#Notation). When $a$ and $b$ both exceed 1, the peak, or **mode**, is at $(a - 1) / (a + b - 2)$. Otherwise the peak is at one end, at both, or (for the flat Beta(1, 1)) nowhere.
#
# ### Beta by mean and precision
#
# It is often easier to say where a belief is centred, and how firmly it is held. The **precision** is $a + b$ (here it does not mean 1 / variance), and
#
# $$a = \text{mean} \times \text{precision}, \qquad b = (1 - \text{mean}) \times \text{precision}, \qquad \text{variance} = \frac{\text{mean}\,(1 - \text{mean})}{\text{precision} + 1}.$$
#
# Now $a$ and $b$ need not be whole, so we need a second **story**. Two jobs take random lengths of time, drawn from [Gamma distributions](#Normal,-Poisson-and-Gamma) with means $a$ and $b$ and a rate of 1. Report the first job's share of the total time.
#
# In the explorer, **Multiply both by** changes the precision and keeps the mean. At 1 it acts out the first story, and otherwise the second.


# %%
def beta_story(a, b, runs, rng):
    points = rng.random((runs, a + b - 1))  # one row for each run
    return np.sort(points, axis=1)[:, a - 1]


def share_story(a, b, runs, rng):
    first, second = rng.gamma(a, size=runs), rng.gamma(b, size=runs)
    return first / (first + second)


print(f"Density of Beta(3, 7) at 0.25: {stats.beta(3, 7).pdf(0.25):.3f}")
print(f"P(θ is at most 0.25):          {stats.beta(3, 7).cdf(0.25):.3f}")


# %%
# Explorer: Beta (click to see the drawing code)
def draw_beta(ax, a, b, factor, runs):
    a, b, story = a * factor, b * factor, beta_story if factor == 1 else share_story
    draws = story(a, b, runs, seeded())
    ends = " and ".join(end for end, power in [("0", a), ("1", b)] if power < 1)
    edges = np.linspace(0, 1, 31)
    compare_densities(ax, draws, edges, lambda x: stats.beta.pdf(x, a, b), 6, bool(ends))
    set_axes(ax, ("θ", 0, 1))
    moments = say_moments(draws, *stats.beta.stats(a, b), digits=3)
    warning = f" The density rises without limit at {ends}, too steeply to draw." if ends else ""
    return f"Beta({a:g}, {b:g}) has precision {a + b:g}. {moments}{warning}"


explore(
    draw_beta,
    {
        "a": slider("Beta's a", 1, 20, value=3),
        "b": slider("Beta's b", 1, 20, value=7),
        "factor": ladder("Multiply both by", [0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4], value=1),
        "runs": runs_control,
    },
)

# %% [markdown]
# **Try.** Set $a$ and $b$ to 1. With only one point to choose from, every value is equally likely. Multiply both by 4, and a hill rises around the same mean. Multiply by 0.5, and you get a U: a belief that the coin is biased, with no idea which way.
#
# **Trap.** `a` and `b` are not counts of heads and tails: a flat prior followed by 2 heads and 6 tails is `stats.beta(3, 7)`. SciPy does not take a mean and a precision, but the course's `Beta.from_mean(0.3, precision=10)` does.
#
# With large counts, some versions of SciPy return a wrong `interval`, and whole-number arguments can overflow. Pass floats, and use the course's `Beta(a, b).interval`.

# %% [markdown]
# ## Binomial
#
# **Story.** Make $n$ independent Bernoulli trials with the same $\theta$, and count the successes. *How many of ten words are recalled?* See [lesson 6](06_beta_binomial_urn.ipynb).
#
# $$P(k) = \binom{n}{k}\,\theta^k (1 - \theta)^{n-k}$$
#
# Three successes in ten can come in 120 orders. So when θ is 0.3, their probability is 120 × 0.3³ × 0.7⁷ = 0.267.
#
# | Support | Mean | Variance |
# | :-- | :-- | :-- |
# | $k = 0, 1, \dots, n$ | $n\theta$ | $n\theta(1 - \theta)$ |


# %%
def binomial_story(n, theta, runs, rng):
    trials = bernoulli_story(theta, (runs, n), rng)  # a row of n trials for each run
    return trials.sum(axis=1)


print(f"P(exactly 3 of 10): {stats.binom(10, 0.3).pmf(3):.3f}")
print(f"P(3 or more):       {stats.binom(10, 0.3).sf(2):.3f}")


# %%
# Explorer: binomial (click to see the drawing code)
def draw_binomial(ax, n, theta, runs):
    draws, k = binomial_story(n, theta, runs, seeded()), np.arange(21)
    compare_counts(ax, draws, k, stats.binom.pmf(k, n, theta), "k, successes", k[::5], tops=[0.4])
    return say_moments(draws, n * theta, n * theta * (1 - theta))


explore(draw_binomial, {"n": trials_control, "theta": theta_control, "runs": runs_control})

# %% [markdown]
# **Try.** At $n = 1$ this is the Bernoulli. At $n = 20$ it is close to a Normal's bell, unless θ is near 0 or 1.
#
# **Trap.** `sf(k)` is the probability of *more than* $k$, so "3 or more" is `sf(2)`. And `pmf` is the probability of a count, in any order. One particular sequence has no $\binom{n}{k}$.

# %% [markdown]
# ## Binomial process
#
# **Story.** Keep making Bernoulli trials, and keep a running total: $Y_n$ is the number of successes in the first $n$. One run is now a whole path. *How does a participant's score grow through a session?*
#
# $$Y_0 = 0, \qquad Y_n = Y_{n-1} + [\text{trial } n \text{ succeeds}], \qquad Y_n \sim \text{Binomial}(n, \theta)$$
#
# | Support | Mean of $Y_n$ | Variance of $Y_n$ |
# | :-- | :-- | :-- |
# | paths that rise by 0 or 1 at each step | $n\theta$ | $n\theta(1 - \theta)$ |


# %%
def process_story(n, theta, runs, rng):
    return bernoulli_story(theta, (runs, n), rng).cumsum(axis=1)


# 3 successes by trial 10, and then 2 more in the next 10
print(f"P(Y₁₀ = 3 and Y₂₀ = 5): {stats.binom(10, 0.3).pmf([3, 2]).prod():.3f}")


# %%
# Explorer: binomial process (click to see the drawing code)
def draw_process(ax, theta, runs):
    paths, n = process_story(40, theta, runs, seeded()), np.arange(41)
    below = stats.binom.cdf(n, n[:, None], theta)
    low, high = (below < 0.05).sum(axis=1), (below < 0.95).sum(axis=1)
    shade(ax, n, high, "prediction", "exact 5–95%", base=low)
    from_zero = np.pad(paths[:10], [(0, 0), (1, 0)])
    curve(ax, n, from_zero[1:], "neutral", linewidth=0.8)
    curve(ax, n, from_zero[0], "dark", "one of 10 runs")
    curve(ax, n, n * theta, "prediction", "exact mean")
    dots(ax, n[4::4], paths[:, 3::4].mean(axis=0), "data", "mean of all runs", clip_on=False)
    top = 41 if max(from_zero.max(), high[-1]) > 24 else 25
    set_axes(ax, ("n, trials so far", 0, 40), ("Successes so far", -0.5, top), xticks=n[::10])
    return say_moments(paths[:, -1], 40 * theta, 40 * theta * (1 - theta), of=" after 40 trials")


explore(draw_process, {"theta": theta_control, "runs": runs_control})

# %% [markdown]
# **Try.** Follow the thick path as you move θ. When it strays from the mean, nothing pulls it back, because later trials owe it nothing.
#
# **Trap.** $Y_{10}$ and $Y_{20}$ share ten trials, so you cannot multiply their probabilities. Multiply those of stretches that do not overlap, as the code does.

# %% [markdown]
# ## Geometric
#
# **Story.** Make Bernoulli trials until the first success, and count the trials, including that one. *How many attempts does it take to bring a name to mind?*
#
# $$P(k) = (1 - \theta)^{k-1}\,\theta, \qquad F(k) = 1 - (1 - \theta)^k$$
#
# $F$ is one minus the chance of $k$ failures in a row. It holds for whole $k \ge 0$; round any other positive $k$ down first.
#
# | Support | Mean | Variance |
# | :-- | :-- | :-- |
# | $k = 1, 2, 3, \dots$ | $1 / \theta$ | $(1 - \theta) / \theta^2$ |


# %%
def geometric_story(theta, runs, rng):
    trials, waiting = np.zeros(runs, dtype=int), np.arange(runs)
    while len(waiting) > 0:
        trials[waiting] += 1
        waiting = waiting[rng.random(len(waiting)) >= theta]  # the runs that failed again
    return trials


print(f"P(first success on trial 3): {stats.geom(0.3).pmf(3):.3f}")

# %% [markdown]
# **Try.** The next entry's explorer acts this story out when $r$ is 1. Set that, and lower θ to 0.10. The mean wait is 10, yet the likeliest wait is still 1. The distribution is **memoryless**: however long you have waited, the wait still to come has this same shape.
#
# **Trap.** SciPy's `geom` counts trials, as we do. Some books count only the failures, from 0: that is `geom(theta, loc=-1)`, where `loc` shifts a distribution along its axis.

# %% [markdown]
# ## Negative binomial
#
# **Story.** Make Bernoulli trials until the $r$-th success, and count the trials. That is $r$ geometric waits, end to end. *How many trials until a rat has earned three rewards?* (This $r$ is a count, not a correlation.)
#
# $$P(k) = \binom{k - 1}{r - 1}\,\theta^r (1 - \theta)^{k-r}$$
#
# The last trial must be a success, which leaves $r - 1$ successes to place among $k - 1$ trials.
#
# | Support | Mean | Variance |
# | :-- | :-- | :-- |
# | $k = r, r + 1, \dots$ | $r / \theta$ | $r(1 - \theta) / \theta^2$ |


# %%
def negative_binomial_story(r, theta, runs, rng):
    waits = geometric_story(theta, runs * r, rng).reshape(runs, r)
    return waits.sum(axis=1)


print(f"P(third success on trial 10): {stats.nbinom(3, 0.3, loc=3).pmf(10):.3f}")
print(f"Without loc, P(10 failures):  {stats.nbinom(3, 0.3).pmf(10):.3f}")


# %%
# Explorer: geometric and negative binomial (click to see the drawing code)
def draw_negative_binomial(ax, r, theta, runs):
    draws, k = negative_binomial_story(r, theta, runs, seeded()), np.arange(1, 41)
    exact = stats.nbinom.pmf(k, r, theta, loc=r)
    compare_counts(ax, draws, k, exact, "k, trials needed", [1, 10, 20, 30, 40], tops=[0.2, 0.4])
    name = "The geometric. " if r == 1 else ""
    beyond = 1 - exact.sum()
    unseen = f" Waits over 40, not shown, have probability {beyond:.3f}." if beyond > 5e-4 else ""
    return name + say_moments(draws, r / theta, r * (1 - theta) / theta**2) + unseen


explore(
    draw_negative_binomial,
    {
        "r": slider("r, successes needed", 1, 8, value=3),
        "theta": slider("θ, chance of success", 0.1, 1, step=0.01, value=0.3),
        "runs": runs_control,
    },
)

# %% [markdown]
# **Try.** At $r = 1$ this is the geometric. As $r$ grows, long and short waits average out into a hill.
#
# **Trap.** Unlike `geom`, SciPy's `nbinom` counts *failures*. Add `loc=r` to count trials. The form that starts at 0 is the one that predicts counts of events in [lesson 7](07_means_rates_variances.ipynb). For a Gamma($a$, $b$) belief it is `nbinom(a, b / (b + 1))`, and there $a$ need not be whole.

# %% [markdown]
# ## Beta-binomial
#
# **Story.** Draw $\theta$ once from Beta($a$, $b$). Then make $n$ trials with that $\theta$, and count the successes. *How many of ten words will a stranger recall, when people differ?*
#
# $$P(k) = \binom{n}{k}\,\frac{B(a + k,\; b + n - k)}{B(a, b)}$$
#
# | Support | Mean | Variance, with $m = a / (a + b)$ |
# | :-- | :-- | :-- |
# | $k = 0, 1, \dots, n$ | $\dfrac{na}{a + b}$ | $n\,m(1 - m)\,\dfrac{a + b + n}{a + b + 1}$ |
#
# Two other stories give the same distribution, as [lesson 6](06_beta_binomial_urn.ipynb) shows. You can draw a new $\theta$ for each trial, adding 1 to $a$ after a success and to $b$ after a failure. Or you can start an urn with $a$ red and $b$ black balls, return each ball drawn along with one more of its colour, and count the red draws.


# %%
def beta_binomial_story(n, a, b, runs, rng):
    thetas = share_story(a, b, (runs, 1), rng)  # one θ for each row of n trials
    return binomial_story(n, thetas, runs, rng)


print(f"P(exactly 3 of 10): {stats.betabinom(10, 2, 3).pmf(3):.3f}")


# %%
# Explorer: Beta-binomial (click to see the drawing code)
def add_binomial(ax, binomial, theta):
    n = len(binomial) - 1
    curve(ax, range(n + 1), binomial, "rival", "binomial with the same mean", size=6)
    return f" The binomial's variance is {n * theta * (1 - theta):.2f}."


def draw_beta_binomial(ax, n, a, b, fresh, runs):
    rng, mean, k = seeded(), a / (a + b), np.arange(21)
    if fresh:
        draws = binomial_story(n, share_story(a, b, (runs, n), rng), runs, rng)
    else:
        draws = beta_binomial_story(n, a, b, runs, rng)
    exact, binomial = stats.betabinom.pmf(k, n, a, b), stats.binom.pmf(k[: n + 1], n, mean)
    compare_counts(ax, draws, k, exact, "k, successes", k[::5], [0.4], binomial.max())
    variance = n * mean * (1 - mean) * (a + b + n) / (a + b + 1)
    lead = "A fresh θ each trial makes the simulation binomial, unlike the exact bars. "
    moments = say_moments(draws, n * mean, variance) + add_binomial(ax, binomial, mean)
    return lead + moments if fresh else moments


explore(
    draw_beta_binomial,
    {
        "n": slider("n, trials", 1, 20, value=16),
        "a": slider("Beta's a", 0.5, 20, step=0.5, value=2),
        "b": slider("Beta's b", 0.5, 20, step=0.5, value=3),
        "runs": runs_control,
        "fresh": switch("Fresh θ each trial", value=False),
    },
)

# %% [markdown]
# **Try.** Set $a$ and $b$ to 1, and every count is equally likely. Then tick **Fresh θ each trial**, which draws each trial's θ from the same unchanged Beta. The simulation leaves the Beta-binomial for the plain binomial.
#
# **Trap.** The trials are independent only *given* $\theta$. If you do not know $\theta$, one success makes the next more likely. So `binom(n, a / (a + b))` has the right mean but too little spread. The trials are still **exchangeable**: their order does not affect their probability.

# %% [markdown]
# ## Multinomial
#
# **Story.** Make $n$ independent categorical trials, and count how often each of the $K$ outcomes occurs. *How many of six children choose each of three names?*
#
# $$P(k_1, \dots, k_K) = \frac{n!}{k_1! \cdots k_K!}\;\theta_1^{k_1} \cdots \theta_K^{k_K}$$
#
# | Support | Mean of $k_i$ | Variance of $k_i$ |
# | :-- | :-- | :-- |
# | whole counts from 0 that add up to $n$ | $n\theta_i$ | $n\theta_i(1 - \theta_i)$ |
#
# Each count alone is binomial. With three outcomes, two counts fix the third, so the whole distribution fits on a flat picture.


# %%
def multinomial_story(n, thetas, runs, rng):
    trials = categorical_story(thetas, (runs, n), rng)
    return np.column_stack([(trials == outcome).sum(axis=1) for outcome in range(len(thetas))])


print(f"P(3 A, 2 B and 1 C): {stats.multinomial(6, [0.5, 0.3, 0.2]).pmf([3, 2, 1]):.3f}")


# %%
# Explorer: multinomial (click to see the drawing code)
def draw_multinomial(ax, n, weight_a, weight_b, weight_c, runs):
    thetas = np.array([weight_a, weight_b, weight_c]) / (weight_a + weight_b + weight_c)
    draws = multinomial_story(n, thetas, runs, seeded())
    cases = np.array([(a, b, n - a - b) for a in range(n + 1) for b in range(n + 1 - a)])
    a, b, _ = cases.T
    exact = stats.multinomial.pmf(cases, n, thetas)
    shares = np.bincount(9 * draws[:, 0] + draws[:, 1], minlength=81)[9 * a + b] / runs
    side, exact_side = 0.92 * np.sqrt(np.array([shares, exact]) / max(*shares, *exact))
    boxes(ax, a, b, side, side, "neutral", "simulated")
    boxes(ax, a, b, exact_side, exact_side, "prediction", "exact", **outline)
    x, y, ticks = ("Count of A", -0.6, 8.6), ("Count of B", -0.6, 8.6), range(0, 9, 2)
    set_axes(ax, x, y, xticks=ticks, yticks=ticks, aspect="equal")
    mean = n * thetas[0]
    moments = say_moments(draws[:, 0], mean, mean * (1 - thetas[0]), of=" count of A")
    return f"A box's area shows its probability, relative to the largest. {moments}"


explore(
    draw_multinomial,
    {"n": slider("n, trials", 1, 8, value=6), **weight_controls(3, 3, 9), "runs": runs_control},
    height=3.7,
)

# %% [markdown]
# **Try.** Lower the weight of C to 1. The boxes crowd along the diagonal, because more A now means less B. Counts that compete for the same trials are negatively correlated.
#
# **Trap.** Counts that do not add up to `n` get probability 0, with no error. Give probabilities that add up to 1, not weights. Otherwise SciPy either changes the last one to make up the total, or returns `nan`.

# %% [markdown]
# ## Hypergeometric
#
# **Story.** An urn holds $N$ balls, of which $K$ are red. Draw $n$ *without putting them back*, and count the red ones. *If someone picks 8 of 20 faces by guessing, how many are among the 8 that they studied?*
#
# $$P(k) = \frac{\binom{K}{k} \binom{N - K}{n - k}}{\binom{N}{n}}$$
#
# | Support | Mean | Variance |
# | :-- | :-- | :-- |
# | whole $k$ from $\max(0,\, n - (N - K))$ to $\min(n, K)$ | $n\,\dfrac{K}{N}$ | $n\,\dfrac{K}{N}\,\dfrac{N - K}{N}\,\dfrac{N - n}{N - 1}$ |


# %%
def hypergeometric_story(N, K, n, runs, rng):
    reds = np.zeros(runs, dtype=int)
    for drawn in range(n):
        reds += bernoulli_story((K - reds) / (N - drawn), runs, rng)  # reds left / balls left
    return reds


print(f"P(4 red in 8 draws): {stats.hypergeom(20, 8, 8).pmf(4):.3f}")


# %%
# Explorer: hypergeometric (click to see the drawing code)
def draw_hypergeometric(ax, red, black, n, runs):
    total, share, k = red + black, red / (red + black), np.arange(11)
    draws = hypergeometric_story(total, red, n, runs, seeded())
    exact, binomial = stats.hypergeom.pmf(k, total, red, n), stats.binom.pmf(k[: n + 1], n, share)
    compare_counts(ax, draws, k, exact, "k, red balls drawn", k[::2], tops=[0.6])
    variance = n * share * (1 - share) * (total - n) / (total - 1)
    return say_moments(draws, n * share, variance) + add_binomial(ax, binomial, share)


explore(
    draw_hypergeometric,
    {
        "red": slider("K, red balls", 5, 60, value=8),
        "black": slider("N − K, black balls", 5, 60, value=12),
        "n": slider("n, draws", 1, 10, value=8),
        "runs": runs_control,
    },
)

# %% [markdown]
# **Try.** Draw 10 from 5 red and 5 black, and no doubt is left. Draw 10 from 60 of each, and the answer is nearly binomial: a large urn hardly notices what you take.
#
# **Trap.** SciPy's names are `hypergeom(M, n, N)`, for our $N$, $K$ and $n$ in that order. Its `n` and `N` both mean something different from ours, so pass the three by position.

# %% [markdown]
# ## Bivariate Normal
#
# **Story.** Draw two independent numbers $Z_1$ and $Z_2$ from the **standard Normal**, with mean 0 and SD 1. Make $X$ from the first, and $Y$ from a blend of both, so that they have a correlation $\rho$ ("rho"). Then stretch each by its SD, $\sigma$, and add its mean, $\mu$. *What are one person's scores on two memory tests?* See [lesson 15](15_mcmc.ipynb).
#
# $$p(x, y) = \frac{1}{2\pi\sigma_X\sigma_Y\sqrt{1 - \rho^2}} \exp\left(-\frac{u^2 - 2\rho uv + v^2}{2(1 - \rho^2)}\right), \qquad u = \frac{x - \mu_X}{\sigma_X}, \quad v = \frac{y - \mu_Y}{\sigma_Y}$$
#
# | Support | Means | Variances | Covariance |
# | :-- | :-- | :-- | :-- |
# | all pairs $(x, y)$ | $\mu_X$ and $\mu_Y$ | $\sigma_X^2$ and $\sigma_Y^2$ | $\rho\,\sigma_X\sigma_Y$ |
#
# The **covariance** is the average product of the two distances from the means.
#
# The distribution's defining property is that **every weighted sum $aX + bY$ is Normal**. The story shows why: any such sum is a constant plus multiples of $Z_1$ and $Z_2$, and independent Normals add up to a Normal. Its mean is $a\mu_X + b\mu_Y$, and its variance is
#
# $$a^2\sigma_X^2 + b^2\sigma_Y^2 + 2ab\,\rho\,\sigma_X\sigma_Y.$$
#
# In the code, both means are 0 and $\sigma_X$ is 1.


# %%
def bivariate_story(sd_y, rho, runs, rng):
    z1, z2 = rng.standard_normal((2, runs))
    return z1, sd_y * (rho * z1 + np.sqrt(1 - rho**2) * z2)


def covariances(sd_y, rho):
    return np.array([[1, rho * sd_y], [rho * sd_y, sd_y**2]])


pair = stats.multivariate_normal([0, 0], covariances(sd_y=1, rho=0.6))
print(f"Density at (1, 1): {pair.pdf([1, 1]):.3f}; at (1, -1): {pair.pdf([1, -1]):.3f}")


# %%
# Explorer: bivariate Normal (click to see the drawing code)
def draw_bivariate(left, right, rho, sd_y, a, b, runs):
    x, y = bivariate_story(sd_y, rho, runs, seeded())
    cov, side = covariances(sd_y, rho), np.linspace(-4.5, 4.5, 55)
    density = stats.multivariate_normal.pdf(np.dstack(np.meshgrid(side, side)), cov=cov)
    contours(left, side, side, density, "prediction")
    dots(left, x[:60], y[:60], "neutral", size=4.5, markeredgecolor="black")
    set_axes(left, ("X", -4.5, 4.5), ("Y", -4.5, 4.5), "Density, and 60 runs")
    set_axes(right, ("aX + bY", -8, 8), ("Density", 0, 0.6), "The weighted sum")
    if a == b == 0:
        write(right, 0, 0.3, "always 0")
        return "With both weights at 0 the sum is always 0: a Normal with no spread."
    sums, variance = a * x + b * y, np.array([a, b]) @ cov @ [a, b]
    sd = np.sqrt(variance)
    edges = np.linspace(-4, 4, 25) * sd
    compare_densities(right, sums, edges, lambda total: stats.norm.pdf(total, scale=sd), 0.6)
    return f"The sum is Normal. {say_moments(sums, 0, variance)}"


explore(
    draw_bivariate,
    {
        "rho": slider("ρ, correlation", -0.9, 0.9, step=0.05, value=0.6),
        "sd_y": slider("SD of Y", 0.7, 1.5, step=0.05, value=1),
        "a": slider("a, weight of X", -1, 1, step=0.1, value=1),
        "b": slider("b, weight of Y", -1, 1, step=0.1, value=1),
        "runs": runs_control,
    },
    panels=[2, 3],
)

# %% [markdown]
# **Try.** Set $b$ to −1, to see the difference $X - Y$, and raise ρ. The difference gets less variable. That is why an experiment is usually more sensitive when each person is compared with themselves.
#
# **Trap.** `multivariate_normal` takes variances and covariances, where `norm` takes an SD. Also, two measurements can each be Normal without being bivariate Normal. Their weighted sums must all be Normal too.

# %% [markdown]
# ## Normal, Poisson and Gamma
#
# [Lesson 7](07_means_rates_variances.ipynb) puts these to work, with explorers.
#
# | Distribution | Story | Formula |
# | :-- | :-- | :-- |
# | Normal | Add up many small, independent errors. | $\dfrac{1}{\sigma\sqrt{2\pi}}\,e^{-(x - \mu)^2 / (2\sigma^2)}$ |
# | Poisson | Count events that strike independently at a steady rate. | $\dfrac{\lambda^k e^{-\lambda}}{k!}$ |
# | Gamma | Wait for the $a$-th such event, when they come at rate $b$. | $\dfrac{b^a}{\Gamma(a)}\,x^{a-1} e^{-bx}$ |
# | Inverse gamma | Divide 1 by that wait. | $\dfrac{b^a}{\Gamma(a)}\,x^{-a-1} e^{-b/x}$ |
#
# | Distribution | Support | Mean | Variance | In `scipy.stats` |
# | :-- | :-- | :-- | :-- | :-- |
# | Normal, with mean $\mu$ and SD $\sigma$ | any number | $\mu$ | $\sigma^2$ | `norm(mu, sigma)` |
# | Poisson, with rate $\lambda$ | $0, 1, 2, \dots$ | $\lambda$ | $\lambda$ | `poisson(rate)` |
# | Gamma, with shape $a$ and rate $b$ | above 0 | $a / b$ | $a / b^2$ | `gamma(a, scale=1 / b)` |
# | Inverse gamma, with shape $a$ and scale $b$ | above 0 | $\dfrac{b}{a - 1}$, if $a > 1$ | $\dfrac{b^2}{(a - 1)^2 (a - 2)}$, if $a > 2$ | `invgamma(a, scale=b)` |
#
# **Trap.** The second argument of `gamma` and `invgamma` is `loc`, a shift. Always write `scale=`, and remember that a Gamma's scale is 1 / rate. Neither mistake gives an error.

# %%
print("The mean of a Gamma with shape 4 and rate 2")
print(f"right: gamma(4, scale=1 / 2) gives {stats.gamma(4, scale=1 / 2).mean():.0f}")
print(f"wrong: gamma(4, scale=2)     gives {stats.gamma(4, scale=2).mean():.0f}")
print(f"wrong: gamma(4, 2)           gives {stats.gamma(4, 2).mean():.0f}")

# %% [markdown]
# ### Conjugate pairs
#
# A prior is **conjugate** to a likelihood when the posterior belongs to the prior's own family.
#
# | Unknown | Likelihood | Prior and posterior | Lesson |
# | :-- | :-- | :-- | :-- |
# | a probability | Bernoulli or binomial | Beta | [5](05_conjugate_priors.ipynb) |
# | several probabilities | Categorical or multinomial | Dirichlet | [16](16_topic_models.ipynb) |
# | a mean | Normal, with known variance | Normal | [7](07_means_rates_variances.ipynb) |
# | a rate | Poisson | Gamma | [7](07_means_rates_variances.ipynb) |
# | a variance | Normal, with known mean | Inverse gamma | [7](07_means_rates_variances.ipynb) |

# %% [markdown]
# ## Notation
#
# | Term | Meaning |
# | :-- | :-- |
# | $X \sim \text{Binomial}(n, \theta)$ | The random number $X$ is drawn from this distribution. |
# | $X$ and $x$ | A capital names a random number, and a small letter one of its values. |
# | $n$, $\rho$ | A number of trials, and a correlation. The lessons call them $N$ and $r$. |
# | **support** | The values that $X$ can take (no relation of lesson 12's causal support). They are **discrete** if you can list them, and **continuous** if they fill a range. |
# | $P(k)$ | The probability that a discrete $X$ equals $k$. SciPy calls it `pmf`, the probability mass function. |
# | $p(x)$ | The **density** of a continuous $X$, SciPy's `pdf`. Areas under it are probabilities; its height can exceed 1. |
# | $F(x)$ | The probability that $X \le x$. SciPy calls it `cdf`, the cumulative distribution function. |
# | $P(a, b)$, $P(a \mid b)$ | The probability of both $a$ and $b$; of $a$, given $b$. |
# | **independent** | Learning one result tells you nothing about another, so their probabilities multiply. |
# | **iid** | Independent and identically distributed: independent draws from one distribution. |
# | **mean**, $E[X]$ | The long-run average of $X$, also called its expected value. |
# | **variance** | The average squared distance from the mean. Its square root is the standard deviation (SD). |
# | $\sum$, $\prod$, $\int$ | Add up; multiply together; find the area under a curve. |
# | exp, log | $\exp(x)$ is $e^x$, where $e$ is about 2.718. The natural logarithm, log, undoes it. |
# | $\propto$ | "Is proportional to": equal, apart from a constant multiplier. |
# | arg max | The value at which something is largest. The MAP is the arg max of the posterior. |
# | $n!$ | "$n$ factorial": $4! = 4 \times 3 \times 2 \times 1 = 24$, and $0! = 1$. |
# | $\binom{n}{k}$ | "$n$ choose $k$": the number of ways to pick $k$ things from $n$, which is $n! / (k!\,(n - k)!)$. |
# | $A \subset B$ | Everything in the set $A$ is also in $B$. The two may be equal. |
#
# The **Iverson bracket** turns a statement into a number: $[\text{statement}]$ is 1 if it is true, and 0 if it is false. So $\sum_i [\text{flip } i \text{ is heads}]$ counts the heads. Python does the same, since `True` counts as 1. As a power, it picks one factor out of a product: the categorical's $P(k)$ can be written $\prod_i \theta_i^{[k = i]}$.
#
# The **Gamma function** extends the factorial to numbers that are not whole. For $x > 0$,
#
# $$\Gamma(x) = \int_0^\infty y^{x-1} e^{-y}\,dy.$$
#
# For $x > 1$ it obeys $\Gamma(x) = (x - 1)\,\Gamma(x - 1)$, and for a positive whole number $\Gamma(x) = (x - 1)!$. Mind the 1: $\Gamma(5)$ is $4!$.
#
# The **Beta function** is the area under a curve that keeps turning up in problems about coins. For $a, b > 0$,
#
# $$B(a, b) = \int_0^1 \theta^{a-1} (1 - \theta)^{b-1}\,d\theta = \frac{\Gamma(a)\,\Gamma(b)}{\Gamma(a + b)}.$$
#
# The **sigmoid**, or logistic function, turns log odds into a probability ([lesson 3](03_two_coins.ipynb)):
#
# $$\text{sigmoid}(x) = \frac{1}{1 + e^{-x}}.$$

# %%
print(f"Heads in HHTH: {sum(flip == 'H' for flip in 'HHTH')}")
print(f"5 choose 2   = {special.comb(5, 2):.0f}")
print(f"Gamma(5)     = {special.gamma(5):.0f}")
print(f"B(3, 2)      = {special.beta(3, 2):.4f}")
print(f"sigmoid(2)   = {special.expit(2):.3f}")

# %% [markdown]
# **Trap.** `special.gamma` and `special.beta` are these *functions*; `stats.gamma` and `stats.beta` are the *distributions* named after them. With large counts the functions overflow or round to 0, so use their logarithms, `special.gammaln` and `special.betaln`.
