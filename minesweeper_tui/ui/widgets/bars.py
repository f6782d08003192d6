"""The lines at the top and the foot of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ..actions import Keymap
from ..look.tones import ACCENT, BAD, MUTED, TEXT
from .label import LiveLabel
from .text import badge, first_fitting, key_hint, link, spread, toned


class Counters(NamedTuple):
    """The middle of the header."""

    mines: int | None
    """None if unknown."""
    time: str = ""
    smiley: str = ""
    """A button for another game."""

    def text(self, labelled: bool) -> Content:
        parts = [
            toned("Mines " * labelled, MUTED),
            badge("?" if self.mines is None else f"{self.mines:>2}", BAD),
        ]
        if self.smiley:
            parts += [Content("  "), link(badge(self.smiley, ACCENT), "again")]
        if self.time:
            parts += [toned("  Time " if labelled else " ", MUTED), badge(self.time, TEXT)]
        return Content.assemble(*parts)


class HeaderBar(LiveLabel):
    _told: tuple[object, ...] = ()

    def tell(
        self,
        title: str,
        standing: str = "",
        notes: str = "",
        counters: Counters | None = None,
        corner: str = "",
    ) -> None:
        """When room is short the corner goes first, then the title or else the notes, then the labels."""
        width = self.app.size.width
        if (told := (width, title, standing, notes, counters, corner)) == self._told:
            return
        self._told = told
        name, rank = toned(f" {title}", TEXT, bold=True), toned(f"  {standing}" if standing else "", MUTED)
        described = name + rank + toned(f", {notes}" if notes else "", MUTED)
        middle = (
            first_fitting(width - 1, counters.text(True), counters.text(False)) if counters else Content()
        )
        middle, right = middle.pad_left(2 if width > 60 else 1), toned(f"  {corner} ", MUTED)
        if width < described.cell_length + middle.cell_length + right.cell_length:
            right = Content()
        room = width - middle.cell_length - right.cell_length
        choices = [described, toned(f" {standing}, {notes}", MUTED), name + rank] if notes else [described]
        left = first_fitting(room, *choices, toned(f" {standing}", MUTED) if standing else name, Content())
        centred = min(max((width - middle.cell_length) // 2, left.cell_length), room)
        self.show(spread(left.truncate(centred, pad=True) + middle, right, width))


class KeyBar(LiveLabel):
    """A footer in one widget. Textual's own has one for each key, and mounts them anew on every change."""

    _offered: tuple[object, ...] = ()

    def offer(self, keymap: Keymap, names: Sequence[str]) -> None:
        """The keys for these actions. Those before the last two give way, from the right, when room is short.

        It ends in a button for the palette, by which the mouse reaches every other action.
        """
        width = self.app.size.width
        if (offered := (width, keymap.snapshot, names)) == self._offered:
            return
        self._offered, actions = offered, keymap.actions
        hints = [
            key_hint(keymap.move_keys(), "Move", None)
            if name == "move"
            else key_hint(keymap.key(name), actions[name].label, name)
            for name in names
            if name == "move" or actions[name].keys
        ]
        while len(hints) > 2 and sum(hint.cell_length + 2 for hint in hints) > width - 2:
            del hints[-3]
        keys = Content("  ").join(hints).pad(1, 1)
        more = key_hint("≡", "More ", "palette"), key_hint("≡", "", "palette")
        self.show(spread(keys, first_fitting(width - keys.cell_length, *more), width))
