# %% [markdown]
# # 9. Predicting the future
#
# **How can one number be enough for a good guess?**
#
# You drop in on a friend, whose cake has been in the oven for half an hour. Is it worth staying? You have been on hold for seven minutes. Should you hang up? We make such forecasts every day, from a sample of one. Whatever makes our guesses sensible must already be in our heads.
#
# By the end of this lesson you will be able to:
#
# - predict a total from how far something has got, with the posterior median;
# - explain how three shapes of prior give three different rules of prediction;
# - tell dropping in from waiting since the start;
# - test a model against people's judgements, and say what a good fit does not show.
#
# *About 80 minutes. Builds on [lesson 2](02_cold_cancer_flu.ipynb) and [lesson 4](04_estimating_theta.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np

from bayescog_helpers import (
    bayes_curves,
    check,
    choice,
    curve,
    diagonal,
    dots,
    explore,
    figure,
    load_data,
    set_axes,
    show_source,
    show_table,
    slider,
    switch,
)

# %% [markdown]
# ## You first
#
# Griffiths and Tenenbaum (2006) put questions like these to 350 students.
#
# > **Predict first.** Go with your intuition, and do no sums.
# >
# > 1. You meet a man who is **61**. To what age will he live?
# > 2. A film has taken **10** million dollars so far. How many million will it take in all?
# > 3. A friend quotes line **5** of a poem. How many lines does the poem have?
# > 4. A cake has been in the oven for **35** minutes. What is its total baking time?
#
# Replace each `"?"` with a number, and run the cell. You will compare answers later.

# %%
your_answers = {"Life spans": "?", "Film grosses": "?", "Poems": "?", "Cakes": "?"}

# %% [markdown]
# ## The model
#
# All four are the same problem. Something has got as far as $t$. What will its total, $T$, be?
#
# **Hypotheses.** Every possible total $T$ is a hypothesis. The data are the one number $t$.
#
# **Prior.** $p(T)$ is what you know about totals of this kind: how long lives last, or how much films take.
#
# **Likelihood.** Suppose that you **drop in** at a random moment between the start and the end. One unit of probability is then spread evenly over a length $T$, so its density is $1 / T$:
#
# $$p(t \mid T) = \begin{cases} 1 / T & \text{if } T \ge t, \\ 0 & \text{if } T < t. \end{cases}$$
#
# The likelihood does two jobs. It rules out totals that have already been passed. And it gently favours small totals among the rest, because a short span has fewer other moments at which you might have arrived.
#
# Bayes' rule gives the posterior. (The sign $\propto$ means "is proportional to".)
#
# $$p(T \mid t) \propto \frac{p(T)}{T} \quad \text{for } T \ge t.$$
#
# **Prediction.** The question asks for one number. We give the **posterior median**: the total with half of the posterior below it and half above.

# %% [markdown]
# ### A small island, by hand
#
# On an imaginary island, every life lasts exactly 40, 60, 80 or 100 years. You pick one life, drop in at a random moment of it, and find a man of 50.
#
# | Total $T$ | Prior | Likelihood of $t = 50$ | Score (prior × likelihood) | Posterior | Running total |
# | --: | --: | --: | --: | --: | --: |
# | 40 | 0.1 | 0 | 0 | 0 | 0 |
# | 60 | 0.2 | 1 / 60 | 0.00333 | 0.29 | 0.29 |
# | **80** | 0.5 | 1 / 80 | 0.00625 | 0.54 | **0.83** |
# | 100 | 0.2 | 1 / 100 | 0.00200 | 0.17 | 1 |
#
# The running total first reaches one half at 80, so that is the median.
#
# In code, we also act the story out: pick a life from the prior, pick a moment in it, and keep only the rounds in which the man is 50.


# %%
def likelihood(t, total):
    return (total >= t) / total  # True counts as 1, and False as 0


island_totals = np.array([40, 60, 80, 100])
island_prior = np.array([0.1, 0.2, 0.5, 0.2])
island_scores = island_prior * likelihood(50, island_totals)
island_posterior = island_scores / island_scores.sum()

rng = np.random.default_rng(9)
lives = rng.choice(island_totals, size=1_000_000, p=island_prior)
ages = np.floor(lives * rng.random(len(lives)))
simulated = [np.mean(lives[ages == 50] == total) for total in island_totals]

show_table(
    {"Total": island_totals, "Posterior": island_posterior, "Simulated": simulated}, digits=2
)

# %% [markdown]
# ### Any total at all
#
# Real totals can take any value, so we use a grid of thin slices, as in lesson 4. Their middles are in `totals`, and their widths in `widths`. Then `median` follows the running total until it passes one half.

# %%
# The grid, and the median of scores on it (click to see the code)
# The slices widen above 200, so that the grid can reach enormous totals.
edges = np.append(np.arange(2000) / 10, np.geomspace(200, 1e7, 500))
totals = (edges[:-1] + edges[1:]) / 2  # the middle of each slice
widths = np.diff(edges)


def median(scores):
    running_total = np.cumsum(scores) / scores.sum()
    return np.interp(0.5, running_total, edges[1:])  # where it passes one half


# %%
def predict(t, prior):
    scores = prior * widths * likelihood(t, totals)  # height × width is a slice's probability
    return median(scores)


# %% [markdown]
# That is the whole model. Lives, films and cakes enter only through `prior`.

# %% [markdown]
# ## Three kinds of prior
#
# - A **Gaussian** (the paper's name for the Normal of [lesson 7](07_means_rates_variances.ipynb)) is a bell around a typical value. Life spans are roughly like this, with a mean of about 75 years and a standard deviation (SD) of about 16.
# - A **power law**, $1 / T^\gamma$, has no typical value. Most cases are small, and a few are gigantic. Film takings and the lengths of poems are like this. The smaller the number $\gamma$ ("gamma") is, the more common the giants.
# - An **Erlang**, $T e^{-T/\beta}$, rises to a peak at the total $\beta$ ("beta"), and then tails away. The reigns of pharaohs and the careers of members of the US House of Representatives are like this.
#
# Here $\gamma$ and $\beta$ are just numbers, not the distributions with those names. Only the shapes matter, because `median` normalises.


# %%
def gaussian(mean, sd):
    return np.exp(-0.5 * ((totals - mean) / sd) ** 2)


def power_law(gamma):
    return 1 / totals**gamma


def erlang(beta):
    return totals * np.exp(-totals / beta)


# %%
# Figure: three shapes of prior (click to see the drawing code)
shown = totals < 160


def three_priors():
    priors = {"Gaussian": gaussian(75, 16), "Power law": power_law(1.7), "Erlang": erlang(18)}
    # A power law has no peak, so each is scaled by its greatest height beyond T = 10.
    return {name: prior / prior[totals > 10].max() for name, prior in priors.items()}


def draw_shapes(*panels):
    for ax, prior in zip(panels, three_priors().values(), strict=True):
        curve(ax, totals[shown], prior[shown], "prior", tint=True)
    set_axes(panels, ("Total, T", 0, 160), ("Prior density", 0, 1.1), three_priors(), yticks=[])
    return (
        "A Gaussian with a mean of 75 and an SD of 16, a power law with γ = 1.7 (it climbs off "
        "the top), and an Erlang with β = 18. The last two values are illustrative."
    )


figure(draw_shapes, panels=3, height=2.2)

# %% [markdown]
# ### Explorer: one likelihood, three priors
#
# The first panel shows one value of $t$, and the second collects them all.
#
# > **Predict first.** One man is twice as old as another: 40 against 20. One film has taken twice as much as another: 40 million against 20. In which case should your predicted total double too?

# %%
# Explorer: one likelihood, three priors (click to see the drawing code)
every_t = np.append(1, np.arange(4, 101, 4))


def draw_inference(left, right, shape, t):
    prior, fit = three_priors()[shape], likelihood(t, totals)
    after, guess = prior * fit, predict(t, prior)
    heights = [prior[shown], fit[shown] / fit.max(), after[shown] / after.max()]
    bayes_curves(left, totals[shown], *heights)
    curve(left, guess, [0, 1.1], "prediction", "prediction")
    set_axes(left, ("Total, T", 0, 160), ("Density (scaled to fit)", 0, 1.1), yticks=[])

    diagonal(right, 0, 100, "T = t")
    curve(right, every_t, [predict(each, prior) for each in every_t], "prediction")
    dots(right, t, guess, "prediction", size=16)
    set_axes(right, ("So far, t", 0, 104), ("Predicted total", 0, 160))

    caption = f"At t = {t} the prediction is {guess:.1f}, or {guess / t:.2f} times t."
    caption += f" That leaves {guess - t:.1f} still to come."
    beyond = np.average(totals > 160, weights=after * widths)
    if beyond > 0.005:
        caption += f" {beyond:.0%} of the posterior lies beyond the right edge."
    return caption + (" The prior climbs off the top." if shape == "Power law" else "")


explore(
    draw_inference,
    {"shape": choice("Prior", list(three_priors())), "t": slider("So far, t", 2, 100, value=20)},
    panels=[3, 2],
)

# %% [markdown]
# 1. With the Gaussian prior, move $t$ from 20 to 40, and then on to 100. When does $t$ begin to matter?
# 2. Choose the power law, and compare $t = 20$ with $t = 40$. Which number in the caption stays the same?
# 3. Do the same for the Erlang. Which number stays the same now?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Only when it starts to cut into the bell. From 20 to 40 the prediction barely moves (71.3 to 71.9), since almost everybody passes both ages. At 100 it stays just ahead of $t$, at 104.9.
# 2. The multiple: 1.50 times $t$. So it is the film's prediction that doubles, from 30.1 to 60.1.
# 3. The amount still to come: always 12.5.
#
# </details>

# %% [markdown]
# ### Three rules of thumb
#
# For someone who drops in, each family of prior has its own rule.
#
# **Power law: multiply** $t$ by $2^{1/\gamma}$. With $\gamma = 1.7$, that is 1.5. With $\gamma = 1$ you simply double $t$, guessing that you have arrived halfway through. That is known as **Gott's rule**.
#
# **Erlang: add** $\beta \log 2$ to $t$. With $\beta = 18$, that is $18 \times 0.693 = 12.5$.
#
# **Gaussian: stay near the average.** Predict roughly the typical value until $t$ approaches it, and then a little more than $t$. (The prediction for the young is 71, not 75, because $1 / T$ favours shorter lives.)
#
# <details><summary><b>Where the formulas come from (optional)</b></summary>
#
# Calculus gives the share of the posterior that lies beyond a total $x$. It is $(t / x)^\gamma$ for the power law, and $e^{-(x - t)/\beta}$ for the Erlang. The median is the $x$ that makes that share one half.
#
# </details>
#
# The grid can check both formulas.


# %%
def multiply_rule(t, gamma):
    return 2 ** (1 / gamma) * t


def add_rule(t, beta):
    return t + beta * np.log(2)


show_table(
    {
        "Prior, with t = 10": ["power law, γ = 1.7", "Erlang, β = 18"],
        "Formula": [multiply_rule(10, 1.7), add_rule(10, 18)],
        "Grid": [predict(10, power_law(1.7)), predict(10, erlang(18))],
    },
    digits=2,
)

# %% [markdown]
# ## Dropping in, or waiting from the start?
#
# The $1 / T$ came from *how you met the data*. A caller on hold did not drop in: she has been there from the start. She lives through the seventh minute of every wait that lasts so long, whether it ends at 8 minutes or at 80.
#
# So all that she learns is that the wait has not ended. Her likelihood is **1** for every total above $t$, and 0 below. Her posterior is just the prior, cut off at $t$ and normalised. Had you followed one islander from birth to 50, your posterior for 60, 80 and 100 would be 2/9, 5/9 and 2/9.


# %%
def predict_from_start(t, prior):
    return median(prior * widths * (totals >= t))  # no 1/T


# %% [markdown]
# With no $1 / T$ to favour short totals, she expects longer ones. A power law still says multiply, but she is one power of $T$ short, so her rule is
#
# $$\text{prediction} = 2^{1/(\gamma - 1)} \times t, \quad \text{for } \gamma > 1.$$
#
# ### Explorer: how much is still to come?
#
# Here is the **remainder**, the predicted total minus $t$, for all three priors.
#
# > **Predict first.** Under the Erlang, whoever drops in expects 12.5 more, whatever $t$ is. A caller has the same prior. Does each minute on hold bring her nearer the end?


# %%
# Explorer: how much is still to come? (click to see the drawing code)
def draw_remainder(ax, from_start, sd, gamma, beta):
    forecast = predict_from_start if from_start else predict
    bell, hump, reports = gaussian(75, sd), erlang(beta), []
    for name, guesses, role in [
        ("a Gaussian", [forecast(t, bell) for t in every_t], "neutral"),
        ("a power law", multiply_rule(every_t, gamma - 1 if from_start else gamma), "prediction"),
        ("an Erlang", [forecast(t, hump) for t in every_t], "rival"),
    ]:
        remainder = guesses - every_t
        curve(ax, every_t, remainder, role, f"with {name}", linewidth=3)
        early, late = remainder[np.isin(every_t, [20, 80])].round(1)
        change = f"{'grows' if late > early else 'shrinks'} from {early} to {late}"
        reports.append(f"{f'stays at {early}' if early == late else change} with {name}")
    set_axes(ax, ("So far, t", 0, 100), ("Predicted remainder", 0, 102))
    return f"Between t = 20 and t = 80, the remainder {'; '.join(reports)}."


explore(
    draw_remainder,
    {
        "from_start": choice("You", {"dropped in": False, "waited from the start": True}),
        "sd": slider("Gaussian's SD", 5, 20, value=16),
        "gamma": slider("Power law's γ", 1.5, 4, step=0.1, value=1.7),
        "beta": slider("Erlang's β", 1, 40, value=18),
    },
)

# %% [markdown]
# 1. For someone who dropped in, can any $\beta$ tilt the Erlang's line?
# 2. Press **Reset**, and choose "waited from the start". What does the Erlang's line do now?
# 3. Can any $\gamma$ make the power law's line fall, in either story?
#
# <details><summary><b>Answers</b></summary>
#
# 1. No. The parameter sets how much is left, but not the pattern.
# 2. It falls: from about 29 at first, to 20.1 at $t = 20$ and 15.0 at $t = 80$. Waiting does bring the caller nearer the end. The adding rule needed the $1 / T$, which cancels the $T$ in the Erlang's formula.
# 3. No. Under a power law, a long wait is evidence that this is one of the giants, so the end recedes. It recedes faster for the caller.
#
# </details>

# %% [markdown]
# ## What people do
#
# Each of Griffiths and Tenenbaum's students answered just one question on a topic, with one of five values of $t$, so no one saw a pattern to follow. Here are their median answers to your four questions.

# %%
# Table: your answers beside the students' (click to see the code)
judgements = load_data("everyday_predictions")
topics = dict(list(judgements.groupby("domain", sort=False)))
asked = {"Life spans": 61, "Film grosses": 10, "Poems": 5, "Cakes": 35}
answered = judgements.set_index(["domain", "t"]).loc[list(asked.items())]
show_table(
    {
        "Topic": [f"{name} ({topics[name].unit.iloc[0]})" for name in asked],
        "So far": list(asked.values()),
        "You": [str(your_answers.get(name, "?")) for name in asked],
        "Students (median)": answered.people.to_numpy(),
        "The paper's model": answered.paper.to_numpy(),
    }
)
show_source(judgements)

# %% [markdown]
# (If your column is blank, fill in `your_answers` at the top, and run both cells again.)
#
# With a free choice of prior, a Bayesian model can be bent to fit a great many things. The authors tied their own hands: they used *real statistics*, such as the takings of 5,302 films and the lengths of 1,000 poems.
#
# We can do the same for life spans. A **life table** says how many of 100,000 newborns would reach each age, at one year's death rates. The drop from one row to the next is the number who die in between, and that is our prior. Our rows are five years apart.

# %%
# The life table as a prior, and its predictions (click to see the code)
life_table = load_data("us_life_table_men")
deaths = -np.diff(life_table.alive)  # in each five-year band
# Give each slice the deaths in its band, and nothing beyond the last band.
life_prior = np.select([totals < age for age in life_table.age[1:]], deaths, default=0)

life = topics["Life spans"]
life_predictions = np.array([predict(t, life_prior) for t in life.t])
show_table({"Age now": life.t, "Model": life_predictions, "Students": life.people}, digits=1)
show_source(life_table)

# %% [markdown]
# We have adjusted nothing. Yet the model says 76.6 for an 18-year-old where they say 75, and 98.4 for a 96-year-old where they say 99.
#
# To measure the agreement, square each miss, average, and take the square root. This **root mean square error** (RMSE) is the size of a typical miss, here in years.
#
# For comparison, take Gott's rule, and a simple rule that we chose *after* seeing the answers: "say 75, or five more years if that is later".


# %%
def rmse(predictions, people):
    return np.sqrt(np.mean((predictions - people) ** 2))


simple_rule = np.maximum(75, life.t + 5)
print(f"Life table, nothing fitted: RMSE {rmse(life_predictions, life.people):.1f} years")
print(f"Gott's rule:                RMSE {rmse(multiply_rule(life.t, 1), life.people):.1f} years")
print(f"Simple rule, fitted by eye: RMSE {rmse(simple_rule, life.people):.1f} years")

# %% [markdown]
# ### Explorer: a real prior
#
# Gott's rule expects a man of 96 to reach 192, so knowledge of the topic matters. Yet the simple rule does as well as the whole table.
#
# > **Predict first.** Which change would harm the fit more: swapping the real table for a smooth bell, or leaving out the likelihood's $1 / T$?

# %%
# Explorer: a real prior (click to see the drawing code)
life_priors = {"Life table": life_prior, "Gaussian (75, SD 16)": gaussian(75, 16)}
every_age = np.append(1, np.arange(5, 106, 5))


def draw_life(left, right, source, age, favour_short):
    forecast = predict if favour_short else predict_from_start
    prior, fit = life_priors[source], likelihood(age, totals) if favour_short else totals >= age
    guess = forecast(age, prior)
    bayes_curves(left, totals[shown], prior[shown], None, (prior * fit)[shown], scaled=True)
    curve(left, guess, [0, 1.1], "prediction", "prediction")
    set_axes(left, ("Life span, T (years)", 0, 125))

    curve(right, every_age, [forecast(t, prior) for t in every_age], "prediction")
    dots(right, age, guess, "prediction", size=16)
    dots(right, life.t, life.people, "data", "people (median)")
    set_axes(right, ("Age now, t", 0, 105), ("Predicted life span", 60, 112))

    error = rmse(np.array([forecast(t, prior) for t in life.t]), life.people.to_numpy())
    return (
        f"At age {age}, the predicted life span is {guess:.1f}. Against people's five medians, "
        f"the RMSE is {error:.1f} years."
    )


explore(
    draw_life,
    {
        "age": slider("His age so far, t", 1, 100, value=61),
        "source": choice("Prior", list(life_priors)),
        "favour_short": switch("Use the 1/T factor", value=True),
    },
    panels=[3, 2],
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Switch to the Gaussian. What happens to the RMSE? Where does the curve now miss?
# 2. Untick the $1 / T$ factor, as if you had known him from birth. What happens? What if you also switch to the Gaussian?
# 3. Set the age to 18, and then lower it to 1. Why does the prediction fall?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It rises only from 2.2 to 2.5 years. The bell is too low for the young, and a little too high for the oldest.
# 2. Predictions for the young rise (to 80.3 at age 18), and the RMSE grows to 4.1. Alone, this change does more harm. But make both, and they offset each other: 1.4 is the best fit of all. Five medians cannot separate the prior from the likelihood.
# 3. A few boys die in early childhood, and $1 / T$ weights such short lives very heavily. See "The likelihood is an assumption", below.
#
# </details>

# %% [markdown]
# ### The other topics
#
# Here are four more of the paper's topics, beside its own model. Each prior comes from real statistics, with nothing fitted. The caption adds a dull rival, chosen after seeing the answers: always multiply by 1.5.


# %%
# Figure: films, poems, careers and cakes (click to see the drawing code)
def draw_topics(*panels):
    names, misses = ["Film grosses", "Poems", "Representatives", "Cakes"], []
    for ax, name in zip(panels, names, strict=True):
        rows = topics[name]
        reach, unit = 1.08 * rows.t.max(), rows.unit.iloc[0]
        diagonal(ax, 0, reach, "T = t")
        curve(ax, rows.t, rows.paper, "prediction", "the paper's model")
        dots(ax, rows.t, rows.people, "data", "people (median)", clip_on=False)
        set_axes(ax, (f"t ({unit})", 0, reach), (0, 1.1 * rows.people.max()), name)
        model, dull = rmse(rows.paper, rows.people), rmse(1.5 * rows.t, rows.people)
        misses.append(f"{name.lower()}, {model:.1f} against {dull:.1f}")
    set_axes(panels, y="Predicted total")
    return f"RMSE of the paper's model, against multiplying by 1.5: {'; '.join(misses)}."


figure(draw_topics, panels=4, height=3.2)

# %% [markdown]
# The dull rule wins for films, and is not far behind for poems and careers. The model's real success is in knowing when *not* to multiply: people's predictions start flat for lives and cakes, as the real statistics say that they should.
#
# ### Explorer: read a prior from the answers
#
# The model also runs backwards: find the rule that people follow, and ask which prior would produce it. The authors did this for waiting on the telephone.
#
# > **Predict first.** Do people on hold expect about the same time to be left, or does a long wait foretell a longer one?


# %%
# Explorer: read a prior from the answers (click to see the drawing code)
def draw_fit(ax, topic, multiple, extra):
    rows = topics[topic]
    t, people, unit = rows.t.to_numpy(), rows.people.to_numpy(), rows.unit.iloc[0]
    ends = np.array([0, 1.05 * t.max()])
    curve(ax, ends, multiple * ends, "prediction", "multiply")
    curve(ax, ends, ends + extra, "rival", "add")
    dots(ax, t, people, "data", "people (median)", size=10)
    set_axes(ax, (f"So far, t ({unit})", *ends), ("Predicted total", 0, ends[1] + max(ends[1], 28)))
    gamma = np.log(2) / np.log(multiple)
    return (
        f"The RMSE is {rmse(multiple * t, people):.1f} {unit} for multiplying, and "
        f"{rmse(t + extra, people):.1f} for adding. This multiple means a power law with "
        f"γ = {gamma:.2f} if you dropped in, or {gamma + 1:.2f} if you waited from the start."
    )


explore(
    draw_fit,
    {
        "topic": choice("Topic", list(topics), value="Waiting"),
        "multiple": slider("Multiply by", 1.1, 2, step=0.01, value=2),
        "extra": slider("Add", 1, 28, step=0.5, value=12),
    },
)

# %% [markdown]
# 1. For waiting, make each rule's RMSE as small as you can. Which wins? What $\gamma$ does that suggest?
# 2. Do the same for film grosses. Where does even the better rule miss?
# 3. Careers in the House of Representatives are close to Erlang. Does adding win there?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Multiplying by 1.33 gives 1.0, against 1.9 for adding 3.5. So a long wait foretells a longer one. The paper uses $1 / T$ here too, and reports $\gamma = 2.43$. But a caller has waited from the start, which makes it 3.43. The prior that you read off depends on the likelihood that you assume.
# 2. Multiplying by 1.5 wins easily, with 3.3 against 16.8 for adding 18. But it turns 1 million into 1.5, where people say 5.
# 3. No: 1.6 for multiplying by 1.3 beats 2.7 for adding 4. Remember that you *fitted* all these values, so they are no evidence that people know the true statistics.
#
# </details>

# %% [markdown]
# ## Where the model fails
#
# **People run high at the far end.** In all four panels of "The other topics", the last point lies above the model. At 100 million, a film gets 150 from people and about 127 from the model.
#
# **A prior can be wrong.** For the reigns of pharaohs, the students followed the adding rule, but added too much. A prior made from real reigns adds 6.5 years. Another 35 students were asked how long a typical reign was, and said 30 years. An Erlang with that median adds 12.4 years, and fits the answers. A model that may change its prior after every miss is hard to prove wrong, so it matters that this belief was measured separately.
#
# **The likelihood is an assumption.** Our story picked a life first, and then a moment in it, so it visits a life of one year as often as a life of ninety. But you were asked about a man whom you *meet*, and a life twice as long gives you twice the chance to meet him. That factor of $T$ cancels the $1 / T$. So an insurer would reason like the caller, and say 80.3 for an 18-year-old. With the life table, the version that is closer to people is the worse forecast.
#
# **A group is not a person.** Every point here is a median of many people. Mozer, Pashler and Homaei (2008) fitted the medians about as well with simulated people who each recall just *two* examples. On that account the crowd knows the distribution, though none of its members does. Lewandowsky, Griffiths and Kalish (2009) dispute that account, but these medians alone cannot settle it.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The numbers are illustrative.
#
# ### Exercise 1: a cake, by hand
#
# Half of a baker's cakes take 20 minutes, 40% take 40 minutes, and 10% take 60. She picks one to bake, and you drop in at a random moment of its baking. It has been in for 30 minutes. What is the posterior probability that it is a 40-minute cake?

# %%
# BEGIN SOLUTION
forty_minute_cake = (0.4 / 40) / (0.4 / 40 + 0.1 / 60)
# END SOLUTION
check("09-cake", forty_minute_cake)

# %% [markdown] tags=["solution"]
# **Solution.** The 20-minute cakes are ruled out. The others score 0.4 / 40 = 0.01 and 0.1 / 60 = 0.00167, so the posterior is 0.01 / 0.01167 = 0.857.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "09-cake",
    forty_minute_cake,
    hint="Make a Bayes table like the island's, with a row for each kind of cake.",
    praise="One hypothesis is ruled out, and the shorter of the others gains a little extra.",
    mistakes=[
        (0.8, "You ruled out the short cakes, but left out the likelihood's 1/T."),
        (0.6, "You have left out the prior: the kinds of cake are not equally common."),
        (0.01 / (0.5 / 20 + 0.01 + 0.1 / 60), "Can a 20-minute cake have been in for 30 minutes?"),
        (0.01, "That is prior × likelihood. It still needs normalising."),
        (0.4, "That is the prior. Use what you saw in the oven."),
        (1 / 40, "That is the likelihood, p(t | T), and the question asks for the reverse."),
    ],
)

# %% [markdown]
# ### Exercise 2: a friend's prior
#
# Your friend drops in on a video that has 2,000 views, and predicts 2,500 in all. For one with 80,000, she predicts 100,000. Decide which family of prior she has, and then enter only its parameter ($\gamma$ or $\beta$), to two decimal places.
#
# You can try values in `multiply_rule` or `add_rule`, or use lesson 2's rule for the log of a power: $\log(2^x) = x \log 2$.

# %%
# BEGIN SOLUTION
friends_parameter = np.log(2) / np.log(2500 / 2000)
# END SOLUTION
check("09-friend", friends_parameter)

# %% [markdown] tags=["solution"]
# **Solution.** She multiplies by 1.25 both times, which points to a power law. Take logs of $2^{1/\gamma} = 1.25$ to get $\gamma = \log 2 / \log 1.25 = 3.11$.

# %% tags=["key"]
answer_key(
    "09-friend",
    friends_parameter,
    hint="Does she add the same amount, or multiply by it? Find the parameter that does so.",
    praise="Two predictions were enough to suggest both the family and its parameter.",
    mistakes=[
        (1.25, "That is what she multiplies by. Which γ gives that multiple?"),
        (friends_parameter + 1, "That is for watching from the start. She dropped in."),
        (1 / friends_parameter, "That is 1/γ. Turn it over."),
        (500 / np.log(2), "An Erlang prior always adds the same amount. Does she?"),
        (2 / 1.25, "In the rule, 1/γ is a power of 2. It does not multiply 2."),
    ],
)

# %% [markdown]
# ### Exercise 3: a prior made of memories
#
# Perhaps a prior is just a few remembered cases. Write a function that takes an array of remembered totals, sorted from smallest to largest and equally probable beforehand. It should return the posterior median: the first total at which the running total of the posterior reaches 0.5. At least one memory will exceed `t`.
#
# You dropped in, so the likelihood is `(memories >= t) / memories`. Remember to normalise. `np.cumsum` makes a running total. Note that `values[condition][0]` picks the first value that meets a condition: if `x` is `np.array([3, 5, 8])`, then `x[x > 4][0]` is 5.


# %%
def predict_from_memories(memories, t):
    # BEGIN SOLUTION
    scores = (memories >= t) / memories
    return memories[np.cumsum(scores) / scores.sum() >= 0.5][0]
    # END SOLUTION


check("09-memories", predict_from_memories)

# %% [markdown] tags=["solution"]
# **Solution.** Equal priors cancel, so the scores are the likelihoods. Normalise their running total, and take the first memory at which it reaches one half. Notice that this mind has no answer at all once `t` passes its largest memory, so a theory of this kind needs a second rule for that case.


# %% tags=["key"]
def first_past_half(memories, scores):
    return memories[np.cumsum(scores) / scores.sum() >= 0.5][0]


answer_key(
    "09-memories",
    predict_from_memories,
    trials=[
        ([10.0, 30.0, 40.0, 90.0, 200.0, 400.0], 20.0),
        ([55.0, 68.0, 74.0, 81.0, 93.0], 70.0),
        ([2.0, 4.0, 14.0, 15.0, 16.0, 18.0, 120.0], 3.0),
        ([1.5, 2.5, 40.0, 90.0], 2.0),  # the first that fits holds over half
        ([3.0, 8.0, 9.0, 9.0, 10.0, 11.0, 12.5, 13.0, 14.0, 16.5], 2.0),
        ([20.0, 35.0, 60.0], 50.0),  # only one fits
        ([5.0, 9.0, 9.0, 9.0, 12.0], 1.0),  # each repeat counts
        ([0.25, 0.5, 0.75, 1.25, 2.5, 4.0], 0.3),
        ([1.0, 2.0, 4.0, 4.0], 1.5),  # exactly one half
    ],
    hint="Score each memory by its likelihood, normalise, and follow the running total.",
    praise="A handful of examples can stand in for a whole distribution.",
    mistakes=[
        (
            lambda memories, t: first_past_half(memories, memories >= t),
            "You ruled out the small totals, but left out the likelihood's 1/T.",
        ),
        (
            lambda memories, t: np.median(memories[memories >= t]),
            "np.median counts every memory equally, which leaves out the likelihood's 1/T.",
        ),
        (
            lambda memories, t: first_past_half(memories, 1 / memories),
            "Totals smaller than t should have a likelihood of 0.",
        ),
        (
            lambda memories, t: memories[memories >= t][0],
            "That is the most probable total, the mode. The question asks for the median.",
        ),
        (
            lambda memories, t: memories[
                np.cumsum(likelihood(t, memories)) > likelihood(t, memories).sum() / 2
            ][0],
            "Nearly. A running total of exactly 0.5 has reached one half, so use >=.",
        ),
        (
            lambda memories, t: np.average(memories, weights=likelihood(t, memories)),
            "That is the posterior mean. The question asks for the median.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: when is giving up sensible?
#
# This is a small version of McGuire and Kable's (2013) account of why people stop waiting. An adult leaves the room, promising a child a treat if she waits for him. The treat is worth up to 10 *more* minutes to her, however long she has waited already. In her experience, adults' absences follow a power law with $\gamma = 2$.
#
# She gives up as soon as her predicted remaining wait exceeds 10 minutes. After how many minutes is that? Give one decimal place.

# %%
# BEGIN SOLUTION
her_multiple = 2 ** (1 / (2 - 1))
minutes_until_she_quits = 10 / (her_multiple - 1)
# END SOLUTION
check("09-giving-up", minutes_until_she_quits)

# %% [markdown] tags=["solution"]
# **Solution.** She has waited from the start, so there is no $1 / T$. She predicts a total of $2^{1/(2 - 1)}\,t = 2t$, and the remainder is $t$. That reaches 10 at $t = 10.0$ minutes. (Someone who dropped in would expect only $0.414\,t$ more, and stay if $t$ were under 24.1.) To start waiting and then stop looks like a failure of willpower, yet her preferences never changed. With a narrow Gaussian prior, she would only grow more willing to wait.

# %% tags=["key"]
dropping_in = "That rule is for dropping in at a random moment. She has waited from the start."
answer_key(
    "09-giving-up",
    minutes_until_she_quits,
    hint="Did she drop in, or wait from the start? Use that rule, and set the remainder to 10.",
    praise="Waiting from the start, she expects as long again. So quitting can be consistent.",
    mistakes=[
        (10 / (2**0.5 - 1), dropping_in),
        (25.0, "A multiple of 1.4 is for dropping in. She has waited from the start."),
        (10 / 2**0.5, f"{dropping_in} Also, she cares about what remains, not the total."),
        (5.0, "That is when the predicted total reaches 10. She cares about what remains."),
        (20.0, "That is the total that she predicts. How long has it been?"),
        (10 / 3, "That multiplies by 4. Look again at the power of 2 in her rule."),
    ],
)

# %% [markdown]
# ### For discussion
#
# One theory says that each person knows the whole distribution of life spans. Another says that each recalls two or three lives. Both fit the medians. Design an experiment that could tell them apart. What would you measure, and what would each theory predict?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Look at individuals, and at spread. If everyone reports the median of the same posterior, answers should agree closely; a few memories each would scatter them widely. Asking one person about many values of $t$ might reveal steps at their remembered cases. But people may recall new cases for each question, or know the whole posterior and report a random draw from it. Each theory needs an account of how a belief becomes an answer.

# %% [markdown]
# ## Recap
#
# - With one observation, the prior does most of the work. If you drop in, a power law says multiply, an Erlang says add, and a Gaussian says stay near the average until you pass it.
# - The likelihood rules out totals below $t$. It weights the rest by $1 / T$ if you dropped in, but equally if you waited from the start.
# - A real life table, with nothing fitted, comes within about two years of people's medians (RMSE 2.2). Five medians cannot separate it from a simple rule, or show what is in any one head.
#
# With one observation, $1 / T$ is only a nudge towards small hypotheses. In [lesson 10](10_number_game.ipynb) there are several, and it becomes strong enough to learn a concept.
#
# ### Further reading
#
# - Griffiths, T. L., & Tenenbaum, J. B. (2006). Optimal predictions in everyday cognition. *Psychological Science*, 17(9), 767–773. Our details of the study, like its data, come from second-hand accounts.
# - McGuire, J. T., & Kable, J. W. (2013). Rational temporal predictions can underlie apparent failures to delay gratification. *Psychological Review*, 120, 395–410.
# - Mozer, M. C., Pashler, H., & Homaei, H. (2008). Optimal predictions in everyday cognition: The wisdom of individuals or crowds? *Cognitive Science*, 32(7), 1133–1147.
# - Vul, E., Goodman, N. D., Griffiths, T. L., & Tenenbaum, J. B. (2014). One and done? Optimal decisions from very few samples. *Cognitive Science*, 38(4), 599–637. Perhaps each person draws only a few samples from a posterior: [lesson 15](15_mcmc.ipynb) takes up the idea.
