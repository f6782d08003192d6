"""Why the games were lost."""

from .....insights.findings import Findings
from ....look.tones import BAD, MUTED
from ..breakdown import BarRow, Breakdown, Sources


def breakdown(findings: Findings) -> Breakdown:
    most = max((row.games for row in findings.reasons), default=1)
    rows = [
        BarRow(
            row.label,
            row.games / most,
            BAD if row.avoidable else MUTED,
            f"{row.games:,}",
            "",
            Sources(f"Lost: {row.label.lower()}", row.moments),
        )
        for row in findings.reasons
    ]
    note = f"{findings.lost_avoidably:,} of {findings.lost:,} avoidable"
    return Breakdown(f"Why {findings.scope.you} lost", rows, note, if_empty="No game here was lost.")
