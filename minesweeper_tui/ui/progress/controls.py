"""What the mouse uses on the progress screen. Each control carries out an action that also has a key."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, ProgressBar

from ..actions import Keymap
from ..look.tones import ACCENT, MUTED, TEXT
from ..widgets.label import LiveLabel
from ..widgets.text import link, toned


class ActionButton(Button, can_focus=False):
    """It names its key, so it needs no focus."""

    def __init__(self, keymap: Keymap, action: str, text: str = "") -> None:
        super().__init__(action=f"screen.perform('{action}')", compact=True, classes=f"-{action}")
        self.active_effect_duration = 0  # Or a quick second click would be lost.
        self._key, self._text = keymap.key(action), ""
        self.show(text)

    def show(self, text: str, in_force: bool = False) -> None:
        if text != self._text:
            self._text, self.label = text, Content.assemble((self._key, f"bold {ACCENT}"), f" {text}")
            self.refresh(layout=True)
        self.set_class(in_force, "-in-force")


def chooser(value: str, previous: str, following: str) -> Content:
    """A value between two arrows, which carry out these actions."""
    forward = toned(value, TEXT, bold=True) + toned(" › ", MUTED)
    return link(toned(" ‹ ", MUTED), previous) + link(forward, following)


class Notice(VerticalScroll, can_focus=False):
    """It stands in the middle of a page that has nothing to show yet."""

    def __init__(self, keymap: Keymap) -> None:
        super().__init__(classes="framed")
        self._text = LiveLabel()
        self._bar = ProgressBar(1, show_eta=False)
        self._buttons = HorizontalGroup(
            ActionButton(keymap, "back", "Play a game"), ActionButton(keymap, "import", "Import replays")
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
