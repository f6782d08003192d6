"""The `export` command."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from ...formats.boards.writers import WRITERS
from ...formats.values import SharedBoard
from ..output import output_option, refuse_binary_to_terminal, write_out
from ..streams import is_terminal


@click.command("export", short_help="Write a stored game as a replay, challenge or board.")
@click.argument("game", metavar="ID", type=click.IntRange(1, 2**63 - 1))
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["rawvf", "challenge", *WRITERS], case_sensitive=False),
    default="rawvf",
    show_default=True,
)
@output_option
def command(game: int, format_name: str, output: Path | None) -> None:
    """Write the game with this ID, as `scores` lists it. Unfinished games on its layout become practice."""
    from ...formats.boards import challenge
    from ...formats.replays import rawvf
    from ...play.stored import restore
    from ...store.database import Database
    from ...store.games import GameError, Games, layout_hash
    from ...store.paths import find_paths
    from ...store.seen import Seen
    from ...ui.preferences import Preferences
    from ..stored_games import reading_store

    def own_name(database: Database) -> str:
        preferences = Preferences.load(find_paths().config)
        preferences.recall(Games(database).recall_each(["name"]))
        return str(preferences["name"])

    def encode(database: Database) -> bytes:
        stored = Games(database).load(game)
        attempt = restore(stored)
        replay = attempt.replay()
        if replay is None:
            raise GameError(f"Game {game} has no mines laid yet.")
        if format_name in WRITERS:
            data = WRITERS[format_name].encode(SharedBoard(replay.layout, attempt.start))
        else:
            player = stored.player if stored.imported else own_name(database)
            signed = replace(replay, player=player, played_at=stored.played_at)
            as_replay = format_name == "rawvf"
            data = (
                rawvf.write(signed) if as_replay else challenge.write(challenge.of(signed)) + "\n"
            ).encode()
        seen, layout = Seen(database), layout_hash(replay.layout)
        if seen.ranked_games(layout) and is_terminal(sys.stdin):
            question = "This makes an unfinished ranked game on this board practice. Go on?"
            click.confirm(question, abort=True, err=True)
        seen.unrank(layout)
        seen.tell_races(layout)
        if seen.fix_mines(layout):
            click.echo("The mines of the unfinished game on this board are now fixed for good.", err=True)
        return data

    def chunks() -> Iterator[bytes]:
        yield reading_store(encode)  # Only once the file is open, so that a bad path gives nothing away.

    refuse_binary_to_terminal(format_name, output)
    write_out(chunks(), output)
