"""The Training page: what is due, and whether each pattern is getting quicker."""

from functools import partial

from textual.geometry import Size, clamp

from ...engine.errors import MinesweeperError
from ...engine.words import plural
from ...training.trends import TrainingProgress, load_progress
from ..old.pens import ACCENT, BAD, MUTED, TEXT, Colour
from ..old.screen.page import Page
from ..old.widgets.parts import FRAME_WIDTH, ChipState, chip, frame
from ..old.widgets.text import Block, Line, Span, clicking, fit, flow, gap, on, wrap
from .tab import Host, ReadingTab
from .training_table import TrainingTable, details

_WIDEST, _TALL, _VERY_TALL = 102, 26, 34
_ROUND = -1
"""The place of the button above the rows."""


class TrainingTab(ReadingTab):
    FOOTER = ("move", "choose")

    def __init__(self, screen: Page, host: Host) -> None:
        super().__init__(screen, host)
        self._progress: TrainingProgress | None = None
        self._chosen = 0
        self._chosen_line = 0
        """As last laid out."""

    @property
    def focus(self) -> range | None:
        if not self._progress:
            return None
        if self._chosen == _ROUND:
            return range(1)
        return range(self._chosen_line - 2, self._chosen_line + 2)

    def update(self) -> None:
        if self.screen.is_active:
            super().update()
        else:  # What covers the page may be a round, so it is read again afterwards.
            self.reload()

    def read(self) -> None:
        if path := self.store_path:
            self.start_reading(load_progress, path, done=self._take)
        else:
            self._take(TrainingProgress())

    def failed(self, error: MinesweeperError) -> None:
        super().failed(error)
        self._progress = None

    def move(self, rows: int) -> None:
        if self._progress:
            self._chosen = clamp(self._chosen + rows, _ROUND, len(self._progress.topics) - 1)

    def action_choose(self) -> None:
        self._train(self._chosen)

    def lines(self, size: Size) -> Block:
        progress, width = self._progress, min(size.width - 1, _WIDEST)
        inner, margin = width - FRAME_WIDTH, gap((size.width - 1 - width) // 2 + 1)
        if progress is None:
            body = wrap(
                self.trouble or "Reading your drills and games.", inner, BAD if self.trouble else MUTED
            )
            return [[], *([margin, *line] for line in frame("Training", body, width))]
        space: list[Line] = [[]] if size.height >= _TALL else []
        lines = [*space, *frame("Today", self._today(progress, inner), width), *space]
        table = TrainingTable(inner)
        rows = [
            self._row(at, table.row(each, at == self._chosen), inner)
            for at, each in enumerate(progress.topics)
        ]
        heads = table.heads()
        step = 2 if size.height >= _VERY_TALL else 1  # Sparklines on neighbouring lines run together.
        self._chosen_line = len(lines) + 1 + len(heads) + step * self._chosen
        if step > 1:
            rows = [line for row in rows for line in ((), row)][1:]
        note = f"games: {progress.size}" if progress.size else ""
        lines += frame("Patterns", [*heads, *rows], width, note=note)
        if self._chosen != _ROUND:
            trend = progress.topics[self._chosen]
            lines += [*space, *frame(trend.topic.heading, details(trend, inner), width)]
        return [[margin, *line] for line in lines]

    def _today(self, progress: TrainingProgress, width: int) -> Block:
        state = ChipState.FOCUSED if self._chosen == _ROUND else ChipState.PLAIN
        due = Span(f"{plural(progress.due, 'mistake')} due", ACCENT.bold)
        best = progress.best_rush
        items: list[Line] = [
            [chip("Go to training", state, partial(self._train, _ROUND))],
            [due if progress.due else Span("Nothing is due", MUTED)],
            [Span("No Rush yet", MUTED)]
            if best is None
            else [Span("Rush best ", MUTED), Span(str(best), TEXT.bold)],
        ]
        return flow(items, width, 4)

    def _row(self, index: int, line: Line, width: int) -> Line:
        line = fit(line, width)
        return clicking(partial(self._train, index), on(Colour.CHIP, line) if index == self._chosen else line)

    def _train(self, index: int) -> None:
        if self._progress:
            self._chosen = index
            self.host.train(None if index == _ROUND else self._progress.topics[index].topic)

    def _take(self, progress: TrainingProgress) -> None:
        self._progress = progress


TAB = TrainingTab
