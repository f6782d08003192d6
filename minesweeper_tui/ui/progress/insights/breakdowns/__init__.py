"""The panels under the chart. To add one, write a module with a `breakdown(findings)` and list it here."""

from . import clicks, losses, times

BREAKDOWNS = (losses.breakdown, times.breakdown, clicks.breakdown)
