# %% [markdown]
# # 8. Model selection
#
# **When is a pattern more than a coincidence?**
#
# A friend flips a coin ten times and gets six heads, and you think nothing of it. She gets ten heads, and you ask to see the coin. Somewhere between the two you stopped adjusting an estimate, and began to doubt your whole account of what was going on.
#
# A more flexible account can always fit the facts better. So why do we ever prefer a simple one?
#
# By the end of this lesson you will be able to:
#
# - judge a whole model by its marginal likelihood, and compare two by a Bayes factor;
# - explain why Bayes' rule favours simple models without being told to;
# - show how the verdict depends on the prior inside a model;
# - explain why some sequences look more random than others.
#
# *Two parts, of about 60 and 45 minutes, one for each of two classes. Builds on [lesson 3](03_two_coins.ipynb) and [lesson 5](05_conjugate_priors.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np
from scipy.special import betaln as log_beta
from scipy.special import comb
from scipy.special import expit as sigmoid

from bayescog_helpers import (
    Beta,
    bars,
    check,
    curve,
    dots,
    explore,
    figure,
    guide,
    headroom,
    ladder,
    load_data,
    parse_flips,
    say_count,
    say_number,
    say_odds,
    say_probability,
    set_axes,
    show_source,
    show_table,
    slider,
    textbox,
    write,
)

# %% [markdown]
# ## Part 1: is this coin fair?
#
# Your friend's coin is either fair, or **weighted**. A weighted coin could have any probability of heads, $\theta$, from 0 to 1. (The comparison is from Griffiths, Kemp and Tenenbaum, 2008. The worked numbers are ours.)
#
# > **Predict first.** She flips it ten times. Do **6 heads** count as evidence that it is weighted, or that it is fair? What about **7 heads**? Going up from five, how many heads does it take to favour a weighted coin?

# %% [markdown]
# ## The model
#
# **Hypotheses.** This time each hypothesis is a whole model. Model $h_0$, the fair coin, says that $\theta$ is exactly 0.5. Model $h_1$, the weighted coin, leaves $\theta$ open: it has a **free parameter**. Choosing between such accounts is called **model selection**.
#
# **Prior.** There are now two kinds. One is the prior *between* the models, $P(h_0)$ and $P(h_1)$. The other is the prior *inside* $h_1$, which says what values of $\theta$ a weighted coin is likely to have. We begin with a flat one, Beta(1, 1).
#
# **Likelihood.** For the fair coin it is easy. Any sequence $d$ of $N$ flips has $P(d \mid h_0) = 0.5^N$. But what is the likelihood of a model that will not say what $\theta$ is?
#
# It is tempting to use the $\theta$ that fits best. That is like placing your bet after the race. The weighted model could always choose 0.5, so it could never lose.
#
# The honest answer is to *average* the likelihood over every $\theta$, weighted by the prior inside the model. This average is the **marginal likelihood**:
#
# $$P(d \mid h_1) = \int_0^1 \underbrace{P(d \mid \theta)}_{\text{fit of one } \theta}\ \underbrace{p(\theta \mid h_1)}_{\text{its prior}}\ d\theta.$$
#
# As in lesson 4, $\int$ means "add up over all values of $\theta$". The result is lesson 1's *evidence*, the $P(d)$ that we divide by to normalise a posterior. There it was a nuisance. Here it says how well a whole model predicted the data.

# %% [markdown]
# ### Three heads, by hand
#
# To keep the sum short, suppose that a weighted coin has one of five values of $\theta$, all equally probable. You see H H H.
#
# | $\theta$ | 0.1 | 0.3 | 0.5 | 0.7 | 0.9 | average |
# | :-- | --: | --: | --: | --: | --: | --: |
# | likelihood, $\theta^3$ | 0.001 | 0.027 | 0.125 | 0.343 | 0.729 | **0.245** |
#
# The weighted model averages 0.245, and the fair coin gives $0.5^3 = 0.125$. The ratio of two marginal likelihoods is the **Bayes factor**. Here it is about 2, in favour of the weighted coin.
#
# A Bayes factor does the job that the likelihood ratio did in lesson 3:
#
# $$\underbrace{\frac{P(h_1 \mid d)}{P(h_0 \mid d)}}_{\text{posterior odds}} = \underbrace{\frac{P(d \mid h_1)}{P(d \mid h_0)}}_{\text{Bayes factor}} \times \underbrace{\frac{P(h_1)}{P(h_0)}}_{\text{prior odds}}$$
#
# Above 1, the data favour the weighted coin. Below 1, they favour the fair coin: a factor of 0.5 is 2 : 1 for fair.
#
# As a rough guide, Kass and Raftery (1995) count anything under 3 : 1 as weak, over 20 : 1 as strong, and over 150 : 1 as very strong. Unlike a p-value, which asks only how surprised $h_0$ would be, a Bayes factor compares two models. So it can count *for* $h_0$ as well as against it.

# %% [markdown]
# ### The same answer by formula
#
# With a flat prior over *all* values of $\theta$, the average is lesson 4's area under the likelihood. Its formula uses factorials: 3! = 3 × 2 × 1, and 0! = 1. For $N_H$ heads and $N_T$ tails,
#
# $$P(d \mid h_1) = \frac{N_H!\ N_T!}{(N + 1)!}.$$
#
# So H H H gets $3!\ 0!\, /\, 4! = 6 / 24 = 0.25$, close to our five-coin answer.
#
# For any Beta($a$, $b$) prior, the formula is $B(a + N_H,\ b + N_T)\, /\, B(a, b)$, where $B$ is lesson 4's Beta function. Its log is SciPy's `betaln`, which we call `log_beta`. We work in logs, where dividing becomes subtracting, and check the formula against a plain average over a thousand coins.


# %%
def log_marginal(heads, tails, a=1, b=1):
    """log P(sequence | a weighted coin whose θ has a Beta(a, b) prior)."""
    return log_beta(a + heads, b + tails) - log_beta(a, b)


def log_bayes_factor(heads, tails, a=1, b=1):
    return log_marginal(heads, tails, a, b) - (heads + tails) * np.log(0.5)


def likelihood(theta, heads, tails):
    return theta**heads * (1 - theta) ** tails


coins = (np.arange(1000) + 0.5) / 1000  # 0.0005, 0.0015, ... 0.9995
head_counts = np.arange(5, 11)
show_table(
    {
        "Heads in 10": head_counts,
        "Fair": 0.5**10,
        "Weighted, by averaging": [likelihood(coins, h, 10 - h).mean() for h in head_counts],
        "Weighted, by formula": np.exp(log_marginal(head_counts, 10 - head_counts)),
        "Bayes factor": [f"{np.exp(log_bayes_factor(h, 10 - h)):.2f}" for h in head_counts],
    },
    digits=5,
)

# %% [markdown]
# Ten heads favour the weighted coin by 93.1 : 1. But six heads, and even seven, are evidence that the coin is *fair*: 0.44 for weighted is 1 / 0.44, or about 2.3 : 1, for fair. It takes eight to tip the balance. The picture shows why.


# %%
# Figure: best fit and average fit (click to see the drawing code)
def draw_average(left, right):
    theta, factors = np.linspace(0, 1, 200), []
    for ax, heads in [(left, 6), (right, 10)]:
        fit = likelihood(theta, heads, 10 - heads) / 0.5**10
        factors.append(np.exp(log_bayes_factor(heads, 10 - heads)))
        curve(ax, theta, fit, "likelihood", "likelihood of each θ", tint=True)
        curve(ax, [0, 1], factors[-1], "prediction", "its average: the weighted coin")
        dots(ax, 0.5, 1, "rival", "the fair coin", size=12, clip_on=False, zorder=3)
        set_axes(ax, ("θ", 0, 1), (0, 1.1 * fit.max()), f"{heads} heads in 10")
    set_axes(left, y="Likelihood ÷ fair coin's")
    return (
        f"With 6 heads, a few values of θ beat the fair coin, but the average is {factors[0]:.2f} "
        f"times its likelihood. With 10 heads, the average is {factors[1]:.1f} times its "
        f"likelihood. Note the two scales."
    )


figure(draw_average, panels=2, height=3.2)

# %% [markdown]
# ## Occam's razor
#
# **Occam's razor** is the old advice to prefer the simpler explanation unless the facts demand more. We have just obeyed it, without adding any penalty for complexity. Where did it come from?
#
# Each model has **one unit of belief** to spread over everything that might happen, because its probabilities must sum to 1. Think of two gamblers with equal stakes. One piles it on a few outcomes, and the other covers the whole table. Whoever put more on the outcome that came up wins.
#
# ### Explorer: one unit of belief
#
# The first panel shows each model's bets on how many of the flips are heads, placed by their share of the flips. Each model's bets add up to 1. (A count's probability is one sequence's, times the number of such sequences. That number is the same for both models, so the Bayes factor does not change.)
#
# The second panel shows the prior inside the weighted model, Beta($a$, $a$). A small $a$ expects extreme coins, and a large $a$ expects nearly fair ones.
#
# > **Predict first.** 60% heads in 10 flips favours the fair coin. What about 60% in 100 flips? In 1,000?


# %%
# Explorer: one unit of belief (click to see the drawing code)
def draw_bets(left, right, flips, share, a):
    counts, heads = np.arange(flips + 1), round(share * flips)
    fair = comb(flips, counts) * 0.5**flips
    weighted = comb(flips, counts) * np.exp(log_marginal(counts, flips - counts, a, a))
    x, width = counts / flips, 0.38 / flips
    if flips <= 20:
        bars(left, x - 0.55 * width, fair, "rival", "fair coin", width=width)
        bars(left, x + 0.55 * width, weighted, "prediction", "weighted coin", width=width)
    else:
        curve(left, x, fair, "rival", "fair coin")
        curve(left, x, weighted, "prediction", "weighted coin")
    top = headroom(max(fair.max(), weighted.max()), least=0.07)
    curve(left, share, [0.97 * top, 0], "data", "what you saw", marker="v", markevery=2, lw=1)
    set_axes(left, ("Share of heads", -0.06, 1.06), ("Probability", 0, top))

    theta = np.linspace(0.01, 0.99, 197)
    inside = Beta(a, a).pdf(theta)
    curve(right, theta, inside / inside.max(), "prior", "prior for a weighted θ")
    set_axes(right, ("θ", 0, 1), ("Density ÷ its peak", 0, 1.12))

    log_factors = log_bayes_factor(counts, flips - counts, a, a)
    fair_wins = counts[log_factors < 0]
    return (
        f"On {say_count(heads, 'head')} in {flips:,}, the fair coin bet "
        f"{say_probability(fair[heads], 4)} and the weighted coin "
        f"{say_probability(weighted[heads], 4)}. The Bayes factor is "
        f"{say_odds(log_factors[heads], 'the weighted coin', 'the fair coin')}. Only counts "
        f"from {fair_wins[0]} to {fair_wins[-1]} would favour the fair coin."
    )


explore(
    draw_bets,
    {
        "flips": ladder("Flips", [10, 20, 50, 100, 200, 500, 1000], value=10),
        "share": slider("Share of heads", 0, 1, step=0.1, value=0.6),
        "a": ladder("Weighted coin's a", [0.1, 0.2, 0.5, 1, 2, 5, 10, 100, 1000], value=1),
    },
    panels=[3, 1],
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Keep the share at 0.6, and raise the flips to 100 and then 1,000. When does the verdict change?
# 2. Set the share to 0.5. How strong does the evidence for the fair coin get, by 1,000 flips?
# 3. Set the share to 1.0, with 10 flips. What is the Bayes factor when $a$ is 0.1, 10 and 1,000?
#
# <details><summary><b>Answers</b></summary>
#
# 1. At 100 flips it is still 1.1 : 1 for the fair coin. At 200 it has changed, and at 1,000 it is about 22 million to one for the weighted coin. The fair coin's bets grow narrower, until 60% falls outside them.
# 2. Only 25.3 : 1. Evidence *for* the simple model grows slowly, because a coin with $\theta$ = 0.51 would look much the same. Evidence against it can grow explosively.
# 3. 394, 4.72 and 1.02. When $a$ is 0.1, "weighted" means "nearly always lands the same way", which predicts ten heads well. When $a$ is 1,000, it means "very nearly fair", and the two models place almost the same bets.
#
# </details>

# %% [markdown]
# ### The prior inside a model matters
#
# The same ten heads were very strong evidence, or next to none, depending on what we meant by "weighted". The prior inside a model is part of what the model *claims*.
#
# In estimating $\theta$, enough data wash a prior out. A Bayes factor never forgets it. At 60% heads, $a$ = 0.1 gives the weighted coin about a fifth of the flat prior's Bayes factor after 10 flips, and still after 1,000.
#
# So when you report a Bayes factor, give the prior, and try a few others.
#
# Notice, too, that the razor does not count parameters. With $a$ = 1,000 the weighted model still has its free parameter, but it pays almost nothing for it. A model pays for *spreading its bets*.

# %% [markdown]
# ## Why one Beta prior is not enough
#
# Return to your friend. After 6 heads in 10, you would still bet on the next flip at about even odds. After 10 in 10, you would expect another head. Could a single Beta prior, as in lesson 5, capture both reactions?
#
# A Beta($a$, $a$) learner gives the next head a probability of $(a + N_H) / (2a + N)$. In ten flips, each extra head raises that by the same step. Six heads are one step above half, and ten are five steps above. So ten must move her exactly five times as far from 0.5, whatever $a$ is. She is either gullible about both, or stubborn about both.
#
# The alternative is to keep both models in mind. Most coins are fair, and a few are weighted. A prior made of several parts like this is a **mixture**. To predict, let each model vote in proportion to its posterior probability, as each $\theta$ did in lesson 4. This is called **model averaging**.
#
# Suppose that 9 coins in 10 are fair. Ten heads make the odds 93.1 : 9, so the coin is weighted with probability 0.912. The next head then has probability 0.912 × 11/12 + 0.088 × 0.5 = 0.880. In the code, lesson 3's `sigmoid` turns log odds into a probability.


# %%
def probability_weighted(heads, tails, fair_prior):
    log_prior_odds = np.log((1 - fair_prior) / fair_prior)
    return sigmoid(log_bayes_factor(heads, tails) + log_prior_odds)


def next_head(heads, tails, fair_prior):
    weighted = probability_weighted(heads, tails, fair_prior)
    if_weighted = Beta(1, 1).update(heads=heads, tails=tails).mean
    return (1 - weighted) * 0.5 + weighted * if_weighted


# %% [markdown]
# ### Explorer: shrug, then suspect
#
# The first panel shows the two learners' predictions after ten flips. In the second, the mixture learner watches an unbroken run of heads.
#
# > **Predict first.** Suppose that 999 coins in 1,000 are fair. How many heads in a row would make it more likely than not that this one is weighted?


# %%
# Explorer: shrug, then suspect (click to see the drawing code)
def draw_mixture(left, right, a, fair_prior):
    heads, run = np.arange(11), np.arange(26)
    single = Beta(a, a).update(heads=heads, tails=10 - heads).mean
    mixture = next_head(heads, 10 - heads, fair_prior)
    guide(left, y=0.5)
    curve(left, heads, single, "rival", "single Beta")
    curve(left, heads, mixture, "prediction", "mixture", size=7)
    set_axes(left, ("Heads in 10 flips", -0.3, 10.3), (-0.03, 1.03), "P(next flip is heads)")

    suspicion = probability_weighted(run, 0, fair_prior)
    guide(right, y=0.5)
    curve(right, [0, 25], 1 - fair_prior, "prior", "prior")
    curve(right, run, suspicion, "posterior", "posterior", size=4)
    set_axes(right, ("Heads in a row", -0.5, 25.5), (-0.03, 1.03), "P(coin is weighted)")
    tipping_point = run[suspicion > 0.5 + 1e-9][0]  # an exact tie is not a lead
    return (
        f"After 6 heads in 10: single Beta {single[6]:.3f}, mixture {mixture[6]:.3f}. "
        f"After 10 in 10: {single[10]:.3f} and {mixture[10]:.3f}. "
        f"In an unbroken run, the weighted coin takes the lead at head {tipping_point}."
    )


explore(
    draw_mixture,
    {
        "a": ladder("Single Beta's a", [1, 2, 5, 10, 20, 50, 100, 1000], value=1),
        "fair_prior": ladder(
            "Prior for fair coin", [0.5, 0.8, 0.9, 0.99, 0.999, 0.9999], value=0.9
        ),
    },
    panels=2,
)

# %% [markdown]
# 1. Raise the single Beta's $a$ until it is as calm about 6 heads as the mixture is. What does it then say about 10 heads?
# 2. Set the prior for the fair coin to 0.999. Where does belief tip? What if weighted coins are ten times rarer still?
#
# <details><summary><b>Answers</b></summary>
#
# 1. At $a$ = 100 it says 0.505 after six heads, but only 0.524 after ten. The mixture says 0.504 and 0.880. A straight line cannot be flat in the middle and steep at the ends.
# 2. At the 14th head; and at the 18th for a prior of 0.9999. Each head nearly doubles the Bayes factor, so even deep scepticism buys only a few more flips. Belief lies still, and then turns over quickly.
#
# </details>

# %% [markdown]
# ## Exercises for Part 1
#
# Replace each `...` and run the cell. Give three significant figures, or type the sum. The stories in these exercises are illustrative.
#
# ### Exercise 1: a Bayes factor by hand
#
# A coin gives H H T H H H. What is the Bayes factor for a weighted coin, with a flat prior on $\theta$, against a fair coin? Give one number: for 3 : 1, write 3.

# %%
# BEGIN SOLUTION
bayes_factor = (120 * 1 / 5040) / 0.5**6
# END SOLUTION
check("08-bayes-factor", bayes_factor)

# %% [markdown] tags=["solution"]
# **Solution.** The weighted model gives $5!\ 1!\, /\, 7! = 1/42$, and the fair coin gives 1/64. The Bayes factor is 64 / 42 = 1.52.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "08-bayes-factor",
    bayes_factor,
    hint="Find each model's probability for this sequence. The weighted model's uses factorials.",
    praise="Five heads in six are hardly any evidence at all.",
    mistakes=[
        (1 / bayes_factor, "That is upside down. Put the weighted coin on top."),
        (64 * likelihood(5 / 6, 5, 1), "You used the θ that fits best. Average over every θ."),
        (1 / 42, "That is the weighted model's marginal likelihood. Compare it with the other's."),
        (64 / 7, "You have set the probability of a count against that of one sequence."),
        (64 / 6, "Look again at the bottom of the formula: it is (N + 1)!, not N!."),
        (np.log(bayes_factor), "That is the log Bayes factor. Undo the logarithm."),
    ],
)

# %% [markdown]
# ### Exercise 2: in a joke shop
#
# In a joke shop's till, 1 coin in 50 is weighted, with a flat prior on $\theta$. The rest are fair. You take one, and get eight tails in a row. What is the *probability* that it is weighted?

# %%
# BEGIN SOLUTION
shop_odds = (1 / 9) / 0.5**8 * (1 / 49)
probability_in_shop = shop_odds / (1 + shop_odds)
# END SOLUTION
check("08-joke-shop", probability_in_shop)

# %% [markdown] tags=["solution"]
# **Solution.** The Bayes factor is (1/9) / (1/256) = 28.4, and the prior odds are 1 : 49. So the posterior odds are 0.580, and the probability is 0.580 / 1.580 = 0.367. In a bank, the Bayes factor would be the same, but the conclusion would not.

# %% tags=["key"]
answer_key(
    "08-joke-shop",
    probability_in_shop,
    hint="Multiply the Bayes factor by the prior odds, then turn the odds into a probability.",
    praise="The flips supply the Bayes factor, and the shop supplies the prior.",
    mistakes=[
        (256 / 265, "You have left out the prior between the models: weighted coins are rare."),
        (256 / 9, "That is the Bayes factor, which is not yet a belief."),
        (probability_weighted(0, 8, 1 / 50), "You have made the fair coins the rare ones."),
        (shop_odds, "Those are the posterior odds. Turn them into a probability."),
        (256 / (256 + 9 * 50), "1 in 50, or 0.02, is the prior probability. Use the exact odds."),
        (256 / (256 + 49), "You used the θ that fits best. Average over every θ."),
    ],
)

# %% [markdown]
# ### Exercise 3: blindsight
#
# A patient says that he cannot see a shape, but is asked to guess where it is. Under $h_0$ he is right with probability `chance`, such as 0.25 for four places. Under $h_1$ his accuracy is unknown, with a flat prior from 0 to 1. Write a function that returns the *log* Bayes factor for $h_1$ against $h_0$. You may use `log_marginal`.


# %%
def log_factor_against_chance(right, wrong, chance):
    # BEGIN SOLUTION
    if_guessing = right * np.log(chance) + wrong * np.log(1 - chance)
    return log_marginal(right, wrong) - if_guessing
    # END SOLUTION


check("08-guessing", log_factor_against_chance)

# %% [markdown] tags=["solution"]
# **Solution.** The flexible model is unchanged. Only the simple one is new: each right answer has probability `chance`, and each wrong one `1 - chance`. A flat prior also bets on accuracies *below* chance, so a careful analyst would try a prior without them as well.

# %% tags=["key"]
answer_key(
    "08-guessing",
    log_factor_against_chance,
    trials=[(12, 8, 0.25), (3, 9, 0.25), (7, 3, 0.5), (40, 160, 0.1), (5, 0, 0.2)],
    hint="Subtract the log probability of the answers under guessing from their log marginal.",
    praise="It can come out negative, so it can give evidence that he really is guessing.",
    mistakes=[
        (lambda r, w, c: log_bayes_factor(r, w), "Your guesser is a fair coin. Use `chance`."),
        (
            lambda *given: -log_factor_against_chance(*given),
            "The sign is reversed: h₁ goes on top.",
        ),
        (
            lambda r, w, c: log_marginal(r, w) - (r + w) * np.log(c),
            "A wrong answer does not have the same probability as a right one.",
        ),
        (
            lambda r, w, c: log_marginal(r, w) - r * np.log(c),
            "You have left the wrong answers out of the guesser's likelihood.",
        ),
        (
            lambda *given: np.exp(log_factor_against_chance(*given)),
            "That is the Bayes factor itself. Return its log.",
        ),
    ],
)

# %% [markdown]
# ## Part 2: what looks random?
#
# In 1937, listeners to the Zenith radio broadcasts tried to receive five coin-like choices by telepathy, and posted in their answers. As later authors report it, Goodfellow (1938) found no sign of telepathy. But the listeners were far from random. They favoured jumbles such as H H T H T and H T T H T.
#
# People have firm ideas about what chance looks like. [Lesson 6](06_beta_binomial_urn.ipynb) met two orders of girls and boys, **G B G B B G** and **B G B B B B**. A fair coin makes them equally probable, and a model fitted to real families makes the second a little more common. Yet people expect it to be rarer.

# %%
birth_orders = load_data("kahneman_tversky_birth_orders")
survey = birth_orders.iloc[0]
print(f"Told that {survey.given_families} families had the order {survey.given_order},")
print(f"{survey.said_fewer} of {survey.people} people said that fewer had {survey.asked_order}.")
print(f"The median answer was {survey.median_estimate}.")
show_source(birth_orders)

# %% [markdown]
# > **Predict first.** Which of the two orders looks more like chance? What would you suspect about the other family?
#
# If you suspected that something makes boys run in that family, you have found a second explanation. People were asked how probable the sequence is, given a random source: $P(d \mid \text{random})$. In daily life we need the reverse, $P(\text{random} \mid d)$. They may be giving a good answer to that question, and it is a problem of model selection.

# %% [markdown]
# ## Randomness as evidence
#
# Griffiths, Daniels, Austerweil and Tenenbaum (2018) argue that a sequence looks random when it is *evidence for* a random source, against a regular one. Its **randomness score** is a log Bayes factor:
#
# $$\text{randomness}(d) = \log \frac{P(d \mid \text{random})}{P(d \mid \text{regular})}.$$
#
# With the prior odds fixed, a higher score means a higher $P(\text{random} \mid d)$.
#
# The top of the fraction is the same for all sequences of one length. So the whole difference between them comes from the bottom. A sequence looks random when *nothing else explains it*.
#
# What is a regular source? Our weighted coin will not do, because it ignores order. It gives HHHHHTTTTT and HTHTHTHTHT the same probability as any other five heads in ten.
#
# A small change mends that. Look at each pair of neighbours, and call it a **switch** if they differ, or a **repeat** if they match. A random source switches with probability 0.5. A regular source has a habit: it switches with some unknown probability, which has a Beta($a$, $b$) prior. (This simple version is the course's own, and not a published model.)
#
# That is Part 1 again, with switches for heads and repeats for tails. The first symbol has probability 0.5 under both models, so it cancels. We only need a minus sign, because the random source is now on top.

# %% [markdown]
# ### One sequence, by hand
#
# H H H H T has four pairs of neighbours: three repeats and one switch. The random source gives them a probability of $0.5^4 = 1/16$. With a flat prior, the regular source gives them $1!\ 3!\, /\, 5! = 1/20$. So the score is $\log(20/16) = 0.22$: a shade more random than regular.
#
# In the code, `flips[1:] != flips[:-1]` compares each flip with the one before it.


# %%
def switches_and_repeats(flips):
    switched = flips[1:] != flips[:-1]
    return np.sum(switched), np.sum(~switched)


def randomness(switches, repeats, a=1, b=1):
    return -log_bayes_factor(switches, repeats, a, b)


def score_of(sequence, a=1, b=1):
    return randomness(*switches_and_repeats(parse_flips(sequence)), a, b)


print(f"HHHHT scores {score_of('HHHHT'):.2f}")

# %% [markdown]
# ### Explorer: be a coin
#
# The top strip shows a sequence, with a sloping line for each switch. Below is the score for every number of switches that a sequence of that length could have. Scores above 0 favour the random source.
#
# > **Predict first.** Clear the box and type about 21 flips, as randomly as you can, without looking at the plot. Will you switch more often than a real coin, or less?


# %%
# Explorer: be a coin (click to see the drawing code)
def draw_sequence(strip, ax, sequence):
    flips = parse_flips(sequence)
    switches, repeats = switches_and_repeats(flips)
    pairs, shown = switches + repeats, flips[:60]
    curve(strip, np.linspace(0, 1, len(shown)), shown, "data", size=6, linewidth=1)
    title = "Your flips, in order (up to 60)"
    set_axes(strip, (-0.02, 1.02), (-0.4, 1.4), title, xticks=[], yticks=["T", "H"])

    shares = np.linspace(0, 1, 101)
    scores = randomness(shares * pairs, (1 - shares) * pairs)
    depth = headroom(-scores.min(), least=12)
    guide(ax, x=0.5, y=0)
    write(ax, 0.5, -0.95 * depth, "a real coin's average", side="right", size=11)
    curve(ax, shares, scores, "prediction", "model, with a flat prior")
    y = ("Randomness score", -1.1 * depth, depth / 3)
    set_axes(ax, ("Share of pairs that switch", -0.03, 1.03), y)
    if not pairs:
        return "Type at least two flips, so that there is a pair to compare."
    share, score = switches / pairs, randomness(switches, repeats)
    dots(ax, share, score, "data", "this sequence", marker="*", size=20)
    return (
        f"This sequence switches in {switches:,} of {say_count(pairs, 'pair')}, a share of "
        f"{share:.2f}. Its score is {say_number(score)}: odds of "
        f"{say_odds(score, 'a random source', 'a regular source')}."
    )


explore(
    draw_sequence,
    {"sequence": textbox("Flips (H or T)", value="HHHTTHTTTTHHTHHHHTTHT")},
    panels=[1, 3],
    stacked=True,
    height=4,
)

# %% [markdown]
# 1. What share of your own pairs were switches? Did you allow yourself a run of four?
# 2. Try HHHHHHHHHH, and then HTHTHTHTHT. Which does the model find less random?
# 3. Can you find a sequence that is plainly a pattern, and still scores above 0?
#
# <details><summary><b>Answers</b></summary>
#
# 1. A real coin switches half the time. People who try to be random switch about 0.6 of the time (as Griffiths and Tenenbaum, 2001, report from earlier work), so their runs are too short. One short sequence may not show it: pool a whole class's.
# 2. Neither: both score −3.94. With a flat prior, a habit of switching is just as believable as a habit of repeating.
# 3. HHTTHHTTHHTTHHTTHHTTH scores 1.31, the highest possible for 21 flips. Exactly half of its pairs switch, and that is all that the model can see.
#
# </details>

# %% [markdown]
# ## What people do
#
# Falk and Konold (1997) collected ratings of how random such sequences look. The two symbols were about equally common in each, but the share of switches ran from 0.1 to 1. Their table pools 491 people from three studies, on a scale stretched to run from 0 to 1.
#
# We score a sequence of 21 symbols at each share, and stretch the scores in the same way. As in lesson 3, the correlation $r$ measures the agreement.

# %%
ratings = load_data("falk_konold_randomness")
rated_switches = np.round(20 * ratings.switch_share.to_numpy())  # 21 symbols make 20 pairs


def predicted_ratings(a, b):
    scores = randomness(rated_switches, 20 - rated_switches, a, b)
    return (scores - scores.min()) / (scores.max() - scores.min())


show_source(ratings)

# %% [markdown]
# ### Explorer: what do people expect of a pattern?
#
# The first panel is the prior inside the regular model. Raising $a$ expects regular sources to switch, and raising $b$ expects them to repeat. Type a sequence to see where it falls among the ratings.
#
# > **Predict first.** With a flat prior, the model peaks at a share of 0.5. People's ratings peak at 0.6 to 0.7. To move the model's peak towards *more switching*, should regular sources be expected to switch, or to repeat?


# %%
# Explorer: what do people expect of a pattern? (click to see the drawing code)
def draw_ratings(left, right, a, b, sequence):
    habit = np.linspace(0, 1, 101)
    curve(left, habit, Beta(a, b).pdf(habit), "prior", "prior")
    set_axes(left, ("P(switch), if regular", 0, 1), ("Density", 0, 10.5))

    model = predicted_ratings(a, b)
    curve(right, ratings.switch_share, model, "prediction", "model")
    dots(right, ratings.switch_share, ratings.rating, "data", "people")
    y = ("Apparent randomness", -0.05, 1.08)
    set_axes(right, ("Share of pairs that switch", -0.03, 1.03), y)
    fit = f"With Beta({a}, {b}), r = {say_number(np.corrcoef(model, ratings.rating)[0, 1])}."

    switches, repeats = switches_and_repeats(parse_flips(sequence))
    if switches + repeats == 0:
        return f"{fit} Type at least two flips to place a sequence."
    share, score = switches / (switches + repeats), randomness(switches, repeats, a, b)
    guide(right, x=share, label="your sequence")
    return f"{fit} Your sequence has a switch share of {share:.2f}, and scores {say_number(score)}."


explore(
    draw_ratings,
    {
        "a": slider("Expect switches (a)", 1, 10, value=1),
        "b": slider("Expect repeats (b)", 1, 10, value=1),
        "sequence": textbox("Flips (H or T)", value="HHHTTHTTTTHHTHHHHTTHT"),
    },
    panels=[1, 2],
)

# %% [markdown]
# 1. Leave $a$ at 1, and find the $b$ that fits best. Why does the peak move the way that it does?
# 2. With that prior, compare HHHHHHHHHH and HTHTHTHTHT again.
#
# <details><summary><b>Answers</b></summary>
#
# 1. A $b$ of 5 raises $r$ from 0.63 to 0.95 (so does 6), and moves the peak to 0.6. If regular sources tend to repeat, then streaks have a rival explanation, and a little extra switching has none. It becomes the best evidence of chance.
# 2. The streak now scores −5.21, and the alternation +1.36. People, too, rate perfect alternation (0.24) above the streakiest sequences that they saw (0). But the model overdoes it: ten alternating flips now pass as random.
#
# </details>

# %% [markdown]
# Is 0.95 impressive? We tuned one number to get it, so give a dull rule the same freedom: "the nearer to my favourite share of switches, the more random".

# %%
for favourite in (0.5, 0.6, 0.65, 0.7):
    nearness = -abs(ratings.switch_share - favourite)
    print(f"Favourite share {favourite:.2f}: r = {np.corrcoef(nearness, ratings.rating)[0, 1]:.2f}")

# %% [markdown]
# At 0.65 the dull rule fits better than the model. Almost any hill in the right place suits these ten points. What the model adds is a *reason* for the hill to lie above 0.5.
#
# ### Back to the six children
#
# How does the fitted prior do on something else? Try the two birth orders, and a third that is plainly a pattern. Write H for a girl, and T for a boy.

# %%
families = ["HTHTTH", "THTTTT", "HTHTHT"]
show_table(
    {
        "Birth order": ["G B G B B G", "B G B B B B", "G B G B G B"],
        "Score with Beta(1, 1)": [score_of(family) for family in families],
        "Score with Beta(1, 5)": [score_of(family, a=1, b=5) for family in families],
    },
    digits=2,
)

# %% [markdown]
# The flat prior puts the first two the wrong way round. The prior that expects streaks agrees with people that G B G B B G looks more like chance. So a famous error *could* come from a sensible skill: looking out for the patterns that one expects to meet.
#
# But any rule that likes switches would pass this test. Ours gives G B G B G B the same top score, and it cannot see that one family is nearly all boys.

# %% [markdown]
# ## Where the model fails
#
# **It sees only one kind of pattern.** HHTTHHTTHHTT is obvious to you, and invisible to it. Griffiths and colleagues (2018) give the regular source a stock of repeating motifs. With two fitted numbers, they report $r$ = 0.99 for one of Falk and Konold's experiments (not the pooled ratings above).
#
# **Its prior was fitted.** We did not measure how streaky the world's patterns are. The model's peak still comes a little early. And we treated every sequence as 21 symbols long, although one of the three studies used 41.
#
# **A Bayes factor only compares.** It says which of two models predicted the data better, and both may be poor. A high randomness score means "not any pattern that I thought of". How a mind comes up with the models is a harder question.

# %% [markdown]
# ## One more exercise
#
# ### Exercise 4: do the lucky socks work?
#
# A footballer scores 7 of 8 penalties in her lucky socks, and 3 of 8 without them. She weighs two models.
#
# - **One rate.** The socks do nothing. All 16 kicks share one unknown $\theta$.
# - **Two rates.** There is one unknown $\theta$ with the socks, and a separate one without.
#
# Every $\theta$ has its own flat prior. What is the Bayes factor for two rates against one? (Not its log.)

# %%
# BEGIN SOLUTION
socks_factor = np.exp(log_marginal(7, 1) + log_marginal(3, 5) - log_marginal(10, 6))
# END SOLUTION
check("08-lucky-socks", socks_factor)

# %% [markdown] tags=["solution"]
# **Solution.** With two rates, the two sets of kicks are independent, so their marginal likelihoods multiply: 1/72 × 1/504. With one rate, pool them into 10 goals and 6 misses: 1/136,136. The Bayes factor is 3.75. If she thought beforehand that socks had one chance in a hundred of mattering, she should still doubt it. Lesson 12 builds a theory of causal learning on this kind of comparison.

# %% tags=["key"]
answer_key(
    "08-lucky-socks",
    socks_factor,
    hint="For two rates, multiply the two sets' marginal likelihoods. For one, pool the kicks.",
    praise="A difference that looks dramatic is modest evidence, once the extra rate is paid for.",
    mistakes=[
        (1 / socks_factor, "That is upside down. Put the two-rate model on top."),
        (np.log(socks_factor), "That is the log Bayes factor. Undo the logarithm."),
        (
            likelihood(7 / 8, 7, 1) * likelihood(3 / 8, 3, 5) / likelihood(10 / 16, 10, 6),
            "You used the rates that fit best, so the two-rate model could never lose.",
        ),
        (2**16 / (72 * 504), "Your one-rate model is a fair coin. Its θ should be unknown too."),
        (
            log_marginal(7, 1) * log_marginal(3, 5) / log_marginal(10, 6),
            "Those are logs. Add and subtract them, and then use np.exp.",
        ),
        (504 / 72, "That compares the two sets of kicks. Each model must explain all 16."),
    ],
)

# %% [markdown]
# ### For discussion
#
# A conspiracy theory can explain any event, including the lack of evidence for it. What does "one unit of belief" say about such a theory? Why might it still feel convincing to someone who meets it *after* the event?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** A theory that allows everything must spread its belief thinly, so its marginal likelihood is low. After the event, though, we hear only the version that fits: the best $\theta$, and not the average. That version does have a high likelihood, but it deserves only a sliver of the theory's prior. Ask what else the theory would have been used to explain. The same point applies to a psychological model with many free parameters.

# %% [markdown]
# ## Recap
#
# - A model's marginal likelihood is its *average* fit, and a Bayes factor is the ratio of two. Seven heads in ten favour a fair coin; ten favour a weighted one by 93.1 : 1.
# - Occam's razor comes free, because each model has one unit of belief to spread. The verdict depends on the prior inside each model.
# - A mixture of models can shrug off six heads and suspect ten. A single Beta cannot.
# - Sequences may look random when they are evidence against a pattern. A streaky prior, fitted to people's ratings, gives $r$ = 0.95. It offers a reason, but a dull rule fits as well (0.98).
#
# That completes the foundations. In [lesson 9](09_predicting_the_future.ipynb) we leave coins behind, and ask how people predict everyday things from a single observation.
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. The source of the fair and weighted coins.
# - Kass, R. E., & Raftery, A. E. (1995). Bayes factors. *Journal of the American Statistical Association*, 90, 773–795.
# - Falk, R., & Konold, C. (1997). Making sense of randomness: Implicit encoding as a basis for judgment. *Psychological Review*, 104, 301–318.
# - Goodfellow (1938). A psychological interpretation of the results of the Zenith radio experiments in telepathy. We describe it at second hand, with the favourite sequences as listed in the online book *Probabilistic Models of Cognition*.
# - Griffiths, T. L., & Tenenbaum, J. B. (2001). Randomness and coincidences: Reconciling intuition and probability theory. It models the Zenith data.
# - Griffiths, Daniels, Austerweil & Tenenbaum (2018). Subjective randomness as statistical inference. *Cognitive Psychology*, 103, 85–109.
# - Kahneman, D., & Tversky, A. (1972). Subjective probability: A judgment of representativeness. *Cognitive Psychology*, 3, 430–454.
