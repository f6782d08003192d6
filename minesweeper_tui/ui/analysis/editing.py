"""The keys and clicks that edit the position."""

from functools import partialmethod

from textual import events

from ...deal.options import parse_size
from ...engine.position import COVERED, FLAG
from ...engine.words import plural
from ...play.pictures import usual_total
from ..dialogs.prompt import Prompt
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..screens.mouse_buttons import FLAGGING, press_of
from .editor import EditError, Editor

_MOST_DIGITS = 12
_TOTAL = "How many mines has the whole board, flagged ones included? Leave it empty if that is unknown."
_SIZE = "Columns by rows, such as 30x16. The top left corner stays."


class Editing(Feature):
    def __init__(self, editor: Editor, screen: BoardScreen) -> None:
        self._editor = editor
        self._screen = screen

    def take_mouse(self, event: events.MouseEvent) -> bool:
        if not (isinstance(event, events.MouseDown) and (cell := self._screen.cell_under(event))):
            return False
        self._editor.go_to(cell)
        if press_of(event) in FLAGGING:
            self._screen.carry_out("flag")
        return True

    def _put(self, character: str) -> None:
        self._editor.put(character)

    action_number_0 = partialmethod(_put, "0")
    action_number_1 = partialmethod(_put, "1")
    action_number_2 = partialmethod(_put, "2")
    action_number_3 = partialmethod(_put, "3")
    action_number_4 = partialmethod(_put, "4")
    action_number_5 = partialmethod(_put, "5")
    action_number_6 = partialmethod(_put, "6")
    action_number_7 = partialmethod(_put, "7")
    action_number_8 = partialmethod(_put, "8")
    action_cover = partialmethod(_put, COVERED)

    def action_flag(self) -> None:
        self._editor.toggle_flag()

    def action_row_above(self) -> None:
        self._editor.add_row(after=False)

    def action_row_below(self) -> None:
        self._editor.add_row(after=True)

    def action_column_left(self) -> None:
        self._editor.add_column(after=False)

    def action_column_right(self) -> None:
        self._editor.add_column(after=True)

    def action_remove_row(self) -> None:
        self._editor.remove_row()

    def action_remove_column(self) -> None:
        self._editor.remove_column()

    def action_blank(self) -> None:
        self._editor.cover_all()

    def action_undo(self) -> None:
        self._editor.undo()

    def action_redo(self) -> None:
        self._editor.redo()

    def action_total(self) -> None:
        self._ask_total(_TOTAL, self._editor.shown.mines)

    def offer_usual_total(self) -> None:
        """For a screenshot, whose counter is not read."""
        position = self._editor.shown
        usual, flags = usual_total(position), position.cells.count(FLAG)
        size = f"This board is {position.grid}" + (f", which usually has {usual}." if usual else ".")
        counter = f" The picture's counter leaves out the {plural(flags, 'flag')}." if flags else ""
        self._ask_total(f"{_TOTAL}\n\n{size}{counter}", usual)

    def _ask_total(self, question: str, mines: int | None) -> None:
        value = "" if mines is None else str(mines)
        self._screen.app.push_screen(Prompt("Mine total", question, value, "Set", self._set_total))

    def action_size(self) -> None:
        value, screen = str(self._editor.shown.grid), self._screen
        screen.app.push_screen(Prompt("Size", _SIZE, value, "Set", self._resize))

    def _set_total(self, text: str) -> None:
        if text and not (text.isdecimal() and len(text) <= _MOST_DIGITS):
            raise EditError(f"The total is a whole number from 0 to {self._editor.shown.grid.area:,}.")
        self._editor.set_total(int(text) if text else None)

    def _resize(self, text: str) -> None:
        self._editor.resize(parse_size(text))
