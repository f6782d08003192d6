"""The logic that a player misses, or is slow to see. docs/progress.md gives the reasoning."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import prod
from statistics import median
from typing import NamedTuple

from ..engine.words import plural
from ..review.losses import LossCause
from ..review.verdicts import MISTAKES
from ..solver.rules.levels import Level, Pattern
from .facts import GuessedMove
from .findings import Advice, AdviceTopic, GameTurn, Scope
from .sample import BREAK_MS, QUICKEST_MS, Sample, slowest
from .significance import beyond_chance

TOLERATED_LOSSES = 0.05
"""The share of games that anyone may lose to one kind of slip."""
_TOLERATED_SLIPS = 0.005
"""The share of moves that anyone may slip on."""
FEWEST_GAMES = 3
"""One bad game is no habit."""
_FAIR = {Level.PAIR: 2, Level.CHAIN: 6, Level.COUNT: 6}
"""How many times as long as one number each level rightly takes."""
_MARGIN = 1.25
_PAIRS = [pattern for pattern in Pattern if pattern.level is Level.PAIR]
_HEADLINES = {
    Pattern.SINGLE: "Check before you open.",
    Pattern.PAIR: "Pairs of larger numbers.",
    Pattern.CHAIN: "Chains of numbers.",
    Pattern.COUNT: "The mine count.",
}


class Fault(NamedTuple):
    cost: float
    """The share of playing time that it wastes, in slow moves or in games thrown away."""
    advice: Advice


class _Sign(NamedTuple):
    cost: float
    commonest: Pattern
    evidence: str
    worth: str
    moments: tuple[GameTurn, ...]
    seconds: float | None = None


def logic_faults(scope: Scope, sample: Sample, game_seconds: float) -> list[Fault]:
    faults = [fault for pattern in Pattern if (fault := _fault(scope, sample, [pattern], game_seconds))]
    # Trouble with pairs may show in several patterns, or be spread too thinly to show in any one.
    if sum(fault.advice.level is Level.PAIR for fault in faults) != 1 and (
        spread := _fault(scope, sample, _PAIRS, game_seconds)
    ):
        faults.append(spread)
    return faults


def _fault(scope: Scope, sample: Sample, patterns: Sequence[Pattern], game_seconds: float) -> Fault | None:
    tested = _missing(scope, sample, patterns), _slowness(sample, patterns, game_seconds)
    signs = [sign for sign in tested if sign]
    if not signs:
        return None
    worst = max(signs, key=lambda sign: sign.cost)
    pattern = worst.commonest
    headline = _HEADLINES.get(pattern, f"The {pattern} pattern.")
    advice = Advice(
        AdviceTopic.LOGIC,
        pattern.level,
        pattern,
        headline if len(patterns) == 1 else "Two numbers together.",
        f"{scope.you.capitalize()} {', and '.join(sign.evidence for sign in signs)}.",
        f"Practice could {' and '.join(sign.worth for sign in signs)}.",
        worst.moments,
        seconds=signs[-1].seconds,
    )
    return Fault(sum(sign.cost for sign in signs), advice)


def _missing(scope: Scope, sample: Sample, patterns: Sequence[Pattern]) -> _Sign | None:
    mistakes = [(game, guess) for game, guess in reversed(sample.guesses) if guess.verdict in MISTAKES]
    # A loss that is listed as a wrong flag has advice of its own.
    wrong_flags = {entry.id for entry, facts in sample.games if facts.reason.cause is LossCause.WRONG_FLAG}
    mistakes = [(game, guess) for game, guess in mistakes if not (guess.fatal and game in wrong_flags)]
    misses = [(game, guess) for game, guess in mistakes if guess.missed in patterns]
    games = len({game for game, _ in misses})
    if games < FEWEST_GAMES:
        return None
    chances = len(misses) + sum(len(sample.moves[pattern]) for pattern in patterns)
    lost, total = sum(guess.fatal for _, guess in misses), len(sample.games)
    is_single = Pattern.SINGLE in patterns
    if is_single:
        shown = beyond_chance(len(misses), chances, _TOLERATED_SLIPS) or beyond_chance(
            lost, total, TOLERATED_LOSSES
        )
    else:
        # A hand that slips does so whatever the logic, so its rate on one number is allowed for.
        slips = sum(guess.missed is Pattern.SINGLE for _, guess in mistakes)
        rate = max(2 * slips / (slips + len(sample.moves[Pattern.SINGLE]) + 1), _TOLERATED_SLIPS)
        shown = beyond_chance(len(misses), chances, rate)
    if not shown:
        return None
    losses = sum(game.facts.cause is not None for game in sample.unhelped)
    what = "a cell that one number proved safe" if is_single else "it"
    if lost >= FEWEST_GAMES:
        evidence, share = f"missed {what} in {lost} of {scope.your} {plural(losses, 'loss')}", lost / total
        worth = games_kept(share)
    else:
        evidence = f"missed {what} and guessed {plural(len(misses), 'time')} in {plural(games, 'game')}"
        share = _expected_losses(misses) / total
        worth = f"remove risks that would end about {_in_100(share)}"
    commonest = Counter(guess.missed or patterns[0] for _, guess in misses).most_common(1)[0][0]
    misses.sort(key=lambda each: not each[1].fatal)
    moments = tuple(GameTurn(game, guess.turn) for game, guess in misses)
    return _Sign(share, commonest, evidence, worth, moments)


def _expected_losses(guesses: Iterable[tuple[int, GuessedMove]]) -> float:
    """How many games these guesses would end. A game ends only once, so its chances of surviving multiply."""
    chances = defaultdict(list)
    for game, guess in guesses:
        chances[game].append(1 - guess.risk)
    return sum(1 - prod(surviving) for surviving in chances.values())


def games_kept(share: float) -> str:
    """What a remedy is worth. It promises no wins, since a game that goes on can still be lost."""
    return f"keep about {_in_100(share)} alive"


def _in_100(share: float) -> str:
    return f"{plural(max(round(100 * share), 1), 'game')} in 100"


def _slowness(sample: Sample, patterns: Sequence[Pattern], game_seconds: float) -> _Sign | None:
    """A sign test, in which a long break is one slow move like any other.

    Each move is timed as if it had been next door: the pace of one number, plus its further reading.
    """
    times = _FAIR.get(patterns[0].level)
    if times is None or not sample.moves[Pattern.SINGLE]:
        return None
    moves = [each for pattern in patterns for each in sample.moves[pattern]]
    paces = [sample.pace(move.kind, move.wasted > 0) for _, move in moves]
    usual_reading = sample.single_reading_ms
    slow, excess_ms = [], dict.fromkeys(patterns, 0.0)
    for (game, move), pace in zip(moves, paces, strict=True):
        fair_ms, taken_ms = times * max(pace, QUICKEST_MS), pace + move.reading_ms - usual_reading
        if taken_ms > fair_ms * _MARGIN:
            slow.append(game)
        excess_ms[move.pattern] += min(taken_ms, BREAK_MS) - fair_ms
    if len(set(slow)) < FEWEST_GAMES or not beyond_chance(len(slow), len(moves), 0.5):
        return None
    seconds = sum(excess_ms.values()) / 1000 / sample.whole_games
    single = median(paces) / 1000
    usual = single + (median(move.reading_ms for _, move in moves) - usual_reading) / 1000
    return _Sign(
        seconds / game_seconds,
        max(patterns, key=excess_ms.__getitem__),
        f"take {usual:.2f} s over it, travel aside, against {single:.2f} s for one number",
        f"save about {seconds:.1f} s a game",
        slowest(moves),
        seconds,
    )
