"""A whole board and its frame, which repaints only the cells that changed."""

from collections.abc import Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region

from ....engine.grid import Cell
from ...board.painter import paint
from ...board.scene import Face, PositionScene, Scene
from ...board.viewport import SCALES, Scale, Viewport
from ...look.look import Look
from ..pens import ACCENT, FAINT, MUTED, TEXT, Pen, text_style
from .placed import Placed

_WHEEL = {
    events.MouseScrollUp: (-3, 0),
    events.MouseScrollDown: (3, 0),
    events.MouseScrollLeft: (0, -3),
    events.MouseScrollRight: (0, 3),
}


class BoardView(Placed):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._fitting = (SCALES[0], False)
        """The scale, and whether there is a frame."""
        self._frame_pen = FAINT
        self._caption = ""
        self._faces: dict[int, list[Face]] = {}
        self._stale = True
        self.scene: Scene | PositionScene | None = None
        self.cursor: Cell | None = None
        self.viewport: Viewport | None = None

    def fit(self, area: Region, scale: Scale, framed: bool) -> None:
        """It takes effect with the next `show`."""
        if area != self.area or (scale, framed) != self._fitting:
            self.place(area)
            self._fitting, self._stale = (scale, framed), True

    def show(
        self,
        look: Look,
        scene: Scene | PositionScene,
        cursor: Cell | None,
        follow: bool = True,
        frame: Pen = FAINT,
    ) -> None:
        """With `follow`, scroll if the cursor has moved near the edge of the view."""
        old_scene, old_cursor = self.scene, self.cursor
        self.scene, self.cursor = scene, cursor
        if self._stale or look is not self._look or old_scene is None or old_scene.grid != scene.grid:
            self._look = look
            self._refit(scene)
        elif scene != old_scene:
            self._repaint_changes(scene, old_scene)
        if frame != self._frame_pen:
            self._frame_pen = frame
            self.repaint()
        if cursor != old_cursor:
            for cell in filter(None, (old_cursor, cursor)):
                self._repaint_cells(cell[0], cell[1], cell[1])
            if follow:
                self.reveal(cursor)

    @property
    def cursor_line(self) -> int | None:
        """On the screen, if the cursor is in view."""
        if self.viewport and self.cursor and self.cursor[0] in self.viewport.rows.shown:
            return self.area.y + self.viewport.rows.offset_of(self.cursor[0])
        return None

    def label(self, captions: Sequence[str]) -> None:
        """Write the first of these that fits in the frame's lower edge."""
        caption = next((f" {each} " for each in captions if len(each) + 5 <= self.area.width), "")
        if caption != self._caption:
            self._caption = caption
            self.repaint(Region(0, self.area.height - 1, self.area.width, 1))

    def reveal(self, cell: Cell | None) -> None:
        if self.viewport and cell:
            self._move_to(self.viewport.following(cell))

    def take_wheel(self, event: events.MouseEvent) -> None:
        rows, cols = _WHEEL.get(type(event), (0, 0))
        if (view := self.viewport) and (rows or cols):
            if rows and (event.shift or event.ctrl or not view.rows.scrolls):
                rows, cols = 0, rows
            self._move_to(view.scrolled_to(view.rows.first + rows, view.cols.first + cols))

    def cell_at(self, point: Offset) -> Cell | None:
        """The cell at a point of the screen."""
        if self.viewport is None or not self.area.contains_point(point):
            return None
        return self.viewport.cell_at(*(point - self.area.offset))

    def render_line(self, y: int) -> list[Segment]:
        view, look, (width, height), framed = self.viewport, self._look, self.area.size, self._fitting[1]
        blank = text_style(look, TEXT)
        if view is None or self.scene is None:
            return [Segment(" " * width, blank)]
        edge, thumb = text_style(look, self._frame_pen), text_style(look, ACCENT)
        if framed and y == 0:
            return [Segment(f"╭{'─' * (width - 2)}╮", edge)]
        if framed and y == height - 1 and self._caption:
            rule = Segment("╰".ljust(width - 2 - len(self._caption), "─"), edge)
            return [rule, Segment(self._caption, text_style(look, MUTED)), Segment("─╯", edge)]
        if framed and y == height - 1:  # The lower and right edges are the scroll bars too.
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
        old, view = self.viewport, Viewport.of(scene.grid, self.area.size, *self._fitting)
        self.viewport = view.scrolled_to(old.rows.first, old.cols.first) if old else view
        self._stale = False
        self._faces.clear()
        self.repaint()
        self.reveal(self.cursor)

    def _move_to(self, viewport: Viewport) -> None:
        if viewport != self.viewport:
            self.viewport = viewport
            self._faces.clear()
            self.repaint()

    def _repaint_changes(self, scene: Scene | PositionScene, before: Scene | PositionScene) -> None:
        if self.viewport is None:
            return
        cols = self.viewport.cols.shown
        for row in self._faces.keys() & scene.rows_unlike(before, self.viewport.rows.shown):
            old = self._faces[row]
            new = self._faces[row] = scene.faces(row, cols)
            if new != old:
                changed = [col for col, was, now in zip(cols, old, new, strict=True) if was != now]
                self._repaint_cells(row, changed[0], changed[-1])

    def _repaint_cells(self, row: int, first_col: int, last_col: int) -> None:
        if (view := self.viewport) and row in view.rows.shown:
            width = (last_col - first_col + 1) * view.cols.step
            region = Region(view.cols.offset_of(first_col), view.rows.offset_of(row), width, view.rows.step)
            self.repaint(region)
