"""The settings screen. Each change holds at once, so there is nothing to confirm."""

from functools import partial
from typing import Protocol

from ..actions import Keymap
from ..board.viewport import NAMED_SCALES, Scale
from ..keyboards import KEYBOARDS, keys_on
from ..look.cell_sizes import CELL_SIZES
from ..look.look import Look
from ..look.themes import THEMES
from ..old.pens import INFO, MUTED, TEXT
from ..old.widgets.choices import Choice, Choices, labelled
from ..old.widgets.parts import ChipState, chip
from ..old.widgets.text import Block, Line, Span, beside, clicking, wrap
from ..old.widgets.text_field import TextField
from ..preferences import LONGEST_NAME
from .popover import Popover
from .sketches import sketch

_LABEL_WIDTH = 15
_NAME_WIDTH = 24
_EXPLANATION_LINES = 1
_PREVIEW = ("01F2111##", "012F11F3#", "0011111##")
_PREVIEW_DONE = {(row, col) for row in range(len(_PREVIEW)) for col in range(6)}


class Adjustable(Protocol):
    def __getitem__(self, name: str) -> object: ...

    def in_file(self, name: str) -> bool: ...

    def why_fixed(self, name: str) -> str | None: ...

    def change(self, name: str, value: object) -> None: ...


def _switch(off: str, on: str, words: tuple[str, str] = ("off", "on")) -> list[Choice[object]]:
    return [Choice(False, words[0], off), Choice(True, words[1], on)]


def _cell_size(name: str) -> Choice[object]:
    if size := CELL_SIZES[name]:
        return Choice(name, name, f"Each cell is {size[0]}x{size[1]} characters. A larger board scrolls.")
    return Choice(name, name, "The largest cells that show the whole board.")


def _keyboard(name: str) -> Choice[object]:
    moves = "".join(keys_on(name, ("w", "a", "s", "d")))
    return Choice(name, name, f"{moves} move. Keys that you bind in config.toml stay as they are.")


_ROWS: dict[str, tuple[str, list[Choice[object]]]] = {
    "theme": ("Theme", [Choice(name, name, "The colours of every screen.") for name in THEMES]),
    "ascii": (
        "Characters",
        _switch(
            "Symbols and rounded frames.",
            "ASCII only, for a font that lacks the symbols.",
            ("Unicode", "ASCII"),
        ),
    ),
    "cell_size": ("Cell size", [_cell_size(name) for name in CELL_SIZES]),
    "receding_numbers": (
        "Done numbers",
        _switch(
            "Every number keeps its full colour.",
            "A number with all its flags and nothing left to open is dimmed.",
            ("stay bright", "recede"),
        ),
    ),
    "keyboard": ("Keyboard", [_keyboard(name) for name in KEYBOARDS]),
    "mouse.left_click_chords": (
        "Left click",
        _switch(
            "To chord, use both buttons or the middle one.",
            "A click on a number with all its flags opens its other neighbours.",
            ("only opens", "chords too"),
        ),
    ),
    "mouse.right_click_safe_mark": (
        "Right click",
        _switch(
            "It puts a flag on, or takes it off.",
            "It goes from flag to safe mark to nothing.",
            ("flag", "flag, safe mark"),
        ),
    ),
    "pause_when_unfocused": (
        "Focus lost",
        _switch(
            "The clock runs on while you are in another window.",
            "Going to another window pauses the game, if the terminal reports it.",
            ("play on", "pause"),
        ),
    ),
}


class SettingsDialog(Popover[None]):
    TITLE = "Settings"

    def __init__(self, look: Look, settings: Adjustable, keymap: Keymap) -> None:
        super().__init__(look)
        self._settings = settings
        self._keymap = keymap
        self._rows = {
            name: Choices(label, choices, settings[name]) for name, (label, choices) in _ROWS.items()
        }
        self._field = TextField(str(settings["name"]), "none")
        self._focus = "theme"

    @property
    def typing(self) -> bool:
        return self._focus == "name" and not self._settings.why_fixed("name")

    def note(self) -> str:
        return "Changes hold at once"

    def take_key(self, key: str) -> None:
        if self.typing and self._field.take_key(key):
            self._apply_name()
            return
        action, names = self._keymap.action_for(key), [*self._rows, "name"]
        key = self.as_arrow(key)
        if step := {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}.get(key):
            self._focus = names[(names.index(self._focus) + step) % len(names)]
        elif key == "enter" or action == "settings":
            self.close()
        elif (
            self._focus in self._rows
            and not self._settings.why_fixed(self._focus)
            and self._rows[self._focus].take_key(key)
        ):
            self._apply(self._focus)
        else:
            super().take_key(key)

    def take_paste(self, text: str) -> None:
        if self.typing:
            self._field.paste(" ".join(text.split()))
            self._apply_name()

    def body(self, width: int) -> Block:
        rows = {name: self._row(name, width) for name in self._rows} | {"name": self._name_row(width)}
        preview = self._preview(width)
        reserved = len(preview) + _EXPLANATION_LINES + 1
        spacing: Block = [()] if sum(len(row) + 1 for row in rows.values()) + reserved <= self.room else []
        in_place = sum(map(len, rows.values())) + reserved + 1 > self.room
        lines: list[Line] = []
        for name, row in rows.items():
            first = len(lines)
            lines += row
            if name == self._focus:
                lines += self._explanation(width) if in_place else []
                self.focus_line = range(first, len(lines))
            lines += spacing
        lines += [*([] if spacing else [()]), *preview]
        if not in_place:
            explanation = self._explanation(width)
            lines += [(), *explanation, *[()] * (_EXPLANATION_LINES - len(explanation))]
        return lines

    def _row(self, name: str, width: int) -> Block:
        row, focused = self._rows[name], name == self._focus
        if self._settings.why_fixed(name):
            state = ChipState.FOCUSED if focused else ChipState.CHOSEN
            cause = "fixed by config.toml" if self._settings.in_file(name) else "fixed by the terminal"
            items = [[chip(row.chosen.text, state)], [Span(cause, MUTED)]]
            lines = labelled(row.label, items, width, focused, _LABEL_WIDTH)
        else:
            lines = row.lines(width, focused, partial(self._apply, name), _LABEL_WIDTH)
        return [clicking(partial(self._go_to, name), line) for line in lines]

    def _name_row(self, width: int) -> Block:
        field = self._field.spans(min(width, _NAME_WIDTH), self.typing)
        lines = labelled("Your name", [field], width, self._focus == "name", _LABEL_WIDTH)
        return [clicking(partial(self._go_to, "name"), line) for line in lines]

    def _preview(self, width: int) -> Block:
        """As many rows as fit in a height that never changes, at the chosen size."""
        scale, height = NAMED_SCALES[self.look.cell_size] or Scale(3, 1), len(_PREVIEW)
        label_width = _LABEL_WIDTH if width >= 3 * _LABEL_WIDTH else 0
        rows = [row[: (width - label_width) // scale.width] for row in _PREVIEW[: height // scale.height]]
        cells = sketch(self.look, rows, scale, (0, 7), _PREVIEW_DONE if self.look.recede else ())
        label = [[Span("Preview", MUTED)], *[()] * (height - 1)]
        return beside((label, label_width), (cells, width - label_width), between=0)

    def _explanation(self, width: int) -> Block:
        fixed = self._settings.why_fixed(self._focus)
        usual = (
            self._rows[self._focus].explanation
            if self._focus in self._rows
            else "The replays that you export carry it."
        )
        return wrap(fixed or usual, width, INFO if fixed else TEXT)

    def _go_to(self, name: str) -> None:
        self._focus = name

    def _apply_name(self) -> None:
        name = "".join(filter(str.isprintable, self._field.value))[:LONGEST_NAME]
        if name != self._field.value:
            self._field.set(name)
        if name != self._settings["name"]:
            self._settings.change("name", name)

    def _apply(self, name: str) -> None:
        self._focus = name
        if self._rows[name].value != self._settings[name]:
            self._settings.change(name, self._rows[name].value)
