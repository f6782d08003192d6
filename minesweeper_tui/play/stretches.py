"""Where the gap of a race opened: its course, and the stretches that gained or lost most."""

from bisect import bisect_left
from itertools import combinations
from typing import NamedTuple

from ..engine.replay import Replay
from ..solver.limits import Checkpoint
from .race import Ghost, curve_of

_MOST_SPLITS = 200
"""Every pair of them is tried as a stretch."""
_EACH_WAY = 3
_LEAST_MS = 100
_LONGEST_SHARE = 1 / 5
"""A stretch lasts at most this share of the slower game, unless it is a single step."""
_LENGTH_COST = 0.05
"""A stretch grows only while it gains or loses this share of the time that is added."""


class Split(NamedTuple):
    """When each game first had so many cells open."""

    opened: int
    own_ms: int
    ghost_ms: int

    @property
    def gap_ms(self) -> int:
        return self.own_ms - self.ghost_ms


class Stretch(NamedTuple):
    start: Split
    end: Split

    @property
    def own_ms(self) -> int:
        return self.end.own_ms - self.start.own_ms

    @property
    def ghost_ms(self) -> int:
        return self.end.ghost_ms - self.start.ghost_ms

    @property
    def lost_ms(self) -> int:
        """Below zero for a gain."""
        return self.own_ms - self.ghost_ms

    @property
    def longer_ms(self) -> int:
        return max(self.own_ms, self.ghost_ms)

    @property
    def words(self) -> str:
        return f"{'lost' if self.lost_ms > 0 else 'gained'} {abs(self.lost_ms) / 1000:.1f} s"


class Comparison(NamedTuple):
    ghost: Ghost
    splits: list[Split]
    """The first is before any cell was open."""
    stretches: list[Stretch]
    """In order of play. None overlaps another."""

    def gap_at(self, own_ms: float) -> float:
        """On a straight line between the splits on either side."""
        at = min(bisect_left(self.splits, own_ms, key=lambda split: split.own_ms), len(self.splits) - 1)
        step = Stretch(self.splits[max(at - 1, 0)], self.splits[at])
        to_come = max(step.end.own_ms - own_ms, 0) / step.own_ms if step.own_ms else 0
        return step.end.gap_ms - to_come * step.lost_ms


def compare(replay: Replay, ghost: Ghost, _: Checkpoint) -> Comparison:
    times, opened = curve_of(replay)
    splits = [Split(cells, ms, ghost.time_at(cells)) for ms, cells in zip(times, opened, strict=True)]
    splits = [*splits[: -1 : len(splits) // _MOST_SPLITS + 1], splits[-1]]
    return Comparison(ghost, splits, _stretches(splits[1:]))


def _stretches(splits: list[Split]) -> list[Stretch]:
    if not splits:
        return []
    longest = Stretch(splits[0], splits[-1]).longer_ms * _LONGEST_SHARE
    candidates = [
        stretch
        for (first, start), (last, end) in combinations(enumerate(splits), 2)
        if (stretch := Stretch(start, end)).longer_ms <= longest or last == first + 1
        if abs(stretch.lost_ms) >= _LEAST_MS
    ]
    chosen: list[Stretch] = []
    for stretch in sorted(candidates, key=lambda each: _LENGTH_COST * each.longer_ms - abs(each.lost_ms)):
        apart = all(stretch.end <= other.start or other.end <= stretch.start for other in chosen)
        if apart and sum(other.lost_ms * stretch.lost_ms > 0 for other in chosen) < _EACH_WAY:
            chosen.append(stretch)
    return sorted(chosen)
