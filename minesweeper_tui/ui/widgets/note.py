"""What a screen has to say, above the board or in a panel."""

from dataclasses import dataclass, fields

from textual.content import Content

from ..look.tones import ACCENT, MUTED, Tone
from .text import badge, toned


@dataclass(frozen=True, eq=False)
class Note:
    text: str | Content
    tone: Tone = ACCENT
    banner: str = ""
    """A word or two shown before the text on a coloured ground."""
    onward: str | Content = ""
    """What to press next. It is left out where it would cover the board."""
    aside: str = ""
    """A few words beside the banner."""

    def __bool__(self) -> bool:
        return bool(self.text or self.banner)

    def __eq__(self, other: object) -> bool:
        """Unlike that of `Content`, it compares the styles too."""
        return isinstance(other, Note) and self._values() == other._values()

    def _values(self) -> list[object]:
        values = (getattr(self, field.name) for field in fields(self))
        return [(each.plain, each.spans) if isinstance(each, Content) else each for each in values]

    def in_lines(self, onward: bool = True) -> Content:
        """The note in few lines, to go above the board."""
        lead = badge(self.banner, self.tone) + " " if self.banner else ""
        text = Content.assemble(lead, (f"{self.aside}. " if self.aside else "", MUTED), self._body)
        return Content("\n").join(filter(None, (text, self._onward if onward else None)))

    def in_paragraphs(self, onward: bool = True) -> Content:
        """The note with blank lines between its parts, to go in a panel."""
        aside = toned(f"  {self.aside}" if self.aside else "", MUTED)
        heading = badge(self.banner, self.tone) + aside if self.banner else None
        return Content("\n\n").join(filter(None, (heading, self._body, self._onward if onward else None)))

    @property
    def _body(self) -> Content:
        if isinstance(self.text, Content):
            return self.text
        return Content(self.text) if self.banner else toned(self.text, self.tone)

    @property
    def _onward(self) -> Content:
        return toned(self.onward, MUTED) if isinstance(self.onward, str) else self.onward
