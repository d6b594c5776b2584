# %% [markdown]
# # 5. Conjugate priors: knowledge as imagined data
#
# **Why do the same three observations change one belief, and leave another untouched?**
#
# A stranger snaps at you three times, and you decide that he is bad-tempered. Your oldest friend does the same, and you wonder what is wrong. The data are identical. What differs is the experience that you bring to them, and in this lesson we find a way to measure it.
#
# By the end of this lesson you will be able to:
#
# - write prior knowledge as a number of imagined observations;
# - update a Beta prior by adding, and say why that works;
# - read a posterior mean as a weighted average of the prior and the data;
# - say when a prior stops mattering, and when it never does.
#
# *About 80 minutes. Builds on [lesson 4](04_estimating_theta.ipynb).*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np

from bayescog_helpers import (
    Beta,
    bars,
    bayes_curves,
    check,
    coin_posterior,
    curve,
    dots,
    explore,
    figure,
    guide,
    ladder,
    load_data,
    parse_flips,
    say_change,
    say_probability,
    segments,
    set_axes,
    shade,
    show_source,
    show_table,
    sketch,
    slider,
    write,
)

# %% [markdown]
# ## A coin and a thumbtack
#
# You take a coin from your pocket, flip it three times, and get H H H. Then you flick an unfamiliar thumbtack three times, and it too gives H H H (point up counts as heads).
#
# > **Predict first.** For each object, what is the probability that the next flip is heads? Write down both numbers.
#
# Lesson 4's uniform prior gives 4/5 for both. That may do for the tack, but few people would say it of the coin. We need priors that can express knowledge, and ideally ones that are easy to update.

# %% [markdown]
# ## Virtual examples
#
# As before, $\theta$ is the probability of heads, and the data $d$ hold $N_H$ heads and $N_T$ tails, $N$ flips in all.
#
# Here is a simple way to express knowledge: pretend that you have seen some flips already. Imagine starting from the uniform prior and seeing $V_H$ heads and $V_T$ tails. These imagined flips are called **virtual examples**. By lesson 4's rule, they leave you believing
#
# $$\text{Beta}(V_H + 1,\; V_T + 1),$$
#
# and that is your prior. **Mind the 1:** no virtual examples at all is Beta(1, 1), and one of each is Beta(2, 2).
#
# Real flips then join the virtual ones, as if all belonged to one data set. You add the heads to the Beta's first number, $a$, and the tails to its second, $b$. The MAP is the share of heads among all the flips, real and virtual, provided that there is at least one.
#
# Now we can tell the coin from the tack. A lifetime among coins might be worth 1,000 virtual heads and 1,000 tails. Of the tack, you know only that it can land either way: say one of each. (These numbers are illustrative.)
#
# By hand, H H H takes the tack from Beta(2, 2) to Beta(5, 2). The probability of another head is the mean, $a / (a + b)$ = 5/7 = 0.714.


# %%
def update(belief, heads, tails):  # the package's Beta.update does just the same
    return Beta(belief.a + heads, belief.b + tails)


coin_prior = Beta.from_virtual(heads=1000, tails=1000)  # Beta(1001, 1001)
tack_prior = Beta.from_virtual(heads=1, tails=1)  # Beta(2, 2)
after_hhh = [update(prior, heads=3, tails=0) for prior in (coin_prior, tack_prior)]

show_table(
    {
        "Object": ["coin", "thumbtack"],
        "Prior mean": [coin_prior.mean, tack_prior.mean],
        "MAP after H H H": [belief.mode for belief in after_hhh],
        "P(next is heads)": [belief.mean for belief in after_hhh],
    }
)

# %% [markdown]
# Both priors had a mean of 0.5, and both met the same data. The coin has barely moved, to 0.501, while the tack has gone to 0.714. Are those near your own two numbers?

# %% [markdown]
# ### Explorer: real and virtual flips
#
# The explorer opens on the tack. All three curves are drawn with the same area, so a taller curve is a narrower one.
#
# > **Predict first.** Give the prior 20 virtual heads and no tails, and let the real data be 20 tails and no heads. Will the posterior have two humps, one for each source, or a single hump?


# %%
# Explorer: real and virtual flips (click to see the drawing code)
def draw_virtual(ax, virtual_heads, virtual_tails, heads, tails):
    before = Beta.from_virtual(heads=virtual_heads, tails=virtual_tails)
    after = update(before, heads, tails)
    theta = (1 - np.cos(np.linspace(0, np.pi, 301))) / 2  # finest at the ends, where peaks are thin
    densities = np.array([b.pdf(theta) for b in (before, Beta(heads + 1, tails + 1), after)])
    bayes_curves(ax, theta, *densities / max(densities.max(), 4))
    set_axes(ax, ("θ", -0.005, 1.005), ("Density (scaled to fit)", 0, 1.05), yticks=[])
    return (
        f"The prior Beta({before.a:g}, {before.b:g}) becomes Beta({after.a:g}, {after.b:g}). "
        f"The probability of heads on the next flip {say_change(before.mean, after.mean)}."
    )


virtual_counts = [0, 1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000]
explore(
    draw_virtual,
    {
        "virtual_heads": ladder("Virtual heads", virtual_counts, value=1),
        "virtual_tails": ladder("Virtual tails", virtual_counts, value=1),
        "heads": slider("Real heads", 0, 30, value=3),
        "tails": slider("Real tails", 0, 30, value=0),
    },
)

# %% [markdown]
# Press **Reset** before each question.
#
# 1. Try the prediction: 20 virtual heads against 20 real tails, with the other two sliders at 0.
# 2. Set 10 virtual heads, 5 virtual tails, 2 real heads and 3 real tails. Now swap the real counts with the virtual ones. What changes?
# 3. Make it the coin, with 1,000 of each. How far do 30 real heads in a row move it?
#
# <details><summary><b>Answers</b></summary>
#
# 1. A single hump, Beta(21, 21), centred on 0.5, where *neither* source put much weight. Multiplying keeps only the values that both can tolerate. The model never suspects that one source might be wrong.
# 2. The prior and the likelihood change places, but the posterior is Beta(13, 9) both times. It cannot tell imagined flips from real ones.
# 3. Only to 0.507. Would *you* be so calm after 30 heads in a row? We shall come back to this.
#
# </details>

# %% [markdown]
# ## Why a Beta stays a Beta
#
# Is adding really all that Bayes' rule does here? Take any Beta prior, with positive $a$ and $b$. Its curve is
#
# $$p(\theta) \propto \theta^{a-1} (1-\theta)^{b-1}.$$
#
# The sign $\propto$ means **is proportional to**. It lets us leave out any factor that does not depend on $\theta$, since such a factor only scales the curve to an area of 1.
#
# This prior has the same form as a likelihood, which is why it can pass for flips. Now multiply the two. Powers of the same thing add, as in $\theta^3 \times \theta^2 = \theta^5$, so
#
# $$p(\theta \mid d) \propto \underbrace{\theta^{N_H} (1-\theta)^{N_T}}_{\text{likelihood}} \times \underbrace{\theta^{a-1} (1-\theta)^{b-1}}_{\text{prior}} = \theta^{a + N_H - 1} (1-\theta)^{b + N_T - 1}.$$
#
# That is a Beta again: **Beta($a$, $b$) becomes Beta($a + N_H$, $b + N_T$)**. When every prior in a family gives a posterior in the same family, the family is **conjugate** to the likelihood. Let us check the tack the long way round, with prior × likelihood on a grid.

# %%
grid = (np.arange(1000) + 0.5) / 1000  # the middles of 1,000 thin bars
on_the_grid = coin_posterior(grid, tack_prior.pdf(grid), heads=3, tails=0)

print(f"Posterior mean by adding: {update(tack_prior, heads=3, tails=0).mean:.3f}")
print(f"Posterior mean on a grid: {np.sum(grid * on_the_grid):.3f}")

# %% [markdown]
# ### Explorer: draw your own prior
#
# Not every prior is so obliging. This one is a *box*: $\theta$ is somewhere between 0.25 and 0.75, and all those values are equally likely. Drag across it to draw any other shape. To rub out, keep dragging and dip below the axis. Each bar is multiplied by its likelihood, as on the grid, and the result is scaled to fit. So only your shape matters, not its overall height.
#
# > **Predict first.** You hold the box prior, and then see 90 heads and 10 tails. Where will the posterior peak?


# %%
# Explorer: draw your own prior (click to see the drawing code)
def draw_own_prior(pad, ax, heights, heads, tails):
    fit = Beta(heads + 1, tails + 1).pdf(spots)
    bars(pad, spots, heights, "prior", width=1 / 40, linestyle="solid")
    curve(ax, spots, fit / fit.max(), "likelihood", "likelihood")
    set_axes([pad, ax], ("θ", 0, 1), (0, 1.05), ["Draw your prior here", "Posterior"], yticks=[])
    if not heights.any():
        return "Your prior rules out every θ, so there is nothing to update. Draw a bump anywhere."
    after = coin_posterior(spots, heights, heads=heads, tails=tails)
    bars(ax, spots, after / after.max(), "posterior", width=1 / 40, alpha=0.5)
    change = say_change(np.average(spots, weights=heights), np.average(spots, weights=after))
    return f"With your prior, the probability of heads on the next flip {change}."


spots = (np.arange(40) + 0.5) / 40  # the middles of the 40 bars
explore(
    draw_own_prior,
    {
        "heads": slider("Heads", 0, 100, value=3),
        "tails": slider("Tails", 0, 100, value=0),
        "heights": sketch("Your prior", spots, value=0.6 * (abs(spots - 0.5) < 0.25)),
    },
    panels=2,
)

# %% [markdown]
# 1. Try the prediction. Would more flips at the same share help?
# 2. Keep those flips, and draw a very low strip from 0.75 to 1. What happens?
# 3. Press **Reset**. Draw a suspicious prior: a tall spike at 0.5, a very low bump close to 1, and nothing else. Compare 3 heads with 30.
#
# <details><summary><b>Answers</b></summary>
#
# 1. Belief piles up against the cliff at 0.75, and the next head gets only 0.735. No number of flips would help, because zero times any likelihood is zero.
# 2. The posterior leaps to about 0.9. "Very unlikely" can be overturned by data, but "impossible" cannot.
# 3. After 3 heads the spike is still the taller, if your bump is low enough. After 30, nearly all belief is in the bump. This prior can shrug and then suspect, which the coin's Beta could not.
#
# </details>
#
# These are perfectly good posteriors. But a box does not stay a box, and no simple adding will give the mean, so we needed the grid. Conjugacy is a convenience. It does not make a prior true.

# %% [markdown]
# ## Mean and precision
#
# The numbers $a$ and $b$ are good for adding, but awkward to think with. Two others say the same thing more plainly. The **mean**, $a / (a + b)$, is what you expect. The **precision**, $a + b$, is how firmly you expect it. Here are three priors, each described in all three ways.
#
# | Prior | Virtual heads and tails | $a$ and $b$ | Mean | Precision |
# | :-- | --: | --: | --: | --: |
# | uniform | 0 and 0 | 1 and 1 | 0.5 | 2 |
# | thumbtack | 1 and 1 | 2 and 2 | 0.5 | 4 |
# | coin | 1,000 and 1,000 | 1,001 and 1,001 | 0.5 | 2,002 |
#
# The precision is always the number of virtual examples plus 2. That is lesson 4's "add one head and one tail": when you take a mean, even the uniform prior weighs as much as two flips.
#
# To go back, split the precision in the proportions that the mean gives. A mean of 0.25 with a precision of 8 has $a$ = 0.25 × 8 = 2, which leaves $b$ = 6.
#
# Now look again at the tack after H H H. Its prior weighs 4 and says 0.5. Its data weigh 3 and say 1. Mix four parts of one with three of the other, and you get 4/7 × 0.5 + 3/7 × 1 = 0.714 once more. The posterior mean is always such a **weighted average** of what you expected and what you saw:
#
# $$\text{posterior mean} = w \times \text{prior mean} + (1 - w) \times \text{share of heads}, \qquad w = \frac{\text{precision}}{\text{precision} + N}.$$
#
# The pull away from the data, towards the prior mean, is called **shrinkage**.
#
# <details><summary>Optional: the algebra</summary>
#
# Split the top of the posterior mean's fraction. Then multiply and divide the first part by $a + b$, and the second by $N$:
#
# $$\frac{a + N_H}{a + b + N} = \frac{a}{a + b + N} + \frac{N_H}{a + b + N} = \underbrace{\frac{a + b}{a + b + N}}_{w} \times \frac{a}{a + b} + \underbrace{\frac{N}{a + b + N}}_{1 - w} \times \frac{N_H}{N}.$$
#
# </details>


# %%
def weighted_average(prior_mean, precision, share, flips):
    w = precision / (precision + flips)
    return w * prior_mean + (1 - w) * share


print(f"Tack: {weighted_average(0.5, precision=4, share=1, flips=3):.3f}")
print(f"Coin: {weighted_average(0.5, precision=2002, share=1, flips=3):.3f}")

# %% [markdown]
# ### Explorer: the balance
#
# Picture a beam along the $\theta$ axis. The prior stands on it at its mean, and weighs as much as its precision. The data stand at the share of heads, and weigh $N$. The posterior mean is where the beam balances.
#
# > **Predict first.** You expect 0.2, with a precision of 10. The data come in at 0.8. How many flips will it take to pull you half-way, to 0.5? Will twice as many take you all the way?


# %%
# Explorer: the balance (click to see the drawing code)
def draw_balance(upper, lower, prior_mean, precision, share, flips):
    before = Beta.from_mean(prior_mean, precision=precision)
    after = update(before, share * flips, (1 - share) * flips)
    balance = weighted_average(prior_mean, precision, share, flips)
    w = precision / (precision + flips)
    theta = np.linspace(0.002, 0.998, 250)
    # A curve that rises without limit has no peak to make room for.
    top = max([4, *(b.pdf(theta).max() for b in (before, after) if min(b.a, b.b) >= 1)])
    bayes_curves(upper, theta, before.pdf(theta) / top, None, after.pdf(theta) / top)
    set_axes(upper, (-0.025, 1.025), ("Density\n(scaled to fit)", 0, 1.05), xticks=[], yticks=[])
    on_top = 1 - w if share == prior_mean else 0
    bars(lower, prior_mean, w, "prior", "prior's weight", width=0.04, base=on_top)
    data_at = share if flips else prior_mean  # no flips have no share, and need no beam
    bars(lower, data_at, 1 - w, "data", "data's weight", width=0.04)
    curve(lower, [prior_mean, data_at], 0, "data")
    dots(lower, balance, -0.14, "posterior", "posterior mean", marker="^", size=15)
    set_axes(lower, ("θ", -0.025, 1.025), ("Weight", -0.3, 1.05), yticks=[0, 1])
    ends = " and ".join(end for end, count in [("0", before.a), ("1", before.b)] if count < 1)
    return (
        f"The prior is Beta({before.a:g}, {before.b:g}). The posterior mean is "
        f"{w:.3f} × {prior_mean:g} + {1 - w:.3f} × {share:g} = {balance:.3f}."
        + (f" The prior's density rises without limit at θ = {ends}." if ends else "")
    )


explore(
    draw_balance,
    {
        "prior_mean": slider("Prior mean", 0.1, 0.9, step=0.05, value=0.2),
        "precision": ladder("Prior precision", [0.5, 1, 2, 4, 10, 20, 50, 100, 200], value=10),
        "share": slider("Share of heads", 0, 1, step=0.2, value=0.8),
        "flips": slider("Flips seen", 0, 100, step=5, value=5),
    },
    panels=[1, 1],
    stacked=True,
    height=3.7,
)

# %% [markdown]
# 1. Raise **Flips seen** until the posterior mean is 0.5. Then double the flips.
# 2. Can any setting put the posterior mean outside the stretch between the prior mean and the share of heads?
# 3. Set the flips to 0 and the prior mean to 0.5. Lower the precision to 2, and then to 0.5. What does each prior believe?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Ten flips, the same as the precision. Twenty take you only to 0.600, because the prior keeps a third of the weight. Its weight shrinks, but never reaches zero.
# 2. No. A weighted average always lies between its two ingredients.
# 3. With a mean of 0.5, a precision of 2 is the uniform prior. Below that the curve is a U: "this object nearly always lands the same way, but I do not know which". One flip all but settles the matter, so the prior carries little weight. (To write it as virtual examples, you would need fewer than none.)
#
# </details>

# %% [markdown]
# ## One flip at a time
#
# Life does not deliver its data in one batch. Since the posterior is a Beta, it can serve as the prior for the next flip, and so on for ever. Does that give the same answer?

# %%
running_belief = tack_prior
for flip in parse_flips("HHTHT"):  # 1 is a head and 0 is a tail
    running_belief = update(running_belief, heads=flip, tails=1 - flip)
    print(f"After {'H' if flip else 'T'}:     {running_belief}, mean {running_belief.mean:.3f}")

print(f"All at once: {update(tack_prior, heads=3, tails=2)}")

# %% [markdown]
# It does, and in any order, because a sum does not depend on its order. This matters for a theory of the mind. An ideal learner of this kind need not remember a single flip. Two running totals hold everything that the past has to say about $\theta$.

# %% [markdown]
# ### Do priors wash out?
#
# A common worry about priors is that people with different ones will never agree. Here a doubter expects $\theta = 0.1$, and a believer expects 0.9. They watch the same 1,000 simulated flips, updating after each. The lines are their posterior means, and the bands their 95% credible intervals.
#
# > **Predict first.** Each has a precision of 10. If both were ten times as stubborn, with a precision of 100, would they still come to agree? How much longer would it take?


# %%
# Figure: do priors wash out? (click to see the drawing code)
def draw_washing_out(*panels):
    heads = np.append(0, np.cumsum(np.random.default_rng(1).random(1000) < 0.65))
    seen, sentences = np.arange(1001), []
    for ax, precision in zip(panels, [10, 100], strict=True):
        priors = Beta.from_mean(np.array([[0.9], [0.1]]), precision=precision)  # a row for each
        beliefs = update(priors, heads, seen - heads)
        (believer, doubter), (low, high) = beliefs.mean, beliefs.interval(0.95)
        gap = believer - doubter
        half = np.abs(gap - gap[0] / 2).argmin()
        shade(ax, seen, high, "posterior", "95% interval", base=low, opacity=0.13)
        curve(ax, seen, beliefs.mean, "posterior", "posterior mean")
        curve(ax, [half, half], [doubter[half], believer[half]], "data", "half the first gap")
        guide(ax, y=0.65, label="true θ")
        write(ax, 0, [0.95, 0.05], ["believer", "doubter"], side="right")
        sentences.append(f"At {precision}, it halves in {half} flips, and ends at {gap[-1]:.3f}.")
    titles, ticks = ["Precision 10", "Precision 100"], [0, 1, 10, 100, 1000]
    x = ("Flips seen (early ones stretched)", 0, 1000)
    set_axes(panels, x, ("θ", 0, 1), titles, xticks=(ticks, ticks), xscale="symlog")
    return f"At either precision, the means start with a gap of {gap[0]:.1f}. " + " ".join(
        sentences
    )


figure(draw_washing_out, panels=2)

# %% [markdown]
# Ten times the stubbornness takes ten times the data, but agreement still comes. Which flips they see makes no difference to the gap. Both learners give the data the same weight, so it is just the original 0.8 times the prior's weight $w$. Remember the box, though: data wash out a prior only if it gives the truth some chance.
#
# Priors matter most when data are few. That is the usual condition of a child learning a word, or of you meeting a stranger, and it is why cognitive scientists care so much about them.

# %% [markdown]
# ## Four conjugate families
#
# The Beta is not alone. Other kinds of data have conjugate priors of their own, and the pattern is always the same: the prior acts like imagined data, and updating adds real data to it. That pattern is all that you need for now.
#
# <details><summary>A preview of the four families</summary>
#
# You are not expected to know these names yet. [Lesson 6](06_beta_binomial_urn.ipynb) explains the binomial, and [lesson 7](07_means_rates_variances.ipynb) the last three rows.
#
# | To learn | From | Likelihood | Prior and posterior |
# | :-- | :-- | :-- | :-- |
# | a chance | yes-or-no outcomes | Bernoulli (one flip) or binomial (many) | Beta |
# | a mean | measurements with known noise | Normal (the bell curve) | Normal |
# | a rate | counts of events | Poisson | Gamma distribution |
# | a variance (a measure of spread) | measurements with a known mean | Normal | inverse gamma |
#
# </details>

# %% [markdown]
# ## What people do
#
# In many experiments, people move less than Bayes' rule says they should. This is known as **conservatism** (Edwards, 1968). Could a prior explain it?
#
# Kahneman and Tversky (1972) described two decks of cards. In one, 2/3 of the cards were marked X and the rest O; in the other it was the reverse. One deck was chosen by chance, and a sample drawn from it. How probable is it that this was the deck with more Xs? For Bayes' rule, each extra X doubles the odds. A separate group of people judged each sample.

# %%
# Bayes' rule and people on five samples (click to see the code)
decks = load_data("kahneman_tversky_decks")
judged = decks[decks.deck == "2/3"]
x_cards, o_cards = judged.x_cards.to_numpy(), judged.o_cards.to_numpy()
people = judged.confidence.to_numpy()
ideal = coin_posterior([1 / 3, 2 / 3], [0.5, 0.5], heads=x_cards, tails=o_cards)[:, 1]

show_table(
    {
        "X": x_cards,
        "O": o_cards,
        "Bayes": [say_probability(probability) for probability in ideal],
        "People (median)": people,
    }
)
show_source(decks)

# %% [markdown]
# People fall short on every sample. Lesson 3's students overshot on small samples, but each of their spins was weaker evidence than a card, and people hardly adjust for that. For 5 Xs and 1 O, the median was 0.85 with these decks. With more lopsided decks, 5/6 to 1/6, it was 0.83, although Bayes' rule rises to 0.998.
#
# Perhaps, then, they ignore the story about the decks, and bring a prior of their own: "most things are roughly balanced". A judge like that treats the share of Xs as an unknown $\theta$, adds equal numbers of virtual Xs and Os, and reports the probability that $\theta$ is above 0.5.


# %%
def cautious_judge(x_cards, o_cards, virtual):
    prior = Beta.from_virtual(heads=virtual, tails=virtual)
    return 1 - update(prior, x_cards, o_cards).cdf(0.5)


# %% [markdown]
# ### Explorer: is conservatism just a strong prior?
#
# Even with no virtual cards, this judge differs from "Bayes for the two decks", because it does not know that $\theta$ must be 1/3 or 2/3.
#
# > **Predict first.** More virtual cards make the judge more timid. Is there a number of them that brings it into line with people on all five samples?


# %%
# Explorer: is conservatism just a strong prior? (click to see the drawing code)
def draw_conservatism(ax, virtual):
    judge, places = cautious_judge(x_cards, o_cards, virtual), np.array([0, 1, 2, 3.5, 4.5])
    shade(ax, [-0.45, 2.45], 1.09, "neutral", opacity=0.16)
    write(ax, 1, 1.05, "same share of Xs")
    segments(ax, places, judge, places, people, "neutral")
    curve(ax, places[:, None] + [-0.3, 0.3], ideal[:, None], "posterior", "Bayes for the two decks")
    dots(ax, places, judge, "rival", "your judge", size=12)
    dots(ax, places, people, "data", "people (median)")
    ticks = places, [f"{x}–{o}" for x, o in zip(x_cards, o_cards, strict=True)]
    set_axes(ax, ("Sample (Xs–Os)", -0.6, 5), ("P(deck has more Xs)", 0.48, 1.09), xticks=ticks)
    misses = [np.abs(rule - people).mean() for rule in (judge, 0.7, x_cards / (x_cards + o_cards))]
    return (
        f"Your judge gives {judge[0]:.2f} for 4–2 and {say_probability(judge[2], 2)} for 40–20. "
        f"People give {people[0]:.2f} and {people[2]:.2f}. Over all five samples, the judge "
        f"misses them by {misses[0]:.2f} on average. Always saying 0.7 misses by {misses[1]:.2f}, "
        f"and saying the share of Xs by {misses[2]:.2f}."
    )


explore(draw_conservatism, {"virtual": ladder("Virtual cards of each", virtual_counts, value=0)})

# %% [markdown]
# 1. Match people on 4–2. What does the judge then say for 40–20?
# 2. Now come as close as you can on 40–20. What goes wrong?
#
# <details><summary><b>Answers</b></summary>
#
# 1. With 5 virtual cards of each kind it gives 0.69 for 4–2, against people's 0.68. But for 40–20 it gives 0.99, where people give 0.70.
# 2. It takes 500 or 1,000 of each (0.73 or 0.67). By then the judge learns almost nothing from the small samples: 0.53 or 0.52 for 4–2. No setting fits both. Even at its best, a miss of 0.11, the judge loses to both of the caption's dull rules.
#
# </details>

# %% [markdown]
# ## Where the model fails
#
# **In this experiment, caution did not wash out.** Under any of these priors, ten times the data at the same share is more convincing. Yet people gave almost the same answer to 4–2, 8–4 and 40–20. As in lesson 3, they followed the sample's **strength** and neglected the **sample size**. So "they just have a different prior" is a claim that can be tested, and this version of it fails.
#
# **One Beta cannot be suspicious.** The coin's prior shrugs off three heads, as it should. But it also shrugs off 30 in a row, and predicts 0.507, long after you would have asked to see the other side of the coin. Your real belief is more like the spike and bump that you drew: "almost surely fair, but just possibly a trick". That amounts to two rival models, which is the subject of [lesson 8](08_model_selection.ipynb).

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell.
#
# ### Exercise 1: virtual examples, by hand
#
# Your prior about a bus is worth 4 virtual late days and 2 virtual punctual ones. It is then late once, and punctual 5 times. What is the probability that it is late tomorrow? Give one number, to three decimal places.

# %%
# BEGIN SOLUTION
late_tomorrow = (1 + 4 + 1) / (6 + 4 + 2 + 2)
# END SOLUTION
check("05-virtual", late_tomorrow)

# %% [markdown] tags=["solution"]
# **Solution.** Count a late day as heads. The prior is Beta(5, 3), so the posterior is Beta(6, 8). Its mean is 6 / 14 = 0.429.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "05-virtual",
    late_tomorrow,
    hint="Turn the virtual examples into a and b, add the real days, and take the mean.",
    praise="The prior leaned towards lateness, and the data have pulled it past the middle.",
    mistakes=[
        (5 / 12, "That is the MAP, or else your a and b are each off by one. Mind the 1."),
        (2 / 8, "You have left out the virtual examples."),
        (1 / 6, "That is the share of late days, which ignores the prior."),
        (5 / 8, "That is the prior mean. Now add the real days."),
        (8 / 14, "That is the probability that it is punctual."),
    ],
)

# %% [markdown]
# ### Exercise 2: a learning rule
#
# Many theories of learning say that we move an expectation part of the way towards each outcome:
#
# $$\text{new mean} = \text{old mean} + \text{rate} \times (\text{outcome} - \text{old mean}),$$
#
# where the outcome is 1 for a head and 0 for a tail. A Beta learner does exactly this. Write a function that returns its rate, given the precision that it has *before* the flip. (Try the tack first. One head takes its mean from 0.5 to 0.6. What fraction of the way to 1 is that?)


# %%
def learning_rate(precision):
    # BEGIN SOLUTION
    return 1 / (precision + 1)
    # END SOLUTION


check("05-learning-rate", learning_rate)

# %% [markdown] tags=["solution"]
# **Solution.** The new mean is $w$ × old mean + $(1 - w)$ × outcome, which rearranges to old mean + $(1 - w)$ × (outcome − old mean). With one flip, $1 - w$ = 1 / (precision + 1). Each flip raises the precision, so the rate keeps falling: experience makes the learner harder to move.

# %% tags=["key"]
answer_key(
    "05-learning-rate",
    learning_rate,
    trials=[(4.0,), (2.0,), (0.5,), (30.0,), (2002.0,)],
    hint="In the weighted average, how much weight does a single flip get?",
    praise="Learning from surprise is Bayes' rule, if the rate falls as experience grows.",
    mistakes=[
        (lambda n: 1 / n, "The total weight must include the new flip as well as the prior."),
        (lambda n: n / (n + 1), "That is the weight of the old mean. The rate is the flip's."),
        (lambda n: 1 / (n + 3), "The precision is a + b, so it already includes the extra 2."),
        (lambda n: 1 / (n + 2), "There is only one new flip, and a + b needs nothing added."),
    ],
)

# %% [markdown]
# ### Exercise 3: measuring someone's prior
#
# Cognitive scientists often work backwards, from judgements to the prior. Suppose that a participant says that a new drug has a 0.30 chance of helping a patient. She sees it help 5 patients out of 5, and now says 0.44. (These numbers are illustrative.)
#
# If she is a Beta learner who reports her mean, what was her prior precision? Use algebra, or try out precisions in `weighted_average`. Give one number.

# %%
# BEGIN SOLUTION
weight_on_prior = (1 - 0.44) / (1 - 0.30)
her_precision = 5 * weight_on_prior / (1 - weight_on_prior)
# END SOLUTION
check("05-measure", her_precision)

# %% [markdown] tags=["solution"]
# **Solution.** She moved 0.14 of the 0.70 between her prior mean and the data, which is a fifth of the way. So the five patients are a fifth of the total weight of 25, and her prior supplies the other 20. It was Beta(6, 14), and Beta(11, 14) does have a mean of 0.44. Any one such answer can be fitted; the test of the model is whether the same precision predicts her *next* answer.

# %% tags=["key"]
answer_key(
    "05-measure",
    her_precision,
    hint="What fraction of the way from her prior mean to the data did she move? That is 1 − w.",
    praise="Two judgements were enough to put a number on her experience.",
    mistakes=[
        (her_precision + 5, "That is her precision after the five patients. What was it before?"),
        (her_precision - 2, "That is her number of virtual examples. The precision is a + b."),
        (weight_on_prior, "That is the prior's weight, w. Now find the precision that gives it."),
        (0.3 * her_precision, "That is a alone. The precision is a + b."),
        (5 / 4, "You have swapped the weights of the prior and the data."),
    ],
)

# %% [markdown]
# ### Exercise 4: slow to trust again
#
# Two people each expect others to keep a promise with probability 0.2. Ana's belief has a precision of 5. Ben's comes from a long, hard history, and has a precision of 60. Both move to a kinder town, where every promise is kept. (These numbers are illustrative.)
#
# How many kept promises does each need before their posterior mean is above 0.65? Give a list of two whole numbers, Ana's first.

# %%
# BEGIN SOLUTION
kept = np.arange(1000)
promises_needed = [
    int(kept[weighted_average(0.2, precision, share=1, flips=kept) > 0.65][0])
    for precision in (5, 60)
]
# END SOLUTION
check("05-trust", promises_needed)

# %% [markdown] tags=["solution"]
# **Solution.** Ana starts at Beta(1, 4) and needs 7, since 8 / 12 = 0.667. Ben starts at Beta(12, 48) and needs 78, since 90 / 138 = 0.652. They began with the same expectation, and follow the same rule. From outside, Ben looks as if he cannot learn, but he is only weighing the present against a heavier past.

# %% tags=["key"]
answer_key(
    "05-trust",
    promises_needed,
    hint="Find each person's a and b. Then add kept promises to a until the mean passes 0.65.",
    praise="The same expectation and the same rule, but eleven times the wait.",
    mistakes=[
        (promises_needed[::-1], "Put Ana first. Which belief is harder to move?"),
        ([6, 77], "That leaves each of them just short. Round up."),
        ([45 / 7, 540 / 7], "Nearly. Promises come in whole numbers, and the mean must pass 0.65."),
        ([7, 77], "Ana's is right. Ben's leaves him just short."),
        ([6, 78], "Ben's is right. Ana's leaves her just short."),
        ([8, 90], "Those are their final values of a, which include the prior's share."),
        ([12, 138], "Those are their final precisions. Count only the new promises."),
        ([8, 79], "Each is one too many. With mean and precision, there is no 1 to add."),
    ],
)

# %% [markdown]
# ### For discussion
#
# Our learner counts a flip from ten years ago exactly as much as one from this morning. When is that wise, and when is it foolish? How would you change `update` for a world in which $\theta$ drifts, and what would that do for Ben?

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** It is right only if $\theta$ never changes. A simple repair is to shrink $a$ and $b$ a little before each update, say to 95% of their values. The precision then levels off at 20, the learning rate stops falling, and recent flips count for more than old ones. Forgetting can be rational. Better still, Ben could notice that a new town may have a new $\theta$, and not carry all of his precision over to it.

# %% [markdown]
# ## Recap
#
# - A Beta prior is conjugate to coin flips: add the heads to $a$ and the tails to $b$, one at a time or all at once.
# - It acts like virtual examples. After H H H, a coin with 1,000 of each predicts 0.501, and a tack with one of each predicts 0.714.
# - The posterior mean is a weighted average, in which the prior weighs its precision and the data weigh $N$.
# - Enough data wash out any Beta prior. In the card experiment, people's caution did not wash out, so such a prior cannot explain it.
#
# So far we have predicted one flip, or one run. [Lesson 6](06_beta_binomial_urn.ipynb) asks what a Beta learner expects of a whole sequence, and finds a surprising machine that behaves in the same way.
#
# ### Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. Section 2.3 raises the case of H H H from an ordinary coin.
# - Edwards, W. (1968). Conservatism in human information processing. In B. Kleinmuntz (Ed.), *Formal Representation of Human Judgment*, 17–52.
# - Kahneman, D., & Tversky, A. (1972). Subjective probability: A judgment of representativeness. *Cognitive Psychology*, 3, 430–454. The decks are in Table 1.
