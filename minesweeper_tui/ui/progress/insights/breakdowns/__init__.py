"""The panels under the chart. To add one, write a module with a `breakdown(findings)` and list it here."""

from . import clicks, comparisons, guesses, losses, split, times

BREAKDOWNS = (
    split.breakdown,
    losses.breakdown,
    times.breakdown,
    comparisons.best_wins,
    comparisons.flagging,
    guesses.breakdown,
    clicks.breakdown,
)
"""A panel whose function returns None is left out."""
