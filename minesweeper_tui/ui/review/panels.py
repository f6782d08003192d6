"""The panels that follow the playback, whether they stand beside the board or below it."""

from textual.geometry import Size

from .figures import FiguresPanel
from .moment_list import MomentList
from .playback import Playback


class Panels:
    """To add one, write a widget with `follow(playback, room)` and list it here, the most needed first."""

    def __init__(self) -> None:
        self.moments = MomentList()
        self.figures = FiguresPanel()
        self.widgets = (self.moments, self.figures)

    def follow(self, playback: Playback, room: Size) -> None:
        """`room` is the most that one panel may take."""
        for widget in self.widgets:
            widget.follow(playback, room)
