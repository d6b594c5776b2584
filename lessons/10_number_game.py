# %% [markdown]
# # 10. The number game: learning a concept from examples
#
# **How can a few examples be enough?**
#
# Point at three dogs, say "dog", and a child will go on to use the word of dogs that she has never seen. Yet your three examples were also three animals, three pets and three things in the park. Nobody showed her what is *not* a dog. How does she know where to stop?
#
# By the end of this lesson you will be able to:
#
# - explain why examples favour the smallest hypothesis that fits them;
# - predict a new case by averaging over thousands of hypotheses;
# - say when one learner will seem to follow a rule, and when similarity;
# - test a model by removing its ingredients one at a time.
#
# *About 80 minutes. Builds on [lesson 2](02_cold_cancer_flu.ipynb) and [lesson 3](03_two_coins.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import re

import numpy as np
from scipy.special import softmax

from bayescog_helpers import (
    COLOURS,
    bars,
    bayes_panels,
    boxes,
    check,
    choice,
    dots,
    explore,
    figure,
    ladder,
    load_data,
    model_vs_people,
    posterior,
    say_count,
    say_probability,
    set_axes,
    show_source,
    show_table,
    slider,
    switch,
    textbox,
    write,
)

# %% [markdown]
# ## Play the game
#
# Tenenbaum (1999) shrank the child's problem until it could be solved exactly. A computer program accepts some of the whole numbers from 1 to 100, and rejects the rest. The set that it accepts is its **concept**. You see a few accepted numbers, picked at random, and must guess which others it accepts.
#
# > **Predict first.** Here are three different programs. Fill in your own copy of the table with probabilities, from 0 to 1.
# >
# > | The program accepts | Will it accept 10? | 17? | 32? | 87? |
# > | :-- | --- | --- | --- | --- |
# > | 16 | | | | |
# > | 16, 8, 2, 64 | | | | |
# > | 16, 23, 19, 20 | | | | |

# %% [markdown]
# ## The model
#
# **Hypotheses.** Each hypothesis $h$ is a set of numbers, such as "the even numbers". Its **size**, written $|h|$, is how many numbers it holds: here, 50.
#
# **Prior.** $P(h)$ says how natural a concept $h$ is.
#
# **Likelihood.** Suppose that each example is drawn at random from the concept, with repeats allowed. This assumption is called **strong sampling**. Any one member then turns up with probability $1 / |h|$. If the data $d$ are $N$ examples,
#
# $$P(d \mid h) = \begin{cases} \left(\dfrac{1}{|h|}\right)^N & \text{if } h \text{ holds every example,} \\ 0 & \text{if not.} \end{cases}$$
#
# So among the hypotheses that fit, smaller ones have higher likelihoods, and their advantage multiplies with each example. This is the **size principle**. (The $1 / T$ of [lesson 9](09_predicting_the_future.ipynb) was the same idea, with one example.)
#
# It depends on how the examples were chosen. Had you picked a number yourself, and asked whether it is accepted, every hypothesis that holds it would predict "yes" with certainty, whatever its size.

# %% [markdown]
# ### Two examples, by hand
#
# Start with just three hypotheses and equal priors. You see 16 and 8, which fit all three. (The powers of 2 are 2, 4, 8, 16, 32 and 64.)
#
# | Hypothesis | Size | Prior | Likelihood of 16, 8 | Score (prior × likelihood) | Posterior |
# | :-- | --: | --: | --: | --: | --: |
# | even numbers | 50 | 1/3 | 1/50 × 1/50 | 0.000133 | **0.013** |
# | multiples of 4 | 25 | 1/3 | 1/25 × 1/25 | 0.000533 | **0.054** |
# | powers of 2 | 6 | 1/3 | 1/6 × 1/6 | 0.009259 | **0.933** |
# | total | | 1 | | 0.009926 | 1 |
#
# Nothing has been ruled out, and yet there is a clear winner. If the program accepted every even number, it would be a **suspicious coincidence** that both examples happened to be powers of 2.
#
# In code, a hypothesis is a Python `set`, and `set(examples) <= concept` asks whether it holds every example.


# %%
def likelihood(examples, concept):
    return (1 / len(concept)) ** len(examples) if set(examples) <= concept else 0.0


three_concepts = {
    "even numbers": set(range(2, 101, 2)),
    "multiples of 4": set(range(4, 101, 4)),
    "powers of 2": {2, 4, 8, 16, 32, 64},
}
likelihoods = [likelihood([16, 8], concept) for concept in three_concepts.values()]
by_table = posterior([1, 1, 1], likelihoods)  # multiplies, and then normalises
show_table(
    {"Hypothesis": list(three_concepts), "Likelihood": likelihoods, "Posterior": by_table}, digits=4
)

# %% [markdown]
# ### The same answer by counting
#
# Act the story out. Let each of the three programs produce 500,000 pairs of examples, and keep only the pairs that were 16 and then 8. Which programs did they come from?

# %%
rng = np.random.default_rng(10)
matches = []
for concept in three_concepts.values():
    first, second = rng.choice(sorted(concept), size=(2, 500_000))
    matches.append(((first == 16) & (second == 8)).sum())

by_counting = np.array(matches) / sum(matches)
show_table({"Hypothesis": list(three_concepts), "Simulated matches": matches, "Share": by_counting})

# %% [markdown]
# A small concept has few other examples to give, so it gives these often.
#
# ### Explorer: a suspicious coincidence
#
# If small is good, why not smaller still? Add a fourth hypothesis, "powers of 2 except 32". The examples will arrive in the order 16, 8, 2, 64, 4, 32.
#
# > **Predict first.** After 16 alone, this contrived hypothesis has a slight lead. Will three more examples, 8, 2 and 64, bring the model to its senses?


# %%
# Explorer: a suspicious coincidence (click to see the drawing code)
four_concepts = three_concepts | {"powers of 2 except 32": {2, 4, 8, 16, 64}}


def draw_coincidence(*panels, seen, exception_weight):
    examples = [16, 8, 2, 64, 4, 32][:seen]
    before = np.array([1, 1, 1, exception_weight]) / (3 + exception_weight)
    fit = [likelihood(examples, concept) for concept in four_concepts.values()]
    after = posterior(before, fit)
    labels = [f"{name}\n(size {len(concept)})" for name, concept in four_concepts.items()]
    bayes_panels(panels, labels, before, fit, after, horizontal=True)
    if not examples:
        return "Before any examples, the posterior is just the prior."
    return (
        f"After {', '.join(map(str, examples))}, “{list(four_concepts)[after.argmax()]}” leads "
        f"({say_probability(after.max())}). The examples rule out {fit.count(0)} of the four."
    )


explore(
    draw_coincidence,
    {
        "seen": slider("Examples seen", 0, 6, value=1),
        "exception_weight": ladder(
            "Weight of “except 32”", [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1], value=1
        ),
    },
    panels=3,
    height=3.2,
)

# %% [markdown]
# The second slider sets the new hypothesis's prior. At 0.1, it is a tenth as probable as each of the others.
#
# 1. Step through the examples. "Multiples of 4" and "even numbers" both lose. Do they lose for the same reason?
# 2. Stop at four examples. What wins? What must you change to get a sensible answer?
#
# <details><summary><b>Answers</b></summary>
#
# 1. No. "Multiples of 4" is *refuted* by the third example, 2. "Even numbers" is never refuted. It fades, falling behind "powers of 2" by a factor of 50 / 6 with each example.
# 2. "Powers of 2 except 32" pulls further ahead, to 0.675. Until a 32 turns up, only the prior can stop it: at a weight of 0.01 it gets 0.020. The likelihood rejects concepts that are too broad, and the prior rejects those that are too contrived.
#
# </details>

# %% [markdown]
# ## Five thousand hypotheses
#
# People can think of more than four concepts. Tenenbaum's model has two families.
#
# - 33 **rules**: odd, even, square, cube and prime numbers; multiples of 3 to 12; powers of 2 to 10; and numbers ending in 1 to 9.
# - 5,050 **intervals**: every unbroken run of numbers, such as "16 to 23".
#
# Any other set, such as "powers of 2 except 32", has a prior of 0. We store all 5,083 in a table called `holds`, with a row for each hypothesis and a column for each number. An entry is `True` if that hypothesis holds that number. Beside it we keep `numbers` (1 to 100), each hypothesis's size in `sizes`, and its family in `is_rule`.

# %%
# The table of hypotheses: names, holds, sizes and is_rule (click to see the code)
numbers = np.arange(1, 101)
rules = {
    "odd numbers": numbers % 2 == 1,
    "even numbers": numbers % 2 == 0,
    "squares": np.isin(numbers, numbers**2),
    "cubes": np.isin(numbers, numbers**3),
    "primes": (numbers[:, None] % numbers == 0).sum(axis=1) == 2,
}
rules |= {f"multiples of {k}": numbers % k == 0 for k in range(3, 13)}
rules |= {f"powers of {k}": np.isin(numbers, k ** np.arange(1, 7)) for k in range(2, 11)}
rules |= {f"ending in {k}": numbers % 10 == k for k in range(1, 10)}
lows, highs = np.array(np.triu_indices(100)) + 1

names = list(rules)
names += [f"{a} to {b}" if a < b else f"only {a}" for a, b in zip(lows, highs, strict=True)]
holds = np.vstack([*rules.values(), (lows[:, None] <= numbers) & (numbers <= highs[:, None])])
sizes = holds.sum(axis=1)
is_rule = np.arange(len(names)) < len(rules)
print(f"{is_rule.sum()} rules + {(~is_rule).sum():,} intervals = {len(names):,} hypotheses")

# %% [markdown]
# The rules share half of the prior equally. The intervals share the other half, with a preference for middling sizes: each gets a weight of $|h|\,e^{-|h| / 10}$, which peaks at a size of 10. (That is lesson 9's Erlang shape.) Tenenbaum set his prior by intuition before the experiment, so nothing is fitted to people.


# %%
def make_prior(rule_share=0.5, favoured_size=10):
    weights = np.where(is_rule, 0, sizes * np.exp(-sizes / favoured_size))
    return np.where(is_rule, rule_share / is_rule.sum(), (1 - rule_share) * weights / weights.sum())


# %%
# Figure: some of the hypotheses (click to see the drawing code)
def draw_hypotheses(left, right):
    shown = ["even numbers", "squares", "primes", "multiples of 7", "powers of 2", "ending in 6"]
    shown += ["15 to 17", "16 to 23", "10 to 60"]
    rows = [names.index(name) for name in shown]
    row, column = np.nonzero(holds[rows])
    boxes(left, numbers[column], row, 1, 0.6, COLOURS["neutral"], linewidth=0)
    priors = make_prior()[rows]
    tags = [f"{prior:.5f}" if prior < 0.001 else "" for prior in priors]
    bars(right, range(9), priors, "prior", width=0.6, horizontal=True, tags=tags)
    set_axes(left, ("Number", 0, 101))
    set_axes(right, ("Probability", 0, 0.017))
    set_axes([left, right], title=["What it holds", "Prior"], yticks=shown)
    return (
        f"Nine of the {len(names):,} hypotheses. Each rule has a prior of {priors[0]:.3f}. "
        "Intervals are so many that each gets very little."
    )


figure(draw_hypotheses, panels=[3, 1], height=3.3)

# %% [markdown]
# ### From hypotheses to guesses
#
# You were not asked to name the concept. You were asked whether a new number, $y$, belongs to it. To **generalise** like this, let every hypothesis vote, with a vote as large as its posterior:
#
# $$P(y \text{ is accepted} \mid d) = \sum_{h \text{ that hold } y} P(h \mid d).$$
#
# This is **hypothesis averaging**, which you may have met in [lesson 4](04_estimating_theta.ipynb). In our table by hand, 12 is even and a multiple of 4, but not a power of 2, so it gets 0.013 + 0.054 = 0.067.
#
# Here is the whole model. It works in logs, and `softmax` turns them back into probabilities, as in lesson 2. The `@` multiplies each row of `holds` by its posterior, and adds up each column. Two switches will let us remove an ingredient.


# %%
def infer(examples, prior, size_principle=True):
    """The posterior of every hypothesis. All are 0 if none fits."""
    columns = holds[:, np.isin(numbers, examples)]  # keep only the examples' columns
    fits = columns.all(axis=1) & (prior > 0)  # which hypotheses hold them all?
    # The log of (1 / size) to the power N:
    log_likelihood = -len(examples) * np.log(sizes[fits]) if size_principle else 0
    belief = np.zeros(len(prior))  # those that do not fit stay at 0
    if fits.any():
        belief[fits] = softmax(np.log(prior[fits]) + log_likelihood)  # Bayes' rule
    return belief


def generalise(belief, averaging=True):
    """The probability that each number from 1 to 100 is accepted."""
    if not averaging:
        return 1.0 * holds[belief.argmax()]  # trust the most probable hypothesis alone
    return belief[belief > 0] @ holds[belief > 0]  # add up the votes for each number


# %% [markdown]
# ### Explorer: type your own examples
#
# The bars at the top are the model's guesses. Beneath them are the five leading hypotheses, lined up so that you can see whose votes build each bar. The caption adds up the bars' heights, to say how many numbers the model expects to be accepted.
#
# > **Predict first.** The explorer opens on 60. If the one example is 16 instead, which hypothesis will lead? Will the guesses get sharper or vaguer when you add 8, 2 and 64? And when you add 23, 19 and 20?


# %%
# Explorer: type your own examples (click to see the drawing code)
LEVELS = -0.24 - 0.21 * np.arange(5)  # where the leaders' rows go


def read_examples(text):
    words = re.findall(r"[^\s,;]+", text)
    for place, word in enumerate(words, start=1):
        if not (re.fullmatch(r"[0-9]{1,3}", word) and 1 <= int(word) <= 100):
            raise ValueError(
                f"Example {place} is {word[:20]!r}. Type whole numbers from 1 to 100, "
                "with spaces or commas between them, such as 16 8 2 64."
            )
    return [int(word) for word in words]


def say_result(examples, belief, guesses, averaging):
    ties = (belief == belief.max()).sum() - 1
    tie = f", tied with {say_count(ties, 'other')}" if ties else ""
    vote = "" if averaging else " It alone decides the guesses."
    return (
        f"After {say_count(len(examples), 'example')}, “{names[belief.argmax()]}” leads "
        f"({say_probability(belief.max())}{tie}).{vote} The model expects the program to accept "
        f"{guesses.sum():.1f} of the 100 numbers."
    )


def draw_game(left, right, text, size_principle, averaging, use_rules, use_intervals):
    examples = read_examples(text)
    prior = make_prior() * np.where(is_rule, use_rules, use_intervals)
    belief = infer(examples, prior, size_principle)
    guesses = generalise(belief, averaging) if belief.any() else np.zeros(100)
    leaders = [h for h in np.argsort(-belief, kind="stable")[:5] if belief[h] > 0]

    bars(left, numbers, guesses, "prediction", "model's guess", linewidth=0, alpha=0.75)
    dots(left, np.unique(examples), 1.07, "data", "example", marker="v")
    row, column = np.nonzero(holds[leaders])
    boxes(left, numbers[column], LEVELS[row], 1, 0.14, "posterior", "what a hypothesis holds", lw=0)
    y = ("Leaders" + 3 * "\N{EM SPACE}" + "P(accepted)", -1.22, 1.15)  # a label for each half
    ticks = [0, 0.5, 1, *LEVELS], ["0", "0.5", "1", "1st", "2nd", "3rd", "4th", "5th"]
    set_axes(left, ("Number", 0, 101), y, xticks=range(10, 101, 10), yticks=ticks, axisbelow=True)
    left.grid()

    shares = {"all rules": belief[is_rule].sum(), "all intervals": belief[~is_rule].sum()}
    shares |= {names[h]: belief[h] for h in leaders}
    levels = [0.7, 0.45, *LEVELS[: len(leaders)]]
    words = [f"{name}: {say_probability(share, 2)}" for name, share in shares.items()]
    look = {"width": 0.18, "horizontal": True, "linewidth": 0, "alpha": 0.3}
    bars(right, levels, list(shares.values()), "posterior", **look)
    write(right, 0, levels, words, side="right", size=10.5)
    set_axes(right, ("Posterior", 0, 1), (-1.22, 1.15), xticks=[0, 0.5, 1], yticks=[])

    if not leaders:
        write(left, 50, 0.5, "No hypothesis fits", size=14)
        return "No hypothesis in use holds all the examples, so there is no guess. Tick Intervals."
    return say_result(examples, belief, guesses, averaging)


explore(
    draw_game,
    {
        "text": textbox("Examples (1 to 100)", value="60"),
        "size_principle": switch("Size principle", value=True),
        "averaging": switch("Averaging", value=True),
        "use_rules": switch("Rules", value=True),
        "use_intervals": switch("Intervals", value=True),
    },
    panels=[2.3, 1],
    height=3.6,
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Type 16, then 16 8 2 64, and then 16 23 19 20. How many hypotheses really matter each time?
# 2. Untick **Averaging**, and try both sets of four again. For which can you see a difference?
# 3. Type 16 8 2 64, and untick **Size principle**. What happens to the other even numbers?
# 4. Type 16 23 19 20, and untick **Intervals**. Then try 16 8 2 64 with intervals but no **Rules**. What does the model do each time?
# 5. Type 16 16 16 16. The repeats name no new number. Why do they change anything?
#
# <details><summary><b>Answers</b></summary>
#
# 1. After 16, many: "powers of 4" leads, as the smallest rule, but with only 0.285. After 16 8 2 64, one: "powers of 2" has over 0.999. After 16 23 19 20, dozens: the leader, "16 to 23", has only 0.092, and slightly wider intervals are close behind.
# 2. Only 16 23 19 20. Its gentle slopes become cliffs, and 24 is flatly rejected. When one hypothesis has all the belief, averaging and picking the best are the same thing.
# 3. They rise to about a half. "Even numbers" now ties with "powers of 2" (0.497 each), and no number of further powers of 2 could separate them.
# 4. No rule fits 16 23 19 20, so the model is lost for an answer. For 16 8 2 64 it settles on "2 to 64" and its neighbours, missing the pattern. A learner can find only what is among its hypotheses.
# 5. Drawing 16 four times would be a coincidence unless the concept were tiny. The expected number accepted falls from 10.4 after one 16 to 2.9 after four.
#
# </details>

# %% [markdown]
# ### Rules or similarity?
#
# Psychologists have two old accounts of generalising. On one, we find a **rule** and apply it, all or none. On the other, we go by **similarity**, accepting new cases less readily the further they are from the old ones.
#
# Our model does both. When a single hypothesis is much smaller than any other that fits, it takes all the belief, and the guesses look like a rule. When many overlapping hypotheses are about equally good, nearby numbers collect more of their votes than distant ones, and the guesses look like similarity.
#
# ## What people do
#
# Tenenbaum showed eight people eight sets of examples. For each set they rated 30 test numbers, or **probes**, on how probably the program accepts them. That gives 240 average ratings, rescaled to run from 0 to 1. We measure the model's agreement with them by lesson 3's correlation, $r$.

# %%
# The ratings, and the model's guess for each (click to see the code)
ratings = load_data("tenenbaum_number_game")
people = ratings.rating.to_numpy()
studies = {text: rows.probe.to_numpy() for text, rows in ratings.groupby("examples", sort=False)}


def predict_ratings(prior, size_principle=True, averaging=True):
    """The model's guess for each of the 240 ratings, or NaN ("not a number") if it has none."""
    guesses = []
    for text, probes in studies.items():
        belief = infer(read_examples(text), prior, size_principle)
        guess = generalise(belief, averaging)[probes - 1]  # the number 1 is in column 0
        guesses.append(guess if belief.any() else guess * np.nan)
    return np.concatenate(guesses)


# %%
# Figure: all 240 ratings (click to see the drawing code)
def agreement(guesses):
    """The correlation with people, and the average miss, wherever the model has a guess."""
    made = ~np.isnan(guesses)
    return np.corrcoef(guesses[made], people[made])[0, 1], abs(guesses - people)[made].mean()


def draw_all_sets(left, right):
    first = ["16", "16 8 2 64", "60 80 10 30", "81 25 4 36"]
    second = ["60", "16 23 19 20", "60 52 57 55", "81 98 86 93"]
    floors = np.array([4.5, 3, 1.5, 0])
    for ax, texts in [(left, first), (right, second)]:
        for floor, text in zip(floors, texts, strict=True):
            guesses = generalise(infer(read_examples(text), make_prior()))
            bars(ax, numbers, guesses, "prediction", "model", base=floor, linewidth=0, alpha=0.75)
            rated = floor + people[ratings.examples == text]
            dots(ax, studies[text], rated, "data", "people", size=5, markeredgewidth=0.3)
            ax.text(2, floor + 1.15, f"After {text.replace(' ', ', ')}", weight="bold", size=11)
        ax.set_yticks([*floors, *floors + 1], ["0"] * 4 + ["1"] * 4)
        ax.grid(axis="y")
    set_axes([left, right], ("Number", 0, 101), ("P(accepted)", -0.08, 5.9))
    steps = [abs(studies[text][:, None] - read_examples(text)).min(axis=1) for text in studies]
    return (
        f"With nothing fitted, the model and the {len(people)} ratings correlate at r = "
        f"{agreement(predict_ratings(make_prior()))[0]:.3f}. A dull rule, which halves its guess "
        f"at each step from the nearest example, gets "
        f"{agreement(0.5 ** np.concatenate(steps))[0]:.3f}. A number with no dot was not a probe."
    )


figure(draw_all_sets, panels=2, height=5.4)
show_source(ratings)

# %% [markdown]
# People show both patterns, and a third. Four examples that share a rule (such as 16, 8, 2, 64) make them nearly all or none. Four that lie close together (16, 23, 19, 20) give a hill of similarity. And one example (16, or 60) leaves them vague.
#
# Here are the twelve guesses that you made at the start. Are you more like the people, or the model?

# %%
# Table: the opening questions (click to see the code)
full_model = predict_ratings(make_prior())
set_of_rating = ratings.examples.to_numpy(dtype=str)


def row_of(text, probe):
    return ((set_of_rating == text) & (ratings.probe == probe)).argmax()


opening_sets = ["16", "16 8 2 64", "16 23 19 20"]
opening = {"The program accepts": np.repeat(opening_sets, 2), "Who": ["people", "model"] * 3}
for probe in (10, 17, 32, 87):
    asked = [row_of(text, probe) for text in opening_sets]
    opening[f"{probe}?"] = np.column_stack([people[asked], full_model[asked]]).ravel()
show_table(opening, digits=2)

# %% [markdown]
# ### Explorer: which ingredients matter?
#
# Is every part of the model needed? To find out, break it. The bars show one set in detail, and the scatter plot holds all 240 ratings.
#
# > **Predict first.** Which will hurt the fit most: losing the size principle, losing averaging, or losing the rules?


# %%
# Explorer: which ingredients matter? (click to see the drawing code)
def draw_fit(left, right, text, rule_share, favoured_size, size_principle, averaging):
    prior = make_prior(rule_share, favoured_size)
    belief = infer(read_examples(text), prior, size_principle)
    guesses = generalise(belief, averaging) if belief.any() else np.zeros(100)
    predicted, chosen = predict_ratings(prior, size_principle, averaging), set_of_rating == text
    r, miss = agreement(predicted)

    bars(left, numbers, guesses, "prediction", "model", linewidth=0, alpha=0.75)
    dots(left, studies[text], people[chosen], "data", "people, this set", size=6.5)
    set_axes(left, ("Number", 0, 101), ("P(accepted)", -0.03, 1.05))
    model_vs_people(right, predicted, people, "faint", "people, all sets", line="", size=5, mew=0)
    dots(right, predicted[chosen], people[chosen], "data", size=6.5)
    write(right, 0, 1.09, f"r = {r:.3f}", ha="left", weight="bold")
    set_axes(right, "Model", ("People", -0.03, 1.16))

    verdict = f"r = {r:.3f}, and the average miss is {miss:.3f}."
    if belief.any():
        misses = abs(predicted - people)[chosen].round(6)
        worst = studies[text][np.argsort(-misses, kind="stable")]
        verdict += f" In this set, the largest misses are at {worst[0]}, {worst[1]} and {worst[2]}."
    else:
        write(left, 99, 0.95, "No hypothesis fits", ha="right", backgroundcolor="white")
    lost = np.isnan(predicted)
    if not lost.any():
        return f"Over all {len(people)} ratings, {verdict}"
    full_r = agreement(np.where(lost, np.nan, predict_ratings(make_prior())))[0]
    return (
        f"No rule fits {lost.sum() // 30} of the 8 sets. Over the other {(~lost).sum()} ratings, "
        f"where the full model has {full_r:.3f}, {verdict}"
    )


explore(
    draw_fit,
    {
        "text": choice("Examples", list(studies), value="16 8 2 64"),
        "rule_share": slider("Prior for rules", 0, 1, step=0.05, value=0.5),
        "favoured_size": slider("Favoured interval size", 1, 40, value=10),
        "size_principle": switch("Size principle", value=True),
        "averaging": switch("Averaging", value=True),
    },
    panels=[2, 1],
    height=3.4,
)

# %% [markdown]
# 1. Remove each ingredient in turn. (For the rules, set their prior to 0.) Which loss costs most?
# 2. Move the prior for rules between 0.3 and 0.9, and the favoured size between 5 and 40. Did the good fit depend on lucky settings?
# 3. Reset, and choose the single example 16. Where are the largest misses, and what do those numbers share?
#
# <details><summary><b>Answers</b></summary>
#
# 1. The rules: $r$ falls from 0.961 to 0.297. Without averaging it is 0.823, and without the size principle 0.894. Tuning the sliders for each broken model narrows the gaps (to 0.92 without the size principle), but keeps the order.
# 2. No: $r$ stays between 0.94 and 0.97. The kinds of hypothesis matter more than their priors. (Our prior for rules, a half, reproduces Tenenbaum's plots of his model. His text says two thirds, which also gives 0.961.)
# 3. At 2, 62 and 8, which are all even. After one example the model already leans towards its smallest rule, "powers of 4", and has marked "even numbers" down. People are more open-minded.
#
# </details>

# %% [markdown]
# ## Where the model fails
#
# The 0.961 flatters the model a little. The probes were chosen with its help, and 16 of them were simply the examples again; without those, $r$ is 0.949. The ratings are also averages of only eight people, and a group's average can turn different people's sharp rules into a smooth slope.
#
# The misses that remain are not random.

# %%
# Table: some telling misses (click to see the code)
telling = [("16", 87), ("16 8 2 64", 32), ("16 8 2 64", 10), ("16 23 19 20", 18)]
telling += [("60 52 57 55", 51), ("60 52 57 55", 61)]
picked = [row_of(text, probe) for text, probe in telling]
show_table(
    {
        "Examples": set_of_rating[picked],
        "Probe": [probe for _, probe in telling],
        "Model": full_model[picked],
        "People": [f"{rating:.2f}" for rating in people[picked]],
    },
    digits=4,
)
is_example = np.concatenate([np.isin(studies[text], read_examples(text)) for text in studies])
r_without_examples = agreement(np.where(is_example, np.nan, full_model))[0]
print(f"Without the {is_example.sum()} probes that were examples: r = {r_without_examples:.3f}")
r_by_set = {
    text: agreement(np.where(set_of_rating == text, full_model, np.nan))[0] for text in studies
}
print(
    "Each set alone:", "; ".join(f"r = {r_by_set[text]:.2f} after {text}" for text in ("16", "60"))
)
worst_of_four = min(r for text, r in r_by_set.items() if " " in text)
print(f"The worst of the six sets of four: r = {worst_of_four:.2f}")

# %% [markdown]
# - **It is too stingy after one example.** The single examples have much the poorest fits. Having seen 16, it all but rules out 87. People give it 0.15.
# - **It is too sure of a rule.** After 16, 8, 2 and 64, people keep a little doubt about 32, and a little hope for 10. That hope suggests that "even numbers" is still alive for them.
# - **It is too sure inside a cluster.** Every interval that holds 16 and 23 also holds 18, so the model must give it 1. People give about 0.8, and keep their top rating for the examples themselves.
# - **It knows nothing of round numbers.** After 60, 52, 57 and 55, both 51 and 61 are one step outside the examples, and the model treats them alike. People give 0.68 and 0.51, as if they had thought of "50 to 60". With eight people, that is only a hint.
#
# The deepest gap is that we wrote the hypotheses down ourselves. The model explains how to choose among them, but not where they come from.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell.
#
# ### Exercise 1: a coincidence by hand
#
# You see 10, 30 and 80. Consider just two hypotheses, with equal priors: "multiples of 10" and "multiples of 5", both within 1 to 100. What is the posterior probability of "multiples of 10"?

# %%
# BEGIN SOLUTION
belief_in_tens = (1 / 10) ** 3 / ((1 / 10) ** 3 + (1 / 20) ** 3)
# END SOLUTION
check("10-coincidence", belief_in_tens)

# %% [markdown] tags=["solution"]
# **Solution.** The sizes are 10 and 20, so each example favours the smaller hypothesis by 2 : 1. Three examples make 8 : 1, a probability of 8/9 = 0.889.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "10-coincidence",
    belief_in_tens,
    hint="Count the members of each hypothesis. Each example has probability 1 / size.",
    praise="Both fit perfectly, and the smaller still wins.",
    mistakes=[
        (0.5, "Both fit, but not equally well. Use the size principle."),
        (2 / 3, "That counts only one example. Each of the three multiplies the likelihood."),
        (1 - belief_in_tens, "You have favoured the larger set. Which has fewer members?"),
        (0.001, "That is the likelihood. Compare it with the other hypothesis's."),
        (8.0, "Those are the odds. Turn them into a probability."),
    ],
)

# %% [markdown]
# ### Exercise 2: let the hypotheses vote
#
# After seeing 36, a learner has this posterior: "squares" 0.45, "multiples of 6" 0.25, "30 to 50" 0.17, and "even numbers" 0.13. What probability should she give to 48 being accepted?

# %%
# BEGIN SOLUTION
chance_of_48 = 0.25 + 0.17 + 0.13
# END SOLUTION
check("10-vote", chance_of_48)

# %% [markdown] tags=["solution"]
# **Solution.** 48 is not a square, but the other three hypotheses all hold it: 0.25 + 0.17 + 0.13 = 0.55. It is probably accepted, although the best single hypothesis rejects it.

# %% tags=["key"]
answer_key(
    "10-vote",
    chance_of_48,
    hint="Go through all four hypotheses, and ask of each whether it holds 48.",
    praise="Three weaker hypotheses outvote the leader.",
    mistakes=[
        (0.0, "That trusts the best hypothesis alone. Let the others vote too."),
        (0.75, "That gives every hypothesis an equal vote. Weigh each by its posterior."),
        (0.25, "More than one hypothesis holds 48."),
        (0.42, "48 is an even number too."),
        (0.45, "That is the probability that 48 is rejected."),
        (
            0.25 / 16 + 0.17 / 21 + 0.13 / 50,
            "That is the chance that the next example is 48. We ask only if it is accepted.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 3: intervals alone
#
# Write a small version of the model. The hypotheses are the intervals from `low` to `high`, for all whole numbers with 1 ≤ `low` ≤ `high` ≤ 10, and their priors are *equal*. Return the probability that the number `y` is accepted, given `examples`, an array of numbers. Use two `for` loops. An interval fits if `low <= min(examples)` and `max(examples) <= high`.


# %%
def chance_accepted(y, examples):
    # BEGIN SOLUTION
    votes = total = 0
    for low in range(1, 11):
        for high in range(low, 11):
            if low <= min(examples) and max(examples) <= high:
                weight = (1 / (high - low + 1)) ** len(examples)
                total += weight
                votes += weight * (low <= y <= high)
    return votes / total
    # END SOLUTION


check("10-intervals", chance_accepted)

# %% [markdown] tags=["solution"]
# **Solution.** Equal priors cancel. Add up the likelihoods of the intervals that hold `y`, and divide by the total for all intervals. An interval includes both its ends, so its size is `high - low + 1`.


# %% tags=["key"]
def mistaken_model(weigh, normalise=True, top=10):
    def model(y, examples):
        spans = [
            range(low, high + 1)
            for low in range(1, min(examples) + 1)
            for high in range(max(examples), top + 1)
        ]
        weights = np.array([weigh(len(span), len(examples)) for span in spans])
        return weights @ [y in span for span in spans] / (weights.sum() if normalise else 1)

    return model


answer_key(
    "10-intervals",
    chance_accepted,
    trials=[
        (7, [4, 5]),
        (2, [5]),
        (9, [3, 6, 4, 6]),
        (5, [4, 7]),
        (2, [1]),
        (9, [10]),
        (2, [5, 6, 5, 3, 8, 7]),
    ],
    hint="Weigh each interval by its likelihood. What share of the weight holds y?",
    praise="You have built a slope of similarity out of all-or-none hypotheses.",
    mistakes=[
        (
            mistaken_model(lambda size, n: 1),
            "Every interval that fits has the same vote. Use the size principle.",
        ),
        (
            mistaken_model(lambda size, n: 1 / size),
            "The likelihood needs a factor of 1 / size for every example, not just one.",
        ),
        (
            mistaken_model(lambda size, n: size**-n, normalise=False),
            "Those votes are likelihoods. Divide by their total over all the intervals.",
        ),
        (
            mistaken_model(lambda size, n: size**-n, top=9),
            "Your intervals never reach 10. Remember that range stops before its last number.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: who chose the examples?
#
# A child hears the new word "fep". It means either *Dalmatian* or *dog*. Her toy box holds 12 dogs, of which 3 are Dalmatians, and her prior for *Dalmatian* is 0.2. (These numbers are illustrative.) Compare two stories.
#
# 1. Her mother picks a fep at random, three times, putting it back each time. All three are Dalmatians.
# 2. The child herself picks out the three Dalmatians, because she likes spots, and asks of each, "Is this a fep?" Her mother truthfully says yes.
#
# What should her posterior for *Dalmatian* be in each? Give a list of two probabilities, in that order.

# %%
# BEGIN SOLUTION
odds_when_shown = (0.2 / 0.8) * (12 / 3) ** 3
two_posteriors = [odds_when_shown / (1 + odds_when_shown), 0.2]
# END SOLUTION
check("10-fep", two_posteriors)

# %% [markdown] tags=["solution"]
# **Solution.** In the first story each example favours *Dalmatian* by 12 / 3 = 4, so the odds are 0.25 × 64 = 16, a probability of 0.941. In the second, the data are only the three answers, and both meanings predict "yes" with certainty. The posterior stays at 0.2. The size principle holds only if the examples were drawn *from the concept*, by strong sampling.

# %% tags=["key"]
answer_key(
    "10-fep",
    two_posteriors,
    hint="For each story, ask how probable the mother's behaviour is under each meaning.",
    praise="The same three toys teach a lot or nothing, depending on how they were chosen.",
    mistakes=[
        (
            [two_posteriors[0]] * 2,
            "In the second story, is it any coincidence that all three are Dalmatians?",
        ),
        ([64 / 65, 0.5], "You have left out her prior."),
        ([64 / 65, 0.2], "In the first story, you have left out her prior."),
        ([two_posteriors[0], 0.5], "If the data favour neither meaning, what is left?"),
        ([0.2, 0.2], "In the first story, the examples were drawn from the concept. Use sizes."),
        ([0.5, 0.2], "In the first story, each of the three examples multiplies the odds."),
        (two_posteriors[::-1], "The two stories are the wrong way round."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Type 16 8 2 64 63 into the second explorer. What would *you* conclude from those examples? What would you add to the model to make it think as you do?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** One stray example gives "powers of 2" a likelihood of 0, and the model falls back on wide intervals. Many students will suspect a slip instead. That calls for a new likelihood, in which each example has a small chance of being any number at all. Others will say "powers of 2, and also 63". That calls for a new prior, over concepts built from parts, with less belief for each extra part. Ask what further examples would tell the two apart: 63 turning up again, for one.

# %% [markdown]
# ## Recap
#
# - If examples are drawn from a concept, the smallest hypothesis that fits gains on the others with every example. The prior keeps contrived hypotheses out.
# - Averaging over hypotheses looks like following a rule when one dominates, and like judging similarity when many share the belief.
# - With nothing fitted, the model matches 240 ratings at $r = 0.961$, or 0.894 without the size principle. People are less sure of rules and clusters than it is, and generalise more widely from one example.
#
# Here a number was either in a concept or out of it. What if categories overlap, and have better and worse members? That is the question of [lesson 11](11_categorization.ipynb).
#
# ### Further reading
#
# - Tenenbaum, J. B. (1999). *A Bayesian Framework for Concept Learning*. PhD thesis, MIT. Chapter 5 is the number game.
# - Tenenbaum, J. B. (2000). Rules and similarity in concept learning. *Advances in Neural Information Processing Systems*, 12, 59–65. The short version.
# - Bigelow and Piantadosi (2016). *Journal of Open Psychology Data*, 4, e4, doi:10.5334/jopd.19. Open data from 606 people playing the game with 255 sets of examples: enough for a project.
