"""The reading time that each level of logic takes, with the patterns of pairs under theirs."""

from .....insights.findings import Findings, TimeRow
from .....play.clock import format_average
from .....solver.rules.levels import Level
from ....look.tones import ACCENT, INFO
from ..breakdown import BarRow, Breakdown, Sources

_FEWEST_MOVES = 5
"""The median of fewer moves than this is not shown."""


def breakdown(findings: Findings) -> Breakdown:
    named: list[tuple[str, TimeRow]] = []
    for level, row in findings.levels.items():
        named.append((row.label, row))
        if level is Level.PAIR:
            patterns = [each for pattern, each in findings.patterns.items() if pattern.level is level]
            named += [(f"  {each.label}", each) for each in patterns]
    most = max((row.seconds_a_game for _, row in named), default=0) or 1
    advised = findings.advice and findings.advice.pattern
    rows = [
        BarRow(
            label,
            row.seconds_a_game / most,
            ACCENT if advised and row == findings.patterns.get(advised) else INFO,
            format_average(row.seconds_a_game * 1000),
            format_average(round(row.each_ms)) if row.moves >= _FEWEST_MOVES else "too few",
            Sources(f"{row.label}, slowest first", row.moments),
        )
        for label, row in named
    ]
    return Breakdown(
        "Reading the board",
        rows,
        headings=("a whole game" if findings.scaled else "in all", "each move"),
        if_empty="No move to time yet.",
    )
