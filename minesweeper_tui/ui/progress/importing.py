"""Asking what to import, on any page of the progress screen."""

from collections.abc import Callable

from ...store.games import GameError
from ..screens.feature import Feature
from ..screens.page import Page
from .pane import Host


class Importing(Feature):
    def __init__(self, page: Page, host: Host, reload: Callable[[], None]) -> None:
        self._page = page
        self._host = host
        self._reload = reload
        self._last_path = ""

    def action_import(self) -> None:
        from ..dialogs.files import ImportFiles
        from .importing_run import ImportRun

        if (store := self._host.open_games.autosave.path) is None:
            raise GameError("Games are not being saved, so none can be imported.")

        def start(paths: list[str] | None) -> None:
            if paths:
                self._last_path = paths[0]
                self._page.app.push_screen(ImportRun(store, paths), self._ended)

        self._page.app.push_screen(ImportFiles(self._last_path), start)

    def _ended(self, _: None) -> None:
        from .own_names import ask_for_own_names

        self._reload()
        self._page.sync()
        ask_for_own_names(self._page, self._host, self._reload, only_if_new=True)
