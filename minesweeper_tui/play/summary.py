"""A finished game's figures, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.words import plural
from ..review.figures import Clicks, Figures, LayoutFigures, percent_cleared
from .clock import format_clock

if TYPE_CHECKING:
    from ..deal.graded.grading import Grading
    from ..review.clicks.fewest import Fewest


def describe_clicks(clicks: Clicks) -> str:
    return f"{plural(clicks.left, 'left click')}, {clicks.right:,} right, {plural(clicks.chord, 'chord')}"


def describe_fewest(fewest: Fewest, clicks: int) -> str:
    """For a game won in `clicks`, which may have beaten a search that proved nothing."""
    return f"{fewest.clicks:,}" if fewest.proven else f"at most {min(fewest.clicks, clicks):,}"


def describe_layout(figures: LayoutFigures) -> str:
    return f"3BV {figures.bbbv}, {plural(figures.openings, 'opening')}, {plural(figures.islands, 'island')}"


def describe_grading(grading: Grading) -> str:
    if grading.steps is None:
        return "This board needs a guess"
    steps = ", ".join(f"{count:,} {level}" for level, count in grading.steps.items() if count)
    return f"{grading.grade.title()} board: {steps} steps" if steps else "Easy board: one click"


def summary(figures: Figures, fewest: str = "") -> list[str]:
    whole, solved, clicks = figures.bbbv, figures.solved_bbbv, figures.clicks.total
    parts = [
        f"3BV {whole}" if solved == whole else f"3BV {solved}/{whole} ({percent_cleared(solved, whole)}%)"
    ]
    if figures.bbbv_per_second is not None:
        parts.append(f"{figures.bbbv_per_second:.2f} 3BV/s")
    parts.append(plural(clicks, "click") + (f" (fewest {fewest})" if fewest else ""))
    if figures.efficiency is not None:
        parts.append(f"{figures.efficiency:.0%} efficiency")
    if solved < whole and figures.estimated_ms:
        parts.append(f"estimated {format_clock(figures.estimated_ms)}")
    return parts
