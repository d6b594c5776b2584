# %% [markdown]
# # 1. Bayes' rule: from effect to cause
#
# **You have seen a sign of something. How sure should you be that the thing is there?**
#
# A rustle in the hedge, a frown on a friend's face, a shadow on an X-ray. We seldom meet causes directly. We meet their effects, and must reason backwards. One short rule says how, and the rest of this course is built on it.
#
# By the end of this lesson you will be able to:
#
# - read joint, marginal and conditional probabilities from a table;
# - derive Bayes' rule in two lines;
# - name its four parts: prior, likelihood, evidence and posterior;
# - say how people go wrong on such problems, and what helps them.
#
# *About 80 minutes. Needs only school algebra. [Start here](00_start_here.ipynb) explains how to run a lesson.*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np

from bayescog_helpers import (
    bars,
    boxes,
    check,
    curve,
    dots,
    explore,
    figure,
    grouped_bars,
    guide,
    load_data,
    say_change,
    say_probability,
    segments,
    set_axes,
    shade,
    show_source,
    slider,
    write,
)

# %% [markdown]
# ## A positive test
#
# A woman of forty goes for a routine mammogram, an X-ray that screens for breast cancer. You know three things about women like her.
#
# - 1% of them have breast cancer. This is the **base rate**.
# - Of those who have it, 80% test positive. This is the **hit rate**.
# - Of those who do not have it, 9.6% test positive anyway. This is the **false alarm rate**.
#
# (The numbers are from a puzzle used in psychology experiments, by Gigerenzer and Hoffrage, 1995. They are not a guide to screening today.)
#
# > **Predict first.** Her test is positive. What is the probability that she has cancer? Do not calculate. Write down the number that feels right.

# %% [markdown]
# ## Three kinds of probability
#
# Imagine 100,000 such women. Of these, 1,000 have cancer, and 80% of them, or 800, test positive. The other 99,000 do not, and 9.6% of them, or 9,504, test positive too.
#
# | | Positive | Negative | Total |
# | :-- | --: | --: | --: |
# | **Cancer** | 800 | 200 | 1,000 |
# | **No cancer** | 9,504 | 89,496 | 99,000 |
# | **Total** | 10,304 | 89,696 | 100,000 |
#
# Pick one woman at random. Her health is a **random variable**: something that can take several values, each with a probability between 0 (impossible) and 1 (certain). Her test result is another. We write $P(\text{cancer})$ for "the probability of cancer". The table answers three kinds of question.
#
# A **joint probability** is the probability that two things are *both* true. It is one cell, out of everybody. Read the comma as "and":
#
# $$P(\text{cancer}, \text{positive}) = \frac{800}{100{,}000} = 0.008.$$
#
# A **marginal probability** is about one variable, whatever the other may be. It is a total from the table's margin, out of everybody. Adding up joint probabilities to get it is called **marginalising**:
#
# $$P(\text{positive}) = P(\text{cancer}, \text{positive}) + P(\text{no cancer}, \text{positive}) = 0.008 + 0.09504 = 0.10304.$$
#
# A **conditional probability** supposes that you already know one thing. Cover up the women who do not match it, and count among those who are left. Read the upright bar as "given":
#
# $$P(\text{positive} \mid \text{cancer}) = \frac{800}{1{,}000} = 0.8.$$

# %% [markdown]
# ### The order matters
#
# That last number is the hit rate. But our patient does not know that she has cancer and wonder about her test. She knows her test and wonders about cancer. So keep the *Positive column*, in place of the *Cancer row*:
#
# $$P(\text{cancer} \mid \text{positive}) = \frac{800}{10{,}304} = 0.0776.$$
#
# The answer is under 8%. How does that compare with the number that you wrote down?
#
# The same 800 women are on top of both fractions, but they are compared with different crowds. Swapping the two sides of the bar changes the question: nearly every professor can read, yet few readers are professors.

# %% [markdown]
# ## Bayes' rule in two lines
#
# We would rather not imagine 100,000 people every time. Look again at how we reached the 800. They are 80% of the 1% who have cancer:
#
# $$P(\text{positive}, \text{cancer}) = P(\text{positive} \mid \text{cancer}) \times P(\text{cancer}) = 0.8 \times 0.01.$$
#
# (The order round a *comma* does not matter: "positive and cancer" is "cancer and positive".) Now write $a$ for the test result and $b$ for her health. The recipe works for any two variables, and is called the **chain rule**:
#
# $$P(a, b) = P(a \mid b) \times P(b).$$
#
# Nothing says which variable must go first. The same 800 women are also 7.76% of the 10.304% who test positive. So it is just as true that
#
# $$P(a, b) = P(b \mid a) \times P(a).$$
#
# Here are both routes in code. The table is a NumPy array: `joint[0, 1]` is row 0, column 1, and a colon means "all of them".

# %%
joint = np.array([[800, 200], [9_504, 89_496]]) / 100_000
p_cancer = joint[0, :].sum()  # add along the first row
p_positive = joint[:, 0].sum()  # add down the first column
positive_given_cancer = joint[0, 0] / p_cancer
cancer_given_positive = joint[0, 0] / p_positive

print(f"Starting from her health: {positive_given_cancer * p_cancer:.3f}")
print(f"Starting from her result: {cancer_given_positive * p_positive:.3f}")

# %% [markdown]
# Two things that equal $P(a, b)$ must equal each other. Leaving out the × signs, as is usual:
#
# $$P(b \mid a)\,P(a) = P(a \mid b)\,P(b).$$
#
# Now divide both sides by $P(a)$:
#
# $$P(b \mid a) = \frac{P(a \mid b)\,P(b)}{P(a)}.$$
#
# This is **Bayes' rule**, after Thomas Bayes, whose essay on it appeared in 1763. It turns a conditional probability round.
#
# <details><summary><b>The notation in other books</b></summary>
#
# Capital letters name random variables, and small letters their values, so P(a) is short for P(A = a). The joint probability P(a, b) is also written P(a & b) or P(a ∩ b).
#
# </details>

# %% [markdown]
# ## The model
#
# So far this is arithmetic about crowds. But our patient is one person, who either has cancer or does not. What can 0.0776 mean for her?
#
# Here is the step that turns arithmetic into psychology: let a probability stand for a **degree of belief**. The uncertainty is in the mind of whoever is judging. Write $h$ for a **hypothesis**, one way that the world might be, and $d$ for the **data**, what has been observed. Put $h$ for $b$ and $d$ for $a$, and Bayes' rule says how a belief should change:
#
# $$\underbrace{P(h \mid d)}_{\text{posterior}} = \frac{\overbrace{P(d \mid h)}^{\text{likelihood}} \times \overbrace{P(h)}^{\text{prior}}}{\underbrace{P(d)}_{\text{evidence}}}$$
#
# | Name | The question that it answers | For cancer |
# | :-- | :-- | --: |
# | **prior** | How much did I believe $h$ before I saw the data? | 0.01 |
# | **likelihood** | If $h$ were true, how probable would these data be? | 0.8 |
# | **evidence** | How probable were these data, taking all hypotheses together? | 0.10304 |
# | **posterior** | How much should I believe $h$ now? | 0.0776 |
#
# Beware of two of these words. In everyday speech "likelihood" is any probability, but here it is always that of the *data*, given a hypothesis. And "*the* evidence" is the number $P(d)$. Without "the", we use "evidence" in its everyday sense, for what the observations tell you.
#
# You never need to be told $P(d)$. It is a marginal probability, so it is a sum of joint probabilities, and the chain rule gives each of those. With $\sum_h$ for "add up over all the hypotheses",
#
# $$P(d) = \sum_h P(d, h) = \sum_h P(d \mid h)\,P(h).$$
#
# This is the **law of total probability**. For our patient it says 0.8 × 0.01 + 0.096 × 0.99 = 0.10304. The whole model therefore takes three lines. (Multiplying two NumPy arrays multiplies their entries in pairs.)


# %%
def bayes_rule(prior, likelihood):
    """The arguments and the result are NumPy arrays, with an entry for each hypothesis."""
    both = likelihood * prior  # P(d, h), by the chain rule
    evidence = both.sum()  # P(d), by marginalising
    return both / evidence


def after_positive(base_rate, hit_rate, false_alarm_rate):
    prior = np.array([base_rate, 1 - base_rate])  # cancer, no cancer
    likelihood = np.array([hit_rate, false_alarm_rate])  # P(positive), given each
    return bayes_rule(prior, likelihood)[0]


print(f"P(cancer | positive) = {after_positive(0.01, 0.8, 0.096):.4f}")

# %% [markdown]
# The formula agrees with the table. Notice that the two likelihoods, 0.8 and 0.096, do not add up to 1. They need not, because they describe different groups of women. Priors and posteriors always do.
#
# Nor was the test useless. It took belief from 0.01 to 0.0776, nearly eight times as high. A small number multiplied by eight is simply still small.

# %% [markdown]
# ### Explorer: Bayes' rule as areas
#
# Draw everybody as a square of area 1. Split it from left to right by the prior. In each part, shade up to the height of the likelihood. Width × height is prior × likelihood, so each shaded area is a joint probability, and the two together are $P(d)$. A positive test rules out all that is unshaded. Stretch what remains to fill the square, and you have the posterior.
#
# > **Predict first.** The explorer opens in an imaginary specialist clinic, where 20% of the patients have cancer. There, most positive tests are right. How low can the base rate go before most of them are wrong?


# %%
# Explorer: Bayes' rule as areas (click to see the drawing code)
BROWN, GREY = "#8f4a1c", "#c3c6cc"


def split_square(ax, split, cancer, healthy):
    """Shade each side of the split, up to its own height."""
    shade(ax, [0, split], cancer, BROWN, "cancer", opacity=1)
    shade(ax, [split, 1], healthy, GREY, "no cancer", opacity=1)
    ticks = [0, 0.5, 1], ["0", "0.5", "1"]
    set_axes(ax, (-0.06, 1.02), (0, 1.2), xticks=ticks, yticks=ticks, aspect="equal")


def draw_areas(left, middle, right, base_rate, hit_rate, false_alarm_rate):
    belief = after_positive(base_rate, hit_rate, false_alarm_rate)
    hits, false_alarms = base_rate * hit_rate, (1 - base_rate) * false_alarm_rate

    split_square(left, base_rate, 1, 1)
    curve(left, base_rate, [0, 1], "prior", "prior")
    set_axes(left, "Width: prior", title="1. Everybody")

    split_square(middle, base_rate, hit_rate, false_alarm_rate)
    sides, tops = [[0, base_rate], [base_rate, 1]], [[hit_rate], [false_alarm_rate]]
    curve(middle, sides, tops, "likelihood", "likelihood", linewidth=3)
    curve(middle, [0, 0, 1, 1], [0, 1, 1, 0], "neutral", linewidth=1)
    segments(middle, [0.2, 0.8], 1.04, np.mean(sides, axis=1), np.ravel(tops), "neutral")
    write(middle, 0.2, 1.11, f"{hits:.4f}", BROWN, weight="bold")
    write(middle, 0.8, 1.11, f"{false_alarms:.4f}", weight="bold")
    set_axes(middle, "Width: prior", "Height: likelihood", "2. Keep the positives")

    split_square(right, belief, 1, 1)
    curve(right, belief, [0, 1], "posterior", "posterior", linewidth=3)
    write(right, 0, 1.11, say_probability(belief), "posterior", ha="left", weight="bold")
    set_axes(right, "Width: posterior", title="3. Stretch to fill")
    return (
        f"In the middle square, the areas are {hits:.4f} (cancer) and {false_alarms:.4f} "
        f"(no cancer). After a positive test, the probability of cancer "
        f"{say_change(base_rate, belief)}."
    )


test_controls = {
    "hit_rate": slider("Hit rate", 0.02, 1, step=0.02, value=0.8),
    "false_alarm_rate": slider("False alarm rate", 0.004, 1, step=0.004, value=0.096),
}
explore(
    draw_areas,
    {"base_rate": slider("Base rate", 0.01, 0.99, step=0.01, value=0.2), **test_controls},
    panels=3,
    height=3.8,
)

# %% [markdown]
# Press **Reset** before each question. For an exact value, click a slider's number and type it.
#
# 1. Lower the base rate to our patient's 0.01. In the middle square, why does the low shape beat the tall one?
# 2. What is the lowest base rate at which a positive test makes cancer more probable than not?
# 3. Raise the false alarm rate to 0.800, to match the hit rate. What does a positive test tell you now?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It is 99 times as wide, and area is what counts: 0.0950 against 0.0080. The same result that meant 0.676 in the clinic means 0.078 at routine screening.
# 2. At 0.11, where the posterior is 0.507. The two areas are then almost equal.
# 3. Nothing: the posterior equals the prior, 0.200. The test still catches 80% of cancers, so a high hit rate is worth nothing by itself. What matters is how the two likelihoods *compare*.
#
# </details>

# %% [markdown]
# ### Explorer: a thousand women
#
# Here is the puzzle once more, in other words. *Of 1,000 women, 10 have cancer. Of those 10, 8 test positive. Of the other 990, 95 test positive. How many of those who test positive have cancer?*
#
# Counts like these, all out of one crowd, are called **natural frequencies**. The answer can almost be seen: 8 out of 8 + 95. (That is 0.0777 and not 0.0776, because we rounded 95.04 to a whole number of women.) In the explorer, each square is one woman, coloured like her box in the tree.
#
# > **Predict first.** You can pay for one improvement: a test that never misses a cancer, or one with half as many false alarms. Which makes a positive result more trustworthy?


# %%
# Explorer: a thousand women (click to see the drawing code)
FILLS = ["#e3c3a8", BROWN, "#5d626b", "#dfe1e5"]  # in the order of the tree's boxes


def draw_crowd(ax, counts):
    """One square a woman, filled column by column."""
    columns, ends = np.arange(40), np.cumsum(counts)
    for count, end, fill in zip(counts, ends, FILLS, strict=True):
        start, stop = np.clip([end - count - 25 * columns, end - 25 * columns], 0, 25)
        heights = np.where(stop > start, stop - start, np.nan)  # NaN draws no bar
        bars(ax, columns + 0.5, heights, fill, width=1, base=start, facecolor=fill, lw=0)
    segments(ax, columns, 0, columns, 25, "#ffffff")
    segments(ax, 0, range(25), 40, range(25), "#ffffff")
    set_axes(ax, (0, 40), (25, 0), "Each square is a woman", hidden=True, aspect="equal")


def draw_tree(ax, counts):
    ill, leaves = counts[0] + counts[1], [0.5, 1.5, 2.5, 3.5]
    segments(ax, 2, 2.2, [1, 3], 1.4, "neutral")
    write(ax, [1, 3], 1.2, [f"{ill} cancer", f"{1000 - ill} no cancer"])
    segments(ax, [1, 1, 3, 3], 1, leaves, 0.3, "neutral")
    results = ["negative", "positive", "positive", "negative"]
    for x, count, result, fill in zip(leaves, counts, results, FILLS, strict=True):
        boxes(ax, x, 0, 0.94, 0.66, fill, facecolor=fill)
        ink = "#ffffff" if result == "positive" else "data"
        write(ax, x, 0, f"{count}\n{result}", ink, size=11.5)
    segments(ax, 1.1, -0.44, 2.9, -0.44, "neutral")
    write(ax, 2, -0.64, f"{counts[1]} of {counts[1] + counts[2]:,} have cancer", weight="bold")
    set_axes(ax, (0, 4), (-0.8, 2.2), hidden=True)
    ax.set_title("1,000 women", loc="center")


def draw_thousand(left, right, base_rate, hit_rate, false_alarm_rate):
    ill = round(1000 * base_rate)
    hits, false_alarms = round(ill * hit_rate), round((1000 - ill) * false_alarm_rate)
    counts = [ill - hits, hits, false_alarms, 1000 - ill - false_alarms]
    draw_crowd(left, counts)
    draw_tree(right, counts)
    belief = after_positive(base_rate, hit_rate, false_alarm_rate)
    return (
        f"In whole numbers, cancer accounts for {hits} of the {hits + false_alarms:,} positive "
        f"tests. Bayes' rule, without rounding to whole women, gives {say_probability(belief)}."
    )


explore(
    draw_thousand,
    {"base_rate": slider("Base rate", 0.002, 0.1, step=0.002, value=0.01), **test_controls},
    panels=[6, 5],
    height=3.2,
)

# %% [markdown]
# 1. Raise the hit rate to 1.00. How many of the positive tests are now cancers?
# 2. Reset, and halve the false alarm rate to 0.048. Is that better or worse, and why?
# 3. Reset, and read the tree. How worried should a woman be after a *negative* test?
#
# <details><summary><b>Answers</b></summary>
#
# 1. 10 of 105, or 0.095. There were only two more cancers to find.
# 2. Better: 8 of 56 (0.144, without rounding to whole women). The false alarm rate applies to 990 women, and the hit rate to only 10. (Whether it is the better *purchase* depends also on the cost of a missed cancer, which Bayes' rule does not tell you.)
# 3. Of the 2 + 895 women who test negative, 2 have cancer: about 0.002, down from 0.01.
#
# </details>

# %% [markdown]
# ## What people do
#
# If your first guess was far too high, you are in good company. Eddy (1982) reported, from an informal sample, that about 95 physicians in 100, given a problem like this, put the probability between 70% and 80%. The figure sets their answer beside Bayes' rule at every base rate.


# %%
# Figure: the physicians and Bayes' rule (click to see the drawing code)
physicians = load_data("eddy_physicians")
base_rates = np.linspace(0, 1, 1001)
posteriors = np.array([after_positive(rate, 0.8, 0.096) for rate in base_rates])
answers = physicians.loc[0, ["lowest", "highest"]].to_numpy(dtype=float)
rates_to_match = np.interp(answers, posteriors, base_rates)


def draw_physicians(ax):
    correct = after_positive(0.01, 0.8, 0.096)
    curve(ax, base_rates, posteriors, "posterior", "Bayes' rule")
    curve(ax, [0, 1], 0.8, "rival", "just report the hit rate")
    x, y = [0.01, *rates_to_match], answers[[0, 0, 1]]
    shade(ax, x, y, "neutral", "the physicians' range", base=answers[1], opacity=0.3)
    segments(ax, rates_to_match, 0, rates_to_match, answers, "neutral")
    curve(ax, 0.01, answers, "data", size=7)
    ax.text(0, 0.85, f"about {physicians.in_range[0]} in {physicians.asked[0]} physicians")
    dots(ax, 0.01, correct, "posterior", size=10)
    write(ax, 0.025, correct, f"patient: {correct:.3f}", side="right")
    set_axes(ax, ("Base rate", -0.02, 1), ("P(cancer | positive)", 0, 1.03))
    return (
        f"The physicians' answers were {answers[0] / correct:.0f} to {answers[1] / correct:.0f} "
        f"times too high. Follow the grey band to the curve: they would have been right for a "
        f"base rate between {rates_to_match[0]:.2f} and {rates_to_match[1]:.2f}."
    )


figure(draw_physicians, height=3.3)
show_source(physicians)

# %% [markdown]
# Giving the prior too little weight is called **base-rate neglect**. One explanation is that people turn the conditional round: asked for $P(\text{cancer} \mid \text{positive})$, they report $P(\text{positive} \mid \text{cancer})$, which is 0.8. Another is that they reason well, but from the wrong prior, such as that of a specialist clinic. One answer to one problem cannot tell these apart. Changing the false alarm rate could: a Bayesian with the wrong prior would change her answer, and someone who reports the hit rate would not.

# %% [markdown]
# ### Does the wording matter?
#
# Gigerenzer and Hoffrage (1995) set students 15 such problems, worded either with probabilities or with natural frequencies. They counted how often the answers were Bayesian. A later study did the same with physicians, and a **meta-analysis** pooled the results of 35 articles.
#
# > **Predict first.** The two wordings carry the same information. What share of answers do you expect to be right with each?

# %%
# Figure: two wordings of the same problems (click to see the drawing code)
formats = load_data("frequency_formats")


def draw_formats(ax):
    first = 100 * formats.probabilities, "faint", "worded as probabilities"
    second = 100 * formats.frequencies, "dark", "worded as natural frequencies"
    grouped_bars(ax, first, second, horizontal=True, tags="{:.0f}%".format)
    guide(ax, x=100, label="a Bayesian reasoner")
    studies = [f"{row.study},\n{row.year}" for row in formats.itertuples()]
    set_axes(ax, ("Bayesian answers (%)", 0, 102), yticks=studies)
    gains = 100 * (formats.frequencies - formats.probabilities)
    return (
        f"In these three comparisons, natural frequencies raise the share of Bayesian answers by "
        f"{gains.min():.0f} to {gains.max():.0f} percentage points, but to no more than "
        f"{formats.frequencies.max():.0%}."
    )


figure(draw_formats, height=3.1)
show_source(formats)

# %% [markdown]
# ## Where the model fails
#
# As a description of people solving word problems, Bayes' rule fails twice. In these studies, at best half of the answers are Bayesian. (The students did best on a shortened version of the problems: 28% with probabilities and 50% with frequencies.) And the rule gives the same result for both wordings, so it cannot explain why one is easier.
#
# To explain that, we must think about the *steps* that a mind takes. With probabilities you need two multiplications, an addition and a division. With natural frequencies the multiplying has been done for you: the base rate is already inside the 8 and the 95.
#
# Why, then, spend a course on Bayesian models? First, without the rule we would not know that there was an error to explain. Second, calculating with stated percentages is a school skill, like long division. Recognising a word or learning what it means may draw on quite different machinery, with priors that come from experience. Whether *that* machinery is Bayesian is a question for experiments, and later lessons put it to the test.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did. You can type a sum, such as `1 / 8`, in place of a number.
#
# ### Exercise 1: read a table
#
# In an imaginary study, 200 students take a test of attention.
#
# | | Failed | Passed |
# | :-- | --: | --: |
# | **Slept badly** | 30 | 20 |
# | **Slept well** | 40 | 110 |
#
# You meet one who failed. What is the probability that she slept badly? Give a number from 0 to 1, to three significant figures.

# %%
# BEGIN SOLUTION
slept_badly = 30 / (30 + 40)
# END SOLUTION
check("01-table", slept_badly)

# %% [markdown] tags=["solution"]
# **Solution.** You know that she failed, so keep only that column. It holds 70 students, of whom 30 slept badly: 30 / 70 = 0.429.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "01-table",
    slept_badly,
    hint="Cover up the students who do not match what you know, and count among the rest.",
    praise="Most poor sleepers failed, yet most who failed had slept well.",
    mistakes=[
        (30 / 50, "That is P(failed | slept badly). The question asks for the reverse."),
        (30 / 200, "That is the joint probability. Count only among the students who failed."),
        (50 / 200, "That is the prior. You also know that she failed."),
        (70 / 200, "That is the marginal probability of failing, which you know she did."),
        (30 / 40, "Divide by everybody who failed, including those who slept badly."),
    ],
)

# %% [markdown]
# ### Exercise 2: the witness
#
# This problem is usually credited to Tversky and Kahneman. In a city, 85% of the taxis are green and 15% are blue. One is in an accident at night, and a witness says that it was blue. In that light, the witness names either colour correctly 80% of the time.
#
# What is the probability, from 0 to 1, that the taxi was blue? Try it on paper, with a tree of 100 taxis.

# %%
# BEGIN SOLUTION
taxi_was_blue = 0.8 * 0.15 / (0.8 * 0.15 + 0.2 * 0.85)
# END SOLUTION
check("01-taxi", taxi_was_blue)

# %% [markdown] tags=["solution"]
# **Solution.** Of 100 taxis, 15 are blue, and the witness calls 12 of them blue. Of the 85 green ones, the witness calls 17 blue. So the answer is 12 / 29 = 0.414. People's most common answer is reported to be 0.80, the hit rate (a second-hand figure, from one summary).

# %% tags=["key"]
answer_key(
    "01-taxi",
    taxi_was_blue,
    hint="How many blue taxis would the witness call blue? And how many green ones?",
    praise="The witness is usually right, and yet this taxi was more probably green.",
    mistakes=[
        (0.8, "That is P(says blue | blue). It leaves out how rare blue taxis are."),
        (0.15, "That is the prior. The witness should count for something."),
        (0.8 * 0.15, "That is likelihood × prior. Now divide by the evidence."),
        (0.8 * 0.15 + 0.2 * 0.85, "That is the evidence, P(says blue). It belongs underneath."),
        (1 - taxi_was_blue, "That is the probability that the taxi was green."),
        (12 / 17, "Divide by all the taxis that are called blue, rightly or wrongly."),
    ],
)

# %% [markdown]
# ### Exercise 3: good news
#
# Write a function that returns the probability of cancer after a *negative* test, as one number. Start from a copy of the lines in `after_positive`. Remember that `bayes_rule` needs NumPy arrays, not plain lists, and that `[0]` picks out the entry for cancer.


# %%
def after_negative(base_rate, hit_rate, false_alarm_rate):
    # BEGIN SOLUTION
    prior = np.array([base_rate, 1 - base_rate])
    likelihood = np.array([1 - hit_rate, 1 - false_alarm_rate])
    return bayes_rule(prior, likelihood)[0]
    # END SOLUTION


check("01-negative", after_negative)

# %% [markdown] tags=["solution"]
# **Solution.** The prior is unchanged. The data are different, so the likelihoods are too: under each hypothesis, the probability of a negative test is 1 minus that of a positive one. For our patient this gives 200 / 89,696 = 0.0022, as in the first table.

# %% tags=["key"]
answer_key(
    "01-negative",
    after_negative,
    trials=[(0.01, 0.8, 0.096), (0.3, 0.6, 0.25), (0.7, 0.95, 0.4)],
    hint="How probable is a negative test with cancer? And without it?",
    praise="A negative result is data too, with likelihoods of its own.",
    mistakes=[
        (after_positive, "That is the posterior after a positive test. Change the likelihoods."),
        (
            lambda *rates: 1 - after_positive(*rates),
            "That is P(no cancer | positive). Change the data, and keep the hypothesis.",
        ),
        (
            lambda *rates: 1 - after_negative(*rates),
            "That is P(no cancer | negative). The question asks about cancer.",
        ),
        (
            lambda base, hit, alarm: 1 - hit,
            "That is P(negative | cancer). The question asks for the reverse.",
        ),
        (
            lambda base, hit, alarm: base * (1 - hit),
            "That is the joint probability. Divide by the probability of a negative test.",
        ),
        (
            lambda base, hit, alarm: after_negative(0.5, hit, alarm),
            "You have left out the base rate.",
        ),
    ],
)

# %% [markdown]
# ### Exercise 4: measure a prior
#
# Psychologists often run Bayes' rule backwards, from a person's judgement to what they must have expected.
#
# A student is waiting for an important message, and feels a tingle in his pocket. If his phone has just buzzed, he feels a tingle with probability 0.9. If it has not, he imagines one with probability 0.06. He says that the probability that it really buzzed is 0.75. (These numbers are illustrative.)
#
# If he is a Bayesian, what was his prior probability of a buzz? Use algebra, or try values in `after_positive`. Give three significant figures.

# %%
# BEGIN SOLUTION
# Undo Bayes' rule: divide each posterior by its likelihood, then rescale to a total of 1.
undone = np.array([0.75 / 0.9, 0.25 / 0.06])
prior_of_buzz = undone[0] / undone.sum()
# END SOLUTION
check("01-phantom-buzz", prior_of_buzz)

# %% [markdown] tags=["solution"]
# **Solution.** Call the prior $x$. A posterior of 0.75 means that the "buzz" area is three times the "no buzz" area: $0.9x = 3 \times 0.06\,(1 - x)$. So $1.08x = 0.18$, and $x = 0.167$. On an ordinary day, with a prior of 0.01, the same tingle would give only 0.13. Expectation can change what we perceive without any change in the senses.

# %% tags=["key"]
answer_key(
    "01-phantom-buzz",
    prior_of_buzz,
    hint="Find the prior that makes the 'buzz' area three times the 'no buzz' area.",
    praise="You have measured an expectation without asking about it.",
    mistakes=[
        (0.75, "That is his posterior. What did he believe before the tingle?"),
        (after_positive(0.75, 0.9, 0.06), "You used 0.75 as the prior, but it is the posterior."),
        (0.75 / 0.9, "You have undone one likelihood, but left out the imagined tingles."),
        (0.2, "That is P(buzz) divided by P(no buzz). The two must add up to 1."),
    ],
)

# %% [markdown]
# ### For discussion
#
# A prosecutor says: "Only one innocent person in 10,000 would match this sample. The defendant matches. So there is only one chance in 10,000 that he is innocent." Which two probabilities have been swapped? How would you explain it to a jury? And where should a jury's prior come from?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** The prosecutor has P(match | innocent), and presents it as P(innocent | match). Natural frequencies help: in a city of a million, about 100 innocent people match, as well as the culprit. If the defendant was found by searching the whole city, he is one of about 101. If other facts had already narrowed the field to ten suspects, the match is overwhelming. Bayes' rule does not say which crowd to start from, and that choice is worth arguing about.

# %% [markdown]
# ## Recap
#
# - A positive test takes our patient from 0.01 to 0.0776. Most positive tests are false alarms, because most women do not have cancer.
# - Write the chain rule both ways and you have Bayes' rule: posterior = likelihood × prior / evidence. $P(h \mid d)$ is not $P(d \mid h)$.
# - Given probabilities, most people do not find the Bayesian answer. Natural frequencies help, but do not cure.
#
# We had two hypotheses and one observation. What if there are several of each? That is the question of [lesson 2](02_cold_cancer_flu.ipynb).
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 2.1 has the derivation that we followed.
# - Gigerenzer, G., & Hoffrage, U. (1995). How to improve Bayesian reasoning without instruction: Frequency formats. *Psychological Review*, 102, 684–704.
# - McDowell, M., & Jacobs, P. (2017). Meta-analysis of the effect of natural frequencies on Bayesian reasoning. *Psychological Bulletin*, 143, 1273–1312.
