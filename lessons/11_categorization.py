# %% [markdown]
# # 11. Categorisation: prototypes and exemplars
#
# **When you know a category, what is it that you know?**
#
# You can tell that an animal is a dog without having met that dog before. Perhaps you compare it with one summary of all dogs, a **prototype**. Perhaps you compare it with the particular dogs that you remember, your **exemplars**. Psychologists long treated these as rival theories. We shall find that both are Bayes' rule, and differ in a single line.
#
# By the end of this lesson you will be able to:
#
# - treat categorising as inference about where an object came from;
# - build prototype, naive Bayes and exemplar models by changing only the likelihood;
# - fit attention to people's choices;
# - find the items that tell two theories apart, and say what the data do not settle.
#
# *About 80 minutes. Builds on [lesson 2](02_cold_cancer_flu.ipynb) and [lesson 7](07_means_rates_variances.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
from itertools import product

import numpy as np
from scipy.special import expit as sigmoid
from scipy.special import logit

from bayescog_helpers import (
    Normal,
    bars,
    boxes,
    check,
    choice,
    contour_line,
    contours,
    curve,
    dots,
    explore,
    figure,
    guide,
    load_data,
    model_vs_people,
    point,
    say_probability,
    set_axes,
    shade,
    show_source,
    show_table,
    slider,
    switch,
    write,
)

# %% [markdown]
# ## Two kinds of bird
#
# On an island live two species of bird, A and B, which are equally common. You have caught three of each and measured their wings. (All the birds in this lesson are illustrative.)
#
# | Species | Wing lengths (cm) | Average |
# | :-- | :-- | --: |
# | A | 10, 12, 20 | 14 |
# | B | 15, 16, 17 | 16 |
#
# > **Predict first.** A new bird has wings of 21 cm. Which species is it, and how sure are you? Write down your reason too.

# %% [markdown]
# ## The model
#
# **Hypotheses.** The bird came from category A, or from category B.
#
# **Prior.** $P(A)$ and $P(B)$ say how common the categories are. Here both are 0.5.
#
# **Likelihood.** The data are the bird's measurements, or **features**, which we call $x$. The density $p(x \mid A)$ says how readily category A produces a bird like this one. Bayes' rule does the rest:
#
# $$P(A \mid x) = \frac{p(x \mid A)\,P(A)}{p(x \mid A)\,P(A) + p(x \mid B)\,P(B)}.$$
#
# But nobody tells you the densities. You must build them from the birds that you have seen. Our building block is the Normal curve of lesson 7, which we shall call a **bump**. Its **width** is its standard deviation, $\sigma$ ("sigma"). There are three ways to use it.
#
# | Model | A category's density is | So you must remember |
# | :-- | :-- | :-- |
# | **Prototype** | one bump of a fixed width, on the average member | the average |
# | **Naive Bayes** | one bump on the average, as wide on each feature as the members are varied | the average and the spreads |
# | **Exemplar** | a bump on every member, all averaged together | every member |
#
# The second model is named for lesson 2's habit of treating each feature separately. What sets it apart here is that it learns its own widths.

# %% [markdown]
# ### One bird, by hand
#
# At a distance $z$ from its centre, a bump has fallen to $e^{-z^2 / (2\sigma^2)}$ of its peak height. Take $\sigma = 2$ cm, so that a distance of 7 gives $e^{-49/8} = 0.0022$. All our bumps have the same peak, which cancels in Bayes' rule. So do the equal priors.
#
# | Model | Species | Distances from 21 cm | Heights | Average height | Posterior |
# | :-- | :-- | :-- | :-- | --: | --: |
# | prototype | A | 7 | 0.0022 | 0.0022 | 0.0022 / (0.0022 + 0.0439) = **0.05** |
# | | B | 5 | 0.0439 | 0.0439 | 0.95 |
# | exemplar | A | 11, 9, 1 | 0.000, 0.000, 0.882 | 0.294 | 0.294 / (0.294 + 0.063) = **0.82** |
# | | B | 6, 5, 4 | 0.011, 0.044, 0.135 | 0.063 | 0.18 |
#
# The same rule and the same birds give opposite answers. In code, `examples` has a row for each bird and a column for each feature. With several features, a bump multiplies their densities together, as naive Bayes did in lesson 2.


# %%
def bump(x, centre, width):
    each_feature = np.exp(-0.5 * ((x - centre) / width) ** 2) / (width * np.sqrt(2 * np.pi))
    return each_feature.prod(axis=-1)  # the last axis lists the features


def prototype_density(x, examples, width):
    return bump(x, examples.mean(axis=0), width)


def naive_bayes_density(x, examples, width):
    return bump(x, examples.mean(axis=0), examples.std(axis=0))  # it finds its own widths


def exemplar_density(x, examples, width):
    return np.mean([bump(x, example, width) for example in examples], axis=0)


def posterior_of_a(density_a, density_b, prior_a=0.5):
    return density_a * prior_a / (density_a * prior_a + density_b * (1 - prior_a))


# %%
# Figure: three densities from the same six birds (click to see the drawing code)
MODELS = ["Prototype", "Naive Bayes", "Exemplar"]
SPECIES = [("species A", "#0b7a85", "o"), ("species B", "#7a3b2e", "^")]
wings = [np.array([[10], [12], [20]]), np.array([[15], [16], [17]])]


def three_densities():
    return prototype_density, naive_bayes_density, exemplar_density


def say_verdicts(verdicts):
    prototype, naive, exemplar = (say_probability(verdict, 2) for verdict in verdicts)
    return (
        f"The probability that the new bird is an A is {prototype} for the prototype model, "
        f"{naive} for naive Bayes and {exemplar} for the exemplar model."
    )


def draw_densities(*panels):
    lengths, verdicts = np.linspace(4, 26, 221), []
    for ax, density in zip(panels, three_densities(), strict=True):
        for seen, (name, colour, marker) in zip(wings, SPECIES, strict=True):
            heights = density(lengths[:, None], seen, 2)
            curve(ax, lengths, heights, colour)
            write(ax, lengths[heights.argmax()], heights.max(), name[-1], colour, side="above")
            dots(ax, seen[:, 0], -0.025, colour, name, marker=marker)
        guide(ax, x=21, label="the new bird")
        at_bird = [density(21, seen, 2) for seen in wings]
        a, b = (f"{each:.4f}" if each > 5e-5 else "nearly 0" for each in at_bird)
        ax.text(4.5, 0.68, f"At 21 cm\nA: {a}\nB: {b}", va="top", size=11)
        verdicts.append(posterior_of_a(*at_bird))
    set_axes(panels, ("Wing (cm)", 4, 26), ("Density", -0.05, 0.7), MODELS)
    return say_verdicts(verdicts)


figure(draw_densities, panels=3, height=3.1)

# %% [markdown]
# Each panel gives the two densities at the new bird. (Our table left out the peak height, 0.2.) Only their ratio matters: in the first panel both are tiny, but B's is 20 times A's. The posteriors agree with ours, and naive Bayes adds a third opinion.
#
# What was your own reason? "Bs are bigger on average" is the prototype model. "Bs hardly vary, so it cannot be a B" is naive Bayes. "It is like that big A" is the exemplar model. Statisticians know the last method as **kernel density estimation**; "kernel" is their word for a bump.

# %% [markdown]
# ### Explorer: three minds, one flock
#
# Now measure beaks as well, so that each bird is a point on a map. The **boundary** runs where the posterior is exactly 0.5. Each side has its species' tint, which deepens where the model is more than 0.9 sure. The star is a new bird. Drag it by its ring on the prototype map, or type its wing and then its beak into the two boxes.
#
# > **Predict first.** Suppose that the species form two tidy clouds, and then one A turns up on the far side of the Bs. What will that do to each model's boundary?


# %%
# Explorer: three minds, one flock (click to see the drawing code)
cloud = np.array([[-6, -4, -3, -1, 1, 3, 4, 6], [-1, 4, -6, 1, -3, 6, -4, 3]]).T / 4
corner = np.array([[-3, -1, 1, 3], [1, -3, 3, -1]]).T / 4
FLOCKS = {
    "Two clouds": (cloud + [13.5, 16.5], cloud + [16, 14]),
    "One odd bird": (np.vstack([cloud + [13.5, 16.5], [18.5, 11.5]]), cloud + [16, 14]),
    "Tight and varied": (cloud / 2 + [14, 16], cloud * 2 + [16, 14]),
    "Crossed": (
        np.vstack([corner + [13, 17], corner + [17, 13]]),
        np.vstack([corner + [13, 13], corner + [17, 17]]),
    ),
}
edge = np.linspace(10, 20, 36)
map_points = np.dstack(np.meshgrid(edge, edge))


def draw_maps(*panels, flock, show_densities, width, prior_a, bird):
    birds, verdicts = FLOCKS[flock], []
    for ax, density in zip(panels, three_densities(), strict=True):
        a, b = (density(map_points, seen, width) for seen in birds)
        log_odds = logit(posterior_of_a(a, b, prior_a)).clip(-35, 35)  # smoother to outline
        tie = 1e-9  # log odds nearer to 0 than this are only rounding error
        contour_line(ax, edge, edge, log_odds, "posterior", "boundary", level=tie)
        tints, levels = (log_odds, -log_odds), [tie, logit(0.9)]
        if show_densities:
            tints, levels = (a / a.max(), b / b.max()), [0.1, 0.4, 0.7]
        for seen, tint, (name, colour, marker) in zip(birds, tints, SPECIES, strict=True):
            contours(ax, edge, edge, tint, colour, levels=levels, opacity=0.15)
            dots(ax, *seen.T, colour, name, marker=marker, size=9)
        if flock == "One odd bird":
            dots(ax, *birds[0][-1], SPECIES[0][1], filled=False, size=16, markerfacecolor="none")
        dots(ax, *bird, "data", "new bird", marker="*", size=18)
        at_bird = [density(np.array(bird), seen, width) for seen in birds]
        verdicts.append(posterior_of_a(*at_bird, prior_a))
    ticks = {"xticks": range(10, 21, 2), "yticks": range(10, 21, 2)}
    set_axes(panels, ("Wing (cm)", 10, 20), ("Beak (mm)", 10, 20), MODELS, aspect="equal", **ticks)
    same = flock == "Crossed" and show_densities
    return say_verdicts(verdicts) + same * " In the first two maps, the two densities coincide."


explore(
    draw_maps,
    {
        "flock": choice("Birds seen", list(FLOCKS), value="Tight and varied"),
        "show_densities": switch("Tint by density", value=False),
        "width": slider("Bump width σ", 0.5, 3, step=0.1, value=1),
        "prior_a": slider("Prior for A", 0.05, 0.95, step=0.05, value=0.5),
        "bird": point("New bird", value=(12, 14)),
    },
    panels=3,
)

# %% [markdown]
# Press **Reset** before each question. **Tint by density** shows what each model thinks the species look like. Naive Bayes finds its own widths, and ignores **Bump width σ**.
#
# 1. Choose *Two clouds*, and then *One odd bird*. What happens to each boundary? Drag the new bird beside the odd one (circled), to a wing of 17.5 and a beak of 11. Which model calls it an A, and does it still do so at a width of 2?
# 2. In *Tight and varied*, drag the new bird from the middle of the As to the top left corner. Why does naive Bayes disagree with the others?
# 3. Choose *Crossed*. Why are two maps blank?
# 4. Raise the prior for A. Which way do the boundaries move?
#
# <details><summary><b>Answers</b></summary>
#
# 1. The prototype's line barely shifts. Naive Bayes concludes that As vary a lot, and draws a ring round the Bs. Only the exemplar model calls the new bird an A (0.72 at exactly that spot), because it gives the odd bird a territory of its own. At a width of 2 that shrinks into the corner (0.28). Narrow bumps remember exceptions, and wide bumps smooth them away.
# 2. It has learned that As vary little and Bs a lot. A bird far from both is more probably an unusual B, even on A's side of the map.
# 3. The species have the same averages and the same spreads. They differ only in which wings *go with* which beaks, and only the exemplar model keeps that.
# 4. Into B's territory, in all three. The commoner species gets the benefit of the doubt.
#
# </details>

# %% [markdown]
# ### When the three agree
#
# On *Two clouds*, the maps are nearly the same. When all the spreads are equal, and we use that spread as the width, naive Bayes *is* the prototype model. The exemplar model comes close, because bumps that crowd together add up to one lump. Move every exemplar to its species' average, and it too becomes the prototype model.
#
# All three then choose the nearer prototype. The last column uses nothing but the two distances and the sigmoid of [lesson 3](03_two_coins.ipynb).

# %%
# Table: four routes to the probability of A (click to see the code)
flock_a, flock_b = FLOCKS["Two clouds"]
spread = flock_a[:, 0].std()
new_birds = np.array([[14, 15], [15, 15], [16, 15]])
moved = [np.tile(seen.mean(axis=0), (len(seen), 1)) for seen in (flock_a, flock_b)]
to_a, to_b = (((new_birds - seen.mean(axis=0)) ** 2).sum(axis=1) for seen in (flock_a, flock_b))


def judge_new_birds(density, a, b):
    return posterior_of_a(density(new_birds, a, spread), density(new_birds, b, spread))


show_table(
    {
        "New bird": [f"{wing} cm, {beak} mm" for wing, beak in new_birds],
        "Prototype": judge_new_birds(prototype_density, flock_a, flock_b),
        "Naive Bayes": judge_new_birds(naive_bayes_density, flock_a, flock_b),
        "Exemplars, moved": judge_new_birds(exemplar_density, *moved),
        "Distances": sigmoid((to_b - to_a) / (2 * spread**2)),
    },
    digits=4,
)

# %% [markdown]
# So tidy categories cannot tell us which model people use. We need awkward ones.
#
# ## What people do
#
# Medin and Schaffer (1978) built two awkward categories, now called the **5-4 task** because A has five members and B has four. In their Experiment 2 the items were shapes with four two-valued features: colour, form, size and number. We write an item as four digits, such as 1110.
#
# Thirty-two people practised sorting the nine items, with feedback, and 19 mastered them. Then everyone sorted the sixteen possible items without feedback, including seven new **transfer** items, T1 to T7.

# %%
# Figure: the nine training items (click to see the data and drawing code)
five_four = load_data("medin_schaffer")
items = five_four.filter(like="feature").to_numpy()
items_a, items_b = items[:5], items[5:9]


def draw_shape(ax, x, y, colour, form, size):
    dots(ax, x, y, "dark", filled=colour, marker="so"[form], size=[13, 25][size], mec="black")


def draw_items(ax):
    for row, (colour, form, size, number) in enumerate(items[:9]):
        place = row + 0.6 * (row >= 5)
        draw_shape(ax, place, [[0.6], [0.76, 0.44]][number], colour, form, size)
        write(ax, place, 0.13, f"{five_four['item'][row]}\n{colour}{form}{size}{number}")
    shade(ax, [[-0.5, 4.5], [5.1, 9.1]], 0.96, "neutral", opacity=0.12)
    write(ax, [2, 7.1], 1.04, ["Category A", "Category B"], weight="bold")
    set_axes(ax, (-0.55, 9.15), (0, 1.14), hidden=True)
    return (
        "The nine training items, in our own drawing: the four digits are 1 for dark, round, "
        "large and two. No single feature separates A from B."
    )


figure(draw_items, height=2.1)

# %% [markdown]
# Members of A mostly have 1s, and members of B mostly 0s. An average such as "three-fifths round" is no shape at all, so we take the prototypes to be the two extremes, 1111 and 0000.
#
# > **Predict first.** Look at A1 (1110) and A2 (1010). Which is the better example of an A? Which will people find easier to learn?

# %% [markdown]
# ### Similarity and attention
#
# In [lesson 10](10_number_game.ipynb), **similarity** came out of the model. In Medin and Schaffer's theory it goes in. Identical items have a similarity of 1. Each feature on which two items differ multiplies it by that feature's **mismatch factor** $s$, between 0 and 1. With $s = 0.2$ throughout, one difference leaves 0.2, and two leave 0.04.
#
# A feature with $s = 1$ is ignored, and one with $s$ near 0 is decisive. So we shall call $1 - s$ the **attention** paid to it.
#
# Their exemplar model, the **context model**, adds up an item's similarities to the members of each category, and answers "A" with probability
#
# $$\frac{\text{total similarity to A}}{\text{total similarity to A} + \text{total similarity to B}}.$$
#
# Try it on the new item T1 (1001), with $s = 0.2$ throughout.
#
# | Category | Stored items | Differences from 1001 | Similarities | Total |
# | :-- | :-- | :-- | :-- | --: |
# | A | 1110, 1010, 1011, 1101, 0111 | 3, 2, 1, 1, 3 | 0.008, 0.04, 0.2, 0.2, 0.008 | 0.456 |
# | B | 1100, 0110, 0001, 0000 | 2, 4, 1, 2 | 0.04, 0.0016, 0.2, 0.04 | 0.282 |
#
# The model says "A" with probability 0.456 / (0.456 + 0.282) = **0.62**. The prototype model does the same, after moving every exemplar to its prototype: it stores 1111 five times and 0000 four times. T1 is two steps from both, so it says 5/9 = 0.56.


# %%
def similarity(x, stored, s):
    """A table with a row for each item in x, and a column for each stored item."""
    differs = x[:, None] != stored  # None adds an axis, so that every pair is compared
    return np.where(differs, s, 1).prod(axis=-1)  # multiply by s for each difference


def choose_a(x, stored_a, stored_b, s):
    like_a = similarity(x, stored_a, s).sum(axis=-1)  # add over the stored items
    like_b = similarity(x, stored_b, s).sum(axis=-1)
    return like_a / (like_a + like_b)


MEMORIES = {"exemplar": (items_a, items_b), "prototype": (np.ones((5, 4)), np.zeros((4, 4)))}

# %% [markdown]
# ### The same answer from Bayes' rule
#
# This too is Bayes' rule in disguise. The idea is Ashby and Alfonso-Reese's (1995), and here is a version for two-valued features.
#
# Suppose that a category makes a new item by copying a stored one at random. Each feature is miscopied 1 time in 6, and kept 5 times in 6. Every mismatch then makes an item a fifth as likely, which is just what $s = 0.2$ does. (For any other $s$, miscopy with probability $s / (1 + s)$.) For the prior, take each category's share of the stored items: 5/9 and 4/9, in both models.


# %%
# Table: similarity beside Bayes' rule (click to see the code)
def by_bayes_rule(x, stored_a, stored_b, s, prior_a=5 / 9):
    slip = s / (1 + s)
    likelihood_a, likelihood_b = (
        np.where(x[:, None] != stored, slip, 1 - slip).prod(axis=-1).mean(axis=-1)
        for stored in (stored_a, stored_b)
    )
    return posterior_of_a(likelihood_a, likelihood_b, prior_a)


published_s = np.array([0.16, 0.16, 0.18, 0.14])  # Medin and Schaffer's, for Experiment 2
routes = {"Item": five_four["item"][9:13]}
for kind, memory in MEMORIES.items():
    routes[f"Similarity ({kind})"] = choose_a(items[9:13], *memory, published_s)
    routes[f"Bayes ({kind})"] = by_bayes_rule(items[9:13], *memory, published_s)
show_table(routes, digits=4)

# %% [markdown]
# Each pair of columns matches. Similarity is a likelihood by another name, and attention sets how narrow the bump is.
#
# To compare with people we need one more assumption: that a posterior of 0.8 means answering "A" 80% of the time. This is called **probability matching**.
#
# ### Explorer: fit the 5-4 task
#
# The caption gives the correlation $r$ and the **squared error**: each item's miss, squared, and added up. Smaller is better. Trust the error, since $r$ forgives predictions that are all too high or too timid.
#
# > **Predict first.** Both models have the same prior, and the same four attention sliders. With the right settings, can the prototype model fit as well as the exemplar model?


# %%
# Explorer: fit the 5-4 task (click to see the drawing code)
STUDIES = {"Experiment 2": "shapes", "Experiment 3": "faces", "Replication": "replication"}
choices = {study: five_four[column].to_numpy() for study, column in STUDIES.items()}
ROLE_OF = {"exemplar": "prediction", "prototype": "rival"}


def agreement(predicted, people):
    return np.corrcoef(predicted, people)[0, 1], ((predicted - people) ** 2).sum()


def draw_five_four(ax, model, study, colour, form, size, number):
    predicted = choose_a(items, *MEMORIES[model], 1 - np.array([colour, form, size, number]))
    people = choices[study]
    places = np.arange(16) + np.repeat([0, 0.6, 1.2], [5, 4, 7])
    shade(ax, [-0.5, 1.5], 1.04, "neutral", "A1 and A2", opacity=0.2)
    guide(ax, y=0.5)
    bars(ax, places, predicted, ROLE_OF[model], f"{model} model", width=0.7, linestyle="solid")
    dots(ax, places, people, "data", "people", size=9)
    codes = ["".join(map(str, item)) for item in items]
    ax.set_xticks(places, five_four["item"] + " " + codes, size=10, rotation=90)
    x = ("Trained as A, trained as B, and new (T)", -0.6, 16.8)
    set_axes(ax, x, ('Share of "A" answers', 0, 1.04))
    if np.ptp(predicted) < 1e-9:
        return f"With no attention, all items look alike, and each gets {predicted[0]:.2f}."
    r, error = agreement(predicted, people)
    return (
        f"r = {r:.3f}, and the squared error is {error:.3f}. The model gives {predicted[0]:.2f} "
        f"for A1 and {predicted[1]:.2f} for A2; people gave {people[0]:.2f} and {people[1]:.2f}."
    )


explore(
    draw_five_four,
    {"model": choice("Model", list(MEMORIES)), "study": choice("People", list(STUDIES))}
    | {
        feature: slider(f"Attention to {feature}", 0, 0.99, step=0.01, value=0.5)
        for feature in ("colour", "form", "size", "number")
    },
)
show_source(five_four)

# %% [markdown]
# Stay with Experiment 2 for now. (Experiment 3 used sketched faces, and the replication is a later study. For those, read the sliders as features 1 to 4.)
#
# 1. With the exemplar model, can you get the squared error below 0.08? Move all four sliders to the same place first.
# 2. Switch to the prototype model, and try again. Which feature does it prefer to neglect?
# 3. Can any setting make the prototype model put A2 above A1?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Yes: 0.85 on all four gives 0.073. The best is 0.82 for colour, 0.75 for form, 0.83 for size and 0.89 for number, which gives 0.060, with $r = 0.989$.
# 2. Form. Its best is near 0.65, 0.17, 0.65 and 0.64, which gives 0.219, with $r = 0.933$.
# 3. No. The two differ only in form, where A1 matches the prototype. The most that the model can do is ignore form, and make them tie.
#
# </details>

# %% [markdown]
# ### The pair that tells them apart
#
# A1 shares three features with A's prototype, and A2 only two. But count their close neighbours, the training items that differ by just one feature.
#
# | Item | Features shared with 1111 | Close neighbours in A | Close neighbours in B |
# | :-- | --: | :-- | :-- |
# | A1 (1110) | 3 | A2 | B1, B2 |
# | A2 (1010) | 2 | A1, A3 | none |
#
# A1 is the more typical, but A2 keeps better company. People sided with the exemplar model: while learning, they made fewer errors on A2 (3.3 against 4.9, on average). At test the gap was small, with 28 of the 32 calling A2 an A, and 25 saying so of A1.
#
# ### The best fits
#
# Now let the computer move the sliders. A contest between models is fair only if they share a prior, and have equally many numbers to fit. People may not notice that As are commoner, so we hold it twice: with a prior for A of 5/9, and of 1/2.
#
# A contest also needs a **baseline**: a dull rule that any good theory should beat. Ours is a tally. It starts at the prior, adds a little for each feature that is 1, and takes as much away if it is 0. It too has a fitted number for each feature.


# %%
# Table: the smallest squared errors (click to see the search)
def best_fit(memory, people, prior_a):
    """Try a nudge to every slider. Keep the best, or halve the nudge if none helps."""
    nudges = np.vstack([np.zeros(4), np.eye(4), -np.eye(4)])
    s, step = np.full(4, 0.5), 0.25
    while step > 1e-6:
        tries = (s + step * nudges).clip(1e-6, 1)
        predicted = by_bayes_rule(items, *memory, tries[:, None, None], prior_a)
        best = ((predicted - people) ** 2).sum(axis=-1).argmin()
        s, step = tries[best], step / 2 if best == 0 else step
    return by_bayes_rule(items, *memory, s, prior_a)


def best_tally(people, prior_a):
    signs = 2 * items - 1
    amounts = np.linalg.lstsq(signs, people - prior_a, rcond=None)[0]
    return prior_a + signs @ amounts


PRIORS = {"5/9": 5 / 9, "1/2": 1 / 2}
fitted = {}
for (said, prior_for_a), (study_name, shares) in product(PRIORS.items(), choices.items()):
    for kind, memory in MEMORIES.items():
        fitted[said, kind, study_name] = best_fit(memory, shares, prior_for_a)
    fitted[said, "baseline", study_name] = best_tally(shares, prior_for_a)

entrants = list(product(PRIORS, [*MEMORIES, "baseline"]))
smallest_errors = {
    f"Error, {study}": [agreement(fitted[*entrant, study], people)[1] for entrant in entrants]
    for study, people in choices.items()
}
show_table(
    dict(zip(["Prior for A", "Model"], np.transpose(entrants), strict=True)) | smallest_errors
)

# %% [markdown]
# With either prior, the exemplar model wins all three studies, and the baseline comes last. These fits are ours. Medin and Schaffer used a different rival, which ranked the test items almost as well as their model did.
#
# Equal terms matter. In the replication, give the prototype model the prior of 1/2 (0.015) and the exemplar model 5/9 (0.029), and the prototype seems to win. But the victory is its prior's.


# %%
# Figure: the best fits to three studies (click to see the drawing code)
def draw_fits(*panels):
    errors = []
    for ax, (study, people) in zip(panels, choices.items(), strict=True):
        for model in ("prototype", "exemplar"):
            predicted = fitted["5/9", model, study]
            model_vs_people(ax, predicted, people, ROLE_OF[model], f"{model} model", size=9)
        pair = [agreement(fitted["5/9", model, study], people)[1] for model in MEMORIES]
        errors.append(f"{pair[0]:.3f} against {pair[1]:.3f} ({study})")
    ticks = [0, 0.5, 1]
    set_axes(panels, "Fitted model", 'People\'s share of "A"', STUDIES, xticks=ticks, yticks=ticks)
    return (
        "Each mark is one item, fitted with a prior of 5/9. "
        f"Squared errors, exemplar against prototype: {'; '.join(errors)}."
    )


figure(draw_fits, panels=3, height=3.3)

# %% [markdown]
# ## Where the model fails
#
# **Even the best fit has misses.** We fitted four numbers to only sixteen, and the exemplar model still overrates A3 in Experiment 2, at 0.97 against people's 0.81.
#
# **Winning does not settle the matter.** The telling pair is all but tied at test in Experiment 3 (0.97 each), and in the replication (0.77 and 0.78), whose figures we have only second-hand. And we fitted averages. Nosofsky, Palmeri and McKinley (1994) argued that such averages can come from people who each learn a different simple rule, and its exceptions. Smith and Minda (2000) reviewed 30 data sets from this task and disputed the exemplar reading; Nosofsky (2000) defended it.
#
# **Nothing here says where attention comes from.** Shepard, Hovland and Jenkins (1961) studied the six ways of splitting eight items, with three features, into two equal categories. Type I depends on one feature. Type II depends on whether two features agree, like our crossed birds. Types III to VI need all three, and in type VI any one change switches the category.

# %%
# Figure: three of the six types (click to see the code)
cube = np.array(list(product([0, 1], repeat=3)))  # row 5 is the item 101, and so on
ROWS_IN_A = {
    "I": [0, 1, 2, 3],
    "II": [0, 1, 6, 7],
    "III": [0, 1, 2, 5],
    "IV": [0, 1, 2, 4],
    "V": [0, 1, 2, 7],
    "VI": [0, 3, 5, 6],
}


def draw_splits(ax):
    for left, name in [(0, "I"), (5, "II"), (10, "VI")]:
        in_a = np.isin(np.arange(8), ROWS_IN_A[name])
        for level, members in enumerate([cube[~in_a], cube[in_a]]):
            for place, item in enumerate(members, start=left + 1):
                draw_shape(ax, place, level, *item)
        boxes(ax, left + 2.5, [0, 1], 4.2, 0.9, "neutral", linewidth=0, alpha=0.18)
        write(ax, left + 2.5, 1.75, f"Type {name}", weight="bold")
    write(ax, 0, [0, 1], ["B", "A"], weight="bold")
    set_axes(ax, (-0.3, 14.7), (-0.5, 2), hidden=True)
    return "Three types, in our own shapes. In type II, an A is a light square or a dark circle."


figure(draw_splits, height=1.7)

# %% [markdown]
# Here are people's errors in a later repeat of that study, beside the models' chances of a wrong answer. Naive Bayes counts how often each feature is 1 in each category, with [lesson 4](04_estimating_theta.ipynb)'s uniform prior: (count + 1) / ($N$ + 2). In the last panel, attending more to one feature means attending less to the others. For each type, we share attention out so as to make the *model's* errors fewest.

# %%
# Figure: errors on the six types (click to see the code)
six_types = load_data("six_types")
# Every way to share a fixed stock of attention among three features, in twelfths.
sharings = np.array([(i, j, 12 - i - j) for i in range(13) for j in range(13 - i)]) / 12


def naive_bayes_choice(x, seen_a, seen_b):
    def likelihood(seen):
        chance_of_1 = (seen.sum(axis=0) + 1) / (len(seen) + 2)
        return np.where(x == 1, chance_of_1, 1 - chance_of_1).prod(axis=-1)

    prior_a = len(seen_a) / (len(seen_a) + len(seen_b))
    return posterior_of_a(likelihood(seen_a), likelihood(seen_b), prior_a)


def error_rates(model, *settings):
    """The chance of a wrong answer, averaged over the eight items, for each type."""
    rates = []
    for rows in ROWS_IN_A.values():
        in_a = np.isin(np.arange(8), rows)
        says_a = model(cube, cube[in_a], cube[~in_a], *settings)
        rates.append(np.where(in_a, 1 - says_a, says_a).mean(axis=-1))
    return np.array(rates)


type_errors = {
    "People": six_types[list(ROWS_IN_A)].mean().to_numpy(),
    "Naive Bayes": error_rates(naive_bayes_choice),
    "Exemplar,\nequal attention": error_rates(choose_a, 0.2),
    "Exemplar,\nbest attention": error_rates(choose_a, 0.2 ** (3 * sharings[:, None, None])).min(1),
}


def draw_six_types(*panels):
    roles, ranks = ["data", "rival", "prediction", "prediction"], []
    for ax, role, errors in zip(panels, roles, type_errors.values(), strict=True):
        bars(ax, range(6), errors, role, width=0.7, linestyle="solid")
        write(ax, 1, errors[1], "▼", side="above")
        rank = ["1st", "2nd", "3rd", "4th", "5th", "6th"][(errors < errors[1] - 1e-9).sum()]
        ranks.append(f"joint {rank}" if np.isclose(errors, errors[1]).sum() > 1 else rank)
    set_axes(panels, "Type", ("Error rate", 0, 0.58), type_errors, xticks=ROWS_IN_A)
    return (
        "In order of ease, type II (▼) comes {} for people, {} for naive Bayes, {} for exemplars "
        "with equal attention (s = 0.2), and {} with the best attention."
    ).format(*ranks)


figure(draw_six_types, panels=4, height=3.1)
show_source(six_types)

# %% [markdown]
# People's errors are averaged over learning and the models' are not, so compare only the *order* of the bars. People find III to V about equally hard, where the models see differences. The big miss is type II. The exemplar model gets it right only when it may ignore the useless feature, and $s$ is fairly small. The same freedom would not help naive Bayes, since no single feature says anything about type II. It seems that people learn what to look at, as well as what they saw.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: the context model by hand
#
# You remember 111, 110 and 011 from category A, and 000 and 001 from category B. Every mismatch factor is $s = 0.2$. With what probability does the context model call the new item 101 an A?

# %%
# BEGIN SOLUTION
total_a, total_b = 0.2 + 0.04 + 0.04, 0.04 + 0.2
chance_of_a = total_a / (total_a + total_b)
# END SOLUTION
check("11-context", chance_of_a)

# %% [markdown] tags=["solution"]
# **Solution.** The item differs from A's members on 1, 2 and 2 features, for a total similarity of 0.28. It differs from B's on 2 and 1, for 0.24. So the answer is 0.28 / 0.52 = 0.538.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "11-context",
    chance_of_a,
    hint="Count the differences from each stored item, and multiply by s once for each.",
    praise="Each category has one close neighbour, so A's extra member tips it.",
    mistakes=[
        (1 - chance_of_a, "That is the probability of B. Put A's total on top."),
        (total_a, "That is the total similarity to A. It still needs normalising."),
        (total_a / total_b, "Those are the odds. Divide by the total for both categories."),
        (0.5, "Every stored item counts, not only the nearest in each category."),
        (
            posterior_of_a(total_a / 3, total_b / 2),
            "You averaged the similarities, which drops the prior. Add them up instead.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 2: a rare species
#
# On another island there are five Bs for every A. The average wing is 12 cm for A, and 16 cm for B. A new bird has wings of 13 cm. According to the prototype model, with $\sigma = 2$ cm, what is the probability that it is an A?

# %%
# BEGIN SOLUTION
height_a, height_b = np.exp(-(1**2) / 8), np.exp(-(3**2) / 8)
chance_of_rare_bird = height_a / (height_a + 5 * height_b)
# END SOLUTION
check("11-rare-species", chance_of_rare_bird)

# %% [markdown] tags=["solution"]
# **Solution.** The distances are 1 and 3, so the heights are $e^{-1/8} = 0.882$ and $e^{-9/8} = 0.325$. With priors of 1/6 and 5/6, the scores are 0.147 and 0.271, and the posterior is 0.147 / 0.418 = 0.352.

# %% tags=["key"]
answer_key(
    "11-rare-species",
    chance_of_rare_bird,
    hint="Find each bump's height at the new bird, and weigh it by that species' prior.",
    praise="It looks more like an A, and is more probably a B.",
    mistakes=[
        (posterior_of_a(height_a, height_b), "That leaves out the prior."),
        (posterior_of_a(height_a, height_b, 1 / 5), "Five Bs for every A is not a fifth As."),
        (posterior_of_a(height_a, height_b, 5 / 6), "The priors are swapped: B is commoner."),
        (posterior_of_a(np.exp(-1 / 8), np.exp(-3 / 8), 1 / 6), "Square each distance."),
        (1 - chance_of_rare_bird, "That is the probability of B."),
        (height_a / (5 * height_b), "Those are the odds. Turn them into a probability."),
        (height_a / 6, "That is prior × likelihood. It still needs normalising."),
    ],
)

# %% [markdown]
# ### Exercise 3: a bump of another shape
#
# Many exemplar models let similarity fall off as $e^{-c z}$, where $z$ is the distance between two items and $c$ is the observer's **sensitivity**. Write the context model for one measured feature, such as wing length. `x` and `c` are numbers, and `seen_a` and `seen_b` are NumPy arrays of the remembered values. Return the probability of answering "A".


# %%
def context_model(x, seen_a, seen_b, c):
    # BEGIN SOLUTION
    like_a = np.exp(-c * np.abs(x - seen_a)).sum()
    like_b = np.exp(-c * np.abs(x - seen_b)).sum()
    return like_a / (like_a + like_b)
    # END SOLUTION


check("11-sensitivity", context_model)

# %% [markdown] tags=["solution"]
# **Solution.** A distance is never negative, so take `np.abs`. Then add up each category's similarities, and normalise. A high sensitivity is a narrow bump.


# %% tags=["key"]
def mistaken_model(pull):
    return lambda x, a, b, c: posterior_of_a(pull(x - a, c), pull(x - b, c))


answer_key(
    "11-sensitivity",
    context_model,
    trials=[
        (21.0, [10.0, 12.0, 20.0], [15.0, 16.0, 17.0], 0.5),
        (4.0, [1.0, 5.0], [2.0, 6.0, 7.0, 9.0], 0.8),
        (12.5, [13.2, 11.9, 12.5, 14.0, 11.9], [12.8, 10.5, 12.8], 2.0),
    ],
    hint="Find the similarity to every remembered value, total each category, and normalise.",
    praise="A new shape of bump makes a new theory, and Bayes' rule is untouched.",
    mistakes=[
        (
            mistaken_model(lambda gaps, c: np.exp(-c * gaps).sum()),
            "Some of your distances are negative. Take their absolute values.",
        ),
        (
            mistaken_model(lambda gaps, c: np.exp(-c * abs(gaps)).mean()),
            "Averaging drops the prior: the category with more members should count for more.",
        ),
        (
            mistaken_model(lambda gaps, c: np.exp(-c * abs(gaps.mean()))),
            "That is a prototype model. Compare x with each member, not with their average.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: a coin or a pizza?
#
# "I am thinking of a round object, 5 cm across. Is it a coin or a pizza?" Rips (1989) asked people questions like this. Suppose that your listener thinks of coins as Normal with a mean of 2.5 cm and a standard deviation of 0.5, and of pizzas as Normal with a mean of 30 cm and a standard deviation of 6. (These numbers are illustrative.) Her priors are equal.
#
# The object is ten times nearer to the typical coin than to the typical pizza. What is her probability that it is a *pizza*? As in lesson 7, `Normal(mean, sd).pdf(x)` gives a density.

# %%
# BEGIN SOLUTION
as_pizza, as_coin = Normal(30, 6).pdf(5), Normal(2.5, 0.5).pdf(5)
chance_of_pizza = posterior_of_a(as_pizza, as_coin)
# END SOLUTION
check("11-pizza", chance_of_pizza)

# %% [markdown] tags=["solution"]
# **Solution.** The object is 5 standard deviations from the average coin, and only 4.2 from the average pizza. Even though the pizzas' wide bump is 12 times lower at its peak, the posterior for pizza is 0.792. A listener who says "more like a coin, but probably a pizza" must know about spreads as well as prototypes.

# %% tags=["key"]
answer_key(
    "11-pizza",
    chance_of_pizza,
    hint="Find the density at 5 cm under each category, each with its own width, and normalise.",
    praise="Coins hardly vary, so the nearer prototype loses.",
    mistakes=[
        (1 - chance_of_pizza, "That is the probability of a coin."),
        (as_pizza / as_coin, "Those are the odds. Turn them into a probability."),
        (as_pizza, "That is p(x | pizza). Compare it with the coin's density."),
        (
            posterior_of_a(6 * as_pizza, 0.5 * as_coin),
            "These bumps differ in width, so their peak heights do not cancel.",
        ),
    ],
)

# %% [markdown]
# ### For discussion
#
# All three models are Bayes' rule, yet they disagree. What, then, is claimed by saying that people categorise rationally? In what kind of world, and with how much experience, would you rather have prototypes than exemplars?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Bayes' rule alone predicts little. The testable claim is about which densities the learner assumes. A prototype is a strong assumption: it needs few examples and resists flukes, but stays wrong if the category is not one lump. Exemplars can follow any shape, given enough data. Nine much-repeated items may reward memorising in a way that everyday categories do not. A learner could also keep a few clusters, and infer how many: see Griffiths and colleagues (2007).

# %% [markdown]
# ## Recap
#
# - To categorise is to infer which category produced an object. Prototype, naive Bayes and exemplar models differ only in the density that they build from past examples.
# - Similarity plays the part of the likelihood, and attention sets the width of the bump.
# - On equal terms, exemplars fit three studies of the 5-4 task better than prototypes do, and explain why the less typical A2 was easier to learn than A1. Averages alone cannot show that each person uses them.
#
# A category tells you which features go together. To know what would happen if you *changed* one, you need causes: the subject of [lesson 12](12_causal_learning.ipynb).
#
# ### Further reading
#
# - Duda, Hart and Stork (2000) set out the classification problem as statisticians know it.
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 1 presents prototypes and exemplars as solutions to one statistical problem, after Ashby and Alfonso-Reese (1995).
# - Medin, D. L., & Schaffer, M. M. (1978). Context theory of classification learning. *Psychological Review*, 85, 207–238.
# - Griffiths, T. L., Canini, K. R., Sanborn, A. N., & Navarro, D. J. (2007). Unifying rational models of categorization via the hierarchical Dirichlet process.
# - Smith and Minda (2000), and Nosofsky's reply: *Journal of Experimental Psychology: Learning, Memory, and Cognition*, 26, 3–27 and 1735–1743.
