"""Choosing the cheapest set of chords, by deciding on each in turn along the board.

A set takes a click for each chord, for each mine beside one, for each connected group of chords, and for
each 3BV left unopened. Choices that leave the same future are merged, and dominated ones are dropped.
"""

from collections.abc import Iterable
from functools import cache
from heapq import nsmallest
from itertools import accumulate
from operator import or_

from ...engine.grid import Cell
from ...solver.limits import Checkpoint
from .chords import Chords, bits, union
from .dominance import Groups, State, undominated

MAX_STATES = 200_000
"""The work cap: the states kept, summed over the whole sweep."""
MAX_WIDTH = 5_000
"""The states kept at any one step."""
_BURST = 4
"""Half of the cap is shared evenly among the steps. Of the spare, a step may take this many even shares,
since hard stretches are usually short."""


def cheapest_chords(chords: Chords, checkpoint: Checkpoint) -> tuple[list[Cell], bool]:
    """The cells to chord, and whether no other choice takes fewer clicks."""
    touches = [chord.mines | chord.opens & chords.bbbv for chord in chords.by_bit.values()]
    touched_from = [*accumulate(reversed(touches), or_, initial=0)][::-1]
    later, openings = union(chords.by_bit), union(chords.rims)
    spare = MAX_STATES // 2
    assured = max(1, spare // max(1, len(touches)))
    states, proven = [State(0, 0, (), 0)], True
    for at, bit in enumerate(chords.by_bit):
        checkpoint()
        later ^= bit
        live = touched_from[at + 1]
        linkable = later | live & openings
        states = undominated(_decide(states, chords, bit, live, linkable), chords, linkable)
        width = min(MAX_WIDTH, assured + _BURST * spare // (later.bit_count() + _BURST))
        if len(states) > width:
            states, proven = nsmallest(width, states, key=_promise), False
        spare += assured - len(states)
    return [chords.by_bit[bit].cell for bit in bits(min(states, key=_promise).chosen)], proven


def _promise(state: State) -> float:
    """Lower is better. About half of what is flagged or open already turns out to save a click."""
    return state.clicks - state.done.bit_count() / 2


def _decide(states: list[State], chords: Chords, bit: int, live: int, linkable: int) -> list[State]:
    """Each state without the chord at `bit` and with it, keeping the cheapest for each future."""
    chord = chords.by_bit[bit]
    touches = chord.mines | chord.opens & chords.bbbv
    last_chance = touches & chords.bbbv & ~live
    cheapest: dict[tuple[int, Groups], State] = {}

    def offer(clicks: int, done: int, groups: Groups, chosen: int) -> None:
        known = cheapest.get((done, groups))
        if known is None or clicks < known.clicks:
            cheapest[done, groups] = State(clicks, done, groups, chosen)

    @cache
    def regroup(groups: Groups) -> tuple[Groups, Groups, int]:
        """The groups without the chord, the groups with it, and how many it joins."""
        joined = [group for group in groups if group & bit]
        merged = [*(group for group in groups if not group & bit), union(joined) | chord.opens]
        return _trimmed(groups, linkable), _trimmed(merged, linkable), len(joined)

    for clicks, done, groups, chosen in states:
        without, merged, joined = regroup(groups)
        offer(clicks + (last_chance & ~done).bit_count(), done & live, without, chosen)
        flags = (chord.mines & ~done).bit_count()
        offer(clicks + 2 - joined + flags, (done | touches) & live, merged, chosen | bit)
    return list(cheapest.values())


def _trimmed(groups: Iterable[int], linkable: int) -> Groups:
    return tuple(sorted(group & linkable for group in groups if group & linkable))
