"""The new-game menu."""

from functools import partial

from ...formats.values import Source
from ...play.autosave import Autosave
from ...play.setup import Setup
from ..actions import Perform
from ..look.look import Look
from ..old.pens import BAD, FAINT
from ..old.widgets.choices import Choice
from ..old.widgets.text import Block, Line, Span, wrap
from .menu_form import MenuForm
from .menu_rows import ButtonRow, FieldRow, FoldRow, Press, Row
from .popover import Popover

_ACTION_BUTTONS = [
    Choice(Perform("analyse"), "Analyse", "Type or paste any position, and see what is safe and why."),
    Choice(Perform("settings"), "Settings", "The theme, the cells, the mouse and the keys."),
]
_STEPS = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
_LONGEST_ERROR = 200


class Menu(Popover[Setup | Source | Perform]):
    TITLE = "New game"

    def __init__(self, look: Look, setup: Setup, autosave: Autosave, due: int = 0) -> None:
        """`due` is the number of drills that are waiting."""
        super().__init__(look)
        self._form = MenuForm(setup, autosave)
        self._row = self._form.rows[0]
        shortcut = " Its key is o." if self.as_arrow("o") == "o" else ""
        self._buttons = ButtonRow(
            [
                Choice(self._start, "Start", "Start the game chosen above."),
                Choice(
                    partial(self.close, Perform("training_home")),
                    f"Train ({due} due)" if due else "Train",
                    "Lessons, puzzles, and drills made from your own mistakes.",
                ),
                *(Choice[Press](partial(self.close, value), *words) for value, *words in _ACTION_BUTTONS),
                Choice(self._open, "Open a file or code...", f"A board, a replay or a position.{shortcut}"),
            ]
        )

    @property
    def typing(self) -> bool:
        return isinstance(self._row, FieldRow)

    def note(self) -> str:
        if isinstance(self._row, FoldRow):
            return f"Enter {'folds' if self._row.unfolded else 'unfolds'}"
        return f"Enter {'chooses' if self._row is self._buttons else 'starts'}"

    def take_key(self, key: str) -> None:
        key = self.as_arrow(key)  # In the fields too, which hold only numbers.
        rows = self._rows
        if key in _STEPS:
            self._focus(rows[(rows.index(self._row) + _STEPS[key]) % len(rows)])
        elif self._row.take_key(key):
            return
        elif key == "enter":
            self._start()
        elif key.lower() == "o":
            self._open()
        else:
            super().take_key(key)

    def take_paste(self, text: str) -> None:
        if isinstance(self._row, FieldRow):
            self._row.field.paste(text)
        else:
            self._open(text)

    def update(self) -> None:
        self._form.update()
        super().update()

    def body(self, width: int) -> Block:
        """With as much space between the rows as there is room for."""
        blocks = {row: self._block(row, width) for row in self._rows}
        explanation = wrap(self._row.explanation(), width)
        rows = self._form.rows
        foot: list[Line] = [[], *explanation, [Span("─" * width, FAINT)]]
        spare = self.room - sum(map(len, blocks.values())) - len(foot)
        choices = (rows, [row for row in rows if not row.joined], rows[1:2])
        spaced = next((each for each in choices if len(each) <= spare), [])
        # Where the body scrolls, the foot may be out of sight, so a row is explained under itself.
        scrolls = spare < 0
        lines: list[Line] = []
        for row, block in blocks.items():
            if row is self._buttons:
                lines += foot[-1:] if scrolls else foot
            elif row in spaced:
                lines.append([])
            start = len(lines)
            lines += block
            if row is self._row:
                lines += explanation if scrolls else []
                self.focus_line = range(start, len(lines))
        return [*lines, []] if len(lines) < self.room else lines

    @property
    def _rows(self) -> list[Row]:
        return [*self._form.rows, self._buttons]

    def _block(self, row: Row, width: int) -> Block:
        lines = row.lines(width, row is self._row, partial(self._focus, row))
        return [*lines, *wrap(row.error[:_LONGEST_ERROR], width, BAD)] if row.error else lines

    def _focus(self, row: Row) -> None:
        if isinstance(row, FieldRow) and row is not self._row:
            row.field.select_all()
        self._row = row

    def _start(self) -> None:
        if setup := self._form.setup():
            self.close(setup)
        else:
            self._focus(next(row for row in self._rows if row.error))

    def _open(self, text: str = "") -> None:
        from .files import OpenFile

        def opened(source: Source | None) -> None:
            if source is not None:
                self.close(source)

        self.app.push_screen(OpenFile(text), opened)
