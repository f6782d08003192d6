"""The `selfplay` command."""

import json
import time
from contextlib import suppress

import click

from ...deal.options import BoardChoice
from ..board_options import board_options, chosen_options, chosen_seeds
from ..numbers import number_option
from ..output import progress


@click.command("selfplay", short_help="Let the bot play many games, and print its win rate.")
@board_options
@number_option("--games", 1, 10**9, default=1000, help="How many games.")
@number_option("--jobs", 1, 1024, help="How many processes.  [default: all cores]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(board: BoardChoice, games: int, jobs: int | None, as_json: bool) -> None:
    """Let the bot play. Game k, from 0, is that of seed + k. Ctrl+C reports the games so far."""
    from ...engine.words import plural
    from ...play.selfplay import interval, results
    from ...worker.parallel import core_count

    options, seeds = chosen_options(board), chosen_seeds(board, games)
    played = wins = 0
    began = time.perf_counter()
    with suppress(KeyboardInterrupt), progress("Playing", games) as report:
        for won in results(options, seeds, min(jobs or core_count(), games)):
            played, wins = played + 1, wins + won
            report(played)
    rate, speed = wins / max(played, 1), played / (time.perf_counter() - began)
    low, high = interval(wins, played)
    if as_json:
        figures = {"games": played, "wins": wins, "win_rate": rate, "interval": [low, high]}
        click.echo(json.dumps(figures | {"games_per_second": speed, "seed": seeds[0]}))
        return
    stopped = "Stopped early. " if played < games else ""
    kind = f"{options.title}, {plural(options.mines, 'mine')}"
    click.echo(f"{stopped}{kind}: won {wins:,} of {plural(played, 'game')}.")
    click.echo(f"Win rate {rate:.2%} (95% interval {low:.2%} to {high:.2%}), at {speed:,.1f} games a second.")
