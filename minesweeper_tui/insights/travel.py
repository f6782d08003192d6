"""Long jumps and returns, and the advice if the pointer is slow or wanders."""

from collections.abc import Callable, Iterator
from math import log2
from statistics import median

from ..solver.rules.levels import Pattern
from .facts import GameFacts, Trips
from .findings import Advice, AdviceTopic, RouteRow, Scope
from .logic_faults import FEWEST_GAMES, Fault
from .sample import BREAK_MS, QUICKEST_MS, Sample, costliest
from .significance import beyond_chance

_FAR = 4
"""In cells."""
_FAIR_DOUBLING = 1.0
"""What each doubling of the distance rightly adds, as a multiple of the time of a move next door."""
_NOTICEABLY = 1.25
_TOLERATED_RETURNS = 0.05
"""The share of moves that anyone may spend on going back."""


def route_rows(sample: Sample) -> tuple[RouteRow, ...]:
    rows = _row(sample, "Long jumps", lambda facts: facts.jumps), _returns(sample)
    return tuple(row for row in rows if row.moments)


def travel_faults(scope: Scope, sample: Sample, game_seconds: float) -> Iterator[Fault]:
    # Mending the route takes away the very trips that are slow, so it comes first.
    if advice := _wandering(scope, sample) or _slow_travel(scope, sample):
        yield Fault((advice.seconds or 0) / game_seconds, advice)


def _returns(sample: Sample) -> RouteRow:
    return _row(sample, "Returns", lambda facts: facts.returns)


def _row(sample: Sample, label: str, trips_of: Callable[[GameFacts], Trips]) -> RouteRow:
    games = [(entry.id, trips_of(facts)) for entry, facts in sample.games]
    made, seconds = sum(trips.made for _, trips in games), sum(trips.ms for _, trips in games) / 1000
    moments = costliest((ms, game, turn) for game, trips in games for ms, turn in trips.costliest)
    return RouteRow(label, made / sample.whole_games, seconds / sample.whole_games, moments)


def _wandering(scope: Scope, sample: Sample) -> Advice | None:
    games = [facts for _, facts in sample.games if facts.judged_moves]
    shown = sum(facts.returns.made > _TOLERATED_RETURNS * facts.judged_moves for facts in games)
    count = sum(facts.returns.made for facts in games)
    if shown < FEWEST_GAMES or not beyond_chance(count, sample.move_count, _TOLERATED_RETURNS):
        return None
    # Where distance costs nothing, as on a touch screen, neither does the route.
    far = [move for _, move in sample.moves[Pattern.SINGLE] if move.distance >= _FAR]
    slower = sum(move.ms > _NOTICEABLY * sample.pace(move.kind, move.wasted > 0) for move in far)
    if not beyond_chance(slower, len(far), 0.5):
        return None
    row = _returns(sample)
    return Advice(
        AdviceTopic.TRAVEL,
        None,
        None,
        "Finish an area before you leave it.",
        f"{scope.you.capitalize()} go back for cells that were already safe "
        f"about {row.count_a_game:.0f} times a game.",
        f"Those trips cost about {row.seconds_a_game:.1f} s a game.",
        row.moments,
        seconds=row.seconds_a_game,
    )


def _slow_travel(scope: Scope, sample: Sample) -> Advice | None:
    """A sign test on far moves that one number proves, so that no pattern can be the cause."""
    far = [(game, move) for game, move in sample.moves[Pattern.SINGLE] if move.distance >= _FAR]
    paces = [max(sample.pace(move.kind, move.wasted > 0), QUICKEST_MS) for _, move in far]
    excess = [
        (min(move.ms, BREAK_MS) - pace * (1 + _FAIR_DOUBLING * log2(move.distance)), game, move.turn)
        for (game, move), pace in zip(far, paces, strict=True)
    ]
    slow = [game for ms, game, _ in excess if ms > 0]
    if len(set(slow)) < FEWEST_GAMES or not beyond_chance(len(slow), len(far), 0.5):
        return None
    # By the median, since a far move also ends many a pause that was no travel.
    saved_ms = median(ms for ms, _, _ in excess) * len(far)
    seconds = min(saved_ms, sum(facts.time.travel for _, facts in sample.games)) / 1000 / sample.whole_games
    return Advice(
        AdviceTopic.TRAVEL,
        None,
        None,
        "Get across the board sooner.",
        f"{scope.your.capitalize()} easy moves of {_FAR} cells or more take "
        f"{median(move.ms for _, move in far) / 1000:.2f} s, against {median(paces) / 1000:.2f} s next door.",
        f"Picking the next cell before the click could save about {seconds:.1f} s a game.",
        costliest(excess),
        seconds=seconds,
    )
