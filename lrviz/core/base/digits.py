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


def p_text(p_value: float) -> str:
    """As journals print it."""
    if math.isnan(p_value):
        return "–"
    return "<0.001" if p_value < 0.001 else ">0.999" if p_value > 0.9995 else f"{p_value:.3f}"


def interval_text(value: float, low: float, high: float, ratio: bool) -> str:
    """Such as 0.64 (0.55–0.75), with more decimals where two would hide the side of no effect."""
    numbers = [each for each in (value, low, high) if math.isfinite(each)]
    gaps = [abs(each - ratio) for each in numbers if abs(each - ratio) > 1e-9]
    reach = max(max(gaps, default=1) / 5, 1e-300)
    needed = max(-math.log10(reach), -math.log10(2 * min(gaps, default=1)))
    decimals = min(max(math.ceil(needed), 2), 6)

    def written(number: float) -> str:
        size = abs(number)
        if number and (size >= 1e5 or size < (0.01 if ratio else 1e-5)):
            return f"{number:#.2g}".replace("e-0", "e-").replace("e+0", "e").replace("-", "−")
        return f"{number:z,.{0 if size >= 100 else decimals}f}".replace("-", "−")

    if len(numbers) < 3:
        return written(value) if math.isfinite(value) else "–"
    least = "<0.001" if ratio and low < 0.001 <= value else written(low)
    return f"{written(value)} ({least}{'–' if ratio else ' to '}{written(high)})"
