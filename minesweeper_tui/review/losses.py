"""Why a game was lost."""

from enum import StrEnum
from typing import NamedTuple

from ..engine.board import Board
from ..solver.rules.levels import Pattern
from .verdicts import Judgement, Verdict


class LossCause(StrEnum):
    """Why a game was lost. Where several fit, the earliest here is the cause."""

    TIME_UP = "time_up"
    WRONG_FLAG = "wrong_flag"
    BLUNDER = "blunder"
    NEEDLESS = "needless"
    SCATTER = "scatter"
    FORCED = "forced"
    FIRST = "first"
    UNKNOWN = "unknown"

    @classmethod
    def of(cls, lost: Board, judgement: Judgement | None) -> "LossCause":
        """The cause, given the lost board and the judgement of its last move, if there is one yet."""
        if not lost.hit:
            return cls.TIME_UP
        if lost.wrong_chord_flags and not (judgement and judgement.verdict is Verdict.FORCED):
            return cls.WRONG_FLAG
        if judgement is None or judgement.verdict is Verdict.SAFE:
            return cls.UNKNOWN
        return cls(judgement.verdict.value)

    @property
    def avoidable(self) -> bool:
        return self in (LossCause.WRONG_FLAG, LossCause.BLUNDER, LossCause.NEEDLESS)

    @property
    def label(self) -> str:
        return _CAUSES[self]


_CAUSES = {
    LossCause.TIME_UP: "Out of time",
    LossCause.WRONG_FLAG: "Wrong flag, chorded",
    LossCause.BLUNDER: "Opened a proven mine",
    LossCause.NEEDLESS: "Needless guess",
    LossCause.SCATTER: "Opening scatter",
    LossCause.FORCED: "Forced guess",
    LossCause.FIRST: "First click",
    LossCause.UNKNOWN: "Too hard to judge",
}
_MISSED = {Pattern.SINGLE: "one number", Pattern.COUNT: "the count"}


class LossReason(NamedTuple):
    """Why a game was lost, as the player is told."""

    cause: LossCause | None
    missed: Pattern | None = None

    @classmethod
    def of(cls, cause: LossCause | None, missed: Pattern | None) -> "LossReason":
        """Whatever the fatal move was, a missed pattern is the reason, so its count matches the advice."""
        if missed and missed is not Pattern.SINGLE:
            return cls(None, missed)
        return cls(cause, missed if cause is LossCause.NEEDLESS else None)

    @property
    def label(self) -> str:
        if self.missed:
            return f"Missed {_MISSED.get(self.missed, f'a {self.missed}')}"
        return (self.cause or LossCause.UNKNOWN).label
