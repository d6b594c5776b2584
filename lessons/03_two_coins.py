# %% [markdown]
# # 3. Two coins: weighing evidence
#
# **How much should a handful of observations change your mind?**
#
# A new colleague is late three mornings running. A headache lifts twice after the same tea. We turn small samples into convictions all day long. To ask whether we do it well, we need a case where the right amount of conviction can be calculated.
#
# By the end of this lesson you will be able to:
#
# - find the likelihood of any sequence of coin flips;
# - write Bayes' rule as odds, and then as a sum of evidence;
# - turn log odds back into a probability with the sigmoid;
# - say how people's confidence departs from Bayes' rule.
#
# *About 80 minutes. Builds on [lesson 1](01_bayes_rule.ipynb) and [lesson 2](02_cold_cancer_flu.ipynb).*
#
# **Will your class run [lesson 17](17_your_own_experiment.ipynb)?** Answer its questionnaire before you read on.

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
from random import Random

import numpy as np
from scipy.special import expit

from bayescog_helpers import (
    bayes_panels,
    check,
    coin_posterior,
    curve,
    dots,
    explore,
    figure,
    guide,
    headroom,
    load_data,
    model_vs_people,
    parse_flips,
    say_change,
    say_count,
    say_odds,
    say_probability,
    segments,
    set_axes,
    shade,
    show_source,
    show_table,
    slider,
    textbox,
    write,
)

# %% [markdown]
# ## A box with two coins
#
# A box holds two coins that look alike. The **fair coin** lands heads half the time. The **trick coin** lands heads nine times in ten. You take one without looking, and flip it ten times. (The example is from Griffiths, Kemp and Tenenbaum, 2008.)
#
# > **Predict first.** For each sequence, which coin do you think you took, and at what odds? 2 to 1? 10 to 1? 100 to 1? (Odds of 10 to 1 make one coin ten times as probable as the other.) Write your answers down.
# >
# > 1. H H H H H H H H H H
# > 2. H H T H T H T T H T

# %% [markdown]
# ## The model
#
# Every Bayesian model has the same three parts.
#
# **Hypotheses.** Write $\theta$ ("theta") for a coin's probability of heads, its **bias**. Hypothesis $h_0$ says that you took the fair coin, so $\theta = 0.5$. Hypothesis $h_1$ says that you took the trick coin, so $\theta = 0.9$.
#
# **Prior.** You chose without looking, so $P(h_0) = P(h_1) = 0.5$.
#
# **Likelihood.** Each head has probability $\theta$, and each tail $1 - \theta$; a single flip like this is called a **Bernoulli trial**. A coin has no memory, so once we know which coin it is, the flips are independent and their probabilities multiply. If the data $d$ are a sequence with $N_H$ heads and $N_T$ tails,
#
# $$P(d \mid \theta) = \theta^{N_H}\,(1 - \theta)^{N_T}.$$
#
# The order of the flips has dropped out. Only the two counts matter.

# %% [markdown]
# ### Three flips, by hand
#
# Suppose that you see H H T. Fill in a Bayes table, as in lesson 2.
#
# | Hypothesis | Prior | Likelihood of H H T | Score (prior × likelihood) | Posterior |
# | :-- | --: | --: | --: | --: |
# | fair coin | 0.5 | 0.5 × 0.5 × 0.5 = 0.125 | 0.0625 | 0.0625 / 0.103 = **0.607** |
# | trick coin | 0.5 | 0.9 × 0.9 × 0.1 = 0.081 | 0.0405 | 0.0405 / 0.103 = **0.393** |
# | total | 1 | | 0.103 | 1 |
#
# Most of the flips were heads, yet the *fair* coin is ahead. Keep that puzzle in mind while we do the same sum in code.


# %%
def likelihood(theta, heads, tails):
    return theta**heads * (1 - theta) ** tails


thetas = np.array([0.5, 0.9])
prior = np.array([0.5, 0.5])
scores = prior * likelihood(thetas, heads=2, tails=1)

show_table(
    {
        "Hypothesis": ["fair coin", "trick coin"],
        "Prior": prior,
        "Likelihood": likelihood(thetas, heads=2, tails=1),
        "Score": scores,
        "Posterior": scores / scores.sum(),
    },
    digits=4,
)

# %% [markdown]
# ### The same answer by counting
#
# If the formula feels like a conjuring trick, act the story out. Take a coin from the box and flip it three times, 200,000 times over. Keep only the rounds that gave H H T. In what share of those were you holding the trick coin? (`random()` gives a number between 0 and 1, so `random() < 0.9` is true nine times in ten.)

# %%
random = Random(3).random  # the 3 is a seed: it makes every run the same
kept = []
for _ in range(200_000):
    theta = 0.9 if random() < 0.5 else 0.5  # take a coin
    if random() < theta and random() < theta and random() >= theta:  # head, head, tail
        kept.append(theta)

print(f"Simulated rounds that gave H H T: {len(kept):,}")
print(f"Share of them with the trick coin: {kept.count(0.9) / len(kept):.2f}")

# %% [markdown]
# The simulation agrees with the table. A posterior is just this: out of all the ways in which you could have seen what you saw, the share in which the hypothesis is true.

# %% [markdown]
# ### Explorer: from prior to posterior
#
# The package's `coin_posterior` does the table's sum for any counts. Here it is on sliders, opening on H H T.
#
# > **Predict first.** You have seen 2 heads and 1 tail. How many more heads would it take to put the trick coin ahead?


# %%
# Explorer: from prior to posterior (click to see the drawing code)
def draw_update(*panels, heads, tails, trick_theta, trick_prior):
    coins = np.array([0.5, trick_theta])
    before = np.array([1 - trick_prior, trick_prior])
    fit = likelihood(coins, heads, tails)
    after = coin_posterior(coins, before, heads=heads, tails=tails)
    bayes_panels(panels, ["fair", "trick"], before, fit, after)
    return (
        f"After {say_count(heads, 'head')} and {say_count(tails, 'tail')}, the probability of "
        f"the trick coin {say_change(trick_prior, after[1])}."
    )


explore(
    draw_update,
    {
        "heads": slider("Heads", 0, 30, value=2),
        "tails": slider("Tails", 0, 30, value=1),
        "trick_theta": slider("Trick coin's θ", 0.5, 0.99, step=0.01, value=0.9),
        "trick_prior": slider("Prior for trick coin", 0.01, 0.99, step=0.01, value=0.5),
    },
    panels=3,
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Add heads until the trick coin leads. Then add a second tail. How many heads does it need now?
# 2. Suppose that the box held 99 fair coins and one trick coin, so its prior is 0.01. With no tails, how many heads put it ahead?
# 3. Set the trick coin's θ to 0.50. What do the data do?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It leads at 3 heads (0.538). With a second tail it needs 6. One tail undoes nearly three heads.
# 2. Eight (0.527). A sceptical prior delays the conclusion, but does not prevent it.
# 3. Nothing: the posterior equals the prior, whatever the counts. Data can tell two hypotheses apart only if they predict different things.
#
# </details>

# %% [markdown]
# ## Bayes' rule as odds
#
# With only two hypotheses there is a short cut. The **odds** for $h_1$ are its probability divided by that of $h_0$. A probability of 0.75 is odds of 0.75 / 0.25 = 3, written 3 : 1. To go back, take odds / (1 + odds): 3 / 4 = 0.75.
#
# Write out Bayes' rule for $h_1$, write it out for $h_0$, and divide one by the other. Both have $P(d)$ underneath, so it cancels:
#
# $$\underbrace{\frac{P(h_1 \mid d)}{P(h_0 \mid d)}}_{\text{posterior odds}} = \underbrace{\frac{P(d \mid h_1)}{P(d \mid h_0)}}_{\text{likelihood ratio}} \times \underbrace{\frac{P(h_1)}{P(h_0)}}_{\text{prior odds}}$$
#
# The prior odds hold what you believed before. The **likelihood ratio** holds everything that the data have to say. Our prior odds are 1, so we can now answer the opening question.


# %%
def likelihood_ratio(heads, tails):
    return likelihood(0.9, heads, tails) / likelihood(0.5, heads, tails)


print(f"HHHHHHHHHH: {likelihood_ratio(10, 0):.0f} : 1 for the trick coin")
print(f"HHTHTHTTHT: {1 / likelihood_ratio(5, 5):.0f} : 1 for the fair coin")

# %% [markdown]
# Were your own odds as bold as 357 : 1 and 165 : 1?
#
# The second sequence has probability 1 in 1,024 under the fair coin, exactly as ten heads do. It supports the fair coin only because the trick coin would produce it more rarely still. Evidence is always a comparison.
#
# From here on, "evidence" has that everyday sense: how strongly the data favour one hypothesis over another. It is not lesson 1's $P(d)$, which has just cancelled.

# %% [markdown]
# ## Evidence adds up
#
# Each head multiplies the odds by 0.9 / 0.5 = 1.8, and each tail by 0.1 / 0.5 = 0.2. As in lesson 2, logarithms turn multiplying into adding. (In this course, log always means the natural logarithm, `np.log`.)
#
# $$\underbrace{\log \frac{P(h_1 \mid d)}{P(h_0 \mid d)}}_{\text{log posterior odds}} = \underbrace{\log \frac{P(d \mid h_1)}{P(d \mid h_0)}}_{\text{weight of evidence}} + \underbrace{\log \frac{P(h_1)}{P(h_0)}}_{\text{log prior odds}}$$
#
# Picture a pair of scales. Log odds of 0 are level; positive log odds tip towards the trick coin, and negative ones towards the fair coin. Each flip drops a weight into one pan. That weight is its log likelihood ratio, the **weight of evidence**. Ten heads weigh $\log(1.8^{10}) = 10 \times \log 1.8$. (In the code, `np.where` picks one weight for each head and the other for each tail, and `cumsum` keeps a running total.)


# %%
def weight_of_evidence(flips, trick_theta):
    """The log likelihood ratio of each flip, where 1 is a head and 0 is a tail."""
    return np.where(flips == 1, np.log(trick_theta / 0.5), np.log((1 - trick_theta) / 0.5))


weights = weight_of_evidence(parse_flips("HHT"), trick_theta=0.9)
show_table({"Flip": ["H", "H", "T"], "Weight of evidence": weights, "Total": weights.cumsum()})

# %% [markdown]
# That solves the puzzle of H H T. A head weighs +0.588, but a tail weighs −1.609. Heads are unremarkable from either coin, whereas a tail is a real surprise from the trick coin.

# %% [markdown]
# ### From log odds back to probability
#
# If the log odds are $x$, the odds are $e^x$ and the probability is $e^x / (1 + e^x)$. Divide top and bottom by $e^x$ and you have the **sigmoid**, or logistic, function:
#
# $$\text{sigmoid}(x) = \frac{1}{1 + e^{-x}}.$$
#
# Bayes' rule for two hypotheses now fits on one line:
#
# $$P(h_1 \mid d) = \text{sigmoid}(\text{weight of evidence} + \text{log prior odds}).$$


# %%
def sigmoid(x):
    return 1 / (1 + np.exp(-x))


print(f"After H H T: sigmoid({weights.sum():.3f}) = {sigmoid(weights.sum()):.3f}")

# %% [markdown]
# That is the 0.393 of the Bayes table again. The figure shows the whole curve.


# %%
# Figure: the sigmoid (click to see the drawing code)
def draw_sigmoid(ax):
    log_odds = np.linspace(-7, 7, 200)
    run = weight_of_evidence(np.ones(10), trick_theta=0.9).cumsum()
    guide(ax, x=0, y=0.5)
    curve(ax, log_odds, sigmoid(log_odds), "neutral", "sigmoid")
    dots(ax, run, sigmoid(run), "posterior", "posterior after 1, 2, … 10 heads")
    up = "Probability of the trick coin", -0.03, 1.05
    set_axes(ax, ("Log odds for the trick coin", -7, 7), up)
    return (
        f"Every head is the same step to the right. The first raises the probability by "
        f"{sigmoid(run[0]) - 0.5:.3f}, the tenth by only {sigmoid(run[9]) - sigmoid(run[8]):.3f}."
    )


figure(draw_sigmoid, height=3.2)

# %% [markdown]
# A simple model of a neuron does just this sum: it adds up its inputs, each with a weight, adds a starting value, and passes the total through a sigmoid. So a neuron could carry out Bayes' rule without storing a single probability.

# %% [markdown]
# ### Explorer: belief, flip by flip
#
# Type any sequence of H and T. Both panels show the same belief, on the two scales.
#
# > **Predict first.** The box opens on HHTHTHTTHT. If the five heads all came first, how high would belief in the trick coin climb? How many tails would bring it back below 0.5?


# %%
# Explorer: belief, flip by flip (click to see the drawing code)
def draw_belief(left, right, sequence, trick_theta, trick_prior):
    flips = parse_flips(sequence)
    start = np.log(trick_prior / (1 - trick_prior))
    log_odds = start + np.append(0, weight_of_evidence(flips, trick_theta).cumsum())
    probability = expit(log_odds)  # SciPy's sigmoid, which copes with any length of sequence
    seen = np.arange(len(log_odds))
    span, reach = 10 * np.ceil(max(len(flips), 1) / 10), headroom(abs(log_odds).max(), least=8)
    for ax, belief, level in [(left, log_odds, 0), (right, probability, 0.5)]:
        guide(ax, y=level)
        curve(ax, seen, belief, "posterior", "posterior")
        curve(ax, [0, span], belief[0], "prior", "prior")
        if len(flips) <= 60:
            sides = "after a head", "after a tail"
            dots(ax, seen[1:], belief[1:], "data", sides, filled=flips, size=7)
    across = "Flips seen", 0, 1.03 * span
    set_axes(left, across, ("← fair | trick →", -reach, reach), "Log odds for the trick coin")
    set_axes(right, across, (-0.04, 1.04), "Probability of the trick coin")
    heads = int(flips.sum())
    return (
        f"After {say_count(heads, 'head')} and {say_count(len(flips) - heads, 'tail')}, the odds "
        f"are {say_odds(log_odds[-1], 'the trick coin', 'the fair coin')}. The probability of "
        f"the trick coin is {say_probability(probability[-1])}."
    )


explore(
    draw_belief,
    {
        "sequence": textbox("Flips (H or T)", value="HHTHTHTTHT"),
        "trick_theta": slider("Trick coin's θ", 0.5, 0.99, step=0.01, value=0.9),
        "trick_prior": slider("Prior for trick coin", 0.01, 0.99, step=0.01, value=0.5),
    },
    panels=2,
)

# %% [markdown]
# 1. Type HHHHH, and then add five tails, one at a time. What differs from the opening sequence, and what does not?
# 2. Move the prior. What happens to the shape of the line in each panel?
# 3. Reset, and lower the trick coin's θ to 0.60. How decisive are the ten flips now?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Belief climbs to 0.950, and just two tails bring it down to 0.430. The journey differs, but it ends at the same 165 : 1. A sum does not depend on its order.
# 2. In log odds the whole line slides up or down and keeps its shape, because the prior only sets the starting point. In probability it is squashed against 0 or 1.
# 3. Hardly at all: 1.23 : 1 for the fair coin. The more alike two hypotheses are, the less each observation weighs.
#
# </details>

# %% [markdown]
# ## What people do
#
# Griffin and Tversky (1992) gave 35 students a problem of this kind. A coin, when spun, lands on one side 3 times in 5, but you do not know which side. So either $\theta = 0.6$ or $\theta = 0.4$, with equal priors. The students saw twelve samples, and said for each how sure they were that the coin favours heads.
#
# > **Predict first.** Which makes you surer that it favours heads: **5 heads and 0 tails**, or **19 heads and 14 tails**? Give a probability for each, and then open the answer.
#
# <details><summary><b>What Bayes' rule says, and what the students said</b></summary>
#
# They are equally good evidence: both give 0.884. The students gave 0.925 to the first, and only 0.600 to the second.
#
# </details>
#
# The students' answers are given as **medians**. The median is the middle answer: half of them said more, and half less.
#
# To find the right answers, notice that a head multiplies the odds by 0.6 / 0.4 = 1.5, and a tail divides them by 1.5. Each tail cancels one head exactly, which leaves the **lead** of heads over tails:
#
# $$\text{log odds} = (N_H - N_T) \times \log 1.5.$$

# %%
# Table: the twelve samples (click to see the code)
samples = load_data("griffin_tversky_samples")
lead = (samples.heads - samples.tails).to_numpy()
size = (samples.heads + samples.tails).to_numpy()
people = samples.confidence.to_numpy()
bayes = sigmoid(lead * np.log(1.5))

show_table(
    {"Heads": samples.heads, "Tails": samples.tails, "Bayes": bayes, "People (median)": people}
)
show_source(samples)

# %% [markdown]
# Compare the rows for 5–0 and 19–14, which both have a lead of five. To judge all twelve at once we use the **correlation** $r$, which is 1 when the points lie on a rising straight line and 0 when there is no straight-line trend.


# %%
# Figure: two accounts of people's confidence (click to see the drawing code)
def draw_accounts(left, right):
    share = samples.heads.to_numpy() / size
    named = (lead == 5) & np.isin(size, [5, 33])
    fits = []
    for ax, account, name in [(left, bayes, "Bayes' posterior"), (right, share, "Share of heads")]:
        fits.append(model_vs_people(ax, account, people, "data", "one sample", span=(0.5, 1)))
        x, y = account[named], people[named]
        segments(ax, x - 0.005, y + 0.01, x - 0.025, y + 0.05, "neutral")
        write(ax, x - 0.045, y + 0.05, ["5–0", "19–14"], side="above")
        set_axes(ax, (name, 0.46, 1.03), ("People (median)", 0.48, 1.05), f"r = {fits[-1]:.2f}")
    return (
        f"Median confidence follows Bayes' posterior only loosely (r = {fits[0]:.2f}), and "
        f"follows the plain share of heads closely (r = {fits[1]:.2f})."
    )


figure(draw_accounts, panels=2)

# %% [markdown]
# ## Where the model fails
#
# As an account of these judgements, Bayes' rule loses to a rule that a child could use. To see why, split the lead into two factors:
#
# $$N_H - N_T = \underbrace{\frac{N_H - N_T}{N}}_{\text{strength}} \times \underbrace{N}_{\text{sample size}}, \qquad N = N_H + N_T.$$
#
# **Strength** is how lopsided the sample looks. **Sample size** is how much of it there is. (Griffin and Tversky call it *weight*, which is not our weight of evidence.) Bayes' rule cares about both equally, but strength counted for more in 30 of the 35 students. We can describe such a judge with two numbers:
#
# $$\text{judged log odds} = \text{boldness} \times \text{strength} \times N^{\text{power}} \times \log 1.5.$$
#
# The **power** shrinks large samples. At 1, a sample of 36 spins counts as 36; at 0.5, as 6; and at 0, as 1. **Boldness** scales everything: at 2, all evidence counts double.


# %%
def judged_probability(lead, size, size_power, boldness):
    strength = lead / size
    return sigmoid(boldness * strength * size**size_power * np.log(1.5))


# %% [markdown]
# ### Explorer: a judge who neglects sample size
#
# With both sliders at 1, this judge is Bayesian. To **fit** a model is to choose its numbers so as to match the data, and you will fit this one by hand.
#
# > **Predict first.** Perhaps people are simply too timid, or too bold. Could boldness alone bring the judge into line with them?


# %%
# Explorer: a judge who neglects sample size (click to see the drawing code)
def draw_judge(ax, size_power, boldness):
    judge = judged_probability(lead, size, size_power, boldness)
    ideal = sigmoid(lead * np.log(1.5))
    groups = np.lexsort((size, lead)).reshape(3, 4)  # a row of samples for each lead
    places = np.arange(4) + 4.5 * np.arange(3)[:, None]
    edges = places[:, [0, -1]] + [-0.5, 0.5]
    shade(ax, edges, 1.02, "neutral", opacity=0.14)
    curve(ax, edges, ideal[groups[:, :1]], "posterior", "Bayes")
    curve(ax, places, judge[groups], "rival", "your judge", size=15, linewidth=1.5, mec="white")
    dots(ax, places, people[groups], "data", "people (median)")
    names = [f"{samples.heads[row]}\n{samples.tails[row]}" for row in groups.flat]
    across = "Heads (top row) and tails, grouped by lead", -0.6, 12.6
    set_axes(ax, across, ("P(coin favours heads)", 0.48, 1.02), xticks=(places.ravel(), names))
    return (
        f"Your judge misses people's medians by {np.abs(judge - people).mean():.3f} on average. "
        f"Bayes misses them by {np.abs(ideal - people).mean():.3f}."
    )


explore(
    draw_judge,
    {
        "size_power": slider("Power of sample size", 0, 1, step=0.02, value=1),
        "boldness": slider("Boldness", 0.2, 6, step=0.1, value=1),
    },
)

# %% [markdown]
# 1. Leave the power at 1 and try every boldness. What pattern can the judge never produce?
# 2. Now use both sliders. Can you get the average miss below 0.02? At what power?
# 3. For which samples are people surer than Bayes, and for which less sure?
#
# <details><summary><b>Answers</b></summary>
#
# 1. The fall within each shaded group. At a power of 1, samples with the same lead always get the same answer. The best boldness, 0.6, still misses by 0.081. Saying 0.64 every time misses by 0.095.
# 2. Yes, at any power from 0 to about 0.3. For example, 0.20 with a boldness of 3.6 misses by 0.017, and so does 0 with 5.0. All are far below Bayes' 1: these judgements make little or no use of sample size. Remember that you fitted the two numbers, so they describe the data and did not predict them. The plain share of heads, with nothing fitted, misses by only 0.027.
# 3. People match or exceed Bayes for samples of 3 or 5 spins, and fall short for 9 or more. With this coin, one habit makes them overconfident on little data, and underconfident on a lot.
#
# </details>

# %% [markdown]
# ### Do people use the prior?
#
# In a second study, 40 students were also told the prior odds that the coin favours heads, and saw ten spins. With prior odds of 9 : 1 and five spins each way, Bayes' rule stays at 0.90. The students said 0.60.
#
# Bayes' rule adds the log prior odds and the weight of evidence, each at full value. What multiple of each would best reproduce the students' log odds, over all 25 problems? We fit the two multiples by **least squares**: choosing those that make the sum of the squared misses smallest.

# %%
# Table: the fitted multiples (click to see the code)
second_study = load_data("griffin_tversky_priors")
log_prior_odds = np.log(second_study.prior_for / second_study.prior_against)
data_weight = (second_study.heads - second_study.tails) * np.log(1.5)
judged_log_odds = np.log(second_study.confidence / (1 - second_study.confidence))

terms = np.column_stack([log_prior_odds, data_weight])
multiples = np.linalg.lstsq(terms, judged_log_odds, rcond=None)[0]
show_table(
    {"Term": ["log prior odds", "weight of evidence"], "Bayes": 1.0, "People (fitted)": multiples},
    digits=2,
)
show_source(second_study)

# %% [markdown]
# The students gave the prior about a third of its due (0.35), and the data about two thirds (0.69). So they do not ignore the prior, but they underuse it, as in lesson 1.
#
# The Bayesian model has failed as a description, and has still earned its keep. Without it we could not have said what people get wrong, or by how much.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: odds by hand
#
# You take a coin from the original box ($\theta = 0.5$ or $0.9$, equal priors) and see H H H H T. What are the posterior odds for the trick coin? Give one number: for 3 : 1, write 3.

# %%
# BEGIN SOLUTION
odds_for_trick = 1.8**4 * 0.2
# END SOLUTION
check("03-odds", odds_for_trick)

# %% [markdown] tags=["solution"]
# **Solution.** Start from prior odds of 1. Four heads multiply them by $1.8^4 = 10.5$, and the tail by 0.2, which leaves 2.10 : 1.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "03-odds",
    odds_for_trick,
    hint="Each head multiplies the odds by one number, and each tail by another.",
    praise="Four heads only just outweigh one tail.",
    mistakes=[
        (1 / odds_for_trick, "Those are the odds for the fair coin. Put the trick coin on top."),
        (odds_for_trick / (1 + odds_for_trick), "That is the probability. Turn it into odds."),
        (likelihood(0.9, 4, 1), "That is P(d | trick coin). Compare it with the fair coin's."),
        (1.8**4, "You have left out the tail, which is evidence too."),
        (np.log(odds_for_trick), "Those are the log odds. Undo the logarithm."),
    ],
)

# %% [markdown]
# ### Exercise 2: a rarer trick coin
#
# Another box holds 19 fair coins and one trick coin ($\theta = 0.9$). You take one and see six heads in a row. What is the *probability* that it is the trick coin?

# %%
# BEGIN SOLUTION
rare_odds = 1.8**6 * (1 / 19)
probability_of_trick = rare_odds / (1 + rare_odds)
# END SOLUTION
check("03-rare-coin", probability_of_trick)

# %% [markdown] tags=["solution"]
# **Solution.** The prior odds are 1 : 19, and the likelihood ratio is $1.8^6 = 34.0$. So the posterior odds are 1.79, and the probability is 1.79 / 2.79 = 0.642.

# %% tags=["key"]
answer_key(
    "03-rare-coin",
    probability_of_trick,
    hint="Find the prior odds, multiply by the likelihood ratio, then turn odds into probability.",
    praise="Six heads are enough to overturn odds of 19 to 1, but only just.",
    mistakes=[
        (sigmoid(6 * np.log(1.8)), "You have left out the prior: trick coins are rare here."),
        (0.9**6, "That is P(d | trick coin), and the question asks for P(trick coin | d)."),
        (0.9**6 / 20, "That is prior × likelihood. It still needs normalising."),
        (rare_odds, "Those are the odds. A probability cannot exceed 1."),
        (1.8**6 / (20 + 1.8**6), "1 in 20 is the prior probability. What are the prior odds?"),
    ],
)

# %% [markdown]
# ### Exercise 3: any two coins
#
# Write a function that returns the log posterior odds for a coin with $\theta$ = `theta_1` against one with $\theta$ = `theta_0`. The argument `prior_1` is the prior *probability* of the `theta_1` coin. It should cope with thousands of flips, where the likelihoods themselves underflow: add up weights of evidence instead.


# %%
def log_posterior_odds(heads, tails, theta_1, theta_0, prior_1):
    # BEGIN SOLUTION
    per_head = np.log(theta_1 / theta_0)
    per_tail = np.log((1 - theta_1) / (1 - theta_0))
    return heads * per_head + tails * per_tail + np.log(prior_1 / (1 - prior_1))
    # END SOLUTION


check("03-log-odds", log_posterior_odds)

# %% [markdown] tags=["solution"]
# **Solution.** Add a weight for each head and a weight for each tail to the log prior odds. Multiplying the likelihoods first would fail on thousands of flips, because both products round to zero, and even their ratio can be too large to store.

# %% tags=["key"]
answer_key(
    "03-log-odds",
    log_posterior_odds,
    trials=[
        (2, 1, 0.9, 0.5, 0.5),
        (7, 3, 0.6, 0.4, 0.1),
        (0, 4, 0.3, 0.6, 0.25),
        (1500, 1400, 0.55, 0.5, 0.8),
        (3000, 400, 0.8, 0.3, 0.25),  # even the odds themselves overflow
    ],
    hint="Add three terms: one for the heads, one for the tails and one for the prior.",
    praise="Working in logs keeps it right even for thousands of flips.",
    mistakes=[
        (
            lambda h, t, one, zero, p: log_posterior_odds(h, t, one, zero, 0.5),
            "You have the weight of evidence, but have left out the prior.",
        ),
        (
            lambda h, t, one, zero, p: log_posterior_odds(h, t, one, zero, 0.5) + np.log(p),
            "You added the log of the prior probability. It should be the log of the prior odds.",
        ),
        (
            lambda *given: -log_posterior_odds(*given),
            "The sign is reversed: the theta_1 coin belongs on top of each ratio.",
        ),
        (
            lambda *given: log_posterior_odds(*given) / np.log(10),
            "That is the logarithm to base 10. Use the natural logarithm, np.log.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: when has a mind heard enough?
#
# Some theories of perception say that we add up evidence until it reaches a threshold, and then act. Imagine a listener deciding whether a faint sound is speech or noise. Each moment, a detector in her ear fires with probability 0.7 if it is speech, and 0.4 if it is noise; given the source, the moments are independent. Her prior probability of speech is 0.2. (These numbers are illustrative.)
#
# She will turn her head once the probability of speech is at least 0.95. If the detector fires at every moment, how many moments does she need?

# %%
# BEGIN SOLUTION
distance_to_go = np.log(0.95 / 0.05) - np.log(0.2 / 0.8)
moments_needed = int(np.ceil(distance_to_go / np.log(0.7 / 0.4)))
# END SOLUTION
check("03-threshold", moments_needed)

# %% [markdown] tags=["solution"]
# **Solution.** She starts at log odds of −1.39 and must reach 2.94, a distance of 4.33. Each firing weighs log(0.7 / 0.4) = 0.56, and 4.33 / 0.56 = 7.7, so she needs 8. Expecting speech would shorten the distance: this is one account of why we respond faster to what we expect.

# %% tags=["key"]
answer_key(
    "03-threshold",
    moments_needed,
    hint="In log odds: where does she start, where must she get to, and how big is each step?",
    praise="A prior against speech costs her time, not just confidence.",
    mistakes=[
        (moments_needed - 1, "That leaves her just short of the threshold. Round up."),
        (distance_to_go / np.log(0.7 / 0.4), "Nearly: she needs a whole number of moments."),
        (int(np.ceil(np.log(19) / np.log(0.7 / 0.4))), "You have left out her prior."),
    ],
)

# %% [markdown]
# ### For discussion
#
# An interviewer meets a candidate for twenty dazzling minutes. A referee reports three years of good, unspectacular work. Which evidence has the greater strength, and which the greater sample size? When might it be *sensible* not to count many observations at their full value?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** The interview is strong but small, so Griffin and Tversky's account predicts that it will count for too much. But weights of evidence add up only if observations are independent given the hypothesis. Three years seen through one referee's eyes are not thousands of separate flips. A mind that is used to correlated observations would do well to discount sample size, and might carry that habit into the laboratory.

# %% [markdown]
# ## Recap
#
# - Ten heads favour the trick coin by 357 : 1, and HHTHTHTTHT favours the fair coin by 165 : 1.
# - Posterior odds are the likelihood ratio times the prior odds. In logs, each independent observation adds its weight of evidence, and the sigmoid turns the total into a probability.
# - People's median confidence follows how lopsided a sample looks ($r = 0.98$) far more closely than it follows the posterior ($r = 0.56$).
#
# Odds suit two hypotheses, and are less useful for many. What if the coin could have *any* bias? That is the question of [lesson 4](04_estimating_theta.ipynb).
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 2.2 sets out the two coins.
# - Griffin, D., & Tversky, A. (1992). The weighing of evidence and the determinants of confidence. *Cognitive Psychology*, 24, 411–435.
# - Kahneman, D., & Tversky, A. (1972). Subjective probability: A judgment of representativeness. *Cognitive Psychology*, 3, 430–454. An earlier finding that sample size is neglected.
