# %% [markdown]
# # 7. Means, rates and variances
#
# **Why does memory pull every experience towards the usual one?**
#
# Wait for a flash of light, then show how long you waited. If recent waits were long, you will overshoot. If they were short, you will undershoot. That looks like a flaw in memory, but it may be the best that a noisy memory can do.
#
# In lesson 5, a prior about a coin acted like flips that you had already seen. This lesson uses that one idea three more times, to learn how large something is, how often it happens, and how much it varies.
#
# By the end of this lesson you will be able to:
#
# - combine a prior and a noisy measurement in a precision-weighted average;
# - explain why remembered durations shrink towards the mean;
# - learn a rate from counts, and predict the next count;
# - learn a variance, and say what changes when the mean is unknown too.
#
# *Two parts of about 60 minutes, one for each of two classes. Builds on [lesson 4](04_estimating_theta.ipynb) and [lesson 5](05_conjugate_priors.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np
from scipy.special import factorial, stdtrit

from bayescog_helpers import (
    Gamma,
    InverseGamma,
    Normal,
    bayes_curves,
    check,
    contours,
    curve,
    diagonal,
    dots,
    explore,
    figure,
    grouped_bars,
    guide,
    headroom,
    ladder,
    load_data,
    posterior,
    say_count,
    say_probability,
    segments,
    set_axes,
    shade,
    show_source,
    show_table,
    slider,
    write,
)

# %% [markdown]
# ## Part 1: how long was that?
#
# You click a button, and a moment later a dot flashes. Your task is to hold the button down for just as long as you waited. You have done this many times today, and the waits have mostly been close to 600 milliseconds (ms).
#
# This one felt like 750 ms. But your inner stopwatch is unreliable, and is often out by 100 ms. (These numbers are illustrative. Real ones come later.)
#
# > **Predict first.** To be as close as possible, for how long should you hold the button: 750 ms, 600 ms, or something in between? Write down a number.

# %% [markdown]
# ## The model
#
# We need a way to say "about 600, give or take 50". The **Normal distribution** is the familiar bell curve. Its **mean** is the centre of the bell. Its **standard deviation** (SD) is the width: about two thirds of the probability lies within one SD of the mean. The **variance** is the SD squared.
#
# **Hypotheses.** Each possible true duration, $\mu$ ("mu"), is a hypothesis.
#
# **Prior.** Today's waits follow a Normal with mean $\mu_0 = 600$ and SD $\sigma_0 = 50$ ($\sigma$ is "sigma"). Here $\exp(z)$ is $e^z$:
#
# $$p(\mu) \propto \exp\left(-\frac{(\mu - \mu_0)^2}{2\sigma_0^2}\right).$$
#
# In words: the further $\mu$ is from $\mu_0$, the less probable it is.
#
# **Likelihood.** Your stopwatch gives a reading $x$, which is the truth plus Normal noise with SD $\sigma = 100$:
#
# $$p(x \mid \mu) \propto \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right).$$
#
# One more term will keep the sums short. The **precision** of a Normal is 1 / variance, so a narrow bell has a high precision. We write it $\tau$ ("tau"): $\tau_0 = 1/\sigma_0^2$ for the prior, and $\tau = 1/\sigma^2$ for a reading. Take care: a Beta's precision was $a + b$. Both say how firm a belief is, but the formulas differ.

# %% [markdown]
# ### A bell times a bell is a bell
#
# Multiply this prior by this likelihood, and the posterior is another Normal. So the prior is conjugate, as the Beta was in lesson 5. The posterior's precision $\tau_1$ and mean $\mu_1$ are
#
# $$\tau_1 = \tau_0 + \tau, \qquad \mu_1 = \frac{\tau_0\, \mu_0 + \tau\, x}{\tau_0 + \tau}.$$
#
# **Precisions add.** And the posterior mean is a **precision-weighted average**: each source gets a say in proportion to its precision. This is the sum behind the stranger in the fog, in [Start here](00_start_here.ipynb).
#
# <details><summary><b>The algebra, which you can skip</b></summary>
#
# To multiply two powers of $e$, add their exponents. Leaving aside the $-\tfrac{1}{2}$ that they share, we open the brackets and collect the terms in $\mu$:
#
# $$\tau_0 (\mu - \mu_0)^2 + \tau (x - \mu)^2 = (\tau_0 + \tau)\,\mu^2 - 2\,(\tau_0 \mu_0 + \tau x)\,\mu + \text{terms without } \mu.$$
#
# A single bell with mean $\mu_1$ and precision $\tau_1$ would give $\tau_1 \mu^2 - 2\,\tau_1 \mu_1\, \mu$, plus terms without $\mu$. That is the same pattern. Matching the $\mu^2$ terms gives $\tau_1$, and matching the $\mu$ terms gives $\mu_1$.
#
# </details>

# %% [markdown]
# ### One reading, by hand
#
# | Source | Says | SD | Precision | Share of the precision |
# | :-- | --: | --: | --: | --: |
# | prior | 600 | 50 | 1 / 50² = 0.0004 | 0.8 |
# | reading | 750 | 100 | 1 / 100² = 0.0001 | 0.2 |
# | posterior | 0.8 × 600 + 0.2 × 750 = **630** | 1 / √0.0005 = **44.7** | 0.0005 | 1 |
#
# You should hold the button for 630 ms. The pull towards the prior mean is lesson 5's **shrinkage**.
#
# Here is another way to see it. The prior has four times the precision of a reading, so it acts like *four earlier readings* of 600. The plain average of 600, 600, 600, 600 and 750 is 630. The prior is data that you have already seen.
#
# With $N$ independent readings of the same duration, each adds its own $\tau$. Together they act like one reading at their average, with precision $N\tau$.


# %%
def update_mean(prior, reading, noise_sd, readings=1):
    """The posterior, after a number of `readings` whose average is `reading`."""
    prior_precision = 1 / prior.sd**2
    data_precision = readings / noise_sd**2
    precision = prior_precision + data_precision
    mean = (prior_precision * prior.mean + data_precision * reading) / precision
    return Normal(mean, sd=1 / np.sqrt(precision))


duration_belief = update_mean(Normal(600, sd=50), reading=750, noise_sd=100)
print(f"By formula: mean {duration_belief.mean:.1f}, SD {duration_belief.sd:.1f}")

# %% [markdown]
# ### The same answer on a grid
#
# You need not take the algebra on trust. As in lesson 4, list many hypotheses, multiply prior by likelihood for each, and normalise. (`.pdf` gives the height of a bell, and `posterior` multiplies and normalises.)


# %%
def mean_and_sd(grid, probabilities):
    mean = np.sum(grid * probabilities)
    return mean, np.sqrt(np.sum((grid - mean) ** 2 * probabilities))


durations = np.linspace(0, 1500, 1501)
on_duration_grid = posterior(Normal(600, sd=50).pdf(durations), Normal(durations, sd=100).pdf(750))
print("On a grid:  mean {:.1f}, SD {:.1f}".format(*mean_and_sd(durations, on_duration_grid)))

# %% [markdown]
# ### Explorer: a tug of war
#
# The prior pulls one way, and the reading pulls the other. The likelihood is scaled to the same area as the other two curves.
#
# > **Predict first.** Suppose that the wait had felt like 1,000 ms, wildly at odds with your prior. Should the conflict leave you *less sure* than a reading of 750 did?


# %%
# Explorer: a tug of war (click to see the drawing code)
def draw_tug(ax, prior_mean, prior_sd, reading, noise_sd, readings):
    before = Normal(prior_mean, prior_sd)
    fit = Normal(reading, noise_sd / np.sqrt(readings))
    after = update_mean(before, reading, noise_sd, readings)
    for bell, role in [(before, "prior"), (fit, "likelihood"), (after, "posterior")]:
        x = bell.mean + bell.sd * np.linspace(-4, 4, 81)  # so that a narrow bell keeps its peak
        curve(ax, x, bell.pdf(x), role, role, tint=bell is after)
    top = headroom(after.pdf(after.mean), least=0.012)
    set_axes(ax, ("True duration μ (ms)", 100, 1400), ("Density", 0, top))
    share, worth = 100 * (after.sd / fit.sd) ** 2, (noise_sd / prior_sd) ** 2
    return (
        f"The posterior has mean {after.mean:.0f} ms and SD {after.sd:.1f} ms. The data get "
        f"{share:.3g}% of the say. Counted in readings, the prior is worth {worth:.3g}."
    )


explore(
    draw_tug,
    {
        "prior_mean": slider("Prior mean", 500, 1000, step=10, value=600),
        "prior_sd": slider("Prior SD", 20, 150, step=5, value=50),
        "reading": slider("Reading (average)", 500, 1000, step=10, value=750),
        "noise_sd": slider("Noise SD", 20, 150, step=5, value=100),
        "readings": slider("Readings taken", 1, 20, value=1),
    },
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Move the reading to 1,000. What happens to the posterior's mean, and to its SD?
# 2. Find two ways to put the posterior exactly halfway, at 675, without moving the prior.
# 3. Can you make the posterior wider than the prior, or wider than the likelihood?
#
# <details><summary><b>Answers</b></summary>
#
# 1. The mean moves to 680, but the SD stays at 44.7. The posterior's precision does not depend on what the reading *says*. This model cannot be puzzled, and we shall come back to that.
# 2. Lower the noise SD to 50, or take 4 readings. Halving the noise is worth four times the data.
# 3. No. Precisions add, so two uncertain sources together are always surer than either alone.
#
# </details>

# %% [markdown]
# ### Why it pays to be biased
#
# An observer who shrinks is **biased**, in the everyday sense and not a coin's: she overshoots short waits and undershoots long ones, day after day. Would she do better simply to report her stopwatch, or to ignore it? Simulate 100,000 waits, and measure each policy by its **typical error**, or root mean square error (RMSE): square the errors, average them, and take the square root.


# %%
def typical_error(errors):
    return np.sqrt(np.mean(errors**2))


rng = np.random.default_rng(7)
waits = rng.normal(600, 50, size=100_000)
stopwatch = rng.normal(waits, 100)
shrunk = update_mean(Normal(600, sd=50), stopwatch, noise_sd=100).mean

print(f"Report the reading:        typical error {typical_error(stopwatch - waits):.0f} ms")
print(f"Always report 600:         typical error {typical_error(600 - waits):.0f} ms")
print(f"Report the posterior mean: typical error {typical_error(shrunk - waits):.0f} ms")

# %% [markdown]
# Shrinking beats both, though with so noisy a stopwatch the prior does most of the work. An extreme reading is more often an ordinary wait with a lot of noise than an extreme wait, so discounting it is usually right.
#
# That holds only while her prior is right. If the waits moved to 900 ms, she would fall short by 0.8 × 300 = 240 ms on average, and do worse than her stopwatch.

# %% [markdown]
# ## What people do
#
# Acerbi, Wolpert and Vijayakumar (2012) gave this task to four people, one of them an author, for thousands of trials with feedback. In a **short block** of trials, the wait was one of six intervals from 450 to 825 ms. In a **long block**, it was one of six from 750 to 1,125 ms.
#
# > **Predict first.** An interval of 750 ms occurs in both blocks. In which will people reproduce it as longer, and by how much?

# %%
timing = load_data("acerbi_durations")
shared = timing[timing.interval == 750]
show_table(
    {"Block": shared.block, "Interval (ms)": shared.interval, "Response (ms)": shared.response},
    digits=0,
)
show_source(timing)

# %% [markdown]
# The same 750 ms comes back as 704 ms among short intervals, and as 854 ms among long ones. Each time it is pulled towards the middle of its block.
#
# To model this, suppose that people have learned each block's mean and SD, and use them as their prior. We cannot see their inner readings. But the readings average out to the true interval, so the *average* response should be the posterior mean for a reading of that size. Only the noise is left unknown.


# %%
def average_response(intervals, noise_sd):
    block_prior = Normal(intervals.mean(), sd=intervals.std())
    return update_mean(block_prior, intervals, noise_sd).mean


# %% [markdown]
# ### Explorer: how noisy is the inner stopwatch?
#
# The model opens with very little noise, so it lies close to the line of perfect memory. The upright strokes reach one **standard error** either side of people's mean: that is how far a mean of so few people typically strays by chance.
#
# > **Predict first.** As you add noise, will the model's lines shift, or tilt? And will one amount of noise suit both blocks?


# %%
# Explorer: how noisy is the inner stopwatch? (click to see the drawing code)
def draw_blocks(ax, short_noise, long_noise):
    # In each of these arrays, the first row is the short block and the second is the long block.
    columns = [timing.interval, timing.response, timing.standard_error]
    x, people, errors = np.reshape(columns, (3, 2, 6))
    model = np.array([average_response(x[0], short_noise), average_response(x[1], long_noise)])
    diagonal(ax, 400, 1175, "perfect memory")
    curve(ax, x, model, "prediction", "model")
    curve(ax, x, people, "data", linewidth=0.6)
    dots(ax, x[0], people[0], "data", "people, short block", error=errors[0])
    dots(ax, x[1], people[1], "data", "people, long block", error=errors[1], filled=False, size=7)
    ticks = range(450, 1200, 150)
    set_axes(ax, ("True interval (ms)", 400, 1175), ("Response (ms)", 400, 1175), xticks=ticks)
    misses = [typical_error(each) for each in model - people]
    return (
        f"The model returns 750 ms as {model[0, 4]:.0f} ms in the short block and "
        f"{model[1, 0]:.0f} ms in the long. It misses people's means by "
        f"{misses[0]:.1f} ms in the short block and {misses[1]:.1f} ms in the long."
    )


explore(
    draw_blocks,
    {
        "short_noise": slider("Noise, short block", 10, 300, step=2, value=40),
        "long_noise": slider("Noise, long block", 10, 300, step=2, value=40),
    },
    height=4,
)

# %% [markdown]
# 1. Push both sliders to the top. What happens to the lines, and why?
# 2. Find the noise that brings each line closest to people. Is it the same for both?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Each line tilts about its block's mean until it is nearly flat. The slope is the reading's share of the say. An observer whose stopwatch is useless should give the same answer every time.
# 2. About 118 ms in the short block, and 142 ms in the long. The model then returns 750 ms as 698 and 853, and the reading gets only about half of the say. But two numbers will always fit better than one. A single noise of 128 ms misses by only 7.0 and 6.8 ms, less than most of the standard errors, so these data do not show that the noise differs.
#
# </details>

# %% [markdown]
# ## Where the model fails
#
# The fit is close, but be careful what you conclude from it.
#
# **The slopes were fitted.** The model predicts a straight line that crosses perfect memory at the block's mean. We chose the noise to get the slope. A person who merely blended each interval with the one before would give the same averages, with no prior at all. A harder test would measure the noise separately, and *predict* the slope.
#
# **People differ, and the prior is not a bell.** The four people's own slopes run from 0.24 to 0.64. Each block held just six intervals. And the posterior mean is best when errors either way cost the same, but this experiment's feedback was lopsided. The authors' own models are richer than ours.
#
# **It cannot be puzzled.** Give our first observer a reading of 3,000 ms. She concludes that the wait was 0.8 × 600 + 0.2 × 3,000 = 1,080 ms, give or take 45: a value that neither her prior nor her stopwatch finds believable. You would conclude that something had changed. That takes a second model, which is the subject of [lesson 8](08_model_selection.ipynb).

# %% [markdown]
# ## Exercises for Part 1
#
# Replace each `...` and run the cell. Give three significant figures, or type the sum. The numbers in these exercises are illustrative.
#
# ### Exercise 1: two senses
#
# A block looks 60 mm wide, and your sight has noise with SD 2 mm. It feels 70 mm wide, and your touch has noise with SD 4 mm. Treat sight as the prior, and touch as the reading. What is the posterior mean of its width, in mm?

# %%
# BEGIN SOLUTION
width = (60 / 2**2 + 70 / 4**2) / (1 / 2**2 + 1 / 4**2)
# END SOLUTION
check("07-two-senses", width)

# %% [markdown] tags=["solution"]
# **Solution.** The precisions are 1/4 and 1/16, so sight gets 0.8 of the say: 0.8 × 60 + 0.2 × 70 = 62 mm. Treating touch as the prior gives the same answer.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "07-two-senses",
    width,
    hint="Turn each SD into a precision, and find each sense's share of the total.",
    praise="Half the noise earns four times the say.",
    mistakes=[
        (65.0, "That is the plain average. Are the two senses equally reliable?"),
        (68.0, "You have given the noisier sense more say. Weight by precision, not by variance."),
        ((60 / 2 + 70 / 4) / (1 / 2 + 1 / 4), "You weighted by 1 / SD. Square the SD first."),
        (60 / 4 + 70 / 16, "You still need to divide by the total precision."),
    ],
)

# %% [markdown]
# ### Exercise 2: measure a mind's noise
#
# In a memory experiment, the lines that a student sees have a mean length of 80 mm and an SD of 12 mm. When she redraws the 100 mm lines from memory, they average 95 mm. Suppose that she has learned the prior, and draws her posterior mean. What is the SD of the noise in her memory, in mm? First find her memory's share of the say.

# %%
# BEGIN SOLUTION
memory_share = (95 - 80) / (100 - 80)
memory_noise_sd = 12 * np.sqrt((1 - memory_share) / memory_share)
# END SOLUTION
check("07-memory-noise", memory_noise_sd)

# %% [markdown] tags=["solution"]
# **Solution.** She goes 15 of the 20 mm from the prior mean to the truth, so her memory gets 0.75 of the say and the prior 0.25. Her memory thus has three times the prior's precision, or a third of its variance: 144 / 3 = 48. The SD is √48 = 6.93 mm. A bias that we can see has measured a noise that we cannot.

# %% tags=["key"]
answer_key(
    "07-memory-noise",
    memory_noise_sd,
    hint="How far from the mean to the truth does she go? So how do the precisions compare?",
    praise="You have used a visible bias to measure an invisible noise.",
    mistakes=[
        (48.0, "That is the variance. The question asks for the SD."),
        (12 * np.sqrt(3), "The shares are swapped. Is her line nearer the truth, or the mean?"),
        (4.0, "The shares give the ratio of the precisions, not the ratio of the SDs."),
        (5.0, "That is her bias. What noise would make such a bias sensible?"),
        (6.0, "That is the SD of her posterior. The question asks about her memory alone."),
    ],
)

# %% [markdown]
# ## Part 2: how often, and how variable?
#
# A mind needs more than sizes. How often does this dog bite? How far can I trust my own stopwatch? The first question asks for a rate, and the second for a variance.
#
# Our data will come from the history of science, but the idea stays the same. Choose a prior with the same form as the likelihood, and the data simply add themselves to the prior's numbers. You need only those rules for adding. The algebra behind them is folded away.

# %% [markdown]
# ## Learning a rate
#
# Bortkiewicz (1898) counted the Prussian soldiers who were kicked to death by horses. Ten corps (large units of the army) over twenty years give 200 records, each the number of deaths in one corps in one year.
#
# **Hypotheses.** The **rate** $\lambda$ ("lambda") is the average number of deaths in a corps in a year.
#
# **Likelihood.** When events strike independently at a steady rate, the count $k$ in one period follows the **Poisson distribution**.
#
# $$P(k \mid \lambda) = \frac{\lambda^k\, e^{-\lambda}}{k!}$$
#
# Here $k!$ is a **factorial**: 3! = 3 × 2 × 1, and 0! = 1. At a rate of 0.6, a year with no deaths has probability $e^{-0.6} = 0.55$. One death has 0.33, and two have 0.10.
#
# **Prior.** The **Gamma distribution** (not lesson 4's Gamma function) is a belief about a positive number, with a long tail to the right. It has two parameters, $a$ and $b$, and its mean is $a / b$.
#
# **The rule.** Deaths add to $a$, and years add to $b$. After $K$ deaths in $N$ records, the posterior is Gamma($a + K$, $b + N$). Its mean is all the deaths over all the years, so in that sum the prior acts like *$a$ deaths already seen in $b$ years*, with no 1 to subtract.
#
# <details><summary><b>The algebra, which you can skip</b></summary>
#
# Multiply the Poisson formula over the $N$ records. The factorials do not involve $\lambda$, so the likelihood is proportional to $\lambda^K e^{-N\lambda}$. The Gamma has just that form. To multiply the two, add the exponents:
#
# $$\underbrace{\lambda^{a-1}\, e^{-b\lambda}}_{\text{Gamma}(a,\ b)} \times \underbrace{\lambda^{K}\, e^{-N\lambda}}_{\text{likelihood}} = \underbrace{\lambda^{a+K-1}\, e^{-(b+N)\lambda}}_{\text{Gamma}(a + K,\ b + N)}.$$
#
# </details>

# %% [markdown]
# ### Three records by hand, then all 200
#
# Start from Gamma(1, 1), a vague prior worth one death in one year. Three records of 1, 0 and 0 deaths give Gamma(1 + 1, 1 + 3) = Gamma(2, 4), whose mean is 0.5.
#
# In code, $a$ is called `shape` and $b$ is called `rate`. (That is the standard name for $b$. Do not confuse it with $\lambda$.)


# %%
def poisson(count, per_year):
    return per_year**count * np.exp(-per_year) / factorial(count)


def update_rate(prior, counts):
    return Gamma(prior.shape + np.sum(counts), rate=prior.rate + len(counts))


kicks = load_data("horse_kicks")
records = np.repeat(kicks.deaths.to_numpy(), kicks.corps_years)  # 109 zeros, 65 ones, and so on
rate_belief = update_rate(Gamma(1, rate=1), records)

print(f"Three records: {update_rate(Gamma(1, rate=1), [1, 0, 0])}")
print(f"All {len(records)} records, with {records.sum()} deaths: {rate_belief}")
print("95% interval for the rate: {:.3f} to {:.3f}".format(*rate_belief.interval(0.95)))
show_source(kicks)

# %% [markdown]
# Check it on a grid. `records[:, None]` turns the records into a column, so `poisson` returns a table with a row for each record and a column for each rate. `.prod(axis=0)` multiplies down the columns.

# %%
from bayescog_helpers import posterior  # again, in case an answer above took this name

rates = np.linspace(0.001, 2, 2000)
rate_likelihood = poisson(records[:, None], rates).prod(axis=0)
on_rate_grid = posterior(Gamma(1, rate=1).pdf(rates), rate_likelihood)

print(f"By formula: mean {rate_belief.mean:.3f}, SD {rate_belief.sd:.3f}")
print("On a grid:  mean {:.3f}, SD {:.3f}".format(*mean_and_sd(rates, on_rate_grid)))

# %% [markdown]
# ### Predicting next year
#
# What is the chance of $k$ deaths in a corps next year? We do not know $\lambda$, so we let every rate make its Poisson prediction, and average the predictions, weighted by the posterior. This is the posterior predictive distribution, as in lesson 4.
#
# For a Gamma($a$, $b$) belief, that average has a formula, called the **negative binomial** distribution. It is easiest to build one count at a time:
#
# $$P(0) = \left(\frac{b}{b+1}\right)^{a}, \qquad P(k + 1) = P(k) \times \frac{a + k}{(k + 1)(b + 1)}.$$
#
# After our three records, $P(0) = (4/5)^2 = 0.64$, and $P(1) = 0.64 \times 2/5 = 0.256$. SciPy calls this distribution `nbinom(a, b / (b + 1))`; see the [appendix](appendix_distributions.ipynb#Negative-binomial). The table is for all 200 records.


# %%
def predict_counts(belief, most):
    """The probabilities of 0, 1, ... `most` events in the next period."""
    a, b = belief.shape, belief.rate
    chances = [(b / (b + 1)) ** a]
    for k in range(most):
        chances.append(chances[k] * (a + k) / ((k + 1) * (b + 1)))
    return np.array(chances)


show_table(
    {
        "Deaths": kicks.deaths,
        "Negative binomial": predict_counts(rate_belief, most=4),
        "Average over the grid": [np.sum(on_rate_grid * poisson(k, rates)) for k in range(5)],
        "Share of the records": kicks.corps_years / len(records),
    }
)

# %% [markdown]
# ### Explorer: from a rate to a forecast
#
# The explorer opens on all 200 records, in a shuffled order that begins 1, 0, 0. Both beliefs about the rate are drawn to the same height, so compare their widths.
#
# The bars compare the full prediction with a short cut: pretend that the posterior mean is the true rate, and use a single Poisson.
#
# > **Predict first.** After only three records, which gives more probability to a disastrous year of four or more deaths: the full prediction, or the short cut?


# %%
# Explorer: from a rate to a forecast (click to see the drawing code)
def draw_rate(left, right, seen, prior_deaths, prior_years):
    before = Gamma(prior_deaths, rate=prior_years)
    after = update_rate(before, np.random.default_rng(9).permutation(records)[:seen])
    x = 5 * np.linspace(0, 1, 200) ** 2  # closer together where the peaks are narrow
    prior, belief = (each.pdf(x) / each.pdf(each.mode) for each in (before, after))
    bayes_curves(left, x, prior, None, belief)
    set_axes(left, ("Rate λ (deaths a year)", 0, 5), ("Density ÷ its peak", 0, 1.05))

    up_to_three = predict_counts(after, most=3), poisson(np.arange(4), after.mean)
    full, short_cut = (np.append(chances, 1 - chances.sum()) for chances in up_to_three)
    grouped_bars(right, (full, "prediction", "full prediction"), (short_cut, "rival", "short cut"))
    dots(
        right, range(5), kicks.corps_years / len(records), "data", "all 200 records", clip_on=False
    )
    disasters = [say_probability(chances[4], 4) for chances in (full, short_cut)]
    clear = max(*full[3:], *short_cut[3:]) + 0.08
    write(right, 4.5, clear + 0.11, disasters[0], "prediction", side="left", weight="bold")
    write(right, 4.5, clear, disasters[1], "rival", side="left", weight="bold")
    set_axes(right, "Deaths next year", ("Probability", 0, 1), xticks=["0", "1", "2", "3", "4+"])
    return (
        f"After {say_count(seen, 'record')}, the belief is Gamma({after.shape:.0f}, "
        f"{after.rate:.0f}), with mean {after.mean:.3f}. The chance of four or more deaths is "
        f"{disasters[0]} in full, and {disasters[1]} by the short cut."
        + (" The prior runs off the right edge." if before.mean + 3 * before.sd > 5 else "")
    )


explore(
    draw_rate,
    {
        "seen": ladder("Records seen", [0, 1, 2, 3, 5, 10, 20, 50, 100, 200], value=200),
        "prior_deaths": slider("Prior deaths (a)", 1, 6, value=1),
        "prior_years": slider("Prior years (b)", 1, 20, value=1),
    },
    panels=2,
)

# %% [markdown]
# 1. Compare the two chances of four or more deaths at 0, 3 and 200 records. Why does the gap close?
# 2. A gloomy general's prior is 6 deaths in 2 years. How far is his posterior mean from ours after 3 records? After 200?
#
# <details><summary><b>Answers</b></summary>
#
# 1. With no records they are 0.0625 and 0.0190; with 3, 0.0067 and 0.0018; with 200, 0.0037 and 0.0036. The full prediction allows for luck *and* for ignorance of the rate. Data remove the ignorance, but never the luck. A learner who settles on one rate too soon underrates disasters.
# 2. After 3 records he says 1.400 to our 0.500. After 200 he says 0.634 to our 0.612. Two imagined years count for little beside 200 real ones.
#
# </details>

# %% [markdown]
# ## Learning a variance
#
# In Part 1 we knew the noise, and learned the mean. Now turn that round. If you measure something whose true value is known, your errors tell you how noisy you are.
#
# In 1798 Henry Cavendish reported 29 measurements of the density of the Earth, as a multiple of the density of water. The modern value is 5.517, so we can ask how noisy his apparatus was.

# %%
cavendish = load_data("cavendish_density")
densities = cavendish.density.to_numpy()
modern_value = 5.517

print(f"Modern value: {modern_value}. Mean of the measurements: {densities.mean():.3f}")
print(f"Sum of squared errors from the modern value: {np.sum((densities - modern_value) ** 2):.3f}")
show_source(cavendish)

# %% [markdown]
# **Hypotheses.** Each possible variance of the noise, $v = \sigma^2$, is a hypothesis.
#
# **Likelihood.** Each measurement $x$ comes from a Normal with the known mean $\mu$. All that matters is the number of measurements, $N$, and the sum $S$ of their squared errors, $(x - \mu)^2$.
#
# **Prior.** The **inverse gamma** is another belief about a positive number, so called because $1/v$ then has a Gamma distribution. It too has parameters $a$ and $b$.
#
# **The rule.** Each measurement adds a half to $a$, and half of its squared error to $b$. The posterior is InverseGamma($a + N/2$, $b + S/2$). So the prior acts like *$2a$ measurements already seen, whose squared errors sum to $2b$*.
#
# <details><summary><b>The algebra, which you can skip</b></summary>
#
# The likelihood is the bell again, but now its height matters too: a wider bell must be lower, to keep an area of 1. That puts $1/\sqrt{v}$, or $v^{-1/2}$, in front:
#
# $$p(x \mid v) \propto v^{-1/2} \exp\left(-\frac{(x - \mu)^2}{2v}\right).$$
#
# Multiply this over the $N$ measurements. The inverse gamma has the same form as the result, so once more we add the exponents:
#
# $$\underbrace{v^{-a-1}\, e^{-b/v}}_{\text{InverseGamma}(a,\ b)} \times \underbrace{v^{-N/2}\, e^{-S/(2v)}}_{\text{likelihood}} = \underbrace{v^{-(a + N/2)-1}\, e^{-(b + S/2)/v}}_{\text{InverseGamma}(a + N/2,\ b + S/2)}.$$
#
# </details>

# %% [markdown]
# ### By hand, by formula and on a grid
#
# Suppose that we expect errors of about 0.3, and hold that view as firmly as two measurements. Then $a = 1$, and $b = (0.3^2 + 0.3^2)/2 = 0.09$. Cavendish's data make these $1 + 29/2 = 15.5$ and $0.09 + 1.505/2 = 0.843$.
#
# An inverse gamma's mean is $b / (a - 1)$, once $a$ is above 1. (Our prior is too vague to have one.) So the posterior mean of the variance is 0.843 / 14.5 = 0.058, which corresponds to an SD of 0.24.
#
# In code, $a$ is `shape` and $b$ is `scale`.


# %%
def update_variance(prior, errors):
    return InverseGamma(prior.shape + len(errors) / 2, scale=prior.scale + np.sum(errors**2) / 2)


variance_prior = InverseGamma(1, scale=0.09)
variance_belief = update_variance(variance_prior, densities - modern_value)

variances = np.linspace(0.005, 0.5, 1000)
variance_likelihood = Normal(modern_value, np.sqrt(variances)).pdf(densities[:, None]).prod(axis=0)
on_variance_grid = posterior(variance_prior.pdf(variances), variance_likelihood)

print(f"By formula: mean {variance_belief.mean:.4f}, SD {variance_belief.sd:.4f}")
print("On a grid:  mean {:.4f}, SD {:.4f}".format(*mean_and_sd(variances, on_variance_grid)))

# %% [markdown]
# ### Explorer: how noisy was Cavendish?
#
# Each stalk is one error. The curves are the belief about the noise. It is drawn over the SD, $\sigma = \sqrt{v}$, because that has the same units as the measurements. A vague belief has a long tail, which carries on past the right edge.
#
# > **Predict first.** The explorer opens after two measurements. Can one more measurement ever make the 95% interval *wider*? In Part 1, it could not.


# %%
# Explorer: how noisy was Cavendish? (click to see the drawing code)
def draw_noise(left, right, seen, known_mean, expected_error, worth):
    before = InverseGamma(worth / 2, scale=worth * expected_error**2 / 2)
    after = update_variance(before, densities[:seen] - known_mean)
    order = np.arange(1, seen + 1)
    guide(left, y=known_mean, label="known mean")
    segments(left, order, known_mean, order, densities[:seen], "neutral")
    dots(left, order, densities[:seen], "data", "measurement", size=7)
    set_axes(left, ("Measurement", 0, 30), ("Measured value", 4.8, 6.05))

    low, high = np.sqrt(after.interval(0.95))
    sigma, inside = np.linspace(0.1, 1, 160) ** 2, np.linspace(low, min(high, 1), 60)
    # A density over σ is the density over v = σ², times the stretch 2σ between the two scales.
    heights = [each.pdf(sigma**2) * 2 * sigma for each in (before, after)]
    curve(right, sigma, heights[0], "prior", "prior")
    curve(right, sigma, heights[1], "posterior", "posterior")
    shade(right, inside, after.pdf(inside**2) * 2 * inside, "posterior", "95% interval")
    set_axes(right, ("Noise SD σ", 0, 1), ("Density", 0, headroom(np.max(heights), least=8)))
    return (
        f"After {say_count(seen, 'measurement')}, with the mean taken to be {known_mean:g}, "
        f"the 95% interval for the noise SD runs from {low:.2f} to {high:.2f}."
    )


explore(
    draw_noise,
    {
        "seen": slider("Measurements seen", 0, 29, value=2),
        "known_mean": ladder("Known mean", [5, 5.1, 5.2, 5.3, 5.448, 5.517, 5.7, 6], value=5.517),
        "expected_error": slider("Prior: size of error", 0.1, 0.5, step=0.05, value=0.3),
        "worth": slider("Prior: measurements", 1, 20, value=2),
    },
    panels=2,
)

# %% [markdown]
# 1. Add the third measurement. What happens to the interval, and why?
# 2. Show all 29. Then make the known mean wrong, by setting it to 5. What does the model conclude?
# 3. With all 29 showing, try the mean of the measurements, 5.448. Why is the noise estimate now at its lowest?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It goes from 0.13–0.62 to 0.22–0.85: higher, and wider. The third measurement, 4.88, is far out (Cavendish himself treated it as 5.88), and errors count by their squares. A learner who is unsure of the noise *can* be shaken by a surprise.
# 2. The interval goes from 0.19–0.31 to 0.39–0.65. The model cannot doubt a mean that we called known, so it blames the apparatus.
# 3. It is 0.18–0.30. No value is closer to a set of measurements, in squared error, than their own mean. Treating that mean as known therefore flatters the apparatus a little.
#
# </details>

# %% [markdown]
# ### When the mean is unknown too
#
# Cavendish had no modern value to lean on. For him, each hypothesis was a *pair*: a mean and a noise SD. We can still use a grid, now in two directions. We take a standard vague prior, worth no measurements at all. The picture uses only his first four measurements, because the change is plainest when data are few.


# %%
# Figure: the mean and the noise together (click to see the code)
def joint_posterior(measured, means, sigmas):
    """P(mean, SD) on a grid, with a row for each SD. The prior is flat in μ, and 1/σ over σ."""
    squares = np.sum((measured[:, None] - means) ** 2, axis=0)
    sigma = sigmas[:, None]
    scores = sigma ** -(len(measured) + 1.0) * np.exp(-squares / (2 * sigma**2))
    return scores / scores.sum()


def draw_joint(left, right):
    few = densities[:4]
    means, sigmas = np.linspace(4.4, 6.15, 120), np.linspace(0.05, 1.05, 120)
    contours(left, means, sigmas, joint_posterior(few, means, sigmas), "posterior")
    set_axes(left, ("True value μ", 4.4, 6.15), ("Noise SD σ", 0, 1.05), "Darker is more probable")

    width = few.std(ddof=1) / np.sqrt(len(few))
    t = (means - few.mean()) / width
    students_t = 2 / (np.pi * np.sqrt(3) * width) / (1 + t**2 / 3) ** 2  # for four measurements
    curve(right, means, students_t, "posterior", "noise unknown: Student's t")
    curve(right, means, Normal(few.mean(), width).pdf(means), "rival", "noise known: Normal")
    set_axes(right, ("True value μ", 4.4, 6.15), ("Density", 0, 2.5), "The mean alone")

    n, centre = len(densities), densities.mean()
    squares = np.sum((densities - centre) ** 2)
    low, high = np.sqrt(InverseGamma((n - 1) / 2, scale=squares / 2).interval(0.95))
    reach = stdtrit(n - 1, 0.975) * np.sqrt(squares / (n - 1) / n)  # from Student's t
    return (
        f"Beliefs after four measurements. After all {n}, the 95% intervals are "
        f"{centre - reach:.3f} to {centre + reach:.3f} for the mean, and {low:.3f} to {high:.3f} "
        f"for the noise SD."
    )


figure(draw_joint, panels=2, height=3.3)

# %% [markdown]
# The final interval for the mean holds the modern value. Two things have changed.
#
# **The belief about the mean is no longer Normal.** The rings fan out as they rise: a mean far from the measurements is believable only if the noise is large. Add up each column of that picture, and you get the solid curve, called **Student's t**. It gives far-off values more probability than the Normal, which takes the noise to be just the SD of the four measurements.
#
# **One measurement is spent on finding the mean.** Errors must now be taken from the mean of the measurements, which flatters the apparatus. The posterior for the variance makes up for that by counting $N - 1$ measurements: it is InverseGamma($(N - 1)/2$, $S/2$). You may have met this $N - 1$ in the formula for a sample's SD.

# %% [markdown]
# ## Where these models fail
#
# All three models assume that every observation comes from one unchanging source. A Poisson makes that easy to check, because its variance must equal its mean. Compare our records with the yearly totals for all fourteen corps in Bortkiewicz's tables.

# %%
yearly = load_data("horse_kicks_by_year")
show_table(
    {
        "Deaths in a year": ["one of the ten corps", "all fourteen together"],
        "Mean": [records.mean(), yearly.deaths.mean()],
        "Variance": [records.var(ddof=1), yearly.deaths.var(ddof=1)],  # ddof=1 divides by N - 1
    },
    digits=2,
)
show_source(yearly)

# %% [markdown]
# The single records pass, but the totals have about twice the variance that they should. Corps with steady rates, even different ones, would still add up to a Poisson. So the corps seem to share good and bad years. A shared swing is too small to see in one corps, and shows when fourteen are added.
#
# Cavendish's source changed too: he replaced a wire after the sixth measurement. Our model can neither notice such a change, nor suspect that the 4.88 is a slip of the pen.
#
# Finally, Part 2 has shown how an ideal learner would find rates and variances. Horse kicks and densities cannot tell us whether people do the same.

# %% [markdown]
# ## Exercises for Part 2
#
# ### Exercise 3: on the tip of the tongue
#
# A diarist counts the times that a word sticks on the tip of her tongue. Her prior for the weekly rate is Gamma(2, 2). Over three weeks she counts 3, 0 and 4. What is the posterior predictive probability that she has *none* next week?

# %%
# BEGIN SOLUTION
chance_of_none = (5 / 6) ** 9
# END SOLUTION
check("07-quiet-week", chance_of_none)

# %% [markdown] tags=["solution"]
# **Solution.** Seven events in three weeks turn Gamma(2, 2) into Gamma(9, 5). The negative binomial gives $P(0) = (5/6)^9 = 0.194$. A single Poisson at the posterior mean of 1.8 would give only 0.165.

# %% tags=["key"]
answer_key(
    "07-quiet-week",
    chance_of_none,
    hint="Add the events to a and the weeks to b. Then use the negative binomial's P(0).",
    praise="Doubt about the rate makes a quiet week more probable, as well as a terrible one.",
    mistakes=[
        (np.exp(-1.8), "That is the short cut, which treats the posterior mean as the true rate."),
        (1.8, "That is the posterior mean of the rate. The question asks for a probability."),
        ((3 / 4) ** 7, "You have left out the prior."),
        ((2 / 3) ** 2, "That is what the prior predicts. Update it on the three weeks first."),
        ((9 / 10) ** 5, "You have swapped a and b. Events add to a, and weeks add to b."),
    ],
)

# %% [markdown]
# ### Exercise 4: know your own aim
#
# A darts player notes how far each throw lands to the right of its target, with negative numbers for the left. Her mean error is known to be 0. Write a function that returns the *posterior mean of the variance* of her throws, from an array of `errors` and an InverseGamma(`a`, `b`) prior. Use arithmetic alone; in Python, a power is `**`.


# %%
def expected_variance(errors, a, b):
    # BEGIN SOLUTION
    return (b + np.sum(errors**2) / 2) / (a + len(errors) / 2 - 1)
    # END SOLUTION


check("07-own-aim", expected_variance)

# %% [markdown] tags=["solution"]
# **Solution.** Add half the number of throws to $a$, and half the sum of their squared errors to $b$. The mean of an inverse gamma is $b / (a - 1)$. With many throws this comes close to the average squared error.

# %% tags=["key"]
answer_key(
    "07-own-aim",
    expected_variance,
    trials=[
        ([3.0, -1.0, 4.0], 2.0, 6.0),
        ([0.5], 3.0, 1.0),
        ([-2.0, -5.0, 1.0, 0.0, -3.0, 2.0, -2.0], 1.5, 20.0),
    ],
    hint="Update a and b first. Then use the formula for the mean of an inverse gamma.",
    praise="She could now use this variance to decide how far to trust her arm.",
    mistakes=[
        (
            lambda e, a, b: (b + np.sum(np.square(e)) / 2) / (a + len(e) / 2),
            "The update is right, but the mean of an inverse gamma is not b / a.",
        ),
        (
            lambda e, a, b: (b + np.sum(np.square(e)) / 2) / (a + len(e) / 2 + 1),
            "That is the mode, the peak of the posterior. Its long tail puts the mean higher.",
        ),
        (
            lambda e, a, b: (b + np.sum(np.square(e))) / (a + len(e) - 1),
            "You have counted each throw twice. Look again at the halves in the update.",
        ),
        (
            lambda e, a, b: (b + len(e) * np.var(e) / 2) / (a + len(e) / 2 - 1),
            "You measured the errors from their own mean. Here the mean is known to be 0.",
        ),
        (lambda e, a, b: np.mean(np.square(e)), "You have left out the prior."),
    ],
)

# %% [markdown]
# ### For discussion
#
# A teacher marks a hard-to-read essay closer to the class average than a clear one. In what sense is that rational? In what sense is it unfair, and to whom? What would reduce the unfairness without making her marks less accurate?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** If her reading is noisier, shrinking it further lowers her average error over the class. But the remaining errors are systematic: the best writers always lose, and the worst always gain. If she used different priors for different groups, equal work would get unequal marks, just as the same 750 ms got different responses. The remedy is better data, such as a typed copy or a second marker, which takes the say away from the prior.

# %% [markdown]
# ## Recap
#
# | To learn | Likelihood | Prior | The prior acts like | The data add |
# | :-- | :-- | :-- | :-- | :-- |
# | a probability | Bernoulli | Beta($a$, $b$) | $a - 1$ virtual heads and $b - 1$ virtual tails | heads to $a$, tails to $b$ |
# | a mean | Normal | Normal($\mu_0$, $\sigma_0$) | $\sigma^2/\sigma_0^2$ readings of $\mu_0$ | $N\tau$ to the precision |
# | a rate | Poisson | Gamma($a$, $b$) | $a$ events in $b$ periods | events to $a$, periods to $b$ |
# | a variance | Normal | InverseGamma($a$, $b$) | $2a$ errors whose squares sum to $2b$ | $N/2$ to $a$, $S/2$ to $b$ |
#
# - A noisy reading should be shrunk towards the prior mean. People do so: the same 750 ms comes back as 704 or 854 ms.
# - A prediction that averages over the posterior is wider than one that trusts a single estimate.
# - Outside this lesson, the package's `Normal`, `Gamma` and `InverseGamma` each have an `update` method that does these sums.
#
# Each learner here was handed a model, and could never doubt it. How could it choose *between* models? That is the question of [lesson 8](08_model_selection.ipynb).
#
# ### Further reading
#
# - Acerbi, L., Wolpert, D. M., & Vijayakumar, S. (2012). Internal representations of temporal statistics and feedback calibrate motor-sensory interval timing. *PLoS Computational Biology*, 8(11), e1002771.
# - Jazayeri, M., & Shadlen, M. N. (2010). Temporal context calibrates interval timing. *Nature Neuroscience*, 13, 1020–1026.
# - Ernst, M. O., & Banks, M. S. (2002). Humans integrate visual and haptic information in a statistically optimal fashion. *Nature*, 415, 429–433. The study behind Exercise 1.
