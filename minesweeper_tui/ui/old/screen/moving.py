"""Moving the cursor."""

from functools import partialmethod

from ....engine.grid import MAX_SIDE
from ...screens.subject import Subject
from .feature import Feature

LEAP = 5


class Moving(Feature):
    def __init__(self, subject: Subject) -> None:
        self._subject = subject

    def _step(self, rows: int, cols: int) -> None:
        row, col = self._subject.cursor
        self._subject.go_to((row + rows, col + cols))

    action_up = partialmethod(_step, -1, 0)
    action_down = partialmethod(_step, 1, 0)
    action_left = partialmethod(_step, 0, -1)
    action_right = partialmethod(_step, 0, 1)
    action_leap_up = partialmethod(_step, -LEAP, 0)
    action_leap_down = partialmethod(_step, LEAP, 0)
    action_leap_left = partialmethod(_step, 0, -LEAP)
    action_leap_right = partialmethod(_step, 0, LEAP)
    action_top_edge = partialmethod(_step, -MAX_SIDE, 0)
    action_bottom_edge = partialmethod(_step, MAX_SIDE, 0)
    action_left_edge = partialmethod(_step, 0, -MAX_SIDE)
    action_right_edge = partialmethod(_step, 0, MAX_SIDE)
