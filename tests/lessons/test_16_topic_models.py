from collections import Counter

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from bayescog_helpers import check, load_data
from bayescog_helpers.drawing.tables import DATA_FOLDER
from tests.lessons.monte_carlo import assert_mean_is
from tests.lessons.plotted import plot_plainly
from tools.build.lesson_source import lesson_paths
from tools.build.notebooks import run_source
from tools.build.state_of_the_union import bags_of_words, log_joint, matched_similarity

SHARING = [0.94512, 0.83350, 0.18969]


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("16")


def test_the_table_worked_by_hand(lesson):
    others = lesson.make_corpus([["money", "money"], ["bank", "river", "river"]])
    counts = lesson.count_topics(others, np.array([0, 0, 1, 1, 1]), n_topics=2)
    scores = lesson.urn_scores(*counts, 0, others.vocabulary.index("bank"), alpha=1, beta=0.1)
    assert scores == pytest.approx([0.0326, 0.0833], abs=5e-5)
    assert lesson.shares(scores)[0] == pytest.approx(0.28125)


def test_the_six_tokens_by_enumeration(lesson):
    assert np.log(lesson.every_score.sum()) == pytest.approx(-8.775726, abs=5e-7)
    assert lesson.exact_sharing == pytest.approx(SHARING, abs=5e-6)


def test_the_urns_agree_with_the_gamma_function_formula(lesson):
    for z, score in zip(lesson.every_z, lesson.every_score, strict=True):
        counts = lesson.count_topics(lesson.tiny, np.array(z), 2)
        assert np.log(score) == pytest.approx(log_joint(*counts, alpha=1, beta=0.1))


@pytest.mark.parametrize("sampler", ["collapsed_gibbs", "blocked_gibbs"])
def test_each_sampler_matches_the_enumeration(lesson, sampler):
    settings = lesson.tiny_settings | {"sweeps": 30_000, "rng": np.random.RandomState(0)}
    shared = lesson.sharing(getattr(lesson, sampler)(lesson.tiny, **settings))[100:]
    for chain, exact in zip(shared.T, SHARING, strict=True):
        assert_mean_is(chain, exact)


def test_the_agreement_that_the_prose_claims(lesson):
    assert lesson.sampled_sharing == pytest.approx(SHARING, abs=0.01)
    assert lesson.blocked_sharing == pytest.approx(SHARING, abs=0.01)
    tokens = np.array(lesson.speech_corpus.vocabulary)[lesson.speech_corpus.words]
    assert [np.sum(tokens == word) for word in ("teachers", "children")] == [54, 248]


def test_pick_follows_its_weights_singly_and_by_columns(lesson):
    rng, weights = np.random.RandomState(0), np.array([2.0, 0, 5, 3])
    singly = np.array([lesson.pick(weights, rng) for _ in range(20_000)])
    together = lesson.pick(np.tile(weights[:, None], 20_000), rng)
    for picks in (singly, together):
        for position, weight in enumerate(weights):
            assert_mean_is(picks == position, weight / 10)


def test_a_side_of_the_dirichlet_is_a_beta(lesson):
    draws = lesson.dirichlet(np.tile([6, 3, 1], (5000, 1)), np.random.RandomState(0))
    assert stats.kstest(draws[:, 0], stats.beta(6, 4).cdf).pvalue > 0.001


def test_river_and_money_match_the_mean_of_independent_chains(lesson):
    assert list(lesson.river_table.sum()) == [27, 42, 95, 48, 44]
    runs = []
    for seed in range(12):
        *_, z = lesson.collapsed_gibbs(lesson.river, 2, 1, 0.01, 64, np.random.RandomState(seed))
        phi = lesson.shares(lesson.count_topics(lesson.river, z, 2)[0] + 0.01)
        runs.append(phi[np.argsort(phi[:, 3])])  # the money topic second
    expected = [[0.251, 0.392, 0.357, 0, 0], [0, 0, 0.379, 0.324, 0.297]]
    # One chain has an SD of up to 0.04, and the reference is the mean of 40.
    standard_error = 0.04 * np.sqrt(1 / 12 + 1 / 40)
    assert np.mean(runs, axis=0) == pytest.approx(np.array(expected), abs=3 * standard_error)


def test_a_large_alpha_finds_the_right_topics_about_half_the_time(lesson):
    found = 0
    for seed in range(12):
        *_, z = lesson.collapsed_gibbs(lesson.river, 2, 25, 0.01, 64, np.random.RandomState(seed))
        river, stream, _, money, loan = lesson.count_topics(lesson.river, z, 2)[0].argmax(axis=0)
        found += river == stream != money == loan
    assert 4 <= found <= 8


def test_both_runs_find_every_bar_in_different_orders(lesson):
    overlaps = [run[-1] @ lesson.true_bars.T for run in lesson.picture_runs.values()]
    for overlap in overlaps:
        assert sorted(overlap.argmax(axis=1)) == list(range(10))
        assert overlap.max(axis=1).min() > 0.6  # a blend of two bars would have at most 0.6
    assert overlaps[0][0].argmax() != overlaps[1][0].argmax()


@pytest.mark.parametrize(
    ("topic", "words"),
    [(5, "work welfare"), (7, "children schools"), (9, "dollars war expenditures")],
)
def test_the_topics_that_the_answers_name(lesson, topic, words):
    top = lesson.top_words(lesson.speech_counts[topic - 1], 7)
    assert set(words.split()) <= {lesson.speech_corpus.vocabulary[place] for place in top}


def test_asymmetry_is_the_ratio_of_overall_probabilities(lesson):
    places = [lesson.speech_corpus.vocabulary.index(cue) for cue in lesson.cues]
    full = np.array([lesson.association(cue) for cue in lesson.cues])
    assert full.sum(axis=1) == pytest.approx(1)
    overall = lesson.speech_phi.mean(axis=0)[places]
    assert full[:, places] / full[:, places].T == pytest.approx(overall / overall[:, None])


def test_a_longer_run_shows_progress_and_survives_an_interruption(lesson, monkeypatch, capsys):
    def interrupted(*args, **keywords):
        for sweep, z in enumerate(lesson.blocked_gibbs(*args, **keywords)):
            if sweep > 25:
                raise KeyboardInterrupt
            yield z

    monkeypatch.setitem(lesson.longer_run.__globals__, "blocked_gibbs", interrupted)
    lesson.longer_run(n_topics=3, sweeps=1000, seed=0)
    shown = capsys.readouterr().out
    assert "Sweep 20 of 1,000" in shown
    assert "Topics after 25 of 1,000 sweeps" in shown
    assert "Commonest words" in shown


@pytest.mark.parametrize(("n_topics", "sweeps"), [(1, 10), (2.5, 10), (101, 10), (5, 0)])
def test_a_longer_run_refuses_senseless_sizes(lesson, n_topics, sweeps):
    with pytest.raises(ValueError, match="2 to 100 topics"):
        lesson.longer_run(n_topics, sweeps, seed=0)


def test_the_speeches_stay_small(lesson):
    assert (DATA_FOLDER / "state_of_the_union.csv").stat().st_size < 500_000
    assert lesson.speech_corpus.n_docs == 1923


def test_bags_drop_short_paragraphs_filler_and_rare_words():
    long = "Taxes, and the budget's taxes! " + "of " * 60
    text = "\n".join([long] * 14 + [long + "zebra", "Taxes again."])
    bags = bags_of_words(pd.DataFrame({"year": [1950], "text": [text]}))
    assert bags.to_numpy().tolist() == [[1950, "budget taxes taxes"]] * 15


def test_topics_are_matched_whatever_their_order():
    topics = np.array([[3, 4, 0], [0, 0, 2]])
    assert matched_similarity(topics, np.array([[0, 0, 7], [1, 0, 0]])) == pytest.approx(0.8)


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_mixtures", {"alpha": 0.1}, "91%"),
        ("draw_mixtures", {"alpha": 25}, "39%"),
        ("draw_river", {"sweep": 64}, "2 of the 23 banks in documents 1–4, and 18 of the 21"),
        ("draw_river", {"sweep": 64, "alpha": 25}, "23 of the 23 banks in documents 1–4, and 21 "),
        ("draw_pictures", {"sweep": 0}, "average 21%"),
        ("draw_pictures", {"sweep": 300}, "average 86%"),
        ("draw_history", {"sweep": 0}, "about 10% of every decade"),
        ("draw_history", {"topic": 5}, "19% of a decade's tokens, and peaks in the 1990s"),
        ("draw_history", {"topic": 7}, "19% of a decade's tokens, and peaks in the 1990s"),
        ("draw_history", {"topic": 9}, "28% of a decade's tokens, and peaks in the 1940s"),
        ("draw_associates", {"first": "deficit", "second": "tax"}, "(tax | deficit) = 0.0563"),
        ("draw_associates", {"first": "deficit", "second": "tax"}, "(deficit | tax) = 0.0185"),
        ("draw_associates", {"first": "medicare", "second": "health"}, "medicare) = 0.0481"),
        ("draw_associates", {"first": "medicare", "second": "health"}, "health) = 0.0077"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def test_the_lesson_runs_where_a_tables_integers_are_wider_than_an_index(lesson, monkeypatch):
    """NumPy will not count with uint64 here, just as it will not with int64 in a browser."""

    def load_wide(name):
        table = load_data(name)
        return table.astype(dict.fromkeys(table.select_dtypes("integer"), np.uint64))

    monkeypatch.setattr("bayescog_helpers.load_data", load_wide)
    for name in ("explore", "figure", "answer_key"):
        monkeypatch.setattr(f"bayescog_helpers.{name}", lambda *_, **__: None)
    wide = run_source(*lesson_paths("16"))
    for name, settings in [("draw_river", {"alpha": 1}), ("draw_history", {"topic": 1})]:
        found = plot_plainly(wide[name], 2, sweep=60, **settings)
        for panel, expected in zip(found, lesson.plot(name, sweep=60, **settings), strict=True):
            for line, same in zip(panel.ax.lines, expected.ax.lines, strict=True):
                assert np.array_equal(line.get_xydata(), same.get_xydata())


def test_the_dots_and_bars_are_dirichlet_draws(lesson):
    draws = np.random.RandomState(0).dirichlet([0.3] * 3, size=200)
    triangle, stacks = lesson.plot("draw_mixtures", alpha=0.3)
    expected = [draws[:, 1] + draws[:, 2] / 2, 0.87 * draws[:, 2]]
    assert triangle.points("a draw from the prior") == pytest.approx(np.array(expected))
    for topic in range(3):
        assert stacks.bars(f"topic {topic + 1}")[1] == pytest.approx(draws[:12, topic])
    assert np.max(stacks.outlines("topic 3"), axis=1)[:, 1] == pytest.approx(1)


def tokens_in(panel, label):
    return set(map(tuple, panel.points(label).T))


def cells(tokens):
    """How many tokens are drawn in each document's row and each word's column."""
    counts = Counter((row, x // 10.5) for x, row in tokens)
    return np.array([[counts[row, word] for word in range(5)] for row in range(1, 17)])


def test_the_tokens_their_halos_and_their_urns(lesson):
    tokens, urns = lesson.plot("draw_river", sweep=3, alpha=25)
    before, _ = lesson.plot("draw_river", sweep=2, alpha=25)
    first, second = tokens_in(tokens, "topic 1"), tokens_in(tokens, "topic 2")
    assert np.array_equal(cells(first) + cells(second), lesson.river_table)
    assert len(second) == lesson.river_chains[25][3].sum()
    assert tokens_in(tokens, "just changed") == first ^ tokens_in(before, "topic 1")
    for role, mine in [("prediction", first), ("rival", second)]:
        expected = (cells(mine).sum(axis=0) + 0.01) / (len(mine) + 0.05)
        assert urns.bars(role, horizontal=True)[1] == pytest.approx(expected)


def plot_still(lesson, drawing):
    draw, panels, settings = lesson.all_figures[drawing]
    return plot_plainly(draw, panels, **settings)


def test_the_last_sweep_is_near_the_published_topics(lesson):
    tokens, urns = plot_still(lesson, "draw_river")
    assert cells(tokens_in(tokens, "topic 1"))[12:, 2].sum() == 18
    # Steyvers and Griffiths's sample, and ours, each have an SD of up to 0.04.
    published = {"prediction": [0.25, 0.4, 0.35, 0, 0], "rival": [0, 0, 0.39, 0.32, 0.29]}
    for role, phi in published.items():
        assert urns.bars(role, horizontal=True)[1] == pytest.approx(phi, abs=0.1)


def grids(panel, role):
    """The probability shown in each cell of each of the ten grids, found by where it is drawn."""
    shown = np.full((2, 5, 5, 5), np.nan)
    for square in panel.outlines(role):
        (across, down), (column, row) = np.divmod(square.mean(axis=0) + 0.4, 5.8)
        shown[int(down), int(across), int(row), int(column)] = np.ptp(square, axis=0).prod() / 4
    return shown.reshape(10, 25)


def test_each_picture_shows_its_documents_words(lesson):
    [panel] = lesson.plot("draw_documents")
    expected = pd.crosstab(lesson.pictures.docs, lesson.pictures.words, normalize="index")
    assert grids(panel, "data") == pytest.approx(expected.to_numpy()[:10])


def test_each_grid_shows_its_topics_urn(lesson):
    [panel] = lesson.plot("draw_pictures", sweep=15, run=2)
    *_, z = lesson.blocked_gibbs(lesson.pictures, 10, 1, 1, 15, np.random.RandomState(2))
    urns = pd.crosstab(z, lesson.pictures.words).to_numpy() + 1
    assert grids(panel, "posterior") == pytest.approx(urns / urns.sum(axis=1, keepdims=True))


def test_the_last_picture_shows_the_ten_bars(lesson):
    [panel] = plot_still(lesson, "draw_pictures")
    largest = {frozenset(np.argsort(grid)[-5:]) for grid in grids(panel, "posterior")}
    square = np.arange(25).reshape(5, 5)
    assert largest == set(map(frozenset, [*square, *square.T]))


def speech_tokens(lesson, sweep):
    tokens = lesson.speeches.assign(word=lesson.speeches.words.str.split()).explode("word")
    return tokens.reset_index().assign(topic=lesson.speech_samples[sweep] + 1)


def topic_urns(tokens):
    urns = pd.crosstab(tokens.word, tokens.topic) + 0.1
    return urns / urns.sum()


def test_a_topics_words_and_decades(lesson):
    words, decades = lesson.plot("draw_history", topic=9, sweep=100)
    tokens = speech_tokens(lesson, 100)
    expected = topic_urns(tokens)[9].nlargest(7)
    assert words.texts == list(expected.index)
    assert words.bars("posterior", horizontal=True)[1] == pytest.approx(expected.to_numpy())
    shares = (tokens.topic == 9).groupby(tokens.year.clip(upper=1999) // 10).mean()
    assert decades.at("this topic", range(6)) == pytest.approx(shares.to_numpy())


def test_each_cues_associates(lesson):
    phi = topic_urns(speech_tokens(lesson, 300))
    panels = lesson.plot("draw_associates", first="tax", second="farm")
    for panel, cue, other in zip(panels, ["tax", "farm"], ["farm", "tax"], strict=True):
        predicted = (phi * phi.loc[cue]).sum(axis=1) / phi.loc[cue].sum()
        words = [*predicted.drop(cue).nlargest(6).index, other]
        assert panel.texts == [*words, f"Cue: {cue}"]
        lengths = panel.bars("prediction", horizontal=True)[1]
        assert lengths[:7] == pytest.approx(predicted[words].to_numpy())
        assert panel.bars("the other cue", horizontal=True)[1] == pytest.approx([predicted[other]])


def test_the_first_associates_that_the_answers_name(lesson):
    assert speech_tokens(lesson, 0).word.mode().tolist() == ["world"]
    for cue, word in [("teachers", "children"), ("medicare", "health"), ("nuclear", "world")]:
        assert lesson.plot("draw_associates", first=cue)[0].texts[0] == word


def gist_of(phi, prior, phrase):
    scores = prior * phi[:, list(phrase)].prod(axis=1)
    return scores / scores.sum()


def gist_in_place(phi, prior, phrase):
    scores = np.zeros_like(prior)
    for topic, row in enumerate(phi):
        scores[topic] = prior[topic]
        for word in phrase:
            scores[topic] *= row[word]
    scores /= scores.sum()
    return list(scores)


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("16-urn", 0.55, "right"),
        ("16-urn", 0.61, "wrong"),
        ("16-gibbs-step", 0.00758 / 0.366, "right"),
        ("16-gibbs-step", 0.021, "right"),
        ("16-gibbs-step", 0.012, "wrong"),
        ("16-false-memory", 0.33, "right"),
        ("16-false-memory", 0.32, "wrong"),
        ("16-gist", gist_of, "right"),
        ("16-gist", gist_in_place, "right"),
        ("16-gist", lambda phi, prior, phrase: gist_of(phi, prior, set(phrase)), "wrong"),
        ("16-gist", lambda phi, prior, phrase: gist_of(phi, prior, phrase[:3]), "wrong"),
        ("16-gist", lambda phi, prior, phrase: gist_of(phi, prior, phrase[[0, -1]]), "wrong"),
        ("16-gist", lambda phi, prior, phrase: gist_of(phi, prior ** len(phrase), phrase), "wrong"),
    ],
)
def test_answers_that_students_might_give(name, answer, verdict):
    assert check(name, answer).verdict == verdict
