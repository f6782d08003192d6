"""What is kept of one judged game: small enough to cache, and to read by the hundred."""

from __future__ import annotations

import json
from enum import StrEnum
from typing import NamedTuple

from ..engine.moves import Kind
from ..review.verdicts import Verdict
from ..solver.rules.levels import Pattern

VERSION = 2
"""Of the analysis. Raise it when a game's facts would come out differently, and each is judged again."""


class LossCause(StrEnum):
    """A loss has the first that fits."""

    TIME_UP = "time_up"
    WRONG_FLAG = "wrong_flag"
    BLUNDER = "blunder"
    NEEDLESS = "needless"
    FORCED = "forced"
    FIRST = "first"
    UNKNOWN = "unknown"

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
    LossCause.FORCED: "Forced guess",
    LossCause.FIRST: "First click",
    LossCause.UNKNOWN: "Too hard to judge",
}
_MISSED = {Pattern.SINGLE: "one number", Pattern.COUNT: "the count"}


class Reason(NamedTuple):
    """Why a game was lost, as the player is told."""

    cause: LossCause | None
    missed: Pattern | None = None

    @property
    def label(self) -> str:
        if self.missed:
            return f"Missed {_MISSED.get(self.missed, f'a {self.missed}')}"
        return (self.cause or LossCause.UNKNOWN).label


class ProvenMove(NamedTuple):
    """A safe reveal or chord, or a flag on a proven mine."""

    turn: int
    """Its index among the moves that changed the board, as in a review."""
    ms: int
    """Since the last move that changed the board."""
    pattern: Pattern
    reduced: bool
    kind: Kind = Kind.REVEAL
    wasted: int = 0
    """Clicks that changed nothing, since the move before."""


class Guess(NamedTuple):
    """A forced guess, a needless one or a blunder."""

    turn: int
    ms: int
    verdict: Verdict
    risk: float
    fatal: bool
    missed: Pattern | None
    """That of the easiest safe cell, if there was one."""
    forgiven: bool = False
    """The game's luck meant that it could not lose."""


class GameFacts(NamedTuple):
    """Of a game up to its first ending. From `proven` on, they count only what came before any help."""

    won: bool
    cause: LossCause | None
    clicks: int
    flags: int
    """Placed at any time, so 0 makes it a no-flag game."""
    helped: bool
    """Help came before the ending, so the result says nothing of the player."""
    proven: tuple[ProvenMove, ...] = ()
    guesses: tuple[Guess, ...] = ()
    counted_ms: int = 0
    counted_clicks: int = 0
    wasted_clicks: int = 0
    """Those that changed nothing."""
    last_turn: int = 0
    needless_flag_turns: tuple[int, ...] = ()
    """Those that no chord used, apart from any that the end of the game or help cut short."""

    @property
    def needless_flags(self) -> int:
        return len(self.needless_flag_turns)

    @property
    def judged_moves(self) -> int:
        return len(self.proven) + len(self.guesses)

    @property
    def fatal_guess(self) -> Guess | None:
        return self.guesses[-1] if self.guesses and self.guesses[-1].fatal else None

    @property
    def reason(self) -> Reason:
        """Whatever the fatal move was, a missed pattern is the reason, so its count matches the advice."""
        missed = self.fatal_guess.missed if self.fatal_guess else None
        if missed and missed is not Pattern.SINGLE:
            return Reason(None, missed)
        return Reason(self.cause, missed if self.cause is LossCause.NEEDLESS else None)

    def to_json(self) -> str:
        return json.dumps(self, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> GameFacts:
        """Raises `ValueError`, `TypeError` or `KeyError` for anything that `to_json` did not write."""
        won, cause, clicks, flags, helped, proven, guesses, *counts, flag_turns = json.loads(text)
        counted_ms, counted_clicks, wasted_clicks, last_turn = map(int, counts)
        return cls(
            bool(won),
            LossCause(cause) if cause else None,
            int(clicks),
            int(flags),
            bool(helped),
            tuple(
                [
                    _new(ProvenMove, (turn, int(ms), _PATTERNS[name], reduced, _KINDS[kind], int(wasted)))
                    for turn, ms, name, reduced, kind, wasted in proven
                ]
            ),
            tuple(
                Guess(
                    int(turn),
                    int(ms),
                    Verdict(verdict),
                    float(risk),
                    fatal,
                    Pattern(missed) if missed else None,
                    forgiven,
                )
                for turn, ms, verdict, risk, fatal, missed, forgiven in guesses
            ),
            counted_ms,
            counted_clicks,
            wasted_clicks,
            last_turn,
            tuple(map(int, flag_turns)),
        )


_KINDS = {kind.value: kind for kind in Kind}
_PATTERNS = {pattern.value: pattern for pattern in Pattern}
"""Several times quicker than the enum's own look-up, which 200 games would call 40,000 times."""
_new = tuple.__new__
"""Likewise quicker than a named tuple's own constructor."""
