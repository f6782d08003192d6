"""The four results whose trend is charted, and how each is written."""

from enum import Enum
from typing import NamedTuple

from ...engine.words import plural
from ...insights.findings import Findings, Trend
from ..old.pens import BAD, GOOD, MUTED, TEXT
from ..old.widgets.text import Line, Span
from .chart import Point, Series


class _Wording(NamedTuple):
    name: str
    chart_title: str
    scale: int
    decimals: int
    unit: str


class Measure(Enum):
    TIME = _Wording("Time", "Winning times", 1, 1, " s")
    PACE = _Wording("3BV/s", "3BV/s in wins", 1, 2, "")
    EFFICIENCY = _Wording("Efficiency", "Efficiency in wins", 100, 0, "%")
    WON = _Wording("Won", "Win rate", 100, 0, "%")

    def trend(self, findings: Findings) -> Trend:
        trends = findings.trends
        return {
            Measure.TIME: trends.seconds,
            Measure.PACE: trends.bbbv_per_second,
            Measure.EFFICIENCY: trends.efficiency,
            Measure.WON: trends.win_rate,
        }[self]

    def title(self, findings: Findings, brief: bool) -> str:
        trend = self.trend(findings)
        if self is Measure.TIME and len(trend.points) > 1 and not brief:
            return f"Time, last {min(trend.window, len(trend.points))}"
        return self.value.name

    def figure(self, findings: Findings, brief: bool) -> Line:
        """The latest average, and how far it has moved since the earliest games."""
        trend, (_, _, scale, decimals, unit) = self.trend(findings), self.value
        if self is Measure.WON and findings.win_rate is not None:
            count = f" {findings.rated_wins:,}{'/' if brief else ' of '}{findings.rated_games:,}"
            return [Span(f"{findings.win_rate:.0%}", TEXT.bold), Span(count, MUTED)]
        if trend.latest is None:
            return [Span("none yet", MUTED)]
        line = [Span(f"{trend.latest * scale:,.{decimals}f}{unit}", TEXT.bold)]
        if change := round((trend.change or 0) * scale, decimals):
            better = change < 0 if self is Measure.TIME else change > 0
            arrow = "▲" if change > 0 else "▼"
            line.append(Span(f" {arrow} {abs(change):,.{decimals}f}", GOOD if better else BAD))
        return line

    def series(self, findings: Findings) -> Series:
        points, scale = self.trend(findings).points, self.value.scale
        if self is Measure.WON:
            # The rate of the first few games swings between 0 and 100%, which would flatten the rest.
            settled = points[min(len(points) // 4, 10) :]
            return Series(
                tuple(Point(each.when.astimezone().date(), None, each.average * scale) for each in settled),
                "%",
                ceiling=100,
            )
        return Series(
            tuple(
                Point(each.when.astimezone().date(), each.value * scale, each.average * scale)
                for each in points
            ),
            self.value.unit,
        )

    def legend(self, findings: Findings) -> str:
        trend = self.trend(findings)
        window = min(trend.window, len(trend.points))
        if self is Measure.WON:
            return f"average of up to {plural(window, 'game')}"
        return f"average of {plural(window, 'win')}, and each win"
