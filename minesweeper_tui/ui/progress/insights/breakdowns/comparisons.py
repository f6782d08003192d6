"""Two groups of wins side by side: the best against the usual, and those with flags against those without."""

from .....insights.findings import Comparison, Findings
from ..breakdown import Breakdown, ComparedRow, Sources


def best_wins(findings: Findings) -> Breakdown | None:
    return _breakdown(findings.best_wins)


def flagging(findings: Findings) -> Breakdown | None:
    return _breakdown(findings.flagging)


def _breakdown(comparison: Comparison | None) -> Breakdown | None:
    if comparison is None:
        return None
    (first, second), (ours, theirs) = comparison.headings, comparison.games
    sources = Sources(f"Wins: {first.lower()}", [(game, None) for game in ours], "Time")
    return Breakdown(
        comparison.title,
        [ComparedRow(*figure.cells, sources) for figure in comparison.figures],
        f"{len(ours):,} against {len(theirs):,} wins, allowing for 3BV",
        (first, second, "gap"),
        summary=comparison.summary,
    )
