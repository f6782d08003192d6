"""Chances as percentages."""


def percent(chance: float) -> str:
    """To a tenth, and 0% or 100% only when certain."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def whole_percent(chance: float) -> int:
    """For a chance that is not certain: never 0 or 100."""
    return min(max(round(100 * chance), 1), 99)
