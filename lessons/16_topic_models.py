# %% [markdown]
# # 16. Topic models: finding the gist
#
# **How could you learn what words mean just from the company that they keep?**
#
# "She walked to the bank, and watched the stream." You did not picture a cash machine. You worked out the gist of the sentence, and the gist told you which *bank* was meant. Yet nobody ever gave you a list of gists. In this lesson a model finds its own, with nothing to go on but which words turn up together.
#
# By the end of this lesson you will be able to:
#
# - tell the story of how a topic model writes a document;
# - derive its Gibbs sampler from an urn, and check it against an exact answer;
# - find topics in real text;
# - say what the model does, and does not, explain about word association.
#
# *Two parts of about 40 minutes each. Builds on the urn of [lesson 6](06_beta_binomial_urn.ipynb) and on Gibbs sampling in [lesson 15](15_mcmc.ipynb).*

# %%
# Set-up: NumPy, the course's helpers and some bookkeeping (click to see the code)
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from bayescog_helpers import (
    COLOURS,
    bars,
    boxes,
    check,
    choice,
    curve,
    dots,
    explore,
    figure,
    grouped_bars,
    guide,
    ladder,
    load_data,
    say_count,
    set_axes,
    show_source,
    show_table,
    slider,
    write,
)


class Corpus(NamedTuple):
    docs: np.ndarray  # for each token, the number of its document
    words: np.ndarray  # for each token, the place of its word in the vocabulary
    vocabulary: list
    n_docs: int
    n_words: int


def make_corpus(documents, vocabulary=None):
    """Number the tokens of some documents, each of which is a list of words."""
    vocabulary = vocabulary or sorted({word for document in documents for word in document})
    places = {word: place for place, word in enumerate(vocabulary)}
    docs = np.repeat(np.arange(len(documents)), [len(document) for document in documents])
    words = np.array([places[word] for document in documents for word in document])
    return Corpus(docs, words, vocabulary, len(documents), len(vocabulary))


def tally(rows, columns, n_rows, n_columns):
    """A table of how often each (row, column) pair occurs."""
    counts = np.bincount(rows * n_columns + columns, minlength=n_rows * n_columns)
    return counts.reshape(n_rows, n_columns)


def count_topics(corpus, z, n_topics):
    """Two tables of counts: [topic, word] and [document, topic]."""
    topic_word = tally(z, corpus.words, n_topics, corpus.n_words)
    return topic_word, tally(corpus.docs, z, corpus.n_docs, n_topics)


def shares(weights):
    """Normalise each row, so that it sums to 1."""
    return weights / weights.sum(axis=-1, keepdims=True)


def dirichlet(parameters, rng):
    """One draw for each row of parameters. Normalised Gamma draws have a Dirichlet distribution."""
    return shares(rng.standard_gamma(parameters))


def pick(weights, rng):
    """Draw a position in proportion to a list of weights, or one for each column of a table."""
    if weights.ndim == 1:
        running = weights.cumsum()
        return running.searchsorted(rng.random() * running[-1])
    remaining, position = rng.random(weights.shape[1]) * weights.sum(axis=0), 0
    for row in weights[:-1]:
        remaining -= row
        position += remaining > 0
    return position


# %% [markdown]
# ## Part 1: words from urns
#
# ### How to write a document
#
# As always, we begin with a story of where the data come from. The data are a **corpus**: a collection of documents. Each occurrence of a word is a **token**, so "money money bank" has three tokens of two words. The list of different words is the **vocabulary**.
#
# A **topic** is a probability distribution over words, written $\phi$ ("phi"). A finance topic might give a third each to *money*, *loan* and *bank*. A countryside topic might give a third each to *river*, *stream* and *bank*.
#
# Each document has its own **mixture** of topics: a share for each, written $\theta$. It might be 75% finance and 25% countryside. That is its gist. To write each token:
#
# 1. draw a topic, $z$, from the document's mixture $\theta$;
# 2. draw a word, $w$, from that topic's $\phi$.
#
# In this document, *money* has probability 0.75 × 1/3 = 0.25. *Bank* can arrive by either route, so it has 0.75 × 1/3 + 0.25 × 1/3 = 1/3.
#
# This is a **topic model**, also called *latent Dirichlet allocation* ("latent" means hidden). Nobody writes like this. But a reader who assumes the story can run it backwards, from the words to the topics.
#
# ### The Dirichlet: a Beta with more sides
#
# We need priors for $\theta$ and $\phi$. With two topics, a mixture is like a coin's bias, and a Beta would do. With more, it is like a loaded die. The **Dirichlet** distribution is the Beta's many-sided sibling, with one parameter for each side.
#
# It learns as the Beta does, by adding counts. Start from Dirichlet(1, 1, 1), see the three sides 5, 2 and 0 times, and you have Dirichlet(6, 3, 1). Its mean is each parameter's share of the total: 0.6, 0.3 and 0.1.
#
# We give every side the same parameter: $\alpha$ ("alpha") for a document's topics, and $\beta$ ("beta") for a topic's words. These are the usual letters, but they are not lesson 13's precision and mean. Both are starting counts, like a Beta's $a$ and $b$.

# %% [markdown]
# ### Explorer: what α expects of a document
#
# Each dot in the triangle is one document's mixture of three topics. The nearer it is to a corner, the more that topic dominates. The bars show the first twelve documents, with topic 1 at the bottom.
#
# > **Predict first.** At α = 1, every mixture is equally probable. Where will the dots go when α is well below 1?


# %%
# Explorer: what α expects of a document (click to see the drawing code)
def draw_mixtures(left, right, alpha):
    rng = np.random.RandomState(0)  # NumPy's older generator: every version gives the same numbers
    mixtures = dirichlet(np.full((200, 3), alpha), rng)
    triangle = np.array([[0, 0], [1, 0], [0.5, 0.87]])
    curve(left, *triangle[[0, 1, 2, 0]].T, "neutral", linewidth=1)
    dots(left, *(mixtures @ triangle).T, "prior", "a draw from the prior", size=5)
    write(left, [0, 1, 0.5], [-0.08, -0.08, 0.95], ["all topic 1", "all topic 2", "all topic 3"])
    set_axes(left, (-0.2, 1.2), (-0.14, 1.02), hidden=True)
    for topic, role in enumerate(["prediction", "rival", "neutral"]):
        share, below = mixtures[:12, topic], mixtures[:12, :topic].sum(axis=1)
        bars(right, range(1, 13), share, role, f"topic {topic + 1}", base=below, linestyle="solid")
    set_axes(right, ("Document", 0.4, 12.6), ("Mixture θ", 0, 1), xticks=[1, 4, 8, 12])
    return (
        f"With α = {alpha:g}, a document's largest topic takes "
        f"{mixtures.max(axis=1).mean():.0%} of its mixture, on average over these 200 draws."
    )


explore(
    draw_mixtures,
    {"alpha": ladder("Prior's α", [0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5, 10, 25], value=1)},
    panels=[1.15, 1],
)

# %% [markdown]
# 1. Try α = 0.1, and then 25. Which is more like the articles in a newspaper?
# 2. The parameter β does the same job for a topic's words. Should it be large or small?
#
# <details><summary><b>Answers</b></summary>
#
# 1. At 0.1 the dots flee to the corners and edges, and the largest topic takes 91%. At 25 it takes 39%, so every document is about everything. Articles are more like the first.
# 2. Small, so that each topic favours a few words. These two preferences, few topics to a document and few words to a topic, will drive all the learning.
#
# </details>

# %% [markdown]
# ### Running the story backwards
#
# We see the words, and want each token's topic. With 2 topics and just 256 tokens there are $2^{256}$ ways to assign them, a number with 78 digits. This is a job for Gibbs sampling: redraw one token's topic at a time, pretending that all the others are known.
#
# Recall lesson 6's urn, where each ball drawn goes back with another of its colour. It predicted the next flip from the counts alone, with the coin's bias averaged away. An urn with more colours does the same for a Dirichlet. We need two kinds.
#
# - **Each document has an urn of topics.** It starts with $\alpha$ balls for each topic, and gains a ball for the topic of each of its tokens.
# - **Each topic has an urn of words.** It starts with $\beta$ balls for each word, and gains a ball for the word of each of its tokens.
#
# An urn's draws are *exchangeable*: their order does not affect their probability. So we may take any token out, and treat it as the *next* draw. Its document's urn then gives the prior for each topic, and that topic's urn gives the likelihood of its word.
#
# ### Six tokens, by hand
#
# Take two documents, "money money bank" and "bank river river", with two topics, $\alpha = 1$ and $\beta = 0.1$. A document's urn starts with 2 topics × 1 = 2 balls, and a topic's urn with 3 words × 0.1 = 0.3.
#
# Suppose that the first document's tokens are all in topic 1 at present, and the second's all in topic 2. Take out token 3, the first *bank*, and try it in topic 1.
#
# Both of the 2 tokens left in its document have that topic, so the prior is (2 + 1) / (2 + 2). Neither of that topic's 2 tokens is *bank*, so the likelihood is (0 + 0.1) / (2 + 0.3). Now do the same for topic 2.
#
# | Topic | Prior: document's urn | Likelihood: topic's urn | Score | Posterior |
# | :-- | --: | --: | --: | --: |
# | 1, holding *money money* | (2 + 1) / (2 + 2) | (0 + 0.1) / (2 + 0.3) | 0.0326 | **0.281** |
# | 2, holding *bank river river* | (0 + 1) / (2 + 2) | (1 + 0.1) / (3 + 0.3) | 0.0833 | **0.719** |
#
# The rest of its document pulls it towards topic 1, but the other *bank* pulls harder towards topic 2.
#
# ### The rule in general
#
# For a token of word $w$ in document $i$, the same table gives topic $j$ the probability
#
# $$P(z = j \mid w, \text{all other tokens}) \;\propto\; \underbrace{\frac{n_{ij} + \alpha}{n_i + T\alpha}}_{\text{does this document use } j\text{?}} \times \underbrace{\frac{n_{jw} + \beta}{n_j + W\beta}}_{\text{does } j \text{ use this word?}}$$
#
# | Symbols | What they count | Topic 1 above |
# | :-- | :-- | :-- |
# | $n_{ij}$ of $n_i$ | the document's other tokens that have topic $j$ | 2 of 2 |
# | $n_{jw}$ of $n_j$ | the topic's other tokens that are word $w$ | 0 of 2 |
# | $T$ and $W$ | topics, and words in the vocabulary | 2 and 3 |
#
# This is **collapsed Gibbs sampling** (Griffiths and Steyvers, 2004), so called because $\theta$ and $\phi$ have been averaged out. In code, `doc_topic` and `topic_word` are the two tables of counts, and `shares` normalises: it divides each row by its total.


# %%
def urn_scores(topic_word, doc_topic, doc, word, alpha, beta):
    """Prior × likelihood of each topic, for a token that is not in the counts."""
    prior = shares(doc_topic[doc] + alpha)
    likelihood = shares(topic_word + beta)[:, word]
    return prior * likelihood


# %% [markdown]
# The sampler starts from random topics, and repeats that step for every token in turn. `count_topics` fills the two tables, and `pick` draws a topic in proportion to its score. `yield` hands over the assignments after each sweep, and then carries on.


# %%
def collapsed_gibbs(corpus, n_topics, alpha, beta, sweeps, rng):
    z = rng.randint(n_topics, size=len(corpus.words))
    topic_word, doc_topic = count_topics(corpus, z, n_topics)
    yield z.copy()
    for _ in range(sweeps):
        for token, (doc, word) in enumerate(zip(corpus.docs, corpus.words, strict=True)):
            topic_word[z[token], word] -= 1  # take the token out
            doc_topic[doc, z[token]] -= 1
            z[token] = pick(urn_scores(topic_word, doc_topic, doc, word, alpha, beta), rng)
            topic_word[z[token], word] += 1  # put it back, under its new topic
            doc_topic[doc, z[token]] += 1
        yield z.copy()


# %% [markdown]
# ### Explorer: river, bank, money
#
# Steyvers and Griffiths (2007) made 16 documents of 16 tokens from our finance and countryside topics. We give the sampler the words, and ask for two topics, with β = 0.01. It is told nothing about what they mean.

# %%
# Load the documents (click to see the code)
river_table = load_data("river_bank_money")
river_words = list(river_table.columns)
river_counts = river_table.to_numpy(np.intp)  # the integers that NumPy counts with on any computer
river = make_corpus([np.repeat(river_words, row) for row in river_counts], river_words)
show_source(river_table)

# %% [markdown]
# Each mark below is a token, and each row a document. A yellow halo marks a token that has just changed topic. The bars are the current estimate of $\phi$, from the topics' urns.
#
# > **Predict first.** *Bank* is in every document. Will all its tokens end up in one topic, be split at random, or something else?


# %%
# Explorer: river, bank, money (click to see the drawing code)
river_chains = {
    alpha: list(collapsed_gibbs(river, 2, alpha, 0.01, sweeps=64, rng=np.random.RandomState(2)))
    for alpha in (1, 25)
}


def draw_river(left, right, sweep, alpha):
    z, before = river_chains[alpha][sweep], river_chains[alpha][max(sweep - 1, 0)]
    place_in_cell = np.concatenate([np.arange(count) for count in river_counts.ravel()])
    tokens = np.array([10.5 * river.words + place_in_cell, river.docs + 1])  # an x and a y for each
    dots(left, *tokens[:, z != before], "#ffd84d", "just changed", size=12, marker="s", mew=0)
    dots(left, *tokens[:, z == 0], "prediction", "topic 1", size=6.5, marker="o", filled=True)
    dots(left, *tokens[:, z == 1], "rival", "topic 2", size=6.5, marker="o", filled=False)
    columns = (10.5 * np.arange(5) + 2.5, river_words)
    set_axes(left, (-1, 50), ("Document", 16.8, 0.2), xticks=columns, yticks=[1, 4, 8, 12, 16])
    phi = shares(count_topics(river, z, 2)[0] + 0.01)
    grouped_bars(right, (phi[0], "prediction", ""), (phi[1], "rival", ""), horizontal=True, ls="-")
    set_axes(right, ("φ: P(word | topic)", 0, 0.8), yticks=river_words)
    first, last = (z[(river.words == 2) & rows] for rows in (river.docs < 4, river.docs >= 12))
    return (
        f"After {say_count(sweep, 'sweep')}, topic 1 holds {np.sum(first == 0)} of the {len(first)}"
        f" banks in documents 1–4, and {np.sum(last == 0)} of the {len(last)} in documents 13–16."
    )


explore(
    draw_river,
    {
        "sweep": slider("Sweeps so far", 0, 64, value=1),
        "alpha": choice("Prior's α", {"1": 1, "25": 25}),
    },
    panels=[3.2, 1],
    height=3.8,
)

# %% [markdown]
# 1. Drag **Sweeps so far** slowly to 64. What happens to *bank*?
# 2. Step through the last few sweeps. Which tokens keep changing? Has the sampler failed to finish?
# 3. At sweep 64, set α to 25. What has gone wrong?
#
# <details><summary><b>Answers</b></summary>
#
# 1. It is split by context. Topic 1, the countryside, takes 18 of the 21 *banks* in the last four documents, and only 2 of the 23 in the first four. One word has acquired two senses.
# 2. The *banks*. Either topic could have produced them, above all in the mixed documents of the middle rows, and a sampler shows uncertainty by continuing to move.
# 3. In this run, every *bank* goes to one topic, and *river* is filed with *money*. A large α expects every document to be an even mixture, so the other tokens in a document are weak evidence. From other random starts, the sampler finds the right topics about half the time at α = 25, and nearly always at α = 1.
#
# </details>


# %% [markdown]
# ### Checking the sampler
#
# Here is where the sampler got to, with α = 1.


# %%
# Figure: river, bank and money after 64 sweeps (click to see the drawing code)
figure(draw_river, settings={"sweep": 64, "alpha": 1}, panels=[3.2, 1], height=3.8)

# %% [markdown]
# Those topics look right, but looking right is a weak test. Our two tiny documents have only $2^6 = 64$ assignments, so we can check the sampler. To score an assignment, start with no tokens in the urns, add them one by one, and multiply their probabilities.
#
# We cannot usefully ask whether a token is in "topic 1". Swapping the two labels changes nothing, so the answer is always 0.5. We ask instead whether two tokens *share* a topic.


# %%
# Table: the sampler against all 64 assignments (click to see the code)
tiny = make_corpus([["money", "money", "bank"], ["bank", "river", "river"]])


def assignment_score(corpus, z, n_topics, alpha, beta):
    topic_word = np.zeros((n_topics, corpus.n_words))
    doc_topic = np.zeros((corpus.n_docs, n_topics))
    score = 1
    for doc, word, topic in zip(corpus.docs, corpus.words, z, strict=True):
        score *= urn_scores(topic_word, doc_topic, doc, word, alpha, beta)[topic]
        topic_word[topic, word] += 1
        doc_topic[doc, topic] += 1
    return score


def sharing(assignments):
    """For each row: do tokens 1 and 2 share a topic? 3 and 4? 1 and 6?"""
    z = np.array(list(assignments))
    return z[:, [0, 2, 0]] == z[:, [1, 3, 5]]


tiny_settings = {"n_topics": 2, "alpha": 1, "beta": 0.1}  # ** passes these as arguments
every_z = list(product([0, 1], repeat=6))
every_score = np.array([assignment_score(tiny, z, **tiny_settings) for z in every_z])
exact_sharing = shares(every_score) @ sharing(every_z)  # adds the posteriors where it is True

tiny_chain = collapsed_gibbs(tiny, **tiny_settings, sweeps=3000, rng=np.random.RandomState(1))
pairs = ["1 and 2 (money, money)", "3 and 4 (bank, bank)", "1 and 6 (money, river)"]
sampled_sharing = sharing(tiny_chain)[100:].mean(axis=0)
show_table({"Tokens": pairs, "Exact": exact_sharing, "Collapsed": sampled_sharing}, digits=4)

# %% [markdown]
# The two *banks* share a topic with probability 0.8335. The sampler agrees to within 0.01, about the error to expect from 3,000 sweeps.
#
# *This is a good place for a break. You can already do Exercises 1 and 2.*

# %% [markdown]
# ## Part 2: from pictures to presidents
#
# ### A sampler for bigger jobs
#
# Collapsed Gibbs must take the tokens one at a time, because each move changes the urns for the next. Moving them all at once from the same counts would sample the wrong distribution. And a Python loop over tens of thousands of tokens is slow.
#
# So put $\theta$ and $\phi$ back. If we knew the assignments, each would have a Dirichlet posterior: the prior plus the counts. If we knew $\theta$ and $\phi$, the tokens would be independent, and NumPy could redraw them all together. **Blocked Gibbs sampling** alternates between these blocks of unknowns.


# %%
def blocked_gibbs(corpus, n_topics, alpha, beta, sweeps, rng):
    z = rng.randint(n_topics, size=len(corpus.words))
    yield z
    for _ in range(sweeps):
        topic_word, doc_topic = count_topics(corpus, z, n_topics)
        theta = dirichlet(doc_topic + alpha, rng)
        phi = dirichlet(topic_word + beta, rng)
        # take() looks up each token's document or word: a row per topic, a column per token
        scores = theta.T.take(corpus.docs, axis=1) * phi.take(corpus.words, axis=1)
        z = pick(scores, rng)
        yield z


# %%
# Table: the blocked sampler on the six tokens (click to see the code)
blocked_chain = blocked_gibbs(tiny, **tiny_settings, sweeps=6000, rng=np.random.RandomState(1))
blocked_sharing = sharing(blocked_chain)[100:].mean(axis=0)
show_table({"Tokens": pairs, "Exact": exact_sharing, "Blocked": blocked_sharing}, digits=4)

# %% [markdown]
# After 6,000 sweeps, it too is within 0.01 of the exact answers. It needs more sweeps than the collapsed sampler, but on a large corpus each sweep is far quicker.
#
# ### Topics that you can see
#
# Griffiths and Steyvers (2004) tested their sampler on pictures. Let the vocabulary be the 25 cells of a 5 × 5 grid. A document is then an image, with a larger square wherever a "word" occurs more often. We have simulated 300 such documents, of 100 tokens each, from ten secret topics with α = 1.


# %%
# Figure: documents as pictures (click to see the code, which gives away the topics)
cell_row, cell_column = np.divmod(np.arange(25), 5)
true_bars = np.array([line == k for line in (cell_row, cell_column) for k in range(5)])


def simulate_pictures(rng):
    word_probabilities = dirichlet(np.ones((300, 10)), rng) @ shares(true_bars)
    tokens = pick(np.repeat(word_probabilities, 100, axis=0).T, rng)
    return make_corpus(tokens.reshape(300, 100).tolist(), list(range(25)))


def draw_grids(ax, probabilities, colour):
    """Ten grids in two rows. A square's area is its probability, and 0.25 fills a cell."""
    down, across = 5.8 * np.array(np.divmod(np.arange(10), 5))
    boxes(ax, across + 2, down + 2, 5.2, 5.2, "#f1f2f5")
    side = 2 * np.sqrt(probabilities)
    boxes(ax, across[:, None] + cell_column, down[:, None] + cell_row, side, side, colour, lw=0)
    set_axes(ax, (-0.8, 28), (10.6, -0.8), aspect="equal", hidden=True)


pictures = simulate_pictures(np.random.RandomState(3))


def draw_documents(ax):
    draw_grids(ax, shares(tally(pictures.docs, pictures.words, 300, 25))[:10], COLOURS["data"])
    return "Ten of the 300 simulated documents. Each blends the same ten topics in its own way."


figure(draw_documents, height=3.2)

# %% [markdown]
# ### Explorer: order out of noise
#
# Now each grid is one of the sampler's ten *topics*, with topic 1 at the top left.
#
# > **Predict first.** Look at the documents above. Can you guess the secret topics? Will two runs of the sampler, from different random starts, give the same "topic 1"?


# %%
# Explorer: order out of noise (click to see the drawing code)
def picture_topics(seed):
    chain = blocked_gibbs(pictures, 10, 1, 1, sweeps=300, rng=np.random.RandomState(seed))
    return [shares(tally(z, pictures.words, 10, 25) + 1) for z in chain]


picture_runs = {run: picture_topics(run) for run in (1, 2)}


def draw_pictures(ax, sweep, run):
    phi = picture_runs[run][sweep]
    draw_grids(ax, phi, COLOURS["posterior"])
    in_best_line = (phi @ true_bars.T).max(axis=1).mean()
    return (
        f"After {say_count(sweep, 'sweep')}, on average {in_best_line:.0%} of a topic lies on its "
        "nearest secret topic. Chance is 20%."
    )


explore(
    draw_pictures,
    {
        "sweep": slider("Sweeps so far", 0, 300, step=5, value=20),
        "run": choice("Run", {"1": 1, "2": 2}),
    },
)

# %% [markdown]
# 1. Drag **Sweeps so far** to 300. What were the secret topics?
# 2. Switch to run 2. Would it make sense to average the two runs' first grids?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Five horizontal bars and five vertical ones. The share on the nearest bar climbs from 21% at sweep 0 to 86%. The specks remain because this is one sample from the posterior, and not the truth.
# 2. No. Both runs find the bars, but in different orders. Topic numbers are arbitrary, so averaging would blur different topics together.
#
# </details>

# %% [markdown]
# ### Half a century of speeches
#
# Now for text whose topics nobody planted: 50 State of the Union speeches by presidents of the United States. Each long paragraph is a document. We have removed rare words, and filler such as *the* and *tonight*.

# %%
# Load the speeches (click to see the code)
speeches = load_data("state_of_the_union")
speech_corpus = make_corpus([paragraph.split() for paragraph in speeches.words])
print(f"{speech_corpus.n_docs:,} documents, {len(speech_corpus.words):,} tokens, ", end="")
print(f"{speech_corpus.n_words} different words")
show_source(speeches)

# %% [markdown]
# Every token's topic is an unknown. We ask for ten topics, run the sampler, and list each topic's commonest words.


# %%
# Table: ten topics, after 300 sweeps of blocked_gibbs (click to see the code)
def top_words(weights, how_many):
    return np.argsort(-weights, kind="stable")[:how_many]


def name_topic(counts, how_many):
    return ", ".join(speech_corpus.vocabulary[place] for place in top_words(counts, how_many))


def show_topics(topic_word):
    lists = [name_topic(counts, 8) for counts in topic_word]
    show_table({"Topic": range(1, len(lists) + 1), "Commonest words": lists})


@lru_cache(maxsize=1)  # keeps the last run, until the sampler or a setting changes
def run_on_speeches(sampler, **settings):
    chain = sampler(speech_corpus, **settings, rng=np.random.RandomState(0))
    return {sweep: z for sweep, z in enumerate(chain) if sweep % 10 == 0}


def sample_speeches():
    return run_on_speeches(blocked_gibbs, **speech_settings, sweeps=speech_sweeps)


def count_speech_topics():
    return count_topics(speech_corpus, sample_speeches()[speech_sweeps], 10)[0]


speech_settings = {"n_topics": 10, "alpha": 0.3, "beta": 0.1}
speech_sweeps = 300
speech_counts = count_speech_topics()
show_topics(speech_counts)

# %% [markdown]
# The model has no dictionary, and has never heard of a school or a missile. Any names that you give these topics are your own.
#
# ### Explorer: what presidents talked about
#
# The sampler was not told the dates either.
#
# > **Predict first.** Choose two topics from the table. In which decades do you expect each to peak?


# %%
# Explorer: what presidents talked about (click to see the drawing code)
decades = ["1940s", "1950s", "1960s", "1970s", "1980s", "1990s"]
token_decade = np.minimum(speeches.year.to_numpy(np.intp) // 10 - 194, 5)[speech_corpus.docs]
speech_samples, speech_counts = sample_speeches(), count_speech_topics()
topic_menu = {f"{j}: {name_topic(counts, 2)}": j for j, counts in enumerate(speech_counts, start=1)}


def draw_words(ax, probabilities, places, role):
    rows, words = range(len(places)), [speech_corpus.vocabulary[place] for place in places]
    bars(ax, rows, probabilities[places], role, horizontal=True, tags=words, linestyle="solid")


def draw_history(left, right, topic, sweep):
    z = speech_samples[sweep]
    phi = shares(count_topics(speech_corpus, z, 10)[0][topic - 1] + 0.1)
    draw_words(left, phi, top_words(phi, 7), "posterior")
    ticks = [0, 0.05, 0.1, 0.15]
    set_axes(left, ("φ: P(word | topic)", 0, 0.16), (6.6, -0.6), xticks=ticks, yticks=[])
    share = shares(tally(token_decade, z, 6, 10))[:, topic - 1]
    guide(right, y=0.1, label="an equal share")
    curve(right, range(6), share, "posterior", "this topic", size=6)
    set_axes(right, y=("Share of tokens", 0, 0.4), xticks=decades)
    start = f"After {say_count(sweep, 'sweep')}, topic {topic} takes"
    if share.max() - share.min() < 0.02:
        return f"{start} about {share.mean():.0%} of every decade's tokens."
    return (
        f"{start} between {share.min():.0%} and {share.max():.0%} of a decade's tokens, and peaks "
        f"in the {decades[share.argmax()]}. (The speech of 2000 counts with the 1990s.)"
    )


explore(
    draw_history,
    {
        "topic": choice("Topic", topic_menu),
        "sweep": ladder("Sweeps so far", speech_samples, value=speech_sweeps),
    },
    panels=[1, 1.2],
)

# %% [markdown]
# 1. Which topic belongs most to the 1990s? Which to the years just after the Second World War?
# 2. Drag **Sweeps so far** back to 0, and look through the topics. Why are they so alike?
#
# <details><summary><b>Answers</b></summary>
#
# 1. Topics 5 (*work*, *welfare*) and 7 (*children*, *schools*) each reach 19% in the 1990s. Topic 9 (*dollars*, *war*, *expenditures*) takes 28% in the 1940s, and never again reaches 10%.
# 2. Tokens were assigned at random, so each topic is a random tenth of the corpus. It lists the commonest words, and has about an equal share of every decade.
#
# </details>
#
# This is one sample from one short chain. Another seed will split and merge some topics differently: remember lesson 15's separate peaks. To try one, remove the `#` before `longer_run` below, and run that cell. The ■ button stops it early and shows what it has.


# %%
# A longer run, with progress (click to see the code)
def longer_run(n_topics, sweeps, seed):
    if n_topics not in range(2, 101) or sweeps not in range(1, 1_000_001):
        raise ValueError("Ask for 2 to 100 topics and 1 to 1,000,000 sweeps, in whole numbers.")
    settings = speech_settings | {"n_topics": int(n_topics), "sweeps": int(sweeps)}
    chain = blocked_gibbs(speech_corpus, **settings, rng=np.random.RandomState(seed))
    latest, done = next(chain), 0
    try:
        for z in chain:
            latest, done = z, done + 1
            if done % 20 == 0:
                print(f"\rSweep {done:,} of {sweeps:,}", end="", flush=True)
    except KeyboardInterrupt:
        pass  # the last whole sweep is still worth seeing
    print(f"\rTopics after {done:,} of {sweeps:,} sweeps:")
    show_topics(count_topics(speech_corpus, latest, int(n_topics))[0])


# %%
# longer_run(n_topics=20, sweeps=2000, seed=1)

# %% [markdown]
# ## What people do
#
# What is the first word that comes to mind when you read *nuclear*? In a **word association** task, many people answer such a cue, and we count their responses. The results are often **asymmetric**: one word brings another to mind far more readily than the reverse.
#
# That is awkward for any theory in which association is nearness in a mental space, because a distance is the same in both directions. A topic model treats association as *prediction*. Infer the topic from the cue $w_1$, and then predict another word $w_2$ from that topic:
#
# $$P(w_2 \mid w_1) = \sum_j P(w_2 \mid \text{topic } j)\; P(\text{topic } j \mid w_1).$$
#
# We take the topics to be equally probable before the cue. Try it with finance and countryside. *Money* can only be finance, so it predicts *bank* with probability 1/3. *Bank* could be either, so it predicts *money* with only 1/2 × 1/3 + 1/2 × 0 = 1/6.


# %%
def learn_phi():
    return shares(count_speech_topics() + speech_settings["beta"])


speech_phi = learn_phi()


def association(cue):
    topic_posterior = shares(speech_phi[:, speech_corpus.vocabulary.index(cue)])
    return topic_posterior @ speech_phi  # @ multiplies, and adds up over the topics


# %% [markdown]
# ### Explorer: association in both directions
#
# These are the associations of a reader who has read nothing but presidents. Each panel shows a cue's six strongest associates, and below them the other cue.
#
# > **Predict first.** Will *teachers* suggest *children* more strongly than *children* suggests *teachers*, or less? What might decide it?


# %%
# Explorer: association in both directions (click to see the drawing code)
cues = ["children", "teachers", "nuclear", "defense", "peace", "world"]
cues += ["tax", "deficit", "health", "medicare", "farm", "crime"]
speech_phi = learn_phi()  # in case you have changed the sampler


def draw_associates(left, right, first, second):
    places = [speech_corpus.vocabulary.index(word) for word in (first, second)]
    for ax, cue, (place, other) in [(left, first, places), (right, second, places[::-1])]:
        predicted = association(cue)
        best = [word for word in top_words(predicted, 7) if word != place][:6]
        draw_words(ax, predicted, [*best, other], "prediction")
        bars(ax, 6, predicted[other], COLOURS["prediction"], "the other cue", horizontal=True)
        guide(ax, y=5.5)
        write(ax, 0, -1, f"Cue: {cue}", side="right", weight="bold")
    set_axes([left, right], ("P(word | cue)", 0, 0.1), (6.6, -1.5), yticks=[])
    if first == second:
        return "Choose two different cues to compare the two directions."
    return (
        f"P({second} | {first}) = {association(first)[places[1]]:.4f}, and "
        f"P({first} | {second}) = {association(second)[places[0]]:.4f}."
    )


explore(
    draw_associates,
    {
        "first": choice("First cue", cues, value="nuclear"),
        "second": choice("Second cue", cues, value="defense"),
    },
    panels=2,
    height=3.2,
)

# %% [markdown]
# 1. Word frequency alone would answer every cue with *world*, the commonest word. Do the topics do better with *teachers* and *medicare*?
# 2. Try *teachers* with *children*, *deficit* with *tax*, and *medicare* with *health*. Which direction is stronger? Find a rule that needs no topics.
#
# <details><summary><b>Answers</b></summary>
#
# 1. Yes: they answer *children* and *health*. But ten topics are coarse, and *nuclear* still gets *world*.
# 2. From the first of each pair to the second. Association nearly always runs more strongly from the rarer word to the commoner one. *Teachers* occurs 54 times in the corpus, and *children* 248.
#
# </details>
#
# Here is the main result. Griffiths, Steyvers and Tenenbaum (2007) report that **a topic model, learned from text alone, predicts people's word associations well**. It also predicts effects of association and ambiguity in tasks of language and memory. (We rely on their abstract, and have not scored our own small model against people.)
#
# Griffiths and Steyvers (2002) took pairs of words that people associate asymmetrically, and asked how often a model with 150 topics, or plain word frequency, predicts the stronger direction.

# %%
asymmetries = load_data("association_asymmetries")
show_table(
    {
        "Predictor": asymmetries.predictor,
        "Asymmetries predicted (%)": asymmetries.percent_predicted,
    },
    digits=2,
)
show_source(asymmetries)

# %% [markdown]
# ## Where the model fails
#
# The model's 77% beats a coin's 50%, but word frequency does about as well, as the authors point out. Bayes' rule shows why:
#
# $$\frac{P(w_2 \mid w_1)}{P(w_1 \mid w_2)} = \frac{P(w_2)}{P(w_1)}.$$
#
# The topics have dropped out. They decide *which* words are associated, but the direction depends only on which word is more probable overall. So people's asymmetries rule out plain distance, but not distance with a preference for common words, and they say little about topics.
#
# The model also treats a document as a **bag of words**, with no order. "Dog bites man" and "man bites dog" have the same gist. And we did some of its work for it, by removing the filler and choosing the number of topics. That number can be inferred too: Griffiths and Steyvers (2004) compared marginal likelihoods, as in [lesson 8](08_model_selection.ipynb), and found that about 300 topics best suited 28,154 scientific abstracts.

# %% [markdown]
# ## Exercises
#
# Replace each `...` and run the cell. The check tells you how you did.
#
# ### Exercise 1: a document's urn
#
# There are four topics, and α = 0.5. A document's eight tokens so far have been assigned to them 5, 3, 0 and 0 times. What is the probability that its next token has the first topic, before you see the word?

# %%
# BEGIN SOLUTION
first_topic_next = (5 + 0.5) / (8 + 4 * 0.5)
# END SOLUTION
check("16-urn", first_topic_next)

# %% [markdown] tags=["solution"]
# **Solution.** The urn holds 5.5, 3.5, 0.5 and 0.5 balls, which make 10. So the probability is 5.5 / 10 = 0.55.

# %% tags=["key"]
from bayescog_helpers import answer_key

answer_key(
    "16-urn",
    first_topic_next,
    hint="How many balls does each topic have, counting those that the urn began with?",
    praise="The two unused topics keep a little probability.",
    mistakes=[
        (5 / 8, "That is the share so far. You have left out the prior."),
        (5.5 / 8.5, "Every topic starts with α balls, so the total gains more than one α."),
        (5.5 / 9, "The topics that have not been used yet have their α balls too."),
        (5.5 / 8, "You added α on top, but not to the total underneath."),
    ],
)

# %% [markdown]
# ### Exercise 2: one Gibbs step
#
# Return to "money money bank" and "bank river river", with α = 1 and β = 0.1. Again the first document is all in topic 1, and the second all in topic 2. This time redraw token 1, the first *money*. What is the probability that it moves to topic 2? Keep three significant figures, in your working too.

# %%
# BEGIN SOLUTION
stay_score, move_score = (3 / 4) * (1.1 / 2.3), (1 / 4) * (0.1 / 3.3)
chance_of_moving = move_score / (stay_score + move_score)
# END SOLUTION
check("16-gibbs-step", chance_of_moving)

# %% [markdown] tags=["solution"]
# **Solution.** With the token out, topic 1 holds *money bank*, and scores 3/4 × 1.1/2.3 = 0.359. Topic 2 holds *bank river river*, and scores 1/4 × 0.1/3.3 = 0.00758. So it moves with probability 0.00758 / 0.366 = 0.0207.

# %% tags=["key"]
answer_key(
    "16-gibbs-step",
    chance_of_moving,
    hint="Take the token out of both urns, and make a table like the one for token 3.",
    praise="Both its document and its twin hold it where it is.",
    mistakes=[
        (1 - chance_of_moving, "That is the probability that it stays in topic 1."),
        (move_score, "That is topic 2's score. Divide it by the total for both topics."),
        (
            0.1 / (0.1 + 4 * 2.1),
            "Take the token out of the counts first: it may not vote for itself.",
        ),
        (1 / 4, "That is the document's urn alone. The word is evidence too."),
        ((0.1 / 3.3) / (0.1 / 3.3 + 1.1 / 2.3), "You have left out the document's urn, the prior."),
    ],
)

# %% [markdown]
# ### Exercise 3: a false memory
#
# People who study a list of related words often "remember" a related word that was not on it. Suppose that memory keeps only the gist, and fills in words by prediction. A reader has two equally probable topics, and takes each list to come from just one. (These numbers are illustrative.)
#
# | Topic | *bed* | *rest* | *sleep* | other words |
# | :-- | --: | --: | --: | --: |
# | night | 0.20 | 0.10 | 0.40 | 0.30 |
# | hospital | 0.10 | 0.05 | 0.05 | 0.80 |
#
# She studies *bed* and *rest*. What probability does she give to another word from the list being *sleep*?

# %%
# BEGIN SOLUTION
night = 0.2 * 0.1 / (0.2 * 0.1 + 0.1 * 0.05)
probability_of_sleep = night * 0.4 + (1 - night) * 0.05
# END SOLUTION
check("16-false-memory", probability_of_sleep)

# %% [markdown] tags=["solution"]
# **Solution.** The list has likelihood 0.02 under night and 0.005 under hospital, so their posteriors are 0.8 and 0.2. *Sleep* then has probability 0.8 × 0.40 + 0.2 × 0.05 = 0.33. *Bed*, which she really saw, has only 0.18.

# %% tags=["key"]
answer_key(
    "16-false-memory",
    probability_of_sleep,
    hint="First infer the topic from both words. Then average the two topics' predictions.",
    praise="The word that she never saw is more probable than either word that she did.",
    mistakes=[
        (night, "That is the posterior for the night topic. Now use it to predict the word."),
        (0.4, "That treats the better topic as certain. Average over both."),
        (0.225, "You weighted the topics by their prior. The studied words have changed that."),
        (night * 0.4, "The hospital topic can produce the word too."),
        (0.4 * 2 / 3 + 0.05 / 3, "Both studied words are evidence. Multiply their probabilities."),
    ],
)

# %% [markdown]
# ### Exercise 4: the gist of a phrase
#
# Now write the first half of that calculation as a function. All the words of a phrase come from *one* topic, and `gist` should return the posterior over topics. `phi[j, w]` is the probability of word number `w` in topic `j`, `prior` has one probability for each topic, and `phrase` is an array of word numbers.
#
# `phi[:, w]` gives word `w`'s probability in every topic at once, so you can loop over the phrase.


# %%
def gist(phi, prior, phrase):
    # BEGIN SOLUTION
    scores = prior
    for w in phrase:
        scores = scores * phi[:, w]
    return scores / scores.sum()
    # END SOLUTION


check("16-gist", gist)

# %% [markdown] tags=["solution"]
# **Solution.** Given the topic, the words are independent, so their probabilities multiply. Start from the prior, multiply by each word's column of `phi`, and normalise.

# %% tags=["key"]
answer_key(
    "16-gist",
    gist,
    trials=[
        ([[0.5, 0.4, 0.1], [0.1, 0.3, 0.6]], [0.3, 0.7], [0, 1]),
        ([[0.7, 0.3], [0.2, 0.8], [0.5, 0.5]], [0.5, 0.3, 0.2], [1, 1, 0]),
        ([[0.5, 0.4, 0.1], [0.1, 0.3, 0.6]], [0.6, 0.4], [2]),
        (
            [
                [0.1, 0.2, 0.3, 0.4],
                [0.4, 0.3, 0.1, 0.2],
                [0.2, 0.1, 0.5, 0.2],
                [0.3, 0.4, 0.2, 0.1],
            ],
            [0.2, 0.4, 0.1, 0.3],
            [3, 0, 2, 0, 1, 3],
        ),
    ],
    hint="For each topic, find the likelihood of the whole phrase. Then use Bayes' rule.",
    praise="This is lesson 2's naive Bayes, with topics for diseases and words for symptoms.",
    mistakes=[
        (lambda phi, prior, phrase: gist(phi, 1, phrase), "You have left out the prior."),
        (
            lambda phi, prior, phrase: prior * phi[:, phrase].prod(axis=1),
            "Those are the scores. They still need normalising.",
        ),
        (
            lambda phi, prior, phrase: shares(prior * phi[:, phrase].sum(axis=1)),
            "The probabilities of independent words multiply. You have added them.",
        ),
        (
            lambda phi, prior, phrase: gist(phi, prior, phrase[-1:]),
            "Only the last word has counted. Carry the scores on from each word to the next.",
        ),
    ],
)

# %% [markdown]
# ### For discussion
#
# A topic model learns that *teachers* goes with *children* without ever meeting either. Does it know anything about what the words mean? Design a test of association that topics would pass and word frequency would fail.

# %% [markdown] tags=["solution"]
# **Notes for the discussion.** Frequency predicts the same responses to every cue. So compare responses that are equally frequent, and ask which goes with which cue; or add context, as in *river bank* against *money bank*, and see whether the responses switch. As for meaning, the model cannot tell opposites apart if they keep the same company, as *war* and *peace* may, and it does not know who teaches whom.

# %% [markdown]
# ## Recap
#
# - A topic is a distribution over words, and a document is a mixture of topics. Dirichlet priors with small parameters keep both concentrated.
# - A token's topic depends on two urns: which topics its document uses, and which topics use its word. That is how context picks the sense of *bank*.
# - Collapsed and blocked Gibbs sampling explore the same posterior. Check a sampler where the answer is known before trusting it where it is not.
# - Topics predict which words people associate. They predict asymmetries too, but word frequency does that about as well.
#
# Here again is what the sampler made of those noisy pictures.


# %%
# Figure: the topics after 300 sweeps (click to see the drawing code)
figure(draw_pictures, settings={"sweep": 300, "run": 1}, height=3.2)

# %% [markdown]
# You have now seen many models held against other people's data. In [lesson 17](17_your_own_experiment.ipynb) you collect your own.
#
# ### Further reading
#
# - Griffiths, T. L., & Steyvers, M. (2004). Finding scientific topics. *Proceedings of the National Academy of Sciences*, 101 (suppl. 1), 5228–5235. The collapsed sampler and the bars.
# - Griffiths, T. L., & Steyvers, M. (2002). A probabilistic approach to semantic representation. *Proceedings of the 24th Conference of the Cognitive Science Society*.
# - Steyvers, M., & Griffiths, T. L. (2007). Probabilistic topic models. In *Handbook of Latent Semantic Analysis*. The source of river, bank and money.
# - Griffiths, T. L., Steyvers, M., & Tenenbaum, J. B. (2007). Topics in semantic representation. *Psychological Review*, 114, 211–244.
