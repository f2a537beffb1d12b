"""Every view draws the right thing in the right place, by references that lrviz has no part in.

Each check runs on two models, and must fail once its view is blanked.
"""

from functools import cached_property

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QPointF
from scipy.special import expit, logit
from scipy.stats import logistic
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_curve

import lrviz
from lrviz.ui.drawing.glide import Glide
from lrviz.ui.drawing.mapping import Mapping
from lrviz.ui.drawing.point_layer import home_of
from lrviz.ui.kit import theme
from lrviz.ui.views import DRAWER, VIEWS
from lrviz.ui.views.base import PlotView, SheetView
from tests.ui.views.painting import Painting, number

CHECKS = {}


def check(key, **settings):
    def register(function):
        CHECKS[key] = function, settings
        return function

    return register


class Scene:
    """A view on a table's exact fit, with that fit by statsmodels."""

    def __init__(self, user, key, path, seed, monkeypatch, classes=2, columns=2, **settings):
        random = np.random.default_rng(seed)
        self.table = pd.DataFrame(
            random.normal(2, 1.5, (150, columns)), columns=[*"uvwabcdefghijklm"][:columns]
        )
        self.X = sm.add_constant(self.table.to_numpy())
        slopes = np.array([[0, 1.2, -0.6], [0, -0.5 * seed, 0.9], [0, 0.4, 0.3]]) * (-1) ** seed
        utility = (self.X[:, 1:4] - 2) @ slopes[:columns, :classes]
        self.y = (utility + random.gumbel(size=utility.shape)).argmax(axis=1)
        self.table.assign(y=np.array([*"abc"])[self.y]).to_csv(path, index=False)
        user.open(path, "y", settings, features=tuple(self.table))
        user.store.look(drawer=key if key in DRAWER else None, sliced=False)
        user.store.look(selected=seed if key in ("links", "network", "images") else None)
        user.settle()
        self.user, self.key, self.monkeypatch, self.seed = user, key, monkeypatch, seed

    @property
    def view(self):
        return self.user.view("boundary" if VIEWS[self.key].place == "main" else self.key)

    @cached_property
    def fit(self):
        return (sm.Logit if self.y.max() == 1 else sm.MNLogit)(self.y, self.X).fit(disp=0)

    @property
    def standardised(self):
        """The design, and the fit's coefficients for it."""
        X = sm.add_constant((self.X[:, 1:] - self.X[:, 1:].mean(0)) / self.X[:, 1:].std(0))
        return X, sm.Logit(self.y, X).fit(disp=0).params

    def painting(self, widget=None):
        self.user.settle()
        view = self.view
        for glide in view.findChildren(Glide):
            glide.stop()
        widget = widget or (view.plot if isinstance(view, PlotView) else view.sheet)
        return Painting.of(widget, self.monkeypatch)


def ink():
    return theme.current.ink


@check("boundary")
def the_line_is_where_the_score_is_zero(scene):
    intercept, across, up = scene.fit.params
    ys = np.linspace(0.5, 3.5, 12)
    assert scene.painting().traces(ink(), -(intercept + up * ys) / across, ys)


@check("curve", columns=1)
def the_curve_is_the_fitted_probability(scene):
    xs = np.linspace(0, 4, 12)
    assert scene.painting().traces(ink(), xs, scene.fit.predict(sm.add_constant(xs)))


@check("loss")
def the_loss_is_that_of_gradient_descent(scene):
    (X, _), theta, losses = scene.standardised, scene.user.frame.runs[0].history.thetas[0], []
    for _ in range(scene.user.frame.end):
        losses.append(np.logaddexp(0, (1 - 2 * scene.y) * (X @ theta)).mean())
        theta = theta - 0.5 * X.T @ (expit(X @ theta) - scene.y) / len(X)
    painting, half = scene.painting(), len(losses) // 2
    assert painting.traces(ink(), range(half), losses[:half])
    assert painting.says(f"best possible {-scene.fit.llf / len(X):#.3g}")


@check("sigmoid", threshold=0.7)
def rows_stand_at_their_scores_beside_the_curve(scene):
    painting, xs = scene.painting(), np.linspace(-6, 6, 14)
    assert painting.traces(ink(), xs, expit(xs))
    assert painting.has(theme.current.threshold, (logit(0.7) + 3, 0.7))
    highest = (scene.X @ scene.fit.params)[scene.y == 0].max()
    assert painting.has(theme.class_colour(0), (highest, 0), reach=7)
    assert not painting.has(theme.class_colour(0), (highest + 1, 0), reach=7)


@check("decisions")
def the_counts_are_in_their_cells(scene):
    painting, counts = scene.painting(), confusion_matrix(scene.y, scene.fit.predict() > 0.5)
    shown = [[painting.number(f"truly {a}", f"predicted {b}") for b in "ab"] for a in "ab"]
    assert shown == counts.tolist()


@check("matrix", classes=3, model="both")
def the_softmax_counts_are_the_last_of_the_two_tables(scene):
    counts = confusion_matrix(scene.y, scene.fit.predict().argmax(axis=1))
    cells = [
        (box.top(), box.left(), text) for text, box in scene.painting().texts if text.isdigit()
    ]
    assert [int(text) for *_, text in sorted(cells[9:])] == counts.ravel().tolist()


@check("classifiers", classes=3, model="ovr")
def each_tile_has_its_own_classifiers_line(scene):
    tiles = scene.view.tiles
    painting = scene.painting(tiles)
    for label, box in list(enumerate(tiles.boxes()))[1:]:
        intercept, across, up = sm.Logit(scene.y == label, scene.X).fit(disp=0).params
        mapping, ys = Mapping(box, *home_of(scene.user.frame)), np.linspace(0.5, 3.5, 30)
        places = map(mapping.pixel, -(intercept + up * ys) / across, ys)
        hits = [painting.has(theme.class_colour(label), at) for at in places if box.contains(at)]
        assert np.mean(hits) > 0.8


@check("coefficients")
def each_term_has_its_estimate_and_odds_ratio(scene):
    painting = scene.painting()
    for term, value in zip("uv", scene.fit.params[1:], strict=True):
        assert painting.number(term, "exact fit") == pytest.approx(value, rel=1e-3)
        assert painting.number(term, "odds ratio") == pytest.approx(np.exp(value), rel=1e-3)


@check("heat", classes=3)
def the_rows_differ_by_the_fitted_contrasts(scene):
    painting = scene.painting()
    shown = np.array([[painting.number(label, term) for label in "abc"] for term in "uv"])
    assert shown[:, 1:] - shown[:, :1] == pytest.approx(scene.fit.params[1:], abs=0.011)


@check("probe", classes=3)
def each_class_has_its_probability_along_the_line(scene):
    scene.user.store.look(probe=((0.0, 1.0), (4.0, 3.0)))
    painting, along = scene.painting(), np.linspace(0.05, 0.95, 15)
    curves = scene.fit.predict(np.column_stack([1 + 0 * along, 4 * along, 1 + 2 * along])).T
    for label in (1, 2):
        assert painting.traces(theme.class_colour(label), along, curves[label])


@check("hand")
def the_sliders_and_the_likelihood_are_the_models(scene):
    assert [number(each.box.text()) for each in scene.view.controls] == pytest.approx(
        scene.fit.params, rel=1e-3
    )
    assert number(scene.view.log.text.split()[2]) == pytest.approx(scene.fit.llf, rel=1e-3)


@check("surface")
def the_path_runs_down_the_contours_to_the_optimum(scene):
    painting, (_, best) = scene.painting(), scene.standardised
    assert painting.has(ink(), best[1:])
    assert painting.has(ink(), scene.user.frame.runs[0].history.thetas[1][1:])
    (left, right), (bottom, top) = scene.view.plot.mapping.xs, scene.view.plot.mapping.ys
    corner = 0.97 * left + 0.03 * right, 0.95 * bottom + 0.05 * top
    assert np.median(painting.near(best[1:], 12)) < np.median(painting.near(corner, 4)) - 10


@check("step")
def the_next_coefficients_are_one_step_of_descent(scene):
    scene.user.playback.seek(2)
    painting, (X, _) = scene.painting(), scene.standardised
    theta = np.array([painting.number(term, "standardised θ") for term in ("(intercept)", *"uv")])
    following = theta - 0.5 * X.T @ (expit(X @ theta) - scene.y) / len(X)
    assert [painting.number(term, "= next θ") for term in "uv"] == pytest.approx(
        following[1:], abs=2e-3
    )


@check("links")
def the_noise_is_centred_on_the_selected_rows_score(scene):
    scene.user.store.remember(link_picture="utility")
    painting, score = scene.painting(), scene.X[scene.seed] @ scene.fit.params
    xs = score + np.linspace(-3, 3, 12)
    assert painting.traces(ink(), xs, logistic.pdf(xs - score))
    assert painting.says(f"area above zero = {expit(score):.3f}")


@check("roc")
def the_curve_is_scikit_learns(scene):
    false_rate, recall, _ = roc_curve(scene.y, scene.fit.predict())
    assert scene.painting().traces(ink(), false_rate[4:-4], recall[4:-4], off=25)


@check("calculator")
def each_term_adds_its_value_times_its_weight(scene):
    scene.user.store.remember(case={"u": 3.0, "v": -1.0})
    painting = scene.painting()
    adds = [painting.number(term, "= adds") for term in ("(intercept)", *"uv")]
    assert adds == pytest.approx(scene.fit.params * [1, 3, -1], rel=1e-3)


@check("scores", columns=3)
def each_row_is_at_the_sum_of_its_other_terms(scene):
    scene.user.store.remember(across="v")
    painting, slope, xs = scene.painting(), scene.fit.params[2], scene.X[:, 2]
    ups = scene.X @ scene.fit.params - slope * (xs - xs.mean())
    along = np.linspace(0, 4, 12)
    assert painting.traces(ink(), along, -slope * (along - xs.mean()))
    places = zip(scene.y, zip(xs, ups, strict=True), strict=True)
    assert np.mean([painting.has(theme.class_colour(label), at, 1) for label, at in places]) > 0.85


@check("forest")
def the_bars_span_the_intervals_on_a_logarithmic_axis(scene):
    painting = scene.painting()
    ticks = {np.log(float(text)): box.center().x() for text, box in painting.texts if not box.top()}
    pixel = np.polynomial.Polynomial.fit(list(ticks), list(ticks.values()), 1) if ticks else None
    for term, value, ends in zip("uv", scene.fit.params[1:], scene.fit.conf_int()[1:], strict=True):
        y = (
            next(box for text, box in painting.texts if text.startswith(f"{term}, per"))
            .center()
            .y()
        )
        reach = pixel(ends) + np.array([[2, -2], [-7, 7]])
        inside, outside = ([painting.has(ink(), QPointF(x, y)) for x in each] for each in reach)
        assert (inside, outside) == ([True, True], [False, False])
        assert painting.says(f"{np.exp(value):.2f}")


@check("effects")
def a_curve_is_the_mean_prediction(scene):
    xs = np.linspace(0, 4, 10)
    means = [scene.fit.predict(scene.X * [1, 0, 1] + [0, x, 0]).mean() for x in xs]
    assert scene.painting(scene.view.panes[0].plot).traces(ink(), xs, means)


@check("marginal")
def the_changes_are_statsmodels(scene):
    shown = [scene.painting().number(term, "change") for term in "uv"]
    assert shown == pytest.approx(scene.fit.get_margeff().margeff, rel=6e-3)


@check("influence")
def rows_stand_at_their_leverage_and_bins_at_their_shares(scene):
    measures, painting = scene.fit.get_influence(), scene.painting(scene.view.rows.plot)
    worst = measures.cooks_distance[0].argmax()
    place = measures.hat_matrix_diag[worst], scene.fit.resid_dev[worst]
    assert painting.has(theme.class_colour(scene.y[worst]), place)
    assert painting.says(str(worst + 2))
    rows = pd.DataFrame({"p": scene.fit.predict(), "y": scene.y})
    deciles = rows.groupby(pd.qcut(rows["p"], 10), observed=True).mean().to_numpy()
    painting = scene.painting(scene.view.calibration.plot)
    assert np.mean([painting.has(ink(), each) for each in deciles]) >= 0.8
    scene.user.store.remember(residuals_by="u")
    bins = rows.assign(u=scene.X[:, 1]).groupby(pd.qcut(scene.X[:, 1], 12), observed=True).mean()
    painting = scene.painting(scene.view.residuals.plot)
    assert (
        np.mean([painting.has(ink(), at) for at in zip(bins.u, bins.y - bins.p, strict=True)]) > 0.7
    )


@check("path", columns=3)
def the_lines_are_scikit_learns_lasso(scene):
    X, strengths = scene.standardised[0][:, 1:], np.geomspace(0.02, 0.1, 6)
    peers = (
        LogisticRegression(C=1 / (150 * each), l1_ratio=1, solver="saga") for each in strengths
    )
    slopes = [each.fit(X, scene.y).coef_[0, 0] for each in peers]
    assert scene.painting(scene.view.coefficients.plot).traces(ink(), np.log10(strengths), slopes)
    table = lrviz.penalty_path(scene.table, scene.y).table[2:-9:4]
    painting = scene.painting(scene.view.losses.plot)
    assert painting.traces(ink(), np.log10(table["strength"]), table["cv_loss"])


@check("resamples")
def the_histogram_is_as_wide_as_walds_interval(scene):
    painting, (low, high) = scene.painting(scene.view.panes[0].plot), scene.fit.conf_int()[1]
    assert painting.traces(ink(), np.linspace(low, high, 9), [0.91] * 9)
    assert painting.has(theme.current.faint, (scene.fit.params[1], 0.2), reach=3)
    assert not any(painting.has(theme.current.faint, (each, 0.35)) for each in (low, high))


@check("likelihood", columns=1)
def a_bar_is_as_long_as_its_rows_chance(scene):
    xs, chances = scene.X[:, 1], scene.fit.predict()
    painting, along = scene.painting(scene.view.chances.plot), np.linspace(0, 4, 12)
    assert painting.traces(ink(), along, scene.fit.predict(sm.add_constant(along)))
    row = xs.argmax()  # the furthest out, where no other bar is in the way
    tint = theme.mix(theme.current.card, theme.class_colour(scene.y[row]), 0.4)
    own = chances[row] + 1 - scene.y[row]
    assert painting.has(tint, (xs[row], own / 2), 1)
    assert not painting.has(tint, (xs[row] + 0.25, own / 2), 1)
    losses = -np.log(np.where(scene.y, chances, 1 - chances))[np.argsort(xs)]
    painting, worst = scene.painting(scene.view.losses.plot), losses.argmax()
    assert painting.has(
        theme.class_colour(scene.y[np.argsort(xs)][worst]), (worst, 0.93 * losses[worst])
    )
    assert painting.near((worst, 1.1 * losses[worst]), 1).min() > 250
    assert scene.view.mean.text.endswith(f"J = {losses.mean():#.3g}")


@check("3d", threshold=0.7)
def from_the_side_it_is_the_sigmoid_and_from_above_the_plane(scene):
    box, (intercept, *slopes) = scene.view.box, scene.fit.params
    scene.user.click(scene.view.poses["top"])
    ys = np.linspace(0.5, 3.5, 12)
    edge = np.column_stack([(logit(0.7) - intercept - slopes[1] * ys) / slopes[0], ys])
    assert scene.painting().traces(ink(), *box.inside(edge).T)
    scene.user.click(scene.view.poses["side"])
    inside = sm.add_constant(box.inside(scene.X[:, 1:]))
    middle, *uphill = np.linalg.lstsq(inside, scene.X @ scene.fit.params)[0]
    along = np.linspace(-0.8, 0.8, 14)
    heights = 0.72 * (2 * expit(middle + np.hypot(*uphill) * along) - 1)
    assert scene.painting().traces(ink(), along, heights)


@check("lift", degree=2)
def rows_rise_by_what_the_curved_terms_add(scene):
    u, v = (scene.X[:, 1:] - scene.X[:, 1:].mean(axis=0)).T
    curved = np.column_stack([u * u, u * v, v * v])
    lifts = curved @ sm.Logit(scene.y, np.hstack([scene.X, curved])).fit(disp=0).params[3:]
    scene.view.turning.take((0.0, 0.0))
    painting, across = scene.painting(), scene.view.box.inside(scene.X[:, 1:])[:, 0]
    shares = (lifts - lifts.min()) / np.ptp(lifts)

    def found(shares):
        places = zip(across, 0.72 * (1.85 * shares - 0.9), strict=True)
        return np.mean(
            [
                painting.has(theme.class_colour(y), at, 1)
                for y, at in zip(scene.y, places, strict=True)
            ]
        )

    assert max(found(shares), found(1 - shares)) > 0.6


@check("network")
def the_rows_numbers_flow_forward_and_its_gradient_back(scene):
    row, chance = scene.X[scene.seed], scene.fit.predict()[scene.seed]
    scene.user.click(scene.view.ways[False])
    shown = [number(text[2:]) for text, _ in scene.painting().texts if text.startswith("× ")]
    assert shown == pytest.approx(scene.fit.params, rel=1e-3)
    assert scene.painting().says(f"{chance:.3f}")
    scene.user.click(scene.view.ways[True])
    painting = scene.painting()
    for each in (chance - scene.y[scene.seed]) * row:
        assert painting.says(f"{each:#.3g}".replace("-", "−"))


@check("simplex", classes=3, model="ovr")
def rows_lie_between_the_corners_and_their_sums_miss_one(scene):
    own = np.array([sm.Logit(scene.y == each, scene.X).fit(disp=0).predict() for each in range(3)])
    painting, (_, b, c) = scene.painting(scene.view.panes[0].plot), own / own.sum(axis=0)
    places = zip(b + c / 2, c * 3**0.5 / 2, strict=True)
    assert (
        np.mean(
            [
                painting.has(theme.class_colour(y), at, 1)
                for y, at in zip(scene.y, places, strict=True)
            ]
        )
        > 0.7
    )
    row = own.sum(axis=0).argmax()
    assert painting.has(
        theme.class_colour(scene.y[row]), (1.28, own[:, row].sum() * 3**0.5 / 4), reach=25
    )


@check("images", columns=16)
def each_pixel_has_the_colour_of_its_weight(scene):
    weights, pane = scene.standardised[1][1:], scene.view.weights
    painting, (((left, right), (bottom, top)),) = scene.painting(pane.plot), pane.tiles()
    down, across = (np.array(np.divmod(np.arange(16), 4)) + 0.5) / 4
    places = zip(left + across * (right - left), top - down * (top - bottom), strict=True)
    red, _, blue = np.array([painting.near(each, 0)[0, 0] for each in places]).T
    assert np.ptp(red - blue) > 200
    assert np.corrcoef(red - blue, weights)[0, 1] > 0.98
    painting, chance = scene.painting(scene.view.chances.plot), scene.fit.predict()[scene.seed]
    assert painting.says(f"{max(chance, 1 - chance):.3f}")


def blank(view, monkeypatch):
    if isinstance(view, PlotView | SheetView):
        method = "draw" if isinstance(view, PlotView) else "paint"
        monkeypatch.setattr(type(view), method, lambda *_: None)
    elif hasattr(view, "panes"):
        for pane in view.panes:
            monkeypatch.setattr(type(pane), "draw", lambda *_: None)
    elif hasattr(view, "tiles"):
        monkeypatch.setattr(type(view.tiles), "paintEvent", lambda *_: None)
    else:
        monkeypatch.setattr(type(view), "refresh", lambda *_: None)


@pytest.mark.parametrize("key", VIEWS)
def test_a_view_draws_its_model(key, user, tmp_path, monkeypatch):
    assert key in CHECKS, "A view needs a check of what it draws."
    function, settings = CHECKS[key]

    def scene(seed):
        return Scene(user, key, tmp_path / f"{seed}.csv", seed, monkeypatch, **settings)

    function(scene(1))
    function(shown := scene(2))
    blank(shown.view, monkeypatch)
    user.window.rebuild()
    blanked = scene(1)
    with pytest.raises((AssertionError, StopIteration)):
        function(blanked)
