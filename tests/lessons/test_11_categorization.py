import math
from itertools import combinations, product

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from scipy import optimize, stats

from bayescog_helpers import check, load_data

FIVE_FOUR = load_data("medin_schaffer")
ITEMS = FIVE_FOUR.filter(like="feature").to_numpy()
COLUMNS = {"Experiment 2": "shapes", "Experiment 3": "faces", "Replication": "replication"}


@pytest.fixture(scope="module")
def lesson(run_lesson):
    return run_lesson("11")


def numbers(text):
    return [float(word) for word in text.split()]


def test_the_bird_worked_by_hand(lesson):
    def verdict(density):
        return lesson.posterior_of_a(*(density(21, seen, 2) for seen in lesson.wings))

    assert verdict(lesson.prototype_density) == pytest.approx(1 / (1 + np.exp(3)))
    assert verdict(lesson.exemplar_density) == pytest.approx(0.294 / 0.357, abs=2e-3)


def test_the_item_worked_by_hand(lesson):
    t1 = lesson.items[9:10]
    assert t1.tolist() == [[1, 0, 0, 1]]
    for model, expected in [("exemplar", 0.456 / (0.456 + 0.2816)), ("prototype", 5 / 9)]:
        assert lesson.choose_a(t1, *lesson.MEMORIES[model], 0.2) == pytest.approx([expected])


def test_the_densities_match_scipy(lesson):
    seen, birds = lesson.FLOCKS["One odd bird"][0], lesson.new_birds
    found = [density(birds, seen, 1.5) for density in lesson.three_densities()]
    assert found == pytest.approx(np.array(scipy_densities(birds, seen, 1.5)))


def test_the_three_models_reduce_to_the_nearer_prototype(lesson):
    by_distance = stats.logistic.cdf((lesson.to_b - lesson.to_a) / (2 * lesson.spread**2))
    for density, memory in [
        (lesson.prototype_density, lesson.FLOCKS["Two clouds"]),
        (lesson.naive_bayes_density, lesson.FLOCKS["Two clouds"]),
        (lesson.exemplar_density, lesson.moved),
    ]:
        assert lesson.judge_new_birds(density, *memory) == pytest.approx(by_distance)


def scipy_densities(places, seen, width):
    """Prototype, naive Bayes and exemplar, in the order of the panels."""

    def normal(centre, variances):
        return stats.multivariate_normal(centre, np.ones(len(centre)) * variances).pdf(places)

    return [
        normal(np.mean(seen, axis=0), width**2),
        normal(np.mean(seen, axis=0), np.var(seen, axis=0)),
        sum(normal(each, width**2) for each in seen) / len(seen),
    ]


def test_the_three_panels_show_each_species_density(lesson):
    for model, panel in enumerate(lesson.plot("draw_densities")):
        for name, seen in [("species A", [10, 12, 20]), ("species B", [15, 16, 17])]:
            assert panel.points(name)[0].tolist() == seen
            [colour] = [line.get_color() for line in panel.ax.lines if line.get_label() == name]
            [(x, y)] = [
                line.get_data()
                for line in panel.ax.lines
                if line.get_color() == colour and line.get_label() != name
            ]
            assert y == pytest.approx(scipy_densities(x, np.c_[seen], 2)[model])
    assert "At 21 cm\nA: 0.0587\nB: 0.0127" in panel.texts  # 0.294 and 0.063, times the peak


def tints_at(panel, colour, place):
    """How many layers of tint cover a place. A second ring round it is a hole."""
    return sum(
        sum(type(path)(ring).contains_point(place) for ring in path.to_polygons()) % 2
        for tint in panel.ax.collections
        for path in tint.get_paths()
        if to_rgb(tint.get_facecolor()[0]) == to_rgb(colour)
    )


MAP_PLACES = np.random.default_rng(0).uniform(10.2, 19.8, (40, 2))


@pytest.mark.parametrize("flock", ["One odd bird", "Tight and varied"])
def test_the_maps_show_the_posterior_and_the_birds(lesson, flock):
    def belief(places, model):
        a, b = (scipy_densities(places, seen, 1.2)[model] for seen in lesson.FLOCKS[flock])
        return 0.7 * a / (0.7 * a + 0.3 * b)

    panels = lesson.plot("draw_maps", flock=flock, width=1.2, prior_a=0.7, bird=(12, 18))
    for model, panel in enumerate(panels):
        assert belief(panel.points("boundary").T, model) == pytest.approx(0.5, abs=0.02)
        assert panel.dots("new bird").T.tolist() == [[12, 18]]
        for side, (name, colour, _) in enumerate(lesson.SPECIES):
            assert np.transpose(panel.dots(name)) == pytest.approx(lesson.FLOCKS[flock][side])
            for place, sure in zip(MAP_PLACES, abs(side - belief(MAP_PLACES, model)), strict=True):
                if min(abs(sure - 0.5), abs(sure - 0.9)) > 0.02:
                    assert tints_at(panel, colour, place) == sum(sure > np.array([0.5, 0.9]))


def test_the_maps_open_on_a_flock_where_every_two_models_disagree(lesson):
    colour = lesson.SPECIES[0][1]
    says_a = [
        np.array([tints_at(panel, colour, place) > 0 for place in MAP_PLACES])
        for panel in lesson.plot("draw_maps")
    ]
    for one, other in combinations(says_a, 2):
        assert (one != other).mean() >= 0.1


def test_only_naive_bayes_calls_the_top_left_corner_a_b(lesson):
    corner = np.mgrid[10:11.1:0.5, 19:20.1:0.5].T
    a, b = (
        np.array(scipy_densities(corner, seen, 1)) for seen in lesson.FLOCKS["Tight and varied"]
    )
    assert (a > b)[[0, 2]].all()
    assert (a < b)[1].all()


def test_the_crossed_birds_leave_two_maps_blank(lesson):
    for panel in lesson.plot("draw_maps", flock="Crossed")[:2]:
        assert panel.points("boundary").size == 0
        assert not any(tint.get_paths() for tint in panel.ax.collections)


def test_the_maps_can_show_the_densities(lesson):
    levels, everywhere = np.array([0.1, 0.4, 0.7]), np.mgrid[10:20:0.1, 10:20:0.1].T
    panels = lesson.plot("draw_maps", flock="One odd bird", show_densities=True)
    for (model, panel), side in product(enumerate(panels), (0, 1)):
        seen = lesson.FLOCKS["One odd bird"][side]
        peak = scipy_densities(everywhere, seen, 1)[model].max()
        for place in MAP_PLACES:
            height = scipy_densities(place, seen, 1)[model] / peak
            if abs(height - levels).min() > 0.03:
                assert tints_at(panel, lesson.SPECIES[side][1], place) == sum(height > levels)


def look_of(shapes):
    """The digits for dark, round and large."""
    dark = sum(to_rgb(shapes.get_markerfacecolor())) < 1.5
    return int(dark), int(shapes.get_marker() == "o"), int(shapes.get_markersize() > 20)


def test_the_training_items_look_like_their_codes(lesson):
    [panel] = lesson.plot("draw_items")
    codes = ["1110", "1010", "1011", "1101", "0111", "1100", "0110", "0001", "0000"]
    in_order = sorted(panel.ax.lines, key=lambda shapes: shapes.get_xdata()[0])
    drawn = [(*look_of(shapes), len(shapes.get_xdata()) - 1) for shapes in in_order]
    assert drawn == [tuple(map(int, code)) for code in codes]
    assert [text[-4:] for text in panel.texts[:9]] == codes


def test_the_three_types_follow_their_rules(lesson):
    def in_a(kind, dark, rounded, large):
        return [not dark, dark == rounded, (dark + rounded + large) % 2 == 0][kind]

    [panel] = lesson.plot("draw_splits")
    drawn = [(x // 5, *look_of(each), y) for each in panel.ax.lines for x, y in each.get_xydata()]
    assert sorted(drawn) == [(*each, in_a(*each)) for each in product(range(3), *[(0, 1)] * 3)]


def chance_of_a(model, s, prior):
    """The 5-4 predictions, from log odds for the prototype and from loops for the exemplars."""
    if model == "baseline":
        return prior + np.where(ITEMS == 1, s, -s).sum(axis=1)
    if model == "prototype":
        log_odds = np.where(ITEMS == 1, -np.log(s), np.log(s)).sum(axis=1)
    else:
        like = np.array([[math.prod(s[x != seen]) for seen in ITEMS[:9]] for x in ITEMS])
        log_odds = np.log(like[:, :5].mean(axis=1) / like[:, 5:].mean(axis=1))
    return stats.logistic.cdf(log_odds + stats.logistic.ppf(prior))


def scipy_fit(model, study, prior):
    people = FIVE_FOUR[COLUMNS[study]].to_numpy()
    best = optimize.least_squares(
        lambda s: chance_of_a(model, s, prior) - people, [0.5] * 4, bounds=(0, 1), ftol=1e-12
    )
    return chance_of_a(model, best.x, prior)


@pytest.mark.parametrize("model", ["exemplar", "prototype"])
def test_the_five_four_bars_and_dots(lesson, model):
    settings = attending(0.9, 0.2, 0.7, 0.5) | {"model": model, "study": "Experiment 3"}
    [panel] = lesson.plot("draw_five_four", **settings)
    places, heights = panel.bars(f"{model} model")
    assert heights == pytest.approx(chance_of_a(model, np.array([0.1, 0.8, 0.3, 0.5]), 5 / 9))
    assert panel.points("people") == pytest.approx(np.array([places, FIVE_FOUR.faces]))


@pytest.mark.parametrize("model", ["exemplar", "prototype"])
def test_similarity_is_bayes_rule(lesson, model):
    for s in np.random.default_rng(0).uniform(0.01, 1, (10, 4)):
        given = (lesson.items, *lesson.MEMORIES[model], s)
        assert lesson.choose_a(*given) == pytest.approx(lesson.by_bayes_rule(*given))


def test_predictions_for_the_sixteen_items(lesson):
    given = (lesson.items, lesson.items_a, lesson.items_b)
    shapes = """.7808 .9375 .9678 .8625 .8593 .2522 .2389 .0711 .0364
        .6453 .4255 .9261 .3845 .6030 .6057 .1352"""
    printed_for_faces = ".93 .99 .99 .73 .70 .35 .28 .01 .01 .81 .55 .95 .19 .24 .48 .10"
    naive = """.8083 .7598 .8940 .6922 .6922 .4575 .4575 .2523 .1123
        .6278 .3875 .9183 .3875 .3103 .6278 .1443"""
    assert lesson.choose_a(*given, lesson.published_s) == pytest.approx(numbers(shapes), abs=5e-5)
    faces = lesson.choose_a(*given, np.array([0, 0.2, 0.1, 0.4]))
    assert faces == pytest.approx(numbers(printed_for_faces), abs=0.01)
    assert lesson.naive_bayes_choice(*given) == pytest.approx(numbers(naive), abs=5e-5)


@pytest.mark.parametrize("study", COLUMNS)
def test_on_equal_terms_exemplars_beat_prototypes_which_beat_the_baseline(lesson, study):
    errors = [
        ((scipy_fit(model, study, prior) - FIVE_FOUR[COLUMNS[study]]) ** 2).sum()
        for prior in (5 / 9, 1 / 2)
        for model in ("exemplar", "prototype", "baseline")
    ]
    assert lesson.smallest_errors[f"Error, {study}"] == pytest.approx(errors, abs=1e-6)
    assert errors[0] < errors[1] < errors[2]
    assert errors[3] < errors[4] < errors[5]


def test_unequal_priors_reverse_the_replication(lesson):
    exemplar_at_five_ninths, *_, prototype_at_half, _ = lesson.smallest_errors["Error, Replication"]
    assert [prototype_at_half, exemplar_at_five_ninths] == pytest.approx([0.015, 0.029], abs=5e-4)


def test_the_best_fits_are_plotted_against_people(lesson):
    for panel, study in zip(lesson.plot("draw_fits"), COLUMNS, strict=True):
        assert panel.ax.get_title(loc="left") + panel.ax.get_title() == study
        for model in ("exemplar", "prototype"):
            fitted, people = panel.points(f"{model} model")
            assert fitted == pytest.approx(scipy_fit(model, study, 5 / 9), abs=1e-4)
            assert people == pytest.approx(FIVE_FOUR[COLUMNS[study]].to_numpy())
            assert (fitted[1] > fitted[0]) == (model == "exemplar")  # A2 and A1


def test_the_overrated_item(lesson):
    assert lesson.fitted["5/9", "exemplar", "Experiment 2"][2] == pytest.approx(0.97, abs=0.005)


def test_the_six_types(lesson):
    expected = [
        ("data", ".0149 .0507 .0924 .1016 .1107 .1947"),
        ("rival", ".1667 .5000 .3500 .2778 .4167 .5000"),
        ("prediction", ".1667 .2778 .2222 .2130 .2685 .3519"),
        ("prediction", ".0079 .1507 .2222 .2130 .2524 .3519"),
    ]
    for panel, (role, row) in zip(lesson.plot("draw_six_types"), expected, strict=True):
        assert panel.bars(role)[1] == pytest.approx(numbers(row), abs=6e-5)


@pytest.mark.parametrize(("s", "is_second"), [(0.02, True), (0.3, True), (0.5, False)])
def test_type_two_comes_second_only_with_shared_attention_and_a_small_s(lesson, s, is_second):
    shared = lesson.error_rates(lesson.choose_a, s ** (3 * lesson.sharings[:, None, None]))
    assert (shared.min(axis=1).argsort()[1] == 1) == is_second
    assert lesson.error_rates(lesson.choose_a, s).argsort()[1] != 1


def test_the_worked_solutions(lesson):
    assert lesson.chance_of_a == pytest.approx(7 / 13)
    assert lesson.chance_of_rare_bird == pytest.approx(np.e / (np.e + 5))
    assert lesson.chance_of_pizza == pytest.approx(0.792, abs=5e-4)


def context_with(total):
    return lambda x, a, b, c: total(x, a, c) / (total(x, a, c) + total(x, b, c))


def total_in_place(x, seen, c):
    similarities = np.zeros_like(seen)
    for index, value in enumerate(seen):
        similarities[index] = math.exp(-c * abs(x - value))
    return sum(similarities)


@pytest.mark.parametrize(
    ("total", "verdict"),
    [
        (total_in_place, "right"),
        (lambda x, seen, c: sum(math.e ** (-c * abs(each - x)) for each in seen), "right"),
        (lambda x, seen, c: np.exp(-c * abs(x - np.unique(seen))).sum(), "wrong"),
        (lambda x, seen, c: np.exp(-c * abs(x - seen[:4])).sum(), "wrong"),
        (lambda x, seen, c: np.exp(-c * abs(int(x) - seen)).sum(), "wrong"),
        (lambda x, seen, c: np.exp(-c * abs(x - seen[seen != x])).sum(), "wrong"),
        (lambda x, seen, c: np.exp(-c * abs(x - seen)).max(), "wrong"),
        (lambda x, seen, c: np.exp(-c * abs(x - seen).sum()), "wrong"),
        (lambda x, seen, c: np.exp(-c * (x - seen) ** 2).sum(), "wrong"),
        (lambda x, seen, c: np.exp(-0.5 * abs(x - seen)).sum(), "wrong"),
    ],
)
def test_ways_to_write_the_context_model(total, verdict):
    assert check("11-sensitivity", context_with(total)).verdict == verdict


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("11-context", [0.54, 0.538, 0.28 / 0.52], [0.5, 0.46, 0.44, 0.438, 1.17]),
        ("11-rare-species", [0.35, 0.352, 0.88 / (0.88 + 5 * 0.325)], [0.4, 0.405, 0.73, 0.2]),
        ("11-pizza", [0.79, 0.792, 1.13e-5 / (1.13e-5 + 2.97e-6)], [0.21, 0.98, 3.8, 0.0]),
    ],
)
def test_answers_worked_by_hand(name, right, wrong):
    assert {check(name, answer).verdict for answer in right} == {"right"}
    assert {check(name, answer).verdict for answer in wrong} == {"wrong"}


BESIDE_THE_ODD_BIRD = {"flock": "One odd bird", "bird": (17.5, 11)}


def attending(*shares):
    return dict(zip(["colour", "form", "size", "number"], shares, strict=True))


@pytest.mark.parametrize(
    ("drawing", "settings", "says"),
    [
        ("draw_maps", BESIDE_THE_ODD_BIRD, "0.29 for naive Bayes and 0.72 for the exemplar"),
        ("draw_maps", BESIDE_THE_ODD_BIRD | {"width": 2}, "0.28 for the exemplar"),
        (
            "draw_maps",
            {"flock": "Tight and varied", "bird": (11, 19)},
            "over 0.99 for the prototype model, under 0.01 for naive Bayes and 0.96",
        ),
        (
            "draw_maps",
            {"flock": "Crossed", "bird": (18, 11)},
            "0.50 for the prototype model, 0.50 for naive Bayes",
        ),
        (
            "draw_five_four",
            attending(0.82, 0.75, 0.83, 0.89),
            "r = 0.989, and the squared error is 0.060",
        ),
        (
            "draw_five_four",
            attending(0.65, 0.17, 0.65, 0.64) | {"model": "prototype"},
            "r = 0.933, and the squared error is 0.219",
        ),
        ("draw_five_four", {"model": "prototype", "form": 0}, "0.71 for A1 and 0.71 for A2"),
        ("draw_five_four", attending(0.85, 0.85, 0.85, 0.85), "error is 0.073"),
        ("draw_five_four", {}, "r = 0.941, and the squared error is 0.556"),
        ("draw_five_four", attending(0, 0, 0, 0), "each gets 0.56"),
    ],
)
def test_the_folded_answers(lesson, drawing, settings, says):
    assert says in lesson.caption(drawing, **settings)
