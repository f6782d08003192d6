"""The results whose trend is charted, and how each is written."""

from enum import Enum
from typing import NamedTuple

from textual.content import Content

from ....engine.words import plural
from ....insights.findings import Findings, Trend
from ....insights.overview import Place
from ....play.clock import format_average
from ...look.tones import BAD, GOOD, MUTED, TEXT
from ...widgets.chart import Point, Series
from ...widgets.text import toned
from ..wording import axis_date


class _Wording(NamedTuple):
    name: str
    chart_title: str
    scale: int
    decimals: int
    unit: str
    meaning: str


class Measure(Enum):
    TIME = _Wording("Time", "Winning times", 1, 1, " s", "")
    PACE = _Wording("3BV/s", "3BV/s in wins", 1, 2, "", "3BV is the clicks needed without chords")
    EFFICIENCY = _Wording("Efficiency", "Efficiency in wins", 100, 0, "%", "3BV for each click that was made")
    EXTRA = _Wording("Extra clicks", "Extra clicks in wins", 1, 1, "", "those that could be seen at the time")
    WON = _Wording("Won", "Win rate", 100, 0, "%", "")

    def trend(self, findings: Findings) -> Trend:
        trends = findings.trends
        return {
            Measure.TIME: trends.seconds,
            Measure.PACE: trends.bbbv_per_second,
            Measure.EFFICIENCY: trends.efficiency,
            Measure.EXTRA: trends.extra_clicks,
            Measure.WON: trends.win_rate,
        }[self]

    def title(self, findings: Findings, brief: bool) -> str:
        trend = self.trend(findings)
        if self is Measure.TIME and len(trend.points) > 1 and not brief:
            return f"Time, last {min(trend.window, len(trend.points))}"
        return "Extras" if self is Measure.EXTRA and brief else self.value.name

    def figure(self, findings: Findings, brief: bool) -> Content:
        """The latest average, and how far it has moved since the earliest games."""
        trend = self.trend(findings)
        if self is Measure.WON and findings.win_rate is not None:
            count = f" {findings.rated_wins:,}{'/' if brief else ' of '}{findings.rated_games:,}"
            return toned(f"{findings.win_rate:.0%}", TEXT, bold=True) + toned(count, MUTED)
        if trend.latest is None:
            return toned("none yet", MUTED)
        figure, change = toned(self._written(trend.latest), TEXT, bold=True), trend.change or 0
        if round(change * self.value.scale, self.value.decimals):
            better = change < 0 if self in (Measure.TIME, Measure.EXTRA) else change > 0
            arrow = "▲" if change > 0 else "▼"
            amount = self._written(abs(change))
            if brief and self is Measure.TIME and (earliest := trend.latest - change):
                amount = f"{abs(change) / earliest:.0%}"
            figure += toned(f" {arrow} {amount}", GOOD if better else BAD)
        return figure

    def _written(self, value: float) -> str:
        if self is Measure.TIME:
            return format_average(value * 1000)
        return f"{value * self.value.scale:,.{self.value.decimals}f}{self.value.unit}"

    def games(self, findings: Findings) -> list[Place]:
        return [(point.game, None) for point in reversed(self.trend(findings).points)]

    def series(self, findings: Findings) -> Series:
        points, scale = self.trend(findings).points, self.value.scale
        if self is Measure.WON:
            # The rate of the first few games swings between 0 and 100%, which would flatten the rest.
            settled = points[min(len(points) // 4, 10) :]
            rates = [Point(axis_date(each.when), None, each.average * scale) for each in settled]
            return Series(rates, "%", ceiling=100)
        wins = [Point(axis_date(each.when), each.value * scale, each.average * scale) for each in points]
        return Series(wins, self.value.unit)

    def legend(self, findings: Findings) -> str:
        trend = self.trend(findings)
        window = min(trend.window, len(trend.points))
        if self is Measure.WON:
            return f"average of up to {plural(window, 'game')}"
        return f"average of {plural(window, 'win')}, and each win"
