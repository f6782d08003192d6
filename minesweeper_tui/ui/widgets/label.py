"""Text that a screen sets on every draw."""

from textual.content import Content
from textual.widgets import Static

from ..kept_lines import KeptLines
from .text import lines_in


class LiveLabel(Static, KeptLines):
    """It repaints only if the text has changed, and asks for a new layout only if its size may have."""

    def __init__(self, text: Content | str = "", id: str | None = None, classes: str | None = None) -> None:
        self.text = Content(text) if isinstance(text, str) else text
        super().__init__(self.text, id=id, classes=classes)

    def show(self, text: Content | str) -> None:
        text = Content(text) if isinstance(text, str) else text
        if text.is_same(self.text):
            return
        before, self.text, width, height = self.text, text, self.styles.width, self.styles.height
        resizes = bool(width and width.is_auto) or bool(
            height and height.is_auto and lines_in(text, self.size.width) != lines_in(before, self.size.width)
        )
        self.update(text, layout=resizes)
