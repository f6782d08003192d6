"""From a game's moves to its facts."""

from dataclasses import replace

from ..engine.board import Board, Status
from ..engine.grid import Cell
from ..engine.moves import Kind, is_help
from ..engine.replay import Replay
from ..review.figures import Clicks
from ..review.losses import LossCause
from ..review.review import Turn, judged_turns
from ..review.verdicts import GUESSES, MISTAKES
from ..solver.limits import Checkpoint, never_cancel
from .facts import GameFacts, GuessedMove, ProvenMove

_CUT_SHORT = 5
"""A flag placed within this many turns of the end may have been meant for a chord."""


def facts_of(
    replay: Replay, help_from: int | None = None, checkpoint: Checkpoint = never_cancel
) -> GameFacts:
    """`replay` stops at the first ending. `help_from` counts the moves before help that it does not show."""
    record, unhelped = replay.record, moves_before_help(replay)
    if help_from is not None:
        unhelped = min(unhelped, help_from)
    turns: list[Turn] = []
    board, counted, flags = Board.of(replay.layout), 0, _FlagUse()
    for turn, history in judged_turns(replay, checkpoint):
        turns.append(turn)
        board = history.board
        if turn.record_index < unhelped:
            flags.follow(counted, turn, board)
            counted += 1

    own = list(enumerate(turns[:counted]))
    clicks = Clicks.of(record[:unhelped]).total
    last = len(turns) - 1 if board.hit else None
    return GameFacts(
        won=board.status is Status.WON,
        cause=LossCause.of(board, turns[-1].judgement) if board.status is Status.LOST else None,
        clicks=Clicks.of(record).total,
        flags=sum(turn.move.kind is Kind.FLAG for turn in turns),
        helped=unhelped < len(record),
        proven=tuple(
            ProvenMove(
                at, turn.thought_ms, turn.finding.pattern, turn.finding.reduced, turn.move.kind, turn.wasted
            )
            for at, turn in own
            if turn.finding
        ),
        guesses=tuple(guess for at, turn in own if (guess := _guess(at, turn, at == last))),
        counted_ms=replace(replay, record=record[:unhelped]).time_ms,
        counted_clicks=clicks,
        wasted_clicks=clicks - sum(turn.move.cell is not None for _, turn in own),
        last_turn=max(len(turns) - 1, 0),
        needless_flag_turns=flags.needless(counted if board.status is Status.WON else counted - _CUT_SHORT),
    )


def moves_before_help(replay: Replay) -> int:
    """How many moves of the record came before the first help."""
    started = False
    for at, (_, move) in enumerate(replay.record):
        if is_help(move, started):
            return at
        started |= move.kind is Kind.REVEAL and move.cell is not None
    return len(replay.record)


class _FlagUse:
    def __init__(self) -> None:
        self._unused: dict[Cell, int] = {}
        """Flags that stand, by the turn that placed them."""
        self._taken_off: list[int] = []

    def follow(self, number: int, turn: Turn, board: Board) -> None:
        kind, cell = turn.move
        if cell is None:
            return
        if kind is Kind.FLAG:
            self._unused[cell] = number
        elif kind is Kind.CHORD:
            for near in board.grid.neighbours(cell):
                self._unused.pop(near, None)
        elif cell in self._unused:
            self._taken_off.append(self._unused.pop(cell))

    def needless(self, before_turn: int) -> tuple[int, ...]:
        standing = [placed for placed in self._unused.values() if placed < before_turn]
        return tuple(sorted(self._taken_off + standing))


def _guess(at: int, turn: Turn, fatal: bool) -> GuessedMove | None:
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
    )
