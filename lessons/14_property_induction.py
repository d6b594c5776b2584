# %% [markdown]
# # 14. Property induction: from cows to horses
#
# **Cows and chimps have it. Do horses?**
#
# You can answer without being told what "it" is. Two facts about an unknown property are almost no data, so your answer must come from what you already know about animals. In Bayesian terms, it comes from your prior. This lesson asks what that prior is made of.
#
# By the end of this lesson you will be able to:
#
# - find the strength of an argument by adding up hypotheses;
# - get a prior over 1,024 hypotheses from one tree and one number;
# - explain why diverse examples are more convincing;
# - test whether the tree is what makes the model fit.
#
# *About 80 minutes. Builds on [lesson 10](10_number_game.ipynb) and [lesson 13](13_hierarchical_bayes.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
from collections import namedtuple
from functools import cache
from itertools import combinations, product

import numpy as np

from bayescog_helpers import (
    bars,
    boxes,
    check,
    choice,
    curve,
    dots,
    explore,
    figure,
    guide,
    ladder,
    load_data,
    say_number,
    say_probability,
    set_axes,
    show_source,
    show_table,
    slider,
    write,
)

# %% [markdown]
# ## Which argument is stronger?
#
# A biologist has found a new enzyme. She names a few species that have it: these facts are the **premises**. You must judge a **conclusion** about other species. Premises and conclusion together make an **argument**. **Argument strength** is how far the premises make you believe the conclusion: for a Bayesian, its posterior probability. Extending a property in this way is called **property induction**.
#
# > **Predict first.** In each pair, which argument is stronger? Write your answers down.
# >
# > 1. *Cows and chimps* have it, so horses do. Or: *dolphins and seals* have it, so horses do.
# > 2. *Horses, cows and rhinos* have it, so all mammals do. Or: *gorillas, mice and seals* have it, so all mammals do.
#
# An argument about one species, like the first pair, is called **specific**. An argument about all mammals is **general**.

# %% [markdown]
# ## The model
#
# **Hypotheses.** As in the number game, a hypothesis $h$ is a set: here, the set of species that have the enzyme.
#
# **Likelihood.** Suppose that the biologist tested whichever species she had to hand, and reported the results. The data $d$ then have probability 1 if $h$ contains all the premise species, and 0 if it does not. This is not lesson 10's strong sampling: she did not draw her examples from inside the set, so there is no size principle.
#
# Bayes' rule now just crosses out the sets that miss a premise. The strength of an argument is the share of what is left that also contains the conclusion:
#
# $$P(\text{conclusion} \mid d) = \frac{\text{total prior of the sets that contain the premises and the conclusion}}{\text{total prior of the sets that contain the premises}}.$$
#
# ### Three species, by hand
#
# Three species make eight sets. Here is an illustrative prior, in which horses and cows tend to go together.
#
# | Set without the seal | Prior | Set with the seal | Prior |
# | :-- | --: | :-- | --: |
# | no species | 0.25 | seal | 0.15 |
# | horse | 0.05 | horse, seal | 0.05 |
# | cow | 0.05 | cow, seal | 0.05 |
# | horse, cow | 0.15 | all three | 0.25 |
#
# *Cows have it, so horses do.* The four sets with a cow add up to 0.05 + 0.15 + 0.05 + 0.25 = 0.5. Those that also have a horse add up to 0.15 + 0.25 = 0.4. The strength is 0.4 / 0.5 = **0.8**.
#
# *Seals have it, so horses do.* The same steps give (0.05 + 0.25) / 0.5 = **0.6**.
#
# Had all eight sets been equally probable, both answers would be 0.5, just as before the premise. With a flat prior over all the sets, this learner can never generalise. Everything depends on the prior.

# %% [markdown]
# ## Where does the prior come from?
#
# Ten species make $2^{10}$ = 1,024 sets, and nobody has memorised 1,024 probabilities. Kemp and Tenenbaum (2009) argue that we generate them from a simple theory of the domain. For living things it has two parts: species sit on a tree, and properties spread along its branches.
#
# ### A tree from similarity
#
# Osherson and colleagues (1990) collected ratings of how similar ten mammals are. Call 1 − similarity the **distance** between two species. To grow a tree, join the two closest species into a group. Then keep joining the two closest groups, going by the average distance between their members. Each join is a **node**: its **height** is that distance, and its **children** are the two things that it joins. The species themselves are nodes of height 0, and the last join is the **root**. We draw the tree on its side, with the root on the left, so *higher* means further left.

# %%
# Figure: the similarities and their tree (click to see the code that grows and draws it)
ratings = load_data("osherson_similarities")
similarity = {(name, name): 1.0 for name in dict.fromkeys([*ratings["first"], *ratings["second"]])}
Node = namedtuple("Node", ["species", "height", "children"])
groups = [Node((name,), 0, ()) for name, _ in similarity]
for one, other, rating in ratings.itertuples(index=False):
    similarity[one, other] = similarity[other, one] = rating


def distance(pair):
    return 1 - np.mean([similarity[names] for names in product(pair[0].species, pair[1].species)])


while len(groups) > 1:
    closest = min(combinations(groups, 2), key=distance)
    joined = Node(closest[0].species + closest[1].species, distance(closest), closest)
    groups = [joined if group == closest[0] else group for group in groups if group != closest[1]]
tree = mammal_tree = groups[0]
species = tree.species
rows = np.arange(10)


def all_nodes(node):
    return [node, *(below for child in node.children for below in all_nodes(child))]


def row_of(node):
    below = [row_of(child) for child in node.children]
    return np.mean(below) if below else species.index(node.species[0])


branches = [(parent, child) for parent in all_nodes(tree) for child in parent.children]
elbows_x = np.array([[parent.height, parent.height, child.height] for parent, child in branches])
elbows_y = np.array([[row_of(parent), row_of(child), row_of(child)] for parent, child in branches])


def draw_tree(ax, title=""):
    curve(ax, elbows_x, elbows_y, "neutral", linewidth=1.5)
    set_axes(ax, (0.78, -0.05), (9.6, -0.6), title, hidden=True)


def draw_similarities(left, right):
    draw_tree(left, "The tree, with some heights")
    for node in all_nodes(tree):
        if len(node.species) > 2 or node.species == ("horse", "cow"):
            write(
                left, node.height, row_of(node) - 0.25, f"{node.height:.2f}", side="left", size=10
            )
    write(left, tree.height, row_of(tree) + 0.25, "root", side="left", size=10)
    table = np.array([[similarity[one, other] for other in species] for one in species])
    right.pcolormesh(rows, rows, table, cmap="Greys", vmin=0.1, vmax=1.1, edgecolor="white")
    for row, column in combinations(rows, 2):
        ink = "#ffffff" if table[row, column] > 0.7 else "data"
        write(right, column, row, f"{table[row, column]:.2f}", ink, size=10)
    right.set_xticks(rows, species, rotation=35, ha="right")
    set_axes(right, title="Rated similarity", yticks=species)
    return (
        "Five pairs join first, beginning with chimp and gorilla at a height of "
        f"{1 - similarity['chimp', 'gorilla']:.2f}. Horse and cow then join elephant and rhino, "
        f"followed by the apes, the rodents and, at {tree.height:.2f}, the sea mammals."
    )


figure(draw_similarities, panels=[1, 1.6], height=4)
show_source(ratings)

# %% [markdown]
# This is a tree of how the animals *seem* to people. A biologist's would differ, but it is people whom we want to predict.
#
# ### Properties that mutate
#
# Now imagine a property being handed down the tree, as in a model by Kemp, Griffiths, Stromsten and Tenenbaum (2003). Toss a fair coin to decide whether the root has it. Along each branch it may **mutate**: switch on if it was off, or off if it was on. A branch's length $t$ is the difference between the heights of its ends. We say that the branch *changes* the property if its two ends differ. You need not derive the chance of that:
#
# $$P(\text{change}) = \frac{1 - e^{-2 \lambda t}}{2}.$$
#
# Here $\lambda$ ("lambda") is the **mutation rate**. On a very short branch, $e^{-2\lambda t}$ is nearly 1 and a change is rare. On a very long one the chance approaches 1/2: the property has switched so often that the start is forgotten.
#
# Try horse and cow, with $\lambda = 1$. Each is joined to their shared node by a branch of length 0.07, so $P(\text{change}) = (1 - e^{-0.14}) / 2$ = 0.0653. They agree if neither branch changes, or both do: $0.9347^2 + 0.0653^2$ = **0.878**.
#
# The function `evolve` acts this story out for many properties at once. It is **recursive**: it deals with one node, and then calls itself on each of that node's children.


# %%
def change_chance(length, rate):
    return (1 - np.exp(-2 * rate * length)) / 2


def evolve(node, present, rate, rng):
    """For this node and all below it: which of the simulated properties does it have?"""
    found = {node.species: present}
    for child in node.children:
        changed = rng.random(len(present)) < change_chance(node.height - child.height, rate)
        found |= evolve(child, present != changed, rate, rng)  # != reverses it where it changed
    return found


# %% [markdown]
# ### Explorer: four levels of knowledge
#
# We have built a hierarchy, like that of lesson 13. A **structure** (the tree) generates a **prior** over sets. A **property** is one draw from that prior. The **data** are the few species that somebody has tested, here cow and chimp.
#
# The second panel shows 24 simulated properties, one to a column, with a square for each species that has it. Pick one to see its history on the tree.
#
# > **Predict first.** If mutations become ten times as common, will more species end up with each property?


# %%
# Explorer: four levels of knowledge (click to see the drawing code)
def draw_levels(first, second, third, fourth, rate, number):
    rng = np.random.default_rng(14)
    history = evolve(tree, rng.random(24) < 0.5, rate, rng)
    draws = np.array([history[(name,)] for name in species])
    state = {names: present[number - 1] for names, present in history.items()}
    before, after = np.array([[state[node.species] for node in branch] for branch in branches]).T
    changed = before != after
    draw_tree(first, "Structure")
    x, y = elbows_x[changed, 1:].mean(axis=1), elbows_y[changed, 2]
    dots(first, x, y, "data", ("gained", "lost"), filled=after[changed], marker="*", size=12)
    dots(first, tree.height, row_of(tree), "data", filled=state[species], size=11)

    row, column = np.nonzero(draws)
    boxes(second, column + 1, row, 0.8, 0.8, "prior", linestyle="solid", linewidth=0.8)
    boxes(second, number, 4.5, 1.1, 10, "data", facecolor=("white", 0), linewidth=2)
    set_axes(second, ("Simulated property", 0.2, 24.8), xticks=[1, 6, 12, 18, 24])

    chosen, tested = draws[:, number - 1], np.isin(species, ["cow", "chimp"])
    dots(third, 0, rows, "data", ("has it", "lacks it"), filled=chosen, size=11)
    dots(fourth, 0, rows[tested], "data", ("has it", "lacks it"), filled=chosen[tested], size=11)
    set_axes([third, fourth], (-1, 1), xticks=[])
    titles = ["→ Prior (24 draws)", "→ Property", "→ Data"]
    set_axes([second, third, fourth], title=titles, yticks=species)
    agree = [(history[("horse",)] == history[(name,)]).sum() for name in ("cow", "seal")]
    return (
        f"Property {number} is {'present' if state[species] else 'absent'} at the root, and reaches "
        f"{chosen.sum()} of the 10 species. Across the 24 draws, {draws.mean():.0%} of the places are "
        f"filled. Horse and cow agree on {agree[0]} draws, and horse and seal on {agree[1]}."
    )


rate_slider = ladder("Mutation rate λ", [0.1, 0.2, 0.5, 1, 2, 5, 10], value=1)
explore(
    draw_levels,
    {"rate": rate_slider, "number": slider("Property", 1, 24, value=1)},
    panels=[1.7, 4, 1.15, 0.9],
)

# %% [markdown]
# 1. Step through the properties. Why do species so often gain or lose a property in blocks? If you saw only the Data panel, which species could you guess?
# 2. Lower the rate to 0.1. Which two sets take most of the prior?
# 3. Raise it to 10. Are there more squares? What is left of the tree?
#
# <details><summary><b>Answers</b></summary>
#
# 1. One change near the root is inherited by every species on that branch. A whole branch needs only one change, whereas a scattered set needs several, and so is improbable. That is why the data tell you about relatives: horse usually matches cow, and gorilla matches chimp.
# 2. All ten species, and none. With few mutations, everyone keeps what the root had.
# 3. About half the places are still filled, because a mutation can remove a property as well as add it. But the columns look like coin tosses, and even horse and cow often disagree. The prior is nearly flat.
#
# </details>

# %% [markdown]
# ### The exact prior
#
# Simulation is noisy, so we also calculate the prior exactly. Start small: how probable is it that horse and cow *both* have the property? We cannot see whether their shared node has it, so we take each case in turn.
#
# | Their shared node | What must happen | Probability |
# | :-- | :-- | --: |
# | has it | neither branch changes | 0.9347 × 0.9347 = 0.874 |
# | lacks it | both branches change | 0.0653 × 0.0653 = 0.004 |
#
# The two cases are equally probable, so the answer is their average, **0.439**.
#
# `chance_below` finds such a pair of numbers for every node, working from the species towards the root. A branch either changes or does not, so it adds those cases. Separate branches are independent, so it multiplies them. You will need only the result, `mutation_prior`.
#
# In the code, `has_enzyme["cow"]` is an array of 1,024 trues and falses, which says whether each set contains the cow.

# %%
sets = np.array(list(product([False, True], repeat=10)))  # 1,024 rows, one for each set
has_enzyme = dict(zip(species, sets.T, strict=True))


def chance_below(node, rate):
    """The chance that this node's species match each set, if the node has the property, and if not."""
    if not node.children:
        return has_enzyme[node.species[0]], ~has_enzyme[node.species[0]]  # ~ means "not"
    if_on, if_off = 1, 1
    for child in node.children:
        change = change_chance(node.height - child.height, rate)
        child_on, child_off = chance_below(child, rate)
        if_on = if_on * ((1 - change) * child_on + change * child_off)
        if_off = if_off * (change * child_on + (1 - change) * child_off)
    return if_on, if_off


def mutation_prior(root, rate):
    if_on, if_off = chance_below(root, rate)
    return (if_on + if_off) / 2


# %% [markdown]
# To get a probability, add up the prior of the sets that you want. `&` means "and", and `prior @ wanted` adds up the prior wherever `wanted` is true.

# %%
prior = mutation_prior(tree, rate=1)
has = has_enzyme  # for short
wanted = has["horse"] & has["cow"]
print(f"P(horse and cow both have it) = {prior @ wanted:.3f}")

# %% [markdown]
# That matches the table. An argument's strength is one such sum divided by another. Below, `*premises` hands over a list's items one by one. "All mammals" will mean all ten. As a check, we also simulate 200,000 properties, keep those that fit the premises, and count.


# %%
@cache  # remembers its answers, which keeps the sliders quick
def contains(*names):
    return np.all([has_enzyme[name] for name in names], axis=0)


def strength(prior, premises, conclusion):
    return (prior @ contains(*premises, *conclusion)) / (prior @ contains(*premises))


rng = np.random.default_rng(1)
simulated = evolve(tree, rng.random(200_000) < 0.5, rate=1, rng=rng)
kept = simulated[("cow",)] & simulated[("chimp",)]

print(f"Cow, so horse:                     {strength(prior, ['cow'], ['horse']):.3f}")
print(f"Cow and chimp, so horse:           {strength(prior, ['cow', 'chimp'], ['horse']):.3f}")
print(f"The same, from simulated counting: {simulated[('horse',)][kept].mean():.3f}")

# %% [markdown]
# The first line is our 0.878: once cows have it, horses have it just when the two agree. The simulation agrees closely with the second.
#
# ## Making arguments
#
# ### Explorer: pick your premises
#
# Choose up to three species that have the enzyme. The bars give the strength of every conclusion. The last, "all ten", is the general argument.
#
# > **Predict first.** You know that horses have it, and may test one more species. Which result would do most to convince you that *all* mammals have it: finding it in cows, or in seals?


# %%
# Explorer: pick your premises (click to see the drawing code)
def draw_argument(left, right, first, second, third, rate):
    premises = [name for name in species if name in (first, second, third)]
    belief = mutation_prior(tree, rate)
    conclusions = [*([name] for name in species), species]
    before = np.array([belief @ contains(*names) for names in conclusions])
    after = np.array([strength(belief, premises, names) for names in conclusions])
    names, spots = [*species, "all ten"], np.append(rows, 10.5)
    given = np.isin(names, premises)
    draw_tree(left)
    bars(right, spots[given], 1, "data", "premise", horizontal=True, facecolor="white")
    bars(right, spots[~given], after[~given], "posterior", "posterior", horizontal=True)
    dots(right, before, spots, "prior", "prior")
    write(right, after[-1] + 0.01, spots[-1], f"{after[-1]:.3f}", side="right", weight="bold")
    set_axes(right, ("Probability of having the enzyme", 0, 1.1), yticks=(spots, names))
    set_axes([left, right], y=(11.2, -0.6))
    horse = "" if given[0] else f"horses have it is {say_probability(after[0])}, and that "
    return (
        f"Given {' and '.join(premises)}, the probability that {horse}all ten have it is "
        f"{say_probability(after[-1])}. You expect {after[rows].sum():.1f} of the ten to have it."
    )


explore(
    draw_argument,
    {
        "first": choice("First premise", species, value="cow"),
        "second": choice("Second premise", ["none", *species], value="chimp"),
        "third": choice("Third premise", ["none", *species]),
        "rate": rate_slider,
    },
    panels=[1, 2.4],
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Change the premises to dolphin and seal. What happens to the horse?
# 2. Compare horse and cow with horse and seal. Then try the second pair of arguments from the start of the lesson.
# 3. Use one premise only. Which spreads the enzyme to more species, horse or dolphin? Watch "all ten" as well.
# 4. Move the rate to each end. What kind of property would each suit?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It falls from 0.897 to 0.538, barely above its prior. This is the **similarity** effect: premises count for more when they are near the conclusion.
# 2. "All ten" is 0.116 after horse and cow, but 0.192 after horse and seal. Horse, cow and rhino give 0.158; gorilla, mouse and seal give 0.329. This is the **diversity** effect. Cows would probably match horses anyway, so they rule out only sets that were improbable already. Seals rule out all the plausible sets that contain only land mammals.
# 3. The horse: you expect 6.7 species, against 6.1. It has many near relatives, which makes it a more **typical** mammal. Yet "all ten" is 0.102 for both. We return to that below.
# 4. At 0.1 the enzyme spreads to nearly everyone, like a deep fact of anatomy. At 10 it hardly spreads at all, like an accident.
#
# </details>
#
# So premises count for more when they are *similar* to the conclusion, and *diverse* among themselves. We wrote neither rule into the model. Both follow from the tree and Bayes' rule.

# %% [markdown]
# ## What people do
#
# Osherson and colleagues also had people judge 81 arguments. One list has 36 specific arguments, each with two premises and a conclusion about horses. The other has 45 general ones, with three premises.
#
# People's scores, from 0 to 1, order the arguments within each list: 0.06 means near the bottom, and both lists average about 0.5. Do not read them as probabilities, or compare one list with the other. Here are the four arguments with which we began.

# %%
# Table: the four opening arguments (click to see the code)
arguments = load_data("osherson_arguments")
all_arguments = [
    (row.premises.split(), ["horse"] if row.conclusion == "horse" else species)
    for row in arguments.itertuples()
]
people = arguments.strength.to_numpy()
is_specific = (arguments.conclusion == "horse").to_numpy()
kinds = {"Specific": is_specific, "General": ~is_specific}


def strengths(prior):
    return np.array([strength(prior, *argument) for argument in all_arguments])


def fits(values):
    return [np.corrcoef(values[kind], people[kind])[0, 1] for kind in kinds.values()]


opening = arguments.premises.isin(
    ["cow chimp", "dolphin seal", "horse cow rhino", "gorilla mouse seal"]
)
show_table(
    {
        "Premises": arguments.premises[opening].str.replace(" ", ", "),
        "Conclusion": arguments.conclusion[opening],
        "Model (probability, λ = 1)": strengths(prior)[opening],
        "People (relative score)": people[opening],
    },
    digits=2,
)
show_source(arguments)

# %% [markdown]
# People put each pair in the same order as the model: they show the similarity effect and the diversity effect. To compare the patterns over a whole list, we use the correlation $r$.

# %% [markdown]
# ### Explorer: does the tree matter?
#
# Each dot is one argument. Across is the model's strength, rescaled to fill the panel, and up is people's score. The tree came from the similarity ratings alone. The only free number is the rate. We chose 1 to suit both lists, so count it as fitted.
#
# **Random swaps** makes pairs of species trade places on the tree. Species that have moved are in bold.
#
# > **Predict first.** Which will hurt the fit more: making the rate five times too high, or swapping a few species?

# %%
# Explorer: does the tree matter? (click to see the drawing code)
swap_rng = np.random.default_rng(14)
swap_list = [swap_rng.permutation(10)[:2] for _ in range(10)]


def replant(node, moves):
    """The same branches, with each species in `moves` replaced by the one that it names."""
    names = tuple(moves.get(name, name) for name in node.species)
    return Node(names, node.height, tuple(replant(child, moves) for child in node.children))


other_tree = replant(tree, {"rhino": "gorilla", "gorilla": "rhino"})  # for Exercise 4


def draw_scatter(panels, values, model):
    """Each panel runs from the model's weakest argument to its strongest. Returns a caption."""
    specific, general = (f"r = {say_number(r, 3)}" for r in fits(values))
    for ax, kind, fit in zip(panels, kinds.values(), [specific, general], strict=True):
        spread = (values[kind] - values[kind].min()) / np.ptp(values[kind])
        dots(ax, spread, people[kind], "data", size=7)
        write(ax, 0, 0.94, fit, ha="left", weight="bold")
    titles = [f"{name} ({kind.sum()})" for name, kind in kinds.items()]
    ticks = [0, 1], ["weak", "strong"]
    set_axes(panels, (model, -0.08, 1.08), ("People", 0, 1), titles, xticks=ticks)
    return f"The fit is {specific} for specific arguments, and {general} for general ones."


def draw_fit(left, middle, right, rate, swaps):
    seated, news = np.array(species), "No species has moved."
    for pair in swap_list[:swaps]:
        seated[pair] = seated[pair[::-1]]
        news = f"The last swap exchanged {' and '.join(seated[pair])}."
    moves = dict(zip(species, seated, strict=True))
    draw_tree(left, "Who sits where")
    for row, name in enumerate(seated):
        weight = "normal" if name == species[row] else "bold"
        write(left, -0.03, row, name, ha="left", size=11, weight=weight)
    set_axes(left, (0.72, -0.62))
    values = strengths(mutation_prior(replant(tree, moves), rate))
    return f"{news} {draw_scatter([middle, right], values, 'Bayesian model')}"


explore(
    draw_fit,
    {"rate": rate_slider, "swaps": slider("Random swaps", 0, 10, value=0)},
    panels=[1.15, 1.3, 1.3],
)

# %% [markdown]
# 1. How well does the model fit as it opens? Try rates of 0.5 and 5. Is one rate best for both kinds of argument?
# 2. Reset, and add swaps one at a time. Why does the second change nothing?
# 3. Can any rate rescue the tree after four swaps?
#
# <details><summary><b>Answers</b></summary>
#
# 1. At a rate of 1, $r$ = 0.947 for specific arguments and 0.961 for general ones. At 0.5 the specific fit improves to 0.985, while the general one slips to 0.945. At 5 they are 0.714 and 0.759. No one rate is best for both, but a broad range does well.
# 2. It exchanges the two members of a pair, so every species keeps the same relatives. The first swap, by contrast, takes the general fit down to 0.646.
# 3. No. Both correlations are about 0, and no rate lifts either above 0.1. The right tree with the wrong rate does far better than this wrong tree with any rate.
#
# </details>
#
# Perhaps those swaps were unlucky. To be fair, shuffle all ten species 200 times, and measure the fit of each shuffled tree.

# %%
# Figure: 200 shuffled trees (click to see the drawing code)
shuffle_rng = np.random.default_rng(0)
shuffles = [dict(zip(species, shuffle_rng.permutation(species), strict=True)) for _ in range(200)]
shuffled_fits = np.array([fits(strengths(mutation_prior(replant(tree, m), 1))) for m in shuffles])


def draw_shuffles(ax):
    real = fits(strengths(mutation_prior(tree, 1)))
    guide(ax, x=0, y=0)
    dots(ax, *shuffled_fits.T, "neutral", "a shuffled tree", size=7)
    dots(ax, *real, "prediction", "the tree from the similarities", size=16)
    set_axes(ax, ("r for specific arguments", -1, 1.05), ("r for general arguments", -0.6, 1.08))
    means, best = [say_number(r) for r in shuffled_fits.mean(axis=0)], shuffled_fits.max(axis=0)
    return (
        f"Shuffled trees average r = {means[0]} for specific arguments and {means[1]} for "
        f"general ones. The highest that any reaches are {best[0]:.2f} and {best[1]:.2f}."
    )


figure(draw_shuffles)

# %% [markdown]
# Letting each shuffled tree choose its own rate does not close the gap. Every one of those models uses Bayes' rule, and uses it correctly. What makes ours fit is the knowledge in its prior.
#
# ### A rival without probabilities
#
# Osherson and colleagues had their own account, the **similarity-coverage model**. It mixes two things: how similar the conclusion is to the nearest premise, and the premises' **coverage**. To find the coverage, take each mammal's similarity to its nearest premise, and average over all ten. With the horse as the only premise, that is the mean of the horse's row in the table of similarities, counting 1 for itself: 0.643. For a general argument the two things are the same, so only coverage is left.


# %%
def nearest(premises, name):
    return max(similarity[premise, name] for premise in premises)


def similarity_coverage(premises, conclusion, weight=0.65):  # fitted to the specific arguments
    coverage = np.mean([nearest(premises, name) for name in species])
    closeness = np.mean([nearest(premises, name) for name in conclusion])
    return weight * closeness + (1 - weight) * coverage


# %%
# Figure: similarity-coverage beside people (click to see the drawing code)
rival = np.array([similarity_coverage(*argument) for argument in all_arguments])


def draw_rival(left, right):
    return draw_scatter([left, right], rival, "Similarity-coverage")


figure(draw_rival, panels=2, height=3.2)

# %% [markdown]
# For a fair contest, each model may tune one number to the specific arguments, and must then predict the general ones. Two dull rules, which tune nothing, show how much is easy.

# %%
# Table: the models on equal terms (click to see the code)
contest = {
    "Bayesian, best rate (0.4)": strengths(mutation_prior(tree, 0.4)),
    "Similarity-coverage, best weight (0.65)": rival,
    "Similarity to the nearest premise": [similarity_coverage(*each, 1) for each in all_arguments],
    "How many of the tree's five pairs hold a premise": [
        len({species.index(name) // 2 for name in premises}) for premises, _ in all_arguments
    ],
}
contest_fits = np.array([fits(np.array(values)) for values in contest.values()])
show_table(
    {"Model": list(contest), "r, specific": contest_fits[:, 0], "r, general": contest_fits[:, 1]}
)

# %% [markdown]
# Ours leads on both lists, but modestly. The nearest premise alone reaches 0.944 on specific arguments, and counting pairs reaches 0.802 on general ones.
#
# The larger difference is in what they explain. Similarity-coverage has diversity built in, and does not say why we should take the *nearest* premise when we might add them all up. The Bayesian model derives such behaviour from a belief about how properties arise.

# %% [markdown]
# ## Where the model fails
#
# **A tree loses detail.** Seen from the seal or the mouse, our tree puts gorillas and rhinos equally far away. So gorilla, mouse and seal make exactly as strong an argument as rhino, mouse and seal. Such ties are the columns of dots in the General panel. People tell these arguments apart: they score those two at 0.82 and 0.65.
#
# **It has only half of typicality.** People find a general argument stronger when its one premise is typical (Osherson et al., 1990). Our model spreads a horse's property to more species than a dolphin's, but gives "all ten" the same 0.102 from either. It must, because the top of the fraction is always the prior for all ten, and the bottom is 0.5 for every species. Coverage does better here: it is 0.643 for the horse and 0.430 for the dolphin.
#
# **More premises never weaken its general arguments.** Each one can only shrink the bottom of the fraction. But people sometimes trust a conclusion *less* after an extra premise, and this depends on how they think the examples were chosen (Ransom, Perfors and Navarro, 2016). If a helpful teacher names only hoofed animals, she is probably hinting at something. That calls for the size principle of lesson 10, which we left out.
#
# **One structure cannot serve every property.** A tree suits enzymes. It would be a poor guide to "can bite through wire", or to a disease passed from prey to predator. Kemp and Tenenbaum (2009) use different structures for different kinds of property. Since the structure is a level in a hierarchy, it too can be learned, as you will see in Exercise 4.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: diversity by hand
#
# Use the table of eight sets in "Three species, by hand". Give a list of two strengths for the conclusion that *all three* have the enzyme: first from the premises horse and cow, and then from the premises cow and seal.

# %%
# BEGIN SOLUTION
two_strengths = [0.25 / (0.15 + 0.25), 0.25 / (0.05 + 0.25)]
# END SOLUTION
check("14-diversity", two_strengths)

# %% [markdown] tags=["solution"]
# **Solution.** Horse and cow leave two sets, with priors of 0.15 and 0.25, so the strength is 0.25 / 0.40 = 0.625. Cow and seal leave 0.05 and 0.25, which gives 0.833. The top is the same both times. The diverse pair wins because it leaves a less plausible alternative.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "14-diversity",
    two_strengths,
    hint="Cross out each set that misses a premise. What share of the rest is 'all three'?",
    praise="The more surprising pair of premises makes the stronger argument.",
    mistakes=[
        (two_strengths[::-1], "Check the order: horse and cow come first."),
        ([0.25, 0.25], "That is the prior for all three. Divide by the total that is left."),
        ([0.4, 0.3], "Those are the probabilities of the premises: the bottom of each fraction."),
        ([0.5, 0.5], "Two sets are left each time, but they are not equally probable."),
        ([0.25 / 0.15, 0.25 / 0.05], "Those are odds. 'All three' belongs in the bottom too."),
    ],
)

# %% [markdown]
# ### Exercise 2: how fast does a property fade?
#
# Two species meet at a node of a given `height`. Write a function that returns the probability that they *agree* about a property: both have it, or both lack it. You may call `change_chance`, since a path of several branches behaves like one branch of their total length.


# %%
def chance_of_agreeing(height, rate):
    # BEGIN SOLUTION
    change = change_chance(height, rate)
    return (1 - change) ** 2 + change**2
    # END SOLUTION


check("14-agree", chance_of_agreeing)

# %% [markdown] tags=["solution"]
# **Solution.** Each species is a length `height` below the node. They agree if neither path changes, or both do. This simplifies to $(1 + e^{-4 \lambda \times \text{height}}) / 2$, so generalisation fades exponentially with distance, down to the prior of 0.5.

# %% tags=["key"]
answer_key(
    "14-agree",
    chance_of_agreeing,
    trials=[(0.22, 1.0), (0.68, 0.5), (0.1, 4.0), (0.03, 0.7), (1.5, 0.2), (0.9, 6.0)],
    hint="There are two paths down from the node. Which combinations of changes leave them equal?",
    praise="Agreement falls from 1 towards 0.5 as the shared node gets higher.",
    mistakes=[
        (lambda h, r: (1 - change_chance(h, r)) ** 2, "They also agree if both paths change."),
        (
            lambda h, r: 1 - change_chance(h, r),
            "That goes from one species up to the node. The way to the other comes down again.",
        ),
        (lambda h, r: 1 - chance_of_agreeing(h, r), "That is the chance that they differ."),
        (lambda h, r: chance_of_agreeing(h, 1), "Your answer does not depend on the rate."),
    ],
)

# %% [markdown]
# ### Exercise 3: a negative premise
#
# Elephants have the enzyme, but cows do **not**. What is the probability that horses have it? Use `prior` and `has`. For arrays, `a & b` means "a and b", and `~a` means "not a".

# %%
prior = mutation_prior(mammal_tree, rate=1)
has = has_enzyme

# BEGIN SOLUTION
still_possible = has["elephant"] & ~has["cow"]
horse_has_it = (prior @ (still_possible & has["horse"])) / (prior @ still_possible)
# END SOLUTION
check("14-negative", horse_has_it)

# %% [markdown] tags=["solution"]
# **Solution.** Keep the sets with an elephant and no cow, and find the share of their prior in which there is a horse: 0.209. The cow is the nearer relative, so it outweighs the elephant. The model needed nothing new, whereas similarity-coverage has no rule for a negative premise.

# %% tags=["key"]
answer_key(
    "14-negative",
    horse_has_it,
    hint="Make an array that is true for the sets that fit both facts. Then form the usual fraction.",
    praise="A near relative that lacks it outweighs a farther one that has it.",
    mistakes=[
        (strength(prior, ["elephant"], ["horse"]), "You have left out the news about cows."),
        (strength(prior, ["elephant", "cow"], ["horse"]), "That has cows with the enzyme."),
        (1 - strength(prior, ["cow"], ["horse"]), "You have left out the news about elephants."),
        (prior @ (still_possible & has["horse"]), "That is the top of the fraction. Normalise it."),
        (1 - horse_has_it, "That is the probability that horses lack it."),
        (0.5, "You have counted the sets. Weigh each one by its prior."),
    ],
)

# %% [markdown]
# ### Exercise 4: learning the tree
#
# A child is unsure where rhinos and gorillas belong. She thinks that our `tree` and `other_tree`, in which those two trade places, are equally probable. Then she learns of a property that chimps and gorillas have, and that the other eight species all lack.
#
# At a rate of 1, what are her posterior odds for our tree? The trees are now the hypotheses, so the probability that `mutation_prior` gives to this set is a tree's *likelihood*. Give one number: for 3 : 1, write 3.

# %%
tree = mammal_tree
set_sizes = np.sum(list(has_enzyme.values()), axis=0)
apes_only = has_enzyme["chimp"] & has_enzyme["gorilla"] & (set_sizes == 2)  # true for just one set

# BEGIN SOLUTION
under_ours = mutation_prior(tree, 1) @ apes_only
under_other = mutation_prior(other_tree, 1) @ apes_only
odds_for_our_tree = under_ours / under_other
# END SOLUTION
check("14-which-tree", odds_for_our_tree)

# %% [markdown] tags=["solution"]
# **Solution.** One level up, each tree's prior over sets serves as its likelihood. The ratio of the two for this set is 105, and the prior odds are 1. Our tree needs one change on a long branch; the other needs two on short ones. So the properties that a child already knows can teach her the tree, and the tree then guides her guesses about new ones.

# %% tags=["key"]
answer_key(
    "14-which-tree",
    odds_for_our_tree,
    hint="How probable is exactly this set under each tree? mutation_prior can tell you.",
    praise="A prior at one level is a likelihood for the level above.",
    mistakes=[
        (1 / odds_for_our_tree, "Those are the odds for the other tree."),
        (under_ours, "That is the likelihood of our tree. Compare it with the other's."),
        (under_ours / (under_ours + under_other), "That is the probability. Give the odds."),
        (np.log(odds_for_our_tree), "Those are the log odds. Undo the logarithm."),
    ],
)

# %% [markdown]
# ### For discussion
#
# "Grass contains a toxin, so cows do" seems stronger than "cows contain a toxin, so grass does". Could any tree with our mutation rule produce that difference? What structure would you use, and how might a mind know which to use?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** No. Every species has a prior of 0.5, so P(A | B) equals P(B | A) on any tree. A food web would do it: a causal graph in which the toxin passes from food to eater with some probability, as in lesson 12's noisy-OR. The word "toxin" hints at which structure applies, and that link could itself be learned, one level higher in the hierarchy.

# %% [markdown]
# ## Recap
#
# - Cows and chimps have it, so horses probably do: 0.897, against 0.538 from dolphins and seals.
# - A tree and a mutation rate generate a prior over all 1,024 sets. Similarity and diversity effects follow from it.
# - The model follows people's judgements with $r$ = 0.947 for specific arguments and 0.961 for general ones, at a rate chosen to suit both. Plain similarity is not far behind. Shuffle the tree and the fit is gone: the knowledge is in the prior.
#
# Ten species gave 1,024 hypotheses, and we listed them all. Fifty would give over a thousand million million. [Lesson 15](15_mcmc.ipynb) shows how to reason without the list.
#
# ### Further reading
#
# - Osherson, D. N., Smith, E. E., Wilkie, O., López, A., & Shafir, E. (1990). Category-based induction. *Psychological Review*, 97, 185–200.
# - Kemp, C., Griffiths, T. L., Stromsten, S., & Tenenbaum, J. B. (2003). Semi-supervised learning with trees. *Advances in Neural Information Processing Systems*. The source of the mutation rule.
# - Kemp, C., & Tenenbaum, J. B. (2009). Structured statistical models of inductive reasoning. *Psychological Review*, 116. Our tree and mutation prior are a simple model of this kind; the correlations in this lesson are our own calculations.
# - Ransom, K., Perfors, A., & Navarro, D. J. (2016). Leaping to conclusions: Why premise relevance affects argument strength. *Cognitive Science*, 40, 1775–1796.
