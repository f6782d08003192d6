"""The state of the list of games: its order, the chosen row, and the rows on view."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from textual.geometry import clamp

from ....engine.errors import MinesweeperError
from ....insights.facts import VERSION, GameFacts
from ....insights.library import cached_facts, judge, row_for
from ....play.open_games import OpenGames
from ....store.database import Database, open_read_only
from ....store.errors import StoreError
from ....store.facts import FactsCache
from ....store.listing import Listing, Order, Query
from ....store.scores import Damaged, Entry
from ....worker.work import Report
from ...screens.jobs import Jobs

T = TypeVar("T")

FEW_GAMES = 2000
"""Up to this many are sorted at once. With more, the latest are shown while a worker sorts them all."""


class Fold(NamedTuple):
    """The row that stands for the instant restarts."""

    games: int
    unfolded: bool


class Survey(NamedTuple):
    """What the whole store holds, whatever the query."""

    kinds: dict[str, str]
    imported: int = 0
    players: tuple[str, ...] = ()


class GameList:
    def __init__(self, open_games: OpenGames, jobs: Jobs) -> None:
        self.query = Query()
        self.survey = Survey({})
        self.cursor = 0
        self.shown: list[Entry | Damaged | Fold] = []
        self.facts: dict[int, GameFacts] = {}
        """By game, what judging has found so far of those on view."""
        self.problem = ""
        self._open_games = open_games
        self._sorter, self._surveyor, self._judge = jobs.new(), jobs.new(), jobs.new()
        self._order = Order()
        self._unfolded = False
        self._rows: list[int | Fold] = []
        self._fetched: list[int | Fold] | None = None
        self._judging: list[int] = []
        self._tried: set[int] = set()

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def count(self) -> int:
        return len(self._order.games) + len(self._order.restarts)

    @property
    def sorting(self) -> bool:
        return self._sorter.busy

    @property
    def chosen(self) -> Entry | Damaged | Fold | None:
        """The row under the cursor, from the store, since keys may come faster than the view follows."""
        return next(iter(self._fetch(self._rows[self.cursor : self.cursor + 1])), None)

    def reload(self) -> None:
        """Read the games again, keeping the cursor where it is."""
        self._sort()
        if path := self._path_if_many():
            self._surveyor.start(_survey_file, path, done=self._surveyed, failed=self._failed, slow=True)
        else:
            self._surveyed(self._use(_survey) or Survey({}))

    def ask(self, query: Query) -> None:
        self.query, self.cursor, self._rows = query, 0, []
        self._arrange(Order())
        self._sort()

    def forget(self, game: int) -> None:
        """Drop a deleted game at once, however long the next sort takes."""
        games, restarts, at = self._order
        self._arrange(
            Order(
                [each for each in games if each != game],
                [each for each in restarts if each != game],
                at - games[:at].count(game),
            )
        )

    def toggle_fold(self) -> None:
        self._unfolded = not self._unfolded
        self._arrange(self._order)

    def move_to(self, row: int) -> None:
        self.cursor = clamp(row, 0, max(len(self._rows) - 1, 0))

    def bring_into_view(self, top: int, room: int) -> None:
        """Fetch these rows, and have those judged that need it."""
        rows = self._rows[top : top + room]
        if rows != self._fetched:
            self._fetched, self.shown = rows, self._fetch(rows)
            games = [row for row in rows if not isinstance(row, Fold)]
            known = {game: self.facts[game] for game in games if game in self.facts}
            unknown = [game for game in games if game not in known]
            self.facts = known | (self._use(lambda database: cached_facts(database, unknown)) or {})
            self._tried.intersection_update(games)
        self._judge_missing()

    def _use(self, work: Callable[[Database], T]) -> T | None:
        return self._open_games.autosave.use(work)

    def _path_if_many(self) -> Path | None:
        return self._use(lambda store: store.path if Listing(store).has_more_than(FEW_GAMES) else None)

    def _fetch(self, rows: Sequence[int | Fold]) -> list[Entry | Damaged | Fold]:
        games = [row for row in rows if not isinstance(row, Fold)]
        found = self._use(lambda database: Listing(database).fetch(games)) or {}
        # Another window may have deleted one. It keeps its row, so that the cursor means what it shows.
        return [row if isinstance(row, Fold) else found.get(row) or Damaged(row) for row in rows]

    def _sort(self) -> None:
        query, in_hand = self.query, self._open_games.autosave.id_of(self._open_games.attempt)
        path, self.problem = self._path_if_many(), ""
        self._sorter.cancel()
        if path is None or (query == Query() and not self._rows):
            self._arrange(self._use(lambda store: Listing(store).order(query, in_hand, FEW_GAMES)) or Order())
        if path:
            self._sorter.start(
                _sort_file, path, query, in_hand, done=self._arrange, failed=self._failed, slow=True
            )

    def _arrange(self, order: Order) -> None:
        rows: list[int | Fold] = list(order.games)
        if order.restarts:
            fold = Fold(len(order.restarts), self._unfolded)
            rows[order.restarts_at : order.restarts_at] = [fold, *(order.restarts if self._unfolded else ())]
        self._order, self._rows, self._fetched = order, rows, None
        self.move_to(self.cursor)

    def _surveyed(self, survey: Survey) -> None:
        self.survey = survey

    def _failed(self, error: MinesweeperError) -> None:
        self.problem = str(error)

    def _judge_missing(self) -> None:
        ended = [each for each in self.shown if isinstance(each, Entry) and each.won is not None]
        ended.sort(key=lambda each: each.options.grid.area)  # A huge board holds up no small one.
        missing = [each.id for each in ended if each.id not in self.facts and each.id not in self._tried]
        if not missing or (self._judge.busy and set(missing) & set(self._judging)):
            return
        self._judging = missing

        def finished(_: object) -> None:
            self._tried.update(missing)

        if path := self._use(lambda database: database.path):
            self._judge.start(
                _judge_file, path, missing, done=finished, failed=finished, progress=self._judged, slow=True
            )

    def _judged(self, judged: tuple[int, GameFacts]) -> None:
        game, facts = judged
        self.facts[game] = facts

        def cache(database: Database) -> None:
            with suppress(StoreError):  # It is only a cache, so nobody need be told.
                FactsCache(database, VERSION).write([row_for(game, facts)])

        if not self._open_games.autosave.failing:
            self._use(cache)


def _survey(database: Database) -> Survey:
    listing = Listing(database)
    return Survey(listing.kinds(), listing.count_imported(), tuple(listing.names()))


def _survey_file(path: Path, report: Report) -> Survey:
    with open_read_only(path) as database:
        return _survey(database)


def _sort_file(path: Path, query: Query, in_hand: int | None, report: Report) -> Order:
    with open_read_only(path) as database:
        return Listing(database).order(query, in_hand)


def _judge_file(path: Path, games: Sequence[int], report: Report) -> None:
    with open_read_only(path) as database:
        for game in games:
            for judged in judge(database, [game], checkpoint=report):
                report(judged)
