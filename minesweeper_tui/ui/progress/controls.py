"""What the mouse uses on the progress screen. Each control carries out an action that also has a key."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import ProgressBar

from ..actions import Keymap
from ..look.tones import MUTED, TEXT
from ..widgets.action_button import KeyButton
from ..widgets.label import LiveLabel
from ..widgets.text import link, toned


def chooser(value: str, previous: str, following: str) -> Content:
    """A value between two arrows, which carry out these actions."""
    forward = toned(value, TEXT, bold=True) + toned(" › ", MUTED)
    return link(toned(" ‹ ", MUTED), previous) + link(forward, following)


class Notice(VerticalScroll, can_focus=False):
    """A message in the middle of a page that has nothing to show yet."""

    def __init__(self, keymap: Keymap) -> None:
        super().__init__(classes="framed")
        self._text = LiveLabel()
        self._bar = ProgressBar(1, show_eta=False)
        self._buttons = HorizontalGroup(
            KeyButton("Play a game", "back", keymap), KeyButton("Import replays", "import", keymap)
        )

    def compose(self) -> ComposeResult:
        yield from (self._text, self._bar, self._buttons)

    def show(
        self, title: str, text: Content, invites: bool = False, progress: tuple[int, int] | None = None
    ) -> None:
        self.border_title = Content(title)
        self._text.show(text)
        self._buttons.display, self._bar.display = invites, progress is not None
        done, total = progress or (0, 1)
        self._bar.update(progress=done, total=total)
