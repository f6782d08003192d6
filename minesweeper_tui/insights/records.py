"""The best results at one kind of game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from datetime import datetime
from heapq import nlargest, nsmallest
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from ..play.daily import today
from ..review.figures import bbbv_per_second, efficiency
from ..store.database import Database, open_read_only
from ..store.errors import StoreError
from ..store.records import RecordTable, Win, tables, wins_in
from ..store.scores import KindStats, Scores
from .facts import VERSION, GameFacts
from .library import judge
from .trends import trimmed_mean

PLACES = 10
AVERAGES = (5, 12)
LATEST = 200


class Record(NamedTuple):
    value: float
    game: int
    when: datetime


class Records(NamedTuple):
    tables: list[RecordTable]
    """Every table of records that the player can choose."""
    table: RecordTable | None = None
    tally: KindStats | None = None
    """None for imported games, whose losses were seldom kept."""
    daily_streak: int = 0
    time: Sequence[Record] = ()
    rate: Sequence[Record] = ()
    efficiency: Sequence[Record] = ()
    no_flag: Sequence[Record] = ()
    averages: Sequence[tuple[int, Record, float]] = ()
    """For each of `AVERAGES` that there are wins for: its length, the best, and the latest."""
    unjudged: int = 0
    """Wins whose clicks and flags are not known yet."""
    latest: Sequence[tuple[Win, int]] = ()
    """The latest wins, oldest first, each with the best time up to then."""


def load_records(path: Path, wanted: RecordTable | str | None, report: Callable[..., None]) -> Records:
    """For a table, a kind of game, or else the latest. If wins must be judged, it reports the rest first."""
    with open_read_only(path) as database:
        records, unjudged = _read(database, wanted, {})
    if not unjudged:
        return records
    report(records)
    with suppress(StoreError), closing(Database(path)) as database:
        records, _ = _read(database, records.table, dict(judge(database, unjudged, checkpoint=report)))
    return records._replace(unjudged=0)


def _read(
    database: Database, wanted: RecordTable | str | None, judged: Mapping[int, GameFacts]
) -> tuple[Records, list[int]]:
    """The records, and the wins yet to be judged. `judged` has facts that the cache may have refused."""
    every = tables(database)
    table = next((each for each in every if wanted in (each, each.kind)), every[0] if every else None)
    if table is None:
        return Records(every), []
    scores = Scores(database)
    wins = [
        win._replace(clicks=facts.clicks, flags=facts.flags) if (facts := judged.get(win.game)) else win
        for win in wins_in(database, table, VERSION)
    ]
    unjudged = [win.game for win in reversed(wins) if win.clicks is None]
    records = Records(
        every,
        table,
        None if table.imported else scores.standing(table.kind),
        scores.daily_streak(today()),
        time=_best(wins, lambda win: win.time_ms, nsmallest),
        rate=_best(wins, lambda win: bbbv_per_second(win.bbbv, win.time_ms, table.flood), nlargest),
        efficiency=_best(wins, lambda win: efficiency(win.bbbv, win.clicks, table.flood), nlargest),
        no_flag=_best(wins, lambda win: win.time_ms if win.flags == 0 else None, nsmallest),
        averages=[_average(wins, length) for length in AVERAGES if len(wins) >= length],
        unjudged=len(unjudged),
        latest=list(zip(wins, accumulate((win.time_ms for win in wins), min), strict=True))[-LATEST:],
    )
    return records, unjudged


def _best(
    wins: list[Win], figure: Callable[[Win], float | None], top: Callable[..., list[Win]]
) -> list[Record]:
    """The top places by a figure, among the wins that have it."""
    values = {win: value for win in wins if (value := figure(win)) is not None}
    return [Record(values[win], win.game, win.when) for win in top(PLACES, values, key=values.get)]


def _average(wins: list[Win], length: int) -> tuple[int, Record, float]:
    times = [win.time_ms for win in wins]
    means = [trimmed_mean(times[end - length : end]) for end in range(length, len(times) + 1)]
    last = wins[means.index(min(means)) + length - 1]
    return length, Record(min(means), last.game, last.when), means[-1]
