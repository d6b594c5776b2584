# %% [markdown]
# # 6. The Beta-binomial and Pólya's urn
#
# **When the past predicts the future, has the world changed, or have you?**
#
# A child who picked the red cup yesterday tends to pick it again today. Perhaps she always liked red, and you are finding that out. Or perhaps picking it made her like it. Yet these two theories can predict exactly the same behaviour.
#
# By the end of this lesson you will be able to:
#
# - predict a count of heads when $\theta$ is unknown;
# - simulate three different stories, and prove that they give one distribution;
# - tell *exchangeable* from *independent*;
# - detect hidden differences in real counts.
#
# *About 80 minutes. Builds on [lesson 5](05_conjugate_priors.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
from functools import lru_cache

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
    set_axes,
    shade,
    show_source,
    show_table,
    slider,
    write,
)

# %% [markdown]
# ## An urn that remembers
#
# An urn holds one red ball and one black ball. Draw one without looking. Put it back, *together with one new ball of the same colour*, so that the urn gains a ball. Do this ten times. This is **Pólya's urn**.
#
# > **Predict first.** How many of your ten draws will be red? Sketch the probability of each count from 0 to 10. Is it a hill, a valley, or something else?

# %% [markdown]
# ### Two draws, by hand
#
# Start small. The first draw is red with probability 1/2. If it is, the urn then holds two reds and a black, so the second is red with probability 2/3.
#
# | Draws | Probability | Reds |
# | :-- | :-- | --: |
# | red, red | 1/2 × 2/3 = 1/3 | 2 |
# | red, black | 1/2 × 1/3 = 1/6 | 1 |
# | black, red | 1/2 × 1/3 = 1/6 | 1 |
# | black, black | 1/2 × 2/3 = 1/3 | 0 |
#
# So 0, 1 and 2 reds each have probability 1/3. Keep your sketch for later.

# %% [markdown]
# ## Counting heads
#
# Compare an ordinary coin, whose probability of heads, $\theta$, is known. Write $k$ for a count of heads that has yet to happen, keeping $N_H$ for heads already seen. Any one sequence of $N$ flips with $k$ heads has probability $\theta^k (1-\theta)^{N-k}$. But several sequences share that count: two heads in three flips can be HHT, HTH or THH.
#
# The number of such orders is written $\binom{N}{k}$, "$N$ choose $k$", and Python finds it with `special.comb`. Multiplying by it gives the **binomial distribution**, for $k$ from 0 to $N$:
#
# $$P(k \mid \theta) = \binom{N}{k}\, \theta^k (1-\theta)^{N-k}.$$


# %%
def binomial(flips, theta):
    k = np.arange(flips + 1)
    return special.comb(flips, k) * theta**k * (1 - theta) ** (flips - k)


show_table({"Heads in two fair flips": [0, 1, 2], "Probability": binomial(2, theta=0.5)})

# %% [markdown]
# ## Three stories
#
# The fair coin favours the middle count, and the urn does not. To see why, we tell three stories about making flips. Each starts from two positive numbers, $a$ and $b$, and its function acts out one **round** of $N$ flips, with 1 for heads and 0 for tails.
#
# **Story 1: one hidden coin.** A factory makes bent coins, whose biases follow Beta($a$, $b$). Take one coin, and flip that same coin $N$ times. Taking a coin means **drawing** a $\theta$ from the Beta: picking a value at random, more often where the curve is high. `rng.beta` does that.


# %%
def flip(theta, rng):
    return 1 * (rng.random(np.shape(theta)) < theta)  # 1 with probability θ, and otherwise 0


def hidden_coin(a, b, flips, rng):
    theta = rng.beta(a, b)  # drawn once
    return [flip(theta, rng) for _ in range(flips)]


print("One round:", *hidden_coin(2, 3, flips=10, rng=np.random.default_rng(3)))

# %% [markdown]
# **Story 2: the dreaming learner.** There is no coin, only a learner whose belief is Beta($a$, $b$). She draws a $\theta$ from that belief, imagines one flip with it, and updates as if the flip were real. Then she does it all again. Nobody should learn like this, but she will be our bridge between the coin and the urn.


# %%
def dreaming_learner(a, b, flips, rng):
    history = []
    for _ in range(flips):
        theta = rng.beta(a, b)  # drawn afresh for each flip
        head = flip(theta, rng)
        a, b = a + head, b + (1 - head)
        history.append(head)
    return history


# %% [markdown]
# **Story 3: Pólya's urn.** There is no $\theta$ at all. The urn starts with $a$ red balls and $b$ black ones, and each draw adds a ball of the colour drawn. Red counts as heads.


# %%
def polya_urn(red, black, flips, rng):
    history = []
    for _ in range(flips):
        drew_red = flip(red / (red + black), rng)
        red, black = red + drew_red, black + (1 - drew_red)
        history.append(drew_red)
    return history


# %% [markdown]
# ### The exact distribution
#
# For the hidden coin there is a formula. As in lesson 4, let every $\theta$ vote: average the binomial over the Beta prior. You may take the result on trust. It uses lesson 4's Beta function, $B$, which Python calls `special.beta`:
#
# $$P(k) = \binom{N}{k}\, \frac{B(a + k,\; b + N - k)}{B(a, b)}.$$
#
# This is the **Beta-binomial distribution**. It is the posterior predictive, for the next $N$ flips, of a learner who believes Beta($a$, $b$).
#
# Try one head in two flips, with $a = b = 1$. There are 2 orders, $B(2, 2)$ is 1/6 and $B(1, 1)$ is 1. So the probability is 2 × 1/6 = 1/3.
#
# <details><summary>Optional: where the formula comes from</summary>
#
# Multiply the binomial by the prior's density, and take the area:
#
# $$P(k) = \int_0^1 \binom{N}{k}\, \theta^k (1-\theta)^{N-k} \times \frac{\theta^{a-1} (1-\theta)^{b-1}}{B(a, b)}\, d\theta.$$
#
# Move out whatever does not depend on $\theta$, and add the powers:
#
# $$P(k) = \binom{N}{k}\, \frac{1}{B(a, b)} \int_0^1 \theta^{a+k-1} (1-\theta)^{b+N-k-1}\, d\theta.$$
#
# The area that remains is, by definition, $B(a + k,\; b + N - k)$.
#
# </details>
#
# $B$ can be too small for a computer, so the code uses its logarithm, `special.betaln`. Subtracting logs divides, just as adding them multiplies, and `np.exp` undoes the log.


# %%
def beta_binomial(flips, a, b):
    k = np.arange(flips + 1)
    ratio = np.exp(special.betaln(a + k, b + flips - k) - special.betaln(a, b))
    return special.comb(flips, k) * ratio


show_table(
    {
        "Heads in two flips": [0, 1, 2],
        "Formula": beta_binomial(2, a=1, b=1),
        "Package": Beta(1, 1).predictive(2),
    }
)

# %% [markdown]
# The hidden coin's formula has given the urn's three thirds. Is that luck? Let us try a harder case, ten flips with $a = 2$ and $b = 3$. We act out each story 20,000 times, and lay its counts over the same formula.


# %%
# Figure: three stories, one distribution (click to see the drawing code)
def simulate(story, a, b, flips, rounds, rng):
    """A row of flips for each round. Given arrays for a and b, a story plays them all at once."""
    return np.column_stack(story(np.full(rounds, a), np.full(rounds, b), flips, rng))


def share_of_each_count(sequences):
    rounds, flips = sequences.shape
    return np.bincount(sequences.sum(axis=1), minlength=flips + 1) / rounds


def draw_three_stories(*panels):
    rng, exact, misses = np.random.default_rng(6), beta_binomial(10, a=2, b=3), []
    for ax, story in zip(panels, [hidden_coin, dreaming_learner, polya_urn], strict=True):
        shares = share_of_each_count(simulate(story, 2, 3, flips=10, rounds=20_000, rng=rng))
        misses.append(np.abs(shares - exact).max())
        bars(ax, range(11), shares, "neutral", "20,000 simulated rounds")
        dots(ax, range(11), exact, "prediction", "Beta-binomial formula", size=10)
    titles = ["1. Hidden coin", "2. Dreaming learner", "3. Pólya's urn"]
    set_axes(panels, "Heads in 10 flips", ("Probability", 0, 0.17), titles, xticks=range(0, 11, 2))
    return f"All three stories follow the same formula. The largest miss is {max(misses):.3f}."


figure(draw_three_stories, panels=3, height=3.2)

# %% [markdown]
# ### A look-alike
#
# Here is a fourth story. It is story 2 with one line missing: draw a fresh $\theta$ for every flip, but never update. It is like taking a new coin from the factory each time.


# %%
def look_alike(a, b, flips, rng):
    history = []
    for _ in range(flips):
        theta = rng.beta(a, b)
        head = flip(theta, rng)
        history.append(head)
    return history


# %% [markdown]
# ### Explorer: four stories
#
# The explorer opens on the urn that you sketched. The binomial is for a known coin with the same average, $\theta = a / (a + b)$. The caption measures spread by the **standard deviation**: roughly, how far a count typically falls from the average.
#
# > **Predict first.** The look-alike draws ten random biases where the hidden coin draws only one. Will its counts be more spread out, less, or the same?


# %%
# Explorer: four stories (click to see the drawing code)
def draw_story(ax, story, flips, a, b):
    shares = share_of_each_count(simulate(story, a, b, flips, 2000, np.random.default_rng(1)))
    k, wide, narrow = np.arange(flips + 1), beta_binomial(flips, a, b), binomial(flips, a / (a + b))
    bars(ax, k, shares, "neutral", "2,000 simulated rounds")
    curve(ax, k, wide, "prediction", "Beta-binomial", size=8, linewidth=1.5)
    curve(ax, k, narrow, "rival", "binomial", size=8, linewidth=1.5)
    y = ("Probability", 0, min(headroom(np.max([shares, wide, narrow]), least=0.3), 1.05))
    set_axes(ax, ("Number of heads (or reds)", -0.6, flips + 0.6), y, xticks=k[:: 1 + flips // 20])
    spreads = [np.sqrt(p @ (k - p @ k) ** 2) for p in (shares, wide, narrow)]
    return (
        "The simulated counts have a standard deviation of {:.2f}. The Beta-binomial's is {:.2f}, "
        "and the binomial's is {:.2f}.".format(*spreads)
    )


stories = {"1. Hidden coin": hidden_coin, "2. Dreaming learner": dreaming_learner}
stories |= {"3. Pólya's urn": polya_urn, "4. Look-alike": look_alike}
explore(
    draw_story,
    {
        "story": choice("Story", stories, value=polya_urn),
        "flips": choice("Flips", {"2": 2, "5": 5, "10": 10, "20": 20}, value=10),
        "a": slider("a (red balls)", 1, 50, value=1),
        "b": slider("b (black balls)", 1, 50, value=1),
    },
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Was your sketch right? Do stories 1 and 2 agree with it?
# 2. Choose the look-alike. Which curve does it follow, and why?
# 3. With the urn, raise both $a$ and $b$ to 50. What happens?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Every count is equally likely, at 1/11, in all three stories. The standard deviation is 3.16: twice the fair coin's 1.58.
# 2. The binomial, so it is *less* spread out. One lopsided coin pushes all ten flips the same way, but ten separate coins cancel out. Each flip is simply heads with probability $a / (a + b)$, whatever came before.
# 3. The Beta-binomial closes in on the binomial (1.65 against 1.58). Ten new balls hardly change an urn of 100.
#
# </details>

# %% [markdown]
# ## Why the three stories agree
#
# A simulation is not a proof. For that we extend lesson 1's chain rule, one flip at a time. For three flips,
#
# $$P(d_1, d_2, d_3) = P(d_1)\; P(d_2 \mid d_1)\; P(d_3 \mid d_1, d_2).$$
#
# Each factor is the probability of a next flip, given the flips before it. So **two stories that always agree about the next flip agree about everything**.
#
# Suppose, then, that the history so far holds $N_H$ heads and $N_T$ tails. We ask each story for the probability that the next flip is heads.
#
# ### Proof that the learner matches the urn
#
# 1. The urn now holds $a + N_H$ red balls and $b + N_T$ black ones. So it draws red with probability
#
#    $$\frac{a + N_H}{a + b + N_H + N_T}.$$
#
# 2. The learner has added 1 for each flip too, so she now believes Beta($a + N_H$, $b + N_T$).
# 3. She draws $\theta$ from that belief, and then gets heads with probability $\theta$. Over all the values that she might draw, her chance of heads is the average $\theta$: the mean of her Beta.
# 4. A Beta's mean is its first number divided by the sum of both. That is the urn's fraction.
#
# ### Proof that the hidden coin matches the learner
#
# 1. If we knew the coin's $\theta$, the answer would be $\theta$, whatever the history. The coin has no memory.
# 2. We do not know it, so we average over the values that it might have, weighted by what we know *now*: the posterior. This is lesson 1's **law of total probability**, with an integral in place of the sum.
#
#    $$P(\text{heads} \mid \text{history}) = \int_0^1 \underbrace{P(\text{heads} \mid \theta, \text{history})}_{\text{just }\theta\text{, by step 1}}\; p(\theta \mid \text{history})\, d\theta.$$
#
# 3. The factory's Beta($a$, $b$) is our prior. By conjugacy (lesson 5), the posterior is Beta($a + N_H$, $b + N_T$).
# 4. That is exactly the learner's belief, and the average of $\theta$ is its mean. So we have the same fraction again.
#
# In the urn, each draw changes the *world*. With the hidden coin, each flip changes only your *knowledge*. No record of the flips, however long, can tell you which is happening.

# %% [markdown]
# ### Explorer: where does an urn end up?
#
# The lines follow the share of red balls in 12 simulated urns, all started alike. The bars show where 1,500 such urns have got to, beside the Beta whose $a$ and $b$ are the starting numbers of balls.
#
# > **Predict first.** The explorer opens after five draws. After 150, will an urn's share of red have returned to a half, run away to 0 or 1, kept wandering, or done something else?


# %%
# Explorer: where does an urn end up? (click to see the drawing code)
@lru_cache
def shares_of_red(red, black):
    drawn = simulate(polya_urn, red, black, flips=150, rounds=1500, rng=np.random.default_rng(2))
    added = np.column_stack([np.zeros(1500), drawn.cumsum(axis=1)])
    return (red + added) / (red + black + np.arange(151))


def draw_urns(paths, ends, red, black, draws):
    shares = shares_of_red(red, black)[:, : draws + 1]
    red_first, x = shares[:, 1] > shares[:, 0], np.sqrt(np.arange(draws + 1))
    curve(paths, x, shares[:12][red_first[:12]], "#e8483c", "first draw red", lw=1.5)
    curve(paths, x, shares[:12][~red_first[:12]], "data", "first draw black", lw=1.5, ls="--")
    ticks = [0, 1, 2, 3, 4, 5] if draws <= 5 else [0, 1, 5, 10, 20, 50, 100, 150]
    across = ("Draws (early ones stretched)", 0, np.sqrt(ticks[-1]))
    set_axes(paths, across, ("Share of red balls", 0, 1), xticks=(np.sqrt(ticks), ticks))

    # Only draws + 1 shares are possible. Each bar holds whole ones, with its edges between them.
    cuts = np.unique(np.linspace(0, draws + 1, 12 if red + black < 10 else 22).round())
    edges, theta = (red + cuts - 0.5) / (red + black + draws), np.linspace(0, 1, 81)
    heights, _ = np.histogram(shares[:, -1], edges, density=True)
    middles, widths = (edges[:-1] + edges[1:]) / 2, np.diff(edges)
    limit = Beta(red, black).pdf(theta)
    top = max(heights.max(), limit.max(), 2)
    bars(ends, middles, heights / top, "neutral", "1,500 urns", width=widths, horizontal=True)
    curve(ends, limit / top, theta, "prior", "Beta(red, black)")
    set_axes(ends, ("Density\n(scaled to fit)", 0, 1.05), (0, 1), xticks=[])
    return (
        f"After {say_count(draws, 'draw')}, the simulated urns whose first draw was red average "
        f"{shares[red_first, -1].mean():.2f} red, and the others "
        f"{shares[~red_first, -1].mean():.2f}. The curve over the bars is Beta({red}, {black})."
    )


explore(
    draw_urns,
    {
        "red": ladder("Red balls at start", [1, 2, 3, 5, 10, 20], value=1),
        "black": ladder("Black balls at start", [1, 2, 3, 5, 10, 20], value=1),
        "draws": ladder("Draws", [1, 2, 3, 5, 10, 20, 30, 50, 75, 100, 125, 150], value=5),
    },
    panels=[3, 1],
)

# %% [markdown]
# 1. Raise **Draws** slowly to 150. When is an urn's fate decided?
# 2. Does the effect of the very first draw fade?
# 3. Start with 10 red and 5 black. What do the shares look like after 150 draws?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Early. Each urn settles, but at a level of its own. One ball is a large part of a small urn, and a tiny part of a large one.
# 2. Never. A red first draw makes the share 2/3, and such urns still average about 2/3 after 150 draws.
# 3. Like Beta(10, 5). The level at which an urn settles behaves just like the hidden coin's $\theta$. The coin has its bias from the start, and the urn makes one up as it goes.
#
# </details>

# %% [markdown]
# ## Exchangeable, but not independent
#
# Early draws seem to have all the power. Yet the *order* of a sequence makes no difference to its probability. Take an urn with 2 red balls and 3 black, and three ways to draw two reds and a black:
#
# | Order | Probability | |
# | :-- | :-- | :-- |
# | red, red, black | 2/5 × 3/6 × 3/7 | = 18/210 |
# | red, black, red | 2/5 × 3/6 × 3/7 | = 18/210 |
# | black, red, red | 3/5 × 2/6 × 3/7 | = 18/210 |
#
# The bottoms are always 5, 6 and 7. The tops are always 2 and 3 for the reds, and 3 for the black. Observations whose order does not matter are called **exchangeable**.
#
# Flips of one known coin are more than exchangeable. They are **independent and identically distributed** (iid): each has the same chances, and tells you nothing about another. The urn's draws are not independent. The second is red with probability 3/6 after a red, but 2/6 after a black.
#
# That difference, 1/6 = 0.167, is the correlation between the two draws. In general it is $r = 1 / (a + b + 1)$, and because order does not matter, it is the same however far apart they are.

# %%
# Correlations in 200,000 simulated urns (click to see the code)
urn_draws = simulate(polya_urn, 2, 3, flips=10, rounds=200_000, rng=np.random.default_rng(4))

for one, other in [(1, 2), (1, 10), (9, 10)]:
    r = np.corrcoef(urn_draws[:, one - 1], urn_draws[:, other - 1])[0, 1]
    print(f"Simulated correlation of draws {one} and {other}: {r:.3f}")

# %% [markdown]
# But did we not say that a coin's flips are independent? They are iid *given* $\theta$. For someone who does not know $\theta$, each flip carries news about it, and so about every other flip. This dependence is what makes learning possible. The look-alike's flips are fully independent, and nothing can be learned from them about the next.
#
# A theorem of Bruno de Finetti's goes further. *Any* endless, exchangeable sequence of flips behaves as if a hidden $\theta$ had been drawn once from some prior. If you believe only that order does not matter, you already predict like a Bayesian.

# %% [markdown]
# ## Real counts: families and thumbtacks
#
# Counts that are more spread out than the binomial allows are called **overdispersed**. They are a clue that something differs from one group to the next, even if you cannot see what.
#
# In the nineteenth century, Geissler tallied the boys in 6,115 Saxon families with twelve children. If every birth is a flip of the same coin, the counts will be binomial. If each family has a hidden coin of its own, they will be Beta-binomial. Here the Beta describes how $\theta$ varies across families, which is also what you should believe about a family that you have not met. We also have lesson 4's thumbtacks, in their 320 runs of nine.

# %%
# The two sets of counts (click to see the code)
saxony, tacks = load_data("geissler_families"), load_data("beckett_diaconis_tacks")
tallies = {"Saxon families": saxony.families.to_numpy(), "Thumbtacks": tacks.runs.to_numpy()}


def overall_share(tally):
    """The share of heads, where tally[k] is the number of groups with k heads."""
    return np.average(np.arange(len(tally)), weights=tally) / (len(tally) - 1)


def predicted(tally, mean, precision):
    return beta_binomial(len(tally) - 1, mean * precision, (1 - mean) * precision)


print(f"Share of boys: {overall_share(tallies['Saxon families']):.3f}")
show_source(saxony)
show_source(tacks)

# %% [markdown]
# ### Explorer: how much do families differ?
#
# Both models use the overall share as their mean. You choose the Beta's precision, $a + b$: the higher it is, the more alike the families.
#
# The second panel shows the misses. If a model predicts 100 families, chance alone will put it out by about √100 = 10. So finding 120 counts as a miss of +2. A good model stays mostly between −2 and 2. The squares of the misses add up to a total called **chi-square**, and smaller is better. For a true model it averages the number of bars, less one, and less one more for each number fitted. The families have 13 bars, so fitting a mean and a precision leaves about 10.
#
# > **Predict first.** Which differ more from one another: families in their chance of a boy, or runs of tacks in their chance of landing point up?


# %%
# Explorer: how much do families differ? (click to see the drawing code)
def draw_tallies(left, right, data, precision):
    tally = tallies[data]
    k, mean = np.arange(len(tally)), overall_share(tally)
    bars(left, k, tally, "data", "observed", alpha=0.25)
    shade(right, [-0.6, k[-1] + 0.6], 2, "neutral", "chance misses", base=-2)
    guide(right, y=0)
    rigid, flexible, totals = binomial(k[-1], mean), predicted(tally, mean, precision), []
    for role, name, p in [("rival", "binomial", rigid), ("prediction", "Beta-binomial", flexible)]:
        expected = tally.sum() * p
        misses = (tally - expected) / np.sqrt(expected)
        totals.append(f"{np.sum(misses**2):.1f} for the {name}")
        curve(left, k, expected, role, name, size=7, linewidth=1.5)
        curve(right, k, misses.clip(-8, 8), role, size=7, linewidth=1.5)
        write(right, k[misses > 8], 8, "▲", role, size=17)
        write(right, k[misses < -8], -8, "▼", role, size=17)
    counted, groups = ("Boys in 12", "Families") if k[-1] == 12 else ("Point up in 9", "Runs")
    set_axes([left, right], (counted, -0.6, k[-1] + 0.6), xticks=k[::3])
    set_axes(left, y=(groups, 0, 1.4 * tally.max()), title="Counts")
    y = ("← fewer or more →\nthan predicted", -9, 9)
    set_axes(right, y=y, title="Misses (▲ ▼: off the scale)", yticks=[-6, -2, 0, 2, 6])
    return f"Chi-square is {totals[0]}, and {totals[1]} with a precision of {precision:,}."


precisions = [5, 7, 10, 15, 20, 30, 45, 65, 100, 150, 300, 1000, 10_000]
explore(
    draw_tallies,
    {"data": choice("Data", list(tallies)), "precision": ladder("Precision", precisions, value=30)},
    panels=2,
)

# %% [markdown]
# 1. Where does the binomial miss, and in which direction?
# 2. Which precision fits the families best? What happens at 10,000?
# 3. Switch to the thumbtacks. Do their runs differ more than families do, or less?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It predicts too few families at both ends, and too many near the middle. That U of misses is the mark of overdispersion.
# 2. About 65, where chi-square falls from 110.5 to 14.5. A useless extra number would have taken off only about 1. And 14.5 is near enough to 10: chance does worse about one time in seven. At 10,000 the families are all but identical, and the two models merge.
# 3. Much more: their best precision is about 10.
#
# </details>

# %% [markdown]
# ### Fitting the precision
#
# The computer can find the precision that makes the counts most probable. This is maximum likelihood again.


# %%
# The best-fitting Beta for each set of counts (click to see the code)
def log_likelihood(tally, mean, precision):
    return np.log(predicted(tally, mean, precision)) @ tally  # @ multiplies, then adds up


def fit(tally):
    mean, tried = overall_share(tally), np.arange(2, 100, 0.02)
    log_fit = log_likelihood(tally, mean, tried[:, None])  # [:, None] gives each one its own row
    return Beta.from_mean(mean, precision=tried[log_fit.argmax()])


fitted = {name: fit(tally) for name, tally in tallies.items()}
for name, spread in fitted.items():
    low, high = spread.interval(0.95)
    print(f"{name}: a = {spread.a:.1f}, b = {spread.b:.1f}; 95% of θs in {low:.2f} to {high:.2f}")

# %% [markdown]
# On this account, 95% of families have a chance of a boy between 0.40 and 0.64. That range says how much families *differ*, so more data would not shrink it. Remember that $a$ and $b$ were *fitted* to these counts. In [lesson 13](13_hierarchical_bayes.ipynb), learning a prior from many groups in this way becomes a theory of how people learn what to expect.
#
# A credible interval is another matter: it says how unsure *we* are. Lesson 4 warned that its interval for the tacks was too narrow. Here is the interval for their average $\theta$, once each run may have its own.

# %%
# The tacks' mean θ, on a grid (click to see the code)
means = np.linspace(0.59, 0.71, 241)
# The prior is flat over the means, and over the logarithm of the precision.
log_scores = log_likelihood(
    tallies["Thumbtacks"], means[:, None, None], np.geomspace(3, 60, 20)[:, None]
)
belief_in_mean = special.softmax(log_scores).sum(axis=1)
area_below = belief_in_mean.cumsum() - belief_in_mean / 2
repaired = np.interp([0.025, 0.975], area_below, means)

points_up = (tacks.point_up * tacks.runs).sum()
pooled = Beta(1, 1).update(heads=points_up, tails=9 * tacks.runs.sum() - points_up).interval(0.95)
show_table(
    {
        "Model": ["one θ for all runs", "a θ for each run"],
        "95% from": [pooled[0], repaired[0]],
        "to": [pooled[1], repaired[1]],
        "Width": [pooled[1] - pooled[0], repaired[1] - repaired[0]],
    }
)

# %% [markdown]
# The interval is about 30% wider. (It may still be too narrow, since runs shared tacks and surfaces.) The same goes for any experiment in which people differ. Nine trials from each of 320 people tell you less about the average than one trial from each of 2,880.

# %% [markdown]
# ## Where the model fails
#
# **As an account of families.** The fit mends the two ends. It leaves a hint of a bump in the middle (1,343 families with six boys, against 1,258 predicted), about as large as chance could produce. Its real limit is that it cannot say *why* families differ. Each might have a fixed bias, or each birth might sway the next. We proved that such stories can give identical counts.
#
# **As an account of people.** Kahneman and Tversky (1972) told people that, in a survey of families with six children, 72 had the birth order G B G B B G (G for a girl, B for a boy).
#
# > **Predict first.** How many had the order B G B B B B?
#
# We can put the same question to the model. It treats births as exchangeable, so all the orders with five boys share that count's probability equally, and likewise for three boys.

# %%
birth_orders = load_data("kahneman_tversky_birth_orders")
survey = birth_orders.iloc[0]

one_order = fitted["Saxon families"].predictive(6) / special.comb(6, np.arange(7))
model_estimate = survey.given_families * one_order[5] / one_order[3]

print(f"A fair coin:           {survey.given_families}")
print(f"The Saxon fit:         {model_estimate:.0f}")
print(f"People's median:       {survey.median_estimate}")
print(f"People who said fewer: {survey.said_fewer} of {survey.people}")
show_source(birth_orders)

# %% [markdown]
# For a fair coin, the two orders are equally likely. Our fitted model makes the lopsided one a little *more* common, since boys are slightly commoner and some families lean towards them. People went the other way, and said 30.
#
# They seem to expect even a short sequence to look balanced, as if each boy used up some of the supply. That would be an urn from which balls are *removed*. No Beta learner thinks like that: for her, a head always makes another head more probable. [Lesson 8](08_model_selection.ipynb) offers a kinder explanation.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell.
#
# ### Exercise 1: an urn by hand
#
# A Pólya urn starts with 5 red balls and 1 black. What is the probability of drawing black, red, black, in that order? Give one number, to three significant figures.

# %%
# BEGIN SOLUTION
black_red_black = 1 / 6 * 5 / 7 * 2 / 8
# END SOLUTION
check("06-urn", black_red_black)

# %% [markdown] tags=["solution"]
# **Solution.** The urn holds 1 black ball in 6, then 5 red in 7, then 2 black in 8. So the probability is 1/6 × 5/7 × 2/8 = 0.0298.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "06-urn",
    black_red_black,
    hint="Write down what the urn holds before each draw, and multiply the three chances.",
    praise="The first black ball was a surprise, and the second less of one.",
    mistakes=[
        (1 / 6 * 5 / 6 * 1 / 6, "You kept the urn the same. It gains a ball after each draw."),
        (1 / 6 * 5 / 8 * 3 / 10, "The drawn ball goes back with one more: the urn gains only one."),
        (3 * black_red_black, "That is for two blacks in any order. Only one order is wanted."),
        (1 / 6 * 5 / 6 * 2 / 6, "The total number of balls grows too."),
        (0, "The drawn ball goes back in, so black can come up again."),
    ],
)

# %% [markdown]
# ### Exercise 2: twice the same
#
# A coin's bias is drawn from Beta($a$, $b$), and it is flipped twice. Write a function that returns the probability that the two flips match. Use an exact formula, not a simulation. One of the three stories makes it easy.


# %%
def chance_of_match(a, b):
    # BEGIN SOLUTION
    return (a * (a + 1) + b * (b + 1)) / ((a + b) * (a + b + 1))
    # END SOLUTION


check("06-match", chance_of_match)

# %% [markdown] tags=["solution"]
# **Solution.** Think of the urn. Two reds have probability $\frac{a}{a+b} \times \frac{a+1}{a+b+1}$, and two blacks the same with $b$ on top. Add the two. No integral is needed.

# %% tags=["key"]
answer_key(
    "06-match",
    chance_of_match,
    trials=[(1.0, 1.0), (2.0, 3.0), (0.5, 0.5), (12.0, 4.0), (0.3, 2.5)],
    hint="Treat it as an urn. There are two ways for the draws to match.",
    praise="Equivalent stories let you choose the one with the easiest sums.",
    mistakes=[
        (
            lambda a, b: (a**2 + b**2) / (a + b) ** 2,
            "That is the look-alike. With one coin, the first flip tells you about the second.",
        ),
        (
            lambda a, b: a * (a + 1) / ((a + b) * (a + b + 1)),
            "That is two heads. Two tails match as well.",
        ),
        (lambda a, b: 1 - chance_of_match(a, b), "That is the chance that they differ."),
        (
            lambda a, b: (a * (a + 1) + b * (b + 1)) / (a + b) ** 2,
            "After the first draw, the total number of balls has grown too.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 3: too many perfect scores?
#
# A memory test has 20 equally hard items. People differ: each has their own chance of recalling an item, and those chances follow Beta(6, 2), with mean 0.75. (These numbers are illustrative.)
#
# What is the probability that a new participant recalls all 20? Use `beta_binomial`, or write out its formula with `special.beta`.

# %%
from scipy import special

# BEGIN SOLUTION
perfect_score = beta_binomial(20, a=6, b=2)[20]
# END SOLUTION
check("06-perfect", perfect_score)

# %% [markdown] tags=["solution"]
# **Solution.** Each person is a hidden coin, so scores are Beta-binomial, and the probability of 20 is 0.0598. The binomial gives $0.75^{20}$ = 0.0032. A researcher who ignored individual differences would find about nineteen times too many perfect scores, and might suspect cheating.

# %% tags=["key"]
answer_key(
    "06-perfect",
    perfect_score,
    hint="One θ is drawn for the person, and then used for all 20 items. Which story is that?",
    praise="About 0.060, against 0.003 if everyone were average.",
    mistakes=[
        (beta_binomial(20, 6, 2), "That is every score from 0 to 20. Pick out the one you need."),
        (0.75**20, "That treats everyone as average. Each person keeps their own θ for all 20."),
        (beta_binomial(20, 6, 2)[19], "That is for 19 items. The array starts at a count of 0."),
        (beta_binomial(20, 7, 3)[20], "6 and 2 are already a and b, so there is no 1 to add."),
        (beta_binomial(20, 2, 6)[20], "That is for recalling none. Are a and b swapped?"),
    ],
)

# %% [markdown]
# ### Exercise 4: the strength of a habit
#
# Many children each choose between a red cup and a blue one, on two days. On each day half of them choose red, but 70% choose the same colour twice. (These numbers are illustrative.)
#
# Model each child as a Pólya urn with $a = b$, allowing fractions of a ball. What precision, $a + b$, gives that rate of repeating? Use algebra, or try values in your `chance_of_match`. Give one number.

# %%
# BEGIN SOLUTION
balls_of_each = (1 - 0.7) / (2 * 0.7 - 1)
habit_precision = 2 * balls_of_each
# END SOLUTION
check("06-habit", habit_precision)

# %% [markdown] tags=["solution"]
# **Solution.** After one draw, the chosen colour has $a + 1$ of the $2a + 1$ balls. Setting that share to 0.7 gives $a$ = 0.75, so the precision is 1.5. The same data would arise if no child ever formed a habit, but each had a fixed taste drawn from Beta(0.75, 0.75).

# %% tags=["key"]
answer_key(
    "06-habit",
    habit_precision,
    hint="After the first choice, what share of the urn has the chosen colour? Set it to 0.7.",
    praise="With so small an urn, a single choice goes a long way.",
    mistakes=[
        (2, "That urn repeats 2/3 of the time. Should it be larger or smaller?"),
        (balls_of_each, "That is a alone. The precision is a + b."),
        (habit_precision + 1, "That is the size of the urn after the first choice, not before."),
        (1 / (habit_precision + 1), "That is the correlation between the two choices."),
        (1 / 0.7 - 1, "0.7 is the chance of a repeat, which is not the correlation r."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Return to the child and her cup. Watching her choose cannot separate "she always liked red" from "choosing red made her like it". Design an experiment that could. Where else might early luck be mistaken for a fixed trait?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Intervene: arrange, at random, which cup she takes first. A hidden coin is unmoved by a flip that you forced, whereas an urn gains a ball, so only the habit story predicts an effect on her later choices. (That assumes that a steered choice builds a habit as a free one does.) Stories that agree about observations can disagree about interventions, an idea that returns in lesson 12. Best-selling songs, much-cited papers and being "good at maths" all invite the same question.

# %% [markdown]
# ## Recap
#
# - A hidden coin, a learner who updates on her own imagined flips, and Pólya's urn all give the Beta-binomial. With $a = b = 1$, every count is equally likely.
# - They agree because each gives the same probability for the next flip. Redrawing $\theta$ without updating gives only the binomial.
# - Their flips are exchangeable, but independent only given $\theta$. That is why the past predicts the future.
# - Real counts are often overdispersed: the Saxon families fit $a$ = 34.1 and $b$ = 31.6. A good fit does not tell you which story is true.
#
# So far every observation has been a yes or a no. [Lesson 7](07_means_rates_variances.ipynb) carries the same ideas over to measurements and rates.
#
# ### Further reading
#
# - Kahneman, D., & Tversky, A. (1972). Subjective probability: A judgment of representativeness. *Cognitive Psychology*, 3, 430–454. The birth orders, and other sequences that do not look as likely as they are.
# - Beckett, L., & Diaconis, P. (1994). Spectral analysis for discrete longitudinal data. *Advances in Mathematics*, 103, 107–128. The source of the thumbtack data.
