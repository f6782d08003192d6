"""What is kept of one judged game: small enough to cache, and to read by the hundred."""

from __future__ import annotations

import json
from typing import NamedTuple

from ..engine.moves import Kind
from ..review.clicks.extra_kinds import ExtraKind
from ..review.losses import LossCause, LossReason
from ..review.verdicts import GuessGrade, Verdict
from ..solver.rules.levels import Pattern

VERSION = 8
"""The version of the analysis. Raise it when facts would come out differently, and games are judged again."""
_TRIPS_KEPT = 5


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
    distance: float = 0
    """In cells, from the move before."""
    reading_ms: int = 0
    """What is left of `ms` after travel and extra clicks."""


class GuessedMove(NamedTuple):
    """A move that might have opened a mine."""

    turn: int
    ms: int
    verdict: Verdict
    risk: float
    fatal: bool
    missed: Pattern | None
    """The pattern of the easiest safe cell, if there was one."""
    forgiven: bool = False
    """The game's luck meant that it could not lose."""
    sealed: bool = False
    grade: GuessGrade | None = None
    """Of a forced guess that could be weighed."""
    given_away: float | None = None
    """The winning chance that it lost against the best move. None unless exact."""
    reading_ms: int = 0
    """What is left of `ms` after travel and extra clicks."""

    @property
    def is_choice(self) -> bool:
        """It was forced and could have lost, and is no sealed set: the skill lay in choosing the cell."""
        return self.verdict is Verdict.FORCED and not (self.sealed or self.forgiven)

    @property
    def excused(self) -> bool:
        """It was sealed or scatter, so it is neither a missed pattern nor a drill."""
        return self.sealed or self.verdict is Verdict.SCATTER


class LostClicks(NamedTuple):
    """A place where what showed allowed fewer clicks."""

    turn: int
    kind: ExtraKind
    clicks: int
    needs_flags: bool
    """The shorter way places a flag."""
    turns: tuple[int, ...]
    """The turns that the shorter way does without. For wasted clicks, the turn whose time holds them."""


class Trips(NamedTuple):
    """A game's long jumps, or its returns. A trip costs its travel beyond that of a move next door."""

    made: int = 0
    ms: int = 0
    costliest: tuple[tuple[int, int], ...] = ()
    """The cost and the turn of a few."""

    @classmethod
    def of(cls, trips: list[tuple[int, int]]) -> Trips:
        return cls(len(trips), sum(ms for ms, _ in trips), tuple(sorted(trips, reverse=True)[:_TRIPS_KEPT]))

    @classmethod
    def from_json(cls, made: int, ms: int, costliest: list[list[int]]) -> Trips:
        return cls(int(made), int(ms), tuple((int(cost), int(turn)) for cost, turn in costliest))


class GameTime(NamedTuple):
    """The parts of a game's time, in milliseconds. They add up to it, less any long breaks."""

    travel: int = 0
    reading: int = 0
    extra_clicks: int = 0
    guessing: int = 0


class GameFacts(NamedTuple):
    """A game up to its first ending. The fields from `proven` on count only what came before any help."""

    won: bool
    cause: LossCause | None
    clicks: int
    flags: int
    """Placed at any time, so 0 makes it a no-flag game."""
    helped: bool
    """Help came before the ending, so the result says nothing of the player."""
    proven: tuple[ProvenMove, ...] = ()
    guesses: tuple[GuessedMove, ...] = ()
    counted_clicks: int = 0
    """The clicks made before any help."""
    last_turn: int = 0
    extras: tuple[LostClicks, ...] = ()
    time: GameTime = GameTime()
    jumps: Trips = Trips()
    returns: Trips = Trips()
    quick: bool = False
    """It was judged for an import, so it has no `extras` or `returns` yet, and its guesses no grades."""

    @property
    def judged_moves(self) -> int:
        return len(self.proven) + len(self.guesses)

    @property
    def fatal_guess(self) -> GuessedMove | None:
        return self.guesses[-1] if self.guesses and self.guesses[-1].fatal else None

    @property
    def reason(self) -> LossReason:
        return LossReason.of(self.cause, self.fatal_guess.missed if self.fatal_guess else None)

    def to_json(self) -> str:
        return json.dumps(self, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> GameFacts:
        """Raises `ValueError`, `TypeError` or `KeyError` for anything that `to_json` did not write."""
        won, cause, clicks, flags, helped, proven, guesses, *rest = json.loads(text)
        *counts, extras, time, jumps, returns, quick = rest
        counted_clicks, last_turn = map(int, counts)
        return cls(
            bool(won),
            LossCause(cause) if cause else None,
            int(clicks),
            int(flags),
            bool(helped),
            tuple(
                ProvenMove(
                    turn, int(ms), _PATTERNS[name], reduced, _KINDS[kind], int(wasted), float(far), int(read)
                )
                for turn, ms, name, reduced, kind, wasted, far, read in proven
            ),
            tuple(
                GuessedMove(
                    int(turn),
                    int(ms),
                    Verdict(verdict),
                    float(risk),
                    fatal,
                    Pattern(missed) if missed else None,
                    forgiven,
                    bool(sealed),
                    GuessGrade(grade) if grade else None,
                    None if given is None else float(given),
                    int(read),
                )
                for turn, ms, verdict, risk, fatal, missed, forgiven, sealed, grade, given, read in guesses
            ),
            counted_clicks,
            last_turn,
            tuple(
                LostClicks(int(turn), ExtraKind(kind), int(lost), bool(needs_flags), tuple(map(int, turns)))
                for turn, kind, lost, needs_flags, turns in extras
            ),
            GameTime(*map(int, time)),
            Trips.from_json(*jumps),
            Trips.from_json(*returns),
            bool(quick),
        )


_KINDS = {kind.value: kind for kind in Kind}
_PATTERNS = {pattern.value: pattern for pattern in Pattern}
"""Several times quicker than the enum's own look-up, which 200 games would call 40,000 times."""
