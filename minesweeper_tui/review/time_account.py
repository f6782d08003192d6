"""All that a review says of a game's time, as one piece of work."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.replay import Replay
from ..solver.limits import Checkpoint, never_cancel
from .clicks.extra import visible_extras
from .review import Turn
from .route import Return, returns
from .timing import TimeSplit, split_time


class TimeAccount(NamedTuple):
    split: TimeSplit
    returns: list[Return]


def account_for_time(
    replay: Replay, turns: Sequence[Turn], checkpoint: Checkpoint = never_cancel
) -> TimeAccount:
    """`turns` are the replay's judged turns."""
    split = split_time(turns, visible_extras(replay, checkpoint), time_ms=replay.time_ms)
    return TimeAccount(split, returns(replay, turns, checkpoint, split.fit))
