"""Copying and saving the position, as text that reads back."""

from functools import partial

from ...formats.decoding import quoted_path
from ...formats.position_text import write as position_as_text
from ..dialogs.code import CodeDialog
from ..dialogs.confirm import Confirm
from ..dialogs.prompt import Prompt
from ..old.pens import BAD, GOOD
from ..old.screen.base import BoardScreen
from ..old.screen.feature import Feature
from ..old.widgets.message import Message
from .editor import Editor
from .files import NameTakenError, SaveError, save_text

_WHERE = "Name a file for this position. Open it again from the menu, or with: minesweeper-tui open FILE"


class Exporting(Feature):
    def __init__(self, editor: Editor, screen: BoardScreen) -> None:
        self._editor = editor
        self._screen = screen
        self._name = "position.txt"

    def action_copy(self) -> None:
        screen, text = self._screen, position_as_text(self._editor.shown)
        too_long = f"This position is too long to copy. Save it to a file with {screen.keymap.key('save')}."
        screen.app.push_screen(CodeDialog(screen.look, text, "Position", too_long))

    def action_save(self) -> None:
        screen = self._screen
        screen.app.push_screen(Prompt("Save", _WHERE, self._name, "Save", self._save_as))

    def _save_as(self, name: str) -> None:
        self._name = name.strip("'\"")  # A file dropped on a terminal arrives in quotes.
        try:
            self._write(overwrite=False)
        except NameTakenError as error:
            app, prompt = self._screen.app, self._screen.app.screen
            assert isinstance(prompt, Prompt)
            question = Confirm("Save", f"{error} Replace it?", "Replace")
            app.push_screen(question, partial(self._answered, prompt))

    def _answered(self, prompt: Prompt[None], agreed: bool | None) -> None:
        """A no goes back to the prompt, for another name."""
        if agreed:
            prompt.close()
            try:
                self._write(overwrite=True)
            except SaveError as error:
                self._screen.tell(Message(str(error), BAD))
            self._screen.catch_up()

    def _write(self, overwrite: bool) -> None:
        path = save_text(position_as_text(self._editor.shown), self._name, overwrite)
        self._screen.tell(Message(f"The position is in {quoted_path(str(path))}.", GOOD, "Saved"))
