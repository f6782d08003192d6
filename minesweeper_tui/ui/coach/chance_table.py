"""A small table of chances inside a note: upright in the sidebar, and on its side above the board."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from ...solver.wording import percent
from ..look.tones import GOOD, MUTED, TEXT
from ..screens.board_screen import BoardScreen
from ..widgets.note import Note
from ..widgets.text import badge, on_click, toned

_FIGURE_WIDTH = len(">99.9%")
_REMARK_FROM = 29
"""A sidebar this wide has room for a remark after the figures."""


class Entry(NamedTuple):
    mark: Content
    """The cell, as it looks on the board."""
    chance: float | None
    win: float | None
    click: str
    """A Textual action."""
    remark: str = ""
    chosen: bool = False


def table_note(
    screen: BoardScreen, banner: str, heading: str, entries: Sequence[Entry], words: str, onward: str
) -> Note:
    """`heading` names the entries' `chance`. With no winning chance known, that part is left out."""
    headings = [heading, "win"] if any(entry.win is not None for entry in entries) else [heading]
    sizes = screen.arrangement
    if sizes.note_lines:
        lines = _sideways(banner, headings, entries, screen.app.size.width - 2)
        return Note(Content("\n").join([*lines, Content(words)]), onward=onward)
    lines = _upright(headings, entries, remarks=sizes.sidebar.width >= _REMARK_FROM)
    return Note(Content("\n").join([*lines, Content(), Content(words)]), banner=banner, onward=onward)


def _upright(headings: list[str], entries: Sequence[Entry], remarks: bool) -> list[Content]:
    top = "".join(f"{heading:>{_FIGURE_WIDTH + 1}}" for heading in headings)
    lines = [toned(" " * entries[0].mark.cell_length + top, MUTED)]
    for entry in entries:
        chances = (entry.chance, entry.win)[: len(headings)]
        figures = (_figure(entry, each, _FIGURE_WIDTH + 1) for each in chances)
        remark = toned(f"  {entry.remark}" if remarks and entry.remark else "", MUTED)
        lines.append(on_click(Content.assemble(entry.mark, *figures, remark), entry.click))
    return lines


def _sideways(banner: str, headings: list[str], entries: Sequence[Entry], width: int) -> list[Content]:
    """The lines are equally long, so that they stay in columns when centred."""
    gap = " " * (2 if len(entries) < 6 else 1)
    columns = []
    for entry in entries:
        chances = (entry.chance, entry.win)
        room = max(len(_percent(each)) for each in chances) + 1
        top = gap + entry.mark + _figure(entry, entry.chance, room)
        columns.append([top, _figure(entry, entry.win, top.cell_length)])
    title = badge(banner) + toned(f" {headings[0]}", MUTED)
    if title.cell_length + sum(top.cell_length for top, _ in columns) > width:
        title = toned(headings[0], MUTED)
    lines = [title, toned("win".rjust(title.cell_length), MUTED)][: len(headings)]
    for entry, column in zip(entries, columns, strict=True):
        if lines[0].cell_length + column[0].cell_length <= width:
            lines = [line + on_click(part, entry.click) for line, part in zip(lines, column, strict=False)]
    return lines


def _figure(entry: Entry, chance: float | None, width: int) -> Content:
    return toned(_percent(chance).rjust(width), GOOD if entry.chosen else TEXT, bold=entry.chosen)


def _percent(chance: float | None) -> str:
    return "-" if chance is None else percent(chance).replace("under ", "<").replace("over ", ">")
