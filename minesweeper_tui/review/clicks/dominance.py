"""Dropping the states of a sweep that cannot end better than some other state.

A state is dominated when a rival is ahead by at least as many clicks as it could lose later, for lack of
what the state has: a click for each flag or 3BV, and some for the chords that its groups do not reach.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from .chords import Chords, bits, union

_RIVALS_TRIED = 6

Groups = tuple[int, ...]


class State(NamedTuple):
    """One way of choosing among the chords swept so far."""

    clicks: int
    """For its chords, their flags, a click to start each group, and the 3BV that it has left behind."""
    done: int
    """The mines flagged and the 3BV opened, of those that a later chord touches."""
    groups: Groups
    """For each group of connected chords, the later chords and their openings that it has opened."""
    chosen: int


def undominated(states: list[State], chords: Chords, linkable: int) -> list[State]:
    """The states worth keeping. `linkable` is all that a group can hold."""
    # Only an earlier state counts as a rival, so two that are as good as each other are not both dropped.
    states = sorted(
        states, key=lambda each: (each.clicks, -each.done.bit_count(), -sum(map(int.bit_count, each.groups)))
    )
    rivals = _Rivals(states, chords, linkable)
    return [
        state
        for state, likely in zip(states, rivals.likely(), strict=True)
        if not any(rivals.dominates(rival, state) for rival in islice(likely, _RIVALS_TRIED))
    ]


class _Rivals:
    """Compares a state with all the others at once. A set of states is an integer with a bit for each."""

    def __init__(self, states: list[State], chords: Chords, linkable: int) -> None:
        self._states, self._chords = states, chords
        self._unlinked = ~linkable
        """3BV that a group holds is priced with the group, and must not be priced twice."""
        self._worth = cache(self._most_saved_by)
        self._groups_lead = cache(self._most_saved_by_groups)

    def dominates(self, rival: State, state: State) -> bool:
        lacks = (state.done & ~rival.done & self._unlinked).bit_count()
        return rival.clicks + lacks + self._groups_lead(state.groups, rival.groups) <= state.clicks

    def likely(self) -> Iterator[Iterator[State]]:
        """For each state, the earlier ones that dominate it if one group may stand in for several.

        `ahead` is a stack of sets of states, in which layer k has the rivals that are k or more clicks ahead.
        Each of the state's assets moves the rivals that lack it down a layer.
        """
        states, count = self._states, len(self._states)
        layers = states[-1].clicks - states[0].clicks + 1
        of_done, of_group = self._assets(layers)
        earlier, clicks = 0, states[0].clicks
        for at, state in enumerate(states):
            while clicks < state.clicks:
                earlier = earlier << count | (1 << at) - 1
                clicks += 1
            ahead = earlier
            for assets in (of_done[state.done], *map(of_group.__getitem__, state.groups)):
                for holders in assets:
                    ahead = ahead & holders | ahead >> count
            yield (states[bit.bit_length() - 1] for bit in bits(ahead & (1 << at) - 1))
            earlier |= 1 << at

    def _assets(self, layers: int) -> tuple[dict[int, list[int]], dict[int, list[int]]]:
        """For each `done` and each group, who holds each click's worth of it, repeated in every layer."""
        with_done: dict[int, int] = defaultdict(int)
        with_group: dict[int, int] = defaultdict(int)
        for at, state in enumerate(self._states):
            with_done[state.done] |= 1 << at
            for group in state.groups:
                with_group[group] |= 1 << at

        def stacked(holders: int) -> int:
            return union(holders << layer * len(self._states) for layer in range(layers))

        with_cell = {
            bit: stacked(union(holders for done, holders in with_done.items() if done & bit))
            for bit in bits(union(with_done) & self._unlinked)
        }
        of_done = {done: [each for bit, each in with_cell.items() if done & bit] for done in with_done}
        of_group = {}
        for group in with_group:
            short_by = [0] * self._worth(group)
            for other, holders in with_group.items():
                if group & other and (lack := self._worth(group & ~other)) < len(short_by):
                    short_by[lack] |= holders
            of_group[group] = [stacked(union(short_by[: lack + 1])) for lack in range(len(short_by))]
        return of_done, of_group

    def _most_saved_by(self, opened: int) -> int:
        """The most clicks that a group can save later by having opened these.

        A 3BV saves its own click or the start of a group of chords, never both. The numbers on a rim are no
        3BV, and those that all open each other can start only one group.
        """
        bbbv = opened & self._chords.bbbv
        saved = bbbv.bit_count()
        rest = opened & ~bbbv & ~union(self._chords.rims.get(bit, 0) for bit in bits(bbbv))
        while rest:
            saved += 1
            linked = rest
            while linked:
                bit = linked & -linked
                rest ^= bit
                linked &= self._chords.by_bit[bit].opens ^ bit
        return saved

    def _most_saved_by_groups(self, groups: Groups, rival_groups: Groups) -> int:
        """Each group is matched with one of the rival's, or none. Using the same one again costs a click."""
        saved, used = 0, set()
        for group in groups:
            least, match = self._worth(group), None
            for at, other in enumerate(rival_groups):
                if group & other and (lack := self._worth(group & ~other) + (at in used)) < least:
                    least, match = lack, at
            saved += least
            used.add(match)
        return saved
