"""What the screens that show a board have in common."""

from collections.abc import Sequence

from textual import events
from textual.geometry import NULL_REGION, Region

from ....engine.grid import Cell, Grid
from ...actions import Keymap
from ...board.scene import Face
from ...board.viewport import NAMED_SCALES, SCALES, Scale
from ...look.look import Look
from ..board.placed import Placed
from ..board.view import BoardView
from ..pens import FAINT, MUTED
from ..widgets.lines import Lines
from ..widgets.message import Message, above_board, in_panel
from ..widgets.parts import FRAME_HEIGHT, FRAME_WIDTH, frame
from ..widgets.text import Block, Line
from .arrangement import Arrangement, Needs, arrange
from .page import Page


class BoardScreen(Page):
    """Its `draw` calls `place_board`, and then fills the view, message, panel, status and bars."""

    NEEDS = Needs()

    def __init__(self, keymap: Keymap, look: Look) -> None:
        super().__init__(keymap, look)
        self.view = BoardView(look)
        self.message = Lines(look, above=True)
        self.panel = Lines(look)
        self.status = Lines(look)
        self._zoomed: tuple[str, Scale | None] | None = None
        """A cell size picked on this screen, which holds until the setting that it overrode changes."""
        self._told: Message | None = None
        self._drawn: tuple[object, ...] = ()

    @property
    def grid(self) -> Grid:
        raise NotImplementedError

    @property
    def arrangement(self) -> Arrangement:
        overrides = self._zoomed is not None and self._zoomed[0] == self.look.cell_size
        scale = self._zoomed[1] if self._zoomed and overrides else NAMED_SCALES[self.look.cell_size]
        return arrange(self.app.size, self.grid, scale, self.NEEDS)

    def parts(self) -> Sequence[Placed]:
        return (self.header, self.view, self.panel, self.status, self.footer, self.message)

    def overlay(self) -> dict[Cell, Face]:
        faces: dict[Cell, Face] = {}
        for feature in reversed(self.features):
            faces.update(feature.overlay())
        return faces

    def tell(self, message: Message | None) -> None:
        """Say this in place of the screen's own message, until the next action or click."""
        self._told = message

    def carry_out(self, action: str) -> None:
        self._told = None
        super().carry_out(action)

    def take_mouse(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown):
            self._told = None
        self.view.take_wheel(event)
        super().take_mouse(event)

    def cell_under(self, event: events.MouseEvent) -> Cell | None:
        """None where a long message covers the board."""
        point = event.screen_offset
        return None if self.message.area.contains_point(point) else self.view.cell_at(point)

    def place_board(self) -> Arrangement:
        places = self.arrangement
        self.view.fit(places.board, places.scale, places.framed)
        self.status.place(places.status)
        return places

    def show_message(
        self, message: Message, title: str = "", panels: Sequence[Block] = (), panel: Region | None = None
    ) -> None:
        """Say something, and fill the side panel if there is one.

        `panels` are frames as wide as it. They go below the message, and give way to a long one, last first.
        `panel` is the part of the side panel that is free, if not all of it.
        """
        message = self._told or message
        places = self.arrangement if panel is None else self.arrangement._replace(panel=panel)
        hides = self.message.area.overlaps(places.board) and self.view.cursor_line
        if (drawn := (message, title, panels, places, self.look, hides)) == self._drawn:
            return
        self._drawn = drawn
        width, height = places.panel.size
        body = in_panel(message, width - FRAME_WIDTH) if places.panel and not places.message else None
        if body and panels and len(body) + FRAME_HEIGHT + len(panels[0]) > height:
            brief = in_panel(message._replace(onward=""), width - FRAME_WIDTH)
            if len(brief) + FRAME_HEIGHT + len(panels[0]) <= height or len(body) + FRAME_HEIGHT > height:
                body = brief
        if body is None or len(body) + FRAME_HEIGHT > height:
            self._show_above(message, places.message or self._spare_lines(places))
            body = None
        else:
            self.message.place(NULL_REGION)
        kept, room = list(panels), height - (0 if body is None else len(body) + FRAME_HEIGHT)
        while sum(map(len, kept)) > max(room, 0):
            kept.pop()
        lines: list[Line] = [line for panel in kept for line in panel]
        if body is not None:
            pen = message.pen if message.banner and message.pen != MUTED else FAINT
            lines = [*frame(title, body, width, height - len(lines), pen), *lines]
        self.panel.place(places.panel)
        self.panel.show(self.look, *lines)

    def action_larger(self) -> None:
        self._zoom(1)

    def action_smaller(self) -> None:
        self._zoom(-1)

    def _show_above(self, message: Message, area: Region) -> None:
        """A message too long for its lines takes the spare ones above, and then lies over the board.

        It goes to the foot of the screen rather than hide the cursor.
        """
        lines = above_board(message, area.width, area.height)
        top, cursor_line = max(area.bottom - len(lines), 1), self.view.cursor_line
        if cursor_line is not None and top + len(lines) > cursor_line:
            top = max(self.app.size.height - len(lines), 1)
        self.message.place(Region(area.x, top, area.width, len(lines)))
        self.message.show(self.look, *lines)

    def _spare_lines(self, places: Arrangement) -> Region:
        """Above a board whose messages usually go in the panel."""
        return Region(places.board.x, 1, places.board.width, max(places.board.y - 1, 0))

    def _zoom(self, step: int) -> None:
        """Coming back to the best fit makes the size automatic again."""
        scale = SCALES[min(max(SCALES.index(self.arrangement.scale) + step, 0), len(SCALES) - 1)]
        automatic = arrange(self.app.size, self.grid, None, self.NEEDS).scale
        self._zoomed = self.look.cell_size, None if scale == automatic else scale
