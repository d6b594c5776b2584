# %% [markdown]
# # 17. Your own experiment
#
# **How do the people in this room weigh evidence?**
#
# So far, other people have collected the data. Now you run a study from start to finish: ask the questions, fit a model, check that the fitting works, and decide what you may conclude. Bayes' rule appears twice. It is a theory of your participants, and it is your own tool for learning about them.
#
# By the end of this lesson you will be able to:
#
# - turn a model of judgement into a likelihood for people's answers;
# - infer its parameters, with uncertainty, for a class and for each person;
# - test a method on simulated people whose parameters you know;
# - compare models, and say what the winner still gets wrong.
#
# *About 80 minutes, once the answers are in. Builds on [lesson 3](03_two_coins.ipynb), [lesson 7](07_means_rates_variances.ipynb) and [lesson 8](08_model_selection.ipynb).*

# %%
# Set-up: NumPy, pandas and the course's helpers (click to see the code)
from pathlib import Path
from textwrap import fill

import numpy as np
import pandas as pd
from scipy.special import expit as sigmoid
from scipy.special import softmax, stdtrit

from bayescog_helpers import (
    bars,
    check,
    contours,
    curve,
    diagonal,
    dots,
    explore,
    figure,
    ladder,
    load_data,
    read_responses,
    say_count,
    say_number,
    say_probability,
    segments,
    set_axes,
    show_source,
    show_table,
    slider,
    upload_box,
    write,
)

# %% [markdown]
# ## Collect the answers
#
# We repeat the study by Griffin and Tversky (1992) from lesson 3, with their twelve samples, in our own words. That lesson gives the answers away, so the best participants have not read it: your class before it gets there, or some friends.
#
# Paste this text into any survey form, with one question for each line that ends in a question mark. Ask people's permission, and do not ask for their names.

# %%
# The questionnaire (click to see the code)
study = load_data("griffin_tversky_samples")
samples = list(zip(study.heads.tolist(), study.tails.tolist(), strict=True))
sample_names = [f"{say_count(h, 'head')}, {say_count(t, 'tail')}" for h, t in samples]
instructions = [
    "Imagine a coin that is slightly lopsided. When it is spun on its edge, it lands on one side "
    "3 times in 5. It is equally likely to favour heads or to favour tails, and you do not know "
    "which.",
    "Each question gives the results of spinning a new coin of this kind. Say how likely it is "
    "that this coin favours heads, as a whole number from 0 to 100. Here 0 means that it "
    "certainly favours tails, 50 that you cannot tell, and 100 that it certainly favours heads. "
    "Give your own impression, and do not calculate.",
]
questions = [
    f"{sample_names[row]}. From 0 to 100, how likely is it that this coin favours heads?"
    for row in (6, 1, 8, 3, 11, 0, 7, 9, 4, 5, 10, 2)  # mixed, so that no pattern stands out
]
print(*(fill(paragraph, 88) for paragraph in instructions), "\n".join(questions), sep="\n\n")

# %% [markdown]
# ### Load them
#
# Export the answers as a CSV or Excel file, with a row for each person. Each heading must hold its sample in words, and 85, 85% and 0.85 all mean the same:
#
# | 6 heads, 3 tails | 3 heads, 0 tails | … |
# | --: | --: | --: |
# | 70 | 85 | … |
#
# Then do **one** of these, and choose **Run ▸ Run All Cells**. If you do several, the earliest wins.
#
# - Put the file in this notebook's folder, and type its full name between the quotation marks below.
# - Press **Upload** (for files under 10 MB). The upload lasts until you replace it, or the kernel restarts.
# - Replace each `None` in `my_answers` with your own number from 0 to 100.
#
# Otherwise the lesson runs on a **simulated class**, whose results say nothing about real people. Working alone? Go through it with that class first, and then with your own answers.

# %%
class_file = ""  # for example, "class.csv"

my_answers = {
    "6 heads, 3 tails": None,
    "3 heads, 0 tails": None,
    "9 heads, 8 tails": None,
    "4 heads, 1 tail": None,
    "19 heads, 14 tails": None,
    "2 heads, 1 tail": None,
    "7 heads, 2 tails": None,
    "10 heads, 7 tails": None,
    "5 heads, 0 tails": None,
    "5 heads, 4 tails": None,
    "11 heads, 6 tails": None,
    "3 heads, 2 tails": None,
}

upload_box.show(class_file=class_file, samples=samples)

# %% [markdown]
# The file is read on the computer that runs this notebook, and is sent nowhere else. Names are dropped, and people become numbers in the file's order. A saved notebook does keep its plots, so in a class of one or two it shows what they answered.
#
# ## The model
#
# With $N_H$ heads and $N_T$ tails, a sample's size is $N = N_H + N_T$, and its strength is $(N_H - N_T) / N$: how lopsided it looks. Their product is the lead of heads over tails. Each head of that lead multiplies the odds by 0.6 / 0.4 = 1.5, so Bayes' log odds are strength × $N$ × $\log 1.5$. (The log is `np.log`, which gives 0.405.)
#
# Lesson 3's judge raised sample size to a power, and had an overall **boldness**. We now give strength a power too, so that the two can compete on equal terms:
#
# $$\text{judged log odds} = \text{boldness} \times \text{strength}^{\,\text{strength power}} \times N^{\,\text{size power}} \times \log 1.5.$$
#
# Each **power** is an exponent that says how much the judge heeds that feature (it has nothing to do with statistical or causal power). At 1, four times the data gives four times the log odds. At 0.5, a square root, it only doubles them. At 0 the feature is ignored, and below 0 it counts the wrong way. A Bayesian has all three parameters at 1.
#
# Take 4 heads and 1 tail, with strength 0.6 and size 5. A strength power of 1, a size power of 0 and a boldness of 2 give log odds of 2 × 0.6 × 1 × 0.405 = 0.49, a probability of 0.62.

# %%
size = (study.heads + study.tails).to_numpy()  # twelve numbers, one for each sample
strength = (study.heads - study.tails).to_numpy() / size


def judge(strength_power, size_power, boldness):
    """The probability that this judge gives for each of the twelve samples."""
    return sigmoid(boldness * strength**strength_power * size**size_power * np.log(1.5))


# %% [markdown]
# Nobody answers exactly by formula. So we add **noise**: each answer is the judge's probability plus a Normal error. That completes a story of how answers arise, which we can use to simulate people.


# %%
def simulate(strength_power, size_power, boldness, noise, rng):
    exact = judge(strength_power, size_power, boldness)
    return (exact + noise * rng.standard_normal(exact.shape)).clip(0, 1).round(2)


# %% [markdown]
# The next cell builds the table `answers`, with a row for each person and a column for each sample, on a scale from 0 to 1. **Check that it names the data you meant to load.**


# %%
# Choose the data: a file, an upload, your own answers or a simulation (click to see the code)
def from_file(responses):
    table = responses.pivot(index="person", columns=["heads", "tails"], values="confidence")
    table = table.reindex(columns=pd.MultiIndex.from_tuples(samples))
    others = len(responses) - int(table.count().sum())
    if others == len(responses):
        raise ValueError("The file has none of the twelve samples in the questionnaire above.")
    for note in responses.attrs["notes"]:
        print(note)
    if others:
        print(f"Left out {say_count(others, 'answer')} about samples not in the questionnaire.")
    return table.to_numpy()


def from_typing(typed):
    if set(typed) != set(sample_names):
        raise ValueError("Keep all twelve samples in my_answers as they were. Skip with None.")
    for name, answer in typed.items():
        is_number = isinstance(answer, int | float)
        if answer is not None and not (is_number and (answer == 0 or 1 <= answer <= 100)):
            raise ValueError(f"For {name}, type a whole number from 0 to 100, such as 85.")
    return np.array([[typed[name] for name in sample_names]], dtype=float) / 100


def invented_class(count, rng):
    strength_powers, size_powers = rng.normal([[[0.9]], [[0.35]]], 0.25, (2, count, 1))
    levels = rng.lognormal(0.9, 0.25, (count, 1)) * 8 ** (0.35 - size_powers)
    return simulate(strength_powers, size_powers, levels, 0.05, rng)


def latest_answers():
    """A simulated class answers again, in case you have changed the model."""
    is_simulated = short_name == "the simulated class"
    return invented_class(30, np.random.default_rng(17)) if is_simulated else answers


def medians_of(table):
    return pd.DataFrame(table).median().to_numpy()


if class_file and not Path(class_file).expanduser().is_file():
    raise FileNotFoundError(
        f"Cannot find {class_file!r} from the folder {Path.cwd()}. "
        "Type the whole name, with its ending, such as .csv or .xlsx."
    )
if class_file:
    whose, answers = Path(class_file).name, from_file(read_responses(class_file))
elif upload_box.problem:
    raise ValueError(f"{upload_box.problem}\nTo go on without it, press Forget the file.")
elif upload_box.responses is not None:
    whose, answers = upload_box.name, from_file(upload_box.responses)
elif any(answer is not None for answer in my_answers.values()):
    whose, answers = "your own answers", from_typing(my_answers)
else:
    whose, answers = "the simulated class", invented_class(30, np.random.default_rng(17))

# Captions and tables name the file. A plot has room only for a short name.
short_name = "your class" if class_file or upload_box.name else whose
class_role = "neutral" if short_name == "the simulated class" else "data"

class_medians, medians_1992 = medians_of(answers), study.confidence.to_numpy()
print(f"Analysing {whose}.")
print(f"People: {len(answers):,}. Answers: {np.isfinite(answers).sum():,}.", end=" ")
print(f"Skipped or not asked: {np.isnan(answers).sum():,}.")

# %% [markdown]
# ## What people do
#
# Look at the data before you fit anything. (If you loaded none, only the 1992 squares are real people.) The samples are grouped by their lead: 1, 3 or 5. Within a group, Bayes' rule gives one answer, while the samples grow larger and weaker from left to right.

# %%
# Figure: the answers, beside Bayes and 1992 (click to see the drawing code)
lead = (study.heads - study.tails).to_numpy()
order = np.lexsort((size, lead))
places = np.argsort(order) + (lead - 1) / 4  # a gap between one lead and the next
groups = order.reshape(3, 4)  # a row of samples for each lead


def label_samples(ax, lowest):
    y = ("P(favours heads)", 0.38 if lowest >= 0.4 else -0.03, 1.03)
    ticks = (places, [f"{heads}\n{tails}" for heads, tails in samples])
    set_axes(ax, ("Heads (top row) and tails (bottom row)", -0.6, 12.6), y, xticks=ticks)


def draw_medians(ax, medians):
    dots(ax, places, medians, class_role, f"{short_name} (median)")
    dots(ax, places + 0.32, medians_1992, "data", "1992 (median)", marker="s", filled=False)


def draw_answers(ax):
    bayes, (low, high) = judge(1, 1, 1), pd.DataFrame(answers).quantile([0.25, 0.75]).to_numpy()
    curve(ax, places[groups], bayes[groups], "prediction", "Bayes' rule")
    bars(ax, places, high - low, class_role, "middle half", base=low, width=0.3, lw=0, alpha=0.25)
    draw_medians(ax, class_medians)
    label_samples(ax, np.nanmin(low))
    from_bayes, from_1992 = np.nanmean(np.abs(class_medians - [bayes, medians_1992]), axis=1)
    return (
        f"On average, the medians of {whose} lie {from_bayes:.3f} from Bayes' rule, "
        f"and {from_1992:.3f} from the medians of 1992."
    )


figure(draw_answers)
show_source(study)

# %% [markdown]
# In 1992, confidence fell steeply within each group. Does it in your data? One difference to bear in mind: the 1992 scale began at 50%, and ours begins at 0.
#
# ### Explorer: fit the judge by hand
#
# The judge opens as a Bayesian. The **squared error** scores it: take each gap between judge and data, square it, and add up.
#
# > **Predict first.** Which power will you have to move further from 1 to fit the medians? Which way?


# %%
# Explorer: fit the judge by hand (click to see the drawing code)
medians = medians_of(latest_answers())


def draw_by_hand(ax, strength_power, size_power, boldness):
    judged = judge(strength_power, size_power, boldness)
    curve(ax, places[groups], judged[groups], "rival", "your judge", size=9)
    draw_medians(ax, medians)
    label_samples(ax, np.nanmin(medians))
    return (
        f"Your judge's squared error is {np.nansum((judged - medians) ** 2):.4f} "
        f"for {whose}, and {np.sum((judged - medians_1992) ** 2):.4f} for the medians of 1992."
    )


explore(
    draw_by_hand,
    {
        "strength_power": slider("Strength power", 0, 2, step=0.05, value=1),
        "size_power": slider("Size power", -0.5, 1.5, step=0.05, value=1),
        "boldness": slider("Boldness", 0.2, 12, step=0.1, value=1),
    },
)

# %% [markdown]
# 1. Set both powers to 0.50. What is the shape of the line within each group? What makes it slope down?
# 2. Make the squared error for your data as small as you can. Write down your three settings.
# 3. Raise the size power a little, and repair the damage with boldness. How much worse is the fit?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It is flat whenever the powers are equal, since strength × size is just the lead. It slopes down when the strength power is the larger.
# 2. That depends on your data. For 1992, for example, a strength power of 1.00, a size power of 0.20 and a boldness of 3.6 bring it down to 0.0052.
# 3. Usually only a little. Many settings fit almost equally well, so one best setting is not enough to report. We need a posterior.
#
# </details>

# %% [markdown]
# ## From answers to a posterior
#
# ### Two judges, by hand
#
# Suppose that someone says 0.66 for 19 heads and 14 tails. A Bayesian would say 0.884. A judge who ignores sample size, with a strength power of 1 and a boldness of 5, would say sigmoid(5 × 5/33 × log 1.5) = 0.576. Which is she?
#
# If the noise has standard deviation $\sigma$ ("sigma"), the Normal curve makes the likelihood proportional to $\exp(-\text{squared error} \,/\, (2\sigma^2))$. Take $\sigma = 0.1$, so that $2\sigma^2 = 0.02$, and give the judges equal priors.
#
# | Judge | Says | Squared error | Likelihood | Posterior |
# | :-- | --: | --: | --: | --: |
# | Bayesian | 0.884 | 0.224² = 0.050 | exp(−2.50) = 0.08 | 0.08 / 0.78 = **0.10** |
# | ignores size | 0.576 | 0.084² = 0.007 | exp(−0.35) = 0.70 | 0.70 / 0.78 = **0.90** |
# | total | | | 0.78 | 1 |

# %%
two_judges = np.array([judge(1, 1, 1)[-1], judge(1, 0, 5)[-1]])  # the last of the samples
two_posteriors = softmax(-((two_judges - 0.66) ** 2) / (2 * 0.1**2))
show_table({"Judge": ["Bayesian", "ignores size"], "Says": two_judges, "Posterior": two_posteriors})

# %% [markdown]
# ### Thousands of judges
#
# The real analysis differs in two ways. First, it has a judge for every point on a grid, all equally probable beforehand. Both powers get the same range, so the prior favours neither.
#
# Second, we do not know $\sigma$: some people are more careful than others. So we average over it, with a prior that expects errors of roughly 0.05. A smaller squared error still means a higher likelihood. With twelve answers, halving (0.005 + squared error) makes them 128 times as likely.
#
# <details><summary><b>The formula</b></summary>
#
# Give $\sigma^2$ lesson 7's inverse-gamma prior, with shape 1 and scale 0.0025. Averaging over it leaves, for $n$ answers,
#
# $$p(\text{answers} \mid \text{judge}) \;\propto\; (0.005 + \text{squared error})^{-(n/2 + 1)}.$$
#
# </details>
#
# We measure errors in probability, because answers of 0 and 100% have infinite log odds. The likelihood takes those answers as exact, although `simulate` makes them by cutting off the noise. A skipped question adds nothing.

# %%
# The grid of judges, and what each says for each sample (click to see the code)
powers = np.arange(-6, 25) / 12  # from -0.5 to 2
boldnesses = 2 ** (np.arange(-21, 29) / 7)  # from 1/8 to 16, in equal ratios
grid = np.meshgrid(powers, powers, boldnesses, indexing="ij")  # every combination of the three


def ask_every_judge():
    """A table of [sample, strength power, size power, boldness]."""
    says = judge(*(each[..., None] for each in grid))
    return np.moveaxis(says, -1, 0).copy()


says_by_sample = ask_every_judge()


# %%
def log_likelihood(person, predictions=None):
    """For every judge at once. A skipped answer is NaN, "not a number"."""
    predictions = says_by_sample if predictions is None else predictions
    answered = np.flatnonzero(np.isfinite(person))
    squared_error = sum((predictions[sample] - person[sample]) ** 2 for sample in answered)
    return -(len(answered) / 2 + 1) * np.log(0.005 + squared_error)


def over_powers(log_fit):
    """The posterior over [strength power, size power], with boldness summed out."""
    return softmax(log_fit).sum(axis=2)


# %% [markdown]
# For 1992 we have only the twelve medians, so we fit them as if they came from one typical person, and do the same with the medians of everyone in the class. Each power is reported as a posterior mean, with a 90% credible interval in brackets. The maps leave out boldness, by adding up the posterior over all its values.

# %%
# Figure: the posterior for the class (click to see the drawing code)
power_edges = np.append(powers - 1 / 24, powers[-1] + 1 / 24)
strength_leads = (1 + np.sign(powers[:, None] - powers)) / 2  # a tie counts half


def summarise(belief):
    """A row for each power: its mean, and the ends of its 90% interval."""
    each_power = np.array([belief.sum(axis=1), belief.sum(axis=0)])
    ends = [np.interp([0.05, 0.95], [0, *each.cumsum()], power_edges) for each in each_power]
    return np.column_stack([each_power @ powers, ends])


def say_powers(summary):
    words = "strength power {} (90% interval {} to {}), size power {} ({} to {})"
    return words.format(*map(say_number, summary.ravel()))


def map_powers(ax, belief, title=None):
    diagonal(ax, -0.5, 2)
    contours(ax, powers, powers, belief.T, "posterior", "posterior")
    dots(ax, 1, 1, "prediction", "Bayesian", marker="*", size=17)
    x, y = ("Strength power", -0.55, 2.05), ("Size power", -0.55, 2.05)
    set_axes(ax, x, y, title, xticks=[0, 1, 2], yticks=[0, 1, 2])


class_belief = over_powers(log_likelihood(class_medians))
belief_1992 = over_powers(log_likelihood(medians_1992))


def draw_class(left, right):
    map_powers(left, class_belief, short_name.capitalize())
    map_powers(right, belief_1992, "The medians of 1992")
    for ax in (left, right):
        write(ax, [0.1, 1.3], [1.9, -0.42], ["size counts more", "strength counts more"], size=11)
    found = say_powers(summarise(class_belief))
    if np.nanmedian(class_medians) <= 0.5:
        found = "half or more of the medians do not favour heads, so the powers mean little"
    return f"For {whose}: {found}. 1992: {say_powers(summarise(belief_1992))}."


figure(draw_class, panels=2, height=3.8)

# %% [markdown]
# Darker regions are more probable. On the diagonal the powers are equal, and the 1992 posterior lies far below it. Where is yours, and how close did you get by hand? (One that presses against the edge has been cut short by our grid.)
#
# Griffin and Tversky reported 0.81 for strength and 0.31 for sample size, from least squares on logarithms. That method gives 1.02 and 0.17 on their printed medians, so we could not reproduce their figures. All three analyses say that strength counts for far more.
#
# These maps show how well twelve numbers pin down one judge. They know nothing of how many people lie behind the medians, and would stay about this wide with a thousand. To learn about the class, we need its members.
#
# ## One person at a time
#
# A typical person may resemble nobody. Half a class of Bayesians and half who ignore sample size could give middling medians. So we fit everyone separately, which [lesson 13](13_hierarchical_bayes.ipynb) calls no pooling.
#
# Someone who always says 100, or who reads the scale backwards, has no powers to measure, yet the grid would still offer some. So we **set aside** anyone who gives three or more answers and never varies them, or whose answers fit "always 50" better than they fit our judges. They still count in the medians, but in no other summary of the powers.

# %%
# Fit each person (click to see the code; large classes take a while)
ONE = np.flatnonzero(powers == 1)[0]
ZERO = np.flatnonzero(powers == 0)[0]
BOLDNESS_ONE = np.flatnonzero(boldnesses == 1)[0]
models = {
    "Bayesian": np.s_[ONE, ONE, BOLDNESS_ONE],
    "timid or bold Bayesian": np.s_[ONE, ONE, :],
    "strength only": np.s_[ONE, ZERO, :],
    "both powers free": np.s_[:, :, :],
}
baselines = {"always says 50%": np.full(12, 0.5), "says the share of heads": (1 + strength) / 2}
model_names = [*models, *baselines]


def analyse(person):
    """The posterior over the powers, and the posterior over the six models."""
    log_fit = log_likelihood(person)
    best = log_fit.max()
    fit = np.exp(log_fit - best)
    dull = [np.exp(log_likelihood(person, each) - best) for each in baselines.values()]
    marginals = np.array([*(fit[part].mean() for part in models.values()), *dull])
    return fit.sum(axis=2) / fit.sum(), marginals / marginals.sum()


def is_set_aside(person, model_belief):
    given = person[np.isfinite(person)]
    return (len(given) >= 3 and np.ptp(given) == 0) or model_belief[4] > model_belief[3]


def fit_each(people):
    """For each person: the two mean powers, the models' posterior, P(strength leads), and kept."""
    results = []
    for person in people:
        belief, model_belief = analyse(person)
        means, leads = summarise(belief)[:, 0], np.sum(belief * strength_leads)
        results.append((means, model_belief, leads, not is_set_aside(person, model_belief)))
    return [np.array(column) for column in zip(*results, strict=True)]


person_means, person_models, strength_first, kept = fit_each(answers)
verdicts = {
    "strength counts for more (probability over 0.9)": kept & (strength_first > 0.9),
    "sample size counts for more (probability over 0.9)": kept & (strength_first < 0.1),
    "cannot tell": kept & (strength_first >= 0.1) & (strength_first <= 0.9),
    "set aside": ~kept,
}
show_table({f"In {whose}": list(verdicts), "People": [each.sum() for each in verdicts.values()]})

# %% [markdown]
# For comparison, strength had the larger fitted power for 30 of Griffin and Tversky's 35 students. That count had no place for "cannot tell".
#
# ### The result for the class
#
# Now average the posterior means of the people we kept, if they answered at least six questions. This interval comes from how much people differ, so it narrows as the class grows. It is the one to report.


# %%
# The average person (click to see the code)
def average_person(means):
    """A row for each power: the average over people, and its 90% interval from Student's t."""
    average, count = means.mean(axis=0), len(means)
    margin = stdtrit(count - 1, 0.95) * means.std(axis=0, ddof=1) / np.sqrt(count)
    return np.c_[average, average - margin, average + margin]


counted = kept & (np.isfinite(answers).sum(axis=1) >= 6)
if counted.sum() < 2:
    print("An average needs two or more people. The explorer below gives each person's result.")
else:
    print(f"The average of {counted.sum():,} people in {whose}:")
    print(say_powers(average_person(person_means[counted])))

# %% [markdown]
# The simulated class was drawn from a population with average powers of 0.90 and 0.35. Even a huge class would not give exactly those, because estimates from twelve noisy answers tend to run a little high. So allow about 0.1 for the method, however narrow the interval.
#
# ### Explorer: meet the participants
#
# Person 0 stands for the medians. The small dots are people's posterior means (up to the first 100).
#
# > **Predict first.** Will one person's posterior be wider or narrower than the one for the medians?

# %%
# Explorer: meet the participants (click to see the drawing code)
people, says_by_sample = latest_answers(), ask_every_judge()  # in case you have changed the model
medians, lowest_answer = medians_of(people), np.nanmin(people)
first_means, _, _, first_kept = fit_each(people[:100])


def draw_person(left, right, number):
    person = people[number - 1] if number else medians
    belief, model_belief = analyse(person)
    name = f"Person {number:,} of {whose}" if number else f"The medians of {whose}"
    if len(people) == 1:
        name = f"For {whose}"
    curve(left, places[groups], judge(1, 1, 1)[groups], "prediction", "Bayes' rule")
    dots(left, places, person, class_role, "answers")
    label_samples(left, lowest_answer)
    left.set_title(short_name.capitalize())
    dots(right, *first_means[first_kept].T, "posterior", "each person", size=4)
    map_powers(right, belief)
    if is_set_aside(person, model_belief):
        return f"{name}: set aside. These answers do not follow the samples, so ignore the map."
    return (
        f"{name}: {say_powers(summarise(belief))}. The probability that strength counts for more is "
        f"{say_probability(np.sum(belief * strength_leads), digits=2)}."
    )


explore(
    draw_person,
    {"number": slider("Person", 0, len(answers), value=0)},
    panels=(1.5, 1),
    height=3.8,
)

# %% [markdown]
# 1. Step through the people with the arrow keys. Whose posterior is widest, and what do their answers look like?
# 2. Does anyone's posterior cover the Bayesian's star? Must that person's answers lie on the lines for Bayes' rule?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Wide posteriors come from erratic answers, from skipped questions, or from answers so near 50% or 100% that the powers make little difference. Medians smooth out noise, so theirs is usually narrower.
# 2. The first depends on your data. But their answers need not lie on the lines, because the map leaves out boldness. Someone can weigh strength and sample size exactly as Bayes' rule does, and still be too timid or too bold throughout.
#
# </details>

# %% [markdown]
# ## Can we trust the method?
#
# Our code would print powers even if it had a bug, or if twelve questions were too few. The test is **parameter recovery**: simulate someone whose parameters you know, hide them, and see whether the method finds them.
#
# ### Explorer: hide and seek
#
# > **Predict first.** If the answers get noisier, will the method become confidently wrong, or merely unsure?


# %%
# Explorer: hide and seek (click to see the drawing code)
says_by_sample = ask_every_judge()  # in case you have changed the model


def draw_hidden(left, right, strength_power, size_power, boldness, noise, seed):
    exact = judge(strength_power, size_power, boldness)
    person = simulate(strength_power, size_power, boldness, noise, np.random.default_rng(seed))
    belief = over_powers(log_likelihood(person))
    curve(left, places[groups], exact[groups], "neutral", "without noise", linewidth=1.5)
    dots(left, places, person, "neutral", "answers")
    label_samples(left, 0)
    left.set_title("A simulated person")
    map_powers(right, belief)
    dots(right, strength_power, size_power, "neutral", "truth", marker="X", size=13)
    return (
        f"The true powers are {strength_power:.2f} and {size_power:.2f}. "
        f"The method finds {say_powers(summarise(belief))}."
    )


explore(
    draw_hidden,
    {
        "strength_power": slider("True strength power", 0, 1.5, step=0.05, value=0.8),
        "size_power": slider("True size power", 0, 1.5, step=0.05, value=0.3),
        "boldness": slider("True boldness", 0.2, 6, step=0.1, value=2.5),
        "noise": ladder("Noise σ", [0.01, 0.02, 0.05, 0.1, 0.2], value=0.05),
        "seed": slider("Simulation number", 1, 20, value=1),
    },
    panels=(1.5, 1),
    height=3.45,
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Raise the noise to 0.2, and try several simulations. What happens to the posterior?
# 2. Make a Bayesian, with both powers and the boldness at 1. Does the method wrongly accuse her of neglecting sample size?
# 3. Set the size power to 1.50 and the boldness to 6.0. Why does recovery fail?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It spreads out, and usually still covers the truth. The method knows when it does not know.
# 2. No: the posterior sits around the Bayesian's star. So a low size power in real data is not something that the method makes up.
# 3. Every answer is near 100%, and a great many judges would say that. This is a **ceiling effect**. Only different questions, with weaker evidence, could cure it.
#
# </details>
#
# One success could be luck. Here are sixty simulated people, with a noise of 0.05. If the method is honest, about nine in ten of its 90% intervals should hold the truth.


# %%
# Figure: recovering sixty simulated people (click to see the code)
def recover(count, rng):
    truths = rng.uniform(0, 1.2, (count, 2))
    # Keep everyone off the ceiling and the floor for a middling sample: strength 0.3, size 8.
    levels = rng.uniform(1.5, 3, count) / (0.3 ** truths[:, 0] * 8 ** truths[:, 1])
    people = simulate(truths[:, :1], truths[:, 1:], levels[:, None], 0.05, rng)
    return truths, np.array([summarise(over_powers(log_likelihood(each))) for each in people])


true_powers, recovered = recover(60, np.random.default_rng(1))


def draw_recovery(left, right):
    reports = []
    for column, (ax, name) in enumerate([(left, "strength power"), (right, "size power")]):
        truth, (mean, low, high) = true_powers[:, column], recovered[:, column].T
        diagonal(ax, -0.1, 1.3, "perfect recovery")
        segments(ax, truth, low, truth, high, "posterior", "90% interval", alpha=0.5)
        dots(ax, truth, mean, "posterior", "posterior mean", size=6)
        set_axes(ax, (f"True {name} (simulated)", -0.1, 1.3), (f"Inferred {name}", -0.55, 2.05))
        held, r = np.sum((low <= truth) & (truth <= high)), np.corrcoef(truth, mean)[0, 1]
        reports.append(f"{held} of 60 times for the {name} (r = {r:.2f})")
    return f"The interval holds the truth {reports[0]}, and {reports[1]}."


figure(draw_recovery, panels=2)

# %% [markdown]
# The intervals pass, though the means run a little high for the larger powers. But these people were made by the model itself. Recovery shows that we can measure the powers *if* the model is right, and cannot show that it is.
#
# ## Which model?
#
# Do we need three free parameters? Compare six accounts. The last two are dull baselines.
#
# | Model | Strength power | Size power | Boldness |
# | :-- | :-- | :-- | :-- |
# | Bayesian | 1 | 1 | 1 |
# | timid or bold Bayesian | 1 | 1 | free |
# | strength only | 1 | 0 | free |
# | both powers free | free | free | free |
# | always says 50% | – | – | 0 |
# | says the share of heads (80% for 4 in 5) | – | – | – |
#
# The most flexible judge can always fit at least as well as the three above it. So, as in lesson 8, we score each model by its marginal likelihood: the likelihood *averaged* over all the judges that it allows. A model pays for every setting that fits badly. With equal priors, normalising the six marginal likelihoods gives each model's posterior probability. We also count the people that each model suits best, leaving out those set aside.

# %%
winners = np.bincount(person_models[kept].argmax(axis=1), minlength=6)
print(f"Models for {whose}")
show_table(
    {
        "Model": model_names,
        "Posterior (medians)": analyse(class_medians)[1],
        "People it suits best": winners,
        "Posterior (1992)": analyse(medians_1992)[1],
    }
)

# %% [markdown]
# For 1992, both Bayesian models are ruled out, and "strength only" wins with 0.948. That does not mean that people ignore sample size. Its effect is small, and twelve medians are too few to pay for two more parameters. The share of heads comes within 0.04 of ten medians, but says 100% for the two samples with no tails.
#
# Our priors matter too. Allow wilder powers, and the flexible model pays more. Expect errors of 0.02 in place of 0.05, and the 1992 interval for the size power becomes 0.05 to 0.36, which leaves out 0.
#
# In your data, do the medians and the individuals pick the same winner? They need not: one person's noisy answers may not justify extra parameters that the smoother medians can.
#
# ## Where the model fails
#
# The best of six models can still be a poor one. A good check is to ask the fitted model for new answers, and look for ways in which they differ from the data. Here each person's best-fitting judge answers again, with as much noise as that person showed.


# %%
# The data against the fitted model's answers (click to see the code)
def answer_again(person, rng):
    best = np.unravel_index(log_likelihood(person).argmax(), grid[0].shape)
    noise = np.sqrt(np.nanmean((says_by_sample[:, *best] - person) ** 2))
    again = simulate(*(each[best] for each in grid), noise, rng)
    return np.where(np.isfinite(person), again, np.nan)


def habits(table):
    percent = np.round(100 * table[np.isfinite(table)])
    return [np.mean(each) for each in (percent % 5 == 0, percent == 50, percent < 50)]


replay_rng = np.random.default_rng(2)
replayed = np.array([answer_again(person, replay_rng) for person in answers[:100]])
print(f"Shares of all answers, for up to the first 100 people in {whose}")
show_table(
    {
        "Answer": ["a multiple of 5", "exactly 50", "below 50"],
        "In the data": habits(answers[:100]),
        "From the fitted model": habits(replayed),
    },
    digits=2,
)

# %% [markdown]
# For the simulated class the columns should roughly agree, since the model made both. With real people, look for three failures.
#
# - **Round numbers.** The model has no liking for 60 or 75 over 61 or 74.
# - **"I don't know."** Someone may say 50 to decline the question. The model reads it as a measured judgement.
# - **Answers below 50.** Every sample favours heads, so the model can produce these only by noise. Several from one person suggest a misread question.
#
# There is a deeper limit too. The powers *describe* how people weigh evidence, and do not explain why. And if your participants had read lesson 3, you may have measured your teaching.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The answers do not depend on which data you loaded.
#
# ### Exercise 1: one judgement by hand
#
# A judge has a strength power of 1, a size power of 0.5 and a boldness of 2. What probability does she give for 7 heads and 2 tails?

# %%
# BEGIN SOLUTION
her_log_odds = 2 * (5 / 9) * 9**0.5 * np.log(1.5)
her_probability = 1 / (1 + np.exp(-her_log_odds))
# END SOLUTION
check("17-judgement", her_probability)

# %% [markdown] tags=["solution"]
# **Solution.** The strength is 5/9, and $9^{0.5} = 3$. The log odds are 2 × 5/9 × 3 × 0.405 = 1.35, and the sigmoid gives 0.794.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "17-judgement",
    her_probability,
    hint="Find the strength and the sample size, then the log odds, then the probability.",
    praise="She is less sure than Bayes' rule, although her boldness is above 1.",
    mistakes=[
        (her_log_odds, "Those are the log odds. Pass them through the sigmoid."),
        (np.exp(her_log_odds), "Those are the odds. Turn them into a probability."),
        (sigmoid(her_log_odds * 7 / 5), "Strength is the lead over N, not the share of heads."),
        (sigmoid(her_log_odds / 2), "You have left out her boldness."),
        (sigmoid(5 * np.log(1.5)), "That is Bayes' answer. Use her own three parameters."),
        (sigmoid(10 / 3 * np.log10(1.5)), "That used logs to base 10. Use ln, which is np.log."),
        (sigmoid(10 / 3), "You have left out the factor of log 1.5."),
    ],
)

# %% [markdown]
# ### Exercise 2: a power from two answers
#
# Someone says 0.60 for 2 heads and 1 tail, and 0.65 for 6 heads and 3 tails. The samples have the same strength. If her answers have no noise, what is her size power? Keep four digits in your working. (If $3^x = y$, then $x = \log y / \log 3$.)

# %%
# BEGIN SOLUTION
growth = np.log(0.65 / 0.35) / np.log(0.6 / 0.4)
her_size_power = np.log(growth) / np.log(3)
# END SOLUTION
check("17-two-answers", her_size_power)

# %% [markdown] tags=["solution"]
# **Solution.** Her log odds are 0.4055 and 0.6190. Boldness and strength cancel in their ratio, 1.527, which must equal 3 raised to the size power. So the power is log 1.527 / log 3 = 0.385.

# %% tags=["key"]
answer_key(
    "17-two-answers",
    her_size_power,
    hint="Turn both answers into log odds, and divide one by the other. What cancels?",
    praise="Holding strength fixed isolates sample size: that is the logic of the design.",
    mistakes=[
        (growth, "That is how much her log odds grew. What power of 3 gives it?"),
        (np.log(65 / 60) / np.log(3), "You compared probabilities. The powers act on log odds."),
        (np.log(26 / 21) / np.log(3), "You compared odds. The powers act on log odds."),
        (growth / 3, "Sample size is raised to the power, not multiplied by it."),
    ],
)

# %% [markdown]
# ### Exercise 3: score a model
#
# Each model allows some judges, all equally probable beforehand. The arrays `first` and `second` hold the likelihoods (not their logs) of one person's answers under each model's judges. Write a function that returns the Bayes factor for the first model over the second.


# %%
def bayes_factor(first, second):
    # BEGIN SOLUTION
    return first.mean() / second.mean()
    # END SOLUTION


check("17-bayes-factor", bayes_factor)

# %% [markdown] tags=["solution"]
# **Solution.** A marginal likelihood is the sum of prior × likelihood. With equal priors, that is the mean. A Bayes factor is the ratio of two of them.

# %% tags=["key"]
answer_key(
    "17-bayes-factor",
    bayes_factor,
    trials=[
        ([0.4, 0.2], [0.9, 0.05, 0.01, 0.04]),
        ([0.1, 0.7, 0.4], [0.15]),
        ([0.02, 0.0, 0.31, 0.02, 0.05], [0.6, 0.1, 0.95]),
    ],
    hint="Find each model's marginal likelihood, and divide.",
    praise="A model with the single best judge can still lose.",
    mistakes=[
        (lambda a, b: a.max() / b.max(), "Comparing best fits lets flexibility go unpunished."),
        (lambda a, b: a.sum() / b.sum(), "Adding favours whichever model has more judges."),
        (lambda a, b: b.mean() / a.mean(), "The first model belongs on top."),
        (lambda a, b: a.prod() / b.prod(), "Judges are alternatives: do not multiply them."),
    ],
)

# %% [markdown]
# ### Exercise 4: design the next study
#
# You have time for one more question, and want to tell a Bayesian from a "strength only" judge with a boldness of 5. You could show **4 heads and 1 tail**, **2 heads and 0 tails**, **12 heads and 8 tails**, or **55 heads and 45 tails**.
#
# For each sample there is a gap between the two judges' probabilities. What is the largest gap, as a positive number? (`judge` knows only the original twelve samples, so use the formula.)

# %%
# BEGIN SOLUTION
new_leads, new_sizes = np.array([3, 2, 4, 10]), np.array([5, 2, 20, 100])
bayesian_odds, other_odds = 1.5**new_leads, 1.5 ** (5 * new_leads / new_sizes)
gaps = abs(bayesian_odds / (1 + bayesian_odds) - other_odds / (1 + other_odds))
largest_gap = gaps.max()
# END SOLUTION
check("17-design", largest_gap)

# %% [markdown] tags=["solution"]
# **Solution.** For 55 heads and 45 tails, the Bayesian says 0.983 and the other judge 0.551, a gap of 0.432. For 4 heads and 1 tail they agree exactly, so that question would be wasted. Ask where your theories disagree.

# %% tags=["key"]
answer_key(
    "17-design",
    largest_gap,
    hint="For each sample, work out both judges' probabilities, and subtract.",
    praise="A large, weak sample pulls the two theories furthest apart.",
    mistakes=[
        (0.0, "They agree exactly for 4 heads and 1 tail. Try the other samples."),
        (gaps[1], "That is the gap for 2 heads. Another sample separates them more."),
        (gaps[2], "That is the gap for 12 heads. Another sample separates them more."),
        (9.5 * np.log(1.5), "That is a gap in log odds. Compare the probabilities."),
        (1.5**10 / (1 + 1.5**10) - sigmoid(0.1 * np.log(1.5)), "You have left out the boldness."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Write the result of your study in three sentences: what you found, how sure you are, and what could make it wrong. Then suppose that a critic says, "Your participants are perfect Bayesians. They just did not believe that the coin's bias was exactly 3 in 5." How could you test that?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** A good report gives both powers with their intervals, says how many people show the pattern, and names the participants and what they already knew. The critic has a real model: a Bayesian who is unsure of the bias (lesson 4) is less impressed by 19 heads in 33 than by 5 in 5. Write it down, add it to the comparison, and find samples on which it disagrees with our judge. Or let people watch the coins being made, and see whether the size power rises.

# %% [markdown]
# ## Recap
#
# - A model of judgement plus a model of noise gives a likelihood. From there, learning about a person is ordinary Bayesian inference.
# - Report a posterior, and look at individuals as well as the class.
# - Before you trust a method, recover known parameters with it. Before you trust a model, compare it with rivals and look for what it misses.
# - In 1992, strength counted for far more than sample size. You now have the means to check that for yourself.
#
# Every lesson has had the same steps: state the hypotheses, the prior and the likelihood, work out what follows, and set it beside what people do. Choose any lesson's model, and ask what experiment would embarrass it.
#
# ### Further reading
#
# - Griffin, D., & Tversky, A. (1992). The weighing of evidence and the determinants of confidence. *Cognitive Psychology*, 24, 411–435.
# - Wilson, R. C., & Collins, A. G. E. (2019). Ten simple rules for the computational modeling of behavioral data. *eLife*, 8, e49547.
