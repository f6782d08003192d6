"""The extra clicks that could be seen, by kind, and the advice if a kind is a habit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from ..engine.moves import Kind
from ..engine.words import plural
from ..review.clicks.extra_kinds import ExtraKind
from ..solver.rules.levels import Pattern
from .facts import LostClicks
from .findings import Advice, AdviceTopic, ClickTally, ExtraRow, Findings, GameTurn, TimePart
from .logic_faults import FEWEST_GAMES, Fault
from .sample import MOST_MOMENTS, NEXT_DOOR, Sample
from .significance import beyond_chance

_TOLERATED = 0.05
"""The share of clicks that anyone may lose in one way."""
_ODD = 3
"""A game that loses clicks at this many times the rate of the others says nothing of the next."""


class _Habit(NamedTuple):
    label: str
    topic: AdviceTopic
    what: str
    """Ends the sentence "12% of your clicks ..."."""


_HABITS = {
    ExtraKind.WASTED: _Habit("Wasted clicks", AdviceTopic.CLICKS, "change nothing"),
    ExtraKind.UNUSED_FLAG: _Habit("Unused flags", AdviceTopic.FLAGS, "go on flags that no chord uses"),
    ExtraKind.MISSED_CHORD: _Habit("Missed chords", AdviceTopic.CLICKS, "could be saved by chording"),
    ExtraKind.COSTLY_CHORD: _Habit(
        "Costly chords", AdviceTopic.CLICKS, "go on flagging and chording where plain clicks are fewer"
    ),
    ExtraKind.OPENED_ANYWAY: _Habit(
        "Needless reveals", AdviceTopic.CLICKS, "open a cell that would have opened anyway"
    ),
}


def tally_clicks(sample: Sample) -> ClickTally:
    extras = [(entry.id, each) for entry, facts in sample.games for each in sample.extras(facts)]
    rows = {
        kind: _row(sample, habit.label, places, _click_ms(sample, kind))
        for kind, habit in _HABITS.items()
        if (places := [(game, each) for game, each in extras if each.kind is kind])
    }
    kinds = sorted(rows, key=lambda kind: (-rows[kind].seconds_a_game, -rows[kind].clicks))
    with_flags = [
        (entry.id, each) for entry, facts in sample.games for each in facts.extras if each.needs_flags
    ]
    return ClickTally(
        kinds={kind: rows[kind] for kind in kinds},
        habits=tuple(kind for kind in kinds if _is_habit(sample, kind)),
        flags_would_save=_row(sample, "Flags would save", with_flags, sample.single_ms)
        if sample.never_flags
        else None,
    )


def click_faults(findings: Findings, game_seconds: float) -> Iterator[Fault]:
    """Only the costliest habit is advised on, so that Insights names one."""
    if not (kind := findings.clicks.habit):
        return
    scope, habit, row = findings.scope, _HABITS[kind], findings.clicks.kinds[kind]
    # Nobody can save more than all that their latest wins lost, or than all the time that such clicks take.
    lately, part = findings.trends.extra_clicks.latest, findings.parts.get(TimePart.EXTRA_CLICKS)
    clicks = row.clicks_a_game if lately is None else min(row.clicks_a_game, lately)
    if clicks < 1:
        return
    seconds = min(row.seconds_a_game * clicks / row.clicks_a_game, part.seconds_a_game if part else 0)
    saved = plural(int(clicks), "click") + (f" and up to {seconds:.1f} s" if seconds >= 0.1 else "")
    evidence = f"{row.share:.0%} of {scope.your} clicks {habit.what}."
    worth = f"{scope.you.capitalize()} could save about {saved} in a whole game."
    advice = Advice(habit.topic, None, None, f"{row.label}.", evidence, worth, row.moments, kind, seconds)
    yield Fault(seconds / game_seconds, advice)


def _row(sample: Sample, label: str, places: Sequence[tuple[int, LostClicks]], click_ms: float) -> ExtraRow:
    """The row's moments are the turns that lost most clicks, the latest first among equals."""
    lost = Counter[GameTurn]()
    for game, each in reversed(places):
        lost[GameTurn(game, each.turn)] += each.clicks
    clicks, moments = lost.total(), tuple(turn for turn, _ in lost.most_common(MOST_MOMENTS))
    a_game = (clicks - _odd_clicks(sample, lost)) / sample.whole_games
    return ExtraRow(label, clicks, clicks / max(sample.clicks, 1), a_game, a_game * click_ms / 1000, moments)


def _odd_clicks(sample: Sample, lost: Counter[GameTurn]) -> float:
    """What the oddest game lost beyond the rate of the others, if it is odd and they are enough to tell."""
    by_game, total = Counter[int](), lost.total()
    for place, clicks in lost.items():
        by_game[place.game] += clicks
    most = 0.0
    if len(sample.games) > FEWEST_GAMES:
        for entry, facts in sample.games:
            clicks, moves = by_game[entry.id], facts.judged_moves
            usual = moves * (total - clicks) / max(sample.move_count - moves, 1)
            if clicks > _ODD * max(usual, 1):
                most = max(most, clicks - usual)
    return most


def _click_ms(sample: Sample, kind: ExtraKind) -> float:
    """The reading had to be done anyway, so an extra click costs no more than a plain move."""
    if kind is ExtraKind.WASTED:  # It is no move, and shows only as a delay of the next.
        delayed = [
            move for _, move in sample.moves[Pattern.SINGLE] if move.wasted and move.distance < NEXT_DOOR
        ]
        return max(
            median([(move.ms - sample.pace(move.kind, False)) / move.wasted for move in delayed] or [0]), 0
        )
    if kind is ExtraKind.UNUSED_FLAG:
        return min(sample.pace(Kind.FLAG, False), sample.single_ms)
    return sample.single_ms


def _is_habit(sample: Sample, kind: ExtraKind) -> bool:
    """A habit must show in most games, since one fit of clicking could pass any test of the total."""
    games = [facts for _, facts in sample.games if facts.judged_moves]
    lost = [sum(each.clicks for each in sample.extras(facts) if each.kind is kind) for facts in games]
    shown = sum(clicks > _TOLERATED * facts.counted_clicks for clicks, facts in zip(lost, games, strict=True))
    return (
        shown >= FEWEST_GAMES
        and 2 * shown > len(games)
        and beyond_chance(sum(lost), sample.clicks, _TOLERATED)
    )
