"""The settings screen. Each change holds at once, so there is nothing to confirm."""

from typing import Protocol

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Label, Static

from ..board.viewport import NAMED_SCALES, Scale
from ..keyboards import KEYBOARDS, keys_on
from ..look.cell_sizes import CELL_SIZES
from ..look.themes import THEMES
from ..look.tones import INFO
from ..preferences import LONGEST_NAME
from ..terminal.keys import key_name
from ..widgets.cells import sketch
from ..widgets.text import toned
from .form import Choice, Choices, Form, Row

_PREVIEW = ("01F2111##", "012F11F3#", "0011111##")


class Adjustable(Protocol):
    def __getitem__(self, name: str) -> object: ...

    def in_file(self, name: str) -> bool: ...

    def why_fixed(self, name: str) -> str | None: ...

    def change(self, name: str, value: object) -> None: ...


def _switch(off: str, on: str, words: tuple[str, str] = ("off", "on")) -> list[Choice]:
    return [Choice(False, words[0], off), Choice(True, words[1], on)]


def _cell_size(name: str) -> Choice:
    if size := CELL_SIZES[name]:
        return Choice(name, name, f"Each cell is {size[0]}x{size[1]} characters. A larger board scrolls.")
    return Choice(name, name, "The largest cells that show the whole board.")


def _keyboard(name: str) -> Choice:
    moves = "".join(keys_on(name, ("w", "a", "s", "d")))
    return Choice(name, name, f"{moves} move. Keys that you bind in config.toml stay as they are.")


_ROWS: dict[str, tuple[str, list[Choice]]] = {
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
    "gap_to_best": (
        "Gap to best",
        _switch(
            "Only a race shows a gap.",
            "How far you are behind (+) or ahead of (-) your best game of this kind.",
            ("hidden", "shown"),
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


class Fixed(Label, can_focus=True):
    """A setting that cannot be changed here. It takes the focus, so that the reason is shown."""


class SettingsDialog(Form[None]):
    AUTO_FOCUS = "Choices, Fixed"
    BINDINGS = [Binding("enter", "close", show=False, priority=True)]

    def __init__(self, settings: Adjustable) -> None:
        super().__init__("Settings", "Changes apply at once")
        self._settings = settings
        self._preview = Static(id="preview")

    def body(self) -> ComposeResult:
        for name, (label, _) in _ROWS.items():
            yield self._row(name, label)
        yield self._row("name", "Your name")
        yield Row("Preview", self._preview).add_class("-apart")
        yield self.explanation

    def _row(self, name: str, label: str) -> Row:
        value = self._settings[name]
        choices = _ROWS[name][1] if name in _ROWS else []
        if self._settings.why_fixed(name):
            text = next((choice.text for choice in choices if choice.value == value), str(value))
            cause = "config.toml" if self._settings.in_file(name) else "the terminal"
            return Row(label, Fixed(Content.assemble(text), name=name), f"fixed by {cause}")
        if choices:
            return Row(label, Choices(name, choices, value))
        return Row(label, Input(str(value), "none", name=name, max_length=LONGEST_NAME, compact=True))

    def explain(self) -> Content:
        focused = self.focused
        if focused and (reason := self._settings.why_fixed(focused.name or "")):
            return toned(reason, INFO)
        if isinstance(focused, Choices):
            return Content(focused.chosen.explanation)
        return Content("Your replays and challenges carry it." if focused else "")

    def on_mount(self) -> None:
        self._show_preview()

    def on_key(self, event: events.Key) -> None:
        if self.app.keymap.action_for(key_name(event) or "") == "settings":
            self.close()

    def on_choices_changed(self, event: Choices.Changed) -> None:
        self._change(event.name, event.value)
        self._show_preview()
        self.show_explanation()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.input.value = "".join(filter(str.isprintable, event.input.value))
        self._change("name", event.input.value)

    def _change(self, name: str, value: object) -> None:
        if value != self._settings[name]:
            self._settings.change(name, value)

    def _show_preview(self) -> None:
        """As many rows as fit in a height that never changes, at the chosen size."""
        look = self.app.look
        scale = NAMED_SCALES[look.cell_size] or Scale(3, 1)
        rows = _PREVIEW[: len(_PREVIEW) // scale.height]
        self._preview.update(sketch(look, rows, scale, (0, 7), done=range(6)))
