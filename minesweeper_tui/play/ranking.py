"""Every rule about which games are ranked. An attempt applies 1 and 2 to itself; the rest are here.

The promise: no sequence of the game's own keys and commands gives a ranked result on a layout that it
has shown, or with time to study a board off the clock; and no fair game loses its rank unasked.

1. An attempt is born ranked if nobody chose its layout, or if it is on a daily board that was never shown.
2. It stays ranked until its record holds help. An undo after the first reveal is help.
3. Showing a layout is help for every unfinished attempt on it, in any window, and spends it as a daily.
4. Playing an attempt, or taking help on it, shows its layout, except to that attempt itself.
5. A clock stops only while its board is covered. A printed board cannot be, so its clock never stops.
6. A game that comes back without moves that were shown, because the store failed, is practice.
7. Where luck moves the mines, an attempt is on every layout that it has had. Showing one also fixes its
   mines, unless it is shown only by play in which the mines may still move.
8. A race is on a chosen layout, so it is practice. Until its first move it shows nothing.
9. Practice that starts on a layout which was played or shown before is marked so, in its exports too.

A random layout that repeats an earlier one by chance is ranked: the player cannot know that it does.
"""

import time
from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache
from typing import TypeVar
from weakref import WeakSet

from ..deal.options import Luck
from ..deal.uniform import kept_free
from ..engine.layout import Layout
from ..store.games import layout_hash
from ..store.seen import Seen
from . import daily
from .attempt import Attempt
from .autosave import Autosave
from .setup import Setup

T = TypeVar("T")


def at_stake(attempt: Attempt) -> bool:
    """Whether an attempt can still give a ranked result."""
    return attempt.ranked and attempt.result is None


class Ranking:
    """The rules that reach across attempts, windows and launches."""

    def __init__(self, autosave: Autosave, wall_clock: Callable[[], float] = time.time) -> None:
        self._autosave = autosave
        self._wall_clock = wall_clock
        self._shown: set[bytes] = set()
        """The layouts shown in this run, so that the rules hold even with no store."""
        self._unwritten: list[Callable[[Seen], object]] = []
        """What the store could not take yet, oldest first."""
        self._to_unrank: set[bytes] = set()
        """Layouts that were shown, whose stored games do not say so yet."""
        self._to_fix: set[bytes] = set()
        """Layouts whose showing fixed the mines, and whose stored games do not say so yet."""
        self._accounted_for: WeakSet[Attempt] = WeakSet()
        self._origin_stored: WeakSet[Attempt] = WeakSet()
        self._unsaved: dict[int | None, int] = {}
        """By seed, the length of each record that the store failed to take."""
        self._hashed: tuple[Layout, bytes] | None = None

    def born_ranked(self, setup: Setup) -> bool:
        if setup.daily and setup.layout:
            return not self._daily_spent(setup.daily, setup.layout)
        return setup.may_be_ranked

    def unfinished_daily(self, day: date) -> int | None:
        return self._ask(lambda seen: seen.unfinished_daily(day))

    def started(self, attempt: Attempt, in_hand: Iterable[Attempt]) -> None:
        """Called after the first reveal, before it is saved. A chosen layout may be one that is known."""
        layout = attempt.board.layout
        if attempt.born_ranked or layout is None:
            return
        key = self._hash(layout)
        played = any(each is not attempt and each.started and each.has_had(layout) for each in in_hand)
        if played or key in self._shown or self._ask(lambda seen: seen.is_known(key)):
            attempt.know_layout(from_the_start=True)

    def would_unrank(self, layout: Layout, in_hand: Iterable[Attempt]) -> bool:
        """Whether showing a layout would cost an attempt its rank, or spend today's daily."""
        return self._ranked_on(layout, in_hand) or (
            is_todays_daily(layout) and not self._daily_spent(daily.today(), layout)
        )

    def playing_would_unrank(self, attempt: Attempt, in_hand: Iterable[Attempt]) -> bool:
        """Whether a move on this attempt, or help with it, would cost another attempt its rank."""
        layout = attempt.board.layout
        if layout is None or attempt.started:
            return False
        self.refresh(attempt)
        return not attempt.ranked and self.would_unrank(layout, in_hand)

    def seed_is_secret(self, attempt: Attempt, in_hand: Iterable[Attempt]) -> bool:
        self.refresh(attempt)
        layout = attempt.board.layout
        return at_stake(attempt) or (layout is not None and self.would_unrank(layout, in_hand))

    def refresh(self, attempt: Attempt) -> None:
        """Learn whether its layout was shown elsewhere. That takes its rank, and fixes its mines."""
        self.refresh_luck(attempt)
        game = self._autosave.id_of(attempt)
        if attempt.setup.ghost and game and self._ask(lambda seen: seen.knows_its_layout(game)):
            attempt.know_layout()
        if not at_stake(attempt):
            return
        day, layout = attempt.setup.daily, attempt.board.layout
        if day and layout and not attempt.started:
            shown = self._daily_spent(day, layout, if_unknown=False)
        else:
            shown = bool(game and self._ask(lambda seen: seen.is_unranked(game)))
        if shown:
            attempt.lose_rank()

    def refresh_luck(self, attempt: Attempt) -> None:
        game = self._autosave.id_of(attempt)
        if attempt.luck is Luck.NORMAL or game is None:
            return
        if self._is_on(attempt, self._to_fix) or self._ask(lambda seen: seen.has_fixed_mines(game)):
            attempt.fix_mines()
            if at_stake(attempt):
                attempt.lose_rank()

    def resumed(self, attempt: Attempt) -> None:
        """Bring an attempt from the store up to date with what happened while it lay there."""
        game, layout = self._autosave.id_of(attempt), attempt.board.layout
        if not (game and layout and at_stake(attempt)):
            return
        if attempt.started:
            self._accounted_for.add(attempt)
        if len(attempt.record) < self._unsaved.get(attempt.seed, 0):
            attempt.lose_rank()  # The player has seen where the missing moves lead.
        origin = self._ask(lambda seen: seen.clock_origin(game))
        if origin is not None:
            attempt.clock.stop_at(max(attempt.clock.elapsed_ms, self._wall_ms() - origin))
            attempt.keep_clock_running()
        if self._is_on(attempt, self._to_unrank):
            attempt.lose_rank()
        self.refresh(attempt)

    def show(
        self, layout: Layout, in_hand: Iterable[Attempt], fixes_mines: bool = True, by: Attempt | None = None
    ) -> None:
        """`by` is the attempt whose own play shows it. To every other race on it, the layout is not new."""

        def write(seen: Seen) -> None:
            seen.add(key)
            seen.unrank(key)
            self._to_unrank.discard(key)
            if fixes_mines:
                seen.fix_mines(key)
                self._to_fix.discard(key)
            seen.tell_races(key, self._autosave.id_of(by) if by else None)
            seen.note_watched(key)

        key = self._hash(layout)
        self._shown.add(key)
        self._to_unrank.add(key)
        if fixes_mines:
            self._to_fix.add(key)
        for attempt in in_hand:
            if fixes_mines and attempt.luck is not Luck.NORMAL and attempt.has_had(layout):
                attempt.fix_mines()
            if at_stake(attempt) and attempt.has_had(layout):
                attempt.lose_rank()
            if attempt.setup.ghost and attempt is not by and attempt.has_had(layout):
                attempt.know_layout()
        self._unwritten.append(write)
        self._write_waiting()

    def account_for(self, attempt: Attempt, in_hand: Iterable[Attempt]) -> None:
        """Record what the attempt on the screen shows. Called after every change, before it is painted."""
        layout = attempt.board.layout
        if layout and (attempt.started or attempt.given_help) and attempt not in self._accounted_for:
            self._accounted_for.add(attempt)
            if not attempt.ranked:
                self.show(layout, in_hand, fixes_mines=attempt.luck is Luck.NORMAL, by=attempt)
            elif attempt.setup.daily:
                self._spend_daily(attempt, self._hash(layout))

    def saved(self, attempt: Attempt) -> None:
        """Called after each try at saving an attempt, whether or not it worked."""
        game = self._autosave.id_of(attempt)
        if self._autosave.failing and attempt.born_ranked:
            self._unsaved[attempt.seed] = len(attempt.record)
        if (
            game
            and attempt.printed
            and attempt.started
            and at_stake(attempt)
            and attempt not in self._origin_stored
        ):
            origin = self._wall_ms() - attempt.clock.elapsed_ms
            self._origin_stored.add(attempt)
            self._unwritten.append(lambda seen: seen.set_clock_origin(game, origin))
        self._write_waiting()

    def _write_waiting(self) -> None:
        """Write what is waiting. If the store fails, the rest waits for the next call."""

        def write(seen: Seen) -> None:
            while self._unwritten:
                self._unwritten[0](seen)
                del self._unwritten[0]

        if self._unwritten:
            self._ask(write)

    def _spend_daily(self, attempt: Attempt, key: bytes) -> None:
        def spend(seen: Seen) -> None:
            if not seen.add(key):  # Another window opened it since this one last looked.
                attempt.lose_rank()
                seen.unrank(key)

        self._shown.add(key)
        self._unwritten.append(spend)
        self._write_waiting()

    def _ranked_on(self, layout: Layout, in_hand: Iterable[Attempt]) -> bool:
        for attempt in in_hand:
            if attempt.has_had(layout):
                self.refresh(attempt)
                if at_stake(attempt):
                    return True
        return bool(self._ask(lambda seen: seen.ranked_games(self._hash(layout))))

    def _daily_spent(self, day: date, layout: Layout, if_unknown: bool = True) -> bool:
        """A store that cannot be read gives no rank to a new daily, and takes none from one in hand."""
        key = self._hash(layout)
        if key in self._shown:
            return True
        spent = self._ask(lambda seen: seen.daily_spent(day, key))
        return if_unknown and self._autosave.failing if spent is None else spent

    def _is_on(self, attempt: Attempt, layouts: set[bytes]) -> bool:
        layout = attempt.board.layout
        if not (layouts and layout):
            return False
        return not layouts.isdisjoint([self._hash(layout), *attempt.earlier_layouts])

    def _hash(self, layout: Layout) -> bytes:
        """Kept for the last layout, as a panel asks on every frame and a board may be huge."""
        if self._hashed is None or self._hashed[0] is not layout:
            self._hashed = layout, layout_hash(layout)
        return self._hashed[1]

    def _wall_ms(self) -> int:
        return round(self._wall_clock() * 1000)

    def _ask(self, work: Callable[[Seen], T]) -> T | None:
        return self._autosave.use(lambda database: work(Seen(database)))


def is_todays_daily(layout: Layout) -> bool:
    options = daily.OPTIONS
    if (layout.grid, layout.count) != (options.grid, options.mines):
        return False
    opens_alike = not any(cell in layout.mines for cell in kept_free(options, daily.START))
    return opens_alike and layout == _daily_layout(daily.today())  # Dealing it is the slow test.


def todays_daily_hash() -> bytes | None:
    layout = _daily_layout(daily.today())
    return layout_hash(layout) if layout else None


@lru_cache(maxsize=1)
def _daily_layout(day: date) -> Layout | None:
    return daily.daily_setup(day).layout
