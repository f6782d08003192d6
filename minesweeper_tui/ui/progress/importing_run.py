"""An import under way, and then what came of it."""

from collections.abc import Sequence
from pathlib import Path

from ...engine.errors import MinesweeperError
from ...engine.words import plural
from ...formats.decoding import printable
from ...insights.importing.importer import ImportResult, import_paths
from ..dialogs.popover import Popover
from ..look.look import Look
from ..old.pens import BAD, GOOD, MUTED, TEXT, Pen
from ..old.widgets.parts import chip, meter
from ..old.widgets.text import Block, wrap
from ..screens.jobs import Jobs

_MOST_NAMED = 200
"""Skipped files. Nobody reads more here, and each is wrapped again at every key."""


class ImportRun(Popover[None]):
    TITLE = "Import"

    def __init__(self, look: Look, store: Path, paths: Sequence[str]) -> None:
        super().__init__(look)
        self._work = (store, tuple(paths), None)
        self._jobs = Jobs(lambda: self.call_later(self.catch_up))
        self._job = self._jobs.new()
        self._done = self._total = 0
        self._outcome: list[tuple[str, Pen]] = []
        """Paragraphs. There are none until it has ended."""

    def update(self) -> None:
        if not (self._job.busy or self._outcome):
            self._job.start(
                import_paths,
                *self._work,
                done=self._finished,
                failed=self._failed,
                progress=self._advanced,
                slow=True,
            )
        self._jobs.deliver()
        super().update()

    def escape_verb(self) -> str:
        return "closes" if self._outcome else "stops"

    def body(self, width: int) -> Block:
        if self._outcome:
            lines = [line for text, pen in self._outcome for line in wrap(printable(text), width, pen)]
            return [[], *lines, [], [chip("Close", click=self.close)], []]
        text = f"{self._done:,} of {self._total:,}" if self._total else "Looking for replays."
        bar = meter(self._done / max(self._total, 1), width)
        return [[], *wrap(text, width), bar, [], [chip("Stop", click=self.close)], []]

    def take_key(self, key: str) -> None:
        if key == "enter" and self._outcome:
            self.close()
        else:
            super().take_key(key)

    def close(self, result: None = None) -> None:
        """While it runs, this only stops it."""
        if self._outcome:
            super().close()
            return
        self._job.cancel()
        reached = f" at {self._done:,} of {self._total:,}" if self._total else ""
        self._outcome = [(f"Stopped{reached}. What came in stays. Import again for the rest.", TEXT)]

    def on_unmount(self) -> None:
        self._jobs.cancel_all()

    def _advanced(self, progress: tuple[int, int]) -> None:
        self._done, self._total = progress

    def _failed(self, error: MinesweeperError) -> None:
        self._outcome = [(str(error), BAD)]

    def _finished(self, result: ImportResult) -> None:
        self._outcome = [(result.summary, GOOD if result.added else TEXT)]
        if result.read_nothing:
            self._outcome = [("No replay or backup could be read.", BAD)]
        by_reason: dict[str, list[tuple[str, Pen]]] = {}
        for path, reason in result.skipped[:_MOST_NAMED]:
            by_reason.setdefault(reason, []).append((f"Skipped {path}", TEXT))
        for reason, files in by_reason.items():
            self._outcome += [("", TEXT), *files, (reason, MUTED)]
        if more := len(result.skipped[_MOST_NAMED:]):
            rest = f"And {plural(more, 'other file')}. The command minesweeper-tui import names them all."
            self._outcome += [("", TEXT), (rest, MUTED)]
