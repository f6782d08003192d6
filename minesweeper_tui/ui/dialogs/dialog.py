"""A frame in the middle of the screen, over whatever was shown."""

from pathlib import Path
from typing import TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen

from ..base_app import BaseApp
from ..widgets.text import on_click

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """A subclass gives `body`. Esc, or a click outside, closes it with None.

    The app turns the keys that move in the game into arrows here, unless a field has the focus.
    """

    CSS_PATH = Path(__file__).with_name("dialogs.tcss")
    BINDINGS = [Binding("escape", "close", "Close")]

    app = getters.app(BaseApp)

    def __init__(self, heading: str, note: str = "") -> None:
        """`note` goes on the lower edge."""
        super().__init__()
        self.heading = heading
        self.frame = VerticalScroll(id="dialog", classes="framed", can_focus=False)
        self.frame.border_title = Content(heading)
        closes = on_click(Content("Esc closes"), "screen.close")
        self.frame.border_subtitle = Content.assemble(note and f"{note} · ", closes)

    def compose(self) -> ComposeResult:
        # Textual applies breakpoints after the first layout, which would show a wrong frame and restyle all.
        points = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for room, breakpoints in zip(self.app.size, points, strict=True):
            if breakpoints:
                self.add_class(max(each for each in breakpoints if each[0] <= room)[1])
        with self.frame:
            yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def close(self, result: T | None = None) -> None:
        if self.app.screen is self:
            self.dismiss(result)

    def action_close(self, result: T | None = None) -> None:
        self.close(result)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They are up to date, even after a change of theme.

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.close()
