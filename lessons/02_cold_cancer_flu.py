# %% [markdown]
# # 2. Cold, cancer or flu: choosing an explanation
#
# **Many things could explain what you see. Why does one of them seem obviously right?**
#
# A friend coughs, and "she has a cold" is in your head before you have noticed any thinking. Yet there are many other reasons to cough. In this lesson we slow that moment down, and then build a small mind that can weigh many clues at once.
#
# By the end of this lesson you will be able to:
#
# - fill in a Bayes table for any number of hypotheses;
# - say why a hypothesis loses, and what happens when you think of a new one;
# - combine several observations by adding logarithms, and turn the totals into probabilities;
# - state the naive Bayes assumption, and recognise when it is false.
#
# *About 80 minutes. Builds on [lesson 1](01_bayes_rule.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np

from bayescog_helpers import (
    bars,
    bayes_panels,
    check,
    choice,
    curve,
    dots,
    explore,
    figure,
    grouped_bars,
    headroom,
    load_data,
    posterior_after,
    say_change,
    say_count,
    say_number,
    say_probability,
    set_axes,
    show_source,
    show_table,
    slider,
    write,
)

# %% [markdown]
# ## A coughing friend
#
# Your friend is unwell, and she is coughing. Consider three explanations: a **cold**, **lung cancer** and **stomach flu**.
#
# > **Predict first.** The cold seems best, but why? Write one sentence for each of the others, saying what is wrong with it. Are your two sentences the same?
#
# The story is from Griffiths, Kemp and Tenenbaum (2008), who tell it without numbers. **All the numbers that we give it are illustrative. They are not medical figures**, and can tell you nothing about a real cough.

# %% [markdown]
# ## The model
#
# **Hypotheses.** The list of explanations that a reasoner considers is the **hypothesis space**, $\mathcal{H}$. We assume that exactly one of them is true: she has one of the three illnesses, and only one.
#
# **Prior.** Before she coughs, you know only that she is unwell. Suppose that of 100 such friends, 60 have a cold, 1 has lung cancer and 39 have stomach flu.
#
# **Likelihood.** Suppose that people cough in 80% of colds, 90% of lung cancers and 10% of stomach flus.
#
# Bayes' rule is that of lesson 1, with the evidence $P(d)$ written out in full:
#
# $$P(h \mid d) = \frac{P(d \mid h)\,P(h)}{\sum_{h' \in \mathcal{H}} P(d \mid h')\,P(h')}.$$
#
# The sign $\sum$ means "add up", $\in$ means "in", and $h'$ ("h prime") stands for each hypothesis in turn. So the bottom line is 0.8 × 0.60 + 0.9 × 0.01 + 0.1 × 0.39.
#
# Call prior × likelihood a hypothesis's **score**. Its posterior is then *its share of the total score*. Dividing by the total is called **normalising**. The result is a **probability distribution**: a list of probabilities that covers every possibility, and so adds up to 1.

# %% [markdown]
# ### The Bayes table, by hand
#
# A **Bayes table** sets out the work with one row for each hypothesis. Multiply across, add down, then divide.
#
# | Hypothesis | Prior | Likelihood of a cough | Score (prior × likelihood) | Posterior |
# | :-- | --: | --: | --: | --: |
# | cold | 0.60 | 0.8 | 0.480 | 0.480 / 0.528 = **0.909** |
# | lung cancer | 0.01 | 0.9 | 0.009 | 0.009 / 0.528 = **0.017** |
# | stomach flu | 0.39 | 0.1 | 0.039 | 0.039 / 0.528 = **0.074** |
# | total | 1 | | 0.528 | 1 |
#
# The two losers lose for different reasons. Lung cancer predicts the cough best of all, but it is rare. Stomach flu is common, but it does not predict a cough. A product is small if *either* of its factors is small, and only the cold does well on both.
#
# In code, each column is an array. The function is lesson 1's, with the products called scores. (Later lessons import it from the course's package, as `posterior`.)


# %%
def bayes_rule(prior, likelihood):
    scores = prior * likelihood
    return scores / scores.sum()


illnesses = ["cold", "lung cancer", "stomach flu"]
prior = np.array([0.60, 0.01, 0.39])
cough = np.array([0.8, 0.9, 0.1])  # P(cough | each illness)

show_table(
    {
        "Hypothesis": illnesses,
        "Prior": prior,
        "Likelihood": cough,
        "Score": prior * cough,
        "Posterior": bayes_rule(prior, cough),
    }
)

# %% [markdown]
# ### Explorer: a live Bayes table
#
# Each illness has two sliders. The first sets how many **cases** you would expect among your unwell friends, and its prior is its share of all the cases. The second sets its likelihood.
#
# > **Predict first.** Suppose that lung cancer made *everybody* cough. Would that make it a serious contender?


# %%
# Explorer: a live Bayes table (click to see the drawing code)
def draw_table(*panels, **sliders):
    cases, fit = np.reshape([sliders[name] for name in table_controls], (3, 2)).T
    before = cases / cases.sum()
    after = bayes_rule(before, fit)
    bayes_panels(panels, illnesses, before, fit, after, horizontal=True)
    shares = [f"{name} {say_probability(p)}" for name, p in zip(illnesses, after, strict=True)]
    return (
        f"The scores add up to {before @ fit:.3f}. "
        f"Their shares of that total are: {', '.join(shares)}."
    )


table_controls = {
    "cold_cases": slider("Cold: cases", 1, 100, value=60),
    "cold_cough": slider("Cold: P(cough)", 0.05, 1, step=0.05, value=0.8),
    "cancer_cases": slider("Cancer: cases", 0, 100, value=1),
    "cancer_cough": slider("Cancer: P(cough)", 0.05, 1, step=0.05, value=0.9),
    "flu_cases": slider("Flu: cases", 1, 100, value=39),
    "flu_cough": slider("Flu: P(cough)", 0.05, 1, step=0.05, value=0.1),
}
explore(draw_table, table_controls, panels=4, height=2.9)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Raise cancer's P(cough) to 1.00. How much does it gain? Reset, and find how many *cases* it needs to overtake the cold.
# 2. Stomach flu is going round: give it 100 cases. Does it win? What else would have to change?
# 3. Halve all three likelihoods, to 0.40, 0.45 and 0.05. What happens to the scores, and to the posterior?
# 4. Give cancer 0 cases. Can any likelihood bring it back?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It creeps from 0.017 to 0.019. Its trouble is the prior: it needs 54 cases. A specialist whose patients are often seriously ill can rightly draw a different conclusion from the same cough.
# 2. No: it reaches only 0.170. Its trouble is the likelihood. With 100 cases and a P(cough) of 0.50, it leads, at 0.506.
# 3. The scores halve, and the posterior does not move. Only the *relative* sizes of the scores matter. We will soon put this to use.
# 4. No. Zero times anything is zero, so a mind that is certain that something is false can never learn otherwise.
#
# </details>

# %% [markdown]
# ## An explanation that you had not thought of
#
# A thought strikes you: it could be **hay fever**. You have no new data, but the table needs a fourth row. Give the newcomer some of the prior, and shrink the other three in proportion to make room. (`np.append` adds an entry to the end of an array.)


# %%
def with_newcomer(new_prior, new_likelihood):
    """The prior and the likelihood for four hypotheses."""
    return np.append(prior * (1 - new_prior), new_prior), np.append(cough, new_likelihood)


# %% [markdown]
# ### Explorer: add a hypothesis
#
# The first panel is the area picture of lesson 1. Each hypothesis is as wide as its prior and as tall as its likelihood, so its area is its score. One of our losers is thin, and the other is flat. Hay fever has no width yet.
#
# > **Predict first.** The cold is about 12 times as probable as stomach flu. Will giving hay fever some prior change your belief in the cold? Will it change that 12?

# %%
# Explorer: add a hypothesis (click to see the drawing code)
LOOKS = {
    "cold": ("#3aa6b9", "o"),
    "lung cancer": ("#7a3b12", "X"),
    "stomach flu": ("#5d626b", "s"),
    "hay fever": ("#c2ad4e", "^"),
}


def draw_newcomer(left, right, new_prior, new_likelihood):
    widths, heights = with_newcomer(new_prior, new_likelihood)
    old, new = bayes_rule(prior, cough), bayes_rule(widths, heights)
    centres = widths.cumsum() - widths / 2
    for x, width, height, (colour, _) in zip(centres, widths, heights, LOOKS.values(), strict=True):
        bars(left, x, height, colour, width=width, facecolor=colour)
    tags = ["cold", "cancer", "flu", "hay\nfever"]
    write(left, centres, np.maximum(heights, 0.1), tags, side="above", size=11)
    across, up = ("Width: prior", 0, 1.07), ("Height: likelihood", 0, 1.25)
    set_axes(left, across, up, "Area is score", yticks=[0, 0.5, 1])
    before, after = (
        (old, "neutral", "before you thought of it"),
        (new, "posterior", "with hay fever"),
    )
    grouped_bars(right, before, after, horizontal=True)
    set_axes(right, ("Probability", 0, 1), title="Belief after the cough", yticks=list(LOOKS))
    return (
        f"Hay fever gets {say_probability(new[3])}, and the cold {say_change(old[0], new[0])}. "
        f"The cold is {new[0] / new[2]:.1f} times as probable as stomach flu."
    )


explore(
    draw_newcomer,
    {
        "new_prior": slider("Hay fever: prior", 0, 0.6, step=0.05, value=0),
        "new_likelihood": slider("Hay fever: P(cough)", 0, 1, step=0.05, value=0.7),
    },
    panels=[4, 3],
)

# %% [markdown]
# 1. Raise hay fever's prior to 0.30, and then move both sliders. Can you change the ratio of the cold to stomach flu?
# 2. Give hay fever a prior of 0.30 and a P(cough) of 0. What does it cost the cold?
# 3. Reset. How much prior does hay fever need to overtake the cold?
#
# <details><summary><b>Answers</b></summary>
#
# 1. No. The cold falls to 0.580 at first, but the ratio is always 12.3. The three old scores all shrink by the same factor, and are all divided by the same total. A newcomer changes how much you believe them, but not how they compare with each other.
# 2. Nothing: the cold stays at 0.909. A rival matters only if it could have produced the data.
# 3. It leads at 0.45, with 0.520 against 0.436. So the 0.909 was never a fact about the cough alone. It meant "0.909, *if* these three are the only possibilities".
#
# </details>

# %% [markdown]
# ## Several symptoms
#
# Go back to the three illnesses, and ask your friend some questions. We now need a likelihood for everything that she might report. They fit in one table, the **likelihood matrix** $L$. It is a Bayes table turned on its side, with *a row for each observation* and *a column for each hypothesis*.
#
# The absence of a symptom is an observation too, so each question has two rows. Down a column, the answers to one question add up to 1. Along a row, the numbers need not add up to anything.

# %%
rows = ["cough", "no cough", "nausea", "no nausea", "fever", "no fever"]
nausea = np.array([0.05, 0.2, 0.9])
fever = np.array([0.3, 0.2, 0.6])
L = np.array([cough, 1 - cough, nausea, 1 - nausea, fever, 1 - fever])

show_table(
    {"Observation": rows, "cold": L[:, 0], "lung cancer": L[:, 1], "stomach flu": L[:, 2]}, digits=2
)

# %% [markdown]
# She has a cough, and she reports nausea. How probable is that *pair* under each illness? The simplest answer is to multiply:
#
# $$P(d_1, d_2 \mid h) = P(d_1 \mid h)\,P(d_2 \mid h).$$
#
# Multiplying is right for things that are **independent**, so that one tells you nothing about the other. Symptoms are not: nausea suggests stomach flu, which makes a cough less probable. But they might be **conditionally independent**: independent *once you know the illness*. That is the **naive Bayes assumption**, and a program that uses it to pick the best hypothesis is a **naive Bayes classifier**.
#
# For the cold, the score is now 0.60 × 0.8 × 0.05 = 0.024. For lung cancer it is 0.0018, and for stomach flu 0.0351. The total is 0.0609, so stomach flu takes the lead with 0.0351 / 0.0609 = 0.576.
#
# You can also take the symptoms one at a time, and use each posterior as the next prior. Both routes give the same beliefs.

# %%
after_cough = bayes_rule(prior, cough)
one_at_a_time = bayes_rule(after_cough, nausea)
all_at_once = bayes_rule(prior, cough * nausea)

show_table({"Hypothesis": illnesses, "One at a time": one_at_a_time, "All at once": all_at_once})

# %% [markdown]
# ### When the numbers get too small
#
# A mind takes in thousands of observations, and each one multiplies the scores by a number below 1. As a stress test, feed in those two symptoms 500 times over. (`L[long_record]` picks out the listed rows, and `axis=0` works down each column.)

# %%
long_record = [0, 2] * 500  # row 0 is "cough", and row 2 is "nausea"
tiny_scores = prior * L[long_record].prod(axis=0)

for name, score in zip(illnesses, tiny_scores, strict=True):
    print(f"Score for {name}: {score:g}")

# %% [markdown]
# The true scores are not zero. But the computer cannot hold a positive number much below $10^{-323}$, so it has rounded them all to zero. This is **underflow**. Normalising would now mean dividing 0 by 0.
#
# The cure is the **logarithm**, which lets a mind or a computer keep a running total in place of a product. The log of $x$ is the power to which $e \approx 2.718$ must be raised to give $x$, and `np.exp` undoes `np.log`. You need four facts about it.
#
# - Logs keep things in order: the larger score has the larger log.
# - The log of 1 is 0, and smaller probabilities have negative logs. For 0.1 it is −2.3.
# - Logs turn multiplying into adding: $\log(a \times b) = \log a + \log b$.
# - So a power becomes a multiple: $\log(a^n) = n \times \log a$. The log of $0.1^3$ is 3 × −2.3 = −6.9.
#
# So to update, start with the row of log priors, and *add one row of* $\log L$ for each observation:
#
# $$\text{log score of } h = \log P(h) + \log P(d_1 \mid h) + \log P(d_2 \mid h) + \dots$$


# %%
def log_scores(seen):
    return np.log(prior) + np.log(L)[seen].sum(axis=0)


short_logs, long_logs = log_scores([0, 2]), log_scores(long_record)
show_table(
    {"Log score of": illnesses, "Cough and nausea": short_logs, "Long record": long_logs}, digits=2
)

# %% [markdown]
# ### Softmax: from logs back to probabilities
#
# To get the posterior, undo the logs and normalise. That pair of steps is called **softmax**. But there is a trap: $e^{-862}$ underflows, just as the product did.
#
# Remember that halving every score left the posterior alone. Subtracting the same number from every *log* score is just such a rescaling. So first subtract the largest. The leader's score becomes $e^0 = 1$, and the total can never be zero.
#
# | Cough and nausea | cold | lung cancer | stomach flu |
# | :-- | --: | --: | --: |
# | log score | −3.73 | −6.32 | −3.35 |
# | subtract the largest | −0.38 | −2.97 | 0 |
# | undo the log | 0.684 | 0.051 | 1 |
# | divide by the total, 1.735 | 0.394 | 0.030 | **0.576** |


# %%
def softmax(log_values):
    scores = np.exp(log_values - log_values.max())
    return scores / scores.sum()


# %%
# Table: with and without subtracting the largest (click to see the code)
careful = softmax(long_logs)
careless = np.exp(long_logs)  # the maximum was not subtracted
with np.errstate(invalid="ignore"):  # we know that 0 / 0 is coming
    careless = careless / careless.sum()

show_table(
    {
        "Hypothesis": illnesses,
        "Cough and nausea": softmax(short_logs),
        "Long record, careless": careless,
        "Long record, softmax": careful,
        "Long record, posterior_after": posterior_after(prior, L, long_record),
    }
)

# %% [markdown]
# Without the subtraction, the long record gives `NaN`, "not a number". With it there is an answer, and the package's `posterior_after(prior, L, long_record)`, which does this whole job, agrees.
#
# That answer is alarming: lung cancer, almost for certain. The pair of symptoms has a likelihood of 0.18 under cancer, 0.09 under flu and 0.04 under a cold. Flu led only through its prior, which counts once, while the likelihood counts 500 times. We shall come back to whether it should.

# %% [markdown]
# ### Explorer: symptom by symptom
#
# In the first panel, each line starts at a log prior, and drops by a log likelihood at each symptom. The more an observation surprises a hypothesis, the further its line falls. The second panel is the softmax of where the lines end.
#
# > **Predict first.** With a cough and nausea, stomach flu leads. You have not asked about fever. If she says that she has *no* fever, does that change anything?


# %%
# Explorer: symptom by symptom (click to see the drawing code)
def draw_symptoms(left, right, coughing, sick, feverish):
    seen, path = [], [log_scores([])]
    for symptom, reply in [("cough", coughing), ("nausea", sick), ("fever", feverish)]:
        if reply != "not asked":
            seen.append(rows.index(symptom if reply == "yes" else f"no {symptom}"))
        path.append(log_scores(seen))
    for name, line in zip(illnesses, np.transpose(path), strict=True):
        colour, marker = LOOKS[name]
        curve(left, range(4), line, colour, name, marker=marker, size=9)
    write(left, [1, 2, 3], 0.5, [coughing, sick, feverish], weight="bold")
    steps = ["prior", "cough?", "nausea?", "fever?"]
    set_axes(left, (-0.2, 3.5), ("Log score", -10.6, 1.2), "Add rows of logs", xticks=steps)
    belief = softmax(path[-1])
    bars(right, range(3), belief, "posterior", horizontal=True, tags=say_probability, inside=0.5)
    set_axes(right, (0, 1), title="Softmax: the posterior", yticks=illnesses)
    ends = [f"{name} {say_number(end)}" for name, end in zip(illnesses, path[-1], strict=True)]
    return (
        f"The log scores end at: {', '.join(ends)}. The best explanation is "
        f"{illnesses[belief.argmax()]}, at {say_probability(belief.max())}."
    )


replies = ["yes", "no", "not asked"]
explore(
    draw_symptoms,
    {
        "coughing": choice("Is she coughing?", replies),
        "sick": choice("Any nausea?", replies),
        "feverish": choice("Any fever?", replies, value="not asked"),
    },
    panels=[3, 2],
)

# %% [markdown]
# 1. Change the fever from "not asked" to "no". Which illness leads? Why is "no" different from not knowing?
# 2. Reset. Every line goes *down* at nausea. How can belief in stomach flu go up?
# 3. Can any set of answers put lung cancer in the lead?
#
# <details><summary><b>Answers</b></summary>
#
# 1. The cold, at 0.520. Stomach flu predicted a fever more strongly than the cold did, so it loses more when there is none. An unasked question costs nobody anything.
# 2. Its line falls least. Softmax responds only to the *gaps* between the lines, and not to their height.
# 3. No. It starts about 4 below the cold, and no three answers close that gap.
#
# </details>

# %% [markdown]
# ## What people do
#
# Lesson 1's physicians showed base-rate neglect. With a Bayes table we can go further, and ask which table would give people's answers. Casscells, Schoenberger and Graboys (1978) put a problem to 60 doctors and medical students, and Manrai and colleagues (2014) put it to 61 more. Here it is in our words.
#
# One person in 1,000 has a certain disease. A test for it never misses a real case, but gives false alarms to 5% of healthy people. Someone tests positive, and you know nothing else about them. How probable is it that they have the disease?
#
# > **Predict first.** Fill in a Bayes table with two rows. Fill it in again with equal priors. Which answer do you think was more common?
#
# <details><summary><b>The two tables</b></summary>
#
# With the stated prior, the scores are 0.001 × 1 and 0.999 × 0.05, and the disease's share is 0.020. With equal priors they are 0.5 × 1 and 0.5 × 0.05, and its share is 0.952.
#
# </details>

# %%
# Figure: what doctors and students said (click to see the drawing code)
doctors = load_data("rare_disease_answers")
positive = np.array([1, 0.05])  # P(positive | disease), P(positive | healthy)
with_prior = bayes_rule(np.array([0.001, 0.999]), positive)[0]
without_prior = bayes_rule(np.array([0.5, 0.5]), positive)[0]


def draw_doctors(ax):
    others = doctors.asked - doctors.right - doctors.said_95
    start = 0
    for counts, name, fill, ink in [
        (doctors.right, f"about {with_prior:.0%}, as Bayes' rule", "#44444c", "#ffffff"),
        (doctors.said_95, f"{without_prior:.0%}, as with equal priors", "#c3c6cc", "data"),
        (others, "other answers", "white", "data"),
    ]:
        bars(ax, [0, 1], counts, "data", name, base=start, horizontal=True, facecolor=fill)
        write(ax, start + counts / 2, [0, 1], counts, ink)
        start = start + counts
    studies = [f"{row.study},\n{row.year}" for row in doctors.itertuples()]
    set_axes(ax, ("People giving each answer", 0, 62), yticks=studies)
    return (
        f"Of {doctors.asked.sum()} people in the two studies, {doctors.right.sum()} gave the "
        f"Bayesian answer, and {doctors.said_95.sum()} said 95%."
    )


figure(draw_doctors, height=2.4)
show_source(doctors)

# %% [markdown]
# ## Where the model fails
#
# **It does not describe these people.** In both studies, 95% was more common than the right answer. That is what complete base-rate neglect would give, as if one chose lung cancer because it fits the cough best. But the original problem was vaguer than ours: it gave no hit rate, and spoke only of "a false positive rate of 5%". If you take that to mean that 5% of positive results are false, 95% is correct. The answer alone does not reveal the reasoning.
#
# **It does not say where hypotheses come from.** Bayes' rule shares belief among the explanations on the list. It could never have suggested hay fever.
#
# **Naive Bayes counts repeated news as fresh news,** as it did in the long record. Suppose that you look in on your friend every hour, and each time she is coughing. A cough is slightly more probable with cancer than with a cold (0.9 against 0.8), and the model awards that advantage anew at every visit. But someone who coughed an hour ago is probably still coughing, whatever she has.
#
# We can mend this. Let each visit after the first be a mere **echo** of the one before with some probability, and otherwise a fresh observation. A further cough then has probability echo + (1 − echo) × P(cough). With an echo of 0.8, that is 0.8 + 0.2 × 0.9 = 0.98 for cancer, against 0.96 for a cold. The advantage has nearly gone.


# %%
def after_visits(visits, echo):
    cough_again = echo + (1 - echo) * cough
    return softmax(np.log(prior) + np.log(cough) + (visits - 1) * np.log(cough_again))


# %% [markdown]
# ### Explorer: the same cough, again and again
#
# With an echo of 0, this is naive Bayes.
#
# > **Predict first.** The explorer opens after 12 hourly visits, with a cough at each. What will naive Bayes give lung cancer after 48: about 0.1, 0.25, or over 0.5?


# %%
# Explorer: the same cough, again and again (click to see the drawing code)
def draw_visits(ax, visits, echo):
    so_far = np.arange(1, visits + 1)
    worry = [after_visits(count, echo)[1] for count in so_far]
    naive = [after_visits(count, echo=0)[1] for count in so_far]
    curve(ax, [0, 73], prior[1], "prior", "prior")
    curve(ax, so_far, worry, "posterior", "allowing for echoes")
    curve(ax, so_far, naive, "rival", "naive Bayes")
    dots(ax, visits, worry[-1], "posterior", size=11)
    dots(ax, visits, naive[-1], "rival", size=11)
    up = "P(lung cancer)", 0, headroom(naive[-1], least=0.26)
    title = "Illustrative numbers, not medical figures"
    set_axes(ax, ("Visits, with a cough at every one", 0, 73), up, title)
    return (
        f"After {say_count(visits, 'visit')}, naive Bayes gives lung cancer {naive[-1]:.3f}. "
        f"Allowing for echoes gives it {worry[-1]:.3f}."
    )


explore(
    draw_visits,
    {
        "visits": slider("Visits", 1, 72, value=12),
        "echo": slider("Probability of echo", 0, 1, step=0.05, value=0.8),
    },
)

# %% [markdown]
# 1. Go to 48 visits, and watch the vertical scale. After how many visits does naive Bayes think lung cancer more probable than not?
# 2. Go to 72 visits, and set the echo to 1.00. What are they worth now? Where have you seen that number?
#
# <details><summary><b>Answers</b></summary>
#
# 1. After 35 (0.507), and by 48 it says 0.826. Two days of an ordinary cold would be enough to cause a panic.
# 2. Exactly one visit: 0.017, as in the first Bayes table. Bayes' rule was never at fault. It faithfully drew the conclusion of a false assumption.
#
# </details>

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did. All the numbers are illustrative.
#
# ### Exercise 1: a Bayes table by hand
#
# You wave to a friend across the street, and he does not wave back.
#
# | Hypothesis | Prior | P(no wave) |
# | :-- | --: | --: |
# | he did not see you | 0.20 | 1.00 |
# | he saw you, and is cross with you | 0.05 | 0.60 |
# | he saw you, and all is well | 0.75 | 0.04 |
#
# Give the posterior as a list of three numbers in that order, such as `[0.5, 0.3, 0.2]`, to three decimal places. (After rounding, they may not add up to exactly 1.)

# %%
# BEGIN SOLUTION
wave_scores = np.array([0.20 * 1.00, 0.05 * 0.60, 0.75 * 0.04])
why_no_wave = wave_scores / wave_scores.sum()
# END SOLUTION
check("02-no-wave", why_no_wave)

# %% [markdown] tags=["solution"]
# **Solution.** The scores are 0.20, 0.03 and 0.03, and their total is 0.26. So the posterior is 0.769, 0.115 and 0.115. As with the cough, one loser is rare, and the other does not predict the data.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "02-no-wave",
    why_no_wave,
    hint="Multiply across each row, add up the scores, and divide each by the total.",
    praise="The two losers tie, for opposite reasons.",
    mistakes=[
        (wave_scores, "Those are the scores. Normalise them, so that they add up to 1."),
        ([1, 0.6, 0.04], "Those are P(d | h). The question asks for P(h | d)."),
        (np.array([1, 0.6, 0.04]) / 1.64, "You have left out the prior."),
        ([0.2, 0.05, 0.75], "That is the prior. Use the missing wave as well."),
        (np.array([1.2, 0.65, 0.79]) / 2.64, "Multiply prior and likelihood. Only logs are added."),
    ],
)

# %% [markdown]
# ### Exercise 2: a missing symptom
#
# A headache comes with 50% of colds, 20% of lung cancers and 70% of stomach flus. Your friend has a cough and *no* headache. The cell repeats the original prior and the likelihoods of a cough. With the naive Bayes assumption, what is the probability of a cold? Give one number, to three decimal places.

# %%
illness_prior = np.array([0.60, 0.01, 0.39])  # cold, lung cancer, stomach flu
p_cough = np.array([0.8, 0.9, 0.1])
# BEGIN SOLUTION
headache = np.array([0.5, 0.2, 0.7])
probability_of_cold = bayes_rule(illness_prior, p_cough * (1 - headache))[0]
# END SOLUTION
check("02-no-headache", probability_of_cold)

# %% [markdown] tags=["solution"]
# **Solution.** The row for "no headache" is 0.5, 0.8, 0.3. Multiplying the old scores by it gives 0.24, 0.0072 and 0.0117, so the cold has 0.24 / 0.2589 = 0.927.

# %% tags=["key"]
answer_key(
    "02-no-headache",
    probability_of_cold,
    hint="Write the row of likelihoods for 'no headache', and multiply it into the table.",
    praise="What did not happen is evidence too.",
    mistakes=[
        (after_cough[0], "That uses the cough alone. The missing headache is an observation too."),
        (bayes_rule(prior, cough * headache)[0], "That is for a headache, and she has none."),
        (bayes_rule(1, cough * (1 - headache))[0], "You have left out the prior."),
        (bayes_rule(prior, 1 - headache)[0], "You have left out the cough."),
        (0.24, "That is the cold's score. Divide it by the total of all three."),
    ],
)

# %% [markdown]
# ### Exercise 3: any number of observations
#
# Write naive Bayes for a record that has been tallied. All three arguments are arrays: `priors` has an entry for each hypothesis, `matrix` is a likelihood matrix, and `counts[j]` says how many times the observation in row `j` was seen. Return the posterior as an array.
#
# It must cope with counts in the thousands, so work in logs. Loop over the rows, ask what `counts[j]` sightings of `matrix[j]` add to the log scores, and finish with `softmax` (the cell imports SciPy's, which works like ours). As a test, the arrays `[0.5, 0.5]`, `[[0.8, 0.4], [0.2, 0.6]]` and `[2, 0]` should give `[0.8, 0.2]`.

# %%
from scipy.special import softmax


def naive_bayes(priors, matrix, counts):
    # BEGIN SOLUTION
    total = np.log(priors)
    for row, count in zip(matrix, counts, strict=True):
        total = total + count * np.log(row)
    return softmax(total)
    # END SOLUTION


check("02-naive-bayes", naive_bayes)

# %% [markdown] tags=["solution"]
# **Solution.** Adding a row of logs `count` times is the same as adding `count` times that row. NumPy's `@`, which multiplies and then adds up, can do the whole loop: `softmax(np.log(priors) + counts @ np.log(matrix))`.

# %% tags=["key"]
answer_key(
    "02-naive-bayes",
    naive_bayes,
    trials=[
        ([0.6, 0.1, 0.3], [[0.8, 0.5, 0.1], [0.2, 0.5, 0.9]], [2, 1]),
        ([0.25, 0.75], [[0.5, 0.2], [0.3, 0.3], [0.2, 0.5]], [3, 0, 1]),
        ([0.7, 0.3], [[0.1, 0.4], [0.5, 0.2], [0.1, 0.3], [0.3, 0.1]], [0, 2, 5, 1]),
        ([0.1, 0.4, 0.2, 0.3], [[0.9, 0.2, 0.6, 0.4], [0.1, 0.8, 0.4, 0.6]], [1, 2]),
        ([0.3, 0.7], [[0.51, 0.5], [0.49, 0.5]], [2040, 1960]),
    ],
    hint="Start from the log priors. Add each row of logs, once for every time that it was seen.",
    praise="The last trial had 4,000 observations, and nothing underflowed.",
    mistakes=[
        (lambda p, m, c: softmax(c @ np.log(m)), "You have left out the prior."),
        (
            lambda p, m, c: softmax(p + c @ np.log(m)),
            "You added the prior itself. It needs a logarithm too.",
        ),
        (
            lambda p, m, c: softmax(np.log(p) + c @ m),
            "You added rows of likelihoods. Only their logarithms may be added.",
        ),
        (
            lambda p, m, c: softmax(np.log(p) + np.log(m).sum(axis=0)),
            "You used each row once. Use it as many times as it was seen.",
        ),
        (
            lambda p, m, c: np.log(p) + c @ np.log(m),
            "Those are the log scores. Turn them into probabilities.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: hearing with your eyes
#
# A listener must decide whether a speaker said "ba", "da" or "ga". She has two clues, the sound and the sight of the lips. An experimenter has dubbed the video, so that they disagree.
#
# | | ba | da | ga |
# | :-- | --: | --: | --: |
# | prior | 0.40 | 0.35 | 0.25 |
# | likelihood of this sound | 0.60 | 0.30 | 0.05 |
# | likelihood of these lip movements | 0.02 | 0.40 | 0.60 |
#
# She assumes that both come from one syllable, and are independent given that syllable. What is her posterior? Give a list of three numbers in the table's order, to three decimal places.

# %%
# BEGIN SOLUTION
syllables = np.array([0.40, 0.35, 0.25])
sound, lips = np.array([0.60, 0.30, 0.05]), np.array([0.02, 0.40, 0.60])
what_she_hears = bayes_rule(syllables, sound * lips)
# END SOLUTION
check("02-syllable", what_she_hears)

# %% [markdown] tags=["solution"]
# **Solution.** The scores are 0.0048, 0.042 and 0.0075, so the posterior is 0.088, 0.773 and 0.138. The ear votes for "ba" and the eye for "ga", yet she hears "da", the only syllable that neither clue nearly rules out. Averaging the clues would leave the three nearly tied; multiplying gives each clue a veto. People really do hear such blends, which is called the McGurk effect. The numbers are ours.

# %% tags=["key"]
answer_key(
    "02-syllable",
    what_she_hears,
    hint="Each syllable's score is a product of three numbers.",
    praise="She hears the first choice of neither her ears nor her eyes: the McGurk effect.",
    mistakes=[
        (syllables * sound * lips, "Those are the scores. They still need normalising."),
        (bayes_rule(sound, lips), "You have left out the prior."),
        (bayes_rule(syllables, sound), "That is with her eyes shut. Use the lips as well."),
        (bayes_rule(syllables, lips), "That is with the sound off. Use both clues."),
        (bayes_rule(syllables, sound + lips), "Independent likelihoods are multiplied, not added."),
        (bayes_rule(syllables**2, sound * lips), "You have counted the prior once for each clue."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Five friends each tell you the same rumour. When should that count as five observations, and when as one? What would you need to know, and do you usually know it?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Five independent witnesses earn five rows of the matrix. Five people who read the same post are echoes, and earn about one. What matters is how the reports were produced, which the reports themselves may not show. A listener who cannot see the sources, and falls back on naive Bayes, will grow sure of whatever is repeated most. Identical wording is one clue to a shared source.

# %% [markdown]
# ## Recap
#
# - A posterior is a share of the total score. The cold wins (0.909) because lung cancer has a low prior and stomach flu a low likelihood.
# - Beliefs depend on which hypotheses you have thought of.
# - For several observations, add rows of log likelihoods to the log prior, and apply softmax with the maximum subtracted. This assumes that the observations are independent given the hypothesis; echoes make it overconfident.
#
# We invented our likelihoods. To ask whether people weigh evidence by the right *amount*, we need a case in which they are known exactly. That is [lesson 3](03_two_coins.ipynb).
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 2.1 tells the story of the cough.
# - Casscells, W., Schoenberger, A., & Graboys, T. B. (1978). Interpretation by physicians of clinical laboratory results. *New England Journal of Medicine*, 299, 999–1001.
# - Fischhoff, B., Slovic, P., & Lichtenstein, S. (1978). Fault trees: Sensitivity of estimated failure probabilities to problem representation. *Journal of Experimental Psychology: Human Perception and Performance*, 4, 330–344. On how people overlook the hypotheses that a list leaves out.
