"""Saving the game in hand as a replay."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ...engine.errors import MinesweeperError
from ...formats.decoding import quoted_path
from ...formats.replays import rawvf
from ...formats.values import FormatError
from ...store.games import Games
from ...store.user_files import write_user_file
from ..dialogs.files import SaveFile
from ..look.tones import BAD, GOOD, MUTED
from .state import SHOWS_THE_MINES, GameState


def export_replay(state: GameState) -> None:
    replay = state.attempt.replay() if state.attempt.started else None
    if replay is None:
        state.say("Nothing to export yet: a replay begins with the first cell that you open.", MUTED)
        return

    signed = replace(replay, player=str(state.preferences["name"]), played_at=_played_at(state))
    try:
        data = rawvf.write(signed).encode()
    except FormatError as error:
        state.say(str(error), BAD)
        return
    helped = " It says that the game was helped." if replay.mode.helped else ""

    def chunks() -> Iterator[bytes]:
        """Run only once the file is open, so that a bad path costs no rank."""
        state.open_games.mark_seen(replay.layout)
        yield data

    def write(path: Path) -> None:
        try:
            write_user_file(path, chunks())
        except OSError as error:
            raise MinesweeperError(f"{quoted_path(str(path))} cannot be written: {error.strerror}.") from None

    def saved(path: Path | None) -> None:
        if path:
            state.say(f"The replay is in {quoted_path(str(path.absolute()))}.{helped}", GOOD)
        state.screen.sync()

    def ask_where() -> None:
        name = f"minesweeper-{datetime.now().astimezone():%Y%m%d-%H%M%S}.rawvf"
        state.screen.app.push_screen(
            SaveFile("Export", "Name a file for this game's replay.", name, write), saved
        )

    if state.open_games.would_unrank(replay.layout):
        state.ask("Export", SHOWS_THE_MINES, "Export anyway", ask_where)
    else:
        ask_where()


def _played_at(state: GameState) -> float | None:
    autosave = state.open_games.autosave
    game = autosave.id_of(state.attempt)
    return autosave.use(lambda database: Games(database).load(game).played_at) if game else None
