"""The turns of a game that are worth a second look."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from ..solver.rules.levels import Pattern
from .progress import Progress
from .review import Turn
from .verdicts import Verdict

_SHORTEST_HESITATION_MS = 500
_WASTEFUL_RUNS = 3


class MomentKind(IntEnum):
    """In rising order of importance."""

    OPENING = auto()
    WASTE = auto()
    HESITATION = auto()
    FORCED = auto()
    NEEDLESS = auto()
    BLUNDER = auto()


class Moment(NamedTuple):
    """A turn worth a second look. Moments sort in the order of play."""

    turn: int
    kind: MomentKind
    time_ms: int
    pattern: Pattern | None = None
    """The pattern that a mistake missed, or that a hesitation ended in."""
    risk: float | None = None
    thought_ms: int = 0
    amount: int = 0
    """The cells of an opening, or the clicks wasted."""

    @property
    def is_mistake(self) -> bool:
        return self.kind in (MomentKind.NEEDLESS, MomentKind.BLUNDER)


_GUESSES = {
    Verdict.FORCED: MomentKind.FORCED,
    Verdict.NEEDLESS: MomentKind.NEEDLESS,
    Verdict.BLUNDER: MomentKind.BLUNDER,
}


def guesses(turns: Sequence[Turn], among: Iterable[int]) -> list[Moment]:
    """Forced guesses and mistakes."""
    found = []
    for at in among:
        judgement = turns[at].judgement
        if judgement and judgement.verdict in _GUESSES:
            kind, missed = _GUESSES[judgement.verdict], judgement.missed_pattern
            found.append(Moment(at, kind, turns[at].time_ms, missed, judgement.risk))
    return found


def hesitations(turns: Sequence[Turn], slowest: Iterable[int]) -> list[Moment]:
    found = []
    for at in slowest:
        turn = turns[at]
        if turn.thought_ms >= _SHORTEST_HESITATION_MS:
            pattern = turn.finding.pattern if turn.finding else None
            found.append(Moment(at, MomentKind.HESITATION, turn.time_ms, pattern, thought_ms=turn.thought_ms))
    return found


def click_moments(turns: Sequence[Turn], progress: Sequence[Progress]) -> list[Moment]:
    """The moments that need no verdict: the opening, and the worst runs of wasted clicks."""
    runs: list[Moment] = []
    wasted, in_run = 0, False
    for at, so_far in enumerate(progress):
        more, wasted = so_far.wasted - wasted, so_far.wasted
        if more and in_run:
            runs[-1] = runs[-1]._replace(amount=runs[-1].amount + more)
        elif more:
            runs.append(Moment(at, MomentKind.WASTE, turns[at].time_ms, amount=more))
        in_run = more > 0
    found = sorted(runs, key=lambda run: -run.amount)[:_WASTEFUL_RUNS]
    first = next((at for at, so_far in enumerate(progress) if so_far.opened), None)
    if first is not None:
        found.append(Moment(first, MomentKind.OPENING, turns[first].time_ms, amount=progress[first].opened))
    return found
