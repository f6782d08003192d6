"""The `train` command."""

import json
from datetime import UTC, datetime

import click

from ...deal.seeds import MAX_SEED, seed_or_random
from ...training.puzzles.puzzle import SPRINTS_A_ROUND, Patch, Puzzle, Topic, TrainingRequest, parse_topic
from ..board_options import blaming
from ..look_options import screen_options
from ..numbers import number_option

_USUAL_COUNT = 10
_MOST = 1000


@click.command("train", short_help="Take lessons, and solve puzzles made from your mistakes.")
@click.option("--pattern", metavar="NAME", help=f"Only this one: {', '.join(Topic)}.")
@number_option("--seed", 0, MAX_SEED, help="Make the puzzles of this seed.")
@number_option(
    "--count", 1, _MOST, help=f"How many puzzles.  [default: {_USUAL_COUNT}, or {SPRINTS_A_ROUND} sprints]"
)
@click.option("--json", "as_json", is_flag=True, help="Print the round as JSON.")
@screen_options
def command(
    pattern: str | None,
    seed: int | None,
    count: int | None,
    as_json: bool,
    ascii_only: bool,
    theme: str | None,
) -> None:
    """Practise on puzzles: your own mistakes that are due, then your weakest patterns."""
    with blaming("--pattern"):
        topic = None if pattern is None else parse_topic(pattern)
    if as_json:
        usual = SPRINTS_A_ROUND if topic is Topic.SPRINT else _USUAL_COUNT
        puzzles = _round(topic, count or usual, seed_or_random(seed))
        click.echo(json.dumps([_facts(puzzle) for puzzle in puzzles]))
        return
    from ...collector import collector_paused

    with collector_paused():
        from ..launch import LaunchOptions, launch

        launch(
            LaunchOptions(ascii_only=ascii_only, theme=theme, training=TrainingRequest(topic, seed, count))
        )


def _round(topic: Topic | None, count: int, seed: int) -> list[Puzzle]:
    from ...training.rounds import default_round, pattern_round
    from ..stored_games import reading_store

    if topic is Topic.CLICKS:
        from ...training.patches.clicks import clicks_round

        return reading_store(lambda database: clicks_round(database, count, seed))
    if topic is Topic.SPRINT:
        from ...training.patches.sprint import sprint_front

        return [sprint_front(number, seed) for number in range(count)]
    if topic:
        return pattern_round(topic, count, seed)
    return reading_store(lambda database: default_round(database, count, seed, datetime.now(UTC)))


def _facts(puzzle: Puzzle) -> dict[str, object]:
    return {
        "position": puzzle.position.to_rows(),
        "mines": puzzle.position.mines,
        "pattern": puzzle.topic,
        "answers": puzzle.answers,
        "game": puzzle.game,
        **({"pair": puzzle.pair} if puzzle.pair else {}),
        **(_patch_facts(puzzle.patch) if puzzle.patch else {}),
    }


def _patch_facts(patch: Patch) -> dict[str, object]:
    return {
        "clicks": len(patch.best),
        "path": [{"kind": kind, "cell": cell} for kind, cell in patch.best],
        **({"marked": sorted(patch.cells + patch.mines)} if patch.mines else {}),
    }
