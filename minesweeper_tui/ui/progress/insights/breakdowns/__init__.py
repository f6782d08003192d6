"""The panels under the chart. To add one, write a module with a `breakdown(findings)` and list it here."""

from . import clicks, guesses, losses, times

BREAKDOWNS = (losses.breakdown, times.breakdown, guesses.breakdown, clicks.breakdown)
