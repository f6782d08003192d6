"""Where a review stands in its game, and how it moves on."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from textual.geometry import clamp

from ...engine.board import Board
from ...engine.grid import Cell
from ...play.clock import Now
from ...review.live import LiveReview
from ...review.review import Turn
from ..stepping import stepped

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
CLICKS_SHOWN = 4


class Playback:
    """At `index` the board is shown as the player saw it before that turn. The last index is the end.

    While turns are still arriving, a jump past them goes as far as it can, and on as more come.
    """

    def __init__(self, review: LiveReview, now: Now, first_index: int | None = None) -> None:
        """Without a `first_index` it opens at the move that lost, or else at the end."""
        self.review = review
        self.index = 0
        self.time_ms = 0
        self.speed: float = 1
        self._now = now
        self._unfinished_jump: Callable[[], None] | None = (
            self._go_to_ending if first_index is None else partial(self.go_to, first_index)
        )
        self._last_tick: float | None = None

    @property
    def playing(self) -> bool:
        return self._last_tick is not None

    @property
    def turn(self) -> Turn | None:
        return self.review.turns[self.index] if self.index < len(self.review.turns) else None

    @property
    def at_end(self) -> bool:
        return self.turn is None and self.review.all_played

    @property
    def _is_ahead(self) -> bool:
        return self.turn is None and not self.review.all_played

    @property
    def board(self) -> Board:
        return self.review.board_before(self.index)

    @property
    def cell(self) -> Cell:
        """The cell of the move shown."""
        turns = self.review.turns
        cell = turns[min(self.index, len(turns) - 1)].move.cell if turns else None
        return cell or self.review.replay.layout.grid.centre

    @property
    def clicked(self) -> tuple[Cell, ...]:
        """The cells of the last few moves made, oldest first."""
        turns = self.review.turns[max(self.index - CLICKS_SHOWN, 0) : self.index]
        return tuple(turn.move.cell for turn in turns if turn.move.cell)

    @property
    def missed_cell(self) -> Cell | None:
        """The safe cell that the move shown passed over."""
        judgement = self.turn and self.turn.judgement
        if not judgement:
            return None
        return judgement.missed_finding.cell if judgement.missed_finding else judgement.missed

    def go_to(self, index: int) -> None:
        self.pause()
        turns = self.review.turns
        self.index = clamp(index, 0, len(turns))
        self._unfinished_jump = partial(self.go_to, index) if self._is_ahead else None
        if self.turn:
            self.time_ms = self.turn.time_ms
        elif self.review.all_played:
            self.time_ms = self.review.replay.time_ms
        elif turns:
            self.time_ms = turns[-1].time_ms

    def scrub_to(self, time_ms: int) -> None:
        self.time_ms = clamp(time_ms, 0, self.review.replay.time_ms)
        turns = self.review.turns
        self.index = bisect_right(turns, self.time_ms, key=lambda turn: turn.time_ms) if time_ms > 0 else 0
        self._unfinished_jump = partial(self.scrub_to, time_ms) if self._is_ahead else None
        if self.at_end:
            self.pause()

    def go_to_next(self, indexes: list[int], step: int) -> None:
        """Go to the next or the previous of these turns, round the ends."""
        ordered = indexes[::step]
        self.go_to(next((at for at in ordered if (at - self.index) * step > 0), ordered[0]))

    def back_into_play(self) -> None:
        """If the game is over here, go back to the last board on which a move could be made."""
        while self.board.over:
            self.go_to(self.index - 1)

    def change_speed(self, step: int) -> None:
        self.speed = stepped(SPEEDS, self.speed, step)

    def play(self) -> None:
        if self.at_end:
            self.go_to(0)
        self._unfinished_jump = None
        self._last_tick = self._now()

    def pause(self) -> None:
        self._last_tick = None

    def update(self) -> None:
        if self._unfinished_jump:
            self._unfinished_jump()
        if self._last_tick is not None:
            last, self._last_tick = self._last_tick, self._now()
            self.scrub_to(self.time_ms + round((self._last_tick - last) * 1000 * self.speed))

    def _go_to_ending(self) -> None:
        """The question after a loss is about its last move."""
        turns = len(self.review.turns)
        self.go_to(turns - 1 if self.review.end.hit else turns)
        self._unfinished_jump = None if self.review.all_played else self._go_to_ending
