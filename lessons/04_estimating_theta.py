# %% [markdown]
# # 4. Estimating θ: a belief with a width
#
# **How can you learn a number, and also know how well you know it?**
#
# One café has served you two good coffees out of two. Another has served you 45 out of 50. The first has the better record, yet you may well trust the second more. So your mind seems to hold more than a best guess. In this lesson we build a belief that holds a guess and its uncertainty together.
#
# By the end of this lesson you will be able to:
#
# - say what maximum likelihood is, and the two ways in which it goes wrong;
# - tell a density from a probability;
# - find the posterior for an unknown chance, on a grid and by formula;
# - summarise that posterior, and predict with it.
#
# *About 80 minutes. Builds on [lesson 3](03_two_coins.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np
from scipy import special

from bayescog_helpers import (
    Beta,
    bars,
    check,
    choice,
    curve,
    dots,
    explore,
    figure,
    guide,
    headroom,
    ladder,
    load_data,
    say_count,
    say_probability,
    set_axes,
    shade,
    show_source,
    show_table,
    slider,
    write,
)

# %% [markdown]
# ## A thumbtack
#
# Flick a thumbtack (a drawing pin) across a table. It lands point up, which we shall call *heads*, or point down, *tails*. As in lesson 3, write $\theta$ for its probability of heads. This time nobody tells you that $\theta$ is one of two values. It could be anything from 0 to 1.
#
# > **Predict first.** What is the probability that the next flip is heads, after each of these? Write your answers down.
# >
# > 1. H H
# > 2. H H H H H H H H H H

# %% [markdown]
# ## A first try: maximum likelihood
#
# The likelihood has not changed. A sequence $d$ with $N_H$ heads and $N_T$ tails, $N$ flips in all, has probability
#
# $$P(d \mid \theta) = \theta^{N_H}\,(1 - \theta)^{N_T}.$$
#
# The classical recipe is to pick the $\theta$ that makes the data most probable. This is the **maximum-likelihood estimate**, or MLE. It is written $\hat\theta = \arg\max_\theta P(d \mid \theta)$: "theta hat is the $\theta$ at which the likelihood is largest". Let us try 1,001 values. NumPy's `argmax` gives the position of the largest entry in an array.


# %%
def likelihood(theta, heads, tails):
    return theta**heads * (1 - theta) ** tails


candidates = np.linspace(0, 1, 1001)  # 0, 0.001, 0.002, ..., 1
for n_heads, n_tails in [(7, 3), (2, 1), (10, 0), (2, 0)]:
    best = candidates[likelihood(candidates, n_heads, n_tails).argmax()]
    print(f"Heads {n_heads:2}, tails {n_tails}: the MLE is {best:.3f}")

# %% [markdown]
# Each winner is the plain share of heads, $\hat\theta = N_H / N$, and calculus shows that this holds for any sequence of one flip or more. That is often sensible. As an account of learning, though, it has two problems.
#
# 1. **It leaps to certainty.** After H H it says that $\hat\theta = 1$: tails will *never* happen. It says exactly the same after two heads as after two thousand.
# 2. **It has no place for what you already know.** If an ordinary coin gave H H H, you would still think it roughly fair. The MLE treats the coin and the tack alike. That is deliberate: classical, or **frequentist**, statistics avoids priors so as to be objective. A scientist may want that, but a mind with three observations cannot afford it.
#
# Bayes' rule mends both. We deal with the first here, and the second in [lesson 5](05_conjugate_priors.ipynb).

# %% [markdown]
# ## From two hypotheses to eleven
#
# Instead of choosing one $\theta$, treat each value as a hypothesis. Start with eleven of them, 0, 0.1, …, 1, each with a prior of 1/11. An evenly spaced set of hypotheses is called a **grid**.
#
# Suppose that you see H H T. For $\theta = 0.7$, the likelihood is 0.7 × 0.7 × 0.3 = 0.147. The eleven likelihoods add up to 0.825. The equal priors cancel, so the posterior for 0.7 is 0.147 / 0.825 = 0.178. Here is the whole Bayes table.


# %%
def grid_posterior(thetas, heads, tails):
    prior = 1 / len(thetas)
    scores = prior * likelihood(thetas, heads, tails)
    return scores / scores.sum()


eleven = np.linspace(0, 1, 11)
show_table(
    {
        "θ": [f"{theta:.1f}" for theta in eleven],
        "Prior": 1 / 11,
        "Likelihood of H H T": likelihood(eleven, heads=2, tails=1),
        "Posterior": grid_posterior(eleven, heads=2, tails=1),
    }
)

# %% [markdown]
# Lesson 3's two coins are still here, in the rows for 0.5 and 0.9, with the same likelihoods as before. They merely have more rivals. The best hypothesis gets less than a fifth of the belief, which seems right after only three flips.

# %% [markdown]
# ### Explorer: from eleven hypotheses to a continuum
#
# But why should $\theta$ not be 0.65, or 0.651? We can make the grid as fine as we like. The first panel shows each hypothesis's posterior probability. The second shows the same bars, each divided by its width (the gap between neighbouring hypotheses).
#
# > **Predict first.** With 11 hypotheses, the best has probability 0.178. What will the best have when there are 101?


# %%
# Explorer: from eleven hypotheses to a continuum (click to see the drawing code)
samples = {
    "2 heads, 1 tail": (2, 1),
    "7 heads, 3 tails": (7, 3),
    "10 heads, 0 tails": (10, 0),
    "130 heads, 70 tails": (130, 70),
}


def draw_grid(left, right, hypotheses, sample):
    heads, tails = samples[sample]
    thetas, width = np.linspace(0, 1, hypotheses), 1 / (hypotheses - 1)
    belief = grid_posterior(thetas, heads, tails)
    smooth = np.linspace(0, 1, 201)
    limit = Beta(heads + 1, tails + 1).pdf(smooth)
    look = {"width": width, "alpha": 0.45, "linewidth": 0.6}
    bars(left, thetas, belief, "posterior", "posterior on the grid", **look)
    bars(right, thetas, belief / width, "posterior", **look)
    curve(right, smooth, limit, "posterior", "limit of ever finer grids")
    tallest = grid_posterior(eleven, heads, tails).max()
    set_axes(left, ("θ", -0.06, 1.06), (0, 1.15 * tallest), "Probability")
    set_axes(right, ("θ", -0.06, 1.06), (0, 1.15 * limit.max()), "Probability ÷ width")
    return (
        f"With {hypotheses} hypotheses, the tallest bar has probability {belief.max():.3f}. "
        f"Divided by its width of {width:g}, that is {belief.max() / width:.2f}."
    )


explore(
    draw_grid,
    {
        "hypotheses": ladder("Hypotheses", [11, 21, 26, 41, 51, 101, 201], value=11),
        "sample": choice("Flips you saw", list(samples)),
    },
    panels=2,
)

# %% [markdown]
# 1. Raise **Hypotheses** to 101, and then to 201. What happens in each panel?
# 2. The bars in the second panel rise above 1. Why is that allowed?
# 3. Choose 130 heads and 70 tails. Are 11 hypotheses enough? Are 101?
#
# <details><summary><b>Answers</b></summary>
#
# 1. In the first panel the bars sink towards zero: the best has 0.018, and then 0.009. The same total belief is shared among more and more hypotheses. In the second they settle on a curve, with a peak of 1.78.
# 2. Their heights are not probabilities. Height × width is, so it is their *areas* that must add up to 1.
# 3. With 11, the grid steps right over the peak at 0.65. With 101 it follows the curve closely. The more data you have, the finer your grid must be.
#
# </details>

# %% [markdown]
# ## Density is not probability
#
# The curve in the second panel is a **probability density**: probability per unit of $\theta$. We write densities with a small $p$, and keep the capital $P$ for probabilities.
#
# Think of population density. A city may have 5,000 people per square kilometre, yet nobody lives on a single mathematical point. To count people, you multiply the density by an area. In the same way, any one exact value of $\theta$ has probability zero, and **the probability of a range of values is the area under the curve**.
#
# The sign for such an area is $\int$, the **integral**. Read $\int_0^1 \ldots\, d\theta$ as "cut the range from 0 to 1 into thin bars of width $d\theta$, and add up their areas". (This $d$ has nothing to do with the data.) Bayes' rule keeps its shape, with an integral in place of the sum:
#
# $$p(\theta \mid d) = \frac{P(d \mid \theta)\, p(\theta)}{P(d)}, \qquad P(d) = \int_0^1 P(d \mid \theta)\, p(\theta)\, d\theta.$$

# %% [markdown]
# ## A formula for the curve
#
# Our prior favours no value over another. As a density it is level, $p(\theta) = 1$, and is called the **uniform**, or **flat**, **prior**. Multiplying by 1 changes nothing, so the posterior is just the likelihood, scaled to have an area of 1:
#
# $$p(\theta \mid d) = \frac{\theta^{N_H}\, (1-\theta)^{N_T}}{\text{area under the likelihood}}.$$
#
# For H H T, the area under $\theta^2 (1-\theta)$ is 1/12. So the density at 0.7 is 12 × 0.147 = 1.764.
#
# A curve of this kind is a **Beta distribution**, written Beta($a$, $b$). Its two **parameters**, the numbers that pick out one curve from the family, are
#
# $$a = N_H + 1, \qquad b = N_T + 1.$$
#
# The + 1 is only a convention of naming. H H T gives Beta(3, 2), and no data at all gives Beta(1, 1), the uniform prior.
#
# You never have to work out the area yourself. It is called the **Beta function**, $B(a, b)$, and Python has it as `special.beta`.
#
# <details><summary>Optional: the Beta and Gamma functions</summary>
#
# The **Gamma function**, $\Gamma$, extends the **factorial** (4! = 4 × 3 × 2 × 1, and 0! = 1) to numbers that are not whole. It is an area too, $\Gamma(x) = \int_0^\infty y^{x-1} e^{-y}\, dy$ for $x > 0$, and it climbs by the rule $\Gamma(x + 1) = x\,\Gamma(x)$. For a positive whole number, $\Gamma(x) = (x-1)!$. The Beta function is built from it:
#
# $$B(a, b) = \int_0^1 \theta^{a-1} (1-\theta)^{b-1}\, d\theta = \frac{\Gamma(a)\,\Gamma(b)}{\Gamma(a+b)}.$$
#
# So the area under our likelihood is $N_H!\, N_T! \,/\, (N + 1)!$. For H H T, that is 2! × 1! / 4! = 1/12.
#
# </details>
#
# The grid, the formula and the package's `Beta` should all agree on 1.764.


# %%
def posterior_density(theta, heads, tails):
    return likelihood(theta, heads, tails) / special.beta(heads + 1, tails + 1)


print(f"Grid of 1,001: {grid_posterior(candidates, 2, 1)[700] / 0.001:.3f}")  # bar ÷ width
print(f"Formula:       {posterior_density(0.7, 2, 1):.3f}")
print(f"Package:       {Beta(3, 2).pdf(0.7):.3f}")  # pdf: probability density function

# %% [markdown]
# ## Summing up a posterior
#
# Sometimes you must give a short answer. There are three common ones.
#
# **The peak.** The value with the highest posterior density is the **mode**, or **MAP** (maximum a posteriori) estimate. With a uniform prior it is the MLE again, $N_H / N$, provided that there has been at least one flip.
#
# **The balance point.** The **posterior mean** averages all values of $\theta$, each weighted by how much you believe it. In our table of eleven, that is 0.1 × 0.011 + 0.2 × 0.039 + … + 0.9 × 0.098 = 0.596. Ever finer grids close in on 3/5. The rule is to add one head and one tail, and then take the share:
#
# $$\text{posterior mean} = \frac{N_H + 1}{N + 2} = \frac{a}{a + b}.$$
#
# <details><summary>Optional: where the rule comes from</summary>
#
# The mean is $\int_0^1 \theta\; p(\theta \mid d)\, d\theta$. Multiplying the curve by $\theta$ raises $a$ by one, so this area is $B(a + 1, b) / B(a, b)$. By the Gamma function's climbing rule, everything cancels except $a / (a + b)$.
#
# </details>
#
# **A range.** A 95% **credible interval** holds 95% of the area. We use the central one, which leaves out 2.5% at each end. It means what it seems to mean: given the model and the data, $\theta$ lies inside with probability 0.95.
#
# The package's `Beta` knows all three, and can find any other area.
#
# | With `belief = Beta(a, b)` | You get |
# | :-- | :-- |
# | `belief.mode` and `belief.mean`, with no brackets | the MAP and the mean |
# | `belief.interval(0.95)` | the two ends of the credible interval |
# | `belief.pdf(x)` | the curve's height at `x` |
# | `belief.cdf(x)` | the area to the left of `x` |
#
# The whole area is 1. So the probability that $\theta$ is *above* 0.9, the area to the right, is `1 - belief.cdf(0.9)`.

# %%
after_ten_heads = Beta(10 + 1, 0 + 1)
lower_end, upper_end = after_ten_heads.interval(0.95)

print(f"MAP: {after_ten_heads.mode:.3f}")
print(f"Posterior mean: {after_ten_heads.mean:.3f}, which is 11/12")
print(f"95% credible interval: {lower_end:.3f} to {upper_end:.3f}")
print(f"P(θ > 0.9): {1 - after_ten_heads.cdf(0.9):.3f}")

# %% [markdown]
# ### Explorer: a belief and its summaries
#
# The diamond marks the peak, the triangle sits under the balance point, and the shaded area is the credible interval.
#
# > **Predict first.** The explorer opens on 7 heads and 3 tails. With ten times the data, 70 and 30, will the interval be a half, a third or a tenth as wide?


# %%
# Explorer: a belief and its summaries (click to see the drawing code)
def draw_summaries(ax, heads, tails, percent):
    belief = Beta(heads + 1, tails + 1)
    low, high = belief.interval(percent / 100)
    smooth, inside = np.linspace(0, 1, 401), np.linspace(low, high, 100)
    density = posterior_density(smooth, heads, tails)
    curve(ax, [0, 1], 1, "prior", "prior", zorder=3)
    curve(ax, smooth, density, "posterior", "posterior")
    shade(ax, inside, posterior_density(inside, heads, tails), "posterior", "credible interval")
    peak = np.nan if belief.mode is None else belief.mode
    on_top = {"clip_on": False, "zorder": 4, "markersize": 12}
    dots(ax, peak, posterior_density(peak, heads, tails), "posterior", "MAP", marker="D", **on_top)
    dots(ax, belief.mean, 0, "posterior", "posterior mean", marker="^", **on_top)
    set_axes(ax, ("θ", 0, 1), ("Density", 0, headroom(density.max(), least=5)))
    ax.tick_params(axis="x", pad=6)
    about_peak = "There is no single peak" if belief.mode is None else f"The MAP is {peak:.3f}"
    return (
        f"The posterior is Beta({heads + 1}, {tails + 1}). {about_peak}, and the mean is "
        f"{belief.mean:.3f}. The {percent}% interval runs from {say_probability(low)} to "
        f"{say_probability(high)}, a width of {round(high, 3) - round(low, 3):.3f}."
    )


explore(
    draw_summaries,
    {
        "heads": slider("Heads", 0, 70, value=7),
        "tails": slider("Tails", 0, 70, value=3),
        "percent": slider("Interval (%)", 50, 99, value=95),
    },
)

# %% [markdown]
# 1. Try 70 heads and 30 tails. How much narrower is the interval?
# 2. Compare the two cafés: 2 heads and 0 tails, then 45 and 5. Which has the higher MAP, and which the higher mean?
# 3. Set both counts to 0. Which summary stops making sense?
#
# <details><summary><b>Answers</b></summary>
#
# 1. About a third as wide: 0.177 against 0.501. As a rule, it takes four times the data to halve the width.
# 2. The first café has the higher MAP (1.000 against 0.900), but the second has the higher mean (0.885 against 0.750). After only two coffees, many poor values of $\theta$ are still believable, and they drag the mean down. (When the peak is at the very edge, a central interval leaves it out.)
# 3. The MAP, because a flat curve has no peak. The mean is 0.500, and the interval covers nearly everything.
#
# </details>

# %% [markdown]
# ## Predicting: let every hypothesis vote
#
# What is the probability that the *next* flip is heads? Each hypothesis gives its own answer, namely $\theta$. So let them all vote, with each vote weighted by the posterior. This is **hypothesis averaging**, and the prediction that it gives is the **posterior predictive**.
#
# For one flip, that weighted average of $\theta$ is exactly the posterior mean, $(N_H + 1) / (N + 2)$. After H H it is 3/4, and after ten heads 11/12. Confidence grows with the evidence, and tails never become impossible. How do these compare with your own answers?
#
# The same vote predicts anything else. Each hypothesis says that a run of $k$ more heads has probability $\theta^k$, so we average that.

# %%
fine_grid = (np.arange(1000) + 0.5) / 1000  # the middles of 1,000 thin bars


def chance_of_run(length, heads, tails):
    return np.sum(fine_grid**length * grid_posterior(fine_grid, heads, tails))


print(f"One more head after H H:        {chance_of_run(1, heads=2, tails=0):.3f}")
print(f"One more head after ten heads:  {chance_of_run(1, heads=10, tails=0):.3f}")

# %% [markdown]
# ### Explorer: is one number enough?
#
# It is tempting to keep only the posterior mean and throw the curve away. This explorer compares three forecasters. The full forecast lets the whole posterior vote. The others each keep one number, the mean or the MLE, and treat it as the true $\theta$.
#
# > **Predict first.** Two tacks have the same posterior mean, 0.75. You have seen one give 2 heads and 0 tails, and the other 59 heads and 19 tails. Which is likelier to give ten heads in a row now, or is it a tie?


# %%
# Explorer: is one number enough? (click to see the drawing code)
def draw_forecasts(left, right, heads, tails):
    smooth, lengths = np.linspace(0, 1, 201), np.arange(11)
    density = posterior_density(smooth, heads, tails)
    mean, mle = Beta(heads + 1, tails + 1).mean, heads / (heads + tails)
    whole = [chance_of_run(length, heads, tails) for length in lengths]
    curve(left, smooth, density / density.max(), "posterior", "posterior", tint=True)
    curve(right, lengths, whole, "prediction", "full forecast", marker="P", size=8, zorder=3)
    for estimate, role, name, marker in [
        (mean, "rival", "mean only", "X"),
        (mle, "neutral", "MLE only", "s"),
    ]:
        look = {"marker": marker, "markersize": 7, "linewidth": 1.5}
        curve(left, [estimate, estimate], [0, 1.06], role, markevery=[1], **look)
        curve(right, lengths, estimate**lengths, role, name, **look)
    set_axes(left, ("θ", -0.02, 1.08), ("Density (scaled to fit)", 0, 1.12), "Belief", yticks=[])
    across = "Length of the run", -0.3, 10.4
    set_axes(right, across, ("Probability", -0.04, 1.12), "Forecast of a run of heads")
    return (
        f"After {say_count(heads, 'head')} and {say_count(tails, 'tail')}, ten more heads in a "
        f"row have probability {say_probability(whole[10])} by the full forecast, "
        f"{say_probability(mean**10)} by the mean alone, and "
        f"{say_probability(mle**10) if tails else 'exactly 1'} by the MLE."
    )


explore(
    draw_forecasts,
    {"heads": slider("Heads", 1, 60, value=2), "tails": slider("Tails", 0, 60, value=0)},
    panels=[2, 3],
)

# %% [markdown]
# 1. For which lengths of run does "mean only" agree with the full forecast?
# 2. Set 59 heads and 19 tails. Was your prediction right?
# 3. When does it do little harm to keep a single number?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Only for a single flip (and for none). For ten it says 0.056, where the full forecast says 0.231.
# 2. The barely tested tack is much likelier to do it: 0.231 against 0.067. Its $\theta$ might really be near 1, and those hypotheses vote strongly for a long run. The mean cannot tell the two tacks apart.
# 3. When the posterior is narrow. With plenty of data, the three forecasts nearly coincide.
#
# </details>
#
# The vision scientist David Marr (1982) urged a **principle of least commitment**: avoid any step that you may later have to undo. Collapsing a posterior to one number is such a step. Keep the distribution, and summarise it only when you must act.

# %% [markdown]
# ## Real tacks and real coins
#
# Beckett and Diaconis (1994) report 2,880 flicks of real thumbtacks. Bartoš and colleagues (2023) had 48 people toss coins 350,757 times, noting which side was up before each toss as well as after.
#
# > **Predict first.** Is a tack fair? Is a coin? And does a coin care which side it started on?
#
# Each question has its own $\theta$, and we treat it as we did H H T: count, and add 1 to each count.

# %%
# The counts, and the posterior for each (click to see the code)
tacks, coins = load_data("beckett_diaconis_tacks"), load_data("bartos_coin_flips")
successes = np.array([(tacks.point_up * tacks.runs).sum(), *coins["count"]])
trials = np.array([9 * tacks.runs.sum(), *coins.flips])
real = Beta(1, 1).update(heads=successes, tails=trials - successes)  # three posteriors at once

show_table(
    {
        "Outcome": ["tack: point up", "coin: heads", "coin: same side as it started"],
        "Count": [f"{k:,} of {n:,}" for k, n in zip(successes, trials, strict=True)],
        "Posterior": [f"Beta({a:.0f}, {b:.0f})" for a, b in zip(real.a, real.b, strict=True)],
        "95% from": real.interval(0.95)[0],
        "to": real.interval(0.95)[1],
    },
    digits=4,
)
show_source(tacks)
show_source(coins)


# %%
# Figure: three real posteriors (click to see the drawing code)
def draw_real(left, right):
    for row, ax, name in [(0, left, "point up"), (1, right, "heads"), (2, right, "same side")]:
        belief = Beta(real.a[row], real.b[row])
        around = belief.mean + belief.sd * np.linspace(-5, 5, 201)
        inside, peak = np.linspace(*belief.interval(0.95), 100), belief.pdf(belief.mean)
        curve(ax, around, belief.pdf(around), "posterior", "posterior")
        shade(ax, inside, belief.pdf(inside), "posterior", "95% credible interval")
        write(ax, belief.mean, 1.15 * peak, name, backgroundcolor="white")
        set_axes(ax, y=("Density", 0, 1.3 * peak))
    guide(left, x=0.5, label="θ = 0.5")
    guide(right, x=0.5)
    set_axes(left, ("θ", 0.45, 0.75), title="Tacks")
    ticks = [0.495, 0.5, 0.505, 0.51]
    set_axes(right, ("θ", 0.495, 0.513), title="Coins (a much finer scale)", xticks=ticks)
    return (
        f"Tacks land point up with probability {real.mean[0]:.3f}. Coins land heads with "
        f"probability {real.mean[1]:.3f}, but on their starting side with {real.mean[2]:.3f}."
    )


figure(draw_real, panels=2, height=3.2)

# %% [markdown]
# So a tack is far from fair. Coins show no preference for heads, since 0.5 sits well inside the interval, but they do care how they started. The excess is under one percentage point, and only an enormous sample could make the posterior narrow enough to show it.

# %% [markdown]
# ## Where the model fails
#
# **As an account of the tacks.** We pooled all 2,880 flicks, as if they shared one $\theta$. In fact they came in 320 runs of nine, with different tacks, people and surfaces. We can test the assumption with a prediction: how many runs should have been nine heads out of nine?

# %%
# Averaging θ⁹ over the tacks' posterior (click to see the code)
nine_of_nine = Beta(real.a[0], real.b[0]).predictive(9)[9]
print(f"Runs of nine heads expected: {tacks.runs.sum() * nine_of_nine:.1f}")
print(f"Runs of nine heads observed: {tacks.runs[9]}")

# %% [markdown]
# There were nearly three times too many. The simplest explanation is that some runs had a higher $\theta$ than others. Nine flicks in one run then tell you mostly about that run. So we have less information than we thought, and **our interval for the tacks is too narrow**. (The same caution applies to the same-side effect, which varied from person to person.) A posterior measures uncertainty *within* a model, and cannot warn you that the model is wrong. [Lesson 6](06_beta_binomial_urn.ipynb) makes the repair.
#
# **As an account of people.** Lesson 3's students said how sure they were that a coin favoured heads. They gave a median of 0.60 after 3 heads and 2 tails, and the same 0.60 after 19 and 14. A learner who tracks the width of her belief is surer after the larger sample: our posterior's area above 0.5 rises from 0.66 to 0.80. (The students had been told that $\theta$ was 0.4 or 0.6, which should make the rise steeper still.) Their confidence followed the share of heads, which is all that the MLE keeps of a sample, and made too little of its size.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. Use the uniform prior unless told otherwise.
#
# ### Exercise 1: the next flip, by hand
#
# A bottle top lands heads 6 times and tails once. What is the probability that its next flip is heads? Give one number between 0 and 1.

# %%
# BEGIN SOLUTION
next_is_heads = (6 + 1) / (7 + 2)
# END SOLUTION
check("04-next-flip", next_is_heads)

# %% [markdown] tags=["solution"]
# **Solution.** The posterior is Beta(7, 2). The probability of heads is its mean, 7 / 9 = 0.778.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "04-next-flip",
    next_is_heads,
    hint="Find the posterior's a and b. Which summary predicts the next flip?",
    praise="A little less than the share of heads, because seven flips leave room for doubt.",
    mistakes=[
        (6 / 7, "That is the posterior's peak, the MAP. A prediction lets every θ vote."),
        (7 / 8, "You added 1 to the heads only. The uniform prior treats both sides alike."),
        (6 / 9, "The bottom of your fraction allows for the prior, but the top does not."),
        (2 / 9, "That is the probability of tails."),
    ],
)

# %% [markdown]
# ### Exercise 2: an area under the posterior
#
# In a taste test, a friend names the right cola 8 times and the wrong one 4 times. Let $\theta$ be her chance of being right. What is the posterior probability that $\theta$ is above 0.5? Use `Beta`, and give one number.

# %%
# BEGIN SOLUTION
area_above_half = 1 - Beta(8 + 1, 4 + 1).cdf(0.5)
# END SOLUTION
check("04-area", area_above_half)

# %% [markdown] tags=["solution"]
# **Solution.** The posterior is Beta(9, 5). `cdf(0.5)` is the area to the left of 0.5, which is 0.133, so the area to the right is 0.867. This weighs better than chance against *worse* than chance. It is not the probability that she can tell the colas apart, because our prior gave no weight to pure guessing, $\theta$ = 0.5 exactly. Lesson 8's method does, and by it these data slightly favour guessing.

# %% tags=["key"]
answer_key(
    "04-area",
    area_above_half,
    hint="A range's probability is an area. Check a and b, and which side of 0.5 you want.",
    praise="That weighs above 0.5 against below. Whether she is just guessing is for lesson 8.",
    mistakes=[
        (Beta(9, 5).cdf(0.5), "That is the area below 0.5. You want the rest."),
        (Beta(9, 5).pdf(0.5), "That is a density, the curve's height. A probability is an area."),
        (1 - Beta(9, 5).pdf(0.5), "pdf gives the curve's height. A probability is an area."),
        (1 - Beta(8, 4).cdf(0.5), "The Beta's a and b are not the bare counts. Mind the prior."),
        (Beta(8, 4).cdf(0.5), "Two slips: a and b are not the bare counts, and cdf looks left."),
        (9 / 14, "That is the chance that she is right next time, not that θ exceeds 0.5."),
        (8 / 12, "That is the MLE of θ, not the probability that θ exceeds 0.5."),
    ],
)

# %% [markdown]
# ### Exercise 3: a posterior mean for any prior
#
# Write a function that returns the posterior mean on a grid. `thetas` is an array of hypotheses, and `prior` is an array of their prior probabilities, which need not be equal. The likelihood is still $\theta^{N_H} (1 - \theta)^{N_T}$.


# %%
def posterior_mean(thetas, prior, heads, tails):
    # BEGIN SOLUTION
    scores = prior * thetas**heads * (1 - thetas) ** tails
    return np.sum(thetas * scores / scores.sum())
    # END SOLUTION


check("04-grid-mean", posterior_mean)

# %% [markdown] tags=["solution"]
# **Solution.** Multiply the prior by the likelihood, normalise, and use the result to weight the values of $\theta$.

# %% tags=["key"]
answer_key(
    "04-grid-mean",
    posterior_mean,
    trials=[
        ([0.5, 0.9], [0.8, 0.2], 2, 1),
        ([0.1, 0.3, 0.5, 0.7, 0.9], [0.4, 0.3, 0.15, 0.1, 0.05], 5, 2),
        ([0.2, 0.6, 1.0], [0.5, 0.3, 0.2], 3, 0),
        ([0.7, 0.0, 0.25, 0.1], [0.4, 0.1, 0.3, 0.2], 0, 4),
        ([0.8, 0.2, 0.5], [0.2, 0.3, 0.5], 2, 3),
    ],
    hint="Find the posterior first. Then add up each θ times its posterior probability.",
    praise="Three steps that work for any prior you can write down.",
    mistakes=[
        (lambda x, p, h, t: posterior_mean(x, 1, h, t), "You have left out the prior."),
        (
            lambda x, p, h, t: np.sum(x * p * likelihood(x, h, t)),
            "Your weights are prior × likelihood. They still need normalising.",
        ),
        (
            lambda x, p, h, t: x[np.argmax(p * likelihood(x, h, t))],
            "That is the MAP, the single best θ. The mean averages over all of them.",
        ),
        (
            lambda x, p, h, t: posterior_mean(x, p, h, t) / len(x),
            "The weights already add up to 1, so use a sum, not np.mean.",
        ),
        (
            lambda x, p, h, t: (h + 1) / (h + t + 2),
            "That formula holds only for the uniform prior over every θ. Use the grid.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: learning from what never happens
#
# Imagine a child who says "goed", and is never corrected. She just keeps hearing "went". Let $\theta$ be the chance that an adult says "went" when talking of going in the past. Suppose that she will drop "goed" once she is at least 95% sure that $\theta$ is above 0.9. (These numbers are illustrative.)
#
# How many times must she hear "went", with no exception? Give a whole number. A loop will help.

# %%
# BEGIN SOLUTION
heard = 0
while 1 - Beta(heard + 1, 1).cdf(0.9) < 0.95:
    heard += 1
examples_needed = heard
# END SOLUTION
check("04-went", examples_needed)

# %% [markdown] tags=["solution"]
# **Solution.** After $N$ examples her posterior is Beta($N$ + 1, 1). Its area above 0.9 is 0.948 at 27 examples and 0.953 at 28. A form's continued absence is evidence against it, and the evidence grows with every chance that it had to appear. A maximum-likelihood child would have been certain after one example.

# %% tags=["key"]
answer_key(
    "04-went",
    examples_needed,
    hint="For 0, 1, 2, ... examples, find the posterior's area above 0.9. Stop when it is enough.",
    praise="She can learn that a form is wrong without ever being corrected.",
    mistakes=[
        (examples_needed + 1, "One too many. Did you count the prior's 1 as an example?"),
        (examples_needed - 1, "That leaves her just short of 0.95."),
        (18, "That is when the posterior mean reaches 0.95. You need the area above 0.9."),
        (8, "That is when the posterior mean reaches 0.9. How sure is she that θ is above it?"),
        (9, "That is when the posterior mean passes 0.9. How sure is she that θ is above it?"),
        (35, "A central 95% interval leaves only 2.5% below it. She will put up with 5%."),
        (1, "That is when the MLE passes 0.9. She wants to be sure, so use the posterior's area."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Imagine a mind that stores only one number for each café: its best guess at $\theta$. What could it not do? What behaviour would convince you that a person, or a bee choosing between flowers, also keeps track of a width?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** It could not tell how far to move after a new observation: one bad coffee should matter much more after 2 visits than after 50. Nor could it tell which café is worth exploring. So give two options the same record but different amounts of experience, then add one disappointment to each, and see which preference shifts more. Note that keeping the whole posterior is cheap here: two counts are enough.

# %% [markdown]
# ## Recap
#
# - Maximum likelihood gives the share of heads. It leaps to certainty, and ignores what you knew before.
# - With a continuum of hypotheses, belief is a density, and probabilities are areas under it.
# - A uniform prior gives the posterior Beta($N_H$ + 1, $N_T$ + 1). The next flip is heads with probability $(N_H + 1)/(N + 2)$: 3/4 after two heads, and 11/12 after ten.
# - The width of a belief matters for prediction, and is only as trustworthy as the model.
#
# A uniform prior may do for a thumbtack, but you know far more about coins. [Lesson 5](05_conjugate_priors.ipynb) puts that knowledge in.
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 2.3 is the source of this lesson's argument.
# - Marr, D. (1982). *Vision*. The principle of least commitment is on page 106.
# - Bartoš, F., et al. (2023). Fair coins tend to land on the same side they started: Evidence from 350,757 flips. arXiv:2310.04153.
# - Beckett, L., & Diaconis, P. (1994). Spectral analysis for discrete longitudinal data. *Advances in Mathematics*, 103, 107–128.
