"""Numbers and their labels as the window writes them."""

import math
from collections.abc import Sequence

import numpy as np

from lrviz.core.data.formula import Product
from lrviz.core.data.scaled_terms import ScaledTerms
from lrviz.core.data.terms import INTERCEPT, Term
from lrviz.core.estimate import Estimate
from lrviz.ui.kit.language import said, tr

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def figure(value: float, digits: int = 4) -> str:
    """To about that many significant digits, with a true minus sign."""
    size = abs(value)
    if size == 0:
        return "0"
    if 1 <= size < 1e6:
        text = f"{value:,.{digits - 1 if size < 100 else 1}f}"
    else:
        text = f"{value:#.{digits}g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e")
    return text.replace("-", "−")


def exponential(power: float) -> str:
    """e to a power of at most zero, however far below the smallest float that is."""
    if power > math.log(1e-4):
        return f"{math.exp(power):.2g}"
    exponent, part = divmod(power / math.log(10), 1)
    mantissa, _, carry = f"{10**part:.1e}".partition("e")
    return f"{mantissa} × 10" + f"{exponent + int(carry):.0f}".translate(_RAISED)


def labelled(owner: str, text: str) -> str:
    return tr("{owner}: {text}", owner=owner, text=text)


def coefficient_labels(estimate: Estimate, owners: Sequence[str] | None = None) -> list[str]:
    """One for each trained coefficient, output after output, or for those classes' only."""
    terms = term_labels(estimate.terms)
    if estimate.model.binary:
        return terms
    return [labelled(owner, term) for owner in owners or estimate.classes for term in terms]


def conversion(estimate: Estimate, positions: Sequence[int]) -> str:
    """How these coefficients, as they are trained, become those of the equation."""
    terms, names = estimate.terms, coefficient_labels(estimate)
    if terms.listed.has_products:
        return tr("The data's units: θ ÷ its term's SD, then the powers multiplied out")
    values = terms.in_units(estimate.theta).ravel()

    def worked(position: int) -> str:
        theta, term = float(estimate.theta.flat[position]), position % len(terms)
        spread = figure(float(terms.scale[term - 1])) if term else ""
        step = tr("÷ SD {sd}", sd=spread) if term else tr("− Σ slope × mean")
        return labelled(names[position], f"{figure(theta)} {step} = {figure(values[position])}")

    varying = (at for at in positions if not terms.constant[at % len(terms)])
    return tr("In data units,  {worked}", worked=tr(";   ").join(map(worked, varying)))


def term_labels(terms: ScaledTerms) -> list[str]:
    """The terms' names, with powers raised and products dotted."""

    def product(term: Term) -> str:
        powers = term.powers(terms.features)
        return "·".join(
            name + str(power).translate(_RAISED) * (power > 1) for name, power in powers
        )

    return [product(term) or said(INTERCEPT) for term in terms.listed]


def product_label(product: Product) -> str:
    """Of a formula's term."""
    parts = (
        each.column + str(each.power).translate(_RAISED) if each.power > 1 else each.name
        for each in product
    )
    return " × ".join(parts)


def kept_words(estimate: Estimate) -> str:
    """Of a lasso's terms."""
    kept = np.abs(estimate.theta[:, 1:]).sum(axis=0) > 0
    return tr("{kept:,} of {count:,} terms kept", kept=int(kept.sum()), count=len(kept))
