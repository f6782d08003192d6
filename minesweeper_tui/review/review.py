"""A whole game, judged."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.board import Board, Status
from ..engine.history import History
from ..engine.moves import CLICKS, Kind, Move
from ..engine.replay import Replay
from ..solver.limits import Checkpoint, never_cancel
from ..solver.rules.levels import Finding
from .figures import Figures, LayoutFigures
from .verdicts import GUESSES, MISTAKES, FlagJudgement, Judge, Judgement, Verdict

_BURST_MS = 600
"""A guess of the opening burst comes sooner than this after the one before."""


class Turn(NamedTuple):
    """A move that changed the board. It holds no board, since a long game has too many to keep."""

    time_ms: int
    thought_ms: int
    """The time since the turn before."""
    move: Move
    record_index: int
    """The move's place in the record, which also holds the moves that changed nothing."""
    wasted: int
    """The clicks that changed nothing, since the turn before."""
    judgement: Judgement | None = None
    """Of a move that opens cells."""
    flag: FlagJudgement | None = None
    """Of a move that places a flag."""
    under_luck: bool = False
    """A forced guess could not have lost."""
    in_burst: bool = False
    """Nothing but quick guesses has come since the first click, up to and including this turn."""

    @property
    def finding(self) -> Finding | None:
        """The level and pattern of a safe move or a proven flag."""
        judged = self.judgement or self.flag
        return judged.finding if judged else None

    @property
    def is_forgiven(self) -> bool:
        return self.under_luck and self.judgement is not None and self.judgement.verdict is Verdict.FORCED

    @property
    def is_mistake(self) -> bool:
        return self.judgement is not None and self.judgement.verdict in MISTAKES


def _ignore(_: int) -> None:
    """The progress of work that nobody watches."""


def play_turns(
    replay: Replay, progress: Callable[[int], None] = _ignore
) -> Iterator[tuple[Turn, History, History]]:
    """Each turn, not judged, with the history before and after it."""
    last_ms, wasted = None, 0
    for done, ((time_ms, move), before, after) in enumerate(replay.play()):
        progress(done)
        if after is before:
            wasted += move.kind in CLICKS
        else:
            thought_ms = 0 if last_ms is None else time_ms - last_ms
            under_luck = done < replay.moves_under_luck
            yield Turn(time_ms, thought_ms, move, done, wasted, under_luck=under_luck), before, after
            last_ms, wasted = time_ms, 0


def judged_turns(
    replay: Replay,
    checkpoint: Checkpoint = never_cancel,
    progress: Callable[[int], None] = _ignore,
    grades: bool = True,
) -> Iterator[tuple[Turn, History]]:
    """Each turn, with the history after it."""
    judge, in_burst = Judge(replay.safe_start, checkpoint, replay.start, grades), True
    for turn, before, after in play_turns(replay, progress):
        checkpoint()
        if after.board.opened_count < before.board.opened_count:
            judge.forget()
        judgement, flag = judge.judge(before.board, turn.move), judge.judge_flag(before.board, turn.move)
        if before.board.status is not Status.READY:
            in_burst = in_burst and _is_quick_guess(turn, judgement)
        if in_burst and judgement and judgement.verdict is Verdict.NEEDLESS:
            judgement = judgement.with_nothing_missed(Verdict.SCATTER)
        if in_burst and judgement and judgement.win_chance is None:
            judgement = judgement.ungraded()  # It was made for speed, so an estimate is too little to blame.
        if turn.under_luck and judgement:
            judgement = judgement.ungraded()  # With luck changed, the winning chances do not hold.
        yield turn._replace(judgement=judgement, flag=flag, in_burst=in_burst), after


def _is_quick_guess(turn: Turn, judgement: Judgement | None) -> bool:
    guessed = judgement is not None and judgement.verdict in GUESSES
    return guessed and turn.move.kind is Kind.REVEAL and turn.thought_ms < _BURST_MS


def last_judgement(
    replay: Replay, before: Board, move: Move, checkpoint: Checkpoint = never_cancel
) -> Judgement | None:
    """What `judged_turns` says of the last move, made on `before`, without judging the whole game.

    Only in the opening burst does a verdict depend on the moves before it.
    """
    judgement = None
    for turn, _ in judged_turns(replay, checkpoint):
        if not turn.in_burst:
            judgement = Judge(replay.safe_start, checkpoint, replay.start).judge(before, move)
            under_luck = replay.moves_under_luck == len(replay.record)
            return judgement.ungraded() if judgement and under_luck else judgement
        judgement = turn.judgement
    return judgement


@dataclass(frozen=True)
class Review:
    replay: Replay
    turns: list[Turn]
    end: History
    layout_figures: LayoutFigures
    figures: Figures

    @classmethod
    def of(
        cls, replay: Replay, checkpoint: Checkpoint = never_cancel, progress: Callable[[int], None] = _ignore
    ) -> "Review":
        """`progress` is told how many of the record's moves are done."""
        turns, end = [], History.of(replay.first_board)
        for turn, after in judged_turns(replay, checkpoint, progress):
            turns.append(turn)
            end = after
        figures = Figures.of(end.board, replay.record, replay.time_ms)
        return cls(replay, turns, end, LayoutFigures.of(replay.layout), figures)
