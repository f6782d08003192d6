"""The game's time as a bar, with a mark for each stop, under a chart of the pace."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import clamp
from textual.reactive import reactive
from textual.widget import Widget

from ...play.clock import format_time
from ...review.live import LiveReview
from ...review.progress import pace
from ..look.tones import ACCENT, FAINT, INFO, TEXT
from ..widgets.text import toned
from .messages import StopChosen, TimeChosen
from .views.view import Stop

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class TimelineBar(Widget):
    """Its last line is the bar, and any lines above are the chart. Click a mark, or drag anywhere."""

    knob = reactive(0)
    hovered: reactive[int | None] = reactive(None)
    """The column under the pointer."""

    def __init__(self, review: LiveReview) -> None:
        super().__init__()
        self._review = review
        self._time_ms = 0
        self._plotted: tuple[object, ...] = ()
        self._stops: Sequence[Stop] = ()
        self._marks: dict[int, int] = {}
        """Which stop shows in each column that has any."""
        self._chart: list[str] = []

    def show(self, time_ms: int, stops: Sequence[Stop]) -> None:
        self._time_ms, self.knob = time_ms, self._column_of(time_ms)
        plotted = self.size, len(self._review.turns)
        changed, self._stops = plotted != self._plotted or stops is not self._stops, stops
        if self.size and changed:
            self._plotted = plotted
            self._plot()

    def render(self) -> Content:
        knob = self.knob
        chart = (Content.assemble((line[:knob], f"dim {INFO}"), (line[knob:], FAINT)) for line in self._chart)
        bar = Content.assemble(*map(self._bar_at, range(self.size.width))).simplify()
        return Content("\n").join((*chart, bar))

    def on_resize(self) -> None:
        self.show(self._time_ms, self._stops)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        on_mark = self._mark_under(event)
        self.post_message(StopChosen(self._marks[event.x]) if on_mark else TimeChosen(self._time_at(event.x)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self and event.button and event.x != self.hovered:
            self.post_message(TimeChosen(self._time_at(event.x)))
        self.hovered, stop = event.x, self._mark_under(event)
        time = format_time(stop.time_ms if stop else self._time_at(event.x))
        self.tooltip = Content(f"{time}: {stop.words}" if stop else time)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def on_leave(self) -> None:
        self.hovered = None

    def _plot(self) -> None:
        review, (width, height) = self._review, self.size
        lightest_first = sorted(enumerate(self._stops), key=lambda pair: pair[1].weight)
        self._marks = {self._column_of(stop.time_ms): at for at, stop in lightest_first if stop.weight}
        parts = clamp(len(review.turns) // 2, 1, width)  # With more, a short game would be a row of spikes.
        gains, lines = pace(review.turns, review.progress, review.replay, parts), height - 1
        best = max(gains) or 1
        eighths = [max(round(8 * lines * gains[x * parts // width] / best), 1) for x in range(width)]
        self._chart = [
            "".join(_EIGHTHS[clamp(each - 8 * line, 0, 8)] for each in eighths)
            for line in reversed(range(lines))
        ]
        self.refresh()

    def _bar_at(self, column: int) -> Content:
        """A mark that has been reached stands in for the knob."""
        if column in self._marks:
            mark, lit = self._stops[self._marks[column]].mark, column in (self.knob, self.hovered)
            return Content.styled(mark.symbol, f"bold {mark.tone}" + " reverse" * lit)
        if column == self.knob:
            return toned("●", ACCENT)
        if column == self.hovered:
            return toned("○", TEXT)
        return toned("━", ACCENT) if column < self.knob else toned("─", FAINT)

    def _mark_under(self, event: events.MouseEvent) -> Stop | None:
        on_mark = event.y == self.size.height - 1 and event.x in self._marks
        return self._stops[self._marks[event.x]] if on_mark else None

    def _column_of(self, time_ms: int) -> int:
        return round(min(time_ms / max(self._review.replay.time_ms, 1), 1) * max(self.size.width - 1, 0))

    def _time_at(self, column: int) -> int:
        return round(clamp(column / max(self.size.width - 1, 1), 0, 1) * self._review.replay.time_ms)
