# %% [markdown]
# # 15. When the sum is too big: Markov chain Monte Carlo
#
# **How could a mind, or a computer, weigh more hypotheses than it could ever list?**
#
# Tversky and Kahneman (1974) spun a wheel of fortune in front of people, and then asked them what percentage of the countries in the United Nations were African. The wheel plainly had nothing to do with the answer. Yet the estimates followed it.
#
# That looks like the opposite of Bayesian reasoning. But statisticians' favourite way of *doing* Bayesian reasoning makes the same mistake, if you stop it too soon.
#
# By the end of this lesson you will be able to:
#
# - explain why grids fail, and estimate from samples instead;
# - follow a Metropolis–Hastings sampler and a Gibbs sampler, step by step;
# - check a chain, and say what the checks can miss;
# - predict what a mind with only a few samples would do.
#
# *Two parts of about 40 minutes each. Builds on [lesson 4](04_estimating_theta.ipynb), and on the Normal distribution of [lesson 7](07_means_rates_variances.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np
from scipy.special import bdtrc

from bayescog_helpers import (
    Beta,
    bars,
    check,
    contours,
    curve,
    dots,
    explore,
    figure,
    guide,
    ladder,
    load_data,
    play,
    say_count,
    say_number,
    set_axes,
    shade,
    show_source,
    show_table,
    slider,
    switch,
    write,
)

# %% [markdown]
# ## Part 1: walking instead of summing
#
# ### Why grids fail
#
# In lesson 4 we laid a grid over a coin's bias $\theta$, found prior × likelihood at each point, and divided by the total. As in lesson 2, prior × likelihood is a hypothesis's *score*. One score is easy to find. The trouble is the total, which needs all of them.
#
# With 100 points for one unknown, two unknowns need 100 × 100 points, and each further unknown multiplies the work by 100 again. Suppose that a computer scores a billion points a second.

# %%
for unknowns in (4, 5, 7, 10):
    points = 100**unknowns
    print(f"{unknowns:2} unknowns: {points:27,} points, {points / 1e9:17,.1f} seconds")

# %% [markdown]
# Seven unknowns take more than a day, and ten take about 3,000 years. This is the **curse of dimensionality**. The model in the next lesson has over 40,000 unknowns.
#
# ### Samples can stand in for a distribution
#
# A pollster does not ask every voter. In the same way, we can learn about a posterior from **samples**: hypotheses drawn at random, each in proportion to its posterior probability. (This is a new use of the word: these samples are not data.) The method is called **Monte Carlo**, after the casino.
#
# Suppose that five samples of $\theta$ were 0.62, 0.45, 0.71, 0.58 and 0.54. To estimate the posterior mean, average them: 0.58. To estimate the probability that the coin favours heads, count those above 0.5: four in five.
#
# We shall practise on a case whose answer we know. After 6 heads and 4 tails, a uniform prior becomes Beta(7, 5), with mean 7 / 12 = 0.583.

# %%
exact = Beta(1, 1).update(heads=6, tails=4)
rng = np.random.RandomState(1)  # NumPy's older generator: every version gives the same numbers
draws = rng.beta(7, 5, size=10_000)
sizes = np.array([1, 100, 10_000])

show_table(
    {
        "Samples": sizes,
        "Their mean": [draws[:size].mean() for size in sizes],
        "Exact mean": exact.mean,
        "Typical error": exact.sd / np.sqrt(sizes),
    }
)

# %% [markdown]
# The typical error of the mean of $n$ independent samples is its **standard error**. It depends on the posterior's standard deviation (SD):
#
# $$\text{standard error} = \frac{\text{SD}}{\sqrt{n}}.$$
#
# A hundred times the samples buy one more decimal place. The number of unknowns is nowhere in that formula, so independent samples escape the curse.
#
# The hard part is getting them. NumPy knows how to sample from a Beta, but it has no recipe for the posterior of a model that you have just invented.
#
# ### A chain that forgets its start
#
# The way out begins somewhere unexpected. Imagine a student in a lecture. If she is attending, there is a probability of 0.1 that her mind is wandering a minute later. If it is wandering, she returns with probability 0.3. (These numbers are illustrative.)
#
# A random sequence like this, in which the next state depends only on the present one, is a **Markov chain**. If she is attending now with probability $x$, then a minute later it is $0.9\,x + 0.3\,(1 - x)$. From $x = 1$ that gives 0.9, and then 0.81 + 0.03 = 0.84.

# %%
attending = [np.array([1.0, 0.0])]  # two students: one starts attending, the other wandering
for _ in range(20):
    attending.append(0.9 * attending[-1] + 0.3 * (1 - attending[-1]))

minutes = [0, 1, 2, 5, 10, 20]
keen, dreamy = np.array(attending)[minutes].T
show_table(
    {"Minute": minutes, "P(attending), keen start": keen, "P(attending), dreamy start": dreamy}
)

# %% [markdown]
# Both students end at 0.75. Their minds keep switching, but the *probabilities* have settled, and the start is forgotten. The probabilities at which a chain settles are its **stationary distribution**.
#
# Why 0.75? Because there the traffic balances. In a big class, 0.75 × 0.1 of the students drift off each minute, and 0.25 × 0.3 come back. Both are 0.075.
#
# Now turn the idea round. *Design* a chain that moves among hypotheses, and whose stationary distribution is the posterior. Run it, and the places that it visits are your samples. That is **Markov chain Monte Carlo**, or **MCMC**.
#
# ### The Metropolis–Hastings rule
#
# Picture a walker on a hillside in fog, where height is score. She stands at hypothesis $h$, and repeats three things.
#
# 1. **Propose** a hypothesis $h'$ ("h prime"), a random step away.
# 2. **Accept** it for certain if its score is higher. If it is lower, accept it with probability score($h'$) / score($h$).
# 3. **Record** where she now stands, *even if she did not move*.
#
# Each posterior is its score divided by the same total, $P(d)$. So a ratio of scores is a ratio of posteriors: the total that we could not compute has cancelled.
#
# Try it by hand. With a uniform prior, the coin's score is $\theta^6 (1 - \theta)^4$. That is 0.00119 at $\theta = 0.6$, and 0.00053 at $\theta = 0.4$. A proposal from 0.4 up to 0.6 is always accepted. One from 0.6 down to 0.4 is accepted with probability 4 / 9, the ratio of the two.
#
# Now put 9 walkers at 0.6 and 4 at 0.4, in the ratio that the posterior demands, and let each propose the other place. Of the 9, on average 4 accept the move down. All 4 of the others accept the move up. The traffic balances. The same holds for every pair of hypotheses. So, provided that a walker can get everywhere, the chain settles at the posterior.


# %%
def coin_score(theta):
    return theta**6 * (1 - theta) ** 4 if 0 < theta < 1 else 0


def metropolis(score, start, step_size, steps, rng):
    here, visited = start, [start]
    for _ in range(steps):
        proposal = here + rng.normal(0, step_size)
        if rng.random() < score(proposal) / score(here):  # always true uphill
            here = proposal
        visited.append(here)
    return np.array(visited)


# %% [markdown]
# `rng.random()` lies between 0 and 1, so it falls below 4 / 9 with probability 4 / 9. The **step size** is the SD of the proposed steps.
#
# Six walkers with different step sizes each start from the poor guess of $\theta = 0.05$.

# %%
step_sizes = [0.005, 0.02, 0.1, 0.3, 1, 5]
walks = {
    size: metropolis(coin_score, 0.05, size, 20_000, np.random.RandomState(2))
    for size in step_sizes
}

print(f"With a step size of 0.3: mean {walks[0.3].mean():.3f}, SD {walks[0.3].std():.3f}")
print(f"The exact Beta(7, 5):    mean {exact.mean:.3f}, SD {exact.sd:.3f}")

# %% [markdown]
# The walker was never told about Beta distributions, and has found one anyway.
#
# ### Explorer: watch the walker
#
# The first panel is the chain's **trace**: its position at each step, with a cross for each refusal among the first 100 proposals. (Crosses on the edge fell outside 0 to 1.) In the second, its visits pile up against the exact posterior. **Play** takes the walker through 40 steps, or through 1,000 with **Fast-forward** ticked.
#
# > **Predict first.** Tiny steps will nearly always be accepted, and huge ones nearly always refused. Which step size will fill in the posterior soonest: tiny, huge or in between?


# %%
# Explorer: watch the walker (click to see the drawing code)
def share_accepted(chain):
    return np.mean(np.diff(chain) != 0)


def draw_visits(ax, visits, edges, label, limit):
    """A histogram on its side."""
    heights, width = np.histogram(visits, edges, density=True)[0], edges[1] - edges[0]
    bars(ax, edges[1:] - width / 2, heights, "neutral", "visits", width=width, horizontal=True)
    if heights.max() > limit:
        write(ax, limit, edges[-1], f"bars reach {heights.max():.1f}", ha="right", va="top")
    set_axes(ax, ("Density", 0, limit), (label, edges[0], edges[-1]))


def draw_walk(left, right, steps, step_size, fast):
    steps, last_step = (25 * steps, 1000) if fast else (steps, 40)
    scored = []  # each step scores the proposal, and then the present place

    def noting_score(theta):
        scored.append(theta)
        return coin_score(theta)

    chain = metropolis(noting_score, 0.05, step_size, steps, np.random.RandomState(2))
    proposals, refused = np.clip(scored[::2], 0, 1), np.flatnonzero(np.diff(chain[:101]) == 0)
    dots(left, refused + 1, proposals[refused], "rival", "refused", clip_on=False)
    curve(left, range(steps + 1), chain, "dark", "the chain", linewidth=1.3)
    dots(left, steps, chain[-1], "dark", "now", size=11, clip_on=False)
    set_axes(left, ("Step", 0, last_step), ("θ", 0, 1), xticks=np.linspace(0, last_step, 5))
    draw_visits(right, chain, np.linspace(0, 1, 21), "θ", limit=5)
    theta = np.linspace(0, 1, 150)
    curve(right, exact.pdf(theta), theta, "posterior", "exact posterior")
    return (
        f"After {say_count(steps, 'step')}, {share_accepted(chain):.0%} of the proposals have been "
        f"accepted, and the walker has stood in {say_count(len(set(chain)), 'place')}. "
        f"The visits average {chain.mean():.2f}; the exact mean is {exact.mean:.2f}."
    )


explore(
    draw_walk,
    {
        "steps": play("Steps", 1, 40, value=40),
        "step_size": ladder("Step size", step_sizes, value=0.1),
        "fast": switch("Fast-forward (× 25)", value=False),
    },
    panels=[2.3, 1],
)

# %% [markdown]
# 1. Press **Play**, and pause when a cross appears. What does the walker do at that step?
# 2. Tick **Fast-forward**, and play to the end with a step size of 0.005. Nearly every proposal is accepted. Is the estimate good?
# 3. Now try 5, and then 0.3. Which fills in the posterior best?
#
# <details><summary><b>Answers</b></summary>
#
# 1. She stays, because the proposal was refused. The trace runs flat, and her value is counted again. This is how good hypotheses collect more visits.
# 2. No. With 94% accepted, the visits average 0.21, far from 0.58. She is still shuffling up from her start. A high acceptance rate is no sign of success.
# 3. With 5, only 4% are accepted, so the histogram is built from just 45 places. With 0.3, about half are accepted, and the trace looks like a hairy caterpillar. That is the look of a healthy chain.
#
# </details>

# %% [markdown]
# ### Lopsided proposals
#
# Our walker proposes a step left as readily as a step right, which is the case that Metropolis and colleagues solved. But suppose that she proposed going from A to B four times as often as from B to A. Too much traffic would flow to B, unless she accepted that move only a quarter as readily.
#
# That is Hastings's correction. Write $q(h' \mid h)$ for the probability of proposing $h'$ from $h$, and min for "the smaller of". Then
#
# $$P(\text{accept}) = \min\left(1,\; \frac{\text{score}(h')}{\text{score}(h)} \times \frac{q(h \mid h')}{q(h' \mid h)}\right).$$

# %% [markdown]
# ### Gibbs sampling: one unknown at a time
#
# You see a shape in the mist. Is it small and near, or large and far? You are unsure of both its size and its distance, but the two go together. Let the posterior be a **bivariate Normal**: a bell-shaped hill over two unknowns. We measure each in SDs from its mean, so a negative size means "smaller than average". Their correlation is $r$.
#
# If someone told you the distance, size would be an easy problem with one unknown. Take on trust that its **conditional distribution**, given the distance, is Normal with mean $r \times \text{distance}$ and SD $\sqrt{1 - r^2}$. For $r = 0.8$ and a distance of 2, that is a mean of 1.6 and an SD of 0.6. The same goes for distance, given size.
#
# **Gibbs sampling** draws each unknown in turn from its conditional distribution, pretending that the others are known. One pass through all the unknowns is a **sweep**. There is no step size to choose, and nothing is ever refused.


# %%
def gibbs(r, start, sweeps, rng):
    size, distance = start
    spread = np.sqrt(1 - r**2)
    visited = [start]
    for _ in range(sweeps):
        size = rng.normal(r * distance, spread)
        distance = rng.normal(r * size, spread)
        visited.append((size, distance))
    return np.array(visited)


long_run = gibbs(0.8, (0, 0), 10_000, np.random.RandomState(3))
print(f"Asked for r = 0.80; the samples have r = {np.corrcoef(long_run.T)[0, 1]:.2f}")

# %% [markdown]
# ### Explorer: a staircase through the posterior
#
# > **Predict first.** As the correlation nears 1, the hill narrows to a ridge, with less ground to cover. Will the sampler cover it sooner, or later?


# %%
# Explorer: a staircase through the posterior (click to see the drawing code)
def draw_gibbs(left, right, r, sweeps):
    chain, spread = gibbs(r, (-2.5, -2.5), sweeps, np.random.RandomState(4)), np.sqrt(1 - r**2)
    # A grid that lies along the ridge keeps its outline smooth however narrow it is.
    along, across = np.meshgrid(np.linspace(-3, 3, 25), np.linspace(-3, 3, 25))
    hill = np.exp(-(along**2 + across**2) / 2)
    contours(left, along, r * along + spread * across, hill, "posterior", "posterior")
    curve(left, *chain.T, "#ffffff", drawstyle="steps-post", linewidth=3.8)  # an outline
    curve(left, *chain.T, "dark", "the chain", drawstyle="steps-post", linewidth=1.7)
    dots(left, *chain[-1], "dark", "now", size=11)
    set_axes(left, ("Size", -3.5, 3.5), ("Distance", -3.5, 3.5))
    shade(right, [0, 100], 1.96, "posterior", "95% of the posterior", base=-1.96, opacity=0.12)
    curve(right, range(sweeps + 1), chain[:, 0], "dark", "the chain", linewidth=1.3)
    set_axes(right, ("Sweep", 0, 100), ("Size", -3.5, 3.5))
    return (
        f"Each draw has an SD of {spread:.2f}. After {say_count(sweeps, 'sweep')}, the sampled "
        f"sizes average {say_number(chain[1:, 0].mean(), 1)}; the exact mean is 0."
    )


explore(
    draw_gibbs,
    {
        "r": ladder("Correlation r", [0, 0.3, 0.5, 0.8, 0.9, 0.95, 0.99, 0.995], value=0.8),
        "sweeps": slider("Sweeps", 1, 100, value=12),
    },
    panels=[1.2, 1],
)

# %% [markdown]
# 1. Step through the first few sweeps. Why does the path turn only at right angles?
# 2. At 100 sweeps, compare a correlation of 0 with one of 0.995. Which chain has forgotten its start?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Each move changes one unknown, and holds the other still.
# 2. The uncorrelated one, at once: its sizes average 0.1. At 0.995 they average −1.2. The ridge runs diagonally, and the sampler cannot, so it must creep along in steps with an SD of 0.10. Beliefs that depend tightly on one another are hard to change one at a time.
#
# </details>
#
# *This is a good place for a break. You can already do Exercises 1 to 3.*

# %% [markdown]
# ## Part 2: stopping too soon
#
# MCMC is right in the long run, but every real run is short. When can a chain be trusted?
#
# ### Burn-in and autocorrelation
#
# The first steps of a chain mostly reflect where it started. They are called the **burn-in**, and we throw them away. Here we drop the first 2,000.
#
# The remaining samples are still not independent, since each is a step from the last. The **autocorrelation** measures this. It is the correlation between the chain and itself a number of steps later, and that number is the **lag**.
#
# A chain that repeats itself holds less information than its length suggests. Its **effective sample size** is the number of independent samples that would estimate the mean equally well:
#
# $$n_\text{effective} = \frac{n}{1 + 2 \times \text{sum of the autocorrelations}}.$$
#
# The sum runs over lags 1, 2, 3 and so on, until the autocorrelation reaches zero. If it comes to 2, it takes five steps to earn one effective sample, however long the chain.


# %%
# Table: what each walker's 18,000 samples are worth (click to see the code)
def autocorrelation(chain, lag):
    centred = chain - chain.mean()
    return np.mean(centred[lag:] * centred[: len(chain) - lag]) / np.mean(centred**2)


def effective_size(chain):
    total, lag = 0, 1
    while (r := autocorrelation(chain, lag)) > 0:  # := names a value as it is tested
        total, lag = total + r, lag + 1
    return len(chain) / (1 + 2 * total)


kept = {size: walks[size][-18_000:] for size in (0.02, 0.1, 0.3, 1, 5)}
worth = np.array([effective_size(chain) for chain in kept.values()])
show_table(
    {
        "Step size": [f"{size:g}" for size in kept],
        "Accepted": [f"{share_accepted(chain):.0%}" for chain in kept.values()],
        "Effective size": [f"{round(size, -1):,.0f}" for size in worth],
        "Mean": [chain.mean() for chain in kept.values()],
        "Standard error": [chain.std() for chain in kept.values()] / np.sqrt(worth),
    }
)


# %%
# Figure: how long a chain remembers (click to see the drawing code)
def draw_memory(ax):
    lags = np.arange(61)
    memory = {size: [autocorrelation(kept[size], lag) for lag in lags] for size in kept}
    curve(ax, lags, memory[0.02], "rival", "steps too small (0.02)")
    curve(ax, lags, memory[5], "neutral", "steps too large (5)")
    curve(ax, lags, memory[0.3], "prediction", "about right (0.3)")
    guide(ax, y=0)
    set_axes(ax, ("Lag, in steps", 0, 60), ("Autocorrelation", -0.1, 1.02))
    return (
        f"Ten steps on, the autocorrelation is {memory[0.02][10]:.1f} with small steps, "
        f"{memory[5][10]:.1f} with large ones, and {memory[0.3][10]:z.1f} with a step size of 0.3."
    )


figure(draw_memory, height=3)

# %% [markdown]
# All five chains have 18,000 samples. The best is worth about 4,100 independent ones, and the worst about 100. It is the effective size, not the length, that goes into the standard error: for the best chain, $0.135 / \sqrt{4100} = 0.002$.
#
# ### Several chains
#
# Another check is to run **several chains** from scattered starts. If all have forgotten their starts, then pooling them should give no more spread than each has alone. The ratio of the two spreads is called $\hat{R}$ ("R-hat"), and anything above about 1.01 is a warning. This is its simplest form, for an array with one chain in each row:


# %%
def r_hat(chains):
    pooled = chains.var()  # a variance is an SD squared
    alone = chains.var(axis=1).mean()  # axis=1 gives one for each row
    return np.sqrt(pooled / alone)


# %% [markdown]
# ### Explorer: would you trust this chain?
#
# This walker is exploring a posterior over the tilt of an object. In a real problem you never see the exact posterior, so here it starts hidden. Burn-in has already been removed.
#
# > **Predict first.** From the opening trace alone, sketch the posterior. How probable is a positive tilt?


# %%
# Explorer: would you trust this chain? (click to see the code, which gives away the posterior)
def cube_score(tilt):
    return 0.3 * np.exp(-((tilt + 5) ** 2) / 2) + 0.7 * np.exp(-((tilt - 5) ** 2) / 2)


def run_cube(step_size):
    rng = np.random.RandomState(5)
    runs = [metropolis(cube_score, start, step_size, 2200, rng) for start in (-8, 8, -2, 2)]
    return np.array(runs)[:, -2000:]


cube_chains = {size: run_cube(size) for size in (0.5, 1, 2, 3, 5, 10)}


def draw_peaks(left, right, n_chains, step_size, reveal):
    chains, tilt = cube_chains[step_size][:n_chains], np.linspace(-10, 10, 160)
    across = (np.arange(n_chains)[:, None] + np.linspace(0.04, 0.96, 200)) / n_chains
    curve(left, across, chains[:, ::10], "dark", "trace", linewidth=0.9)
    write(left, across.mean(axis=1), 9.2, [f"chain {k + 1}" for k in range(n_chains)])
    set_axes(left, ("2,000 steps each (every 10th is drawn)", 0, 1), ("Tilt", -10, 10), xticks=[])
    draw_visits(right, chains.ravel(), np.linspace(-10, 10, 41), "Tilt", limit=0.5)
    shares = ", ".join(f"{share:.2f}" for share in (chains > 0).mean(axis=1))
    verdict = f"R-hat is {r_hat(chains):.3f}." if n_chains > 1 else "R-hat needs a second chain."
    if reveal:
        curve(right, cube_score(tilt) / np.sqrt(2 * np.pi), tilt, "posterior", "exact posterior")
        verdict += " The exact answer is 0.70."
    return f"Share of each chain's time at positive tilts: {shares}. {verdict}"


explore(
    draw_peaks,
    {
        "n_chains": slider("Chains", 1, 4, value=1),
        "step_size": ladder("Step size", cube_chains, value=1),
        "reveal": switch("Show exact posterior", value=False),
    },
    panels=[2.3, 1],
)

# %% [markdown]
# 1. Show the exact posterior. What has the first chain missed?
# 2. Go up to four chains. Can you trust their pooled visits?
# 3. Raise the step size until R-hat gives no warning.
#
# <details><summary><b>Answers</b></summary>
#
# 1. A second, larger peak, with 70% of the probability. The chain looks fine and is wrong, and nothing in its trace warned you.
# 2. They show both peaks, but not the right heights. Two chains started on each side and stayed there, so the even split reflects only our choice of starts. R-hat, at about 5, raises the alarm.
# 3. At 2, R-hat is 1.040. That is above 1.01, and the warning is right: two chains never visit the smaller peak. At 5, proposals can leap the valley. R-hat is 1.002, and each chain spends between 0.63 and 0.71 of its time at positive tilts. Even so, agreement is no proof: every chain might have missed a third peak.
#
# </details>
#

# %% [markdown]
# ### A cube that flips
#
# Your own visual system faces a posterior like this one. Stare at the middle drawing, the Necker cube.


# %%
# Figure: the Necker cube (click to see the drawing code)
def draw_cubes(ax):
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    corners = np.vstack([square, square + np.array([0.45, 0.35])])
    edges = [(k + face, (k + 1) % 4 + face) for face in (0, 4) for k in range(4)]
    edges += [(k, k + 4) for k in range(4)]
    views = [("from above", 4), ("the Necker cube", None), ("from below", 2)]
    for place, (name, hidden_corner) in enumerate(views):
        x, y = corners[[edge for edge in edges if hidden_corner not in edge]].transpose(2, 0, 1)
        curve(ax, x + 2.4 * place, y, "data" if hidden_corner is None else "neutral")
        write(ax, 2.4 * place + 0.72, -0.25, name)
    set_axes(ax, (-0.2, 6.45), (-0.4, 1.45), aspect="equal", hidden=True)
    return "One drawing, and its two readings. You see one or the other, and nothing in between."


figure(draw_cubes, height=2.2)

# %% [markdown]
# You dwell on one reading, and then it suddenly flips. So do the chains above, at a step size of 3. Gershman, Vul and Tenenbaum (2012) built an account of such perceptual switching on MCMC.
#
# ### A mind with a few samples
#
# A brain faces the same impossible sums as a computer. Perhaps it samples too. But a statistician can wait for 18,000 samples, and someone crossing a road cannot.
#
# Suppose that you must choose between A and B, and your posterior says that A is right with probability 0.7. The best policy is to choose A every time. With *one* sample, you would choose A just 70% of the time. That is *probability matching*, which [lesson 11](11_categorization.ipynb) assumed, and here is one reason why it might happen. You would be right with probability 0.7 × 0.7 + 0.3 × 0.3 = 0.58, instead of 0.7.
#
# More samples, and a majority vote, would do better, but they take time. Vul, Goodman, Griffiths and Tenenbaum (2014) asked how many are worth taking. In this version, acting on a decision takes one unit of time, and each sample adds a cost. The number of samples is odd, to avoid ties.
#
# Some decisions are close calls and some are easy: the likelier option's probability runs evenly from 0.5 to 1. So even someone who always picks it is right only 75% of the time. Guessing gets 50%.


# %%
def chooses_a(posterior_a, n_samples):
    """The probability that more than half of an odd number of independent samples say A."""
    return bdtrc(n_samples // 2, n_samples, posterior_a)  # SciPy adds up the binomial's tail


def accuracy(n_samples):
    posterior_a = np.linspace(0.0005, 0.9995, 1000)
    choice = chooses_a(posterior_a, n_samples)
    return np.mean(choice * posterior_a + (1 - choice) * (1 - posterior_a))


# %% [markdown]
# ### Explorer: how many samples is a decision worth?
#
# The explorer opens with very cheap samples, each taking a thousandth as long as acting.
#
# > **Predict first.** Suppose instead that a sample takes a *tenth* as long. To get the most right answers in an hour, how many would you take: 1, 5 or 25?


# %%
# Explorer: how many samples is a decision worth? (click to see the drawing code)
odd_counts = np.arange(1, 42, 2)
accuracies = np.array([accuracy(count) for count in odd_counts])


def draw_decision(left, right, n_samples, cost):
    posterior_a, yours = np.linspace(0, 1, 150), n_samples // 2
    curve(left, [0, 0.5, 0.5, 1], [0, 0, 1, 1], "rival", "always picks the likelier")
    curve(left, posterior_a, chooses_a(posterior_a, n_samples), "prediction", "your sampler")
    set_axes(left, ("Posterior for A", 0, 1), ("P(chooses A)", -0.03, 1.03))
    rates = 100 * accuracies / (1 + cost * odd_counts)
    best = odd_counts[rates.argmax()]
    curve(right, odd_counts, rates, "neutral")
    dots(right, best, rates.max() + 5, "dark", "best number", size=11, marker="v", clip_on=False)
    dots(right, n_samples, rates[yours], "prediction", size=13)
    set_axes(right, ("Samples for each decision", 0, 42), ("Right answers\nper 100 units", 0, 80))
    return (
        f"With {say_count(n_samples, 'sample')} you are right {accuracies[yours]:.1%} of the time, "
        f"and get {rates[yours]:.1f} right answers in 100 units of time. "
        f"At a cost of {cost:g}, the best odd number is {best}."
    )


explore(
    draw_decision,
    {
        "n_samples": slider("Samples", 1, 41, step=2, value=9),
        "cost": ladder(
            "Cost of a sample", [0.0002, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3], value=0.001
        ),
    },
    panels=2,
)

# %% [markdown]
# 1. Set **Cost of a sample** to 0.1. How many samples are best? And at 0.01?
# 2. Take one sample. What shape is the curve for your sampler? How much of the gap between 50% and 75% does that one sample close?
#
# <details><summary><b>Answers</b></summary>
#
# 1. One; and only 5 when samples are ten times cheaper. Extra samples change the choice mostly in close calls, where it matters least. A noisy chooser may be making good use of her time.
# 2. A straight line: probability matching. One sample is right 66.7% of the time, which is two thirds of the way from 50% to 75%.
#
# </details>

# %% [markdown]
# ## What people do
#
# Back to the wheel of fortune. People first said whether the answer was above or below the wheel's number, the **anchor**, and then gave an estimate.

# %%
wheel = load_data("tversky_kahneman_anchoring")
show_table({"Anchor": wheel.anchor, "People's median estimate (%)": wheel.median_estimate})
show_source(wheel)

# %% [markdown]
# Lieder, Griffiths, Huys and Goodman (2018a) proposed that such an estimate is the end of a short chain. You start from the number in your head, try small adjustments, and stop before the burn-in is over.
#
# In our simplified version everyone has the same posterior, a bell curve centred on 35%. We chose that centre to lie between the two medians. Each simulated person runs `metropolis` from the anchor, with a step size of 10, and reports where she stops.


# %%
def estimates(anchor, posterior_sd, rng):
    """A row for each of 300 simulated people, and a column for each of 0 to 40 adjustments."""

    def score(percent):
        return np.exp(-(((percent - 35) / posterior_sd) ** 2) / 2) if 0 < percent < 100 else 0

    return np.array([metropolis(score, anchor, 10, 40, rng) for _ in range(300)])


# %% [markdown]
# ### Explorer: anchoring as unfinished burn-in
#
# > **Predict first.** Two people make the same number of adjustments. One knows a lot about the United Nations, and the other little. Who stays nearer to the anchor?


# %%
# Explorer: anchoring as unfinished burn-in (click to see the drawing code)
crowds = {
    sd: [estimates(anchor, sd, np.random.RandomState(anchor)) for anchor in wheel.anchor]
    for sd in (5, 12, 20)
}


def draw_anchoring(left, right, adjustments, posterior_sd):
    edges, people = np.linspace(0, 100, 26), wheel.median_estimate.to_numpy()
    medians = np.median(crowds[posterior_sd], axis=1)
    for group, role in enumerate(["prediction", "rival"]):
        curve(left, range(41), medians[group], role, f"model, anchor {wheel.anchor[group]}")
        shares = np.histogram(crowds[posterior_sd][group][:, adjustments], edges)[0] / 300
        places = edges[:-1] + 1.1 + 1.8 * group  # the two groups' bars lie side by side
        bars(right, places, shares, role, width=1.6, horizontal=True, linestyle="solid", lw=0.6)
    curve(left, [0, 40], people[:, None], "data", "people's medians", linewidth=1.3)
    guide(left, x=adjustments)
    set_axes(left, ("Adjustments", 0, 40), ("Median estimate (%)", 0, 100))
    limit = 0.5 if adjustments > 1 else 1
    set_axes(right, ("Share of simulated people", 0, limit), ("Estimate (%)", 0, 100))
    low, high = medians[:, adjustments]
    return (
        f"After {say_count(adjustments, 'adjustment')}, the model's medians are {low:.0f} and "
        f"{high:.0f}. People's were {people[0]} and {people[1]}."
    )


explore(
    draw_anchoring,
    {
        "adjustments": slider("Adjustments", 0, 40, value=3),
        "posterior_sd": ladder("Posterior's SD", crowds, value=12),
    },
    panels=[1.7, 1],
)

# %% [markdown]
# 1. How many adjustments bring the model closest to people? What happens after 40?
# 2. At 10 adjustments, compare an SD of 5 (an expert) with an SD of 20 (a novice).
#
# <details><summary><b>Answers</b></summary>
#
# 1. Six (26 and 47) or seven (28 and 45). After 40 both groups say 35: the chains have forgotten their starts.
# 2. The expert's medians are 33 and 37, and the novice's 26 and 46. A steep hill refuses steps in the wrong direction, so with the same step size, knowledge shortens the burn-in.
#
# </details>

# %% [markdown]
# ## Where the model fails
#
# We chose a centre, an SD, a step size and a number of adjustments, all to match two medians. A duller rule matches them with two numbers: take 0.36 of the anchor, and add 21.5. So a short chain *can* produce anchoring, but this is no evidence that people run one.
#
# "Bayesian, but with few samples" could excuse almost any error, so the theory needs riskier tests. If people stop early to save effort, then the stakes should matter. Tversky and Kahneman report that paying for accuracy did not reduce the bias. Lieder and colleagues (2018a) argue that their full model explains when such rewards help, and when they do not.
#
# They also tested a new prediction (2018b). In two experiments, people adjusted less when time was costly, and more when errors were. That supports a trade between speed and accuracy, though other methods might make it too.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: one step by hand
#
# A coin gave 3 heads and 1 tail, and your prior is uniform. The walker stands at $\theta = 0.7$ and proposes $\theta = 0.4$. What is the probability that she accepts?

# %%
# BEGIN SOLUTION
chance_of_moving = (0.4**3 * 0.6) / (0.7**3 * 0.3)
# END SOLUTION
check("15-one-step", chance_of_moving)

# %% [markdown] tags=["solution"]
# **Solution.** The proposal scores $0.4^3 \times 0.6 = 0.0384$, and her present position $0.7^3 \times 0.3 = 0.1029$. The move is downhill, so she accepts with probability 0.0384 / 0.1029 = 0.373.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "15-one-step",
    chance_of_moving,
    hint="Score both values of θ, and compare the proposal's score with the present one.",
    praise="You never needed the total of all the scores.",
    mistakes=[
        (1 / chance_of_moving, "The ratio is upside down: the proposal's score goes on top."),
        (1.0, "Only uphill moves are certain. Which of the two scores is higher?"),
        (0.0, "A walker who never went downhill would find the peak, and not the posterior."),
        (0.4**3 * 0.6, "That is the proposal's score. Compare it with the present score."),
        (0.4 / 0.7, "That is the ratio of the two θs. You need the ratio of their scores."),
        (coin_score(0.4) / coin_score(0.7), "That is for 6 heads and 4 tails. This coin differs."),
    ],
)

# %% [markdown]
# ### Exercise 2: a Gibbs sweep by hand
#
# The shape in the mist has $r = 0.6$. The sampler stands at a size of 1 and a distance of −2. It redraws the size, and the draw happens to land one SD above the mean of its conditional distribution. Next it will redraw the distance. Give a list: `[the new size, the mean of the distance's conditional distribution]`.

# %%
# BEGIN SOLUTION
new_size = 0.6 * -2 + np.sqrt(1 - 0.6**2)
size_and_mean = [new_size, 0.6 * new_size]
# END SOLUTION
check("15-gibbs-sweep", size_and_mean)

# %% [markdown] tags=["solution"]
# **Solution.** Given the distance, size has mean 0.6 × −2 = −1.2 and SD $\sqrt{1 - 0.36} = 0.8$, so the new size is −0.4. The distance is then drawn given that *new* size, around 0.6 × −0.4 = −0.24.

# %% tags=["key"]
answer_key(
    "15-gibbs-sweep",
    size_and_mean,
    hint="Find the mean and SD of size, given the distance. Then swap the two unknowns' roles.",
    praise="The old size played no part: each draw depends only on the other unknown.",
    mistakes=[
        ([-0.4, 0.6], "The size is right. Gibbs sampling always uses the newest value."),
        ([-0.56, -0.336], "You added the variance. The SD is its square root."),
        ([-0.2, -0.12], "Knowing the distance leaves the size with an SD of less than 1."),
        ([1.4, 0.84], "The new size depends on the distance, and not on the old size."),
        ([-1.2, -0.72], "That size is the conditional mean. The draw landed one SD above it."),
    ],
)

# %% [markdown]
# ### Exercise 3: lopsided proposals
#
# Write a function that returns the Metropolis–Hastings probability of accepting a move. `q_out` is the probability of proposing the new hypothesis from the old one, and `q_back` that of proposing the old from the new.


# %%
def acceptance(old_score, new_score, q_out, q_back):
    # BEGIN SOLUTION
    return min(1.0, new_score / old_score * q_back / q_out)
    # END SOLUTION


check("15-hastings", acceptance)

# %% [markdown] tags=["solution"]
# **Solution.** Multiply the ratio of the scores by `q_back / q_out`, and cap the result at 1. A move that is proposed too often is accepted less often, so the traffic still balances.

# %% tags=["key"]
answer_key(
    "15-hastings",
    acceptance,
    trials=[
        (0.4, 0.1, 0.5, 0.5),
        (0.2, 0.3, 0.8, 0.2),  # uphill, yet not certain
        (0.1, 0.5, 0.3, 0.6),
        (5.0, 2.0, 0.4, 0.6),
        (0.5, 0.4, 0.2, 0.35),  # downhill, yet certain
        (0.2, 0.3, 0.5, 0.5),
        (0.1, 0.6, 0.7, 0.3),  # certain, though the way back is seldom proposed
        (0.3, 0.3, 0.9, 0.4),
        (0.008, 0.003, 0.07, 0.01),
    ],
    hint="Multiply two ratios, and remember that the result is a probability.",
    praise="With that correction, even a biased way of thinking up ideas can reach the posterior.",
    mistakes=[
        (
            lambda old, new, out, back: min(1.0, new / old),
            "That is Metropolis's rule, which ignores how lopsided the proposals are.",
        ),
        (
            lambda old, new, out, back: min(1.0, new / old * out / back),
            "The correction is upside down. A move that is often proposed should be penalised.",
        ),
        (
            lambda old, new, out, back: new / old * back / out,
            "The ratio is right, but a probability cannot exceed 1.",
        ),
        (
            lambda old, new, out, back: 1.0 if new > old else min(1.0, new / old * back / out),
            "With lopsided proposals, even an uphill move can be refused.",
        ),
        (
            lambda old, new, out, back: min(1.0, new / old) * back / out,
            "Multiply the two ratios first, and only then cap the result at 1.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: how long must it run?
#
# After burn-in, a trial run of 5,000 steps has an effective sample size of 200. The posterior's SD is 0.3. How many steps after burn-in, in all, would bring the standard error of the mean down to 0.01?

# %%
# BEGIN SOLUTION
steps_needed = (0.3 / 0.01) ** 2 * (5000 / 200)
# END SOLUTION
check("15-run-length", steps_needed)

# %% [markdown] tags=["solution"]
# **Solution.** We need $0.3 / \sqrt{n_\text{effective}} = 0.01$, so $n_\text{effective} = 900$. Each effective sample costs 5,000 / 200 = 25 steps, which makes 22,500.

# %% tags=["key"]
answer_key(
    "15-run-length",
    steps_needed,
    hint="How many independent samples would do? And how many steps is each one worth?",
    praise="Halving that error would take four times as many steps.",
    mistakes=[
        (900.0, "That many independent samples would do, but a chain's steps are correlated."),
        (30.0 * 25, "The error falls with the square root of the sample size. Undo the root."),
        (steps_needed - 5000, "That is the number of extra steps. Give the total."),
    ],
)

# %% [markdown]
# ### Exercise 5: how long does a percept last?
#
# Suppose that a viewer's posterior for a Necker cube is 0.8 "from above" and 0.2 "from below". Each second, with probability 0.5, her visual system proposes the other reading, and then applies the Metropolis rule. (These numbers are illustrative.)
#
# On average, for how many seconds does each reading last? Give a list: `[from above, from below]`. You will need one fact: if something has probability $x$ each second, the average wait for it is $1 / x$ seconds.

# %%
# BEGIN SOLUTION
seconds_seen = [1 / (0.5 * 0.2 / 0.8), 1 / (0.5 * 1)]
# END SOLUTION
check("15-percept", seconds_seen)

# %% [markdown] tags=["solution"]
# **Solution.** Leaving "from above" takes a proposal (0.5) and a downhill acceptance (0.2 / 0.8), so it has probability 0.125 and takes 8 seconds. Leaving "from below" is uphill, so it has probability 0.5 and takes 2. She sees the cube from above for 8 seconds in every 10, which is her posterior.

# %% tags=["key"]
answer_key(
    "15-percept",
    seconds_seen,
    hint="A switch must be proposed and then accepted. Find its probability in each direction.",
    praise="The time spent on each reading is in proportion to its posterior probability.",
    mistakes=[
        (seconds_seen[::-1], "The more probable reading should last longer. Check the order."),
        ([4.0, 1.0], "A switch is not proposed every second."),
        ([0.125, 0.5], "Those are the probabilities of switching. Turn them into waits."),
        ([8.0, 0.5], "An uphill move cannot be accepted with a probability above 1."),
        ([10.0, 2.5], "Acceptance depends on the ratio of two posteriors, not on one alone."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Perhaps people run no chain at all, and simply take the anchor as a hint: why else would the experimenter mention it? What would you measure to tell the two accounts apart?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Vary the two things separately. A hint should count for less when it is plainly random, which is why the wheel was spun in full view. A chain's start should count for less when there is more time to think, wherever it came from. Both accounts predict that experts are swayed less, so that test would settle nothing.

# %% [markdown]
# ## Recap
#
# - Grids grow too fast to use, but samples can stand in for a posterior.
# - Metropolis–Hastings needs only ratios of scores. Gibbs sampling needs only the distribution of each unknown given the rest.
# - Drop the burn-in, count effective samples, and compare several chains. These checks can expose a bad run, but cannot prove a good one.
# - A sampler that stops early matches probabilities and clings to its anchor. Whether that is why people do so is an open question.
#
# In [lesson 16](16_topic_models.ipynb), Gibbs sampling reads half a century of speeches and works out what they are about.
#
# ### When to reach for PyMC and ArviZ
#
# Write your own sampler to learn, or when the sampler *is* your theory. To analyse real data with more than a few continuous unknowns, use a library. In **PyMC** you state the priors and the likelihood, and it runs several chains, using the slope of the hill to aim its proposals. **ArviZ** draws the traces, and computes more careful versions of the effective sample size and R-hat.
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 5 covers MCMC.
# - Vul, E., Goodman, N. D., Griffiths, T. L., & Tenenbaum, J. B. (2014). One and done? Optimal decisions from very few samples. *Cognitive Science*, 38, 599–637.
# - Lieder, F., Griffiths, T. L., Huys, Q. J. M., & Goodman, N. D. (2018a). The anchoring bias reflects rational use of cognitive resources. *Psychonomic Bulletin & Review*, 25, 322–349.
# - Lieder, F., Griffiths, T. L., Huys, Q. J. M., & Goodman, N. D. (2018b). Empirical evidence for resource-rational anchoring and adjustment. *Psychonomic Bulletin & Review*, 25, 775–784.
# - Gershman, S. J., Vul, E., & Tenenbaum, J. B. (2012). Multistability and perceptual inference. *Neural Computation*, 24, 1–24.
# - Tversky, A., & Kahneman, D. (1974). Judgment under uncertainty: Heuristics and biases. *Science*, 185, 1124–1131.
