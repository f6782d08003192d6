"""What a view gives the review's screen, which has one board, note, list, panel and timeline for them all."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size

from ....engine.grid import Cell
from ...board.scene import Scene
from ...screens.board_screen import BoardScreen
from ...screens.feature import Feature
from ...widgets.note import Note
from ...widgets.panel import Row
from ..marks import Mark
from ..playback import Playback


class Stop(NamedTuple):
    """A place in the game that a view lists, and marks on the timeline."""

    turn: int
    time_ms: int
    mark: Mark
    words: str
    weight: int
    """Where marks meet on the timeline, the heaviest shows. One of weight 0 is only listed."""


class View(Feature):
    """Only the view in front is a feature of the screen, so its work starts when someone looks."""

    NAME: str
    LIST_TITLE: str
    FOOTER: tuple[str, ...]
    GLOSSARY = Content()
    """The tooltip of the panel."""
    SECOND_BOARD = False
    """Its panel would like room for a whole board."""

    def __init__(self, playback: Playback, screen: BoardScreen) -> None:
        self.playback = playback
        self.screen = screen
        self.stops: Sequence[Stop] = ()
        """In order of play. The list and the timeline are drawn anew when this is another object."""

    @property
    def reached(self) -> int:
        """How many stops the playback has come to. The last of them is highlighted."""
        return bisect_right(self.stops, self.playback.index, key=lambda stop: stop.turn)

    @property
    def at_stop(self) -> bool:
        return bool(self.reached) and self.stops[self.reached - 1].turn == self.playback.index

    @property
    def playing(self) -> bool:
        return self.playback.playing

    @property
    def footer(self) -> Sequence[str]:
        return self.FOOTER

    @property
    def cursor(self) -> Cell | None:
        return self.playback.cell

    @property
    def pointed_at(self) -> Cell | None:
        """A cell to scroll to, besides the cursor."""
        return None

    def choose(self, stop: int) -> None:
        self.playback.go_to(self.stops[stop].turn)

    def go_to_next(self, step: int, mistakes: bool) -> None:
        """To the next or the previous stop, or one of those that are `mistakes`, round the ends."""
        raise NotImplementedError

    def choose_next(self, stops: Sequence[int], step: int) -> None:
        """The nearest of these stops that way, round the ends."""
        here, ordered = self.reached - (1 if self.at_stop else 0.5), stops[::step]
        self.choose(next((at for at in ordered if (at - here) * step > 0), ordered[0]))

    def action_moment(self) -> None:
        self.go_to_next(1, mistakes=False)

    def action_last_moment(self) -> None:
        self.go_to_next(-1, mistakes=False)

    def action_mistake(self) -> None:
        self.go_to_next(1, mistakes=True)

    def action_last_mistake(self) -> None:
        self.go_to_next(-1, mistakes=True)

    def panel(self, room: Size) -> tuple[str, Sequence[Row]]:
        """A title, and rows for that room. It is asked first, and with no room if there is no panel."""
        raise NotImplementedError

    def line(self, width: int) -> Content:
        """The best of the panel, for a screen that has no room for one."""
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def captions(self) -> Sequence[str]:
        """Words for the board's frame, longest first."""
        return ()

    def note(self) -> Note:
        raise NotImplementedError
