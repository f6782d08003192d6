"""What the screens that show a board have in common."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, Vertical
from textual.content import Content

from ...engine.grid import Cell, Grid
from ..actions import Keymap
from ..board.scene import Face
from ..board.view import BoardView
from ..board.viewport import NAMED_SCALES, SCALES, Scale
from ..stepping import stepped
from ..widgets.label import LiveLabel
from ..widgets.note import Note
from ..widgets.text import first_fitting, lines_in
from .arrangement import Arrangement, Needs, arrange
from .page import Page
from .sidebar import Sidebar


class BoardScreen(Page):
    """A board, with a note above it or in the sidebar, and a status line below.

    A subclass gives `grid`, and perhaps `panels`. Its `draw` calls `fit_widgets`, fills the view, the
    panels, the status and the bars, and ends with `show_note`.
    """

    NEEDS = Needs()

    def __init__(self, keymap: Keymap) -> None:
        super().__init__(keymap)
        self.view = BoardView()
        self.sidebar = Sidebar()
        self.status = LiveLabel(id="status")
        self.step_proof: Callable[[int], None] | None = None
        """Moves through the proof that the note shows, whichever feature's it is."""
        self.pick_cell: Callable[[Cell], None] | None = None
        """Takes a click on a cell that the note names."""
        self._note_lines = Container(id="note-lines")
        self._note = LiveLabel(id="note")
        self._zoomed: tuple[str, Scale | None] | None = None
        """A cell size picked on this screen, which holds until the setting that it overrode changes."""
        self._told: Note | None = None
        self._arranged: Arrangement | None = None
        self._noted: tuple[object, ...] = ()

    def body(self) -> ComposeResult:
        with Vertical(id="table"):
            with self._note_lines:
                yield self._note
            with HorizontalGroup(id="board-row"):
                yield self.view
                with self.sidebar:
                    yield self.sidebar.note
                    yield from self.panels()
            yield from self.below()

    def panels(self) -> ComposeResult:
        """The widgets of the sidebar, under its note."""
        yield from ()

    def below(self) -> ComposeResult:
        """What goes under the board, in `NEEDS.status_lines`."""
        yield self.status

    @property
    def grid(self) -> Grid:
        raise NotImplementedError

    @property
    def needs(self) -> Needs:
        return self.NEEDS

    @property
    def arrangement(self) -> Arrangement:
        overrides = self._zoomed is not None and self._zoomed[0] == self.look.cell_size
        scale = self._zoomed[1] if self._zoomed and overrides else NAMED_SCALES[self.look.cell_size]
        return arrange(self.app.size, self.grid, scale, self.needs)

    def fit_widgets(self) -> Arrangement:
        """Give the widgets the sizes that the terminal and the board call for."""
        sizes = self.arrangement
        if sizes != self._arranged:
            self._arranged = sizes
            self.view.fit(sizes.board, sizes.scale, sizes.framed)
            self.view.styles.margin = (max(sizes.sidebar.height - sizes.board.height, 0) // 2, 0, 0, 0)
            self.sidebar.fit(sizes.sidebar)
            self._note_lines.styles.height = sizes.note_lines
            self.status.styles.height = sizes.status_lines
            self.call_after_refresh(self.sync)  # A long note is placed by where the board has gone.
        return sizes

    def sync(self) -> None:
        self.step_proof = self.pick_cell = None
        super().sync()

    def overlay(self) -> dict[Cell, Face]:
        faces: dict[Cell, Face] = {}
        for feature in reversed(self.features):
            faces.update(feature.overlay())
        return faces

    def tell(self, note: Note | None) -> None:
        """Say this in place of the screen's own note, until the next action or click."""
        self._told = note

    def show_note(self, note: Note, title: str = "") -> None:
        """In the sidebar if it is wide enough and the note fits, and otherwise above the board."""
        note, sizes = self._told or note, self.arrangement
        lines = (self._note_lines.region.y, self.view.cursor_line) if self._note.display else None
        if (noted := (note, title, sizes, lines, self.sidebar.contents)) == self._noted:
            return
        self._noted = noted
        beside = self.sidebar.show_note(None if sizes.note_lines else note, title)
        self._note.display = bool(note) and not beside
        if self._note.display:
            self._show_above(note, sizes.note_lines)

    def carry_out(self, action: str) -> None:
        self._told = None
        super().carry_out(action)

    def cell_under(self, event: events.MouseEvent) -> Cell | None:
        """None where a long note covers the board."""
        point = event.screen_offset
        return None if self._note.region.contains_point(point) else self.view.cell_at(point)

    def point(self, event: events.MouseEvent) -> None:
        """Take a press, a release or a move of the mouse that no widget wanted."""
        for feature in self.features:
            if feature.take_mouse(event):
                return

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if "@click" not in event.style.meta:
            self._told = None
            self.take_mouse(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.take_mouse(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.take_mouse(event)

    def on_board_view_scrolled(self) -> None:
        self.sync()

    def action_next_step(self) -> None:
        if self.step_proof:
            self.step_proof(1)

    def action_previous_step(self) -> None:
        if self.step_proof:
            self.step_proof(-1)

    def action_pick_cell(self, row: int, col: int) -> None:
        if self.pick_cell:
            self.pick_cell((row, col))
            self.sync()

    def action_larger(self) -> None:
        self._zoom(1)

    def action_smaller(self) -> None:
        self._zoom(-1)

    def take_mouse(self, event: events.MouseEvent) -> None:
        if self.is_active:
            self.point(event)
            self.sync()

    def _show_above(self, note: Note, lines: int) -> None:
        """A note too long for its lines lies over the board, or its foot if it would hide the cursor."""
        width = self.app.size.width - self._note.styles.gutter.width
        text = note.in_lines()
        if lines_in(text, width) > lines:
            text = note.in_lines(onward=False)
        self._note.show(text)
        needed = lines_in(text, width)
        self._note.styles.height = max(needed, lines)
        top = self.view.region.y - self.view.styles.margin.top - lines
        rise = min(max(needed - lines, 0), max(top - 1, 0))
        cursor_line = self.view.cursor_line
        hides_cursor = needed > lines and cursor_line is not None and top - rise + needed > cursor_line
        above_footer = max(self.app.size.height - 1 - needed - top, 0)
        self._note.styles.offset = (0, above_footer if hides_cursor else -rise)

    def _zoom(self, step: int) -> None:
        """Coming back to the best fit makes the size automatic again."""
        scale = stepped(SCALES, self.arrangement.scale, step)
        automatic = arrange(self.app.size, self.grid, None, self.needs).scale
        self._zoomed = self.look.cell_size, None if scale == automatic else scale


def facts(width: int, parts: Sequence[str]) -> Content:
    """For a status line: as many of the parts as fit."""
    lines = (space.join(parts[:count]) for count in range(len(parts), 0, -1) for space in ("   ", "  "))
    return first_fitting(width, *map(Content, lines))
