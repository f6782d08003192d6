"""The games of one run of the program: the current attempt, and the one that it replaced."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ..engine.layout import Layout
from ..engine.moves import Move
from ..engine.replay import Mode, TimedMove
from ..store.games import GameError
from .attempt import Attempt
from .autosave import Autosave
from .clock import COUNTS_SLEEP, Now
from .ranking import Ranking, at_stake
from .setup import Setup

if TYPE_CHECKING:
    from .race import Ghost

_SLEEP_SECONDS = 10
"""The screen looks in every second. After a gap this long, the computer must have slept."""


class OpenGames:
    """Every change goes to the autosave before the caller can show it."""

    def __init__(
        self,
        setup: Setup,
        now: Now = time.perf_counter,
        autosave: Autosave | None = None,
        ranking: Ranking | None = None,
    ) -> None:
        self.now = now
        self.autosave = autosave or Autosave(None)
        self._ranking = ranking or Ranking(self.autosave)
        self._replaced: Attempt | None = None
        self._printing = False
        self._last_awake = time.time(), now()
        self.attempt = Attempt(setup, now)
        if setup.daily:
            self.begin(setup)
        self.attempt.hold(self.attempt.started)

    @property
    def can_bring_back(self) -> bool:
        return self._replaced is not None and self.attempt.untouched

    @property
    def seed_is_secret(self) -> bool:
        """The seed could give away a ranked attempt: this one, or another on the same layout."""
        return self._ranking.seed_is_secret(self.attempt, self._in_hand())

    @property
    def visible_seed(self) -> int | None:
        return None if self.seed_is_secret else self.attempt.seed

    @property
    def playing_would_unrank(self) -> bool:
        """The first reveal here, or help, would cost another attempt on this layout its rank. Ask first."""
        return self._ranking.playing_would_unrank(self.attempt, self._in_hand())

    def would_unrank(self, layout: Layout) -> bool:
        """Showing this layout would cost an unfinished attempt, or today's daily, its rank. Ask first."""
        return self._ranking.would_unrank(layout, self._in_hand())

    def print_boards(self) -> None:
        """Boards are printed from now on, and stay on view, so their clocks never stop."""
        self._printing = True
        self.attempt.keep_clock_running()
        self.attempt.hold(False)
        self.save()

    def begin(self, setup: Setup) -> None:
        attempt = self._attempt_for(setup)
        if setup.start is None and attempt.board.grid == self.attempt.board.grid:
            attempt.cursor = self.attempt.cursor
        self.switch_to(attempt)

    def retry(self, attempt: Attempt | None = None) -> None:
        """Cover the same layout and start again. An undealt board just loses its marks.

        Under luck the layout is the latest one, and its mines stay where they are. It races your best win
        on that layout, or else the ghost that the old attempt raced.
        """
        old = attempt or self.attempt
        if old.board.layout is None or old.awaits_start:
            self.begin(old.setup)
        else:
            layout = old.board.layout
            ghost = self._best_win(old, layout) or old.setup.ghost
            start = ghost.first_cell if ghost else old.start
            same = replace(old.setup, seed=old.seed, layout=layout, start=start, daily=None)
            # A race's result says whether help was taken, and `seen` would count as help.
            self.begin(replace(same, seen=ghost is None, ghost=ghost))
            self.attempt.know_layout()

    def _best_win(self, old: Attempt, layout: Layout) -> Ghost | None:
        from .ghosts import best_ghost, ghost_of_attempt

        best = self.autosave.use(lambda database: best_ghost(database, layout, old.options.flood))
        just_won = old is self.attempt and old.result and old.result.won and old.board.safe_cells
        if best is None and just_won and old.mode is not Mode.BOT:  # Nothing is being stored.
            return ghost_of_attempt(old)
        return best

    def take_over(self, setup: Setup, moves: list[Move], time_ms: int) -> None:
        """A practice game that starts where these moves lead."""
        attempt = Attempt(replace(setup, seen=True), self.now)
        attempt.hold(True)
        for move in moves:
            attempt.add_to_record(TimedMove(time_ms if attempt.started else 0, move))
            attempt.cursor = move.cell or attempt.cursor
        self.switch_to(attempt)
        self.save()

    def resume_last(self) -> None:
        if attempt := self.autosave.resume_last(self.now):
            self._ranking.resumed(attempt)
            self.switch_to(attempt)
            attempt.hold(True)

    def stored(self, game: int, to_play: bool = True) -> Attempt:
        """A game from the store, or the one in hand if that is it. May raise `GameError`."""
        in_hand = (each for each in self._in_hand() if self.autosave.id_of(each) == game)
        attempt = next(in_hand, None)
        if attempt is None:
            attempt = self.autosave.open(game, self.now, to_play)
            self._ranking.resumed(attempt)
        return attempt

    def delete(self, game: int) -> None:
        self._let_go_of(game)
        self.autosave.delete(game)

    def delete_imported(self) -> int:
        """Delete the imported games that no other window is playing, and say how many."""
        from ..store.imported import delete_imported, imported_games

        in_hand = {self.autosave.id_of(each) for each in self._in_hand()}
        for game in self.autosave.use(imported_games) or []:
            if game in in_hand:
                self._let_go_of(game)
        deleted = self.autosave.use(delete_imported)
        if deleted is None and self.autosave.failing:
            raise GameError("Games cannot be deleted while nothing is being saved.")
        return deleted or 0

    def _let_go_of(self, game: int) -> None:
        if self.autosave.id_of(self.attempt) == game:
            self.begin(self.attempt.setup.again())
        if self._replaced and self.autosave.id_of(self._replaced) == game:
            self._set_replaced(None)

    def bring_back(self) -> None:
        """Return to the game in progress that a new one replaced, as it was."""
        assert self._replaced is not None
        self.switch_to(self._replaced)

    def switch_to(self, attempt: Attempt) -> None:
        old = self.attempt
        if attempt is old:
            return
        old.hold(True)
        self.save()
        if attempt is self._replaced:
            self._replaced = None
        if not old.untouched:
            self._set_replaced(old if old.under_way else None)
        if old is not self._replaced:
            self.autosave.release(old)
        self.attempt = attempt
        if self._printing:
            attempt.keep_clock_running()
        attempt.hold(False)
        self._ranking.refresh(attempt)

    def play(self, move: Move) -> bool:
        attempt, had_started = self.attempt, self.attempt.started
        self._ranking.refresh(attempt)
        changed = attempt.play(move)
        if attempt.started and not had_started:
            self._ranking.started(attempt, self._in_hand())
        self.save()
        return changed

    def take_help(self) -> None:
        """Make this game practice, and with it every unfinished attempt on its layout."""
        self.attempt.take_help()
        self.save()

    def show_mines(self) -> None:
        """Help that shows where every mine is, so that luck must leave them there."""
        self.attempt.fix_mines()
        self.take_help()

    def mark_seen(self, layout: Layout) -> None:
        """A layout that has been shown is help for every attempt on it, unfinished or yet to begin."""
        self._ranking.show(layout, self._in_hand())
        self.save()

    def check_time(self) -> None:
        if self.attempt.out_of_time:
            self._ranking.refresh(self.attempt)
            self.attempt.check_time()
            self.save()

    def woke_up(self) -> bool:
        """Whether the computer has slept since the last call. If so the attempt is held, without that time.

        Where the time source leaves sleep out by itself, nothing is given back: a process that was merely
        stopped has left its board on view.
        """
        (wall_then, then), self._last_awake = self._last_awake, (time.time(), self.now())
        if time.time() - wall_then < _SLEEP_SECONDS:
            return False
        clock = self.attempt.clock
        if COUNTS_SLEEP and clock.running:
            clock.stop_at(max(clock.elapsed_ms - round((self.now() - then) * 1000), 0))
        self.attempt.hold(True)
        return True

    def sync(self) -> None:
        """Learn whether another window has shown this layout, and save."""
        self._ranking.refresh(self.attempt)
        self.save()

    def save(self) -> None:
        """Store the attempt, with its cursor and clock, which change without a move."""
        self._ranking.refresh_luck(self.attempt)
        self._ranking.account_for(self.attempt, self._in_hand())
        self.autosave.save(self.attempt)
        self._ranking.saved(self.attempt)

    def close(self) -> None:
        self.attempt.hold(True)
        self.save()
        self.autosave.close()

    def _in_hand(self) -> list[Attempt]:
        return [self.attempt, self._replaced] if self._replaced else [self.attempt]

    def _attempt_for(self, setup: Setup) -> Attempt:
        """A day's first attempt is the only ranked one, so it is taken up again while it lasts."""
        if setup.daily:
            for attempt in self._in_hand():
                if attempt.setup.daily == setup.daily and attempt.started and at_stake(attempt):
                    return attempt
            if game := self._ranking.unfinished_daily(setup.daily):
                with suppress(GameError):
                    return self.stored(game)
        return Attempt(setup, self.now, self._ranking.born_ranked(setup))

    def _set_replaced(self, attempt: Attempt | None) -> None:
        if self._replaced:
            self.autosave.release(self._replaced)
        self._replaced = attempt
