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
        """The odds of the cursor's cell in words, and a key to the rest."""
        if self.map is None:
            return Note("Working out the odds.") if self._job.busy else None
        from ...solver.wording import percent

        odds, cell, look, view = self.map, self._subject.cursor, self._screen.look, self._screen.view.viewport
        chance, words = odds.chance(cell), []
        if chance is not None and not self._subject.shown.at(cell).isdigit():
            certain = {0.0: "This cell is safe.", 1.0: "This cell is a mine."}.get(chance)
            words.append(certain or f"Chance of a mine here: {percent(chance)}.")
        symbols = f"{look.glyphs['sure_safe']} is safe, {look.glyphs['sure_mine']} a mine."
        if not odds.has_total:
            return Note(" ".join([*words, "Odds need the mine total."]), banner="Proven", onward=symbols)
        if odds.interior_chance is not None:
            words.append(f"Away from the numbers: {percent(odds.interior_chance)}.")
        key = "Figures are chances in percent."
        if view and view.scale.width < 3:  # The cells are too small for figures.
            key = "Risk rises from _ through : and = to #." if look.ascii_only else "Taller is riskier."
        text = " ".join(words) or "Move to a covered cell for its figure."
        return Note(text, banner="Odds", onward=f"{key} {symbols} {caveat}".strip())

    def _found(self, odds: OddsMap) -> None:
        self.map = odds

    def _failed(self, error: MinesweeperError) -> None:
        self.trouble = error
