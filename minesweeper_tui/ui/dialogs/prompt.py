"""Asks for one line of text."""

from collections.abc import Callable
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Input, Static

from ...engine.errors import MinesweeperError
from .dialog import Dialog

T = TypeVar("T")


class Prompt(Dialog[T]):
    """It closes with what `accept` makes of the answer.

    If that raises a `MinesweeperError`, the prompt stays and shows why. It also stays under a dialog
    that `accept` opens.
    """

    AUTO_FOCUS = "Input"

    def __init__(
        self, heading: str, question: str, value: str, verb: str, accept: Callable[[str], T]
    ) -> None:
        super().__init__(heading)
        self._question, self._verb, self._accept = question, verb, accept
        self.field = Input(value, compact=True)
        self._error = Static(classes="error")

    def body(self) -> ComposeResult:
        yield Static(Content(self._question))
        yield self.field
        yield self._error
        yield from self.below_field()
        with HorizontalGroup(classes="buttons"):
            yield Button(Content(self._verb), "primary", id="submit", compact=True)
            yield Button("Back", action="screen.close", compact=True)

    def below_field(self) -> ComposeResult:
        yield from ()

    def answer(self, text: str) -> None:
        try:
            self.close(self._accept(text.strip()))
        except MinesweeperError as error:
            self.complain(error)

    def complain(self, error: MinesweeperError) -> None:
        self._error.update(Content(str(error)))
        self.call_after_refresh(self._error.scroll_visible, animate=False)

    @on(Input.Submitted)
    @on(Button.Pressed, "#submit")
    def _submitted(self) -> None:
        self.submit()

    def submit(self) -> None:
        self.answer(self.field.value)

    @on(Input.Changed)
    def _forget_error(self) -> None:
        if self._error.content:  # An update lays the dialog out again.
            self._error.update()
