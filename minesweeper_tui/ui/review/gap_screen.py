"""After a race: a chart of the gap, and the stretches that gained or lost time."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from ...engine.errors import MinesweeperError
from ...engine.replay import Replay
from ...play.clock import format_time
from ...play.race import Ghost, format_gap
from ...play.stretches import Comparison, Stretch, compare
from ..actions import Keymap
from ..look.tones import BAD, GOOD, MUTED, TEXT
from ..screens.page import Page
from ..widgets.chart import Chart, Point, Series
from ..widgets.label import LiveLabel
from ..widgets.text import first_fitting, toned
from .marks import GAINED, LOST

_POINTS = 241


class GapScreen(Page):
    CSS_PATH = Path(__file__).with_name("gap.tcss")
    AUTO_FOCUS = "OptionList"
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (16, "-tall")]

    def __init__(
        self, replay: Replay, ghost: Ghost, keymap: Keymap, review: Callable[[Comparison, int | None], None]
    ) -> None:
        """`review` takes the index of a stretch, or None for the whole game."""
        super().__init__(keymap)
        self._replay = replay
        self._ghost = ghost
        self._review = review
        self._job = self.jobs.new()
        self._comparison: Comparison | None = None
        self._failure: MinesweeperError | None = None
        self._drawn: tuple[object, ...] = ()
        self._verdict = LiveLabel(id="verdict")
        self._chart = Chart(classes="framed")
        self._chart.border_title = Content("The gap, over your game")
        self._chart.border_subtitle = Content("above zero, the ghost leads")
        self._list = OptionList(classes="framed")
        self._list.border_title = Content("Where you gained and lost")

    def body(self) -> ComposeResult:
        yield from (self._verdict, self._chart, self._list)

    def update(self) -> None:
        if not (self._comparison or self._failure or self._job.busy):
            slow = len(self._replay.record) > 100 or self._replay.layout.grid.area > 10_000
            self._job.start(
                compare, self._replay, self._ghost, done=self._found, failed=self._failed, slow=slow
            )

    def draw(self) -> None:
        self.header.tell("Race", f"against {self._ghost.label if self._ghost.name else 'the ghost'}")
        self.footer.offer(self.keymap, ("choose", "review", "help", "back"))
        self._verdict.show(self._say())
        comparison, width = self._comparison, self.app.size.width
        self._list.display = bool(comparison and comparison.stretches)
        if comparison and self._drawn != (width,):
            self._drawn, chosen = (width,), self._list.highlighted
            stretches = comparison.stretches
            self._list.set_options(self._entry(each, width - 4) for each in stretches)
            if stretches:
                largest = max(stretches, key=lambda each: abs(each.lost_ms))
                self._list.highlighted = stretches.index(largest) if chosen is None else chosen
                self.set_focus(self._list)
            self._draw_chart()

    def on_option_list_option_highlighted(self) -> None:
        self._draw_chart()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._open(event.option_index)

    def action_choose(self) -> None:
        self._open(self._list.highlighted)

    def action_review(self) -> None:
        self._open(None)

    def _open(self, stretch: int | None) -> None:
        if self._comparison and self.is_active:
            self._review(self._comparison, stretch)

    def _say(self) -> Content:
        if self._failure:
            return toned(f"The games could not be compared. {self._failure}", BAD)
        if not self._comparison:
            return toned("Comparing the games.", MUTED)
        last, ghost = self._comparison.splits[-1], self._ghost
        if not last.own_ms:
            return toned("You opened nothing after the first click.", MUTED)
        times = f"You took {format_time(last.own_ms)} and the ghost {format_time(last.ghost_ms)}"
        if last.opened < ghost.safe_cells:
            times += f" to open {100 * last.opened // ghost.safe_cells}%, where your game ended"
        aside = "" if ghost.replay else " A challenge has only splits, so its pace between them is a guess."
        if not self._comparison.stretches:
            aside = " No stretch gained or lost a tenth of a second."
        gap = toned(format_gap(last.gap_ms), BAD if last.gap_ms > 0 else GOOD, bold=True)
        return Content.assemble(gap, f"  {times}.", (aside, MUTED))

    def _entry(self, stretch: Stretch, width: int) -> Content:
        mark, (start, end) = LOST if stretch.lost_ms > 0 else GAINED, stretch
        change = toned(f"{mark.symbol} {stretch.words:<15}", mark.tone, bold=True)
        when = toned(f"{start.own_ms / 1000:5.1f} to {f'{end.own_ms / 1000:.1f} s':<9}", TEXT)
        shares = [100 * split.opened // self._ghost.safe_cells for split in stretch]
        where = f"{shares[0]:>3}% to {f'{shares[1]}%':<6}"
        took = f"you {stretch.own_ms / 1000:.1f} s, ghost {stretch.ghost_ms / 1000:.1f} s"
        return first_fitting(
            width, *(change + when + toned(more, MUTED) for more in (where + took, took, ""))
        )

    def _draw_chart(self) -> None:
        if not (comparison := self._comparison):
            return
        step = comparison.splits[-1].own_ms / (_POINTS - 1)
        times = [at * step for at in range(_POINTS)] if step else []
        points = [Point(f"{ms / 1000:.1f} s", None, comparison.gap_at(ms) / 1000) for ms in times]
        chosen = self._list.highlighted
        edges = (
            []
            if chosen is None or not step
            else [each.own_ms / step for each in comparison.stretches[chosen]]
        )
        series = Series(points, " s", signed=True, uprights=edges)
        self._chart.show(series, "The race ended before there was a gap.")

    def _found(self, comparison: Comparison) -> None:
        self._comparison = comparison

    def _failed(self, error: MinesweeperError) -> None:
        self._failure = error
