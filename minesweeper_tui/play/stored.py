"""From an attempt to its row in the store, and back."""

import time
from dataclasses import replace
from enum import StrEnum

from ..engine.errors import MinesweeperError
from ..engine.replay import Replay
from ..store.database import Database
from ..store.games import GameError, Games, StoredGame, kind_of, option_columns
from .attempt import Attempt
from .clock import Now
from .setup import Setup


class Milestone(StrEnum):
    """A point that a game passes once, and the column for the time of day at which it did."""

    STARTED = "started_at"
    FINISHED = "finished_at"


def milestones_of(attempt: Attempt) -> list[Milestone]:
    passed = {Milestone.STARTED: attempt.started, Milestone.FINISHED: attempt.result is not None}
    return [milestone for milestone in Milestone if passed[milestone]]


def columns_of(attempt: Attempt) -> dict[str, object]:
    """The columns of `games` that an attempt has values for so far, apart from the milestones."""
    setup, result = attempt.setup, attempt.result
    columns = option_columns(attempt.options) | {
        "time_limit": setup.time_limit,
        "seed": attempt.seed,
        "daily": setup.daily and str(setup.daily),
        "born_ranked": attempt.born_ranked,
        "kind": kind_of(attempt.options, setup.daily),
        "moves": len(attempt.record),
        "elapsed_ms": attempt.clock.elapsed_ms,
        "cursor_row": attempt.cursor[0],
        "cursor_col": attempt.cursor[1],
        "over": attempt.board.over,
        "help_from": attempt.help_from,
    }
    if attempt.born_ranked and not attempt.ranked:  # Never written as 0: another window may have set it.
        columns["helped"] = True
    if attempt.fixed_after is not None:  # Never written as null, for the same reason.
        columns["fixed_after"] = attempt.fixed_after
    if attempt.known_mode:
        columns["mode"] = attempt.known_mode.value
    if attempt.start:
        columns["start_row"], columns["start_col"] = attempt.start
    if attempt.started:
        columns["counted"] = attempt.counted
    if result:
        columns |= {"won": result.won, "ranked": result.ranked, "time_ms": result.time_ms}
        columns["record_ms"] = result.time_ms if attempt.can_set_record else None
    return columns


def restore(stored: StoredGame, now: Now = time.monotonic) -> Attempt:
    """The attempt as it was stored, with its clock stopped."""
    chosen_seed = None if stored.born_ranked else stored.seed
    setup = Setup(stored.options, stored.time_limit, chosen_seed, daily=stored.daily)
    if stored.ghost and stored.layout:
        from .packed_ghost import unpacked

        ghost = unpacked(stored.ghost, stored.layout)
        setup = replace(setup, layout=stored.layout, start=stored.start, ghost=ghost)
    attempt = Attempt(setup, now, stored.born_ranked)
    attempt.seed, attempt.cursor = stored.seed, stored.cursor
    attempt.fixed_after, attempt.earlier_layouts = stored.fixed_after, list(stored.earlier_layouts)
    attempt.help_from = stored.help_from
    if stored.mode and stored.mode.helped:
        attempt.known_mode = stored.mode
    attempt.hold(True)
    if stored.layout:
        attempt.lay(stored.layout, stored.start)
    for timed in stored.record:
        if attempt.needs_deal(timed.move):
            raise GameError(f"Game {stored.id} is damaged and cannot be opened.")
        attempt.add_to_record(timed)
    attempt.clock.stop_at(max(stored.elapsed_ms, attempt.clock.elapsed_ms))
    if stored.helped:
        attempt.lose_rank()
    return attempt


def stored_replay(database: Database, game: int) -> Replay | None:
    """None if the game is missing, damaged, or has no mines laid."""
    try:
        return restore(Games(database).load(game)).replay()
    except MinesweeperError:
        return None
