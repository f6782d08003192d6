"""Checking the cells that a screenshot left in doubt."""

from dataclasses import replace

from ...engine.grid import Cell
from ...engine.position import COVERED, FLAG
from ...engine.words import plural
from ..board.scene import Face, FaceKind
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..widgets.note import Note
from .editor import EditError, Editor

_READ_AS = {COVERED: "covered", FLAG: "a flag", "0": "empty", "8": "an 8"}


class Doubts(Feature):
    def __init__(self, editor: Editor, screen: BoardScreen) -> None:
        self._editor = editor
        self._screen = screen

    @property
    def count(self) -> str:
        return plural(len(self._editor.doubtful), "doubtful cell")

    def action_next_doubt(self) -> None:
        cells, cursor = sorted(self._editor.doubtful), self._editor.cursor
        if not cells:
            raise EditError("No cell is in doubt.")
        self._editor.go_to(next((cell for cell in cells if cell > cursor), cells[0]))

    def action_confirm(self) -> None:
        editor = self._editor
        if editor.cursor not in editor.doubtful:
            raise EditError("This cell is not in doubt.")
        editor.put(editor.shown.at(editor.cursor))
        if editor.doubtful:
            self.action_next_doubt()

    def overlay(self) -> dict[Cell, Face]:
        seen_at = self._editor.shown.at
        return {cell: Face(FaceKind.DOUBTFUL, letter=seen_at(cell)) for cell in self._editor.doubtful}

    def news(self) -> Note | None:
        editor, key = self._editor, self._screen.keymap.key
        if editor.cursor not in editor.doubtful or editor.supposed:
            return None
        seen = editor.shown.at(editor.cursor)
        text = (
            f"Is this cell {_READ_AS.get(seen, f'a {seen}')} in the picture? Press {key('confirm')} if so, "
            f"or type what it is. The answers rest on {self.count}."
        )
        ways = f"0 to 8 is a number, {key('flag')} a flag, and {key('cover')} a covered cell."
        return Note(text, banner="Check", onward=ways)

    def qualified(self, note: Note) -> Note:
        """The note, saying first what it rests on."""
        if not self._editor.doubtful:
            return note
        return replace(note, banner=note.banner or "Unchecked", aside=f"Rests on {self.count}")
