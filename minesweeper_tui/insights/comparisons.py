"""Two groups of wins side by side, allowing for the 3BV of their boards."""

from collections.abc import Callable, Sequence
from math import log, sqrt
from statistics import StatisticsError, fmean, linear_regression, median, variance
from typing import NamedTuple

from .findings import ComparedFigure, Comparison, Scope, TimePart
from .sample import JudgedGame, Sample

_WINS_FOR_A_TENTH = 20
_WINS_OF_EACH_STYLE = 5
_BEYOND_CHANCE = 3
"""In standard errors."""


class _Win(NamedTuple):
    game: JudgedGame
    scale: float
    """Brings its times and clicks to a board of the player's usual 3BV."""

    def seconds(self, part: TimePart | None = None) -> float:
        return (self.game.part_ms(part) if part else sum(self.game.facts.time)) * self.scale / 1000


def compare_best_wins(scope: Scope, sample: Sample) -> Comparison | None:
    """The usual wins are the middle half."""
    wins = sorted(_scaled_wins(sample), key=_Win.seconds)
    if len(wins) < _WINS_FOR_A_TENTH:
        return None
    best, usual = wins[: len(wins) // 10], wins[len(wins) // 4 : -(len(wins) // 4)]
    summary = f"At the same 3BV, {scope.your} best wins are {_lead(best, usual)}"
    return _comparison("Best wins", ("Best tenth", "Usual"), (best, usual), summary)


def compare_flagging(scope: Scope, sample: Sample) -> Comparison | None:
    wins = sorted(_scaled_wins(sample), key=_Win.seconds)
    flagged = [win for win in wins if win.game.is_flagged]
    plain = [win for win in wins if not win.game.is_flagged]
    if min(len(flagged), len(plain)) < _WINS_OF_EACH_STYLE:
        return None
    times = [[win.seconds() for win in group] for group in (flagged, plain)]
    gap, error = fmean(times[0]) - fmean(times[1]), sqrt(sum(variance(each) / len(each) for each in times))
    if abs(gap) <= _BEYOND_CHANCE * error:
        summary = "At the same 3BV, neither way is clearly quicker."
    elif gap < 0:
        summary = f"At the same 3BV, {scope.your} flagged wins are {_lead(flagged, plain)}"
    else:
        summary = f"At the same 3BV, {scope.your} no-flag wins are {_lead(plain, flagged)}"
    return _comparison("Flags or none", ("Flagged", "No-flag"), (flagged, plain), summary)


def _scaled_wins(sample: Sample) -> list[_Win]:
    """Twice the 3BV takes less than twice as long, so the power is fitted to the player's own wins."""
    games = [game for game in sample.wins if game.entry.bbbv and sum(game.facts.time)]
    sizes = [max((game.entry.bbbv or 0) - 1, 1) for game in games]  # The first click takes no time.
    try:
        fit = linear_regression(list(map(log, sizes)), [log(sum(game.facts.time)) for game in games])
    except StatisticsError:  # Too few wins, or all of one 3BV.
        return [_Win(game, 1) for game in games]
    power, usual = min(max(fit.slope, 0), 1), median(sizes)
    return [_Win(game, (usual / size) ** power) for game, size in zip(games, sizes, strict=True)]


def _lead(quicker: Sequence[_Win], slower: Sequence[_Win]) -> str:
    gaps = {
        part: fmean(win.seconds(part) for win in slower) - fmean(win.seconds(part) for win in quicker)
        for part in TimePart
    }
    most = max(gaps, key=gaps.__getitem__)
    return f"{sum(gaps.values()):.1f} s quicker. They gain most on {most.label.lower()}: {gaps[most]:.1f} s."


def _comparison(
    title: str, headings: tuple[str, str], groups: tuple[Sequence[_Win], Sequence[_Win]], summary: str
) -> Comparison:
    def figure(
        key: str, label: str, measure: Callable[[_Win], float], form: str, unit: str = ""
    ) -> ComparedFigure:
        first, second = (fmean(map(measure, group)) for group in groups)
        return ComparedFigure(key, label, first, second, form, unit)

    def part_figure(part: TimePart) -> ComparedFigure:
        return figure(part, part.label, lambda win: win.seconds(part), ".1f", " s")

    figures = (
        figure("time", "Time", _Win.seconds, ".1f", " s"),
        *map(part_figure, TimePart),
        figure(
            "clicks_per_3bv",
            "Clicks per 3BV",
            lambda win: win.game.facts.clicks / (win.game.entry.bbbv or 1),
            ".2f",
        ),
    )
    first, second = (tuple(win.game.entry.id for win in group) for group in groups)
    return Comparison(title, headings, (first, second), figures, summary)
