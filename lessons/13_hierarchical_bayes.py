# %% [markdown]
# # 13. Hierarchical Bayes: learning the prior
#
# **Why is one example sometimes enough?**
#
# Hear one person in a foreign village speak, and you know what language the village speaks. See one person there with a limp, and you conclude nothing about the others. The sample is the same size, so the difference must lie in your priors. In lesson 6 we fitted a prior to many families. In this lesson the learner does that for herself.
#
# By the end of this lesson you will be able to:
#
# - build a model with two levels, in which the upper level is a prior for the lower;
# - explain when one observation should settle a question, and when it should not;
# - tell apart no pooling, complete pooling and partial pooling;
# - say how a child could learn *how to learn* words.
#
# *About 80 minutes. Builds on [lesson 5](05_conjugate_priors.ipynb) and [lesson 6](06_beta_binomial_urn.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
from functools import cache

import numpy as np
from scipy.special import betaincinv

from bayescog_helpers import (
    Beta,
    bars,
    check,
    contours,
    curve,
    dots,
    explore,
    ladder,
    load_data,
    say_count,
    say_probability,
    segments,
    set_axes,
    show_source,
    show_table,
    slider,
)

# %% [markdown]
# ## A shelf of bags
#
# A factory fills bags with black and white marbles. You take twenty of its bags from a shelf, and draw twenty marbles from each. Then you open a new bag and draw a single marble. It is black. (The example follows Kemp, Perfors and Tenenbaum, 2007.)
#
# > **Predict first.** How probable is it that the next marble from the new bag is black too? Write down a number for each shelf.
# >
# > 1. **Pure bags.** Ten of the earlier bags gave only black marbles, and ten gave only white.
# > 2. **Mixed bags.** Every earlier bag gave ten black and ten white.
#
# Both shelves gave 200 black marbles and 200 white. If your two numbers differ, you have learned something that is not about any one bag. Knowledge such as "bags are all one colour" is called an **overhypothesis**: a hypothesis about which hypotheses are likely.

# %% [markdown]
# ## The model
#
# **The lower level: a bag.** Each bag has its own share of black marbles, $\theta$. Bags are large, so drawing a marble is like flipping a coin with bias $\theta$.
#
# **The upper level: the factory.** The factory picks each bag's $\theta$ from a Beta distribution, which we describe by two numbers.
#
# - The **mean** $\beta$ ("beta") is the share of black over all bags.
# - The **precision** $\alpha$ ("alpha") says how closely the bags keep to that mean.
#
# Take care with these letters, which are Kemp's. $\beta$ has nothing to do with the name Beta, and $\alpha$ and $\beta$ are *not* the $a$ and $b$ of Beta($a$, $b$). Instead, $a = \alpha \times \beta$ and $b = \alpha \times (1 - \beta)$, so a precision of 8 and a mean of 0.25 make Beta(2, 6).
#
# The story runs downwards:
#
# $$\underbrace{\alpha, \beta}_{\text{one factory}} \;\longrightarrow\; \underbrace{\theta_1, \theta_2, \theta_3, \ldots}_{\text{one for each bag}} \;\longrightarrow\; \underbrace{d_1, d_2, d_3, \ldots}_{\text{the marbles drawn}}$$
#
# A model with levels like these is **hierarchical**. Because $\alpha$ and $\beta$ are parameters of a prior, they are called **hyperparameters**.
#
# If you knew the factory, you would already know what to do. After $N$ marbles from a bag, $N_B$ of them black,
#
# $$P(\text{next is black} \mid \alpha, \beta) = \frac{\alpha\beta + N_B}{\alpha + N}.$$


# %%
def next_black(alpha, beta, black, white):
    return (alpha * beta + black) / (alpha + black + white)


# %% [markdown]
# This is the urn of lesson 6. Each bag is a fresh urn that starts with $\alpha$ balls, a share $\beta$ of them black, and gains a ball of each colour that you draw.
#
# ### Explorer: run the factory
#
# The first panel shows eight simulated bags. The second shows your belief about a new bag's $\theta$, cut into tenths, before and after one black marble.
#
# > **Predict first.** Which makes bags that are nearly all one colour: a high precision, or a low one?

# %%
# Explorer: run the factory (click to see the drawing code)
tenths = np.linspace(0, 1, 11)
bag_luck = (np.arange(8) + 0.5) / 8  # evenly spread, so that eight bags are a fair sample
marble_luck = np.random.default_rng(13).random((8, 12))


def draw_new_bag(ax, before, after):
    bars(ax, tenths[:-1] + 0.05, before, "prior", "prior", width=0.09)
    bars(ax, tenths[:-1] + 0.05, after, "posterior", "posterior", width=0.04)
    set_axes(ax, ("Share of black, θ", 0, 1), ("Probability", 0, 1.03), "The new bag")


def draw_factory(left, right, alpha, beta):
    factory = Beta.from_mean(beta, precision=alpha)
    is_black = marble_luck < betaincinv(factory.a, factory.b, bag_luck)[:, None]
    bag, marble = np.indices(is_black.shape) + 1
    dots(left, marble, bag, "data", filled=is_black, size=13)
    x, y = ("Twelve marbles from each", 0.3, 12.7), ("Bag", 0.4, 8.6)
    set_axes(left, x, y, "Simulated bags", xticks=[], yticks=range(1, 9))
    after = factory.update(heads=1, tails=0)
    draw_new_bag(right, np.diff(factory.cdf(tenths)), np.diff(after.cdf(tenths)))
    return (
        f"A new bag's first marble is black with probability {beta:.2f}. If it is, the second "
        f"is black with probability {say_probability(next_black(alpha, beta, 1, 0))}."
    )


precisions = [0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 10, 25, 100]
explore(
    draw_factory,
    {
        "alpha": ladder("Precision α", precisions, value=2),
        "beta": slider("Mean β", 0.05, 0.95, step=0.05, value=0.5),
    },
    panels=2,
)

# %% [markdown]
# 1. Move the precision to each end. Which end matches each of the two shelves?
# 2. Keep the mean at 0.50. What does one black marble predict at a precision of 0.25? At 4?
# 3. Set the mean to 0.10, so that black is rare. Can one black marble still convince you?
#
# <details><summary><b>Answers</b></summary>
#
# 1. A *low* precision gives pure bags, and a high one mixed bags. At 0.02 the urn starts with just 0.01 of a ball of each colour, so the first draw takes it over.
# 2. 0.900 and 0.600. The same marble counts for more when the precision is lower.
# 3. Yes, if the precision is low: 0.982 at 0.02. At a precision of 100 you barely move, to 0.109.
#
# </details>

# %% [markdown]
# ## Learning about the factory
#
# Precision describes the factory, and not the inside of a bag. A high precision makes bags resemble *each other*, so each holds the same mixture. A low precision lets them stray to all black or all white.
#
# Nobody tells you $\alpha$ and $\beta$. So treat them as you would any other unknown: make them hypotheses, and use Bayes' rule.
#
# ### Two factories, by hand
#
# Start with just two equally probable factories, both with $\beta = 0.5$. You have met them in the explorer. At the **pure factory** ($\alpha = 0.25$), a bag's second marble matches its first with probability 0.9. At the **blending factory** ($\alpha = 4$), it does so with probability 0.6.
#
# So a bag gives black, black (BB) with probability 0.5 × 0.9 = 0.45 at the first, and 0.5 × 0.6 = 0.30 at the second. The same goes for white, white (WW). Now draw two marbles from each of three bags, and get BB, WW and BB.
#
# | Factory | Prior | Likelihood of BB, WW, BB | Score (prior × likelihood) | Posterior |
# | :-- | --: | --: | --: | --: |
# | pure | 0.5 | 0.45 × 0.45 × 0.45 = 0.0911 | 0.04556 | **0.771** |
# | blending | 0.5 | 0.30 × 0.30 × 0.30 = 0.0270 | 0.01350 | **0.229** |
#
# A fourth bag gives one black marble. Both factories expected that equally, so the posterior stays put. To predict the next marble, weight each factory's prediction by its posterior:
#
# $$0.771 \times 0.9 + 0.229 \times 0.6 = 0.831.$$
#
# Before the three bags you would have said 0.5 × 0.9 + 0.5 × 0.6 = 0.75. Information has travelled *up* from the old bags to the factory, and *down* again to a new one.

# %% [markdown]
# ### The same answer by counting
#
# Act the story out 400,000 times: pick a factory, fill four bags, and draw two marbles from each. Keep the rounds that match the seven marbles we saw, and look at the eighth.

# %%
rng = np.random.default_rng(13)
alpha_picked = np.where(rng.random(400_000) < 0.5, 0.25, 4)
first = rng.random((4, 400_000)) < 0.5  # a row for each bag; True means black
second = rng.random((4, 400_000)) < next_black(alpha_picked, 0.5, first, ~first)

matches = first[0] & second[0] & ~first[1] & ~second[1] & first[2] & second[2] & first[3]
print(f"Simulated rounds that gave BB, WW, BB, B: {matches.sum():,}")
print(f"Share of them from the pure factory: {(alpha_picked[matches] == 0.25).mean():.2f}")
print(f"Share in which the next marble was black: {second[3][matches].mean():.2f}")

# %% [markdown]
# Apart from the luck of the draw, these are the table's 0.771 and 0.831.

# %% [markdown]
# ### Thousands of factories
#
# The full model is the same table with more rows: one for each point on a grid of $\alpha$ and $\beta$.
#
# $$p(\alpha, \beta \mid d) \;\propto\; p(\alpha, \beta) \times P(d_1 \mid \alpha, \beta) \times P(d_2 \mid \alpha, \beta) \times \cdots$$
#
# The factor $p(\alpha, \beta)$ is a prior over priors, or **hyperprior**. Like Kemp and his colleagues, we make every $\beta$ equally probable, and give $\alpha$ the density $e^{-\alpha}$. That puts $\alpha$ below 1 with probability 0.63, and almost never above 5: before any data, this learner expects fairly pure bags.
#
# Each bag contributes the probability of its marbles, averaged over the $\theta$ that we cannot see. This is the bag's *marginal likelihood*: lesson 6's Beta-binomial for one order of marbles, and the subject of [lesson 8](08_model_selection.ipynb).
#
# The folded cell lays out 7,760 factories, as `alpha_grid` and `beta_grid`. It supplies `log_hyperprior` and a bag's `log_likelihood` for all of them at once.

# %%
# The grid of factories (click to see the code)
alpha_grid = np.geomspace(1e-6, 100, 97)[:, None]  # a column, each 1.21 times the last
beta_grid = (np.arange(80) + 0.5) / 80  # a row: with the column, it makes a 97 × 80 grid
factory_grid = Beta.from_mean(beta_grid, precision=alpha_grid)
# The gaps grow with α, and a bigger cell of the grid holds more probability.
cell_sizes = np.gradient(alpha_grid, axis=0) * np.gradient(beta_grid)
log_hyperprior = -alpha_grid + np.log(cell_sizes)


@cache  # remembers its results until this cell is run again, which keeps the sliders quick
def log_likelihood(black, white):
    return factory_grid.log_marginal(heads=black, tails=white)


# %% [markdown]
# We write a bag as a pair, `(black, white)`. To learn, add up the logs, and turn the log scores into probabilities with lesson 2's softmax. To predict, weight each factory's prediction by its posterior.


# %%
def learn_factory(bags):
    """The posterior over factories."""
    log_scores = log_hyperprior + sum(log_likelihood(black, white) for black, white in bags)
    scores = np.exp(log_scores - log_scores.max())
    return scores / scores.sum()


def predict(earlier_bags, black, white):
    """P(next is black) for a bag that has given these marbles so far."""
    belief = learn_factory([*earlier_bags, (black, white)])  # the earlier bags, and this one
    return np.sum(belief * next_black(alpha_grid, beta_grid, black, white))


# %% [markdown]
# Now we can answer the opening question. (In Python, `[(10, 10)] * 20` is a list of twenty such bags.)

# %%
shelves = {
    "none": [],
    "pure": [(20, 0)] * 10 + [(0, 20)] * 10,
    "mixed": [(10, 10)] * 20,
}
show_table(
    {
        "Earlier bags": list(shelves),
        "Posterior mean of α": [
            np.sum(learn_factory(bags) * alpha_grid) for bags in shelves.values()
        ],
        "P(black) after one black": [predict(bags, 1, 0) for bags in shelves.values()],
    }
)

# %% [markdown]
# After pure bags, one marble all but settles the matter: **0.987**. After mixed bags, the same marble gives only **0.560**. Learning from one example looks like a leap, but the work was done beforehand, on other bags.
#
# ### Explorer: both levels at once
#
# Read the panels in order. The earlier bags (one bar each, with separate sliders for the odd- and even-numbered ones) give a posterior over factories (darker is more probable, and $\alpha$ runs from 0.0001 for pure bags to 100 for bags all alike). That posterior supplies the *prior* for a new bag, which the new bag's own marbles then update.
#
# > **Predict first.** We opened twenty pure bags. How many would it take before one black marble gave a prediction above 0.95?

# %%
# Explorer: both levels at once (click to see the drawing code)
# θ is cut into slices that are finer at the ends, where a low precision piles up its mass.
low_cuts = np.array([0, 0.0001, 0.002, 0.01, 0.025, 0.05, 0.075, *np.arange(2, 10) / 20])
cuts = np.concatenate([low_cuts, [0.5], 1 - low_cuts[::-1]])
slice_middles = (cuts[1:] + cuts[:-1]) / 2
slice_masses = np.diff(factory_grid.cdf(cuts[:, None, None]), axis=0)


def in_tenths(weights):
    return np.histogram(slice_middles, tenths, weights=weights)[0] / weights.sum()


def draw_levels(left, middle, right, count, in_odd, in_even, black, white):
    blacks = ([in_odd, in_even] * 10)[:count]
    bags = [(each, 20 - each) for each in blacks]
    for heights, colour in [(20, "white"), (blacks, "black")]:
        bars(left, np.arange(count) + 1, heights, "data", width=0.62, facecolor=colour, linewidth=0)
    set_axes(left, ("Bag", 0, 21), ("Marbles", -0.4, 20.4), "Earlier bags", facecolor="silver")
    set_axes(left, xticks=[1, 10, 20], yticks=[0, 10, 20])
    belief = learn_factory(bags)
    contours(middle, beta_grid, np.log10(alpha_grid[:, 0]), belief, "posterior")
    ticks = [-4, -2, 0, 2], ["pure", "0.01", "1", "alike"]
    set_axes(middle, ("Mean β", 0, 1), ("Precision α", -4, 2), "The factory", yticks=ticks)
    before = np.tensordot(slice_masses, belief)
    after = before * slice_middles**black * (1 - slice_middles) ** white
    draw_new_bag(right, in_tenths(before), in_tenths(after))
    return (
        f"After {say_count(count, 'earlier bag')}, the posterior mean of α is "
        f"{np.sum(belief * alpha_grid):.2f}. With {black} black and {white} white from the new bag, "
        f"the next is black with probability {say_probability(predict(bags, black, white))}."
    )


explore(
    draw_levels,
    {
        "count": slider("Earlier bags", 0, 20, value=20),
        "black": slider("New bag: black", 0, 20, value=1),
        "in_odd": slider("Black in odd bags", 0, 20, value=20),
        "white": slider("New bag: white", 0, 20, value=0),
        "in_even": slider("Black in even bags", 0, 20, value=0),
    },
    panels=(1.15, 1, 1.25),
    height=3.3,
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Take the earlier bags down to 0, then add them one at a time. When does the prediction pass 0.95?
# 2. Put 10 black marbles in every earlier bag. What happens at each level? How many black marbles must the new bag give to bring the prediction to 0.8?
# 3. Put 5 black marbles in every earlier bag. After one black marble, which colour do you expect next?
# 4. Go back to pure bags, and let the new bag give 1 black and 1 white. What becomes of the overhypothesis for this bag?
#
# <details><summary><b>Answers</b></summary>
#
# 1. At just 3 bags (0.954). With none it is already 0.865, because our hyperprior leans towards pure bags.
# 2. The factory's posterior jumps to a high precision, and the new bag's prior turns from a U into a hill. It now takes ten black marbles in a row to reach 0.800.
# 3. White: black gets only 0.371. The learner has picked up the mean as well as the precision.
# 4. It gives way. The posterior spreads over every mixture, and the prediction is 0.500. An overhypothesis is a strong expectation, and data can still overrule it.
#
# </details>

# %% [markdown]
# ## Three ways to pool
#
# The upper level also improves your estimates for the *old* bags. Suppose that you have drawn only a few marbles from each, and want each bag's $\theta$.
#
# - **No pooling** treats the bags as unrelated, and uses each bag's own share of black.
# - **Complete pooling** treats them as identical, and gives them all the overall share.
# - **Partial pooling** is what the hierarchical model does. Its prediction is lesson 5's weighted average, here of the bag's own share and the factory's mean:
#
# $$\frac{\alpha\beta + N_B}{\alpha + N} = \frac{N}{\alpha + N} \times \underbrace{\frac{N_B}{N}}_{\text{this bag}} \;+\; \frac{\alpha}{\alpha + N} \times \underbrace{\beta}_{\text{all bags}}$$
#
# As $\alpha$ nears 0 this becomes no pooling, and as $\alpha$ grows huge it becomes complete pooling. The pull towards the mean is the *shrinkage* of lessons 5 and 7. What is new is that the model learns $\alpha$, so the data decide how hard to pull.
#
# ### Explorer: how much to borrow
#
# These 24 bags are simulated, so we know each true $\theta$ and can score the three methods.
#
# > **Predict first.** Suppose that the bags were really almost identical. Which method would miss by most? And if they were nearly pure?

# %%
# Explorer: how much to borrow (click to see the drawing code)
shelf_luck = np.random.default_rng(1).random((24, 20))


def draw_pooling(ax, true_alpha, drawn):
    truth = betaincinv(true_alpha / 2, true_alpha / 2, (np.arange(24) + 0.5) / 24)
    blacks = (shelf_luck[:, :drawn] < truth[:, None]).sum(axis=1)
    belief = learn_factory([(each, drawn - each) for each in blacks.tolist()])
    guesses = [next_black(alpha_grid, beta_grid, each, drawn - each) for each in blacks]
    partial = np.array([np.sum(belief * guess) for guess in guesses])
    own, places = blacks / drawn, np.arange(24) + 1
    curve(ax, places, truth, "faint", "true θ (simulated)", linewidth=4)
    dots(ax, places, own, "data", "no pooling", size=12, filled=False)
    segments(ax, places, own, places, partial, "posterior")
    dots(ax, places, partial, "posterior", "partial pooling")
    curve(ax, [0.5, 24.5], own.mean(), "rival", "complete pooling")
    x, y = ("Bags, in order of their true θ", 0.3, 24.7), ("Share of black, θ", -0.05, 1.05)
    set_axes(ax, x, y, xticks=[1, 6, 12, 18, 24])
    misses = [np.abs(estimate - truth).mean() for estimate in (own, partial, own.mean())]
    return (
        f"The average miss is {misses[0]:.3f} with no pooling, {misses[1]:.3f} with partial "
        f"pooling and {misses[2]:.3f} with complete pooling."
    )


explore(
    draw_pooling,
    {
        "true_alpha": ladder("True precision α", precisions[2:], value=4),
        "drawn": ladder("Marbles per bag", [2, 3, 4, 6, 10, 20], value=4),
    },
)

# %% [markdown]
# 1. Which bags does partial pooling move furthest from their own share? Does that help?
# 2. Try a true precision of 100, and then 0.1. How do the methods rank each time?
# 3. Reset, and draw 20 marbles from each bag. What happens to the shrinkage?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Those with the most extreme shares, since four marbles of one colour are often just luck. It helps: partial pooling misses least.
# 2. At 100, no pooling is worst, and at 0.1, complete pooling is. At each extreme, the method whose assumption happens to be right wins. Partial pooling comes second both times, without being told which world it is in.
# 3. It fades. A bag with plenty of data of its own has little need to borrow.
#
# </details>
#
# Read "participant" for "bag", and this is why psychologists fit hierarchical models to their own experiments. Someone who gets 4 trials right out of 4 is probably not perfect. If most people score about 70%, a better estimate lies between 70% and 100%, and the spread of the other participants says where.

# %% [markdown]
# ## What people do
#
# Nisbett, Krantz, Jepson and Kunda (1983) asked people to imagine exploring an island, and meeting 1, 3 or 20 members of a tribe. All had the same skin colour, or all were obese. What share of the whole tribe has that trait?

# %%
islanders = load_data("nisbett_islanders")
headings = {"examples": "Islanders met", "skin_colour": "Skin colour", "obesity": "Obesity"}
show_table(islanders.rename(columns=headings), digits=2)
show_source(islanders)

# %% [markdown]
# One islander was enough for skin colour. Twenty were not enough for obesity. No single prior can give both answers, because the counts are the same.
#
# Treat each tribe as a bag, and each trait as having its own factory. The expected share with the trait is the probability that the next islander has it, so `predict` applies as it stands. We do not know what groups the participants had met in their lives, so we **invent** that experience, with twenty people from each earlier tribe. For skin colour the tribes are like pure bags; for obesity each has the same mixture.
#
# ### Explorer: the islanders
#
# All three sliders describe the *earlier* tribes: how many there were, how many of each twenty people differed from the rest in skin colour, and how many were obese.
#
# > **Predict first.** Take the earlier tribes away. Which of the model's two lines will change more?


# %%
# Explorer: the islanders (click to see the drawing code)
def draw_islanders(left, right, tribes, exceptions, obese):
    skin_tribes = ([(20 - exceptions, exceptions), (exceptions, 20 - exceptions)] * 10)[:tribes]
    misses = []
    for ax, earlier, people in [
        (left, skin_tribes, islanders.skin_colour.to_numpy()),
        (right, [(obese, 20 - obese)] * tribes, islanders.obesity.to_numpy()),
    ]:
        model = [predict(earlier, met, 0) for met in (1, 3, 20)]
        curve(ax, [0, 1, 2], model, "prediction", "model", size=10)
        dots(ax, [0, 1, 2], people, "data", "people")
        misses.append(np.abs(model - people).mean())
    x, y = ("Islanders met, all with the trait", -0.3, 2.3), ("Estimated share", 0, 1.06)
    set_axes([left, right], x, y, ["Skin colour", "Obesity"], xticks=["1", "3", "20"])
    return (
        f"After {say_count(tribes, 'earlier tribe')}, the model misses people by {misses[0]:.3f} "
        f"on average for skin colour, and by {misses[1]:.3f} for obesity. "
        f"One obese islander leads it to {say_probability(model[0], digits=2)}, "
        f"and twenty to {say_probability(model[2], digits=2)}."
    )


explore(
    draw_islanders,
    {
        "tribes": slider("Earlier tribes", 0, 20, value=20),
        "exceptions": slider("Exceptions (skin)", 0, 10, value=0),
        "obese": slider("Obese per tribe", 0, 20, value=5),
    },
    panels=2,
)

# %% [markdown]
# 1. Lower the earlier tribes to 0. What happens in each panel?
# 2. Reset, and give each tribe a few people of another skin colour. Can you make the model's line *fall* as more islanders are met, as people's answers do?
# 3. Reset, and move **Obese per tribe**. Which value matches people's answer for one islander?
#
# <details><summary><b>Answers</b></summary>
#
# 1. The two lines become the same. Skin colour changes little, but one obese islander now gives 0.87 in place of 0.37. In the model, one learning rule gives both patterns, and the difference is all experience.
# 2. No. Each further islander with the trait can only raise the model's estimate.
# 3. Five, which is why the explorer opens there. We chose it knowing the results, so the match is a fit and not a prediction.
#
# </details>

# %% [markdown]
# ### Learning how to learn words
#
# Show a young child one new object, call it a "dax", and she will tend to use the word for other things of the same *shape*, whatever their colour. This is the **shape bias**, and it can be taught. Smith and her colleagues (2002) taught toddlers names for four categories, each organised by shape. The children began to extend *new* names by shape as well.
#
# Kemp and his colleagues read this as an overhypothesis. A category is a bag, its objects are marbles, and each feature has its own factory. Here is a toy version, with just two shapes and two colours. The child sees four objects for each name. They always share a shape, while their colours have nothing to do with the name.
#
# Then comes the test. Here is a dax: which of these two is another? One matches it only in shape, and the other only in colour. If a second dax matches in shape with probability $s$, and in colour with probability $c$, the two candidates score $s(1 - c)$ and $c(1 - s)$.

# %%
shapes_seen = [(4, 0), (0, 4)] * 10  # a pair for each name: (round, square)
colours_seen = [(2, 2), (3, 1), (2, 2), (1, 3)] * 5  # (red, blue)

names_learned = [0, 4, 20]
s = np.array([predict(shapes_seen[:count], 1, 0) for count in names_learned])
c = np.array([predict(colours_seen[:count], 1, 0) for count in names_learned])
picks_shape = s * (1 - c) / (s * (1 - c) + c * (1 - s))
show_table(
    {
        "Names learned": names_learned,
        "Same shape, s": s,
        "Same colour, c": c,
        "P(the shape match is the dax)": picks_shape,
    },
    digits=2,
)

# %% [markdown]
# The learner starts with no preference, at 0.50. After four names it favours the shape match at 0.82, and after twenty at 0.96, for a word that it has never heard before.
#
# It has learned both to trust shape and to discount colour. With only two colours, half of all pairs match by luck, so $c$ falls towards 0.5 and not towards 0.
#
# ## Where the model fails
#
# **It is too easily convinced by a long run.** With twenty earlier tribes, twenty obese islanders take the model to 0.87, where people say 0.76. Perhaps people doubt that those they happened to meet are a random sample. The model takes that for granted.
#
# **It cannot go down.** People's estimates for skin colour slip from 0.96 to 0.92 as the examples mount. We have no error bars, so that may be noise. If it is real, no choice of experience will produce it.
#
# **The fit does not show that the priors were learned.** We set three sliders to suit six answers. A dull rival, with no upper level and a fixed Beta prior for each trait, fits as well with three numbers of its own. Our model says where such priors could come from. Testing that means controlling people's experience, as the word study did.
#
# **It has only moved the assumptions upstairs.** We chose the hyperprior, and it matters: with one that expects $\alpha$ to be 10 rather than 1, a black marble predicts 0.734 with no earlier bags (not 0.865), and 0.515 after mixed ones (not 0.560). Only the 0.987 after pure bags stays put. We also told it what counts as a bag, and which features to track. A child has to find those out.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: a known factory
#
# A factory has precision $\alpha = 2$ and mean $\beta = 0.25$. One of its bags gives 3 black marbles and 1 white. Work out by hand the probability that its next marble is black.

# %%
# BEGIN SOLUTION
chance_of_black = (2 * 0.25 + 3) / (2 + 4)
# END SOLUTION
check("13-known-factory", chance_of_black)

# %% [markdown] tags=["solution"]
# **Solution.** (0.5 + 3) / (2 + 4) = 0.583. That is two thirds of the way from the factory's mean, 0.25, to the bag's own share, 0.75.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "13-known-factory",
    chance_of_black,
    hint="The urn starts with α balls, a share β of them black. Add the marbles that you saw.",
    praise="The bag's own share has been shrunk towards the factory's mean.",
    mistakes=[
        (0.75, "That is no pooling: it leaves out what you know about the factory."),
        (0.25, "That is complete pooling: it leaves out this bag's own marbles."),
        (0.5, "The bag and the factory do not count equally. Weight them by N and by α."),
        (3.5 / 5, "The white marble belongs in the total too."),
        (5 / 6.25, "α and β are the precision and the mean, not the Beta's a and b."),
    ],
)

# %% [markdown]
# ### Exercise 2: which factory?
#
# Go back to the two equally probable factories, where a second marble matches the first with probability 0.9 (pure) or 0.6 (blending). One bag gives black, black. Another gives black, then white. What is the posterior probability of the pure factory?

# %%
# BEGIN SOLUTION
pure_fit, blending_fit = 0.45 * 0.05, 0.30 * 0.20
probability_of_pure = pure_fit / (pure_fit + blending_fit)
# END SOLUTION
check("13-which-factory", probability_of_pure)

# %% [markdown] tags=["solution"]
# **Solution.** Black then white has probability 0.5 × 0.1 = 0.05 at the pure factory, and 0.5 × 0.4 = 0.20 at the blending one. The likelihoods are 0.45 × 0.05 = 0.0225 and 0.30 × 0.20 = 0.06, so the posterior is 0.0225 / 0.0825 = 0.273.

# %% tags=["key"]
answer_key(
    "13-which-factory",
    probability_of_pure,
    hint="For each factory, multiply the probabilities of the two bags. Then normalise.",
    praise="One mismatch outweighs one match, because the pure factory rarely makes them.",
    mistakes=[
        (1 - probability_of_pure, "That is the posterior of the blending factory."),
        (pure_fit, "That is P(d | pure factory). Compare it with the other factory's."),
        (pure_fit / 2, "That is prior × likelihood. It still needs normalising."),
        (pure_fit / blending_fit, "Those are the odds. Turn them into a probability."),
        (0.6, "You have used only the first bag."),
        (0.2, "You have used only the second bag."),
    ],
)

# %% [markdown]
# ### Exercise 3: predicting when the factory is uncertain
#
# Several factories all have $\beta = 0.5$. The array `candidates` holds their precisions, and `scores` holds prior × likelihood for each, given all the marbles so far. Write a function that returns one number: the probability of black from a bag that has given `n_black` black marbles and no white. You may call `next_black`.


# %%
def averaged_prediction(candidates, scores, n_black):
    # BEGIN SOLUTION
    return np.sum(scores / scores.sum() * next_black(candidates, 0.5, n_black, 0))
    # END SOLUTION


check("13-average", averaged_prediction)

# %% [markdown] tags=["solution"]
# **Solution.** Normalise the scores, let each factory make its own prediction, and take the weighted average. Averaging the precisions first gives a different answer, because the prediction is not a straight line in $\alpha$.

# %% tags=["key"]
answer_key(
    "13-average",
    averaged_prediction,
    trials=[
        ([0.25, 4.0], [0.03, 0.01], 1),
        ([0.1, 1.0, 20.0], [1.0, 2.0, 5.0], 3),
        ([8.0, 0.5, 30.0, 2.0], [0.0002, 0.0005, 0.0001, 0.0002], 2),
    ],
    hint="Weight each factory's prediction by its posterior probability, and add them up.",
    praise="Uncertainty about the upper level is carried down into the prediction.",
    mistakes=[
        (
            lambda c, s, n: np.sum(s * next_black(c, 0.5, n, 0)),
            "The scores do not sum to 1. Normalise them first.",
        ),
        (
            lambda c, s, n: next_black(np.average(c, weights=s), 0.5, n, 0),
            "You averaged the precisions. Average the factories' predictions instead.",
        ),
        (
            lambda c, s, n: next_black(c[s.argmax()], 0.5, n, 0),
            "You kept only the best factory. The others still have some probability.",
        ),
        (
            lambda c, s, n: next_black(c, 0.5, n, 0).mean(),
            "You gave every factory the same weight. Use the scores.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: a word in a new village
#
# A traveller asks five people in each of six villages what they call a stream. In four villages all five say "beck", and in the other two all five say "burn". In a seventh village she asks one person, who says "burn". (The survey is invented.)
#
# Find the probability that the next person in that village says "burn", to three decimal places. Follow the two lines of `predict`: give `learn_factory` a list of pairs, such as `[(3, 1), (0, 4)]`, and use its posterior to weight `next_black(alpha_grid, beta_grid, black, white)`.

# %%
# BEGIN SOLUTION
villages = [(0, 5)] * 4 + [(5, 0)] * 2
after_villages = learn_factory([*villages, (1, 0)])
chance_of_burn = np.sum(after_villages * next_black(alpha_grid, beta_grid, 1, 0))
# END SOLUTION
check("13-villages", chance_of_burn)

# %% [markdown] tags=["solution"]
# **Solution.** Let "burn" be black, and each village a bag. Learn from all seven, and predict for the last: 0.919. (`predict(villages, 1, 0)` does both steps.) Most of the people she has met say "beck", yet one speaker outweighs them all, because she has learned that neighbours talk alike.

# %% tags=["key"]
answer_key(
    "13-villages",
    chance_of_burn,
    hint='Make each village a pair: (people who said "burn", people who said "beck").',
    praise="One speaker is enough, once you know that neighbours talk alike.",
    mistakes=[
        (predict([], 1, 0), "You have left out the six earlier villages."),
        (predict([(10, 20)], 1, 0), "You merged six villages into one. Give each its own pair."),
        (
            np.sum(learn_factory(villages) * next_black(alpha_grid, beta_grid, 1, 0)),
            "The seventh village is evidence about the factory too. Add its pair to the list.",
        ),
        (11 / 31, "That is complete pooling: it ignores who lives where."),
        (predict(villages, 0, 0), "You have left out the speaker in the seventh village."),
        (predict(villages, 0, 1), 'Keep "burn" in the first place of every pair.'),
        (
            1 - chance_of_burn,
            'That is the probability of "beck": black stands for the first word in each pair.',
        ),
        (
            predict([(5, 0)] * 4 + [(0, 5)] * 2, 1, 0),
            'That has "burn" as the commoner word. Check the order within each pair.',
        ),
    ],
)

# %% [markdown]
# ### For discussion
#
# A learner who believes that "members of a group are all alike" will judge a whole group from one member. When is that good inference, and when is it a stereotype? What would happen to a learner who met only one member of each group?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** The inference is only as good as the experience behind it. If the people you meet from a group are not a random sample, the group can look more alike than it is. Carrying a precision over from one trait (language) to another (honesty) is a further error. With one member of each group, the data say nothing about $\alpha$: a single marble is black with probability $\beta$ at any precision. The hyperprior is then never corrected, however many groups you meet.

# %% [markdown]
# ## Recap
#
# - In a hierarchical model, the prior for one case is learned from other cases. Bayes' rule is the same at both levels.
# - One black marble predicts another with probability 0.987 after pure bags, and 0.560 after mixed ones.
# - Partial pooling shrinks each estimate towards the group's mean, by an amount that is itself learned.
# - People generalise from one example for some traits and not for others. The model shows how experience could teach them which.
#
# Our bags were all equally related. Animals are not: a horse is more like a cow than a seal. [Lesson 14](14_property_induction.ipynb) puts a tree at the upper level.
#
# ### Further reading
#
# - Kemp, C., Perfors, A., & Tenenbaum, J. B. (2007). Learning overhypotheses with hierarchical Bayesian models. *Developmental Science*, 10, 307–321.
# - Nisbett, R. E., Krantz, D. H., Jepson, C., & Kunda, Z. (1983). The use of statistical heuristics in everyday inductive reasoning. *Psychological Review*, 90, 339–363.
# - Smith, L. B., Jones, S. S., Landau, B., Gershkoff-Stowe, L., & Samuelson, L. (2002). Object name learning provides on-the-job training for attention. *Psychological Science*, 13, 13–19.
