"""Finding the files to import, and turning the replays in a file into judged games."""

import os
import stat
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ...deal.options import Luck, Options
from ...engine.errors import MinesweeperError
from ...engine.first_click import FirstClick
from ...engine.moves import Kind
from ...engine.replay import Mode, Replay
from ...formats import detect
from ...formats.decoding import printable
from ...formats.replays import dates
from ...formats.values import FormatError, UnknownFormatError
from ...play.attempt import Attempt
from ...play.autosave import QUICK_FIGURES_AREA
from ...play.setup import Setup
from ...play.stored import Milestone, columns_of
from ...solver.limits import Checkpoint, never_cancel
from ...store.backup import is_database
from ...store.database import Database, open_read_only
from ...store.errors import StoreError
from ...store.files import is_part_of_store
from ...store.games import imported_kind, moves_checksum
from ...store.imported import ImportedGame, Trace, find_match
from ...store.user_files import open_user_file
from ..judging import facts_of, moves_before_help
from ..library import row_for

_LONGEST_NAME = 100


class Skipped(NamedTuple):
    path: str
    reason: str


class Backup(NamedTuple):
    path: str


class ReadReplay(NamedTuple):
    """A replay that could be read."""

    path: str
    player: str
    layout: bytes | None = None
    """Its hash; None if the game is another player's."""
    game: ImportedGame | None = None
    """None if it is not wanted, or is stored already."""
    stored_as: int | None = None
    """The id of the game that has all of it already."""


def find_files(paths: Iterable[str], store_path: Path) -> Iterator[str | Skipped]:
    """Ordinary files, in order of name. Links are followed, and each folder is entered once."""
    waiting, entered = list(paths)[::-1], set()
    while waiting:
        path = waiting.pop()
        try:
            status = os.stat(path)
            if stat.S_ISDIR(status.st_mode):
                if (real := os.path.realpath(path)) not in entered:
                    entered.add(real)
                    waiting += [os.path.join(path, name) for name in sorted(os.listdir(path), reverse=True)]
            elif not stat.S_ISREG(status.st_mode):
                yield Skipped(path, "It is not an ordinary file.")
            elif is_part_of_store(Path(path), store_path):  # Even closing one would drop our locks on it.
                yield Skipped(path, "It is part of the store that is being imported into.")
            else:
                yield path
        except (OSError, ValueError) as error:
            yield _unreadable(path, error)


def read_files(
    store_path: Path, player: str | None, paths: Sequence[str], checkpoint: Checkpoint = never_cancel
) -> list[ReadReplay | Backup | Skipped]:
    results: list[ReadReplay | Backup | Skipped] = []
    with open_read_only(store_path) as database:
        for path in paths:
            checkpoint()
            try:
                is_backup = is_database(Path(path))
                results += [Backup(path)] if is_backup else _read(database, player, path, checkpoint)
            except UnknownFormatError:
                results.append(Skipped(path, "It is not a replay or a backup."))
            except MinesweeperError as error:
                results.append(Skipped(path, str(error)))
            except OSError as error:
                results.append(_unreadable(path, error))
    return results


def player_name(name: str) -> str:
    return printable(" ".join(name.split()))[:_LONGEST_NAME]


def is_wanted(name: str, player: str | None) -> bool:
    return player is None or name.casefold() == player_name(player).casefold()


def _unreadable(path: str, error: Exception) -> Skipped:
    return Skipped(path, f"It cannot be read: {getattr(error, 'strerror', None) or error}.")


def _read(database: Database, player: str | None, path: str, checkpoint: Checkpoint) -> list[ReadReplay]:
    status = os.stat(path)
    detect.check_size(status.st_size)
    with open_user_file(path, database.path) as stream:
        sources = detect.read_all(stream.read(status.st_size), os.path.splitext(path)[1])
    replays = [source for source in sources if isinstance(source, Replay)]
    if not replays:
        raise FormatError(f"It is a {detect.kind_of(sources[0])}, not a replay.")
    return [_examine(database, player, path, replay, status.st_mtime, checkpoint) for replay in replays]


def _examine(
    database: Database, player: str | None, path: str, replay: Replay, modified: float, checkpoint: Checkpoint
) -> ReadReplay:
    """The replay is judged only if it is wanted and new."""
    checkpoint()
    name = player_name(replay.player)
    if not is_wanted(name, player):
        return ReadReplay(path, name)
    trace = Trace.of(replay)
    with suppress(StoreError):  # This only saves judging it. The write looks again.
        if (match := find_match(database, trace, name, replay.mode)) and not match.outdated:
            return ReadReplay(path, name, trace.layout, stored_as=match.game)
    return ReadReplay(path, name, trace.layout, _game(replay, trace, name, modified, checkpoint))


def _game(replay: Replay, trace: Trace, name: str, modified: float, checkpoint: Checkpoint) -> ImportedGame:
    layout = replay.layout
    first = next((move.cell for _, move in replay.record if move.kind is Kind.REVEAL and move.cell), None)
    attempt = Attempt(Setup(_options(replay), layout=layout, start=replay.start or first), time.monotonic)
    attempt.hold(True)
    for timed in replay.record:
        attempt.add_to_record(timed)
    if attempt.options.luck is not Luck.NORMAL:
        attempt.fixed_after = replay.moves_under_luck
    attempt.help_from = _help_from(replay, finished=attempt.result is not None)
    seconds = replay.time_ms / 1000
    began = modified - seconds if replay.played_at is None else replay.played_at
    columns = columns_of(attempt) | {
        "kind": imported_kind(attempt.options),
        "imported": True,
        "player": name or None,
        "mode": replay.mode.value,
        "moves_checksum": moves_checksum(replay.record),
        Milestone.STARTED: _stored_time(began),
    }
    facts = None
    if attempt.result:
        figures = attempt.result_figures()
        columns |= {"bbbv": figures.bbbv, "solved_bbbv": figures.solved_bbbv}
        columns[Milestone.FINISHED] = _stored_time(began + seconds)
        if layout.grid.area <= QUICK_FIGURES_AREA:  # A larger one is judged when it is first asked about.
            facts = row_for(
                0, facts_of(attempt.replay() or replay, attempt.help_from, checkpoint, quick=True)
            )
    return ImportedGame(columns, replay, trace, facts)


def _options(replay: Replay) -> Options:
    """Our own options for the rules that a replay was played under."""
    luck = Luck.NORMAL
    if replay.moves_under_luck:
        luck = Luck.NONE if replay.no_luck else Luck.FORGIVING
    layout = replay.layout
    no_guess = replay.mode is Mode.NO_GUESS
    first_click = FirstClick.OPENING if replay.safe_start else FirstClick.ANY
    return Options(layout.grid, layout.count, first_click, replay.safe_edges, replay.flood, no_guess, luck)


def _help_from(replay: Replay, finished: bool) -> int | None:
    """How many moves were the player's unaided work, unless the whole game was.

    An unfinished game can be continued here, and those moves are not its player's.
    """
    unaided = 0 if replay.mode.helped else moves_before_help(replay)
    return None if finished and unaided == len(replay.record) else unaided


def _stored_time(unix_time: float) -> str:
    when = datetime.fromtimestamp(min(max(unix_time, dates.EARLIEST), dates.LATEST), UTC)
    return when.isoformat(timespec="milliseconds")
