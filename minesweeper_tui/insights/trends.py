"""How results have moved over time."""

from collections.abc import Callable, Sequence
from statistics import fmean

from .findings import Point, TimePart, Trend, Trends
from .sample import JudgedGame, Sample, played_here

_WINS_WINDOW = 12
_GAMES_WINDOW = 50
_FEWEST_TO_COMPARE = 3
_FEWEST_TO_TRIM = 5


def trends_of(sample: Sample) -> Trends:
    games, wins = sample.rated(), sample.wins
    return Trends(
        seconds=_trend(wins, _WINS_WINDOW, lambda game: game.entry.time_ms / 1000, trimmed_mean),
        bbbv_per_second=_trend(wins, _WINS_WINDOW, lambda game: game.entry.bbbv_per_second),
        efficiency=_trend(wins, _WINS_WINDOW, lambda game: game.entry.efficiency(game.facts.clicks)),
        extra_clicks=_trend(
            wins, _WINS_WINDOW, lambda game: sum(each.clicks for each in sample.extras(game.facts))
        ),
        win_rate=_trend(played_here(games), _GAMES_WINDOW, lambda game: float(game.facts.won)),
    )


def trend_of_part(sample: Sample, part: TimePart) -> Trend:
    return _trend(sample.wins, _WINS_WINDOW, lambda game: game.part_ms(part) / 1000)


def trimmed_mean(times: Sequence[float]) -> float:
    """The average without the best and the worst, as in other timed sports, once there are enough."""
    return fmean(sorted(times)[1:-1] if len(times) >= _FEWEST_TO_TRIM else times)


def _trend(
    games: Sequence[JudgedGame],
    window: int,
    measure: Callable[[JudgedGame], float | None],
    average: Callable[[Sequence[float]], float] = fmean,
) -> Trend:
    values: list[float] = []
    points = []
    for game in games:
        if (value := measure(game)) is not None:
            values.append(value)
            points.append(Point(game.entry.id, game.entry.when, value, average(values[-window:])))
    span = min(window, len(values) // 2)
    change = points[-1].average - average(values[:span]) if span >= _FEWEST_TO_COMPARE else None
    return Trend(tuple(points), window, change)
