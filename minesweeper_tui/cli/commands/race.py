"""The `race` command."""

import re

import click

from ...collector import collector_paused
from ..look_options import screen_options
from ..sources import given_sources
from ..streams import read_keys_from_terminal

_GAME_ID = re.compile(r"[0-9]{1,18}")


@click.command("race", short_help="Race a won game or a challenge.")
@click.argument("source", shell_complete=click.Path().shell_complete)
@screen_options
def command(source: str, ascii_only: bool, theme: str | None) -> None:
    """Race the ghost of a won game, on its layout. A race is never ranked.

    SOURCE is a game's ID as `scores` lists it, a replay's path, a challenge, or - for standard input.
    """
    from ...play.ghosts import ghost_of_game, ghost_of_source
    from ..stored_games import reading_store

    if _GAME_ID.fullmatch(source):
        ghost = reading_store(lambda database: ghost_of_game(database, int(source)))
    else:
        first, *others = given_sources(source, None, False, None)
        if others:
            raise click.UsageError("This holds more than one game or board. A race takes one.")
        ghost = ghost_of_source(first)
    if source == "-":
        read_keys_from_terminal()
    with collector_paused():
        from ..launch import LaunchOptions, launch

        launch(LaunchOptions(ascii_only=ascii_only, theme=theme, ghost=ghost))
