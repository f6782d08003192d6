"""Copying and saving the position, as text that reads back."""

from pathlib import Path

from ...engine.errors import MinesweeperError
from ...formats.decoding import quoted_path
from ...formats.text.position_text import write as position_as_text
from ...store.user_files import write_user_file
from ..dialogs.code import CodeDialog
from ..dialogs.files import SaveFile
from ..look.tones import GOOD
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..widgets.note import Note
from .editor import Editor

_WHERE = "Name a file for this position. Open it again from the menu, or with: minesweeper-tui open FILE"


class SaveError(MinesweeperError):
    """The file was not written, and whatever had its name is as it was."""


class Exporting(Feature):
    def __init__(self, editor: Editor, screen: BoardScreen) -> None:
        self._editor = editor
        self._screen = screen
        self._name = "position.txt"

    def action_copy(self) -> None:
        screen, text = self._screen, position_as_text(self._editor.shown)
        too_long = f"This position is too long to copy. Save it to a file with {screen.keymap.key('save')}."
        screen.app.push_screen(CodeDialog(text, "Position", too_long))

    def action_save(self) -> None:
        self._screen.app.push_screen(SaveFile("Save", _WHERE, self._name, self._write))

    def _write(self, path: Path) -> None:
        save_text(position_as_text(self._editor.shown), path)
        self._name = str(path)
        self._screen.tell(Note(f"The position is in {quoted_path(str(path.resolve()))}.", GOOD, "Saved"))


def save_text(text: str, path: Path) -> None:
    """The file appears whole or not at all."""
    try:
        write_user_file(path, [text.encode()])
    except OSError as error:
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
        raise SaveError(f"That file cannot be written: {cause}.") from None
