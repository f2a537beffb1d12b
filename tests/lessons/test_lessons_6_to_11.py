"""What each caption and each "Try it" claims, checked on the scene's own run."""

from dataclasses import replace

import numpy as np
import pytest

from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.lessons.caption_values import facts_of
from lrviz.lessons.course import find_lesson

PLUM, APPLE, FIG = range(3)
MEDIUM = 1


@pytest.fixture(scope="module")
def facts(scene):
    return lambda name, number, **settings: facts_of(scene(name, number, **settings))


def estimate(frame, model=None):
    return frame.snapshot(model).estimate


def own(frame, *cases, model=None):
    """Classifiers × cases, as the views draw them."""
    fitted = estimate(frame, model)
    return fitted.model.own_probabilities(fitted.scores(np.array(cases, float).T))


def on_rows(frame, model=None):
    return own(frame, *frame.experiment.data.columns.T, model=model)


def by_term(frame):
    fitted = estimate(frame)
    return dict(zip(fitted.terms.names, fitted.coefficients[0], strict=True))


def refitted(frame, **changes):
    experiment = frame.experiment.revised(replace(frame.experiment.data, **changes))
    return Saved(experiment.change(steps=1), Layout(), solved=True).frame()


def separated(frame):
    return "separation" in [each.kind for each in frame.runs[0].optimum.diagnoses]


def probe(name, number):
    return find_lesson(name).scenes[number - 1].saved.layout.probe


def where_borders_meet(frame):
    fitted = estimate(frame)
    first, *others = fitted.terms.in_units(fitted.theta)
    gaps = np.array(others) - first
    return np.linalg.solve(gaps[:, 1:], -gaps[:, 0])


def test_the_threshold_slides_the_boundary_and_leaves_the_model(scene):
    before, after = scene("threshold", 1), scene("threshold", 1, threshold=0.2)
    assert by_term(after) == by_term(before)
    now = after.binary
    assert (now.predicted == (now.scores[0] > np.log(0.2 / 0.8))).all()
    assert now.predicted.sum() > 1.5 * before.binary.predicted.sum()


def test_refusing_nobody_is_nearly_as_accurate(facts):
    lax, usual = facts("threshold", 2), facts("threshold", 2, threshold=0.5)
    assert (lax.false_yes, lax.recall, lax.accuracy) == (0, 0, 0.9)
    assert usual.recall > 0.4
    assert abs(usual.accuracy - lax.accuracy) < 0.04


def test_a_lower_threshold_trades_precision_for_recall(facts):
    usual, wary = facts("threshold", 3), facts("threshold", 3, threshold=0.1)
    assert wary.recall > usual.recall + 0.25
    assert wary.precision < usual.precision - 0.25


def test_auc_is_the_chance_of_ranking_a_pair_rightly_at_any_threshold(scene, facts):
    now = scene("threshold", 4).binary
    bad, good = (now.scores[0, now.labels == label] for label in (1, 0))
    assert facts("threshold", 4).auc == pytest.approx((bad[:, None] > good).mean())
    assert facts("threshold", 4, threshold=0.5).auc == facts("threshold", 4).auc


def test_the_cheapest_threshold_follows_the_costs(facts):
    five, twenty = facts("threshold", 5), facts("threshold", 5, false_no=20.0)
    assert five.cost == five.false_yes + 5 * five.false_no > 1.25 * five.least_cost
    assert five.cheapest_threshold == pytest.approx(1 / 6, abs=0.02)
    assert twenty.cheapest_threshold < five.cheapest_threshold / 2


def test_a_line_fails_on_rings_and_degree_two_draws_a_ring(scene, facts):
    assert facts("curves", 1).accuracy == pytest.approx(0.5, abs=0.07)
    assert facts("curves", 1, degree=2).accuracy > 0.9
    *_, across, product, up = by_term(scene("curves", 1, degree=2)).values()
    assert product**2 < 4 * across * up  # an ellipse


def test_the_product_fits_xor_and_the_squares_fit_circles(scene):
    xor = by_term(scene("curves", 3, degree=2))
    assert list(xor)[4] == "x₁*x₂"
    assert abs(xor.pop("x₁*x₂")) > 5 * max(map(abs, xor.values()))
    circles = by_term(scene("curves", 2))
    assert min(circles["x₁^2"], circles["x₂^2"]) > 5 * abs(circles["x₁*x₂"])


def test_degree_six_overfits_and_degree_three_does_not(scene, facts):
    six, three = facts("curves", 4), facts("curves", 4, degree=3)
    assert not separated(scene("curves", 4))
    assert six.accuracy > three.accuracy + 0.05
    assert six.held_out_accuracy < min(six.accuracy, three.held_out_accuracy) - 0.15


def test_l2_is_best_in_moderation(scene, facts):
    calm, weak = facts("curves", 5, beat=1), facts("curves", 5)
    assert calm.held_out_accuracy > facts("curves", 4).held_out_accuracy + 0.15
    assert weak.accuracy > weak.held_out_accuracy + 0.1
    assert weak.held_out_accuracy < calm.held_out_accuracy - 0.05
    assert np.median(abs(on_rows(scene("curves", 5, l2=10.0)) - 0.5)) < 0.03


def test_l1_drops_the_product_and_the_cubes_and_l2_keeps_them(scene):
    lasso, ridge = by_term(scene("curves", 6, 1)), by_term(scene("curves", 6, l1=0.0, l2=0.01))
    dropped = [name for name, value in lasso.items() if value == 0]
    assert {*dropped} >= {"x₁*x₂", "x₁^3", "x₁^2*x₂", "x₁*x₂^2", "x₂^3"}
    assert min(lasso["x₁^2"], lasso["x₂^2"]) > 0.3
    assert all(0 < abs(ridge[name]) < 0.5 for name in dropped)


def test_the_curve_steepens_long_after_every_seed_is_right(scene):
    frame = scene("separation", 1)
    run = frame.runs[0]
    assert separated(frame)
    assert run.last == run.limit
    assert facts_of(replace(frame, cursor=20)).errors == 0
    assert (np.diff(run.history.thetas[:, 1]) > 0).all()


def test_doubling_lowers_the_loss_and_newton_makes_a_cliff(scene, facts):
    frame = scene("separation", 2)
    fitted, data = estimate(frame), frame.experiment.data
    once, twice, fourfold = (
        replace(fitted, theta=times * fitted.theta).mean_loss(data) for times in (1, 2, 4)
    )
    assert once > twice > fourfold > 0
    newton = facts("separation", 2, optimiser="newton")
    assert newton.loss < 1e-6
    assert newton.coefficient[1] > 4 * facts("separation", 2).coefficient[1]


def test_one_warm_dormant_seed_ends_the_separation(scene):
    frame = scene("separation", 3)
    data = frame.experiment.data
    assert not separated(frame)
    columns = data.columns.copy()
    columns[0, -1] = columns[0, data.labels == 1].min() - 0.5
    assert separated(refitted(frame, columns=columns))


def test_a_weaker_penalty_gives_a_steeper_finite_curve(scene):
    frames = [scene("separation", 4, l2=l2) for l2 in (0.05, 0.005, 0.0005)]
    assert not any(map(separated, frames))
    strong, middling, weak = (facts_of(each).coefficient[1] for each in frames)
    assert 0 < strong < middling < weak


def test_firth_is_finite_where_no_penalty_is_not(scene, facts):
    assert scene("separation", 5).runs[0].optimum.converged
    assert facts("separation", 5).low[1] > 0
    assert separated(scene("separation", 5, firth=False))


def test_each_classifier_is_a_logistic_regression_of_its_own(scene):
    frame = scene("ovr", 1, 1)
    for label, line in enumerate(estimate(frame).coefficients):
        alone = frame.experiment.with_data(frame.experiment.data.against_rest(label), None)
        fitted = Saved(alone.change(steps=1), Layout(), solved=True).frame()
        assert line == pytest.approx(facts_of(fitted).coefficient, rel=0.05)


def test_the_threshold_changes_who_says_yes_but_not_who_wins(scene):
    usual, strict = scene("ovr", 2), scene("ovr", 2, threshold=0.9)
    chances = on_rows(usual)
    assert set((chances > 0.5).sum(axis=0)) == {0, 1, 2}
    assert (chances.max(axis=0) < 0.9).sum() > 3 * (chances.max(axis=0) < 0.5).sum()
    assert (strict.snapshots[0].predicted == chances.argmax(axis=0)).all()


def test_one_vs_rest_adds_up_to_too_much_and_to_too_little(scene):
    frame = scene("ovr", 3)
    assert on_rows(frame).sum(axis=0).max() > 1.3
    assert own(frame, where_borders_meet(frame)).sum() < 0.7


def test_the_middle_classifier_wins_without_a_yes_until_it_can_bend(scene):
    straight, bent = scene("ovr", 4), scene("ovr", 4, degree=2)
    medium = straight.experiment.data.labels == MEDIUM
    assert on_rows(straight)[MEDIUM].max() < 0.45
    assert (straight.snapshots[0].predicted[medium] == MEDIUM).mean() > 0.7
    assert (on_rows(bent)[MEDIUM, medium] > 0.5).mean() > 0.7


def test_softmax_adds_up_to_one_and_is_even_where_the_borders_meet(scene):
    frame = scene("softmax", 1)
    assert on_rows(frame).sum(axis=0) == pytest.approx(1)
    assert own(frame, where_borders_meet(frame)) == pytest.approx(1 / 3)


def test_the_rows_learn_by_p_less_y_and_apple_favours_weight_and_fig_sugar(scene):
    frame = scene("softmax", 4, 1)
    start, data = replace(frame, cursor=0), frame.experiment.data
    columns = data.columns - data.columns.mean(axis=1, keepdims=True)
    terms = np.vstack([np.ones(data.rows), columns / columns.std(axis=1, keepdims=True)])
    gradient = (on_rows(start) - np.eye(3)[:, data.labels]) @ terms.T / data.rows
    step = estimate(replace(frame, cursor=1)).theta - estimate(start).theta
    assert step == pytest.approx(-frame.experiment.training.rate * gradient)
    favoured = estimate(frame).theta[:, 1:] > 0
    assert favoured[[PLUM, APPLE, FIG]].tolist() == [[False, False], [True, False], [False, True]]


def test_the_two_models_disagree_less_at_degree_two(facts):
    assert facts("softmax", 5).disagreements > 15
    assert facts("softmax", 5, degree=2).disagreements < facts("softmax", 5).disagreements / 3


def test_softmax_is_surer_of_the_middle(scene):
    frame, line = scene("softmax", 6), np.linspace(*probe("softmax", 6))
    assert np.ptp(own(frame, *line, model="ovr")[MEDIUM]) < 0.05
    assert own(frame, *line, model="softmax")[MEDIUM, len(line) // 2] > 0.9
    ovr, softmax = facts_of(frame, "ovr"), facts_of(frame, "softmax")
    assert ovr.accuracy == pytest.approx(softmax.accuracy, abs=0.02)
    assert softmax.loss < 0.7 * ovr.loss
    wary = scene("softmax", 6, min_confidence=0.8)
    assert facts_of(wary, "ovr").undecided > 2 * facts_of(wary, "softmax").undecided


def test_softmax_of_two_classes_is_logistic_regression(facts):
    logistic = facts("softmax", 7, model="logit")
    assert facts("softmax", 7).coefficient == pytest.approx(logistic.coefficient, rel=1e-5)


def test_a_millimetre_adds_equal_log_odds_but_unequal_probability(scene, facts):
    (male,) = own(scene("coefficients", 1), [17], [18], [21], [22])
    slope = facts("coefficients", 1).coefficient[1]
    assert slope > 0
    assert np.diff(np.log(male / (1 - male)))[::2] == pytest.approx(slope)
    assert male[1] - male[0] > 1.8 * (male[3] - male[2])


def test_the_other_positive_class_inverts_the_odds_ratio(scene, facts):
    frame, male = scene("coefficients", 2), facts("coefficients", 2)
    female = facts_of(refitted(frame, positive=frame.experiment.data.classes.index("female")))
    assert female.coefficient == pytest.approx(-male.coefficient)
    assert female.odds_ratio[1] == pytest.approx(1 / male.odds_ratio[1])


def test_the_interval_excludes_zero_and_doubles_on_a_quarter_of_the_rows(facts):
    whole, quarter = facts("coefficients", 3), facts("coefficients", 3, held_out=0.75)
    assert whole.low[1] > 0.2
    assert (quarter.high - quarter.low)[1] == pytest.approx(
        2 * (whole.high - whole.low)[1], rel=0.15
    )


def test_gentoo_differs_from_adelie_and_chinstrap_does_not(scene, facts):
    frame, fit = scene("coefficients", 4), facts("coefficients", 4)
    assert list(by_term(frame))[2:] == ["species=Chinstrap", "species=Gentoo"]
    assert fit.low[2] < 0 < fit.high[2] < fit.low[3]
    depth, species = frame.experiment.data.columns
    assert depth[species == 2].mean() < depth[species == 0].mean() - 3
    adelie, chinstrap, gentoo = own(frame, [16.5, 0], [16.5, 1], [16.5, 2])[0]
    assert max(adelie, chinstrap) < 0.1 < 0.9 < gentoo


def test_longer_flippers_go_with_males_until_mass_is_held_fixed(scene, facts):
    frame = scene("coefficients", 5)
    data, (usual, weight) = frame.experiment.data, frame.experiment.plane.held
    (flipper, mass), male = data.columns, data.labels == data.positive
    assert flipper[male].mean() > flipper[~male].mean() + 5
    assert facts("coefficients", 5).high[1] < 0
    before, after = own(frame, [usual, weight], [220, weight])[0]
    assert after < before - 0.3
    gentoo = scene("coefficients", 4).experiment.data.columns[1] == 2
    long_for_their_mass = (abs(mass - 4500) < 300) & (flipper > 207)
    assert (gentoo & ~male)[long_for_their_mass].mean() > 0.75
