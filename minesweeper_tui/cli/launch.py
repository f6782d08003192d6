"""Opening a game, in plain mode or on the full screen."""

from __future__ import annotations

import os
import sys
import time
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, NamedTuple

import click

from ..deal.options import BoardChoice
from ..formats.decoding import printable
from ..formats.values import SharedBoard, Source
from ..play.autosave import Autosave
from ..play.clock import now_with_sleep
from ..play.daily import daily_setup, today
from ..play.open_games import OpenGames
from ..play.ranking import Ranking, is_todays_daily
from ..play.setup import Setup
from ..store.database import Database
from ..store.paths import find_paths
from ..ui.preferences import Preferences
from .board_options import chosen_options
from .streams import is_terminal, screen_stream

if TYPE_CHECKING:
    from ..play.race import Ghost
    from ..training.puzzles.puzzle import TrainingRequest


class LaunchOptions(NamedTuple):
    """What the command line asks for."""

    board: BoardChoice = BoardChoice()
    time_limit: int | None = None
    daily: bool = False
    plain: bool = False
    ascii_only: bool = False
    theme: str | None = None
    source: Source | None = None
    brief: bool = False
    training: TrainingRequest | None = None
    ghost: Ghost | None = None
    notice: str = ""

    @property
    def bare(self) -> bool:
        return not (
            self.board.given
            or self.time_limit
            or self.daily
            or self.plain
            or self.ghost
            or isinstance(self.source, SharedBoard)
        )


def launch(asked: LaunchOptions) -> None:
    paths = find_paths()
    preferences = Preferences.load(paths.config)
    setup = _setup(asked, preferences)
    if not asked.plain:
        _require_terminal(asked)
    piped = asked.plain and not is_terminal(sys.stdin)
    autosave = Autosave(None if piped else Database(paths.games))
    remembered = autosave.recall_setup()
    with ExitStack() as stack:
        ranking = None
        if piped and setup.layout and is_todays_daily(setup.layout):
            # The game is not stored, but it shows the board, and that must be.
            ranking = Ranking(stack.enter_context(closing(Autosave(Database(paths.games)))))
        first = preferences.setup(remembered) if asked.bare else setup
        now = now_with_sleep if asked.plain else time.perf_counter
        open_games = stack.enter_context(closing(OpenGames(first, now, autosave, ranking)))
        if asked.plain:
            from .plain.loop import play_plain

            play_plain(open_games, asked.brief)
            return
        if asked.bare:
            open_games.resume_last()
        shown = None if isinstance(asked.source, SharedBoard) and not asked.source.challenge else asked.source
        autosave.rest()  # While Textual loads, so that the first move need not wait for the disk.
        from ..ui.launch import run

        code = run(
            open_games, preferences, asked.theme, asked.ascii_only, shown, asked.training, asked.notice
        )
    while notice := autosave.take_notice():  # From the last save, made after the screen closed.
        click.echo(printable(notice), err=True)
    sys.exit(code)


def _setup(asked: LaunchOptions, preferences: Preferences) -> Setup:
    if asked.daily:
        return daily_setup(today())
    if asked.ghost:
        from ..play.ghosts import setup_against

        return setup_against(asked.ghost)
    if isinstance(asked.source, SharedBoard):
        from ..play.sources import setup_for

        return setup_for(asked.source)
    usual = preferences.setup()
    return Setup(
        chosen_options(asked.board, usual.options), asked.time_limit or usual.time_limit, asked.board.seed
    )


def _require_terminal(asked: LaunchOptions) -> None:
    if "web_driver" in os.environ.get("TEXTUAL_DRIVER", ""):  # textual-serve talks through pipes.
        return
    if not (is_terminal(sys.stdin) and is_terminal(screen_stream())) or os.environ.get("TERM") == "dumb":
        if asked.ghost:
            raise click.UsageError("A race needs a terminal.")
        if asked.training:
            raise click.UsageError("Training needs a terminal. Use --json to print the puzzles without one.")
        raise click.UsageError("The full-screen game needs a terminal. Use --plain to play without one.")
