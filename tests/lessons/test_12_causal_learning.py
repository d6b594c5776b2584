import math
from itertools import combinations

import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy import stats
from scipy.special import beta, betaln

from bayescog_helpers import check, load_data


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("12")


# From pgmpy 1.1.2: VariableElimination, after DiscreteBayesianNetwork.do for an intervention.
@pytest.mark.parametrize(
    ("question", "seen", "forced", "pgmpy"),
    [
        ("psychic", ["heads"], None, 0.017114220877458397),
        ("two_headed", ["heads"], None, 0.094553706505295),
        ("pencil", ["heads"], None, 0.025231656580937973),
        ("psychic", ["heads", "two_headed"], None, 0.01),
        ("psychic", ["heads", "pencil"], None, 0.6104553119730185),
        ("two_headed", ["heads", "pencil"], None, 0.07082630691399662),
        ("two_headed", ["heads", "psychic"], None, 0.05524861878453039),
        ("pencil", ["heads", "psychic"], None, 0.9),
        ("heads", ["pencil"], None, 0.705952380952381),
        ("heads", [], "pencil", 0.5288),
        ("psychic", [], "heads", 0.01),
        ("two_headed", [], "heads", 0.05),
        ("psychic", ["pencil"], "heads", 0.4761904761904762),
        ("heads", [], "psychic", 0.905),
    ],
)
def test_enumeration_agrees_with_pgmpy(lesson, question, seen, forced, pgmpy):
    tables = lesson.do(lesson.network(), forced) if forced else lesson.network()
    found = lesson.probability(question, tables, dict.fromkeys(seen, True))
    assert found == pytest.approx(pgmpy, rel=1e-12)


def test_simulation_agrees_with_enumeration(lesson):
    share = lesson.is_psychic[lesson.gets_heads].mean()
    assert share == pytest.approx(0.017114, abs=0.0008)  # 3 SE


@pytest.mark.parametrize(
    ("table", "support", "mean_strength"),
    [
        ((8, 8, 8), 0.3098, 0.5529),
        ((6, 6, 8), -0.3077, 0.3684),
        ((4, 4, 8), -0.7029, 0.2725),
        ((2, 2, 8), -1.1422, 0.1934),
        ((0, 0, 8), -2.1972, 0.1000),
        ((8, 6, 8), 1.1676, 0.6667),
        ((6, 4, 8), 0.3740, 0.4523),
        ((4, 2, 8), 0.0061, 0.3392),
        ((2, 0, 8), -0.1200, 0.2483),
        ((8, 4, 8), 2.4779, 0.7697),
        ((6, 2, 8), 1.5970, 0.5565),
        ((4, 0, 8), 1.7941, 0.4404),
        ((8, 2, 8), 4.4980, 0.8424),
        ((6, 0, 8), 4.2107, 0.6586),
        ((8, 0, 8), 8.0192, 0.8858),
    ],
)
def test_support_and_mean_strength(lesson, table, support, mean_strength):
    assert lesson.support(table) == pytest.approx(support, abs=5e-5)
    assert lesson.mean_strength(table) == pytest.approx(mean_strength, abs=5e-5)


def test_the_grid_is_exact(lesson):
    assert lesson.support((1, 0, 1)) == pytest.approx(np.log(2), rel=1e-11)
    for size in (8, 32):
        assert lesson.support((0, 0, size)) == pytest.approx(-np.log(size + 1), rel=1e-11)
    without_arrow = lesson.average(lesson.likelihood(lesson.w0_grid, 0, 24, 8, 32))
    assert np.log(without_arrow) == pytest.approx(betaln(33, 33), rel=1e-11)


def test_support_agrees_with_perales_and_shanks(lesson):
    compiled = [17.41, 5.95, 2.09, 33.94, 18.47, 9.92, 3.99, 7.88, 4.35, 6.98, 0.15]
    found = [lesson.support(table) for table in lesson.tables_of["chemicals"]]
    assert found == pytest.approx(compiled, abs=0.03)


def test_power_is_the_maximum_likelihood_strength(lesson):
    fine = np.linspace(0, 1, 121)
    surface = lesson.likelihood(fine, fine[:, np.newaxis], 6, 2, 8)
    assert fine[surface.max(axis=1).argmax()] == pytest.approx(lesson.power(6, 2, 8))


def exact_evidence(a, c, n, tilt):
    """The likelihood averaged over w0, and over w1 with the weight w1**tilt, as a finite sum.

    The background causes j of the a effects, and the cause does the rest.
    """
    return sum(
        math.comb(a, j) * beta(c + j + 1, 2 * n - c - j + 1) * beta(a - j + tilt + 1, n - a + 1)
        for j in range(a + 1)
    )


def exact(model, tables, tilt=0):
    def value(a, c, n):
        evidence = exact_evidence(a, c, n, tilt)
        return {
            "baseline": a / n,
            "ΔP": (a - c) / n,
            "power": 1 - (n - a) / (n - c) if c < n else 0,
            "support": np.log((tilt + 1) * evidence / beta(a + c + 1, 2 * n - a - c + 1)),
            "mean strength": exact_evidence(a, c, n, tilt + 1) / evidence,
        }[model]

    return np.array([value(*table) for table in tables])


def study(story):
    """The tables, counting healthy cases for the vaccine, and the data set's rows."""
    if story == "chemicals":
        rows = load_data("lober_shanks_ratings")
    else:
        rows = load_data("buehner_ratings").query("story == @story")
    tables = rows[["with_cause", "without_cause", "group_size"]].to_numpy()
    return abs(tables - [8, 8, 0]) if story == "vaccine" else tables, rows


@pytest.mark.parametrize("story", ["rays", "vaccine", "chemicals"])
def test_the_winner_depends_on_the_prior(lesson, story):
    tables, rows = study(story)
    fits = [
        stats.pearsonr(exact(model, tables, 5 * (prior == "strong causes")), rows.rating).statistic
        for prior, model in zip(lesson.fits["Prior"], lesson.fits["Model"], strict=True)
    ]
    assert lesson.fits[f"r, {story}"] == pytest.approx(fits)
    *without_priors, flat_support, flat_strength, strong_support, strong_strength = fits
    assert flat_strength > flat_support
    assert strong_support > strong_strength
    assert min(flat_strength, strong_support) > max(without_priors)


def test_the_vaccine_has_the_tables_of_the_rays(lesson):
    assert lesson.tables_of["vaccine"] == lesson.tables_of["rays"]


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "ΔP", "story": "rays"},
        {"model": "power", "story": "vaccine"},
        {"model": "baseline", "story": "vaccine"},
    ],
)
def test_the_ratings_and_the_rescaled_model(lesson, settings):
    assert_ratings_shown(*lesson.plot("draw_ratings", **settings), settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "support", "story": "rays", "exponent": 0.6, "tilt": 2},
        {"model": "mean strength", "story": "vaccine", "tilt": 5},
    ],
)
def test_the_ratings_and_the_improved_model(lesson, settings):
    assert_ratings_shown(*lesson.plot("draw_support", **settings), settings)


def assert_ratings_shown(panel, settings):
    tables, rows = study(settings["story"])
    values = exact(settings["model"], tables, settings.get("tilt", 0))
    values = np.copysign(abs(values) ** settings.get("exponent", 1), values)
    line = stats.linregress(values, rows.rating)
    places, heights = panel.bars("model, rescaled")
    assert heights == pytest.approx(line.intercept + line.slope * values)
    people = panel.points("people (mean ± standard error)")
    assert people == pytest.approx(np.array([places, rows.rating]))
    ends = panel.points("data")[1][:30].reshape(15, 2)
    errors = rows.sd.to_numpy() / np.sqrt({"rays": 52, "vaccine": 57}[settings["story"]])
    assert ends == pytest.approx(np.c_[rows.rating - errors, rows.rating + errors])
    labels = [label.get_text() for label in panel.ax.get_xticklabels()]
    assert labels[1:] == [f"{a}\n{c}" for a, c, _ in tables]
    for lead, size in zip([0, 2, 4, 6, 8], "0¼½¾1", strict=True):
        group = places[tables[:, 0] - tables[:, 1] == lead]
        assert panel.place_of(f"ΔP={size}")[0] == pytest.approx(group.mean())


@pytest.mark.parametrize(
    ("model", "story", "gamma", "r"),
    [
        ("support", "rays", 0.67, 0.9678),
        ("support", "vaccine", 0.54, 0.9224),
        ("mean strength", "rays", 0.65, 0.9484),
    ],
)
def test_the_best_exponents(lesson, model, story, gamma, r):
    def fit(exponent):
        values = lesson.model_values(model, lesson.tables_of[story], exponent)
        return np.corrcoef(values, lesson.people_of[story])[0, 1]

    assert fit(gamma) == pytest.approx(r, abs=5e-5)
    assert fit(gamma - 0.02) < fit(gamma) > fit(gamma + 0.02)


HEADACHES = [(36, 18), (30, 12), (27, 0), (18, 0), (30, 12), (27, 0), (18, 0), (12, 12), (24, 24)]
HEADACHES = [(*counts, 36) for counts in [*HEADACHES, (36, 18)]]
RATED_SIZES = np.array([85.7, 67.8, 74.4, 48.5, 59.7, 66.5, 44.5, -0.5, 0.7, 85.9])


def test_each_measure_is_plotted_at_its_own_value_for_every_medicine(lesson):
    panels = lesson.plot("draw_headaches")
    for panel, model in zip(panels, ["ΔP", "power", "mean strength"], strict=True):
        expected = np.array([100 * exact(model, HEADACHES), RATED_SIZES])
        assert panel.points("one medicine") == pytest.approx(expected)
        assert model in panel.ax.get_xlabel()
    assert panel.points("one medicine")[0, 7:9].round().tolist() == [12, 20]


def test_only_power_and_mean_strength_beat_the_baseline_for_the_headaches(lesson):
    def miss(values):
        return math.dist(values, RATED_SIZES) / math.sqrt(10)

    delta, power, strength = (
        miss(100 * exact(model, HEADACHES)) for model in ("ΔP", "power", "mean strength")
    )
    baseline = miss(np.where(RATED_SIZES > 1, 533 / 8, 0))
    r = stats.pearsonr(exact("support", HEADACHES), RATED_SIZES).statistic
    support = RATED_SIZES.std() * math.sqrt(1 - r**2)
    assert max(power, strength) < baseline < min(delta, support)
    caption = lesson.draw_headaches(*Figure().subplots(1, 3))
    assert f"{delta:.1f} for ΔP, {power:.1f} for power, {strength:.1f} for mean" in caption
    assert f"by {baseline:.1f}, and support, even when rescaled to fit, by {support:.1f}" in caption


def graph_in(panel):
    """The solid arrows, as (cause, effect), and the nodes in black boxes."""
    names = [text for text in panel.ax.texts if not text.get_text().startswith("w")]

    def nearest(point):
        return min(names, key=lambda text: math.dist(text.get_position(), point)).get_text()

    strokes = panel.points("data").T.reshape(-1, 5, 2)  # tail, tip, barb, tip, barb
    arrows = {(nearest(tail).split()[0], nearest(tip).split()[0]) for tail, tip, *_ in strokes}
    is_marked = any(text.get_color() == "#ffffff" for text in names)
    boxes = panel.outlines("data") if is_marked else []
    return arrows, {nearest(box.mean(axis=0)) for box in boxes}


STORY = {("Two-headed", "Heads"), ("Psychic", "Heads"), ("Psychic", "Pencil")}


def test_the_graphs_have_their_arrows(lesson):
    assert graph_in(lesson.plot("draw_story")[0]) == (STORY, set())
    without, with_arrow = lesson.plot("draw_hypotheses")
    assert graph_in(without)[0] == {("Background", "Mutation")}
    assert graph_in(with_arrow)[0] == {("Background", "Mutation"), ("Rays", "Mutation")}


# By hand, for priors of 0.3 and 0.2. Heads has probability 0.92 for a psychic, and otherwise 0.6.
BEFORE = [0.3, 0.2, 0.696, 0.277]
AFTER_HEADS = [0.276 / 0.696, 0.2 / 0.696, 1, (0.276 * 0.9 + 0.42 * 0.01) / 0.696]


def test_the_bars_show_the_evidence_travelling(lesson):
    graph, panel = lesson.plot("draw_evidence", pencil="yes")
    assert graph_in(graph) == (STORY, {"Heads\nyes", "Pencil\nyes"})
    both = 0.276 * 0.9 + 0.42 * 0.01
    assert panel.bars("prior", horizontal=True)[1] == pytest.approx(BEFORE)
    after = [0.276 * 0.9 / both, 0.2 * 0.277 / both, 1, 1]
    assert panel.bars("posterior", horizontal=True)[1] == pytest.approx(after)
    values, rows = panel.points("after the flip alone")
    assert (values, rows.round().tolist()) == (pytest.approx(AFTER_HEADS[:2]), [0, 1])


def test_the_bars_show_seeing_and_doing(lesson):
    graph, panel = lesson.plot("draw_doing", nodes=["Heads"])
    assert graph_in(graph) == ({("Psychic", "Pencil")}, {"Heads\nset to yes"})
    for label, values in [
        ("prior", BEFORE),
        ("after seeing", AFTER_HEADS),
        ("after doing", [0.3, 0.2, 1, 0.277]),
    ]:
        assert panel.bars(label, horizontal=True)[1] == pytest.approx(values)


NODES = ["Psychic", "Two-headed", "Heads", "Pencil"]


def chance_of_yes(world):
    psychic, two_headed, *_ = world
    return [0.3, 0.2, 1 if two_headed else 0.9 if psychic else 0.5, 0.9 if psychic else 0.01]


def by_listing(picked, *, doing):
    """Each node's probability. To do is to see, leaving out the picked nodes' own factors."""
    is_picked = np.isin(NODES, picked)
    worlds = np.array([world for world in np.ndindex(2, 2, 2, 2) if all(world >= is_picked)])
    yes = np.array([chance_of_yes(world) for world in worlds])
    factors = np.where(worlds, yes, 1 - yes)
    return np.average(worlds, axis=0, weights=factors.prod(axis=1, where=~(is_picked & doing)))


@pytest.mark.parametrize(
    "picked", [list(each) for n in range(5) for each in combinations(NODES, n)]
)
def test_any_set_of_nodes_gives_a_true_picture_and_caption(lesson, picked):
    seeing, doing = by_listing(picked, doing=False), by_listing(picked, doing=True)
    graph, panel = lesson.plot("draw_doing", nodes=picked)
    uncut = {arrow for arrow in STORY if arrow[1] not in picked}
    assert graph_in(graph) == (uncut, {f"{name}\nset to yes" for name in picked})
    for label, values in [("prior", BEFORE), ("after seeing", seeing), ("after doing", doing)]:
        assert panel.bars(label, horizontal=True)[1] == pytest.approx(values)
    caption = lesson.caption("draw_doing", nodes=picked)
    assert ("agree" in caption) == np.allclose(seeing, doing)
    assert all(name in caption.partition(".")[0] for name in picked or ["no node"])
    for name, seen, done in zip(NODES, seeing, doing, strict=True):
        says = f"{name} is {seen:.3f} after seeing, and {done:.3f} after doing."
        assert (says in caption) != np.isclose(seen, done)


def test_each_node_is_clicked_where_it_is_drawn(lesson):
    look = lesson.explorer("draw_doing").controls["nodes"].look
    graph, _ = lesson.plot("draw_doing", nodes=[])
    assert [list(graph.place_of(name)) for name in look["names"]] == look["places"]


def test_the_panels_go_from_a_table_to_a_belief(lesson):
    data, strengths, arrow = lesson.plot("draw_table", with_cause=5, without_cause=3, copies=2)
    for label, counts in [("mutated", [10, 6]), ("not mutated", [6, 10])]:
        assert np.bincount(data.points(label)[0].round().astype(int)).tolist() == counts
    assert strengths.points("causal power").ravel() == pytest.approx([3 / 8, 2 / 5])
    w0, w1 = strengths.outlines("posterior")[-1].T  # the darkest region: 5/6 of the peak
    height = stats.binom.pmf(10, 16, w0 + w1 - w0 * w1) * stats.binom.pmf(6, 16, w0)
    peak = stats.binom.pmf(10, 16, 5 / 8) * stats.binom.pmf(6, 16, 3 / 8)
    assert height / peak == pytest.approx(5 / 6, abs=0.01)
    odds = np.exp(exact("support", [(10, 6, 16)])[0])
    assert arrow.bars("posterior")[1] == pytest.approx([1 / (1 + odds), odds / (1 + odds)])
    assert arrow.at("prior", 0) == 0.5


def test_the_exercises_quote_the_right_support(lesson):
    tables = [(7, 3, 8), (0, 0, 1), (0, 0, 2), (0, 0, 3)]
    assert exact("support", tables) == pytest.approx([1.866, -0.693, -1.099, -1.386], abs=5e-4)
    beliefs = stats.logistic.cdf(exact("support", [(0, 0, n) for n in range(1, 20)]))
    assert lesson.presses == 1 + np.argmax(beliefs < 0.06)
    odds = np.exp(lesson.support((7, 3, 8))) / 49
    assert check("12-socks", odds / (1 + odds)).verdict == "right"


def one_cause_at_a_time(strengths):
    chance = 0
    for strength in strengths:
        chance += (1 - chance) * strength
    return chance


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("12-one-world", [0.162, 0.16], [0.108, 0.11, 0.18, 0.171]),
        ("12-sprinkler", [0.368, 0.37, 0.114 / 0.31], [0.3, 0.54, 0.58, 0.11]),
        ("12-coffee", [[0.8, 0.65], (0.8, 0.65)], [[0.65, 0.8], [0.8, 0.8], [0.4, 0.65]]),
        ("12-power", [0.625, 0.62, 0.63], [0.25, 0.42, 0.85]),
        ("12-socks", [0.117, 0.12, 0.1166], [0.13, 0.132, 0.129, 0.114, 0.11, 0.87]),
        ("12-switch", [15, 15.0], [14, 16, 14.67]),
        (
            "12-blickets",
            [lambda p: (1 / (2 - p), p), lambda p: np.array([p / (2 * p - p * p), p * p / p])],
            [
                lambda p: [2 / 3, p],
                lambda p: [1 / (2 - p), p * p],
                lambda p: [(1 - p) / (2 - p), p],
            ],
        ),
        (
            "12-many-causes",
            [one_cause_at_a_time, lambda w: 1 - math.exp(sum(math.log(1 - each) for each in w))],
            [
                lambda w: w.sum() - w.prod() * (len(w) > 1),
                lambda w: one_cause_at_a_time(set(w)),
                lambda w: one_cause_at_a_time(w[:4]),
                lambda w: min(w.sum(), 1),
                max,
            ],
        ),
    ],
)
def test_right_and_wrong_answers(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


def test_setting_an_effect_leaves_every_other_node_at_its_prior(lesson):
    tables = lesson.network(0.3, 0.2)
    for node in ("heads", "pencil"):
        for name in set(lesson.variables) - {node}:
            after = lesson.probability(name, lesson.do(tables, node), {})
            assert after == pytest.approx(lesson.probability(name, tables, {}))


def test_a_feeble_result_counts_against_a_strong_cause(lesson):
    assert lesson.model_values("support", [(2, 0, 8)], tilt=5)[0] < -2


SCEPTIC = {"psychic_prior": 0.01, "coin_prior": 0.05}


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_evidence", {}, "to 0.397. Two-headed goes from 0.200 to 0.287"),
        ("draw_evidence", {"two_headed": "yes"}, "the flip, then goes from 0.397 to 0.300"),
        ("draw_evidence", {"two_headed": "no"}, "the flip, then goes from 0.397 to 0.435"),
        ("draw_evidence", {"heads": "not known", "two_headed": "no"}, "stays at 0.300"),
        ("draw_evidence", {"heads": "not known", "two_headed": "yes"}, "Heads becomes certain."),
        ("draw_evidence", {"heads": "no", "two_headed": "yes"}, "cannot land tails"),
        ("draw_evidence", {"pencil": "yes"}, "the flip, then goes from 0.287 to 0.219"),
        ("draw_evidence", SCEPTIC, "from 0.010 to 0.017"),
        ("draw_evidence", SCEPTIC | {"heads": "not known", "pencil": "yes"}, "0.010 to 0.476"),
        ("draw_evidence", SCEPTIC | {"pencil": "yes"}, "then goes from 0.017 to 0.610"),
        ("draw_doing", {}, "Heads is 0.912 after seeing, and 0.696 after doing"),
        ("draw_doing", {"nodes": ["Heads"]}, "Psychic is 0.397 after seeing, and 0.300"),
        ("draw_doing", {"nodes": ["Psychic"]}, "Seeing and doing agree"),
        ("draw_doing", {"nodes": ["Two-headed"]}, "Seeing and doing agree"),
        ("draw_doing", {"nodes": ["Psychic", "Pencil"]}, "Seeing and doing agree"),
        ("draw_table", {}, "Support is 1.60: odds of 4.94 : 1"),
        ("draw_table", {"copies": 4}, "Support is 7.21: odds of 1,3"),
        ("draw_table", {"with_cause": 8, "without_cause": 8}, "power is undefined"),
        ("draw_table", {"with_cause": 2, "without_cause": 6}, "power does not apply"),
        ("draw_table", {"with_cause": 0, "without_cause": 0}, "−2.20: odds of 9 : 1 for no"),
        ("draw_table", {"with_cause": 2, "without_cause": 0, "copies": 4}, "3.25: odds of 25.9"),
        ("draw_ratings", {}, "r = 0.889"),
        ("draw_ratings", {"model": "power"}, "r = 0.870"),
        ("draw_ratings", {"model": "support"}, "r = 0.938"),
        ("draw_ratings", {"model": "mean strength"}, "r = 0.945"),
        ("draw_ratings", {"model": "baseline"}, "r = 0.802"),
        ("draw_ratings", {"story": "vaccine", "model": "baseline"}, "r = 0.892"),
        ("draw_ratings", {"story": "vaccine", "model": "mean strength"}, "r = 0.971"),
        ("draw_ratings", {"story": "vaccine", "model": "support"}, "r = 0.868"),
        ("draw_support", {}, "For 2 v 0, support is −0.12"),
        ("draw_support", {"exponent": 0.67}, "r = 0.968"),
        ("draw_support", {"exponent": 0.67, "model": "mean strength"}, "r = 0.948"),
        ("draw_support", {"tilt": 5}, "r = 0.980"),
        ("draw_support", {"tilt": 5, "model": "mean strength"}, "r = 0.860"),
        ("draw_support", {"tilt": 5, "story": "vaccine"}, "r = 0.956"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)
