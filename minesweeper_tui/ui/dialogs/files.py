"""Choosing a file: a field for its path, over a list of what the path may go on to."""

import os
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList, Static

from ...engine.errors import MinesweeperError
from ...formats.decoding import printable, quoted_path
from ...formats.values import Source
from ...play.dropped import existing_paths, path_of
from ...play.sources import load_sources, took_the_first
from .confirm import Confirm
from .prompt import Prompt

T = TypeVar("T")

_MOST_LISTED = 500
_MOST_SCANNED = 50_000
_UP = os.pardir + os.sep


class PathInput(Input):
    """A field holds one line, so it hands on a paste of several, such as a grid."""

    class LinesPasted(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def on_paste(self, event: events.Paste) -> None:
        lines = event.text.strip().splitlines()
        if len(lines) > 1:
            event.prevent_default().stop()
            self.post_message(self.LinesPasted("\n".join(event.text.splitlines())))
        elif paths := existing_paths(event.text.strip()):
            event.prevent_default().stop()
            self.value = paths[0] if len(paths) == 1 else event.text.strip()
            self.action_end()


class FilePrompt(Prompt[T]):
    """The field keeps the focus: typing narrows the list, the arrows move in it, and Tab completes."""

    BINDINGS = [
        Binding("down", "move('cursor_down')", show=False, priority=True),
        Binding("up", "move('cursor_up')", show=False, priority=True),
        Binding("pagedown", "move('page_down')", show=False, priority=True),
        Binding("pageup", "move('page_up')", show=False, priority=True),
        Binding("tab", "complete", "Complete"),
    ]

    def __init__(
        self, heading: str, question: str, value: str, verb: str, accept: Callable[[str], T]
    ) -> None:
        super().__init__(heading, question, value, verb, accept)
        self.field = PathInput(value, "Type a path, or choose below. Tab completes.", compact=True)
        self._where = Static(id="folder")
        self._list = OptionList(compact=True, classes="-driven")
        self._list.can_focus = False
        self._suggested = value
        self._folder = ""
        self._names: list[str] = []

    def below_field(self) -> ComposeResult:
        yield self._where
        yield self._list

    def on_mount(self) -> None:
        self._list_folder()

    @on(Input.Changed)
    def _list_folder(self) -> None:
        self._folder, start = os.path.split(self.field.value)
        if self.field.value == self._suggested:
            start = ""
        folder = os.path.expanduser(self._folder) or os.curdir
        names, before = names_in(folder, start), self._names
        if not names and not before:  # As while a code is typed, when a layout for each key would lag.
            return
        self._names = names
        shown = self._names[:_MOST_LISTED]
        self._list.set_options(
            Content.styled(printable(name), "bold" if name.endswith(os.sep) else "") for name in shown
        )
        more = f"The first {len(shown)} in" if shown != self._names else "In"
        self._where.update(Content(f"{more} {printable(os.path.abspath(folder))}" if shown else ""))

    async def action_move(self, way: str) -> None:
        await self._list.run_action(way)

    def action_complete(self) -> None:
        at = self._list.highlighted
        names = [name for name in self._names if name != _UP] if at is None else [self._names[at]]
        shared = os.path.commonprefix(names)  # noqa: RUF071 - letters, not folders
        if at is not None or len(shared) >= max(len(os.path.basename(self.field.value)), 1):
            self._fill(self._path_to(shared))

    def submit(self) -> None:
        if self._list.highlighted is None:
            super().submit()
        else:
            self._choose(self._names[self._list.highlighted])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(self._names[event.option_index])

    def on_path_input_lines_pasted(self, event: PathInput.LinesPasted) -> None:
        self.answer(event.text)

    def _choose(self, name: str) -> None:
        path = self._path_to(name)
        if name.endswith(os.sep):
            self._go_into(path)
        else:
            self._fill(path)
            self.answer(path)

    def _go_into(self, folder: str) -> None:
        self._fill(folder)

    def _path_to(self, name: str) -> str:
        path = os.path.join(self._folder, name)
        return os.path.join(os.path.abspath(os.path.expanduser(path)), "") if name == _UP else path

    def _fill(self, path: str) -> None:
        with self.field.prevent(Input.Changed):  # It would come late, and wipe an error about this path.
            self.field.value = path
        self.field.action_end()
        self._forget_error()
        self._list_folder()


class OpenFile(FilePrompt[Source]):
    """It closes with the board, replay, position or picture. `pasted` is as if pasted into it."""

    def __init__(self, pasted: str = "") -> None:
        question = (
            "A board, replay, position or screenshot. Paste a code or a grid, drop a file, or choose one."
        )
        super().__init__("Open", question, "", "Open", self._load)
        self._pasted = pasted

    def on_mount(self) -> None:
        if self._pasted:
            self.field.post_message(events.Paste(self._pasted))

    def _load(self, text: str) -> Source:
        if not text:
            raise MinesweeperError("There is nothing to open yet.")
        sources = load_sources(text, files_only=True)
        if sources[1:]:
            self.app.notify(took_the_first(sources), markup=False)
        return sources[0]


class ImportFiles(FilePrompt[list[str]]):
    """It closes with the paths of files or folders that exist."""

    def __init__(self, value: str = "") -> None:
        question = "A replay, a folder of them, or a backup. Drop it here, or choose it."
        super().__init__("Import", question, value, "Import", _paths_to_import)


class SaveFile(FilePrompt[Path]):
    """It asks before a file is replaced, calls `write`, and closes with the path.

    If `write` raises a `MinesweeperError`, the dialog stays and shows why.
    """

    def __init__(self, heading: str, question: str, name: str, write: Callable[[Path], object]) -> None:
        super().__init__(heading, question, name, "Save", self._save)
        self._write = write

    def answer(self, text: str) -> None:
        def replace(agreed: bool | None) -> None:
            if agreed:
                Prompt.answer(self, text)

        path = os.path.expanduser(path_of(text.strip()))
        if os.path.isdir(path):
            self._go_into(path)
        elif os.path.isfile(path):
            question = f"{quoted_path(path)} exists already. Replace it?"
            self.app.push_screen(Confirm("Save", question, "Replace"), replace)
        else:
            super().answer(text)

    def _go_into(self, folder: str) -> None:
        self._suggested = os.path.join(folder, os.path.basename(self._suggested))
        self._fill(self._suggested)

    def _save(self, text: str) -> Path:
        path = os.path.expanduser(path_of(text.strip()))
        if not os.path.basename(path) or not path.isprintable():
            raise MinesweeperError("Give the file a name.")
        if os.path.exists(path) and not os.path.isfile(path):
            raise MinesweeperError(f"{quoted_path(path)} is not an ordinary file.")
        self._write(Path(path))
        return Path(path)


def names_in(folder: str, start: str) -> list[str]:
    """Those that begin with `start`, folders first. Hidden ones show once the dot is typed."""
    try:
        with os.scandir(folder) as entries:
            names = [
                entry.name + os.sep * os.path.isdir(entry)
                for entry in islice(entries, _MOST_SCANNED)
                if entry.name.casefold().startswith(start.casefold()) and (start or entry.name[0] != ".")
            ]
    except (OSError, ValueError):
        return []
    names.sort(key=lambda name: (not name.endswith(os.sep), name.casefold()))
    return names if start else [_UP, *names]


def _paths_to_import(text: str) -> list[str]:
    if not text:
        raise MinesweeperError("Give the path of a file or a folder.")
    if paths := existing_paths(text):
        return paths
    raise MinesweeperError(f"There is no file or folder {printable(text)}")
