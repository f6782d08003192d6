"""Where a game's extra clicks went: those that could be seen at the time, and those of hindsight."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.board import Board, Status
from ...engine.grid import Cell
from ...engine.moves import MARKING, Kind, apply
from ...engine.replay import Replay
from ...solver.limits import Checkpoint, never_cancel
from .extra_hindsight import hindsight
from .extra_kinds import Extra, ExtraKind
from .extra_patches import Patch, PatchFinder
from .extra_steps import Step, cells_of, runs, steps_of

if TYPE_CHECKING:
    from .fewest import Fewest

__all__ = ["Extra", "ExtraKind", "all_extras", "visible_extras"]


def visible_extras(replay: Replay, checkpoint: Checkpoint = never_cancel) -> list[Extra]:
    """What the player could have saved with what showed, in order of time. The game need not be won."""
    return _visible(*steps_of(replay, checkpoint), checkpoint)[0]


def all_extras(replay: Replay, fewest: Fewest, checkpoint: Checkpoint = never_cancel) -> list[Extra]:
    """A won game's extra clicks, in order of time. They sum to its clicks less the fewest.

    An unproven `fewest` may be more than the game needed. Then the latest visible savings are left out until
    the sum holds, and a game that beat it has none.
    """
    stood, idle, end = steps_of(replay, checkpoint)
    if end.status is not Status.WON:
        raise ValueError("Only a won game has a number of extra clicks.")
    extras, needed = _visible(stood, idle, end, checkpoint)
    if len(needed) >= fewest.clicks:
        extras += hindsight(replay.first_board, needed, fewest.path, _is_flagless(stood), checkpoint)
        return sorted(extras, key=_when)
    kept, room = [], len(stood) + len(idle) - fewest.clicks
    for extra in extras:
        if room > 0:
            kept.append(extra._replace(clicks=min(extra.clicks, room)))
            room -= extra.clicks
    return kept


def _visible(
    stood: list[Step], idle: list[Step], end: Board, checkpoint: Checkpoint
) -> tuple[list[Extra], list[Step]]:
    """The visible extras, and the clicks of the game as it would have been without them."""
    extras = [_wasted(run, end, stood[-1].board if stood else end) for run in runs(idle, turns=0, reach=2)]
    if not stood or not end.safe_cells:  # With nothing to open, flags are the whole game.
        return extras, stood
    finder, flagless = PatchFinder(stood, checkpoint), _is_flagless(stood)
    patches = list(finder.patches())
    extras += [_of_patch(patch, flagless) for patch in patches]
    rest = [step for step in stood if step not in finder.taken]
    marks = [step for step in rest if step.move.kind in MARKING and not step.chords]
    spare: set[Step] = set()
    for kind, run in _spare_marks([mark for mark in marks if mark not in finder.leant_on], end):
        extras.append(_needless(kind, run))
        spare.update(run)

    needed = [step for step in rest if step not in spare]
    counted: set[Step] = set()
    for patch in patches:
        # A flag that two patches both keep is still one click.
        again = {step.move for step in patch.own if step in counted}
        counted.update(patch.own)
        needed += [
            replace(patch.own[0], move=move, cell=move.cell)
            for move in patch.better
            if move.cell and move not in again
        ]
    return sorted(extras, key=_when), needed


def _spare_marks(marks: list[Step], end: Board) -> Iterator[tuple[ExtraKind, list[Step]]]:
    """Of marks that no chord used, those that none could use any more, in runs."""
    standing: dict[Cell, Step] = {}
    for mark in marks:
        flag = standing.pop(mark.cell, None)
        if flag:
            yield ExtraKind.UNUSED_FLAG, [flag, mark]
        elif mark.move.kind is Kind.FLAG:
            standing[mark.cell] = mark
        else:
            yield ExtraKind.WASTED, [mark]
    unfinished = (~(end.opened | end.flags)).grown().grown()
    for run in runs([flag for flag in standing.values() if flag.cell not in unfinished], turns=1, reach=2):
        yield ExtraKind.UNUSED_FLAG, run


def _needless(kind: ExtraKind, steps: list[Step]) -> Extra:
    first, own = steps[0], tuple(step.move for step in steps)
    return Extra(kind, cells_of(steps), len(steps), first.time_ms, True, first.turn, own)


def _wasted(steps: list[Step], end: Board, before_last: Board) -> Extra:
    """A way is played from before its turn, so it holds only the clicks that change nothing there too."""
    own = []
    for step in steps:
        boards = (end, before_last) if step.board is end else (step.board,)
        if not step.board.over and all(apply(board, step.move) is board for board in boards):
            own.append(step.move)
    return _needless(ExtraKind.WASTED, steps)._replace(own=tuple(own))


def _of_patch(patch: Patch, flagless: bool) -> Extra:
    own = tuple(step.move for step in patch.own)
    added = {move.kind for move in patch.better if move not in own}
    dropped = {move.kind for move in own if move not in patch.better}
    if Kind.CHORD in added:
        kind = ExtraKind.MISSED_CHORD
    else:
        kind = ExtraKind.OPENED_ANYWAY if dropped == {Kind.REVEAL} else ExtraKind.COSTLY_CHORD
    cells, time_ms, needs_flags = cells_of(patch.own), patch.own[0].time_ms, flagless and Kind.FLAG in added
    return Extra(kind, cells, patch.saving, time_ms, True, patch.start.turn, own, patch.better, needs_flags)


def _is_flagless(steps: list[Step]) -> bool:
    return all(step.move.kind is not Kind.FLAG for step in steps)


def _when(extra: Extra) -> tuple[int, int]:
    return extra.time_ms, extra.turn
