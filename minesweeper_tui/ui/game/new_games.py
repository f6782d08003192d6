"""Starting another game."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partialmethod

from ...deal.options import LEVELS, Options, parse_mines
from ...engine.errors import MinesweeperError
from ...formats.values import Source
from ...play.setup import Setup
from ..actions import Perform
from ..screens.feature import Feature
from ..screens.page import Page
from .opener import Opener
from .state import GameState


class NewGames(Feature):
    def __init__(self, state: GameState, opener: Opener) -> None:
        self._state = state
        self._opener = opener

    def action_menu(self) -> None:
        from ...training.log import due_count
        from ..dialogs.menu import Menu

        state = self._state
        autosave = state.open_games.autosave
        due = autosave.use(lambda database: due_count(database, datetime.now(UTC)))
        menu = Menu(state.keymap, state.attempt.setup.again(), autosave, due or 0)
        state.screen.app.push_screen(menu, self._chosen)

    def action_open_file(self) -> None:
        from ..dialogs.files import OpenFile

        self._state.screen.app.push_screen(OpenFile(), self._chosen)

    def action_import_games(self) -> None:
        """Import from the list of games, where they will appear."""
        game = self._state.screen
        game.carry_out("games")
        if isinstance(page := game.app.screen, Page):
            page.call_later(page.perform, "import")

    def action_daily(self) -> None:
        from ...play.daily import daily_setup, today

        self._begin(daily_setup(today()))

    def _at_level(self, level: str) -> None:
        """With the rules of the game in hand, if they suit that level."""
        setup, (grid, mines) = self._state.attempt.setup.again(), LEVELS[level]
        try:
            options = replace(setup.options, grid=grid, mines=mines)
        except MinesweeperError:
            options = Options(grid, mines)
        self._begin(replace(setup, options=options))

    action_beginner = partialmethod(_at_level, "beginner")
    action_intermediate = partialmethod(_at_level, "intermediate")
    action_expert = partialmethod(_at_level, "expert")

    def action_again(self) -> None:
        self._state.open_games.begin(self._state.attempt.setup.again())

    def action_retry(self) -> None:
        if self._may_leave("retry", "Retrying leaves this ranked game for a practice one."):
            self._state.open_games.retry()
            self._state.go_to(self._state.cursor)

    def _may_leave(self, action: str, cost: str) -> bool:
        attempt = self._state.attempt
        return not (attempt.ranked and attempt.under_way) or self._state.confirmed(action, cost)

    def _with_density(self, action: str, density: str) -> None:
        if not self._may_leave(action, "A new game replaces this ranked one."):
            return
        setup = self._state.attempt.setup.again()
        options = replace(setup.options, mines=parse_mines(density, setup.options.grid))
        self._state.open_games.begin(replace(setup, options=options))

    action_no_mines = partialmethod(_with_density, "no_mines", "none")
    action_few_mines = partialmethod(_with_density, "few_mines", "few")
    action_many_mines = partialmethod(_with_density, "many_mines", "many")
    action_all_mines = partialmethod(_with_density, "all_mines", "all")

    def _chosen(self, choice: Setup | Source | Perform | None) -> None:
        if isinstance(choice, Setup):
            self._begin(choice)
        elif isinstance(choice, Perform):
            self._state.screen.carry_out(choice.action)
        elif choice:
            self._opener.open(choice)
        self._state.screen.sync()

    def _begin(self, setup: Setup) -> None:
        state = self._state
        state.open_games.begin(setup)
        state.pause()  # The daily board may have been begun already.
        if not setup.daily:
            state.open_games.autosave.remember_setup(setup)
            if state.preferences.setup(setup) != setup:
                state.say("At the next launch, the board options in config.toml will override this choice.")
