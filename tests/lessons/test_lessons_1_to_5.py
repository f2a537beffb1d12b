"""What the captions of lessons 1 to 5 claim, and what their "Try it" promises."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit

from lrviz.lab.run import Stop
from lrviz.lab.saved import Saved
from lrviz.lab.view_state import Layout
from lrviz.lessons.caption_values import facts_of


def scores(frame):
    return frame.snapshots[0].scores[0]


def labels(frame):
    return frame.experiment.data.labels


def chances(frame):
    return frame.snapshots[0].estimate.model.own_probabilities(scores(frame))


def chances_of_what_happened(frame):
    return chances(frame) ** labels(frame) * (1 - chances(frame)) ** (1 - labels(frame))


def gaps(run):
    """How far each step's loss is above the best."""
    return run.losses - run.best_loss


def terms(frame):
    columns = frame.experiment.data.columns
    return np.vstack([np.ones(columns.shape[1]), stats.zscore(columns, axis=1)])


def gradient(frame, heights, rows=slice(None)):
    return ((heights - labels(frame)) * terms(frame))[:, rows].mean(axis=1)


def move(frame):
    """What the step after the cursor adds to the coefficients."""
    thetas, at = frame.runs[0].history.thetas, int(frame.cursor)
    return thetas[at + 1] - thetas[at]


def started_at(frame, *start):
    return Saved(replace(frame.experiment, start=(start,)), Layout()).frame()


def elongation(run):
    """The valley's length over its width, at the bottom."""
    bends = np.linalg.eigvalsh(run.objective.hessian(run.history.thetas[-1]))
    return math.sqrt(bends[-1] / bends[0])


class TestProbability:
    def test_a_line_leaves_zero_to_one_at_both_ends(self, scene):
        frame = scene("probability", 1)
        hours = frame.experiment.data.columns[0]
        assert scores(frame) == pytest.approx(
            np.polyval(np.polyfit(hours, labels(frame), 1), hours)
        )
        assert scores(frame)[hours.argmax()] > 1.1
        assert scores(frame)[hours.argmin()] < -0.1

    def test_the_score_climbs_while_the_probability_levels_off(self, scene):
        frame = scene("probability", 2)
        facts, hours = facts_of(frame), frame.experiment.data.columns[0]
        assert scores(frame) == pytest.approx(facts.coefficient[1] * (hours - facts.crossing))
        assert chances(frame) == pytest.approx(expit(scores(frame)))
        assert 0.99 < chances(frame).max() < 1
        assert (frame.snapshots[0].predicted == (hours > facts.crossing)).all()

    def test_far_passes_drag_the_line_and_not_the_sigmoid(self, scene):
        line, sigmoid = (facts_of(scene("probability", number)) for number in (1, 2))
        frame = scene("probability", 3)
        dragged, pinned = facts_of(frame), facts_of(scene("probability", 3, 1), "pin1")
        tried = facts_of(scene("probability", 3, 1))
        assert labels(frame)[line.rows :].all()
        assert dragged.coefficient[1] < line.coefficient[1] / 2
        assert dragged.crossing > line.crossing + 1
        assert tried.coefficient == pytest.approx(sigmoid.coefficient, rel=1e-4)
        assert (pinned.crossing, pinned.errors) == pytest.approx((dragged.crossing, dragged.errors))
        assert dragged.errors >= tried.errors + 5

    def test_a_step_is_sure_and_wrong_and_ignores_a_nudge(self, scene):
        frame = scene("probability", 4)
        assert (np.abs(chances(frame) - 0.5) > 0.49).all()
        assert facts_of(frame).errors > 1
        for nudge in (-1, 1):
            assert ((scores(frame) + nudge > 0) == (scores(frame) > 0)).all()
        doubted = chances(replace(frame, solved=True))[frame.snapshots[0].misclassified]
        assert np.abs(doubted - 0.5).mean() < 0.25

    def test_an_hour_multiplies_the_odds_by_one_factor(self, scene):
        frame = scene("probability", 5)
        hours, odds = frame.experiment.data.columns[0], chances(frame) / (1 - chances(frame))
        assert odds / odds[0] == pytest.approx(facts_of(frame).odds_ratio[1] ** (hours - hours[0]))

    def test_a_higher_threshold_slides_a_straight_boundary(self, scene):
        usual, strict = scene("probability", 8), scene("probability", 8, threshold=0.9)
        intercept, *slopes = facts_of(usual).coefficient
        above = intercept + slopes @ usual.experiment.data.columns > math.log(9)
        assert (strict.snapshots[0].predicted == above).all()
        assert 10 < above.sum() < usual.snapshots[0].predicted.sum() - 10


class TestUtility:
    def test_less_noise_leaves_fewer_against_the_line(self, scene):
        calm = scene("utility", 1, noise=0.3)
        assert facts_of(calm).errors < facts_of(scene("utility", 1)).errors / 2
        assert calm.runs[0].optimum.converged

    def test_the_chance_is_the_area_above_zero(self, scene):
        frame = scene("utility", 2)
        assert chances(frame) == pytest.approx(stats.norm(loc=scores(frame)).sf(0))
        assert chances(frame)[np.abs(scores(frame)).argmin()] == pytest.approx(0.5, abs=0.01)

    def test_probit_finds_the_weights_relative_to_the_noise(self, scene):
        facts, noisy = facts_of(scene("utility", 3)), facts_of(scene("utility", 3, noise=2.0))
        assert facts.coefficient == pytest.approx(facts.true_coefficient, abs=0.1)
        assert noisy.coefficient[1:] / facts.coefficient[1:] == pytest.approx(0.5, abs=0.12)

    def test_logistic_noise_gives_the_sigmoid_and_rescaled_nearly_probit(self, scene):
        frame, t = scene("utility", 4), np.linspace(-5, 5, 1001)
        sigmoid = frame.snapshots[0].estimate.model.own_probabilities
        assert sigmoid(t) == pytest.approx(stats.logistic(loc=t).sf(0))
        assert np.abs(sigmoid(t) - stats.norm.cdf(t)).max() == pytest.approx(0.12, abs=0.005)
        assert np.abs(sigmoid(1.702 * t) - stats.norm.cdf(t)).max() < 0.01

    def test_logit_and_probit_differ_in_scale_and_hardly_in_belief(self, scene):
        logit, probit = scene("utility", 5), scene("utility", 5, 1)
        assert facts_of(probit, "pin1").coefficient == pytest.approx(facts_of(logit).coefficient)
        assert facts_of(logit).coefficient / facts_of(probit).coefficient == pytest.approx(
            1.75, abs=0.1
        )
        assert chances(logit) == pytest.approx(chances(probit), abs=0.05)


class TestLikelihood:
    def test_the_ringed_had_less_than_an_even_chance(self, scene):
        frame = scene("likelihood", 1)
        ringed = frame.snapshots[0].misclassified
        assert ringed.any()
        assert (ringed == (chances_of_what_happened(frame) < 0.5)).all()

    def test_the_flat_curve_can_be_beaten_fivefold(self, scene):
        frame = scene("likelihood", 2)
        assert chances(frame) == pytest.approx(0.5)
        flat = chances_of_what_happened(frame).prod()
        assert flat == pytest.approx(1 / 1000, rel=0.05)
        assert chances_of_what_happened(replace(frame, solved=True)).prod() > 5.5 * flat

    def test_the_product_underflows_and_its_logarithm_does_not(self, scene):
        few, many = scene("likelihood", 3), scene("likelihood", 3, points=5000, steps=1)
        product = chances_of_what_happened(few).prod()
        assert 0 < product < 1e-20
        assert facts_of(few).log_likelihood == pytest.approx(math.log(product))
        assert chances_of_what_happened(many).prod() == 0
        assert -1000 < facts_of(many).log_likelihood / math.log(10) < -400

    def test_turning_the_line_lowers_the_cross_entropy(self, scene):
        frame = scene("likelihood", 4)
        facts, surprises = facts_of(frame), -np.log(chances_of_what_happened(frame))
        assert frame.snapshots[0].weights_on_points("loss") == pytest.approx(surprises)
        assert facts.loss == pytest.approx(surprises.mean())
        assert facts.loss > 2 * facts.best_loss
        turned = complex(*frame.experiment.start[0][1:]) * np.exp(1j * math.radians(70))
        assert facts_of(started_at(frame, 0, turned.real, turned.imag)).loss < 1.1 * facts.best_loss

    def test_a_pass_deep_among_the_fails_costs_most(self, scene):
        frame = scene("likelihood", 5)
        passed = labels(frame) == 1
        z, losses = scores(frame)[passed], frame.snapshots[0].weights_on_points("loss")[passed]
        assert losses == pytest.approx(np.log1p(np.exp(-z)))
        assert losses[z.argmin()] > 3 * losses[np.abs(z).argmin()] > 100 * losses[z.argmax()]


class TestDescent:
    @pytest.mark.parametrize("corner", [(-2.4, -2.4), (2.4, -2.4), (-2.4, 7), (2.4, 7)])
    def test_every_path_ends_at_the_same_point(self, scene, corner):
        frame = scene("descent", 2)
        run = started_at(frame, *corner).runs[0]
        assert run.stop is frame.runs[0].stop is Stop.CONVERGED
        assert run.history.thetas[-1] == pytest.approx(frame.runs[0].history.thetas[-1], abs=0.02)

    def test_errors_pull_until_the_pulls_balance(self, scene):
        first = scene("descent", 4)
        last = replace(first, cursor=first.end)
        assert move(first) == pytest.approx(-facts_of(first).rate * gradient(first, chances(first)))
        assert gradient(last, chances(last)) == pytest.approx(0, abs=1e-3)
        safe = chances_of_what_happened(last) > 0.95
        before, after = (each.snapshots[0].weights_on_points("pull") for each in (first, last))
        assert safe.sum() > 20
        assert after[safe].mean() < before[safe].mean() / 10

    def test_a_small_rate_crawls_and_a_larger_one_is_quicker(self, scene):
        frame, quick = scene("descent", 5), scene("descent", 5, rate=5.0).runs[0]
        run = frame.runs[0]
        assert (run.stop, quick.stop) == (Stop.LIMIT, Stop.CONVERGED)
        assert quick.last <= 25
        assert gaps(run)[-1] > 0.1
        assert (np.diff(np.linalg.norm(np.diff(run.history.thetas, axis=0), axis=1)) < 0).all()

    def test_a_large_rate_never_settles_and_half_of_it_does(self, scene):
        run = scene("descent", 6).runs[0]
        assert run.trouble.kind == "unstable"
        assert np.convolve(np.abs(np.diff(run.losses)) < 0.005, np.ones(4)).max() < 4  # never flat
        late = gaps(scene("descent", 6, steps=300).runs[0])[-50:]
        assert (np.diff(late) > 0).sum() > 10
        assert late.mean() > 0.05
        assert scene("descent", 6, rate=10.0).runs[0].stop is Stop.CONVERGED

    def test_standardising_rounds_the_valley_and_gets_closer(self, scene):
        raw, scaled = scene("descent", 7).runs[0], scene("descent", 7, standardise=True).runs[0]
        assert raw.trouble.kind == "slow"
        assert elongation(raw) > 10 * elongation(scaled)
        assert gaps(scaled)[-1] < gaps(raw)[-1] / 10

    def test_least_squares_has_the_same_update_with_another_h(self, scene):
        logit, line = scene("descent", 8), scene("descent", 8, model="least-squares")
        for frame, heights in ((logit, expit(scores(logit))), (line, scores(line))):
            assert move(frame) == pytest.approx(-facts_of(frame).rate * gradient(frame, heights))
        assert len({each.runs[0].problem.model.formulas[-1] for each in (logit, line)}) == 1


class TestBatches:
    def test_the_lit_student_makes_the_step_and_a_wrong_one_jolts(self, scene):
        frame = scene("batches", 1)
        lengths = {True: [], False: []}
        for cursor in range(int(frame.cursor), int(frame.cursor) + 30):
            now = replace(frame, cursor=cursor)
            (lit,) = now.drawn_batch
            assert move(now) == pytest.approx(
                -facts_of(now).rate * gradient(now, chances(now), [lit])
            )
            lengths[bool(now.snapshots[0].misclassified[lit])].append(np.linalg.norm(move(now)))
        assert min(lengths[True]) > 3 * np.median(lengths[False])
        assert (np.diff(frame.runs[0].losses) > 0).sum() > 20

    def test_larger_batches_hug_the_smooth_path(self, scene):
        def strays(frame):
            smooth = frame.pinned[0].run.history.thetas
            return np.linalg.norm(frame.runs[0].history.thetas[: len(smooth)] - smooth, axis=1)

        frame = scene("batches", 2)
        assert frame.runs[0].batches.size == 4
        assert strays(scene("batches", 2, batch_size=64)).mean() < strays(frame).mean() / 3

    def test_by_passes_small_batches_lead(self, scene):
        frame = scene("batches", 3)
        mini, batch, stochastic = frame.run_group.everyone
        assert [run.last / run.batches.per_epoch for run in frame.run_group.everyone] == [2, 2, 2]
        assert len({run.plan.training.rate for run in frame.run_group.everyone}) == 1
        assert (batch.batches.per_epoch, stochastic.batches.per_epoch) == (1, facts_of(frame).rows)
        assert gaps(batch)[-1] > 10 * max(gaps(mini)[-1], gaps(stochastic)[-1])
        assert gaps(stochastic)[stochastic.batches.per_epoch // 2] < 0.05

    def test_decay_lets_the_wandering_settle(self, scene):
        fixed, decayed = (scene("batches", 4, decay=decay).runs[0] for decay in (0.0, 0.05))
        assert gaps(fixed)[-100:].mean() > 0.01
        assert gaps(decayed)[-100:].mean() < gaps(fixed)[-100:].mean() / 2
        assert gaps(decayed)[-100:].std() < gaps(fixed)[-100:].std() / 5

    def test_newton_beats_all_of_descent_in_four_steps(self, scene):
        frame = scene("batches", 5)
        newton, descent = frame.run_group.everyone
        assert np.corrcoef(frame.experiment.data.columns)[0, 1] > 0.6
        assert (newton.stop, descent.stop) == (Stop.CONVERGED, Stop.LIMIT)
        assert newton.last < 10
        assert gaps(newton)[4] < gaps(descent)[-1] / 2
