# %% [markdown]
# # 12. Causal learning: what makes things happen
#
# **Nobody has ever seen a cause. How do we come to know so much about them?**
#
# We see only that one thing happens, and then another. Yet we explain, blame, and know which switch to press. This lesson has two parts. In the first you are handed a map of causes, and reason with it. In the second you must find out whether an arrow belongs on the map. The second part needs little from the first, beyond the idea of an arrow.
#
# By the end of this lesson you will be able to:
#
# - read a causal graph, and get any probability from it by listing the possible worlds;
# - say why one cause explains away another, and why seeing differs from doing;
# - tell the strength of a cause from the evidence that it exists;
# - compare both with the ratings that people give.
#
# *Two parts of about 80 minutes each. Part 1 builds on [lesson 2](02_cold_cancer_flu.ipynb), and Part 2 also on [lesson 8](08_model_selection.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
from itertools import product

import numpy as np
from scipy.special import expit as sigmoid

from bayescog_helpers import (
    bars,
    check,
    choice,
    contours,
    curve,
    dots,
    explore,
    figure,
    graph,
    grouped_bars,
    ladder,
    load_data,
    model_vs_people,
    picks,
    say_change,
    say_number,
    say_odds,
    say_probability,
    set_axes,
    show_source,
    show_table,
    slider,
    write,
)

# %% [markdown]
# ## Part 1: reasoning with a causal graph
#
# A friend claims to be psychic. She says that she can will a coin to land heads, and make a pencil float. She takes a coin from her own pocket and flips it. Heads.
#
# > **Predict first.** Does each event raise your belief in her powers, lower it, or leave it alone? Write your answers down.
# >
# > 1. The coin lands heads.
# > 2. You then pick up the coin, and find that it has a head on both sides.
# > 3. Start again. This time *you* lay the coin on the table, heads up.

# %% [markdown]
# ## The model
#
# The story has four **variables** (lesson 1's random variables), each a question whose answer is yes or no. Is she *psychic*? Is the coin *two-headed*? Does it land *heads*? Does the *pencil* float?
#
# A **causal graph** draws each variable as a box, called a **node**, with an arrow from each cause to its direct effects. The nodes that point at a node are its **parents**. Following the arrows must never lead you round in a loop.

# %%
# Figure: the causal graph (click to see the drawing code)
titles = {"psychic": "Psychic", "two_headed": "Two-headed", "heads": "Heads", "pencil": "Pencil"}
places = {"psychic": (1, 1), "two_headed": (0, 1), "heads": (0.5, 0), "pencil": (1.5, 0)}
arrows = [("two_headed", "heads"), ("psychic", "heads"), ("psychic", "pencil")]


def draw_story(ax):
    graph(ax, places, arrows, words=titles)
    set_axes(ax, (-1.2, 2.7))
    return (
        "Heads has two parents: Two-headed and Psychic. Pencil has one: Psychic. "
        "No arrow joins Psychic to Two-headed, or Heads to Pencil."
    )


figure(draw_story, height=2.6)

# %% [markdown]
# The arrows say what depends on what. To say how much, give each node a small table: its probability of *yes* for each state of its parents. These illustrative numbers are the beliefs of a sceptic.
#
# | Node | State of its parents | Probability of yes |
# | :-- | :-- | --: |
# | Psychic | (it has none) | 0.01 |
# | Two-headed | (it has none) | 0.05 |
# | Heads | two-headed coin, psychic or not | 1 |
# | | ordinary coin, psychic | 0.9 |
# | | ordinary coin, not psychic | 0.5 |
# | Pencil | psychic | 0.9 |
# | | not psychic (a conjuring trick) | 0.01 |
#
# A graph with its tables is a **Bayesian network**, one kind of **graphical model**.

# %% [markdown]
# ### Sixteen worlds from eight numbers
#
# Call one answer to all four questions a **world**. There are 2 × 2 × 2 × 2 = 16 worlds, and the list of their joint probabilities is the **joint distribution**. To find the probability of a world, follow the arrows, take one number from each node's table, and multiply:
#
# $$P(\text{world}) = P(\text{psychic}) \; P(\text{two-headed}) \; P(\text{heads} \mid \text{psychic}, \text{two-headed}) \; P(\text{pencil} \mid \text{psychic}).$$
#
# Writing the joint distribution as such a product is called **factorising** it. Take the dullest world: she is not psychic, the coin is ordinary, it lands tails, and the pencil stays put. Its probability is 0.99 × 0.95 × 0.5 × 0.99 = 0.4655.
#
# Without the graph you would need 15 numbers, one for each world but the last, which gets what is left over. With it you need 1 + 1 + 4 + 2 = 8, since Heads has four states of its parents and Pencil has two. The saving grows fast. Thirty variables make over a billion worlds, but if none has more than two parents, 120 numbers are enough. A mind could store that.
#
# In the code, `product` lists every combination of answers. `np.where(test, a, b)` goes through all sixteen worlds, and picks `a` where the test is true and `b` where it is not.

# %%
variables = ["psychic", "two_headed", "heads", "pencil"]
answers = np.array(list(product([False, True], repeat=4)))  # 16 rows, one for each world
worlds = dict(zip(variables, answers.T, strict=True))


def network(psychic_prior=0.01, coin_prior=0.05):
    """Each node's probability of yes, given its parents."""
    return {
        "psychic": psychic_prior,
        "two_headed": coin_prior,
        "heads": np.where(worlds["two_headed"], 1, np.where(worlds["psychic"], 0.9, 0.5)),
        "pencil": np.where(worlds["psychic"], 0.9, 0.01),
    }


def joint(tables):
    factors = [np.where(worlds[name], yes, 1 - yes) for name, yes in tables.items()]
    return np.prod(factors, axis=0)


in_words = {titles[name]: np.where(worlds[name], "yes", "no") for name in variables}
show_table(in_words | {"Probability": joint(network())}, digits=7)

# %% [markdown]
# ## Inference by enumeration
#
# The coin has landed heads. To update your beliefs, cross out the worlds in which it did not, and see what share of the remaining probability belongs to worlds in which she is psychic. This is **inference by enumeration**: listing every case.
#
# By hand we can leave out the pencil, because its two outcomes add up to 1 in every row.
#
# | Psychic | Two-headed | Prior | Likelihood of heads | Score (prior × likelihood) |
# | :-- | :-- | --: | --: | --: |
# | no | no | 0.99 × 0.95 | 0.5 | 0.47025 |
# | no | yes | 0.99 × 0.05 | 1 | 0.04950 |
# | yes | no | 0.01 × 0.95 | 0.9 | 0.00855 |
# | yes | yes | 0.01 × 0.05 | 1 | 0.00050 |
# | total | | | | 0.52880 |
#
# She is psychic in the last two rows, so $P(\text{psychic} \mid \text{heads})$ = (0.00855 + 0.00050) / 0.52880 = **0.017**. It is lesson 2's Bayes table, with worlds for hypotheses. One function now answers every question that the network can be asked.


# %%
def probability(question, tables, seen):
    weights = joint(tables)
    for name, value in seen.items():
        weights = weights * (worlds[name] == value)  # cross out the worlds that disagree
    return weights[worlds[question]].sum() / weights.sum()


print(f"P(psychic | heads) = {probability('psychic', network(), {'heads': True}):.3f}")

# %% [markdown]
# ### The same answer by counting
#
# A causal graph is also a recipe for making worlds: settle the causes first, and then their effects. Invent half a million friends, let each flip her coin, and keep those who get heads.

# %%
rng = np.random.default_rng(12)
is_psychic = rng.random(500_000) < 0.01
has_trick_coin = rng.random(500_000) < 0.05
gets_heads = has_trick_coin | (rng.random(500_000) < np.where(is_psychic, 0.9, 0.5))

print(f"Simulated friends who get heads: {gets_heads.sum():,}")
print(f"Share of them who are psychic: {is_psychic[gets_heads].mean():.3f}")

# %% [markdown]
# The arrows run from cause to effect, but the inference has run backwards, from effect to cause. Evidence can travel either way along an arrow.

# %% [markdown]
# ## Evidence travels through the graph
#
# ### Explorer: what have you seen?
#
# Use the menus to say what you have seen. Those nodes turn black. So that small changes are easy to see, the explorer opens with a more open-minded observer than before, whose priors are 0.30 and 0.20. The coin has just landed heads. As you add more evidence, the marks for "after the flip alone" stay where they are.
#
# > **Predict first.** No arrow joins Two-headed to Psychic. Can examining the coin change your belief in her powers?


# %%
# Explorer: what have you seen? (click to see the drawing code)
def beliefs(tables, seen):
    return np.array([probability(name, tables, seen) for name in variables])


def draw_network(left, right, notes, series, cut=()):
    """The graph, with a note in each dark node, and bars for each series of beliefs."""
    words = titles | {name: f"{titles[name]}\n{note}" for name, note in notes.items()}
    graph(left, places, arrows, words=words, filled=notes, cut=cut)
    grouped_bars(right, *series, horizontal=True)
    set_axes(right, ("Probability of yes", 0, 1.02), yticks=titles.values())


def draw_evidence(left, right, heads, two_headed, pencil, psychic_prior, coin_prior):
    menus = {"heads": heads, "two_headed": two_headed, "pencil": pencil}
    notes = {name: answer for name, answer in menus.items() if answer != "not known"}
    seen = {name: answer == "yes" for name, answer in notes.items()}
    tables = network(psychic_prior, coin_prior)
    before = beliefs(tables, {})
    if two_headed == "yes" and heads == "no":
        draw_network(left, right, notes, [(before, "prior", "prior")])
        return "A two-headed coin cannot land tails. No world is left, so there is no posterior."
    after = beliefs(tables, seen)
    series = [(before, "prior", "prior"), (after, "posterior", "posterior")]
    draw_network(left, right, notes, series)
    unseen = np.flatnonzero([name not in seen for name in variables])
    moves = {row: say_change(before[row], after[row]) for row in unseen}
    if "heads" in seen:
        flip = beliefs(tables, {"heads": seen["heads"]})
        dots(right, flip[unseen], unseen + 0.19, "posterior", "after the flip alone", filled=False)
        if len(seen) > 1:
            for row in unseen:
                first, then = say_change(before[row], flip[row]), say_change(flip[row], after[row])
                moves[row] = f"{first} with the flip, then {then}"
    elif two_headed == "yes":
        moves[variables.index("heads")] = "becomes certain"
    return " ".join(f"{titles[variables[row]]} {move}." for row, move in moves.items())


yes_or_no = ["not known", "yes", "no"]
prior_sliders = {
    "psychic_prior": slider("Prior for psychic", 0.01, 0.9, step=0.01, value=0.3),
    "coin_prior": slider("Prior for two-headed", 0.01, 0.9, step=0.01, value=0.2),
}
explore(
    draw_evidence,
    prior_sliders
    | {
        "heads": choice("Lands heads?", yes_or_no, value="yes"),
        "two_headed": choice("Two-headed?", yes_or_no),
        "pencil": choice("Pencil floats?", yes_or_no),
    },
    panels=2,
    height=3.1,
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Set **Two-headed?** to yes, and then to no. What happens to Psychic?
# 2. Set **Lands heads?** to not known, and try the same again. What is different?
# 3. Let the pencil float. What happens to your suspicion of the coin?
# 4. Set the priors to our sceptic's 0.01 and 0.05. Which impresses the sceptic more, heads or the pencil? Why?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Heads had raised it to 0.397. A two-headed coin sends it back to its prior of 0.300, since that coin lands heads whoever flips it. An ordinary coin raises it further, to 0.435.
# 2. Psychic stays at 0.300 whatever the coin is. The two causes have nothing to do with each other until you see their shared effect.
# 3. It falls from 0.287 to 0.219. The pencil is evidence of powers, and powers would account for the heads. The evidence has travelled along three arrows.
# 4. Heads alone gives 0.017, the pencil alone 0.476, and both 0.610. Anyone can get heads, whereas a floating pencil is 90 times as likely from a psychic.
#
# </details>

# %% [markdown]
# ### Explaining away
#
# You have just seen **explaining away**. An effect raises the probability of each of its possible causes. Confirm one of them, and the other sinks back, because it is no longer needed. A rule such as "heads suggests powers" cannot do this by itself: you still saw heads.
#
# The reverse pattern is **screening off**. Heads and Pencil share a cause, so each is evidence about the other. But if you already knew whether she was psychic, the coin would have nothing more to tell you about the pencil. In lesson 2's words, the two are conditionally independent, given Psychic.

# %%
cases = {
    "nothing": {},
    "heads": {"heads": True},
    "she is psychic": {"psychic": True},
    "she is psychic, and heads": {"psychic": True, "heads": True},
}
floats = [probability("pencil", network(), seen) for seen in cases.values()]
show_table({"You know": list(cases), "P(pencil floats)": floats})

# %% [markdown]
# The last two rows are equal. Screening off also happens along a **chain**, such as Rain → Wet grass → Wet shoes. Rain makes wet shoes more probable. But once you know that the grass is wet, hearing that it rained adds nothing.
#
# Both are cases of the **Markov condition**: once you know a node's parents, nothing else tells you more about it, except its own effects, direct or indirect. That is the assumption that let us factorise.
#
# | Shape | Name | B is not known | B is known |
# | :-- | :-- | :-- | :-- |
# | A → B → C | chain | A and C are related | unrelated: screening off |
# | A ← B → C | common cause | A and C are related | unrelated: screening off |
# | A → B ← C | common effect | A and C are unrelated, unless you know an effect of B | related: explaining away |

# %% [markdown]
# ## Seeing and doing
#
# So far you have only watched. Now suppose that you reach in and *set* a variable: you lay the coin heads up, or lift the pencil on a thread. This is an **intervention**, written $\text{do}(\text{heads})$.
#
# A variable that you have set no longer listens to its parents. So cut the arrows that point into it, and replace its table with a certainty. Every other table stays as it was.


# %%
def do(tables, name):
    """The network after `name` is forced to be yes."""
    return tables | {name: 1.0}  # | makes a copy with that one entry replaced


# %% [markdown]
# ### Explorer: seeing against doing
#
# Click the middle of a node to pick it, and click again to let it go. The bars compare *seeing* that the picked nodes are yes with *making* them yes. The graph shows the intervention, with a cross for each arrow that is cut.
#
# > **Predict first.** Is there any node for which seeing and doing lead to the same beliefs?


# %%
# Explorer: seeing against doing (click to see the drawing code)
def draw_doing(left, right, nodes, psychic_prior, coin_prior):
    picked = [name for name in variables if titles[name] in nodes]
    tables = forced = network(psychic_prior, coin_prior)
    for name in picked:
        forced = do(forced, name)
    seeing, doing = beliefs(tables, dict.fromkeys(picked, True)), beliefs(forced, {})
    series = [(beliefs(tables, {}), "prior", "prior")]
    series += [(seeing, "posterior", "after seeing"), (doing, "prediction", "after doing")]
    draw_network(left, right, dict.fromkeys(picked, "set to yes"), series, cut=picked)
    gaps = " ".join(
        f"{title} is {say_probability(seen)} after seeing, and {say_probability(done)} after doing."
        for title, seen, done in zip(titles.values(), seeing, doing, strict=True)
        if not np.isclose(seen, done)
    )
    names = " and ".join(nodes) or "no node"
    return f"You have picked {names}. {gaps or 'Seeing and doing agree about every node.'}"


node_places = {titles[name]: place for name, place in places.items()}
node_picks = picks("Nodes", node_places, value=["Pencil"])
explore(draw_doing, prior_sliders | {"nodes": node_picks}, panels=2, height=3.3)

# %% [markdown]
# 1. Compare seeing the pencil float with lifting it. Why do they lead to different bets on the *coin*?
# 2. Pick Heads alone. What do you learn about her by laying the coin down yourself?
# 3. Try Psychic alone, and Two-headed alone. What do they have in common?
# 4. Pick Psychic and Pencil together. An arrow is cut, so why do seeing and doing agree?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Seeing it float raises Heads from 0.696 to 0.912, by way of Psychic. Lifting it leaves Heads at 0.696. Pencil and Heads are correlated, but neither causes the other.
# 2. Nothing. Both causes stay at their priors, because you know why the coin shows heads.
# 3. For both, seeing and doing agree. They have no parents, so there is no arrow to cut. Doing still changes their effects: an intervention travels only *forwards* along arrows.
# 4. The pencil mattered only as evidence about Psychic, and Psychic is now settled either way. This is screening off.
#
# </details>
#
# This is why scientists run experiments. If people choose for themselves whether to take a pill, whatever made them choose it may also affect their health. Assigning the pill at random cuts every arrow into it. Any link that remains, beyond chance, must run from the pill to their health.

# %% [markdown]
# ## Where the model fails
#
# Do people reason like this? Rottman and Hastie (2014) reviewed experiments that set people's judgements beside a network's. When the network says that a probability should rise, judgements usually rise, and when it should fall, they usually fall. But the review found two regular departures.
#
# **People break the Markov condition.** Told about a chain A → B → C, and told the state of B, they still let A sway their judgement of C. It is as if, knowing that the grass is wet, you expected wetter shoes because it had rained.
#
# **People's inferences are too weak.** They respond less to the network's numbers and shape than they should. Explaining away, in particular, is often too small (Rottman and Hastie, 2016).
#
# Perhaps people reason badly with the graph they are given. Or perhaps they reason well with a richer graph, adding hidden causes that the experimenter never mentioned. Our own graph invites this: surely a friend who carries a two-headed coin is more likely to have rigged the pencil?
#
# Enumeration has a limit of its own. Each new variable doubles the number of worlds, so neither a brain nor a computer can list them for long. [Lesson 15](15_mcmc.ipynb) shows how samples can replace a list that is too long.

# %% [markdown]
# ## Exercises for Part 1
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: one world
#
# Rain and a sprinkler can each wet a lawn: Rain → Wet ← Sprinkler. It rains with probability 0.3, and the sprinkler runs with probability 0.4. The lawn is wet with probability 0.95 after both, 0.9 after rain alone, 0.7 after the sprinkler alone, and 0.1 after neither.
#
# What is the probability of the world in which it rains, the sprinkler is off, and the lawn is wet?

# %%
# BEGIN SOLUTION
rainy_world = 0.3 * (1 - 0.4) * 0.9
# END SOLUTION
check("12-one-world", rainy_world)

# %% [markdown] tags=["solution"]
# **Solution.** Take one factor for each node: 0.3 for rain, 0.6 for no sprinkler, and 0.9 for a wet lawn given those two. The product is 0.162.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "12-one-world",
    rainy_world,
    hint="Multiply three numbers, one for each node.",
    praise="One factor for each node, given its parents.",
    mistakes=[
        (0.3 * 0.4 * 0.9, "The sprinkler is off in this world. How probable is that?"),
        (0.3 * 0.9, "The sprinkler needs a factor too, even when it is off."),
        (0.9, "That is P(wet | its parents). The parents' states have probabilities too."),
        (0.3 * 0.6, "That covers the two causes. The lawn needs a factor too."),
    ],
)

# %% [markdown]
# ### Exercise 2: explain it away
#
# The same lawn is wet, which raises the probability of rain to 0.537. Then you find that the sprinkler ran. What is the probability of rain now?

# %%
# BEGIN SOLUTION
with_rain, without_rain = 0.3 * 0.4 * 0.95, 0.7 * 0.4 * 0.7
rain_after_sprinkler = with_rain / (with_rain + without_rain)
# END SOLUTION
check("12-sprinkler", rain_after_sprinkler)

# %% [markdown] tags=["solution"]
# **Solution.** Two worlds have a wet lawn and a running sprinkler. The one with rain has probability 0.114, and the one without has 0.196, so the answer is 0.114 / 0.310 = 0.368. It stays above the prior of 0.3, because a sprinkler does not always wet the lawn.

# %% tags=["key"]
answer_key(
    "12-sprinkler",
    rain_after_sprinkler,
    hint="Only two worlds agree with what you know. What share belongs to the rainy one?",
    praise="The sprinkler explains away most of the rise, but not all of it.",
    mistakes=[
        (0.3, "That is the prior. This sprinkler can fail, so it does not explain everything."),
        (
            with_rain,
            "That is the probability of one world. Compare it with the other that is left.",
        ),
        (0.276 / 0.514, "That uses the wet lawn only. Cross out the worlds with no sprinkler."),
        (0.95 / 1.65, "You have compared the likelihoods, and left out the prior for rain."),
    ],
)

# %% [markdown]
# ### Exercise 3: does coffee help?
#
# In an imaginary college, half the students are keen. Keenness makes them drink coffee, and both may affect passing: Keen → Coffee, Keen → Pass, and Coffee → Pass. Of keen students, 0.8 drink coffee; of the rest, 0.2 do. A coffee drinker passes with probability 0.9 if keen, and 0.4 if not.
#
# Give a list of two probabilities: that a student passes if you *see* her drink coffee, and that a student picked at random passes if you *make* her drink it.

# %%
# BEGIN SOLUTION
keen_if_seen = 0.5 * 0.8 / (0.5 * 0.8 + 0.5 * 0.2)
seeing_and_doing = [keen * 0.9 + (1 - keen) * 0.4 for keen in (keen_if_seen, 0.5)]
# END SOLUTION
check("12-coffee", seeing_and_doing)

# %% [markdown] tags=["solution"]
# **Solution.** Seeing coffee raises the probability of keenness to 0.8, so she passes with probability 0.8 × 0.9 + 0.2 × 0.4 = 0.80. Making her drink cuts Keen → Coffee and leaves keenness at 0.5, which gives 0.5 × 0.9 + 0.5 × 0.4 = 0.65.

# %% tags=["key"]
answer_key(
    "12-coffee",
    seeing_and_doing,
    hint="In each case, first find the probability that she is keen.",
    praise="A survey would credit coffee with some of the work of keenness.",
    mistakes=[
        (seeing_and_doing[::-1], "Check the order: seeing comes first, then doing."),
        ([seeing_and_doing[0]] * 2, "Coffee that you made her drink is no sign of keenness."),
        ([seeing_and_doing[1]] * 2, "Coffee that she chose is evidence that she is keen."),
        ([0.4, seeing_and_doing[1]], "The first is P(coffee and pass). It needs normalising."),
    ],
)

# %% [markdown]
# ### Exercise 4: the blicket detector
#
# Psychologists study children's causal reasoning with a toy that lights up if, and only if, at least one "blicket" is put on it. Each block is a blicket with probability `prior`, independently of the others.
#
# Blocks A and B go on together, and the toy lights up. Then A goes on alone, and it lights up again. Write a function that returns a list of two probabilities that **B** is a blicket: after the first event, and after both.


# %%
def belief_in_b(prior):
    # BEGIN SOLUTION
    at_least_one = 1 - (1 - prior) ** 2
    return [prior / at_least_one, prior]
    # END SOLUTION


check("12-blickets", belief_in_b)

# %% [markdown] tags=["solution"]
# **Solution.** Call the prior $x$. The first event crosses out only the world with no blickets, which leaves $1 - (1 - x)^2$. The worlds in which B is a blicket make up $x$ of that, and the ratio simplifies to $1 / (2 - x)$. The second event shows that A is a blicket, which explains the first away, so B returns to $x$. This fall in belief about a block that was not even present is called *backwards blocking*.

# %% tags=["key"]
answer_key(
    "12-blickets",
    belief_in_b,
    trials=[(0.1,), (0.4,), (0.8,)],
    hint="List the four worlds for A and B. Which does each event cross out?",
    praise="Your belief about B changes on a trial in which B never appears.",
    mistakes=[
        (lambda p: [1 / (2 - p), 0], "A accounts for the light, but that does not rule B out."),
        (lambda p: [1 / (2 - p)] * 2, "The second event matters: it crosses out another world."),
        (lambda p: [0.5, p], "After the first event, A and B could both be blickets."),
        (lambda p: [p, p], "The first event crosses out a world. Normalise over those left."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Suppose that talent and luck are unrelated, and that either can make someone famous. What would you expect to find if you studied only famous people? Where else do we meet only the cases that have passed a filter?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Fame is a common effect, and studying only the famous amounts to observing it. Talent then explains away luck, so the two are negatively correlated in the sample, though unrelated in the world. Hospital patients, admitted students and published results are all filtered in this way.

# %% [markdown]
# ## Recap of Part 1
#
# - A causal graph factorises the joint distribution into one small table for each node. To answer a question, cross out worlds and normalise.
# - Heads raises our sceptic's belief in psychic powers from 0.010 to 0.017. A two-headed coin explains that away, back to 0.010.
# - Laying the coin down yourself changes nothing. Doing cuts the arrows into a node; seeing does not.
#
# ---
#
# *This is a good place to stop. When you come back, press **Start the lesson** before you go on.*

# %% [markdown]
# ## Part 2: learning whether there is an arrow
#
# In Part 1 somebody gave us the graph. Usually we have to learn it. Imagine that you work in a laboratory, testing whether certain rays cause a mutation. You expose eight samples to the rays, and leave eight alone. Some samples mutate anyway.
#
# > **Predict first.** Here are the results for four kinds of ray. Rate each from 0 (does not cause the mutation) to 100 (causes it every time).
# >
# > | | Mutated, of 8 with rays | Mutated, of 8 without |
# > | :-- | --: | --: |
# > | Ray A | 6 | 2 |
# > | Ray B | 8 | 4 |
# > | Ray C | 6 | 6 |
# > | Ray D | 0 | 0 |
#
# Counts of how often an effect occurs, with and without a possible cause, are called a **contingency table**. We will write Ray A's as 6 v 2 ("6 versus 2").

# %% [markdown]
# ## Two measures of strength
#
# The simplest measure is how much the cause raises the probability of the effect. It is called $\Delta P$ ("delta P"):
#
# $$\Delta P = P(\text{effect} \mid \text{cause}) - P(\text{effect} \mid \text{no cause}).$$
#
# For Ray A that is 6/8 − 2/8 = 0.5. For Ray B it is 8/8 − 4/8 = 0.5 as well.
#
# But Ray B could not have done better. About four of its samples would have mutated anyway, and it changed *all* the other four. Ray A had six to work on, and changed four. Cheng (1997) proposed that people judge **causal power**: the share that the cause changes, out of the cases that it had room to change.
#
# $$\text{power} = \frac{\Delta P}{1 - P(\text{effect} \mid \text{no cause})}.$$
#
# That gives 0.667 for Ray A, and 1 for Ray B. If every sample mutates without the rays, there is no room at all, and power is undefined.


# %%
def delta_p(with_cause, without_cause, size):
    return (with_cause - without_cause) / size


def power(with_cause, without_cause, size):
    room = size - without_cause
    return (with_cause - without_cause) / room if room > 0 else 0.0  # score "undefined" as 0


# %% [markdown]
# ## The model
#
# Both measures are silent about sample size: 1 out of 1 against 0 out of 1 gets a perfect score. Griffiths and Tenenbaum (2005) suggested that people ask a different question first. *Is there an arrow at all?*
#
# **Hypotheses.** There are two graphs. In $h_1$ the rays have an arrow to the mutation, and in $h_0$ they do not. Both have a **background**, which stands for all other causes and is always present.


# %%
# Figure: the two hypotheses (click to see the drawing code)
def draw_hypotheses(left, right):
    nodes = {"Background": (0, 1), "Rays": (1, 1), "Mutation": (0.5, 0)}
    background, rays = ("Background", "Mutation", "w₀"), ("Rays", "Mutation", "w₁")
    graph(left, nodes, [background])
    graph(right, nodes, [background, rays])
    set_axes([left, right], (-0.42, 1.8), title=["h₀: no arrow", "h₁: an arrow"])
    return "In both graphs the background can cause a mutation. Only in h₁ can the rays do so too."


figure(draw_hypotheses, panels=2, height=2.6)

# %% [markdown]
# A cause's **strength** is the probability that it produces the effect when it acts alone: $w_0$ for the background, and $w_1$ for the rays. (It is no relation of a sample's strength in lesson 3.) So $h_0$ is just $h_1$ with $w_1 = 0$.
#
# **Likelihood.** Without rays, a sample mutates with probability $w_0$. With rays it gets two independent chances, and escapes only if both fail:
#
# $$P(\text{effect} \mid \text{cause}) = 1 - (1 - w_0)(1 - w_1).$$
#
# This is the **noisy-OR** rule: either cause can do it, but neither is reliable. Each sample is then like a coin flip, so the likelihood is the product of two coin likelihoods, one for each group.


# %%
def noisy_or(w0, w1):
    return 1 - (1 - w0) * (1 - w1)


def likelihood(w0, w1, with_cause, without_cause, size):
    def flips(chance, count):
        return chance**count * (1 - chance) ** (size - count)

    return flips(noisy_or(w0, w1), with_cause) * flips(w0, without_cause)


# %% [markdown]
# Try $w_0$ = 0.25 and $w_1$ = 0.667. Noisy-OR gives 1 − 0.75 × 0.333 = 0.75, so these strengths match Ray A's 2/8 and 6/8 exactly. That is no accident: *causal power is the maximum-likelihood estimate of* $w_1$, unless it is negative. And $\Delta P$ is the same estimate for a learner who thinks that strengths simply add, $w_0 + w_1$. Both take the arrow for granted.
#
# **Prior.** The two graphs are equally probable, and every strength from 0 to 1 is equally probable too.
#
# To compare the graphs, do as in [lesson 8](08_model_selection.ipynb). Average each one's likelihood over its unknown strengths, to get its marginal likelihood. Their ratio is a Bayes factor, and its log is known here as **causal support**:
#
# $$\text{support} = \log \frac{P(d \mid h_1)}{P(d \mid h_0)}.$$
#
# Positive support favours the arrow, and negative support counts against it.

# %% [markdown]
# ### One sample each, by hand
#
# Suppose that the one exposed sample mutates, and the one unexposed sample does not. Treat the background as a coin with an unknown bias $w_0$. By lesson 8's formula, a sequence of its flips has the average probability $N_H!\,N_T! / (N + 1)!$. The data can come about in two ways.
#
# 1. **The background does it.** It succeeds once and fails once, like a head and a tail: 1! 1! / 3! = 1/6.
# 2. **The rays do it.** The background fails twice, like two tails: 0! 2! / 3! = 1/3. The rays then succeed, like a head from a second unknown coin: 1/2. The two coins are independent, so multiply: 1/6.
#
# Graph $h_0$ allows only the first way, so $P(d \mid h_0)$ = 1/6. Graph $h_1$ allows both, so $P(d \mid h_1)$ = 2/6. The odds for the arrow are only 2 : 1, and support is log 2 = 0.693.
#
# For larger tables we use a grid. The folded cell lays out pairs of strengths in `w0_grid` and `w1_grid`, and defines `average`, which averages over them.

# %%
# The grid of strengths (click to see the code)
points, widths = np.polynomial.legendre.leggauss(48)  # spaced so that our averages are exact
strengths, shares = (points + 1) / 2, widths / 2
w0_grid, w1_grid = strengths, strengths[:, np.newaxis]  # w0 runs across, and w1 runs down
areas = np.outer(shares, shares)


def average(values):
    return (values * areas).sum()


# %% [markdown]
# A `table` is three counts, such as `(6, 2, 8)`, and `*table` hands them to a function one by one. `w1_prior` is the prior density of $w_1$, which is 1 everywhere while the prior is flat.


# %%
def support(table, w1_prior=1):
    with_arrow = average(w1_prior * likelihood(w0_grid, w1_grid, *table))
    without_arrow = average(likelihood(w0_grid, 0, *table))
    return np.log(with_arrow / without_arrow)


print(f"Support from one sample in each group: {support((1, 0, 1)):.3f}")

# %% [markdown]
# A Bayesian can also take the arrow for granted, and ask how strong it is. The answer is a whole posterior over $w_1$. We will call its mean the **mean strength**. That makes four accounts of your ratings.


# %%
def mean_strength(table, w1_prior=1):
    scores = w1_prior * likelihood(w0_grid, w1_grid, *table)
    return average(scores * w1_grid) / average(scores)


rays = {"A": (6, 2, 8), "B": (8, 4, 8), "C": (6, 6, 8), "D": (0, 0, 8)}
show_table(
    {
        "Ray": [f"{name}: {table[0]} v {table[1]}" for name, table in rays.items()],
        "ΔP": [delta_p(*table) for table in rays.values()],
        "Power": [power(*table) for table in rays.values()],
        "Support": [support(table) for table in rays.values()],
        "Mean strength": [mean_strength(table) for table in rays.values()],
    }
)

# %% [markdown]
# Compare your own ratings. Did you put B above A? Every measure but $\Delta P$ does. Did you put C above D? Of these four, only the two Bayesian measures do.

# %% [markdown]
# ### Explorer: from a table to a belief
#
# The first panel shows the samples. The second is the posterior over the two strengths, supposing that the arrow exists: darker is more probable, and causal power marks the peak. The third is the probability that it does exist. **Copies of the data** multiplies all the counts. (This arrow can only produce mutations. Fewer mutations with the rays simply count against it.)
#
# > **Predict first.** Ray A's table gives odds of about 5 : 1 for an arrow. You run the experiment four times in all, and get the same counts each time. What are the odds now?


# %%
# Explorer: from a table to a belief (click to see the drawing code)
def draw_table(left, middle, right, with_cause, without_cause, copies):
    table = (with_cause * copies, without_cause * copies, 8 * copies)
    group, copy, sample = np.indices((2, copies, 8))
    across = group + 0.19 * (copy - (copies - 1) / 2)
    mutated = sample < np.where(group == 0, with_cause, without_cause)
    dots(left, across, sample, "data", ("mutated", "not mutated"), filled=mutated, size=10)
    set_axes(left, y=(-0.6, 7.6), title="Data", xticks=["rays", "no rays"], yticks=[])

    fine = np.linspace(0, 1, 61)
    density = likelihood(fine, fine[:, np.newaxis], *table)  # the prior is flat
    contours(middle, fine, fine, density, "posterior", "posterior")
    has_power = without_cause < 8 and with_cause >= without_cause
    peak = power(*table) if has_power else np.nan
    dots(middle, without_cause / 8, peak, "rival", "causal power", size=13)
    x, y = ("Background strength w₀", -0.04, 1.04), ("Rays' strength w₁", -0.04, 1.04)
    set_axes(middle, x, y, "How strong is it?")

    log_odds = support(table)
    bars(right, [0, 1], sigmoid([-log_odds, log_odds]), "posterior", width=0.6)
    curve(right, [-0.6, 1.6], 0.5, "prior", "prior")
    set_axes(right, y=("Probability", 0, 1.04), title="Is there an arrow?", xticks=["no", "yes"])
    no_power = "is undefined" if with_cause == 8 else "does not apply"
    said_power = f"is {peak:.3f}" if has_power else no_power
    return (
        f"For {table[0]} v {table[1]} out of {table[2]}, ΔP is {say_number(delta_p(*table), 3)}, "
        f"power {said_power}, and mean strength is {mean_strength(table):.2f}. Support is "
        f"{say_number(log_odds)}: odds of {say_odds(log_odds, 'an arrow', 'no arrow')}."
    )


explore(
    draw_table,
    {
        "with_cause": slider("Mutated, with rays", 0, 8, value=6),
        "without_cause": slider("Mutated, without", 0, 8, value=2),
        "copies": slider("Copies of the data", 1, 4, value=1),
    },
    panels=[1, 1.6, 1],
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Raise the copies to 4. What changes?
# 2. Set both counts to 8, then both to 4, then both to 0. $\Delta P$ is 0 each time. Why does the posterior change so much?
# 3. Can you find a table with a weak cause (power of 0.25) that you are confident exists?
#
# <details><summary><b>Answers</b></summary>
#
# 1. $\Delta P$ and power stay put, while the posterior tightens and support rises from 1.60 to 7.21. The odds pass 1,000 : 1. Only the Bayesian measures know how much data there is.
# 2. At 8 v 8 the background does everything, and would hide even a powerful ray, so $w_1$ could be anything: support is 0.31. At 4 v 4 it is −0.70. At 0 v 0 the rays had eight clear chances and missed them all: support is −2.20, or 9 : 1 against.
# 3. Try 2 v 0 with 4 copies. Support is 3.25, or 26 : 1, although with one copy it is −0.12. How strong a cause is, and how sure you are of it, are different questions.
#
# </details>

# %% [markdown]
# ## What people do
#
# Buehner, Cheng and Clifford (2003) gave 52 people a task like yours with the rays. They saw the sixteen samples one at a time, and rated the rays from 0 to 100, for each of fifteen tables. Rays A to D got mean ratings of 54, 71, 43 and 9. So people gave 43 to a ray that made no difference at all.
#
# Another 57 people judged whether a vaccine *prevents* a disease. A preventer with strength $w_1$ leaves the effect with probability $w_0(1 - w_1)$, a rule called **noisy-AND-NOT**. We need no new code for it: preventing illness is causing health, so we count the healthy cases instead.

# %%
# Data: the ratings for both stories (click to see the code)
ratings = load_data("buehner_ratings")
tables_of, people_of, errors_of = {}, {}, {}
raters = {"rays": 52, "vaccine": 57}
for story, trials in ratings.groupby("story"):
    counts = trials[["with_cause", "without_cause"]].to_numpy()
    counts = counts if story == "rays" else 8 - counts
    tables_of[story] = [(with_cause, without_cause, 8) for with_cause, without_cause in counts]
    people_of[story] = trials.rating.to_numpy()
    errors_of[story] = trials.sd.to_numpy() / np.sqrt(raters[story])
show_source(ratings)

# %% [markdown]
# ### Explorer: four models and fifteen tables
#
# Support is not on a scale of 0 to 100, so each model is shifted and stretched to lie as close to the ratings as it can. That fits two numbers, and does not alter the correlation $r$. The line through each dot reaches one **standard error** either way: roughly how far that mean might move with a new group of people.
#
# The menu also has a **baseline**, a dull rule that any good theory should beat. It reports the share of cases that show the effect with the cause, and ignores the other group.
#
# > **Predict first.** The explorer opens on $\Delta P$. Which of the other three models will follow people best? Will the same one win for the vaccine?

# %%
# Explorer: four models and fifteen tables (click to see the drawing code)
models = ["support", "ΔP", "power", "mean strength", "baseline"]


def model_values(model, tables, exponent=1, tilt=0):
    w1_prior = (tilt + 1) * w1_grid**tilt
    rules = {
        "support": lambda table: support(table, w1_prior),
        "ΔP": lambda table: delta_p(*table),
        "power": lambda table: power(*table),
        "mean strength": lambda table: mean_strength(table, w1_prior),
        "baseline": lambda table: table[0] / table[2],
    }
    values = np.array([rules[model](table) for table in tables])
    return np.sign(values) * np.abs(values) ** exponent


def draw_ratings(ax, model, story, exponent=1, tilt=0):
    tables, people = tables_of[story], people_of[story]
    values = model_values(model, tables, exponent, tilt)
    fitted = np.polyval(np.polyfit(values, people, 1), values)
    spots = np.arange(15) + [(a - b) / 2 for a, b, _ in tables]  # a gap after each ΔP
    bars(ax, spots, fitted, "prediction", "model, rescaled", linewidth=0)
    dots(ax, spots, people, "data", "people (mean ± standard error)", error=errors_of[story])
    write(ax, [2, 7.5, 12, 15.5, 18], 109, [f"ΔP={size}" for size in "0¼½¾1"], size=10)
    counted = "Mutated" if story == "rays" else "Healthy"
    x = (f"{counted} cases out of 8, with and without the {story}", -2, 19.5)
    ticks = [-2, *spots], ["with\nwithout", *(f"{a}\n{b}" for a, b, _ in tables)]
    set_axes(ax, x, ("Rating", 0, 115), xticks=ticks)
    worst = np.abs(fitted - people).argmax()
    return (
        f"For the {story}, {model} follows the ratings with r = "
        f"{np.corrcoef(values, people)[0, 1]:.3f}. Its worst miss is {tables[worst][0]} v "
        f"{tables[worst][1]}, where it gives {fitted[worst]:.0f} and people give {people[worst]:.0f}."
    )


story_menu = choice("Story", ["rays", "vaccine"])
explore(draw_ratings, {"model": choice("Model", models, value="ΔP"), "story": story_menu})

# %% [markdown]
# 1. Try each model. Which can produce the fall in the first group of five tables?
# 2. Where does power go wrong? Look at the first table of each group.
# 3. Switch to the vaccine. Which model is best now?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Ratings fall from about 42 to 9. $\Delta P$ ($r$ = 0.889) and power (0.870) stay flat. Support (0.938) and mean strength (0.945) both fall, out of reasonable doubt: a busy background could be hiding a real cause. But the baseline falls too, so the fall alone is no proof of good reasoning. The baseline fails elsewhere (0.802), since it cannot tell 8 v 8 from 8 v 0.
# 2. Power is 1 for 8 v 6, 8 v 4, 8 v 2 and 8 v 0 alike, but ratings climb from 58 to 89. It also has no answer for 8 v 8, which we scored as 0.
# 3. Mean strength, with 0.971. Support manages only 0.868, which is below the baseline's 0.892.
#
# </details>

# %% [markdown]
# ### Explorer: two ways to improve a fit
#
# Perhaps the idea of support is right, and one of our side assumptions is wrong. Each slider changes one. To be fair, we must offer the rival models the same help.
#
# - **Exponent** changes how a model's values become ratings. It raises each to that exponent, keeping its sign, which is called a *power transform*. Below 1, large values are squeezed together.
# - **Expect strong causes** changes the prior. People may assume that real causes are usually strong (Lu and colleagues, 2008). The slider sets $k$ in a prior proportional to $w_1^k$, so 0 is flat.
#
# > **Predict first.** To a learner who expects causes to be strong, is a feeble result such as 2 v 0 better or worse evidence for an arrow?


# %%
# Explorer: two ways to improve a fit (click to see the drawing code)
def draw_support(ax, model, story, exponent, tilt):
    fit = draw_ratings(ax, model, story, exponent, tilt)
    feeble = model_values(model, [(2, 0, 8)], tilt=tilt)[0]
    return f"{fit} For 2 v 0, {model} is {say_number(feeble)}."


explore(
    draw_support,
    {
        "exponent": slider("Exponent", 0.3, 1.5, step=0.01, value=1),
        "tilt": ladder("Expect strong causes", [0, 1, 2, 3, 5, 8], value=0),
        "model": choice("Model", models),
        "story": story_menu,
    },
)

# %% [markdown]
# 1. Find the best exponent for support. What does it mend? Does it help mean strength as much?
# 2. Reset, and set **Expect strong causes** to 5. What happens to 2 v 0, and to the fit? Now give mean strength the same prior.
# 3. Choosing a prior to suit the ratings is fitting too, so it needs a test on other data. Go back to support, and switch to the vaccine. Is that a good test?
#
# <details><summary><b>Answers</b></summary>
#
# 1. An exponent of 0.67 gives $r$ = 0.968, by reining in the huge support for 8 v 0. That is a third fitted number. Mean strength hardly gains (0.948).
# 2. It now counts firmly *against* the arrow, since a strong cause would have done more. Support reaches $r$ = 0.980, while mean strength drops to 0.860.
# 3. No, although the fit is good (0.956). The people are new, but the fifteen tables are the same, and so are the model's predictions.
#
# </details>

# %% [markdown]
# ## Where the model fails
#
# A harder test needs new tables. Lober and Shanks (2000) asked whether a chemical causes mutations, with 28 or 30 cases in each group. Here are all three sets of ratings, with no exponent. Look for the best model under each prior.

# %%
# Table: each model's correlation with three sets of ratings (click to see the code)
chemicals = load_data("lober_shanks_ratings")
tables_of["chemicals"] = chemicals[["with_cause", "without_cause", "group_size"]].to_numpy()
people_of["chemicals"] = chemicals.rating.to_numpy()
tilts = {"none": 0, "flat": 0, "strong causes": 5}
entrants = [
    *product(["none"], ["baseline", "ΔP", "power"]),
    *product(["flat", "strong causes"], ["support", "mean strength"]),
]
fits = {"Prior": [prior for prior, _ in entrants], "Model": [model for _, model in entrants]}
for story, tables in tables_of.items():
    predictions = [model_values(model, tables, tilt=tilts[prior]) for prior, model in entrants]
    fits[f"r, {story}"] = [np.corrcoef(each, people_of[story])[0, 1] for each in predictions]
show_table(fits, digits=2)
show_source(chemicals)

# %% [markdown]
# **The winner depends on the prior.** With the flat prior, mean strength ties with support for the rays, and beats it elsewhere. With the prior for strong causes, which we chose to suit support, support beats mean strength every time. One or the other tops each column, which suggests a learner who keeps track of uncertainty. But the ratings do not show whether the doubt is about the arrow or about its strength.
#
# **Support does less well on new tables.** For the chemicals, expecting strong causes helps it a little, but only draws it level with power. A result of 12 v 0 out of 30 is strong evidence of a fairly weak cause, and people rated it only 38.

# %% [markdown]
# ### Change the question
#
# A request to rate a cause is vague. It might mean *how much*, or *how sure are you*. In a second experiment, Buehner and colleagues were more exact. People saw 36 patients with a medicine and 36 without, all at once. They said whether it causes headaches, prevents them, or has no effect. Those who chose "causes" were then asked: of 100 people who do *not* have a headache, how many would have one if given the medicine? Those who chose "prevents" were asked how many of 100 people *with* a headache would lose it.
#
# > **Predict first.** Which of our measures answers those questions?
#
# For a medicine that prevents headaches, we count the healthy cases, as for the vaccine. So we plot only the size of each effect, and give no credit for its obvious direction. The priors are flat. The baseline gives 0 if the groups are equal, and one fitted rating to every other medicine.

# %%
# Figure: ratings after a more exact question (click to see the drawing code)
headaches = load_data("buehner_headaches")
sick = headaches[["with_cause", "without_cause"]].to_numpy()
prevents = sick[:, 0] < sick[:, 1]
medicines = [(*counts, 36) for counts in np.where(prevents[:, np.newaxis], 36 - sick, sick)]
rated_sizes = np.where(prevents, -headaches.rating, headaches.rating)


def typical_miss(values):
    return np.sqrt(np.mean((values - rated_sizes) ** 2))


def draw_headaches(*panels):
    misses = []
    for ax, model in zip(panels, ["ΔP", "power", "mean strength"], strict=True):
        values = 100 * model_values(model, medicines)
        misses.append(f"{typical_miss(values):.1f} for {model}")
        model_vs_people(ax, values, rated_sizes, "data", "one medicine", span=(0, 100))
        set_axes(ax, f"100 × {model}", title=f"Typical miss: {typical_miss(values):.1f}")
    set_axes(panels, y="People (mean)", xticks=[0, 50, 100], yticks=[0, 50, 100])
    evidence = model_values("support", medicines)
    rescaled = np.polyval(np.polyfit(evidence, rated_sizes, 1), evidence)
    differs = sick[:, 0] != sick[:, 1]
    baseline = differs * rated_sizes[differs].mean()
    return (
        f"With nothing fitted, the typical (root mean square) miss is {', '.join(misses)}. "
        f"The baseline misses by {typical_miss(baseline):.1f}, and support, even when rescaled "
        f"to fit, by {typical_miss(rescaled):.1f}."
    )


figure(draw_headaches, panels=3, height=3.2)
show_source(headaches)

# %% [markdown]
# Now $\Delta P$ and support lose to the baseline, and power beats it. The question asks for the share changed among those with room to change, which is power's definition, and people can answer it.
#
# Mean strength, which approaches power in large samples, does about as well. But it takes the arrow for granted, so it gives 12 and 20 to the two medicines that make no difference. People, who could answer "no effect", gave about 0.
#
# The samples were also larger, and seen all at once, so the wording may not be the only reason. But before you ask whether people give the rational answer, find out which question they are answering.

# %% [markdown]
# ## Exercises for Part 2
#
# ### Exercise 5: power by hand
#
# Of 20 plants given a fertiliser, 17 flower. Of 20 without it, 12 flower. What is the fertiliser's causal power?

# %%
# BEGIN SOLUTION
fertiliser_power = (17 / 20 - 12 / 20) / (1 - 12 / 20)
# END SOLUTION
check("12-power", fertiliser_power)

# %% [markdown] tags=["solution"]
# **Solution.** Eight plants would not have flowered anyway, and the fertiliser changed five of them: 5 / 8 = 0.625.

# %% tags=["key"]
answer_key(
    "12-power",
    fertiliser_power,
    hint="How many plants had room to be changed, and how many were?",
    praise="That is well above ΔP, because the background left little room.",
    mistakes=[
        (5 / 20, "That is ΔP. Power allows for the plants that would have flowered anyway."),
        (17 / 20, "That is P(effect | cause), which includes the work of the background."),
        (5 / 12, "Divide by the share that would NOT have flowered anyway."),
        (5 / 3, "The room for change comes from the group without the fertiliser."),
    ],
)

# %% [markdown]
# ### Exercise 6: many causes
#
# Extend noisy-OR to any number of causes. `present_strengths` is an array with the strength of every cause that is present, including the background. Return the probability of the effect. (`np.prod` multiplies the entries of an array together.)


# %%
def chance_of_effect(present_strengths):
    # BEGIN SOLUTION
    return 1 - np.prod(1 - present_strengths)
    # END SOLUTION


check("12-many-causes", chance_of_effect)

# %% [markdown] tags=["solution"]
# **Solution.** The effect is absent only if every cause fails. Multiply the chances of failing, and take the result from 1. A node with ten parents then needs ten strengths and a background, where a full table would need 1,024 numbers.

# %% tags=["key"]
answer_key(
    "12-many-causes",
    chance_of_effect,
    trials=[([0.2, 0.6],), ([0.1, 0.5, 0.7],), ([0.3],), ([0.4, 0.8, 0.0, 0.4, 0.1],)],
    hint="What has to happen for the effect not to occur?",
    praise="Each new cause closes a share of the gap that the others leave.",
    mistakes=[
        (np.sum, "Adding counts twice the cases in which two causes succeed, and can exceed 1."),
        (np.prod, "That is the chance that every cause succeeds. One is enough."),
        (lambda w: np.prod(1 - w), "That is the chance that the effect does not occur."),
        (lambda w: 1 - np.prod(w), "That is the chance that at least one cause fails."),
    ],
)

# %% [markdown]
# ### Exercise 7: the lucky socks again
#
# Lesson 8's footballer scored 7 of 8 penalties in her lucky socks, and 3 of 8 without them. Is there an arrow from socks to goals? You are a sceptic, and your prior probability for it is 0.02. Her table's support, `support((7, 3, 8))`, is 1.866. What is your posterior *probability* that the arrow exists?

# %%
# BEGIN SOLUTION
socks_odds = np.exp(1.866) * 0.02 / 0.98
socks_work = socks_odds / (1 + socks_odds)
# END SOLUTION
check("12-socks", socks_work)

# %% [markdown] tags=["solution"]
# **Solution.** Support is 1.866, so the Bayes factor is $e^{1.866}$ = 6.46. (Lesson 8 found 3.75, because its model also allowed the socks to do harm.) The prior odds are 1 : 49, which makes the posterior odds 0.132 and the probability 0.117. Support measures only what the data say; belief also needs a prior.

# %% tags=["key"]
socks_support = 1.866
answer_key(
    "12-socks",
    socks_work,
    hint="Support is a log Bayes factor. Find the posterior odds, and then the probability.",
    praise="The same table can convince you about a drug, and not about socks.",
    mistakes=[
        (socks_support, "That is the support. Combine it with the prior odds."),
        (sigmoid(socks_support), "That assumes equal priors for the two graphs."),
        (socks_odds, "Those are the odds. Turn them into a probability."),
        (
            np.exp(socks_support) * 0.02,
            "A Bayes factor multiplies odds, and 0.02 is a probability. Convert it, and convert back.",
        ),
        (sigmoid(socks_support + np.log(0.02)), "0.02 is the prior probability, not the odds."),
        (1 / (1 + 49 / socks_support), "Support is a logarithm. Undo it before you multiply."),
    ],
)

# %% [markdown]
# ### Exercise 8: when to give up on a switch
#
# A child presses a switch, and nothing happens. Nothing happens when she leaves it alone, either. Suppose that she watches equally many trials of each kind, starts with equal priors, and gives up once the probability of an arrow is below 0.06. How many presses does she make? Give a whole number.
#
# After `n` presses her table is `(0, 0, n)`. For 1, 2 and 3 presses, its support is −0.693, −1.099 and −1.386. Turn these into odds against the arrow, and look for the pattern.

# %%
# BEGIN SOLUTION
presses = next(n for n in range(1, 40) if 1 / (n + 2) < 0.06)
# END SOLUTION
check("12-switch", presses)

# %% [markdown] tags=["solution"]
# **Solution.** The background explains the same under both graphs, but the arrow must also fail $N$ times. The average of $(1 - w_1)^N$ is $1 / (N + 1)$, so the odds are $N + 1$ to 1 against, and the probability is $1 / (N + 2)$. That first falls below 0.06 at $N = 15$. Doubt grows slowly, because a very weak arrow is hard to tell from none.

# %% tags=["key"]
answer_key(
    "12-switch",
    presses,
    hint="After one press, the odds against are np.exp(0.693) to 1. What are they after n?",
    praise="Showing that a cause is absent is slow work.",
    mistakes=[
        (presses + 1, "That is when the odds fall below 0.06. She goes by the probability."),
        (presses - 1, "That leaves the probability just above 0.06."),
        (2 * presses, "Count only the trials on which she presses."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Most colds clear up within two weeks, whatever you take. Use the model to explain why a useless cold remedy can keep its reputation. Then design an experiment that would tell a person who reports support from one who reports mean strength.

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Recovery is like the table 8 v 8: the background hides the remedy's failure, so the prior barely moves. Many users never collect the cases without the remedy at all. For the experiment, hold a table such as 2 v 0 fixed in its proportions and raise the sample size. Support climbs without limit, while mean strength settles near the power. Ask both questions, "how sure?" and "how strong?", of different groups.

# %% [markdown]
# ## Recap of Part 2
#
# - $\Delta P$ and causal power estimate how strong an arrow is. Causal support weighs the evidence that it exists.
# - People rated Rays A to D at 54, 71, 43 and 9. The Bayesian measures give a reason for C and D to differ, although $\Delta P$ is 0 for both.
# - Support and mean strength can both fit such ratings well. Which fits better depends on the prior, so these data do not choose between them.
# - The question matters. Asked how many of those without a headache would get one, people report strength: power and mean strength beat a dull baseline, while $\Delta P$ and support do not.
#
# We chose the priors for the strengths ourselves. Where would a real learner's priors come from? [Lesson 13](13_hierarchical_bayes.ipynb) shows how a prior can be learned, starting with bags of marbles.
#
# ### Further reading
#
# - Pearl, J. (1988). *Probabilistic reasoning in intelligent systems: Networks of plausible inference*. Morgan Kaufmann.
# - Rottman, B. M., & Hastie, R. (2014). Reasoning about causal relationships: Inferences on causal networks. *Psychological Bulletin*, 140. A tutorial as well as a review.
# - Rottman, B. M., & Hastie, R. (2016). Do people reason rationally about causally related events? Markov violations, weak inferences, and failures of explaining away. *Cognitive Psychology*, 87, 88–134.
# - Cheng, P. W. (1997). From covariation to causation: A causal power theory. *Psychological Review*, 104, 367–405.
# - Buehner, M. J., Cheng, P. W., & Clifford, D. (2003). From covariation to causation: A test of the assumption of causal power. *Journal of Experimental Psychology: Learning, Memory, and Cognition*, 29, 1119–1140.
# - Griffiths, T. L., & Tenenbaum, J. B. (2005). Structure and strength in causal induction. *Cognitive Psychology*, 51, 334–384. The source of causal support. The correlations in this lesson are our own calculations.
# - Lu, H., Yuille, A. L., Liljeholm, M., Cheng, P. W., & Holyoak, K. J. (2008). Bayesian generic priors for causal learning. *Psychological Review*, 115, 955–984. Our tilted prior is a simpler relative of theirs.
