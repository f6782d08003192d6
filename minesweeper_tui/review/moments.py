"""The turns of a game that are worth a second look."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from ..solver.rules.levels import Pattern
from .progress import Progress
from .review import Turn
from .verdicts import FlagVerdict, GuessGrade, Judgement, Verdict

_SHORTEST_HESITATION_MS = 500
_WASTEFUL_RUNS = 3


class MomentKind(IntEnum):
    """In rising order of importance."""

    OPENING = auto()
    WASTE = auto()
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
    thought_ms: int = 0
    amount: int = 0
    """The cells of an opening, or the clicks wasted."""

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
