"""The lines at the top and the foot of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip

from ..actions import Keymap
from ..kept_lines import KeptLines
from ..look.tones import ACCENT, BAD, MUTED, TEXT
from .label import LiveLabel
from .text import badge_style, first_fitting, key_hint, spread

_Parts = list[tuple[str, str]]
"""Texts with their styles."""


class Counters(NamedTuple):
    """The middle of the header."""

    mines: int | None
    """None if unknown."""
    time: str = ""
    smiley: str = ""
    """A button for another game."""
    mines_action: str = ""
    """What a click on the mines does."""
    shows_mines: bool = True

    def parts(self, labelled: bool) -> _Parts:
        mines = "?" if self.mines is None else f"{self.mines:>2}"
        click = f" @click=screen.perform('{self.mines_action}')" if self.mines_action else ""
        parts = [("Mines " * labelled, MUTED + click), (f" {mines} ", badge_style(BAD) + click)]
        if not self.shows_mines:
            parts.clear()
        if self.smiley:
            parts += [
                ("  ", ""),
                (f" {self.smiley} ", f"{badge_style(ACCENT)} @click=screen.perform('again')"),
            ]
        if self.time:
            parts += [("  Time " if labelled else " ", MUTED), (f" {self.time} ", badge_style(TEXT))]
        return parts


class HeaderBar(KeptLines):
    """On the Line API, since a flag or a tick of the clock changes it while the player is moving."""

    _told: tuple[object, ...] = ()
    _parts: _Parts = []

    def tell(
        self,
        title: str,
        standing: str = "",
        notes: str = "",
        counters: Counters | None = None,
        corner: str = "",
        tabs: Sequence[tuple[str, str]] = (),
    ) -> None:
        """When room is short the corner goes first, then the title or else the notes, then the labels.

        `tabs` are texts with their styles. They take the corner, and outlast the notes.
        """
        width = self.app.size.width
        if (told := (width, title, standing, notes, counters, corner, tabs)) == self._told:
            return
        self._told = told
        name, rank = (f" {title}", f"bold {TEXT}"), (f"  {standing}" if standing else "", str(MUTED))
        described = [name, rank, (f", {notes}" if notes else "", MUTED)]
        middle = _first_within(width - 1, counters.parts(True), counters.parts(False)) if counters else []
        middle = [("  " if width > 60 else " ", ""), *middle]
        right = _first_within(width - _width(described + middle), [(f"  {corner} ", MUTED)], [])
        if tabs:
            right = _first_within(width - _width([rank, *middle]), list(tabs), [])
        room = width - _width(middle + right)
        choices = [described, [(f" {standing}, {notes}", MUTED)], [name, rank]] if notes else [described]
        left = _first_within(room, *choices, [(f" {standing}", MUTED) if standing else name], [])
        start = min(max((width - _width(middle)) // 2, _width(left)), room)
        self._show([*left, (" " * (start - _width(left)), ""), *middle, (" " * (room - start), ""), *right])

    def render_line(self, y: int) -> Strip:
        return Strip([self.segment(*part) for part in self._parts])

    def _show(self, parts: _Parts) -> None:
        before, self._parts = self._parts, parts
        changed = [at for at, (old, new) in enumerate(zip(before, parts, strict=False)) if old != new]
        if len(before) != len(parts) or _width(before) != _width(parts):
            self.refresh()
        elif changed:
            self.refresh(
                Region(_width(parts[: changed[0]]), 0, _width(parts[changed[0] : changed[-1] + 1]), 1)
            )


def _width(parts: _Parts) -> int:
    return cell_len("".join([text for text, _ in parts]))


def _first_within(width: int, *choices: _Parts) -> _Parts:
    return next((each for each in choices if _width(each) <= width), choices[-1])


class KeyBar(LiveLabel):
    """A footer in one widget. Textual's own has one for each key, and mounts them anew on every change."""

    _offered: tuple[object, ...] = ()
    shown: tuple[str, ...] = ()
    """The actions that there was room for."""

    def offer(self, keymap: Keymap, names: Sequence[str]) -> None:
        """The keys for these actions. Those before the last two give way, from the right, when room is short.

        It ends in a button for the palette, by which the mouse reaches every other action.
        """
        width = self.app.size.width
        if (offered := (width, keymap.actions, names)) == self._offered:
            return
        self._offered, actions = offered, keymap.actions
        hints = {
            name: key_hint(keymap.move_keys(), "Move", None)
            if name == "move"
            else key_hint(keymap.key(name), actions[name].label, name)
            for name in names
            if name == "move" or actions[name].keys
        }
        while len(hints) > 2 and sum(hint.cell_length + 2 for hint in hints.values()) > width - 2:
            del hints[list(hints)[-3]]
        self.shown = tuple(hints)
        keys = Content("  ").join(hints.values()).pad(1, 1)
        more = key_hint("≡", "More ", "palette"), key_hint("≡", "", "palette")
        self.show(spread(keys, first_fitting(width - keys.cell_length, *more), width))
