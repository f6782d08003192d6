"""The turns of a game that are worth a second look."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from heapq import nlargest
from typing import NamedTuple

from ..solver.rules.levels import Pattern
from .review import Turn
from .route import Return, jumps
from .timing import TimeSplit, is_hesitation
from .verdicts import FlagVerdict, GuessGrade, Judgement, Verdict

_OF_EACH_KIND = 3
_SHORTEST_WAIT_MS = 1000
_SHORTEST_JUMP = 6
"""In cells. A wait after a shorter one is not plainly the jump's fault."""
_CHEAPEST_RETURN_MS = 300
_FEWEST_WASTED, _CHEAPEST_WASTE_MS = 3, 500


class MomentKind(IntEnum):
    """In rising order of importance."""

    WASTE = auto()
    JUMP = auto()
    RETURN = auto()
    HESITATION = auto()
    SCATTER = auto()
    FORCED = auto()
    UNPROVEN_FLAG = auto()
    COSTLY = auto()
    WRONG_FLAG = auto()
    NEEDLESS = auto()
    BLUNDER = auto()


class Moment(NamedTuple):
    """A turn worth a second look. Moments sort in the order of play."""

    turn: int
    kind: MomentKind
    time_ms: int
    pattern: Pattern | None = None
    """The pattern that a hesitation ended in."""
    judgement: Judgement | None = None
    """Of a guess or a mistake."""
    cost_ms: int = 0
    """The time that it took: for a hesitation, the reading alone."""
    amount: int = 0
    """The clicks wasted, the length of a jump, or the safe cells that a return was for."""

    @property
    def is_mistake(self) -> bool:
        return self.kind in (MomentKind.NEEDLESS, MomentKind.BLUNDER)


_GUESSES = {
    Verdict.SCATTER: MomentKind.SCATTER,
    Verdict.FORCED: MomentKind.FORCED,
    Verdict.NEEDLESS: MomentKind.NEEDLESS,
    Verdict.BLUNDER: MomentKind.BLUNDER,
}
_FLAGS = {FlagVerdict.UNPROVEN: MomentKind.UNPROVEN_FLAG, FlagVerdict.WRONG: MomentKind.WRONG_FLAG}


def guesses(turns: Sequence[Turn], among: Iterable[int]) -> list[Moment]:
    """Guesses, mistakes, and flags that were wrong or unproven."""
    found = []
    for at in among:
        turn = turns[at]
        if judgement := turn.judgement:
            kind = MomentKind.COSTLY if judgement.grade is GuessGrade.COSTLY else _GUESSES[judgement.verdict]
            found.append(Moment(at, kind, turn.time_ms, judgement=judgement))
        elif turn.flag:
            found.append(Moment(at, _FLAGS[turn.flag.verdict], turn.time_ms))
    return found


def lost_time(turns: Sequence[Turn], split: TimeSplit, returns: Iterable[Return]) -> list[Moment]:
    """The few hesitations, long jumps, returns and runs of wasted clicks that cost most."""
    times = split.turns

    def moment(at: int, kind: MomentKind, cost_ms: int, amount: int = 0) -> Moment:
        finding = turns[at].finding
        pattern = finding.pattern if finding and kind is MomentKind.HESITATION else None
        return Moment(at, kind, turns[at].time_ms, pattern, cost_ms=cost_ms, amount=amount)

    slow = longest_hesitations(split)
    trips = _costliest(
        moment(trip.back_turn, MomentKind.RETURN, trip.cost_ms, len(trip.cells))
        for trip in returns
        if trip.cost_ms >= _CHEAPEST_RETURN_MS
    )
    told, long_wait = {*slow, *(trip.turn for trip in trips)}, _long_wait_ms(split)
    leaps = _costliest(
        moment(jump.turn, MomentKind.JUMP, cost_ms, round(jump.distance))
        for jump in jumps(turns)
        if jump.turn not in told
        and jump.distance >= _SHORTEST_JUMP
        and (cost_ms := times[jump.turn].travel_ms + times[jump.turn].reading_ms) >= long_wait
    )
    waste = _costliest(
        moment(at, MomentKind.WASTE, times[at].extra_ms, turn.wasted)
        for at, turn in enumerate(turns)
        if turn.wasted >= _FEWEST_WASTED and times[at].extra_ms >= _CHEAPEST_WASTE_MS
    )
    return [*(moment(at, MomentKind.HESITATION, times[at].reading_ms) for at in slow), *trips, *leaps, *waste]


def longest_hesitations(split: TimeSplit) -> list[int]:
    """The turns with most reading, longest first, if it was long both by the clock and for the player."""
    times, long_wait = split.turns, _long_wait_ms(split)
    slow = [at for at, time in enumerate(times) if time.reading_ms >= long_wait and is_hesitation(time)]
    return nlargest(_OF_EACH_KIND, slow, key=lambda at: times[at].reading_ms)


def _long_wait_ms(split: TimeSplit) -> float:
    return max(_SHORTEST_WAIT_MS, 2 * split.ms / max(len(split.turns), 1))


def _costliest(moments: Iterable[Moment]) -> list[Moment]:
    return nlargest(_OF_EACH_KIND, moments, key=lambda moment: moment.cost_ms)
