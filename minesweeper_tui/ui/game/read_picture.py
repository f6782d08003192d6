"""Waits while a worker reads a screenshot."""

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from ...engine.errors import MinesweeperError
from ...formats.values import Picture, PicturedPosition
from ...play.pictures import read_clipboard, read_picture
from ..dialogs.dialog import Dialog
from ..screens.jobs import Jobs


class ReadPicture(Dialog[PicturedPosition]):
    """Reads a picture, or given `None` the clipboard. It closes with the position, or shows the error."""

    AUTO_FOCUS = "Button"

    def __init__(self, picture: Picture | None) -> None:
        super().__init__("Screenshot")
        self.jobs: Jobs = Jobs(lambda: self.call_later(self._deliver))
        self._picture = picture
        self._message = Static("Looking for the board in the picture…")

    def body(self) -> ComposeResult:
        yield self._message
        with HorizontalGroup(classes="buttons"):
            yield Button("Back", action="screen.close", compact=True)

    def on_mount(self) -> None:
        work = (read_picture, self._picture) if self._picture else (read_clipboard,)
        self.jobs.new().start(*work, done=self.close, failed=self._failed, slow=True)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.call_later(self._deliver)

    def on_paste(self, event: events.Paste) -> None:
        """Another file is dropped, as the error may have asked. It goes to the board underneath."""
        self.close()
        self.app.post_message(events.Paste(event.text))

    def on_unmount(self) -> None:
        self.jobs.cancel_all()

    def _deliver(self) -> None:
        if self.app.screen is self:  # It cannot close under another screen, so the answer waits.
            self.jobs.deliver()

    def _failed(self, error: MinesweeperError) -> None:
        self._message.add_class("error").update(Content(str(error)))
