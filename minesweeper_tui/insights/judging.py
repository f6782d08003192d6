"""From a game's moves to its facts."""

from dataclasses import replace

from ..engine.board import Board, Status
from ..engine.moves import Kind, is_help
from ..engine.replay import Replay
from ..review.clicks.extra import Extra, ExtraKind, visible_extras
from ..review.figures import Clicks
from ..review.losses import LossCause
from ..review.review import Turn, judged_turns
from ..review.route import jumps, returns
from ..review.timing import TimeSplit, TurnTime, split_time
from ..review.verdicts import GUESSES, MISTAKES
from ..solver.limits import Checkpoint, never_cancel
from .facts import GameFacts, GameTime, GuessedMove, LostClicks, ProvenMove, Trips
from .sample import BREAK_MS


def facts_of(
    replay: Replay, help_from: int | None = None, checkpoint: Checkpoint = never_cancel, quick: bool = False
) -> GameFacts:
    """`replay` stops at the first ending. `help_from` counts the moves before help that it does not show.

    `quick` leaves out the searches for better guesses, fewer clicks and returns, which take most of the time.
    """
    record, unhelped = replay.record, moves_before_help(replay)
    if help_from is not None:
        unhelped = min(unhelped, help_from)
    turns: list[Turn] = []
    board = Board.of(replay.layout)
    for turn, history in judged_turns(replay, checkpoint, grades=not quick):
        turns.append(turn)
        board = history.board

    own = [turn for turn in turns if turn.record_index < unhelped]
    counted = replace(replay, record=record[:unhelped])
    extras = [] if quick or not own else visible_extras(counted, checkpoint)
    split = split_time(own, extras, time_ms=counted.time_ms)
    timed = list(enumerate(zip(own, split.turns, strict=True)))
    trips_back = [] if quick else returns(counted, own, checkpoint, split.fit)
    last = len(turns) - 1 if board.hit else None
    return GameFacts(
        won=board.status is Status.WON,
        cause=LossCause.of(board, turns[-1].judgement) if board.status is Status.LOST else None,
        clicks=Clicks.of(record).total,
        flags=sum(turn.move.kind is Kind.FLAG for turn in turns),
        helped=unhelped < len(record),
        proven=tuple(move for at, (turn, time) in timed if (move := _proven(at, turn, time))),
        guesses=tuple(guess for at, (turn, time) in timed if (guess := _guess(at, turn, time, at == last))),
        counted_clicks=Clicks.of(counted.record).total,
        last_turn=max(len(turns) - 1, 0),
        extras=tuple(_lost_clicks(extra, turns) for extra in extras),
        time=_without_breaks(split),
        jumps=Trips.of([(_jump_ms(jump.turn, split), jump.turn) for jump in jumps(own)]),
        returns=Trips.of([(each.cost_ms, each.back_turn) for each in trips_back]),
        quick=quick,
    )


def moves_before_help(replay: Replay) -> int:
    """How many moves of the record came before the first help."""
    started = False
    for at, (_, move) in enumerate(replay.record):
        if is_help(move, started):
            return at
        started |= move.kind is Kind.REVEAL and move.cell is not None
    return len(replay.record)


def _lost_clicks(extra: Extra, turns: list[Turn]) -> LostClicks:
    spare = [extra.turn]
    if extra.kind is not ExtraKind.WASTED:
        later = iter(range(extra.turn, len(turns)))
        own = [next((at for at in later if turns[at].move == move), None) for move in extra.own]
        spare = [at for at in own if at is not None and turns[at].move not in extra.better]
    # Unlike `extra.needs_flags`, this holds in a game with a stray flag too.
    needs_flags = any(move.kind is Kind.FLAG and move not in extra.own for move in extra.better)
    return LostClicks(extra.turn, extra.kind, extra.clicks, needs_flags, tuple(spare))


def _without_breaks(split: TimeSplit) -> GameTime:
    return GameTime(
        split.travel_ms,
        sum(min(turn.reading_ms, BREAK_MS) for turn in split.turns),
        sum(min(turn.extra_ms, BREAK_MS) for turn in split.turns),
        sum(min(turn.guessing_ms, BREAK_MS) for turn in split.turns),
    )


def _jump_ms(turn: int, split: TimeSplit) -> int:
    time = split.turns[turn]
    # The click of a flag or an extra click is not in its travel.
    click_ms = max(split.fit.ms(1) - time.extra_ms, 0)
    return max(time.travel_ms - click_ms, 0)


def _proven(at: int, turn: Turn, time: TurnTime) -> ProvenMove | None:
    if not (finding := turn.finding):
        return None
    return ProvenMove(
        at,
        turn.thought_ms,
        finding.pattern,
        finding.reduced,
        turn.move.kind,
        turn.wasted,
        round(time.distance, 1),
        time.reading_ms,
    )


def _guess(at: int, turn: Turn, time: TurnTime, fatal: bool) -> GuessedMove | None:
    judgement = turn.judgement
    if judgement is None or judgement.verdict not in GUESSES:
        return None
    return GuessedMove(
        at,
        turn.thought_ms,
        judgement.verdict,
        judgement.risk or 0.0,
        fatal,
        judgement.missed_pattern if judgement.verdict in MISTAKES else None,
        turn.is_forgiven,
        judgement.sealed,
        judgement.grade,
        None if judgement.win_chance is None else judgement.given_away,
        time.guessing_ms,
    )
