"""Numbers and their labels as the window writes them."""

from collections.abc import Sequence

from lrviz.core.estimate import Estimate
from lrviz.core.terms import Terms
from lrviz.ui.language import said, tr

_SUPERSCRIPTS = " ²³⁴⁵⁶"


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


def share(value: float | None, digits: int = 2) -> str:
    return "–" if value is None else f"{value:.{digits}f}"


def labelled(owner: str, text: str) -> str:
    return tr("{owner}: {text}", owner=owner, text=text)


def coefficient_labels(estimate: Estimate, owners: Sequence[str] | None = None) -> list[str]:
    """One for each trained coefficient, output after output, or for those classes' only."""
    terms = term_labels(estimate.terms)
    if estimate.model.binary:
        return terms
    return [labelled(owner, term) for owner in owners or estimate.classes for term in terms]


def term_labels(terms: Terms) -> list[str]:
    """The terms' names, with powers raised and products dotted."""

    def product(factors: tuple[int, ...]) -> str:
        powers = ((terms.features[at].name, factors.count(at)) for at in dict.fromkeys(factors))
        return "·".join(name + _SUPERSCRIPTS[power - 1].strip() for name, power in powers)

    return [
        product(term.factors) if len(term.factors) > 1 else said(name)
        for term, name in zip(terms.listed, terms.names, strict=True)
    ]
