"""What if this cell shows a 2? The numbers that it can show, and stepping into one of them and back."""

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.position import Position
from ...play.tasks import SMALL_AREA
from ...solver.guessing.outcomes import Outcome, outcomes_of, with_win_chances
from ...solver.wording import percent
from ..actions import Action
from ..board.scene import Face, FaceKind
from ..coach.chance_table import Entry, table_note
from ..coach.coach import Coach
from ..look.tones import BAD, MUTED
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..widgets.cells import cell_text
from ..widgets.note import Note
from .editor import EditError, Editor

_BANNER = "What if"


class WhatIf(Feature):
    """While it is `active`, a digit supposes a number and edits nothing."""

    def __init__(self, editor: Editor, screen: BoardScreen, coach: Coach) -> None:
        self._editor = editor
        self._screen = screen
        self._coach = coach
        self._job = screen.jobs.new()
        self._asking = False
        self._question: tuple[Position, Cell] | None = None
        self._outcomes: list[Outcome] | None = None
        self._trouble: MinesweeperError | None = None

    @property
    def active(self) -> bool:
        return self._asking or bool(self._editor.supposed)

    @property
    def trail(self) -> str:
        """The numbers supposed so far."""
        return " › ".join(self._editor.shown.at(cell) for cell in self._editor.supposed)

    def action_what_if(self) -> None:
        if self._editor.shown.mines is None:
            raise EditError(f"Chances need the mine total: press {self._screen.keymap.key('total')}.")
        self._coach.hints.dismiss()
        self._coach.odds.on = True
        self._asking = not self._asking

    def step_back(self) -> None:
        """From a number to the question that it answered, and from a question to its position."""
        if not self._asking:
            self._editor.step_back()
        self._asking = not self._asking

    def intercept(self, action: Action) -> bool:
        if self.active and action.name.startswith("number_"):
            self._step_into(int(action.name.removeprefix("number_")))
        elif self.active and action.name == "undo":
            self.step_back()
        else:
            self._asking &= action.name not in ("hint", "odds")
            return False
        return True

    def update(self) -> None:
        position, cell = self._editor.shown, self._editor.cursor
        if self._question and position is not self._question[0]:
            self._asking = False  # It was edited, or another was pasted.
        question = (position, cell) if self._asking else None
        if question == self._question:
            return
        self._job.cancel()
        self._question, self._outcomes, self._trouble = question, None, None
        if question and not position.at(cell).isdigit():
            slow = position.grid.area > SMALL_AREA
            self._job.start(outcomes_of, *question, done=self._counted, failed=self._failed, slow=slow)

    def overlay(self) -> dict[Cell, Face]:
        seen_at = self._editor.shown.at
        return {cell: Face(FaceKind.SUPPOSED_NUMBER, int(seen_at(cell))) for cell in self._editor.supposed}

    def news(self) -> Note | None:
        odds, cell, screen = self._coach.odds.map, self._editor.cursor, self._screen
        if not self._asking or self._coach.odds.trouble:
            return None
        back = f"{screen.keymap.key('back')} goes back."
        if self._trouble:
            return Note(str(self._trouble), BAD, onward=back)
        if self._editor.shown.at(cell).isdigit():
            return Note("Move to a covered cell, to see what it can show.", banner=_BANNER, onward=back)
        if self._outcomes is None or odds is None:
            return Note("Working out what this cell can show.", MUTED)
        if not self._outcomes:
            return Note("This cell is a mine, so it shows no number.", banner=_BANNER, onward=back)
        entries = [
            Entry(
                cell_text(screen.look, Face(FaceKind.SUPPOSED_NUMBER, each.number)),
                each.chance,
                each.win_chance,
                f"screen.perform('number_{each.number}')",
            )
            for each in self._outcomes
        ]
        risk = odds.probability(*cell)
        words = f"Mine: {percent(risk)}." if risk else "It is safe."
        if all(each.win_chance is None for each in self._outcomes):
            words += " Counting wins." if self._job.busy else " Too many layouts to count wins."
        return table_note(screen, _BANNER, "chance", entries, f"{words} Type or click a number.", back)

    def _step_into(self, number: int) -> None:
        editor = self._editor
        if editor.shown.at(editor.cursor).isdigit():
            raise EditError("This cell is open already. Move to a covered one.")
        if self._outcomes is not None and all(each.number != number for each in self._outcomes):
            raise EditError(f"This cell cannot show {'an' if number == 8 else 'a'} {number}.")
        editor.suppose(number)
        self._asking = False

    def _counted(self, outcomes: list[Outcome]) -> None:
        self._outcomes, values = outcomes, (self._editor.shown, self._editor.cursor, outcomes)
        self._job.start(with_win_chances, *values, done=self._weighed, failed=self._failed, slow=True)

    def _weighed(self, outcomes: list[Outcome]) -> None:
        self._outcomes = outcomes

    def _failed(self, error: MinesweeperError) -> None:
        self._trouble = error
