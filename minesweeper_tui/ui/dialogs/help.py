"""The rules, and the keys that are in force."""

from itertools import groupby

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from ..actions import Keymap
from ..glyphs import GLYPH_MEANINGS, SYMBOLS
from ..look import Look
from .dialog import Dialog

_RULES = """\
Open every cell that has no mine. Open a mine and you lose.

A number counts the mines in the eight cells around it. So a 1 that touches only one covered cell \
has its mine there: flag it. A number that has all its flags makes its other neighbours safe: open \
the number again (a chord) to clear them at once. Flags are notes to yourself; a win needs none."""
_RANKED = "A game is ranked until you take help, such as undo or a hint. After that it is practice."
_MOUSE = [
    ("Left", "Open a cell"),
    ("Right", "Flag on or off"),
    ("Both, or middle", "Chord; left alone does too, unless you turn that off"),
    ("Wheel", "Scroll a large board; sideways with Shift"),
]


class Help(Dialog[None]):
    BINDINGS = [
        Binding("question_mark,enter", "dismiss"),
        Binding("j,s", "scroll(1)"),
        Binding("k,w", "scroll(-1)"),
        Binding("space", "scroll(10)"),
    ]

    def __init__(self, keymap: Keymap, look: Look) -> None:
        super().__init__()
        self._keymap = keymap
        self._look = look

    def compose(self) -> ComposeResult:
        keymap = self._keymap
        parts: list[RenderableType] = [Text(_RULES)]
        for group, actions in groupby(keymap.actions.values(), lambda action: action.group):
            parts += self._section(
                group, [(keymap.all_keys(each.name), each.help) for each in actions if each.keys]
            )
        parts += self._section("Mouse", _MOUSE)
        parts += self._section(
            "Symbols", [(self._look.glyphs[name], GLYPH_MEANINGS[name]) for name in SYMBOLS]
        )
        with VerticalScroll(classes="box") as box:
            box.border_title, box.border_subtitle = "How to play", "arrows scroll, Esc closes"
            yield Static(Group(*parts, Text(), Text(_RANKED)))

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)

    def _section(self, title: str, rows: list[tuple[str, str]]) -> list[RenderableType]:
        table = Table.grid(padding=(0, 1))
        table.add_column(width=16, style=self._look.text_style("!accent", "panel"))
        for keys, meaning in rows:
            table.add_row(Text(f" {keys}"), Text(meaning))
        return [Text(), Text(title, "bold"), table]
