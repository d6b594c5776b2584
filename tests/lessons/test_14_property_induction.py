from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from bayescog_helpers import check


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("14")


def test_the_data_have_their_check_sums(lesson):
    assert lesson.ratings.similarity.sum() == pytest.approx(22.99)
    assert lesson.people[lesson.is_specific].sum() == pytest.approx(18.45)
    assert lesson.people[~lesson.is_specific].sum() == pytest.approx(23.10)


def test_the_tree_agrees_with_scipys_average_linkage(lesson):
    distances = [[1 - lesson.similarity[a, b] for b in lesson.species] for a in lesson.species]
    heights = sorted(node.height for node in lesson.all_nodes(lesson.tree) if node.children)
    assert heights == pytest.approx(linkage(squareform(distances), "average")[:, 2])
    assert heights == pytest.approx([0.03, 0.06, 0.07, 0.08, 0.08, 0.22, 0.41625, 0.55, 0.68])


@cache
def summed_prior(lesson, rate):
    """The prior as a sum over every history of the hidden nodes."""
    hidden = [node.species for node in lesson.all_nodes(lesson.tree) if node.children]
    total = np.zeros(1024)
    for states in product([False, True], repeat=len(hidden)):
        state = dict(zip(hidden, states, strict=True))
        state |= {(name,): present for name, present in lesson.has.items()}
        chance = 0.5
        for parent, child in lesson.branches:
            flip = (1 - np.exp(-2 * rate * (parent.height - child.height))) / 2
            chance *= np.where(state[parent.species] == state[child.species], 1 - flip, flip)
        total += chance
    return total


def summed_strengths(lesson, rate, arguments, seating=None):
    """`seating` names the species at each tip of the tree."""
    seats = list(seating or lesson.species)

    def total(names):
        fitting = lesson.sets[:, [seats.index(name) for name in names]].all(axis=1)
        return summed_prior(lesson, rate)[fitting].sum()

    return np.array([total([*given, *asked]) / total(given) for given, asked in arguments])


def test_the_prior_agrees_with_a_sum_over_every_history(lesson):
    total = summed_prior(lesson, 2)
    assert total.sum() == pytest.approx(1)
    assert lesson.mutation_prior(lesson.tree, 2) == pytest.approx(total, rel=1e-10, abs=0)


@pytest.mark.parametrize(
    ("premises", "conclusion", "expected"),
    [
        ("cow chimp", ["horse"], 0.897318),
        ("dolphin seal", ["horse"], 0.538163),
        ("horse cow rhino", None, 0.158221),
        ("gorilla mouse seal", None, 0.329207),
        ("squirrel seal rhino", None, 0.329207),
        ("horse", None, 0.051132 / 0.5),
    ],
)
def test_strengths_at_a_rate_of_one(lesson, premises, conclusion, expected):
    found = lesson.strength(lesson.prior, premises.split(), conclusion or lesson.species)
    assert found == pytest.approx(expected, abs=1e-6)


def test_horse_and_cow_by_hand(lesson):
    assert lesson.prior @ lesson.wanted == pytest.approx((1 + np.exp(-4 * 0.07)) / 4)


def test_the_tree_ties_arguments_that_people_tell_apart(lesson):
    named = [set(premises) for premises, _ in lesson.all_arguments]
    pair = [named.index({name, "mouse", "seal"}) for name in ("gorilla", "rhino")]
    assert lesson.strengths(lesson.prior)[pair] == pytest.approx([0.329207] * 2, abs=1e-6)
    assert lesson.people[pair] == pytest.approx([0.82, 0.65])


def test_simulation_agrees_with_the_exact_prior(lesson):
    share = lesson.simulated[("horse",)][lesson.kept].mean()
    assert share == pytest.approx(0.897318, abs=0.0038)  # 3 SE


@pytest.mark.parametrize(
    ("rate", "expected"), [(0.5, [0.9847, 0.9446]), (1, [0.9471, 0.9607]), (5, [0.7142, 0.7591])]
)
def test_fits_to_oshersons_arguments(lesson, rate, expected):
    values = lesson.strengths(lesson.mutation_prior(lesson.tree, rate))
    assert lesson.fits(values) == pytest.approx(expected, abs=5e-5)


def test_similarity_coverage(lesson):
    assert lesson.fits(lesson.rival) == pytest.approx([0.9548, 0.8767], abs=5e-5)
    for premises, coverage in [("horse cow rhino", 0.692), ("horse", 0.643), ("dolphin", 0.430)]:
        found = lesson.similarity_coverage(premises.split(), lesson.species)
        assert found == pytest.approx(coverage)


def test_no_shuffled_tree_comes_near_the_real_one(lesson):
    assert lesson.shuffled_fits.max() < 0.75
    assert lesson.shuffled_fits.mean(axis=0) == pytest.approx([0, 0], abs=0.05)


def test_no_rate_brings_a_shuffled_tree_near_the_real_one(lesson):
    for moves, rate in product(lesson.shuffles, [0.1, 0.5, 2, 10]):
        prior = lesson.mutation_prior(lesson.replant(lesson.tree, moves), rate)
        assert max(lesson.fits(lesson.strengths(prior))) < 0.75


def test_each_model_in_the_contest_has_its_best_number(lesson):
    def bayesian(rate):
        return lesson.fits(lesson.strengths(lesson.mutation_prior(lesson.tree, rate)))[0]

    def rival(weight):
        values = [lesson.similarity_coverage(*each, weight) for each in lesson.all_arguments]
        return lesson.fits(np.array(values))[0]

    assert max(np.arange(1, 51) / 10, key=bayesian) == 0.4
    assert max(np.arange(21) / 20, key=rival) == 0.65


def test_the_contest(lesson):
    pairs = ["horse cow", "elephant rhino", "chimp gorilla", "mouse squirrel", "dolphin seal"]
    touched = [
        sum(any(name in pair.split() for name in premises) for pair in pairs)
        for premises, _ in lesson.all_arguments
    ]
    ours = lesson.fits(summed_strengths(lesson, 0.4, lesson.all_arguments))
    expected = [ours, [0.9548, 0.8767], [0.9445, 0.8767], lesson.fits(np.array(touched))]
    assert lesson.contest_fits == pytest.approx(np.array(expected), abs=5e-5)
    assert list(lesson.contest_fits[[2, 3], [0, 1]].round(3)) == [0.944, 0.802]


def test_no_rate_rescues_four_swaps(lesson):
    order = list(lesson.species)
    for one, other in lesson.swap_list[:4]:
        order[one], order[other] = order[other], order[one]
    swapped = lesson.replant(lesson.tree, dict(zip(lesson.species, order, strict=True)))
    for rate in np.arange(1, 101) / 10:
        assert max(lesson.fits(lesson.strengths(lesson.mutation_prior(swapped, rate)))) < 0.1


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_argument", {}, "horses have it is 0.897"),
        ("draw_argument", {"first": "dolphin", "second": "seal"}, "horses have it is 0.538"),
        ("draw_argument", {"first": "horse", "second": "cow"}, "all ten have it is 0.116"),
        ("draw_argument", {"first": "horse", "second": "seal"}, "all ten have it is 0.192"),
        ("draw_argument", {"second": "horse", "third": "rhino"}, "all ten have it is 0.158"),
        ("draw_argument", {"first": "horse", "second": "none"}, "0.102. You expect 6.7"),
        ("draw_argument", {"first": "dolphin", "second": "none"}, "0.102. You expect 6.1"),
        ("draw_argument", {"second": "cow"}, "cow, the probability that horses have it is 0.878"),
        ("draw_fit", {}, "r = 0.947 for specific arguments, and r = 0.961 for general"),
        ("draw_fit", {"rate": 0.5}, "r = 0.985"),
        ("draw_fit", {"rate": 5}, "r = 0.714"),
        ("draw_fit", {"swaps": 1}, "r = 0.646 for general"),
        ("draw_fit", {"swaps": 2}, "r = 0.646 for general"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)


def test_the_drawn_tree_and_table_show_the_ratings(lesson):
    tree, table = lesson.plot("draw_similarities")
    heights, rows = tree.points("neutral")
    joins = [0.03, 0.06, 0.07, 0.08, 0.22, 0.41625, 0.55, 0.68]
    assert np.unique(heights.round(6)) == pytest.approx([0, *joins])
    names = [label.get_text() for label in table.ax.get_yticklabels()]
    assert {names[int(row)] for row in rows[np.isclose(heights, 0.03)] if row % 1 == 0} == {
        "chimp",
        "gorilla",
    }
    rated = {frozenset(pair): f"{rating:.2f}" for *pair, rating in lesson.ratings.to_numpy()}
    assert table.texts == [rated[frozenset(pair)] for pair in combinations(names, 2)]


def squares(panel):
    """Which species (row) has which simulated property (column)."""
    columns, rows = np.mean(panel.outlines("prior"), axis=1).round().astype(int).T
    filled = np.zeros((10, 24), dtype=bool)
    filled[rows, columns - 1] = True
    return filled


@pytest.mark.parametrize("rate", [0.2, 2, 10])
def test_close_relatives_agree_in_the_drawn_prior_as_often_as_they_should(lesson, rate):
    filled = squares(lesson.plot("draw_levels", rate=rate)[1])
    exact = np.mean((1 + np.exp(-4 * rate * np.array([0.07, 0.08, 0.03, 0.06, 0.08]))) / 2)
    standard_error = np.sqrt(exact * (1 - exact) / 120)
    assert np.mean(filled[::2] == filled[1::2]) == pytest.approx(exact, abs=3 * standard_error)


@pytest.mark.parametrize("number", [2, 7, 24])
def test_the_four_levels_show_one_history(lesson, number):
    structure, prior, whole, data = lesson.plot("draw_levels", rate=2, number=number)
    present = squares(prior)[:, number - 1]
    for label, rows in [
        ("has it", np.flatnonzero(present)),
        ("lacks it", np.flatnonzero(~present)),
    ]:
        assert list(whole.points(label)[1]) == list(rows)
        assert list(data.points(label)[1]) == [row for row in rows if row in (1, 4)]  # cow, chimp
    # Undoing the gains and losses above each species must lead back to one root.
    at_root = present.astype(int)
    for label, change in [("gained", 1), ("lost", -1)]:
        for star in structure.points(label).T:
            [below] = [
                child.species
                for parent, child in lesson.branches
                if np.allclose(star, [(parent.height + child.height) / 2, lesson.row_of(child)])
            ]
            at_root -= change * np.isin(lesson.species, below)
    assert set(at_root) in ({0}, {1})


def test_the_bars_show_the_strength_of_each_conclusion(lesson):
    premises = ["cow", "mouse", "seal"]
    _, panel = lesson.plot("draw_argument", second="mouse", third="seal", rate=2)
    others = [row for row, name in enumerate(lesson.species) if name not in premises]
    conclusions = [*([lesson.species[row]] for row in others), lesson.species]
    places, lengths = panel.bars("posterior", horizontal=True)
    assert places == pytest.approx([*others, 10.5])
    assert lengths == pytest.approx(summed_strengths(lesson, 2, product([premises], conclusions)))
    assert panel.bars("premise", horizontal=True)[0] == pytest.approx([1, 6, 9])
    assert panel.points("prior")[0] == pytest.approx([*[0.5] * 10, summed_prior(lesson, 2)[-1]])


def assert_scatters_show(lesson, panels, values):
    for panel, conclusion_is_horse in zip(panels, [True, False], strict=True):
        kind = ((lesson.arguments.conclusion == "horse") == conclusion_is_horse).to_numpy()
        model, people = np.array(values)[kind], lesson.arguments.strength[kind].to_numpy()
        rescaled = np.interp(model, [model.min(), model.max()], [0, 1])
        assert panel.points("data") == pytest.approx(np.array([rescaled, people]))
        assert panel.texts == [f"r = {np.corrcoef(model, people)[0, 1]:.3f}".replace("-", "−")]


@pytest.mark.parametrize(("rate", "swaps", "moved"), [(1, 0, 0), (2, 1, 2)])
def test_the_scatters_follow_the_tree_that_is_drawn(lesson, rate, swaps, moved):
    tree, *scatters = lesson.plot("draw_fit", rate=rate, swaps=swaps)
    assert np.sum(np.array(tree.texts) != lesson.species) == moved
    values = summed_strengths(lesson, rate, lesson.all_arguments, tree.texts)
    assert_scatters_show(lesson, scatters, values)


def test_each_dot_is_the_fit_of_its_tree(lesson):
    [panel] = lesson.plot("draw_shuffles")
    real, shuffled = panel.points("prediction"), panel.points("a shuffled tree")
    assert real.ravel() == pytest.approx([0.9471, 0.9607], abs=5e-5)
    assert shuffled.shape == (2, 200)
    for which in (0, 77, 199):
        values = summed_strengths(lesson, 1, lesson.all_arguments, lesson.shuffles[which].values())
        assert shuffled[:, which] == pytest.approx(lesson.fits(values))


def test_the_rivals_scatters(lesson):
    table = lesson.ratings.pivot(index="first", columns="second", values="similarity")
    table = table.combine_first(table.T).fillna(1)
    nearest = [(table.loc[given].max(), list(asked)) for given, asked in lesson.all_arguments]
    values = [0.65 * each[asked].mean() + 0.35 * each.mean() for each, asked in nearest]
    assert_scatters_show(lesson, lesson.plot("draw_rival"), values)


def change(length, rate):
    return (1 - np.exp(-2 * rate * length)) / 2


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("14-diversity", [0.63, 0.83], "right"),
        ("14-diversity", (5 / 8, 5 / 6), "right"),
        ("14-diversity", [0.83, 0.63], "wrong"),
        ("14-agree", lambda h, r: 1 - change(2 * h, r), "right"),
        ("14-agree", lambda h, r: (1 + np.exp(-4 * r * h)) / 2, "right"),
        ("14-agree", lambda h, r: 1 - 2 * change(h, r), "wrong"),
        ("14-agree", lambda h, r: 1 - change(h, r) ** 2, "wrong"),
        ("14-agree", lambda h, r: 1 - change(2 * min(h, 0.68), r), "wrong"),
        ("14-negative", 0.21, "right"),
        ("14-negative", 0.12, "wrong"),
        ("14-which-tree", 105, "right"),
        ("14-which-tree", 0.99, "wrong"),
    ],
)
def test_answers_that_students_might_give(name, answer, verdict):
    assert check(name, answer).verdict == verdict
