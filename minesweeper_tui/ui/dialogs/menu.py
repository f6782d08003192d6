"""The new-game menu."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Label, OptionList

from ...deal.options import DENSITIES, LEVELS, Options, parse_mines, parse_size
from ...engine.errors import MinesweeperError
from ...engine.first_click import FirstClick
from ...formats.values import Source
from ...play.daily import daily_setup, today
from ...play.setup import Setup, parse_time_limit
from ...play.sources import load_source
from .dialog import Chip, Dialog

T = TypeVar("T")

_NOTES = {
    "size": "columns x rows",
    "mines": "a count, or a share such as 20%",
    "time": "seconds; empty for none",
    "source": "a pasted code, or a file's path",
}
_FIRST_CLICKS = {
    FirstClick.OPENING: "opens an area",
    FirstClick.SAFE: "is safe",
    FirstClick.ANY: "can be a mine",
}
_SWITCHES = {
    "no_guess": "No guessing needed",
    "safe_edges": "Safer edges",
    "flood": "Zeros open their neighbours",
}


class Cycle(Chip):
    """Goes to its next label on each press."""

    def __init__(self, labels: Sequence[str], index: int, id: str) -> None:
        super().__init__("", id=id)
        self._labels = [Content(label) for label in labels]
        self.index = index
        self.label = self._labels[index]

    def on_button_pressed(self, event: Chip.Pressed) -> None:
        event.stop()
        self.index = (self.index + 1) % len(self._labels)
        self.label = self._labels[self.index]
        self.refresh(layout=True)


class Levels(OptionList):
    # Textual's own paging raises KeyError in a list that has not been laid out yet.
    BINDINGS = [Binding("pageup", "first"), Binding("pagedown", "last")]


class Menu(Dialog[Setup | Source]):
    DEFAULT_CSS = """
    Menu {
        OptionList, OptionList:focus { height: auto; background: $surface; background-tint: transparent; }
        OptionList, .spaced { margin-bottom: 1; }
        .name { width: 12; }
        .note { width: 1fr; color: $text-muted; }
        .note.wrong { color: $text-error; text-style: bold; }
        Input { width: 13; margin-right: 1; background: $background; text-style: underline; }
        #source { width: 24; }
        &.-narrow .wrapping { layout: vertical; }
    }
    """
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        Binding("up,w,k", "step(-1)", priority=True),
        Binding("down,s,j", "step(1)", priority=True),
    ]

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self._setup = setup
        self._levels = Levels(compact=True, markup=False)

    def compose(self) -> ComposeResult:
        options = self._setup.options
        self._levels.add_options(
            f" {name.title():<14}{grid}, {mines} mines" for name, (grid, mines) in LEVELS.items()
        )
        self._levels.add_options([" Custom", f" {'Daily':<14}one board for all"])
        with VerticalScroll(classes="box", can_focus=False) as box:
            box.border_title, box.border_subtitle = "New game", "Enter starts, Esc closes"
            yield self._levels
            yield self._field("Size", "size", str(options.grid))
            yield self._field("Mines", "mines", str(options.mines))
            yield _row("", *(Chip(word, name=word) for word in DENSITIES), classes="spaced wrapping")
            rule = list(_FIRST_CLICKS).index(options.first_click)
            yield _row(
                "First click", Cycle([f"< {text} >" for text in _FIRST_CLICKS.values()], rule, "first_click")
            )
            for at, (name, text) in enumerate(_SWITCHES.items()):
                yield _row(
                    "" if at else "Options",
                    Cycle([f"[ ] {text}", f"[x] {text}"], getattr(options, name), name),
                )
            yield self._field("Time limit", "time", str(self._setup.time_limit or ""), "spaced")
            yield self._field("Or open", "source", "", "spaced")
            yield _row("", Chip("Start", id="start"), Chip("Cancel", id="cancel"))

    def on_mount(self) -> None:
        self._read()

    def action_step(self, step: int) -> None:
        """Up and down run through the levels and on through the fields."""
        at = (self._levels.highlighted or 0) + step
        if self.focused is self._levels and 0 <= at < self._levels.option_count:
            self._levels.highlighted = at
        elif step > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index < len(LEVELS):
            grid, mines = list(LEVELS.values())[event.option_index]
            with self.prevent(Input.Changed):
                self._input("size").value, self._input("mines").value = str(grid), str(mines)
            self._read()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(LEVELS):
            self._start()
        elif event.option_index > len(LEVELS):
            self.dismiss(daily_setup(today()))
        else:
            self._input("size").focus()

    def on_input_changed(self) -> None:
        self._parse("source", str)
        self._read()

    def on_input_submitted(self) -> None:
        self._start()

    def on_button_pressed(self, event: Chip.Pressed) -> None:
        if event.button.name:
            self._input("mines").value = event.button.name
            self._input("mines").focus()
        elif event.button.id == "start":
            self._start()
        else:
            self.dismiss(None)

    def _field(self, title: str, name: str, value: str, classes: str = "") -> Horizontal:
        note = Label(_NOTES[name], id=f"{name}-note", classes="note", markup=False)
        with self.prevent(Input.Changed):
            return _row(title, Input(value, id=name, compact=True), note, classes=f"wrapping {classes}")

    def _input(self, name: str) -> Input:
        return self.query_one(f"#{name}", Input)

    def _parse(self, name: str, parse: Callable[[str], T]) -> T | None:
        """A field's value, or None with the reason written beside it."""
        note = self.query_one(f"#{name}-note", Label)
        try:
            value, text = parse(self._input(name).value), _NOTES[name]
        except MinesweeperError as error:
            value, text = None, str(error)
        note.set_class(value is None, "wrong").update(text)
        return value

    def _read(self) -> Setup | None:
        grid = self._parse("size", parse_size)
        mines = self._parse("mines", lambda text: parse_mines(text, grid)) if grid else None
        seconds = self._parse("time", lambda text: parse_time_limit(text) if text.strip() else 0)
        levels = list(LEVELS.values())
        with self._levels.prevent(OptionList.OptionHighlighted):
            if (grid, mines) not in levels:
                self._levels.highlighted = len(levels)
            elif grid and mines is not None:
                self._levels.highlighted = levels.index((grid, mines))
        if grid is None or mines is None or seconds is None:
            return None
        rule = list(_FIRST_CLICKS)[self.query_one("#first_click", Cycle).index]
        switches = {name: bool(self.query_one(f"#{name}", Cycle).index) for name in _SWITCHES}
        return Setup(Options(grid, mines, rule, **switches), seconds or None)

    def _start(self) -> None:
        if self._input("source").value.strip():
            if source := self._parse("source", _load):
                self.dismiss(source)
        elif setup := self._read():
            self.dismiss(setup)
        else:
            self._input(str(self.query(".wrong").first().id).removesuffix("-note")).focus()


def _load(words: str) -> Source:
    words = words.strip().strip("'\"")  # A file dropped on a terminal arrives in quotes.
    return load_source(words, files_only=True)


def _row(title: str, *widgets: Chip | Input | Label, classes: str = "") -> Horizontal:
    return Horizontal(Label(title, classes="name"), *widgets, classes=f"row {classes}")
