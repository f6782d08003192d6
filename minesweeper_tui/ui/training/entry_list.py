"""The list on the Training page."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from textual import events
from textual.content import Content
from textual.geometry import NULL_SIZE
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ..look.tones import INFO, MUTED
from ..widgets.text import first_fitting, spread, toned
from .entry import Entry

_TITLE_WIDTH = 14


class EntryList(OptionList):
    """With more room, each entry gains its blurb, and then a rule under it."""

    def __init__(self) -> None:
        super().__init__(classes="framed")
        self.click_previews = True
        """A click first chooses an entry, and only the next one starts it."""
        self._entries: Sequence[Entry] = ()
        self._fitted_to = NULL_SIZE
        self._prompts: dict[str, Content] = {}

    @property
    def chosen(self) -> Entry:
        option = self.highlighted_option
        return next((each for each in self._entries if option and each.title == option.id), self._entries[0])

    def show(self, entries: Sequence[Entry]) -> None:
        """The first is chosen to begin with."""
        chosen = self.chosen if self._entries else entries[0]
        self._entries, self._fitted_to = entries, self.size
        self.set_options(self._options_for(entries))
        self.highlighted = self.get_option_index(chosen.title)

    def on_option_list_option_highlighted(self) -> None:
        """The chosen line loses its colours, which the reversed cursor would turn into patches."""
        for title, text in self._prompts.items():
            self.replace_option_prompt(title, Content(text.plain) if title == self.chosen.title else text)

    def fit(self) -> None:
        if self.size != self._fitted_to:
            self.show(self._entries)

    def on_click(self, event: events.Click) -> None:
        index = event.style.meta.get("option")
        if self.click_previews and index not in (None, self.highlighted):
            event.prevent_default()
            if not self.get_option_at_index(index).disabled:
                self.highlighted = index

    def _options_for(self, entries: Sequence[Entry]) -> Iterator[Option | None]:
        width = self.size.width - self.styles.scrollbar_size_vertical - 2
        lines = (self.size.height - 2 * len({each.section for each in entries}) + 2) // len(entries)
        for section, group in groupby(entries, lambda each: each.section):
            if section:
                yield Option(toned(f"\n {section}", INFO, bold=True), disabled=True)
            for entry in group:
                standing = first_fitting(width - _TITLE_WIDTH, *entry.standing, Content())
                text = spread(Content.styled(entry.title, "bold"), standing, width).pad_left(1)
                text += toned(f"\n   {entry.blurb}" * (lines > 1), MUTED)
                self._prompts[entry.title] = text
                yield Option(text, id=entry.title)
                if lines > 2:
                    yield None
