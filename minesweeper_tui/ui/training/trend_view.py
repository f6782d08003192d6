"""Whether a pattern is getting quicker, in words and as a small chart."""

from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Sparkline

from ...engine.words import plural
from ...play.clock import format_average
from ...training.trends import FEWEST_TIMES, Direction, Pace
from ..look.tones import BAD, GOOD, MUTED, TEXT
from ..widgets.label import LiveLabel
from ..widgets.text import toned
from .entry import Trend

_SAMPLES = 50
"""Each point is repeated this often, so that the 0 before them is too thin to show."""


def change_in(pace: Pace) -> Content:
    """Empty unless the change is clear."""
    if pace.direction is Direction.QUICKER:
        return toned(f"{-pace.change:.0%} quicker", GOOD)
    if pace.direction is Direction.SLOWER:
        return toned(f"{pace.change:.0%} slower" if pace.change < 9 else "far slower", BAD)
    return Content()


class TrendView(VerticalGroup):
    def __init__(self) -> None:
        self._words, self._chart = LiveLabel(), Sparkline()
        super().__init__(self._words, self._chart)

    def show(self, trend: Trend | None) -> None:
        self.display = bool(trend and trend.pace.times)
        if trend:
            self._words.show(toned(f"{trend.title}  ", TEXT, bold=True) + _in_words(trend))
            # A Sparkline rises from its least value, which makes noise look steep. Hence the 0.
            self._chart.data = [0, *(point for point in trend.pace.points for _ in range(_SAMPLES))]
            self._chart.display = bool(trend.pace.points)


def _in_words(trend: Trend) -> Content:
    pace = trend.pace
    earlier, later = format_average(pace.earlier_ms), format_average(pace.later_ms)
    if pace.direction is Direction.TOO_FEW:
        needs = f"A trend needs {plural(FEWEST_TIMES, trend.unit)}; you have {pace.times}."
        return Content(f"{later}\n") + toned(needs, MUTED)
    basis = toned(f"\n{earlier}, then {later} ({plural(pace.times, trend.unit)})", MUTED)
    return (change_in(pace) or Content("no clear change")) + basis
