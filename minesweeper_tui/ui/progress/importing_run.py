"""An import under way, and then what came of it."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, ProgressBar

from ...engine.errors import MinesweeperError
from ...engine.words import plural
from ...formats.decoding import printable
from ...insights.importing.importer import ImportResult, import_paths
from ..dialogs.dialog import Dialog
from ..look.tones import BAD, GOOD, MUTED, TEXT, Tone
from ..screens.jobs import Jobs
from ..widgets.label import LiveLabel
from ..widgets.text import toned

_MOST_NAMED = 200
"""Skipped files. Nobody reads more here."""


class ImportRun(Dialog[None]):
    AUTO_FOCUS = "#outcome"
    BINDINGS = [Binding("enter", "close_if_ended", "Close")]

    def __init__(self, store: Path, paths: Sequence[str]) -> None:
        super().__init__("Import")
        self.frame.border_subtitle = "Esc stops"
        self._work = (store, tuple(paths), None)
        self.jobs: Jobs = Jobs(lambda: self.call_later(self.jobs.deliver))
        self._job = self.jobs.new()
        self._reached = ""
        self._text = LiveLabel("Looking for replays.")
        self._bar = ProgressBar(show_eta=False)
        self._button = Button("Stop", action="screen.close", compact=True)

    def body(self) -> ComposeResult:
        yield VerticalScroll(self._text, id="outcome")
        yield self._bar
        yield HorizontalGroup(self._button, classes="buttons")

    def on_mount(self) -> None:
        self._job.start(
            import_paths,
            *self._work,
            done=self._finished,
            failed=self._failed,
            progress=self._advanced,
            slow=True,
        )

    def on_unmount(self) -> None:
        self.jobs.cancel_all()

    def close(self, result: None = None) -> None:
        """While it runs, this only stops it."""
        if self._job.busy:
            self._job.cancel()
            self._end((f"Stopped{self._reached}. What came in stays. Import again for the rest.", TEXT))
        else:
            super().close()

    def action_close_if_ended(self) -> None:
        if not self._job.busy:
            self.close()

    def _advanced(self, progress: tuple[int, int]) -> None:
        done, total = progress
        self._reached = f" at {done:,} of {total:,}"
        self._text.show(f"{done:,} of {total:,}")
        self._bar.update(progress=done, total=total or None)

    def _failed(self, error: MinesweeperError) -> None:
        self._end((str(error), BAD))

    def _finished(self, result: ImportResult) -> None:
        lines = [(result.summary, GOOD if result.added else TEXT)]
        if result.read_nothing:
            lines = [("No replay or backup could be read.", BAD)]
        by_reason: dict[str, list[tuple[str, Tone]]] = {}
        for path, reason in result.skipped[:_MOST_NAMED]:
            by_reason.setdefault(reason, []).append((f"Skipped {path}", TEXT))
        for reason, files in by_reason.items():
            lines += [("", TEXT), *files, (reason, MUTED)]
        if more := len(result.skipped[_MOST_NAMED:]):
            rest = f"And {plural(more, 'other file')}. The command minesweeper-tui import names them all."
            lines += [("", TEXT), (rest, MUTED)]
        self._end(*lines)

    def _end(self, *lines: tuple[str, Tone]) -> None:
        self._text.show(Content("\n").join(toned(printable(text), tone) for text, tone in lines))
        self._bar.display, self._button.label = False, "Close"
        self._button.refresh(layout=True)
        self.frame.border_subtitle = "Esc closes"
