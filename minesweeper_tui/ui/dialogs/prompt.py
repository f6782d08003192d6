"""Asks for one line of text."""

from collections.abc import Callable
from typing import TypeVar

from ...engine.errors import MinesweeperError
from ..look.look import Look
from ..old.pens import BAD, GOOD
from ..old.widgets.parts import chip
from ..old.widgets.text import Block, Span, flow, wrap
from ..old.widgets.text_field import TextField
from .popover import Popover

T = TypeVar("T")


class Prompt(Popover[T]):
    """It closes with what `accept` makes of the answer.

    If that raises a `MinesweeperError`, the prompt stays and shows why. It also stays under a popover
    that `accept` opens.
    """

    WIDTH = 60

    def __init__(
        self, look: Look, heading: str, question: str, value: str, verb: str, accept: Callable[[str], T]
    ) -> None:
        super().__init__(look)
        self.heading = heading
        self._verb = verb
        self._question = question
        self._accept = accept
        self._field = TextField(value)
        self._field.select_all()
        self._error = ""

    @property
    def typing(self) -> bool:
        return True

    def note(self) -> str:
        return f"Enter to {self._verb.lower()}"

    def body(self, width: int) -> Block:
        question = [[], *wrap(self._question, width), []]
        error = wrap(self._error, width, BAD)
        self.focus_line = range(len(question), len(question) + 1 + len(error))
        buttons = [[Span(f"  {self._verb}  ", GOOD.banner, self._submit)], [chip("Back", click=self.close)]]
        return [*question, self._field.spans(width, focused=True), *error, [], *flow(buttons, width), []]

    def take_key(self, key: str) -> None:
        if key == "enter":
            self._submit()
        elif self._field.take_key(key):
            self._error = ""
        else:
            super().take_key(key)

    def take_paste(self, text: str) -> None:
        self._field.paste(text)
        self._error = ""

    def _submit(self) -> None:
        try:
            self.close(self._accept(self._field.value.strip()))
        except MinesweeperError as error:
            self._error = str(error)
