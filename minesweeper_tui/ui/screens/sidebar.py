"""The column beside a board: a note, and under it panels that give way when the note is long."""

from textual.containers import Vertical
from textual.content import Content
from textual.geometry import NULL_SIZE, Size
from textual.widget import Widget

from ..look.tones import BAD, GOOD
from ..widgets.label import LiveLabel
from ..widgets.note import Note
from ..widgets.panel import Panel
from ..widgets.text import lines_in

FRAME = Size(4, 2)
"""What a frame takes from its content: a line and a space at each side, and a line above and below."""
_NOTE_LINES = 7
"""Above a panel that stretches, a note takes at least this many, so that most notes move nothing."""


class Sidebar(Vertical):
    """A child other than a `Panel` says by its `min-height` how much room it needs.

    The note takes the room that is left, unless a child has the class `-stretches`. A child with the class
    `-pinned` never gives way, not even to the note.
    """

    def __init__(self) -> None:
        super().__init__()
        self.note = LiveLabel(id="side-note", classes="framed")
        self._room = NULL_SIZE

    @property
    def contents(self) -> list[int]:
        """How many lines each panel wants."""
        return [self._lines_of(panel) for panel in self.children[1:]] if self._room else []

    def fit(self, size: Size) -> None:
        self._room, self.display = size, bool(size)
        self.styles.width, self.styles.height = size

    def show_note(self, note: Note | None, title: str) -> bool:
        """False if there is none to show here, or it does not fit even alone. An empty note has no frame."""
        wanted = dict(zip(self.children[1:], self.contents, strict=False))
        pinned = [panel for panel in wanted if panel.has_class("-pinned")]
        room = self._room.height - sum(wanted.pop(panel) for panel in pinned)
        first_panel = next(filter(None, wanted.values()), 0)
        text = self._fitted(note, room, first_panel) if note and self._room else None
        self.note.display, height = text is not None, 0
        if note and text is not None:
            height = self.lines_for(text)
            self.note.show(text)
            if title != self.note.border_title:
                self.note.border_title = Content(title)
            self.note.set_class(bool(note.banner) and note.tone is GOOD, "-good")
            self.note.set_class(bool(note.banner) and note.tone is BAD, "-bad")
        room, stretches = room - height, False
        for panel, lines in wanted.items():
            fits = lines <= room
            panel.set_class(not fits, "-crowded-out")
            room -= lines if fits else 0
            stretches |= fits and panel.has_class("-stretches")
        self.note.styles.height = max(height, min(_NOTE_LINES, height + room)) if stretches else "1fr"
        return text is not None

    def _fitted(self, note: Note, height: int, first_panel: int) -> Content | None:
        """The keys to press next are left out if that makes room for the first panel, or for the note."""
        whole, brief = note.in_paragraphs(), note.in_paragraphs(onward=False)
        rooms = (height - first_panel, height)
        return next((text for room in rooms for text in (whole, brief) if self.lines_for(text) <= room), None)

    def lines_for(self, text: Content) -> int:
        return lines_in(text, self._room.width - FRAME.width) + FRAME.height

    def _lines_of(self, panel: Widget) -> int:
        if isinstance(panel, Panel):
            return panel.lines_for(self._room.width - FRAME.width) + FRAME.height if panel.rows else 0
        least = panel.styles.min_height
        return int(least.value) if least and not panel.has_class("-empty") else 0
