"""Compares versions of the bot with the one that ships: `python -m bench.tune --help`."""

from collections.abc import Sequence
from functools import partial
from math import isfinite, nan, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

import click

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.solver.guessing.strategy import BEST, Strategy
from minesweeper_tui.worker.parallel import core_count, map_in_order

from .tune_games import scores

FIRST_TUNING_SEED = 1_000_000
"""Lower seeds are kept for measuring the win rate."""


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), NormalDist().inv_cdf(0.975) * stdev(samples) / sqrt(len(samples)))


def changed(strategy: Strategy, changes: str) -> Strategy:
    """`changes` is like "safety=0.8,endgame_layouts=500"."""
    for change in filter(None, changes.split(",")):
        name, _, text = change.partition("=")
        if name not in Strategy._fields:
            raise click.UsageError(f"There is no knob {name!r}. The knobs are {', '.join(Strategy._fields)}.")
        default = getattr(BEST, name)
        try:
            value = type(default)(text)
        except ValueError:
            value = nan
        if not isfinite(value):
            raise click.UsageError(f"{name} needs a number like {default}, not {text!r}.")
        if name == "most_mines_counted" and value < 1:
            raise click.UsageError(f"{name} must be at least 1.")
        strategy = strategy._replace(**{name: value})
    return strategy


def describe(gains: Sequence[float]) -> str:
    mean, margin = Estimate.of(gains)
    verdict = "better" if mean > margin else "worse" if mean < -margin else "not shown to differ"
    apart = fmean([gain != 0 for gain in gains])
    return f"{100 * mean:+.3f} ±{100 * margin:.3f} points, {verdict} ({apart:.1%} of games scored apart)"


@click.command(epilog="\b\nThe knobs:\n" + "\n".join(f"  {k}={v}" for k, v in BEST._asdict().items()))
@click.argument("challengers", nargs=-1, required=True, metavar="NAME=VALUE[,NAME=VALUE]...")
@click.option("--base", default="", metavar="NAME=VALUE,...", help="Changes to every version.")
@click.option("--games", type=click.IntRange(2), default=10_000, show_default=True)
@click.option("--seed", type=click.IntRange(FIRST_TUNING_SEED), default=FIRST_TUNING_SEED, show_default=True)
@click.option("--level", type=click.Choice(list(LEVELS)), default="expert", show_default=True)
@click.option("--first-click", type=click.Choice(["safe", "opening"]), default="safe", show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=core_count, help="Processes; by default, one a core.")
def main(
    challengers: tuple[str, ...], base: str, games: int, seed: int, level: str, first_click: str, jobs: int
) -> None:
    """Give each challenger's gain in win rate over the bot, with its 95% interval."""
    baseline = changed(BEST, base)
    strategies = [baseline, *(changed(baseline, each) for each in challengers)]
    play = partial(scores, Options(*LEVELS[level], FirstClick(first_click)), strategies)
    before, *others = zip(*map_in_order(play, range(seed, seed + games), jobs, batch=20), strict=True)
    rate, margin = Estimate.of(before)
    click.echo(f"{games:,} games from seed {seed:,}. The baseline wins {rate:.2%} ±{100 * margin:.2f}.")
    for name, after in zip(challengers, others, strict=True):
        click.echo(f"{name}: {describe([new - old for old, new in zip(before, after, strict=True)])}")


if __name__ == "__main__":
    main()
