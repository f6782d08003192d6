"""The buttons that move through the game, on either side of its timeline."""

from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Label

from ..actions import Keymap
from ..widgets.action_button import ActionButton
from ..widgets.label import LiveLabel
from .playback import Playback
from .timeline import TimelineBar
from .views.view import View


class Transport(Horizontal):
    def __init__(self, playback: Playback, keymap: Keymap) -> None:
        super().__init__()
        self._playback = playback
        self._keymap = keymap
        self._play = ActionButton("Play", "play", keymap)
        self._speed = LiveLabel(id="speed")
        self.timeline = TimelineBar(playback.review)

    def compose(self) -> ComposeResult:
        keymap = self._keymap
        with Vertical(id="steps"):
            yield Label("Pace", id="pace").with_tooltip("The chart shows how fast the board was being solved")
            with HorizontalGroup():
                yield ActionButton("|←", "start", keymap)
                yield ActionButton("←", "backward", keymap)
                yield self._play
                yield ActionButton("→", "forward", keymap)
                yield ActionButton("→|", "end", keymap)
        yield self.timeline
        with Vertical(id="speeds"), HorizontalGroup():
            yield ActionButton("-", "slower", keymap)
            yield self._speed
            yield ActionButton("+", "faster", keymap)

    def show(self, lines: int, view: View) -> None:
        playback = self._playback
        self.styles.height = lines
        self.set_class(lines == 1, "-flat")
        self._play.label = Content("Pause" if view.playing else "Play")
        self._speed.show(f"{playback.speed:g}x")
        self.timeline.show(playback.time_ms, view.stops)
