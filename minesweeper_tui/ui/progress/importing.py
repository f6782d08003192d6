"""Asking what to import, on any page of the progress screen."""

import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress

from ...engine.errors import MinesweeperError
from ...formats.decoding import printable
from ..dialogs.prompt import Prompt
from ..old.screen.feature import Feature
from ..old.screen.page import Page
from .own_names import ask_for_own_names
from .tab import Host

_QUESTION = (
    "A replay (AVF, RMV, EVF or RAWVF), a folder of them, or a backup. Type its path, or drop it here."
)


class Importing(Feature):
    def __init__(self, screen: Page, host: Host, reload: Callable[[], None]) -> None:
        self._screen = screen
        self._host = host
        self._reload = reload
        self._typed = ""

    def action_import(self) -> None:
        from .importing_run import ImportRun

        screen, store = self._screen, self._host.open_games.autosave.path
        paths: list[str] = []

        def accept(typed: str) -> None:
            if store is None:
                raise MinesweeperError("Games are not being saved, so none can be imported.")
            paths[:], self._typed = paths_in(typed), typed

        def start(_: None) -> None:
            if store and paths:
                screen.app.push_screen(ImportRun(screen.look, store, paths), self._ended)

        screen.app.push_screen(Prompt("Import", _QUESTION, self._typed, "Import", accept), start)

    def _ended(self, _: None) -> None:
        self._reload()
        self._screen.catch_up()
        ask_for_own_names(self._screen, self._host, self._reload, only_if_new=True)


def paths_in(typed: str) -> list[str]:
    """One path as it is; or else any number, quoted as a terminal does when files are dropped on it."""
    if not typed:
        raise MinesweeperError("Give the path of a file or a folder.")
    readings = [[typed], [typed.strip("\"'")]]
    with suppress(ValueError):
        readings.append(_split(typed))
    for paths in readings:
        if "\0" not in typed and all(os.path.exists(os.path.expanduser(each)) for each in paths):
            return paths
    raise MinesweeperError(f"There is no file or folder {printable(typed)}")


def _split(typed: str) -> list[str]:
    """On Windows a backslash is part of a path, and escapes nothing."""
    if sys.platform == "win32":
        return [word.strip("\"'") for word in shlex.split(typed, posix=False)]
    return shlex.split(typed)
