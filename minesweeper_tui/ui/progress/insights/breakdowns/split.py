"""A game's time in parts that add up to it, and how each has changed."""

from .....insights.findings import AdviceTopic, Findings, TimePart, Trend
from .....play.clock import format_average
from ....look.tones import ACCENT, INFO, MUTED
from ..breakdown import BarRow, Breakdown, Sources

_ADVISED = {AdviceTopic.TRAVEL: TimePart.TRAVEL, AdviceTopic.CLICKS: TimePart.EXTRA_CLICKS}
_VIEWS = {TimePart.TRAVEL: "Time", TimePart.EXTRA_CLICKS: "Clicks"}


def breakdown(findings: Findings) -> Breakdown:
    whole, rows = sum(row.seconds_a_game for row in findings.parts.values()), []
    advised = findings.advice and _ADVISED.get(findings.advice.topic)
    for part, row in findings.parts.items():
        tone = ACCENT if part is advised else INFO
        sources = Sources(f"{row.label}, costliest first", row.moments, _VIEWS.get(part))
        rows.append(BarRow(row.label, row.share, tone, _time(row.seconds_a_game), _trend(row.trend), sources))
        if part is TimePart.TRAVEL:
            rows += [
                BarRow(
                    f"  {trips.label}",
                    trips.seconds_a_game / (whole or 1),
                    MUTED,
                    _time(trips.seconds_a_game),
                    "",
                    Sources(f"{trips.label}, costliest first", trips.moments, "Time"),
                )
                for trips in findings.route
                if trips.moments
            ]
    trend = "trend" if any(row.aside for row in rows) else ""
    return Breakdown(
        "Where the time goes",
        rows,
        f"{_time(whole)} in all",
        ("a whole game" if findings.scaled else "so far", trend),
        "No move to time yet.",
    )


def _time(seconds: float) -> str:
    return format_average(seconds * 1000)


def _trend(trend: Trend) -> str:
    """How far its average in wins has moved since the earliest games."""
    if trend.change is None:
        return ""
    return (
        f"{'▲' if trend.change > 0 else '▼'} {abs(trend.change):.1f} s" if round(trend.change, 1) else "level"
    )
