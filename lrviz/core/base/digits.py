"""Shares and probabilities with the digits that matter: 0.9996 is not 1.000, nor 0.014 0.01."""

import math

_MOST_DECIMALS = 6


def share(value: float | None, decimals: int = 2) -> str:
    """With more decimals than that where it is under 0.1, or would round to 1."""
    if value is None:
        return "–"
    if 0 < value < 1e-4:
        return f"{value:.1e}".replace("e-0", "e-").replace("-", "−")
    needed = max(decimals, 1 - math.floor(math.log10(value))) if 0 < value < 0.1 else decimals
    while value < 1 == round(value, needed):
        if needed == _MOST_DECIMALS:
            return ">0." + "9" * needed
        needed += 1
    text = f"{value:.{needed}f}"
    return text[: decimals + 2] + text[decimals + 2 :].rstrip("0")


def chance(probability: float) -> str:
    """A model's probability, which only rounding makes certain."""
    return share(min(probability, math.nextafter(1, 0)), 3)


def cut_off(threshold: float) -> str:
    """Two decimals if they say it all."""
    return share(threshold, 2 if math.isclose(threshold, round(threshold, 2)) else 3)


def ratio_digits(ratio: float, usual: int) -> int:
    """The significant digits at which a ratio near 1 still shows how it differs from it."""
    return usual if ratio == 1 else min(max(usual, 2 - math.floor(math.log10(abs(ratio - 1)))), 10)
