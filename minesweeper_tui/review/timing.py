"""Where a game's time went: travel, reading, flags and extra clicks, and guessing."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import hypot, log2
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from ..engine.moves import OPENING, Kind
from ..solver.rules.levels import Pattern
from .clicks.extra_kinds import Extra, ExtraKind
from .verdicts import DOUBTFUL_FLAGS, GUESSES

if TYPE_CHECKING:
    from .review import Turn

Offset = tuple[int, int]
"""How many rows and columns lie between a move and the one before it. Neither is negative."""

LONG_JUMP = 4
"""In cells. From here on, the eye has to find its place again."""
_SEARCH_MS = 3000
_PRIOR_MOVES = 3
"""The default fit counts for as much as this many of the player's moves."""
_SLOWEST_CLICK_MS = 500
"""No hand needs longer for the next cell. A player who usually takes longer is reading."""
_FAR = 3
"""Only moves of at least this many cells tell how time grows with distance."""
_KEYBOARD_MOVES, _KEYBOARD_ERROR = 5, 0.9
"""The keyboard's shape needs this many far moves, and at most this share of the mouse's error on them."""


class MoveFacts(NamedTuple):
    """All that the split needs to know of a move."""

    ms: int
    """Since the move before."""
    offset: Offset
    pattern: Pattern | None
    """Of a proven move."""
    kind: Kind = Kind.REVEAL
    wasted: int = 0
    """The clicks that changed nothing, since the move before."""
    is_guess: bool = False
    is_extra: bool = False
    """What showed at the time allowed a way without this click."""


class TravelFit(NamedTuple):
    """How long a player takes to reach a cell and click it.

    With a mouse that is `a + b * log2(distance)`, in a straight line. With the keyboard each cell is a key
    press, so it is `a + b * (distance - 1)`, along rows and columns.
    """

    a: float = 200
    b: float = 120
    keyboard: bool = False

    @classmethod
    def of(cls, moves: Iterable[MoveFacts]) -> TravelFit:
        """Fitted by medians to the one-number moves, which hold the least reading, of one game or many."""
        times: dict[Offset, list[int]] = defaultdict(list)
        for move in moves:
            if move.pattern is Pattern.SINGLE and not move.wasted and move.offset != (0, 0):
                times[move.offset].append(move.ms)
        if not times:
            return cls()
        mouse, keys = _fitted(times, keyboard=False), _fitted(times, keyboard=True)
        far = [(offset, ms) for offset, each in times.items() if hypot(*offset) >= _FAR for ms in each]

        def error(fit: TravelFit) -> float:
            expected = {offset: fit.ms_for(offset) for offset in times}
            return median(abs(ms - expected[offset]) for offset, ms in far)

        is_keyboard = len(far) >= _KEYBOARD_MOVES and error(keys) < _KEYBOARD_ERROR * error(mouse)
        best = keys if is_keyboard else mouse
        return best._replace(a=min(best.a, _SLOWEST_CLICK_MS))

    def ms(self, distance: float) -> int:
        return round(self.a + self.b * _effort(distance, self.keyboard))

    def ms_for(self, offset: Offset) -> int:
        return self.ms(_distance(offset, self.keyboard))


def _distance(offset: Offset, keyboard: bool) -> float:
    return sum(offset) if keyboard else hypot(*offset)


def _effort(distance: float, keyboard: bool) -> float:
    """What `b` multiplies: 0 for the next cell."""
    return 0 if distance <= 1 else distance - 1 if keyboard else log2(distance)


def _fitted(times: dict[Offset, list[int]], keyboard: bool) -> TravelFit:
    """A Theil-Sen line through the medians of bands of distance, nearer the default if moves are few."""
    bands: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for offset, each in times.items():
        distance = _distance(offset, keyboard)
        effort = _effort(distance, keyboard)
        bands[round(2 * log2(distance))] += [(effort, ms) for ms in each]
    middles = [
        (median(effort for effort, _ in band), median(ms for _, ms in band), len(band))
        for _, band in sorted(bands.items())
    ]
    # Two bands say more of the slope the fuller they are, and the further apart.
    slopes = [
        ((far_ms - near_ms) / (far - near), min(near_moves, far_moves) ** 0.5 * (far - near))
        for (near, near_ms, near_moves), (far, far_ms, far_moves) in combinations(middles, 2)
    ]
    default = TravelFit()
    b = default.b
    if slopes:
        far_moves = sum(len(each) for offset, each in times.items() if hypot(*offset) >= _FAR)
        b = _shrunk(max(_weighted_median(slopes), 0), b, far_moves)
    rests = [ms - b * effort for band in bands.values() for effort, ms in band]
    return TravelFit(_shrunk(max(median(rests), 0), default.a, len(rests)), b, keyboard)


def _weighted_median(weighted: list[tuple[float, float]]) -> float:
    left = sum(weight for _, weight in weighted) / 2
    for value, weight in sorted(weighted):
        if (left := left - weight) <= 0:
            return value
    raise AssertionError("Half of the weight is always reached.")


def _shrunk(measured: float, default: float, moves: int) -> float:
    return (measured * moves + default * _PRIOR_MOVES) / (moves + _PRIOR_MOVES)


class TurnTime(NamedTuple):
    """The parts of a turn's time, which add up to it."""

    distance: float
    """In cells, in a straight line from the move before."""
    travel_ms: int
    reading_ms: int
    extra_ms: int
    """On flags and extra clicks."""
    guessing_ms: int

    @property
    def ms(self) -> int:
        return self.travel_ms + self.reading_ms + self.extra_ms + self.guessing_ms


class TimeSplit(NamedTuple):
    """`travel_ms`, `reading_ms`, `extra_ms` and `guessing_ms` add up to the game's time."""

    turns: list[TurnTime]
    fit: TravelFit
    travel_ms: int
    reading_ms: int
    extra_ms: int
    """On flags and extra clicks."""
    guessing_ms: int

    @property
    def ms(self) -> int:
        return self.travel_ms + self.reading_ms + self.extra_ms + self.guessing_ms


def split_time(
    turns: Sequence[Turn], extras: Iterable[Extra] = (), fit: TravelFit | None = None, time_ms: int = 0
) -> TimeSplit:
    """The split of a game's judged turns. With no `fit`, travel is fitted to these turns alone.

    `time_ms` is the game's time. Where wasted clicks ran on past the last turn, that turn takes their time.
    """
    moves = move_facts(turns, extras)
    fit = fit or TravelFit.of(moves)
    times = [split_move(move, fit) for move in moves]
    if times and (after := time_ms - sum(time.ms for time in times)) > 0:
        times[-1] = times[-1]._replace(extra_ms=times[-1].extra_ms + after)
    return TimeSplit(
        times,
        fit,
        travel_ms=sum(time.travel_ms for time in times),
        reading_ms=sum(time.reading_ms for time in times),
        extra_ms=sum(time.extra_ms for time in times),
        guessing_ms=sum(time.guessing_ms for time in times),
    )


def split_move(move: MoveFacts, fit: TravelFit) -> TurnTime:
    """The hand's time comes first, then that of any wasted clicks. What is left is reading, or guessing.

    A flag or an extra click costs the click itself. The way to it is still travel, and the pattern that it
    shows is still reading, since the player would have gone there and read that anyway.
    """
    click = round(fit.a)
    hand = min(move.ms, fit.ms_for(move.offset))
    own = min(hand, click) if move.is_extra or move.kind not in OPENING else 0
    wasted = min(move.ms - hand, move.wasted * click // 2)  # They are rarely aimed, so they are quicker.
    thought = move.ms - hand - wasted
    if move.kind not in OPENING and not (move.pattern or move.is_guess):
        own, hand, thought = own + thought, hand + thought, 0  # Taking a flag off, or an undo, reads nothing.
    reading, guessing = (0, thought) if move.is_guess else (thought, 0)
    return TurnTime(hypot(*move.offset), hand - own, reading, own + wasted, guessing)


def is_hesitation(time: TurnTime) -> bool:
    """Whether a turn's reading, if long, can be laid on its pattern.

    After a long jump most of a wait goes on looking for where to play, so it must be far longer to count.
    """
    return time.distance < LONG_JUMP or time.reading_ms >= max(_SEARCH_MS, 2 * time.travel_ms)


def move_facts(turns: Sequence[Turn], extras: Iterable[Extra] = ()) -> list[MoveFacts]:
    """One for each turn. Of `extras`, only those that could be seen at the time count."""
    spare, facts, last_ms = _extra_turns(turns, extras), [], 0
    for at, (turn, offset) in enumerate(zip(turns, offsets(turns), strict=True)):
        finding, judgement, flag = turn.finding, turn.judgement, turn.flag
        guessed = (judgement and judgement.verdict in GUESSES) or (flag and flag.verdict in DOUBTFUL_FLAGS)
        pattern = finding.pattern if finding else None
        ms, last_ms = turn.time_ms - last_ms, turn.time_ms
        facts.append(MoveFacts(ms, offset, pattern, turn.move.kind, turn.wasted, bool(guessed), at in spare))
    return facts


def offsets(turns: Iterable[Turn]) -> list[Offset]:
    """How far each turn lies from the last one that had a cell."""
    found, last = list[Offset](), None
    for turn in turns:
        cell = turn.move.cell
        found.append((abs(cell[0] - last[0]), abs(cell[1] - last[1])) if cell and last else (0, 0))
        last = cell or last
    return found


def _extra_turns(turns: Sequence[Turn], extras: Iterable[Extra]) -> set[int]:
    """As many turns of each extra as it could have saved, from those that its better way does without."""
    spare: set[int] = set()
    for extra in extras:
        if not extra.visible or extra.needs_flags or extra.kind is ExtraKind.WASTED:
            continue
        left, found = Counter(extra.own) - Counter(extra.better), list[int]()
        for at in range(extra.turn, len(turns)):
            if not left.total():
                break
            if left[turns[at].move] and at not in spare:
                left[turns[at].move] -= 1
                found.append(at)
        spare.update(found[-extra.clicks :])
    return spare
