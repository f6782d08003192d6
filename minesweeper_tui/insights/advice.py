"""Choosing the one thing most worth working on. docs/progress.md gives the reasoning."""

from collections.abc import Iterator
from statistics import median

from ..engine.words import plural
from ..review.clicks.extra_kinds import ExtraKind
from ..review.losses import LossCause
from ..solver.rules.levels import Level, Pattern
from .findings import Advice, AdviceTopic, Findings
from .guessing import guessing_faults
from .habits import click_faults
from .logic_faults import TOLERATED_LOSSES, Fault, games_kept, logic_faults
from .sample import Sample
from .significance import beyond_chance
from .travel import travel_faults

_FEWEST_GAMES = 5
_GAMES_TO_CLEAR = 10
_MOVES_TO_CLEAR = 200
"""It takes more evidence to say that nothing is wrong than to find something that is."""
_LEAST_COST = 0.01
_LOSS_ADVICE = {
    LossCause.WRONG_FLAG: (
        AdviceTopic.FLAGS,
        "Check your flags.",
        "A chord on a wrong flag",
        "Flagging only proven mines",
    ),
    LossCause.TIME_UP: (AdviceTopic.SPEED, "Allow more time.", "The time limit", "A longer one"),
}


def with_advice(findings: Findings, sample: Sample) -> Findings:
    """The findings with advice, or else with what is lacking for it."""
    if findings.games < _FEWEST_GAMES:
        more = plural(_FEWEST_GAMES - findings.games, "more game")
        verb = "Finish" if findings.scope.player is None else "Import"
        return findings._replace(lacking=f"Too few games to advise on. {verb} at least {more} without help.")
    game_seconds = max(sum(row.seconds_a_game for row in findings.parts.values()), 0.001)
    faults = [
        *logic_faults(findings.scope, sample, game_seconds),
        *travel_faults(findings.scope, sample, game_seconds),
        *_loss_faults(findings),
        *guessing_faults(findings.scope, sample, findings.guessing),
    ]
    faults = [fault for fault in faults if fault.cost >= _LEAST_COST]
    faults += click_faults(findings, game_seconds)
    if faults:
        # Unused flags also help a player to read the board, so they come after a fault of any other sort.
        worst = max(faults, key=lambda fault: (fault.advice.habit is not ExtraKind.UNUSED_FLAG, fault.cost))
        return findings._replace(advice=worst.advice)
    if findings.games < _GAMES_TO_CLEAR or sample.move_count < _MOVES_TO_CLEAR:
        so_far = f"{plural(findings.games, 'game')} and {plural(sample.move_count, 'move')}"
        needed = f"{_GAMES_TO_CLEAR} games and {_MOVES_TO_CLEAR} moves"
        return findings._replace(lacking=f"Nothing stands out in {so_far}. Advice needs at least {needed}.")
    if advice := _speed(findings, sample):
        return findings._replace(advice=advice)
    return findings._replace(lacking="No one fault stands out from chance yet. More games may show one.")


def _loss_faults(findings: Findings) -> Iterator[Fault]:
    games = findings.games - findings.helped
    for cause, (topic, headline, culprit, remedy) in _LOSS_ADVICE.items():
        row = findings.losses.get(cause)
        if row and beyond_chance(row.games, games, TOLERATED_LOSSES):
            evidence = f"{culprit} ended {row.games} of {findings.scope.your} {plural(games, 'game')}."
            worth = f"{remedy} could {games_kept(row.games / games)}."
            yield Fault(row.games / games, Advice(topic, None, None, headline, evidence, worth, row.moments))


def _speed(findings: Findings, sample: Sample) -> Advice | None:
    """Speed is not the thing to work on while many games are thrown away."""
    singles = findings.levels.get(Level.SINGLE)
    if not singles or not sample.single_ms or findings.lost_avoidably > findings.games / 4:
        return None
    times = [move.ms for _, move in sample.moves[Pattern.SINGLE]]
    seconds = sample.seconds_a_game(times) / 10
    return Advice(
        AdviceTopic.SPEED,
        None,
        None,
        "Speed on the easy moves.",
        f"No fault stands out: {singles.moves / sample.move_count:.0%} of {findings.scope.your} moves "
        f"need one number, and take {median(times) / 1000:.2f} s each.",
        f"A tenth off those would save about {seconds:.1f} s a game.",
        singles.moments,
        seconds=seconds,
    )
