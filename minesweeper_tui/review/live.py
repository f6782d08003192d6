"""A review that is worked out in one process, and can be looked through in another as its parts arrive."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import NamedTuple, TypeVar

from ..engine.board import Board
from ..engine.moves import Kind, Move
from ..engine.replay import Replay
from .figures import Figures, LayoutFigures
from .moments import Moment, MomentKind, guesses, lost_time
from .progress import Progress, tracked_turns
from .review import Turn, judged_turns
from .route import Return, returns
from .timeline import Change, Timeline
from .timing import split_time
from .verdicts import DOUBTFUL_FLAGS, GUESSES, FlagJudgement, Judgement, Verdict

T = TypeVar("T")

_PART_TURNS = 32
"""A part holds few turns, since a key waits while one is unpacked."""
_PART_SECONDS = 0.2


class PlayedTurns(NamedTuple):
    """The next turns, not yet judged."""

    turns: list[tuple[Turn, Change, Progress]]


class AllPlayed(NamedTuple):
    """Every turn has been reported."""


class JudgedTurns(NamedTuple):
    """The verdicts on the next turns, in order, and whether each is in the opening burst."""

    judgements: list[tuple[Judgement | None, FlagJudgement | None, bool]]


class LostTime(NamedTuple):
    """The moments and returns that cost time. They come last, as travel is fitted to the judged moves."""

    moments: list[Moment]
    returns: list[Return]


class Totals(NamedTuple):
    layout_figures: LayoutFigures
    figures: Figures


Part = PlayedTurns | AllPlayed | JudgedTurns | LostTime | Totals


def review_in_parts(replay: Replay, report: Callable[..., None]) -> Totals:
    """Report the turns first, since they are quick, and then their verdicts. `report()` is a checkpoint."""
    end = _report_turns(replay, report)
    turns: list[Turn] = []
    for part in _in_parts((turn for turn, _ in judged_turns(replay, report)), report):
        turns += part
        report(JudgedTurns([(turn.judgement, turn.flag, turn.in_burst) for turn in part]))
    split = split_time(turns)
    trips = returns(replay, turns, report, split.fit)
    report(LostTime(lost_time(turns, split, trips), trips))
    layout_figures = LayoutFigures.of(replay.layout)
    report()
    return Totals(layout_figures, Figures.of(end, replay.record, replay.time_ms))


def _report_turns(replay: Replay, report: Callable[..., None]) -> Board:
    """Report every turn, not yet judged, and return the last board."""
    end = replay.first_board

    def changes() -> Iterator[tuple[Turn, Change, Progress]]:
        nonlocal end
        for turn, change, progress, after in tracked_turns(replay):
            end = after
            yield turn, change, progress

    for part in _in_parts(changes(), report):
        report(PlayedTurns(part))
    report(AllPlayed())
    return end


def _in_parts(items: Iterable[T], checkpoint: Callable[[], None]) -> Iterator[list[T]]:
    part, began = list[T](), perf_counter()
    for item in items:
        checkpoint()
        part.append(item)
        if len(part) == _PART_TURNS or perf_counter() - began > _PART_SECONDS:
            yield part
            part, began = [], perf_counter()
    if part:
        yield part


class LiveReview:
    """As much of a review as has arrived. Give it every part of `review_in_parts`, in order."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.turns: list[Turn] = []
        self.progress: list[Progress] = []
        """After each turn."""
        self.all_played = False
        self.end = replay.first_board
        """After the last turn, once they have all been played."""
        self.judged = 0
        """How many of the turns have been judged."""
        self.verdicts: Counter[Verdict] = Counter()
        self.guesses: list[int] = []
        """The turns that were not provably right: guesses, mistakes, and wrong or unproven flags."""
        self.hesitations: list[int] = []
        self.returns: list[Return] = []
        self.totals: Totals | None = None
        self._timeline = Timeline(self.end)
        self._lost_time: list[Moment] = []
        self._moments: list[Moment] | None = None

    @property
    def all_judged(self) -> bool:
        return self.all_played and self.judged == len(self.turns)

    @property
    def moments(self) -> list[Moment]:
        """The moments found so far, in order of play."""
        if self._moments is None:
            self._moments = sorted([*self._lost_time, *guesses(self.turns, self.guesses)])
        return self._moments

    def take(self, part: Part) -> None:
        self._moments = None
        match part:
            case PlayedTurns(turns):
                self.turns += [turn for turn, _, _ in turns]
                self.progress += [progress for _, _, progress in turns]
                self._timeline.extend(change for _, change, _ in turns)
            case AllPlayed():
                self.all_played = True
                self.end = self._timeline.board(len(self.turns))
            case JudgedTurns(judgements):
                for judged in judgements:
                    self._judge_next(*judged)
            case LostTime(moments, trips):
                self._lost_time, self.returns = moments, trips
                self.hesitations = [moment.turn for moment in moments if moment.kind is MomentKind.HESITATION]
            case Totals():
                self.totals = part

    def board_before(self, turn: int) -> Board:
        """One past the last turn gives the board after it."""
        return self._timeline.board(turn)

    def moves_before(self, turn: int) -> list[Move]:
        """The moves that lead to the board before a turn, without any that were undone."""
        done, undone = list[Move](), list[Move]()
        for each in self.turns[:turn]:
            if each.move.kind is Kind.UNDO:
                undone.append(done.pop())
            else:
                done.append(undone.pop() if each.move.kind is Kind.REDO else each.move)
        return done

    def _judge_next(self, judgement: Judgement | None, flag: FlagJudgement | None, in_burst: bool) -> None:
        self.turns[self.judged] = self.turns[self.judged]._replace(
            judgement=judgement, flag=flag, in_burst=in_burst
        )
        if judgement:
            self.verdicts[judgement.verdict] += 1
        if (judgement and judgement.verdict in GUESSES) or (flag and flag.verdict in DOUBTFUL_FLAGS):
            self.guesses.append(self.judged)
        self.judged += 1
