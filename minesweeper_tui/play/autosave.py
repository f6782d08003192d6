"""Keeping attempts in the store. Whatever goes wrong with it, play goes on."""

import json
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ..engine.errors import MinesweeperError
from ..engine.layout import Layout
from ..review.figures import Figures
from ..store.database import Database, whole
from ..store.errors import StoreError
from ..store.games import GameError, Games, kind_of, moves_checksum, option_columns, options_from
from ..store.scores import Scores
from ..store.writer import Write, WriteQueue
from .attempt import Attempt
from .clock import Now
from .setup import Setup
from .stored import Milestone, columns_of, milestones_of, restore

T = TypeVar("T")

QUICK_FIGURES_AREA = 10_000
"""Up to this size, 3BV is worked out with the result. Beyond it that would hold up the screen."""


@dataclass
class _Kept:
    """How much of an attempt the store has."""

    id: int | None = None
    moves: int = 0
    layout: Layout | None = None
    checksum: int = 0
    columns: dict[str, object] = field(default_factory=dict)
    milestones: frozenset[Milestone] = frozenset()


class _Key(NamedTuple):
    """Names a write, so that a newer one of the same thing takes its place in the queue."""

    method: object
    subject: Hashable


class Autosave:
    """Saves attempts as they are played, and opens stored ones. With no database, it keeps nothing.

    No method waits long. What the store cannot take is stored, in order, by a later call.
    """

    def __init__(
        self, database: Database | None, wall_clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    ):
        self._wall_clock = wall_clock
        self._kept: WeakKeyDictionary[Attempt, _Kept] = WeakKeyDictionary()
        self._passed: WeakKeyDictionary[Attempt, dict[Milestone, datetime]] = WeakKeyDictionary()
        self._notices: list[str] = []
        # With nothing known to be kept, the attempts in hand go whole into a new file at their next save.
        self._writer = WriteQueue(database, on_new_file=self._kept.clear) if database else None

    @property
    def failing(self) -> bool:
        return self._writer is not None and self._writer.failing

    @property
    def path(self) -> Path | None:
        """The store's file, for a worker to read."""
        return self._writer.database.path if self._writer else None

    def take_notice(self) -> str | None:
        """Something to tell the player, once."""
        if self._writer and (notice := self._writer.take_notice()):
            return notice
        return self._notices.pop(0) if self._notices else None

    def rest(self) -> None:
        """Begin, on another thread, what waits for the disk. Call this when no key is expected."""
        if self._writer:
            self._writer.rest()

    def id_of(self, attempt: Attempt) -> int | None:
        return self._kept[attempt].id if attempt in self._kept else None

    def use(self, work: Callable[[Database], T]) -> T | None:
        """The result of some work on the database, or None if the store failed. The player is told why."""
        return self._writer.use(work) if self._writer else None

    def queue(self, write: Callable[[Database], T]) -> T | None:
        """The result of a write; or None if the store cannot take it yet, and then it waits its turn."""
        results: list[T] = []
        self._write(_Key(Autosave.queue, object()), lambda database: results.append(write(database)))
        return results[0] if results else None

    def scores(self, ask: Callable[[Scores], T]) -> T | None:
        return self._writer.use(lambda database: ask(Scores(database)), retry=True) if self._writer else None

    def save(self, attempt: Attempt, in_play: bool = True) -> None:
        """Store what is waiting, and what is new. Only a save `in_play` makes this the game to resume."""
        if self._writer is None:
            return
        passed = self._passed.setdefault(attempt, {})
        for milestone in milestones_of(attempt):
            passed.setdefault(milestone, self._wall_clock())
        key = _Key(Autosave.save, attempt)
        if not attempt.untouched and (in_play or not self._writer.is_waiting(key)):
            self._writer.add(key, lambda database: self._save(Games(database), attempt, in_play))
        self._writer.write_waiting()

    def add_figures(self, attempt: Attempt, figures: Figures) -> None:
        def add(database: Database) -> None:
            if game := self.id_of(attempt):
                Games(database).add_figures(game, figures.bbbv, figures.solved_bbbv)

        self._write(_Key(Autosave.add_figures, attempt), add)

    def release(self, attempt: Attempt) -> None:
        """Let other copies of the program have this game, once it is stored."""

        def let_go(database: Database) -> None:
            games = Games(database)
            if game := self.id_of(attempt):
                if not attempt.started:
                    games.delete(game)
                games.release(game)
            self._kept.pop(attempt, None)

        self.save(attempt, in_play=False)
        if not attempt.untouched or attempt in self._kept:
            self._write(_Key(Autosave.release, attempt), let_go)

    def open(self, game: int, now: Now, to_play: bool = True) -> Attempt:
        """Raises `GameError` with the reason if the game cannot be had."""

        def load(database: Database) -> Attempt:
            games = Games(database)
            if unstored := self._awaiting_release(game, take_back=to_play):
                return unstored
            if to_play:
                _claim(games, game)
            try:
                stored = games.load(game)
                attempt = restore(stored, now)
            except (MinesweeperError, StoreError) as error:
                if to_play:
                    games.release(game)
                if isinstance(error, GameError | StoreError):
                    raise
                raise GameError(f"Game {game} is damaged and cannot be opened.") from error
            if to_play:
                self._kept[attempt] = _Kept(
                    game,
                    len(stored.record),
                    stored.layout,
                    moves_checksum(stored.record),
                    columns_of(attempt) | {"moves": len(stored.record), "elapsed_ms": None},
                    frozenset(milestones_of(attempt)),
                )
                self._passed[attempt] = _milestone_times(database, game)
            return attempt

        attempt = self.use(load)
        if attempt is None and to_play and self.failing:
            raise GameError(f"Game {game} cannot be continued while nothing is being saved.")
        if attempt is None:
            raise GameError(f"Game {game} cannot be read.")
        return attempt

    def resume_last(self, now: Now) -> Attempt | None:
        game = self._games(Games.to_resume)
        try:
            return self.open(game, now) if game else None
        except GameError as error:
            if not self.failing:  # Or the warning has said why.
                self._notices.append(f"{error} Here is a new one.")
            return None

    def delete(self, game: int) -> None:
        """Raises `GameError` with the reason if the game stays."""

        def remove(games: Games) -> bool:
            _claim(games, game)
            games.delete(game)
            games.release(game)
            return True

        if not self._games(remove) and self.failing:
            raise GameError(f"Game {game} cannot be deleted while nothing is being saved.")

    def best_before(self, attempt: Attempt) -> int | None:
        kind, game = kind_of(attempt.options, attempt.setup.daily), self.id_of(attempt) or 0
        return self.scores(lambda scores: scores.best_time(kind, game))

    def remember(self, name: str, value: str) -> None:
        self._write(_Key(Autosave.remember, name), lambda database: Games(database).remember(name, value))

    def recall(self, name: str) -> str | None:
        return self._games(lambda games: games.recall(name))

    def recall_each(self, names: list[str]) -> dict[str, str]:
        return self._games(lambda games: games.recall_each(names)) or {}

    def remember_setup(self, setup: Setup) -> None:
        self.remember("menu", json.dumps(option_columns(setup.options) | {"time_limit": setup.time_limit}))

    def recall_setup(self) -> Setup | None:
        with suppress(ValueError, TypeError, KeyError):
            missing_in_version_1 = {"luck": "normal", "logic": None}
            values = missing_in_version_1 | json.loads(self.recall("menu") or "")
            return Setup(options_from(values), values["time_limit"] and whole(values["time_limit"]))
        return None

    def close(self) -> None:
        if self._writer:
            self._writer.close()

    def _save(self, games: Games, attempt: Attempt, in_play: bool) -> None:
        kept = self._kept.get(attempt) or _Kept()
        columns, moves = columns_of(attempt), attempt.record[kept.moves :]
        changes = {
            name: value
            for name, value in columns.items()
            if name not in kept.columns or value != kept.columns[name]
        }
        milestones = frozenset(milestones_of(attempt))
        for milestone in milestones - kept.milestones:
            when = self._passed[attempt].get(milestone) or self._wall_clock()
            changes[milestone] = when.isoformat(timespec="milliseconds")
        layout = None if attempt.board.layout is kept.layout else attempt.board.layout
        if not (changes or layout):
            return
        if Milestone.FINISHED in changes and attempt.board.grid.area <= QUICK_FIGURES_AREA:
            figures = attempt.result_figures()
            changes |= {"bbbv": figures.bbbv, "solved_bbbv": figures.solved_bbbv}
        changes["moves_checksum"] = checksum = moves_checksum(moves, kept.checksum)
        ghost = None
        if attempt.setup.ghost and kept.id is None:
            from .packed_ghost import packed

            ghost = packed(attempt.setup.ghost)
        earlier = attempt.earlier_layouts
        game = games.save(kept.id, changes, layout, moves, kept.moves, in_play, earlier, ghost)
        self._kept[attempt] = _Kept(
            game, kept.moves + len(moves), attempt.board.layout, checksum, columns, milestones
        )

    def _awaiting_release(self, game: int, take_back: bool) -> Attempt | None:
        """An attempt that was let go while the store was failing. Its stored row is out of date."""
        for attempt, kept in self._kept.items():
            key = _Key(Autosave.release, attempt)
            if kept.id == game and self._writer and self._writer.is_waiting(key):
                if take_back:
                    self._writer.cancel(key)
                return attempt
        return None

    def _write(self, key: _Key, write: Write) -> None:
        if self._writer:
            self._writer.add(key, write)
            self._writer.write_waiting()

    def _games(self, work: Callable[[Games], T]) -> T | None:
        return self.use(lambda database: work(Games(database)))


def _milestone_times(database: Database, game: int) -> dict[Milestone, datetime]:
    """A game keeps its dates if it goes whole into another file, so that a merge knows it."""
    rows = database.read("SELECT * FROM games WHERE id = ?", game)
    return {each: datetime.fromisoformat(row[each]) for row in rows for each in Milestone if row[each]}


def _claim(games: Games, game: int) -> None:
    if not games.claim(game):
        raise GameError(f"Game {game} is being played in another window.")
