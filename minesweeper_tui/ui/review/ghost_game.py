"""A ghost's board at any time of its game."""

from bisect import bisect_right
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.replay import Replay
from ...review.review import play_turns
from ...review.timeline import Change, Timeline
from ...solver.limits import Checkpoint
from ..board.scene import Scene
from .playback import CLICKS_SHOWN


class Step(NamedTuple):
    time_ms: int
    cell: Cell | None
    change: Change


def steps_of(replay: Replay, check: Checkpoint) -> list[Step]:
    steps = []
    for turn, before, after in play_turns(replay):
        check()
        steps.append(Step(turn.time_ms, turn.move.cell, Change.between(before.board, after.board)))
    return steps


class GhostGame:
    def __init__(self, replay: Replay, steps: list[Step]) -> None:
        self._steps = steps
        self._timeline = Timeline(replay.first_board)
        self._timeline.extend(step.change for step in steps)

    def scene(self, time_ms: int) -> Scene:
        made = self._made_by(time_ms)
        return Scene(self._timeline.board(made), clicked=self._cells(max(made - CLICKS_SHOWN, 0), made))

    def next_cell(self, time_ms: int) -> Cell | None:
        made = self._made_by(time_ms)
        return next(iter(self._cells(made, made + 1)), None)

    def cells_between(self, start_ms: int, end_ms: int) -> tuple[Cell, ...]:
        return self._cells(self._made_by(start_ms), self._made_by(end_ms))

    def _made_by(self, time_ms: int) -> int:
        return bisect_right(self._steps, time_ms, key=lambda step: step.time_ms)

    def _cells(self, first: int, last: int) -> tuple[Cell, ...]:
        return tuple(step.cell for step in self._steps[first:last] if step.cell)
