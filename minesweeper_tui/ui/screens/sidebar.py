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

_FRAME = Size(4, 2)
"""What a frame takes from its content: a line and a space at each side, and a line above and below."""


class Sidebar(Vertical):
    """A child other than a `Panel` says by its `min-height` how much room it needs."""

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
        """False if there is none to show here, or it does not fit even alone."""
        wanted = self.contents
        text = None if note is None or not self._room else self._fitted(note, next(filter(None, wanted), 0))
        self.note.display = text is not None
        room = self._room.height
        if note is not None and text is not None:
            room -= self._lines_for(text)
            self.note.show(text)
            if title != self.note.border_title:
                self.note.border_title = Content(title)
            self.note.set_class(bool(note.banner) and note.tone is GOOD, "-good")
            self.note.set_class(bool(note.banner) and note.tone is BAD, "-bad")
        for panel, lines in zip(self.children[1:], wanted, strict=False):
            room -= lines
            panel.set_class(room < 0, "-crowded-out")
        return text is not None

    def _fitted(self, note: Note, first_panel: int) -> Content | None:
        """The keys to press next are left out if that makes room for the first panel, or for the note."""
        whole, brief = note.in_paragraphs(), note.in_paragraphs(onward=False)
        rooms = (self._room.height - first_panel, self._room.height)
        return next(
            (text for room in rooms for text in (whole, brief) if self._lines_for(text) <= room), None
        )

    def _lines_for(self, text: Content) -> int:
        return lines_in(text, self._room.width - _FRAME.width) + _FRAME.height

    def _lines_of(self, panel: Widget) -> int:
        if isinstance(panel, Panel):
            return panel.lines_for(self._room.width - _FRAME.width) + _FRAME.height if panel.rows else 0
        least = panel.styles.min_height
        return int(least.value) if least and not panel.has_class("-empty") else 0
