"""Bringing replays and backups into the store. What has come in stays, however an import ends."""

import os
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ...engine.errors import MinesweeperError
from ...engine.words import plural
from ...formats.decoding import printable
from ...play.ranking import todays_daily_hash
from ...store.database import Database, open_read_only
from ...store.errors import DamagedStoreError, RefusedWriteError, StoreError
from ...store.imported import Arrival, add_imported
from ...store.merge import Merge
from ...store.players import apply_answers, claim_games, claim_name
from ...store.seen import Seen
from ...worker.parallel import map_in_order
from ...worker.work import Report
from ..library import judge, unjudged
from .files import Backup, ReadReplay, Skipped, find_files, is_wanted, player_name, read_files

_BATCH = 5
"""Files to a transaction."""
_WORTH_PROCESSES = 20
_PLAYERS_NAMED = 10


@dataclass
class ImportResult:
    added: int = 0
    duplicates: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    """Paths and reasons as they are. Pass them through `printable` to show them."""
    players: Counter[str] = field(default_factory=Counter)
    """Games by name, whether or not they were taken."""
    continued: int = 0
    """Of the duplicates, those that a replay or a backup had more of."""
    passed_over: int = 0
    """Other players' games."""
    unranked: int = 0
    ended_twice: int = 0
    """Games that a backup had with another ending."""
    daily_spent: bool = False
    backups: int = 0

    def count(self, arrival: Arrival) -> None:
        self.added += arrival is Arrival.ADDED
        self.duplicates += arrival in (Arrival.DUPLICATE, Arrival.CONTINUED)
        self.continued += arrival is Arrival.CONTINUED

    @property
    def read_nothing(self) -> bool:
        return not (self.added or self.duplicates or self.passed_over or self.backups)

    @property
    def summary(self) -> str:
        counts = {
            f"{self.duplicates - self.continued:,} already here": self.duplicates - self.continued,
            f"{self.continued:,} brought up to date": self.continued,
            f"{self.passed_over:,} by other players": self.passed_over,
            f"{len(self.skipped):,} skipped": len(self.skipped),
        }
        parts = [f"Added {plural(self.added, 'game')}", *(words for words, count in counts.items() if count)]
        sentences = [", ".join(parts)]
        if self.players:
            names = [f"{name} ({count:,})" for name, count in self.players.most_common(_PLAYERS_NAMED)]
            more = len(self.players) - len(names)
            sentences.append(f"Players found: {', '.join(names)}" + (f" and {more:,} more" if more else ""))
        if self.unranked:
            sentences.append(f"{plural(self.unranked, 'unfinished game')} on the same boards became practice")
        if self.ended_twice:
            games = plural(self.ended_twice, "game")
            sentences.append(f"{games} had ended differently here: both are kept, the later as practice")
        if self.daily_spent:
            sentences.append("Today's daily board was among them, so it is now practice")
        return ". ".join(sentences) + "."


def import_paths(
    store_path: Path, paths: Iterable[str | Path], player: str | None, report: Report
) -> ImportResult:
    """Import in a worker. It reports `(done, total)`, and starts no process."""
    try:
        with closing(Database(Path(store_path))) as database:
            importer = Importer(database, player, report)
            importer.run(os.path.expanduser(path) for path in paths)
    except StoreError as error:
        raise MinesweeperError(printable(f"The import stopped: {error}.")) from error
    return importer.result


class Importer:
    """One import. Its `result` is kept up to date, so it can be reported after an interruption too."""

    def __init__(
        self, database: Database, player: str | None, report: Report, processes: int = 1, own: bool = False
    ) -> None:
        """With `own`, every game found becomes yours, and so does the name `player` from now on."""
        self.result = ImportResult()
        self._database = database
        self._player = player
        self._own = own
        self._report = report
        self._processes = processes
        self._done = self._total = 0

    def run(self, paths: Iterable[str]) -> None:
        with self._database.writing():  # A store that cannot be written should fail before the work.
            pass
        if self._own and self._player is not None:
            claim_name(self._database, player_name(self._player))
        named, files = list(paths), []
        for found in find_files(named, self._database.path):
            self._report()
            if isinstance(found, Skipped):
                self.result.skipped.append(found)
            else:
                files.append(found)
        self._advance(0, more=len(files))
        for backup in self._read_replays(files):
            if backup.path in named:
                self._merge(backup.path)
            else:  # It may be a friend's, whose games would become your records.
                reason = "It is a backup, which is merged only when you name it."
                self.result.skipped.append(Skipped(backup.path, reason))

    def _advance(self, done: int, more: int = 0) -> None:
        self._done, self._total = self._done + done, self._total + more
        self._report((self._done, self._total))

    def _read_replays(self, files: list[str]) -> list[Backup]:
        batches = [files[at : at + _BATCH] for at in range(0, len(files), _BATCH)]
        read = partial(read_files, self._database.path, self._player)
        if self._processes > 1 and len(files) >= _WORTH_PROCESSES:
            results = map_in_order(read, batches, self._processes)
        else:
            results = (read(batch, self._report) for batch in batches)
        backups = []
        for paths, batch in zip(batches, results, strict=True):
            backups += [each for each in batch if isinstance(each, Backup)]
            self.result.skipped += [each for each in batch if isinstance(each, Skipped)]
            self._store([each for each in batch if isinstance(each, ReadReplay)])
            self._advance(len(paths))
        return backups

    def _store(self, replays: list[ReadReplay]) -> None:
        result, seen = self.result, Seen(self._database)
        wanted = [each.layout for each in replays if each.layout]
        for layout in wanted:  # First, so that no stored replay can show a layout that still has its rank.
            result.daily_spent |= not seen.has(layout) and layout == todays_daily_hash()
            result.unranked += seen.show(layout)
        known = [each.stored_as for each in replays if each.stored_as]
        self._claim(known)
        result.duplicates += len(known)
        new = [(each.path, each.game) for each in replays if each.game]
        arrivals = add_imported(self._database, [game for _, game in new], self._own) if new else []
        for (path, _), arrival in zip(new, arrivals, strict=True):
            if arrival is Arrival.IN_PLAY:
                reason = "It has more of a game that is open. Leave that, and import again."
                result.skipped.append(Skipped(path, reason))
            result.count(arrival)
        result.passed_over += len(replays) - len(wanted)
        result.players.update(each.player for each in replays if each.player)

    def _claim(self, games: Collection[int]) -> None:
        if self._own and games:
            with self._database.writing() as sql:
                claim_games(sql, games)

    def _merge(self, path: str) -> None:
        try:
            with open_read_only(Path(path)) as source:
                source.read("SELECT 1 FROM games LIMIT 1")
        except StoreError as error:
            self.result.skipped.append(Skipped(path, f"It cannot be read as a backup: {error}."))
            return
        with open_read_only(Path(path)) as source:
            merge = Merge(source, self._database)
            try:
                self._merge_games(path, merge)
            except (DamagedStoreError, RefusedWriteError) as error:
                self.result.skipped.append(Skipped(path, f"The rest of it cannot be merged: {error}."))
        merged = set(merge.ids.values())
        self._claim(merged)
        apply_answers(self._database)
        waiting = [game for game in unjudged(self._database) if game in merged]
        self._advance(0, more=len(waiting))
        for _ in judge(
            self._database, waiting, checkpoint=self._report, processes=self._processes, quick=True
        ):
            self._advance(1)

    def _merge_games(self, path: str, merge: Merge) -> None:
        result = self.result
        names = {game: player_name(name or "") for game, name in merge.players().items()}
        wanted = [game for game, name in names.items() if is_wanted(name, self._player)]
        result.players.update(filter(None, names.values()))
        result.passed_over += len(names) - len(wanted)
        self._advance(0, more=len(wanted))
        for game, arrival in merge.games(wanted):
            if arrival is Arrival.DAMAGED:
                result.skipped.append(Skipped(path, f"Its game {game} is damaged."))
            elif arrival is Arrival.IN_PLAY:
                reason = (
                    f"It has more of game {merge.ids[game]}, which is open. Leave that, and import again."
                )
                result.skipped.append(Skipped(path, reason))
            result.count(arrival)
            self._advance(1)
        if self._player is None:
            merge.shared_tables()
        result.unranked += merge.unranked
        result.ended_twice += merge.ended_twice
        result.backups += 1
