"""Every covered cell's chance of a mine, kept up with the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.errors import MinesweeperError
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject, numbers_shown
from ..widgets.note import Note

if TYPE_CHECKING:
    from ...solver.odds.odds_map import OddsMap


class Odds:
    def __init__(self, subject: Subject, screen: BoardScreen) -> None:
        self._subject = subject
        self._screen = screen
        self._job = screen.jobs.new()
        self._worked_for: object = None
        self.on = False
        self.map: OddsMap | None = None
        self.trouble: MinesweeperError | None = None

    def update(self, wanted: bool) -> None:
        numbers = numbers_shown(self._subject) if self.on and wanted else None
        if numbers is self._worked_for:
            return
        self._job.cancel()
        self._worked_for, self.map, self.trouble = numbers, None, None
        if numbers is not None:
            from ...play.tasks import SMALL_AREA, odds_on

            shown = self._subject.shown
            slow = shown.grid.area > SMALL_AREA
            self._job.start(odds_on, shown, done=self._found, failed=self._failed, slow=slow)

    def news(self, caveat: str = "") -> Note | None:
        if self.map is None:
            return Note("Working out the odds.") if self._job.busy else None
        from .odds_display import odds_note

        cursor, view = self._subject.cursor, self._screen.view.viewport
        heights = view is not None and view.scale.width < 3
        is_open = self._subject.shown.at(cursor).isdigit()
        return odds_note(self.map, cursor, is_open, self._screen.look, heights, caveat)

    def _found(self, odds: OddsMap) -> None:
        self.map = odds

    def _failed(self, error: MinesweeperError) -> None:
        self.trouble = error
