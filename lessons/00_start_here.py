# %% [markdown]
# # Start here: Bayesian models of cognition
#
# **How does the mind get so much from so little?**
#
# A child hears a word three times, and can use it. You glimpse a shape in the fog, and know that it is a person. In each case the facts leave many answers open, and yet a mind picks a good one.
#
# This course is about one theory of how: that we weigh what we see against what we already believed, by the rules of probability. You will build models in a few lines of Python, move their sliders, and set them beside what people really do.
#
# This page checks that the course works on your computer, shows how to use a lesson, says why probability might be a theory of thought, and ends with a map of the lessons.
#
# *About 25 minutes. You need school algebra and a first course in Python.*

# %%
# Set-up: NumPy and the course's helpers (click to see the code)
import numpy as np

from bayescog_helpers import (
    Normal,
    answer_key,
    bars,
    bayes_curves,
    check,
    curve,
    dots,
    explore,
    figure,
    guide,
    set_axes,
    slider,
    write,
)

# %% [markdown]
# ## A stranger in the fog
#
# Somebody is walking towards you. Three things bear on how tall you take them to be. (The numbers are illustrative.)
#
# - The **prior** is what you believed before you looked: most adults are somewhere near 170 cm.
# - The **likelihood** says how well each possible height fits what you see. This person looks about 200 cm, but fog makes your eyes unreliable.
# - The **posterior** is what you should believe now. Bayes' rule says to multiply the other two, and rescale.
#
# Here is that model. You need not follow the code yet: just notice how little of it there is.

# %%
heights = np.linspace(130, 240, 441)  # the possibilities, in cm
prior = Normal(170, 10).pdf(heights)  # a bell curve: 170 cm, give or take 10


def look(fog):
    likelihood = Normal(200, fog).pdf(heights)  # 200 cm, give or take the fog
    posterior = prior * likelihood
    return likelihood, posterior / posterior.sum()


# %% [markdown]
# > **Predict first.** The fog thickens, but the stranger still looks 200 cm tall. Should your best guess change?
#
# Below is an **explorer**: a plot with controls. The higher a curve, the more it favours that height. Click **▶ Start the lesson** under the picture, wait for the slider to appear, and drag it. **If the curves move, everything is working.**


# %%
# Explorer: a stranger in the fog (click to see the drawing code)
def draw_stranger(ax, fog):
    likelihood, posterior = look(fog)
    names = ["prior (you expect)", "likelihood (you see)", "posterior (you believe)"]
    bayes_curves(ax, heights, prior, likelihood, posterior, scaled=True, labels=names)
    guess = heights @ posterior
    guide(ax, x=guess)
    write(ax, guess, 1.09, f"best guess: {guess:.0f} cm", side="right")
    set_axes(ax, ("The stranger's height (cm)", 130, 240), ("More plausible →", 0, 1.17))
    return (
        f"You expected 170 cm, give or take 10. You see 200 cm, give or take {fog}. "
        f"Your best guess is {guess:.0f} cm."
    )


explore(draw_stranger, {"fog": slider("Fog: error in cm", 2, 30, value=10)}, height=3.3)

# %% [markdown]
# 1. Clear the fog, down to 2. Which curve does the posterior follow?
# 2. Thicken it to 30. Which now?
#
# <details><summary><b>Answers</b> (click to open)</summary>
#
# 1. The likelihood. Your best guess is 199 cm: when you can see well, believe your eyes.
# 2. The prior. Your best guess is 173 cm. You would underestimate a real giant, but in thick fog most apparent giants are ordinary people. A bias can be the mark of good reasoning.
#
# </details>

# %% [markdown]
# ## How to use a lesson
#
# A lesson is a notebook: a column of **cells**, each holding text or code. No lesson needs another to be run first.
#
# | To do this | Do this |
# | :-- | :-- |
# | Begin | Each time that you open a lesson, click **▶ Start the lesson** under any explorer's picture. It runs every cell, and keeps your place. In other editors, such as VS Code, choose **Run All**. |
# | Wake controls that have turned grey | Click **▶ Start the lesson** again. |
# | Run one cell | Click in it, and press **Shift+Enter**. |
# | Read a folded cell | Click the grey line that says "click to see". It holds set-up or drawing code, which you can skip. The blue bar to its left folds it again. |
# | Use an explorer | Write down your prediction first. Then move the controls, read the caption, and try the questions before you open **Answers**. |
# | Set an exact value | Click the number beside a slider, type a new one, and press **Enter**. |
# | Use the keyboard | **Tab** goes from one control to the next. The **arrow keys** move a slider one step, and **Home** and **End** go to its ends. |
# | Work on the plot itself | Some later explorers have a ring to drag, a curve to sketch, or nodes to click. The keyboard works there too: arrow keys for a ring or a curve, and **Space** for a node. |
# | Return to the opening settings | Press the explorer's **Reset** button. |
# | Keep a picture | Press the explorer's **Save** button, and choose SVG, PNG or PDF. |
# | Change a model | Edit its cell and run it. Then run the explorer's cell again, so that it picks up the change. |
# | Look up a word, symbol or source | Open the [glossary](glossary.md) or the [references](references.md). |
# | Recover from a muddle | Undo your edit, and choose **Kernel ▸ Restart Kernel and Run All Cells**. (The kernel is the Python that runs behind the page.) |
# | Repair text that has turned into code | You double-clicked it. Press **Shift+Enter**. |

# %% [markdown]
# ### Arrays in two minutes
#
# The models keep their numbers in NumPy **arrays**. An array is like a list, except that arithmetic works on all its entries at once. (The lessons also load tables of data, with code that you can skip.)

# %%
shares = np.array([0.5, 0.25, 0.25])  # a plain list will not do
amounts = np.array([2, 4, 8])

print("Multiply in pairs:", shares * amounts)
print("Square each entry:", amounts**2)  # a power is **, never ^
print("Add them all up:  ", amounts.sum())
print("Take the first:   ", amounts[0])

# %% [markdown]
# ### Exercises check themselves
#
# Lessons 1 to 17 end with exercises. Replace each `...` with your answer, and run the cell. Its last line calls `check`, which says whether you are right and, after a common mistake, what went wrong. Sensible rounding is accepted, and so is a sum such as `1 / 8`.
#
# Here is one for practice. A bag holds 3 red marbles and 4 blue. What is the probability, from 0 to 1, of drawing a red one? Try `3 / 4` first, to see what a wrong answer gets.

# %%
# The replies for this practice exercise (click to see them)
answer_key(
    "00-practice",
    3 / 7,
    hint="What share of all the marbles is red?",
    praise="Every exercise in the course works like this one.",
    mistakes=[
        (3 / 4, "That compares red with blue. Divide by all the marbles in the bag."),
        (4 / 7, "That is the probability of drawing a blue one."),
    ],
)

# %%
chance_of_red = ...  # your answer
check("00-practice", chance_of_red)

# %% [markdown]
# Try as often as you like: nothing later depends on your answer. Worked solutions to the lessons' exercises are in the `solutions` folder, unless your teacher has left it out.

# %% [markdown]
# ### The colour code
#
# Each idea keeps one look throughout the course.

# %%
# Figure: the colour code (click to see the drawing code)
MEANINGS = {
    "prior": "belief before the data",
    "likelihood": "how well each hypothesis predicts the data",
    "posterior": "belief after the data",
    "prediction": "what the model expects to happen",
    "rival": "a competing model",
    "data": "observations, and what people did",
    "neutral": "simulations and guide lines",
}


def draw_key(ax):
    for row, (role, meaning) in enumerate(MEANINGS.items()):
        curve(ax, [0, 1.2], row, role)
        dots(ax, 1.55, row, role, size=10)
        bars(ax, row, 0.7, role, base=1.9, width=0.55, horizontal=True)
        write(ax, 2.8, row, role, side="right", weight="bold")
        write(ax, 4.4, row, meaning, side="right")
    set_axes(ax, (-0.1, 10), (6.5, -0.5), hidden=True)
    return (
        "The prior is blue and dashed, the likelihood orange and dotted, and the posterior purple "
        "and solid. Predictions are green, rivals pink and data black. Categories have colours "
        "of their own, and are always labelled."
    )


figure(draw_key, height=2.6)

# %% [markdown]
# ## Why probability?
#
# In **deduction**, the conclusion is guaranteed: if all birds have feathers and this is a bird, it has feathers. Most thinking is not like that. We see some data, infer what lies behind them, and predict cases that we have not met. This is **induction**, and its conclusions can always be wrong.
#
# Seeing, learning a word, sorting things into kinds and finding a cause are all problems of induction. None can be solved from the data alone, since many explanations fit. A learner needs prior knowledge, and a way to combine it with what is new. Probability supplies a language for both.

# %% [markdown]
# ### What kind of theory is this?
#
# Nobody thinks that you do algebra in the fog. David Marr (1982) pointed out that a system can be explained at three levels.
#
# | Level | It asks | For the stranger |
# | :-- | :-- | :-- |
# | **computational** | What problem is being solved, and what is a good solution? | Estimate a height from a poor view and past experience. |
# | **algorithmic** | What representations and steps solve it? | Perhaps recall a few people, and pick one who fits. |
# | **implementational** | How does the hardware carry out those steps? | Neurons in the visual system. |
#
# Most Bayesian models belong to the computational level. They say what an ideal learner would conclude, and ask whether people conclude the same. Working forwards like this, from a task and its environment to behaviour, is called **rational analysis**. You can also work backwards, from behaviour to what people must have assumed.
#
# Such a model can explain *why* a behaviour makes sense. It can also reveal that rival theories solve the same problem: in [lesson 11](11_categorization.ipynb), two accounts of categories turn out to differ only in what they remember about a category.

# %% [markdown]
# ### A middle way through two old arguments
#
# Griffiths, Kemp and Tenenbaum (2008), whose chapter this course follows, argue that such models let old opponents meet.
#
# **Symbols or statistics?** Think of a child learning the word "dog". One tradition says that she finds a rule, such as "four legs and barks". Rules capture the structure of knowledge, but one three-legged dog upsets them. Another, **connectionism**, says that she tunes a network of associations. That copes with exceptions, but has a harder time with structure.
#
# A Bayesian model can have both. The possibilities that it weighs may be rules, numbers on a scale, or a mix, and statistics chooses among them. See [lesson 10](10_number_game.ipynb), [lesson 12](12_causal_learning.ipynb) and [lesson 14](14_property_induction.ipynb).
#
# **Innate or learned?** She needs only a few dogs. One side says that she must have been born knowing what sort of thing a word can mean. The other looks for general ways of learning that work on anything. In a Bayesian model, the rule for learning is general and the prior is specific, so you can ask exactly how much each contributes. And "prior" means only *before these data*, not before birth. In [lesson 13](13_hierarchical_bayes.ipynb), the prior is itself learned.

# %% [markdown]
# ### Can't it fit anything?
#
# Suppose that someone judged the stranger to be 250 cm tall. We could "explain" that by saying that they expected giants. If the modeller may pick any prior and any likelihood after seeing the results, almost any behaviour can be made to look rational. Bowers and Davis (2012) call such accounts just-so stories.
#
# The objection is a good one. Bayes' rule by itself is a framework, and only a particular model, with its assumptions fixed, can be tested. So ask four questions of every model here.
#
# 1. Where did the prior come from? Was it measured in the world, or chosen to fit?
# 2. How many numbers were fitted, and does the model predict anything that it was not fitted to?
# 3. Would a simpler rival do as well?
# 4. What result would show it to be wrong?
#
# The lessons say what was fitted, and where the model fails. The first failure comes in lesson 1.

# %% [markdown]
# ## Course map
#
# Take lessons 1 to 5 in order. After that, follow your interests: the last column names the lessons that each one builds on, so you can leave 6, 7 and 8 until you need them. Most take about 80 minutes. Lessons 7, 8 and 12 are longer, and take two sittings.
#
# **If you are in a class that will run lesson 17,** answer your teacher's questionnaire before you read lesson 3.
#
# ### Foundations
#
# | Notebook | Its question | Builds on |
# | :-- | :-- | :-- |
# | [Start here](00_start_here.ipynb) (this page) | How does the mind get so much from so little? | nothing |
# | [1. Bayes' rule: from effect to cause](01_bayes_rule.ipynb) | You have seen a sign of something. How sure should you be that the thing is there? | nothing |
# | [2. Cold, cancer or flu: choosing an explanation](02_cold_cancer_flu.ipynb) | Many things could explain what you see. Why does one of them seem obviously right? | 1 |
# | [3. Two coins: weighing evidence](03_two_coins.ipynb) | How much should a handful of observations change your mind? | 1, 2 |
# | [4. Estimating θ: a belief with a width](04_estimating_theta.ipynb) | How can you learn a number, and also know how well you know it? | 3 |
# | [5. Conjugate priors: knowledge as imagined data](05_conjugate_priors.ipynb) | Why do the same three observations change one belief, and leave another untouched? | 4 |
# | [6. The Beta-binomial and Pólya's urn](06_beta_binomial_urn.ipynb) | When the past predicts the future, has the world changed, or have you? | 5 |
# | [7. Means, rates and variances](07_means_rates_variances.ipynb) | Why does memory pull every experience towards the usual one? | 4, 5 |
# | [8. Model selection](08_model_selection.ipynb) | When is a pattern more than a coincidence? | 3, 5 |

# %% [markdown]
# ### Models of the mind
#
# | Notebook | Its question | Builds on |
# | :-- | :-- | :-- |
# | [9. Predicting the future](09_predicting_the_future.ipynb) | How can one number be enough for a good guess? | 2, 4 |
# | [10. The number game: learning a concept from examples](10_number_game.ipynb) | How can a few examples be enough? | 2, 3 |
# | [11. Categorisation: prototypes and exemplars](11_categorization.ipynb) | When you know a category, what is it that you know? | 2, 7 |
# | [12. Causal learning: what makes things happen](12_causal_learning.ipynb) | Nobody has ever seen a cause. How do we come to know so much about them? | 2; Part 2 also 8 |
# | [13. Hierarchical Bayes: learning the prior](13_hierarchical_bayes.ipynb) | Why is one example sometimes enough? | 5, 6 |
# | [14. Property induction: from cows to horses](14_property_induction.ipynb) | Cows and chimps have it. Do horses? | 10, 13 |
# | [15. When the sum is too big: Markov chain Monte Carlo](15_mcmc.ipynb) | How could a mind, or a computer, weigh more hypotheses than it could ever list? | 4, 7 |
# | [16. Topic models: finding the gist](16_topic_models.ipynb) | How could you learn what words mean just from the company that they keep? | 6, 15 |

# %% [markdown]
# ### A project, and a reference
#
# | Notebook | Its question | Builds on |
# | :-- | :-- | :-- |
# | [17. Your own experiment](17_your_own_experiment.ipynb) | How do the people in this room weigh evidence? | 3, 7, 8 |
# | [Appendix: distributions](appendix_distributions.ipynb) | Which distribution is this, and how do I ask SciPy for it? | 4 |

# %% [markdown]
# ## Further reading
#
# - Griffiths, T. L., Kemp, C., & Tenenbaum, J. B. (2008). Bayesian models of cognition. In R. Sun (Ed.), *The Cambridge Handbook of Computational Psychology* (pp. 59–100). Cambridge University Press. Its introduction makes the case for the middle way.
# - Marr, D. (1982). *Vision*. The source of the three levels.
# - Bowers, J. S., & Davis, C. J. (2012). Bayesian just-so stories in psychology and neuroscience. *Psychological Bulletin*, 138, 389–414.
# - Griffiths, T. L., Chater, N., Norris, D., & Pouget, A. (2012). How the Bayesians got their beliefs (and what those beliefs actually are). *Psychological Bulletin*, 138, 415–422. A reply to Bowers and Davis.
#
# Now begin with [lesson 1](01_bayes_rule.ipynb).
