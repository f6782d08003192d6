"""Where ghosts come from: stored games, replays and challenges."""

from contextlib import suppress
from dataclasses import replace

from ..deal.options import Options
from ..engine.errors import MinesweeperError
from ..engine.layout import Layout
from ..engine.replay import Mode, Replay
from ..formats.values import SharedBoard, Source
from ..store.database import Database
from ..store.games import Games, layout_hash
from .attempt import Attempt
from .race import Ghost, RaceError
from .setup import Setup
from .stored import restore


def setup_against(ghost: Ghost) -> Setup:
    layout, replay = ghost.layout, ghost.replay
    options = Options(
        layout.grid, layout.count, safe_edges=bool(replay and replay.safe_edges), flood=ghost.flood
    )
    return Setup(options, layout=layout, start=ghost.first_cell, ghost=ghost)


def ghost_of_source(source: Source) -> Ghost:
    if isinstance(source, Replay):
        return Ghost.of_replay(source)
    if isinstance(source, SharedBoard) and source.challenge and source.start:
        player, time_ms, splits, helped, flood = source.challenge
        return Ghost(source.layout, source.start, player, time_ms, splits, flood=flood, helped=helped)
    what = "board" if isinstance(source, SharedBoard) else "position"
    raise RaceError(f"This is only a {what}, with no time to beat. A race needs a won game or a challenge.")


def ghost_of_attempt(attempt: Attempt) -> Ghost:
    replay = attempt.replay()
    if replay is None:
        raise RaceError("Only a won game can be raced, and this one has not begun.")
    return Ghost.of_replay(replace(replay, player="Bot") if replay.mode is Mode.BOT else replay)


def ghost_of_game(database: Database, game: int) -> Ghost:
    """Raises `GameError` or `RaceError` with the reason if the game cannot be raced."""
    stored = Games(database).load(game)
    ghost = ghost_of_attempt(restore(stored))
    if stored.player and ghost.replay:
        return replace(ghost, name=stored.player, replay=replace(ghost.replay, player=stored.player))
    return ghost


def best_ghost(database: Database, layout: Layout, flood: bool) -> Ghost | None:
    """Your fastest win on a layout."""
    for game in Games(database).wins_on(layout_hash(layout), flood):
        with suppress(MinesweeperError):  # A damaged game must not stop a retry.
            return ghost_of_game(database, game)
    return None
