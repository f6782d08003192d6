"""Starting another game."""

from dataclasses import replace
from functools import partialmethod

from ...deal.options import parse_mines
from ...play.setup import Setup
from ..stage import Stage


class NewGames:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def action_menu(self) -> None:
        from ..dialogs.menu import Menu

        self._stage.screen.app.push_screen(Menu(self._stage.attempt.setup.again()), self._chosen)

    def action_again(self) -> None:
        self._stage.sitting.begin(self._stage.attempt.setup.again())

    def action_retry(self) -> None:
        self._stage.sitting.retry()
        self._stage.go_to(self._stage.cursor)

    def _with_density(self, density: str) -> None:
        setup = self._stage.attempt.setup.again()
        options = replace(setup.options, mines=parse_mines(density, setup.options.grid))
        self._stage.sitting.begin(replace(setup, options=options))

    action_no_mines = partialmethod(_with_density, "none")
    action_few_mines = partialmethod(_with_density, "few")
    action_many_mines = partialmethod(_with_density, "many")
    action_all_mines = partialmethod(_with_density, "all")

    def _chosen(self, setup: Setup | None) -> None:
        stage = self._stage
        if setup:
            stage.sitting.begin(setup)
            stage.notice_changes()
            stage.paused = stage.attempt.under_way
        if setup and not setup.daily:
            stage.sitting.keeper.remember_setup(setup)
            if stage.preferences.setup(setup) != setup:
                stage.say("At the next launch, the board options in config.toml will override this choice.")
        stage.screen.draw()
