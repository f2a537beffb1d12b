"""Formulas mean what they do in R, by way of patsy and statsmodels, and are never run."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given
from hypothesis import strategies as st
from patsy import dmatrix

import lrviz
from lrviz.core.data.formula_parser import parse_formula

NAMES = ("a", "b", "c", "my col", "x`y", "体重")


def table(seed, rows=400, classes=2):
    random = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "a": random.normal(30, 4, rows),
            "b": random.gamma(4, 2, rows),
            "f": random.choice([*"pqr"], rows),
            "g": random.choice([*"uv"], rows),
            "k": random.integers(1, 4, rows),
        }
    )
    utility = np.outer(0.1 * X["a"] - 3 + 0.4 * (X["f"] == "q"), range(classes))
    return X, (utility + random.gumbel(size=utility.shape)).argmax(axis=1)


def natural_spline(x, df):
    """By truncated cubes (Hastie, Tibshirani and Friedman, 5.4)."""
    knots = np.quantile(x, np.linspace(0, 1, df + 1))
    cubes = np.maximum(np.subtract.outer(np.asarray(x), knots), 0) ** 3
    parts = (cubes[:, :-1] - cubes[:, -1:]) / (knots[-1] - knots[:-1])
    return np.column_stack([x - knots[0], parts[:, :-1] - parts[:, -1:]])


SHAPES = {
    "a": {"a": "a", "poly(a, 2)": "np.column_stack([a, a**2])", "spline(a, 3)": "ns(a, 3)"},
    "b": {"b": "b", "log(b)": "np.log(b)", "log(b + 2)": "np.log(b + 2)", "sqrt(b)": "np.sqrt(b)"},
    "f": {"f": "f"},
    "g": {"g": "g"},
    "k": {"k": "k", "C(k)": "C(k)"},
}


@st.composite
def formulas(draw):
    shapes = {name: draw(st.sampled_from(sorted(each))) for name, each in SHAPES.items()}
    columns = st.lists(st.sampled_from(sorted(SHAPES)), min_size=1, max_size=2, unique=True)
    parts = draw(st.lists(st.tuples(columns, st.sampled_from(":*")), min_size=1, max_size=3))
    ours = " + ".join(sign.join(shapes[name] for name in names) for names, sign in parts)
    theirs = " + ".join(
        sign.join(SHAPES[name][shapes[name]] for name in names) for names, sign in parts
    )
    return ours, theirs


@given(formulas(), st.integers(0, 999), st.sampled_from([2, 3]), st.booleans())
def test_a_random_formula_fits_as_in_statsmodels(formula, seed, classes, weighted):
    X, y = table(seed, classes=classes)
    counts = (
        np.random.default_rng(seed).integers(1, 4, len(y)) if weighted else np.ones(len(y), int)
    )
    fit = lrviz.fit(X, y, terms=formula[0], weights=counts if weighted else None)
    assume(fit.converged)
    rows = X.loc[X.index.repeat(counts)]
    design = np.asarray(dmatrix(formula[1], {**rows, "ns": natural_spline}))
    basis, sizes, _ = np.linalg.svd(design / np.linalg.norm(design, axis=0), full_matrices=False)
    basis = basis[:, sizes > 1e-10] * len(rows) ** 0.5
    reference = sm.MNLogit(y.repeat(counts), basis).fit(disp=0)
    assert fit.log_likelihood == pytest.approx(reference.llf, abs=1e-6)
    assert fit.predict_proba(rows) == pytest.approx(reference.predict(), abs=1e-6)
    assert fit.goodness.aic == pytest.approx(reference.aic, abs=1e-5)


def test_coefficients_are_in_the_datas_units_under_their_names():
    X, y = table(0)
    ours = lrviz.fit(X, y, terms="f*a + log(b):g + poly(k, 2)", reference={"f": "r"}).coefficients
    design = {"(intercept)": 1.0, "f=p": X.f == "p", "f=q": X.f == "q", "a": X.a, "k": X.k}
    design |= {"k^2": X.k**2, "f=p*a": (X.f == "p") * X.a, "f=q*a": (X.f == "q") * X.a}
    design |= {f"log(b)*g={each}": np.log(X.b) * (X.g == each) for each in "uv"}
    theirs = sm.Logit(y, pd.DataFrame(design).astype(float)).fit(disp=0)
    assert ours["term"].str.split("*").map(sorted).tolist() == [
        sorted(each.split("*")) for each in design
    ]
    assert ours["estimate"].to_numpy() == pytest.approx(theirs.params, rel=1e-6)
    assert ours["std_error"].to_numpy() == pytest.approx(theirs.bse, rel=1e-6)
    assert ours["term"][ours["odds_ratio"].isna()].tolist() == ["k", "k^2"]


def test_a_spline_is_straight_beyond_its_range():
    X, y = table(1)
    fit = lrviz.fit(X, y, terms="spline(a, 4)")
    for beyond in (X.a.max() + np.arange(4), X.a.min() - np.arange(4)):
        chances = fit.predict_proba(pd.DataFrame({"a": beyond}))
        assert np.diff(np.log(chances[:, 1] / chances[:, 0]), 2) == pytest.approx(0, abs=1e-9)


def test_a_spline_of_a_column_that_is_mostly_zero_still_has_its_knots():
    X, y = table(1)
    fit = lrviz.fit(X.assign(a=np.maximum(X.a - 33, 0)), y, terms="spline(a, 3)")
    assert (len(fit.coefficients), fit.diagnoses) == (4, ())


def test_softmax_takes_another_baseline():
    X, y = table(2, classes=3)
    fit = lrviz.fit(X, pd.Series(y, name="y"), terms="a", reference={"y": 2})
    theirs = sm.MNLogit((y + 1) % 3, sm.add_constant(X.a.to_numpy())).fit(disp=0)
    assert fit.classes == [2, 0, 1]
    assert fit.coefficients["estimate"].to_numpy() == pytest.approx(
        theirs.params.T.ravel(), rel=1e-6
    )
    assert (fit.predict(X) == lrviz.fit(X, y, terms="a").predict(X)).all()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a*b - a", "b + a:b"),
        ("~ (a + b + c)^2 - b:c", "a + b + c + a:b + a:c"),
        ("a:(b + c) + 1", "a:b + a:c"),
        (". - `my col` - `x``y` - 体重 + a^2", "a + b + c + a^2"),
        ("B ＋ Log（A − 0.5）", "b + log(a - 0.5)"),
        ("`x``y`:`my col`\n + poly(a, 1)", "a + `x``y`:`my col`"),
    ],
)
def test_notation(typed, meant):
    assert parse_formula(typed, NAMES).text == meant
    assert parse_formula(meant, NAMES).text == meant


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ("a + bb", "no column “bb”. Did you mean “b”"),
        ("a + __import__('os').remove('x')", "no function “__import__”"),
        ("log(exp(a))", "no function “exp”"),
        ("log(a - 40)", "no value where “a” is 1"),
        ("sqrt(f)", "“f” is a column of categories"),
        ("a - 1", "always has an intercept"),
        ("y ~ a", "right-hand side"),
        ("a b", "“b” where it cannot stand"),
        ("a +", "ends too soon"),
        ("poly(a, 99)", "from 1 to 6"),
        ("spline(a)", "needs a number of terms"),
        ("k + C(k)", "both as numbers and as categories"),
        ("(" * 999 + "a" + ")" * 999, "nested too deeply"),
        ("spline(a, 10) * spline(b, 10) * poly(k, 6) * f * g", "too many terms"),
    ],
)
def test_a_mistake_is_named(terms, words):
    with pytest.raises(lrviz.InputError, match=words):
        lrviz.fit(*table(0), terms=terms)


def test_a_formula_that_would_explode_is_refused_before_it_does():
    names = tuple(f"c{at}" for at in range(60))
    with pytest.raises(lrviz.InputError, match="too many terms"):
        parse_formula("*".join(names), names)


def test_columns_outside_the_formula_may_have_gaps():
    X, y = table(0)
    fit = lrviz.fit(X.assign(b=np.nan), y, terms="a")
    assert fit.log_likelihood == lrviz.fit(X[["a"]], y).log_likelihood
    numbers = X[["b", "a"]].to_numpy()
    assert lrviz.fit(numbers, y, terms="x2").predict_proba(numbers) == pytest.approx(
        fit.predict_proba(X)
    )
