"""A whole board and its frame, which repaints only the cells that changed."""

from collections.abc import Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import NULL_SIZE, Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from ...engine.grid import Cell
from ..kept_lines import KeptLines
from ..look.look import Look
from ..look.tones import ACCENT, FAINT, MUTED, TEXT, Tone
from .painter import paint
from .scene import Face, PositionScene, Scene
from .viewport import SCALES, Scale, Viewport

_WHEEL = {
    events.MouseScrollUp: (-3, 0),
    events.MouseScrollDown: (3, 0),
    events.MouseScrollLeft: (0, -3),
    events.MouseScrollRight: (0, 3),
}


class BoardView(KeptLines):
    """Its frame's lower and right edges are its scroll bars, since a stock one would move the cells."""

    class Scrolled(Message):
        """The mouse has scrolled the board."""

    def __init__(self) -> None:
        super().__init__()
        self._look = Look()
        self._room, self._scale, self._framed = NULL_SIZE, SCALES[0], False
        self._frame_tone = FAINT
        self._caption = ""
        self._faces: dict[int, list[Face]] = {}
        self._stale = True
        self._dragging: str | None = None
        """The axis whose scroll bar is held."""
        self.scene: Scene | PositionScene | None = None
        self.cursor: Cell | None = None
        self.viewport: Viewport | None = None

    def fit(self, size: Size, scale: Scale, framed: bool) -> None:
        """Set the view's size and its cells'. They take effect with the next `show`."""
        if (size, scale, framed) != (self._room, self._scale, self._framed):
            self._room, self._scale, self._framed, self._stale = size, scale, framed, True
            self.styles.width, self.styles.height = size

    def show(
        self,
        look: Look,
        scene: Scene | PositionScene,
        cursor: Cell | None,
        follow: bool = True,
        frame: Tone = FAINT,
    ) -> None:
        """With `follow`, scroll if the cursor has moved near the edge of the view."""
        old_scene, old_cursor = self.scene, self.cursor
        self.scene, self.cursor = scene, cursor
        if self._stale or look is not self._look or old_scene is None or old_scene.grid != scene.grid:
            self._look = look
            self._refit(scene)
        elif scene != old_scene:
            self._repaint_changes(scene, old_scene)
        if frame != self._frame_tone:
            self._frame_tone = frame
            self.refresh()
        if cursor != old_cursor:
            self._repaint([(row, col, col) for row, col in filter(None, (old_cursor, cursor))])
            if follow:
                self.reveal(cursor)

    @property
    def cursor_line(self) -> int | None:
        """The line of the screen that the cursor is on, if it is in view."""
        if self.viewport and self.cursor and self.cursor[0] in self.viewport.rows.shown:
            return self.region.y + self.viewport.rows.offset_of(self.cursor[0])
        return None

    def label(self, captions: Sequence[str]) -> None:
        """Write the first of these that fits in the frame's lower edge."""
        caption = next((f" {each} " for each in captions if len(each) + 5 <= self._room.width), "")
        if caption != self._caption:
            self._caption = caption
            self.refresh(Region(0, self._room.height - 1, self._room.width, 1))

    def reveal(self, cell: Cell | None) -> None:
        if self.viewport and cell:
            self._move_to(self.viewport.following(cell))

    def cell_at(self, point: Offset) -> Cell | None:
        """The cell at a point of the screen."""
        if self.viewport is None or not self.region.contains_point(point):
            return None
        return self.viewport.cell_at(*(point - self.region.offset))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MouseEvent) and self.viewport and self._scroll(event, self.viewport):
            self.post_message(self.Scrolled())
        else:
            await super().on_event(event)

    def all_lines(self, whole: Region) -> list[Strip]:
        """It has no border, padding or tint, so it spares each scroll Textual's work on those."""
        return [self.filtered(self.render_line(y)) for y in whole.line_range]

    def render_line(self, y: int) -> Strip:
        return Strip(self._segments(y), self._room.width)

    def _scroll(self, event: events.MouseEvent, view: Viewport) -> bool:
        """By the wheel, or by dragging a scroll bar. False if the event does neither."""
        if step := _WHEEL.get(type(event)):
            rows, cols = step
            if rows and (event.shift or event.ctrl or not view.rows.scrolls):
                rows, cols = 0, rows
            self._move_to(view.scrolled_to(view.rows.first + rows, view.cols.first + cols))
            return True
        if isinstance(event, events.MouseDown) and self._framed:
            on_right, on_foot = event.x == self._room.width - 1, event.y == self._room.height - 1
            self._dragging = "rows" if on_right and view.rows.scrolls else None
            self._dragging = "cols" if on_foot and view.cols.scrolls else self._dragging
            self.capture_mouse(self._dragging is not None)
        if self._dragging is None:
            return False
        if isinstance(event, events.MouseUp):
            self._dragging = None
            self.release_mouse()
        elif self._dragging == "rows":
            self._move_to(view._replace(rows=view.rows.dragged_to(event.y)))
        else:
            self._move_to(view._replace(cols=view.cols.dragged_to(event.x)))
        return True

    def _segments(self, y: int) -> list[Segment]:
        view, look, (width, height), framed = self.viewport, self._look, self._room, self._framed
        blank = look.on_background(TEXT)
        if view is None or self.scene is None:
            return [Segment(" " * width, blank)]
        edge, thumb = look.on_background(self._frame_tone), look.on_background(ACCENT)
        if framed and y == 0:
            return [Segment(f"╭{'─' * (width - 2)}╮", edge)]
        if framed and y == height - 1 and self._caption:
            rule = Segment("╰".ljust(width - 2 - len(self._caption), "─"), edge)
            return [rule, Segment(self._caption, look.on_background(MUTED)), Segment("─╯", edge)]
        if framed and y == height - 1:
            part = view.cols.thumb()
            before, after = "─" * (part.start + 1), "─" * (width - 3 - part.stop)
            return [Segment(f"╰{before}", edge), Segment("━" * len(part), thumb), Segment(f"{after}╯", edge)]
        row = view.rows.cell_at(y)
        if row is None:
            return [Segment(" " * width, blank)]
        line, scale, cursor = y - view.rows.offset_of(row), view.scale, self.cursor
        if row not in self._faces:
            self._faces[row] = self.scene.faces(row, view.cols.shown)
        segments = [Segment("│ ", edge)] if framed else []
        for col, face in enumerate(self._faces[row], view.cols.first):
            segments += paint(look, face, (row + col) & 1, (row, col) == cursor, scale)[line]
        length = view.cols.offset_of(view.cols.shown.stop)
        if not framed:
            return Segment.adjust_line_length(segments, width, blank)
        pad = " " * (width - length - 1)
        on_thumb = y - view.rows.margin in view.rows.thumb()
        return [*segments, Segment(f"{pad}┃", thumb) if on_thumb else Segment(f"{pad}│", edge)]

    def _refit(self, scene: Scene | PositionScene) -> None:
        old, view = self.viewport, Viewport.of(scene.grid, self._room, self._scale, self._framed)
        self.viewport = view.scrolled_to(old.rows.first, old.cols.first) if old else view
        self._stale = False
        self._faces.clear()
        self.refresh()
        self.reveal(self.cursor)

    def _move_to(self, viewport: Viewport) -> None:
        if viewport != self.viewport:
            self.viewport = viewport
            self._faces.clear()
            self.refresh()

    def _repaint_changes(self, scene: Scene | PositionScene, before: Scene | PositionScene) -> None:
        if self.viewport is None:
            return
        cols, runs = self.viewport.cols.shown, []
        for row in self._faces.keys() & scene.rows_unlike(before, self.viewport.rows.shown):
            old = self._faces[row]
            new = self._faces[row] = scene.faces(row, cols)
            if new != old:
                changed = [col for col, was, now in zip(cols, old, new, strict=True) if was != now]
                runs.append((row, changed[0], changed[-1]))
        self._repaint(runs)

    def _repaint(self, runs: Sequence[tuple[int, int, int]]) -> None:
        """Each run is a row, and its first and last column."""
        if self.viewport is None:
            return
        rows, cols = self.viewport
        regions = [
            Region(cols.offset_of(first), rows.offset_of(row), (last - first + 1) * cols.step, rows.step)
            for row, first, last in runs
            if row in rows.shown
        ]
        if regions := [part for each in regions if (part := each.intersection(self._room.region))]:
            self.refresh(*regions)
