"""What the captions of the last five lessons claim."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import logit

from lrviz.lessons.caption_values import facts_of


def test_a_group_counts_as_its_single_beetles_and_the_shares_bend_up_at_both_ends(scene):
    frame = scene("counts", 1)
    data, facts = frame.experiment.data, facts_of(frame)
    times = data.frequencies.astype(int)
    doses, dead = np.repeat(data.columns[0], times), np.repeat(data.labels == data.positive, times)
    singly = sm.Logit(1 * dead, sm.add_constant(doses)).fit(disp=False)
    assert facts.coefficient == pytest.approx(singly.params, rel=1e-6)
    assert (facts.rows, round(facts.crossing, 3)) == (481, 1.772)
    levels = np.unique(doses)
    shares = np.array([dead[doses == each].mean() for each in levels])
    above = logit(shares) > facts.coefficient[0] + facts.coefficient[1] * levels
    assert above[[0, 1, 2, 3, 6, 7]].tolist() == [True, True, False, False, True, True]


def test_the_department_takes_away_the_advantage_of_men(scene):
    alone, adjusted = (facts_of(scene("counts", 3, beat)).odds_ratio[1] for beat in (0, 1))
    assert (alone, adjusted) == pytest.approx((1.841, 0.905), abs=0.001)


def test_an_interaction_costs_two_coefficients(scene):
    added, multiplied = (facts_of(scene("interactions", 2, beat)) for beat in (0, 1))
    assert (added.terms, multiplied.terms) == (4, 6)
    assert multiplied.loss < added.loss


def test_a_spline_peaks_among_the_middling_flippers(scene):
    frame = scene("interactions", 3, 1)
    assert 190 < frame.experiment.data.columns[0, frame.binary.scores[0].argmax()] < 205


def test_degree_three_does_best_on_unseen_rows_and_six_in_training(scene):
    fits = [facts_of(scene("validation", 2, degree=degree, steps=1)) for degree in range(1, 7)]
    assert np.argmin([each.validated_loss for each in fits]) + 1 == 3
    assert np.argmin([each.loss for each in fits]) + 1 == 6


def test_the_lasso_keeps_the_two_squares_longest(scene):
    fitted = scene("validation", 4, 1).binary.estimate
    kept = [name for name, each in zip(fitted.terms.names, fitted.theta[0], strict=True) if each]
    assert kept[1:] == ["x₁^2", "x₂^2"]


def test_ten_times_the_points_narrow_the_interval_by_about_root_ten(scene):
    few, many = (facts_of(scene("bootstrap", 1, beat)) for beat in (0, 1))
    assert (few.high - few.low)[1:] / (many.high - many.low)[1:] == pytest.approx(10**0.5, rel=0.4)


def test_the_digits_weights_start_at_nothing_and_a_zero_is_hollow(scene):
    assert not scene("digits", 1).snapshots[0].estimate.theta.any()
    theta = scene("digits", 2).snapshots[0].estimate.theta
    zero = (theta[0] - theta.mean(axis=0))[1:].reshape(8, 8)
    assert zero[3:5, 3:5].max() < 0 < zero[3:5, [2, 6]].min()
