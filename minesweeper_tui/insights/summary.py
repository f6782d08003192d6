"""Adding up the facts of many games."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from ..review.losses import LossCause, LossReason
from ..review.verdicts import Verdict
from ..solver.rules.levels import Level, Pattern
from .advice import with_advice
from .comparisons import compare_best_wins, compare_flagging
from .facts import GuessedMove, ProvenMove
from .findings import Findings, GameTurn, LossRow, LuckTally, PartRow, Scope, TimePart, TimeRow
from .guessing import tally_guesses
from .habits import tally_clicks
from .sample import BREAK_MS, MOST_MOMENTS, Sample, costliest, played_here, slowest
from .travel import route_rows
from .trends import trend_of_part, trends_of

_LEVELS = {Level.PAIR: "Pairs", Level.CHAIN: "Chains", Level.COUNT: "Counting"}


def summarise(scope: Scope, sample: Sample) -> Findings:
    rated = sample.rated()
    losses, missed, reasons = _losses(sample)
    by_level: dict[Level, list[tuple[int, ProvenMove]]] = defaultdict(list)
    for pattern, moves in sample.moves.items():
        by_level[pattern.level] += moves
    patterns = {
        pattern: _time(sample, pattern.heading, moves) for pattern, moves in sample.moves.items() if moves
    }
    # Nine moves in ten are of one number, which is both a level and a pattern, and is added up only once.
    levels = {
        level: patterns[Pattern.SINGLE] if level is Level.SINGLE else _time(sample, _LEVELS[level], moves)
        for level, moves in by_level.items()
        if moves
    }
    findings = Findings(
        scope=scope,
        games=len(sample.games),
        wins=sum(game.facts.won for game in sample.unhelped),
        helped=len(sample.games) - len(sample.unhelped),
        under_other_rules=len(sample.unhelped) - len(rated),
        rated_games=len(played_here(rated)),
        rated_wins=sum(game.facts.won for game in played_here(rated)),
        trends=trends_of(sample),
        losses=losses,
        missed=missed,
        reasons=reasons,
        levels=levels,
        patterns=patterns,
        guesses=_time(sample, "Guesses", sample.guesses),
        clicks=tally_clicks(sample),
        luck=_luck(sample),
        guessing=tally_guesses(sample),
        scaled=sample.scaled,
        route=route_rows(sample),
        best_wins=compare_best_wins(scope, sample),
        flagging=compare_flagging(scope, sample),
    )
    return with_advice(findings._replace(parts=_parts(findings, sample)), sample)


def _parts(findings: Findings, sample: Sample) -> dict[TimePart, PartRow]:
    totals = {part: sum(game.part_ms(part) for game in sample.games) for part in TimePart}
    if not (whole := sum(totals.values())):
        return {}
    jumps = [(ms, entry.id, turn) for entry, facts in sample.games for ms, turn in facts.jumps.costliest]
    extras = [
        (each.clicks, entry.id, each.turn) for entry, facts in sample.games for each in sample.extras(facts)
    ]
    # Most moves take no reading, and would only slow the search for the slowest.
    read = [each for moves in sample.moves.values() for each in moves if each[1].reading_ms]
    moments = {
        TimePart.TRAVEL: costliest(jumps),
        TimePart.READING: slowest(read),
        TimePart.EXTRA_CLICKS: costliest(extras),
        TimePart.GUESSING: findings.guesses.moments,
    }
    return {
        part: PartRow(
            part.label, ms / 1000 / sample.whole_games, ms / whole, trend_of_part(sample, part), moments[part]
        )
        for part, ms in totals.items()
    }


def _losses(sample: Sample) -> tuple[dict[LossCause, LossRow], dict[Pattern, LossRow], tuple[LossRow, ...]]:
    causes, patterns, reasons = defaultdict(list), defaultdict(list), defaultdict(list)
    for entry, facts in reversed(sample.unhelped):
        if facts.cause is None:
            continue
        moment, missed = GameTurn(entry.id, facts.last_turn), facts.fatal_guess and facts.fatal_guess.missed
        causes[facts.cause].append(moment)
        reasons[facts.reason].append(moment)
        if missed:
            patterns[missed].append(moment)
    rows = [_loss_row(reason, moments) for reason, moments in reasons.items()]
    return (
        {cause: _loss_row(LossReason(cause), causes[cause]) for cause in LossCause if cause in causes},
        {each: _loss_row(LossReason(None, each), patterns[each]) for each in Pattern if each in patterns},
        tuple(sorted(rows, key=lambda row: -row.games)),
    )


def _loss_row(reason: LossReason, moments: list[GameTurn]) -> LossRow:
    return LossRow(reason.label, reason.cause, reason.missed, tuple(moments))


def _time(sample: Sample, label: str, moves: Sequence[tuple[int, ProvenMove | GuessedMove]]) -> TimeRow:
    times, readings = [move.ms for _, move in moves], sorted([move.reading_ms for _, move in moves])
    middle, cut = round(median(times or [0])), min(readings[-MOST_MOMENTS:], default=0)
    reading = sum([ms if ms < BREAK_MS else BREAK_MS for ms in readings])
    moments = slowest([(game, move) for game, move in moves if move.reading_ms >= cut])
    return TimeRow(
        label, len(times), middle, sum(times), reading, reading / 1000 / sample.whole_games, moments
    )


def _luck(sample: Sample) -> LuckTally:
    forced = [
        (entry.id, guess)
        for entry, facts in played_here(sample.games)
        for guess in facts.guesses
        if guess.verdict is Verdict.FORCED and not guess.forgiven
    ]
    forced.sort(key=lambda each: -each[1].risk)
    return LuckTally(
        guesses=len(forced),
        survived=sum(not guess.fatal for _, guess in forced),
        expected=sum(1 - guess.risk for _, guess in forced),
        moments=tuple(GameTurn(game, guess.turn) for game, guess in forced[:MOST_MOMENTS]),
    )
